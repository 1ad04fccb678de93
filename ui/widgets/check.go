package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hirameki/ui/theme"
)

// Check is Fyne's check box, with a name that wraps. All of its row can be tapped.
type Check struct {
	widget.Check
	control
	// Toggle is called when the player changes the check.
	Toggle func()
	label  *Label
}

// NewCheck returns a check, and the container to put on a page.
func NewCheck() (*Check, *fyne.Container) {
	const box = 34
	c := &Check{label: NewLabel()}
	c.label.Font = Body
	c.ExtendBaseWidget(c)
	return c, (&Layout{
		Height: func(width float32) float32 { return max(HeightFor(c.label.Object, width-box), Touch) },
		Arrange: func(size fyne.Size) {
			Place(c, 0, 0, size.Width, size.Height)
			Place(c.label.Object, box, 0, size.Width-box, size.Height)
		},
	}).Of(c, c.label.Object)
}

// Set shows the check's name and state.
func (c *Check) Set(name string, checked bool) {
	c.Name, c.label.Text, c.label.Color = name, name, theme.Colors().Text
	c.SetChecked(checked)
}

// Tapped implements fyne.Tappable.
func (c *Check) Tapped(*fyne.PointEvent) { c.Host.Activate(c, c.Toggle) }

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace {
		c.Host.ActivateByKey(c, key.Name, c.Toggle)
	} else {
		c.Host.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (c *Check) TypedRune(r rune) { c.Host.TypedRune(r) }

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	c.Host.Focused(c)
}
