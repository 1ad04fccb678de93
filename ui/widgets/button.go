package widgets

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"hirameki/ui/theme"
)

// Style is the shape of a button.
type Style uint8

// The styles.
const (
	Normal  Style = iota
	Primary       // the one prominent button of a screen
	Tool          // an icon over a caption
	Bare          // an icon alone
	Panel         // a card around other content
	Menu          // a name, and after it the icon
)

// Tone is the colour of a result.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
)

// Color returns the colour of text in this tone.
func (t Tone) Color(neutral color.NRGBA) color.NRGBA {
	return [...]color.NRGBA{Neutral: neutral, Good: theme.Colors().Good, Bad: theme.Colors().Bad}[t]
}

// Face is all that a button shows.
type Face struct {
	// Name is written on the button where its style has words, and is read aloud in any case.
	Name               string
	Icon               theme.Icon
	Style              Style
	Tone               Tone
	Selected, Disabled bool
}

// Button is Fyne's button. It passes on the keys that it has no use for, and
// has room for a caption under its icon, or for content of any kind.
type Button struct {
	widget.Button
	Host Host
	Face Face
	// Do is the button's action.
	Do func()
	// NotByEnter keeps Enter from pressing the button, even with the focus on it.
	NotByEnter bool

	self       Control
	content    fyne.CanvasObject
	inset      float32
	card, ring canvas.Rectangle
	glyph      canvas.Image
	caption    *Label
	focused    bool
	shown      buttonLook
}

// buttonLook is all that a button's picture depends on.
type buttonLook struct {
	face    Face
	size    fyne.Size
	palette *theme.Palette
	zoom    float32
	focused bool
}

// NewButton returns a button, and the container to put on a page. Content, if
// not nil, stands in for the name and icon, so far from the edges.
func NewButton(content fyne.CanvasObject, inset float32) (*Button, *fyne.Container) {
	b := &Button{}
	return b, b.build(b, content, inset)
}

func (b *Button) build(self interface {
	Control
	fyne.Widget
}, content fyne.CanvasObject, inset float32,
) *fyne.Container {
	b.self, b.content, b.inset = self, content, inset
	b.ExtendBaseWidget(self)
	objects := []fyne.CanvasObject{&b.card, self, &b.ring, content}
	if content == nil {
		b.caption = NewLabel()
		objects = append(objects[:3], &b.glyph, b.caption.Object)
	}
	return (&Layout{Height: b.heightFor, Arrange: b.arrange}).Of(objects...)
}

func (b *Button) heightFor(width float32) float32 {
	switch {
	case b.content != nil:
		return max(HeightFor(b.content, width-2*b.inset)+2*b.inset, Touch)
	case b.Face.Style == Tool:
		return Touch + 4
	}
	return Touch
}

func (b *Button) arrange(size fyne.Size) {
	if b.content != nil {
		width := size.Width - 2*b.inset
		height := cmp.Or(HeightFor(b.content, width), size.Height-2*b.inset)
		Place(b.content, b.inset, (size.Height-height)/2, width, height)
	}
	look := buttonLook{b.Face, size, theme.Colors(), theme.Zoom(), b.focused}
	if look == b.shown {
		return
	}
	b.shown = look

	var card, ring, none color.NRGBA
	switch {
	case b.focused:
		ring = look.palette.Text
	case b.Face.Selected && b.content != nil:
		ring = theme.Accent
	}
	if b.Face.Style == Panel {
		card = look.palette.Card
	}
	Tint(&b.card, Radius, card, none)
	Tint(&b.ring, Radius, none, ring)
	for _, o := range []fyne.CanvasObject{&b.card, b.self, &b.ring} {
		Place(o, 0, 0, size.Width, size.Height)
	}

	var ink color.NRGBA
	b.Importance, ink = b.Face.emphasis(look.palette)
	if b.content == nil {
		b.write(size, ink)
	}
	switch {
	case b.Face.Disabled == b.Disabled():
		b.Refresh()
	case b.Face.Disabled:
		b.Disable()
	default:
		b.Enable()
	}
}

