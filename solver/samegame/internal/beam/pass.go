package beam

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"
	"time"

	"hirameki/solver/samegame/internal/packed"

	"hirameki/solver/internal/parallel"
)

// pass describes one beam.
type pass struct {
	preferred uint16    // as in eval.Evaluator
	width     int       // the most positions that it keeps
	until     time.Time // it narrows so as to end by then; zero for no limit
}

// round is the work on one layer, shared by the workers.
type round struct {
	left  int          // tiles in each of the layer's positions
	exact bool         // nothing has been dropped yet, so hashes must not be trusted
	stop  time.Time    // the layer is cut short then, unless zero
	noise float32      // the most that chance adds to a value
	salt  uint64       // keeps the filter's entries apart from those of other passes
	epoch uint64       // does so for the delta cache, and changes as the board shrinks by a factor of √2
	taken atomic.Int64 // nodes handed to workers
	cut   atomic.Bool  // some moves went unseen
}

// over reports whether work on the layer must stop.
func (r *round) over(ctx context.Context, now func() time.Time) bool {
	return ctx.Err() != nil || !r.stop.IsZero() && now().After(r.stop)
}

// run makes one pass, and reports whether it saw every game that could be better.
func (s *search) run(ctx context.Context, p pass) (exact bool) {
	s.passes++
	s.passBest = game{reward: math.MinInt32}
	for _, w := range s.workers {
		w.evaluator.Preferred, w.evaluator.Reserving = p.preferred, s.reserving
		w.evaluator.Prepare(s.network, s.Objective, min(memoPerNode*p.width, s.Memory/memoShare)/len(s.workers))
	}
	s.trail.reset(s.Start, heldPerNode*p.width+256, heldPerNode*s.maxWidth)
	s.filter.fit(p.width)
	s.deltas.fit(p.width)
	s.pool.reset(s.tiles)
	s.pool.fit(p.width)
	s.pool.add(ctx, []candidate{{keys: packed.MoveKeys{Context: 1}, parent: -1, left: uint16(s.tiles)}})
	exact = true
	for left := s.tiles; left > 0; left-- {
		if len(s.pool.layers[left]) == 0 {
			continue
		}
		began := s.Now()
		r := &round{left: left, salt: scramble(s.Seed + scramble(s.passes))}
		r.epoch = scramble(r.salt + uint64(math.Log2(float64(left))*2))
		width := p.width
		if !p.until.IsZero() {
			slice := timeSlice(p.until.Sub(began), left)
			r.stop, width = began.Add(2*slice), s.pace.width(slice, width)
		}
		s.pool.fit(width)
		r.noise = s.noise(width)
		r.exact = s.choose(ctx, left, width, exact)
		s.expand(ctx, r)
		s.offerEndings()
		if s.settled() {
			return false
		}
		if ctx.Err() != nil || s.plan.expired() {
			s.finish(s.trail.appendMoves(nil, s.nodes[0].link()))
			return false
		}
		exact = r.exact && !r.cut.Load() && !s.pool.overflowed
		s.pace.record(min(len(s.nodes), int(r.taken.Load())), s.Now().Sub(began))
	}
	return exact
}

// noise returns the most that is added to a value at random. A wide layer has room
// for moves that the network underrates, and passes from one position must differ.
func (s *search) noise(width int) float32 {
	return s.Noise(s.reserving) * float32(min(bits.Len(uint(width)), 7)-1) / 6
}

func scramble(z uint64) uint64 {
	z = (z ^ z>>32) * 0xd6e8feb86659fd93
	z = (z ^ z>>32) * 0xd6e8feb86659fd93
	return z ^ z>>32
}

// resized returns a slice of length n with any contents. It grows by doubling,
// up to limit, so that the slices left behind add up to little.
func resized[T any](old []T, n, limit int) []T {
	if n <= cap(old) {
		return old[:n]
	}
	return make([]T, n, max(n, min(2*n, limit)))
}

// expand builds the positions of the nodes and pools their moves.
func (s *search) expand(ctx context.Context, r *round) {
	for _, n := range s.nodes {
		s.trail.add(n.link())
	}
	// Waking a thread costs as much as a few nodes.
	const wordsPerThread = 400
	var helpers parallel.Group
	for _, w := range s.workers[1:min(len(s.workers), 1+len(s.nodes)*s.Layout.Len()/wordsPerThread)] {
		helpers.Go(func() { w.work(ctx, r) })
	}
	s.workers[0].work(ctx, r)
	helpers.Wait()
}

// offerEndings offers the games that ended in this layer.
func (s *search) offerEndings() {
	for _, w := range s.workers {
		if w.ended && int(w.ending.reward) > s.passBest.reward {
			s.passBest = game{s.trail.appendMoves(nil, w.ending.link()), int(w.ending.reward)}
			s.offer(s.passBest)
		}
		w.ended = false
	}
}

// choose makes a layer's best distinct candidates the nodes, best first. It
// reports whether the pass is still exact.
func (s *search) choose(ctx context.Context, left, width int, exact bool) bool {
	ranked := s.pool.layers[left]
	defer s.pool.release(left)
	s.pool.sort(ctx, ranked)
	if !exact {
		ranked = s.pool.families.thin(ranked, len(ranked))
	}
	width = min(width, len(ranked))
	s.nodes = resized(s.nodes, width, s.maxWidth)[:0]
	s.seen = resized(s.seen, 3*width+1, 3*s.maxWidth+1)
	clear(s.seen)
	for i, c := range ranked {
		if i%256 == 255 && ctx.Err() != nil {
			return false
		}
		slot := s.slot(c.hash)
		if *slot == 0 {
			if len(s.nodes) == width {
				return false
			}
			s.nodes = append(s.nodes, c)
			*slot = int32(len(s.nodes))
			continue
		}
		duplicate := &s.nodes[*slot-1]
		exact = exact && s.samePosition(*duplicate, c)
		if c.reward > duplicate.reward {
			*duplicate = c
		}
	}
	return exact
}

// slot returns the place in the seen table for a hash: 0, or its node plus one.
func (s *search) slot(hash uint64) *int32 {
	i := int(hash >> 32 * uint64(len(s.seen)) >> 32)
	for s.seen[i] != 0 && s.nodes[s.seen[i]-1].hash != hash {
		if i++; i == len(s.seen) {
			i = 0
		}
	}
	return &s.seen[i]
}

// samePosition compares two candidates tile by tile.
func (s *search) samePosition(a, b candidate) bool {
	w := s.workers[0]
	w.build(w.spare[0], a.link())
	w.build(w.spare[1], b.link())
	return slices.Equal(w.spare[0], w.spare[1])
}
