package samegame

import (
	"context"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/internal/shareddata"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestExactBoardsAreProven(t *testing.T) {
	for _, row := range shareddata.Table(t, "samegame/exact.tsv") {
		b := boardOf(t, row["board"])
		if a, _ := timed(t, b, Options{}, time.Hour); !a.Optimal || strconv.Itoa(a.Score) != row["best_score"] {
			t.Errorf("%s: got %+v, want %s points", row["board"], a, row["best_score"])
		}
		if a, _ := timed(t, b, Options{Goal: Clear}, time.Hour); !a.Optimal || strconv.FormatBool(a.Cleared) != row["clearable"] {
			t.Errorf("%s: got %+v, want cleared %s", row["board"], a, row["clearable"])
		}
	}
}

// Two records cannot be met on the boards as they were written down, which a
// separate exhaustive search confirms. There the answer must be the proven least.
func TestFewestTapsMeetThePlayersRecords(t *testing.T) {
	leastByRow := map[int]int{1: 14, 2: 13}
	for i, row := range shareddata.Table(t, "samegame/fewest_taps.tsv") {
		ctx, stop := context.WithCancel(t.Context())
		record, _ := strconv.Atoi(row["record"])
		b, o := boardOf(t, row["board"]), Options{Variant: named(t, "former")}
		o.Progress = func(a Answer) {
			if len(a.Moves) <= record {
				stop()
			}
		}
		a, err := Solve(ctx, b, o)
		if stop(); err != nil || len(a.Moves) > record && (!a.Optimal || len(a.Moves) != leastByRow[i]) {
			t.Errorf("%s: %d taps, error %v; the record is %d", row["board"], len(a.Moves), err, record)
		}
		verify(t, b, o.Variant, a)
	}
}

func TestFewestTapsAreProvenOnAFullBoard(t *testing.T) {
	b, v := dealt(t, 7, 9, 4, 9), named(t, "former")
	a, _ := timed(t, b, Options{Variant: v}, time.Hour)
	mirrored := b.Rows()
	for _, row := range mirrored {
		slices.Reverse(row)
	}
	b, _ = v.NewBoard(mirrored)
	if again, _ := timed(t, b, Options{Variant: v}, time.Hour); !a.Optimal || !again.Optimal || len(a.Moves) != len(again.Moves) {
		t.Errorf("got %+v, and mirrored %+v", a, again)
	}
}

// truth is the best that can be done from a board.
type truth struct {
	score, taps int // taps is never if the board cannot be cleared
}

const never = 1 << 20

// bruteForce tries every tap under the plain rules.
func bruteForce(b Board, rules Variant, known map[Board]truth) truth {
	best, ok := known[b]
	if ok || b.Left() == 0 {
		return best
	}
	best.taps = never
	for i := range b.Width() * b.Height() {
		if next, points, err := rules.Play(b, Move{i / b.Height(), i % b.Height()}); err == nil {
			rest := bruteForce(next, rules, known)
			best = truth{max(best.score, points+rest.score), min(best.taps, 1+rest.taps)}
		}
	}
	known[b] = best
	return best
}

// smallBoard draws a board of at most so many tiles, perhaps in mid-game.
func smallBoard(t *rapid.T, tiles int) Board {
	width := rapid.IntRange(1, tiles).Draw(t, "width")
	b, err := Deal(width, tiles/width, rapid.IntRange(2, 4).Draw(t, "colors"), rapid.Uint64().Draw(t, "seed"))
	if err != nil {
		t.Fatal(err)
	}
	for range rapid.IntRange(0, 2).Draw(t, "moves") {
		b, _, _ = relaxed().Play(b, Move{X: rapid.IntRange(0, width-1).Draw(t, "x")})
	}
	return b
}

func TestProofsAgreeWithBruteForce(t *testing.T) {
	proven := func(t *rapid.T, b Board, o Options) Answer {
		a, err := Solve(context.Background(), b, o)
		if err != nil || !a.Optimal {
			t.Fatalf("%v, %+v: got %+v, error %v", b.Rows(), o, a, err)
		}
		return a
	}
	property.Check(t, func(t *rapid.T) {
		b := smallBoard(t, 25)
		want := bruteForce(b, Standard(), map[Board]truth{})
		if a := proven(t, b, Options{}); a.Score != want.score {
			t.Fatalf("%v: %d points, want %d", b.Rows(), a.Score, want.score)
		}
		if a := proven(t, b, Options{Goal: Clear}); a.Cleared != (want.taps < never) {
			t.Fatalf("%v: cleared is %v", b.Rows(), a.Cleared)
		}
	})
	property.Check(t, func(t *rapid.T) {
		b := smallBoard(t, 12)
		v := relaxed()
		v.Close = rapid.SampledFrom([]Side{Left, None}).Draw(t, "close")
		want := bruteForce(b, v, map[Board]truth{})
		if a := proven(t, b, Options{Variant: v}); !a.Cleared || len(a.Moves) != want.taps {
			t.Fatalf("%v: %+v, want %d taps", b.Rows(), a, want.taps)
		}
	})
}

