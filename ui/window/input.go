package window

import (
	"image"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/ui/widgets"
)

// doubleTap is the longest that the two halves of a double tap lie apart.
const doubleTap = 500 * time.Millisecond

// target is what a tap or a key was aimed at. A control that changes its name
// is another target.
type target struct {
	control widgets.Control
	name    string
}

// stroke is one tap, on a place, or one press of a key.
type stroke struct {
	place image.Rectangle
	key   fyne.KeyName
}

func (s stroke) repeats(last stroke) bool {
	return s.place.Overlaps(last.place) || s.key != "" && s.key == last.key
}

// doubleTapGuard keeps the second half of a double tap from acting on what the
// first made appear. Two controls on show never overlap, so one that lies where
// the last one did is new. Taps on one target, such as a board, all count.
type doubleTapGuard struct {
	target target
	stroke stroke
	when   time.Time
}

// blocks judges a stroke by when it was made, which is age before now: a slow frame delays its handling.
func (g doubleTapGuard) blocks(t target, s stroke, now time.Time, age time.Duration) bool {
	return (t != g.target || t.control == nil) && s.repeats(g.stroke) && now.Sub(g.when).Abs()-age < doubleTap
}

// Input turns taps and keys into actions, and moves the focus.
type Input struct {
	window      *Window
	now         func() time.Time
	age         func() time.Duration
	guard       doubleTapGuard
	keysOn      bool // the last input was a key
	lastFocused widgets.Control
	// settingFocus is set while the window, not the player, moves the focus.
	settingFocus bool
	actions      int
}

// Actions counts what the player has done, to tell an answer from news that comes by itself.
func (in *Input) Actions() int { return in.actions }

// Focus moves the focus for a screen reader, as Tab would.
func (in *Input) Focus(c widgets.Control) {
	if f, ok := c.(fyne.Focusable); ok {
		in.window.fyne.Canvas().Focus(f)
	}
}

// Operate runs a control's action for a screen reader. That makes one press of
// a double tap, so none is guarded against. The focus follows into a sheet that opens.
func (in *Input) Operate(c widgets.Control, action func()) {
	in.Focus(c)
	in.guard, in.keysOn = doubleTapGuard{}, true
	before := in.window.frame.open
	in.window.Act(action)
	if open := in.window.frame.open; open != nil && open != before {
		in.focusFirst()
	}
}

// Activate implements widgets.Host.
func (in *Input) Activate(c widgets.Control, action func()) {
	at := widgets.Position(c)
	in.activate(c, stroke{place: image.Rect(int(at.X)+1, int(at.Y)+1, int(at.X+c.Size().Width), int(at.Y+c.Size().Height))}, action)
}

// ActivateByKey implements widgets.Host. A nil control stands for the page's own
// Enter, which may mean something new each time.
func (in *Input) ActivateByKey(c widgets.Control, key fyne.KeyName, action func()) {
	in.activate(c, stroke{key: key}, action)
}

func (in *Input) activate(c widgets.Control, s stroke, action func()) {
	t := target{control: c}
	if c != nil {
		t.name = c.AccessibilityLabel()
	}
	if in.guard.blocks(t, s, in.now(), in.age()) {
		return
	}
	if in.keysOn = s.key != ""; !in.keysOn {
		in.focusBoard()
	}
	in.window.Act(action)
	// The time is taken last, as a slow action holds up the second tap too.
	in.guard = doubleTapGuard{t, s, in.now()}
}

// Command runs the action of a shortcut, a menu, a paste or a drop. What comes
// after it is no second half of a double tap.
func (in *Input) Command(action func()) {
	in.guard = doubleTapGuard{}
	in.window.Act(action)
}

// Drag implements grid.Host. Only the end of a drag is an action.
func (in *Input) Drag(done bool, follow func()) {
	if !done {
		follow()
		in.window.Refresh()
		return
	}
	in.keysOn = false
	in.focusBoard()
	in.window.Act(follow)
}

// Focused implements widgets.Host.
func (in *Input) Focused(c widgets.Control) {
	in.lastFocused = c
	if in.keysOn = true; !in.settingFocus {
		in.guard = doubleTapGuard{} // The player has moved on, by Tab.
	}
	in.window.frame.scrolling().view.Reveal(c)
	in.window.Refresh()
}

// FocusedLast implements grid.Host.
func (in *Input) FocusedLast(c widgets.Control) bool { return in.lastFocused == c }

func (in *Input) unfocus() {
	in.window.fyne.Canvas().Unfocus()
	in.lastFocused = nil
}

// focusBoard gives the keys to the board. A phone's browser answers any focus
// with its keyboard, so there the board takes keys without it.
func (in *Input) focusBoard() {
	board := in.window.frame.page.Board
	if board == nil || fyne.CurrentDevice().IsMobile() {
		in.unfocus()
	} else {
		in.focus(board)
	}
	if board != nil && !in.keysOn {
		board.HideCursor()
	}
}

// focusFirst gives the focus to what matters most, after its holder has gone.
func (in *Input) focusFirst() {
	if in.keysOn && in.window.frame.open != nil {
		in.focus(in.window.frame.sheet.closeButton())
	} else {
		in.focusBoard()
	}
}

func (in *Input) focus(f fyne.Focusable) {
	if keysOn := in.keysOn; in.window.fyne.Canvas().Focused() != f {
		in.settingFocus = true
		in.window.fyne.Canvas().Focus(f)
		in.settingFocus, in.keysOn = false, keysOn
	}
}

// syncFocus moves the focus on if the control that has it is no longer shown.
func (in *Input) syncFocus() {
	focused, ok := in.window.fyne.Canvas().Focused().(widgets.Control)
	if !ok || in.settingFocus || in.window.fyne.Canvas().Overlays().Top() != nil {
		return
	}
	if _, shown := widgets.Places(in.window.frame.Object)[focused]; !shown {
		in.focusFirst()
	}
}
