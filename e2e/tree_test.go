//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// node is a part of Chromium's accessibility tree: what a screen reader is told.
type node struct {
	role, name, value     string
	on, disabled, focused bool
	// opens is set for a button that opens a dialog.
	opens bool
	// cell is where a gridcell lies in its grid.
	cell image.Point
	dom  cdp.BackendNodeID
}

// tree is a page's nodes, in reading order.
type tree []node

func plain(v *accessibility.Value) (text string) {
	if v != nil && json.Unmarshal(v.Value, &text) != nil {
		return string(v.Value)
	}
	return text
}

func (b *browser) tree() tree {
	b.t.Helper()
	result, err := chromedp.Call(b.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	b.must(err)
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, n := range result.Nodes {
		byID[n.NodeID] = n
	}
	var all tree
	next := image.Pt(0, -1)
	var add func(*accessibility.Node)
	add = func(from *accessibility.Node) {
		if from == nil {
			return
		}
		n := node{role: plain(from.Role), name: plain(from.Name), value: plain(from.Value), dom: from.BackendDOMNodeID}
		for _, p := range from.Properties {
			set := plain(p.Value) == "true"
			n.on = n.on || set && (p.Name == "checked" || p.Name == "pressed")
			n.disabled = n.disabled || set && p.Name == "disabled"
			n.opens = n.opens || p.Name == "hasPopup"
			n.focused = n.focused || set && p.Name == "focused" && from.ParentID != ""
		}
		switch n.role {
		case "row":
			next = image.Pt(0, next.Y+1)
		case "gridcell":
			n.cell, next.X = next, next.X+1
		case "paragraph", "status", "alert": // These have no name but their text.
			n.name = textOf(from, byID)
		}
		if n.role == "image" {
			n.role = "img"
		}
		if !from.Ignored && !slices.Contains([]string{"StaticText", "InlineTextBox", "generic"}, n.role) {
			all = append(all, n)
		}
		for _, id := range from.ChildIDs {
			add(byID[id])
		}
	}
	add(result.Nodes[0])
	return all
}

func textOf(n *accessibility.Node, byID map[accessibility.NodeID]*accessibility.Node) (text string) {
	switch {
	case n == nil:
	case plain(n.Role) == "StaticText":
		text = plain(n.Name)
	default:
		for _, id := range n.ChildIDs {
			text += textOf(byID[id], byID)
		}
	}
	return text
}

func (t tree) String() string {
	var s strings.Builder
	for _, n := range t {
		if n.role != "row" && n.cell.Y == 0 {
			fmt.Fprintf(&s, "\n%s %q %s", n.role, n.name, n.value)
			for state, set := range map[string]bool{" on": n.on, " disabled": n.disabled, " focused": n.focused} {
				if set {
					s.WriteString(state)
				}
			}
		}
	}
	return s.String()
}

func (t tree) all(role string) tree {
	return slices.DeleteFunc(slices.Clone(t), func(n node) bool { return n.role != role })
}

// find returns the last enabled node of a role with a name, or with more after a comma.
func (t tree) find(role, name string) (node, bool) {
	for _, n := range slices.Backward(t) {
		if n.role == role && !n.disabled && (n.name == name || strings.HasPrefix(n.name, name+", ")) {
			return n, true
		}
	}
	return node{}, false
}

func (t tree) focus() node {
	if i := slices.IndexFunc(t, func(n node) bool { return n.focused }); i >= 0 {
		return t[i]
	}
	return node{}
}

// says reports whether a text is part of any node of a role.
func (t tree) says(role, text string) bool {
	return slices.ContainsFunc(t, func(n node) bool { return n.role == role && strings.Contains(n.name, text) })
}

// see waits for the tree to pass a check, and returns it.
func (b *browser) see(what string, check func(tree) bool) (t tree) {
	b.t.Helper()
	player{b.t, b}.until(func() error {
		t = b.tree()
		return expect(check(t), "the page does not show %s:%v", what, t)
	})
	return t
}

// find waits for an enabled node.
func (b *browser) find(role, name string) (n node) {
	b.t.Helper()
	b.see(fmt.Sprintf("the %s %q", role, name), func(t tree) (found bool) {
		n, found = t.find(role, name)
		return found
	})
	return n
}

// read waits for a text on the page.
func (b *browser) read(text string) tree {
	b.t.Helper()
	return b.see(fmt.Sprintf("%q", text), func(t tree) bool { return t.says("paragraph", text) })
}

// named waits for the title to name a puzzle.
func (b *browser) named(puzzle string) tree {
	b.t.Helper()
	return b.see(puzzle, func(t tree) bool { return t.says("button", puzzle) && len(t.cells()) > 0 })
}

// hear waits for a text to be announced.
func (b *browser) hear(text string) tree {
	b.t.Helper()
	return b.see(fmt.Sprintf("the announcement %q", text), func(t tree) bool { return t.says("status", text) })
}

// on runs the body of a JavaScript function with a node's element as this.
func on[T any](b *browser, n node, body string) T {
	b.t.Helper()
	resolved, err := chromedp.Call(b.tab, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: n.dom})
	b.must(err)
	return run(b, chromedp.CallFunctionOn[T]("function () {"+body+"}", func(p *runtime.CallFunctionOnParams) {
		p.ObjectID, p.UserGesture = resolved.Object.ObjectID, new(true)
	}))
}

// readerPress sends an element the events that a browser makes of a screen reader's press.
const readerPress = `this.focus();
	for (const type of ["mousedown", "mouseup", "click"]) this.dispatchEvent(new MouseEvent(type, { bubbles: true }));`

func (b *browser) activate(n node) {
	b.t.Helper()
	on[chromedp.Void](b, n, readerPress)
}

// use activates buttons in turn, each as soon as it is there.
func (b *browser) use(buttons ...string) {
	b.t.Helper()
	for _, name := range buttons {
		b.activate(b.find("button", name))
	}
}

// place returns where a node is drawn.
func (b *browser) place(n node) image.Rectangle {
	b.t.Helper()
	r := on[[4]int](b, n, `const r = this.getBoundingClientRect(); return [r.left, r.top, r.right, r.bottom].map(Math.round);`)
	return image.Rect(r[0], r[1], r[2], r[3])
}

// tapOn taps where a node is drawn, with a finger that is in no hurry.
func (b *browser) tapOn(n node) {
	b.t.Helper()
	// Only taps on one board may follow one another at once.
	if n.role != "gridcell" || b.lastTapped != n.role {
		time.Sleep(doubleTap)
	}
	b.lastTapped = n.role
	b.tap(middle(b.place(n)))
}
