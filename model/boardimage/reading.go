package boardimage

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/puzzle"
)

// Empty is the colour of a cell with no tile.
const Empty = cells.Empty

// Reading is a board as it was seen in a picture. It is plain data.
type Reading struct {
	Game puzzle.Kind // Lights or SameGame
	// Corners are the board's outer corners, clockwise from the top left.
	Corners [4]Point
	// Cells are the rows, top first. A SameGame is cropped to its tiles, unless
	// its corners or size were given.
	Cells [][]Cell
	// Colors are those that were seen. In Lights Out the first is the likely goal,
	// and the rest follow in the order in which presses likely step through them.
	Colors []Color
}

// Cell is what one cell was taken for.
type Cell struct {
	Color    int // an index into Reading.Colors, or Empty
	Second   int // the next best guess; the same as Color if there is none
	Doubtful bool
}

// Color is a class of cells that look alike, in colour, shape or letter.
type Color struct {
	RGBA   color.RGBA  // its mean colour
	Sample image.Point // its most typical cell, to cut a swatch from
}

// Size returns the numbers of columns and of rows.
func (r Reading) Size() image.Point { return image.Pt(len(r.Cells[0]), len(r.Cells)) }

// Rows returns each cell's colour, or Empty.
func (r Reading) Rows() [][]int {
	rows := make([][]int, len(r.Cells))
	for y, row := range r.Cells {
		for _, cell := range row {
			rows[y] = append(rows[y], cell.Color)
		}
	}
	return rows
}

// Grid returns the board, for its game to build a puzzle from. A SameGame's
// empty columns are left out, as the game would close them.
func (r Reading) Grid() puzzle.Grid {
	rows := r.Rows()
	floor := rows[len(rows)-1]
	for x := len(floor) - 1; x >= 0 && r.Game == puzzle.SameGame; x-- {
		if len(rows[0]) > 1 && !slices.ContainsFunc(rows, func(row []int) bool { return row[x] != Empty }) {
			for y := range rows {
				rows[y] = slices.Delete(rows[y], x, x+1)
			}
		}
	}
	return puzzle.GridOf(rows)
}

// Doubtful returns the doubtful cells by rows, counted from the top left.
func (r Reading) Doubtful() []image.Point {
	var cells []image.Point
	for cell := range geom.Cells(image.Rectangle{Max: r.Size()}) {
		if r.Cells[cell.Y][cell.X].Doubtful {
			cells = append(cells, cell)
		}
	}
	return cells
}

// ToPicture returns where a point of the board is in the picture. The middle of
// the top left cell is (0.5, 0.5).
func (r Reading) ToPicture(onBoard Point) Point {
	return geom.OntoCorners(r.Size(), r.Corners).Apply(onBoard)
}

// ToBoard is the inverse of ToPicture.
func (r Reading) ToBoard(inPicture Point) Point {
	return geom.OntoCorners(r.Size(), r.Corners).Inverse().Apply(inPicture)
}

// CellAt returns the cell at a point of the picture, if there is one.
func (r Reading) CellAt(inPicture Point) (image.Point, bool) {
	p := r.ToBoard(inPicture)
	cell := image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
	return cell, cell.In(image.Rectangle{Max: r.Size()})
}

// CellCorners returns a cell's corners in the picture, clockwise from the top left.
func (r Reading) CellCorners(cell image.Point) [4]Point {
	return geom.OntoCorners(r.Size(), r.Corners).Corners(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
}

// reading returns what the best candidate says, with its corners in the scene's pixels.
func reading(s grid.Scene, best rated) Reading {
	c := best.Candidate
	r := Reading{Game: best.game.kind, Corners: c.ToPicture.Corners(c.Box), Cells: make([][]Cell, c.Box.Dy())}
	members, colors, numbers := c.Members(), s.CutColors(c.Lattice, c.Box), map[int]int{Empty: Empty}
	for _, class := range c.ClassesInOrder(members) {
		typical := slices.MinFunc(members[class], func(a, b *cells.Site) int {
			return cmp.Compare(a.Look.Distance(&c.Palette[class].Look), b.Look.Distance(&c.Palette[class].Look))
		})
		sample := typical.Cell.Sub(c.Box.Min)
		numbers[class] = len(r.Colors)
		r.Colors = append(r.Colors, Color{cells.MeanColor(colors, sample), sample})
	}
	for cell := range geom.Cells(c.Box) {
		v, y := c.At(cell), cell.Y-c.Box.Min.Y
		second, exists := numbers[v.Second]
		if !exists || second == Empty && !c.Traits.Piled {
			second = numbers[v.Class]
		}
		r.Cells[y] = append(r.Cells[y], Cell{numbers[v.Class], second, v.Doubtful() || best.IsMarginal()})
	}
	return r
}

// Point is a place in a picture, in pixels, or on a board, in cells.
type Point = geom.Point
