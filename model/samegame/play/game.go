package play

import (
	"errors"
	"fmt"
	"slices"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/samegame/position"
	"hirameki/solver/samegame"
)

// Game is SameGame in progress.
type Game struct {
	*model.Core[position.Position, Deal, position.Move]
	// Kind is that of the last board that was asked for, or zero.
	Kind Kind
	// Stars are those earned without help, on boards that the app dealt.
	Stars StarCounts
	// Hinted is the hint on show, if any.
	Hinted position.Hint
	// OnMeasured is told when the solver has played a board, and MeasuringError says why it could not.
	OnMeasured     func(Deal)
	MeasuringError error

	records   []Record // the latest first
	results   []Result // the latest first
	measuring *model.Runner
	measured  Deal // by that runner
	review    *Review
	plans     position.Plans
}

// Saved is a Game as it is stored.
type Saved struct {
	model.SavedCore[Deal, position.Move]
	Kind    Kind       `json:"kind,omitzero"`
	Records []Record   `json:"records"`
	Results []Result   `json:"results,omitempty"`
	Stars   StarCounts `json:"medals,omitzero"`
}

// First returns the save of a new player, who has the first warm-up in front of them.
func First() Saved { return Saved{SavedCore: model.FirstCore[Deal, position.Move](WarmUpDeal(1))} }

// Restore replays a save, and fails unless all of it is good.
func Restore(s Saved) (*Game, error) {
	core, err := model.RestoreCore[position.Position](s.SavedCore)
	if err := errors.Join(err, s.validate()); err != nil {
		return nil, err
	}
	g := &Game{
		Core: core, Kind: s.Kind, OnMeasured: func(Deal) {}, measuring: core.NewBackgroundRunner(),
		records: slices.Clone(s.Records), results: slices.Clone(s.Results), Stars: s.Stars,
	}
	for i, r := range g.results {
		// Format 2 has no Best. It is the latest game, unless an earlier one earned more.
		if r.Best == nil && !r.Unplayed && !r.Helped && r.Measure().Stars(false) >= r.Counted {
			g.results[i].Best = &r.Mine
		}
	}
	g.OnMove(func() { g.review, g.Hinted = nil, position.Hint{} })
	return g, nil
}

func (s Saved) validate() error {
	badStars := func(n int) bool { return n < 0 || n > MaxStars }
	for _, r := range s.Records {
		// Only a scoring of the player's own can pay less than nothing.
		if r.Kind.validate() != nil || r.Best < 0 && r.Kind.Rules().Name() != "" || badStars(r.Stars) {
			return fmt.Errorf("impossible record %+v", r)
		}
	}
	for _, r := range s.Results {
		if _, err := r.Deal.Lay(); err != nil || badStars(r.Counted) || r.Deal.Mode == Daily && min(r.Mine, r.Solver.Score) < 0 {
			return fmt.Errorf("impossible result on %+v", r.Deal)
		}
	}
	if slices.Min(s.Stars[:]) < 0 || s.Kind != (Kind{}) && s.Kind.validate() != nil {
		return fmt.Errorf("impossible stars %v or kind %+v", s.Stars, s.Kind)
	}
	return nil
}

// Saved returns a snapshot.
func (g *Game) Saved() Saved {
	return Saved{g.SavedCore(), g.Kind, slices.Clone(g.records), slices.Clone(g.results), g.Stars}
}

// PlayRandom deals a new board of a kind.
func (g *Game) PlayRandom(k Kind, seed uint64, done func(error)) {
	g.Kind = k
	model.RunTask(g.Dealing, randomJob, 0, dealRequest{k, seed}, g.StartDealt(done))
}

// PlayDaily opens a day's puzzle.
func (g *Game) PlayDaily(day model.Date, done func(error)) { g.OpenDaily(day, dailyJob, done) }

// Tap removes a group.
func (g *Game) Tap(m samegame.Move) error {
	err := g.Do(position.TapOn(m))
	if err == nil && g.State().Finished() {
		g.keepResult()
		g.MeasureResults()
	}
	return err
}

// ForSolver returns the board as it stands, to have its answer shown, and marks the attempt as helped.
func (g *Game) ForSolver() puzzle.Puzzle {
	g.MarkHelped(model.Hinted)
	return g.State().Puzzle()
}

// Hint looks for a good move, and marks the attempt as helped once it has one.
func (g *Game) Hint(seed uint64, done func(error)) {
	model.RunJob(g.Solving, position.Job, position.HintTime, position.Question{ID: g.State().ID(), Seed: seed}, func(samegame.Answer) {}, func(a samegame.Answer, err error) {
		if err == nil {
			g.showHint(a)
		}
		done(err)
	})
}

// showHint marks the first move of a game from here, or of a better one that was planned before.
func (g *Game) showHint(a samegame.Answer) {
	at := g.State()
	g.MarkHelped(model.Hinted)
	g.plans = g.plans.With(at, samegame.BestScore, a)
	if rest, ok := g.plans.Rest(at, samegame.BestScore); ok {
		g.Hinted = at.Explain(rest)
	}
	g.correctSolver(g.Deal(), samegame.Answer{Moves: slices.Concat(at.Taps, a.Moves), Score: at.Score + a.Score})
}
