package widgets

import "fyne.io/fyne/v2"

// Control is anything that a tap or a key acts on.
type Control interface {
	fyne.CanvasObject
	fyne.Accessible
}

// Input is how a control was used.
type Input uint8

// The inputs.
const (
	ByTap Input = iota
	ByKey
)

// Host is the window around a control.
type Host interface {
	// Activate runs a tapped control's action, unless it is the second half of a
	// double tap that began on something else.
	Activate(c Control, action func())
	// ActivateByKey does the same for a key, which is a double tap if struck twice.
	ActivateByKey(c Control, key fyne.KeyName, action func())
	// Focused is told when a control gains the focus.
	Focused(c Control)
	// TypedKey and TypedRune take the keys that the focused control has no use for.
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
	// Motion reports whether the player wants animations.
	Motion() bool
}

// control is what our checks, radio groups and sliders add to Fyne's.
type control struct {
	Host Host
	// Name is read aloud.
	Name string
}

// AccessibilityLabel implements fyne.Accessible.
func (c *control) AccessibilityLabel() string { return c.Name }

// AccessibilityRole implements fyne.Accessible. Fyne has no nearer role.
func (*control) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Gesture follows a drag, to tell it from a tap that slipped. Fyne calls two
// units a drag, which would lose the clicks of a quick hand.
type Gesture struct {
	From, To fyne.Position
	// Begun is true from the first step, and Moving once the drag has gone too far to be a tap.
	Begun, Moving bool
}

// Follow takes the next step of the drag, which has reached a position.
func (g *Gesture) Follow(to fyne.Position, step fyne.Delta) {
	const slop = 10
	if !g.Begun {
		g.From, g.Begun = to.Subtract(step), true
	}
	way := to.Subtract(g.From)
	g.To, g.Moving = to, g.Moving || way.X*way.X+way.Y*way.Y > slop*slop
}
