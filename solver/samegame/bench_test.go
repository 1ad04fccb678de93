package samegame

import (
	"context"
	"fmt"
	"runtime"
	"testing"
	"time"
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
	verify(tb, b, o.Rules, answer)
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

// BenchmarkStandard plays the standard twenty positions. Choose a time, and a
// position if you like: -bench 'Standard/60s/07' -benchtime 1x.
func BenchmarkStandard(b *testing.B) {
	for _, ms := range []time.Duration{100, 400, 1000, 10_000, 60_000} {
		limit := ms * time.Millisecond
		b.Run(fmt.Sprintf("%gs", limit.Seconds()), func(b *testing.B) {
			var all tally
			played := 0
			for position := 1; position <= 20; position++ {
				b.Run(fmt.Sprintf("%02d", position), func(b *testing.B) {
					answer, took := timed(b, standardBoard(b, position), Options{}, limit)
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
