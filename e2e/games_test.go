//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hirameki/solver/lights"
	"hirameki/solver/polyomino"
	"hirameki/solver/samegame"
)

// gamer plays in a browser, and knows of a game only what the accessibility tree says.
type gamer struct {
	*browser
	// hand presses a node: as a screen reader does, or with a finger.
	hand func(node)
}

// The colours, by their numbers.
var (
	lampNames = []string{"black", "red", "green", "blue", "yellow", "violet"}
	tileNames = []string{"red", "green", "blue", "orange", "violet", "aqua"}
)

func (g gamer) push(buttons ...string) {
	g.t.Helper()
	for _, name := range buttons {
		g.hand(g.find("button", name))
	}
}

// pick opens the picker behind the title, and presses its cards in turn.
func (g gamer) pick(cards ...string) {
	g.t.Helper()
	isTitle := func(n node) bool { return strings.HasSuffix(n.name, "choose another puzzle") }
	t := g.see("a title", func(t tree) bool { return slices.ContainsFunc(t, isTitle) })
	g.hand(t[slices.IndexFunc(t, isTitle)])
	g.push(cards...)
}

// contents returns what a cell's name says after its row and column.
func (n node) contents() []string { return strings.Split(n.name, ", ")[2:] }

func (t tree) cells() tree { return t.all("gridcell") }

func (t tree) size() image.Point { return t.cells()[len(t.cells())-1].cell.Add(image.Pt(1, 1)) }

// colors returns each cell's place among some names, or -1.
func (t tree) colors(names []string) (all []int) {
	for _, n := range t.cells() {
		all = append(all, slices.Index(names, n.contents()[0]))
	}
	return all
}

// pressCell presses a cell, and waits for the board to change.
func (g gamer) pressCell(before tree, at image.Point) tree {
	g.t.Helper()
	g.hand(before.cells()[at.Y*before.size().X+at.X])
	return g.see(fmt.Sprint("the effect of pressing ", at), func(t tree) bool {
		return !slices.EqualFunc(t.cells(), before.cells(), func(a, b node) bool { return a.name == b.name })
	})
}

// clearLevel solves the level of Classic that is being dealt, in four colours.
func (g gamer) clearLevel(level int) {
	g.t.Helper()
	t := g.read(fmt.Sprint(allowed(level), " moves left"))
	dealt := lights.NewBoard(lights.Rules{Width: side, Height: side, Colors: 4})
	for cell, color := range t.colors(lampNames) {
		dealt.Cells[cell] = uint8(color)
	}
	for cell, count := range shortest(g.t, dealt) {
		for range count {
			t = g.pressCell(t, image.Pt(cell%side, cell/side))
		}
	}
	g.find("img", "3 of 3 stars")
}

// followAnswer presses each cell for as long as it says to, which must make so many moves.
func (g gamer) followAnswer(moves int) {
	g.t.Helper()
	t := g.see("an answer", func(t tree) bool { return t.says("gridcell", ", press ") })
	for _, n := range t.cells() {
		for strings.Contains(t.cells()[n.cell.Y*t.size().X+n.cell.X].name, ", press ") {
			t, moves = g.pressCell(t, n.cell), moves-1
		}
	}
	if moves != 0 || slices.Max(t.colors(lampNames)) != 0 {
		g.t.Fatalf("%d moves are left over, and the lights are %v", moves, t.colors(lampNames))
	}
}

// clearTiles plays the SameGame on show as a solver would.
func (g gamer) clearTiles(t tree) {
	g.t.Helper()
	b, err := samegame.NewBoard(slices.Collect(slices.Chunk(t.colors(tileNames), t.size().X)))
	g.must(err)
	answer, err := samegame.Solve(g.t.Context(), b, samegame.Options{})
	g.must(err)
	for _, m := range answer.Moves {
		t = g.pressCell(t, image.Pt(m.X, b.Height()-1-m.Y))
	}
	g.read("Cleared!")
}

var (
	formRow = regexp.MustCompile(`Row (\d+): ([\d, ]+)\.`)
	heldBy  = regexp.MustCompile(`Its row (\d+), column (\d+) goes`)
)

// held waits for a piece to be in hand. It returns the piece's cells in reading
// order, measured from the one that goes on the cell that is pressed.
func (g gamer) held(letter string) (cells []polyomino.Cell) {
	g.t.Helper()
	t := g.read(letter + " is in hand.")
	text := t[slices.IndexFunc(t, func(n node) bool { return heldBy.MatchString(n.name) })].name
	number := func(digits string) int {
		n, err := strconv.Atoi(digits)
		g.must(err)
		return n
	}
	grip := heldBy.FindStringSubmatch(text)
	for _, row := range formRow.FindAllStringSubmatch(text, -1) {
		for column := range strings.SplitSeq(row[2], ", ") {
			cells = append(cells, polyomino.Cell{X: number(column) - number(grip[2]), Y: number(row[1]) - number(grip[1])})
		}
	}
	return cells
}

// fillBoard lays all of the tray's pentominoes on an empty board.
func (g gamer) fillBoard() {
	g.t.Helper()
	t := g.read("to place")
	var inside []bool
	for _, n := range t.cells() {
		inside = append(inside, n.contents()[0] == "empty")
	}
	shape, err := polyomino.NewShape(t.size().X, t.size().Y, inside)
	g.must(err)
	puzzle := polyomino.Puzzle{Shape: shape, Flip: true}
	var letters []string
	for _, n := range t.all("button") {
		if rest, ok := strings.CutPrefix(n.name, "Piece "); ok {
			letters = append(letters, rest[:1])
			g.hand(n)
			piece, err := polyomino.NewPiece(g.held(rest[:1]))
			g.must(err)
			puzzle.Pieces = append(puzzle.Pieces, piece)
		}
	}
	tiling, _, err := polyomino.Solve(g.t.Context(), puzzle, polyomino.Options{})
	g.must(err)
	slices.SortFunc(tiling, func(a, b polyomino.Placement) int { return b.Piece - a.Piece }) // The last is still in hand.
	for i, target := range tiling {
		letter := letters[target.Piece]
		if i > 0 {
			g.push("Piece " + letter)
		}
		aim := g.turnTo(letter, target.Cells)
		g.hand(t.cells()[aim.Y*shape.Width()+aim.X])
		g.see("piece "+letter+" in its place", func(t tree) bool {
			return !slices.ContainsFunc(target.Cells, func(c polyomino.Cell) bool {
				return t.cells()[c.Y*shape.Width()+c.X].contents()[0] != "piece "+letter
			})
		})
	}
	g.read("Perfect!")
}

// turnTo turns the piece in hand until it would cover some cells, and returns the cell to press.
func (g gamer) turnTo(letter string, target []polyomino.Cell) polyomino.Cell {
	g.t.Helper()
	for turn := range 8 {
		cells := g.held(letter)
		for _, aim := range target {
			if !slices.ContainsFunc(cells, func(c polyomino.Cell) bool {
				return !slices.Contains(target, polyomino.Cell{X: aim.X + c.X, Y: aim.Y + c.Y})
			}) {
				return aim
			}
		}
		if turn == 3 {
			g.push("Flip")
		} else {
			g.push("Rotate")
		}
		player{g.t, g.browser}.until(func() error { return expect(!slices.Equal(g.held(letter), cells), "piece %s has not turned", letter) })
	}
	g.t.Fatalf("no turn brings piece %s to %v", letter, target)
	return polyomino.Cell{}
}
