package page

import (
	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/widgets"
)

// Role is the kind of an Element. The values are ARIA's.
type Role string

// The roles.
const (
	TextRole       Role = "paragraph"
	HeadingRole    Role = "heading"
	StatusRole     Role = "status"
	AlertRole      Role = "alert"
	PictureRole    Role = "img"
	ButtonRole     Role = "button"
	CheckRole      Role = "checkbox"
	RadioGroupRole Role = "radiogroup"
	RadioRole      Role = "radio"
	SliderRole     Role = "slider"
	BoardRole      Role = "grid"
)

// Element is a part of the page as a screen reader or a test meets it.
type Element struct {
	Role Role
	// Name is in the language in use. A control's Label is what it shows, in no language yet.
	Name  string
	Label words.Message
	// Object is where the element is drawn. A radio group's options have none.
	Object fyne.CanvasObject
	// Control is the widget that takes taps and keys, if there is one.
	Control widgets.Control
	// On is set for what is checked, chosen or pressed in. A button can be only if it Toggles, or Opens a sheet.
	On, Toggles, Opens, Disabled bool
	// Live is set for a text whose every change is worth saying.
	Live bool
	// InSheet is set for the parts of the open sheet, of which the first is its title.
	InSheet bool
	// Do is what a press does, for Window.Operate.
	Do func()
	// A slider has a Value from 0 to Most.
	Value    Value[int]
	Most     int
	Children []Element
}

// Elements returns all that the part shows, in reading order.
func (p *Part) Elements() []Element {
	switch {
	case !p.Shown():
		return nil
	case p.Describe != nil:
		e := p.Describe()
		e.Object = p.Object
		return If(e.Role == TextRole && e.Name == "", nil, []Element{e})
	}
	var all []Element
	for _, child := range p.Children {
		all = append(all, child.Elements()...)
	}
	return all
}

// Live has a screen reader say a text, or a picture's description, whenever it changes.
func Live(text *Part) *Part { return amend(text, func(e *Element) { e.Role, e.Live = TextRole, true }) }

func heading(text *Part) *Part { return WithRole(HeadingRole, text) }

// WithRole tells a screen reader what a text is.
func WithRole(role Role, text *Part) *Part { return amend(text, func(e *Element) { e.Role = role }) }

func amend(p *Part, change func(*Element)) *Part {
	describe := p.Describe
	p.Describe = func() Element {
		e := describe()
		change(&e)
		return e
	}
	return p
}

// silent keeps a text from screen readers, where a control beside it has the same name.
func silent(text *Part) *Part {
	text.Describe = nil
	return text
}
