package main

import (
	"fmt"
	"strings"

	"hirameki/model/lights/diagnosis"
	"hirameki/model/puzzleid"
)

type unsolvableLights struct {
	Solvable     bool          `json:"solvable"`
	Colors       int           `json:"colors"`
	Witness      digitRows     `json:"witness,omitzero" help:"With no solution, a weight for each light. No press changes the weighted sum, modulo the colours."`
	Corrections  []correction  `json:"corrections,omitzero" help:"Each change to one light, {x, y, value}, that gives a solution; x,y from 0 at the top left."`
	Sums         *witnessSums  `json:"witness_sums,omitzero" help:"That sum for the {board} and for the {goal}."`
	Exhausted    bool          `json:"exhausted,omitzero" help:"There is no witness, but every order of moves was tried."`
	Alternatives []alternative `json:"alternatives,omitzero" help:"Rules that have a solution: {moves, optimal, id}, with the goal or wrap that differs."`
	lightsContext
}

type correction struct {
	X     int   `json:"x"`
	Y     int   `json:"y"`
	Value uint8 `json:"value"`
}

type witnessSums struct {
	Board int `json:"board"`
	Goal  int `json:"goal"`
}

// An alternative has only the rules that differ from the board's.
type alternative struct {
	Goal    *uint8 `json:"goal,omitzero"`
	Wrap    *bool  `json:"wrap,omitzero"`
	Moves   int    `json:"moves"`
	Optimal bool   `json:"optimal"`
	ID      string `json:"id"`
}

func (r lightsResult) unsolvableJSON(context lightsContext) unsolvableLights {
	b := r.board
	result := unsolvableLights{Colors: b.Colors, Exhausted: r.answer.Witness == nil, lightsContext: context}
	if !result.Exhausted {
		proof := diagnosis.Why(b, r.answer.Witness)
		result.Witness, result.Sums = digitRows{width: b.Width, values: r.answer.Witness, holes: b.Holes}, &witnessSums{proof.BoardSum, proof.GoalSum}
	}
	if r.diagnosed && !r.diagnosis.SlipsUnknown {
		result.Corrections = make([]correction, len(r.diagnosis.Slips))
	}
	for i, c := range r.diagnosis.Slips {
		result.Corrections[i] = correction{c.Cell % b.Width, c.Cell / b.Width, c.Value + b.First}
	}
	for _, a := range r.diagnosis.Alternatives {
		other := alternative{Moves: a.Answer.Moves, Optimal: a.Answer.Optimal, ID: puzzleid.Lights(a.Board)}
		if a.OtherGoal {
			other.Goal = new(a.Answer.Goal + b.First)
		}
		if a.OtherWrap {
			other.Wrap = &a.Board.Wrap
		}
		result.Alternatives = append(result.Alternatives, other)
	}
	return result
}

func (r lightsResult) printUnsolvable(j *job) {
	if r.answer.Witness == nil {
		j.draw(lightsPicture(r.board))
		j.println(j.headline("No solution.") + " Every position that the moves can reach was tried.")
	} else {
		r.drawBesideBoard(j, "Weights", r.answer.Witness)
		r.printProof(j)
	}
	if len(r.diagnosis.Alternatives) > 0 {
		j.println("")
	}
	for _, a := range r.diagnosis.Alternatives {
		j.println(describeAlternative(a))
	}
	if r.diagnosed && !r.diagnosis.SlipsUnknown {
		r.printSlips(j)
	}
}

func (r lightsResult) printProof(j *job) {
	b := r.board
	goal := "a dark board"
	switch {
	case b.AnyColor:
		goal = "a board of any one colour"
	case hasTarget(b):
		goal = "the target"
	case b.First > 0:
		goal = fmt.Sprint("a board of all ", b.First)
	}
	proof := diagnosis.Why(b, r.answer.Witness)
	boardRemainder, goalRemainder := proof.Remainders()
	j.println(j.headline("No solution.") + " Multiply each light by its weight, and add them up modulo " + fmt.Sprint(b.Colors) + ".")
	j.println(fmt.Sprintf("No press changes that sum. It is %d for this board, but %d for %s.", boardRemainder, goalRemainder, goal))
	const mostTerms = 10 // fits 80 columns
	if len(proof.Terms) == 0 || len(proof.Terms) > mostTerms {
		return
	}
	var shown, wanted []string
	for _, t := range proof.Terms {
		shown, wanted = append(shown, fmt.Sprintf("%d*%d", t.Color, t.Weight)), append(wanted, fmt.Sprintf("%d*%d", t.Goal, t.Weight))
	}
	j.println(j.styled(dim, fmt.Sprintf("  board: %s = %d", strings.Join(shown, " + "), proof.BoardSum)))
	j.println(j.styled(dim, fmt.Sprintf("  goal:  %s = %d", strings.Join(wanted, " + "), proof.GoalSum)))
}

func describeAlternative(a diagnosis.Alternative) string {
	moves := counted(a.Answer.Moves, "move")
	if !a.Answer.Optimal {
		moves = "at most " + moves
	}
	edges := "Do the edges wrap? With --wrap"
	if !a.Board.Wrap {
		edges = "Do the edges really wrap? Without wrapping"
	}
	color := a.Answer.Goal + a.Board.First
	switch {
	case !a.OtherWrap:
		return fmt.Sprintf("Another goal? Every light can be %d in %s, with --target %[1]d.", color, moves)
	case a.OtherGoal:
		return fmt.Sprintf("%s every light can be %d in %s, with --target %[2]d.", edges, color, moves)
	}
	return fmt.Sprintf("%s it is solved in %s.", edges, moves)
}

func (r lightsResult) printSlips(j *job) {
	const mostShown = 12
	b, slips := r.board, r.diagnosis.Slips
	if len(slips) == 0 {
		j.println("No change to a single cell makes it solvable. Check the colours and the rules.")
		return
	}
	j.println("")
	j.println("A typing slip? Any one of these changes makes it solvable:")
	for _, c := range slips[:min(len(slips), mostShown)] {
		j.println(fmt.Sprintf("  %s: %d instead of %d", place(b.Rules, c.Cell), c.Value+b.First, b.Cells[c.Cell]+b.First))
	}
	if more := len(slips) - mostShown; more > 0 {
		j.println(fmt.Sprintf("  and %d more, which --json lists", more))
	}
}
