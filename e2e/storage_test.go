//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// pretend runs JavaScript before that of every page.
func (b *browser) pretend(source string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

func (b *browser) newTab() *browser {
	tab, closeTab := chromedp.NewContext(b.tab, chromedp.WithNewWindow(true))
	b.t.Cleanup(closeTab)
	b.must(chromedp.Do(tab, chromedp.Emulate(phone)))
	return &browser{b.t, tab, b.server, ""}
}

func (t tree) warns(text string) bool { return t.says("alert", text) || t.says("paragraph", text) }

func TestASecondTabTakesOver(t *testing.T) {
	for name, setup := range map[string]string{"with locks": "", "as over plain HTTP": `delete Navigator.prototype.locks`} {
		t.Run(name, func(t *testing.T) {
			first := newBrowser(t)
			second := first.newTab()
			first.pretend(setup)
			second.pretend(setup)
			first.visit("#" + cross)
			second.visit("#solver")
			first.do(`location.hash = "lights1-2x2-c2-1000"`)
			first.holds("solver", "2x2-c2-1000")
			second.holds("solver", "2x2-c2-1000") // A write takes a moment to reach another tab.
			second.press("Alt+0")
			second.see("a warning", func(t tree) bool { return t.warns("open in another window") })

			run(first, chromedp.Navigate("about:blank"))
			second.see("no warning", func(t tree) bool { return !t.warns("open in another window") })
			second.do(`location.hash = "lights1-2x2-c2-1100"`)
			second.holds("solver", "2x2-c2-1100")
			second.holds("solver", "2x2-c2-1000") // It can be undone to.
		})
	}
}

func TestAMoveIsSavedInFullStorage(t *testing.T) {
	b := newBrowser(t)
	b.visit("#" + cross)
	b.holds("solver.copy", cross)
	b.do(`for (let size = 1 << 23; size >= 1; size >>= 1) try { localStorage["filler " + size] = "x".repeat(size); } catch {}`)
	b.do(`location.hash = "lights1-2x2-c2-1000"`)
	b.holds("solver", "2x2-c2-1000")
}

func TestSafariIsToldOnceToInstall(t *testing.T) {
	b := newBrowser(t)
	b.pretend(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
		if (navigator.storage) navigator.storage.persist = async () => { window.asked = true; return false; };`)
	b.visit("#solver")
	b.see("the advice", func(t tree) bool { return t.warns("Home Screen") })
	if export, err := os.ReadFile(b.download("Export")); err != nil || !strings.Contains(string(export), "hirameki-export") {
		t.Errorf("the advice's button gives %.80q (%v)", export, err)
	}
	b.reload()
	b.await(`window.asked === true`)
	b.press("Ctrl+,")
	b.find("button", "Export")
	if page := b.tree().String(); strings.Contains(page, "Safari") {
		t.Error("the advice is given again:", page)
	}

	b.do(`localStorage.clear()`) // An installed app has storage of its own.
	b.pretend(`navigator.standalone = true`)
	b.visit("#solver")
	b.see("an offer to import", func(t tree) bool { return t.warns("Played in Safari") && t.says("button", "Import") })
}

func TestEveryScreenOpensFromVersion2Saves(t *testing.T) {
	b := newBrowser(t)
	for _, name := range []string{"settings", "lights", "solver", "pentomino", "samegame", "picture"} {
		save, err := os.ReadFile("../ui/testdata/saves-v2/" + name + ".json")
		b.must(err)
		b.pretend(fmt.Sprintf(`if (location.origin !== "null") localStorage["hirameki/%s.json"] ??= %q`, name, save))
	}
	b.visit("")
	b.find("button", "Next move") // The picture's answer goes on in the solver.
	for screen, shows := range map[string]string{
		"lights": "Moves: 1 / 1", "pentomino": "3 pieces to place", "packing-solver": "7 pieces to place", "samegame": "Score", "samegame-solver": "",
	} {
		b.do(`location.hash = %q`, screen)
		b.holds("settings", `"screen":"`+screen+`"`)
		b.see(screen, func(t tree) bool {
			return len(t.cells()) > 0 && t.says("paragraph", shows) && !t.says("button", "Dismiss")
		})
	}
	b.holds("pentomino", `"version":3`)
}
