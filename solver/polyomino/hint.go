package polyomino

import (
	"context"
	"slices"
)

// Action is what a hint tells the player to do.
type Action uint8

// The actions.
const (
	Impossible   Action = iota // the puzzle has no tiling, whichever pieces are taken back
	PutDown                    // the Placement fits with all that is placed
	TakeBack                   // without the Placement, the rest can be completed
	TakeBackMore               // the Placement is one of several that must go
	Finished                   // the placed pieces are a tiling
)

// Advice is a hint about one piece.
type Advice struct {
	Action    Action
	Placement Placement
	// The rest is for PutDown.
	Places int      // how many the piece has left, as in [Puzzle.Placements]
	Answer Assembly // a whole tiling, in which the Placement comes next
}

// Hint says where the piece with the fewest places left lies in a tiling. In a
// solid it chooses among the pieces that can go in next, as [Build] sees it. If
// the placed pieces are in no tiling, it says which to take back, the latest
// where there is a choice. The first given of them are never taken back.
func Hint(ctx context.Context, p Puzzle, given int, o Options) (Advice, error) {
	answer, ok, err := Build(ctx, p, o)
	switch {
	case err != nil:
		return Advice{}, err
	case !ok:
		return takeBack(ctx, p, min(max(given, 0), len(p.Placed)), o)
	case len(answer.Tiling) == len(p.Placed):
		return Advice{Action: Finished}, nil
	}
	var best Advice
	for _, a := range p.continuations(answer) {
		next := a.Tiling[len(p.Placed)]
		if places := len(p.Placements(next.Piece)); best.Action != PutDown || places < best.Places {
			best = Advice{PutDown, next, places, a}
		}
	}
	return best, nil
}

func takeBack(ctx context.Context, p Puzzle, given int, o Options) (advice Advice, err error) {
	solvable := func(placed []Placement) (ok bool) {
		q := p
		if q.Placed = placed; err == nil {
			_, ok, err = Solve(ctx, q, o)
		}
		return ok
	}
	for i := len(p.Placed) - 1; i >= given; i-- {
		if solvable(slices.Concat(p.Placed[:i], p.Placed[i+1:])) {
			return Advice{Action: TakeBack, Placement: p.Placed[i]}, nil
		}
	}
	// The first piece that went wrong has to go, whatever else does.
	for i := len(p.Placed) - 2; i >= given; i-- {
		if solvable(p.Placed[:i]) {
			return Advice{Action: TakeBackMore, Placement: p.Placed[i]}, nil
		}
	}
	return Advice{}, err
}
