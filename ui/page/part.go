package page

import (
	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/widgets"
)

const (
	touch = widgets.Touch
	gap   = widgets.Gap
	pad   = widgets.Pad
)

// Host is what parts need of the window around them.
type Host interface {
	grid.Host
	// Say returns a message in the language in use.
	Say(words.Message) string
	// SpareHeight returns the height that nothing needs, if the page's controls take so much.
	SpareHeight(controls float32) float32
}

// Context is what a part is synced in.
type Context struct {
	Host
	// dimmed is set within a disabled button.
	dimmed bool
}

// Part is a piece of a page: a Fyne object, and how it follows the model.
// Screens make parts with this package's functions, and the window reads the fields.
type Part struct {
	Object   fyne.CanvasObject
	Children []*Part
	// When, if set, tells whether the part is shown.
	When func() bool
	// Update, if set, reads the model again.
	Update func(Context)
	// Describe, if set, tells what the part is to someone who cannot see it.
	Describe func() Element

	claim claim
}

// claim is the width that a part takes in a Row: so many units, and so many
// shares of the rest. The zero value is one share.
type claim struct{ width, shares float32 }

// Group returns a part that lays out others.
func Group(layout *widgets.Layout, parts ...*Part) *Part {
	objects := make([]fyne.CanvasObject, len(parts))
	for i, p := range parts {
		objects[i] = p.Object
	}
	return &Part{Object: layout.Of(objects...), Children: parts}
}

// Sync has the part, and all that it shows, read the model again.
func (p *Part) Sync(c Context) {
	if p.When != nil && !p.Show(p.When()) {
		return
	}
	if p.Update != nil {
		p.Update(c)
	}
	for _, child := range p.Children {
		child.Sync(c)
	}
}

// Show shows or hides the part, and returns visible.
func (p *Part) Show(visible bool) bool { return widgets.Show(p.Object, visible) }

// Shown is the reverse of Show.
func (p *Part) Shown() bool { return p.Object.Visible() }

// HeightFor returns the height that the part wants at a width, or 0 if any will do.
func (p *Part) HeightFor(width float32) float32 { return widgets.HeightFor(p.Object, width) }

func (p *Part) place(x, y, width, height float32) { widgets.Place(p.Object, x, y, width, height) }

// Dynamic is a part that is built anew whenever a key changes.
func Dynamic[K comparable](key func() K, build func() *Part) *Part {
	var built K
	content, p := Column(), &Part{}
	box := (&widgets.Layout{
		Height:  func(width float32) float32 { return content.HeightFor(width) },
		Arrange: func(size fyne.Size) { content.place(0, 0, size.Width, size.Height) },
	}).Of()
	p.Object, p.Update = box, func(Context) {
		if now := key(); p.Children == nil || now != built {
			built, content = now, build()
			p.Children, box.Objects = []*Part{content}, []fyne.CanvasObject{content.Object}
		}
	}
	return p
}
