package play

import (
	"cmp"
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/samegame/position"
	"hirameki/solver/samegame"
)

// measuringWork is what the solver gets for the game that a result is set against.
const measuringWork = 2 * time.Second

// Result is what the solver makes of a board, and how the latest finished game on it went.
type Result struct {
	Deal Deal `json:"deal"`
	// Unplayed is set until a game on the board has been finished.
	Unplayed bool `json:"unplayed,omitempty"`
	// Mine is the score, or if Relaxed the taps.
	Mine    int  `json:"mine"`
	Relaxed bool `json:"relaxed,omitempty"`
	// Helped is as it was at the last tap: a review afterwards takes nothing away.
	Helped bool `json:"helped,omitempty"`
	// NewBest says that the game beat an earlier record.
	NewBest bool `json:"newBest,omitempty"`
	// Solver is the solver's best game from the deal. It has no moves until it is Measured.
	Solver samegame.Answer `json:"solver,omitzero"`
	// Best is the best game on the board without help, and Counted its place in the StarCounts.
	Best    *int `json:"best,omitempty"`
	Counted int  `json:"counted,omitempty"`
}

// Measured reports whether the solver has played the board.
func (r Result) Measured() bool { return len(r.Solver.Moves) > 0 }

// Measure sets a Measured result beside the solver's.
func (r Result) Measure() Measure {
	if r.Relaxed {
		return Measure{r.Mine, len(r.Solver.Moves), true}
	}
	return Measure{r.Mine, r.Solver.Score, false}
}

// Proven reports whether no game on the board has a better result.
func (r Result) Proven() bool { return r.Solver.Optimal && r.Measure().Lead() >= 0 }

// Record is the best unhelped game of a kind: its score, or under the relaxed rules its taps.
type Record struct {
	Kind Kind `json:"kind"`
	Best int  `json:"best"`
	// Stars are the most that any board of the kind earned.
	Stars int `json:"medal,omitempty"`
}

// Records returns the best games, the latest first.
func (g *Game) Records() []Record { return withStars(g.records, g.results) }

// withStars adds the stars of some results to the records. While a result is kept, its stars can still be corrected.
func withStars(records []Record, results []Result) []Record {
	records = slices.Clone(records)
	for _, r := range results {
		if i := recordIndex(records, r.Deal.Kind); i >= 0 {
			records[i].Stars = max(records[i].Stars, r.Counted)
		}
	}
	return records
}

func recordIndex(records []Record, k Kind) int {
	return slices.IndexFunc(records, func(r Record) bool { return r.Kind == k })
}

// Best returns the record for this deal's kind or day, if there is one.
func (g *Game) Best() (int, bool) {
	if r, ok := g.Dailies()[g.Deal().Day]; ok && !r.Helped {
		return r.Mine, true
	}
	if i := recordIndex(g.records, g.Deal().Kind); i >= 0 {
		return g.records[i].Best, true
	}
	return 0, false
}

// ResultOn returns the latest result on a board, or nil. It must not be changed.
func (g *Game) ResultOn(d Deal) *Result {
	if i := slices.IndexFunc(g.results, func(r Result) bool { return r.Deal == d }); i >= 0 {
		return &g.results[i]
	}
	return nil
}

// Result returns how the game went, once the player has brought it to its end.
func (g *Game) Result() (Result, bool) {
	r := cmp.Or(g.ResultOn(g.Deal()), &Result{Unplayed: true})
	return *r, g.State().Finished() && !r.Unplayed && r.Mine == g.State().Figure()
}

// Won reports whether the game has ended with a cleared board or a star.
func (g *Game) Won() bool {
	r, ok := g.Result()
	return ok && (g.State().Cleared() || r.Measured() && r.Measure().Stars(r.Helped) > 0)
}

// keepResult follows the end of a game.
func (g *Game) keepResult() {
	deal, end := g.Deal(), g.State()
	g.addResult(deal, end.Rules.Relaxed)
	r := g.ResultOn(deal)
	r.Mine, r.Helped, r.Unplayed = end.Figure(), g.Help() != model.Unhelped, false
	best, hasBest := g.Best()
	r.NewBest = hasBest && !r.Helped && end.Order()(r.Mine, best)
	if !r.Helped && (r.Best == nil && r.Measure().Stars(false) >= r.Counted || r.Best != nil && end.Order()(r.Mine, *r.Best)) {
		r.Best = new(r.Mine)
	}
	if deal.Mode == Daily {
		g.RecordDaily(deal.Day, model.Result{Mine: r.Mine, Solver: r.Solver.Score, Helped: r.Helped, Retries: g.Retries()}, model.More)
	} else if deal.Mode == Random && !r.Helped {
		record := Record{Kind: deal.Kind, Best: r.Mine}
		if i := recordIndex(g.records, deal.Kind); i >= 0 {
			record = g.records[i]
			g.records = slices.Delete(g.records, i, i+1)
		}
		if r.NewBest {
			record.Best = r.Mine
		}
		g.records = slices.Insert(g.records, 0, record)
	}
	g.count(r)
}

