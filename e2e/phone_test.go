//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"hirameki/internal/model/lightsplay"
	"hirameki/internal/model/samegameplay"
	"hirameki/internal/ui/look"
)

// goHome taps the arrow in the top left corner.
func (p player) goHome() { p.tap(image.Pt(24, 24)) }

func TestPhonePlaysEveryScreenAndKeepsItOffline(t *testing.T) {
	b := newBrowser(t)
	p := b.visit("")

	p.choose(lightsCard)
	p.clearLevel(1)
	dealt, lamps := p.startLevel(2)
	p.tap(middle(lamps.nth(12)))
	p.savedLevel(2, lightsplay.Playing, 1)

	p.goHome()
	p.choose(solverCard)
	cross := digits("00000/00100/01110/00100/00000")
	p.enter(3, cross)
	p.solve(3, cross, 2)

	p.goHome()
	p.choose(pentominoCard)
	filled := p.fillRung()

	p.goHome()
	p.choose(sameGameCard)
	tiles := p.removeGroups(3)

	b.reload()
	p.seeTiles(tiles)

	// With no server and no HTTP cache, only the service worker can supply the app.
	b.await(`navigator.serviceWorker.controller?.state === "activated"`)
	b.server.Close()
	_, err := chromedp.Call(b.tab, network.ClearBrowserCache, struct{}{})
	p.must(err)
	b.visit("")
	p.seeTiles(tiles)
	p.goHome()
	p.choose(pentominoCard)
	p.seePieces(filled)
	p.goHome()
	p.choose(lightsCard)
	p.tap(middle(p.seeLamps(dealt.Press(12).Cells).nth(0)))
	p.savedLevel(2, lightsplay.Playing, 2)
}

func TestPhoneOpensALinkAndKeepsLaterMoves(t *testing.T) {
	b := newBrowser(t)
	p := b.visit("#lights1-5x5-c3-2021112121202120200212200")
	cells := digits(knownBoard)
	p.tap(middle(p.seeLamps(cells).nth(1)))
	cells[1]++
	p.savedEditor(lightsplay.Editing, 3, cells)
	b.reload()
	p.seeLamps(cells)
}

func TestPhoneStopsASearch(t *testing.T) {
	// The longest search outlasts the test's patience, so only Stop can end it in time.
	longest := slices.Max(samegameplay.SolvingTimes[:])
	b := newBrowser(t)
	p := b.visit("")
	p.choose(sameGameCard)
	tiles := p.removeGroups(1)
	run(b, chromedp.Evaluate[bool](fmt.Sprintf(`{
		const save = JSON.parse(localStorage["hirameki/samegame.json"]);
		save.data.choices.seconds = %d;
		localStorage["hirameki/samegame.json"] = JSON.stringify(save);
		true
	}`, longest)))
	b.reload()
	p.seeTiles(tiles)

	began := time.Now()
	p.tap(middle(p.buttons(palette.Control, 2)[1])) // New game, Solve
	stop := p.primary()
	time.Sleep(doubleTap)
	p.tap(middle(stop))
	var playBack image.Rectangle
	p.until(func() error {
		amber := p.screenshot().buttons(look.Accent)
		if len(amber) == 1 {
			playBack = amber[0]
		}
		return expect(!playBack.Empty() && playBack.Min.X < stop.Min.X-10, "Stop has not given way to the plan")
	})
	if took := time.Since(began); took >= time.Duration(longest)*time.Second {
		t.Fatalf("the search ended after %v, which is all its time", took)
	}

	p.tap(middle(playBack))
	g := saved(p, "samegame", samegameplay.Restore, func(g *samegameplay.Game) error {
		return expect(g.Taps() >= 3, "only %d moves of the plan are played", g.Taps()-1)
	})
	if g.Choices.Seconds != longest {
		t.Errorf("the search was given %d s, want %d", g.Choices.Seconds, longest)
	}
}
