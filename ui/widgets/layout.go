// Package widgets holds the app's controls and containers. Each stands on
// Fyne's own, and none knows a model. It is a part of the app, not a library.
//
// Lengths here are in design units. They are multiplied by theme.Zoom on their
// way to Fyne, which is how the interface grows with the window.
package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"hirameki/ui/theme"
)

// The measures that all controls share.
const (
	// Touch is the least height of anything that is tapped.
	Touch  = 44
	Gap    = 8
	Pad    = 12
	Radius = 12
)

// Layout is a fyne.Layout that can also tell its height for a width. A MinSize
// cannot, and a page needs it to give the board all that wrapped text leaves.
type Layout struct {
	// Height may be nil, for a container that takes whatever it is given.
	Height func(width float32) float32
	// Arrange places the children.
	Arrange func(fyne.Size)
}

// Of returns a container with this layout.
func (l *Layout) Of(objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: l, Objects: objects}
}

// Layout implements fyne.Layout.
func (l *Layout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if !size.IsZero() {
		l.Arrange(Unzoomed(size))
	}
}

// MinSize implements fyne.Layout.
func (*Layout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Unzoomed converts one of Fyne's sizes to design units.
func Unzoomed(size fyne.Size) fyne.Size {
	zoom := theme.Zoom()
	return fyne.NewSize(size.Width/zoom, size.Height/zoom)
}

// HeightFor returns the height that an object wants at a width, or 0 if any will do.
func HeightFor(o fyne.CanvasObject, width float32) float32 {
	switch o := o.(type) {
	case *fyne.Container:
		if l, ok := o.Layout.(*Layout); ok && l.Height != nil {
			return l.Height(width)
		}
	case interface{ HeightFor(float32) float32 }:
		return o.HeightFor(width)
	}
	return 0
}

// Place moves and sizes an object. A container is laid out even at its old
// size, as its children may have changed.
func Place(o fyne.CanvasObject, x, y, width, height float32) {
	zoom := theme.Zoom()
	at, size := fyne.NewPos(x*zoom, y*zoom), fyne.NewSize(max(width, 0)*zoom, max(height, 0)*zoom)
	if o.Position() != at {
		o.Move(at)
	}
	if o.Size() != size {
		o.Resize(size)
	} else if c, ok := o.(*fyne.Container); ok && c.Layout != nil {
		c.Layout.Layout(c.Objects, size)
	}
}

// Show shows or hides an object, and returns visible.
func Show(o fyne.CanvasObject, visible bool) bool {
	switch {
	case visible == o.Visible():
	case visible:
		o.Show()
	default:
		o.Hide()
	}
	return visible
}

// Places returns an object and all that it shows, each with its position in the
// object's parent. It enters containers and scrollers, but no control.
func Places(root fyne.CanvasObject) map[fyne.CanvasObject]fyne.Position {
	places := map[fyne.CanvasObject]fyne.Position{}
	locate(root, fyne.Position{}, places)
	return places
}

func locate(o fyne.CanvasObject, origin fyne.Position, places map[fyne.CanvasObject]fyne.Position) {
	if !o.Visible() {
		return
	}
	places[o] = origin.Add(o.Position())
	switch parent := o.(type) {
	case *container.Scroll:
		locate(parent.Content, places[o], places)
	case *fyne.Container:
		for _, child := range parent.Objects {
			locate(child, places[o], places)
		}
	}
}

// Tint rounds and colours a rectangle and its edge. One with neither colour is hidden.
func Tint(r *canvas.Rectangle, radius float32, fill, edge color.NRGBA) {
	Show(r, fill.A > 0 || edge.A > 0)
	zoom := theme.Zoom()
	if r.FillColor == fill && r.StrokeColor == edge && r.CornerRadius == radius*zoom {
		return
	}
	r.FillColor, r.StrokeColor, r.CornerRadius, r.StrokeWidth = fill, edge, radius*zoom, 0
	if edge.A > 0 {
		r.StrokeWidth = 2.5 * zoom
	}
	r.Refresh()
}
