package webinput

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

// typist is a widget that notes what it is sent.
type typist struct {
	widget.Button
	got []string
}

func (t *typist) TypedKey(e *fyne.KeyEvent)     { t.got = append(t.got, "key "+string(e.Name)) }
func (t *typist) TypedRune(r rune)              { t.got = append(t.got, "rune "+string(r)) }
func (t *typist) TypedShortcut(s fyne.Shortcut) { t.got = append(t.got, s.ShortcutName()) }

func newTypist() *typist {
	t := &typist{}
	t.ExtendBaseWidget(t)
	return t
}

// shortcutCanvas has a typist note the shortcuts that the canvas is sent.
type shortcutCanvas struct {
	fyne.Canvas
	fyne.Shortcutable
}

func TestKeysArriveAsOnTheDesktop(t *testing.T) {
	focused := newTypist()
	c := shortcutCanvas{test.NewTempWindow(t, focused).Canvas(), focused}
	c.Focus(focused)
	const browser = "the browser"
	for k, want := range map[keystroke]string{
		{key: "h", code: "KeyH"}:                               "key H, rune h",
		{key: "R", code: "KeyR", shift: true}:                  "key R, rune R",
		{key: "a", code: "KeyQ"}:                               "key A, rune a", // AZERTY
		{key: "&", code: "Digit1"}:                             "key 1, rune &",
		{key: "?", code: "KeyM", shift: true}:                  "key , rune ?",
		{key: "р", code: "KeyH"}:                               "key H, rune р", // Russian
		{key: "Process", code: "KeyH"}:                         "key H",         // a Japanese input method
		{key: "?", code: "Slash", shift: true}:                 "key /, rune ?",
		{key: "+", code: "NumpadAdd"}:                          "key +, rune +",
		{key: "7", code: "Numpad7"}:                            "key 7, rune 7",
		{key: "Home", code: "Numpad7"}:                         "key Home",
		{key: "PageDown", code: "PageDown"}:                    "key Next",
		{key: "Enter", code: "Enter"}:                          "key Return",
		{key: " ", code: "Space"}:                              "key Space, rune  ",
		{key: "z", code: "KeyY", command: true}:                "Undo", // QWERTZ
		{key: "с", code: "KeyC", command: true}:                "Copy",
		{key: ",", code: "Comma", command: true}:               "CustomDesktop:Control+,",
		{key: "Z", code: "KeyZ", command: true, shift: true}:   "CustomDesktop:Shift+Control+Z",
		{key: "Control", code: "ControlLeft", command: true}:   "key LeftControl",
		{key: "0", code: "Digit0", alt: true}:                  "CustomDesktop:Control+0",
		{key: "º", code: "Digit0", alt: true}:                  "CustomDesktop:Control+0", // a Mac
		{key: "5", code: "Digit5", command: true}:              "CustomDesktop:Control+5",
		{key: "0", code: "Digit0", command: true}:              browser,
		{key: "0", code: "Digit0", command: true, shift: true}: browser, // AZERTY
		{key: "0", code: "Numpad0", command: true}:             browser,
		{key: "6", code: "Digit6", command: true}:              browser,
		{key: "9", code: "Digit9", command: true}:              browser,
		{key: "1", code: "Digit1", alt: true}:                  browser,
		{key: "v", code: "KeyV", command: true}:                browser,
		{key: "r", code: "KeyR", command: true}:                browser,
		{key: "I", code: "KeyI", command: true, shift: true}:   browser,
		{key: "ArrowLeft", code: "ArrowLeft", alt: true}:       browser,
		{key: "F5", code: "F5"}:                                browser,
		{key: "BrowserBack", code: "BrowserBack"}:              browser,
	} {
		focused.got = []string{browser}
		if !k.forBrowser() {
			focused.got = nil
			k.press(c)
		}
		if got := strings.Join(focused.got, ", "); got != want {
			t.Errorf("%+v gives %q, want %q", k, got, want)
		}
	}
}

func TestTabMovesTheFocusAndTheCanvasHearsTheRest(t *testing.T) {
	first, second := newTypist(), newTypist()
	c := test.NewTempWindow(t, container.NewVBox(first, second)).Canvas()
	var heard fyne.KeyName
	c.SetOnTypedRune(func(rune) {})
	c.SetOnTypedKey(func(e *fyne.KeyEvent) { heard = e.Name })
	if (keystroke{key: "n", code: "KeyN"}).press(c); heard != fyne.KeyN {
		t.Errorf("the canvas heard %q", heard)
	}
	for i, want := range []*typist{first, second, first} {
		if (keystroke{key: "Tab", code: "Tab", shift: i == 2}).press(c); c.Focused() != want {
			t.Errorf("Tab %d put the focus elsewhere", i+1)
		}
	}
}

func TestFingersBecomeAMouse(t *testing.T) {
	var f fingers
	for _, step := range []struct {
		what string
		got  []gesture
		want string
	}{
		{
			"a tap that slips", slices.Concat(f.down(1, point{x: 5}), f.move(1, point{x: 9}), f.up(1, point{x: 9})),
			"move 5, down 5, up 5, move -100",
		},
		{
			"two taps that overlap", slices.Concat(f.down(1, point{x: 5}), f.down(2, point{x: 70}), f.up(1, point{x: 5}), f.up(2, point{x: 70})),
			"move 5, down 5, up 5, move -100, move 70, down 70, up 70, move -100",
		},
		{"a drag", slices.Concat(f.down(1, point{x: 5}), f.move(1, point{x: 40})), "move 5, down 5, move 40"},
		{"a second finger", slices.Concat(f.down(2, point{x: 90}), f.move(2, point{x: 200}), f.up(2, point{x: 200})), "second finger 40"},
		{"the drop", f.up(1, point{x: 50}), "move 50, up 50, move -100"},
		{"a cancelled touch", slices.Concat(f.down(1, point{x: 5}), f.cancel(1), f.up(1, point{x: 5})), "move 5, move -100"},
	} {
		var got []string
		for _, g := range step.got {
			got = append(got, fmt.Sprint(strings.TrimPrefix(string(g.kind), "mouse"), " ", g.at.x))
		}
		if strings.Join(got, ", ") != step.want {
			t.Errorf("%s gives %q, want %q", step.what, got, step.want)
		}
	}
}
