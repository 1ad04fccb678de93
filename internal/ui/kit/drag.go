package kit

import (
	"image"

	"fyne.io/fyne/v2"

	"hirameki/internal/ui/grid"
)

type dragButton struct {
	button
	drag    func(cell image.Point, onBoard, done bool)
	gesture grid.Gesture
}

// DragButton is a ContentButton that can also be dragged onto the board.
func DragButton(inset float32, content Part, current func() Action, drag func(cell image.Point, onBoard, done bool)) Part {
	b := &dragButton{drag: drag}
	b.build(b, current)
	b.hold(inset, content)
	return b
}

func (b *dragButton) follow(to fyne.Position, done bool) {
	board := b.env.Page().Board
	cell, onBoard := board.CellAt(to.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(board)))
	b.drag(cell, onBoard, done)
}

// Dragged implements fyne.Draggable.
func (b *dragButton) Dragged(e *fyne.DragEvent) {
	b.gesture.Follow(e.Position.Add(fyne.CurrentApp().Driver().AbsolutePositionForObject(b)), e.Dragged)
	if b.gesture.Moving && b.enabled() {
		b.follow(b.gesture.To, false)
		b.env.Refresh()
	}
}

// DragEnd implements fyne.Draggable.
func (b *dragButton) DragEnd() {
	gesture := b.gesture
	b.gesture, b.held, b.hovered = grid.Gesture{}, false, false
	if !gesture.Moving {
		b.Tapped(nil)
	} else if b.enabled() {
		b.tapped(func() { b.follow(gesture.To, true) })
	}
}
