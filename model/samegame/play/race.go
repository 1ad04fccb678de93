package play

import (
	"hirameki/model"
	"hirameki/solver/samegame"
)

// SolveRace spreads the search for a plan over a browser's workers, with a seed for each.
var SolveRace = model.Race[question, samegame.Answer]{
	Job: solveJob,
	Vary: func(q question, entrant int) question {
		q.Seed += uint64(entrant)
		return q
	},
	Better: question.prefers,
	Proven: func(a samegame.Answer) bool { return a.Optimal },
}

// prefers reports whether plan a meets the question's goal better than b.
func (q question) prefers(a, b samegame.Answer) bool {
	s, _ := q.Position.Lay() // It has answers, so it is valid.
	return beats(s.rules, q.Goal, a, b)
}
