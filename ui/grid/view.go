package grid

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"hirameki/ui/theme"
)

const (
	// legibleCell is the side, in units, below which zoom is offered.
	legibleCell = 24
	fingerCell  = 36
	// comfortableCell is the side at which zooming in stops.
	comfortableCell = 64
	zoomStep        = 1.7
	// visibleCell is the side below which a mark on a cell cannot be seen.
	visibleCell = 18
	rulerWidth  = 17
)

// view is the part of a board that is shown.
type view struct {
	zoom int           // steps in from the size that fits
	pan  fyne.Position // from the board's middle to the view's, in cells
}

// cellSize returns the side of a cell, in units.
func (g *Grid) cellSize() float32 {
	return max(g.geometry.fit(g.Size().Width, g.Size().Height), 1) * float32(math.Pow(zoomStep, float64(g.view.zoom)))
}

// ruler returns the width of the numbers along the top and left edges, or 0 if there are none.
func (g *Grid) ruler() float32 {
	if g.board.Numbered && g.geometry.Middle == nil && g.view.zoom > 0 {
		return rulerWidth * theme.Zoom()
	}
	return 0
}

// pan returns the view's offset, held so that the board never leaves an edge bare.
func (g *Grid) pan() fyne.Position {
	hold := func(pan, plate, room float32) float32 {
		slack := max(plate/2-room/g.cellSize()/2, 0)
		return min(max(pan, -slack-g.ruler()/g.cellSize()), slack)
	}
	return fyne.NewPos(hold(g.view.pan.X, g.geometry.plate().Width, g.Size().Width), hold(g.view.pan.Y, g.geometry.plate().Height, g.Size().Height))
}

// frame lays the board out on whole pixels, so that all gaps are even.
func (g *Grid) frame(pixels image.Point) *Frame {
	cell := max(int(g.cellSize()*float32(pixels.X)/max(g.Size().Width, 1)), 1)
	f, pan := newFrame(&g.canvas, image.Rectangle{Max: pixels}, g.cells, g.geometry, cell), g.pan()
	f.origin, f.Time = f.pixel(-pan.X, -pan.Y), g.time
	return f
}

// shown returns the layout of the picture on screen, and its pixels to the unit.
func (g *Grid) shown() (f *Frame, scale float32) {
	g.measure()
	scale = 1
	if c := fyne.CurrentApp().Driver().CanvasForObject(g); c != nil {
		const far = 1000
		x, _ := c.PixelCoordinateForPosition(fyne.NewPos(far, 0))
		scale = float32(x) / far
	}
	pixels := func(units float32) int { return int(math.Round(float64(units * scale))) }
	return g.frame(image.Pt(pixels(g.Size().Width), pixels(g.Size().Height))), scale
}

// CellAt returns the cell at a position in the widget, and whether it is on the board.
func (g *Grid) CellAt(p fyne.Position) (image.Point, bool) {
	at := g.inCells(p)
	cell := g.geometry.cellAt(at, g.cells)
	return cell, g.Contains(cell)
}

// inCells converts a position in the widget to one on the board.
func (g *Grid) inCells(p fyne.Position) fyne.Position {
	f, scale := g.shown()
	return fyne.NewPos((p.X*scale-float32(f.origin.X))/float32(f.Cell), (p.Y*scale-float32(f.origin.Y))/float32(f.Cell))
}

// CellNear is CellAt for an aim that may be up to a cell past the edge of a board
// of plain rows. It never gives a cell that is scrolled out of sight.
func (g *Grid) CellNear(p fyne.Position) (image.Point, bool) {
	cell, _ := g.CellAt(p)
	inView := p.X >= 0 && p.Y >= 0 && p.X < g.Size().Width && p.Y < g.Size().Height
	return g.nearest(cell), cell.In(image.Rectangle{Max: g.cells}.Inset(-1)) && (inView || !g.Zoomed())
}

// Zoomed reports whether the view is closer than the one that shows the whole board.
func (g *Grid) Zoomed() bool { return g.view.zoom > 0 }

// Middle returns the position of a cell's centre in the widget.
func (g *Grid) Middle(cell image.Point) fyne.Position {
	f, scale := g.shown()
	r := f.Rect(cell)
	return fyne.NewPos(float32(r.Min.X+r.Max.X)/2/scale, float32(r.Min.Y+r.Max.Y)/2/scale)
}

// HeightFor returns the height at which the whole board fills a width.
func (g *Grid) HeightFor(width float32) float32 {
	g.measure()
	return width * g.geometry.plate().Height / g.geometry.plate().Width
}

// NeedsZoom reports whether zoom should be offered in an area.
func (g *Grid) NeedsZoom(area fyne.Size) bool {
	g.measure()
	return g.view.zoom > 0 || g.geometry.fit(area.Width, area.Height) < legibleCell
}

// FitsAFinger reports whether a cell is large enough to tap with ease.
func (g *Grid) FitsAFinger() bool { return g.cellSize() >= fingerCell*theme.Zoom() }

// ShowAll zooms all the way out.
func (g *Grid) ShowAll() { g.view = view{} }

// Zoom goes one step in (1) or out (-1). It keeps the cell in view that was tapped last.
func (g *Grid) Zoom(steps int) {
	if steps > 0 && g.cellSize() < comfortableCell*theme.Zoom() || steps < 0 && g.Zoomed() {
		g.view = view{zoom: g.view.zoom + steps, pan: g.pan()}
	}
	g.scrollTo(g.cursor)
}

func (g *Grid) scrollBy(dx, dy float32) {
	g.view.pan = g.pan().AddXY(dx/g.cellSize(), dy/g.cellSize())
}

// Reveal zooms and scrolls as little as it takes to show a mark on a cell.
func (g *Grid) Reveal(cell image.Point) {
	for g.cellSize() < visibleCell {
		g.view.zoom++
	}
	g.scrollTo(cell)
}

func (g *Grid) scrollTo(cell image.Point) {
	if g.view.zoom == 0 {
		return
	}
	at, margin := g.Middle(cell), g.cellSize()
	beyond := func(v, room float32) float32 { return min(v-margin-g.ruler(), 0) + max(v+margin-room, 0) }
	g.scrollBy(beyond(at.X, g.Size().Width), beyond(at.Y, g.Size().Height))
}
