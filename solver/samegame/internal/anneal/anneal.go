// Package anneal improves a finished SameGame game by simulated annealing.
//
// A trial changes the game at one point: it delays a move, or first plays other
// groups near it. From there on it removes each tile as soon as it can once the
// game has removed it. The two differ in only a few columns, so moves elsewhere
// are copied, and when no column differs the trial has rejoined the game.
//
// Nearly every change strands a tile or two, and would lose a bonus for clearing.
// So the annealer counts such tiles as a small loss, and mends them later.
package anneal

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"hirameki/solver/samegame/internal/eval"
)

// Move is a tile's column and row, counted from the first column that has tiles.
type Move struct{ X, Y int }

// How trials are drawn.
const (
	delayShare  = 0.25 // of trials delay a move
	shortDelay  = 8    // the most moves for which half of those do
	longDelay   = 30   // and the others
	moreShare   = 0.55 // the chance of playing one more group first
	largeShare  = 0.2  // of trials have their budget and limit multiplied
	largeFactor = 4    // by this
)

// These are in units of the temperature.
const (
	budgetMargin = 2    // beyond the loss that a trial may end with
	limitMargin  = 6    // likewise
	stuckCost    = 0.3  // for each tile that is overdue in a trial
	unclearedBy  = 2.0  // the loss for not clearing the board
	leftoverCost = 0.45 // and for each tile left
	// unclearedFactor multiplies the last of those until some game has cleared the board.
	unclearedFactor = 2.5
)

const (
	// cooling is the share of the first temperature that is lost by the end.
	cooling = 0.85
	// maxUnclearedSweeps is the number of times through the game without clearing the
	// board, after which annealing goes back to a best game that does.
	maxUnclearedSweeps = 300
)

// Annealer holds a game, and the best that it has been.
type Annealer struct {
	game
	random           *rand.Rand
	trial            trial
	startTemperature float64
	unclearedSweeps  int
	spare            []tap

	best                 []tap
	bestReward, bestLeft int
}

// New returns an annealer for a whole game, of at least one move, on a board of up
// to 62 columns, given as their colours from the bottom up.
func New(o eval.Objective, columns [][]int, moves []Move, seed uint64) *Annealer {
	a := &Annealer{game: game{Objective: o}, random: rand.New(rand.NewPCG(seed, 0))}
	a.deal(columns)
	a.read(moves)
	a.trial.game, a.trial.board, a.startTemperature = &a.game, a.start, o.Temperature(a.largest())
	a.keep()
	return a
}

func (a *Annealer) keep() { a.best, a.bestReward, a.bestLeft = a.taps(a.best[:0]), a.reward(), a.left }

// Best returns the best game so far, and its reward.
func (a *Annealer) Best() (moves []Move, reward int) {
	a.replay(a.best)
	return a.write(), a.bestReward
}

// Anneal goes through the game again and again, with a trial at each move. A trial
// that loses d is kept with probability exp(−d/t), where t falls as it goes on.
// Every few trials it calls progress with their number so far, to learn how far on
// it is, and it returns when that is 1 or more.
func (a *Annealer) Anneal(progress func(trials int) float64) {
	var temperature float64
	for trials := 0; ; a.endSweep() {
		for next, now := 0, a.start; next < len(a.moves); next, trials = next+1, trials+1 {
			if trials%32 == 0 {
				done := progress(trials)
				if done >= 1 {
					return
				}
				temperature = a.startTemperature * (1 - cooling*done)
			}
			a.try(&now, next, temperature)
			now.apply(a.moves[next])
		}
	}
}

// endSweep follows each sweep through the game. It goes back to the best game if
// too many sweeps have failed to clear the board, and otherwise frees the moves
// that accepted trials have replaced, which pile up in the arena.
func (a *Annealer) endSweep() {
	if a.unclearedSweeps++; a.left == 0 || a.bestLeft > 0 {
		a.unclearedSweeps = 0
	}
	switch {
	case a.unclearedSweeps > maxUnclearedSweeps:
		a.replay(a.best)
	case len(a.arena.moves) > 4*len(a.moves):
		a.spare = a.taps(a.spare[:0])
		a.replay(a.spare)
	}
}

// try makes one trial from the position before a move, and may make that the game.
func (a *Annealer) try(now *board, from int, temperature float64) {
	t, moves, columns := &a.trial, len(a.arena.moves), len(a.arena.columns)
	tolerance := temperature * a.random.ExpFloat64()
	t.begin(now)
	t.budget, t.limit, t.stuckCost = tolerance+budgetMargin*temperature, tolerance+limitMargin*temperature, stuckCost*temperature
	if a.random.Float64() < largeShare {
		t.budget, t.limit = largeFactor*t.budget, largeFactor*t.limit
	}
	if a.deviate(a.moves[from]) {
		to, ok := t.follow(from)
		if ok && a.shortfall(a.left+t.behind)-a.shortfall(a.left)-float64(t.gained) <= tolerance {
			a.moves, a.points, a.left = slices.Replace(a.moves, from, to, t.path...), a.points+t.gained, a.left+t.behind
			if a.reward() > a.bestReward {
				a.keep()
			}
			return
		}
	}
	a.arena = arena{a.arena.moves[:moves], a.arena.columns[:columns]}
}

// shortfall returns the loss that annealing sees in ending with so many tiles left.
func (a *Annealer) shortfall(left int) float64 {
	loss := float64(a.Ending(0) - a.Ending(left))
	if left == 0 || a.Aim != eval.Score {
		return loss
	}
	each := leftoverCost
	if a.bestLeft > 0 {
		each *= unclearedFactor
	}
	return min(loss, a.startTemperature*(unclearedBy+each*float64(left)))
}

// deviate has the trial do something other than the game's next move, and reports whether it could.
func (a *Annealer) deviate(next *move) bool {
	t := &a.trial
	if a.random.Float64() < delayShare {
		t.delay(next, 2+a.random.IntN([]int{shortDelay, longDelay}[a.random.IntN(2)]))
		return true
	}
	if !a.findNear(next.reach) || t.group.rows[next.x]>>next.y&1 != 0 {
		return false
	}
	for reach := t.play(); a.random.Float64() < moreShare && a.findNear(reach); {
		reach = t.play()
	}
	return true
}

// findNear has the trial find a group at random in some columns, and reports whether it may be played.
func (a *Annealer) findNear(columns uint64) bool {
	t := &a.trial
	columns &= t.standing &^ sentinels
	for tries := 0; tries < 3 && columns != 0; tries++ {
		x, color := a.pick(columns), uint8(a.random.IntN(a.colors))
		if rows := t.playable(x, color); rows != 0 {
			return t.find(tap{uint8(x), uint8(a.pick(rows)), color})
		}
	}
	return false
}

func (a *Annealer) pick(set uint64) int { return nth(set, a.random.IntN(bits.OnesCount64(set))) }
