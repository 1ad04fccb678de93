package beam

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"hirameki/solver/samegame/internal/eval"
	"hirameki/solver/samegame/internal/packed"
)

func randomProblem(width, height, colors int, seed uint64) Problem {
	p := Problem{
		Layout: packed.NewLayout(width, height, colors), Threads: 1, Memory: 64 << 20, Now: time.Now,
		Objective: eval.Objective{MinGroup: 2, Scoring: eval.StandardScoring}, Improved: func([]packed.Cell) {},
	}
	p.Start = make(packed.Position, p.Layout.Len())
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range width * height {
		p.Layout.Put(p.Start, i/height, i%height, random.IntN(colors))
	}
	return p
}

// randomSearch returns a search, with its first game, of a random square board.
func randomSearch(t testing.TB, side, colors, threads int, seed uint64) *search {
	t.Helper()
	p := randomProblem(side, side, colors, seed)
	p.Threads = threads
	s, err := newSearch(p)
	if err != nil {
		t.Fatal(err)
	}
	s.finish(nil)
	return s
}

func TestANarrowBeamFarOutscoresPlainReserving(t *testing.T) {
	plain, searched := 0, 0
	for seed := range uint64(6) {
		s := randomSearch(t, 15, 5, 1, seed)
		plain += s.best.reward
		if s.run(t.Context(), pass{width: 8}) {
			t.Error("a narrow pass claims to be exact")
		}
		searched += s.best.reward
	}
	if searched < 2*plain {
		t.Errorf("%d points, against %d without search", searched, plain)
	}
}

func TestBestRewardIsThatOfTheBestGame(t *testing.T) {
	s := randomSearch(t, 12, 3, 4, 1)
	for _, p := range []pass{{width: 200}, {width: 200, preferred: 2}} {
		s.run(t.Context(), p)
		end, reward := s.follow(s.best.moves)
		colors := s.workers[0].walker.Load(end)
		if ending := s.Ending(packed.Tiles(colors)); s.workers[0].walker.HasMove(end, colors) || reward+ending != s.best.reward {
			t.Errorf("the game makes %d, not %d", reward+ending, s.best.reward)
		}
	}
}

// clockContext has a deadline on a clock that moves on by a tick whenever it is read.
type clockContext struct {
	context.Context
	ticks, deadline int64
}

const tick = 50 * time.Microsecond

func at(ticks int64) time.Time { return time.Unix(1, 0).Add(time.Duration(ticks) * tick) }

func (c *clockContext) now() time.Time {
	c.ticks++
	return at(c.ticks)
}

func (c *clockContext) Deadline() (time.Time, bool) { return at(c.deadline), true }

// Err is late, so that only the deadline can end a search on time.
func (c *clockContext) Err() error {
	if c.ticks > 2*c.deadline {
		return context.DeadlineExceeded
	}
	return nil
}

func TestADeadlineEndsTheSearch(t *testing.T) {
	for _, deadline := range []int64{50, 600} {
		for _, p := range []Problem{randomProblem(15, 15, 5, 2), randomProblem(30, 30, 3, 2)} {
			ctx := &clockContext{Context: t.Context(), deadline: deadline}
			p.Now = ctx.now
			if proven, err := Solve(ctx, p); proven || err != nil || ctx.ticks > deadline+5 || ctx.ticks < deadline-5 {
				t.Errorf("ended at tick %d of %d; proven %v, error %v", ctx.ticks, deadline, proven, err)
			}
		}
	}
}

func TestAnnealingOnManyThreadsLiftsTheBestGame(t *testing.T) {
	s := randomSearch(t, 15, 5, 3, 1)
	before := s.best.reward
	s.anneal(t.Context(), []game{s.best}, 1, 3000, time.Time{})
	end, reward := s.follow(s.best.moves)
	if reward += s.Ending(packed.Tiles(s.workers[0].walker.Load(end))); reward != s.best.reward || reward <= before {
		t.Errorf("from %d to %d, which replays to %d", before, s.best.reward, reward)
	}
}

func TestARoundAnnealsEveryGameWhateverTheThreads(t *testing.T) {
	for threads := 1; threads <= 4; threads++ {
		s := randomSearch(t, 15, 5, threads, 1)
		first := s.best
		games := []game{first, first, first}
		s.anneal(t.Context(), games, 1, 12_000, time.Time{})
		for i, g := range games {
			if g.reward <= first.reward || g.reward > s.best.reward {
				t.Errorf("on %d threads game %d went from %d to %d, and the best is %d", threads, i, first.reward, g.reward, s.best.reward)
			}
		}
	}
}

func TestAHalvingSharesOutAllItsWorkAndEndsWithOneGame(t *testing.T) {
	for _, width := range []float64{0, 1, 100, 1e4, 1e9} {
		total, passes, most := 0.0, 0, 0
		steps := newHalving([]uint16{4}, width)
		for _, s := range steps {
			if total, most = total+s.share, max(most, s.games); s.games == 0 {
				passes++
			}
		}
		if math.Abs(total-1) > 1e-9 || most != passes+1 || steps[0].preferred != 0 || steps[len(steps)-1].games != 1 {
			t.Errorf("a width of %g gets %+v", width, steps)
		}
	}
}

