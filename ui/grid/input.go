package grid

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hirameki/ui/widgets"
)

// Tapped implements fyne.Tappable.
func (g *Grid) Tapped(e *fyne.PointEvent) {
	if g.placing() {
		g.host.Activate(g, func() { g.board.Place(g.inCells(e.Position), true) })
		return
	}
	cell, ok := g.aimedAt(e.Position)
	if !ok {
		return
	}
	hovering := g.pointing == withMouse
	g.host.Activate(g, func() {
		g.cursor, g.pointing = cell, withNothing
		if hovering {
			g.hover, g.pointing = cell, withMouse
		}
		g.board.Tap(cell, widgets.ByTap)
	})
}

func (g *Grid) aimedAt(p fyne.Position) (image.Point, bool) {
	if g.board.Forgiving != nil && g.board.Forgiving() {
		return g.CellNear(p)
	}
	return g.CellAt(p)
}

// TappedSecondary implements fyne.SecondaryTappable. On a phone it is a slow tap.
func (g *Grid) TappedSecondary(e *fyne.PointEvent) {
	if widgets.OnPhoneDriver() {
		g.Tapped(e)
	} else {
		g.SecondaryTap()
	}
}

// SecondaryTap acts on a right click, or on a second finger during a drag.
func (g *Grid) SecondaryTap() {
	if g.board.SecondaryTap != nil {
		g.host.Drag(true, g.board.SecondaryTap)
	}
}

var arrows = map[fyne.KeyName]image.Point{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}

// TypedKey implements fyne.Focusable. The arrows move the cursor, and Space acts on its cell.
func (g *Grid) TypedKey(e *fyne.KeyEvent) {
	g.measure()
	switch step, isArrow := arrows[e.Name]; {
	case isArrow:
		g.SetCursor(g.cursor.Add(step))
		g.takeKeys()
	case e.Name == fyne.KeySpace:
		g.pointing = withKeys
		g.host.ActivateByKey(g, e.Name, func() { g.board.Tap(g.cursor, widgets.ByKey) })
	default:
		g.host.TypedKey(e)
	}
}

// SetCursor moves the key cursor, and shows it.
func (g *Grid) SetCursor(cell image.Point) {
	g.measure()
	g.cursor, g.pointing = g.nearest(cell), withKeys
	g.scrollTo(g.cursor)
}

// Cursor returns the cell of the key cursor, shown or not. A tap moves it too.
func (g *Grid) Cursor() image.Point { return g.cursor }

// TypedRune implements fyne.Focusable.
func (g *Grid) TypedRune(r rune) { g.host.TypedRune(r) }

// FocusGained implements fyne.Focusable. Fyne also calls it when the window
// comes to the front, which is no use of a key.
func (g *Grid) FocusGained() {
	if !g.host.FocusedLast(g) {
		g.takeKeys()
	}
}

func (g *Grid) takeKeys() {
	g.point(withKeys)
	g.host.Focused(g)
}

// FocusLost implements fyne.Focusable.
func (g *Grid) FocusLost() { g.HideCursor() }

// HideCursor hides the key cursor until a key brings it back.
func (g *Grid) HideCursor() {
	if g.pointing == withKeys {
		g.point(withNothing)
	}
}

func (g *Grid) point(with pointing) {
	g.pointing = with
	if g.board.Point != nil {
		g.board.Point()
	}
	g.host.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (g *Grid) MouseIn(e *desktop.MouseEvent) { g.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (g *Grid) MouseMoved(e *desktop.MouseEvent) {
	// A phone's browser moves a make-believe mouse to each tap.
	if g.board.Point == nil || fyne.CurrentDevice().IsMobile() {
		return
	}
	cell, ok := g.aimedAt(e.Position)
	if !ok {
		g.MouseOut()
	} else if g.pointing != withMouse || cell != g.hover {
		g.hover = cell
		g.point(withMouse)
	}
}

// MouseOut implements desktop.Hoverable.
func (g *Grid) MouseOut() {
	if g.pointing == withMouse {
		g.point(withNothing)
	}
}

// Scrolled implements fyne.Scrollable.
func (g *Grid) Scrolled(e *fyne.ScrollEvent) {
	if g.board.Wheel != nil && !g.Zoomed() && e.Scrolled.DY != 0 {
		g.host.Drag(false, func() { g.board.Wheel(e.Scrolled.DY < 0) })
	}
	g.swipe(e.Scrolled)
}

func (g *Grid) swipe(by fyne.Delta) {
	if g.Zoomed() {
		g.scrollBy(-by.DX, -by.DY)
		g.host.Refresh()
	}
}

// Dragged implements fyne.Draggable.
func (g *Grid) Dragged(e *fyne.DragEvent) { g.momentum.Dragged(e, g.dragTo, g.drop) }

func (g *Grid) dragTo(e *fyne.DragEvent) {
	g.drag.Follow(e.Position, e.Dragged)
	d := g.drag
	switch {
	case !d.Moving:
	case g.onRuler(d.From):
		g.swipe(e.Dragged)
	case g.placing():
		g.host.Drag(false, func() { g.board.Place(g.inCells(d.To), false) })
	case g.board.Drag != nil && g.follow(d, false):
		g.host.Refresh()
	default:
		g.swipe(e.Dragged)
	}
}

// DragEnd implements fyne.Draggable.
func (g *Grid) DragEnd() { g.momentum.DragEnd(g.drop) }

func (g *Grid) drop() {
	d := g.drag
	g.drag = widgets.Gesture{}
	switch {
	case !d.Begun, g.onRuler(d.From):
	case !d.Moving:
		g.Tapped(&fyne.PointEvent{Position: d.From})
	case g.placing():
		g.host.Drag(true, func() { g.board.Place(g.inCells(d.To), true) })
	case g.board.Drag != nil:
		g.host.Drag(true, func() { g.follow(d, true) })
	}
}

// onRuler reports whether a position is on the numbers at the edge, by which any board can be dragged.
func (g *Grid) onRuler(p fyne.Position) bool { return g.ruler() > 0 && min(p.X, p.Y) < g.ruler() }

func (g *Grid) placing() bool { return g.board.Placing != nil && g.board.Placing() }

func (g *Grid) follow(d widgets.Gesture, done bool) bool {
	from, _ := g.CellAt(d.From)
	if g.board.Carry != nil && g.board.Carry(from, d.To.Add(widgets.Position(g)), done) {
		return true
	}
	to, _ := g.CellAt(d.To)
	return g.board.Drag(from, to, done)
}
