package ui

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model"
	samegameplay "hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/sound"
)

// smallBoard is cleared by tapping the 1s and then the 0s, for 4+4+1000 points.
const smallBoard = "0110\n0110"

// slowMotion is an app whose animations stop half way.
type slowMotion struct{ fyne.App }

type slowDriver struct{ fyne.Driver }

func (a slowMotion) Driver() fyne.Driver            { return slowDriver{a.App.Driver()} }
func (slowDriver) StartAnimation(a *fyne.Animation) { a.Tick(0.3) }

func (p *player) finishSameGame() { p.removeGroups(math.MaxInt) }

// removeGroups taps the first group that it finds, so many times or until none is left.
func (p *player) removeGroups(most int) {
	p.tb.Helper()
	p.app.Save() // A board that nobody has touched is not stored yet.
	for g := p.samegame(); !g.State().Over() && len(g.Moves()) < most; {
		width, height := g.State().Board.Width(), g.State().Board.Height()
		for i := range width * height {
			if m := (samegame.Move{X: i % width, Y: i / width}); g.Tap(m) == nil {
				p.touch(m.X, height-1-m.Y)
				break
			}
		}
	}
}

// saveColor ends the game, and takes the commonest colour only when no other can go.
func (p *player) saveColor() {
	p.tb.Helper()
	for at := p.samegame().State(); !at.Over(); at = p.samegame().State() {
		var best samegame.Move
		most := 0
		for i := range at.Board.Width() * at.Board.Height() {
			m := samegame.Move{X: i % at.Board.Width(), Y: i / at.Board.Width()}
			worth := len(at.Removable(m))
			if worth > 0 && at.Board.At(m.X, m.Y) != at.CommonestColor() {
				worth = math.MaxInt
			}
			if worth > most {
				best, most = m, worth
			}
		}
		p.touch(best.X, at.Board.Height()-1-best.Y)
	}
}

func (p *player) wantName(part string) {
	p.tb.Helper()
	if name := p.view.Page().Name().Error(); !strings.Contains(name, part) {
		p.tb.Fatalf("the title is %q, want %q in it", name, part)
	}
}

func TestTapsDuringAnAnimationActOnTheCurrentBoard(t *testing.T) {
	p := play(t, "samegame")
	p.paste(smallBoard)
	fyne.SetCurrentApp(slowMotion{fyne.CurrentApp()})
	p.tapCell(1, 0)
	moving := p.picture()
	p.tapCell(3, 0) // Drawn there still, but gone from the model.
	p.wantSound(sound.Bad)
	p.wantStatus("Score 4 |")
	want(p, "the animation ended", slices.Equal(p.picture(), moving), false)
	want(p, "over", p.samegame().State().Over(), false)
	p.undo()
	p.tapCell(1, 0)
	p.tapCell(1, 0)
	p.wantStatus("Score 1008", "Cleared!")
}

func TestUndoWithAGroupHighlightedLeavesTheRightColours(t *testing.T) {
	p := play(t, "samegame")
	p.paste(smallBoard)
	p.tap("More", "First tap previews a move", "Close")
	untouched := p.picture()
	p.tapCell(1, 0)
	p.wantStatus("Score 0", "4 tiles: +4", "Tap again")
	p.tapCell(2, 1)
	p.tapCell(0, 0)
	p.wantStatus("Score 4", "Tap again")
	p.undo()
	want(p, "the picture is as before", slices.Equal(p.picture(), untouched), true)
	p.keys(fyne.KeyRight)
	p.wantStatus("4 tiles: +4")
}

func TestUndoneEndingStaysUndoneAfterReopening(t *testing.T) {
	p := play(t, "samegame")
	p.paste(smallBoard)
	p.tapCell(1, 0)
	p.tapCell(0, 0)
	p.wantSound(sound.Clear)
	p.undo()
	p.reopen()
	p.wantStatus("Score 4 |")
	want(p, "over", p.samegame().State().Over(), false)
	want(p, "the tally", strings.Contains(strings.Join(strings.Fields(p.text()), " "), "red 4 green 0"), true)
	p.redo()
	p.wantStatus("Score 1008")
}

func TestOnlyUnhelpedGamesSetRecords(t *testing.T) {
	p := play(t, "samegame")
	p.window.Resize(phone)
	p.tap("New game")
	want(p, "the default on a phone", p.samegame().Deal().Kind, samegameplay.Upright)
	p.keys(fyne.KeyReturn, fyne.KeyH)
	want(p, "the help before its cost is known", p.samegame().Help(), model.Unhelped)
	p.keys(fyne.KeyH)
	p.wantName("helped")
	p.finishSameGame()
	p.wantStatus("sets no record")
	want(p, "records", len(p.samegame().Records()), 0)
	p.press("Try again")
	p.finishSameGame()
	score := p.samegame().State().Score
	want(p, "the record", p.samegame().Records()[0].Best, score)
	want(p, "a first score is praised as a new best", strings.Contains(p.status(), "new best"), false)
	p.press("New game")
	p.until(func() bool { return strings.Contains(p.text(), fmt.Sprint("Your best is ", score)) })
}

