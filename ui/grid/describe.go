package grid

import (
	"image"

	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/widgets"
)

// Cells returns the number of columns and rows.
func (g *Grid) Cells() image.Point {
	g.measure()
	return g.cells
}

// RowLength returns how many cells a row has.
func (g *Grid) RowLength(y int) int { return g.nearest(image.Pt(g.cells.X, y)).X + 1 }

// Description tells what is on a cell, such as "green, press twice". The row and column are said before it.
type Description func(cell image.Point) words.Message

// Describe returns the description of the board as it is now.
func (g *Grid) Describe() Description {
	if g.board.Describe == nil {
		return func(image.Point) words.Message { return words.Message{} }
	}
	return g.board.Describe()
}

// Visit brings the key cursor to a cell, as the arrows would.
func (g *Grid) Visit(cell image.Point) {
	g.SetCursor(cell)
	g.FocusGained()
}

// Press acts on a cell, as Space would there. A cell that the board no longer has is left alone.
func (g *Grid) Press(cell image.Point) {
	if g.Visit(cell); g.cursor == cell {
		g.board.Tap(cell, widgets.ByKey)
	}
}

// Bounds returns where all the cells lie in the widget. Zoom takes them beyond its edges.
func (g *Grid) Bounds() (fyne.Position, fyne.Size) {
	f, scale := g.shown()
	r := f.Bounds()
	return fyne.NewPos(float32(r.Min.X)/scale, float32(r.Min.Y)/scale), fyne.NewSize(float32(r.Dx())/scale, float32(r.Dy())/scale)
}

// Share returns where a cell lies within Bounds, in fractions of its size.
func (g *Grid) Share(cell image.Point) (fyne.Position, fyne.Size) {
	corner, all := fyne.NewPos(float32(cell.X), float32(cell.Y)), g.geometry.Extent
	if g.geometry.Middle != nil {
		corner = g.geometry.Middle(cell).SubtractXY(0.5, 0.5)
	}
	return fyne.NewPos(corner.X/all.Width, corner.Y/all.Height), fyne.NewSize(1/all.Width, 1/all.Height)
}
