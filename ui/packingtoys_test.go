package ui

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model/drawing"
	"hirameki/model/packing/board"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

func TestABeadTrayGetsOneHintInThreeTapsAndFiveStrokes(t *testing.T) {
	for _, tray := range []string{"Bead tray", "Bead tray B"} {
		p := solvePacking(t, tray)
		p.shot("toy-" + tray + "-0")
		for _, piece := range p.missingPieces()[:5] {
			p.tracePiece(piece.Cells...)
		}
		p.doubleTap("One hint")
		p.shot("toy-" + tray + "-1")
		want(p, "the pieces down, and an answer's", [2]int{len(p.packing().Puzzle.Placed), len(p.packing().Answer)}, [2]int{6, 0})
		want(p, "the pieces that can still follow", len(p.missingPieces()), 6)
	}
}

func TestPegsAreSetByTaps(t *testing.T) {
	p := solvePacking(t, "Peg square")
	for i, peg := range []image.Point{{0, 0}, {5, 0}, {1, 1}, {3, 2}, {0, 3}, {2, 4}, {4, 5}} {
		p.wantStatus(fmt.Sprint(7-i, " peg"))
		want(p, "a hint is offered", p.find("One hint") != nil, false)
		p.tapCell(peg.X, peg.Y)
	}
	p.tapCell(0, 0)
	p.tapCell(5, 3)
	p.tapCell(2, 2)
	p.wantStatus("9 pieces to place", "Choose a piece")
	want(p, "a peg", p.view.Page().Board.Describe()(image.Pt(5, 3)).Error(), "D6, peg")
	p.tap("One hint")
	p.shot("toy-pegs")
	p.wantStatus("8 pieces to place")
}

func TestTheWeekdayCalendarOpensOnToday(t *testing.T) {
	p := solvePacking(t, "Weekday calendar")
	p.shot("toy-weekday")
	uncovered := func() (labels []string) {
		describe := p.view.Page().Board.Describe()
		for i := range 7 * 8 {
			if label, ok := strings.CutSuffix(describe(image.Pt(i%7, i/7)).Error(), ", stays uncovered"); ok {
				labels = append(labels, label)
			}
		}
		return labels
	}
	want(p, "the date", fmt.Sprint(uncovered()), "[March 14 Sat]")
	p.tap("Next day")
	want(p, "the next", fmt.Sprint(uncovered()), "[March 15 Sun]")
	p.tapCell(4, 7)
	p.tap("Solve")
	want(p, "another weekday", fmt.Sprint(uncovered(), len(p.packing().Answer)), "[March 15 Thu] 10")
}

// wantPieceColor checks which of some colours the first cell of a piece on the board is drawn in.
func (p *player) wantPieceColor(piece polyomino.Placement, among []color.NRGBA, index int) {
	p.tb.Helper()
	p.view.Page().Board.Settle()
	want(p, "the piece's colour", nearest(p.colourAt(image.Pt(piece.Cells[0].X, piece.Cells[0].Y), 0), among), index)
}

func TestAPieceKeepsItsOwnColorForItsSet(t *testing.T) {
	p := solvePacking(t, "Bead tray", "Colours", "X", "Green")
	p.shot("toy-colours")
	p.tap("Done")
	p.reopen()
	cross := polyomino.Placement{Cells: drawnCells(".#/###/.#")}
	colors := []color.NRGBA{theme.RGB(0x1FA24F), theme.Pieces[strings.Index(board.Pentominoes, "X")]}
	for start, index := range map[string]int{"Bead tray": 0, "Pentomino box": 1} {
		p.pick(start)
		p.tracePiece(cross.Cells...)
		p.wantPieceColor(cross, colors, index)
	}
}

