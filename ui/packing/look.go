package packing

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/packing/board"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// look is how a puzzle's board and pieces are drawn, and told in words.
type look struct {
	say    func(words.Message) string
	puzzle polyomino.Puzzle
	set    *board.PieceSet
	// tiles tell the pieces apart by outline and letter as well as colour.
	tiles []paint.Tile
}

// lookOf gives copies one colour, and a pentomino its own in any company.
func (s screen) lookOf(p polyomino.Puzzle, set *board.PieceSet) look {
	colors := make([]int, len(set.Kinds))
	for kind, copies := range set.Kinds {
		if colors[kind] = -1; p.Pieces[copies[0]].Area() == 5 {
			colors[kind] = strings.IndexRune(board.Pentominoes, set.Letters[copies[0]])
		}
	}
	for kind := range colors {
		for n := 0; colors[kind] < 0; n++ {
			if !slices.Contains(colors, n) {
				colors[kind] = n
			}
		}
	}
	l := look{say: s.env.Nav.Say, puzzle: p, set: set}
	for piece, kind := range set.KindOf {
		l.tiles = append(l.tiles, pieceTile(pieceColor(colors[kind]), set.Name(piece)))
	}
	return l
}

// thumbnail returns a small picture of a puzzle, with the pieces that are down.
func (s screen) thumbnail(p polyomino.Puzzle) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		l, boxed := s.lookOf(p, board.NewPieceSet(p)), board.IsBox(p)
		for i := range l.tiles {
			l.tiles[i].Text = ""
		}
		f := grid.Fit(c, p.Shape.Width()+page.If(boxed, 1, 0), p.Shape.Height())
		l.paintBoard(f)
		if l.paintPieces(f, p.Placed, 0); boxed {
			paintSlider(f, float32(p.Shape.Width()))
		}
	}
}

func (l look) faded(towards color.NRGBA) look {
	l.tiles = slices.Clone(l.tiles)
	for i := range l.tiles {
		l.tiles[i].Fill = theme.Mix(l.tiles[i].Fill, towards, 0.72)
	}
	return l
}

// paintBoard draws the empty board. On a calendar, the cells that stay uncovered stand out.
func (l look) paintBoard(f *grid.Frame) {
	if l.set.Toy.Labels == nil {
		paintShape(f, l.puzzle.Shape)
		return
	}
	f.Outline(f.Palette.Plate, func(at image.Point) bool { return l.set.Toy.Board.Contains(cellOf(at)) })
	months := strings.Fields(l.say(words.M("pentomino.months")))
	for c, label := range l.set.Toy.Labels {
		tile, ink := paint.Tile{Fill: f.Palette.Socket}, f.Palette.Text
		if !l.puzzle.Shape.Contains(c) {
			tile, ink = paint.Tile{Fill: f.Palette.Text, Finish: paint.Disc}, f.Palette.Background
		}
		text, size := l.say(labelName(label)), f.Cell*page.If(label.Day != 0, 38, 31)/100
		if label.Month != 0 {
			text = months[label.Month-1]
		}
		r := f.Rect(pointOf(c))
		f.Tile(r, tile)
		f.Text(text, r.Min.Add(r.Max).Div(2), size, ink)
	}
}

func labelName(l polyomino.Label) words.Message {
	if l.Month != 0 {
		return words.Month(l.Month)
	}
	return page.If(l.Day != 0, page.Number(l.Day), words.Weekday(l.Weekday))
}

// paintPieces draws pieces. During an animation, so many of the last settle into place.
func (l look) paintPieces(f *grid.Frame, placed []polyomino.Placement, settling int) {
	for i, p := range placed {
		t := l.tiles[p.Piece]
		if i >= len(placed)-settling {
			t.Inset += 0.14 * (1 - f.Moment()) * (1 - f.Moment())
		}
		f.Shape(points(p.Cells), f.Rect, t)
	}
}

// slots returns the tray, with some pieces on the board.
func (l look) slots(placed []polyomino.Placement) (slots []slot) {
	for kind, copies := range l.set.Kinds {
		slots = append(slots, slot{tile: l.tiles[copies[0]], rest: board.Pick(l.puzzle, copies[0]).Cells, left: len(l.set.Free(kind, placed))})
	}
	return slots
}

// piece names a piece in a message.
func (l look) piece(piece int) words.Arg { return words.Text("Piece", l.set.Name(piece)) }

// describe tells what is on a cell.
func (l look) describe(c polyomino.Cell, placed []polyomino.Placement) words.Message {
	label, labelled := l.set.Toy.Labels[c]
	what := page.If(labelled, words.M("pentomino.cellChosen"), words.M("pentomino.cellOutside"))
	if p, ok := board.PieceAt(placed, c); ok {
		what = words.M("pentomino.cellPiece", l.piece(p.Piece))
	} else if l.puzzle.Shape.Contains(c) {
		what = words.M("pentomino.cellEmpty")
	}
	return page.If(labelled, words.M("pentomino.cellLabelled", words.Nested("Label", labelName(label)), words.Nested("What", what)), what)
}

// still returns a board that shows some pieces, which cannot be moved.
func still(current func() look, placed func() []polyomino.Placement) grid.Board {
	return grid.Board{
		Size: func() (int, int) { return current().puzzle.Shape.Width(), current().puzzle.Shape.Height() },
		Paint: func(f *grid.Frame) {
			current().paintBoard(f)
			current().paintPieces(f, placed(), 0)
		},
		Describe: func() grid.Description {
			l, placed := current(), placed()
			return func(at image.Point) words.Message { return l.describe(cellOf(at), placed) }
		},
	}
}

// explain says why a puzzle has no tiling.
func (l look) explain(o polyomino.Obstacle) words.Message {
	area, cover := words.Count(o.Area), words.Int("Cover", o.PieceArea)
	if o.Kind == polyomino.PieceTooBig {
		return words.M("pentomino.tooBig", l.piece(o.Piece))
	}
	return map[polyomino.ObstacleKind]words.Message{
		polyomino.NoCells:         words.M("pentomino.noCells"),
		polyomino.TooFewPieces:    words.M("pentomino.tooLarge", area, cover),
		polyomino.TooManyPieces:   words.M("pentomino.tooSmall", area, cover),
		polyomino.AreaMismatch:    words.M("pentomino.badArea", area),
		polyomino.RegionMismatch:  words.M("pentomino.badRegion", words.Count(len(o.Cells))),
		polyomino.CellUnreachable: words.M("pentomino.unreachable"),
		polyomino.Checkerboard:    words.M("pentomino.unbalanced"),
		polyomino.Stripes:         words.M("pentomino.unbalanced"),
	}[o.Kind]
}

// describeForm tells which columns a piece has in each of its rows.
func describeForm(cells []polyomino.Cell) (form words.Message) {
	box := board.Bounds(cells)
	for y := range box.Dy() {
		var columns []string
		for x := range box.Dx() {
			if slices.Contains(cells, cellOf(box.Min.Add(image.Pt(x, y)))) {
				columns = append(columns, strconv.Itoa(x+1))
			}
		}
		form = page.Join(form, words.M("pentomino.formRow", words.Int("Row", y+1), words.Text("Columns", strings.Join(columns, ", "))))
	}
	return form
}
