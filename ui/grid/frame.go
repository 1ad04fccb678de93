package grid

import (
	"image"
	"image/color"
	"iter"
	"math"
	"strconv"

	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// Frame is one picture of a board, handed to the game to paint. Cells are
// counted from the top left.
type Frame struct {
	*paint.Canvas
	// Cell is the side of a cell, in pixels.
	Cell int
	// Time runs from 0 to 1 during an animation, and is 1 at rest.
	Time float32

	cells    image.Point // columns and rows
	geometry Geometry
	origin   image.Point // the top left corner of the board
	won      bool
}

// Fit returns a frame that shows all of a board in the middle of a canvas. It
// serves small pictures, which have no Grid.
func Fit(c *paint.Canvas, columns, rows int) *Frame { return FitIn(c, c.Image.Rect, columns, rows) }

// FitIn is Fit for a part of a canvas.
func FitIn(c *paint.Canvas, r image.Rectangle, columns, rows int) *Frame {
	return Geometry{}.FitIn(c, r, columns, rows)
}

// FitIn is the function FitIn, for a board of this geometry.
func (g Geometry) FitIn(c *paint.Canvas, r image.Rectangle, columns, rows int) *Frame {
	cells := image.Pt(columns, rows)
	g = g.orLattice(cells)
	return newFrame(c, r, cells, g, max(int(g.fit(float32(r.Dx()), float32(r.Dy()))), 1))
}

// newFrame centres a board in a rectangle.
func newFrame(c *paint.Canvas, r image.Rectangle, cells image.Point, g Geometry, cell int) *Frame {
	f := &Frame{Canvas: c, Cell: cell, Time: 1, cells: cells, geometry: g}
	f.origin = r.Min.Add(r.Size().Sub(f.Bounds().Size()).Div(2))
	return f
}

// Bounds returns the rectangle of the whole board, without its border.
func (f *Frame) Bounds() image.Rectangle {
	return image.Rectangle{Min: f.origin, Max: f.pixel(f.geometry.Extent.Width, f.geometry.Extent.Height)}
}

// pixel returns the place of a point that is given in cells.
func (f *Frame) pixel(x, y float32) image.Point {
	return f.origin.Add(image.Pt(int(x*float32(f.Cell)), int(y*float32(f.Cell))))
}

// Moment is Time in a few steps, so that the tiles of an animation stay in the painter's cache.
func (f *Frame) Moment() float32 { return float32(math.Ceil(float64(f.Time)*8)) / 8 }

// Rect returns the square of a cell.
func (f *Frame) Rect(cell image.Point) image.Rectangle {
	if f.geometry.Middle == nil {
		return f.RectAt(float32(cell.X), float32(cell.Y))
	}
	middle := f.geometry.Middle(cell)
	return f.RectAt(middle.X-0.5, middle.Y-0.5)
}

// RectAt returns the square of a tile that is on its way between cells.
func (f *Frame) RectAt(x, y float32) image.Rectangle {
	corner := f.pixel(x, y)
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(f.Cell, f.Cell))}
}

// Cells yields the cells that may be in view.
func (f *Frame) Cells() iter.Seq[image.Point] {
	all := image.Rectangle{Max: f.cells}
	if f.geometry.Middle != nil {
		return cellsIn(all)
	}
	view := f.Image.Rect.Sub(f.origin)
	return cellsIn(image.Rect(view.Min.X/f.Cell, view.Min.Y/f.Cell, view.Max.X/f.Cell+1, view.Max.Y/f.Cell+1).Intersect(all))
}

func cellsIn(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Plate draws the rounded slab that the cells lie on.
func (f *Frame) Plate(fill color.NRGBA) {
	f.slab(fill, func(margin int, c color.NRGBA) { f.Box(f.Bounds().Inset(-margin), f.rounding(margin), c) })
}

// RoundPlate is Plate for cells on a ring.
func (f *Frame) RoundPlate(fill color.NRGBA) {
	f.slab(fill, func(margin int, c color.NRGBA) { f.Box(f.Bounds().Inset(-margin), math.MaxInt, c) })
}

// TiledPlate is Plate made of an oversized tile under each cell that the board has.
func (f *Frame) TiledPlate(fill color.NRGBA, has func(image.Point) bool) {
	f.slab(fill, func(margin int, c color.NRGBA) {
		for at := range f.Cells() {
			if has(at) {
				f.Tile(f.Rect(at).Inset(-margin), paint.Tile{Fill: c, Form: f.Form(), Inset: -paint.Gap})
			}
		}
	})
}

// Form returns the shape of the board's cells.
func (f *Frame) Form() paint.Form { return f.geometry.Form }

// Outline is Plate for a board that has only some of its cells.
func (f *Frame) Outline(fill color.NRGBA, has func(image.Point) bool) {
	f.slab(fill, func(margin int, c color.NRGBA) {
		for at := range cellsIn(image.Rectangle{Max: f.cells}) {
			// Each box spans two cells where it can, so that straight edges show no joints.
			for _, next := range []image.Point{at.Add(image.Pt(1, 0)), at.Add(image.Pt(0, 1))} {
				if has(at) && has(next) {
					f.Box(f.Rect(at).Union(f.Rect(next)).Inset(-margin), f.rounding(margin), c)
				} else if has(at) {
					f.Box(f.Rect(at).Inset(-margin), f.rounding(margin), c)
				}
			}
		}
	})
}

func (f *Frame) rounding(margin int) int { return margin + f.Cell*23/100 }

func (f *Frame) slab(fill color.NRGBA, draw func(margin int, c color.NRGBA)) {
	margin := int(f.geometry.border() * float32(f.Cell))
	if f.won {
		draw(margin, theme.Mix(fill, theme.Success, f.Time))
		margin -= min(max(margin/2, 2), int(6*f.Scale))
	}
	draw(margin, fill)
}

// rulers numbers the rows and columns along the top and left edges, from 1.
func (f *Frame) rulers() {
	band, size := int(rulerWidth*f.Scale), int(10*f.Scale)
	view := f.Image.Rect
	f.Box(image.Rect(0, 0, view.Dx(), band), 0, f.Palette.Background)
	f.Box(image.Rect(0, 0, band, view.Dy()), 0, f.Palette.Background)
	every := 1
	if f.Cell < band {
		every = 5
	}
	for n := every; n <= max(f.cells.X, f.cells.Y); n += every {
		middle := f.Rect(image.Pt(n-1, n-1)).Min.Add(image.Pt(f.Cell/2, f.Cell/2))
		if n <= f.cells.X && middle.X > band && middle.X < view.Dx() {
			f.Text(strconv.Itoa(n), image.Pt(middle.X, band/2), size, f.Palette.Muted)
		}
		if n <= f.cells.Y && middle.Y > band && middle.Y < view.Dy() {
			f.Text(strconv.Itoa(n), image.Pt(band/2, middle.Y), size, f.Palette.Muted)
		}
	}
}
