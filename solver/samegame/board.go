package samegame

import (
	"fmt"
	"slices"
	"strings"
)

// Empty is the colour of a cell that holds no tile.
const Empty = -1

// The largest board that the package takes.
const (
	MaxSide   = 50
	MaxColors = 9
)

// Move names a tile, and so its group: column X and row Y, both from 0 at the
// bottom left of the board as it then stands.
type Move struct{ X, Y int }

func (m Move) neighbours() [4]Move {
	return [...]Move{{m.X - 1, m.Y}, {m.X + 1, m.Y}, {m.X, m.Y - 1}, {m.X, m.Y + 1}}
}

// Board is an immutable position. Its tiles have always settled: none floats,
// and the filled columns stand together at the side to which a Variant closes
// them, if it does. The zero Board has no cells.
type Board struct {
	width, height int
	// cells holds column after column, bottom first: 0 for no tile, else the
	// colour plus one. A string keeps boards immutable and comparable with ==.
	cells string
}

// FloatError reports a board that has not settled: the tile at X, Y has a gap
// below it or, if Column is set, column X is empty with tiles to its right.
// Where columns close to the right, those tiles are to its left.
type FloatError struct {
	X, Y   int
	Column bool
}

func (e *FloatError) Error() string {
	if e.Column {
		return fmt.Sprintf("column %d is empty but has tiles to its right", e.X)
	}
	return fmt.Sprintf("the tile at %d,%d floats above an empty cell", e.X, e.Y)
}

// rightGapError words a FloatError for columns that close to the right.
type rightGapError struct{ gap *FloatError }

func (e rightGapError) Error() string {
	return fmt.Sprintf("column %d is empty but has tiles to its left", e.gap.X)
}

func (e rightGapError) Unwrap() error { return e.gap }

// NewBoard makes a board from its rows, top first, of colours 0 to 8 or Empty.
// A board that has not settled gives a *FloatError.
func NewBoard(rows [][]int) (Board, error) { return Standard().NewBoard(rows) }

// NewBoard is the package's NewBoard, for columns that close to v's side.
func (v Variant) NewBoard(rows [][]int) (Board, error) {
	width, height := 0, len(rows)
	if height > 0 {
		width = len(rows[0])
	}
	if err := checkSize(width, height); err != nil {
		return Board{}, err
	}
	cells := make([]byte, width*height)
	for i, row := range rows {
		if len(row) != width {
			return Board{}, fmt.Errorf("row %d from the top has %d cells, but the first has %d", i+1, len(row), width)
		}
		y := height - 1 - i
		for x, color := range row {
			if color < Empty || color >= MaxColors {
				return Board{}, fmt.Errorf("the tile at %d,%d has colour %d, outside 0 to %d", x, y, color, MaxColors-1)
			}
			cells[x*height+y] = byte(color + 1)
		}
	}
	b := Board{width, height, string(cells)}
	if err := b.checkSettled(v.Close); err != nil {
		return Board{}, err
	}
	return b, nil
}

func checkSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return fmt.Errorf("the board is %dx%d, outside 1x1 to %dx%d", width, height, MaxSide, MaxSide)
	}
	return nil
}

func (b Board) checkSettled(side Side) error {
	for x := range b.width {
		for y := 1; y < b.height; y++ {
			if b.At(x, y) != Empty && b.At(x, y-1) == Empty {
				return &FloatError{X: x, Y: y}
			}
		}
	}
	for x := 1; x < b.width; x++ {
		switch emptyLeft, emptyRight := b.At(x-1, 0) == Empty, b.At(x, 0) == Empty; {
		case side == Left && emptyLeft && !emptyRight:
			return &FloatError{X: x - 1, Column: true}
		case side == Right && emptyRight && !emptyLeft:
			return rightGapError{&FloatError{X: x, Column: true}}
		}
	}
	return nil
}

// Width returns the number of columns, empty ones included.
func (b Board) Width() int { return b.width }

// Height returns the number of rows, empty ones included.
func (b Board) Height() int { return b.height }

// At returns the colour at x, y from the bottom left. Off the board it is Empty.
func (b Board) At(x, y int) int {
	if x < 0 || y < 0 || x >= b.width || y >= b.height {
		return Empty
	}
	return int(b.cells[x*b.height+y]) - 1
}

// Left returns the number of tiles on the board.
func (b Board) Left() int { return len(b.cells) - strings.Count(b.cells, "\x00") }

func (b Board) cleared() bool { return b.firstColumn() == b.width }

// firstColumn returns the leftmost column with tiles, or the width if there is none.
func (b Board) firstColumn() int {
	x := 0
	for x < b.width && b.At(x, 0) == Empty {
		x++
	}
	return x
}

// Rows returns the board as NewBoard takes it, top row first.
func (b Board) Rows() [][]int {
	rows := make([][]int, b.height)
	for i := range rows {
		rows[i] = make([]int, b.width)
		for x := range b.width {
			rows[i][x] = b.At(x, b.height-1-i)
		}
	}
	return rows
}

// Group returns the tile at m, then every tile joined to it by its colour.
// It is nil where there is no tile.
func (b Board) Group(m Move) []Move {
	color := b.At(m.X, m.Y)
	if color == Empty {
		return nil
	}
	seen := make([]bool, len(b.cells))
	seen[m.X*b.height+m.Y] = true
	group := []Move{m}
	for i := 0; i < len(group); i++ {
		for _, n := range group[i].neighbours() {
			if b.At(n.X, n.Y) == color && !seen[n.X*b.height+n.Y] {
				seen[n.X*b.height+n.Y] = true
				group = append(group, n)
			}
		}
	}
	return slices.Clip(group)
}

// without returns the board once the given tiles are gone and the rest settled.
func (b Board) without(tiles []Move, side Side) Board {
	holed := []byte(b.cells)
	for _, t := range tiles {
		holed[t.X*b.height+t.Y] = 0
	}
	settled := make([]byte, len(holed))
	base := 0
	for column := range slices.Chunk(holed, b.height) {
		y := 0
		for _, cell := range column {
			if cell != 0 {
				settled[base+y] = cell
				y++
			}
		}
		if y > 0 || side == None {
			base += b.height
		}
	}
	if side == Right {
		settled = append(settled[base:], settled[:base]...)
	}
	return Board{b.width, b.height, string(settled)}
}
