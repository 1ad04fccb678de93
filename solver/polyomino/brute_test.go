package polyomino

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// The brute force shares nothing with the solver. It turns pieces its own way,
// keeps the board in a map, tries every copy of a piece, and sees a tiling as
// no more than its outlines.

func readingOrder(a, b Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// eightWays returns the cells under four rotations and then four reflections,
// in their given order, moved to touch both axes.
func eightWays(cells []Cell) [][]Cell {
	var ways [][]Cell
	cells = slices.Clone(cells)
	for way := range 8 {
		left, top := 1<<20, 1<<20
		for i, c := range cells {
			if cells[i] = (Cell{-c.Y, c.X, 0}); way == 4 {
				cells[i] = Cell{-c.X, c.Y, 0}
			}
			left, top = min(left, cells[i].X), min(top, cells[i].Y)
		}
		cells = moved(cells, -left, -top)
		ways = append(ways, slices.Clone(cells))
	}
	return ways
}

func moved(cells []Cell, x, y int) []Cell {
	var all []Cell
	for _, c := range cells {
		all = append(all, Cell{c.X + x, c.Y + y, 0})
	}
	return all
}

func sorted(cells []Cell) []Cell { return slices.SortedFunc(slices.Values(cells), readingOrder) }

func bruteForms(cells []Cell, flip bool) [][]Cell {
	var forms [][]Cell
	for way, form := range eightWays(cells) {
		if flip || way < 4 {
			forms = append(forms, sorted(form))
		}
	}
	slices.SortFunc(forms, func(a, b []Cell) int { return slices.CompareFunc(a, b, readingOrder) })
	return slices.CompactFunc(forms, slices.Equal)
}

func bruteFormsIn(p Puzzle, cells []Cell) [][]Cell {
	if p.NoRotate {
		return [][]Cell{sorted(cells)}
	}
	return bruteForms(cells, p.Flip)
}

func shapeCells(s Shape) []Cell {
	var cells []Cell
	for i := range s.Width() * s.Height() {
		if x, y := i%s.Width(), i/s.Width(); s.Has(x, y) {
			cells = append(cells, Cell{x, y, 0})
		}
	}
	return cells
}

// outlines names a tiling, seen through a map of the cells or as it is.
func outlines(tiling []Placement, through map[Cell]Cell) string {
	var names []string
	for _, placed := range tiling {
		var name []byte
		cells := slices.Clone(placed.Cells)
		for i, c := range cells {
			if through != nil {
				cells[i] = through[c]
			}
		}
		for _, c := range sorted(cells) {
			name = append(name, byte('0'+c.X), byte('0'+c.Y))
		}
		names = append(names, string(name))
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// bruteSymmetries returns the maps of the shape onto itself that keep the placed pieces and the set.
func bruteSymmetries(p Puzzle) []map[Cell]Cell {
	kinds := func(way int) (all []string) {
		for i, piece := range p.Pieces {
			if !slices.ContainsFunc(p.Placed, func(placed Placement) bool { return placed.Piece == i }) {
				all = append(all, fmt.Sprint(bruteFormsIn(p, eightWays(piece.Cells())[way])))
			}
		}
		slices.Sort(all)
		return all
	}
	cells := shapeCells(p.Shape)
	ways := eightWays(cells)
	var group []map[Cell]Cell
	for way, images := range ways {
		images = moved(images, cells[0].X-ways[3][0].X, cells[0].Y-ways[3][0].Y)
		through := map[Cell]Cell{}
		for i, c := range cells {
			through[c] = images[i]
		}
		if slices.Equal(sorted(images), cells) && outlines(p.Placed, through) == outlines(p.Placed, nil) && slices.Equal(kinds(way), kinds(3)) {
			group = append(group, through)
		}
	}
	return group
}

// family names a tiling alike for all of its images.
func family(tiling []Placement, group []map[Cell]Cell) string {
	var names []string
	for _, through := range group {
		names = append(names, outlines(tiling, through))
	}
	return slices.Min(names)
}

// bruteTilings returns the family of each tiling, by its outlines.
func bruteTilings(p Puzzle) map[string]string {
	order, group := shapeCells(p.Shape), bruteSymmetries(p)
	taken, used := map[Cell]bool{}, map[int]bool{}
	mark := func(placed Placement, on bool) {
		used[placed.Piece] = on
		for _, c := range placed.Cells {
			taken[c] = on
		}
	}
	for _, placed := range p.Placed {
		mark(placed, true)
	}
	var forms [][][]Cell
	var kinds []string
	gaps := len(order)
	for i, piece := range p.Pieces {
		forms = append(forms, bruteFormsIn(p, piece.Cells()))
		kinds = append(kinds, fmt.Sprint(forms[i]))
		gaps -= piece.Area()
	}
	found := map[string]string{}
	var fill func(rest []Cell, tiling []Placement, gaps int)
	fill = func(rest []Cell, tiling []Placement, gaps int) {
		switch {
		case len(rest) == 0:
			if !p.Loose || len(tiling) == len(p.Pieces) {
				found[outlines(tiling, nil)] = family(tiling, group)
			}
			return
		case taken[rest[0]]:
			fill(rest[1:], tiling, gaps)
			return
		case p.Loose && gaps > 0:
			fill(rest[1:], tiling, gaps-1)
		}
		tried := map[string]bool{}
		for i := range p.Pieces {
			if used[i] || tried[kinds[i]] {
				continue
			}
			tried[kinds[i]] = true
			for _, form := range forms[i] {
				placed := Placement{i, moved(form, rest[0].X-form[0].X, rest[0].Y-form[0].Y)}
				if !slices.ContainsFunc(placed.Cells, func(c Cell) bool { return taken[c] || !p.Shape.Has(c.X, c.Y) }) {
					mark(placed, true)
					fill(rest[1:], append(slices.Clip(tiling), placed), gaps)
					mark(placed, false)
				}
			}
		}
	}
	fill(order, p.Placed, gaps)
	return found
}

// puzzles draws a shape of up to that many cells, often symmetric, and cuts it
// into pieces. Then it may add or swap pieces, leave some out, and place some.
func puzzles(most int) *rapid.Generator[Puzzle] {
	return rapid.Custom(func(t *rapid.T) Puzzle {
		p := Puzzle{Shape: drawShape(t, most), Flip: rapid.Bool().Draw(t, "flip")}
		parts := cut(p.Shape, rapid.IntRange(2, 6).Draw(t, "piece area"), func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "cell") })
		for i, part := range parts {
			p.Pieces = append(p.Pieces, must(NewPiece(part)))
			if rapid.IntRange(0, 7).Draw(t, "place") == 7 {
				p.Placed = append(p.Placed, Placement{i, part})
			}
		}
		known := letteredPieces()
		other := rapid.SampledFrom(known[:])
		switch rapid.IntRange(0, 6).Draw(t, "change") {
		case 1:
			p.Pieces = append(p.Pieces, rapid.SliceOfN(other, 1, 12).Draw(t, "spares")...)
		case 2:
			p.Loose, p.Placed, p.Pieces = true, nil, p.Pieces[:max(1, len(p.Pieces)-1)]
		case 3:
			p.Loose = true
			p.Pieces, p.Placed = p.Pieces[:max(1, len(p.Pieces)-1)], []Placement{{0, parts[0]}}
		case 4:
			for _, piece := range p.Pieces {
				p.Pieces = append(p.Pieces, must(NewPiece(eightWays(piece.Cells())[4])))
			}
		case 5:
			p.Placed, p.Pieces[0] = nil, other.Draw(t, "swapped")
			p.Loose = rapid.Bool().Draw(t, "loose")
		}
		return p
	})
}

// drawShape takes holes out of a rectangle, singly or with their images, and
// puts it anywhere in the largest box.
func drawShape(t *rapid.T, most int) Shape {
	width := rapid.IntRange(1, 6).Draw(t, "width")
	height := max(1, most/width-rapid.IntRange(0, 2).Draw(t, "shorter"))
	left, top := rapid.SampledFrom([]int{0, 1, MaxSide - width}).Draw(t, "left"), rapid.SampledFrom([]int{0, MaxSide - height}).Draw(t, "top")
	cells := make([]bool, MaxSide*MaxSide)
	set := func(x, y int, inside bool) { cells[(top+y)*MaxSide+left+x] = inside }
	for i := range width * height {
		set(i%width, i/width, true)
	}
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, width*height-1), 0, 2).Draw(t, "holes") {
		x, y := i%width, i/width
		set(x, y, false)
		switch rapid.IntRange(0, 2).Draw(t, "image") {
		case 0:
			set(width-1-x, height-1-y, false)
		case 1:
			set(width-1-x, y, false)
		}
	}
	shape, err := NewShape(MaxSide, MaxSide, cells)
	if err != nil || shape.Area() == 0 {
		t.Skip("nothing is left")
	}
	return shape
}

// cut splits a shape into connected parts of up to that area. choose picks one of n.
func cut(s Shape, area int, choose func(n int) int) [][]Cell {
	var parts [][]Cell
	taken := map[Cell]bool{}
	for _, start := range shapeCells(s) {
		var part []Cell
		for edge := []Cell{start}; len(edge) > 0 && len(part) < area; {
			i := choose(len(edge))
			c := edge[i]
			if edge = slices.Delete(edge, i, i+1); s.Has(c.X, c.Y) && !taken[c] {
				part, taken[c] = append(part, c), true
				edge = append(edge, Cell{c.X + 1, c.Y, 0}, Cell{c.X, c.Y + 1, 0}, Cell{c.X - 1, c.Y, 0})
			}
		}
		if part != nil {
			parts = append(parts, part)
		}
	}
	return parts
}
