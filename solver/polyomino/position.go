package polyomino

import (
	"math/bits"
	"slices"
)

// sieveBehind is how many cells to the left of the first free one a scanner sees, on the lines below it.
const sieveBehind = 2

// scanner lets a position find the moves on its first free cell, on a board of
// any size. Its lines are the layout's rows if it is swept by rows, and
// otherwise its columns. It is only read.
type scanner struct {
	*problem
	turn   turn // the identity or transpose: from the layout's points to the lines', and back
	stamps []lineStamp
	sieves []sieve // for each 64 forms
}

// lineStamp is a form, by lines.
type lineStamp struct {
	lines  bitmap
	width  int
	indent int // of its first cell
	kind   int
	area   int
	seen   bool // the sieve sees all of it
}

// position is a board with some moves on it.
type position struct {
	*scanner
	lines   bitmap // the free cells, and blank lines for the sieve to read
	top     int    // no line before this has a free cell
	empty   int    // the number of free cells
	left    []int
	allowed bitset // the forms of the kinds that are left
}

// newPosition sweeps in the direction that suits the whole shape, whatever has been placed.
func newPosition(q *problem) position {
	s := &scanner{problem: q, sieves: make([]sieve, len(q.forms)/wordBits+1)}
	if points := q.bitmap(q.puzzle.Shape).points(); len(points) > 0 {
		if _, width, height := bounds(points); !q.sweepsByRows(width, height) {
			s.turn = transpose
		}
	}
	p := position{scanner: s, empty: q.area, left: slices.Clone(q.copies), allowed: newBitset(len(q.forms))}
	size := s.across(point{q.width, q.height})
	p.lines = make(bitmap, size.Y+groupCount)
	for _, c := range q.free.points() {
		p.lines.add(s.across(c))
	}
	needs := make([][wordBits]uint64, len(s.sieves))
	for i, f := range q.forms {
		o := q.stamp(q.turned(i, s.turn))
		view := sieveView(slices.Concat(o.rows, make(bitmap, groupCount)), uint(o.points[0].X))
		s.stamps = append(s.stamps, lineStamp{o.rows, o.width, o.points[0].X, f.kind, len(o.points), bits.OnesCount64(view)+1 == len(o.points)})
		needs[i/wordBits][i%wordBits] = view
		p.allowed.add(i)
	}
	for word := range s.sieves {
		s.sieves[word].fill(p.allowed[word], &needs[word], 0)
	}
	return p
}

// sieveView returns the 24 cells that a sieve sees around cell x of the first line.
func sieveView(lines bitmap, x uint) uint64 {
	below := func(y int) uint64 {
		return bits.RotateLeft64(lines[y], sieveBehind-int(x)) & groupMask << (y * groupBits)
	}
	return lines[0]>>(x%wordBits)>>1&groupMask | below(1) | below(2) | below(3)
}

func (p position) clone() position {
	p.lines, p.left, p.allowed = slices.Clone(p.lines), slices.Clone(p.left), slices.Clone(p.allowed)
	return p
}

// isTiled reports whether nothing is left to cover but by gaps.
func (p *position) isTiled() bool { return p.empty == p.gaps(p.left) }

// first returns the first free cell, of which there must be one, on the lines.
func (p *position) first() point {
	for p.lines[p.top] == 0 {
		p.top++
	}
	return point{int(lowest(p.lines[p.top])), p.top}
}

// next returns the move on the first free cell with the lowest form from that one on.
func (p *position) next(from int) (move, bool) {
	at := p.first()
	view := sieveView(p.lines[at.Y:], uint(at.X))
	skipped := uint64(1)<<(uint(from)%wordBits) - 1
	for word := from / wordBits; word < len(p.sieves); word++ {
		for choices := p.allowed[word] & p.sieves[word].pass(view) &^ skipped; choices != 0; choices &= choices - 1 {
			f := word*wordBits + int(lowest(choices))
			s := &p.stamps[f]
			x := at.X - s.indent
			if x >= 0 && x+s.width <= MaxSide && (s.seen || at.Y+len(s.lines) <= len(p.lines) && p.lines.holds(s.lines, uint16(x), uint16(at.Y))) {
				return p.transposed(move{uint16(f), uint16(x), uint16(at.Y)}), true
			}
		}
		skipped = 0
	}
	return move{}, false
}

// across takes a point from the layout to the lines, or back.
func (s *scanner) across(p point) point {
	if s.turn == transpose {
		return point{p.Y, p.X}
	}
	return p
}

// transposed is across for a move's corner.
func (s *scanner) transposed(m move) move {
	if s.turn == transpose {
		m.x, m.y = m.y, m.x
	}
	return m
}

// fits is for a move that lies within the shape.
func (p *position) fits(m move) bool {
	m = p.transposed(m)
	s := &p.stamps[m.form]
	return p.left[s.kind] > 0 && p.lines.holds(s.lines, m.x, m.y)
}

func (p *position) put(m move) {
	m = p.transposed(m)
	s := &p.stamps[m.form]
	p.lines.toggle(s.lines, m.x, m.y)
	p.empty -= s.area
	if p.left[s.kind]--; p.left[s.kind] == 0 {
		p.toggleKind(s.kind)
	}
}

func (p *position) lift(m move) {
	m = p.transposed(m)
	s := &p.stamps[m.form]
	p.lines.toggle(s.lines, m.x, m.y)
	p.empty += s.area
	p.top = min(p.top, int(m.y))
	if p.left[s.kind]++; p.left[s.kind] == 1 {
		p.toggleKind(s.kind)
	}
}

func (p *position) toggleKind(k int) {
	first, end := uint(p.kinds[k].first), uint(p.kinds[k].end)
	forms := uint64(1)<<((end-first)%wordBits) - 1
	p.allowed[first/wordBits] ^= forms << (first % wordBits)
	if end/wordBits != first/wordBits {
		p.allowed[end/wordBits] ^= forms >> (wordBits - first%wordBits)
	}
}

// hasUnfillableRegion reports whether the free cells have a pocket.
func (p *position) hasUnfillableRegion() bool { return p.hasPocket(p.lines[p.top:], p.empty, p.left) }
