package diagnosis

import "hirameki/solver/lights"

// A Proof is a witness with its sums worked out, for a person to check. Every
// press changes the sum of the terms by a multiple of Colors, yet BoardSum and
// GoalSum leave different remainders.
type Proof struct {
	// Terms are the lights whose weight is not 0, in reading order. A board
	// of over MaxCells has only the sums.
	Terms             []Term
	BoardSum, GoalSum int
	Colors            int
}

// A Term is one light's share of the sums. Its colours are numbered as the
// person sees them, from the board's First.
type Term struct {
	Cell, Weight int
	// Color is what the light shows, and Goal what it should. Where any one
	// colour will do, Goal is the first; the others leave the same remainder.
	Color, Goal int
}

// Why works out the sums of the witness in an answer for the board. An answer
// with no witness has no such proof.
func Why(b lights.Board, witness []uint8) Proof {
	p := Proof{Colors: b.Colors}
	for cell, weight := range witness {
		if weight == 0 {
			continue
		}
		t := Term{Cell: cell, Weight: int(weight), Color: int(b.Cells[cell] + b.First), Goal: int(b.First)}
		if len(b.Target) > 0 {
			t.Goal += int(b.Target[cell])
		}
		if len(witness) <= MaxCells {
			p.Terms = append(p.Terms, t)
		}
		p.BoardSum += t.Weight * t.Color
		p.GoalSum += t.Weight * t.Goal
	}
	return p
}

// Remainders returns the two sums modulo Colors.
func (p Proof) Remainders() (board, goal int) { return p.BoardSum % p.Colors, p.GoalSum % p.Colors }
