package tray

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// allCosts returns that of every exact cover, by trying every subset of the options.
func allCosts(cells int, options []option, pegs int) (costs []float64) {
subsets:
	for subset := range 1 << len(options) {
		var covered cellSet
		var used []int
		cost, left := 0., pegs
		for i, o := range options {
			switch {
			case subset>>i&1 == 0:
				continue
			case covered&o.cells != 0, o.label >= 0 && slices.Contains(used, o.label):
				continue subsets
			case o.label == Peg:
				left--
			}
			covered, used, cost = covered|o.cells, append(used, o.label), cost+o.cost
		}
		if covered.count() == cells && left == 0 {
			costs = append(costs, cost)
		}
	}
	slices.Sort(costs)
	return costs
}

func TestCheapestCoverAgreesWithBruteForce(t *testing.T) {
	const cells = 5
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		var options []option
		for i := range cells {
			options = append(options, option{cells: 1 << i, label: []int{Empty, Peg}[r.IntN(2)], cost: 9 * r.Float64()})
		}
		for _, set := range r.Perm(1<<cells - 1)[:8] {
			options = append(options, option{cells: cellSet(set + 1), label: r.IntN(3), cost: 9 * r.Float64()})
		}
		pegs := r.IntN(3)
		want := allCosts(cells, options, pegs)
		got, unsure, ok := cheapestCover(cells, options, pegs, 100)
		if ok != (want != nil) {
			t.Fatalf("seed %d: found %v, of %v", seed, ok, want)
		}
		if rivaled := len(want) > 1 && want[1] < want[0]+closeRival; ok && (math.Abs(got.cost-want[0]) > 1e-9 || rivaled != (unsure != 0)) {
			t.Errorf("seed %d: cost %v and unsure of %b, want the least of %v", seed, got.cost, unsure, want)
		}
	}
}
