package ui

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"hirameki/model"
	"hirameki/model/packing/board"
	packingplay "hirameki/model/packing/play"
	"hirameki/solver/polyomino"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

// layPiece turns a piece until a tap lays it on the wanted cells.
func (p *player) layPiece(wanted polyomino.Placement) {
	p.tb.Helper()
	g := p.packing()
	p.tap(g.Set.Name(wanted.Piece))
	hand := p.packingPlay().Pick(wanted.Piece)
	for turn := range 8 {
		for _, c := range wanted.Cells {
			got, fits := board.Landing(g.Puzzle, hand, c)
			if fits && !slices.ContainsFunc(got.Cells, func(c polyomino.Cell) bool { return !slices.Contains(wanted.Cells, c) }) {
				p.tapCell(c.X, c.Y)
				return
			}
		}
		p.tap("Rotate")
		if hand = hand.Rotated(); turn == 3 {
			p.tap("Flip")
			hand = hand.Flipped()
		}
	}
	p.tb.Fatalf("no turn of %v gives %v", wanted.Piece, wanted.Cells)
}

// missingPieces returns a way to finish the board.
func (p *player) missingPieces() []polyomino.Placement {
	p.tb.Helper()
	position := p.packing().Puzzle
	tiling, _, err := polyomino.Solve(p.tb.Context(), position, polyomino.Options{})
	want(p, "the solver's error", err, nil)
	return tiling[len(position.Placed):]
}

func (p *player) fillBoard() {
	p.tb.Helper()
	for _, piece := range p.missingPieces() {
		p.layPiece(piece)
	}
}

// spot returns where a cell's middle is in the window.
func (p *player) spot(x, y int) fyne.Position {
	grid := p.view.Page().Board
	return widgets.Position(grid).Add(grid.Middle(image.Pt(x, y)))
}

// dragAlong drags a control through positions in the window, and returns the function that lets go.
func dragAlong(c fyne.CanvasObject, path ...fyne.Position) (drop func()) {
	d, _ := c.(fyne.Draggable)
	for i, to := range path[1:] {
		d.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to.Subtract(widgets.Position(c))}, Dragged: fyne.NewDelta(to.X-path[i].X, to.Y-path[i].Y)})
	}
	return d.DragEnd
}

func (p *player) dragPiece(letter string, to fyne.Position) (drop func()) {
	button := p.need(letter).Control
	return dragAlong(button, middleOf(button), to)
}

// wantCells compares the board with a drawing: a piece's letter for each cell that it covers, and / between rows.
func (p *player) wantCells(drawing string) {
	p.tb.Helper()
	g, rows := p.packing(), []string(nil)
	for y := range g.Puzzle.Shape.Height() {
		row := []rune(strings.Repeat(".", g.Puzzle.Shape.Width()))
		for x := range row {
			if piece, ok := board.PieceAt(g.Puzzle.Placed, polyomino.Cell{X: x, Y: y}); ok {
				row[x] = g.Set.Letters[piece.Piece]
			}
		}
		rows = append(rows, strings.TrimRight(string(row), "."))
	}
	want(p, "the board", strings.TrimRight(strings.Join(rows, "/"), "/"), drawing)
}

func TestLadderIsClimbedByHand(t *testing.T) {
	p := play(t, "pentomino")
	p.window.Resize(phone)
	p.env.Shell.Save()
	for rung := 1; ; rung++ {
		p.wantText("Ladder 1, puzzle " + strconv.Itoa(rung))
		p.fillBoard()
		p.wantSound(sound.Clear)
		p.wantStatus("Perfect!")
		p.wantDrawn("pentomino")
		if rung == packingplay.Rungs(1) {
			break
		}
		p.tap("Next puzzle")
		p.wantStatus("One more column")
	}
	want(p, "the top is named", strings.Contains(p.text(), "24 of 24 stars"), true)
	p.shot("packing-won")
	p.tap("Ladder 2", "Hint", "Show hint", "Place it", "Hint", "Place it", "Hint", "Place it")
	p.wantStatus("Solved!", "without help earns more")
	want(p, "the stars", p.stars(), 1)
	p.tap("Try again")
	p.fillBoard()
	want(p, "the stars of a clean try", p.stars(), 3)
	p.pick("Ladders", "Ladder 24")
	p.wantStatus("5 pieces to place")
	p.pick("Ladders", "Ladder 2")
	p.pick("Puzzle 1")
	p.wantText("Ladder 2, puzzle 1")
}

// isPiece tells the buttons of the tray.
func isPiece(e page.Element) bool { return strings.HasPrefix(e.Name, "Piece ") }

func TestPackingPlayHasFewControls(t *testing.T) {
	p := play(t, "pentomino")
	p.pick("Shapes", "6×10")
	p.tap("Hint", "Show hint", "X")
	p.wantControls(9, isPiece)
	p.need("Flip")
}

