package play

import (
	"cmp"

	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// Solution is a way to clear the board as it stands.
type Solution struct {
	Presses []uint8
	Moves   int
	// Shortest is true only when that is proven.
	Shortest bool
}

// learned is the solver's last answer, with the position that it was for.
type learned struct {
	id     string
	at     State
	answer lights.Answer
}

// learn takes the solver's answer for the board as it stands, unless the one
// that the game knows is shorter. So following hints always makes headway.
func (g *Game) learn(a lights.Answer) {
	if known, ok := g.solution(); a.Solvable && (!ok || a.Moves <= known.Moves) {
		g.learned = learned{g.Deal().ID, g.State(), a}
	}
}

// solution returns the last answer learned in this deal, carried to the board
// as it stands. Part of a shortest solution is itself shortest.
func (g *Game) solution() (Solution, bool) {
	now, then, answer := g.State(), g.learned.at, g.learned.answer
	if g.learned.id != g.Deal().ID {
		return Solution{}, false
	}
	colors := uint8(now.board.Colors)
	s, part := Solution{Presses: make([]uint8, len(now.pressed))}, true
	for i, count := range answer.Presses {
		s.Presses[i] = (count + then.pressed[i] + colors - now.pressed[i]) % colors
		s.Moves += int(s.Presses[i])
		part = part && s.Presses[i] <= count
	}
	s.Shortest = answer.Optimal && (part || answer.Solutions.BitLen() == 1)
	return s, true
}

// Revealed returns the solution of a board that was given up, once one is known.
func (g *Game) Revealed() (Solution, bool) {
	if g.Phase() != GaveUp {
		return Solution{}, false
	}
	return g.solution()
}

// solve passes on the shortest solution that can be found in time.
func (g *Game) solve(done func(Solution, error)) {
	g.Failure = nil
	if known, ok := g.solution(); ok && known.Shortest {
		done(known, nil)
		return
	}
	model.RunJob(g.Solving, solveJob, thinkingTime, g.Board(), func(p lights.Progress) { g.learn(p.Best) }, func(v lights.Answer, err error) {
		g.learn(v)
		known, ok := g.solution()
		if !ok {
			g.Failure = cmp.Or[error](err, words.M("lights.unplayable"))
		}
		done(known, g.Failure)
	})
}

// ResumeSolve looks for the solution of a board that was given up, unless that is under way.
func (g *Game) ResumeSolve() {
	if g.Phase() == GaveUp && !g.Solving.Busy() {
		g.solve(func(Solution, error) {})
	}
}

// Advice is what a hint is made of.
type Advice struct {
	Solution
	// Detour, if above 0, is how many moves longer the last press made the shortest way.
	Detour int
}

// Advise finds a solution from the board as it stands, and marks the attempt as
// helped. It blames the last press only where both ways are proven shortest.
func (g *Game) Advise(done func(Advice, error)) {
	g.solve(func(s Solution, err error) {
		if err == nil {
			g.MarkHelped(model.Hinted)
		}
		moves, before := g.Moves(), g.Board()
		if onTrack := g.Deal().Proven && s.Moves == g.MovesLeft(); !s.Shortest || onTrack || len(moves) == 0 || moves[len(moves)-1].Shortcut != nil {
			done(Advice{Solution: s}, err)
			return
		}
		for range before.Colors - 1 {
			before = before.Press(moves[len(moves)-1].Press)
		}
		model.RunJob(g.Solving, solveJob, thinkingTime, before, func(lights.Progress) {}, func(v lights.Answer, _ error) {
			advice := Advice{Solution: s}
			if v.Optimal {
				advice.Detour = max(s.Moves-v.Moves, 0)
			}
			done(advice, nil)
		})
	})
}
