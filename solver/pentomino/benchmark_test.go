package pentomino

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkThreads compares one thread with two, on 6×10 and on a long count:
// 55 cells with no symmetry and a spare piece.
func BenchmarkThreads(b *testing.B) {
	for _, shape := range []Shape{rectangle(b, 10, 6), drawn(b, ".#######"+strings.Repeat(" ########", 6))} {
		for _, threads := range []int{1, 2} {
			b.Run(fmt.Sprintf("cells=%d/threads=%d", shape.Area(), threads), func(b *testing.B) {
				benchmarkCount(b, Puzzle{Shape: shape, Pieces: All}, threads)
			})
		}
	}
}

// BenchmarkFiveRows counts a board of five rows for one set of each size.
func BenchmarkFiveRows(b *testing.B) {
	const order = "PUFLYTVNWZIX"
	for _, n := range []int{3, 6, 9, 12} {
		p := Puzzle{Shape: rectangle(b, n, 5), Pieces: mustParse(b, order[:n])}
		b.Run(order[:n], func(b *testing.B) { benchmarkCount(b, p, 1) })
	}
}

// BenchmarkEverySubset counts a board of five rows for all 4,095 sets of pieces.
func BenchmarkEverySubset(b *testing.B) {
	for b.Loop() {
		for set := Set(1); set <= All; set++ {
			if _, err := Count(b.Context(), Puzzle{Shape: rectangle(b, set.Len(), 5), Pieces: set}, Options{1}); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// BenchmarkSkip runs a trace of 5×12 from tiling to tiling, to its end.
func BenchmarkSkip(b *testing.B) {
	var frames int64
	for b.Loop() {
		trace := mustTrace(b, Puzzle{Shape: rectangle(b, 12, 5), Pieces: All})
		for frame := (Frame{}); frame.Op != Exhausted; {
			var err error
			if frame, err = trace.Skip(b.Context()); err != nil {
				b.Fatal(err)
			}
		}
		frames += trace.Tried() + trace.TakenBack()
	}
	b.ReportMetric(float64(frames)/b.Elapsed().Seconds(), "frames/s")
}
