package main

import (
	"fmt"

	"hirameki/solver/lights"
)

// lightsResult is all that "lights solve" has to tell.
type lightsResult struct {
	board       lights.Board
	answer      lights.Answer
	inferred    bool // the number of colours was
	corrected   bool // corrections were looked for
	corrections []lights.Correction
}

type solvedLights struct {
	Solvable  bool      `json:"solvable"`
	Colors    int       `json:"colors"`
	Presses   digitRows `json:"presses"`
	Moves     int       `json:"moves"`
	Optimal   bool      `json:"optimal"`
	Solutions string    `json:"solutions"`
	Inferred  bool      `json:"colors_inferred,omitzero"`
	Notes     []string  `json:"notes,omitzero"`
}

type unsolvableLights struct {
	Solvable    bool         `json:"solvable"`
	Colors      int          `json:"colors"`
	Witness     digitRows    `json:"witness"`
	Corrections []correction `json:"corrections,omitzero"`
	Inferred    bool         `json:"colors_inferred,omitzero"`
	Notes       []string     `json:"notes,omitzero"`
}

type correction struct {
	X     int   `json:"x"`
	Y     int   `json:"y"`
	Value uint8 `json:"value"`
}

func (r lightsResult) print(j *job) {
	if j.JSON {
		r.printJSON(j)
		return
	}
	j.println(j.styled(bold, lightsTitle(r.board)))
	if r.answer.Solvable {
		r.drawBesideBoard(j, "Presses", r.answer.Presses)
		r.printSolution(j)
	} else {
		r.drawBesideBoard(j, "Weights", r.answer.Witness)
		r.printProof(j)
		r.printCorrections(j)
	}
	j.printNotes()
}

func (r lightsResult) printJSON(j *job) {
	b, a := r.board, r.answer
	if a.Solvable {
		presses := digitRows{b.Width, a.Presses, b.Holes}
		printJSON(j.console, solvedLights{true, b.Colors, presses, a.Moves, a.Optimal, a.Solutions.String(), r.inferred, j.notes})
		return
	}
	var corrections []correction
	if r.corrected {
		corrections = make([]correction, len(r.corrections))
	}
	for i, c := range r.corrections {
		corrections[i] = correction{c.Cell % b.Width, c.Cell / b.Width, c.Value}
	}
	printJSON(j.console, unsolvableLights{false, b.Colors, digitRows{b.Width, a.Witness, b.Holes}, corrections, r.inferred, j.notes})
}

func (r lightsResult) drawBesideBoard(j *job, caption string, values []uint8) {
	b := r.board
	board := lightsPicture(b)
	board.caption = "Board"
	j.drawBeside(board, picture{board.size, caption, func(x, y int) (byte, style) {
		switch cell := y*b.Width + x; {
		case b.Holes != nil && b.Holes[cell]:
			return '_', dim
		case values[cell] == 0:
			return '.', darkTile
		default:
			return '0' + values[cell], markedTile
		}
	}})
}

func (r lightsResult) printSolution(j *job) {
	a := r.answer
	const howTo = " Press each cell as often as shown, in any order."
	switch {
	case a.Moves == 0:
		j.println(j.styled(bold, "Already solved: 0 moves."))
	case a.Optimal:
		j.println(j.styled(bold, "Shortest: "+counted(a.Moves, "move")+".") + howTo)
	default:
		j.println(j.styled(bold, "Best found: "+counted(a.Moves, "move")+".") + howTo)
		j.println("The search stopped before it could rule out fewer moves.")
	}
	const mostDigits = 20
	switch total := a.Solutions.String(); {
	case total == "1":
		j.println("There is 1 solution.")
	case len(total) <= mostDigits:
		j.println("There are " + total + " solutions in all.")
	default:
		j.println(fmt.Sprintf("There are about %s.%se%d solutions in all; --json gives every digit.", total[:1], total[1:3], len(total)-1))
	}
}

func (r lightsResult) printProof(j *job) {
	b := r.board
	weigh := func(colors []uint8) (sum int) {
		for cell, color := range colors {
			sum += int(color) * int(r.answer.Witness[cell])
		}
		return sum % b.Colors
	}
	goal := "a dark board"
	if hasTarget(b) {
		goal = "the target"
	}
	j.println(j.styled(bold, "No solution.") + " Multiply each light by its weight, and add them up modulo " + fmt.Sprint(b.Colors) + ".")
	j.println(fmt.Sprintf("No press changes that sum. It is %d for this board, but %d for %s.", weigh(b.Cells), weigh(b.Target), goal))
}

func (r lightsResult) printCorrections(j *job) {
	const mostShown = 12
	if !r.corrected {
		return
	}
	if len(r.corrections) == 0 {
		j.println("No change to a single cell makes it solvable. Check the colours and the rules.")
		return
	}
	j.println("")
	j.println("A typing slip? Any one of these changes makes it solvable:")
	for _, c := range r.corrections[:min(len(r.corrections), mostShown)] {
		j.println(fmt.Sprintf("  %s: %d instead of %d", place(r.board.Rules, c.Cell), c.Value, r.board.Cells[c.Cell]))
	}
	if more := len(r.corrections) - mostShown; more > 0 {
		j.println(fmt.Sprintf("  and %d more, which --json lists", more))
	}
}