// addResult begins a board's result, unless it has one. A day that was finished before has been counted already.
func (g *Game) addResult(d Deal, relaxed bool) {
	if g.ResultOn(d) != nil {
		return
	}
	g.forgetResults()
	r := Result{Deal: d, Relaxed: relaxed, Unplayed: true}
	if day, ok := g.Dailies()[d.Day]; ok && !day.Helped {
		r.Best, r.Counted = &day.Mine, DailyStars(day)
	}
	g.results = slices.Insert(g.results, 0, r)
}

// forgetResults drops the results of boards that cannot come back, and so cannot be counted twice.
func (g *Game) forgetResults() {
	saved := g.SavedCore()
	g.results = slices.DeleteFunc(g.results, func(r Result) bool {
		gone := (r.Measured() || r.Unplayed) && r.Deal.Mode != WarmUp &&
			!slices.ContainsFunc(slices.Concat(saved.History.Games, saved.Kept), func(k model.Game[Deal, position.Move]) bool { return k.Deal == r.Deal })
		if gone {
			g.records = withStars(g.records, []Result{r})
		}
		return gone
	})
}

// count moves a board to its place in the StarCounts.
func (g *Game) count(r *Result) {
	if !r.Measured() || r.Best == nil || r.Deal.Mode == Own {
		return
	}
	g.Stars[r.Counted] = max(g.Stars[r.Counted]-1, 0)
	r.Counted = Measure{*r.Best, max(r.Measure().Solver, g.Dailies()[r.Deal.Day].Solver), r.Relaxed}.Stars(false)
	g.Stars[r.Counted]++
}

// correctSolver lets a game that a hint or a review has found correct a measured result.
func (g *Game) correctSolver(d Deal, a samegame.Answer) {
	if r := g.ResultOn(d); r != nil && r.Measured() {
		g.offerSolverGame(d, a)
	}
}

// offerSolverGame sets a board's result against a whole game of the solver's, if that is its best yet.
func (g *Game) offerSolverGame(d Deal, a samegame.Answer) {
	r := g.ResultOn(d)
	start, _ := d.Lay() // It has been played.
	if r == nil || r.Measured() && !a.Optimal && !start.Order()(start.After(a), start.After(r.Solver)) {
		return
	}
	r.Solver = a
	if day, ok := g.Dailies()[d.Day]; ok {
		day.Solver = a.Score
		g.RecordDaily(d.Day, day, model.More)
	}
	g.count(r)
}

// MeasureResults has the solver play the board on show, and then each finished one that it has
// not played yet. A failure leaves them for the next call.
func (g *Game) MeasureResults() {
	if _, ok := g.Result(); !ok && g.State().Finished() {
		g.keepResult()
	} else if !g.State().Over() {
		g.addResult(g.Deal(), g.State().Rules.Relaxed)
	}
	wanted := func(r Result) bool {
		_, dayFinished := g.Dailies()[r.Deal.Day]
		return !r.Measured() && (!r.Unplayed || dayFinished || r.Deal == g.Deal())
	}
	if r := g.ResultOn(g.measured); g.measuring.Busy() && r != nil && wanted(*r) {
		return
	}
	g.measuring.Cancel()
	if i := slices.IndexFunc(g.results, wanted); i >= 0 {
		g.measure(g.results[i].Deal)
		return
	}
	// An earlier release may have left a day with neither the solver's score nor a Result.
	for day, r := range g.Dailies() {
		if r.Solver == 0 {
			model.RunTask(g.measuring, dailyJob, 0, day, func(d Deal, err error) {
				if err == nil && g.ResultOn(d) == nil {
					g.addResult(d, false)
					g.MeasureResults()
				}
			})
			return
		}
	}
}

func (g *Game) measure(d Deal) {
	g.measured, g.MeasuringError = d, nil
	model.RunJob(g.measuring, position.Job, 0, position.Question{ID: d.ID, Work: measuringWork}, func(samegame.Answer) {}, func(a samegame.Answer, err error) {
		if g.MeasuringError = err; err == nil && len(a.Moves) > 0 {
			g.offerSolverGame(d, a)
			g.OnMeasured(d)
			g.MeasureResults()
		}
	})
}