func TestANewSameGamePlayerWinsAndIsLedOn(t *testing.T) {
	p := play(t, "samegame")
	p.window.Resize(phone)
	p.wantName("Warm-up 1 of 5")
	p.finishSameGame()
	p.settle()
	p.wantStatus("Cleared!", "tap no green until")
	want(p, "careless play gets under two stars", p.stars() < 2, true)
	p.tap("Try again")
	p.wantText("One star: 25. Two: 50. Three: 74.")
	p.saveColor()
	p.settle()
	p.wantStatus("Perfect!")
	want(p, "the stars", p.stars(), 3)
	for n := 2; n <= samegameplay.WarmUps; n++ {
		p.press("Next board")
		p.wantName(fmt.Sprintf("Warm-up %d of 5", n))
		p.saveColor()
		p.settle()
	}
	p.wantStatus("Next is a full board")
	p.press("Next board")
	p.until(func() bool { return p.view.Page().Name().Error() == "9×12, 4 colours" })
	want(p, "three stars are counted", p.samegame().Stars[3] > 0, true)
}

func TestTheClassicSameGameIsThreeTapsAway(t *testing.T) {
	p := play(t, "")
	p.tap("Play SameGame", "Warm-up 1 of 5", "Classic 25×6")
	board := p.view.Page().Board
	want(p, "the board", board.Cells(), image.Pt(25, 6))
	want(p, "it takes the width", board.Size().Width > monitor.Width*0.95, true)
	p.removeGroups(2)
	p.undo()
	p.wantControls(9, nil)
	p.need("Zoom in")
	p.finishSameGame()
	p.wantControls(9, nil)
}

func TestASquareBoardAfterALongOneGetsTheWindowsHeight(t *testing.T) {
	p := play(t, "samegame")
	p.tap("New game", "Back", "Today's SameGame")
	want(p, "the board is tall", p.view.Page().Board.Size().Height > monitor.Height*0.8, true)
}

// stripes scores 12 from the left, and 40 from the middle.
const stripes = "samegame1-3x4-tatham-010010010010"

func TestSameGameReviewShowsTheBetterMoveAndPlaysOn(t *testing.T) {
	p := play(t, "samegame")
	p.paste(stripes)
	for range 3 {
		p.tapCell(0, 0)
	}
	p.wantStatus("Score 12", "30% of the solver's 40")
	want(p, "the stars", p.stars(), 1)
	p.tap("Review")
	p.wantStatus("counts as helped")
	want(p, "the help before a move is shown", p.samegame().Help(), model.Unhelped)
	p.wantText("−28 points")
	p.tap("Move 1")
	p.wantStatus("Move 1 of 3", "leads to 40", "the best possible is 12")
	want(p, "the better move", p.view.Page().Board.Describe()(image.Pt(1, 0)).Error(), "green, group of 4, marked")
	p.tap("Later move")
	p.wantStatus("nothing better")
	p.keys(fyne.KeyEscape)
	want(p, "the result is helped", strings.Contains(p.status(), "helped"), false)
	p.tap("Review", "Move 1", "Play on from here")
	p.wantStatus("Score 0")
	want(p, "the hint", p.view.Page().Board.Describe()(image.Pt(1, 0)).Error(), "green, group of 4, marked")
	p.tapCell(1, 0)
	p.tapCell(0, 0)
	p.wantStatus("Score 40", "Level with the solver", "helped")
	want(p, "the stars with help", p.stars(), 1)
}

func TestADailyOutlastsNewGameAndPlayingOn(t *testing.T) {
	p := play(t, "samegame")
	p.pick("Daily puzzle")
	p.removeGroups(3)
	status := p.status()
	p.tap("New game")
	p.removeGroups(1)
	p.reopen()
	p.pick("Daily puzzle, 14 March")
	want(p, "the interrupted daily", p.status(), status)
	p.finishSameGame()
	p.settle()
	earned := p.samegame().Dailies()[p.today()].Mine
	p.press("Review")
	p.until(func() bool { return p.view.Status().Progress > 0.01 })
	p.press("Later move")
	p.tap("Play on from here", "Back", "Today's card", "Copy to share")
	text := p.app.fyne.Clipboard().Content()
	want(p, "the result in "+text, strings.Contains(text, fmt.Sprint("SameGame: ", earned, " points; solver ")) && !strings.ContainsAny(text, "…"), true)
	want(p, "help in "+text, strings.Contains(text, "helped"), false)
}

func TestPlaysRulesAreThoseThatItNames(t *testing.T) {
	p := play(t, "samegame")
	p.pick("Jawbreaker")
	p.wantName("Jawbreaker, 11×12")
	p.paste(".011\n.011")
	p.wantName("Jawbreaker")
	p.tapCell(3, 0)
	p.wantStatus("Score 12")
	want(p, "the column closed to the right", p.samegame().State().Board.At(3, 0), 0)
	p.paste("samegame1-2x2-popstar-0011")
	p.wantName("PopStar")
	p.tap("New game")
	p.wantName("Jawbreaker")
	want(p, "the id", strings.HasPrefix(p.copy(), "samegame1-11x12-jawbreaker-"), true)

	p.pick("Custom board")
	p.choose("Rules", "PopStar")
	p.choose("Colours", "3")
	p.tap("Only boards that can be cleared", "Deal this board")
	p.wantName("PopStar, 11×12, 3 colours, clearable")
	want(p, "the id", strings.HasPrefix(p.copy(), "samegame1-11x12-popstar-"), true)
}

