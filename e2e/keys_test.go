//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// lamps is a Lights Out board of 50×50 with one press to make, large enough to zoom.
var lamps = "lights1-50x50-c2-11" + strings.Repeat("0", 48) + "1" + strings.Repeat("0", 2449)

// everywhere checks each line of the list of keys that all screens share, in
// this order, beginning in the solver with the board cross.
var everywhere = []struct {
	caption string
	check   func(*browser)
}{
	{"?", func(b *browser) { b.press("?"); b.find("button", "Close") }},
	{"PgUp, PgDn", func(b *browser) {
		line := b.find("paragraph", "Esc")
		top := b.place(line).Min.Y
		for _, key := range []string{"PageDown", "PageUp"} {
			b.press(key)
			player{b.t, b}.until(func() error {
				return expect((b.place(line).Min.Y < top) == (key == "PageDown"), "%s does not scroll", key)
			})
		}
	}},
	{"Esc", func(b *browser) { b.press("Escape"); b.at("#solver", 1) }},
	{"Arrows", func(b *browser) {
		b.press("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowUp", "ArrowLeft")
		b.see("the cursor in row 2, column 1", func(t tree) bool { return t.focus().cell == image.Pt(0, 1) })
	}},
	{"Space", func(b *browser) { b.press(" "); b.copies("lights1-3x3-c2-010011010") }},
	{"Ctrl+Z, Ctrl+Y", func(b *browser) {
		b.press("Ctrl+z")
		b.copies(cross)
		b.press("Ctrl+y")
		b.copies("lights1-3x3-c2-010011010")
	}},
	{"Ctrl+C, Ctrl+V", func(b *browser) {
		b.do(`navigator.clipboard.writeText(%q)`, cross)
		b.pasteKey()
		b.copies(cross)
	}},
	{"Enter", func(b *browser) { b.press("Enter"); b.read("1 move") }},
	{"H", func(b *browser) { b.acts("h") }},
	{"Tab", func(b *browser) {
		b.press("Tab")
		b.see("a focused button", func(t tree) bool { return t.focus().role == "button" })
	}},
	{"Ctrl+O", func(b *browser) {
		b.press("Ctrl+o")
		b.await(`!!document.querySelector("input[type=file]")`)
	}},
	{"+, −", func(b *browser) {
		b.do(`location.hash = %q`, lamps)
		b.holds("solver", lamps)
		for _, key := range []string{"+", "-"} {
			b.changesScreen(key, func() { b.press(key) })
		}
	}},
	{"Ctrl+,", func(b *browser) { b.press("Ctrl+,"); b.at("#settings", 2) }},
	{"Alt+0, Ctrl+1…5", func(b *browser) {
		for i, screen := range keyScreens {
			b.press(fmt.Sprint("Ctrl+", i+1))
			b.await(`location.hash === "#` + screen + `"`)
		}
		b.press("Alt+0")
		b.at("", 0)
	}},
}

// keyScreens are in the order of their shortcuts.
var (
	keyScreens = []string{"lights", "solver", "pentomino", "samegame", "picture"}
	allScreens = append([]string{"packing-solver", "samegame-solver"}, keyScreens...)
)

// pasteKey has the browser act on Ctrl+V, for which it needs the key's number.
func (b *browser) pasteKey() {
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Modifiers: modifierBits["Ctrl"], Key: "v", Code: "KeyV", WindowsVirtualKeyCode: 'V'})
}

// copies waits for Ctrl+C to give a link to a puzzle.
func (b *browser) copies(id string) {
	b.t.Helper()
	player{b.t, b}.until(func() error {
		b.press("Ctrl+c")
		link := script[string](b, `navigator.clipboard.readText()`)
		return expect(strings.HasSuffix(link, "#"+id), "the puzzle is %s, want %s", link, id)
	})
}

// refusedPaste puts a notice on show, which stays until a key or a tap does something.
func (b *browser) refusedPaste() (shown func(tree) bool) {
	b.t.Helper()
	b.do(`document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true }))`)
	shown = func(t tree) bool { return t.says("paragraph", "clipboard is empty") }
	b.see("a notice", shown)
	return shown
}

// acts checks that a key reaches an action of the page, whatever that does just now.
func (b *browser) acts(key string) {
	b.t.Helper()
	shown := b.refusedPaste()
	b.press(key)
	b.see("an effect of the key "+key, func(t tree) bool { return !shown(t) })
}

// listedKeys returns the left column of the list that ? shows.
func (b *browser) listedKeys() (captions []string) {
	b.t.Helper()
	b.press("?")
	t := b.read("This list")
	lines := t[slices.IndexFunc(t, func(n node) bool { return n.name == "Keys" })+1:].all("paragraph")
	for i := 0; !slices.Contains(captions, "?"); i += 2 {
		captions = append(captions, lines[i].name)
	}
	b.press("Escape")
	b.see("no list", func(t tree) bool { return !t.says("paragraph", "This list") })
	return captions
}

func newKeyboardBrowser(t *testing.T) *browser {
	b := newBrowser(t)
	b.must(chromedp.Do(b.tab, chromedp.EmulateReset(), chromedp.EmulateViewport(900, 560)))
	b.allowClipboard("granted")
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	return b
}

func TestEveryListedKeyWorks(t *testing.T) {
	b := newKeyboardBrowser(t)
	b.visit("#" + cross)
	shown := b.refusedPaste()
	b.press("F2")
	if time.Sleep(doubleTap); !shown(b.tree()) {
		t.Fatal("a key that does nothing takes the notice away, so that proves nothing")
	}
	checked := map[string]bool{}
	for _, line := range everywhere {
		t.Log(line.caption)
		line.check(b)
		checked[line.caption] = true
	}
	for _, screen := range allScreens {
		b.do(`location.hash = %q`, screen)
		b.await(`location.hash === "#` + screen + `"`)
		for _, caption := range b.listedKeys() {
			for _, key := range strings.FieldsFunc(caption, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
				if len(key) == 1 {
					key = strings.ToLower(key)
				}
				if !checked[caption] {
					t.Log(screen, key)
					depth := script[int](b, `history.state`)
					if b.acts(key); script[int](b, `history.state`) > depth { // The key has opened a page or a sheet.
						b.press("Escape")
						b.at("#"+screen, depth)
					}
				}
			}
		}
	}
}

func TestCmdWorksOnAMac(t *testing.T) {
	b := newKeyboardBrowser(t)
	b.pretend(`Object.defineProperty(navigator, "platform", { value: "MacIntel" })`)
	b.visit("#" + cross)
	b.press("Cmd+c")
	b.read("Copied a link")
	b.press("Cmd+,")
	b.at("#settings", 2)
}