func TestPiecesArePickedUpAndDragged(t *testing.T) {
	p := play(t, "pentomino")
	p.tapCell(0, 0)
	p.wantStatus("Choose a piece from the tray")
	p.dragPiece("L", p.spot(-1, 0))()
	p.wantCells("L/L/L/LL")
	dragAlong(p.view.Page().Board, p.spot(0, 0), p.spot(1, 1))()
	p.wantCells("/.L/.L/.L/.LL")
	p.tap("P")
	p.tapCell(1, 1)
	p.wantCells("")
	p.keys(fyne.KeyR)
	p.tapCell(1, 1)
	p.wantStatus("does not fit")
	p.undo()
	p.wantCells("/.L/.L/.L/.LL")

	drop := dragAlong(p.view.Page().Board, p.spot(1, 1), p.spot(0, 0))
	p.keys(fyne.KeyEscape)
	drop()
	p.wantCells("/.L/.L/.L/.LL")
	dragAlong(p.view.Page().Board, p.spot(1, 1), p.spot(-3, 0))()
	p.wantCells("")
	p.keys(fyne.KeyEscape)
	want(p, "the piece is let go", p.find("Rotate") == nil && !p.view.Page().IsHome, true)
}

func TestAPieceTurnsInMidDrag(t *testing.T) {
	// topmost returns what the mouse meets first during a drag.
	topmost := func(p *player) (m desktop.Mouseable) {
		for o := range widgets.Places(test.WidgetRenderer(p.window.Content().(fyne.Widget)).Objects()[0]) {
			if found, ok := o.(desktop.Mouseable); ok {
				m = found
			}
		}
		return m
	}
	const rotated, flipped = "L/L/L/LL", "LLLL/...L"
	for board, turn := range map[string]func(*player){
		"LLLL/L":      func(*player) {},
		"LL/.L/.L/.L": func(p *player) { p.keys(fyne.KeyR) },
		flipped:       func(p *player) { p.keys(fyne.KeyM) },
		rotated:       func(p *player) { test.Scroll(p.window.Canvas(), fyne.NewPos(1200, 700), 0, 10) },
		"...L/LLLL": func(p *player) {
			p.app.secondFinger()
			p.app.secondFinger()
		},
	} {
		p := play(t, "pentomino")
		p.paste(strings.Repeat("#####\n", 5))
		drop := p.dragPiece("L", p.spot(0, 0))
		turn(p)
		drop()
		p.wantCells(board)
	}

	// Fyne ends a drag when the right button comes up, though the left is still down.
	p := play(t, "pentomino")
	p.paste(strings.Repeat("#####\n", 5))
	drop := p.dragPiece("L", p.spot(3, 3))
	topmost(p).MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonSecondary})
	drop()
	p.wantCells("")
	topmost(p).MouseUp(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: fyne.PointEvent{AbsolutePosition: p.spot(0, 0)}})
	p.wantCells(flipped)
}

func TestAZoomedBoardScrollsAndHidesNothing(t *testing.T) {
	p := play(t, "pentomino")
	p.window.Resize(phone)
	p.pick("Shapes", "3×20")
	p.tap("Zoom in", "Zoom in", "L")
	p.wantControls(9, func(e page.Element) bool { return strings.HasPrefix(e.Name, "Piece ") })
	p.window.Resize(phone)
	grid, before := p.view.Page().Board, p.spot(10, 1)
	dragAlong(grid, p.spot(10, 1), p.spot(8, 1))()
	p.wantCells("")
	want(p, "the swipe scrolled", p.spot(10, 1).X < before.X, true)
	p.dragPiece("L", p.spot(1, 1))()
	p.wantCells("")
	p.tap("Hint", "Show hint", "Place it")
	for _, c := range p.packing().Puzzle.Placed[0].Cells {
		x := grid.Middle(image.Pt(c.X, c.Y)).X
		want(p, "the hint is in view", x > 0 && x < grid.Size().Width, true)
	}
}

func TestAShownAnswerWinsNothing(t *testing.T) {
	p := play(t, "pentomino")
	p.dragPiece("L", p.spot(0, 0))()
	p.tap("P")
	p.keys(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape)
	p.tap("More", "Show the answer")
	want(p, "the help before the cost is accepted", p.packingPlay().Help(), model.Unhelped)
	p.tap("Show it")
	p.reopen()
	p.wantStatus("Here is an answer")
	for _, x := range []int{2, 2, 0, 0} {
		p.tapCell(x, 0)
	}
	p.tracePiece(p.packing().Missing()[0].Cells...)
	p.wantCells("L/L/L/LL")
	want(p, "the rungs solved", p.packingPlay().Climbed(1), 0)
	p.tap("Hide answer")
	p.wantStatus("2 pieces to place")
	want(p, "the help", p.packingPlay().Help(), model.Revealed)
}

func TestSolveMarksNothingInPlay(t *testing.T) {
	p := play(t, "pentomino")
	p.tap("More", "Open in Solve", "More", "Show how many solutions remain", "Close", "One hint", "Solve", "More", "All solutions", "Back", "More")
	p.press("Watch the search")
	p.goTo("pentomino")
	p.fillBoard()
	want(p, "the stars", p.stars(), 3)
}

func TestAFinishedDailyLeadsBackToTheBoardThatItInterrupted(t *testing.T) {
	p := play(t, "pentomino")
	p.pick("Shapes", "Heart")
	p.tap("Hint", "Show hint", "Place it")
	p.pick("Daily puzzle")
	p.fillBoard()
	p.tap("Back to your game")
	p.wantStatus("10 pieces to place")
}

func TestPastedTilingEarnsNoStars(t *testing.T) {
	p := play(t, "pentomino")
	p.paste("pentomino1-5x3-FPU-PPFUUPPFFUPFFUU")
	p.wantStatus("Solved!")
	want(p, "stars are shown", p.stars() >= 0, false)
}
