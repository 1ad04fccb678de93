package polyomino

import (
	"errors"
	"fmt"
	"slices"
)

// The limits of a shape.
const (
	MaxSide       = 64  // its width, height and depth
	MaxSolidCells = 512 // on a solid grid
)

// Shape is the set of cells to cover, within a box on a grid. It never changes
// once made. The zero Shape is flat and has no cells.
type Shape struct {
	grid                 Grid
	width, height, depth int
	rows                 bitmap // layer after layer
}

// NewShape makes a flat shape from one flag a cell, row by row from the top left.
// The box is kept as given, blank margins too, and may hold no cell at all.
func NewShape(width, height int, cells []bool) (Shape, error) {
	shape, err := blankShape(Squares, width, height, 1)
	if err != nil {
		return Shape{}, err
	}
	if len(cells) != width*height {
		return Shape{}, fmt.Errorf("a %dx%d shape needs %d cells, not %d", width, height, width*height, len(cells))
	}
	for i, inside := range cells {
		if inside {
			shape.rows.add(point{i % width, i / width})
		}
	}
	return shape, nil
}

// NewShape makes a shape from its cells, in a box that is kept as given. On a
// flat grid the depth is 1.
func (g Grid) NewShape(width, height, depth int, cells []Cell) (Shape, error) {
	shape, err := blankShape(g, width, height, depth)
	if err != nil {
		return Shape{}, err
	}
	for _, c := range cells {
		if !shape.inBox(c) {
			return Shape{}, fmt.Errorf("the cell %s is outside the shape's box", shape.name(c))
		}
		shape.rows.add(shape.point(c))
	}
	return shape.withinLimit()
}

// ParseShape reads a drawing like that of [ParsePiece]. The box reaches from
// the drawing's top left corner to its last cell on each side.
func (g Grid) ParseShape(drawing string) (Shape, error) {
	cells, err := DrawnCells(drawing)
	if err != nil {
		return Shape{}, err
	}
	if len(cells) == 0 {
		return Shape{}, errors.New("the drawing has no cell")
	}
	corner, size := Bounds(cells)
	return g.NewShape(corner.X+size.X, corner.Y+size.Y, corner.Z+size.Z, cells)
}

// Rectangle returns the full flat shape of that many columns and rows.
func Rectangle(width, height int) (Shape, error) { return fullShape(Squares, width, height, 1, 0) }

// Box returns the full shape of cubes with that many columns, rows and layers.
func Box(width, height, depth int) (Shape, error) { return fullShape(Cubes, width, height, depth, 0) }

// SquarePyramid returns the pyramid of balls whose base has that side.
func SquarePyramid(side int) (Shape, error) { return fullShape(Pyramid, side, side, side, 1) }

// fullShape makes each layer narrower than the one below by taper.
func fullShape(g Grid, width, height, depth, taper int) (Shape, error) {
	shape, err := blankShape(g, width, height, depth)
	if err != nil {
		return Shape{}, err
	}
	for z := range depth {
		for y := range height - z*taper {
			shape.rows[z*height+y] = 1<<(width-z*taper) - 1
		}
	}
	return shape.withinLimit()
}

func blankShape(g Grid, width, height, depth int) (Shape, error) {
	size, limit := fmt.Sprintf("%dx%d", width, height), fmt.Sprintf("%dx%[1]d", MaxSide)
	if g.Solid() {
		size, limit = fmt.Sprintf("%sx%d", size, depth), fmt.Sprintf("%sx%d", limit, MaxSide)
	}
	switch {
	case min(width, height, depth) < 0:
		return Shape{}, fmt.Errorf("a shape cannot have the negative size %s", size)
	case max(width, height, depth) > MaxSide:
		return Shape{}, fmt.Errorf("a %s shape is past the limit of %s", size, limit)
	case !g.Solid() && depth != 1:
		return Shape{}, fmt.Errorf("a flat shape cannot have %d layers", depth)
	}
	return Shape{g, width, height, depth, make(bitmap, height*depth)}, nil
}

func (s Shape) withinLimit() (Shape, error) {
	if s.grid.Solid() && s.Area() > MaxSolidCells {
		return Shape{}, fmt.Errorf("a solid of %d cells is past the limit of %d", s.Area(), MaxSolidCells)
	}
	return s, nil
}

// Grid returns the grid that the shape lies on.
func (s Shape) Grid() Grid { return s.grid }

// Width returns the number of columns in the shape's box.
func (s Shape) Width() int { return s.width }

// Height returns the number of rows in the shape's box.
func (s Shape) Height() int { return s.height }

// Depth returns the number of layers in the shape's box, which is 1 if it is flat.
func (s Shape) Depth() int { return max(1, s.depth) }

// Area returns the number of cells to cover.
func (s Shape) Area() int { return s.rows.area() }

// Has is [Shape.Contains] for a cell of the bottom layer.
func (s Shape) Has(x, y int) bool { return s.Contains(Cell{X: x, Y: y}) }

// Contains reports whether the cell is to be covered. It is false outside the box.
func (s Shape) Contains(c Cell) bool { return s.inBox(c) && s.rows.has(s.point(c)) }

// Cells returns the cells to cover, in reading order.
func (s Shape) Cells() []Cell {
	cells := make([]Cell, 0, s.Area())
	for _, p := range s.rows.points() {
		cells = append(cells, Cell{p.X, p.Y % s.height, p.Y / s.height})
	}
	return cells
}

// Without returns the shape less some cells, in the same box.
func (s Shape) Without(cells ...Cell) Shape {
	s.rows = slices.Clone(s.rows)
	for _, c := range cells {
		s.take(c)
	}
	return s
}

// Equal reports whether two shapes have the same grid, box and cells.
func (s Shape) Equal(t Shape) bool {
	return s.grid == t.grid && s.width == t.width && s.height == t.height && slices.Equal(s.rows, t.rows)
}

// take removes a cell from a shape that is not shared, and reports whether it was there.
func (s Shape) take(c Cell) bool {
	if !s.Contains(c) {
		return false
	}
	s.rows[s.point(c).Y] &^= 1 << c.X
	return true
}

func (s Shape) inBox(c Cell) bool {
	return uint(c.X) < uint(s.width) && uint(c.Y) < uint(s.height) && uint(c.Z) < uint(s.depth)
}

func (s Shape) point(c Cell) point { return point{c.X, c.Z*s.height + c.Y} }

// name writes a cell for an error.
func (s Shape) name(c Cell) string {
	if s.grid.Solid() || c.Z != 0 {
		return fmt.Sprintf("%d,%d,%d", c.X, c.Y, c.Z)
	}
	return fmt.Sprintf("%d,%d", c.X, c.Y)
}

// Bounds returns the smallest box around one or more cells.
func Bounds(cells []Cell) (corner, size Cell) {
	low, high := cells[0], cells[0]
	for _, c := range cells[1:] {
		low = Cell{min(low.X, c.X), min(low.Y, c.Y), min(low.Z, c.Z)}
		high = Cell{max(high.X, c.X), max(high.Y, c.Y), max(high.Z, c.Z)}
	}
	return low, high.minus(low).plus(Cell{1, 1, 1})
}
