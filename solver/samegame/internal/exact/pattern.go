package exact

import (
	"math"
	"math/bits"
)

// cost is a number of half taps.
type cost uint8

const wholeTap cost = 2

// A window takes up to usualColumns if memory allows, and more only while it has
// at most quickStates, which are solved in a fraction of a second.
const (
	usualColumns = 3
	quickStates  = 1 << 21
)

// window is a pattern database: the least cost of clearing the columns at one
// edge of the board, from each of their states, if all beyond them were as helpful
// as it could be. So one tap may take any of the groups of a colour that touch
// the window's inner side.
type window struct {
	*board
	first, last int
	strides     [maxWidth]int32 // of each column's state in table; 0 outside the window
	table       []cost          // 0 where unknown, and at index 0, where the window is empty
	// exits are the cells of the inner column from which a colour can ever touch the next column.
	exits planes
	// shared is the cost of a tap that takes a tile at an exit.
	shared [len(planes{})]cost
}

// newWindow returns the widest window with at most so many states at one edge of b.
func newWindow(b *board, left bool, maxStates int) *window {
	w, width := &window{board: b}, len(b.columns)
	inner, step := -1, 1
	if !left {
		inner, step = width, -1
	}
	states, columns := 1, 0
	for columns < width/2 {
		more := states * len(b.columns[inner+step].planes)
		if columns > 0 && more > maxStates || columns >= usualColumns && more > quickStates {
			break
		}
		inner += step
		w.strides[inner], states, columns = int32(states), more, columns+1
	}
	if w.first, w.last = 0, inner; !left {
		w.first, w.last = inner, width-1
	}
	w.table = make([]cost, states)
	for color, tiles := range b.planesOf(&b.start, inner+step, inner+step) {
		// Tiles only fall, so none is ever above the highest.
		w.exits[color] = (1<<bits.Len64(tiles>>b.shift(inner+step)) - 1) << b.shift(inner)
	}
	return w
}

// shareCosts halves the cost of the taps that may reach both windows, which takes
// a tile of their colour in every column between.
func shareCosts(left, right *window) {
	for color, tiles := range left.planesOf(&left.start, left.last, right.first) {
		left.shared[color], right.shared[color] = wholeTap, wholeTap
		if bits.OnesCount64(left.occupied(tiles)) > right.first-left.last {
			left.shared[color], right.shared[color] = wholeTap/2, wholeTap/2
		}
	}
}

func (w *window) index(p *position) (index int32) {
	for x := w.first; x <= w.last; x++ {
		index += int32(p[x]) * w.strides[x]
	}
	return index
}

// solve returns the cost of clearing the window from p, unless the budget is spent.
// It leaves every state that can follow p in the table.
func (w *window) solve(p *position, b *budget) cost {
	index := w.index(p)
	if index == 0 || w.table[index] != 0 || !b.take() {
		return w.table[index]
	}
	best := cost(math.MaxUint8)
	all := w.planesOf(p, w.first, w.last)
	for color, tiles := range all[:w.colors] {
		var unions [1 << ((maxHeight + 1) / 2)]uint64 // of the groups at an exit
		count := 1
		for tiles != 0 {
			group := w.group(tiles)
			tiles &^= group
			if group&w.exits[color] == 0 {
				best = min(best, wholeTap+w.without(p, index, group, b))
				continue
			}
			for i := range count {
				unions[count+i] = unions[i] | group
				best = min(best, w.shared[color]+w.without(p, index, unions[count+i], b))
			}
			count *= 2
		}
	}
	if !b.spent {
		w.table[index] = best
	}
	return best
}

// without is solve for the position after p, whose index is given, that lacks some tiles.
func (w *window) without(p *position, index int32, tiles uint64, b *budget) cost {
	next := *p
	for x, last := w.span(tiles); x <= last; x++ {
		next[x] = w.after(x, p[x], tiles)
		index += (int32(next[x]) - int32(p[x])) * w.strides[x]
	}
	if known := w.table[index]; known != 0 {
		return known
	}
	return w.solve(&next, b)
}
