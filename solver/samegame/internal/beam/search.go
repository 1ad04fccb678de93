// Package beam searches a SameGame position by repeated beams.
//
// A pass works down through layers, one for each number of tiles left. It
// keeps a layer's best distinct positions, up to its width, ranks every move
// from them, and files the results under the layers below. A pass that
// drops positions only as exact duplicates, or because their upper bound cannot
// beat the best game, has seen everything, and proves that game the best. The
// games of other passes are improved by package anneal, in a halving run.
package beam

import (
	"context"
	"math"
	"slices"
	"time"

	"hirameki/solver/samegame/internal/eval"
	"hirameki/solver/samegame/internal/exact"
	"hirameki/solver/samegame/internal/packed"
)

// Problem is a position, and how to search it.
type Problem struct {
	Layout packed.Layout
	Start  packed.Position
	eval.Objective
	Seed    uint64
	Threads int // at least 1
	Memory  int // the most bytes of buffers
	// Now is the clock that a context's deadline is held against; nil means time.Now.
	Now func() time.Time
	// Work, if above 0, replaces the deadline and the clock by a count of steps.
	Work time.Duration
	// Improved gets each better game, on the goroutine that called Solve.
	Improved func(game []packed.Cell)
}

// search is the state that one pass leaves to the next.
type search struct {
	Problem
	network   *eval.Network
	workers   []*worker
	tiles     int // in Start
	maxWidth  int
	bound     eval.UpperBound
	rootBound int  // what no game can beat
	reserving bool // the scoring pays for saving a colour up

	// proving says that all passes are to widen, as a wide one may well end the search.
	proving      bool
	alternatives []uint16
	columns      [][]int // Start, as package anneal takes it

	prover                   *exact.Prover // made when it is first needed
	proverMemory, proverTurn int           // in bytes, 0 if the problem is not for it; in nodes
	passesDue                int           // before its next turn

	best               game
	passBest           game // of the current pass; without moves if none has ended
	passes, annealings uint64
	plan               *plan
	pace               pace

	// The buffers of the current pass.
	nodes  []candidate
	trail  trail
	pool   pool
	filter filter
	deltas deltaCache
	seen   []int32
}

// What a pass holds for each unit of its width.
const (
	heldPerNode   = 8        // positions: few moves take more tiles than this
	pooledPerNode = 48       // candidates
	memoPerNode   = 64 << 10 // bytes of cached columns, among all the workers
)

// provable is about the most tiles for which the best score is proven in seconds.
const provable = 64

// memoShare is the most of the budget that those take, as one in so many.
const memoShare = 16

func newSearch(p Problem) (*search, error) {
	s := &search{Problem: p, columns: p.Layout.Unpack(p.Start), best: game{reward: math.MinInt32}, plan: &plan{now: p.Now}}
	// In bytes: the pool with the nodes and its spare, the filter and the delta
	// cache, the seen table and the positions. A link in each layer comes on top.
	perNode := 40*(pooledPerNode+4) + 2*8*(filterPerNode+deltasPerNode) + 12 + 8*heldPerNode*p.Layout.Len()
	for range p.Threads {
		s.workers = append(s.workers, newWorker(s))
	}
	colors := s.workers[0].walker.Load(p.Start)
	s.tiles = packed.Tiles(colors)
	most := colors[packed.Commonest(colors)].Tiles()
	s.reserving = p.ReservingPays(most)
	var err error
	if s.network, err = p.Aim.Network(s.reserving && eval.SuitsColumns(s.tiles, p.Layout.Height(), len(colors))); err != nil {
		return nil, err
	}
	s.proving = p.Aim == eval.Clear || s.tiles <= provable
	s.bound = eval.NewUpperBound(p.Objective, most)
	s.rootBound = s.bound.After(colors, 0, 0)
	if s.reserving {
		s.alternatives = alternativesOf(colors)
	}
	if p.Aim == eval.Taps && p.FixedColumns && exact.Suits(s.columns) {
		s.proverMemory = 1 + p.Memory/proverShare
	}
	s.maxWidth = max(1, (p.Memory-s.proverMemory-p.Memory/memoShare)/(perNode+8*s.tiles))
	if s.proverMemory > 0 {
		s.maxWidth = min(s.maxWidth, repeatedWidth)
	}
	s.pool.room = pooledPerNode * s.maxWidth
	return s, nil
}

// floor returns the reward that a game must beat to matter. A pass that can prove
// nothing keeps all its games, as annealing may lift them.
func (s *search) floor(exactPass bool) int {
	if exactPass || s.proving {
		return s.best.reward
	}
	return math.MinInt
}

// settled reports whether the best game has reached the upper bound.
func (s *search) settled() bool { return s.rootBound <= s.floor(true) }

// done reports whether the search must end, or has no more to find.
func (s *search) done(ctx context.Context) bool {
	return s.settled() || ctx.Err() != nil || s.plan.expired()
}

func (s *search) offer(g game) {
	if g.reward > s.best.reward {
		s.best = g
		s.Improved(g.moves)
	}
}

// follow returns the position after some moves, and their reward.
func (s *search) follow(moves []packed.Cell) (p packed.Position, reward int) {
	p = slices.Clone(s.Start)
	for _, cell := range moves {
		reward += s.Gain(s.workers[0].walker.Remove(p, cell))
	}
	return p, reward
}

// finish ends a game without search, saving the commonest colour for last, and
// offers it. It takes a few milliseconds on the largest board, and cannot be
// stopped, since a stopped search needs an answer too.
func (s *search) finish(moves []packed.Cell) {
	p, reward := s.follow(moves)
	for walker := s.workers[0].walker; ; {
		colors := walker.Load(p)
		if !walker.HasMove(p, colors) {
			s.offer(game{moves, reward + s.Ending(packed.Tiles(colors))})
			return
		}
		saved := -1
		if s.reserving || s.Aim != eval.Score {
			saved = packed.Commonest(colors)
		}
		var choice packed.Cell
		for walker.Next() {
			cell, color, size := walker.Group()
			if choice = cell; color != saved && size > 1 {
				break
			}
		}
		moves = append(moves, choice)
		reward += s.Gain(walker.Remove(p, choice))
	}
}

// Solve searches until ctx ends or the best game is proven, and reports which.
// It calls Improved at least once.
func Solve(ctx context.Context, p Problem) (proven bool, err error) {
	if p.Work > 0 {
		p.Now = newStepClock()
	} else if p.Now == nil {
		p.Now = time.Now
	}
	began := p.Now()
	s, err := newSearch(p)
	if err != nil {
		return false, err
	}
	s.finish(nil)
	if s.plan = newPlan(ctx, began, p.Now); p.Work > 0 {
		s.plan.until = began.Add(p.Work)
	}
	for !proven && !s.settled() {
		switch {
		case s.done(ctx):
			return false, nil
		case s.proving || s.plan.opening(s.maxWidth):
			proven = s.widen(ctx) || !s.done(ctx) && s.prove(ctx)
		default:
			proven = s.halving(ctx)
		}
	}
	return true, nil
}
