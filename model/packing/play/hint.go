package play

import (
	"context"
	"slices"

	"hirameki/solver/polyomino"
)

// searchOptions keep a search within what a phone can spare.
var searchOptions = polyomino.Options{Memory: 64 << 20}

// Advice is the kind of a Hint.
type Advice uint8

// The kinds of advice.
const (
	Impossible   Advice = iota // the shape has no tiling at all
	PutDown                    // the Placement fits with all that is laid
	TakeBack                   // without the Placement, the rest can be completed
	TakeBackMore               // the Placement is one of several that must go
)

// Hint is advice about one piece.
type Hint struct {
	Advice    Advice
	Placement polyomino.Placement
	// Tiling is the whole answer that PutDown is taken from.
	Tiling []polyomino.Placement
}

// FindHint works out a hint for a board that is not yet filled.
func FindHint(ctx context.Context, p polyomino.Puzzle) (Hint, error) {
	tiling, ok, err := polyomino.Solve(ctx, p, searchOptions)
	if ok && len(tiling) > len(p.Placed) {
		return Hint{PutDown, tiling[len(p.Placed)], tiling}, nil
	}
	solvable := func(placed []polyomino.Placement) bool {
		q, ok := p, false
		if q.Placed = placed; err == nil {
			_, ok, err = polyomino.Solve(ctx, q, searchOptions)
		}
		return ok
	}
	for _, placed := range slices.Backward(p.Placed) {
		if solvable(without(p, placed.Piece).Placed) {
			return Hint{Advice: TakeBack, Placement: placed}, nil
		}
	}
	// The first piece that spoiled the board has to go, whatever else does.
	for n, placed := range slices.Backward(p.Placed) {
		if solvable(p.Placed[:n]) {
			return Hint{Advice: TakeBackMore, Placement: placed}, nil
		}
	}
	return Hint{}, err
}

// NthTiling returns a distinct tiling by its place, from 0, in the solver's
// order, or nil past the last. Browsing this way holds one tiling at a time.
func NthTiling(ctx context.Context, p polyomino.Puzzle, n int) (tiling []polyomino.Placement, err error) {
	err = polyomino.DistinctTilings(ctx, p, searchOptions, func(t []polyomino.Placement) bool {
		if n--; n < 0 {
			tiling = t
		}
		return n >= 0
	})
	return tiling, err
}
