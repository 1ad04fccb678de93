package samegame

import (
	"image"
	"slices"
	"strconv"

	"hirameki/model/samegame/position"
	"hirameki/model/samegame/solve"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

func (s *solveScreen) enter() {
	s.game.Enter()
	s.change(nil)
	s.grid.SetCursor(image.Point{})
	s.grid.HideCursor()
}

func (s *solveScreen) edit(e solve.Edit) { s.change(s.game.Edit(e)) }

func (s *solveScreen) size() (width, height int) {
	if state := s.game.State(); state.Fault != nil {
		return len(state.Draft()[0]), len(state.Draft())
	}
	return s.at().Board.Width(), s.at().Board.Height()
}

func (s *solveScreen) brushButton(color int) *page.Part {
	swatch := page.LivePicture(0, s.look, func(c *paint.Canvas) {
		r := grid.Fit(c, 1, 1).Rect(image.Point{})
		if color == samegame.Empty {
			c.Tile(r, paint.Tile{Fill: c.Palette.Faint, Finish: paint.Ring, Text: "×", Ink: c.Palette.Text})
		} else {
			s.look().tile(c, r, color, paint.Tile{Text: strconv.Itoa(color + 1)})
		}
	})
	return page.ContentButton(3, swatch, func() page.Action {
		return page.Action{
			Label: words.M("samegame.brush", words.Int("Number", color+1)), Spoken: s.look().colorName(color), Style: page.Panel,
			Do: func() { s.brush = color }, Selected: func() bool { return s.brush == color },
		}
	})
}

func (s *solveScreen) sizeSheet() *page.Sheet {
	size := func() [2]int { width, height := s.size(); return [2]int{width, height} }
	stepper := func(label words.Message, axis int) *page.Part {
		return page.Stepper(label, 1, position.MaxSide, page.Value[int]{Get: func() int { return size()[axis] }, Set: func(n int) {
			next := size()
			next[axis] = n
			s.edit(solve.Edit{Size: &next})
		}})
	}
	return &page.Sheet{Title: words.M("samegame.size"), Body: func() *page.Part {
		wipe := page.Action{Label: words.M("app.clear"), Icon: theme.Trash, Do: func() { s.edit(solve.Edit{Wipe: true}) }}
		return page.Column(stepper(words.M("app.width"), 0), stepper(words.M("app.height"), 1), page.Button(wipe))
	}}
}

// typeDigit fills the draft's cell under the cursor, and moves on. 0 leaves it empty.
func (s *solveScreen) typeDigit(n int) {
	switch {
	case !s.entering():
	case n > position.MaxColors:
		s.env.Feedback.Refuse(words.M("samegame.noSuchColor", words.Count(position.MaxColors)))
	default:
		s.paintCells(n-1, s.grid.Cursor())
		s.advanceCursor(1)
	}
}

// erase takes back what typeDigit typed last.
func (s *solveScreen) erase() {
	if !s.entering() {
		return
	}
	// The cursor stays on the last cell after filling it.
	if at := s.grid.Cursor(); at != s.grid.Cells().Sub(image.Pt(1, 1)) || s.game.State().Draft()[at.Y][at.X] == samegame.Empty {
		s.advanceCursor(-1)
	}
	s.paintCells(samegame.Empty, s.grid.Cursor())
}

// advanceCursor moves the key cursor in reading order.
func (s *solveScreen) advanceCursor(by int) {
	at, size := s.grid.Cursor(), s.grid.Cells()
	i := min(max(at.Y*size.X+at.X+by, 0), size.X*size.Y-1)
	s.grid.SetCursor(image.Pt(i%size.X, i/size.X))
}

func (s *solveScreen) tapDraft(cell image.Point, _ widgets.Input) { s.paintCells(s.brush, cell) }

func (s *solveScreen) paintCells(color int, points ...image.Point) {
	e := solve.Edit{Color: color}
	for _, at := range points {
		e.Cells = append(e.Cells, position.TapOn(moveAt(at, s.grid.Cells().Y)).Tap)
	}
	if e.Cells != nil {
		s.edit(e)
		s.env.Feedback.Play(sound.Click)
	}
}

func (s *solveScreen) describeDraft() grid.Description {
	rows := s.game.State().Draft()
	return func(at image.Point) words.Message { return s.look().colorName(rows[at.Y][at.X]) }
}

// drag paints the cells that it crosses, in the editor.
func (s *solveScreen) drag(from, to image.Point, done bool) bool {
	if !s.entering() {
		return false
	}
	s.stroke.Extend(from, to, s.grid.Contains)
	if done {
		s.paintCells(s.brush, s.stroke.Cells...)
		s.stroke = grid.Stroke{}
	}
	return true
}

// paintDraft draws the editor's board, with a ring on each tile that floats.
func (s *solveScreen) paintDraft(f *grid.Frame) {
	rows := slices.Clone(s.game.State().Draft())
	for _, at := range s.stroke.Cells {
		rows[at.Y] = slices.Clone(rows[at.Y])
		rows[at.Y][at.X] = s.brush
	}
	s.look().rows(f, rows)
	for at := range f.Cells() {
		if at.Y+1 < len(rows) && rows[at.Y][at.X] != samegame.Empty && rows[at.Y+1][at.X] == samegame.Empty {
			f.Tile(f.Rect(at), paint.Tile{Fill: f.Palette.Text, Finish: paint.Ring, Inset: -0.03})
		}
	}
}
