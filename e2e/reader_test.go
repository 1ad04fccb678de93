//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (b *browser) wantFocus(name string) {
	b.t.Helper()
	b.see("the focus on "+name, func(t tree) bool { return strings.HasPrefix(t.focus().name, name) })
}

// No key, finger or screenshot is used here, and no save is read.
func TestScreenReaderWinsEveryGame(t *testing.T) {
	b := newBrowser(t)
	b.visit("")
	g := gamer{b, b.activate}

	g.push("Play Lights Out")
	g.pick("Classic")
	b.hear("3 moves left")
	g.clearLevel(1)
	b.hear("the fewest possible")
	b.audit("a cleared level")

	g.push("Back", "Play Packing")
	b.wantFocus("Packing")
	g.fillBoard()
	b.hear("Perfect!")
	b.audit("a filled board")

	g.push("Back", "Play SameGame")
	g.clearTiles(b.named("Warm-up 1"))
	b.hear("Cleared!")
	b.audit("a cleared SameGame")

	g.push("Back", "Solve Lights Out")
	b.find("heading", "What is your puzzle?")
	b.audit("a picker")
	g.push("Classic")
	board := b.read("Enter your board")
	for _, at := range []image.Point{{0, 0}, {1, 0}, {0, 1}} {
		board = g.pressCell(board, at)
	}
	g.push("Solve")
	b.hear("Shortest: 1 move")
	b.audit("an answer")
	g.followAnswer(1)
}

func TestAxeFindsNoViolation(t *testing.T) {
	b := newKeyboardBrowser(t)
	b.visit("")
	b.find("button", "Settings")
	b.audit("home")
	b.use("Records")
	b.find("heading", "Records")
	b.audit("records")
	for _, screen := range append([]string{"settings", "keys"}, allScreens...) {
		before := b.tree().all("heading")[0]
		b.do(`location.hash = %q`, screen)
		page := b.see(screen, func(t tree) bool { return t.says("heading", "") && t.all("heading")[0].dom != before.dom })
		b.audit(screen)
		for _, n := range page.all("button") {
			if n.opens && !n.disabled {
				b.use(n.name)
				b.see("a sheet", func(t tree) bool { return len(t.all("dialog")) == 1 })
				b.audit(screen + ", " + n.name)
				b.use("Close")
				b.see("no sheet", func(t tree) bool { return len(t.all("dialog")) == 0 })
			}
		}
	}

	// The audit can fail.
	b.do(`document.querySelector("[role=button]").textContent = ""`)
	if len(b.violations()) == 0 {
		t.Error("a button with no name is no violation")
	}
}

func TestMirrorFollowsThePageAndDisturbsNothing(t *testing.T) {
	b := newKeyboardBrowser(t)
	b.visit("#" + cross)

	// The window's focus and the browser's follow each other, and a press is one press.
	b.use("More")
	b.wantFocus("Close")
	b.use("Close")
	b.wantFocus("row 1, column 1")
	cell := b.find("gridcell", "row 3, column 1")
	at := middle(b.place(cell))
	run(b, chromedp.MouseEvent("mouseMoved", float64(at.X), float64(at.Y)))
	run(b, chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
	b.find("gridcell", "row 3, column 1, red")
	b.activate(b.find("gridcell", "row 1, column 3"))
	b.wantFocus("row 1, column 3, red")
	b.press("ArrowLeft", " ")
	b.wantFocus("row 1, column 2, black")
	b.copies("lights1-3x3-c2-001111110")
	if b.find("gridcell", "row 3, column 1").dom != cell.dom {
		t.Error("a cell's element was replaced, which loses a screen reader's place")
	}

	b.do(`navigator.clipboard.writeText("lights1-<b>x")`)
	b.pasteKey()
	b.hear("<b>x")
	if script[bool](b, `!!document.querySelector("b")`) {
		t.Error("a player's text has become markup")
	}

	b.do(`location.hash = %q`, lamps)
	last := b.find("gridcell", "row 50, column 50, black")
	b.do(`window.changed = new Set();
		void new MutationObserver((all) => all.forEach((m) => changed.add(m.target))).observe(document.querySelector("[role=grid]"), { subtree: true, childList: true, attributes: true })`)
	b.activate(last)
	b.await(`document.activeElement.textContent === "row 50, column 50, red"`)
	if n := script[int](b, `changed.size`); n > 3 {
		t.Errorf("a press on one of 2,500 cells has changed %d elements", n)
	}

	b.press("Ctrl+,")
	b.await(`document.activeElement.textContent === "Settings"`)
	on[chromedp.Void](b, b.find("slider", "Volume"), `this.value = 37; this.dispatchEvent(new Event("input", { bubbles: true }))`)
	b.holds("settings", `"volume":37`)
	b.activate(b.find("radio", "日本語"))
	b.see("the slider in Japanese", func(t tree) bool {
		return slices.ContainsFunc(t, func(n node) bool { return fmt.Sprint(n.role, n.name, n.value) == "slider音量37" })
	})
	b.wantFocus("日本語")
	b.await(`document.documentElement.lang === "ja"`)
	b.audit("settings in Japanese")
}
