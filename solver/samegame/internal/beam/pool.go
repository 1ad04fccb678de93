package beam

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"hirameki/solver/samegame/internal/packed"
)

// candidate is a move from a node. Its position is built only if it becomes a
// node itself.
type candidate struct {
	hash uint64
	// value is the reward that the whole game is expected to bring. Until the
	// candidate is evaluated, it is the parent's value, and keys name the move.
	value  float32
	keys   packed.MoveKeys
	rank   uint32 // of its value or the prediction of it, with noise; lower is better
	reward int32  // of the game so far
	parent int32
	cell   packed.Cell
	lineage
	left uint16 // tiles after the move
}

func (c *candidate) evaluated() bool { return c.keys == packed.MoveKeys{} }

func (c *candidate) link() link { return link{c.parent, c.cell} }

// rankOf maps values to whole numbers in the reverse order.
func rankOf(value float32) uint32 {
	bits := math.Float32bits(value)
	if bits>>31 == 0 {
		return bits ^ math.MaxInt32
	}
	return bits
}

// pool collects from all workers the best candidates for each number of tiles left.
type pool struct {
	cutoffs []atomic.Uint32 // a rank above its layer's cutoff has no chance
	_       [64]byte        // every worker reads cutoffs, so keep it off the lock's cache line

	mutex      sync.Mutex
	layers     [][]candidate
	keep       int  // what a layer is cut down to when it holds half as many again
	overflowed bool // that has happened
	room       int  // candidates that may yet be allocated
	free       [][]candidate
	families   families
	spare      []candidate
}

// reset empties the pool for a pass from so many tiles.
func (p *pool) reset(tiles int) {
	for left := range p.layers {
		p.release(left)
	}
	p.layers, p.cutoffs, p.overflowed = make([][]candidate, tiles+1), make([]atomic.Uint32, tiles+1), false
	clear(p.families.cutoffs[:])
	for left := range p.cutoffs {
		p.cutoffs[left].Store(math.MaxUint32)
	}
}

// fit sets the pool for a width. An eighth more leaves room for duplicates.
func (p *pool) fit(width int) {
	p.keep = width + width/8 + 4
	p.families.fit(width)
}

// release empties a layer, and keeps its memory for another.
func (p *pool) release(left int) {
	if cap(p.layers[left]) > 0 {
		p.free = append(p.free, p.layers[left][:0])
	}
	p.layers[left] = nil
}

func (p *pool) add(ctx context.Context, found []candidate) {
	if len(found) == 0 {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, c := range found {
		layer := &p.layers[c.left]
		if len(*layer) >= 3*p.keep/2 || len(*layer) == cap(*layer) && !p.grow(layer) {
			p.sort(ctx, *layer)
			keep := min(p.keep, len(*layer)*3/4)
			*layer, p.overflowed = p.families.thin(*layer, keep), true
			if len(*layer) == keep {
				p.cutoffs[c.left].Store((*layer)[keep-1].rank)
			}
		}
		*layer = append(*layer, c)
	}
}

// grow gives a full layer more capacity, unless memory has run out.
func (p *pool) grow(layer *[]candidate) bool {
	if cap(*layer) == 0 && len(p.free) > 0 {
		*layer, p.free = p.free[len(p.free)-1], p.free[:len(p.free)-1]
		return true
	}
	const least = 16
	size := max(least, min(4*cap(*layer), 2*p.keep))
	if size > least && size-cap(*layer) > p.room {
		return false
	}
	p.room -= size - cap(*layer)
	*layer = append(make([]candidate, 0, size), *layer...)
	return true
}

// sort puts the best candidates first, by radix. If ctx ends, the order is any.
func (p *pool) sort(ctx context.Context, layer []candidate) {
	if len(layer) < 48 {
		slices.SortFunc(layer, func(a, b candidate) int { return cmp.Compare(a.rank, b.rank) })
		return
	}
	p.spare = resized(p.spare, len(layer), cap(layer))
	var starts [4][256]int32
	for i := range layer {
		for digit := range starts {
			starts[digit][uint8(layer[i].rank>>(8*digit))]++
		}
	}
	from, to := layer, p.spare // four swaps end where they began
	for digit := range starts {
		next := &starts[digit]
		var sum int32
		for i, count := range next {
			next[i], sum = sum, sum+count
		}
		for i, c := range from {
			if i%(1<<15) == 1<<15-1 && ctx.Err() != nil {
				return
			}
			at := &next[uint8(c.rank>>(8*digit))]
			to[*at] = c
			*at++
		}
		from, to = to, from
	}
}

// filter remembers, by hash alone and with losses, the positions that a pass
// has met. Moves that do not touch can be played in either order, so it
// saves much work. Exact passes do without it.
type filter struct {
	entries []atomic.Uint64 // the top of a hash, then a reward
}

// filterPerNode is the least number of entries for each unit of width.
const filterPerNode = 24

func (f *filter) fit(width int) {
	size := 1 << 12
	for size < width*filterPerNode {
		size *= 2
	}
	f.entries = resized(f.entries, size, size)
}

// repeats notes a position, and reports whether it was seen with as much reward.
func (f *filter) repeats(hash uint64, reward int) bool {
	const rewardBits = 32
	slot := &f.entries[hash&uint64(len(f.entries)-1)]
	entry := hash>>rewardBits<<rewardBits | uint64(int64(reward)+1<<(rewardBits-1))
	if old := slot.Load(); old>>rewardBits == entry>>rewardBits && old >= entry {
		return true
	}
	slot.Store(entry)
	return false
}
