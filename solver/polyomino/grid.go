package polyomino

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Cell is a square, a cube or a ball. X and Y count from 0 at the top left of
// its layer, and Z counts layers from 0 at the bottom.
type Cell struct {
	X, Y int
	Z    int `json:",omitempty"`
}

func (c Cell) plus(d Cell) Cell  { return Cell{c.X + d.X, c.Y + d.Y, c.Z + d.Z} }
func (c Cell) minus(d Cell) Cell { return Cell{c.X - d.X, c.Y - d.Y, c.Z - d.Z} }
func (c Cell) dot(d Cell) int    { return c.X*d.X + c.Y*d.Y + c.Z*d.Z }

// Compare puts cells in reading order: by layers, then by rows.
func (c Cell) Compare(d Cell) int { return cmp.Or(c.Z-d.Z, c.Y-d.Y, c.X-d.X) }

// Grid is the lattice that the cells of a shape lie on.
type Grid uint8

// The grids.
const (
	Squares Grid = iota // one flat layer
	Cubes
	// Pyramid is a stack of balls in square layers, each over the gaps of the one
	// below: the ball x,y,z rests on x,y and x+1,y and x,y+1 and x+1,y+1 of layer z-1.
	Pyramid
)

// lattice is all that the searches know of a grid.
type lattice struct {
	name  string
	solid bool
	up    [3]float64 // from the centre of a cell to that of the same X and Y in the next layer
	// steps lead to the neighbours. None changes a coordinate by more than 1.
	steps []Cell
	// generators give all the rotations and reflections, when they are combined.
	generators []matrix
	// colorings are tried as obstacles, the checkerboard first.
	colorings []coloring
	// approaches are the directions from which a piece may slide in, straight down first.
	approaches []Cell

	turns    []matrix // by turn
	products [][]turn // by the first turn and the second
}

var (
	mirrorXMatrix   = matrix{{X: -1}, {Y: 1}, {Z: 1}}
	mirrorYMatrix   = matrix{{X: 1}, {Y: -1}, {Z: 1}}
	transposeMatrix = matrix{{Y: 1}, {X: 1}, {Z: 1}}
)

var lattices = [...]*lattice{
	Squares: withTurns(lattice{
		name:       "squares",
		steps:      []Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}},
		generators: []matrix{mirrorXMatrix, mirrorYMatrix, transposeMatrix},
		colorings:  []coloring{checkerboard, columnStripes, rowStripes},
	}),
	Cubes: withTurns(lattice{
		name: "cubes", solid: true, up: [3]float64{0, 0, 1},
		steps:      []Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {Z: 1}, {Z: -1}},
		generators: []matrix{mirrorXMatrix, transposeMatrix, {{Z: 1}, {X: 1}, {Y: 1}}},
		colorings:  []coloring{checkerboard, columnStripes},
		approaches: []Cell{{Z: 1}, {Y: 1}, {X: 1}, {X: -1}, {Y: -1}},
	}),
	Pyramid: withTurns(lattice{
		name: "pyramid", solid: true, up: [3]float64{0.5, 0.5, math.Sqrt2 / 2},
		steps: []Cell{
			{X: 1},
			{Y: 1},
			{X: -1},
			{Y: -1},
			{0, 0, 1},
			{-1, 0, 1},
			{0, -1, 1},
			{-1, -1, 1},
			{0, 0, -1},
			{1, 0, -1},
			{0, 1, -1},
			{1, 1, -1},
		},
		generators: []matrix{
			{{X: -1, Z: -1}, {Y: 1}, {Z: 1}}, // a mirror that keeps the layers
			transposeMatrix,
			{{X: 1}, {X: 1, Z: 1}, {X: -1, Y: 1}}, // one that stands a layer upright
		},
		approaches: []Cell{
			{-1, -1, 2},
			{0, -1, 2},
			{-1, 0, 2},
			{-2, -1, 2},
			{-1, -2, 2}, // square to a face of the pyramid
			{0, 0, 1},
			{-1, 0, 1},
			{0, -1, 1},
			{-1, -1, 1}, // along a slanting line of balls
			{1, 1, 0},
			{-1, 1, 0},
			{1, -1, 0},
			{-1, -1, 0},
			{Y: 1},
			{X: 1},
			{X: -1},
			{Y: -1},
		},
	}),
}

