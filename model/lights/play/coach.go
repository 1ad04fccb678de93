package play

import (
	"hirameki/model"
	"hirameki/solver/lights"
)

// Advice is what a hint is made of.
type Advice struct {
	Solution
	// Detour, if above 0, is how many moves longer the last press made the shortest way.
	Detour int
}

// Distance finds a solution from the board as it stands, and marks the deal as helped.
func (g *Game) Distance(done func(Solution, error)) {
	g.solve(func(s Solution, err error) {
		if err == nil {
			g.MarkHelped(model.Hinted)
		}
		done(s, err)
	})
}

// Advise is Distance, and also judges the last press. It blames that only where both ways are proven shortest.
func (g *Game) Advise(done func(Advice, error)) {
	g.Distance(func(s Solution, err error) {
		before, ok := g.beforeLastPress()
		if onTrack := g.Deal().Proven && s.Moves == g.MovesLeft(); err != nil || !ok || !s.Shortest || onTrack {
			done(Advice{Solution: s}, err)
			return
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

// beforeLastPress returns the board that Undo would bring back, if the last move was a press.
func (g *Game) beforeLastPress() (lights.Board, bool) {
	moves, b := g.Moves(), g.Board()
	if len(moves) == 0 || moves[len(moves)-1].Shortcut != nil {
		return b, false
	}
	for range b.Colors - 1 {
		b = b.Press(moves[len(moves)-1].Press)
	}
	return b, true
}
