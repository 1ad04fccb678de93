package polyomino

import (
	"fmt"
	"strings"
	"testing"

	"hirameki/internal/shareddata"
)

// BenchmarkThreads compares one thread with two, on 6×10 and on a long count:
// 55 cells with no symmetry and a spare piece.
func BenchmarkThreads(b *testing.B) {
	for _, shape := range []Shape{rectangle(10, 6), drawnShape(".#######" + strings.Repeat("/########", 6))} {
		for _, threads := range []int{1, 2} {
			b.Run(fmt.Sprintf("cells=%d/threads=%d", shape.Area(), threads), func(b *testing.B) {
				benchmarkCount(b, pentominoPuzzle(shape, twelve), threads)
			})
		}
	}
}

// BenchmarkFiveRows counts a board of five rows for one set of each size.
func BenchmarkFiveRows(b *testing.B) {
	const order = "PUFLYTVNWZIX"
	for _, n := range []int{3, 6, 9, 12} {
		p := pentominoPuzzle(rectangle(n, 5), order[:n])
		b.Run(order[:n], func(b *testing.B) { benchmarkCount(b, p, 1) })
	}
}

// BenchmarkEverySubset counts a board of five rows for all 4,095 sets of pieces.
func BenchmarkEverySubset(b *testing.B) {
	for b.Loop() {
		for set := 1; set < 1<<len(twelve); set++ {
			p, _ := fiveRows(set)
			if _, err := Count(b.Context(), p, Options{Threads: 1}); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// BenchmarkSkip runs a trace of 5×12 from tiling to tiling, to its end.
func BenchmarkSkip(b *testing.B) {
	var frames int64
	for b.Loop() {
		trace := mustTrace(b, setPuzzle("pentominoes", 12, 5), TraceOptions{})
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

func BenchmarkReferenceShapes(b *testing.B) {
	for _, row := range shareddata.Table(b, "pentomino/counts.tsv") {
		b.Run(row["shape"], func(b *testing.B) { benchmarkCount(b, referenceShape(b, row["shape"]), 1) })
	}
}

func benchmarkCount(b *testing.B, p Puzzle, threads int) {
	b.Helper()
	for b.Loop() {
		if _, err := Count(b.Context(), p, Options{Threads: threads}); err != nil {
			b.Fatal(err)
		}
	}
}
