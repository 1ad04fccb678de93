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
	layout
	puzzle polyomino.Puzzle
	set    *board.PieceSet
	// tiles tell the pieces apart by outline and letter as well as colour.
	tiles []paint.Tile
}

// lookOf gives copies one colour, and a pentomino its own in any company. The person's own colours hold in Solve, and in Play for a toy.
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
	l := look{layout: s.layoutOf(p.Shape), puzzle: p, set: set}
	for piece, kind := range set.KindOf {
		t := pieceTile(pieceColor(colors[kind]), set.Name(piece))
		if own, ok := s.both.solve.Color(p, set, piece); ok && (s.solving || set.Toy.Board.Area() > 0) {
			t.Fill = own
		}
		if l.beads() {
			t.Finish = paint.Ball
		}
		l.tiles = append(l.tiles, t)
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
		if l.solid() {
			scene{shape: p.Shape, bodies: append(l.bodies(p.Placed), plain(c.Palette, p.Uncovered()))}.paint(c, c.Image.Rect, usualView)
			return
		}
		f := grid.Fit(c, p.Shape.Width()+page.If(boxed, 1, 0), p.Shape.Height())
		l.paintBoard(f)
		if l.paintPieces(f, p.Placed, 0); boxed {
			paintSlider(f, float32(p.Shape.Width()))
		}
	}
}

func (l look) faded(towards color.NRGBA, share float32) look {
	l.tiles = slices.Clone(l.tiles)
	for i := range l.tiles {
		l.tiles[i].Fill = theme.Mix(l.tiles[i].Fill, towards, share)
	}
	return l
}

func (l look) beads() bool {
	return l.shape.Grid() == polyomino.Pyramid || l.set.Toy.Beads && !l.solid()
}

// paintBoard draws the empty board, like the toy that it is.
func (l look) paintBoard(f *grid.Frame) {
	socket := paint.Tile{Fill: f.Palette.Socket}
	if l.beads() {
		socket.Form, socket.Inset = paint.Round, 0.04
	}
	switch {
	case l.solid():
		l.paintPlates(f, l.puzzle.Solved())
		for _, c := range l.shape.Cells() {
			f.Tile(l.rect(f, c), socket)
		}
	case l.set.Toy.Labels != nil:
		l.paintCalendar(f)
	case l.set.Toy.Pegs > 0:
		l.paintPegs(f)
	default:
		paintEmpty(f, l.shape, socket)
	}
}

// paintPegs names each cell by its row's letter and its column's number, as the toy's dice do.
func (l look) paintPegs(f *grid.Frame) {
	const leastNamed = 20 // units to a cell
	f.Plate(f.Palette.Plate)
	for _, c := range l.set.Toy.Board.Cells() {
		name := page.If(float32(f.Cell) >= leastNamed*f.Scale, pegName(c), "")
		f.Tile(l.rect(f, c), paint.Tile{Fill: f.Palette.Socket, Text: name, Small: true, Ink: f.Palette.Muted})
		if !l.shape.Contains(c) {
			f.Tile(l.rect(f, c), paint.Tile{Fill: theme.Mix(wood, theme.Ink, 0.4), Finish: paint.Disc, Inset: 0.04})
			f.Tile(l.rect(f, c), paint.Tile{Fill: theme.Mix(wood, theme.White, 0.45), Finish: paint.Outlined, Form: paint.Round, Inset: 0.1, Text: name, Small: true})
		}
	}
}

func pegName(c polyomino.Cell) string { return string(rune('A'+c.Y)) + strconv.Itoa(c.X+1) }

// missingPegs returns how many pegs have yet to be set.
func (l look) missingPegs() int {
	if l.set.Toy.Pegs == 0 {
		return 0
	}
	return l.set.Toy.Pegs - (l.set.Toy.Board.Area() - l.shape.Area())
}

// paintCalendar has the cells that stay uncovered stand out.
func (l look) paintCalendar(f *grid.Frame) {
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
		l.paintShape(f, p.Cells, t)
	}
}

// paintStill draws some pieces on the board, and a solid's picture of them.
func (l look) paintStill(f *grid.Frame, placed []polyomino.Placement, settling int) {
	if l.paintPieces(f, placed, settling); l.solid() {
		l.paintPicture(f, l.scene(f.Palette, l.bodies(placed)))
	}
}

// paintGhost draws where a piece would land. One that does not fit is crossed out.
func (l look) paintGhost(f *grid.Frame, p polyomino.Placement, fits bool) {
	fill, edge, mark := theme.Fade(l.tiles[p.Piece].Fill, 0.55), f.Palette.Text, l.tiles[p.Piece].Text
	if !fits {
		fill, edge, mark = theme.Fade(f.Palette.Background, 0.8), f.Palette.Bad, "×"
	}
	l.paintShape(f, p.Cells, paint.Tile{Fill: fill, Form: l.form(), Inset: 0.02})
	l.paintShape(f, p.Cells, paint.Tile{Fill: edge, Form: l.form(), Finish: paint.Ring, Inset: 0.02, Ink: edge, Text: mark})
}

// form is that of an outline around pieces.
func (l look) form() paint.Form { return page.If(l.beads(), paint.Round, paint.RoundedSquare) }

func (l look) paintRing(f *grid.Frame, cells []polyomino.Cell, c color.NRGBA) {
	if !l.beads() {
		l.paintShape(f, cells, paint.Tile{Fill: theme.Ink, Finish: paint.Ring, Inset: 0.02})
	}
	l.paintShape(f, cells, paint.Tile{Fill: c, Form: l.form(), Finish: paint.Ring, Inset: page.If[float32](l.beads(), -paint.Gap, -0.03)})
}

// paintTrouble tints and crosses the cells that stand in the way of a tiling.
func (l layout) paintTrouble(f *grid.Frame, cells []polyomino.Cell) {
	for _, c := range cells {
		f.Tile(l.rect(f, c), paint.Tile{Fill: theme.Mix(f.Palette.Socket, f.Palette.Bad, 0.4), Text: "×"})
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
	name, what := labelName(label), page.If(labelled, words.M("pentomino.cellChosen"), words.M("pentomino.cellOutside"))
	if l.set.Toy.Pegs > 0 {
		name, what, labelled = words.Plain(pegName(c)), words.M("pentomino.cellPeg"), true
	}
	if p, ok := board.PieceAt(placed, c); ok {
		what = words.M("pentomino.cellPiece", l.piece(p.Piece))
	} else if l.puzzle.Shape.Contains(c) {
		what = words.M("pentomino.cellEmpty")
	}
	return l.located(c, page.If(labelled, words.M("pentomino.cellLabelled", words.Nested("Label", name), words.Nested("What", what)), what))
}

// still returns a board that shows some pieces, which cannot be moved.
func (s screen) still(current func() look, placed func() []polyomino.Placement) grid.Board {
	return s.layered(grid.Board{
		Paint: func(f *grid.Frame) {
			current().paintBoard(f)
			current().paintStill(f, placed(), 0)
		},
		Describe: func() grid.Description {
			l, placed := current(), placed()
			return func(at image.Point) words.Message { return l.describe(l.cell(at), placed) }
		},
	}, func() polyomino.Shape { return current().shape })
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
