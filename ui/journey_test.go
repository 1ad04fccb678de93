package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model/lights/journey"
	lightsplay "hirameki/model/lights/play"
	"hirameki/solver/lights"
	"hirameki/ui/sound"
)

func TestANewPlayerWalksIntoTheSecondChapter(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.tap("Lights Out")
	p.view.Page().Board.FocusLost()
	p.view.Page().Board.FocusGained() // As when the window comes to the front.
	_, shown := p.view.Page().Board.Pointer()
	want(p, "the key cursor shows", shown, false)
	p.tapCell(1, 1)
	p.wantSound(sound.Clear)
	p.wantStatus("Perfect!", "11 more boards open “Chasing”")
	for place := 2; place <= journey.ChapterLength; place++ {
		p.tap("Next")
		p.wantStatus(fmt.Sprintf("First lights, %d of 12", place))
		p.clearLights()
	}
	p.tap("Next chapter")
	for rings := p.ringed(); rings != nil; rings = p.ringed() {
		want(p, "a light is above the ring", p.lights().Board().Cells[rings[0]-5], 1)
		p.tapCell(rings[0]%5, rings[0]/5)
	}
	p.wantStatus("Perfect!")
	p.reopen()
	p.tap("Chapters")
	want(p, "the third board is locked", p.need("Chasing, 3 of 12").Disabled, true)
	p.tap("Chasing, 2 of 12", "Back")
	p.wantText("Chapter 2, 39 stars")
	p.tap("Records")
	p.wantText("36 of 36 stars")
}

func TestAnyClearAdvancesAndStarsOnlyRise(t *testing.T) {
	p := play(t, "lights")
	for _, c := range []struct{ wasted, stars, kept int }{{4, 1, 1}, {2, 2, 2}, {4, 1, 2}, {0, 3, 3}} {
		for range c.wasted {
			p.tapCell(0, 0)
		}
		p.tapCell(1, 1)
		p.wantSound(sound.Clear)
		want(p, "the stars on show", p.stars(), c.stars)
		want(p, "the stars kept", p.lights().JourneyStars(1), c.kept)
		want(p, "the board reached", p.lights().JourneyReached(), 2)
		if c.wasted > 0 {
			p.tap("Try again")
		}
	}
}

func TestAHelpedBoardIsNeverPerfectButItsTwinCanBe(t *testing.T) {
	p := play(t, "lights")
	first := p.copy()
	p.tap("Hint")
	p.tapCell(1, 1)
	p.wantStatus("Cleared with help")
	p.tap("Restart")
	p.tapCell(1, 1)
	want(p, "stars after a restart", p.lights().JourneyStars(1), 1)
	p.tap("Try again")
	want(p, "the board is the same", p.copy() == first, false)
	p.clearLights()
	p.wantStatus("Perfect!")
	want(p, "stars from the twin", p.lights().JourneyStars(1), 3)
}

func TestTheJourneyAndClassicEachWait(t *testing.T) {
	p := play(t, "lights")
	p.tapCell(0, 0)
	p.tap("Classic", "Start")
	p.tapCell(0, 0)
	p.tap("Journey")
	p.wantStatus("Moves: 1 / 1")
	p.tap("Classic")
	p.wantStatus("2 moves left")
	p.tap("Free play", "New game")
	p.reopen()
	p.tap("Levels", "Back")
	p.wantText("Classic, level 1")
}

func TestHintOffersToUndoADetour(t *testing.T) {
	p := playClassic(t)
	p.tap("Start")
	dealt := p.lights().Board()
	wrong := slices.Index(p.shortest(dealt).Presses, 0)
	p.tapCell(wrong%5, wrong/5)
	p.tap("Hint")
	p.wantStatus("made the way 3 moves longer")
	want(p, "rings", len(p.ringed()), 0)
	p.tap("Undo it")
	want(p, "the board", idOf(p.lights().Board()), idOf(dealt))

	p.tapCell(wrong%5, wrong/5)
	p.tap("Hint", "Hint")
	p.tapCell(p.ringed()[0]%5, p.ringed()[0]/5)
	p.tap("Hint")
	p.wantStatus("Press the ringed cell")
}

func TestHintOnALargeBoardSaysWhere(t *testing.T) {
	p := play(t, "lights")
	p.window.Resize(phone)
	p.paste(idOf(lights.NewBoard(lights.Rules{Width: 50, Height: 50, Colors: 2}).Press(50*37 + 41)))
	p.keys(fyne.KeyH)
	p.wantStatus("Row 38, column 42")
}

func TestTheGamePlaysEveryKindOfBoard(t *testing.T) {
	p := play(t, "lights")
	boards := []lights.Board{
		lights.NewBoard(lights.Rules{Width: 5, Height: 1, Colors: 3, Wrap: true}),
		lights.NewBoard(lights.Rules{Width: 4, Height: 4, Colors: 2, Drawing: "###/#.#/###"}),
		lights.NewBoard(lights.Rules{Width: 5, Height: 1, Colors: 3, Buttons: [][]int{{0, 1}, {1, 2, 3}, {0, 4}}}),
		lights.NewBoard(lights.Rules{Width: 2, Height: 1, Colors: 6, Buttons: [][]int{{}, {0}, {0, 1}, {}, {}, {}, {}, {1}}}),
		{Rules: lights.Rules{Width: 3, Height: 1, Colors: 4}, Cells: []uint8{2, 2, 2}, AnyColor: true, First: 1},
	}
	for _, pattern := range lights.Patterns() {
		boards = append(boards, lights.NewBoard(lights.Rules{Width: 3, Height: 3, Colors: 2, Pattern: pattern}))
	}
	for _, b := range boards {
		id := idOf(b.Press(2).Press(1))
		p.paste(id)
		want(p, "the board", p.copy(), id)
		p.clearLights()
		p.wantStatus("Perfect!")
		p.tap("Restart", "Hint", "Give up")
		p.clearLights()
		p.wantStatus("after giving up")
	}
	for _, pattern := range []string{"Row and column", "Honeycomb", "Magic square"} {
		p.tap("Free play", pattern, "New game")
		p.wantStatus(pattern)
		p.clearLights()
		want(p, "the phase", p.lights().Phase(), lightsplay.Cleared)
	}
}

func TestADailyLightsResultIsShared(t *testing.T) {
	p := play(t, "")
	p.tap("Today's Lights Out")
	p.wantStatus("Daily puzzle, ")
	p.clearLights()
	p.tap("Share")
	want(p, "three stars are copied", strings.Contains(p.app.fyne.Clipboard().Content(), "★★★"), true)
	p.keys(fyne.KeyReturn)
	p.wantStatus("First lights, 1 of 12")
}
