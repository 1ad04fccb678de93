package solverview

import (
	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/paint"
)

var startNames = [solve.NoStart]words.Message{
	solve.Classic:       words.M("solver.classic"),
	solve.Ring:          words.M("solver.ring"),
	solve.RowAndColumn:  lightsboard.PatternName(lights.Lines),
	solve.NeighborsOnly: words.M("solver.neighbors"),
	solve.Honeycomb:     lightsboard.PatternName(lights.Hex),
	solve.MagicSquare:   lightsboard.PatternName(lights.Merlin),
	solve.Switches:      words.M("solver.switchesAndLamps"),
}

// gallery has a card for each start, with a picture of one press.
func (s *screen) gallery() *page.Part {
	var cards []*page.Part
	for start := range solve.NoStart {
		content := page.Lines(
			page.Space(2),
			page.Picture(46, func(c *paint.Canvas) { onePress(start).Paint(c, c.Image.Rect) }),
			page.High(30, page.Text(page.Caption.Centered(), startNames[start])),
		)
		cards = append(cards, page.ContentButton(3, content, func() page.Action {
			return page.Action{
				Label: startNames[start], Do: func() { s.begin(start) },
				Selected: func() bool { return solve.StartOf(s.editor.Entered().Rules) == start },
			}
		}))
	}
	return page.Flow(60, []int{4}, cards...)
}

// onePress is a start's board after the press that shows it best.
func onePress(start solve.Start) lightsboard.Picture {
	b := start.Board(2)
	b.Target = nil
	button := len(b.Cells) / 2
	switch start {
	case solve.RowAndColumn, solve.NeighborsOnly:
		button = b.Width + 1
	case solve.Ring, solve.MagicSquare:
		button = 0
	case solve.Honeycomb:
		button = 1
	case solve.Switches:
		b.Buttons, button = [][]int{{0, 2}, {1}}, 0
	}
	return lightsboard.Picture{Board: b.Press(button), Marked: []int{button}}
}

// begin takes up a start. Switches do nothing until they are wired, so that comes next.
func (s *screen) begin(start solve.Start) {
	s.tool = lightTool
	s.edit(func() error {
		kept, err := s.editor.Begin(start)
		if kept && start != solve.Switches {
			s.env.Feedback.Notify(page.Neutral, words.M("solver.lightsKept"))
		}
		return err
	})
	s.rewindCursor()
	if start == solve.Switches {
		s.pick(wireTool)
	}
}
