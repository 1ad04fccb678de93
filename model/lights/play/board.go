package play

import (
	"slices"

	"hirameki/solver/lights"
)

// PlainBoard returns a dark 5×5 board in two colours.
func PlainBoard() lights.Board {
	return lights.NewBoard(lights.Rules{Width: firstSide, Height: firstSide, Colors: MinColors})
}

// Goal is the colour that all lights must reach, or one of the two below.
type Goal int

// The goals that name no colour.
const (
	AnyColor Goal = -1 - iota // all the same, whichever it is
	Picture                   // each light has its own
)

// GoalOf returns a board's goal.
func GoalOf(b lights.Board) (goal Goal) {
	if b.AnyColor {
		return AnyColor
	}
	seen := false
	for cell, color := range b.Target {
		if !b.IsHole(cell) && seen && Goal(color) != goal {
			return Picture
		} else if !b.IsHole(cell) {
			goal, seen = Goal(color), true
		}
	}
	return goal
}

// PressAll presses each button so many times, and reports whether that is allowed.
func PressAll(b lights.Board, counts []uint8) (lights.Board, bool) {
	b.Cells = slices.Clone(b.Cells)
	for button, count := range counts {
		if int(count) >= b.Colors || count > 0 && !b.CanPress(button) {
			return b, false
		}
		for _, cell := range b.Reach(button) {
			b.Cells[cell] = (b.Cells[cell] + count) % uint8(b.Colors)
		}
	}
	return b, len(counts) == b.ButtonCount()
}

// Sum adds up counts of presses.
func Sum(counts []uint8) (total int) {
	for _, n := range counts {
		total += int(n)
	}
	return total
}

// Stepped returns a copy of values with one of them stepped, modulo colors.
func Stepped(values []uint8, cell, by, colors int) []uint8 {
	values = slices.Clone(values)
	values[cell] = uint8((int(values[cell]) + by + colors) % colors)
	return values
}

// With returns a copy of a list that is at least so long, with one entry set.
func With[T any](list []T, length, at int, value T) []T {
	next := make([]T, max(length, len(list)))
	copy(next, list)
	next[at] = value
	return next
}

// At returns an entry of a list, or the zero value past its end.
func At[T any](list []T, at int) (value T) {
	if at < len(list) {
		value = list[at]
	}
	return value
}

// Familiar reports whether a press does what everyone expects: it steps a light and its four neighbours.
func Familiar(r lights.Rules) bool {
	return r.Pattern == lights.Plus && !r.Wrap && r.Drawing == "" && len(r.Custom) == 0 && len(r.Buttons) == 0 && !r.HasDials()
}

// Playable reports whether Play can honour a board: its lights are colours, and its presses add 1 in any order.
func Playable(b lights.Board) bool { return !b.HasDials() && b.Face == lights.Lamp }
