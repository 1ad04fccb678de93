package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
	"hirameki/ui/sound"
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

// drawnCells returns the cells of a drawing such as ##/#.
func drawnCells(drawing string) []polyomino.Cell {
	cells, _ := polyomino.DrawnCells(drawing)
	return cells
}

// solvePacking starts from home on a phone, and taps Solve and then some more.
func solvePacking(t *testing.T, taps ...string) *player {
	t.Helper()
	p := play(t, "")
	p.window.Resize(fyne.NewSize(390, 844))
	p.tap(append([]string{"Solve Packing"}, taps...)...)
	return p
}

func TestAHalfBuiltBoxTakesAStrokeAPieceAndThreeTaps(t *testing.T) {
	p := solvePacking(t, "Pentomino box")
	table := p.missingPieces()[:6]
	for _, piece := range table {
		p.tracePiece(piece.Cells...)
	}
	p.tap("One hint")
	want(p, "the pieces down", len(p.packing().Puzzle.Placed), 7)
	want(p, "an answer is shown", p.packing().Answer != nil, false)
	p.tap("Solve")
	p.wantStatus("Here is an answer")
	want(p, "the pieces to take back", len(p.packing().Misplaced()), 0)
	next := p.packing().Missing()[2].Cells[0]
	p.tapCell(next.X, next.Y)
	p.tap("Next move", "Next move", "Next move", "Next move")
	p.wantStatus("Solved!")
}

func TestTheBoxHasASliderAndAChoiceOfPieces(t *testing.T) {
	p := solvePacking(t, "Pentomino box")
	dragAlong(p.view.Page().Board, p.spot(12, 2), p.spot(5, 2))()
	p.wantStatus("5 pieces to place", "7 pieces are spare")
	p.tap("Rules", "No pieces", "F", "P", "U", "Done")
	want(p, "the puzzle", p.copy(), "pentomino1-3x5-FPU-111111111111111")
	p.tap("More", "Show how many solutions remain", "Close")
	p.wantStatus("4 solutions remain, or 1 if")
}

func TestTodaysCalendarIsAnsweredInThreeTaps(t *testing.T) {
	p := solvePacking(t, "Calendar", "Solve")
	p.wantStatus("Here is an answer")
	p.wantText("Calendar, 14 March")
	want(p, "the answer's pieces", len(p.packing().Answer), 8)
	p.tap("Next day")
	p.tapCell(1, 0)
	p.wantText("15 February")
	p.tapCell(2, 6)
	p.wantStatus("no day 31")
	p.tap("One hint", "Date")
	p.tapCell(0, 2)
	p.tap("Done")
	p.wantText("1 February")
	p.wantStatus("8 pieces to place")
	p.pick("Calendar, 15 February")
	p.wantStatus("7 pieces to place")
	p.tap("Today")
	p.wantText("14 March")
}

func TestAWrongPieceIsTakenBackOrAnsweredAround(t *testing.T) {
	p := solvePacking(t, "Calendar")
	p.tracePiece(drawnCells(".#/.#/##/#./")...)
	p.tap("One hint")
	p.wantStatus("Take back N")
	p.tap("Take it back")
	p.wantCells("")
	p.undo()
	p.tap("Solve")
	p.wantStatus("Here is an answer", "Take back N first")
	p.tap("Next move")
	p.wantCells("")
	// A slip gets a new answer from there.
	p.tracePiece(drawnCells(".#/.#/##/#./")...)
	p.settle()
	p.wantStatus("Here is an answer", "Take back N first")
	for range 9 {
		p.tap("Next move")
	}
	p.wantStatus("Solved!")
}

func TestCountAndBrowseHonourThePiecesDown(t *testing.T) {
	p := solvePacking(t, "Other pieces", "Bead tray", "Done")
	for _, drawing := range []string{"/.#/###/.#", "####/#", "///#.#/###", "....##/..###", "//...##/...##/...#"} {
		p.tracePiece(drawnCells(drawing)...)
	}
	p.tap("All solutions")
	p.wantStatus("Solution 1 of 39")
	first := p.picture()
	p.tap("+100")
	p.wantStatus("Solution 39 of 39")
	want(p, "the picture is the same", slices.Equal(p.picture(), first), false)
}

func TestMirrorImagesStayAsTheyWereDrawn(t *testing.T) {
	p := solvePacking(t, "Other pieces", "No pieces", "Draw a piece")
	p.tapCell(0, 0)
	p.tapCell(1, 1)
	p.tap("Add piece")
	p.wantStatus("join edge to edge")
	p.tap("Clear")
	for _, drawing := range []string{"#./#./##", ".#/.#/##", ".##/##.", "##./.##", "##"} {
		p.tracePiece(drawnCells(drawing)...)
		p.tap("Add piece")
	}
	p.tap("Done", "Pieces may be flipped over", "Cells may stay empty, once every piece is in", "Shape", "3×6", "Height: 1 more", "Width: 1 less", "Done", "All solutions")
	p.wantStatus("Solution 1 of 51")
	p.tap("Back", "J")
	want(p, "Flip is offered", p.find("Flip") != nil, false)
}

