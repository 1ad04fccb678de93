package window

import (
	"slices"

	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

// Warnings are lines above every screen, shown one at a time until each is dismissed.
type Warnings struct {
	window *Window
	list   []warning
}

type warning struct {
	text   words.Message
	remedy page.Action
}

// Add shows a warning, with a button if the remedy has a Do. It replaces one that has the same text.
func (ws *Warnings) Add(text words.Message, remedy page.Action) {
	ws.list = append(slices.DeleteFunc(ws.list, func(w warning) bool { return w.text.Equal(text) }), warning{text, remedy})
	ws.window.Refresh()
}

// Remove takes away the warnings with a text's key, as they no longer hold.
func (ws *Warnings) Remove(text words.Message) {
	ws.list = slices.DeleteFunc(ws.list, func(w warning) bool { return w.text.Key() == text.Key() })
	ws.window.Refresh()
}

func (ws *Warnings) part() *page.Part {
	return page.When(func() bool { return len(ws.list) > 0 }, page.Inset(4, page.Row(
		page.Fixed(1, page.Space(1)),
		page.WithRole(page.AlertRole, page.LiveText(page.Small, func() words.Message { return ws.list[0].text })),
		page.When(func() bool { return ws.list[0].remedy.Do != nil }, page.Fixed(84, page.LiveButton(func() page.Action { return ws.list[0].remedy }))),
		page.IconButton(page.Action{Label: words.M("app.dismiss"), Icon: theme.Close, Do: func() { ws.list = ws.list[1:] }}),
	)))
}
