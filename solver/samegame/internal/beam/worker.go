package beam

import (
	"context"

	"hirameki/solver/samegame/internal/eval"
	"hirameki/solver/samegame/internal/packed"
)

const (
	// pollEvery is the number of evaluations between looks at the clock and the
	// context: some 100 µs of work, and more on large boards.
	pollEvery = 32
	// flushEvery is the number of candidates that a worker gathers before it locks the pool.
	flushEvery = 32
)

// worker is one thread's part of a search.
type worker struct {
	s           *search
	walker      *packed.Walker
	evaluator   eval.Evaluator
	found       []candidate // not yet in the pool
	ending      candidate   // the best game that ended in this layer, if ended
	ended       bool
	evaluations int // since the last poll
	path        []packed.Cell
	spare       [2]packed.Position
}

func newWorker(s *search) *worker {
	walker := packed.NewWalker(s.Layout, s.MinGroup)
	return &worker{
		s: s, walker: walker, evaluator: eval.Evaluator{Walker: walker},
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
	w.evaluations = 0
	batch := min(1+len(s.nodes)/256, 16)
	for {
		end := int(r.taken.Add(int64(batch)))
		if end-batch >= len(s.nodes) {
			return
		}
		for i := end - batch; i < min(end, len(s.nodes)); i++ {
			if w.evaluations++; w.evaluations%pollEvery == 0 && r.over(ctx, s.Now) || !w.expand(ctx, r, i) {
				r.cut.Store(true)
				return
			}
		}
		if len(w.found) >= flushEvery {
			w.flush(ctx)
		}
	}
}

func (w *worker) flush(ctx context.Context) {
	w.s.pool.add(ctx, w.found)
	w.found = w.found[:0]
}

// expand evaluates one node, unless that was done, and pools its moves. It
// reports false if it had to stop.
func (w *worker) expand(ctx context.Context, r *round, index int) bool {
	s := w.s
	node, number := s.nodes[index], int32(s.trail.nodes-len(s.nodes)+index)
	position, floor := s.trail.position(number), s.floor(r.exact)
	w.build(position, node.link())
	colors := w.walker.Load(position)
	if !w.walker.HasMove(position, colors) {
		w.end(node)
		return true
	}
	if !node.evaluated() {
		w.evaluate(&node, position, colors)
	}
	for w.walker.Next() {
		cell, color, tiles := w.walker.Group()
		left, keys := r.left-tiles, w.walker.Keys(r.epoch)
		noise := r.noise * float32(uint16(scramble(uint64(keys.Context)^node.hash))) / (1 << 16)
		cutoff := min(s.pool.cutoffs[left].Load(), s.pool.families.cutoff(left, node.after(r, left, 0).family))
		change, known := s.deltas.predict(keys)
		rank := rankOf(node.value + change + noise)
		if known && rank > cutoff && left > 0 {
			continue
		}
		c := candidate{value: node.value, keys: keys, rank: rank, parent: number, reward: node.reward + int32(s.Gain(tiles)), cell: cell, left: uint16(left)}
		if int(c.reward)+s.bound.After(colors, color, tiles) <= floor {
			continue
		}
		child, hash := w.walker.Play()
		if !r.exact && s.filter.repeats(hash^r.salt, int(c.reward)) {
			continue
		}
		if !known || left == 0 {
			if w.evaluations++; w.evaluations%pollEvery == 0 && r.over(ctx, s.Now) {
				return false
			}
			after := w.walker.Tallies()
			if !w.walker.HasMove(child, after) {
				w.end(c)
				continue
			}
			w.evaluate(&c, child, after)
			c.rank = rankOf(c.value + noise)
		}
		if c.rank <= cutoff {
			c.hash, c.lineage = hash, node.after(r, left, hash)
			w.found = append(w.found, c)
		}
	}
	return true
}

// evaluate runs the network on c's position, and records what the move changed.
func (w *worker) evaluate(c *candidate, p packed.Position, colors []packed.Tally) {
	value := float32(c.reward) + w.evaluator.Evaluate(p, colors)
	w.s.deltas.learn(c.keys, value-c.value)
	c.value, c.keys = value, packed.MoveKeys{}
}

// end notes a game that ends with the move c.
func (w *worker) end(c candidate) {
	if c.reward += int32(w.s.Ending(int(c.left))); !w.ended || c.reward > w.ending.reward {
		w.ending, w.ended = c, true
	}
}