func TestAHintIsDrawnOverTheTraysPhoto(t *testing.T) {
	p := solvePacking(t, "Bead tray")
	tray := p.packing().Puzzle
	tray.Placed = p.missingPieces()[:5]
	photoColor, pieceColor := theme.RGB(0x106010), theme.RGB(0x2020C0)
	look := skin.New(slices.Repeat([]color.RGBA{color.RGBA(pieceColor)}, len(tray.Pieces)), nil)
	photo := image.NewRGBA(image.Rect(0, 0, 110, 50))
	draw.Draw(photo, photo.Rect, image.NewUniform(photoColor), image.Point{}, draw.Src)
	p.env.Skins.Remember(look, photo, slices.Repeat([][]int{make([]int, 11)}, 5))
	p.pick()
	p.press("Watch the search")
	p.goTo("")
	p.view.Act(func() { want(p, "the error", p.app.Bring(skin.Board{Puzzle: puzzle.OfPacking(tray), Skin: look}), nil) })
	p.tap("One hint")
	colors := append([]color.NRGBA{photoColor, pieceColor}, theme.Pieces[:]...)
	hint := p.packing().Puzzle.Placed[5]
	p.wantPieceColor(tray.Placed[0], colors, 0)
	want(p, "the photo hides the hint", nearest(p.colourAt(image.Pt(hint.Cells[0].X, hint.Cells[0].Y), 0), colors) == 0, false)
	p.reopen()
	p.wantPieceColor(tray.Placed[0], colors, 1)
}

// tapInLayer taps a cell of a solid.
func (p *player) tapInLayer(c polyomino.Cell) {
	p.tb.Helper()
	p.tapCell(c.X, c.Z*p.packing().Puzzle.Shape.Height()+c.Y)
}

var spokenRow = regexp.MustCompile(`Layer (\d+), row (\d+): ([\d, ]+)\.`)

// spokenPiece returns the cells that a screen reader is told the latest piece has.
func (p *player) spokenPiece() (cells []polyomino.Cell) {
	number := func(text string) int {
		n, _ := strconv.Atoi(text)
		return n - 1
	}
	for _, row := range spokenRow.FindAllStringSubmatch(p.text(), -1) {
		for column := range strings.SplitSeq(row[3], ", ") {
			cells = append(cells, polyomino.Cell{X: number(column), Y: number(row[2]), Z: number(row[1])})
		}
	}
	return cells
}

func TestSolidsAreBuiltFromTheScreenAlone(t *testing.T) {
	for _, solid := range []string{"Soma cube", "Bead pyramid", "Bead pyramid B", "Pentomino solid"} {
		p := solvePacking(t, solid)
		built := p.packing().Puzzle
		p.shot("solid-" + solid + "-00")
		p.tap("Solve")
		p.wantStatus("Here is an answer")
		p.shot("solid-" + solid + "-01")
		for step := range built.Pieces {
			if p.tap("Next move"); step == 3 {
				p.reopen()
				p.window.Resize(fyne.NewSize(390, 844))
			}
			p.view.Page().Board.Settle()
			p.shot(fmt.Sprintf("solid-%s-%02d", solid, step+2))
			p.wantStatus(fmt.Sprintf("Piece %d of %d", step+1, len(built.Pieces)), "onto the outlined cells")
			piece, ok := board.Traced(built, p.spokenPiece())
			if built.Placed = append(built.Placed, piece); !ok || built.Validate() != nil {
				t.Fatalf("%s: step %d tells of %v", solid, step, p.spokenPiece())
			}
		}
		want(p, solid+" is whole", built.Solved(), true)
	}
}

