package lights

import (
	"testing"
)

// checkGenerate deals a board and has the solver confirm its minimum.
func checkGenerate(t *testing.T, s *Solver, moves int, seed uint64) Board {
	t.Helper()
	b, a, err := s.Generate(t.Context(), moves, seed)
	if err != nil {
		t.Fatalf("%d moves, seed %d: %v", moves, seed, err)
	}
	checkAnswer(t, b, a)
	if again := mustSolve(t, s, b); !a.Optimal || a.Moves != moves || again.Moves != moves {
		t.Fatalf("seed %d: asked for %d moves, was told %d, and the minimum is %d", seed, moves, a.Moves, again.Moves)
	}
	return b
}
