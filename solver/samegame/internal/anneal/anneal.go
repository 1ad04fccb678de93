// Package anneal improves a finished SameGame game by simulated annealing.
//
// A trial changes the game at one point: it delays a move, or hastens some tiles near
// it, or both. From there on it removes each tile as soon as it can once the game has
// removed it. The two differ in only a few columns, so moves elsewhere are copied,
// and when no column differs the trial has rejoined the game.
//
// Nearly every change strands a tile or two, and would lose a bonus for clearing.
// So the annealer counts such tiles as a small loss, and mends them later.
//
// On amd64 with AVX2, a board of up to 16 by 16 in 7 colours fits one vector, and
// trials run in assembly. Go code makes the very same trials everywhere else.
package anneal

import (
	"math/bits"
	"math/rand/v2"

	"hirameki/solver/samegame/internal/eval"
)

// Move is a tile's column and row, counted from the first column that has tiles.
type Move struct{ X, Y int }

// How trials are drawn. Waits are in moves near the difference.
const (
	delayShare = 0.5  // of trials delay a move
	shortDelay = 15   // the longest wait for half of those
	longDelay  = 40   // and for the others
	longHaste  = 6    // and for the trials that only hasten
	moreShare  = 0.4  // the chance of hastening one more tile
	boldShare  = 0.25 // of sweeps have their limit and sparedWorth multiplied
	boldFactor = 4    // by this
)

// These are in units of the temperature.
const (
	limitMargin  = 7    // the most that a trial may be down, beyond the loss that it may end with
	stuckCost    = 0.35 // for each tile that is due in a trial, and cannot go
	sparedWorth  = 0.7  // the two largest groups are spared if each tile adds more to them
	unclearedBy  = 1.0  // the loss for not clearing the board
	leftoverCost = 0.25 // and for each tile left
	// unclearedFactor multiplies the last of those until some game has cleared the board.
	unclearedFactor = 2.5
)

const (
	// cooling is the share of the first temperature that is lost by the end.
	cooling = 0.8
	// maxUnclearedSweeps is the number of times through the game without clearing the
	// board, after which annealing goes back to a best game that does.
	maxUnclearedSweeps = 250
)

// Annealer holds a game, and the best that it has been.
type Annealer struct {
	game
	random *rand.Rand
	trial  trial
	follow func() bool // plays the trial out, as follower.follow does

	startTemperature, temperature float64
	boldness                      float64 // of this sweep: 1 or boldFactor
	unclearedSweeps               int

	best                 []tap
	bestReward, bestLeft int
}

// New returns an annealer for a whole game, of at least one move, on a board of up
// to 62 columns, given as their colours from the bottom up.
func New(o eval.Objective, columns [][]int, moves []Move, seed uint64) *Annealer {
	a := &Annealer{game: game{Objective: o}, random: rand.New(rand.NewPCG(seed, 0))}
	a.deal(columns)
	a.read(moves)
	a.trial = trial{game: &a.game, path: make([]*move, 0, len(a.all))}
	if a.follow = vectorized(&a.trial); a.follow == nil {
		a.follow = newFollower(&a.trial).follow
	}
	a.keep()
	return a
}

func (a *Annealer) keep() { a.best, a.bestReward, a.bestLeft = a.taps(a.best[:0]), a.reward(), a.left }

// Best returns the best game so far, and its reward.
func (a *Annealer) Best() (moves []Move, reward int) { return a.replay(a.best), a.bestReward }

// Anneal sweeps through the game again and again, with a trial at each move. A trial
// that loses d is kept with probability exp(−d/t), where t starts at heat times the
// objective's temperature, and falls. Every few trials it calls progress with their
// number so far, to learn how far on it is, and it returns when that is 1 or more.
func (a *Annealer) Anneal(heat float64, progress func(trials int) float64) {
	largest, second := a.largest()
	a.startTemperature = heat * a.Temperature(largest, second, a.colors)
	a.temperature = a.startTemperature
	var before, after tileSet // the next move
	for trials := 0; ; a.endSweep() {
		a.beginSweep()
		before, after = a.start, a.start
		for next := 0; next < len(a.moves); next, trials = next+1, trials+1 {
			if trials%32 == 0 {
				done := progress(trials)
				if done >= 1 {
					return
				}
				a.temperature = a.startTemperature * (1 - cooling*done)
			}
			after.remove(a.moves[next])
			if a.try(next, &before, &after) {
				copy(after[:a.width], before[:])
				after.remove(a.moves[next])
			}
			copy(before[:a.width], after[:])
		}
	}
}

// beginSweep sets how bold its trials are, and so which groups they spare.
func (a *Annealer) beginSweep() {
	if a.boldness = 1; a.random.Float64() < boldShare {
		a.boldness = boldFactor
	}
	spared := a.trial.spared[:a.width]
	clear(spared)
	_, second := a.largest()
	for _, m := range a.moves {
		if worth := 2 * max(a.A, 0) * (m.size - 3); m.size >= second && float64(worth) > sparedWorth*a.boldness*a.temperature {
			for x := range spared {
				spared[x] |= m.tiles[x]
			}
		}
	}
}

// endSweep goes back to the best game if too many sweeps have failed to clear the board.
func (a *Annealer) endSweep() {
	if a.unclearedSweeps++; a.left == 0 || a.bestLeft > 0 {
		a.unclearedSweeps = 0
	}
	if a.unclearedSweeps > maxUnclearedSweeps {
		a.replay(a.best)
	}
}

// try makes one trial at a move, given the positions before and after it. It reports
// whether that became the game.
func (a *Annealer) try(from int, before, after *tileSet) bool {
	t, tolerance := &a.trial, a.temperature*a.random.ExpFloat64()
	t.begin(before, from)
	t.limit, t.stuckCost = fixedPoint(a.boldness*(tolerance+limitMargin*a.temperature)), fixedPoint(stuckCost*a.temperature)
	a.deviate(after)
	if !a.follow() || t.next == from || a.shortfall(a.left+t.behind)-a.shortfall(a.left)-float64(t.gained) > tolerance {
		return false
	}
	a.splice(from, t.next, t.path, t.made)
	a.points, a.left = a.points+t.gained, a.left+t.behind
	if a.reward() > a.bestReward {
		a.keep()
	}
	return true
}

// deviate chooses how the trial leaves the game's next move, which leads to a position.
func (a *Annealer) deviate(position *tileSet) {
	t := &a.trial
	near := a.moves[t.next].reach & (1<<a.width - 1)
	hasten := func() {
		x := a.pick(near)
		if tiles := position[x] &^ t.spared[x]; tiles != 0 {
			t.hastened[x] |= 1 << a.pick(tiles)
		}
	}
	if a.random.Float64() < delayShare {
		t.delay(position)
		t.wait = 1 + a.random.IntN([]int{shortDelay, longDelay}[a.random.IntN(2)])
	} else {
		hasten()
		t.wait = a.random.IntN(1 + longHaste)
	}
	for a.random.Float64() < moreShare {
		hasten()
	}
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

func (a *Annealer) pick(set uint64) int { return nth(set, a.random.IntN(bits.OnesCount64(set))) }
