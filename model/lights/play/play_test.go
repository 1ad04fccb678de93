package play

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/solver/lights"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestLevelsHaveTheirSizeAndProvenLimit(t *testing.T) {
	firstLevelOf := map[int]int{1: 5, 19: 6, 27: 7, 37: 8, 48: 10, 75: 12, 108: 13}
	side := 0
	for level := 1; level <= 110; level++ {
		side = max(side, firstLevelOf[level])
		deal := must(dealLevel(t.Context(), order[int]{level, uint64(level)}))
		b := must(deal.Lay()).board
		v := must(Solve(t.Context(), b, nil))
		if b.Width != side || b.Height != side || deal.Limit != 1+2*level || !deal.Proven || v.Moves != deal.Limit || !v.Optimal {
			t.Fatalf("level %d is %+v with minimum %d; want side %d", level, deal, v.Moves, side)
		}
	}
	if deal := must(dealLevel(t.Context(), order[int]{MaxLevel, 1})); deal.Limit != levelLimit(MaxLevel) {
		t.Errorf("the last level allows %d moves", deal.Limit)
	}
}

func TestFreeDealsAreSolvableAndUnsolved(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		f := FreePlay{
			Width: rapid.IntRange(2, 7).Draw(t, "width"), Height: rapid.IntRange(1, 7).Draw(t, "height"),
			Colors: rapid.IntRange(MinColors, MaxColors).Draw(t, "colors"), Wrap: rapid.Bool().Draw(t, "wrap"),
			Pattern: rapid.SampledFrom(lights.Patterns()).Draw(t, "pattern"), Difficulty: Difficulty(rapid.IntRange(0, 2).Draw(t, "difficulty")),
		}
		b := must(must(dealFree(t.Context(), order[FreePlay]{f, rapid.Uint64().Draw(t, "seed")})).Lay()).board
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if v := must(Solve(ctx, b, func(lights.Progress) { cancel() })); b.Solved() || !v.Solvable || !b.Equal(f.rules()) {
			t.Fatalf("dealt %+v", b)
		}
	})
}

func TestCarriedSolutionIsRightAndHonest(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := must(RestoreGame(FirstGame()))
		if err := g.Start(must(dealLevel(t.Context(), order[int]{12, rapid.Uint64().Draw(t, "seed")}))); err != nil {
			t.Fatal(err)
		}
		g.learn(must(Solve(t.Context(), g.Board(), nil)))
		for _, cell := range rapid.SliceOfN(rapid.IntRange(0, 24), 1, 8).Draw(t, "presses") {
			g.Press(cell)
			s, _ := g.solution()
			best := must(Solve(t.Context(), g.Board(), nil))
			if end, ok := PressAll(g.Board(), s.Presses); !ok || !end.Solved() || s.Shortest && s.Moves != best.Moves {
				t.Fatalf("carried %+v, but the minimum is %d", s, best.Moves)
			}
		}
	})
}

func TestDailyPuzzleIsPinned(t *testing.T) {
	if got := must(dealDaily(t.Context(), "2027-01-01")); got.ID != "lights1-6x6-c2-001100111101010000001101010001111000" || got.Limit != 10 {
		t.Errorf("the daily puzzle changed to %+v", got)
	}
}

func TestChasingClearsEveryLesson(t *testing.T) {
	if fixes := Fixes(); len(fixes) != 7 || !slices.Contains(fixes, Fix{Bottom: 0b00111, Top: 0b00010}) {
		t.Fatalf("the table is %v", fixes)
	}
	for seed := range uint64(40) {
		l := NewLesson(seed)
		if seed%2 == 1 {
			l = l.Press(int(seed % 25)) // The method also recovers from a stray press.
		}
		for presses := 0; !l.Board.Solved(); presses++ {
			if presses > 45 {
				t.Fatalf("lesson %d goes on for ever", seed)
			}
			l = l.Press(l.Wanted()[0])
		}
	}
}

func TestShortcutsLeadToTheSameState(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := must(RestoreGame(FirstGame()))
		if err := g.Start(must(dealLevel(t.Context(), order[int]{12, 1}))); err != nil {
			t.Fatal(err)
		}
		for _, cell := range rapid.SliceOfN(rapid.IntRange(0, 24), 1, 20).Draw(t, "cells") {
			g.Press(cell)
		}
		press, _ := g.State().Shortcut()
		if !reflect.DeepEqual(must(press.Apply(must(g.Deal().Lay()))), g.State()) {
			t.Fatalf("%+v leads elsewhere", press.Shortcut)
		}
	})
}

// BenchmarkLevels deals levels 1 to 100, each with no set-up at hand, and
// reports the slowest against the 100 ms allowed.
func BenchmarkLevels(b *testing.B) {
	var slowest time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		for level := 1; level <= 100; level++ {
			start := time.Now()
			must(dealLevel(b.Context(), order[int]{level, seed}))
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(float64(slowest)/float64(100*time.Millisecond), "slowest-of-100ms")
}

// BenchmarkLongGame reports the largest save, in bytes, in a game of 3,000 presses.
func BenchmarkLongGame(b *testing.B) {
	largest := 0
	for b.Loop() {
		g := must(RestoreGame(FirstGame()))
		if err := g.Start(must(dealLevel(b.Context(), order[int]{12, 1}))); err != nil {
			b.Fatal(err)
		}
		for i := range 3000 {
			g.Press(i % 2)
			largest = max(largest, len(must(json.Marshal(g.Saved()))))
		}
	}
	b.ReportMetric(float64(largest), "save-bytes")
}

func TestAMagicSquareIsDealtByItsOwnSize(t *testing.T) {
	for difficulty, moves := range []int{1, 3, 5} {
		boards := map[string]bool{}
		for seed := range uint64(12) {
			f := FreePlay{Width: 2 + 4*int(seed), Height: 9, Colors: 2, Pattern: lights.Merlin, Difficulty: Difficulty(difficulty)}
			deal := must(dealFree(t.Context(), order[FreePlay]{f, seed}))
			if boards[deal.ID] = true; deal.Limit != moves {
				t.Errorf("%+v takes %d moves, want %d", f, deal.Limit, moves)
			}
		}
		if len(boards) < 4 {
			t.Errorf("difficulty %d deals only %v", difficulty, boards)
		}
	}
}
