package packing

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/packing/board"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

func cellOf(p image.Point) polyomino.Cell { return polyomino.Cell{X: p.X, Y: p.Y} }

func pointOf(c polyomino.Cell) image.Point { return image.Pt(c.X, c.Y) }

func points(cells []polyomino.Cell) []image.Point {
	list := make([]image.Point, len(cells))
	for i, c := range cells {
		list[i] = pointOf(c)
	}
	return list
}

// pieceColor returns the nth of 40 colours: the pentominoes', the same pale, the same dark, and greys.
func pieceColor(n int) color.NRGBA {
	hue := theme.Pieces[n%len(theme.Pieces)]
	switch n / len(theme.Pieces) {
	case 0:
		return hue
	case 1:
		return theme.Mix(hue, theme.White, 0.58)
	case 2:
		return theme.Mix(hue, theme.Ink, 0.56)
	}
	return [...]color.NRGBA{theme.RGB(0xF2F2F2), theme.RGB(0xC4C7D0), theme.RGB(0x979BA8), theme.RGB(0x626676)}[n%4]
}

func pentominoColor(letter rune) color.NRGBA {
	return pieceColor(strings.IndexRune(board.Pentominoes, letter))
}

func pieceTile(fill color.NRGBA, letter string) paint.Tile {
	return paint.Tile{Fill: fill, Finish: paint.Outlined, Text: letter, Inset: -0.02}
}

// holes returns the cells that a shape encloses but does not have.
func holes(shape polyomino.Shape) map[image.Point]bool {
	box, found := image.Rect(0, 0, shape.Width(), shape.Height()), map[image.Point]bool{}
	full, _ := polyomino.Rectangle(box.Dx(), box.Dy()) // It is the size of a shape.
	for _, part := range polyomino.Squares.Parts(full.Without(shape.Cells()...).Cells()) {
		for _, at := range points(page.If(board.Bounds(part).In(box.Inset(1)), part, nil)) {
			found[at] = true
		}
	}
	return found
}

// paintEmpty draws an empty board: a slab in the shape's outline, with a socket
// for each cell. A hole is solid slab with a stud on it, so that it looks taken.
func paintEmpty(f *grid.Frame, shape polyomino.Shape, socket paint.Tile) {
	holes := holes(shape)
	if shape.Area()+len(holes) == shape.Width()*shape.Height() {
		f.Plate(f.Palette.Plate)
	} else {
		f.Outline(f.Palette.Plate, func(at image.Point) bool { return shape.Has(at.X, at.Y) || holes[at] })
	}
	for at := range f.Cells() {
		if shape.Has(at.X, at.Y) {
			f.Tile(f.Rect(at), socket)
		} else if holes[at] {
			f.Tile(f.Rect(at), paint.Tile{Fill: f.Palette.Muted, Finish: paint.Disc, Inset: 0.16})
		}
	}
}

var wood = theme.RGB(0xC08A52)

// paintSlider draws the wooden bar that closes a pentomino box at a column, and the part of the box beyond it.
func paintSlider(f *grid.Frame, column float32) {
	box := f.Bounds()
	bar := f.RectAt(column, 0)
	bar.Max.Y = box.Max.Y
	f.Box(image.Rect(bar.Min.X, box.Min.Y, box.Max.X, box.Max.Y), f.Cell/5, f.Palette.Plate)
	f.Box(bar, f.Cell/12, wood)
	for i := range 7 { // the grain
		at := bar.Min.Add(image.Pt(f.Cell*(22+i%3*26+i%2*6)/100, f.Cell*(30+i*61%290)/100))
		f.Box(image.Rectangle{Min: at, Max: at.Add(image.Pt(max(f.Cell/30, 1), f.Cell*(90+i*23%70)/100))}, 1, theme.Mix(wood, theme.Ink, 0.16))
	}
	f.Tile(f.RectAt(column, board.BoxRows/2), paint.Tile{Text: strconv.Itoa(int(column + 0.5)), Small: true, Ink: theme.Mix(wood, theme.Ink, 0.85)})
}

