package polyomino

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
)

var errOutOfMemory = errors.New("the search has used its memory")

// state is a stock of pieces left, and in how many ways a window is reached with them.
type state struct{ stock, ways uint64 }

// transition is a move into a window, from the states of an earlier one.
type transition struct {
	window     uint64
	first, end uint32 // in the states of the layer that it comes from
	cell, slot uint16 // that layer, and the move
	next       int32  // the transition before it at the same window, or -1
}

const stateBytes, transitionBytes = 16, 24

// layer holds the positions that have the same first free cell.
type layer struct {
	transitions []transition
	states      []state
	reach       uint // the last layer that reads the states
}

// layerCounter counts by dynamic programming, a layer at a time. Positions
// with the same window share one search for moves, whatever pieces they have
// left, and positions that are equal merge. So it does far less than a
// depth-first search, but must hold whole layers in memory.
type layerCounter struct {
	*table
	ctx    context.Context
	memory int
	start  start
	layers []layer

	held             int // bytes
	work             int // since the last look at the context
	spareStates      [][]state
	spareTransitions [][]transition
	windows          []int32 // a hash table of transitions, counted from 1
	stocks           []int32 // a hash table of states, counted from 1
}

// count returns an opening's number of tilings. With an error it has none, and the counter is spent.
func (c *layerCounter) count(o opening) (tilings uint64, err error) {
	c.load(&c.start, o)
	first, window := c.firstFrom(&c.start, 0)
	if window == 0 {
		return 1, nil
	}
	c.layers = append(c.layers[:0], make([]layer, len(c.cellAt))...)
	c.layers[first].states = append(takeSpare(&c.spareStates), state{c.start.stock, 1})
	tilings = c.expand(first, window, 0)
	for cell, oldest := first+1, first; cell < uint(len(c.layers)); cell++ {
		l := &c.layers[cell]
		if l.transitions != nil {
			l.states = takeSpare(&c.spareStates)
		}
		for _, last := range c.groupByWindow(l.transitions) {
			from := len(l.states)
			c.gather(l, last-1)
			tilings = saturatingAdd(tilings, c.expand(cell, l.transitions[last-1].window, from))
			if err := c.poll(); err != nil {
				return 0, err
			}
		}
		giveSpare(&c.spareTransitions, &l.transitions)
		for ; oldest <= cell && c.layers[oldest].reach <= cell; oldest++ {
			giveSpare(&c.spareStates, &c.layers[oldest].states)
		}
	}
	if tilings == math.MaxInt64 {
		return tilings, ErrTooMany
	}
	return tilings, nil
}

func saturatingAdd(a, b uint64) uint64 { return min(a+b, math.MaxInt64) }

func (c *layerCounter) poll() error {
	if c.held > c.memory {
		return errOutOfMemory
	}
	if c.work < pollWork {
		return nil
	}
	c.work = 0
	return c.ctx.Err()
}

// takeSpare returns an empty slice, with the memory of a spare one if there is any.
func takeSpare[T state | transition](spares *[][]T) (spare []T) {
	if n := len(*spares); n > 0 {
		spare, *spares = (*spares)[n-1], (*spares)[:n-1]
	}
	return spare
}

func giveSpare[T state | transition](spares *[][]T, used *[]T) {
	if *used != nil {
		*spares, *used = append(*spares, (*used)[:0]), nil
	}
}

// grow makes room for n more elements of that size, and adds what it allocates to held.
func grow[T state | transition | int32](s []T, n, size int, held *int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	larger := slices.Grow(s, max(n, len(s), 32))
	*held += cap(larger) * size
	return larger
}

// emptyTable returns a hash table for n keys, and the shift that makes an index of a hash.
func (c *layerCounter) emptyTable(table *[]int32, n int) ([]int32, uint) {
	size := bits.Len(uint(n)) + 1
	*table = grow((*table)[:0], 1<<size, 4, &c.held)[:1<<size]
	clear(*table)
	return *table, uint(wordBits - size)
}

