package polyomino

import (
	"math/bits"
	"slices"
)

// A sieve sees 24 cells, in four groups of six.
const (
	groupCount = 4
	groupBits  = 6
	groupSize  = 1 << groupBits
	groupMask  = groupSize - 1
)

// sieve tells which of 64 forms may fit. Entry g*groupSize+free holds the forms
// that need no more of group g than those free cells. A form can reach cells
// that the sieve does not see, so a move is checked again when it is made.
type sieve [groupCount * groupSize]uint64

// pass returns the forms that may fit, given which of the 24 cells are free.
func (s *sieve) pass(free uint64) uint64 {
	return s[free&groupMask] &
		s[groupSize+free>>groupBits&groupMask] &
		s[2*groupSize+free>>(2*groupBits)&groupMask] &
		s[3*groupSize+free>>(3*groupBits)&groupMask]
}

// fill sets the sieve up for some forms. Form f needs the cells needs[f]>>shift.
func (s *sieve) fill(forms uint64, needs *[wordBits]uint64, shift uint) {
	var needing [wordBits]uint64 // the forms that need each cell
	for rest := forms; rest != 0; rest &= rest - 1 {
		for cells := needs[lowest(rest)] >> shift; cells != 0; cells &= cells - 1 {
			needing[lowest(cells)] |= rest & -rest
		}
	}
	for g := range groupCount {
		entries := (*[groupSize]uint64)(s[g*groupSize:])
		entries[groupMask] = forms
		for i := range groupBits {
			with, without := entries[groupSize-1<<i:], entries[groupSize-2<<i:]
			for j, passing := range with {
				without[j] = passing &^ needing[g*groupBits+i]
			}
		}
	}
}

// lowest returns the number of the lowest bit of a word that is not 0. The top
// bit tells the compiler so, which saves its test for 0.
func lowest(word uint64) uint { return uint(bits.TrailingZeros64(word|1<<(wordBits-1))) % wordBits }

// page holds the moves whose first cell is the same, for up to 64 forms.
type page struct {
	sieve  sieve
	covers [wordBits]uint64 // by slot: the window's cells that the move covers
	fits   uint64           // the slots that have a move
}

// choices returns the slots that may fit a window that starts at the page's cell.
func (p *page) choices(window uint64) uint64 { return p.sieve.pass(window >> 1) }

// slot is a form's bit in a word of forms. A kind's forms share one word.
type slot struct {
	siblings uint64 // the slots of its kind
	unit     uint64 // one copy of its kind, in a stock
	field    uint64 // all the bits of its kind, in a stock
	form     uint16
}

// table holds the moves of a problem for the sweep, which sees a position as
// two words: the window, whose bit i says that the cell i after the first free
// one is free, and the stock, which has a field for the copies left of each kind.
// It is only read.
type table struct {
	*problem
	numbering
	slots   [][wordBits]slot
	slotOf  []int  // by form: 64 × word + bit
	pages   []page // by cell, then word
	lones   []loneTest
	singles uint64 // the fields of the kinds that can fill a lone cell
}

// newTable returns nil if the stock or a move does not fit in a word.
func newTable(q *problem) *table {
	t := &table{problem: q, numbering: newNumbering(&q.layout, q.free)}
	if !t.assignSlots() || !t.listMoves() {
		return nil
	}
	for i := range t.pages {
		p := &t.pages[i]
		if p.fits != 0 {
			p.sieve.fill(p.fits, &p.covers, 1)
		}
	}
	t.lones = t.loneTests(q.free, q.links)
	return t
}

func (t *table) assignSlots() bool {
	t.slotOf = make([]int, len(t.forms))
	t.slots = make([][wordBits]slot, 1)
	next, shift := 0, 0
	for k, kind := range t.kinds {
		forms, width := kind.end-kind.first, bits.Len(uint(t.copies[k]))
		if shift+width > wordBits {
			return false
		}
		if next+forms > wordBits {
			t.slots, next = append(t.slots, [wordBits]slot{}), 0
		}
		word := len(t.slots) - 1
		s := slot{siblings: (1<<forms - 1) << next, unit: 1 << shift, field: (1<<width - 1) << shift}
		for f := kind.first; f < kind.end; f++ {
			s.form, t.slotOf[f] = uint16(f), word*wordBits+next
			t.slots[word][next] = s
			next++
		}
		if shift += width; kind.area == 1 {
			t.singles |= s.field
		}
	}
	return true
}

// maxPocketArea bounds the boards on which every move is tested for a pocket beforehand.
const maxPocketArea = 256

