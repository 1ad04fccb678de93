package pentomino

import (
	"fmt"
	"math/bits"
	"slices"
)

// MaxSide is the largest width and height of a shape.
const MaxSide = 64

// Cell is a square of the grid, counted from 0 at the top left.
type Cell struct{ X, Y int }

func (c Cell) neighbours() [4]Cell {
	return [4]Cell{{c.X + 1, c.Y}, {c.X, c.Y + 1}, {c.X - 1, c.Y}, {c.X, c.Y - 1}}
}

// Shape is the set of cells to cover, within a box. It never changes once made.
// The zero Shape has no cells.
type Shape struct {
	width int
	rows  []uint64 // bit x of rows[y]
}

// NewShape makes a shape from one flag a cell, row by row from the top left.
// The box is kept as given, blank margins too, and may hold no cell at all.
func NewShape(width, height int, cells []bool) (Shape, error) {
	shape, err := blankShape(width, height)
	if err != nil {
		return Shape{}, err
	}
	if len(cells) != width*height {
		return Shape{}, fmt.Errorf("a %dx%d shape needs %d cells, not %d", width, height, width*height, len(cells))
	}
	for i, inside := range cells {
		if inside {
			shape.rows[i/width] |= 1 << (i % width)
		}
	}
	return shape, nil
}

// Rectangle returns the full shape of that many columns and rows.
func Rectangle(width, height int) (Shape, error) {
	shape, err := blankShape(width, height)
	for y := range shape.rows {
		shape.rows[y] = 1<<width - 1
	}
	return shape, err
}

func blankShape(width, height int) (Shape, error) {
	if width < 0 || height < 0 {
		return Shape{}, fmt.Errorf("a shape cannot have the negative size %dx%d", width, height)
	}
	if width > MaxSide || height > MaxSide {
		return Shape{}, fmt.Errorf("a %dx%d shape is past the limit of %dx%d", width, height, MaxSide, MaxSide)
	}
	return Shape{width, make([]uint64, height)}, nil
}

// Width returns the number of columns in the shape's box.
func (s Shape) Width() int { return s.width }

// Height returns the number of rows in the shape's box.
func (s Shape) Height() int { return len(s.rows) }

// Area returns the number of cells to cover.
func (s Shape) Area() int {
	area := 0
	for _, row := range s.rows {
		area += bits.OnesCount64(row)
	}
	return area
}

// Has reports whether the cell is to be covered. It is false outside the box.
func (s Shape) Has(x, y int) bool {
	return x >= 0 && y >= 0 && y < len(s.rows) && s.rows[y]>>x&1 != 0
}

func (s Shape) clone() Shape { return Shape{s.width, slices.Clone(s.rows)} }

// take removes a cell and reports whether it was there. It is for clones only.
func (s Shape) take(c Cell) bool {
	if !s.Has(c.X, c.Y) {
		return false
	}
	s.rows[c.Y] &^= 1 << c.X
	return true
}

// cells lists the shape in reading order.
func (s Shape) cells() []Cell {
	cells := make([]Cell, 0, s.Area())
	for y, row := range s.rows {
		for ; row != 0; row &= row - 1 {
			cells = append(cells, Cell{int(lowest(row)), y})
		}
	}
	return cells
}

// regions splits the shape into its connected parts, smallest first.
func (s Shape) regions() [][]Cell {
	var regions [][]Cell
	unseen := s.clone()
	seen := make([]Cell, 0, s.Area())
	for _, start := range s.cells() {
		if !unseen.take(start) {
			continue
		}
		first := len(seen)
		seen = append(seen, start)
		for i := first; i < len(seen); i++ {
			for _, c := range seen[i].neighbours() {
				if unseen.take(c) {
					seen = append(seen, c)
				}
			}
		}
		regions = append(regions, slices.Clip(seen[first:]))
	}
	slices.SortStableFunc(regions, func(a, b []Cell) int { return len(a) - len(b) })
	return regions
}

// bounds returns the smallest box around one or more cells.
func bounds(cells []Cell) (corner Cell, width, height int) {
	low, high := cells[0], cells[0]
	for _, c := range cells[1:] {
		low = Cell{min(low.X, c.X), min(low.Y, c.Y)}
		high = Cell{max(high.X, c.X), max(high.Y, c.Y)}
	}
	return low, high.X - low.X + 1, high.Y - low.Y + 1
}

func byRows(a, b Cell) int    { return (a.Y-b.Y)*MaxSide + a.X - b.X }
func byColumns(a, b Cell) int { return (a.X-b.X)*MaxSide + a.Y - b.Y }
