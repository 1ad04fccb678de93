package beam

import (
	"context"

	"hirameki/solver/samegame/internal/exact"
)

// Package exact takes turns with the passes, on the boards that suit it.
const (
	// proverWidth is that of the first pass that it follows. Narrower ones give it a
	// good game to beat, and prove the smallest boards by themselves.
	proverWidth = 729
	// Its turn has a node for each node of the pass before, for every so much of that
	// pass's width. So it starts with about as much time as the passes, and gets nearly
	// all once wider ones seldom find a shorter game.
	widthPerProverNode = 200
	// maxProverTurn keeps a turn within an int of 32 bits.
	maxProverTurn = 1 << 29
	// proverShare is its share of the memory, as one in so many.
	proverShare = 2
)

// prove looks for ever shorter games, and reports whether it found that there is none.
func (s *search) prove(ctx context.Context) bool {
	if s.proverMemory == 0 || s.plan.width < min(proverWidth, s.maxWidth) {
		return false
	}
	if s.prover == nil {
		s.prover = exact.New(s.columns, s.proverMemory)
	}
	factor := 1 + s.plan.width/widthPerProverNode
	// The turns grow even if memory has stopped the passes from growing.
	s.proverTurn = min(max(2*s.proverTurn, factor*min(s.trail.nodes, maxProverTurn/factor)), maxProverTurn)
	effort := exact.Effort{Nodes: s.proverTurn, Threads: s.Threads, Stop: func() bool { return ctx.Err() != nil || s.plan.expired() }}
	for {
		moves, decided := s.prover.Within(len(s.best.moves)-1, effort)
		if moves == nil {
			return decided
		}
		shorter := game{reward: -len(moves)}
		for _, m := range moves {
			shorter.moves = append(shorter.moves, s.Layout.CellAt(m.X, m.Y))
		}
		s.offer(shorter)
	}
}
