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
		moved = w.Back()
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
	op := w.Next().Op
	verdict := polyomino.Solved
	switch {
	case op == polyomino.Remove && w.Depth() == 0:
		verdict = polyomino.Exhausted
	case op != polyomino.Place || w.Depth() < w.shallowest:
		return op
	}
	if w.Next().Op != verdict {
		w.Back()
	}
	return op
}

// shallowest returns a number of pieces that no tiling can add fewer than.
func shallowest(p polyomino.Puzzle) int {
	if p.Loose || len(p.Pieces) == 0 {
		return len(p.Pieces) - len(p.Placed)
	}
	return p.Uncovered().Area() / slices.MaxFunc(p.Pieces, func(a, b polyomino.Piece) int { return a.Area() - b.Area() }).Area()
}

// Depths returns how many pieces the search had down after each of its latest
// frames, the oldest first. There are at most n.
func (w *Watch) Depths(n int) []int {
	trace := w.Clone()
	depths := []int{trace.Depth()}
	for len(depths) < n && trace.Back() {
		if trace.Depth() != depths[len(depths)-1] {
			depths = append(depths, trace.Depth())
		}
	}
	slices.Reverse(depths)
	return depths
}
