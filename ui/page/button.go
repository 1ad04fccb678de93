package page

import (
	"cmp"

	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// The styles of a button.
const (
	Normal  = widgets.Normal
	Primary = widgets.Primary
	Tool    = widgets.Tool
	Bare    = widgets.Bare
	Panel   = widgets.Panel
	Menu    = widgets.Menu
)

// Action describes a button.
type Action struct {
	// Label names the button, even where it shows only an icon or other content.
	// A button whose label changes is a new button to the double-tap guard.
	Label words.Message
	// Spoken, if set, is the name for a screen reader, where Label is a mere sign or number.
	Spoken words.Message
	Icon   theme.Icon
	Style  widgets.Style
	Do     func()
	// Enabled and Selected may be nil. A button with no Do is disabled.
	Enabled, Selected func() bool
	// NotByEnter keeps Enter from pressing the button, even with the focus on it.
	NotByEnter bool
	// Tone tints a button that stands for a result.
	Tone Tone
	// Opens is set for the button of a sheet, which is Selected while that is open.
	Opens bool
}

// Applies reports whether the action can be taken now.
func (a Action) Applies() bool { return a.Do != nil && (a.Enabled == nil || a.Enabled()) }

// Offer is a button that is hidden while it does not apply.
func Offer(a Action) *Part { return When(a.Applies, Button(a)) }

// Button is a button that always does the same.
func Button(a Action) *Part { return LiveButton(func() Action { return a }) }

// LiveButton is a button whose action follows the model.
func LiveButton(current func() Action) *Part {
	b, object := widgets.NewButton(nil, 0)
	return bindButton(b, b, object, nil, current)
}

// ContentButton is a button that shows a part in place of its label and icon.
func ContentButton(inset float32, content *Part, current func() Action) *Part {
	b, object := widgets.NewButton(content.Object, inset)
	return bindButton(b, b, object, content, current)
}

// DragButton is a ContentButton that can also be dragged. drag is told the
// pointer's position in the window, to pass on to a Carrier.
func DragButton(inset float32, content *Part, current func() Action, drag func(to fyne.Position, done bool)) *Part {
	b, object := widgets.NewDragButton(content.Object, inset)
	p := bindButton(&b.Button, b, object, content, current)
	update := p.Update
	p.Update = func(w Context) {
		update(w)
		b.Drag = func(to fyne.Position, done bool) { w.Drag(done, func() { drag(to, done) }) }
	}
	return p
}

func bindButton(b *widgets.Button, control widgets.Control, object fyne.CanvasObject, content *Part, current func() Action) *Part {
	var a Action
	var spoken string
	return &Part{
		Object: object,
		Update: func(w Context) {
			a = current()
			spoken = w.Say(a.Spoken)
			b.Host, b.Do, b.NotByEnter = w.Host, a.Do, a.NotByEnter
			b.Face = widgets.Face{
				Name: w.Say(a.Label), Icon: a.Icon, Style: a.Style, Tone: a.Tone,
				Selected: a.Selected != nil && a.Selected(), Disabled: !a.Applies(),
			}
			if content != nil {
				content.Sync(Context{w.Host, b.Face.Disabled})
			}
		},
		Describe: func() Element {
			e := Element{
				Role: ButtonRole, Name: cmp.Or(spoken, b.Face.Name), Label: a.Label, Control: control, Do: a.Do,
				Disabled: b.Face.Disabled, On: b.Face.Selected, Toggles: a.Selected != nil && !a.Opens, Opens: a.Opens,
			}
			if content != nil {
				e.Children = content.Elements()
			}
			return e
		},
	}
}

// IconButton is a square button with only an icon, for a Row.
func IconButton(a Action) *Part {
	a.Style = Bare
	return Fixed(touch, Button(a))
}

// CaptionButton is a button with a title over a caption.
func CaptionButton(title, caption func() words.Message, current func() Action) *Part {
	return ContentButton(6, Lines(
		High(19, LiveText(Strong.Centered(), title)),
		High(17, LiveText(Caption.Centered(), caption)),
	), current)
}

// Tools is a Row of Tool buttons.
func Tools(actions ...Action) *Part {
	parts := make([]*Part, len(actions))
	for i, a := range actions {
		a.Style = Tool
		parts[i] = Button(a)
	}
	return Tight(parts...)
}
