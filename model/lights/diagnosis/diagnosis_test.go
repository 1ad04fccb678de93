package diagnosis

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/solver/lights"
)

func solverFor(t *testing.T, b lights.Board) *lights.Solver {
	t.Helper()
	s, err := lights.NewSolver(t.Context(), b.Rules)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestARingIsOfferedAnotherGoalFirst(t *testing.T) {
	b := lights.Board{Rules: lights.Rules{Width: 5, Height: 1, Colors: 3, Wrap: true}, Cells: []uint8{0, 1, 2, 0, 1}}
	d, err := Of(t.Context(), solverFor(t, b), b, lights.Options{})
	if err != nil || len(d.Alternatives) == 0 || len(d.Slips) == 0 {
		t.Fatalf("got %+v, %v", d, err)
	}
	if a := d.Alternatives[0]; !a.OtherGoal || a.OtherWrap || a.Answer.Goal != 2 || a.Answer.Moves != 4 || !a.Answer.Optimal {
		t.Errorf("got %+v, want colour 2 in 4 moves", a)
	}
}

// fewestMoves searches breadth first, and returns -1 if there is no solution.
func fewestMoves(b lights.Board) int {
	seen := map[string]bool{string(b.Cells): true}
	for moves, level := 0, []lights.Board{b}; len(level) > 0; moves++ {
		if slices.ContainsFunc(level, lights.Board.Solved) {
			return moves
		}
		var next []lights.Board
		for _, from := range level {
			for button := range from.Cells {
				if to := from.Press(button); !seen[string(to.Cells)] {
					seen[string(to.Cells)], next = true, append(next, to)
				}
			}
		}
		level = next
	}
	return -1
}

func TestAlternativesAreExactlyThoseThatWork(t *testing.T) {
	offered := map[[2]bool]int{}
	property.Check(t, func(rt *rapid.T) {
		b := lights.NewBoard(lights.Rules{
			Width: rapid.IntRange(3, 6).Draw(rt, "width"), Height: 1, Colors: 3, Wrap: rapid.Bool().Draw(rt, "wrap"),
			Drawing: rapid.SampledFrom([]string{"", "#.#", ".##", "#.#.#", "##..#"}).Draw(rt, "drawing"),
		})
		b.First = rapid.Uint8Range(0, 1).Draw(rt, "first")
		for range 5 {
			b.Cells = rapid.SliceOfN(rapid.Uint8Range(0, 2), b.Width, b.Width).Draw(rt, "cells")
			if fewestMoves(b) < 0 {
				checkDiagnosis(t, rt, b, offered)
			}
		}
	})
	if len(offered) != 3 {
		t.Errorf("not every kind of alternative came up: %v", offered)
	}
}

func checkDiagnosis(t *testing.T, rt *rapid.T, b lights.Board, offered map[[2]bool]int) {
	type offer struct {
		goal, wrap bool
		moves      int
	}
	var want, got []offer
	for _, o := range []offer{{goal: true}, {wrap: true}, {goal: true, wrap: true}} {
		other := b
		other.AnyColor, other.Wrap = o.goal, b.Wrap != o.wrap
		if o.moves = fewestMoves(other); o.moves > 0 && (o.goal != o.wrap || len(want) == 0) {
			want = append(want, o)
		}
	}
	s := solverFor(t, b)
	d, err := Of(t.Context(), s, b, lights.Options{})
	for _, a := range d.Alternatives {
		got = append(got, offer{a.OtherGoal, a.OtherWrap, a.Answer.Moves})
		offered[[2]bool{a.OtherGoal, a.OtherWrap}]++
	}
	if err != nil || !slices.Equal(got, want) {
		rt.Fatalf("got %v, %v; want %v", got, err, want)
	}

	answer, _ := s.Solve(t.Context(), b, lights.Options{})
	board, goal := Why(b, answer.Witness).Remainders()
	for button := range b.Cells {
		if pressed, _ := Why(b.Press(button), answer.Witness).Remainders(); pressed != board || board == goal {
			rt.Fatalf("remainders %d and %d, and %d after a press", board, goal, pressed)
		}
	}
}

func TestAPictureIsNotSwappedForOneColor(t *testing.T) {
	b := lights.Board{Rules: lights.Rules{Width: 5, Height: 1, Colors: 3, Wrap: true}, Cells: []uint8{0, 1, 2, 0, 1}, Target: []uint8{1, 2, 0, 0, 0}}
	d, err := Of(t.Context(), solverFor(t, b), b, lights.Options{})
	if err != nil || len(d.Slips) == 0 || slices.ContainsFunc(d.Alternatives, func(a Alternative) bool { return a.OtherGoal }) {
		t.Errorf("got %+v, %v", d, err)
	}
}

// The torus has 2^80 solutions for this board, so its proof would never end.
func TestAnOfferDoesNotWaitForALongProof(t *testing.T) {
	b := lights.NewBoard(lights.Rules{Width: 62, Height: 62, Colors: 2, Wrap: true})
	for cell := range b.Cells {
		if cell*cell%7 < 3 && cell%11 < 8 {
			b = b.Press(cell)
		}
	}
	a, err := solveBriefly(t.Context(), solverFor(t, b), b, lights.Options{})
	if err != nil || !a.Solvable || a.Optimal {
		t.Errorf("error %v, solvable %v, optimal %v", err, a.Solvable, a.Optimal)
	}
}

func TestAnEndedContextIsReported(t *testing.T) {
	b := lights.Board{Rules: lights.Rules{Width: 2, Height: 1, Colors: 2}, Cells: []uint8{1, 0}}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if d, err := Of(ctx, solverFor(t, b), b, lights.Options{}); !errors.Is(err, context.Canceled) || d.Slips != nil {
		t.Errorf("got %+v, %v", d, err)
	}
}
