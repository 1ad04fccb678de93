package solve

import (
	"strings"

	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// MaxStencil is the side of the largest drawn pattern.
const MaxStencil = 31

// HasStencil reports whether the board's pattern is the same around every button.
func HasStencil(r lights.Rules) bool {
	return len(r.Buttons) == 0 && r.Pattern != lights.Lines && r.Pattern != lights.Merlin
}

// Stencil returns the pattern as a square board, lit where a press of its centre
// reaches. Its side is odd: at least so long, and long enough for all of the pattern.
// Rules that have no stencil give the plus, to begin one from.
func Stencil(r lights.Rules, side int) lights.Board {
	const knightSide = 5
	firstRow, _, _ := strings.Cut(r.Drawing, "/")
	side = max(side, knightSide, len(firstRow), strings.Count(r.Drawing, "/")+1)
	plain := lights.Rules{Width: side, Height: side, Colors: 2}
	b := lights.NewBoard(plain)
	if HasStencil(r) {
		b.Pattern, b.Drawing = r.Pattern, r.Drawing
	}
	b = b.Press(len(b.Cells) / 2)
	b.Rules = plain
	return b
}

// ToggleStencil changes one cell of the Stencil of that side, and makes the result
// every button's pattern. It refuses to leave a pattern that steps nothing.
func (e *Editor) ToggleStencil(side, cell int) error {
	b := e.Entered()
	stencil := Stencil(b.Rules, side)
	stencil.Cells[cell] ^= 1
	var drawing []byte
	for cell, lit := range stencil.Cells {
		if cell > 0 && cell%stencil.Width == 0 {
			drawing = append(drawing, '/')
		}
		drawing = append(drawing, '0'+lit)
	}
	var err error
	if b.Rules, err = b.WithPattern(string(drawing)); err != nil {
		return words.M("solver.emptyStencil") // Nothing else can be wrong with such a drawing.
	}
	b.Buttons = nil
	return e.Open(b)
}

// StepsOwnLight reports whether the centre of the Stencil is lit.
func StepsOwnLight(r lights.Rules) bool {
	cells := Stencil(r, 0).Cells
	return cells[len(cells)/2] > 0
}

// ToggleOwnLight changes the centre of the Stencil.
func (e *Editor) ToggleOwnLight() error {
	return e.ToggleStencil(0, len(Stencil(e.Entered().Rules, 0).Cells)/2)
}
