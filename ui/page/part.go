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

	// claim is the part's width in a Row. The zero value is one share.
	claim widgets.Claim
}

// Group returns a part that lays out others.
func Group(layout func(...fyne.CanvasObject) *fyne.Container, parts ...*Part) *Part {
	objects := make([]fyne.CanvasObject, len(parts))
	for i, p := range parts {
		objects[i] = p.Object
	}
	return &Part{Object: layout(objects...), Children: parts}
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

// Dynamic is a part that is built anew whenever a key changes.
func Dynamic[K comparable](key func() K, build func() *Part) *Part {
	var built K
	content, p := Column(), &Part{}
	box := (&widgets.Layout{
		Height:  func(width float32) float32 { return content.HeightFor(width) },
		Arrange: func(size fyne.Size) { widgets.Place(content.Object, 0, 0, size.Width, size.Height) },
	}).Of()
	p.Object, p.Update = box, func(Context) {
		if now := key(); p.Children == nil || now != built {
			built, content = now, build()
			p.Children, box.Objects = []*Part{content}, []fyne.CanvasObject{content.Object}
		}
	}
	return p
}

// Column stacks parts.
func Column(parts ...*Part) *Part { return column(gap, parts...) }

// Lines stacks parts with no gap.
func Lines(parts ...*Part) *Part { return column(0, parts...) }

func column(gap float32, parts ...*Part) *Part {
	return Group(func(o ...fyne.CanvasObject) *fyne.Container { return widgets.Column(gap, o...) }, parts...)
}

// Card stacks parts on a panel.
func Card(parts ...*Part) *Part { return Inset(pad, Column(parts...)) }

// Inset is a Card of one part, with a margin of its own.
func Inset(margin float32, p *Part) *Part {
	return &Part{Object: widgets.Card(margin, p.Object), Children: []*Part{p}}
}

// Section is a heading within a sheet or page, with its parts.
func Section(title words.Message, parts ...*Part) *Part {
	return Column(append([]*Part{Lines(Space(gap), heading(Text(Strong, title)))}, parts...)...)
}

// Row sets parts side by side, each centred on the tallest. They share the
// width equally, unless Fixed or Wide says otherwise.
func Row(parts ...*Part) *Part { return row(gap, parts...) }

// Tight is a Row with hardly any gap.
func Tight(parts ...*Part) *Part { return row(2, parts...) }

func row(gap float32, parts ...*Part) *Part {
	claims := make([]widgets.Claim, len(parts))
	for i, p := range parts {
		claims[i] = If(p.claim == widgets.Claim{}, widgets.Claim{Shares: 1}, p.claim)
	}
	return Group(func(o ...fyne.CanvasObject) *fyne.Container { return widgets.Row(gap, claims, o...) }, parts...)
}

// Fixed gives a part a set width in a Row.
func Fixed(width float32, p *Part) *Part {
	p.claim = widgets.Claim{Width: width}
	return p
}

// Wide gives a part more shares of a Row than the usual one.
func Wide(shares float32, p *Part) *Part {
	p.claim = widgets.Claim{Shares: shares}
	return p
}

// High gives a part a set height.
func High(height float32, p *Part) *Part { return sized(func(float32) float32 { return height }, p) }

func sized(height func(width float32) float32, p *Part) *Part {
	return &Part{Object: widgets.Sized(height, p.Object), Children: []*Part{p}, claim: p.claim}
}

// When shows a part only while a condition holds.
func When(condition func() bool, p *Part) *Part {
	outer := sized(p.HeightFor, p)
	outer.When = condition
	return outer
}

// Unless shows a part only while a condition does not hold.
func Unless(condition func() bool, p *Part) *Part {
	return When(func() bool { return !condition() }, p)
}

// Slot is When for a part whose room stays empty while it is hidden, so that its neighbours never move.
func Slot(condition func() bool, p *Part) *Part { return sized(p.HeightFor, When(condition, p)) }

// Swap shows one part while a condition holds, and otherwise another. It is as high as the higher.
func Swap(condition func() bool, yes, no *Part) *Part {
	parts := []*Part{When(condition, yes), Unless(condition, no)}
	return Group((&widgets.Layout{
		Height: func(width float32) float32 { return max(yes.HeightFor(width), no.HeightFor(width)) },
		Arrange: func(size fyne.Size) {
			for _, p := range parts {
				widgets.Place(p.Object, 0, 0, size.Width, p.HeightFor(size.Width))
			}
		},
	}).Of, parts...)
}

// Space is an empty part.
func Space(height float32) *Part { return High(height, Column()) }

// Flow sets parts in rows of equal cells. It takes the largest of the given
// numbers of columns, listed in rising order, that leaves each minWidth.
func Flow(minWidth float32, choices []int, parts ...*Part) *Part {
	return table(gap, parts, func(width float32, shown []fyne.CanvasObject) (columns int, height float32) {
		for i, n := range choices {
			if i == 0 || (width+gap)/float32(n)-gap >= minWidth {
				columns = n
			}
		}
		for _, o := range shown {
			height = max(height, widgets.HeightFor(o, (width+gap)/float32(columns)-gap))
		}
		return columns, height
	})
}

func table(gap float32, parts []*Part, shape func(float32, []fyne.CanvasObject) (int, float32)) *Part {
	return Group(func(o ...fyne.CanvasObject) *fyne.Container { return widgets.Table(gap, shape, o...) }, parts...)
}

// Beside sets two parts side by side, tops level, where each gets at least so
// much width, and otherwise one above the other.
func Beside(least float32, first, second *Part) *Part {
	return Group((&widgets.Layout{
		Height: func(width float32) float32 {
			if half := (width - gap) / 2; half >= least {
				return max(first.HeightFor(half), second.HeightFor(half))
			}
			return first.HeightFor(width) + gap + second.HeightFor(width)
		},
		Arrange: func(size fyne.Size) {
			half := (size.Width - gap) / 2
			width := If(half >= least, half, size.Width)
			widgets.Place(first.Object, 0, 0, width, first.HeightFor(width))
			widgets.Place(second.Object, size.Width-width, If(half >= least, 0, first.HeightFor(width)+gap), width, second.HeightFor(width))
		},
	}).Of, first, second)
}
