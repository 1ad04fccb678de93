package ui

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/solver/samegame"
)

func (p *player) typeTiles(digits string) {
	for _, r := range digits {
		p.view.Input.TypedRune(r)
	}
}

// pasteTiles pastes a square board.
func (p *player) pasteTiles(side, colors int) {
	tiles, err := samegame.Deal(side, side, colors, 1)
	want(p, "the error", err, nil)
	p.paste(puzzleid.SameGame(tiles, samegame.Standard()))
}

func TestASameGameAnswerIsSteppedAndPlayedBack(t *testing.T) {
	p := play(t, "samegame-solver")
	p.paste(smallBoard)
	p.wantText("(assumed)")
	p.wantStatus("Ready to solve")
	p.tap("Solve")
	p.wantStatus("Here is an answer", "Proven best from here: 1008 points, in 2 more moves")
	want(p, "the figure has the answer", p.view.Page().Figure().HasAnswer(), true)
	p.tap("Next move")
	p.wantStatus("Score 4", "in 1 more move")
	p.undo()
	p.tap("Play back")
	p.wantStatus("Cleared! Score 1008")
	p.tap("Edit")
	want(p, "the board to edit", p.view.Page().Board.Describe()(image.Pt(1, 0)).Error(), "green")
	p.tap("Solve")
	p.wantStatus("1008 points, in 2 more moves")
	g := p.samegame()
	want(p, "Play is untouched", g.CanUndo() || g.Help() != model.Unhelped, false)

	p.paste("01\n10")
	p.tap("Solve")
	p.wantStatus("No moves")
	p.paste("001\n110\n012")
	p.tap("Time: 10 s")
	p.choose("Solve for", "Clear board")
	p.tap("Solve")
	p.wantStatus("cannot be cleared", "The fewest left is")
}

func TestASameGameSlipGetsANewAnswer(t *testing.T) {
	p := play(t, "samegame-solver")
	p.paste(stripes)
	p.tap("Solve")
	p.wantStatus("40 points")
	p.tapCell(0, 0)
	p.wantStatus("Score 4", "12 points")
	p.undo()
	p.wantStatus("40 points")
}

func TestOneSameGameHintShowsOneMove(t *testing.T) {
	p := play(t, "samegame-solver")
	p.paste(stripes)
	p.tap("One hint")
	marked := func(x int) bool {
		return strings.Contains(p.view.Page().Board.Describe()(image.Pt(x, 0)).Error(), "marked")
	}
	want(p, "the hint, and no figure of the answer", marked(1) && !p.view.Page().Figure().HasAnswer(), true)
	p.tapCell(1, 0)
	want(p, "a second move is shown", marked(0), false)
	p.tap("One hint")
	want(p, "the second hint", marked(0), true)
}

func TestSolvesRulesAreThoseThatItNames(t *testing.T) {
	p := play(t, "")
	p.tap("Solve SameGame")
	p.tap("Jawbreaker")
	p.wantName("Jawbreaker 1")
	p.wantText("close to the right")
	p.tapCell(0, 11)
	want(p, "the entered board", p.copy(), "samegame1-11x12-jawbreaker-"+strings.Repeat("x", 11*12-1)+"0")

	p.paste(".011\n.011")
	p.tap("Rules", "Other rules", "+", "2", "× n", "±")
	p.typeTiles("3")
	p.tap("Bonus", "±", "5")
	p.wantText("out of range")
	p.tap("Bonus", "5", "0", "7", "←", "Use on this board")
	want(p, "the id", p.copy(), "samegame1-4x2-points2.n3.0-bonus50-min3-right-x011x011")
	p.reopen()
	p.wantText("3 or more")
	want(p, "the rules are assumed", strings.Contains(p.text(), "assumed"), false)
	p.tap("Solve")
	p.wantStatus("Proven best from here: 20 points")
	p.tapCell(1, 0)
	p.wantStatus("Only a group of 3")
	p.tap("Rules", "Fewest taps", "Solve")
	p.wantStatus("Proven fewest from here: 2 taps")
	p.tap("Next move", "Rules", "Fewest taps")
	p.wantStatus("1 tap", "Proven fewest from here: 2 taps")
}

func TestEnteringASameGameBoard(t *testing.T) {
	p := play(t, "samegame-solver")
	p.pick("PopStar")
	p.tap("Solve")
	p.wantStatus("no tiles")
	p.tap("Colour 3")
	p.tapCell(0, 0)
	p.tap("Solve")
	p.wantStatus("floats in column 1")
	p.tap("Size", "Clear", "Close")
	p.keys(fyne.KeyE)
	p.typeTiles(strings.Repeat("0", 90) + "114")
	p.keys(fyne.KeyBackspace)
	p.typeTiles("227")
	p.wantStatus("Type 1 to 6")
	id := p.copy()
	want(p, "the board", strings.TrimPrefix(id, "samegame1-10x10-popstar-"+strings.Repeat("x", 90)), "0011xxxxxx")
	p.pick("PopStar")
	p.wantName("PopStar 2")
	p.reopen()
	p.pick("PopStar 1")
	want(p, "the board on coming back", p.copy(), id)
	p.tap("Size", "+5", "Close")
	want(p, "the size", p.view.Page().Board.Cells(), image.Pt(10, 15))
	p.tap("More", "Play it")
	p.wantName("Your board, PopStar")
	p.goTo("samegame-solver")
	p.pick("Remove…", "PopStar 1", "Remove 1 for good")
	want(p, "the puzzles", len(p.samegameSolver().Puzzles()), 0)
}

func TestTheViewFollowsTheMarkedGroup(t *testing.T) {
	p := play(t, "samegame-solver")
	p.window.Resize(phone)
	p.pasteTiles(30, 6)
	p.press("Solve")
	p.until(func() bool { return strings.Contains(p.status(), "Best found") })
	p.tap("Stop")
	for board, taps := p.view.Page().Board, 1; taps <= 8; taps++ {
		plan, _ := p.samegameSolver().Plan()
		cell := image.Pt(plan.Moves[0].X, 29-plan.Moves[0].Y)
		at := board.Middle(cell)
		want(p, "the group is in view", at.X > 0 && at.Y > 0 && at.X < board.Size().Width && at.Y < board.Size().Height, true)
		p.tapCell(cell.X, cell.Y)
		want(p, "the taps", len(p.samegameSolver().State().Taps), taps)
	}
}

func TestAPicturesSameGameKeepsItsColours(t *testing.T) {
	p := play(t, "")
	board, err := puzzleid.Parse(stripes, puzzle.AppLimits())
	want(p, "the error", err, nil)
	brown := color.RGBA{0x80, 0x50, 0x20, 0xFF}
	p.view.Act(func() {
		err = p.app.Bring(skin.Board{Puzzle: board, Skin: skin.New([]color.RGBA{brown, {0, 0x80, 0x80, 0xFF}}, nil)})
	})
	want(p, "the error", err, nil)
	p.tap("Solve")
	p.reopen()
	p.view.Page().Board.HideCursor()
	want(p, "the tile", p.colourAt(image.Pt(0, 0), 0.31), brown)
	p.tap("Play back")
	p.wantStatus("Score 40")
}
