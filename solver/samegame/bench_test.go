package samegame

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"hirameki/internal/shareddata"
)

// timed solves b with a time limit, and returns the time that it took too.
func timed(tb testing.TB, b Board, o Options, limit time.Duration) (Answer, time.Duration) {
	tb.Helper()
	began := time.Now()
	ctx, cancel := context.WithTimeout(tb.Context(), limit)
	defer cancel()
	answer, err := Solve(ctx, b, o)
	took := time.Since(began)
	if err != nil {
		tb.Fatal(err)
	}
	verify(tb, b, o.variant(), answer)
	return answer, took
}

// tally sums up timed searches.
type tally struct {
	score, cleared, moves int
	longest               time.Duration
}

func (t *tally) add(a Answer, took time.Duration) {
	t.score, t.moves, t.longest = t.score+a.Score, t.moves+len(a.Moves), max(t.longest, took)
	if a.Cleared {
		t.cleared++
	}
}

// overrun is how far the longest search went past the limit, in per cent.
func (t *tally) overrun(limit time.Duration) float64 {
	return 100 * (t.longest.Seconds()/limit.Seconds() - 1)
}

func (t *tally) report(b *testing.B, limit time.Duration) {
	b.ReportMetric(float64(t.score), "points")
	b.ReportMetric(float64(t.cleared), "cleared")
	b.ReportMetric(t.overrun(limit), "overrun-%")
	b.ReportMetric(peakMB(), "peak-MB")
}

// peakMB is all the memory that the process has had from the system so far.
func peakMB() float64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.Sys) / 1e6
}

var positions = flag.String("positions", "", "the folder of BenchmarkStandard's positions, 01.txt to 20.txt")

// BenchmarkStandard plays the standard twenty positions. Choose a time, and a
// position if you like: -bench 'Standard/60s/07' -benchtime 1x -positions FOLDER.
func BenchmarkStandard(b *testing.B) {
	for _, ms := range []int{100, 400, 1000, 2000, 10_000, 60_000} {
		limit := time.Duration(ms) * time.Millisecond
		b.Run(fmt.Sprintf("%gs", limit.Seconds()), func(b *testing.B) {
			var all tally
			played := 0
			for position := 1; position <= 20; position++ {
				b.Run(fmt.Sprintf("%02d", position), func(b *testing.B) {
					answer, took := timed(b, benchmarkBoard(b, position), Options{}, limit)
					var one tally
					one.add(answer, took)
					one.report(b, limit)
					all.add(answer, took)
					played++
				})
			}
			// A benchmark with others under it reports no figures, and logs only with -v.
			b.Logf("total of %d positions: %d points, %d cleared, worst overrun %.2f%%, peak %.0f MB",
				played, all.score, all.cleared, all.overrun(limit), peakMB())
		})
	}
}

// benchmarkBoard reads a position from the folder that -positions names, if any.
func benchmarkBoard(b *testing.B, position int) Board {
	if *positions == "" {
		return standardBoard(b, position)
	}
	text, err := os.ReadFile(filepath.Join(*positions, fmt.Sprintf("%02d.txt", position)))
	if err != nil {
		b.Fatal(err)
	}
	return boardOf(b, string(text))
}

// BenchmarkPresets gives 2 s each to 20 deals, from seeds 1001 to 1020, of the usual
// boards of other programs.
func BenchmarkPresets(b *testing.B) {
	for _, c := range []struct {
		preset                string
		width, height, colors int
	}{{"jawbreaker", 11, 12, 5}, {"popstar", 10, 10, 5}, {"tatham", 15, 10, 3}, {"tatham", 15, 10, 4}} {
		b.Run(fmt.Sprintf("%s-%dx%dx%d", c.preset, c.width, c.height, c.colors), func(b *testing.B) {
			const limit = 2 * time.Second
			var all tally
			for seed := range uint64(20) {
				all.add(timed(b, dealt(b, c.width, c.height, c.colors, 1001+seed), Options{Variant: named(b, c.preset)}, limit))
			}
			all.report(b, limit)
		})
	}
}

// BenchmarkClearable gives each of 100 clearable 25x6 deals a second to be cleared.
func BenchmarkClearable(b *testing.B) {
	var all tally
	for seed := range uint64(100) {
		board, err := DealClearable(b.Context(), 25, 6, 4, seed)
		if err != nil {
			b.Fatal(err)
		}
		all.add(timed(b, board, Options{Goal: Clear}, time.Second))
	}
	b.ReportMetric(float64(all.cleared), "cleared")
	b.ReportMetric(all.longest.Seconds()*1000, "longest-ms")
}

// BenchmarkExact proves the best score of each small reference board.
func BenchmarkExact(b *testing.B) {
	var all tally
	for _, row := range shareddata.Table(b, "samegame/exact.tsv") {
		answer, took := timed(b, boardOf(b, row["board"]), Options{}, 3*time.Second)
		if all.add(answer, took); !answer.Optimal {
			b.Errorf("%s was not proven", row["board"])
		}
	}
	b.ReportMetric(all.longest.Seconds()*1000, "longest-ms")
}

// BenchmarkFewestTaps plays Former's reference boards, and 20 deals like them from seeds 1001 to 1020.
func BenchmarkFewestTaps(b *testing.B) {
	play := func(b *testing.B, boards []Board, limit time.Duration) {
		var all tally
		proven := 0
		for _, board := range boards {
			answer, took := timed(b, board, Options{Variant: named(b, "former")}, limit)
			if all.add(answer, took); answer.Optimal {
				proven++
			}
		}
		b.ReportMetric(float64(all.moves), "taps")
		b.ReportMetric(float64(proven), "proven")
		b.ReportMetric(all.longest.Seconds(), "longest-s")
		b.ReportMetric(peakMB(), "peak-MB")
	}
	for _, limit := range []time.Duration{time.Second, 10 * time.Second, time.Minute} {
		b.Run(fmt.Sprintf("daily/%gs", limit.Seconds()), func(b *testing.B) {
			var boards []Board
			for _, row := range shareddata.Table(b, "samegame/fewest_taps.tsv") {
				boards = append(boards, boardOf(b, row["board"]))
			}
			play(b, boards, limit)
		})
		b.Run(fmt.Sprintf("random/%gs", limit.Seconds()), func(b *testing.B) {
			var boards []Board
			for seed := range uint64(20) {
				boards = append(boards, dealt(b, 7, 9, 4, 1001+seed))
			}
			play(b, boards, limit)
		})
	}
}

// BenchmarkHint gives a hint's time to boards up to the largest, for each goal.
func BenchmarkHint(b *testing.B) {
	const limit = 400 * time.Millisecond
	for _, c := range [][3]int{{25, 6, 4}, {30, 30, 6}, {50, 50, 3}, {50, 50, 9}} {
		for goal, o := range []Options{{}, {Goal: Clear}, {Variant: relaxed()}} {
			b.Run(fmt.Sprintf("%dx%dx%d/%s", c[0], c[1], c[2], [...]string{"score", "clear", "taps"}[goal]), func(b *testing.B) {
				board, began := dealt(b, c[0], c[1], c[2], 1), time.Now()
				var first time.Duration
				o.Progress = func(Answer) { first = cmp.Or(first, time.Since(began)) }
				var one tally
				one.add(timed(b, board, o, limit))
				one.report(b, limit)
				b.ReportMetric(float64(one.moves), "taps")
				b.ReportMetric(first.Seconds()*1000, "first-ms")
			})
		}
	}
}
