package window

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/platform"
)

// modifiers are the keys that do nothing alone, and so do not call up the key cursor.
var modifiers = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
}

// unfocusedKey gives the board the keys while nothing has the focus. The page
// gets none from behind a file dialog, which Escape closes.
func (in *Input) unfocusedKey(key *fyne.KeyEvent) {
	if dialog := in.window.fyne.Canvas().Overlays().Top(); dialog != nil {
		if key.Name == fyne.KeyEscape || key.Name == mobile.KeyBack {
			in.window.fyne.Canvas().Overlays().Remove(dialog)
		}
	} else if b := in.window.frame.page.Board; b != nil {
		b.TypedKey(key)
	} else {
		in.TypedKey(key)
	}
}

// TypedKey takes the keys that the focused control has no use for.
func (in *Input) TypedKey(key *fyne.KeyEvent) {
	p := in.window.frame.page
	if slices.Contains(modifiers, key.Name) {
		return
	}
	in.keysOn = key.Name != mobile.KeyBack
	if key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter {
		in.ActivateByKey(nil, key.Name, in.window.frame.enterAction())
		return
	}
	in.guard = doubleTapGuard{} // Any other key is no second half.
	switch key.Name {
	case fyne.KeyH:
		in.window.Act(p.Hint)
	case fyne.KeyEscape:
		if in.window.frame.open == nil && p.Escape != nil && p.Escape() {
			in.window.Act(func() {})
		} else {
			in.window.Nav.Back()
		}
	case mobile.KeyBack:
		if d, ok := fyne.CurrentApp().Driver().(mobile.Driver); !in.window.Nav.Back() && ok {
			d.GoBack()
		}
	case fyne.KeyDown, fyne.KeyRight:
		in.window.fyne.Canvas().FocusNext()
	case fyne.KeyUp, fyne.KeyLeft:
		in.window.fyne.Canvas().FocusPrevious()
	case fyne.KeyPageDown, fyne.KeyPageUp:
		in.window.frame.scrolling().view.Turn(page.If[float32](key.Name == fyne.KeyPageDown, 1, -1))
		in.window.Refresh()
	default:
		for _, k := range p.Keys {
			if k.Name == key.Name {
				in.window.Act(k.Do)
			}
		}
	}
}

// TypedRune takes the keys whose place differs between keyboards.
func (in *Input) TypedRune(r rune) {
	board := in.window.frame.page.Board
	switch {
	case in.window.fyne.Canvas().Overlays().Top() != nil:
	case r == '?' || r == '？':
		in.keysOn = true
		in.window.Act(in.Help)
	case in.window.frame.page.Digit != nil && r >= '0' && r <= '9':
		in.window.Act(func() { in.window.frame.page.Digit(int(r - '0')) })
	case board == nil:
	case r == '+' || r == '=':
		in.window.Act(func() { board.Zoom(1) })
	case r == '-':
		in.window.Act(func() { board.Zoom(-1) })
	}
}

// Help shows the rules and the list of keys.
func (in *Input) Help() {
	if in.window.frame.page.Board == nil {
		in.window.Env.Shell.ShowKeys()
	} else {
		in.window.Env.Sheets.Toggle(in.window.frame.help)
	}
}

// KeyList lists a page's own keys, then those that work everywhere.
func KeyList(own []page.Key) *page.Part {
	var rows []*page.Part
	add := func(key, label words.Message) {
		rows = append(rows, page.Row(page.Fixed(112, page.Text(page.Strong, key)), page.Text(page.Body, label)))
	}
	for _, k := range own {
		if k.Label.Key() != "" {
			add(words.Plain(cmp.Or(k.Caption, string(k.Name))), k.Label)
		}
	}
	for _, line := range [][2]words.Message{
		{words.M("keys.arrows"), words.M("keys.move")},
		{words.M("keys.space"), words.M("keys.act")},
		{words.Plain("Enter"), words.M("keys.enter")},
		{words.Plain("H"), words.M("app.hint")},
		{words.Plain("Ctrl+Z, Ctrl+Y"), words.M("keys.undo")},
		{words.Plain("Ctrl+C, Ctrl+V"), words.M("keys.copy")},
		{words.Plain("Ctrl+O"), words.M("keys.open")},
		{words.Plain(platform.HomeKey + ", Ctrl+1…5"), words.M("keys.screens")},
		{words.Plain("Ctrl+,"), words.M("settings.title")},
		{words.Plain("+, −"), words.M("keys.zoom")},
		{words.Plain("Tab"), words.M("keys.tab")},
		{words.Plain("PgUp, PgDn"), words.M("keys.scroll")},
		{words.Plain("Esc"), words.M("keys.back")},
		{words.Plain("?"), words.M("keys.list")},
	} {
		add(line[0], line[1])
	}
	return page.Column(append(rows, page.Text(page.Caption, words.M("keys.mac")))...)
}
