// Package grid is what all boards share: cell geometry, taps, the key cursor,
// zoom and the clock of animations. Each game paints its own cells.
package grid

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hirameki/ui/paint"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// Host is what a grid needs from the window around it.
type Host interface {
	widgets.Host
	// Prepare sets a canvas's palette and the player's choices.
	Prepare(*paint.Canvas)
	// Drag runs a step of a drag, and redraws.
	Drag(done bool, follow func())
	// FocusedLast reports whether no other control has had the focus since this one.
	FocusedLast(widgets.Control) bool
	// Refresh redraws the screen.
	Refresh()
}

// Board is a game's side of a grid.
type Board struct {
	Size  func() (columns, rows int)
	Paint func(*Frame)
	// Tap acts on a cell. A tap and Space are the same move.
	Tap func(cell image.Point, by widgets.Input)
	// SecondaryTap, if set, takes a right click. In a browser it also takes a
	// second finger during any drag, which then goes on.
	SecondaryTap func()
	// Describe is Paint for someone who cannot see. It reads the model once, for all the cells.
	Describe func() Description
	// Geometry may be nil, for cells in plain rows.
	Geometry func() Geometry
	// Nearest, if set, is for rows that end early: it returns the cell that stands for one past the end.
	Nearest func(image.Point) image.Point
	// Numbered asks for row and column numbers while zoomed in.
	Numbered bool
	// Won, if set, tells when to edge the plate in the colour of success.
	Won func() bool
	// Point, if set, is told when Pointer changes. The screen is redrawn after it.
	Point func()
	// While Placing holds, Place takes every tap and drag, at its exact position in cells. Both may be nil.
	Placing func() bool
	Place   func(at fyne.Position, done bool)
	// Drag, if set, follows a drag from its first cell; both may lie outside the
	// board. A drag that it does not take scrolls.
	Drag func(from, to image.Point, done bool) (taken bool)
	// Carry, if set beside Drag, is asked first. It is told the pointer's position in the window.
	Carry func(from image.Point, to fyne.Position, done bool) (taken bool)
	// Wheel, if set, takes the mouse wheel while there is nothing to scroll.
	Wheel func(down bool)
	// Forgiving, if set, tells when a tap just past the edge counts for the nearest cell.
	Forgiving func() bool
}

// pointing is what the player is pointing with.
type pointing uint8

const (
	withNothing pointing = iota
	withKeys
	withMouse
)

// Grid is the widget that shows a board.
type Grid struct {
	widget.BaseWidget
	// Name is read aloud.
	Name  string
	host  Host
	board Board

	raster *canvas.Raster
	canvas paint.Canvas
	stale  bool

	cells    image.Point
	geometry Geometry
	cursor   image.Point
	hover    image.Point
	pointing pointing
	view     view
	drag     widgets.Gesture
	momentum widgets.Momentum

	animation   *fyne.Animation
	time        float32
	celebrating bool
}

// New returns a grid with the cursor at the top left.
func New(host Host, board Board) *Grid {
	g := &Grid{host: host, board: board, time: 1}
	g.raster = canvas.NewRaster(func(width, height int) image.Image { return g.picture(width, height) })
	g.raster.ScaleMode = canvas.ImageScalePixels
	g.ExtendBaseWidget(g)
	g.measure()
	return g
}

// CreateRenderer implements fyne.Widget.
func (g *Grid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.raster) }

// Refresh draws the board again at the next frame.
func (g *Grid) Refresh() {
	g.measure()
	g.stale = true
	g.raster.Refresh()
}

// measure follows a change in the board's size.
func (g *Grid) measure() {
	columns, rows := g.board.Size()
	if cells := image.Pt(max(columns, 1), max(rows, 1)); cells != g.cells {
		g.cells, g.view = cells, view{}
		g.cursor, g.hover = g.nearest(g.cursor), g.nearest(g.hover)
	}
	g.geometry = Geometry{}
	if g.board.Geometry != nil {
		g.geometry = g.board.Geometry()
	}
	g.geometry = g.geometry.orLattice(g.cells)
}

func (g *Grid) nearest(cell image.Point) image.Point {
	cell = image.Pt(min(max(cell.X, 0), g.cells.X-1), min(max(cell.Y, 0), g.cells.Y-1))
	if g.board.Nearest != nil {
		return g.board.Nearest(cell)
	}
	return cell
}

// Contains reports whether a cell is on the board.
func (g *Grid) Contains(cell image.Point) bool { return cell == g.nearest(cell) }

// Pointer returns the cell under the mouse or the visible key cursor, if any.
func (g *Grid) Pointer() (image.Point, bool) {
	g.measure()
	if g.pointing == withMouse {
		return g.hover, true
	}
	return g.cursor, g.pointing == withKeys
}

// Animate runs Frame.Time from 0 to 1, unless motion is off. The model has
// changed already: an animation only shows the past.
func (g *Grid) Animate(length time.Duration) {
	g.Settle()
	if !g.host.Motion() {
		return
	}
	g.time = 0
	var a *fyne.Animation
	a = fyne.NewAnimation(length, func(t float32) {
		if g.animation == a {
			g.time = t
			g.Refresh()
		}
	})
	a.Curve = fyne.AnimationLinear
	g.animation = a
	a.Start()
}

// Settle ends the animation, if one is running.
func (g *Grid) Settle() {
	if g.animation != nil {
		g.animation.Stop()
	}
	g.animation, g.time, g.celebrating = nil, 1, false
}

func (g *Grid) picture(width, height int) *image.RGBA {
	if !g.stale && g.canvas.Image != nil && g.canvas.Image.Rect.Size() == image.Pt(width, height) {
		return g.canvas.Image
	}
	g.stale = false
	g.measure()
	g.host.Prepare(&g.canvas)
	g.canvas.Reset(width, height, widgets.Unzoomed(g.Size()).Width)
	f := g.frame(image.Pt(width, height))
	f.won = g.board.Won != nil && g.board.Won()
	if g.celebrating {
		f.Time = min(g.time/lastMoveShare, 1)
	}
	g.board.Paint(f)
	if g.celebrating && g.time < 1 {
		f.confetti(g.time)
	}
	if g.pointing == withKeys {
		f.Tile(f.Rect(g.cursor), paint.Tile{Fill: theme.White, Finish: paint.Cursor, Form: f.Form(), Inset: -paint.Gap + 0.005})
	}
	if g.ruler() > 0 {
		f.rulers()
	}
	return g.canvas.Image
}

// Picture returns the board as it is drawn, at one pixel to the unit.
func (g *Grid) Picture() *image.RGBA { return g.picture(int(g.Size().Width), int(g.Size().Height)) }

// AccessibilityLabel implements fyne.Accessible.
func (g *Grid) AccessibilityLabel() string { return g.Name }

// AccessibilityRole implements fyne.Accessible.
func (*Grid) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleContainer }
