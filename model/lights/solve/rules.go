package solve

import (
	"slices"

	"hirameki/model/lights/play"
	"hirameki/solver/lights"
)

// Goal is the colour that all lights must reach, or one of the two below.
type Goal int

// The goals that name no colour.
const (
	AnyColor Goal = -1 - iota // all the same, whichever it is
	Picture                   // each light has its own
)

// GoalOf returns a board's goal.
func GoalOf(b lights.Board) Goal {
	switch color, plain := play.TargetColour(b); {
	case b.AnyColor:
		return AnyColor
	case plain:
		return Goal(color)
	}
	return Picture
}

// aim gives a board a goal other than Picture.
func aim(b *lights.Board, goal Goal) {
	b.Target, b.AnyColor = nil, goal == AnyColor
	if goal > 0 {
		b.Target = slices.Repeat([]uint8{uint8(goal)}, len(b.Cells))
	}
}

// SetGoal sets a goal other than Picture, which is drawn light by light.
func (e *Editor) SetGoal(goal Goal) error { return e.amend(func(b *lights.Board) { aim(b, goal) }) }

// SetColors changes the number of colours, and reduces each light and its goal modulo it.
func (e *Editor) SetColors(colors int) error {
	return e.amend(func(b *lights.Board) {
		b.Colors, b.Cells, b.Target = colors, slices.Clone(b.Cells), slices.Clone(b.Target)
		for _, list := range [][]uint8{b.Cells, b.Target} {
			for i := range list {
				list[i] %= uint8(colors)
			}
		}
	})
}

// SetFromOne counts the colours from 1, or from 0. The lights stay as they are.
func (e *Editor) SetFromOne(fromOne bool) error {
	return e.amend(func(b *lights.Board) {
		if b.First = 0; fromOne {
			b.First = 1
		}
	})
}

// SetWrap joins or parts opposite edges.
func (e *Editor) SetWrap(wrap bool) error { return e.amend(func(b *lights.Board) { b.Wrap = wrap }) }

// SetPattern changes the pattern of the buttons that have none of their own. It
// takes the place of switches, and one that fits only 3×3 brings that size.
func (e *Editor) SetPattern(p lights.Pattern) error {
	return e.amend(func(b *lights.Board) {
		if !p.Fits(b.Width, b.Height) {
			*b = resized(*b, merlinSide, merlinSide)
		}
		b.Pattern, b.Drawing, b.Buttons = p, "", nil
	})
}

// SetSwitches adds unwired switches to a board that has some, or takes the last ones away.
func (e *Editor) SetSwitches(count int) error {
	return e.amend(func(b *lights.Board) {
		wiring := make([][]int, count)
		copy(wiring, b.Buttons)
		b.Buttons = wiring
	})
}

// Resize changes the size, and keeps what still fits.
func (e *Editor) Resize(width, height int) error {
	return e.amend(func(b *lights.Board) { *b = resized(*b, width, height) })
}

// HoneycombSide returns the cells along a side of a board that is a regular hexagon, or else 0.
func HoneycombSide(b lights.Board) int {
	side := (b.Width + 1) / 2
	if b.Pattern == lights.Hex && b.Width == b.Height && side > 1 && slices.Equal(b.Holes, hexagonHoles(side)) {
		return side
	}
	return 0
}

// SetHoneycombSide makes the board a regular hexagon with so many cells along a side.
func (e *Editor) SetHoneycombSide(side int) error {
	return e.amend(func(b *lights.Board) {
		*b = resized(*b, 2*side-1, 2*side-1)
		b.Holes = hexagonHoles(side)
	})
}

// hexagonHoles cuts the two sharp corners off a slanted square.
func hexagonHoles(side int) []bool {
	across := 2*side - 1
	holes := make([]bool, across*across)
	for cell := range holes {
		diagonal := cell%across + cell/across
		holes[cell] = diagonal < side-1 || diagonal > 3*(side-1)
	}
	return holes
}

// resized returns the board at another size, keeping all that still fits from the top left.
func resized(b lights.Board, width, height int) lights.Board {
	m := remap{b.Width, width, height}
	next := b
	next.Width, next.Height, next.Custom, next.Buttons = width, height, map[int][]int{}, nil
	next.Cells, next.Holes, next.Locked = carry(m, b.Cells), carry(m, b.Holes), carry(m, b.Locked)
	if goal := GoalOf(b); goal == Picture {
		next.Target = carry(m, b.Target)
	} else {
		aim(&next, goal)
	}
	for button, reach := range b.Custom {
		if button, ok := m.cell(button); ok {
			next.Custom[button] = m.cells(reach)
		}
	}
	for _, reach := range b.Buttons {
		next.Buttons = append(next.Buttons, m.cells(reach))
	}
	return next
}

// remap renumbers cells for a board of another size.
type remap struct{ oldWidth, width, height int }

func (m remap) cell(old int) (cell int, fits bool) {
	x, y := old%m.oldWidth, old/m.oldWidth
	return y*m.width + x, x < m.width && y < m.height
}

func (m remap) cells(old []int) []int {
	cells := []int{}
	for _, cell := range old {
		if cell, fits := m.cell(cell); fits {
			cells = append(cells, cell)
		}
	}
	return cells
}

// carry moves a value for each cell to the cell's new number.
func carry[T bool | uint8](m remap, values []T) []T {
	next := make([]T, m.width*m.height)
	for cell, value := range values {
		if cell, fits := m.cell(cell); fits {
			next[cell] = value
		}
	}
	return next
}
