package play

import (
	"slices"

	"hirameki/solver/lights"
)

// PlainBoard returns a dark 5×5 board in two colours.
func PlainBoard() lights.Board {
	return lights.NewBoard(lights.Rules{Width: firstSide, Height: firstSide, Colors: MinColors})
}

// TargetColour returns the colour that all lights must reach, unless the target is a picture.
func TargetColour(b lights.Board) (colour uint8, ok bool) {
	seen := false
	for cell, c := range b.Target {
		if b.IsHole(cell) {
			continue
		}
		if seen && c != colour {
			return 0, false
		}
		colour, seen = c, true
	}
	return colour, true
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

func sum(counts []uint8) int {
	total := 0
	for _, n := range counts {
		total += int(n)
	}
	return total
}
