package samegame

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"hirameki/solver/samegame/internal/beam"
	"hirameki/solver/samegame/internal/eval"
	"hirameki/solver/samegame/internal/packed"
)

// Goal is what Solve looks for. Under relaxed rules it has no effect: Solve then
// looks for the fewest taps that clear the board.
type Goal uint8

const (
	// BestScore looks for the most points.
	BestScore Goal = iota
	// Clear looks for the game that leaves the fewest tiles, and so stops at the
	// first that leaves none.
	Clear
)

// Options steers Solve. The zero value seeks the best score on every core.
type Options struct {
	// Variant is the rules; zero means Standard.
	Variant Variant
	Goal    Goal
	// Seed varies the search. Answers also depend on the time it gets.
	Seed uint64
	// Threads is the most threads to use; 0 means GOMAXPROCS.
	Threads int
	// Progress, if set, gets the first answer and each better one, on the
	// goroutine that called Solve. The search waits for it.
	Progress func(Answer)
	// Memory is about the most bytes of buffers that the search may hold; the
	// garbage collector can let the heap grow to twice that. 0 means 380 MB.
	Memory int
	// Work, if above 0, plans and ends the search in place of a deadline. It is about
	// the time that one desktop core would take, but is counted in steps, so a slow or
	// busy device gives as good an answer, and on one thread the same.
	Work time.Duration
}

const defaultMemory = 380 << 20

// Answer is a game played to its end, and replayed through the plain rules.
type Answer struct {
	Moves   []Move
	Score   int
	Cleared bool
	Left    int // tiles
	// Optimal says that no game meets the goal better.
	Optimal bool
	// Unclearable says that the board is proven impossible to clear. The goal Clear
	// may know that before it knows the fewest tiles that can be left.
	Unclearable bool
}

func (o Options) validate() error {
	switch {
	case o.Goal > Clear:
		return fmt.Errorf("unknown goal %d", o.Goal)
	case o.Threads < 0:
		return fmt.Errorf("the number of threads is %d, below 0", o.Threads)
	case o.Memory < 0:
		return fmt.Errorf("the memory is %d bytes, below 0", o.Memory)
	case o.Work < 0:
		return fmt.Errorf("the work is %v, below 0", o.Work)
	default:
		return o.variant().Validate()
	}
}

func (o Options) variant() Variant { return cmp.Or(o.Variant, Standard()) }

// objective returns what the search is to maximise.
func (o Options) objective() eval.Objective {
	v := o.variant()
	objective := eval.Objective{MinGroup: v.MinGroup, FixedColumns: v.Close == None}
	switch {
	case v.Relaxed:
		objective.Aim, objective.MinGroup = eval.Taps, 1
	case o.Goal == Clear, v.B > 0 && v.Scoring == Scoring{B: v.B}: // the latter pays for tiles alone
		objective.Aim = eval.Clear
	default:
		objective.Aim, objective.Scoring = eval.Score, eval.Scoring(v.Scoring)
	}
	return objective
}

// Solve returns the best game that it can find from b. It plans its work by
// o.Work or else ctx's deadline, and returns sooner once the answer is proven;
// with neither it runs until then or until ctx is cancelled. Being stopped is no
// error: there is an answer even if ctx has already ended.
func Solve(ctx context.Context, b Board, o Options) (Answer, error) {
	if err := o.validate(); err != nil {
		return Answer{}, err
	}
	v := o.variant()
	if v.Over(b) {
		out, err := v.Replay(b, nil)
		return Answer{Score: out.Score, Cleared: out.Cleared, Left: b.Left(), Optimal: true, Unclearable: !out.Cleared}, err
	}
	var best Answer
	var fault error
	problem := o.problem(b)
	problem.Improved = func(game []packed.Cell) {
		answer, err := v.check(b, &problem.Layout, game)
		if err != nil {
			fault = err
			return
		}
		best = answer
		if o.Progress != nil {
			answer.Moves = slices.Clone(answer.Moves)
			o.Progress(answer)
		}
	}
	proven, err := beam.Solve(ctx, problem)
	if err = errors.Join(err, fault); err != nil {
		return Answer{}, fmt.Errorf("the solver is at fault: %w", err)
	}
	best.Optimal = proven
	best.Unclearable = !best.Cleared && (proven && problem.Aim == eval.Clear || v.hasTooRareColor(b))
	return best, nil
}

// hasTooRareColor reports whether some colour has too few tiles ever to be removed.
func (v Variant) hasTooRareColor(b Board) bool {
	for color := range MaxColors {
		if tiles := strings.Count(b.cells, string(rune(color+1))); tiles > 0 && !v.CanRemove(tiles) {
			return true
		}
	}
	return false
}

// problem returns the search that o asks for, on a board that has tiles.
func (o Options) problem(b Board) beam.Problem {
	p := beam.Problem{Objective: o.objective(), Seed: o.Seed, Work: o.Work, Threads: runtime.GOMAXPROCS(0), Memory: cmp.Or(o.Memory, defaultMemory)}
	if o.Threads > 0 {
		p.Threads = min(o.Threads, p.Threads)
	}
	p.Layout, p.Start = b.pack()
	p.Layout.FixedColumns = p.FixedColumns
	return p
}

// check replays a game that the search found, and so scores it. The search
// counts columns from the first that has tiles: seen so, the game is the same
// whichever way they close. Where they do not, that column is the start's.
func (v Variant) check(b Board, layout *packed.Layout, game []packed.Cell) (Answer, error) {
	var answer Answer
	first := b.firstColumn()
	for i, cell := range game {
		if v.Close != None {
			first = b.firstColumn()
		}
		x, y := layout.Locate(cell)
		move := Move{first + x, y}
		next, points, err := v.Play(b, move)
		if err != nil {
			return Answer{}, &MoveError{Number: i + 1, Move: move, Err: err}
		}
		b, answer = next, Answer{Moves: append(answer.Moves, move), Score: answer.Score + points, Cleared: next.cleared()}
	}
	if !v.Over(b) {
		return Answer{}, errors.New("its game stops short of the end")
	}
	answer.Left = b.Left()
	return answer, nil
}

// pack returns a board that has tiles as a bitboard no larger than they need,
// with only the colours in use.
func (b Board) pack() (packed.Layout, packed.Position) {
	var tiles []Move
	var colors []int
	width, height := 0, 0
	first := b.firstColumn()
	for x := first; x < b.width; x++ {
		for y := 0; b.At(x, y) != Empty; y++ {
			tiles, width, height = append(tiles, Move{x, y}), x+1-first, max(height, y+1)
			if !slices.Contains(colors, b.At(x, y)) {
				colors = append(colors, b.At(x, y))
			}
		}
	}
	layout := packed.NewLayout(width, height, len(colors))
	position := make(packed.Position, layout.Len())
	for _, t := range tiles {
		layout.Put(position, t.X-first, t.Y, slices.Index(colors, b.At(t.X, t.Y)))
	}
	return layout, position
}