// listMoves leaves out the moves that leave an unfillable region even on the empty board.
func (t *table) listMoves() bool {
	t.pages = make([]page, len(t.cellAt)*len(t.slots))
	free, left := slices.Clone(t.free), slices.Clone(t.copies)
	for k, kind := range t.kinds {
		left[k]--
		for m := range t.moves(k, t.free) {
			f := &t.forms[m.form]
			numbers := t.numbers[int(m.y)*t.width+int(m.x):]
			first, last := int16(len(t.cellAt)), int16(0)
			var wrapped uint64
			for _, c := range f.points {
				n := numbers[c.Y*t.width+c.X]
				first, last = min(first, n), max(last, n)
				wrapped |= 1 << (uint(n) % wordBits)
			}
			if last-first >= wordBits {
				return false
			}
			if t.area <= maxPocketArea {
				free.toggle(f.rows, m.x, m.y)
				unfillable := t.hasPocket(free, t.area-kind.area, left)
				if free.toggle(f.rows, m.x, m.y); unfillable {
					continue
				}
			}
			at := uint(t.slotOf[m.form])
			p := t.page(uint(first), at/wordBits)
			p.covers[at%wordBits] = bits.RotateLeft64(wrapped, -int(first))
			p.fits |= 1 << (at % wordBits)
		}
		left[k]++
	}
	return true
}

func (t *table) page(cell, word uint) *page { return &t.pages[cell*uint(len(t.slots))+word] }

// moveAt returns the move of a slot, 64 × word + bit, whose first cell has that number.
func (t *table) moveAt(cell, slot uint) move {
	corner := point{t.width, t.height}
	for rest := t.page(cell, slot/wordBits).covers[slot%wordBits]; rest != 0; rest &= rest - 1 {
		c := t.cellAt[cell+lowest(rest)]
		corner = point{min(corner.X, c.X), min(corner.Y, c.Y)}
	}
	return move{t.slots[slot/wordBits][slot%wordBits].form, uint16(corner.X), uint16(corner.Y)}
}

// movesInOrder lists a kind's moves by their first cell.
func (t *table) movesInOrder(k int) []move {
	var moves []move
	at := uint(t.slotOf[t.kinds[k].first])
	word, siblings := at/wordBits, t.slots[at/wordBits][at%wordBits].siblings
	for cell := range uint(len(t.cellAt)) {
		for rest := t.page(cell, word).fits & siblings; rest != 0; rest &= rest - 1 {
			moves = append(moves, t.moveAt(cell, word*wordBits+lowest(rest)))
		}
	}
	return moves
}

// start is an opening in the table's terms.
type start struct {
	empty   bitset // the free cells, by number
	stock   uint64
	allowed []uint64 // the slots that may be used
	horizon uint     // the highest number that the opening covers
}

// load turns an opening into a start, reusing its memory.
func (t *table) load(s *start, o opening) {
	*s = start{empty: append(s.empty[:0], t.numbered...), allowed: append(s.allowed[:0], make([]uint64, len(t.slots))...)}
	for _, m := range o.moves {
		for _, c := range t.forms[m.form].points {
			n := t.number(c.plus(m.corner()))
			s.empty.remove(n)
			s.horizon = max(s.horizon, uint(n))
		}
	}
	for k, copies := range t.left(o) {
		if at := t.slotOf[t.kinds[k].first]; copies > 0 {
			slot := &t.slots[at/wordBits][at%wordBits]
			s.stock += uint64(copies) * slot.unit
			s.allowed[at/wordBits] |= slot.siblings
		}
	}
	for _, f := range o.banned {
		bitset(s.allowed).remove(t.slotOf[f])
	}
}

// firstFrom returns the first free cell from a number on, and its window, which is 0 if there is none.
func (t *table) firstFrom(s *start, from uint) (cell uint, window uint64) {
	for ; from < uint(len(t.cellAt)); from += wordBits {
		if ahead := s.empty.window(from); ahead != 0 {
			return from + lowest(ahead), s.empty.window(from + lowest(ahead))
		}
	}
	return 0, 0
}

// slide is firstFrom after a move at a cell, which has left rest of its window. beyond is the next 64 cells.
func (t *table) slide(s *start, cell uint, rest, beyond uint64) (next uint, window uint64) {
	if rest == 0 {
		return t.firstFrom(s, cell+wordBits)
	}
	skip := lowest(rest)
	return cell + skip, rest>>skip | beyond<<(-skip%wordBits)
}

// isStuck is a quick test for a window that has no move. It does not look at more than 64 forms.
func (t *table) isStuck(s *start, cell uint, window uint64) bool {
	return len(s.allowed) == 1 && s.allowed[0]&t.pages[cell].choices(window) == 0
}

// isSmall reports whether a position is one word of cells and one of forms.
func (t *table) isSmall() bool {
	return len(t.cellAt) <= wordBits && len(t.slots) == 1 && !t.hasCopies()
}
