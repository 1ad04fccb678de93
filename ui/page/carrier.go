package page

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hirameki/ui/grid"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// CarriedSide is the side of the square, centred on the pointer, that a Carrier's Picture fills.
const CarriedSide = 320

// Carrier follows something that is dragged across the window, to or from a board.
type Carrier struct {
	Board *grid.Grid
	// Picture stays under the pointer while that is off the board.
	Picture *Part
	// Follow is told of each step, and of the drop.
	Follow func(cell image.Point, onBoard, done bool)
	// Wheel and RightClick are told wherever the pointer is.
	Wheel      func(down bool)
	RightClick func()

	pointer fyne.Position
	onBoard bool
	// dragging lasts as long as the gesture, which goes on after letGo.
	dragging, letGo bool
	// interrupted is set after a right click. Fyne ends a drag when any button
	// comes up, so from then on the catcher follows the gesture.
	interrupted bool
}

// Dragging reports whether a gesture has begun and not ended.
func (c *Carrier) Dragging() bool { return c.dragging }

// LetGo has the rest of the gesture, if any, ignored.
func (c *Carrier) LetGo() { c.letGo = c.dragging }

// Move takes a step of a drag, which has reached a position in the window.
func (c *Carrier) Move(to fyne.Position, done bool) {
	if done && c.interrupted {
		return
	}
	ignored := c.letGo
	c.pointer, c.dragging, c.letGo = to, !done, ignored && !done
	var cell image.Point
	if cell, c.onBoard = c.Board.CellNear(to.Subtract(widgets.Position(c.Board))); !ignored {
		c.Follow(cell, c.onBoard, done)
	}
}

// Overlay returns what lies above a page while its carrier, if it has one, is in use.
func (c *Carrier) Overlay(w Host) *Part {
	if c == nil {
		return Column()
	}
	catch := &catcher{carrier: c, window: w}
	catch.ExtendBaseWidget(catch)
	picture := When(func() bool { return !c.onBoard && !c.letGo }, c.Picture)
	return When(c.Dragging, Group(&widgets.Layout{Arrange: func(size fyne.Size) {
		widgets.Place(catch, 0, 0, size.Width, size.Height)
		at := c.pointer.Subtract(widgets.Position(catch))
		widgets.Place(picture.Object, at.X/theme.Zoom()-CarriedSide/2, at.Y/theme.Zoom()-CarriedSide/2, CarriedSide, CarriedSide)
	}}, picture, &Part{Object: catch}))
}

// catcher covers the window during a drag, and takes the wheel and the right button.
type catcher struct {
	widget.BaseWidget
	carrier *Carrier
	window  Host
}

func (*catcher) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (c *catcher) Scrolled(e *fyne.ScrollEvent) {
	if e.Scrolled.DY != 0 {
		c.window.Drag(false, func() { c.carrier.Wheel(e.Scrolled.DY < 0) })
	}
}

func (c *catcher) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonSecondary {
		c.carrier.interrupted = true
		c.window.Drag(false, c.carrier.RightClick)
	}
}

func (c *catcher) MouseUp(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary && c.carrier.interrupted {
		c.carrier.interrupted = false
		c.window.Drag(true, func() { c.carrier.Move(e.AbsolutePosition, true) })
	}
}

func (c *catcher) Dragged(e *fyne.DragEvent) {
	if c.carrier.interrupted {
		c.window.Drag(false, func() { c.carrier.Move(e.AbsolutePosition, false) })
	}
}

func (*catcher) DragEnd() {}