// With no deadline the work is counted, so this does not depend on the machine.
func TestAHalvingFarOutscoresItsWorkAsOnePass(t *testing.T) {
	single, halved := 0, 0
	for seed := range uint64(3) {
		s := randomSearch(t, 20, 4, 1, seed)
		s.run(t.Context(), pass{width: 120})
		single += s.best.reward
		s = randomSearch(t, 20, 4, 1, seed)
		s.plan.width = 5 // a halving run is 24 times that
		s.halving(t.Context())
		halved += s.best.reward
	}
	if halved < single*21/20 {
		t.Errorf("%d points, against %d from one pass", halved, single)
	}
}

func TestAHashCollisionSpoilsAProof(t *testing.T) {
	s := randomSearch(t, 6, 3, 1, 1)
	var cells []packed.Cell
	walker := s.workers[0].walker
	for walker.Load(s.Start); walker.Next(); {
		cell, _, _ := walker.Group()
		cells = append(cells, cell)
	}
	s.trail.reset(s.Start, 4, 4)
	s.trail.add(link{parent: -1})
	copy(s.trail.position(0), s.Start)
	for other, want := range []bool{true, false} {
		s.pool.reset(1)
		s.pool.layers[1] = []candidate{{hash: 7, cell: cells[0]}, {hash: 7, cell: cells[other], rank: 1, reward: 5}}
		if exact := s.choose(t.Context(), 1, 10, true); exact != want || len(s.nodes) != 1 || s.nodes[0].reward != 5 {
			t.Errorf("exact is %v with nodes %v; want %v, and the richer duplicate alone", exact, s.nodes, want)
		}
	}
}

func TestPoolSortsBestValueFirst(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{10, 1000} {
		layer := make([]candidate, size)
		for i := range layer {
			value := float32(random.IntN(2001) - 1000)
			layer[i] = candidate{value: value, rank: rankOf(value)}
		}
		new(pool).sort(t.Context(), layer)
		if !slices.IsSortedFunc(layer, func(a, b candidate) int { return int(b.value - a.value) }) {
			t.Errorf("%d candidates are out of order", size)
		}
	}
}

func TestAPoolOutOfRoomDropsCandidatesAndSaysSo(t *testing.T) {
	var p pool
	p.reset(1)
	p.fit(1000)
	found := make([]candidate, 100)
	for i := range found {
		found[i] = candidate{left: 1, rank: uint32(i), lineage: lineage{family: uint16(i)}}
	}
	p.add(t.Context(), found)
	if layer := p.layers[1]; !p.overflowed || cap(layer) > 16 || layer[0].rank != 0 {
		t.Errorf("overflowed is %v, with room for %d and rank %d first", p.overflowed, cap(layer), layer[0].rank)
	}
}

func TestEveryAimHasANetworkThatSuitsTheBoard(t *testing.T) {
	for _, c := range []struct {
		aim                   eval.Aim
		width, height, colors int
		want                  eval.FeatureSet
	}{
		{eval.Score, 20, 20, 4, eval.Columns},
		{eval.Score, 21, 20, 4, eval.Reserve},
		{eval.Score, 5, 21, 4, eval.Reserve},
		{eval.Score, 20, 20, 3, eval.Reserve},
		{eval.Clear, 20, 20, 4, eval.Reserve},
		{eval.Taps, 50, 50, 9, eval.Tallies},
	} {
		p := randomProblem(c.width, c.height, c.colors, 1)
		if c.aim != eval.Score {
			p.Objective = eval.Objective{Aim: c.aim, MinGroup: 2}
		}
		s, err := newSearch(p)
		if err != nil || s.network.FeatureSet != c.want {
			t.Errorf("%+v: no network, or one of other features, with error %v", c, err)
		}
	}
}

func TestALargeBoardKeepsMostOfItsReserve(t *testing.T) {
	most, scored := 0, 0
	for seed := range uint64(3) {
		s := randomSearch(t, 24, 4, 1, seed)
		colors := s.workers[0].walker.Load(s.Start)
		most += s.Gain(colors[packed.Commonest(colors)].Tiles())
		s.best.reward = 0 // so that only the pass counts
		s.run(t.Context(), pass{width: 2})
		scored += s.best.reward
	}
	if scored < most*3/4 {
		t.Errorf("%d points, where the commonest colour alone could make %d", scored, most)
	}
}

// BenchmarkPass is a fixed amount of work, by which to compare builds and platforms.
func BenchmarkPass(b *testing.B) {
	nodes := 0
	for seed := uint64(0); b.Loop(); seed++ {
		s := randomSearch(b, 15, 5, 1, seed)
		s.run(b.Context(), pass{width: 200})
		nodes += s.trail.nodes
	}
	b.ReportMetric(float64(b.Elapsed())/float64(nodes), "ns/node")
}
