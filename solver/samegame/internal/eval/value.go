package eval

import (
	"math"

	"hirameki/solver/samegame/internal/packed"
)

// leftoverPenalty is the fraction of the bonus that is given up to end with one
// tile fewer. It guides play while the chance of clearing is still near 0.
const leftoverPenalty = 0.04

// weighting turns a network's outputs into a reward under some objective.
type weighting struct {
	chance    float32 // for each unit of the chance of clearing
	removed   float32 // for each tile that will be removed
	remaining float32 // for each unit of Forecast.Remaining
	points    float32 // for each standard point that is forecast
	// reserve is for each of the reserve's MaxPoints, since a search joins more of it
	// than the greedy play that a network forecasts.
	reserve float32
}

func newWeighting(o *Objective, features FeatureSet, reserving bool) weighting {
	bonus := float32(o.Bonus)
	switch {
	case o.Aim == Taps:
		return weighting{remaining: -1}
	case o.Aim == Clear:
		return weighting{chance: clearingInTiles, remaining: -1}
	case !reserving:
		return weighting{chance: bonus, remaining: -leftoverPenalty * bonus, removed: o.smallRate()}
	}
	if o.Decay > 0 {
		bonus *= 0.4 // a game that nearly clears is paid nearly as much
	}
	// An²+Bn+C is A(n−2)², plus B+4A for each tile, plus an amount for each move,
	// which the network does not forecast.
	a := float32(o.A)
	w := weighting{remaining: -leftoverPenalty * bonus, removed: float32(o.B + 4*o.A), chance: bonus, points: 0.8 * a, reserve: 0.4 * a}
	if features == Columns {
		w.chance, w.points, w.reserve = 0.45*bonus, a, 0.3*a
	}
	return w
}

// clearingInTiles is what a sure clearing counts for under the aim Clear, in tiles left.
const clearingInTiles = 10

// Evaluate returns the reward that a search can expect from the rest of an
// unfinished game, give or take an amount that is alike for all positions with as
// many tiles.
func (e *Evaluator) Evaluate(p packed.Position, colors []packed.Tally) float32 {
	e.fillInputs(p, colors)
	if vectorized() {
		e.network.Run(&e.Activations)
	} else {
		e.sparse.run(e.network, &e.Activations)
	}
	w, remaining := &e.weighting, e.Left*Sigmoid(e.Out[RemainingOutput])
	value := w.chance*e.chance() + w.remaining*remaining + w.removed*(e.Left-remaining)
	if w.points == 0 {
		return value
	}
	var points float32
	for rank, most := range e.MaxPoints {
		points += most * Sigmoid(e.Out[rank])
	}
	return value + w.points*points + w.reserve*e.MaxPoints[0]
}

// Noise returns about the difference in value that the network cannot be trusted to tell.
func (o *Objective) Noise(reserving bool) float32 {
	bonus := float32(o.Bonus)
	switch {
	case o.Aim == Taps:
		return 0.3
	case o.Aim == Clear:
		return 2
	case reserving:
		return 50*float32(o.A) + 40*min(float32(o.A), bonus/1000)
	default:
		rate := o.smallRate()
		return max(rate, -rate) + bonus/15
	}
}

// Temperature returns about the most reward that annealing should give up in one
// step, in a game of so many colours whose largest groups have those sizes. Where
// reserving pays, it is near what a tile adds to the second largest, which can then
// form anew while the largest holds. In more than five colours a loss is much harder to
// mend. Where reserving does not pay, it is a third of the least step in the reward.
func (o *Objective) Temperature(largest, second, colors int) float64 {
	if o.ReservingPays(largest) {
		return float64(o.A) * (15 + 0.8*float64(second)) * min(1, 25/float64(colors*colors))
	}
	joining := o.Gain(2*o.MinGroup) - 2*o.Gain(o.MinGroup)
	return 0.35 * max(1, math.Abs(float64(joining)), math.Abs(float64(o.smallRate())))
}
