// Package layout says where the lights and buttons of a Lights Out board
// are drawn: in rows, on a ring, as a honeycomb, or as lamps above their switches.
package layout

import (
	"image"
	"math"

	"hirameki/solver/lights"
)

// None stands for no light, or no button.
const None = -1

// Spot is what lies in one cell of the grid. Most are a light and a button at
// once; a switch is no light, and a locked light or a hole is no button.
type Spot struct {
	// Cell counts along Board.Cells, holes included. It is None for a switch.
	Cell int
	// Button is what Board.Press takes, or None.
	Button int
}

// Arrangement is the way that a board's lights are set out.
type Arrangement uint8

// The arrangements.
const (
	Rows Arrangement = iota
	Ring
	Honeycomb
	Switchboard // rows of lights, and rows of switches under them
)

// A pointy-topped hexagon that is one cell high has these distances to its neighbours.
const (
	hexAcross = 0.866
	hexDown   = 0.75
)

// switchGap is the room between the lights and their switches, in cells.
const switchGap = 0.35

// Layout places a board's lights and buttons in the cells of a grid.
type Layout struct {
	rules       lights.Rules
	Arrangement Arrangement
	// switches counts their columns and rows.
	switches image.Point
}

// Of returns the layout of a board.
func Of(r lights.Rules) Layout {
	l := Layout{rules: r}
	switch n := r.Switches(); {
	case n > 0:
		const inOneRow = 6
		most := max(r.Width, inOneRow, int(math.Ceil(math.Sqrt(float64(n)))))
		rows := (n + most - 1) / most
		l.Arrangement, l.switches = Switchboard, image.Pt((n+rows-1)/rows, rows)
	case IsRing(r):
		l.Arrangement = Ring
	case r.Pattern == lights.Hex:
		l.Arrangement = Honeycomb
	}
	return l
}

// IsRing reports whether the lights are one line whose ends are joined.
func IsRing(r lights.Rules) bool {
	return r.Wrap && min(r.Width, r.Height) == 1 && r.Width*r.Height >= 3
}

// Size returns the columns and rows of the grid.
func (l Layout) Size() (columns, rows int) {
	return max(l.rules.Width, l.switches.X), l.rules.Height + l.switches.Y
}

// Nearest returns a grid cell that holds something. Where a row is short, the
// cells past its end stand for its last.
func (l Layout) Nearest(at image.Point) image.Point {
	at.X = min(at.X, l.rowLength(at.Y)-1)
	return at
}

func (l Layout) rowLength(y int) int {
	if y < l.rules.Height {
		return l.rules.Width
	}
	return min(l.switches.X, l.rules.Switches()-(y-l.rules.Height)*l.switches.X)
}

// Spot returns what lies in a cell of the grid.
func (l Layout) Spot(at image.Point) Spot {
	r := l.rules
	if at = l.Nearest(at); at.Y >= r.Height {
		return Spot{Cell: None, Button: (at.Y-r.Height)*l.switches.X + at.X}
	}
	cell := at.Y*r.Width + at.X
	if l.Arrangement == Switchboard || !r.CanPress(cell) {
		return Spot{Cell: cell, Button: None}
	}
	return Spot{Cell: cell, Button: cell}
}

// CellPoint returns the grid's cell for one of the board's.
func (l Layout) CellPoint(cell int) image.Point {
	return image.Pt(cell%l.rules.Width, cell/l.rules.Width)
}

// ButtonPoint returns the grid's cell for a button.
func (l Layout) ButtonPoint(button int) image.Point {
	if l.Arrangement == Switchboard {
		return image.Pt(button%l.switches.X, l.rules.Height+button/l.switches.X)
	}
	return l.CellPoint(button)
}

// SwitchName returns the letters on a button that stands apart from the
// lights: A to Z, then AA. A digit would be taken for a colour or a count.
func SwitchName(button int) string {
	const letters = 26
	name := string(rune('A' + button%letters))
	if button >= letters {
		return SwitchName(button/letters-1) + name
	}
	return name
}
