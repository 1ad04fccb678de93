package ui

import (
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model/puzzleid"
	samegameplay "hirameki/model/samegame/play"
	"hirameki/solver/samegame"
)

func (p *player) typeTiles(digits string) {
	for _, r := range digits {
		p.view.Input.TypedRune(r)
	}
}

func TestANewSameGamePlayerWinsAndIsLedOn(t *testing.T) {
	p := play(t, "samegame")
	p.window.Resize(phone)
	p.wantStatus("Warm-up 1 of 3")
	p.app.Save()
	p.finishSameGame()
	p.settle()
	p.wantStatus("Cleared!", "medal", "larger board")
	want(p, "the stars", p.stars(), 3)
	for _, next := range []string{"Warm-up 2 of 3", "Warm-up 3 of 3"} {
		p.tap("Next board")
		p.wantStatus(next)
		p.finishSameGame()
	}
	p.tap("Next board")
	p.wantStatus("9×12, 4 colours")
	want(p, "a gold medal is counted", p.samegame().Medals()[samegameplay.Gold] > 0, true)
}

func TestSameGameReviewShowsTheBetterMoveAndPlaysOn(t *testing.T) {
	p := play(t, "samegame")
	p.paste("samegame1-3x4-tatham-010010010010")
	for range 3 {
		p.tapCell(0, 0)
	}
	p.wantStatus("Score 12", "Bronze medal: 30% of the solver's 40")
	p.tap("Review")
	p.wantTidy("the review")
	p.wantText("−28 points")
	p.tap("Move 1")
	p.wantStatus("Move 1 of 3", "leads to 40", "the best possible is 12")
	want(p, "the better move", p.view.Page().Board.Describe()(image.Pt(1, 0)).Error(), "green, group of 4, marked")
	p.tap("Later move")
	p.wantStatus("nothing better")
	p.keys(fyne.KeyEscape)
	want(p, "the result is helped", strings.Contains(p.status(), "helped"), false)
	p.tap("Review", "Show the costliest", "Play on from here")
	p.wantStatus("Score 0", "Try the marked group")
	p.tapCell(1, 0)
	p.tapCell(0, 0)
	p.wantStatus("Score 40", "level with the solver", "helped")
}

func TestSameGameRulesHoldEverywhere(t *testing.T) {
	p := play(t, "samegame")
	p.tap("Boards", "Rules: Standard")
	p.choose("Scoring", "Jawbreaker")
	p.tap("Deal this board")
	p.wantStatus("25×6, 4 colours, Jawbreaker")
	p.wantText("close to the right")
	p.paste(".011\n.011")
	p.tapCell(3, 0)
	p.wantStatus("Score 12")
	want(p, "the column closed to the right", p.samegame().Board().At(3, 0), 0)

	p.tap("Boards", "Rules: Jawbreaker", "+", "Your own scoring", "2", "× n")
	p.tap("±")
	p.typeTiles("3")
	p.tap("Bonus", "±", "5")
	p.wantStatus("out of range")
	p.tap("Bonus", "5", "0", "7", "←", "Use on this board")
	want(p, "the id", p.copy(), "samegame1-4x2-points2.n3.0-bonus50-min3-right-x011x011")
	p.reopen()
	p.wantText("3 or more")
	p.tapCell(1, 0)
	p.wantStatus("Only a group of 3")
	p.tap("Solve")
	p.wantStatus("Proven best from here: 20 points")
	want(p, "the figure has the answer", p.view.Page().Figure().HasAnswer(), true)
	p.tap("Play back")
	p.wantStatus("Score 20")
}

func TestEnteringASameGameBoard(t *testing.T) {
	p := play(t, "samegame")
	p.tap("Boards")
	p.choose("Preset", "Upright 9×12")
	p.tap("Enter a board")
	want(p, "the size", p.view.Page().Board.Cells(), image.Pt(9, 12))
	p.typeTiles(strings.Repeat("0", 9*11) + "114")
	p.keys(fyne.KeyBackspace)
	p.typeTiles("227")
	p.wantStatus("Type 1 to 6")
	p.tap("Done")
	id := p.copy()
	want(p, "the board", strings.TrimPrefix(id, "samegame1-9x12-"+strings.Repeat("x", 9*11)), "0011xxxxx")
	p.finishSameGame()
	p.tap("Boards", "Deal this board")
	p.reopen()
	p.tap("Enter a board")
	want(p, "the board on coming back", p.copy(), id)
	p.tap("Boards")
	p.choose("Preset", "15×15")
	p.tap("Enter a board")
	want(p, "the size and the tiles", [2]int{len(p.samegame().Rows()), p.samegame().Rows()[14][3]}, [2]int{15, 1})
}

func TestTheViewFollowsTheMarkedGroup(t *testing.T) {
	p := play(t, "samegame")
	p.window.Resize(phone)
	tiles, err := samegame.Deal(30, 30, 6, 1)
	want(p, "the error", err, nil)
	p.paste(puzzleid.SameGame(tiles, samegame.Standard()))
	p.press("Solve")
	p.until(func() bool { return strings.Contains(p.status(), "Best found") })
	p.tap("Stop")
	for board, taps := p.view.Page().Board, 1; taps <= 8; taps++ {
		plan, _ := p.samegame().Plan()
		cell := image.Pt(plan.Moves[0].X, 29-plan.Moves[0].Y)
		at := board.Middle(cell)
		want(p, "the group is in view", at.X > 0 && at.Y > 0 && at.X < board.Size().Width && at.Y < board.Size().Height, true)
		p.tapCell(cell.X, cell.Y)
		want(p, "the taps", p.samegame().Taps(), taps)
	}
}

func TestASameGameDailyIsSharedWithItsMedal(t *testing.T) {
	p := play(t, "samegame")
	p.tap("More", "Play today's")
	p.wantStatus("14 March")
	p.finishSameGame()
	p.settle()
	p.tap("Share")
	text := p.app.fyne.Clipboard().Content()
	want(p, "the stars in "+text, strings.Count(text, "★"), p.stars())
	want(p, "the solver's score in "+text, strings.Contains(text, "solver") && !strings.Contains(text, "…"), true)
}

func TestASquareBoardAfterALongOneGetsTheWindowsHeight(t *testing.T) {
	p := play(t, "samegame")
	p.tap("New game", "Back", "Today's SameGame")
	want(p, "the board is tall", p.view.Page().Board.Size().Height > monitor.Height*0.8, true)
}
