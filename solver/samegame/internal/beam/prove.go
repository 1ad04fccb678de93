package beam

import (
	"context"

	"hirameki/solver/samegame/internal/exact"
)

// On the boards that suit package exact, it takes turns with the passes.
const (
	// repeatedWidth is the widest pass there. Many such passes, which differ by their
	// noise, find a shortest game sooner than one wide pass does.
	repeatedWidth = 243
	// The prover's turns, in nodes, start short and grow by one part in turnGrowth, so
	// the passes get most of the first second. maxTurn fits an int of 32 bits.
	firstTurn  = 2000
	turnGrowth = 4
	maxTurn    = 1 << 29
	// nodesPerPass leaves the passes about a tenth of the time once the turns are long.
	nodesPerPass = 400_000
	// proverShare is the prover's share of the memory, as one in so many.
	proverShare = 2
)

// prove gives the prover its turn, if that is due. It looks for ever shorter games,
// and reports whether it found that there is none.
func (s *search) prove(ctx context.Context) bool {
	if s.proverMemory == 0 || s.plan.width < s.maxWidth {
		return false
	}
	if s.passesDue--; s.passesDue > 0 {
		return false
	}
	if s.prover == nil {
		s.prover = exact.New(s.columns, s.proverMemory)
	}
	s.proverTurn = min(max(firstTurn, s.proverTurn+s.proverTurn/turnGrowth), maxTurn)
	s.passesDue = s.proverTurn / nodesPerPass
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
