package polyomino

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
)

func mustTrace(t rapid.TB, p Puzzle, o TraceOptions) *Trace {
	t.Helper()
	trace, err := NewTrace(p, o)
	if err != nil {
		t.Fatal(err)
	}
	return trace
}

func drawTrace(t *rapid.T) (Puzzle, *Trace) {
	p := puzzles(12).Draw(t, "puzzle")
	return p, mustTrace(t, p, TraceOptions{NoPruning: rapid.Bool().Draw(t, "no pruning")})
}

func TestTraceMeetsEveryTilingOnce(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p, trace := drawTrace(t)
		var met []string
		for frame := trace.Next(); frame.Op != Exhausted; frame = trace.Next() {
			if frame.Op == Solved {
				checkTiling(t, p, trace.Placed())
				met = append(met, outlines(trace.Placed(), nil))
			}
		}
		checkSame(t, "tilings", met, nil, slices.Sorted(maps.Keys(bruteTilings(p))))
		if trace.Found() != int64(len(met)) || trace.Depth() != 0 || trace.Tried() != trace.TakenBack() {
			t.Fatalf("the trace ends as %s", snapshot(trace))
		}
	})
}

func snapshot(trace *Trace) string {
	frame, started := trace.Frame()
	return fmt.Sprint(frame, started, trace.Placed(), trace.Tried(), trace.Found(), trace.Explain())
}

func TestBackRetracesEveryFrame(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		_, trace := drawTrace(t)
		var before []string
		for op := Place; op != Exhausted && len(before) < 200; op = trace.Next().Op {
			before = append(before, snapshot(trace))
		}
		for _, want := range slices.Backward(before) {
			after := snapshot(trace)
			if !trace.Back() || snapshot(trace) != want {
				t.Fatalf("went back to %s, want %s", snapshot(trace), want)
			}
			again := trace.Clone()
			if again.Next(); snapshot(again) != after {
				t.Fatalf("went on to %s, want %s", snapshot(again), after)
			}
		}
		if trace.Back() {
			t.Fatal("went back from the start")
		}
	})
}

func TestExplanationsForetellTheFrames(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		_, trace := drawTrace(t)
		before, foretold := Place, NoReason
		for range 300 {
			frame := trace.Next()
			e := trace.Explain()
			moves := frame.Op == Place || frame.Op == Remove
			switch {
			case moves && !slices.Contains(frame.Placement.Cells, e.Filling):
				t.Fatalf("%v does not fill %v", frame, e.Filling)
			case frame.Op == Remove && e.Reason != map[Op]Reason{Place: foretold, Remove: AllTried, Solved: SeekingMore}[before],
				frame.Op == Remove && e.Reason == NoReason,
				frame.Op != Remove && foretold != NoReason:
				t.Fatalf("%v has %+v, after op %d with reason %d", frame, e, before, foretold)
			}
			if before, foretold = frame.Op, NoReason; frame.Op == Place {
				foretold = e.Reason
			}
		}
	})
}

func TestPruningNamesThePocket(t *testing.T) {
	p := Puzzle{Shape: rectangle(5, 2), Pieces: pieces("#.#/### ##/##/#. #####"), Flip: true}
	for o, want := range map[TraceOptions]Reason{{}: LeavesPocket, {NoPruning: true}: NothingFits} {
		trace := mustTrace(t, p, o)
		trace.Next()
		if e := trace.Explain(); e.Reason != want || !slices.Equal(e.Cells, []Cell{{1, 0, 0}}) || e.Filling != (Cell{}) {
			t.Errorf("%+v: the U in the corner gives %+v", o, e)
		}
	}
}
