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

	pentominoplay "hirameki/model/packing/play"
	"hirameki/solver/polyomino"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

// layPiece turns a piece until a tap lays it on the wanted cells.
func (p *player) layPiece(wanted polyomino.Placement) {
	p.tb.Helper()
	g := p.pentomino()
	p.tap(g.Set().Letter(wanted.Piece))
	hand := g.Pick(wanted.Piece)
	for turn := range 8 {
		for _, c := range wanted.Cells {
			got, fits := pentominoplay.Landing(g.Position(), hand, c)
			if fits && !slices.ContainsFunc(got.Cells, func(c polyomino.Cell) bool { return !slices.Contains(wanted.Cells, c) }) {
				p.tapCell(c.X, c.Y)
				return
			}
		}
		p.tap("Rotate")
		if hand = hand.Rotated(); turn == 3 {
			p.keys(fyne.KeyM)
			hand = hand.Flipped()
		}
	}
	p.tb.Fatalf("no turn of %v gives %v", wanted.Piece, wanted.Cells)
}

// missingPieces returns a way to finish the board.
func (p *player) missingPieces() []polyomino.Placement {
	p.tb.Helper()
	position := p.pentomino().Position()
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
	board := p.view.Page().Board
	return widgets.Position(board).Add(board.Middle(image.Pt(x, y)))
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
	g, rows := p.pentomino(), []string(nil)
	for y := range g.Position().Shape.Height() {
		row := []rune(strings.Repeat(".", g.Position().Shape.Width()))
		for x := range row {
			if piece, ok := pentominoplay.PieceAt(g.Position().Placed, polyomino.Cell{X: x, Y: y}); ok {
				row[x] = g.Set().Letters[piece.Piece]
			}
		}
		rows = append(rows, strings.TrimRight(string(row), "."))
	}
	want(p, "the board", strings.TrimRight(strings.Join(rows, "/"), "/"), drawing)
}

func TestLadderIsClimbedByHand(t *testing.T) {
	p := play(t, "pentomino")
	p.window.Resize(phone)
	p.tap("Play")
	for rung := 1; ; rung++ {
		p.wantStatus("Ladder 1, puzzle " + strconv.Itoa(rung))
		p.fillBoard()
		p.wantSound(sound.Clear)
		p.wantStatus("Perfect!")
		p.wantDrawn("pentomino")
		if rung == pentominoplay.Rungs(1) {
			break
		}
		p.tap("Next puzzle")
		p.wantStatus("One more column")
	}
	want(p, "the top is named", strings.Contains(p.text(), "24 of 24 stars"), true)
	p.tap("Ladder 2", "Hint", "Hint", "Hint")
	p.wantStatus("Solved!", "helped")
	want(p, "the stars", p.stars(), 1)
	p.tap("Boards", "Ladder 24")
	p.wantStatus("5 pieces to place", "Ladder 24, puzzle 1")
	p.tap("Boards", "Ladder 2", "Boards", "Puzzle 1")
	p.wantStatus("Ladder 2, puzzle 1")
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
		widgets.Walk(test.WidgetRenderer(p.window.Content().(fyne.Widget)).Objects()[0], func(o fyne.CanvasObject) {
			if found, ok := o.(desktop.Mouseable); ok {
				m = found
			}
		})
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
	p.showShapes()
	p.tap("3×20", "Zoom in", "Zoom in", "L")
	board, before := p.view.Page().Board, p.spot(10, 1)
	dragAlong(board, p.spot(10, 1), p.spot(8, 1))()
	p.wantCells("")
	want(p, "the swipe scrolled", p.spot(10, 1).X < before.X, true)
	p.dragPiece("L", p.spot(1, 1))()
	p.wantCells("")
	p.tap("Hint")
	for _, c := range p.pentomino().Position().Placed[0].Cells {
		x := board.Middle(image.Pt(c.X, c.Y)).X
		want(p, "the hint is in view", x > 0 && x < board.Size().Width, true)
	}
}

func TestPentominoHintAndReadout(t *testing.T) {
	p := play(t, "pentomino")
	p.tap("More", "Show how many solutions remain", "Close")
	p.wantStatus("4 solutions remain, or 1 if")
	p.keys(fyne.KeyL)
	p.tapCell(1, 2)
	p.wantStatus("0 solutions remain")
	for _, ask := range []string{"Hint", "Solve"} {
		p.tap(ask)
		p.wantStatus("Dead end", "Your pieces", "Take back L")
	}
	p.tap("More", "Watch the search from here")
	p.wantStatus("Dead end", "the pieces that you laid")
}

func TestSolveAnswersAtOnceAndWinsNothing(t *testing.T) {
	p := play(t, "pentomino")
	p.dragPiece("L", p.spot(0, 0))()
	p.tap("Solve")
	p.reopen()
	p.wantStatus("Here is an answer")
	p.wantCells("LPP/LPP/LPV/LLV/VVV")
	want(p, "the rungs solved", p.pentomino().Climbed(1), 0)
	p.tap("All answers")
	p.wantStatus("Solution 1 of 1")
	p.tap("Back", "Hide answer")
	p.wantStatus("2 pieces to place", "helped")
}

func TestWatchStepsPausesAndSkips(t *testing.T) {
	p := play(t, "pentomino")
	p.press("Watch")
	p.tap("More", "No pieces", "Close", "F", "P", "Start")
	p.wantStatus("2 pieces chosen")
	p.tap("U", "Step", "Step")
	p.wantStatus("F goes back", "pocket of")
	p.tap("Step back")
	p.reopen()
	p.wantStatus("Paused", "Tried: 1. Taken back: 0.", "F covers the marked cell")
	p.tap("Pruning", "Step")
	want(p, "a pocket is seen without pruning", strings.Contains(p.status(), "pocket"), false)
	p.undo()
	p.press("Resume")
	p.need("Pause")
	p.fastest()
	p.settle()
	p.wantStatus("Solved!", "Solution 1")
	p.need("Next solution")
	p.tap("Skip", "Skip", "Skip")
	p.wantStatus("Solution 4")
	p.tap("Skip")
	p.wantStatus("No more solutions", "4, counting the board's turned")

	p.tap("U", "X", "Skip")
	p.wantStatus("No solution")
	p.wantSound(sound.BadEnd)
	p.undo()
	p.undo()
	want(p, "the puzzle after undo", p.copy(), "pentomino1-3x5-FPU-111111111111111")
}

// fastest sets the speed of a watched search.
func (p *player) fastest() {
	p.pause()
	slider := p.need("Speed").Control
	tapAt(slider, fyne.NewPos(slider.Size().Width, 0))
}

func TestWatchingFromHereKeepsWhatIsLaid(t *testing.T) {
	p := play(t, "pentomino")
	p.tap("Hint", "More")
	laid := p.pentomino().Position().Placed[0]
	p.press("Watch the search from here")
	p.tap("Skip")
	p.wantStatus("Solved!")
	want(p, "the first piece stays", slices.Equal(p.pentomino().Watch.Placed()[0].Cells, laid.Cells), true)
	p.tap("More", "Play this board")
	p.wantStatus("2 pieces to place", "Ladder 1")
}

func TestPastedTilingEarnsNoStars(t *testing.T) {
	p := play(t, "pentomino")
	p.paste("pentomino1-5x3-FPU-PPFUUPPFFUPFFUU")
	p.wantStatus("Solved!")
	want(p, "stars are shown", p.stars() >= 0, false)
}
