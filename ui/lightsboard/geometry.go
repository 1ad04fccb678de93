// Package lightsboard draws a Lights Out board under any rules, and puts those
// rules into words. The game, its lesson and the solver all show it.
package lightsboard

import (
	"image"

	"fyne.io/fyne/v2"

	"hirameki/model/lights/layout"
	"hirameki/ui/grid"
	"hirameki/ui/paint"
)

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
