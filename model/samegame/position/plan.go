package position

import (
	"context"
	"slices"
	"time"

	"hirameki/model"
	"hirameki/solver/samegame"
)

// HintTime leaves room to draw a hint within half a second.
const HintTime = 350 * time.Millisecond

// keptPlans lets Undo return to a long search's answer after a few slips.
const keptPlans = 4

// Question asks for a game from the board with an ID.
type Question struct {
	ID   string        `json:"id"`
	Goal samegame.Goal `json:"goal"`
	Seed uint64        `json:"seed,omitempty"`
	// Work, if set, bounds the search by its steps, on one thread, so that it has the same answer on any device under any load.
	Work time.Duration `json:"work,omitempty"`
}

// Job answers a Question, and reports each better game on the way.
const Job model.Job[Question, samegame.Answer, samegame.Answer] = "samegame.solve"

// Race spreads the Job over a browser's workers, with a seed for each.
var Race = model.Race[Question, samegame.Answer]{
	Job: Job,
	Vary: func(q Question, entrant int) Question {
		return Question{q.ID, q.Goal, q.Seed + uint64(entrant), q.Work}
	},
	Better: Question.prefers,
	Proven: func(a samegame.Answer) bool { return a.Optimal },
}

// Handler returns the work behind the Job. memory is samegame.Options.Memory.
func Handler(memory int) model.Handler {
	return model.HandleJob(Job, func(ctx context.Context, q Question, report func(samegame.Answer)) (samegame.Answer, error) {
		p, err := Parse(q.ID)
		if err != nil {
			return samegame.Answer{}, err
		}
		o := samegame.Options{Variant: p.Rules, Goal: q.Goal, Seed: q.Seed, Work: q.Work, Progress: report, Memory: memory}
		if q.Work > 0 {
			o.Threads = 1
		}
		return samegame.Solve(ctx, p.Board, o)
	})
}

// prefers reports whether answer a meets the question's goal better than b.
func (q Question) prefers(a, b samegame.Answer) bool {
	p, _ := Parse(q.ID) // It has answers, so it is valid.
	if q.Goal == samegame.Clear && a.Left != b.Left {
		return a.Left < b.Left
	}
	return p.Order()(p.After(a), p.After(b))
}

// Plan is a question with its answer.
type Plan struct {
	Question
	Answer samegame.Answer `json:"answer"`
	rests  map[boardKey]samegame.Answer
}

type boardKey struct {
	samegame.Variant
	samegame.Board
}

// unfold returns the rest of the plan from each board on its way, or nothing if it is no game.
func (p *Plan) unfold() map[boardKey]samegame.Answer {
	rests, rest := map[boardKey]samegame.Answer{}, p.Answer
	at, err := Parse(p.ID)
	out, replayErr := at.Rules.Replay(at.Board, rest.Moves)
	rest.Left, rest.Cleared = out.Board.Left(), out.Cleared
	for ; err == nil && replayErr == nil && len(rest.Moves) > 0; rest.Moves = rest.Moves[1:] {
		rest.Score = out.Score - at.Score
		rests[boardKey{at.Rules, at.Board}] = rest
		at, err = TapOn(rest.Moves[0]).Apply(at)
	}
	return rests
}

// Plans are the latest plans, the newest first. They are looked up by board, so
// a plan holds through Undo and Redo, and lapses when the player strays.
type Plans []*Plan

// Rest returns the rest of a planned game from a position.
func (ps Plans) Rest(at Position, goal samegame.Goal) (samegame.Answer, bool) {
	for _, p := range ps {
		if p.rests == nil {
			p.rests = p.unfold()
		}
		if rest, ok := p.rests[boardKey{at.Rules, at.Board}]; ok && p.Goal == goal {
			return rest, true
		}
	}
	return samegame.Answer{}, false
}

// With adds a game from a position, unless one as good is planned.
func (ps Plans) With(at Position, goal samegame.Goal, a samegame.Answer) Plans {
	q := Question{ID: at.ID(), Goal: goal}
	if known, ok := ps.Rest(at, goal); ok && !a.Optimal && !q.prefers(a, known) {
		return ps
	}
	others := slices.DeleteFunc(slices.Clone(ps), func(p *Plan) bool { return p.Question == q })
	return append(Plans{{Question: q, Answer: a}}, others[:min(len(others), keptPlans-1)]...)
}
