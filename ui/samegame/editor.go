package samegame

import (
	"errors"
	"image"
	"slices"
	"strconv"

	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

func (s *screen) startDrawing() {
	s.playing.Stop()
	s.edit(s.game.Draw())
	s.grid.SetCursor(image.Point{})
	s.grid.HideCursor()
	s.env.Sheets.Close()
}

func (s *screen) edit(err error) {
	s.env.Feedback.Fail(err)
	s.moved()
}

func (s *screen) finishDrawing() {
	err := s.game.FinishDrawing()
	if floating, ok := errors.AsType[*samegame.FloatError](err); ok {
		column := words.Int("Column", floating.X+1)
		s.env.Feedback.Refuse(page.If(floating.Column, words.M("samegame.emptyColumn", column), words.M("samegame.floating", column)))
	} else if err != nil {
		s.env.Feedback.Refuse(words.M("samegame.noTiles"))
	} else {
		s.dealt(nil)
	}
}

func (s *screen) editorControls() *page.Part {
	g := s.game
	var brushes []*page.Part
	for _, color := range []int{0, 1, 2, 3, 4, 5, samegame.Empty} {
		swatch := page.Picture(0, func(c *paint.Canvas) {
			f := grid.Fit(c, 1, 1)
			t := paint.Tile{Fill: c.Palette.Faint, Finish: paint.Ring, Text: "×", Ink: c.Palette.Text}
			if color != samegame.Empty {
				t = tile(c, color)
				t.Text = strconv.Itoa(color + 1)
			}
			f.Tile(f.Rect(image.Point{}), t)
		})
		brushes = append(brushes, page.ContentButton(3, swatch, func() page.Action {
			return page.Action{
				Label: words.M("samegame.brush", words.Int("Number", color+1)), Spoken: colorName(color), Style: page.Panel,
				Do: func() { s.brush = color }, Selected: func() bool { return s.brush == color },
			}
		}))
	}
	size := &page.Sheet{Title: words.M("samegame.size"), Body: func() *page.Part {
		return page.Column(sizeSteppers(1, g.Size, func(width, height int) { s.edit(g.Resize(width, height)) }), s.rulesButton())
	}}
	return page.Column(
		page.Tight(brushes...),
		page.Row(
			page.Wide(1.3, page.Button(s.env.Sheets.Action("", size))),
			page.Button(page.Action{Label: words.M("app.clear"), Icon: theme.Trash, Do: func() { s.edit(g.Wipe()) }}),
			page.Button(page.Action{Label: words.M("app.done"), Icon: theme.Check, Style: page.Primary, Do: s.finishDrawing}),
		),
	)
}

func (s *screen) onKeypad() bool { return s.keypad != nil && s.env.Sheets.Open() == s.keypad }

// typeDigit types into a scoring, or fills the draft's cell under the cursor and moves on. 0 leaves it empty.
func (s *screen) typeDigit(n int) {
	switch {
	case s.onKeypad():
		s.env.Feedback.Fail(s.form.digit(n))
	case !s.editing():
	case n > play.MaxColors:
		s.env.Feedback.Refuse(words.M("samegame.noSuchColor", words.Count(play.MaxColors)))
	default:
		s.paintCells(n-1, s.grid.Cursor())
		s.advanceCursor(1)
	}
}

// erase takes back what typeDigit typed last.
func (s *screen) erase() {
	if s.onKeypad() {
		s.env.Feedback.Fail(s.form.erase())
	} else if s.editing() {
		// The cursor stays on the last cell after filling it.
		if at := s.grid.Cursor(); at != s.grid.Cells().Sub(image.Pt(1, 1)) || s.game.Rows()[at.Y][at.X] == samegame.Empty {
			s.advanceCursor(-1)
		}
		s.paintCells(samegame.Empty, s.grid.Cursor())
	}
}

// advanceCursor moves the key cursor in reading order.
func (s *screen) advanceCursor(by int) {
	at, size := s.grid.Cursor(), s.grid.Cells()
	i := min(max(at.Y*size.X+at.X+by, 0), size.X*size.Y-1)
	s.grid.SetCursor(image.Pt(i%size.X, i/size.X))
}

func (s *screen) paintCells(color int, points ...image.Point) {
	_, height := s.game.Size()
	var cells []samegame.Move
	for _, at := range points {
		cells = append(cells, moveAt(at, height))
	}
	if cells != nil {
		s.env.Feedback.Fail(s.game.Paint(color, cells...))
		s.env.Feedback.Play(sound.Click)
	}
	s.moved()
}

// drag paints the cells that it crosses, in the editor.
func (s *screen) drag(from, to image.Point, done bool) bool {
	if !s.editing() {
		return false
	}
	s.stroke.Extend(from, to, s.grid.Contains)
	if done {
		s.paintCells(s.brush, s.stroke.Cells...)
	}
	return true
}

// paintDraft draws the editor's board, with a ring on each tile that floats.
func (s *screen) paintDraft(f *grid.Frame) {
	rows := slices.Clone(s.game.Rows())
	for _, at := range s.stroke.Cells {
		rows[at.Y] = slices.Clone(rows[at.Y])
		rows[at.Y][at.X] = s.brush
	}
	paintRows(f, rows)
	for at := range f.Cells() {
		if at.Y+1 < len(rows) && rows[at.Y][at.X] != samegame.Empty && rows[at.Y+1][at.X] == samegame.Empty {
			f.Tile(f.Rect(at), paint.Tile{Fill: f.Palette.Text, Finish: paint.Ring, Inset: -0.03})
		}
	}
}
