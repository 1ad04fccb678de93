package pentomino

import (
	"context"
	"math/bits"
	"slices"
)

// A depth-first search spends most of its time on mispredicted branches: does
// this move fit, is there another? The counter has none. It takes a batch of
// positions off a stack and runs short loops over them, each of which writes
// its result whatever it is, and moves its write index on by 0 or 1.
const (
	batchSize = 127
	// batchRoom holds a batch and its children, and a uint8 indexes it unchecked.
	batchRoom = 256
)

// position is a partly filled board.
type position struct {
	free    uint64
	allowed uint64 // the forms of the unused pieces
	untried uint64 // the forms still to try on the first free cell
}

// child is a position whose choices are not yet known.
type child struct{ free, allowed uint64 }

// counter counts tilings on one thread.
type counter struct {
	children [batchRoom]child
	*search
	stack []position
	gaps  gapTest
	ticks uint
}

func newCounter(s *search) *counter {
	return &counter{search: s, stack: make([]position, 2*batchRoom), gaps: newGapTest(s.board)}
}

func (c *counter) count(ctx context.Context, o opening) (int64, error) {
	if o.free == 0 {
		return 1, nil
	}
	_, untried := c.choices(o.free, o.forms)
	c.stack[0] = position{o.free, o.forms, untried}
	var found int64
	for height := int(one(untried != 0)); height > 0; {
		if c.ticks++; c.ticks%(pollSteps/batchSize*8) == 0 {
			if err := ctx.Err(); err != nil {
				return found, err
			}
		}
		base := max(0, height-batchSize)
		if base+batchRoom > len(c.stack) {
			c.stack = slices.Grow(c.stack, batchRoom)
			c.stack = c.stack[:cap(c.stack)]
		}
		batch := (*[batchRoom]position)(c.stack[base:])
		kept, born := c.advance(batch, uint8(height-base))
		born, solved := c.prune(born)
		found += int64(solved)
		height = base + int(c.push(batch, kept, born))
	}
	return found, nil
}

// advance makes one untried move in each position. Those with more to try stay
// at the start of the batch.
func (c *counter) advance(batch *[batchRoom]position, size uint8) (kept, born uint8) {
	moves := c.moves
	for i := range size {
		p := batch[i]
		form := lowest(p.untried | 1<<63)
		covered := moves[lowest(p.free|1<<63)][form]
		c.children[born] = child{p.free ^ covered, p.allowed &^ forms.kin[form]}
		born += one(covered&^p.free == 0)
		p.untried &= p.untried - 1
		batch[kept] = p
		kept += one(p.untried != 0)
	}
	return kept, born
}

// prune drops the children with a gap that no piece can fill, and counts and
// drops those that are full.
func (c *counter) prune(born uint8) (alive, solved uint8) {
	gaps := c.gaps
	for i := range born {
		next := c.children[i]
		c.children[alive] = next
		solved += one(next.free == 0)
		alive += one(gaps.lone(next.free) == 0)
	}
	return alive, solved
}

// push puts the children that have a move on top of the batch, and returns its new size.
func (c *counter) push(batch *[batchRoom]position, size, born uint8) uint8 {
	sieves := c.sieves
	for i := range born {
		next := c.children[i]
		cell := lowest(next.free)
		untried := next.allowed & sieves[cell].pass(next.free>>cell)
		batch[size] = position{next.free, next.allowed, untried}
		size += one(untried != 0)
	}
	return size
}

func one(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

type gapTest struct {
	along, tested uint64
	step          uint
}

func newGapTest(b *board) gapTest {
	g := gapTest{tested: b.free}
	most := 0
	for _, l := range b.links {
		if l.step == 1 {
			g.along = l.from
		} else if n := bits.OnesCount64(l.from); n > most {
			most, g.step = n, l.step
		}
	}
	for _, l := range b.links {
		if l.step != 1 && l.step != g.step {
			g.tested &^= l.from | l.from<<l.step
		}
	}
	return g
}

func (g gapTest) lone(free uint64) uint64 {
	pairs := free & (free >> 1) & g.along
	return free & g.tested &^ (pairs | pairs<<1 | free>>(g.step&63) | free<<(g.step&63))
}
