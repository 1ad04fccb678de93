package main

import (
	"fmt"

	"hirameki/model/lights/diagnosis"
	"hirameki/model/puzzle"
	"hirameki/solver/lights"
)

// lightsResult is all that "lights solve" has to tell.
type lightsResult struct {
	board     lights.Board
	answer    lights.Answer
	puzzle    puzzle.Puzzle // as it was read
	diagnosis diagnosis.Diagnosis
	diagnosed bool // the diagnosis is complete
}

type solvedLights struct {
	Solvable      bool      `json:"solvable"`
	Colors        int       `json:"colors"`
	Presses       digitRows `json:"presses,omitzero"`
	ButtonPresses []int     `json:"button_presses,omitzero"`
	Goal          *uint8    `json:"goal,omitzero"`
	Moves         int       `json:"moves"`
	Optimal       bool      `json:"optimal"`
	Solutions     string    `json:"solutions"`
	Inferred      bool      `json:"colors_inferred,omitzero"`
	Notes         []string  `json:"notes,omitzero"`
}

func (r lightsResult) print(j *job) {
	switch {
	case j.JSON && r.answer.Solvable:
		printJSON(j.console, r.solvedJSON(j.notes))
		return
	case j.JSON:
		printJSON(j.console, r.unsolvableJSON(j.notes))
		return
	}
	j.printTitle(lightsTitle(r.board), r.puzzle)
	if r.answer.Solvable {
		r.printSolution(j)
	} else {
		r.printUnsolvable(j)
	}
	j.printNotes()
}

func (r lightsResult) solvedJSON(notes []string) solvedLights {
	b, a := r.board, r.answer
	result := solvedLights{
		Solvable: true, Colors: b.Colors, Moves: a.Moves, Optimal: a.Optimal,
		Solutions: a.Solutions.String(), Inferred: r.puzzle.ColorsInferred, Notes: notes,
	}
	if len(b.Buttons) == 0 {
		result.Presses = digitRows{b.Width, a.Presses, b.Holes}
	}
	for button := range b.Buttons {
		result.ButtonPresses = append(result.ButtonPresses, int(a.Presses[button]))
	}
	if b.AnyColor {
		result.Goal = new(a.Goal + b.First)
	}
	return result
}

func (r lightsResult) drawBesideBoard(j *job, caption string, values []uint8) {
	b := r.board
	board := lightsPicture(b)
	board.caption = "Board"
	j.drawBeside(board, picture{board.size, caption, func(x, y int) (rune, style) {
		switch cell := y*b.Width + x; {
		case b.Holes != nil && b.Holes[cell]:
			return '_', dim
		case values[cell] == 0:
			return '.', darkTile
		default:
			return '0' + rune(values[cell]), markedTile
		}
	}})
}

// printButtons shows the board, and the presses of buttons that stand apart from it.
func (r lightsResult) printButtons(j *job) {
	j.draw(lightsPicture(r.board))
	for button, times := range r.answer.Presses {
		if times > 0 {
			j.println(fmt.Sprintf("  button %d: %s", button, counted(int(times), "time")))
		}
	}
	if r.answer.Moves > 0 {
		j.println("")
	}
}

func (r lightsResult) printSolution(j *job) {
	a := r.answer
	howTo := " Press each cell as often as shown, in any order."
	if len(r.board.Buttons) == 0 {
		r.drawBesideBoard(j, "Presses", a.Presses)
	} else {
		howTo = " Press the buttons in any order; the first in the list is button 0."
		r.printButtons(j)
	}
	switch {
	case a.Moves == 0:
		j.println(j.styled(bold, "Already solved: 0 moves."))
	case a.Optimal:
		j.println(j.styled(bold, "Shortest: "+counted(a.Moves, "move")+".") + howTo)
	default:
		j.println(j.styled(bold, "Best found: "+counted(a.Moves, "move")+".") + howTo)
		j.println("The search stopped before it could rule out fewer moves.")
	}
	if r.board.AnyColor && a.Moves > 0 {
		j.println(fmt.Sprintf("Every light ends as %d.", a.Goal+r.board.First))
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
