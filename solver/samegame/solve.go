package samegame

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"hirameki/solver/samegame/internal/beam"
	"hirameki/solver/samegame/internal/judge"
	"hirameki/solver/samegame/internal/packed"
)

// Goal is what Solve looks for under the Standard rules. Under the Relaxed
// rules it always looks for the fewest taps that clear the board.
type Goal uint8

const (
	// BestScore looks for the most points.
	BestScore Goal = iota
	// Clear stops at the first game that leaves no tile.
	Clear
)

// Options steers Solve. The zero value seeks the best score on every core.
type Options struct {
	Rules Rules
	Goal  Goal
	// Seed varies the search. Answers also depend on the time it gets.
	Seed uint64
	// Threads is the most threads to use; 0 means GOMAXPROCS.
	Threads int
	// Progress, if set, gets the first answer and each better one, on the
	// goroutine that called Solve. The search waits for it.
	Progress func(Answer)
}

// Answer is a game played to its end, and replayed through the plain rules.
type Answer struct {
	Moves   []Move
	Score   int
	Cleared bool
	// Optimal says that no game meets the goal better. With the goal Clear,
	// Optimal without Cleared is a proof that the board cannot be cleared.
	Optimal bool
}

func (o Options) aim() (judge.Aim, error) {
	switch {
	case o.Rules > Relaxed:
		return 0, fmt.Errorf("unknown rules %d", o.Rules)
	case o.Goal > Clear:
		return 0, fmt.Errorf("unknown goal %d", o.Goal)
	case o.Threads < 0:
		return 0, fmt.Errorf("the number of threads is %d, below 0", o.Threads)
	case o.Rules == Relaxed:
		return judge.Taps, nil
	case o.Goal == Clear:
		return judge.Clear, nil
	default:
		return judge.Score, nil
	}
}

// Solve returns the best game that it can find from b. It plans its work by
// ctx's deadline, and returns sooner once the answer is proven; with no
// deadline it runs until then or until ctx is cancelled. Being stopped is no
// error: there is an answer even if ctx has already ended.
func Solve(ctx context.Context, b Board, o Options) (Answer, error) {
	aim, err := o.aim()
	if err != nil {
		return Answer{}, err
	}
	if o.Rules.Over(b) {
		return Answer{Cleared: b.cleared(), Optimal: true}, nil
	}
	var best Answer
	var fault error
	problem := beam.Problem{Aim: aim, Seed: o.Seed, Threads: runtime.GOMAXPROCS(0)}
	if o.Threads > 0 {
		problem.Threads = min(o.Threads, problem.Threads)
	}
	problem.Layout, problem.Start = b.pack()
	problem.Improved = func(game []packed.Cell) {
		moves := make([]Move, len(game))
		for i, cell := range game {
			moves[i].X, moves[i].Y = problem.Layout.Locate(cell)
		}
		answer, err := o.Rules.check(ctx, b, moves)
		if err != nil {
			fault = err
			return
		}
		best = answer
		if o.Progress != nil {
			answer.Moves = slices.Clone(moves)
			o.Progress(answer)
		}
	}
	proven, err := beam.Solve(ctx, problem)
	if err = errors.Join(err, fault); err != nil {
		return Answer{}, fmt.Errorf("the solver is at fault: %w", err)
	}
	best.Optimal = proven
	return best, nil
}

// check replays a game that the search found, and so scores it.
func (r Rules) check(ctx context.Context, b Board, moves []Move) (Answer, error) {
	answer := Answer{Moves: moves}
	for some := range slices.Chunk(moves, 32) {
		out, err := r.Replay(b, some)
		if err != nil {
			return Answer{}, err
		}
		b, answer.Score, answer.Cleared = out.Board, answer.Score+out.Score, out.Cleared
		_ = ctx.Err() // lets a browser draw
	}
	if !r.Over(b) {
		return Answer{}, errors.New("its game stops short of the end")
	}
	return answer, nil
}

// pack returns a board that has tiles as a bitboard no larger than they need,
// with only the colours in use.
func (b Board) pack() (packed.Layout, packed.Position) {
	var tiles []Move
	var colors []int
	width, height := 0, 0
	for x := range b.width {
		for y := 0; b.At(x, y) != Empty; y++ {
			tiles, width, height = append(tiles, Move{x, y}), x+1, max(height, y+1)
			if !slices.Contains(colors, b.At(x, y)) {
				colors = append(colors, b.At(x, y))
			}
		}
	}
	layout := packed.NewLayout(width, height, len(colors))
	position := make(packed.Position, layout.Len())
	for _, t := range tiles {
		layout.Put(position, t.X, t.Y, slices.Index(colors, b.At(t.X, t.Y)))
	}
	return layout, position
}
