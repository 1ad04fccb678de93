package board

import (
	"context"
	"errors"
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
)

// SearchOptions keep a search within what a phone can spare.
var SearchOptions = polyomino.Options{Memory: 64 << 20}

// ThinkingTime bounds a hint, or a count that follows every move.
const ThinkingTime = 10 * time.Second

// The searches of a position.
const (
	HintJob   model.Task[Question, polyomino.Advice]      = "packing.hint"
	answerJob model.Task[Question, []polyomino.Placement] = "packing.answer"
	TilingJob model.Task[Question, []polyomino.Placement] = "packing.tiling"
	ReasonJob model.Task[Question, challenge.Hint]        = "packing.reason"
	FewestJob model.Task[Question, Fewest]                = "packing.fewest"

	countJob model.Job[Question, Count, polyomino.Counts] = "packing.count"
)

// Question is a position for a job. Placed is apart from the id, as an id forgets their order.
type Question struct {
	ID     string
	Placed []polyomino.Placement
	Fixed  int // how many of the first of those are never taken back
	Tiling int // which one TilingJob is to find, from 0
}

// Ask returns the question of a position.
func Ask(p polyomino.Puzzle) Question { return Question{ID: puzzleid.Packing(p), Placed: p.Placed} }

// Ask returns the question of a game's position.
func (s State) Ask() Question {
	q := Ask(With(s.Puzzle, slices.Concat(s.Fixed, NotAmong(s.Puzzle.Placed, s.Fixed))))
	q.Fixed = len(s.Fixed)
	return q
}

func handle[A any](task model.Task[Question, A], run func(context.Context, polyomino.Puzzle, Question) (A, error)) model.Handler {
	return model.HandleTask(task, func(ctx context.Context, q Question) (answer A, err error) {
		p, err := Parse(q.ID)
		if err != nil {
			return answer, err
		}
		return run(ctx, With(p, q.Placed), q)
	})
}

// Handlers returns the work behind this package's jobs.
func Handlers() model.Handlers {
	return model.Handlers{
		handle(HintJob, findHint), handle(answerJob, findAnswer), handle(TilingJob, nthTiling),
		handle(ReasonJob, findReason), handle(FewestJob, findFewest),
		model.HandleJob(countJob, count),
	}
}

// Count is a number of solutions.
type Count struct {
	polyomino.Counts
	// Complete is false if counting was stopped, and there may be more.
	Complete bool
	// Done is about how much of a count in progress is done, from 0 to 1.
	Done float32
}

// CountOn counts the ways to finish a position, and tells of the count as it grows. A limit of 0 is none.
func CountOn(r *model.Runner, p polyomino.Puzzle, limit time.Duration, tell func(Count)) {
	model.RunJob(r, countJob, limit, Ask(p), tell, func(c polyomino.Counts, err error) { tell(Count{Counts: c, Complete: err == nil}) })
}

func count(ctx context.Context, q Question, report func(Count)) (polyomino.Counts, error) {
	const betweenReports = 200 * time.Millisecond
	p, err := Parse(q.ID)
	if err != nil {
		return polyomino.Counts{}, err
	}
	o, last := SearchOptions, time.Now()
	o.Progress = func(sofar polyomino.Counts, done float64) {
		if time.Since(last) >= betweenReports {
			last = time.Now()
			report(Count{Counts: sofar, Done: float32(done)})
		}
	}
	return polyomino.Count(ctx, With(p, q.Placed), o)
}

// ShowAnswer finds an answer to a position, and plays the move that shows it.
func ShowAnswer(r *model.Runner, s State, do func(Move) error, done func(error)) {
	model.RunTask(r, answerJob, 0, s.Ask(), func(tiling []polyomino.Placement, err error) {
		if err == nil && tiling == nil {
			err = words.M("pentomino.impossible")
		} else if err == nil {
			err = do(s.Show(tiling))
		}
		done(err)
	})
}

func findHint(ctx context.Context, p polyomino.Puzzle, q Question) (polyomino.Advice, error) {
	return polyomino.Hint(ctx, p, q.Fixed, SearchOptions)
}

func findReason(ctx context.Context, p polyomino.Puzzle, q Question) (challenge.Hint, error) {
	return challenge.Explain(ctx, p, q.Fixed, SearchOptions)
}

// Fewest are pieces that leave one solution, with those that were down already.
type Fewest struct {
	Given  []polyomino.Placement
	Proven bool
}

func findFewest(ctx context.Context, p polyomino.Puzzle, _ Question) (Fewest, error) {
	c, proven, err := challenge.Fewest(ctx, challenge.Request{Puzzle: p}, polyomino.Options{})
	if errors.Is(err, challenge.ErrNoTiling) {
		err = words.M("pentomino.impossible")
		if len(p.Placed) > 0 {
			err = words.M("pentomino.blockedByYours")
		}
	}
	return Fewest{c.Puzzle.Placed, proven}, err
}

// findAnswer returns a tiling around the pieces that no hint would take back, or nil if the shape has none.
func findAnswer(ctx context.Context, p polyomino.Puzzle, q Question) ([]polyomino.Placement, error) {
	h, err := findHint(ctx, p, q)
	if h.Action == polyomino.TakeBack || h.Action == polyomino.TakeBackMore {
		return findAnswer(ctx, Without(p, h.Placement.Piece), q)
	}
	return h.Answer.Tiling, err
}

// nthTiling returns a distinct tiling by its place in the solver's order, or nil
// past the last. Browsing this way holds one tiling at a time.
func nthTiling(ctx context.Context, p polyomino.Puzzle, q Question) (tiling []polyomino.Placement, err error) {
	err = polyomino.DistinctTilings(ctx, p, SearchOptions, func(t []polyomino.Placement) bool {
		if q.Tiling--; q.Tiling < 0 {
			tiling = t
		}
		return tiling == nil
	})
	return tiling, err
}