// emphasis returns the importance that gives a face its fill, and the colour to write on it.
func (f Face) emphasis(p *theme.Palette) (importance widget.Importance, ink color.NRGBA) {
	ink = p.Text
	switch {
	case f.Tone == Good:
		importance = widget.SuccessImportance
	case f.Tone == Bad:
		importance = widget.DangerImportance
	case f.Selected:
		importance, ink = widget.WarningImportance, p.AccentText
	case f.Style == Primary:
		importance, ink = widget.HighImportance, theme.Ink
	case f.Style != Normal:
		importance = widget.LowImportance
	}
	if f.Disabled {
		ink = p.Faint
	}
	return importance, ink
}

// write gives Fyne's button the name and icon. What it cannot set, a caption
// under an icon or a name that must wrap, is laid over it.
func (b *Button) write(size fyne.Size, ink color.NRGBA) {
	const icon = 22
	f := b.Face
	var glyph fyne.Resource
	if f.Icon != "" {
		glyph = f.Icon.In(ink)
	}
	b.Text, b.Icon = "", nil
	b.caption.Text, b.caption.Color, b.caption.Font = f.Name, ink, Strong.Centered()
	spare := size.Width - Strong.Width(f.Name) - Gap
	Show(b.caption.Object, Show(&b.glyph, f.Style == Tool || f.Style == Menu) || f.Style != Bare && spare < 0)
	switch {
	case f.Style == Menu:
		width := min(Heading.Width(f.Name)+1, size.Width-icon-2*Gap)
		b.glyph.Resource, b.caption.Font = glyph, Heading
		Place(b.caption.Object, Gap, 2, width, size.Height-4)
		Place(&b.glyph, Gap+width+2, (size.Height-icon)/2+1, icon, icon)
		b.glyph.Refresh()
	case f.Style == Bare:
		b.Icon = glyph
	case f.Style == Tool:
		b.glyph.Resource, b.caption.Font = glyph, Font{Size: 11}.Centered()
		Place(&b.glyph, (size.Width-icon)/2, 5, icon, icon)
		Place(b.caption.Object, 0, 28, size.Width, 15)
		b.glyph.Refresh()
	case spare < 0:
		Place(b.caption.Object, 4, 4, size.Width-8, size.Height-8)
	case spare < icon+Pad+4: // Where both do not fit, the words matter more.
		b.Text = f.Name
	default:
		b.Text, b.Icon = f.Name, glyph
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (b *Button) AccessibilityLabel() string { return b.Face.Name }

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(e *fyne.PointEvent) {
	if b.Face.Disabled {
		return
	}
	if b.Host.Motion() {
		b.Button.Tapped(e) // With no OnTapped, this only ripples.
	}
	b.Host.Activate(b.self, b.Do)
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	enter := key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
	if key.Name != fyne.KeySpace && (!enter || b.NotByEnter) {
		b.Host.TypedKey(key)
	} else if !b.Face.Disabled {
		b.Host.ActivateByKey(b.self, key.Name, b.Do)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { b.Host.TypedRune(r) }

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.Host.Focused(b.self)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.arrange(b.shown.size)
}

// DragButton is a Button that can also be dragged.
type DragButton struct {
	Button
	// Drag follows the pointer across the window.
	Drag     func(to fyne.Position, done bool)
	gesture  Gesture
	momentum Momentum
}

// NewDragButton is NewButton for a DragButton.
func NewDragButton(content fyne.CanvasObject, inset float32) (*DragButton, *fyne.Container) {
	b := &DragButton{}
	return b, b.build(b, content, inset)
}

// Dragged implements fyne.Draggable.
func (b *DragButton) Dragged(e *fyne.DragEvent) { b.momentum.Dragged(e, b.follow, b.drop) }

func (b *DragButton) follow(e *fyne.DragEvent) {
	b.gesture.Follow(e.Position.Add(Position(b)), e.Dragged)
	if b.gesture.Moving && !b.Face.Disabled {
		b.Drag(b.gesture.To, false)
	}
}

// DragEnd implements fyne.Draggable.
func (b *DragButton) DragEnd() { b.momentum.DragEnd(b.drop) }

func (b *DragButton) drop() {
	gesture := b.gesture
	b.gesture = Gesture{}
	b.MouseOut()
	if !gesture.Moving {
		b.Tapped(&fyne.PointEvent{})
	} else if !b.Face.Disabled {
		b.Drag(gesture.To, true)
	}
}
