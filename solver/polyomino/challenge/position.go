package challenge

import (
	"iter"
	"math/bits"
	"slices"

	"hirameki/solver/polyomino"
)

// table is a puzzle as an exact cover problem. Its items are the uncovered cells
// in reading order, and then the kinds of piece; copies are of one kind.
type table struct {
	cells     []polyomino.Cell
	neighbors [][]int
	kinds     []kind
	options   []option // in the order of their cells, then of their kinds
	items     []optionSet
	// coversAll and placesAll say that a solution covers every cell, and uses every piece.
	coversAll, placesAll bool
}

type kind struct {
	pieces []int // the copies that are not placed
	area   int
}

// option is one way for a kind of piece to lie.
type option struct {
	kind  int
	cells []int
}

// optionSet is a bit set of options, less its first words, which are zero.
type optionSet struct {
	skipped int
	words   []uint64
}

// add takes options in rising order.
func (s *optionSet) add(option int) {
	if s.words == nil {
		s.skipped = option / 64
	}
	for s.skipped+len(s.words) <= option/64 {
		s.words = append(s.words, 0)
	}
	s.words[len(s.words)-1] |= 1 << (option % 64)
}

// position is a table with some of its options taken.
type position struct {
	*table
	fitting []uint64 // the options that can still be taken
	left    []uint16 // of each item: 1 for an empty cell, and a kind's copies in the tray
	empty   int      // cells
}

// newPosition describes a valid puzzle.
func newPosition(p polyomino.Puzzle) *position {
	t := &table{cells: p.Uncovered().Cells()}
	index := make(map[polyomino.Cell]int, len(t.cells))
	for i, c := range t.cells {
		index[c] = i
	}
	indexes := func(cells []polyomino.Cell) (found []int) {
		for _, c := range cells {
			if i, ok := index[c]; ok {
				found = append(found, i)
			}
		}
		slices.Sort(found)
		return found
	}
	for _, c := range t.cells {
		t.neighbors = append(t.neighbors, indexes(p.Shape.Grid().Neighbors(c)))
	}
	area := 0
	for i, piece := range p.Pieces {
		if slices.ContainsFunc(p.Placed, func(placed polyomino.Placement) bool { return placed.Piece == i }) {
			continue
		}
		k := slices.IndexFunc(t.kinds, func(k kind) bool { return p.Alike(p.Pieces[k.pieces[0]], piece) })
		if k < 0 {
			k, t.kinds = len(t.kinds), append(t.kinds, kind{area: piece.Area()})
			for _, placed := range p.Placements(i) {
				t.options = append(t.options, option{k, indexes(placed.Cells)})
			}
		}
		t.kinds[k].pieces, area = append(t.kinds[k].pieces, i), area+piece.Area()
	}
	t.coversAll, t.placesAll = !p.Loose || area == len(t.cells), p.Loose || area == len(t.cells)
	slices.SortStableFunc(t.options, func(a, b option) int { return slices.Compare(a.cells, b.cells) })

	t.items = make([]optionSet, len(t.cells)+len(t.kinds))
	var all optionSet
	for i, o := range t.options {
		all.add(i)
		t.items[len(t.cells)+o.kind].add(i)
		for _, c := range o.cells {
			t.items[c].add(i)
		}
	}
	left := slices.Repeat([]uint16{1}, len(t.cells))
	for _, k := range t.kinds {
		left = append(left, uint16(len(k.pieces)))
	}
	return &position{t, all.words, left, len(t.cells)}
}

func (t *table) isCell(item int) bool { return item < len(t.cells) }

func (t *table) cellsOf(indexes []int) []polyomino.Cell {
	cells := make([]polyomino.Cell, len(indexes))
	for i, c := range indexes {
		cells[i] = t.cells[c]
	}
	return cells
}

// optionOf returns the option of a placement that lies on the table's cells.
func (t *table) optionOf(p polyomino.Placement) int {
	cells := slices.SortedFunc(slices.Values(p.Cells), polyomino.Cell.Compare)
	first, _ := slices.BinarySearchFunc(t.options, cells, func(o option, cells []polyomino.Cell) int {
		return slices.CompareFunc(o.cells, cells, func(i int, c polyomino.Cell) int { return t.cells[i].Compare(c) })
	})
	return first + slices.IndexFunc(t.options[first:], func(o option) bool { return slices.Contains(t.kinds[o.kind].pieces, p.Piece) })
}

// piece returns the next copy of a kind that is in the tray.
func (p *position) piece(kind int) int {
	copies := p.kinds[kind].pieces
	return copies[len(copies)-int(p.left[len(p.cells)+kind])]
}

func (p *position) placement(option int) polyomino.Placement {
	return polyomino.Placement{Piece: p.piece(p.options[option].kind), Cells: p.cellsOf(p.options[option].cells)}
}

// placements returns some options as different pieces.
func (p *position) placements(options []int) (placed []polyomino.Placement) {
	p = p.after()
	for _, o := range options {
		placed = append(placed, p.placement(o))
		p.take(o)
	}
	return placed
}

// after returns a copy with some more options taken.
func (p *position) after(options ...int) *position {
	q := new(position)
	q.copy(p)
	for _, o := range options {
		q.take(o)
	}
	return q
}

func (p *position) copy(from *position) {
	*p = position{from.table, append(p.fitting[:0], from.fitting...), append(p.left[:0], from.left...), from.empty}
}

func (p *position) take(option int) {
	p.use(len(p.cells) + p.options[option].kind)
	for _, c := range p.options[option].cells {
		p.use(c)
	}
}

// use covers a cell, or takes a copy from the tray.
func (p *position) use(item int) {
	if p.left[item]--; p.left[item] > 0 {
		return
	}
	if p.isCell(item) {
		p.empty--
	}
	set := p.items[item]
	for i, word := range set.words {
		p.fitting[set.skipped+i] &^= word
	}
}

func (p *position) solved() bool {
	if p.coversAll {
		return p.empty == 0
	}
	return !slices.ContainsFunc(p.left[len(p.cells):], func(copies uint16) bool { return copies > 0 })
}

// needed reports whether every solution takes another option of an item.
func (p *position) needed(item int) bool {
	if p.isCell(item) {
		return p.coversAll && p.left[item] > 0
	}
	return p.placesAll && p.left[item] > 0
}

// count returns how many options of an item fit, or any number from enough on.
func (p *position) count(item, enough int) (n int) {
	set := p.items[item]
	fitting := p.fitting[set.skipped:][:len(set.words)]
	for i, word := range set.words {
		if n += bits.OnesCount64(word & fitting[i]); n >= enough {
			break
		}
	}
	return n
}

// ways returns the options of an item that fit.
func (p *position) ways(item int) iter.Seq[int] {
	return func(yield func(int) bool) {
		set := p.items[item]
		for i, word := range set.words {
			for word &= p.fitting[set.skipped+i]; word != 0; word &= word - 1 {
				if !yield((set.skipped+i)*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// tightest returns the first needed item with the fewest options, or -1 if there is
// none. A piece with copies left counts only if it has no place: its options are no
// choice of one.
func (p *position) tightest() (item, ways int) {
	item, ways = -1, len(p.options)+1
	for i := 0; i < len(p.items) && ways > 0; i++ {
		if p.needed(i) {
			if n := p.count(i, ways); n < ways && (p.left[i] == 1 || n == 0) {
				item, ways = i, n
			}
		}
	}
	return item, ways
}