func TestAFailedWorkerEndsTheWaitForStars(t *testing.T) {
	p := play(t, "samegame")
	serve := p.executor.Serve
	p.executor.Serve = func(context.Context, model.Request, func(json.RawMessage)) model.Reply {
		return model.NewReply(nil, words.Plain("The worker is missing."))
	}
	p.paste(stripes)
	p.finishSameGame()
	p.settle()
	p.wantStatus("no stars yet", "The worker is missing.")
	p.executor.Serve = serve
	p.tap("Back", "Play SameGame")
	want(p, "the stars", p.stars(), 1)
}

func TestHintsAndReviewTakeOneWorker(t *testing.T) {
	p := play(t, "samegame")
	p.paste(stripes)
	var jobs atomic.Int32
	serve := p.executor.Serve
	p.executor.Workers, p.executor.Serve = 6, func(ctx context.Context, r model.Request, report func(json.RawMessage)) model.Reply {
		jobs.Add(1)
		return serve(ctx, r, report)
	}
	p.keys(fyne.KeyH, fyne.KeyH)
	want(p, "the jobs of a hint", jobs.Load(), 1)
	p.finishSameGame()
	p.settle()
	jobs.Store(0)
	p.tap("Review")
	want(p, "the jobs of a review", int(jobs.Load()), len(p.samegame().Moves()))
}

func TestASameGameHintExplainsAndThenMoves(t *testing.T) {
	p := play(t, "samegame")
	p.paste(stripes)
	p.tap("Hint", "Show hint")
	p.wantStatus("Score 0", "joins the 8 dotted red tiles into one group")
	want(p, "a dotted tile", p.view.Page().Board.Describe()(image.Pt(0, 0)).Error(), "red, group of 4, dotted")
	p.tap("Play hint", "Hint")
	p.wantStatus("Score 4", "it clears the board")
	p.keys(fyne.KeyH)
	p.wantStatus("Score 40")
}

func TestFewestTapsIsCountedAndRatedInTaps(t *testing.T) {
	p := play(t, "samegame")
	p.pick("Fewest taps")
	want(p, "the id", strings.HasPrefix(p.copy(), "samegame1-7x9-relaxed-none-"), true)
	p.paste("samegame1-3x2-relaxed-none-010010")
	p.wantText("One star: 5 taps. Two: 3 taps. Three: 3 taps.")
	p.tapCell(1, 0)
	want(p, "the columns stay apart", fmt.Sprint(p.samegame().State().Board.Rows()[0]), "[0 -1 0]")
	p.tap("Hint", "Show hint", "Play hint")
	p.finishSameGame()
	p.wantStatus("Cleared! 3 taps", "Level with the solver's 3 taps")
	p.tap("Review")
	p.wantStatus("nothing better")
}

func TestSeeingTheAnswerFromPlayIsHelp(t *testing.T) {
	p := play(t, "samegame")
	p.paste(stripes)
	p.tap("More", "See the answer (one star at most)", "Solve")
	p.wantStatus("Proven best from here: 40")
	want(p, "the help", p.samegame().Help(), model.Hinted)
}

func TestSameGamesPagesAreTidy(t *testing.T) {
	for _, look := range []struct {
		language string
		theme    model.Theme
		size     fyne.Size
	}{
		{"en", model.LightTheme, fyne.NewSize(320, 568)}, {"ja", model.DarkTheme, phone}, {"en", model.DarkTheme, fyne.NewSize(390, 844)}, {"en", model.LightTheme, monitor},
	} {
		p := playWith(t, Options{DataDir: t.TempDir(), Screen: "samegame", Language: look.language})
		p.view.Act(func() { p.env.Settings.Theme = look.theme })
		p.window.Resize(look.size)
		shots := 0
		check := func() {
			shots++
			name := fmt.Sprintf("samegame-%v-%02d", look.size.Width, shots)
			p.wantTidy(name)
			p.shot(name)
		}
		tour := func(labels ...string) {
			for _, label := range labels {
				if label == "the title" {
					p.pick()
				} else {
					p.tap(label)
				}
				check()
			}
		}
		p.tap("Hint")
		tour("Show hint")
		p.finishSameGame()
		p.settle()
		check()
		tour("Review", "Later move")
		p.tap("Back")
		tour("the title", "Custom board", "Deal this board")
		p.tap("Hint")
		tour("Show hint")
		p.goTo("samegame-solver")
		tour("the title", "Fewest taps", "Size")
		p.paste("samegame1-6x5-2xx0xx21x03x113032033312002311")
		tour("One hint", "Solve", "Time: 10 s", "Close", "Rules")
	}
}
