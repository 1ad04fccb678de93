package play

import (
	"slices"
	"time"

	"hirameki/model"
	"hirameki/solver/samegame"
)

const (
	// measuringTime is what the solver gets for the game that a result is set against.
	measuringTime = 2 * time.Second
	// keptResults is how many of the latest boards remember their results.
	keptResults = 6
)

// Medal is how near a game came to the solver's. Its value is its stars.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// Medals counts the boards on which each medal was the best one won.
type Medals [Gold + 1]int

// Needs returns the share of the solver's result, in per cent, that earns the
// medal. Taps differ far less between games than points do.
func (m Medal) Needs(relaxed bool) int {
	if relaxed {
		return [...]int{0, 60, 80, 95}[m]
	}
	return [...]int{0, 30, 60, 90}[m]
}

// Measure is a result beside the solver's: both in points, or if Relaxed in taps.
type Measure struct {
	Mine, Solver int
	Relaxed      bool
}

// Lead returns how much better than the solver the player did. It is below 0 for worse.
func (m Measure) Lead() int {
	if m.Relaxed {
		return m.Solver - m.Mine
	}
	return m.Mine - m.Solver
}

// Percent returns the share of the solver's result that the player reached, from 0 to 100.
func (m Measure) Percent() int {
	less, more := min(m.Mine, m.Solver), max(m.Mine, m.Solver)
	switch {
	case m.Lead() >= 0:
		return 100
	case less <= 0:
		return 0
	}
	return int(100 * int64(less) / int64(more))
}

// Medal returns the best medal that the result earns.
func (m Measure) Medal() Medal {
	medal := Gold
	for m.Percent() < medal.Needs(m.Relaxed) {
		medal--
	}
	return medal
}

