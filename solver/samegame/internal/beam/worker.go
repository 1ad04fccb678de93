package beam

import (
	"context"
	"time"

	"hirameki/solver/samegame/internal/judge"
	"hirameki/solver/samegame/internal/packed"
)

// pollEvery is the number of moves between looks at the clock and the context:
// about 20 µs of work, and under 2 ms on the largest board in a browser.
const pollEvery = 64

// worker is one thread's part of a search.
type worker struct {
	s      *search
	walker *packed.Walker
	judge  judge.Judge
	found  []candidate // not yet in the pool
	ending candidate   // the best game that ended in this layer, if ended
	ended  bool
	moves  int // since the last poll
	path   []packed.Cell
	spare  [2]packed.Position
}

func newWorker(s *search) *worker {
	return &worker{
		s: s, walker: packed.NewWalker(s.Layout, s.Aim == judge.Taps),
		spare: [2]packed.Position{make(packed.Position, s.Layout.Len()), make(packed.Position, s.Layout.Len())},
	}
}

// build sets p to the position after a move.
func (w *worker) build(p packed.Position, l link) {
	t := &w.s.trail
	if l.parent >= 0 && t.holds(l.parent) {
		copy(p, t.position(l.parent))
		w.walker.Remove(p, l.cell)
		return
	}
	copy(p, t.start)
	w.path = t.appendMoves(w.path[:0], l)
	for _, cell := range w.path {
		w.walker.Remove(p, cell)
	}
}

// work expands nodes, best first, until none is left or the time is up.
func (w *worker) work(ctx context.Context, r *round) {
	s := w.s
	defer w.flush(ctx)
	w.moves = 0
	batch := min(1+len(s.nodes)/256, 16)
	for {
		end := int(r.taken.Add(int64(batch)))
		if end-batch >= len(s.nodes) {
			return
		}
		for i := end - batch; i < min(end, len(s.nodes)); i++ {
			if !w.expand(ctx, r, i) {
				r.cut.Store(true)
				return
			}
		}
		w.flush(ctx)
	}
}

func (w *worker) flush(ctx context.Context) {
	w.s.pool.add(ctx, w.found)
	w.found = w.found[:0]
}

// expand judges the moves of one node. It reports false if it had to stop.
func (w *worker) expand(ctx context.Context, r *round, index int) bool {
	s := w.s
	node, number := s.nodes[index], int32(s.trail.nodes-len(s.nodes)+index)
	position, floor := s.trail.position(number), s.floor()
	w.build(position, node.link())
	for before := w.walker.Load(position); w.walker.Next(); {
		if w.moves++; w.moves%pollEvery == 0 && (ctx.Err() != nil || !r.stop.IsZero() && time.Now().After(r.stop)) {
			return false
		}
		cell, color, tiles := w.walker.Group()
		worth := int(node.worth) + s.Aim.Gain(tiles)
		if worth+s.Aim.Ceiling(before, color, tiles) <= floor {
			continue
		}
		_, hash := w.walker.Play()
		if !r.exact && s.filter.repeats(hash^r.salt, worth) {
			continue
		}
		c := candidate{hash: hash, parent: number, worth: int32(worth), cell: cell, left: uint16(r.left - tiles)}
		after := w.walker.Tallies()
		if ending, over := s.Aim.Ending(after); over {
			if c.worth += int32(ending); !w.ended || c.worth > w.ending.worth {
				w.ending, w.ended = c, true
			}
			continue
		}
		value := float32(worth) + w.judge.Value(s.network, s.Aim, after)
		if r.noise > 0 {
			value += r.noise * float32(uint16(scramble(hash^r.salt))) / (1 << 16)
		}
		if c.rank = rankOf(value); c.rank <= s.pool.bars[c.left].Load() {
			w.found = append(w.found, c)
		}
	}
	return true
}
