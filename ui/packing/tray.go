package packing

import (
	"fmt"
	"image"
	"strconv"

	"fyne.io/fyne/v2"

	"hirameki/model/packing/board"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

const (
	// trayPlaces are as many as fit a phone: three rows of seven. With more kinds, the last place turns the page.
	trayPlaces  = 21
	twoRows     = 2*widgets.Touch + page.ShelfGap // high
	slotInset   = 3
	tallestSlot = 2  // in widths
	leastCell   = 7  // below this, the largest pieces shrink alone
	largestCell = 36 // off the board
)

// slot is how one kind of piece looks in the tray.
type slot struct {
	tile paint.Tile
	// rest is the piece as it lies there, and held the piece as it is turned in the hand.
	rest, held []polyomino.Cell
	// left counts the copies that are not on the board.
	left                   int
	leftOut, isNew, chosen bool
	// hidden is set for a piece that is fixed on the board.
	hidden bool
}

// tray shows a puzzle's kinds of piece, all at one scale.
type tray struct {
	list func() []slot
	tap  func(kind int)
	// drag may be nil.
	drag func(kind int, to fyne.Position, done bool)

	slots []slot
	// box is the least that holds any one piece at rest.
	box  image.Point
	page int
}

// read takes the slots from the model, once for each redraw, and reports whether there are any.
func (t *tray) read() bool {
	t.slots, t.box = t.list(), image.Pt(1, 1)
	for _, s := range t.slots {
		size := board.Bounds(s.rest).Size()
		t.box = image.Pt(max(t.box.X, size.X), max(t.box.Y, size.Y))
	}
	if t.page*(trayPlaces-1) >= len(t.slots) || !t.paged() {
		t.page = 0
	}
	return len(t.slots) > 0
}

func (t *tray) paged() bool { return len(t.slots) > trayPlaces }

// leastHeight is that of two rows of buttons, or of three where two cannot hold them.
func (t *tray) leastHeight() float32 {
	return page.If[float32](len(t.slots) > trayPlaces*2/3, 3*widgets.Touch+2*page.ShelfGap, twoRows)
}

// part returns the tray, on a page whose other controls are so high.
func (t *tray) part(others float32) *page.Part {
	var parts []*page.Part
	for place := range trayPlaces {
		kind := func() int { return t.page*(trayPlaces-1) + place }
		shown := func() bool {
			return kind() < len(t.slots) && !t.slots[kind()].hidden && (!t.paged() || place < trayPlaces-1)
		}
		parts = append(parts, page.When(shown, t.button(kind)))
	}
	turn := page.Button(page.Action{Label: words.M("pentomino.otherPieces"), Icon: theme.Forward, Style: page.Bare, Do: func() { t.page++ }})
	return page.When(t.read, page.Shelf(others, t.leastHeight, t.columns, append(parts, page.When(t.paged, turn))...))
}

// columns returns the arrangement that draws the pieces largest, of those whose buttons a finger can hit.
func (t *tray) columns(size fyne.Size, shown int) int {
	best, largest := min(shown, trayPlaces/3), float32(0)
	for columns := shown; columns > 0; columns-- {
		rows := (shown + columns - 1) / columns
		width, height := (size.Width+page.ShelfGap)/float32(columns)-page.ShelfGap, (size.Height+page.ShelfGap)/float32(rows)-page.ShelfGap
		cell := min(t.cellFor(width-2*slotInset, height-2*slotInset), largestCell)
		if tidy := (shown+rows-1)/rows == columns; tidy && min(width, height) >= widgets.Touch && height <= tallestSlot*width && cell > largest {
			best, largest = columns, cell
		}
	}
	return best
}

// cellFor returns the side of a cell in a picture of a size, with a margin for the letter.
func (t *tray) cellFor(width, height float32) float32 {
	return min(width/(float32(t.box.X)+0.2), height/(float32(t.box.Y)+0.7))
}

func (t *tray) button(kind func() int) *page.Part {
	// A place that the tray no longer has can still be asked, by a drag that began there.
	current := func() (slot, bool) {
		if kind() < len(t.slots) {
			return t.slots[kind()], true
		}
		return slot{}, false
	}
	picture := page.LivePicture(0, func() string { return fmt.Sprint(t.slots[kind()], t.box) }, func(c *paint.Canvas) {
		if s, ok := current(); ok {
			size := c.Image.Rect.Size()
			s.paint(c, int(min(max(t.cellFor(float32(size.X), float32(size.Y)), leastCell*c.Scale), largestCell*c.Scale)))
		}
	})
	action := func() page.Action {
		s, _ := current()
		return page.Action{
			Label: words.Plain(s.tile.Text), Spoken: s.spoken(), Style: page.Panel,
			Do: func() { t.tap(kind()) }, Selected: func() bool { return s.held != nil || s.chosen },
		}
	}
	if t.drag == nil {
		return page.ContentButton(slotInset, picture, action)
	}
	return page.DragButton(slotInset, picture, action, func(to fyne.Position, done bool) {
		if _, ok := current(); ok || done {
			t.drag(kind(), to, done)
		}
	})
}

func (s slot) spoken() words.Message {
	piece := words.Text("Piece", s.tile.Text)
	if s.leftOut {
		return words.M("pentomino.slotLeftOut", piece)
	}
	return words.M("pentomino.slot", piece, words.Nested("Cells", words.M("pentomino.cells", words.Count(len(s.rest)))), words.Count(s.left))
}

// paint draws a piece that is on the board as a hollow outline, and one that is left out small and grey.
func (s slot) paint(c *paint.Canvas, side int) {
	t, r, ink := s.tile, c.Image.Rect, c.Palette.Text
	switch {
	case s.leftOut:
		t.Fill, t.Finish, t.Inset, ink = theme.Fade(c.Palette.Faint, 0.6), paint.Flat, 0.1, c.Palette.Muted
	case s.left == 0 && s.held == nil:
		t.Finish, t.Form, ink = paint.Ring, page.If(t.Finish == paint.Ball, paint.Round, t.Form), c.Palette.Muted
	}
	letter := int(11 * c.Scale)
	if s.held != nil {
		paintLoose(c, r, side, s.held, t)
	} else {
		paintLoose(c, image.Rect(0, min(letter, side*7/10), r.Dx(), r.Dy()), side, s.rest, t)
	}
	c.Text(t.Text, image.Pt(letter*7/10, letter*6/10), letter, ink)
	if s.left > 1 {
		c.Text("×"+strconv.Itoa(s.left), image.Pt(r.Dx()-letter*12/10, letter*6/10), letter, ink)
	} else if s.isNew {
		c.Tile(image.Rect(r.Dx()-letter*3/2, 0, r.Dx(), letter*3/2), paint.Tile{Symbol: paint.Diamond, Ink: theme.Accent, Inset: -0.4})
	}
}
