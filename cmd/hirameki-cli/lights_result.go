package main

import (
	"fmt"
	"slices"

	"hirameki/model/lights/diagnosis"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

// lightsResult is all that "lights solve" has to tell.
type lightsResult struct {
	board     lights.Board
	answer    lights.Answer
	puzzle    puzzle.Puzzle // as it was read
	caveats   caveats
	diagnosis diagnosis.Diagnosis
	diagnosed bool // the diagnosis is complete
}

type solvedLights struct {
	Solvable      bool      `json:"solvable" help:"Whether there is a solution."`
	Colors        int       `json:"colors" help:"The number of colours."`
	Presses       digitRows `json:"presses,omitzero" help:"How often to press each cell, negative for backwards; null for a hole."`
	ButtonPresses []int     `json:"button_presses,omitzero" help:"The same for each button, with buttons or steps."`
	Sequence      [][2]int  `json:"sequence,omitzero" help:"With stops or lit-only, the moves in order, as [button, 1 or -1]. A grid's buttons are numbered by rows from 0."`
	Goal          *uint8    `json:"goal,omitzero" help:"With --target any, the colour that the lights end in."`
	Moves         int       `json:"moves" help:"The length of the solution."`
	Optimal       bool      `json:"optimal" help:"It is proven that none is shorter."`
	Solutions     string    `json:"solutions,omitzero" help:"How many there are, shortest or not, as a decimal string. Not counted with a sequence."`
	lightsContext
}

// lightsContext ends every JSON result of "lights solve".
type lightsContext struct {
	Inferred bool     `json:"colors_inferred,omitzero" help:"Nothing gave the number of colours."`
	ID       string   `json:"id,omitzero" help:"For dials, the puzzle's id, which the app opens."`
	Rules    string   `json:"rules" help:"What was solved, in one line. What nothing gave is marked as assumed."`
	Notes    []string `json:"notes,omitzero" help:"How the input was taken."`
	caveats
}

func (r lightsResult) context(j *job) lightsContext {
	c := lightsContext{Inferred: r.puzzle.ColorsInferred, Rules: j.rulesLine(r.puzzle), Notes: j.notes, caveats: r.caveats}
	if r.board.HasDials() {
		c.ID = puzzleid.Lights(r.board)
	}
	return c
}

func (r lightsResult) print(j *job) {
	switch {
	case j.JSON && r.answer.Solvable:
		printJSON(j.console, r.solvedJSON(r.context(j)))
		return
	case j.JSON:
		printJSON(j.console, r.unsolvableJSON(r.context(j)))
		return
	}
	j.printTitle(lightsTitle(r.board), r.puzzle)
	if r.answer.Solvable {
		r.printSolution(j)
	} else {
		r.printUnsolvable(j)
	}
	if r.board.HasDials() {
		j.println("id: " + puzzleid.Lights(r.board))
	}
	j.printNotes()
}

func (r lightsResult) solvedJSON(context lightsContext) solvedLights {
	b, a := r.board, r.answer
	result := solvedLights{Solvable: true, Colors: b.Colors, Moves: a.Moves, Optimal: a.Optimal, lightsContext: context}
	switch {
	case len(b.Buttons)+len(b.Steps) == 0:
		result.Presses = digitRows{width: b.Width, values: a.Presses, signed: a.Turns, holes: b.Holes}
	case a.Turns != nil:
		result.ButtonPresses = a.Turns
	default:
		for _, n := range a.Presses {
			result.ButtonPresses = append(result.ButtonPresses, int(n))
		}
	}
	if b.OrderMatters() {
		result.Sequence = make([][2]int, len(a.Sequence))
	} else {
		result.Solutions = a.Solutions.String()
	}
	for i, m := range a.Sequence {
		result.Sequence[i] = [2]int{m.Button, m.Sign()}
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

// printMoves shows the board, and a line for each run of moves on one button.
func (r lightsResult) printMoves(j *job) {
	j.draw(lightsPicture(r.board))
	for moves := r.answer.List(); len(moves) > 0; {
		m, run := moves[0], len(moves)
		if other := slices.IndexFunc(moves, func(other lights.Move) bool { return other != m }); other > 0 {
			run = other
		}
		name, times := fmt.Sprint("button ", m.Button), counted(run, "time")
		if r.board.Switches() == 0 {
			name = place(r.board.Rules, m.Button)
		}
		if m.Backward {
			times += " backwards"
		}
		j.println("  " + name + ": " + times)
		moves = moves[run:]
	}
	if r.answer.Moves > 0 {
		j.println("")
	}
}

func (r lightsResult) printSolution(j *job) {
	a := r.answer
	howTo := " Press each cell as often as shown, in any order."
	if r.board.Switches() == 0 && a.Turns == nil {
		r.drawBesideBoard(j, "Presses", a.Presses)
	} else {
		r.printMoves(j)
		if howTo = " Press them in any order."; r.board.OrderMatters() {
			howTo = " Press them in this order."
		}
		if r.board.Switches() > 0 {
			howTo += " The first in the list of buttons is button 0."
		}
	}
	switch {
	case a.Moves == 0:
		j.println(j.headline("Already solved: 0 moves."))
	case a.Optimal:
		j.println(j.headline("Shortest: "+counted(a.Moves, "move")+".") + howTo)
	default:
		j.println(j.headline("Best found: "+counted(a.Moves, "move")+".") + howTo)
		j.println("The search stopped before it could rule out fewer moves.")
	}
	if r.board.AnyColor && a.Moves > 0 {
		j.println(fmt.Sprintf("Every light ends as %d.", a.Goal+r.board.First))
	}
	const mostDigits = 20
	switch total := a.Solutions.String(); {
	case r.board.OrderMatters(): // They are not counted.
	case total == "1":
		j.println("There is 1 solution.")
	case len(total) <= mostDigits:
		j.println("There are " + total + " solutions in all.")
	default:
		j.println(fmt.Sprintf("There are about %s.%se%d solutions in all; --json gives every digit.", total[:1], total[1:3], len(total)-1))
	}
}
