package play

import (
	"slices"

	"hirameki/solver/lights"
)

// ReasonKind is a fact about a board that singles out a press. A light is wrong while it lacks its goal's colour.
type ReasonKind uint8

// The kinds, the most convincing first.
const (
	// Finishes: the press ends the game. Cells are the lights that it changes.
	Finishes ReasonKind = iota
	// OnlyPress: no other button reaches the wrong light in Cells.
	OnlyPress
	// OnlyHarmless: every other button that reaches the wrong light in Cells also changes one that is right.
	OnlyHarmless
	// Chases: the light in Cells is in the highest row that has a wrong one, and no
	// other button changes it without changing another light in that row or above.
	Chases
	// Harmless: the press changes the lights in Cells, all of which are wrong.
	Harmless
	// BySearch: there is no short reason, and Cells is empty.
	BySearch
)

// Reason is a press of a solution, and why a player might find it.
type Reason struct {
	Kind   ReasonKind
	Button int
	// Cells are where to look.
	Cells []int
}

// Explain chooses, among the presses that solve an unsolved board, the one with the best reason.
func Explain(b lights.Board, presses []uint8) Reason {
	e := explainer{Board: b, reach: make([][]int, len(presses)), reachedBy: make([][]int, len(b.Cells))}
	for button := range presses {
		e.reach[button] = b.Reach(button)
		for _, cell := range e.reach[button] {
			e.reachedBy[cell] = append(e.reachedBy[cell], button)
		}
	}
	best := Reason{Kind: BySearch, Button: slices.IndexFunc(presses, func(n uint8) bool { return n > 0 })}
	if b.Press(best.Button).Solved() {
		return Reason{Finishes, best.Button, e.reach[best.Button]}
	} else if b.AnyColor {
		return best // No light is right or wrong until the search has chosen the colour.
	}
	consider := func(kind ReasonKind, cells []int, buttons ...int) {
		if len(buttons) == 1 && presses[buttons[0]] > 0 && kind < best.Kind {
			best = Reason{kind, buttons[0], cells}
		}
	}
	harms := make([]bool, len(presses))
	for button, reach := range e.reach {
		if harms[button] = slices.ContainsFunc(reach, e.isRight); !harms[button] && len(reach) > 0 {
			consider(Harmless, reach, button)
		}
	}
	topRow := b.Height
	for cell, buttons := range e.reachedBy {
		if e.isRight(cell) {
			continue
		}
		consider(OnlyPress, []int{cell}, buttons...)
		consider(OnlyHarmless, []int{cell}, slices.DeleteFunc(slices.Clone(buttons), func(button int) bool { return harms[button] })...)
		if topRow = min(topRow, cell/b.Width); cell/b.Width == topRow && b.Height > 1 {
			consider(Chases, []int{cell}, slices.DeleteFunc(slices.Clone(buttons), func(button int) bool { return e.spills(button, cell) })...)
		}
	}
	return best
}

type explainer struct {
	lights.Board
	reach     [][]int // by button
	reachedBy [][]int // by cell
}

func (e explainer) isRight(cell int) bool {
	return e.IsHole(cell) || e.Cells[cell] == At(e.Target, cell)
}

// spills reports whether a button changes another light in a cell's row or above it.
func (e explainer) spills(button, cell int) bool {
	return slices.ContainsFunc(e.reach[button], func(other int) bool { return other != cell && other/e.Width <= cell/e.Width })
}
