package page

import (
	"slices"

	"hirameki/resources/words"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// Value ties a control to the model.
type Value[T comparable] struct {
	Get func() T
	Set func(T)
}

// Field ties a control to a variable.
func Field[T comparable](p *T) Value[T] {
	return Value[T]{Get: func() T { return *p }, Set: func(v T) { *p = v }}
}

// Option is one choice of a radio group.
type Option[T comparable] struct {
	Value T
	Label words.Message
}

// Radio describes a radio group.
type Radio[T comparable] struct {
	Label   words.Message
	Options []Option[T]
	Value[T]
	// Locked may be nil.
	Locked func() bool
}

// Colors is the radio group for 2 to 6 colours.
func Colors(v Value[int], locked func() bool) Radio[int] {
	r := Radio[int]{Label: words.M("app.colours"), Value: v, Locked: locked}
	for n := 2; n <= 6; n++ {
		r.Options = append(r.Options, Option[int]{n, Number(n)})
	}
	return r
}

// Inline returns the group with its label beside it.
func (r Radio[T]) Inline() *Part { return row(4, Fixed(72, silent(Text(Body, r.Label))), r.Bare()) }

// Stacked returns the group with its label above it.
func (r Radio[T]) Stacked() *Part { return Lines(silent(Text(Caption, r.Label)), r.Bare()) }

// Bare returns the group with no label.
func (r Radio[T]) Bare() *Part {
	g := widgets.NewRadioGroup(len(r.Options))
	g.Choose = func(i int) { r.Set(r.Options[i].Value) }
	return &Part{
		Object: g,
		Update: func(w Context) {
			names := make([]string, len(r.Options))
			for i, o := range r.Options {
				names[i] = w.Say(o.Label)
			}
			g.Host, g.Name = w.Host, w.Say(r.Label)
			g.Set(names, slices.IndexFunc(r.Options, func(o Option[T]) bool { return o.Value == r.Get() }), r.Locked != nil && r.Locked())
		},
		Describe: func() Element {
			e := Element{Role: RadioGroupRole, Name: g.Name, Label: r.Label, Control: g, Disabled: g.Disabled()}
			for i, o := range r.Options {
				e.Children = append(e.Children, Element{
					Role: RadioRole, Name: g.Options[i], Label: o.Label, Control: g, On: o.Value == r.Get(), Disabled: e.Disabled,
					Do: func() {
						if o.Value != r.Get() {
							r.Set(o.Value)
						}
					},
				})
			}
			return e
		},
	}
}

// Check is a labelled check box.
func Check(label words.Message, v Value[bool]) *Part {
	c, object := widgets.NewCheck()
	c.Toggle = func() { v.Set(!v.Get()) }
	return &Part{
		Object: object,
		Update: func(w Context) {
			c.Host = w.Host
			c.Set(w.Say(label), v.Get())
		},
		Describe: func() Element {
			return Element{Role: CheckRole, Name: c.AccessibilityLabel(), Label: label, Control: c, On: c.Checked, Do: c.Toggle}
		},
	}
}

// Slider sets a number from 0 to most. Its label is only read aloud.
func Slider(label words.Message, most int, v Value[int]) *Part {
	s := widgets.NewSlider(most, v.Set)
	return &Part{
		Object: s,
		Update: func(w Context) {
			s.Host, s.Name = w.Host, w.Say(label)
			if value := float64(v.Get()); value != s.Value {
				s.Value = value
				s.Refresh()
			}
		},
		Describe: func() Element {
			return Element{Role: SliderRole, Name: s.Name, Label: label, Control: s, Value: v, Most: most}
		},
	}
}

// Stepper sets a number with buttons. A long range also gets steps of five.
func Stepper(label words.Message, least, most int, v Value[int]) *Part {
	step := func(by int, caption string) *Part {
		return Fixed(touch, Button(Action{
			Label:   words.Plain(caption),
			Spoken:  words.M(If(by < 0, "access.less", "access.more"), words.Nested("What", label), words.Int("Step", max(by, -by))),
			Do:      func() { v.Set(min(max(v.Get()+by, least), most)) },
			Enabled: func() bool { return by < 0 && v.Get() > least || by > 0 && v.Get() < most },
		}))
	}
	parts := []*Part{
		step(-1, "−"),
		Fixed(34, Live(LiveText(Heading.Centered(), func() words.Message { return Number(v.Get()) }))),
		step(1, "+"),
	}
	if most-least > 20 {
		parts = slices.Concat([]*Part{step(-5, "−5")}, parts, []*Part{step(5, "+5")})
	}
	return row(4, append([]*Part{Text(Body, label)}, parts...)...)
}

// Pager turns the pages of a list, which are counted from 0. It hides for a single page.
func Pager(page *int, pages func() int) *Part {
	turn := func(label words.Message, icon theme.Icon, by int) *Part {
		return IconButton(Action{
			Label: label, Icon: icon, Do: func() { *page += by },
			Enabled: func() bool { return *page+by >= 0 && *page+by < pages() },
		})
	}
	return When(func() bool { return pages() > 1 }, Row(
		turn(words.M("app.previous"), theme.Back, -1),
		Live(LiveText(Caption.Centered(), func() words.Message { return Fraction(*page+1, pages()) })),
		turn(words.M("app.next"), theme.Forward, 1),
	))
}
