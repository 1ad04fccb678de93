package polyomino

import "slices"

// numbering is the order in which the sweep covers the free cells: region by
// region, smallest first, and each along the short side of its box, which
// keeps the edge of the covered part short.
type numbering struct {
	cellAt   []point // by number
	numbers  []int16 // by y*columns + x
	columns  int
	numbered bitset // the numbers that are cells, with two words to spare
}

// sweepsByRows reports whether points whose box has this size are covered row
// by row. A solid's layout has already chosen its direction.
func (l *layout) sweepsByRows(width, height int) bool { return l.solid || height > width }

func newNumbering(l *layout, free bitmap) numbering {
	regions, width := l.regions(free), l.width
	area, boxes := free.area(), 0
	for _, region := range regions {
		_, w, h := bounds(region)
		boxes += w * h
	}
	// Where there is room, holes keep their numbers, so that the cell across is always as far on.
	keepHoles := !l.solid && (boxes <= wordBits || area > wordBits && boxes <= 2*area)
	n := numbering{numbers: make([]int16, width*len(free)), columns: width, cellAt: make([]point, 0, area)}
	n.numbered = newBitset(max(2*area, wordBits) + 3*wordBits)
	for _, region := range regions {
		corner, w, h := bounds(region)
		step := point{1, w}
		if !l.sweepsByRows(w, h) {
			step = point{h, 1}
			slices.SortFunc(region, byColumns)
		}
		start := len(n.cellAt)
		for _, c := range region {
			for keepHoles && len(n.cellAt) < start+(c.X-corner.X)*step.X+(c.Y-corner.Y)*step.Y {
				n.cellAt = append(n.cellAt, point{})
			}
			n.numbers[c.Y*width+c.X] = int16(len(n.cellAt))
			n.numbered.add(len(n.cellAt))
			n.cellAt = append(n.cellAt, c)
		}
	}
	return n
}

// number is for free cells only.
func (n *numbering) number(c point) int { return int(n.numbers[c.Y*n.columns+c.X]) }

// loneTest finds free cells with no free neighbour, in a window of 64 numbers.
// It knows two steps between neighbours: 1 and the commonest other. So it may
// miss such a cell on a ragged shape, but never reports a false one.
type loneTest struct {
	along  uint64 // the cells that touch the next one
	across uint   // the other step
	tested uint64 // the cells whose neighbours are all at those steps and in the window
}

func (t loneTest) lone(free uint64) uint64 {
	pairs := free & (free >> 1) & t.along
	return free & t.tested &^ (pairs | pairs<<1 | free>>(t.across%wordBits) | free<<(t.across%wordBits))
}

// loneTests returns a test for the window that starts at each number.
func (n *numbering) loneTests(free bitmap, steps []point) []loneTest {
	type link struct{ low, step int }
	links := make([]link, 0, 2*len(n.cellAt))
	var uses [wordBits]int
	for _, c := range free.points() {
		for _, step := range steps {
			other := c.plus(step)
			if byRows(other, c) < 0 || !free.has(other) {
				continue
			}
			a, b := n.number(c), n.number(other)
			l := link{min(a, b), max(a, b) - min(a, b)}
			if links = append(links, l); l.step > 1 && l.step < wordBits {
				uses[l.step]++
			}
		}
	}
	across := max(1, slices.Index(uses[:], slices.Max(uses[:])))
	along, tested := make(bitset, len(n.numbered)), slices.Clone(n.numbered)
	for _, l := range links {
		if l.step == 1 {
			along.add(l.low)
		} else if l.step != across {
			tested.remove(l.low)
			tested.remove(l.low + l.step)
		}
	}
	tests := make([]loneTest, len(n.cellAt))
	for i := range tests {
		tests[i] = loneTest{along.window(uint(i)), uint(across), tested.window(uint(i))}
		if i+wordBits < len(n.cellAt) {
			tests[i].tested &= ^uint64(0) >> across
		}
	}
	return tests
}
