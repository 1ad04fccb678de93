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

var standard = eval.Objective{MinGroup: 2, Scoring: eval.StandardScoring}

func trials(n int) func(int) float64 {
	return func(made int) float64 { return float64(made) / float64(n) }
}

// table is a random board, played by package packed.
type table struct {
	eval.Objective
	layout packed.Layout
	start  packed.Position
}

func newTable(o eval.Objective, width, height, colors int, seed uint64) table {
	random, layout := rand.New(rand.NewPCG(seed, 0)), packed.NewLayout(width, height, colors)
	layout.FixedColumns = o.FixedColumns
	start := make(packed.Position, layout.Len())
	for i := range width * height {
		layout.Put(start, i/height, i%height, random.IntN(colors))
	}
	return table{o, layout, start}
}

func drawTable(t *rapid.T, width, height, mostColors int) table {
	o := rapid.SampledFrom([]eval.Objective{
		standard,
		{MinGroup: 3, Scoring: eval.Scoring{A: 5, Bonus: 2000, Decay: 20}},
		{MinGroup: 1, Scoring: eval.Scoring{A: -1, C: 3}},
		{MinGroup: 2, Aim: eval.Clear},
		{MinGroup: 1, Aim: eval.Taps},
	}).Draw(t, "objective")
	o.FixedColumns = rapid.Bool().Draw(t, "fixed columns")
	return newTable(o, width, height, rapid.IntRange(1, mostColors).Draw(t, "colors"), rapid.Uint64().Draw(t, "seed"))
}

// play makes some moves, then any that are left, and returns them all. It stops short at one that is not allowed.
func (b table) play(game []Move) (whole []Move, reward int) {
	walker := packed.NewWalker(b.layout, b.MinGroup)
	for p := slices.Clone(b.start); ; {
		left := packed.Tiles(walker.Load(p))
		if !walker.Next() {
			return whole, reward + b.Ending(left)
		}
		var m Move
		cell, _, _ := walker.Group()
		if m.X, m.Y = b.layout.Locate(cell); len(whole) < len(game) {
			m = game[len(whole)]
		}
		size := walker.Remove(p, b.layout.CellAt(m.X, m.Y))
		if size < b.MinGroup {
			return whole, reward
		}
		whole, reward = append(whole, m), reward+b.Gain(size)
	}
}

// annealer starts from the game that always takes the first group.
func (b table) annealer() *Annealer {
	first, _ := b.play(nil)
	return New(b.Objective, b.layout.Unpack(b.start), first, 1)
}

// Taking the middle pair first joins the two others.
func TestAnnealingJoinsSmallGroups(t *testing.T) {
	a := New(standard, [][]int{{0, 0}, {1, 1}, {0, 0}}, []Move{{}, {}, {}}, 1)
	a.Anneal(1, trials(100))
	if game, reward := a.Best(); reward != 1004 || len(game) != 2 || game[0].X != 1 {
		t.Errorf("got %v for %d points", game, reward)
	}
}

func TestAnAnnealedGameReplaysToItsReward(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 50).Draw(t, "width")
		b := drawTable(t, width, rapid.IntRange(1, min(50, 300/width)).Draw(t, "height"), packed.MaxColors)
		first, before := b.play(nil)
		if first == nil {
			return
		}
		a := b.annealer()
		a.Anneal(1, trials(300))
		held := map[*move]bool{}
		for _, m := range slices.Concat(a.moves, a.free) {
			held[m] = true
		}
		if len(held) != len(a.all) || len(a.moves)+len(a.free) != len(a.all) {
			t.Fatalf("%d moves are played and %d free, which are %d of %d", len(a.moves), len(a.free), len(held), len(a.all))
		}
		game, reward := a.Best()
		if whole, replayed := b.play(game); !slices.Equal(whole, game) || replayed != reward || reward < before {
			t.Fatalf("from %d to %d, but %v replays as %v to %d", before, reward, game, whole, replayed)
		}
	})
}

func TestAssemblyMakesTheSameTrialsAsGo(t *testing.T) {
	if vectorized(&newTable(standard, 16, 16, 7, 1).annealer().trial) == nil {
		t.Skip("trials do not run in assembly here")
	}
	property.Check(t, func(t *rapid.T) {
		// Drawn so, the boards that fill a vector are common, and some are just too large for one.
		side := func(name string) int { return 17 - rapid.IntRange(0, 16).Draw(t, name) }
		b := drawTable(t, side("width"), side("height"), 8)
		if first, _ := b.play(nil); first == nil {
			return
		}
		assembly, portable := b.annealer(), b.annealer()
		portable.follow = newFollower(&portable.trial).follow
		assembly.Anneal(1, trials(1000))
		portable.Anneal(1, trials(1000))
		same := slices.EqualFunc(assembly.moves, portable.moves, func(a, b *move) bool { return *a == *b })
		if !same || assembly.reward() != portable.reward() {
			t.Fatalf("assembly ends with %v for %d, and Go with %v for %d", assembly.taps(nil), assembly.reward(), portable.taps(nil), portable.reward())
		}
	})
}

// BenchmarkTrial makes the same trials on a 15x15 board in assembly, where there is any, and in Go.
func BenchmarkTrial(b *testing.B) {
	for _, name := range []string{"default", "portable"} {
		b.Run(name, func(b *testing.B) {
			a := newTable(standard, 15, 15, 5, 1).annealer()
			if name == "portable" {
				a.follow = newFollower(&a.trial).follow
			}
			a.Anneal(1, trials(b.N))
		})
	}
}