// paintCells draws a piece off the board, with cell 0,0 at a corner, and lines between its cells to count them by.
func paintCells(c *paint.Canvas, corner image.Point, side int, cells []polyomino.Cell, t paint.Tile) {
	rect := func(at image.Point) image.Rectangle {
		return image.Rectangle{Min: at.Mul(side), Max: at.Add(image.Pt(1, 1)).Mul(side)}.Add(corner)
	}
	t.Text = ""
	c.Shape(points(cells), rect, t)
	if t.Finish != paint.Outlined {
		return
	}
	line, ink, end := max(side/18, 1), theme.Mix(t.Fill, theme.InkOn(t.Fill), 0.4), side/8
	for _, cell := range cells {
		r := rect(pointOf(cell))
		if slices.Contains(cells, polyomino.Cell{X: cell.X - 1, Y: cell.Y}) {
			c.Box(image.Rect(r.Min.X, r.Min.Y+end, r.Min.X+line, r.Max.Y-end), 0, ink)
		}
		if slices.Contains(cells, polyomino.Cell{X: cell.X, Y: cell.Y - 1}) {
			c.Box(image.Rect(r.Min.X+end, r.Min.Y, r.Max.X-end, r.Min.Y+line), 0, ink)
		}
	}
}

// paintLoose draws a piece in the middle of a rectangle, with cells of a side unless they must be smaller to fit.
func paintLoose(c *paint.Canvas, r image.Rectangle, side int, cells []polyomino.Cell, t paint.Tile) {
	if slices.ContainsFunc(cells, func(c polyomino.Cell) bool { return c.Z > 0 }) {
		paintLooseSolid(c, r, cells, t)
		return
	}
	box := board.Bounds(cells)
	side = max(min(side, r.Dx()/box.Dx(), r.Dy()/box.Dy()), 1)
	paintCells(c, r.Min.Add(r.Size().Sub(box.Size().Mul(side)).Div(2)).Sub(box.Min.Mul(side)), side, cells, t)
}

func paintPentomino(c *paint.Canvas, r image.Rectangle, side int, letter rune) {
	paintLoose(c, r, side, restingCells(letter), pieceTile(pentominoColor(letter), ""))
}

func restingCells(letter rune) []polyomino.Cell {
	return board.Pick(board.Box(string(letter)), 0).Cells
}

// paintLetters draws a board from a picture of it: a pentomino's letter for each covered cell.
func paintLetters(c *paint.Canvas, r image.Rectangle, rows ...string) {
	f := grid.FitIn(c, r, len(rows[0]), len(rows))
	shape, _ := polyomino.Rectangle(len(rows[0]), len(rows)) // These pictures are small.
	paintEmpty(f, shape, paint.Tile{Fill: f.Palette.Socket})
	for _, letter := range board.Pentominoes {
		var cells []image.Point
		for at := range f.Cells() {
			if rune(rows[at.Y][at.X]) == letter {
				cells = append(cells, at)
			}
		}
		f.Shape(cells, f.Rect, pieceTile(pentominoColor(letter), string(letter)))
	}
}

func paintHome(c *paint.Canvas) {
	paintLetters(c, c.Image.Rect, "UUUPPP", "UXUPP.", "XXXF..", "LXFFF.", "LLLLF.")
}

func paintOthers(c *paint.Canvas) {
	size := c.Image.Rect.Size().Div(2)
	for i, drawing := range [...]string{"###/.#.", "###/###", "#../###/#.#", "##./.##"} {
		cells, _ := polyomino.DrawnCells(drawing) // They are all well drawn.
		paintLoose(c, image.Rectangle{Max: size}.Add(image.Pt(i%2*size.X, i/2*size.Y)), size.Y*3/10, cells, pieceTile(pieceColor(i), ""))
	}
}

func paintRules(c *paint.Canvas) {
	size := c.Image.Rect.Size()
	slot := func(i int) image.Rectangle {
		return image.Rect(0, 0, size.Y*8/10, size.Y).Add(image.Pt(size.X/2-size.Y*23/10+i*size.Y*8/10, 0))
	}
	for i, letter := range "FPU" {
		paintPentomino(c, slot(i), size.Y/5, letter)
	}
	c.Text("›", image.Pt(slot(3).Min.X+size.Y/4, size.Y/2), size.Y/3, c.Palette.Muted)
	board := image.Rect(slot(3).Min.X+size.Y*6/10, 0, slot(3).Min.X+size.Y*22/10, size.Y)
	paintLetters(c, board, "UUFFP", "UFFPP", "UUFPP")
}