func hash(word uint64, shift uint) int { return int(word * 0x9e3779b97f4a7c15 >> (shift % wordBits)) }

// groupByWindow chains the transitions that have the same window, and returns the last of each chain.
func (c *layerCounter) groupByWindow(transitions []transition) []int32 {
	table, shift := c.emptyTable(&c.windows, len(transitions))
	for i := range transitions {
		a := &transitions[i]
		at := hash(a.window, shift)
		for table[at] != 0 && transitions[table[at]-1].window != a.window {
			at = (at + 1) & (len(table) - 1)
		}
		a.next, table[at] = table[at]-1, int32(i+1)
	}
	chains := 0
	for _, last := range table {
		table[chains] = last
		chains += int(one(last != 0))
	}
	return table[:chains]
}

// gather appends to a layer the states that a chain of transitions brings, merging equal ones.
func (c *layerCounter) gather(l *layer, last int32) {
	most := 0
	for i := last; i >= 0; i = l.transitions[i].next {
		most += int(l.transitions[i].end - l.transitions[i].first)
	}
	c.work += most + wordBits
	l.states = grow(l.states, most, stateBytes, &c.held)
	brought, n := l.states[len(l.states):][:most], 0
	for i := last; i >= 0; i = l.transitions[i].next {
		a := &l.transitions[i]
		s := c.slots[a.slot/wordBits][a.slot%wordBits]
		for _, t := range c.layers[a.cell].states[a.first:a.end] {
			brought[n] = state{t.stock - s.unit, t.ways}
			n += int(one(t.stock&s.field != 0))
		}
	}
	if l.transitions[last].next >= 0 {
		n = c.merge(brought[:n])
	}
	l.states = l.states[:len(l.states)+n]
}

// merge adds up the states that have the same stock, in place, and returns how many are left.
func (c *layerCounter) merge(states []state) (n int) {
	table, shift := c.emptyTable(&c.stocks, 2*len(states))
	for _, t := range states {
		at := hash(t.stock, shift)
		for table[at] != 0 && states[table[at]-1].stock != t.stock {
			at = (at + 1) & (len(table) - 1)
		}
		if same := table[at]; same != 0 {
			states[same-1].ways = saturatingAdd(states[same-1].ways, t.ways)
		} else {
			states[n] = t
			n++
			table[at] = int32(n)
		}
	}
	return n
}

// expand makes every move from a window, whose states are its layer's from that
// index on. It returns the ways of those that finish a tiling.
func (c *layerCounter) expand(cell uint, window uint64, from int) (tilings uint64) {
	l := &c.layers[cell]
	states := l.states[from:]
	var stocked uint64 // has bits in the field of each kind that any state has
	for _, t := range states {
		stocked |= t.stock
	}
	beyond, test := c.start.empty.window(cell+wordBits), c.lones[cell]
	test.tested &= ifZero(stocked & c.singles)
	for word, allowed := range c.start.allowed {
		page, slots := c.page(cell, uint(word)), &c.slots[word]
		for choices := allowed & page.choices(window); choices != 0; choices &= choices - 1 {
			at := lowest(choices)
			covers, field := page.covers[at], slots[at].field
			rest := window ^ covers
			if covers&rest|test.lone(rest)|ifZero(stocked&field) != 0 {
				continue
			}
			next, nextWindow := c.slide(&c.start, cell, rest, beyond)
			if nextWindow == 0 {
				for _, t := range states {
					tilings = saturatingAdd(tilings, t.ways&^ifZero(t.stock&field))
				}
			} else if !c.isStuck(&c.start, next, nextWindow) {
				transitions := &c.layers[next].transitions
				if *transitions == nil {
					*transitions = takeSpare(&c.spareTransitions)
				}
				*transitions = append(grow(*transitions, 1, transitionBytes, &c.held), transition{
					window: nextWindow, first: uint32(from), end: uint32(len(l.states)),
					cell: uint16(cell), slot: uint16(uint(word)*wordBits + at),
				})
				l.reach = max(l.reach, next)
			}
		}
	}
	return tilings
}
