package play

import (
	"time"

	"hirameki/model"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

// thinkingTime bounds a search during play. Only boards with vast numbers of solutions use it up.
const thinkingTime = 2 * time.Second

const (
	solveJob model.Job[lights.Board, lights.Progress, lights.Answer] = "lights.solve"
	levelJob model.Task[order[int], Deal]                            = "lights.level"
	freeJob  model.Task[order[FreePlay], Deal]                       = "lights.free"
	dailyJob model.Task[model.Date, Deal]                            = "lights.daily"
	ownJob   model.Task[lights.Board, Deal]                          = "lights.own"
)

// order asks for a random deal.
type order[T any] struct {
	What T
	Seed uint64
}

// Handlers returns the work behind this package's jobs.
func Handlers() model.Handlers {
	return model.Handlers{
		model.HandleJob(solveJob, Solve), model.HandleTask(levelJob, dealLevel), model.HandleTask(freeJob, dealFree),
		model.HandleTask(dailyJob, dealDaily), model.HandleTask(ownJob, dealOwn),
	}
}

// PlayLevel brings back a level's board, unless that was cleared or given up, or else deals one.
func (g *Game) PlayLevel(level int, seed uint64, done func(error)) {
	place := Levels.placeOf(level)
	if kept, ok := g.Kept(place); ok && kept.Help != model.Revealed && g.Resume(place) {
		done(nil)
	} else {
		model.RunTask(g.Dealing, levelJob, 0, order[int]{level, seed}, g.StartDealt(done))
	}
}

// PlayFree deals a new board of the kind that Free says.
func (g *Game) PlayFree(seed uint64, done func(error)) {
	model.RunTask(g.Dealing, freeJob, 0, order[FreePlay]{g.Free, seed}, g.StartDealt(done))
}

// PlayDaily opens a day's puzzle.
func (g *Game) PlayDaily(day model.Date, done func(error)) { g.OpenDaily(day, dailyJob, done) }

// PlayOwn opens the player's board. It fails if there is nothing to play, and at once if the board could not be saved.
func (g *Game) PlayOwn(b lights.Board, done func(error)) {
	if err := model.CheckSize(puzzleid.Lights(b)); err != nil {
		done(err)
	} else {
		model.RunTask(g.Dealing, ownJob, thinkingTime, b, g.StartDealt(done))
	}
}
