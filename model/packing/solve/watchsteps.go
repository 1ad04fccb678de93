package solve

import (
	"slices"

	"hirameki/solver/polyomino"
)

// skipFrames is how far one call of Skip goes, which is a few milliseconds' work.
const skipFrames = 20_000

// CanStep reports whether the search has more to show.
func (w *Watch) CanStep() bool {
	stage := w.Stage()
	return stage != TooFew && stage != Exhausted
}

// StepBack is the reverse of Step, and reports whether there was one to undo.
func (w *Watch) StepBack() bool {
	if !w.CanRestart() {
		return false
	}
	// A verdict goes back together with the frame that brought it about.
	for before, moved := w.frames(), true; moved && w.frames() == before; {
		moved = w.trace.Back()
	}
	w.moveBookmark()
	return true
}

// Skip runs ahead for a moment. It reports true once it has caught up, if the
// search was Behind, or else reached a solution or the end.
func (w *Watch) Skip() bool {
	behind := w.Behind()
	for range skipFrames {
		if w.Step(); behind && !w.Behind() || !behind && w.Stage() != Searching {
			return true
		}
	}
	return false
}

// Step places or removes one piece, and says which it did.
// A verdict comes with the frame that brings it about,
// so that no picture is held for two ticks.
func (w *Watch) Step() polyomino.Op {
	op := w.trace.Next().Op
	verdict := polyomino.Solved
	switch {
	case op == polyomino.Remove && w.trace.Depth() == 0:
		verdict = polyomino.Exhausted
	case op != polyomino.Place || w.trace.Depth() < w.history.State().shallowest:
		return op
	}
	if w.trace.Next().Op != verdict {
		w.trace.Back()
	}
	return op
}

// shallowest returns a number of pieces that no tiling can add fewer than.
func shallowest(p polyomino.Puzzle) int {
	if p.Loose {
		return len(p.Pieces) - len(p.Placed)
	}
	largest := 1
	for _, piece := range p.Pieces {
		largest = max(largest, piece.Area())
	}
	return p.Uncovered().Area() / largest
}

// Latest returns the latest frame, and why the search made it.
func (w *Watch) Latest() (polyomino.Frame, polyomino.Explanation) {
	why := w.trace.Explain()
	frame, _ := w.trace.Frame()
	frame.Placement.Cells = slices.Clone(frame.Placement.Cells)
	return frame, why
}

// Depths returns how many pieces the search had down after each of its latest
// frames, the oldest first. There are at most n.
func (w *Watch) Depths(n int) []int {
	trace := w.trace.Clone()
	depths := []int{trace.Depth()}
	for len(depths) < n && trace.Back() {
		if trace.Depth() != depths[len(depths)-1] {
			depths = append(depths, trace.Depth())
		}
	}
	slices.Reverse(depths)
	return depths
}
