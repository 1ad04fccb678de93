package access

import (
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/ui/window"
)

// Attach keeps a copy of the window's pages in the DOM, unseen, for as long as the page lives.
func Attach(view *window.Window, w fyne.Window) {
	describer, m := NewDescriber(view, w.Canvas()), newMirror()
	var status announcer
	speaker := after(time.Hour, func() { m.announce(status.take(time.Now())) })
	update := func() {
		tree := describer.Tree()
		m.show(tree, string(view.Language()))
		status.observe(tree, view.Input.Actions(), view.Say(view.Env.Feedback.Notice().Detail), time.Now())
		if !status.due.IsZero() {
			speaker.Reset(time.Until(status.due))
		}
	}
	follow(view, update)

	// An event may be older than the last move, so it is applied to the page as it is now.
	m.listen(func(k key, do func(*Node)) {
		fyne.Do(func() {
			describer.Tree().Walk(func(n *Node) {
				if n.key == k {
					do(n)
				}
			})
		})
	})
}

// listen passes on what a screen reader does to the elements. Keys are no
// business of the mirror's: they go to the window, whose focus it shows.
func (m *mirror) listen(act func(key, func(*Node))) {
	on := func(event string, handle func(event js.Value, target *element)) {
		m.body.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
			if id := args[0].Get("target").Get(idProperty); id.Truthy() && m.byID[id.Int()] != nil {
				handle(args[0], m.byID[id.Int()])
			}
			return nil
		}))
	}
	on("click", func(_ js.Value, target *element) { act(target.key, func(n *Node) { call(n.Press) }) })
	on("focusin", func(_ js.Value, target *element) {
		if target != m.holder {
			m.holder = target
			act(target.key, func(n *Node) { call(n.Focus) })
		}
	})
	on("input", func(_ js.Value, target *element) {
		value := target.dom.Get("valueAsNumber").Int()
		act(target.key, func(n *Node) {
			if n.Set != nil {
				n.Set(value)
			}
		})
	})
	// A screen reader's click comes with a make-believe mouse, which Fyne would take for a second tap.
	for _, event := range []string{"mousedown", "mouseup", "mousemove"} {
		on(event, func(event js.Value, _ *element) { event.Call("stopPropagation") })
	}
}

func call(f func()) {
	if f != nil {
		f()
	}
}
