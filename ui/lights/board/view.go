// Package board draws a Lights Out board under any rules, and puts those
// rules into words. The game, its lesson and the solver all show it.
package board

import (
	"image"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/solver/lights"
	"hirameki/ui/grid"
	"hirameki/ui/paint"
	"hirameki/ui/widgets"
)

// Source is a screen's side of a View.
type Source struct {
	// Picture is asked often, so it must be cheap.
	Picture func() Picture
	Tap     func(Spot, widgets.Input)
	// Won may be nil.
	Won func() bool
}

// View is a grid that shows a Lights Out board, and speaks of lights and buttons.
type View struct {
	*grid.Grid
	source Source
	change change
}

// NewView returns a view of the source's picture.
func NewView(host grid.Host, source Source) *View {
	v := &View{source: source, change: change{after: source.Picture().Board.Cells}}
	v.Grid = grid.New(host, grid.Board{
		Size:     func() (int, int) { return v.layout().Size() },
		Geometry: func() grid.Geometry { return geometry(v.layout(), source.Picture().Holes) },
		Paint:    func(f *grid.Frame) { v.picture().paint(f) },
		Tap:      func(at image.Point, by widgets.Input) { source.Tap(v.SpotAt(at), by) },
		Nearest:  func(at image.Point) image.Point { return v.layout().Nearest(at) },
		Describe: v.describe, Won: source.Won, Point: func() {}, Numbered: true,
	})
	return v
}

func (v *View) board() lights.Board { return v.source.Picture().Board }

func (v *View) layout() layout.Layout { return layout.Of(v.board().Rules) }

func (v *View) picture() Picture {
	p := v.source.Picture()
	p.change = v.change
	if !p.Reach || p.Outlined != nil || play.Familiar(p.Board.Rules) {
		return p
	}
	if at, ok := v.Pointer(); ok {
		p.Outlined = p.Board.Reach(v.SpotAt(at).Button)
	} else if v.change.pressed != nil {
		p.Outlined = p.Board.Reach(v.change.pressed.Button)
	}
	return p
}

// SpotAt returns what lies in a cell of the grid, such as its Cursor.
func (v *View) SpotAt(at image.Point) Spot { return v.layout().Spot(at) }

// CellPoint returns the grid's cell for one of the board's, to Reveal it or to SetCursor on it.
func (v *View) CellPoint(cell int) image.Point { return v.layout().CellPoint(cell) }

// ButtonPoint is CellPoint for a button.
func (v *View) ButtonPoint(button int) image.Point { return v.layout().ButtonPoint(button) }

// Moved fades from the position that was shown last to the present one.
func (v *View) Moved() {
	v.change = change{before: v.change.after, after: v.board().Cells}
	v.Animate(180 * time.Millisecond)
}

// Pressed follows Moved when a tap made the move: the tile dips.
func (v *View) Pressed(spot Spot) { v.change.pressed = &spot }

// Spot is what a tap hits: a cell, a button or both.
type Spot = layout.Spot

// None stands for no cell, or no button.
const None = layout.None

func geometry(l layout.Layout, withHoles bool) grid.Geometry {
	if l.Arrangement == layout.Rows {
		return grid.Geometry{}
	}
	plan := l.Plan(withHoles)
	return grid.Geometry{
		Form: [...]paint.Form{
			layout.Ring: paint.Round, layout.Honeycomb: paint.Hexagon, layout.Switchboard: paint.RoundedSquare,
		}[l.Arrangement],
		Extent: fyne.NewSize(float32(plan.Width), float32(plan.Height)),
		Middle: func(at image.Point) fyne.Position {
			x, y := plan.Middle(at)
			return fyne.NewPos(float32(x), float32(y))
		},
	}
}
