package window

import (
	"fyne.io/fyne/v2"

	"hirameki/resources/words"
	"hirameki/ui/page"
)

// Navigator knows which page is on show: a place's own, or the last of a stack
// of pages above that. It implements page.Navigator.
type Navigator struct {
	window *Window
	place  string
	// kept holds each place's page while another is on show. Fyne holds on to
	// every widget for a minute, so building pages anew would pile them up.
	kept  map[string]*frame
	stack []*frame
}

// Show goes to the page of a place, such as a screen, as it was left. The first
// time, build makes it.
func (n *Navigator) Show(place string, build func() *page.Page) {
	n.window.Env.Feedback.Clear()
	n.turn(func() {
		if n.place, n.stack = place, nil; n.kept[place] == nil {
			n.kept[place] = newFrame(n.window, build())
		}
	})
}

// ReplacePage implements page.Navigator.
func (n *Navigator) ReplacePage(build func() *page.Page) {
	n.turn(func() { n.kept[n.place], n.stack = newFrame(n.window, build()), nil })
}

// Push implements page.Navigator.
func (n *Navigator) Push(p *page.Page) {
	n.turn(func() { n.stack = append(n.stack, newFrame(n.window, p)) })
}

// Pop implements page.Navigator.
func (n *Navigator) Pop() { n.popTo(len(n.stack) - 1) }

// PopAll implements page.Navigator.
func (n *Navigator) PopAll() { n.popTo(0) }

func (n *Navigator) popTo(height int) {
	if height >= 0 && height < len(n.stack) {
		n.turn(func() { n.stack = n.stack[:height:height] })
	}
}

// turn leaves the page on show, and enters the one that is on top after a change.
func (n *Navigator) turn(change func()) {
	w := n.window
	w.Env.Tasks.StopTickers()
	if w.frame != nil {
		w.frame.settle()
		w.frame.open = nil
		w.Input.unfocus()
	}
	change()
	if w.frame = n.kept[n.place]; len(n.stack) > 0 {
		w.frame = n.stack[len(n.stack)-1]
	}
	n.Rearrange()
	if shown := w.frame.page.Shown; shown != nil {
		shown()
	}
	w.Refresh()
	w.Input.focusFirst()
}

// Rearrange implements page.Navigator.
func (n *Navigator) Rearrange() { n.window.frame.chosenFor = fyne.Size{} }

// Back closes the open sheet, or else leaves the page. It reports whether there was anywhere to go.
func (n *Navigator) Back() bool {
	w := n.window
	ok := n.Depth() > 0
	w.Act(page.If(w.frame.open != nil, w.Env.Sheets.Close, n.leavePage))
	return ok
}

func (n *Navigator) leavePage() {
	switch p := n.window.frame.page; {
	case p.Back != nil:
		p.Back()
	case len(n.stack) > 0:
		n.Pop()
	case !p.IsHome:
		n.window.Env.Shell.Home()
	}
}

// Depth returns the most times that Back can be taken.
func (n *Navigator) Depth() int {
	own := n.kept[n.place].page
	return page.If(own.IsHome, 0, 1) + page.If(own.Back == nil, 0, 1) + len(n.stack) + page.If(n.window.frame.open == nil, 0, 1)
}

// Place returns the place that was last given to Show.
func (n *Navigator) Place() string { return n.place }

// Forget drops the pages that are kept, for when their screens are replaced. Show must follow.
func (n *Navigator) Forget() { n.kept = map[string]*frame{} }

// Size implements page.Navigator.
func (n *Navigator) Size() fyne.Size { return n.window.size() }

// Say implements page.Navigator.
func (n *Navigator) Say(m words.Message) string { return n.window.Say(m) }

// Language implements page.Navigator.
func (n *Navigator) Language() words.Language { return n.window.Language() }