// Result is how the latest finished game on a board went.
type Result struct {
	Deal Deal `json:"deal"`
	// Mine is the score, or if Relaxed the taps.
	Mine    int  `json:"mine"`
	Relaxed bool `json:"relaxed,omitempty"`
	// Helped is as it was at the last tap: a review afterwards takes nothing away.
	Helped bool `json:"helped,omitempty"`
	// NewBest says that the game beat an earlier record.
	NewBest bool `json:"newBest,omitempty"`
	// Solver is the solver's game from the deal. It has no moves until it is Measured.
	Solver samegame.Answer `json:"solver,omitzero"`
	// Counted is the medal that this board has in the count of Medals.
	Counted Medal `json:"counted,omitempty"`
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

// Perfect reports whether the player made a Proven result without help.
func (r Result) Perfect() bool { return r.Proven() && !r.Helped }

// Record is the best unhelped game of a kind: its score, or under the relaxed rules its taps.
type Record struct {
	Kind Kind `json:"kind"`
	Best int  `json:"best"`
	// Medal is the best one won on any board of the kind.
	Medal Medal `json:"medal,omitempty"`
}

// Records returns the best games, the latest first.
func (g *Game) Records() []Record { return slices.Clone(g.records) }

// Medals returns the medals won without help, on boards that the app dealt.
func (g *Game) Medals() Medals { return g.medals }

// Best returns the record for this deal's kind or day, if there is one.
func (g *Game) Best() (int, bool) {
	deal := g.Deal()
	if r, ok := g.Dailies()[deal.Day]; ok && !r.Helped {
		return r.Mine, true
	}
	if i := g.recordIndex(deal.Kind); i >= 0 {
		return g.records[i].Best, true
	}
	return 0, false
}

// Result returns how the game went, once the player has brought it to its end.
func (g *Game) Result() (Result, bool) {
	if i := g.resultIndex(g.Deal()); i >= 0 && g.finished() && g.results[i].Mine == g.State().figure() {
		return g.results[i], true
	}
	return Result{}, false
}

// Won reports whether the game has ended with a cleared board or a medal.
func (g *Game) Won() bool {
	r, ok := g.Result()
	return ok && (g.Phase() == Cleared || r.Measured() && r.Measure().Medal() != NoMedal)
}

func (g *Game) finished() bool { return g.Taps() > 0 && g.State().Over() }

func (g *Game) recordIndex(k Kind) int {
	return slices.IndexFunc(g.records, func(r Record) bool { return r.Kind == k })
}

func (g *Game) resultIndex(d Deal) int {
	return slices.IndexFunc(g.results, func(r Result) bool { return r.Deal == d })
}

// keepResult follows the end of a game.
func (g *Game) keepResult() {
	r := Result{Deal: g.Deal(), Relaxed: g.Rules().Relaxed}
	if i := g.resultIndex(r.Deal); i >= 0 {
		r = g.results[i]
		g.results = slices.Delete(g.results, i, i+1)
	}
	r.Mine, r.Helped = g.State().figure(), g.Help() != model.Unhelped
	best, ok := g.Best()
	r.NewBest = ok && !r.Helped && order(g.Rules())(r.Mine, best)
	if r.Deal.Mode == Random && !r.Helped {
		record := Record{Kind: r.Deal.Kind}
		if i := g.recordIndex(record.Kind); i >= 0 {
			record = g.records[i]
			g.records = slices.Delete(g.records, i, i+1)
		}
		if !ok || r.NewBest {
			record.Best = r.Mine
		}
		g.records = slices.Insert(g.records, 0, record)
	}
	g.results = slices.Insert(g.results[:min(len(g.results), keptResults-1)], 0, r)
	g.award(&g.results[0])
}

// award enters a result in the dailies and, once it is measured, in the medals.
func (g *Game) award(r *Result) {
	if r.Deal.Mode == Daily {
		g.RecordDaily(r.Deal.Day, model.Result{Mine: r.Mine, Solver: r.Solver.Score, Helped: r.Helped}, model.More)
	}
	medal := r.Measure().Medal()
	if !r.Measured() || r.Helped || r.Deal.Mode == Own || medal <= r.Counted {
		return
	}
	if r.Counted != NoMedal {
		g.medals[r.Counted] = max(g.medals[r.Counted]-1, 0)
	}
	g.medals[medal]++
	r.Counted = medal
	if i := g.recordIndex(r.Deal.Kind); i >= 0 {
		g.records[i].Medal = max(g.records[i].Medal, medal)
	}
}

// MeasureResults has the solver play, one after another, the finished boards
// that it has not played yet. That goes on whatever is dealt meanwhile.
func (g *Game) MeasureResults() {
	if _, ok := g.Result(); !ok && g.finished() {
		g.keepResult()
	}
	if g.measuring.Busy() {
		return
	}
	i := slices.IndexFunc(g.results, func(r Result) bool { return !r.Measured() })
	if i < 0 {
		g.rateDailies()
		return
	}
	deal := g.results[i].Deal
	model.RunJob(g.measuring, solveJob, measuringTime, question{Position: deal}, func(samegame.Answer) {}, func(a samegame.Answer, err error) {
		if i := g.resultIndex(deal); i >= 0 && err == nil && len(a.Moves) > 0 { // A failure leaves it for the next call.
			g.results[i].Solver = a
			g.award(&g.results[i])
			if deal == g.Deal() && g.finished() && g.OnMeasured != nil {
				g.OnMeasured()
			}
			g.MeasureResults()
		}
	})
}

// rateDailies finds the solver's score for the latest day that lacks one, and whose result is no longer kept.
func (g *Game) rateDailies() {
	for _, day := range g.Dailies().Latest(len(g.Dailies())) {
		if g.Dailies()[day].Solver == 0 {
			model.RunTask(g.measuring, rateJob, measuringTime, day, func(score int, _ error) { // A failure leaves the day unrated.
				r := g.Dailies()[day]
				r.Solver = score
				g.RecordDaily(day, r, model.More)
				if score > 0 {
					g.MeasureResults()
				}
			})
			return
		}
	}
}