func TestWhatIsDownInASolidIsEnteredLayerByLayer(t *testing.T) {
	p := solvePacking(t, "Soma cube")
	for _, c := range drawnCells("##/#.") {
		p.tapInLayer(c)
	}
	want(p, "a piece that may be a part of a larger one is laid", len(p.packing().Puzzle.Placed), 0)
	p.shot("solid-marked")
	p.tapInLayer(polyomino.Cell{Z: 1})
	p.wantStatus("6 pieces to place")
	p.tracePiece(drawnCells("/..#/.##")...)
	p.tap("Lay A")
	p.tapInLayer(polyomino.Cell{X: 2, Y: 2})
	p.wantStatus("6 pieces to place")
	want(p, "a cell", p.view.Page().Board.Describe()(image.Pt(0, 3)).Error(), "layer 2, its row 1, column 1: piece D")
	p.tap("One hint")
	p.wantStatus("Piece 2 of 7")
	want(p, "an answer is shown", p.packing().Answer != nil, false)
	p.tap("Solve")
	printed, err := p.view.Page().Figure().Render(drawing.SVG, drawing.Both, words.English)
	want(p, "the answer is printed", err == nil && p.view.Page().Figure().HasAnswer() && strings.Contains(string(printed), "steps"), true)
	p.tap("More", "Restart", "Close", "All solutions")
	p.wantStatus("Solution 1 of 240", "11520")
	p.shot("solid-browse")
	p.tap("Back", "More")
	p.press("Watch the search")
	p.tap("Skip")
	p.wantStatus("Solved!")
	p.shot("solid-watch")
}

func TestASolidTurnsByDragButtonAndKey(t *testing.T) {
	p := solvePacking(t, "Bead pyramid", "Solve")
	grid, id := p.view.Page().Board, p.copy()
	grid.Settle()
	corner, size := grid.Bounds()
	onPicture := widgets.Position(grid).Add(corner).AddXY(size.Width/2, size.Height/6)
	for how, turn := range map[string]func(){
		"a drag":   func() { dragAlong(grid, onPicture, onPicture.AddXY(20, 0), onPicture.AddXY(50, 10))() },
		"a button": func() { p.tap("Turn the solid left") },
		"R":        func() { p.keys(fyne.KeyR) },
		"M":        func() { p.keys(fyne.KeyM) },
	} {
		before := p.picture()
		turn()
		want(p, "the picture is the same after "+how, slices.Equal(p.picture(), before), false)
	}
	want(p, "the puzzle", p.copy(), id)
}

func TestSolidsAreDrawnAndPasted(t *testing.T) {
	p := solvePacking(t, "Soma cube", "Rules", "Shape")
	p.tapInLayer(polyomino.Cell{X: 1, Y: 1, Z: 2})
	p.tap("Layers: 1 more")
	p.tapInLayer(polyomino.Cell{Z: 3})
	p.shot("solid-shape")
	p.wantStatus("27 cells")
	p.tap("Done", "Rules", "Draw a piece")
	p.shot("solid-sketch")
	p.tap("Done", "Done", "Solve")
	want(p, "the answer's pieces", len(p.packing().Answer), 7)

	p.pick("Pentomino solid", "Rules", "Shape", "2×5×6", "Layers: 1 more", "Layers: 1 more", "Layers: 1 more")
	p.wantStatus("125")
	want(p, "the cells", p.packing().Puzzle.Shape.Area(), 120)

	p.tap("Done")
	p.pick("Soma cube")
	p.paste("#####\n#####\n#####\n\n###..\n###..\n###..\n\n#....\n#....\n#....")
	p.paste(p.copy())
	want(p, "typed layers, brought twice", fmt.Sprint(board.SizeOf(p.packing().Puzzle.Shape), p.packing().Set.Toy.Name, len(p.packingSolve().Listed())), "{5 3 3}soma3")

	// A piece that closes round another cannot be slid in.
	ring, _ := polyomino.ParsePiece("###/#.#/###")
	locked := polyomino.Puzzle{Pieces: []polyomino.Piece{ring, ring}}
	locked.Shape, _ = polyomino.Cubes.ParseShape("/.###|###/####/###|/.###")
	p.goTo("")
	p.paste(puzzleid.Packing(locked))
	p.tap("Solve")
	p.wantStatus("No order was found")
}
