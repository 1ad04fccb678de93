package play

import (
	"context"
	"time"

	"hirameki/model"
	"hirameki/solver/polyomino"
)

// thinkingTime bounds a hint or a readout.
const thinkingTime = 10 * time.Second

const (
	dailyJob  model.Task[model.Date, Deal]                = "pentomino.daily"
	hintJob   model.Task[question, Hint]                  = "pentomino.hint"
	countJob  model.Task[question, polyomino.Counts]      = "pentomino.count"
	tilingJob model.Task[question, []polyomino.Placement] = "pentomino.tiling"
)

// question is a position for a job. Placed is apart from the id, as an id forgets their order.
type question struct {
	ID     string
	Placed []polyomino.Placement
	Tiling int // which one is wanted, from 0
}

func ask(p polyomino.Puzzle) question { return question{ID: OwnDeal(p).ID, Placed: p.Placed} }

func handle[A any](task model.Task[question, A], run func(context.Context, polyomino.Puzzle, question) (A, error)) model.Handler {
	return model.HandleTask(task, func(ctx context.Context, q question) (answer A, err error) {
		p, err := parse(q.ID)
		if err != nil {
			return answer, err
		}
		p.Placed = q.Placed
		return run(ctx, p, q)
	})
}

// Handlers returns the work behind this package's jobs.
func Handlers() model.Handlers {
	return model.Handlers{
		model.HandleTask(dailyJob, DailyDeal),
		handle(hintJob, func(ctx context.Context, p polyomino.Puzzle, _ question) (Hint, error) { return FindHint(ctx, p) }),
		handle(countJob, func(ctx context.Context, p polyomino.Puzzle, _ question) (polyomino.Counts, error) {
			return polyomino.Count(ctx, p, searchOptions)
		}),
		handle(tilingJob, func(ctx context.Context, p polyomino.Puzzle, q question) ([]polyomino.Placement, error) {
			return NthTiling(ctx, p, q.Tiling)
		}),
	}
}

// PlayDaily opens a day's puzzle.
func (g *Game) PlayDaily(day model.Date, done func(error)) { g.OpenDaily(day, dailyJob, done) }

// Advise finds a hint, and marks the puzzle as helped.
func (g *Game) Advise(done func(Hint, error)) {
	model.RunTask(g.Solving, hintJob, thinkingTime, ask(g.Position()), func(h Hint, err error) {
		if err == nil && h.Advice != Impossible {
			g.MarkHelped(model.Hinted)
		}
		done(h, err)
	})
}

// Solve finishes the board at once, in a way that can be undone, and marks the
// puzzle as helped. Where it cannot be finished, the hint says what is in the way.
func (g *Game) Solve(done func(Hint, error)) {
	model.RunTask(g.Solving, hintJob, 0, ask(g.Position()), func(h Hint, err error) {
		if err == nil && h.Advice != Impossible {
			g.MarkHelped(model.Hinted)
		}
		if err == nil && h.Advice == PutDown {
			g.MarkHelped(model.Revealed)
			answer := g.Position()
			answer.Placed = h.Tiling
			err = g.Do(Move{Position: OwnDeal(answer).ID, Laid: g.State().laid, Answer: true})
		}
		done(h, err)
	})
}

// Count is a number of solutions.
type Count struct {
	polyomino.Counts
	// Complete is false if counting was stopped, and there may be more.
	Complete bool
}

// Count counts a puzzle's solutions. With pieces placed that is help, as it
// tells whether they are right. A limit of 0 is none.
func (g *Game) Count(p polyomino.Puzzle, limit time.Duration, done func(Count)) {
	model.RunTask(g.Counting, countJob, limit, ask(p), func(c polyomino.Counts, err error) {
		if len(p.Placed) > 0 {
		}
		done(Count{c, err == nil})
	})
}

// Browse finds a puzzle's nth distinct tiling, or nil past the last, and marks the puzzle as helped.
func (g *Game) Browse(p polyomino.Puzzle, n int, done func([]polyomino.Placement)) {
	q := ask(p)
	q.Tiling = n
	model.RunTask(g.Browsing, tilingJob, 0, q, func(tiling []polyomino.Placement, _ error) {
		if tiling != nil {
		}
		done(tiling)
	})
}

// Readout reports whether the solutions that remain are counted after every move.
func (g *Game) Readout() bool { return g.readout }

// SetReadout turns the readout on or off.
func (g *Game) SetReadout(on bool) {
	g.readout = on
	g.Wake()
}

// Remaining returns the readout once it is known, or nil.
func (g *Game) Remaining() *Count { return g.remaining }

// Wake brings the readout up to date.
func (g *Game) Wake() {
	g.remaining = nil
	g.Counting.Cancel()
	if g.readout && g.Phase() == Playing {
		g.Count(g.Position(), thinkingTime, func(c Count) { g.remaining = &c })
	}
}
