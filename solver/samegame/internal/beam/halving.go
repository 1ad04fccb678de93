package beam

import (
	"math"
	"math/bits"
	"slices"

	"hirameki/solver/samegame/internal/packed"
)

// A halving run is a number of passes, each of which enters its best game, and then
// rounds of annealing with half as many games each time: successive halving. How
// good a game will become shows only as it is annealed, and hardly depends on the
// width of its pass, so many narrow passes beat one wide one.

// annealingShare is the share of a halving run's work that its rounds get.
const annealingShare = 0.87

// lastHeat is the heat of the last round. The first has 1, which lets large groups form anew;
// the games that are left by the end have more to lose.
const lastHeat = 0.55

// step is a pass or a round of a halving run.
type step struct {
	share     float64 // of the halving run's work
	preferred uint16  // of a pass, as in eval.Evaluator
	games     int     // of a round; 0 for a pass
	heat      float64 // of a round, as in anneal.Annealer.Anneal
}

// newHalving returns the steps for as much work as one pass of the given width.
// More work buys both more passes and wider ones.
func newHalving(alternatives []uint16, width float64) (steps []step) {
	passes := int(min(1+math.Sqrt(width)/2, 128))
	for i := range passes {
		s := step{share: (1 - annealingShare) / float64(passes)}
		if i%2 == 1 && len(alternatives) > 0 {
			s.preferred = alternatives[i/2%len(alternatives)]
		}
		steps = append(steps, s)
	}
	var rounds []int
	for games := passes + 1; games > 0; games /= 2 { // the best game so far takes part too
		rounds = append(rounds, games)
	}
	for i, games := range rounds {
		heat := math.Pow(lastHeat, float64(i)/float64(len(rounds)-1))
		steps = append(steps, step{share: annealingShare / float64(len(rounds)), games: games, heat: heat})
	}
	return steps
}

// alternativesOf returns, each as a bit, the colours that have nearly as many tiles as the
// commonest. One of them may lie so much better that it is the one to reserve.
func alternativesOf(colors []packed.Tally) (alternatives []uint16) {
	const nearly = 0.88
	commonest := packed.Commonest(colors)
	for c := range colors {
		if c != commonest && float64(colors[c].Tiles()) >= nearly*float64(colors[commonest].Tiles()) {
			alternatives = append(alternatives, 1<<c)
		}
	}
	tiles := func(bit uint16) int { return colors[bits.TrailingZeros16(bit)].Tiles() }
	slices.SortStableFunc(alternatives, func(a, b uint16) int { return tiles(b) - tiles(a) })
	return alternatives[:min(len(alternatives), 2)]
}
