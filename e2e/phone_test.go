//go:build e2e

package e2e

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"

	"hirameki/model/samegame/solve"
	"hirameki/ui/theme"
)

// seeColors waits for each cell that is said to have one of some colours to be drawn in it.
func (b *browser) seeColors(t tree, names []string, colors []color.NRGBA) {
	b.t.Helper()
	want := t.colors(names)
	var places []image.Rectangle
	for _, n := range t.cells() {
		places = append(places, b.place(n))
	}
	player{b.t, b}.until(func() error {
		shot := b.screenshot()
		got := slices.Clone(want)
		for i, place := range places {
			if want[i] >= 0 {
				got[i] = shot.nearest(place, colors)
			}
		}
		return expect(slices.Max(want) >= 0 && slices.Equal(got, want), "the screen shows %v, want %v", got, want)
	})
}

// seeAgain waits for a board to be as it was.
func (b *browser) seeAgain(before tree, names []string) tree {
	b.t.Helper()
	return b.see("the board as it was", func(t tree) bool { return slices.Equal(t.colors(names), before.colors(names)) })
}

func TestPhonePlaysEveryGameAndKeepsItOffline(t *testing.T) {
	b := newBrowser(t)
	b.visit("")
	g := gamer{b, b.tapOn}

	g.push("Play Lights Out")
	g.pick("Classic")
	g.clearLevel(1)
	g.push("Start")
	level := g.pressCell(b.read("5 moves left"), image.Pt(2, 2))
	b.seeColors(level, lampNames, theme.Lamps[:])

	g.push("Back", "Play Packing")
	g.fillBoard()

	g.push("Back", "Play SameGame")
	tiles := b.named("Warm-up 1")
	tiles = g.pressCell(tiles, tiles[slices.IndexFunc(tiles, func(n node) bool { return n.role == "gridcell" && len(n.contents()) > 1 })].cell)
	b.seeColors(tiles, tileNames, theme.Tiles[:])

	b.do(`location.hash = %q`, cross)
	edited := g.pressCell(b.see("the link's board", func(t tree) bool { return len(t.cells()) == 9 }), image.Pt(0, 0))
	b.holds("solver", `"moves":[{`)

	// With no server and no HTTP cache, only the service worker can supply the app.
	b.await(`navigator.serviceWorker.controller?.state === "activated"`)
	b.server.Close()
	call(b, network.ClearBrowserCache, struct{}{})
	b.reload()
	b.seeAgain(edited, lampNames)
	g.push("Undo", "Solve")
	g.followAnswer(1)
	g.push("Back", "Play SameGame")
	b.seeAgain(tiles, tileNames)
	g.push("Back", "Play Packing")
	b.read("Perfect!")
	g.push("Back", "Play Lights Out")
	g.pressCell(b.seeAgain(level, lampNames), image.Pt(0, 0))
	b.read("3 moves left")
}

func TestPhoneChangesThemeExportsAndImports(t *testing.T) {
	b := newBrowser(t)
	p := b.visit("#" + cross)
	g := gamer{b, b.tapOn}
	exported := b.see("the board", func(t tree) bool { return len(t.cells()) == 9 })
	g.push("Back", "Settings")
	b.tapOn(b.find("radio", "Dark"))
	p.until(func() error {
		corner := b.screenshot().RGBAAt(1, 1)
		return expect(corner.G < 128, "in the dark theme the background is %v", corner)
	})
	file := b.download("Export")

	b.do(`location.hash = "solver"`)
	g.pressCell(b.seeAgain(exported, lampNames), image.Pt(0, 0))
	g.push("Back", "Settings")
	b.chooseFile("Import", file)
	g.push("Replace")
	b.read("Import complete")
	b.do(`location.hash = "solver"`)
	b.seeAgain(exported, lampNames)
}

func TestPhoneStopsASearchAndPlaysItsAnswer(t *testing.T) {
	b := newBrowser(t)
	b.solveHardBoard()
	g := gamer{b, b.tapOn}
	b.use("Time: 10 s")
	b.activate(b.find("radio", "60 s"))
	b.holds("samegame", `"seconds":60`)
	b.use("Close")

	began := time.Now()
	g.push("Solve")
	b.read("Best found")
	g.push("Stop")
	b.see("a stopped search", func(t tree) bool { return t.says("button", "Play back") && !t.says("button", "Stop") })
	if took := time.Since(began); took >= time.Minute {
		t.Fatalf("the search ended after %v, which is all its time", took)
	}
	g.push("Play back")
	restore := func(s struct{ Solve solve.Saved }) (*solve.Game, error) { return solve.Restore(s.Solve) }
	saved(player{t, b}, "samegame", restore, func(game *solve.Game) error {
		return expect(len(game.State().Taps) >= 2, "only %d moves of the answer are played", len(game.State().Taps))
	})
}
