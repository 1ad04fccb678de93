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
	"hirameki/resources/words"
)

// Empty is the colour of a cell with no tile.
const Empty = cells.Empty

// Point is a place in a picture, in pixels, or on a board, in cells.
type Point = geom.Point

// Reading is a board as it was seen in a picture. Its exported fields are plain data.
type Reading struct {
	Game puzzle.Kind
	// Games are those that the board could be of, Game first. With more than one, ask.
	Games []puzzle.Kind
	// Sets are those that a tray's pieces could be of. It is read as the first. With more than one, ask.
	Sets []string
	// Corners are the board's outer corners, clockwise from the top left.
	Corners [4]Point
	// Cells are the rows, top first. A SameGame is cropped to its tiles, unless
	// its corners or size were given.
	Cells [][]Cell
	// Colors are those that were seen. In Lights Out the first is the likely goal,
	// and the rest follow in the order in which presses likely step through them.
	Colors []Color
	// CellColors are a tray's, by rows. It has no Colors.
	CellColors []color.RGBA
	// GoalUnsettled says that the picture does not show which colour is the goal, and
	// OrderUnsettled that it does not show the order of the rest.
	GoalUnsettled, OrderUnsettled bool
	// Doubt is why the whole board is in doubt, if it is. Every cell is then Doubtful.
	Doubt Doubt

	ground *cells.Shade
}

// Doubt is a reason to distrust a whole board, or "" for none.
type Doubt cells.Doubt

// Message says it to a person.
func (d Doubt) Message() words.Message {
	switch cells.Doubt(d) {
	case cells.OtherBoard:
		return words.M("boardimage.doubtOtherBoard")
	case cells.Incomplete:
		return words.M("boardimage.doubtIncomplete")
	case cells.Holes:
		return words.M("boardimage.doubtHoles")
	case cells.BrokenPieces:
		return words.M("boardimage.doubtBrokenPieces")
	case cells.OtherExtent:
		return words.M("boardimage.doubtOtherExtent")
	case cells.OtherGame:
		return words.M("boardimage.doubtOtherGame")
	}
	return words.M("boardimage.doubtUnclear")
}

// Cell is what one cell was taken for.
type Cell struct {
	Color    int // an index into Reading.Colors or a tray's pieces, Empty, or Peg
	Second   int // the next best guess; the same as Color if there is none
	Doubtful bool
}

// Color is a class of cells that look alike, in colour, shape or letter.
type Color struct {
	RGBA   color.RGBA  // its mean colour
	Sample image.Point // its most typical cell, to cut a swatch from
	look   cells.Look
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

// HasEmptyColumn reports whether an empty column stands between tiles, as it does
// only in a game whose columns do not close.
func (r Reading) HasEmptyColumn() bool {
	runs, floor := 0, r.Cells[len(r.Cells)-1]
	for x, cell := range floor {
		if cell.Color != Empty && (x == 0 || floor[x-1].Color == Empty) {
			runs++
		}
	}
	return runs > 1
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

// reading returns what a candidate says, with its corners in the scene's pixels.
func (best rated) reading(s grid.Scene) Reading {
	c := best.Candidate
	r := Reading{Game: best.game.kind, Corners: c.ToPicture.Corners(c.Box), Cells: make([][]Cell, c.Box.Dy()), Doubt: Doubt(c.Doubt), ground: c.Ground()}
	var classes []int
	var seen []Color
	cut := s.CutColors(c.Lattice, c.Box)
	for class, members := range c.Members() {
		if len(members) == 0 {
			continue
		}
		look := c.Palette[class].Look
		typical := slices.MinFunc(members, func(a, b *cells.Site) int { return cmp.Compare(a.Look.Distance(&look), b.Look.Distance(&look)) })
		sample := typical.Cell.Sub(c.Box.Min)
		classes, seen = append(classes, class), append(seen, Color{cells.MeanColor(cut, sample), sample, look})
	}
	numbers := map[int]int{Empty: Empty}
	for number, i := range r.setColors(best.game, seen) {
		numbers[classes[i]] = number
	}
	for cell := range geom.Cells(c.Box) {
		v, y := c.At(cell), cell.Y-c.Box.Min.Y
		second, exists := numbers[v.Second]
		if !exists || second == Empty && !c.Traits.Piled {
			second = numbers[v.Class]
		}
		r.Cells[y] = append(r.Cells[y], Cell{numbers[v.Class], second, v.Doubtful() || c.Doubt != ""})
	}
	return r
}