// Grids returns every grid.
func Grids() []Grid {
	grids := make([]Grid, len(lattices))
	for i := range grids {
		grids[i] = Grid(i)
	}
	return grids
}

// GridNamed returns the grid with that [Grid.String], or an error that lists the names.
func GridNamed(name string) (Grid, error) {
	var names []string
	for i, l := range lattices {
		if l.name == name {
			return Grid(i), nil
		}
		names = append(names, l.name)
	}
	return Squares, fmt.Errorf("no grid has that name: the grids are %s", strings.Join(names, ", "))
}

// String returns "squares", "cubes" or "pyramid".
func (g Grid) String() string { return lattices[g].name }

// Solid reports whether the grid has more than one layer.
func (g Grid) Solid() bool { return lattices[g].solid }

// Neighbors returns the cells that touch one.
func (g Grid) Neighbors(c Cell) []Cell {
	neighbors := slices.Clone(lattices[g].steps)
	for i, step := range neighbors {
		neighbors[i] = c.plus(step)
	}
	return neighbors
}

// Center returns where a cell is in space, as x, y and height. Neighbours are 1 apart.
func (g Grid) Center(c Cell) [3]float64 {
	up, z := lattices[g].up, float64(c.Z)
	return [3]float64{float64(c.X) + z*up[0], float64(c.Y) + z*up[1], z * up[2]}
}

// Parts splits different cells into those that are connected. The parts, and
// the cells in each, keep the order that they are given in.
func (g Grid) Parts(cells []Cell) [][]Cell {
	const unreached = -1
	partOf := make(map[Cell]int, len(cells))
	for _, c := range cells {
		partOf[c] = unreached
	}
	var parts [][]Cell
	var reach func(c Cell)
	reach = func(c Cell) {
		if partOf[c] == unreached {
			partOf[c] = len(parts)
			for _, step := range lattices[g].steps {
				reach(c.plus(step))
			}
		}
	}
	for _, c := range cells {
		if partOf[c] == unreached {
			reach(c)
			parts = append(parts, nil)
		}
		parts[partOf[c]] = append(parts[partOf[c]], c)
	}
	return parts
}

// matrix is a linear map of cells, by rows.
type matrix [3]Cell

func (m *matrix) apply(c Cell) Cell { return Cell{m[0].dot(c), m[1].dot(c), m[2].dot(c)} }

// then returns the map that is m followed by n.
func (m *matrix) then(n matrix) matrix {
	columns := m.transposed()
	return matrix{columns.apply(n[0]), columns.apply(n[1]), columns.apply(n[2])}
}

func (m *matrix) transposed() matrix {
	return matrix{{m[0].X, m[1].X, m[2].X}, {m[0].Y, m[1].Y, m[2].Y}, {m[0].Z, m[1].Z, m[2].Z}}
}

// reflects reports whether the determinant is negative.
func (m *matrix) reflects() bool {
	a, b := m[1], m[2]
	return m[0].dot(Cell{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}) < 0
}

// turn is one of a grid's rotations and reflections; 0 is the identity.
type turn uint8

// Two of the turns of Squares, whose order decides that of every flat search.
const (
	mirrorX   turn = 1
	transpose turn = 4
)

// maxForms is the most orientations that a piece has on any grid.
const maxForms = 24

// withTurns fills in the group that the generators give.
func withTurns(l lattice) *lattice {
	l.turns = []matrix{{{X: 1}, {Y: 1}, {Z: 1}}}
	index := map[matrix]turn{l.turns[0]: 0}
	for known := 0; known < len(l.turns); {
		known = len(l.turns)
		for _, generator := range l.generators {
			for _, m := range l.turns {
				if product := m.then(generator); index[product] == 0 && product != l.turns[0] {
					index[product], l.turns = turn(len(l.turns)), append(l.turns, product)
				}
			}
		}
	}
	for _, m := range l.turns {
		row := make([]turn, len(l.turns))
		for i, n := range l.turns {
			row[i] = index[m.then(n)]
		}
		l.products = append(l.products, row)
	}
	return &l
}
