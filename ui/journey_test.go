package ui

import (
	"fmt"
	"slices"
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
	p.tap("Play Lights Out")
	p.view.Page().Board.FocusLost()
	p.view.Page().Board.FocusGained() // As when the window comes to the front.
	_, shown := p.view.Page().Board.Pointer()
	want(p, "the key cursor shows", shown, false)
	p.tapCell(1, 1)
	p.wantSound(sound.Clear)
	p.wantStatus("Perfect!", "11 more boards open “Chasing”")
	tips := map[string]bool{}
	for place := 2; place <= journey.ChapterLength; place++ {
		p.tap("Start")
		tips[p.view.Status().Detail.Error()] = true
		p.need(fmt.Sprintf("First lights, %d of 12", place))
		p.clearLights()
	}
	want(p, "different tips", len(tips), journey.ChapterLength-1)
	p.tap("Start")
	for rings := p.ringed(); rings != nil; rings = p.ringed() {
		want(p, "a light is above the ring", p.lights().Board().Cells[rings[0]-5], 1)
		p.tapCell(rings[0]%5, rings[0]/5)
	}
	p.wantStatus("Perfect!")
	p.reopen()
	p.pick("2. Chasing")
	want(p, "the third board is locked", p.need("3").Disabled, true)
	p.tap("2", "Back", "Records")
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

func TestHelpOutlastsRestartButNotTryAgain(t *testing.T) {
	p := play(t, "lights")
	first := p.copy()
	p.firstLightsHint()
	p.tapCell(0, 0)
	p.tap("Restart")
	p.tapCell(1, 1)
	p.wantStatus("Cleared with help")
	want(p, "stars after a restart", p.lights().JourneyStars(1), 1)
	p.tap("Try again")
	want(p, "the board", p.copy(), first)
	p.clearLights()
	want(p, "stars from a clean try", p.lights().JourneyStars(1), 3)
}

func TestEachGameWaitsAndTheJourneyGoesOnWhereItWasLeft(t *testing.T) {
	p := play(t, "lights")
	p.tapCell(0, 0)
	for range 3 {
		p.clearLights()
		p.tap("Start")
	}
	p.pick("1. First lights", "2")
	p.pick("Classic")
	p.tapCell(0, 0)
	p.pick("Free play", "Start")
	p.tapCell(0, 0)
	free := p.copy()
	p.reopen()
	p.pick("Journey")
	p.need("First lights, 2 of 12")
	p.pick("Classic")
	p.wantStatus("2 moves left")
	p.pick("Free play") // The unfinished game's card comes last.
	want(p, "the free game", p.copy(), free)
	p.pick("Remove…", "Free play", "Remove 1 for good", "Back")
	p.need("First lights, 2 of 12")
}

func TestHintBlamesADetour(t *testing.T) {
	p := playClassic(t)
	dealt := p.lights().Board()
	wrong := slices.Index(p.shortest(dealt).Presses, 0)
	p.tapCell(wrong%5, wrong/5)
	p.firstLightsHint()
	p.wantStatus("made the way 3 moves longer")
	want(p, "rings", len(p.ringed()), 0)
	p.tap("Hint", "Press it")
	want(p, "the way on", p.shortest(p.lights().Board()).Moves, 5)
}

func TestHintOnALargeBoardSaysWhere(t *testing.T) {
	p := play(t, "lights")
	p.window.Resize(phone)
	p.paste(idOf(lights.NewBoard(lights.Rules{Width: 50, Height: 50, Colors: 2}).Press(50*37 + 41)))
	p.keys(fyne.KeyH, fyne.KeyH)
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
		p.keys(fyne.KeyR)
		p.firstLightsHint()
		p.giveUpLights()
		p.clearLights()
		p.wantStatus("after giving up")
	}
	for _, pattern := range []string{"Row and column", "Honeycomb", "Magic square"} {
		p.pick("Free play", pattern, "Start")
		p.wantStatus("A press flips")
		p.clearLights()
		want(p, "the phase", p.lights().Phase(), lightsplay.Cleared)
	}
}

func TestADailyCountsItsTriesAndLeadsOn(t *testing.T) {
	p := play(t, "")
	p.tap("Today's Lights Out")
	p.tapCell(0, 0)
	p.tap("Restart")
	p.clearLights()
	want(p, "the stars", p.stars(), 3)
	want(p, "the retries", p.lights().Dailies()[p.today()].Retries, 1)
	p.tap("Start")
	p.need("First lights, 1 of 12")
}

func TestThreePerfectBoardsInARowOpenTheNextChapter(t *testing.T) {
	p := play(t, "lights")
	for _, wasted := range []int{2, 0, 0, 2, 0, 0, 0} {
		want(p, "the offer", p.find("Next chapter"), nil)
		if p.find("Start") != nil {
			p.tap("Start")
		}
		for range wasted {
			p.tapCell(0, 1)
		}
		p.clearLights()
	}
	p.wantStatus("“Chasing” is open")
	p.shot("lights-opened")
	p.tap("Next chapter")
	p.clearLights()
	p.reopen()
	p.pick("1. First lights")
	want(p, "the boards that are locked", [2]bool{p.need("8").Disabled, p.need("9").Disabled}, [2]bool{false, true})
	p.shot("lights-chapter")
	p.tap("Back", "Print a set")
}
