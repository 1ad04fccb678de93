package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	pentominoplay "hirameki/model/packing/play"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

// tracePiece crosses a piece's cells in one drag, going back where it branches.
func (p *player) tracePiece(cells ...polyomino.Cell) {
	var path []fyne.Position
	seen := map[polyomino.Cell]bool{}
	var visit func(c polyomino.Cell)
	visit = func(c polyomino.Cell) {
		seen[c], path = true, append(path, p.spot(c.X, c.Y))
		for _, next := range cells {
			if dx, dy := next.X-c.X, next.Y-c.Y; dx*dx+dy*dy == 1 && !seen[next] {
				visit(next)
				path = append(path, p.spot(c.X, c.Y))
			}
		}
	}
	visit(cells[0])
	dragAlong(p.view.Page().Board, path...)()
}

func TestAHalfBuiltBoxTakesADragAPieceAndFourTaps(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.tap("Pentominoes", "Boards", "My puzzle")
	table := p.missingPieces()[:6]
	for _, piece := range table {
		p.tracePiece(piece.Cells...)
	}
	p.tap("Solve")
	p.wantStatus("Here is an answer")
	answer := p.pentomino().Position()
	want(p, "the box is full", answer.Solved(), true)
	for _, piece := range table {
		got, _ := pentominoplay.PieceAt(answer.Placed, piece.Cells[0])
		want(p, "a piece stays where it was", slices.Equal(got.Cells, piece.Cells), true)
	}
}

func TestTodaysCalendarIsAnsweredInThreeTaps(t *testing.T) {
	p := play(t, "")
	p.tap("Pentominoes", "Boards", "Solve today's calendar")
	p.wantStatus("Here is an answer", "14 March")
	want(p, "the calendar is full", p.pentomino().Position().Solved(), true)
	p.tap("Next day")
	p.tapCell(1, 0)
	p.wantStatus("15 February", "8 pieces to place")
	p.tapCell(2, 6)
	p.wantStatus("February has no day 31")
	p.fillBoard()
	p.wantStatus("Perfect!")
	p.tap("Date")
	p.tapCell(0, 2)
	p.wantStatus("1 February", "8 pieces to place")
	p.tap("Today")
	p.wantStatus("Here is an answer", "14 March")
}

func TestOwnPiecesAreDrawnSolvedKeptAndRemoved(t *testing.T) {
	p := play(t, "pentomino")
	p.tap("Boards", "My puzzle", "Pieces", "Pieces may be flipped over", "No pieces", "Draw a piece")
	p.tapCell(0, 0)
	p.tapCell(1, 1)
	p.tap("Add piece")
	p.wantStatus("join edge to edge")
	p.tapCell(1, 0)
	p.tapCell(2, 0)
	p.tap("Add piece", "Done", "Pieces", "One more T", "One more T", "One more T", "One more T", "One fewer T", "Close", "Solve")
	p.wantStatus("60 cells to fill, but the pieces cover only 16")
	p.tap("Shape", "4×4")
	p.tracePiece(polyomino.Cell{}, polyomino.Cell{X: 1})
	p.wantStatus("No piece in the tray")
	p.tap("T")
	want(p, "Flip is offered", p.find("Flip") != nil, false)
	p.tapCell(0, 0)
	p.tap("Solve", "All answers")
	p.wantStatus("Solution 1 of 1")
	p.tap("Back", "Hide answer")
	id := p.copy()
	p.tap("Boards")
	p.choose("Boards", "Ladders")
	p.tap("Ladder 2")
	p.reopen()
	p.tap("Boards")
	p.choose("Boards", "Mine")
	p.tap("4×4, 4 pieces")
	want(p, "the puzzle", p.copy(), id)
	p.wantStatus("3 pieces to place")
	p.tap("Boards", "Remove")
	want(p, "puzzles after one tap", len(p.pentomino().OwnPuzzles()), 1)
	p.tap("Really?")
	p.reopen()
	p.wantStatus("Ladder 1")
	want(p, "puzzles after two", len(p.pentomino().OwnPuzzles()), 0)
}

func TestFortyKindsOfPieceCanAllBePicked(t *testing.T) {
	puzzle := polyomino.Puzzle{Loose: true}
	puzzle.Shape, _ = polyomino.Rectangle(20, 20)
	for i := range 40 {
		piece, _ := polyomino.ParsePiece(strings.Repeat("#", 4+i%8) + "/" + strings.Repeat("#", 1+i/8%3) + strings.Repeat("/#", i/24))
		puzzle.Pieces = append(puzzle.Pieces, piece)
	}
	p := play(t, "pentomino")
	p.window.Resize(phone)
	p.paste(puzzleid.Packing(puzzle))
	want(p, "the kinds", len(p.pentomino().Set().Kinds), 40)
	for i, letter := range puzzle.Letters() {
		if i == 20 {
			p.wantTidy("forty pieces")
			p.tap("Other pieces")
		}
		p.need(string(letter))
	}
	p.tap("Solve")
	p.wantStatus("Here is an answer")
}

func TestShapesAreDrawnCountedAndBrowsed(t *testing.T) {
	p := play(t, "pentomino")
	p.tap("Boards", "My puzzle", "Shape")
	p.paste("###..\n###..\n###..\n###..\n###..")
	p.tapCell(4, 4)
	p.wantStatus("adds up to 16 cells")
	p.tapCell(0, 0)
	p.wantStatus("crossed region's 1 cell")
	p.undo()
	p.undo()
	p.tap("Done", "Play it", "More", "Count and browse solutions")
	p.wantStatus("Solution 1 of 7", "28 counting")
	first := p.picture()
	p.tap("+10")
	p.wantStatus("Solution 7 of 7")
	want(p, "the picture is the same", slices.Equal(p.picture(), first), false)
	p.tap("Back")
	p.paste(strings.Repeat("#############\n", 5))
	p.wantStatus("65 cells to fill, but the pieces cover only 60")
	p.need("Done")
}

func TestAFinishedDailyLeadsBackToTheBoardThatItInterrupted(t *testing.T) {
	p := play(t, "pentomino")
	p.tap("Boards", "Calendar", "Hint")
	left := p.copy()
	p.tap("More", "Play today's")
	for range 12 {
		if p.find("Share") == nil {
			p.tap("Hint")
		}
	}
	p.wantStatus("1-day streak")
	p.tap("Back to your game")
	p.wantStatus("7 pieces to place")
	want(p, "the board", p.copy(), left)
}
