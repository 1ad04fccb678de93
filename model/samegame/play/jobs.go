package play

import (
	"context"
	"time"

	"hirameki/model"
	"hirameki/solver/samegame"
)

const (
	solveJob  model.Job[question, samegame.Answer, samegame.Answer] = "samegame.solve"
	randomJob model.Task[dealRequest, Deal]                         = "samegame.random"
	dailyJob  model.Task[model.Date, Deal]                          = "samegame.daily"
	rateJob   model.Task[model.Date, int]                           = "samegame.rate"
)

type question struct {
	Position Deal
	Goal     samegame.Goal
	Seed     uint64
}

type dealRequest struct {
	Kind Kind
	Seed uint64
}

// Handlers returns the work behind this package's jobs. memory is samegame.Options.Memory.
func Handlers(memory int) model.Handlers {
	w := worker{memory}
	return model.Handlers{
		model.HandleJob(solveJob, w.solve),
		model.HandleTask(randomJob, func(ctx context.Context, r dealRequest) (Deal, error) { return RandomDeal(ctx, r.Kind, r.Seed) }),
		model.HandleTask(dailyJob, DailyDeal),
		model.HandleTask(rateJob, w.rate),
	}
}

type worker struct{ memory int }

func (w worker) solve(ctx context.Context, q question, report func(samegame.Answer)) (samegame.Answer, error) {
	s, err := q.Position.Lay()
	if err != nil {
		return samegame.Answer{}, err
	}
	return samegame.Solve(ctx, s.board, samegame.Options{Variant: s.rules, Goal: q.Goal, Seed: q.Seed, Progress: report, Memory: w.memory})
}

// Search looks for the best score on a board that another game holds.
func Search(r *model.Runner, b samegame.Board, rules samegame.Variant, limit time.Duration, progress func(samegame.Answer), done func(samegame.Answer, error)) {
	model.RunJob(r, solveJob, limit, question{Position: OwnDeal(b, rules)}, progress, done)
}

// rate returns the best score that the solver finds for a day's puzzle before ctx ends.
func (w worker) rate(ctx context.Context, day model.Date) (int, error) {
	deal, err := DailyDeal(ctx, day)
	if err != nil {
		return 0, err
	}
	answer, err := w.solve(ctx, question{Position: deal}, nil)
	return answer.Score, err
}

// PlayRandom deals a new board of the chosen kind.
func (g *Game) PlayRandom(seed uint64, done func(error)) {
	model.RunTask(g.Dealing, randomJob, 0, dealRequest{g.Choices.Kind, seed}, g.StartDealt(func(err error) {
		if err == nil {
			g.suggested, g.sizeSet = Kind{}, false
		}
		done(err)
	}))
}

// PlayNext deals the warm-up that follows this one, or else a random board.
func (g *Game) PlayNext(seed uint64, done func(error)) {
	if n := g.Deal().WarmUpNumber(); n > 0 && n < WarmUps {
		done(g.Start(Deal{ID: warmUps[n], Mode: WarmUp}))
	} else {
		g.PlayRandom(seed, done)
	}
}

// PlayDaily opens a day's puzzle.
func (g *Game) PlayDaily(day model.Date, done func(error)) { g.OpenDaily(day, dailyJob, done) }
