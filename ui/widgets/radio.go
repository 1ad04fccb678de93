package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"hirameki/ui/theme"
)

// RadioGroup is Fyne's radio group, spread over its whole width in as many rows
// as its options need. It is one stop for Tab, and the arrows choose within it.
type RadioGroup struct {
	widget.RadioGroup
	control
	// Choose is told the index of the option that the player chose.
	Choose  func(int)
	focused bool
}

// NewRadioGroup returns a group of so many options, which Set names.
func NewRadioGroup(options int) *RadioGroup {
	g := &RadioGroup{}
	g.Options = make([]string, options)
	g.ExtendBaseWidget(g)
	return g
}

// Set shows the options, of which one may be chosen (or -1 for none).
func (g *RadioGroup) Set(options []string, chosen int, disabled bool) {
	selected := ""
	if chosen >= 0 {
		selected = options[chosen]
	}
	if selected != g.Selected || !slices.Equal(options, g.Options) {
		g.Options, g.Selected = options, selected
		g.Refresh()
	}
	if disabled && !g.Disabled() {
		g.Disable()
	} else if !disabled && g.Disabled() {
		g.Enable()
	}
}

// optionWidth is the width of an option's circle and name.
func optionWidth(name string) float32 { return Body.Width(name) + 34 }

// columns returns the most options that a row holds, with the rows evened out.
func (g *RadioGroup) columns(width float32) int {
	n := len(g.Options)
	for rows := 1; rows < n; rows++ {
		columns := (n + rows - 1) / rows
		if spare, _ := g.spread(width, columns); spare >= 0 {
			return columns
		}
	}
	return 1
}

// spread returns the width that so many columns leave, and the width that each needs.
func (g *RadioGroup) spread(width float32, columns int) (spare float32, needs []float32) {
	needs = make([]float32, columns)
	for i, name := range g.Options {
		needs[i%columns] = max(needs[i%columns], optionWidth(name))
	}
	for _, need := range needs {
		width -= need
	}
	return width, needs
}

// HeightFor returns the height of the rows that the options need at a width.
func (g *RadioGroup) HeightFor(width float32) float32 {
	columns := g.columns(width)
	return float32((len(g.Options)+columns-1)/columns) * Touch
}

// Slot returns the left, top and width of the area that chooses an option.
func (g *RadioGroup) Slot(option int) (x, y, width float32) {
	all := Unzoomed(g.Size()).Width
	columns := g.columns(all)
	spare, needs := g.spread(all, columns)
	for _, need := range needs[:option%columns+1] {
		x += width
		width = need + spare/float32(columns)
	}
	return x, float32(option/columns) * Touch, width
}

// CreateRenderer implements fyne.Widget. Fyne's items would each take the focus
// and then swallow Escape and every letter, so only their pictures are shown.
func (g *RadioGroup) CreateRenderer() fyne.WidgetRenderer {
	r := &radioRenderer{WidgetRenderer: g.RadioGroup.CreateRenderer(), group: g}
	r.objects = []fyne.CanvasObject{&r.ring}
	for _, o := range r.WidgetRenderer.Objects() {
		if item, ok := o.(fyne.Widget); ok {
			picture := item.CreateRenderer()
			r.items = append(r.items, picture)
			r.objects = append(r.objects, container.NewWithoutLayout(picture.Objects()...))
		}
	}
	return r
}

type radioRenderer struct {
	fyne.WidgetRenderer
	group   *RadioGroup
	ring    canvas.Rectangle
	items   []fyne.WidgetRenderer
	objects []fyne.CanvasObject
}

func (r *radioRenderer) Objects() []fyne.CanvasObject { return r.objects }

func (r *radioRenderer) Layout(size fyne.Size) {
	r.ring.Resize(size)
	for i, item := range r.items {
		x, y, width := r.group.Slot(i)
		Place(r.objects[i+1], x, y, width, Touch)
		item.Layout(r.objects[i+1].Size())
	}
}

func (r *radioRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	for _, item := range r.items {
		item.Refresh()
	}
	var ring color.NRGBA
	if r.group.focused {
		ring = theme.Colors().Text
	}
	Tint(&r.ring, Radius, color.NRGBA{}, ring)
	r.Layout(r.group.Size())
}

func (g *RadioGroup) chosen() int { return slices.Index(g.Options, g.Selected) }

func (g *RadioGroup) canChoose(option int) bool {
	return !g.Disabled() && option >= 0 && option < len(g.Options) && option != g.chosen()
}

// Tapped implements fyne.Tappable.
func (g *RadioGroup) Tapped(e *fyne.PointEvent) {
	at := Unzoomed(fyne.NewSize(e.Position.X, e.Position.Y))
	for i := range g.Options {
		if x, y, width := g.Slot(i); at.Width >= x && at.Width < x+width && at.Height >= y && at.Height < y+Touch {
			if g.canChoose(i) {
				g.Host.Activate(g, func() { g.Choose(i) })
			}
			return
		}
	}
}

// TypedKey implements fyne.Focusable.
func (g *RadioGroup) TypedKey(key *fyne.KeyEvent) {
	option := g.chosen()
	switch key.Name {
	case fyne.KeyLeft:
		option--
	case fyne.KeyRight:
		option++
	case fyne.KeySpace:
		option = (option + 1) % len(g.Options)
	default:
		g.Host.TypedKey(key)
		return
	}
	if g.canChoose(option) {
		g.Host.ActivateByKey(g, key.Name, func() { g.Choose(option) })
	}
}

// TypedRune implements fyne.Focusable.
func (g *RadioGroup) TypedRune(r rune) { g.Host.TypedRune(r) }

// FocusGained implements fyne.Focusable.
func (g *RadioGroup) FocusGained() {
	g.focused = true
	g.Refresh()
	g.Host.Focused(g)
}

// FocusLost implements fyne.Focusable.
func (g *RadioGroup) FocusLost() {
	g.focused = false
	g.Refresh()
}
