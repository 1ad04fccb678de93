package pentomino

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// The brute force shares nothing with the solver: it draws its own pieces,
// turns them its own way, and keeps the board in a map.

func drawnPieces() [12]string {
	return [12]string{
		".## ##. .#.", "#####", "#### #...", "##.. .###", "### ##.", "### .#. .#.",
		"#.# ###", "### #.. #..", "##. .## ..#", ".#. ### .#.", "#### .#..", "##. .#. .##",
	}
}

func readingOrder(a, b Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
func columnOrder(a, b Cell) int  { return cmp.Or(a.X-b.X, a.Y-b.Y) }

// eightWays returns the cells under each rotation and reflection, in their
// given order, moved to touch both axes.
func eightWays(cells []Cell) [][]Cell {
	var ways [][]Cell
	cells = slices.Clone(cells)
	for way := range 8 {
		for i, c := range cells {
			if cells[i] = (Cell{-c.Y, c.X}); way == 4 {
				cells[i] = Cell{-c.X, c.Y}
			}
		}
		left, top := slices.MinFunc(cells, columnOrder).X, slices.MinFunc(cells, readingOrder).Y
		for i, c := range cells {
			cells[i] = Cell{c.X - left, c.Y - top}
		}
		ways = append(ways, slices.Clone(cells))
	}
	return ways
}

func bruteForms(piece Piece) [][]Cell {
	var base []Cell
	for y, row := range strings.Fields(drawnPieces()[piece]) {
		for x, r := range row {
			if r == '#' {
				base = append(base, Cell{x, y})
			}
		}
	}
	var found [][]Cell
	for _, way := range eightWays(base) {
		slices.SortFunc(way, readingOrder)
		if !slices.ContainsFunc(found, func(f []Cell) bool { return slices.Equal(f, way) }) {
			found = append(found, way)
		}
	}
	return found
}

type brute struct {
	forms  [12][][]Cell
	order  []Cell // the shape, in the order that it is filled
	before func(a, b Cell) int
	free   map[Cell]bool
	tray   Set
	placed []Placement
}

func newBrute(p Puzzle) *brute {
	b := &brute{free: map[Cell]bool{}, tray: p.Pieces, before: columnOrder}
	for piece := range b.forms {
		b.forms[piece] = bruteForms(Piece(piece))
	}
	for i := range p.Shape.Width() * p.Shape.Height() {
		if c := (Cell{i % p.Shape.Width(), i / p.Shape.Width()}); p.Shape.Has(c.X, c.Y) {
			b.order, b.free[c] = append(b.order, c), true
		}
	}
	wide := slices.MaxFunc(b.order, columnOrder).X - slices.MinFunc(b.order, columnOrder).X
	if b.order[len(b.order)-1].Y-b.order[0].Y > wide {
		b.before = readingOrder
	}
	slices.SortFunc(b.order, b.before)
	for _, placed := range p.Placed {
		b.put(placed)
	}
	return b
}

func (b *brute) put(placed Placement) {
	b.placed, b.tray = append(b.placed, placed), b.tray.Without(placed.Piece)
	for _, c := range placed.Cells {
		delete(b.free, c)
	}
}

func (b *brute) lift() Placement {
	last := b.placed[len(b.placed)-1]
	b.placed, b.tray = b.placed[:len(b.placed)-1], b.tray.With(last.Piece)
	for _, c := range last.Cells {
		b.free[c] = true
	}
	return last
}

// options lists every way to cover the first empty cell.
func (b *brute) options() []Placement {
	first := slices.IndexFunc(b.order, func(c Cell) bool { return b.free[c] })
	if first < 0 {
		return nil
	}
	var options []Placement
	for _, piece := range b.tray.Pieces() {
		for _, form := range b.forms[piece] {
			anchor := slices.MinFunc(form, b.before)
			placed := shifted(piece, form, b.order[first].X-anchor.X, b.order[first].Y-anchor.Y)
			if !slices.ContainsFunc(placed.Cells[:], func(c Cell) bool { return !b.free[c] }) {
				options = append(options, placed)
			}
		}
	}
	return options
}

func shifted(piece Piece, form []Cell, x, y int) Placement {
	placed := Placement{Piece: piece}
	for i, c := range form {
		placed.Cells[i] = Cell{c.X + x, c.Y + y}
	}
	return placed
}

// spoiled reports whether a region's size is no multiple of five.
func (b *brute) spoiled() bool {
	unseen := maps.Clone(b.free)
	var flood func(x, y int) int
	flood = func(x, y int) int {
		if !unseen[Cell{x, y}] {
			return 0
		}
		delete(unseen, Cell{x, y})
		return 1 + flood(x+1, y) + flood(x-1, y) + flood(x, y+1) + flood(x, y-1)
	}
	return slices.ContainsFunc(b.order, func(c Cell) bool { return flood(c.X, c.Y)%5 != 0 })
}

// families tries everything, and returns how many tilings have each family name.
func (b *brute) families(into map[string]int64) map[string]int64 {
	if len(b.free) == 0 {
		into[family(b.placed)]++
	}
	for _, placed := range b.options() {
		b.put(placed)
		b.families(into)
		b.lift()
	}
	return into
}

// family names a tiling alike for all of its rotations and reflections.
func family(tiling []Placement) string {
	var cells []Cell
	for _, placed := range tiling {
		cells = append(cells, placed.Cells[:]...)
	}
	var names []string
	for _, way := range eightWays(cells) {
		lettered := make([]string, len(way))
		for i, c := range way {
			lettered[i] = string([]byte{byte(c.X), byte(c.Y), byte(tiling[i/5].Piece)})
		}
		slices.Sort(lettered)
		names = append(names, strings.Join(lettered, ""))
	}
	return fmt.Sprintf("%x", slices.Min(names))
}

// puzzles draws shapes of up to that many uncovered pieces. Most are built from
// pieces, and so have a tiling; the others are mirrored or turned onto themselves.
func puzzles(open int) *rapid.Generator[Puzzle] {
	return rapid.Custom(func(t *rapid.T) Puzzle {
		p := Puzzle{Pieces: All}
		if rapid.Bool().Draw(t, "subset") {
			p.Pieces = Set(rapid.IntRange(0, int(All)).Draw(t, "pieces"))
		}
		cells := make([]bool, MaxSide*MaxSide)
		symmetric := rapid.Bool().Draw(t, "symmetric")
		if symmetric {
			drawSymmetric(t, cells, open)
		} else {
			laid := drawLaid(t, cells, rapid.IntRange(1, 12).Draw(t, "count"))
			p.Placed = laid[:rapid.IntRange(max(0, len(laid)-open), len(laid)).Draw(t, "fixed")]
			for _, placed := range laid {
				p.Pieces = p.Pieces.With(placed.Piece)
			}
		}
		var err error
		if p.Shape, err = NewShape(MaxSide, MaxSide, cells); err != nil {
			t.Fatal(err)
		}
		if symmetric && rapid.Bool().Draw(t, "fix one") {
			if options := newBrute(p).options(); len(options) > 0 {
				p.Placed = []Placement{rapid.SampledFrom(options).Draw(t, "fixed")}
			}
		}
		return p
	})
}

// drawLaid packs pieces into one or two heaps, which may lie far apart.
func drawLaid(t *rapid.T, cells []bool, count int) []Placement {
	var laid []Placement
	heaps := rapid.SliceOfN(rapid.IntRange(0, MaxSide-14), 4, 4).Draw(t, "heaps")
	width := rapid.IntRange(1, 8).Draw(t, "width")
	for _, piece := range rapid.Permutation(All.Pieces()).Draw(t, "order")[:count] {
		form := rapid.SampledFrom(bruteForms(piece)).Draw(t, "form")
		heap := heaps[rapid.SampledFrom([]int{0, 0, 0, 2}).Draw(t, "heap"):]
		for at := range width * 10 {
			placed := shifted(piece, form, heap[0]+at%width, heap[1]+at/width)
			if slices.ContainsFunc(placed.Cells[:], func(c Cell) bool { return cells[c.Y*MaxSide+c.X] }) {
				continue
			}
			for _, c := range placed.Cells {
				cells[c.Y*MaxSide+c.X] = true
			}
			laid = append(laid, placed)
			break
		}
	}
	return laid
}

// drawSymmetric carves a small square down to a multiple of five cells,
// keeping one or two of its symmetries and all that they imply.
func drawSymmetric(t *rapid.T, cells []bool, open int) {
	side := rapid.IntRange(3, 6).Draw(t, "side")
	var square []Cell
	for i := range side * side {
		square = append(square, Cell{i % side, i / side})
		cells[i/side*MaxSide+i%side] = true
	}
	ways := rapid.SliceOfN(rapid.SampledFrom(eightWays(square)), 1, 2).Draw(t, "symmetries")
	var carve func(c Cell) int
	carve = func(c Cell) int {
		if !cells[c.Y*MaxSide+c.X] {
			return 0
		}
		cells[c.Y*MaxSide+c.X] = false
		return 1 + carve(ways[0][c.Y*side+c.X]) + carve(ways[len(ways)-1][c.Y*side+c.X])
	}
	area := len(square)
	for _, c := range rapid.Permutation(square).Draw(t, "carving") {
		if area%5 == 0 && area <= 5*open {
			break
		}
		area -= carve(c)
	}
	if area == 0 {
		t.Skip("nothing is left")
	}
}
