package pentomino

import (
	"context"
	"math/bits"
)

// A depth-first search spends most of its time on mispredicted branches: does
// this move fit, is there another? The counter has none. It runs short loops
// over a batch of positions, each of which writes its result whatever it is
// and then moves its write index on by 0 or 1.
//
// A level is advanced only while the next holds less than a batch, and each
// position gives at most one child at a time. So a level never holds two whole
// batches, and a uint8 indexes it without a bounds check.
const (
	batchSize   = 128
	levelSize   = 2 * batchSize
	pollBatches = 64 // between looks at the context
)

// level holds positions that all need the same number of pieces.
type level struct {
	free    [levelSize]uint64
	allowed [levelSize]uint64 // the forms of the unused pieces
	untried [levelSize]uint64 // the forms still to try on the first free cell
	cell    [levelSize]uint8  // the first free cell
	size    uint8
}

// counter counts tilings on one thread. After an error it is spent, and its
// counts are those so far.
type counter struct {
	search  *search
	levels  []level // by the number of pieces needed
	gaps    gapTest
	images  int64 // of the openings now in the levels
	counts  Counts
	batches uint
}

func newCounter(s *search) *counter {
	return &counter{search: s, levels: make([]level, needed(s.free)+1), gaps: newGapTest(s.board)}
}

// needed returns the number of pieces that cover the cells.
func needed(cells uint64) int { return bits.OnesCount64(cells) / pieceArea }

// add starts to count an opening. Less than a batch at each level is left to
// share batches with the next opening, or for finish.
func (c *counter) add(ctx context.Context, o opening) error {
	if o.images != c.images {
		if err := c.finish(ctx); err != nil {
			return err
		}
		c.images = o.images
	}
	depth := needed(o.free)
	if depth == 0 {
		c.record(1)
		return nil
	}
	top := &c.levels[depth]
	top.free[top.size], top.allowed[top.size] = o.free, o.forms
	top.admit(top.size+1, c.search.sieves)
	return c.reduce(ctx, depth, 0)
}

// finish counts all that is left in the levels.
func (c *counter) finish(ctx context.Context) error {
	for depth := len(c.levels) - 1; depth > 0; depth-- {
		if err := c.reduce(ctx, depth, 0); err != nil {
			return err
		}
	}
	return nil
}

func (c *counter) record(tilings uint8) {
	c.counts.Distinct += int64(tilings)
	c.counts.Total += int64(tilings) * c.images
}

// reduce works on a level until it holds no more than rest positions.
func (c *counter) reduce(ctx context.Context, depth int, rest uint8) error {
	this, next := &c.levels[depth], &c.levels[depth-1]
	for this.size > rest {
		if c.batches++; c.batches%pollBatches == 0 {
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		end := this.advance(next, c.search.moves)
		if depth == 1 {
			c.record(end)
			continue
		}
		next.admit(next.prune(end, c.gaps), c.search.sieves)
		if err := c.reduce(ctx, depth-1, batchSize-1); err != nil {
			return err
		}
	}
	return nil
}

// advance makes one untried move in each position of the last batch, and drops
// those with no more to try. The children wait in next, from its size to end.
func (l *level) advance(next *level, moves *moveTable) (end uint8) {
	end = next.size
	kept := l.size - min(l.size, batchSize)
	for i := kept; i != l.size; i++ {
		free, allowed, untried, cell := l.free[i], l.allowed[i], l.untried[i], l.cell[i]
		form := lowestOfSome(untried)
		untried &= untried - 1
		l.free[kept], l.allowed[kept], l.untried[kept], l.cell[kept] = free, allowed, untried, cell
		kept += one(untried != 0)
		covered := moves[cell%wordBits][form]
		free ^= covered
		next.free[end], next.allowed[end] = free, allowed&forms.others[form]
		end += one(covered&free == 0)
	}
	l.size = kept
	return end
}

// prune drops the waiting children that have a lone cell, and returns their new end.
func (l *level) prune(end uint8, gaps gapTest) uint8 {
	kept := l.size
	for i := kept; i != end; i++ {
		free := l.free[i]
		l.free[kept], l.allowed[kept] = free, l.allowed[i]
		kept += one(gaps.lone(free) == 0)
	}
	return kept
}

// admit adds the waiting children that have a move to the level.
func (l *level) admit(end uint8, sieves []sieve) {
	kept := l.size
	for i := kept; i != end; i++ {
		free, allowed := l.free[i], l.allowed[i]
		cell := lowestOfSome(free)
		l.free[kept], l.allowed[kept], l.cell[kept] = free, allowed, uint8(cell)
		untried := allowed & sieves[cell].pass(free>>cell)
		l.untried[kept] = untried
		kept += one(untried != 0)
	}
	l.size = kept
}

// lowestOfSome is lowest for a word that is not 0. The top bit tells the
// compiler so, which saves its test for 0.
func lowestOfSome(word uint64) uint { return lowest(word | 1<<(wordBits-1)) }

// one compiles to a flag instruction, not a branch.
func one(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// gapTest finds free cells with no free neighbour, from just two of the
// board's links: the step of 1 and the commonest other. It may miss such a
// cell on a ragged shape, but never reports a false one.
type gapTest struct {
	along  uint64 // the cells that touch the next one
	across uint   // the other step
	tested uint64 // the cells that have no third link
}

func newGapTest(b *board) gapTest {
	g := gapTest{tested: b.free}
	most := 0
	for _, l := range b.links {
		if l.step == 1 {
			g.along = l.from
		} else if n := bits.OnesCount64(l.from); n > most {
			most, g.across = n, l.step
		}
	}
	for _, l := range b.links {
		if l.step != 1 && l.step != g.across {
			g.tested &^= l.from | l.from<<l.step
		}
	}
	return g
}

func (g gapTest) lone(free uint64) uint64 {
	pairs := free & (free >> 1) & g.along
	return free & g.tested &^ (pairs | pairs<<1 | free>>(g.across%wordBits) | free<<(g.across%wordBits))
}
