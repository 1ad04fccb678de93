package play

import (
	"time"

	"hirameki/model"
	"hirameki/solver/samegame"
)

// hintTime leaves room to draw the hint within half a second.
const hintTime = 350 * time.Millisecond

// Solver is what the player has asked of the solver, and got.
type Solver struct {
	Plan Plan `json:"plan,omitzero"`
	// Searching is set while Solve runs, and Answered once it has ended.
	Searching bool `json:"searching,omitempty"`
	Answered  bool `json:"answered,omitempty"`
}

// Plan is the solver's game from some position.
type Plan struct {
	From   Deal             `json:"from"`
	Goal   samegame.Goal    `json:"goal"`
	Rules  samegame.Variant `json:"rules"`
	Answer samegame.Answer  `json:"answer"`
}

// unfold returns the rest of the plan from each board on its way. So it holds
// through undo and redo, and lapses when the player strays.
func (p Plan) unfold() (map[samegame.Board]samegame.Answer, error) {
	if len(p.Answer.Moves) == 0 {
		return nil, nil
	}
	s, err := p.From.Lay()
	rests := map[samegame.Board]samegame.Answer{}
	for b, rest := s.board, p.Answer; err == nil && len(rest.Moves) > 0; rest.Moves = rest.Moves[1:] {
		rests[b] = rest
		var points int
		b, points, err = s.rules.Play(b, rest.Moves[0])
		rest.Score -= points
	}
	return rests, err
}

// Plan returns the rest of the solver's game from the board as it stands.
func (g *Game) Plan() (samegame.Answer, bool) {
	if p := g.solver.Plan; p.Goal != g.Choices.Goal || p.Rules != g.Rules() || g.Phase() == Editing {
		return samegame.Answer{}, false
	}
	rest, ok := g.plan[g.Board()]
	return rest, ok
}

// Answered reports whether Solve has given a Plan that holds for the board as it stands.
func (g *Game) Answered() bool {
	_, ok := g.Plan()
	return ok && g.solver.Answered
}

// Searching reports whether Solve is running.
func (g *Game) Searching() bool { return g.solver.Searching && g.Solving.Busy() }

// Interrupted reports whether the app was closed while Solve ran.
func (g *Game) Interrupted() bool {
	return g.solver.Searching && !g.Solving.Busy() && g.Phase() == Playing
}

// Dismiss puts Solve's answer away.
func (g *Game) Dismiss() { g.solver.Answered = false }

// Solve searches for as long as Choices says, and marks the game as helped.
func (g *Game) Solve(seed uint64, done func(error)) {
	g.MarkHelped(model.Hinted)
	g.solver.Searching = true
	g.think(g.Choices.SolvingTime(), seed, func(err error) {
		g.solver.Searching, g.solver.Answered = false, err == nil
		done(err)
	})
}

// Advise makes a Plan quickly, for a hint to give away its first move.
func (g *Game) Advise(seed uint64, done func(error)) {
	g.solver.Searching = false
	g.think(hintTime, seed, done)
}

func (g *Game) think(limit time.Duration, seed uint64, done func(error)) {
	g.Dismiss()
	model.RunJob(g.Solving, solveJob, limit, question{OwnDeal(g.Board(), g.Rules()), g.Choices.Goal, seed}, g.learn, func(a samegame.Answer, err error) {
		if err == nil {
			g.learn(a)
		}
		done(err)
	})
}

// moved follows every change of position. An answer that fits another deal's position helps with that too.
func (g *Game) moved() {
	g.solver.Searching, g.review = false, nil
	if g.Answered() {
		g.MarkHelped(model.Hinted)
	}
}

// learn takes the solver's answer for the board as it stands, unless the plan
// is better, and marks the game as helped.
func (g *Game) learn(a samegame.Answer) {
	g.MarkHelped(model.Hinted)
	if known, ok := g.Plan(); !ok || a.Optimal || beats(g.Rules(), g.Choices.Goal, a, known) {
		g.keepPlan(a)
	}
}

// keepPlan makes a game from the board as it stands the Plan.
func (g *Game) keepPlan(a samegame.Answer) {
	plan := Plan{OwnDeal(g.Board(), g.Rules()), g.Choices.Goal, g.Rules(), a}
	if rests, err := plan.unfold(); err == nil {
		g.solver.Plan, g.plan = plan, rests
	}
}

// beats reports whether answer a meets a goal better than b.
func beats(rules samegame.Variant, goal samegame.Goal, a, b samegame.Answer) bool {
	switch {
	case rules.Relaxed:
		return len(a.Moves) < len(b.Moves)
	case goal == samegame.Clear && a.Cleared != b.Cleared:
		return a.Cleared
	}
	return a.Score > b.Score
}