// pollLimit is a context that ends after so many polls, so that a test can stop a
// search at any point without a clock.
type pollLimit struct {
	context.Context
	polls atomic.Int64
}

func newPollLimit(tb testing.TB, polls int64) *pollLimit {
	f := &pollLimit{Context: tb.Context()}
	f.polls.Store(polls)
	return f
}

func (f *pollLimit) Err() error {
	if f.polls.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestAStoppedSearchGivesItsBestUnproven(t *testing.T) {
	for _, b := range []Board{dealt(t, 15, 15, 7, 1), dealt(t, 50, 50, 9, 1)} {
		for _, o := range []Options{{}, {Goal: Clear}, {Variant: relaxed()}} {
			for _, polls := range []int64{0, 600} {
				var told []Answer
				o.Progress = func(a Answer) { told = append(told, a) }
				a, err := Solve(newPollLimit(t, polls), b, o)
				if err != nil || a.Optimal || len(told) == 0 {
					t.Fatalf("%d polls: proven %v after %d reports, error %v", polls, a.Optimal, len(told), err)
				}
				verify(t, b, o.variant(), a)
				if last := told[len(told)-1]; last.Score != a.Score || len(last.Moves) != len(a.Moves) {
					t.Errorf("the last report has %d points, the answer %d", last.Score, a.Score)
				}
				for i := 1; i < len(told) && !o.Variant.Relaxed && o.Goal == BestScore; i++ {
					if told[i].Score <= told[i-1].Score {
						t.Errorf("reported %d points after %d", told[i].Score, told[i-1].Score)
					}
				}
			}
		}
	}
}

// Whenever a search is stopped, a proof must mean the true best.
func TestStoppingNeverMakesAFalseProof(t *testing.T) {
	b := dealt(t, 6, 5, 3, 5)
	want := bruteForce(b, Standard(), map[Board]truth{}).score
	for polls := int64(0); ; polls += 1 + polls/8 {
		a, err := Solve(newPollLimit(t, polls), b, Options{})
		if err != nil || a.Optimal && a.Score != want {
			t.Fatalf("%d polls: got %+v, error %v; the best is %d", polls, a, err, want)
		}
		if a.Optimal {
			return
		}
	}
}

// overdue is a context whose deadline has passed, but which says nothing else of it.
type overdue struct{ *pollLimit }

func (overdue) Deadline() (time.Time, bool) { return time.Unix(1, 0), true }

// Package beam tests deadlines to come, on a clock of its own.
func TestAPastDeadlineGivesTheFirstAnswer(t *testing.T) {
	b, ctx, answers := dealt(t, 15, 15, 5, 2), overdue{newPollLimit(t, 100)}, 0
	a, err := Solve(ctx, b, Options{Progress: func(Answer) { answers++ }})
	if err != nil || a.Optimal || answers != 1 || ctx.Err() != nil {
		t.Errorf("%d answers with %d of 100 polls left, error %v", answers, ctx.polls.Load(), err)
	}
	verify(t, b, Standard(), a)
}

func TestWorkOnOneThreadGivesTheSameAnswerEveryTime(t *testing.T) {
	b, o := dealt(t, 11, 11, 5, 2), Options{Work: 100 * time.Millisecond, Threads: 1}
	first, _ := timed(t, b, o, time.Hour)
	again, _ := timed(t, b, o, time.Minute)
	o.Work = 1
	least, _ := timed(t, b, o, time.Hour)
	if !slices.Equal(first.Moves, again.Moves) || first.Score <= least.Score {
		t.Errorf("%d points, then %d, and %d with no work", first.Score, again.Score, least.Score)
	}
}

func TestTheLeastMemoryStillGivesAGame(t *testing.T) {
	b := dealt(t, 15, 15, 5, 2)
	a, err := Solve(newPollLimit(t, 2000), b, Options{Memory: 1})
	if err != nil {
		t.Fatal(err)
	}
	verify(t, b, Standard(), a)
}

func TestClearStopsAtTheFirstClearing(t *testing.T) {
	for seed := range uint64(5) {
		b, err := DealClearable(t.Context(), 25, 6, 4, seed)
		if err != nil {
			t.Fatal(err)
		}
		if a, _ := timed(t, b, Options{Goal: Clear}, time.Hour); !a.Cleared || !a.Optimal {
			t.Errorf("seed %d: got %+v", seed, a)
		}
	}
}

func TestFinishedBoardsNeedNoMoves(t *testing.T) {
	for b, cleared := range map[Board]bool{{}: true, boardOf(t, "../.."): true, boardOf(t, "01/10"): false} {
		if a, err := Solve(t.Context(), b, Options{}); err != nil || !a.Optimal || a.Cleared != cleared || len(a.Moves)+a.Score != 0 {
			t.Errorf("%v: got %+v, error %v", b.Rows(), a, err)
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, o := range []Options{{Goal: 2}, {Threads: -1}, {Memory: -1}, {Work: -1}, {Variant: Variant{Relaxed: true}}, {Variant: Variant{Scoring: Scoring{A: 101}, MinGroup: 2}}} {
		if _, err := Solve(t.Context(), boardOf(t, "00"), o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}