func TestDraftsAndGamesOfThemAreKeptUntilRemoved(t *testing.T) {
	p := solvePacking(t, "Other pieces", "No pieces", "Draw a piece")
	p.tracePiece(drawnCells("###/.#.")...)
	p.tap("Add piece", "Done", "One more T", "One more T", "One more T", "One more T", "One fewer T", "Done")
	p.wantStatus("60 cells to fill, but the pieces cover only 16")
	draft := p.copy()
	p.pick("Other pieces", "Shape", "4×4", "Done", "More", "Play it", "Hint", "Show hint", "Place it")
	p.pick("Shapes", "Cat")
	p.tap("More", "Open in Solve", "Rules", "No pieces", "Done")
	p.reload()
	p.pick("My puzzle 2", "More", "Play it")
	p.wantStatus("3 pieces to place")
	p.goTo("packing-solver")
	p.pick("My puzzle")
	want(p, "the draft", p.copy(), draft)
	p.pick("Remove…", "My puzzle", "Remove 1 for good", "Back")
	p.reopen()
	want(p, "the puzzles left", len(p.packingSolve().Listed()), 2)
}

func TestFortyKindsOfPieceCanAllBePicked(t *testing.T) {
	puzzle := polyomino.Puzzle{Loose: true}
	puzzle.Shape, _ = polyomino.Rectangle(20, 20)
	for i := range 40 {
		piece, _ := polyomino.ParsePiece(strings.Repeat("#", 4+i%8) + "/" + strings.Repeat("#", 1+i/8%3) + strings.Repeat("/#", i/24))
		puzzle.Pieces = append(puzzle.Pieces, piece)
	}
	p := play(t, "packing-solver")
	p.window.Resize(phone)
	p.paste(puzzleid.Packing(puzzle))
	set := p.packing().Set
	want(p, "the kinds", len(set.Kinds), 40)
	for i := range puzzle.Pieces {
		if i == 20 {
			p.wantTidy("forty pieces")
			p.tap("Other pieces")
		}
		p.need(set.Name(i))
	}
	p.tap("Solve")
	p.wantStatus("Here is an answer")
}

func TestShapesAreDrawnAndPasted(t *testing.T) {
	p := play(t, "packing-solver")
	p.paste("###..\n###..\n###..\n###..\n###..")
	p.tap("Rules", "Shape")
	p.tapCell(4, 4)
	p.wantStatus("adds up to 16 cells")
	p.tapCell(0, 0)
	p.wantStatus("crossed region's 1 cell")
	p.undo()
	p.undo()
	p.tap("Done", "More", "All solutions")
	p.wantStatus("Solution 1 of 7", "28 counting")
	p.tap("Back", "Rules", "7 tetrominoes", "Done")
	p.paste("####\n####\n####")
	want(p, "the pieces for a typed shape", p.packing().Set.Toy.Name, "tetrominoes")
	p.goTo("pentomino")
	p.paste(strings.Repeat("#############\n", 5))
	want(p, "the screen of a shape that cannot work", p.env.Settings.Screen, "packing-solver")
	p.wantStatus("65 cells to fill, but the pieces cover only 60")
}

// watch starts the search from home, in two taps.
func watch(t *testing.T) *player {
	t.Helper()
	p := solvePacking(t)
	p.press("Watch the search")
	return p
}

// fastest sets the speed of a watched search.
func (p *player) fastest() {
	p.pause()
	slider := p.need("Speed").Control
	tapAt(slider, fyne.NewPos(slider.Size().Width, 0))
}

func TestWatchRunsInTwoTapsAndALinkLeavesIt(t *testing.T) {
	p := watch(t)
	p.until(func() bool { return strings.Contains(p.status(), "goes back") })
	const id = "pentomino1-5x3-FPU-111111111111111"
	p.paste("https://example.com/#" + id)
	p.wantStatus("3 pieces to place")
	want(p, "the puzzle", p.copy(), id)
}

func TestWatchStepsPausesAndSkips(t *testing.T) {
	p := watch(t)
	p.press("Pause")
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

func TestWatchingFromHereKeepsWhatIsLaid(t *testing.T) {
	p := solvePacking(t, "Calendar", "One hint", "More")
	laid := p.packing().Puzzle.Placed[0]
	p.press("Watch the search")
	p.tap("Skip")
	p.wantStatus("Solved!")
	got, _ := board.PieceAt(p.packingSolve().Watch.Placed(), laid.Cells[0])
	want(p, "the first piece stays", slices.Equal(got.Cells, laid.Cells), true)
	p.tap("More", "Solve this board")
	p.wantStatus("7 pieces to place")
}

func TestRemovingTheGameOnShowEmptiesTheHand(t *testing.T) {
	p := play(t, "pentomino")
	p.pick("Shapes", "6×10")
	p.tracePiece(drawnCells("#####")...)
	p.tap("Z")
	p.pick("Remove…", "6×10", "Remove 1 for good", "Back")
	p.wantStatus("3 pieces to place")
	want(p, "a piece is in hand", p.find("Rotate") != nil, false)
}
