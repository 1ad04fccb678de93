package anneal

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/solver/samegame/internal/eval"
	"hirameki/solver/samegame/internal/packed"
)

func trials(n int) func(int) float64 {
	return func(made int) float64 { return float64(made) / float64(n) }
}

// Taking the middle pair first joins the two others.
func TestAnnealingJoinsSmallGroups(t *testing.T) {
	o := eval.Objective{MinGroup: 2, Scoring: eval.StandardScoring}
	a := New(o, [][]int{{0, 0}, {1, 1}, {0, 0}}, []Move{{}, {}, {}}, 1)
	a.Anneal(1, trials(100))
	if game, reward := a.Best(); reward != 1004 || len(game) != 2 || game[0].X != 1 {
		t.Errorf("got %v for %d points", game, reward)
	}
}

func TestAnAnnealedGameReplaysToItsReward(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		o := rapid.SampledFrom([]eval.Objective{
			{MinGroup: 2, Scoring: eval.StandardScoring},
			{MinGroup: 3, Scoring: eval.Scoring{A: 5, Bonus: 2000, Decay: 20}},
			{MinGroup: 1, Scoring: eval.Scoring{A: -1, C: 3}},
			{MinGroup: 2, Aim: eval.Clear},
			{MinGroup: 1, Aim: eval.Taps},
		}).Draw(t, "objective")
		width, colors := rapid.IntRange(1, 50).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "colors")
		height := rapid.IntRange(1, min(50, 200/width)).Draw(t, "height")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		layout := packed.NewLayout(width, height, colors)
		start, walker := make(packed.Position, layout.Len()), packed.NewWalker(layout, o.MinGroup)
		for i := range width * height {
			layout.Put(start, i/height, i%height, random.IntN(colors))
		}
		// play makes the moves, then any that are left, and returns them all.
		play := func(game []Move) (whole []Move, reward int) {
			for p := slices.Clone(start); ; {
				left := packed.Tiles(walker.Load(p))
				if !walker.Next() {
					return whole, reward + o.Ending(left)
				}
				var m Move
				cell, _, _ := walker.Group()
				if m.X, m.Y = layout.Locate(cell); len(whole) < len(game) {
					m = game[len(whole)]
				}
				size := walker.Remove(p, layout.CellAt(m.X, m.Y))
				if size < o.MinGroup {
					t.Fatalf("move %d of %v takes %d tiles", len(whole), game, size)
				}
				whole, reward = append(whole, m), reward+o.Gain(size)
			}
		}
		first, before := play(nil)
		if first == nil {
			return
		}
		a := New(o, layout.Unpack(start), first, 1)
		a.Anneal(1, trials(300))
		game, reward := a.Best()
		if whole, replayed := play(game); !slices.Equal(whole, game) || replayed != reward || reward < before {
			t.Fatalf("from %d to %d, but %v replays as %v to %d", before, reward, game, whole, replayed)
		}
	})
}
