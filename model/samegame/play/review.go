package play

import (
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/samegame/position"
	"hirameki/solver/samegame"
)

const (
	// CostlyMoves is the most moves that a review marks.
	CostlyMoves = 3

	// All of a game's positions share surveyTime, within limits for each.
	surveyTime                  = 5 * time.Second
	leastSurveyed, mostSurveyed = 30 * time.Millisecond, 400 * time.Millisecond
	// Up to mostRechecks positions are searched again, for recheckTime each.
	mostRechecks = 6
	recheckTime  = 600 * time.Millisecond
)

// Review sets each position of a finished game against the best game known
// from it. Position i is the one after i moves, from which move i is played.
//
// It searches every position briefly, the last first. A short search that
// misses a good game makes the move before it look costly, so the positions
// after the costliest moves then get a longer search. For the same reason it
// leaves out the longer search that measured the game, which would blame the first move.
type Review struct {
	Positions []position.Position
	moves     []samegame.Move
	// lines holds the best known rest of the game from each position: at worst, the player's own.
	lines     []samegame.Answer
	rechecked []int
	// Surveyed is the first position whose Reachable is known. It falls to 0, and then the searches are soon Done.
	Surveyed int
	Done     bool
}

func newReview(end position.Position) *Review {
	r := &Review{moves: end.Taps, Surveyed: len(end.Taps), Positions: []position.Position{{Rules: end.Rules, Board: end.Dealt}}}
	for i, m := range r.moves {
		next, _ := position.TapOn(m).Apply(r.Positions[i]) // The game has been played.
		r.Positions = append(r.Positions, next)
	}
	for i, s := range r.Positions {
		r.lines = append(r.lines, samegame.Answer{Moves: r.moves[i:], Score: end.Score - s.Score, Optimal: i == len(r.moves)})
	}
	return r
}

// Moves returns the length of the game.
func (r *Review) Moves() int { return len(r.moves) }

// Progress returns the share of the searches that is done, at most.
func (r *Review) Progress() float32 {
	return 0.7*(1-float32(r.Surveyed)/float32(r.Moves())) + 0.3*float32(len(r.rechecked))/mostRechecks
}

// Reachable returns the best final result known from a position: a score, or under the relaxed rules taps.
func (r *Review) Reachable(i int) int { return r.Positions[i].After(r.lines[i]) }

// Cost returns how much worse a move made what is Reachable.
func (r *Review) Cost(i int) int {
	change := r.Reachable(i) - r.Reachable(i+1)
	return max(change, -change)
}

// Proven reports whether a move's Cost is exact.
func (r *Review) Proven(i int) bool { return r.lines[i].Optimal && r.lines[i+1].Optimal }

// Played returns the group that the player removed from a position.
func (r *Review) Played(i int) []samegame.Move { return r.Positions[i].Board.Group(r.moves[i]) }

// Better returns the group to remove in its place, or nil if no better one is known.
func (r *Review) Better(i int) []samegame.Move {
	if r.Cost(i) == 0 {
		return nil
	}
	return r.Positions[i].Board.Group(r.lines[i].Moves[0])
}

// Costliest returns up to CostlyMoves moves that cost the most, in the order of play.
func (r *Review) Costliest() []int {
	var moves []int
	for i := range r.moves {
		if r.Cost(i) > 0 {
			moves = append(moves, i)
		}
	}
	slices.SortStableFunc(moves, func(a, b int) int { return r.Cost(b) - r.Cost(a) })
	return slices.Sorted(slices.Values(moves[:min(len(moves), CostlyMoves)]))
}

// learn takes a game from a position. It serves the later positions too, as far
// as the player followed it, and every earlier one, through the player's moves.
func (r *Review) learn(at int, line samegame.Answer) {
	for ; r.offer(at, line) && at < len(r.moves) && slices.Contains(r.Played(at), line.Moves[0]); at++ {
		line.Moves, line.Score = line.Moves[1:], line.Score-r.points(at)
	}
	for i := at - 1; i >= 0; i-- {
		rest := r.lines[i+1]
		r.offer(i, samegame.Answer{Moves: slices.Concat(r.moves[i:i+1], rest.Moves), Score: r.points(i) + rest.Score})
	}
}

func (r *Review) points(move int) int { return r.Positions[move+1].Score - r.Positions[move].Score }

// offer keeps a game from a position if it is better than the known one or proven, and reports whether it did.
func (r *Review) offer(i int, line samegame.Answer) bool {
	s := r.Positions[i]
	kept := line.Optimal || s.Order()(s.After(line), r.Reachable(i))
	if kept {
		r.lines[i] = line
	}
	return kept
}

// next returns the position to search next and for how long, if any is left.
func (r *Review) next() (at int, limit time.Duration, ok bool) {
	if r.Surveyed > 0 {
		return r.Surveyed - 1, min(max(surveyTime/time.Duration(len(r.moves)), leastSurveyed), mostSurveyed), true
	}
	for _, move := range r.Costliest() {
		if after := move + 1; !r.lines[after].Optimal && !slices.Contains(r.rechecked, after) && len(r.rechecked) < mostRechecks {
			return after, recheckTime, true
		}
	}
	return 0, 0, false
}

// Review returns the review of a finished game, and calls done when its searches have ended.
func (g *Game) Review(done func(error)) *Review {
	if g.review == nil {
		g.review = newReview(g.State())
	}
	r := g.review
	at, limit, ok := r.next()
	if r.Done = !ok; r.Done {
		done(nil)
		return r
	}
	q := position.Question{ID: r.Positions[at].ID(), Seed: uint64(len(r.rechecked))}
	model.RunJob(g.Solving, position.Job, limit, q, func(samegame.Answer) {}, func(a samegame.Answer, err error) {
		if err != nil {
			done(err)
			return
		}
		if r.learn(at, a); at < r.Surveyed {
			r.Surveyed = at
		} else {
			r.rechecked = append(r.rechecked, at)
		}
		if r.Reachable(0) != r.Reachable(r.Moves()) || r.lines[0].Optimal { // Otherwise that is the player's own game.
			g.correctSolver(g.Deal(), r.lines[0])
		}
		g.Review(done)
	})
	return r
}

// ShowMove returns the nearest move that the review has come to, and marks the attempt as helped.
func (g *Game) ShowMove(move int) int {
	g.MarkHelped(model.Hinted)
	return min(max(move, g.review.Surveyed), g.review.Moves()-1)
}

// PlayOn takes the reviewed game back to a position, and hints at the best game known from there.
func (g *Game) PlayOn(at int) {
	line := g.review.lines[at]
	for len(g.Moves()) > at {
		g.Undo()
	}
	g.showHint(line)
}
