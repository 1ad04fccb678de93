package polyomino

import "slices"

// layout lays a shape out in one bitmap, so that the same searches serve every
// grid. A flat shape stays as it is. A solid is cut into slices, which lie one
// below the other with a blank row between them: a piece is connected, so it
// cannot run off the edge of one slice and into the next.
type layout struct {
	*lattice
	grid          Grid
	axes, inverse matrix // from a cell to its column, row and slice, and back
	stride        int    // rows from a slice to the next; odd, so that the points' checkerboard is the cubes'
	width, height int
	links         []point // the steps to the neighbours
}

func newLayout(s Shape) layout {
	l := layout{lattice: lattices[s.grid], grid: s.grid}
	l.axes = l.turns[0]
	if cells := s.rows.area(); s.grid == Cubes && cells > 0 {
		// Slicing across the longest side keeps the face of the covered part small.
		_, size := Bounds(s.Cells())
		slices.SortStableFunc(l.axes[:], func(a, b Cell) int { return a.dot(size) - b.dot(size) })
	}
	size := l.axes.apply(Cell{s.width, s.height, s.depth})
	l.inverse, l.width, l.height, l.stride = l.axes.transposed(), size.X, size.Y, (size.Y+1)|1
	if l.solid {
		l.height = l.stride * size.Z
	}
	l.links = l.points(l.steps)
	return l
}

func (l *layout) point(c Cell) point {
	if !l.solid {
		return point{c.X, c.Y}
	}
	c = l.axes.apply(c)
	return point{c.X, c.Y + c.Z*l.stride}
}

func (l *layout) points(cells []Cell) []point {
	points := make([]point, len(cells))
	for i, c := range cells {
		points[i] = l.point(c)
	}
	return points
}

// cell is for a point of the shape.
func (l *layout) cell(p point) Cell {
	if !l.solid {
		return Cell{X: p.X, Y: p.Y}
	}
	return l.inverse.apply(Cell{p.X, p.Y % l.stride, p.Y / l.stride})
}

// cellsAt returns the cells of some points of the shape, in reading order.
func (l *layout) cellsAt(points ...point) []Cell {
	cells := make([]Cell, len(points))
	for i, p := range points {
		cells[i] = l.cell(p)
	}
	slices.SortFunc(cells, Cell.Compare)
	return cells
}

// bitmap is for a shape in the layout's box. The result is only to be read.
func (l *layout) bitmap(s Shape) bitmap {
	if !l.solid {
		return s.rows
	}
	b := make(bitmap, l.height)
	for _, c := range s.Cells() {
		b.add(l.point(c))
	}
	return b
}

func (l *layout) stamp(o *orientation) *stamp {
	if !l.solid {
		return &o.flat
	}
	s := newStamp(l.points(o.cells))
	return &s
}

// takeRegion removes the connected part that holds the first point, and returns
// its area, or 0 if there is no point.
func (l *layout) takeRegion(b bitmap) int {
	switch y := slices.IndexFunc(b, func(row uint64) bool { return row != 0 }); {
	case y < 0:
		return 0
	case l.grid == Squares:
		return b.floodSquares(y, b[y]&-b[y])
	default:
		return b.flood(y, b[y]&-b[y], l.links)
	}
}

// regions splits a set into its connected parts, smallest first, each in reading order.
func (l *layout) regions(b bitmap) [][]point {
	var regions [][]point
	rest, region := slices.Clone(b), slices.Clone(b)
	for l.takeRegion(rest) > 0 {
		for y := range region {
			region[y] ^= rest[y]
		}
		regions = append(regions, region.points())
		copy(region, rest)
	}
	slices.SortStableFunc(regions, func(a, b []point) int { return len(a) - len(b) })
	return regions
}
