// Package access shows the page to screen readers. It turns the page's
// elements into an accessibility tree, and keeps a copy of that where the
// system looks: in a browser's DOM, or in Fyne's accessibility bridge.
package access

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
	"hirameki/ui/window"
)

// The roles that no page.Element has.
const (
	mainRole  page.Role = "main"
	sheetRole page.Role = "dialog"
	rowRole   page.Role = "row"
	cellRole  page.Role = "gridcell"
)

// Node is one part of the accessibility tree.
type Node struct {
	// key is the same in each tree, for as long as the part is on show.
	key key
	State
	// Box is a share of the board's Box for a cell, and of the window otherwise.
	Box      Box
	Children []*Node
	// Focus, Press and Set are what a screen reader may do. Each is nil where it does not apply.
	Focus, Press func()
	Set          func(int)
}

// key names a node by the object that draws it, and its place among what that draws.
type key struct {
	object   fyne.CanvasObject
	role     page.Role
	row, nth int
}

// State is all that a screen reader says of a node.
type State struct {
	Role page.Role
	Name string
	// Level is 1 for the page's title, and 2 for other headings.
	Level                              int
	On, Toggles, Opens, Disabled, Live bool
	Value, Most                        int
	// Focused is set for the one node that has the keys, if any.
	Focused bool
}

// Box is a rectangle, in fractions of another.
type Box struct{ X, Y, Width, Height float32 }

// Walk visits a node and all below it, in reading order.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Describer makes the accessibility trees of a window.
type Describer struct {
	view   *window.Window
	canvas fyne.Canvas
	// places holds where each object on show lies in the window.
	places map[fyne.CanvasObject]fyne.Position
	cells  cellNames
}

// NewDescriber returns a describer of the pages that a window shows.
func NewDescriber(view *window.Window, c fyne.Canvas) *Describer {
	return &Describer{view: view, canvas: c}
}

// Tree describes the page as it is now.
func (d *Describer) Tree() *Node {
	d.places = widgets.Places(d.view.Content())
	root := &Node{State: State{Role: mainRole}}
	parent, level := root, 1
	for _, e := range d.view.Elements() {
		if e.InSheet && parent == root {
			parent = &Node{key: key{object: e.Object, role: sheetRole}, State: State{Role: sheetRole, Name: e.Name}}
			root.Children = append(root.Children, parent)
		} else if !e.InSheet {
			parent = root
		}
		if e.Name == "" && e.Control == nil && !e.Live {
			continue
		}
		n := d.node(e)
		if e.Role == page.HeadingRole {
			n.Level, level = level, 2
		}
		parent.Children = append(parent.Children, n)
	}
	return root
}

// box returns the share of the window that an area within an object covers.
func (d *Describer) box(o fyne.CanvasObject, at fyne.Position, size fyne.Size) Box {
	corner, whole := d.places[o].Add(at), d.view.Content().Size().Max(fyne.NewSquareSize(1))
	return Box{corner.X / whole.Width, corner.Y / whole.Height, size.Width / whole.Width, size.Height / whole.Height}
}

func (d *Describer) node(e page.Element) *Node {
	n := &Node{key: key{object: e.Object, role: e.Role}, State: State{
		Role: e.Role, Name: e.Name, On: e.On, Toggles: e.Toggles, Opens: e.Opens, Disabled: e.Disabled, Live: e.Live, Most: e.Most,
	}}
	if e.Object != nil {
		n.Box = d.box(e.Object, fyne.Position{}, e.Object.Size())
	}
	focused, _ := d.canvas.Focused().(widgets.Control)
	switch control := e.Control.(type) {
	case nil:
		n.Name = withContents(e, "\n")
	case *grid.Grid:
		d.addCells(n, control, focused == e.Control)
	default:
		if group, ok := control.(*widgets.RadioGroup); ok && e.Role == page.RadioGroupRole {
			d.addOptions(n, group, e.Children, focused == control)
			break
		}
		n.Name, n.Focused = withContents(e, d.view.Say(words.M("access.comma"))), focused == control
		d.addActions(n, e)
	}
	return n
}

func (d *Describer) addActions(n *Node, e page.Element) {
	if e.Disabled {
		return
	}
	n.Focus = func() { d.view.Input.Focus(e.Control) }
	if e.Role == page.SliderRole {
		n.Value = e.Value.Get()
		n.Set = func(v int) { d.view.Input.Operate(e.Control, func() { e.Value.Set(min(max(v, 0), e.Most)) }) }
	} else {
		n.Press = func() { d.view.Input.Operate(e.Control, e.Do) }
	}
}

// addOptions gives a radio group's focus to the option that is chosen, or else the first.
func (d *Describer) addOptions(n *Node, group *widgets.RadioGroup, options []page.Element, focused bool) {
	chosen, zoom := max(slices.IndexFunc(options, func(e page.Element) bool { return e.On }), 0), theme.Zoom()
	for i, e := range options {
		option := d.node(e)
		x, y, width := group.Slot(i)
		option.key, option.Focused = key{object: group, role: e.Role, nth: i}, focused && i == chosen
		option.Box = d.box(group, fyne.NewPos(x*zoom, y*zoom), fyne.NewSize(width*zoom, widgets.Touch*zoom))
		n.Children = append(n.Children, option)
	}
}

// withContents returns an element's name, and whatever more is written on it.
func withContents(e page.Element, separator string) string {
	names := []string{e.Name}
	for _, child := range e.Children {
		if !strings.Contains(e.Name, child.Name) {
			names = append(names, child.Name)
		}
	}
	return strings.Join(names, separator)
}
