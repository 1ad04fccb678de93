//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	permissions "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// cross is a Lights Out board that one press clears.
const cross = "lights1-3x3-c2-010111010"

// script runs JavaScript as if the player had tapped, and waits for its promise.
func script[T any](b *browser, source string, args ...any) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](fmt.Sprintf(source, args...), chromedp.EvalAwaitPromise, asGesture))
}

func (b *browser) do(source string, args ...any) {
	b.t.Helper()
	script[chromedp.Void](b, source, args...)
}

// at waits for the address to end so, and for the browser's history to be so deep in the app.
func (b *browser) at(hash string, depth int) {
	b.t.Helper()
	b.await(fmt.Sprintf(`location.hash === %q && history.state === %d`, hash, depth))
}

// holds waits for a save to contain a text.
func (b *browser) holds(save, text string) {
	b.t.Helper()
	player{b.t, b}.until(func() error {
		file := string(b.file(save + ".json"))
		return expect(strings.Contains(file, text), "the save %s lacks %s: %s", save, text, file)
	})
}

func (b *browser) allowClipboard(setting permissions.PermissionSetting) {
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	for _, p := range []*permissions.PermissionDescriptor{{Name: "clipboard-read"}, {Name: "clipboard-write"}} {
		call(b, permissions.SetPermission, permissions.SetPermissionParams{Permission: p, Setting: setting})
	}
}

func TestBackClosesASheetThenGoesHomeThenLeaves(t *testing.T) {
	b := newBrowser(t)
	b.visit("#pentomino")
	b.at("#pentomino", 1)
	b.press("?")
	b.at("#pentomino", 2)
	b.press("Escape") // What the app closes itself leaves no entry behind.
	b.at("#pentomino", 1)
	b.press("Ctrl+,")
	b.at("#settings", 2)
	b.reload()
	b.find("button", "Export")

	b.do(`location.hash = %q`, cross)
	b.at("#solver", 1)
	b.holds("solver", cross)
	b.press("?")
	b.at("#solver", 2)
	b.do(`history.back()`)
	b.at("#solver", 1)
	b.see("a closed sheet", func(t tree) bool { return !t.says("button", "Close") })
	b.do(`history.back()`)
	b.at("", 0)
	b.holds("settings", `"screen":""`)
	b.do(`history.forward()`)
	b.holds("settings", `"screen":"solver"`)
	b.do(`history.back()`)
	b.at("", 0)

	b.do(`location.hash = "samegame1-4x2-01100110"`)
	b.holds("samegame", "4x2-01100110")
	for _, group := range []int{5, 4} {
		b.activate(b.see("the board", func(t tree) bool { return len(t.all("gridcell")) == 8 }).all("gridcell")[group])
	}
	b.use("Review")
	b.see("the review", func(t tree) bool { return t.says("heading", "Review") })
	b.at("#samegame", 2)
	b.do(`history.back()`) // This only ends the review, and must add no entry.
	b.find("button", "Review")
	b.at("#samegame", 1)
	b.do(`history.back()`)
	b.at("", 0)

	entries := run(b, chromedp.NavigationEntries())
	if before := entries.Entries[entries.CurrentIndex-1].URL; before != "about:blank" {
		t.Errorf("Back from the home screen would lead to %s", before)
	}
}

func TestCopyGivesALinkOrSaysThatItCannot(t *testing.T) {
	b := newBrowser(t)
	b.allowClipboard("granted")
	b.visit("#" + cross)
	b.press("Ctrl+c")
	b.read("Copied a link")
	if link, want := script[string](b, `navigator.clipboard.readText()`), b.server.URL+subPath+"#"+cross; link != want {
		t.Errorf("the clipboard holds %q, want %q", link, want)
	}
	b.do(`void (navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError")))`)
	b.press("Ctrl+c")
	b.read("Nothing was copied")
}
