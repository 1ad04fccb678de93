package solverview

import (
	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/ui/page"
)

// takesDigits reports whether the board shows colours that can be typed over.
func (s *screen) takesDigits() bool { return !s.locked() && (!s.hasTool() || s.tool == targetTool) }

// cursorLight returns the light under the key cursor, or else the next one.
func (s *screen) cursorLight() int {
	return solve.NextLight(s.editor.Board(), max(s.view.SpotAt(s.view.Cursor()).Cell, 0))
}

// typeDigit fills the cursor's light, and moves on to the next in reading order.
func (s *screen) typeDigit(digit int) {
	if !s.takesDigits() {
		return
	}
	b, cell := s.editor.Board(), s.cursorLight()
	first := int(b.First)
	if digit < first || digit >= first+b.Colors {
		s.env.Feedback.Refuse(words.M("solver.badDigit", words.Int("First", first), words.Int("Last", first+b.Colors-1), words.Int("Digit", digit)))
		return
	}
	set := page.If(s.tool == targetTool, s.editor.SetTarget, s.editor.SetLight)
	if s.edit(func() error { return set(cell, uint8(digit-first)) }) {
		s.view.SetCursor(s.view.CellPoint(solve.NextLight(b, cell+1)))
	}
}

// backspace goes back a light and puts it out.
func (s *screen) backspace() {
	if !s.takesDigits() {
		return
	}
	b, from := s.editor.Board(), s.cursorLight()
	for back := 1; back <= len(b.Cells); back++ {
		if cell := (from - back + len(b.Cells)) % len(b.Cells); !b.IsHole(cell) {
			s.view.SetCursor(s.view.CellPoint(cell))
			s.typeDigit(int(b.First))
			s.view.SetCursor(s.view.CellPoint(cell))
			return
		}
	}
}

// rewindCursor makes typing begin at the first light.
func (s *screen) rewindCursor() {
	s.view.SetCursor(s.view.CellPoint(solve.NextLight(s.editor.Board(), 0)))
	s.view.HideCursor()
}
