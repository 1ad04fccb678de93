package play

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model"
	"hirameki/model/samegame/position"
	"hirameki/solver/samegame"
)

// attach runs a game's searches, and returns a function that waits for all of them.
func attach(g *Game) (settle func()) {
	posted := make(chan func(), 64)
	e := &model.Executor{Serve: Handlers(0).Serve, Post: func(f func()) { posted <- f }}
	g.Attach(e, func() {})
	return func() {
		for e.Busy() {
			(<-posted)()
		}
	}
}

// successors returns the position after each legal move.
func successors(s position.Position) (next []position.Position, moves []samegame.Move) {
	for x := range s.Board.Width() {
		for y := range s.Board.Height() {
			after, err := position.Move{Tap: [2]int{x, y}}.Apply(s)
			if err == nil && !slices.ContainsFunc(next, func(o position.Position) bool { return o.Board == after.Board && o.Score == after.Score }) {
				next, moves = append(next, after), append(moves, samegame.Move{X: x, Y: y})
			}
		}
	}
	return next, moves
}

// bruteForce returns the best that can still be added to a position's figure.
func bruteForce(s position.Position, known map[samegame.Board]int) int {
	best, ok := known[s.Board]
	if !ok {
		next, _ := successors(s)
		for i, after := range next {
			if gain := after.Figure() - s.Figure() + bruteForce(after, known); i == 0 || s.Order()(gain, best) {
				best = gain
			}
		}
		known[s.Board] = best
	}
	return best
}

func tapColumns(t *testing.T, g *Game, columns ...int) {
	t.Helper()
	for _, x := range columns {
		if err := g.Tap(samegame.Move{X: x}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestStars(t *testing.T) {
	for m, want := range map[Measure]int{
		{414, 1780, false}: 0, {534, 1780, false}: 1, {1068, 1780, false}: 2, {1601, 1780, false}: 2, {1602, 1780, false}: 3,
		{0, 0, false}: 3, {9, 5, false}: 3, {-5, -5, false}: 3, {-6, -5, false}: 0, {-1, 9, false}: 0,
		{21, 20, true}: 3, {25, 20, true}: 2, {33, 20, true}: 1, {34, 20, true}: 0,
	} {
		if got := m.Stars(false); got != want || m.Stars(true) != min(want, 1) {
			t.Errorf("%+v earns %d stars, want %d", m, got, want)
		}
	}
}

func TestEveryGameOnTheFirstBoardClearsIt(t *testing.T) {
	for seen, open := map[samegame.Board]bool{}, []position.Position{must(Restore(First())).State()}; len(open) > 0; open = open[1:] {
		if s := open[0]; !seen[s.Board] {
			seen[s.Board] = true
			next, _ := successors(s)
			if open = append(open, next...); len(next) == 0 && s.Board.Left() > 0 {
				t.Fatalf("a game ends at %v", s.Board.Rows())
			}
		}
	}
}

// playOut ends a game at random. A player who saves a colour takes it only when no other can go, and then its largest group.
func playOut(at position.Position, saving bool, random *rand.Rand) position.Position {
	saved := at.CommonestColor()
	for !at.Over() {
		next, moves := successors(at)
		worth := func(i int) int {
			if saving && at.Board.At(moves[i].X, moves[i].Y) == saved {
				return next[i].Score - at.Score
			}
			return math.MaxInt
		}
		at = next[slices.MaxFunc(random.Perm(len(next)), func(a, b int) int { return cmp.Compare(worth(a), worth(b)) })]
	}
	return at
}

func TestWarmUpsRewardSavingAColourAndNotCarelessPlay(t *testing.T) {
	const games = 50
	random := rand.New(rand.NewPCG(1, 1))
	for n := range WarmUps {
		g := gameOn(WarmUpDeal(n + 1))
		settle := attach(g)
		g.MeasureResults()
		settle()
		var careless, saving StarCounts
		for range games {
			m := g.ResultOn(g.Deal()).Measure()
			careless[Measure{Mine: playOut(g.State(), false, random).Score, Solver: m.Solver}.Stars(false)]++
			saving[Measure{Mine: playOut(g.State(), true, random).Score, Solver: m.Solver}.Stars(false)]++
		}
		t.Logf("warm-up %d: careless %v, saving %v", n+1, careless, saving)
		if careless[2]+careless[3] > games/4 || saving[0] > games/4 || n+1 < WarmUps && saving[2]+saving[3] < games*9/10 {
			t.Errorf("warm-up %d teaches the wrong thing", n+1)
		}
	}
}

func TestTargetsAreWhereTheStarsBegin(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		m, stars, worse := Measure{Solver: rapid.IntRange(-5, 3000).Draw(t, "solver")}, rapid.IntRange(1, MaxStars).Draw(t, "stars"), -1
		if m.Relaxed = m.Solver > 0 && rapid.Bool().Draw(t, "relaxed"); m.Relaxed {
			worse = 1
		}
		m.Mine = m.Target(stars)
		if short := (Measure{m.Mine + worse, m.Solver, m.Relaxed}); m.Stars(false) < stars || short.Stars(false) >= stars {
			t.Fatalf("%+v is not the least for %d stars", m, stars)
		}
	})
}

func TestOnlyTheBoardOnShowAndFinishedOnesAreMeasured(t *testing.T) {
	g := gameOn(must(RandomDeal(t.Context(), Square, 1)))
	left := g.Deal()
	settle := attach(g)
	g.MeasureResults()
	_ = g.Start(stripes())
	g.MeasureResults()
	settle()
	if _, finished := g.Result(); finished || g.ResultOn(left).Measured() || g.ResultOn(stripes()).Solver.Score != 40 || g.Stars != (StarCounts{}) {
		t.Errorf("the results are %+v, with stars %v", g.results, g.Stars)
	}
}

// stripes scores 12 from the left, and 40 from the middle.
func stripes() Deal {
	rules, _ := samegame.VariantNamed("tatham")
	return Deal{ID: "samegame1-3x4-tatham-010010010010", Mode: Random, Kind: Kind{Width: 3, Height: 4, Colors: 2}.WithRules(rules)}
}

func TestABetterGameFoundInReviewCorrectsTheRecord(t *testing.T) {
	for _, deal := range []Deal{stripes(), {ID: stripes().ID, Mode: Daily, Day: "2026-03-14"}} {
		g := gameOn(deal)
		tapColumns(t, g, 0, 0, 0)
		g.offerSolverGame(deal, samegame.Answer{Moves: g.State().Taps, Score: 12}) // As a search that was cut short.
		if g.Stars != (StarCounts{3: 1}) {
			t.Fatalf("the stars are %v", g.Stars)
		}
		g.results[0].Best = nil // As in a save of format 2.
		g = must(Restore(g.Saved()))
		settle := attach(g)
		g.Review(func(error) {})
		settle()
		g = must(Restore(g.Saved()))
		r, _ := g.Result()
		stars := DailyStars(g.Dailies()[deal.Day])
		if deal.Mode == Random {
			stars = g.Records()[0].Stars
		}
		if r.Solver.Score != 40 || g.Stars != (StarCounts{1: 1}) || stars != 1 {
			t.Errorf("%s: the result is %+v, with %d stars and the counts %v", deal.Mode, r, stars, g.Stars)
		}
	}
}

func TestAFinishedDailyCountsOnceAfterManyOtherGames(t *testing.T) {
	daily := Deal{ID: stripes().ID, Mode: Daily, Day: "2026-03-14"}
	for _, forgotten := range []bool{false, true} {
		g := gameOn(daily)
		settle := attach(g)
		tapColumns(t, g, 1, 0)
		for seed := range uint64(7) {
			settle()
			_ = g.Start(Deal{ID: must(RandomDeal(t.Context(), stripes().Kind, seed)).ID, Mode: Own})
			for !g.State().Over() {
				_, moves := successors(g.State())
				_ = g.Tap(moves[0])
			}
		}
		saved := g.Saved()
		if forgotten { // Saves of format 2 kept six results.
			saved.Results = saved.Results[:6]
		}
		g = must(Restore(saved))
		settle = attach(g)
		g.PlayDaily(daily.Day, func(error) {})
		g.MeasureResults()
		settle()
		if r, ok := g.Result(); !ok || r.Solver.Score != 40 || g.Stars != (StarCounts{3: 1}) {
			t.Errorf("forgotten %v: the result is %+v, with stars %v", forgotten, r, g.Stars)
		}
	}
}

func TestResultsOfBoardsOutOfReachAreDroppedButNotTheirStars(t *testing.T) {
	const games = 80
	g := gameOn(stripes())
	settle := attach(g)
	for seed := range uint64(games) {
		_ = g.Start(must(RandomDeal(t.Context(), Kind{Width: 5, Height: 4, Colors: 3}, seed)))
		for !g.State().Over() {
			_, moves := successors(g.State())
			_ = g.Tap(moves[0])
		}
		settle()
	}
	if len(g.results) >= games || g.records[0].Stars != MaxStars || g.Stars[1]+g.Stars[2]+g.Stars[3] == 0 {
		t.Errorf("%d results, the records %v and the stars %v", len(g.results), g.records, g.Stars)
	}
}

func TestOnlyABetterScoreIsANewBestAndABoardCountsOnce(t *testing.T) {
	g := gameOn(stripes())
	for _, c := range []struct {
		columns []int
		newBest bool
		stars   StarCounts
	}{
		{[]int{0, 0, 0}, false, StarCounts{1: 1}}, // 12 of 40
		{[]int{1, 0}, true, StarCounts{3: 1}},
		{[]int{1, 0}, false, StarCounts{3: 1}},
		{[]int{0, 0, 0}, false, StarCounts{3: 1}},
	} {
		g.Restart()
		tapColumns(t, g, c.columns...)
		g = must(Restore(g.Saved())) // The app may close before the solver has played.
		settle := attach(g)
		g.MeasureResults()
		settle()
		if r, _ := g.Result(); r.NewBest != c.newBest || g.Stars != c.stars {
			t.Errorf("after %v: %+v, with stars %v", c.columns, r, g.Stars)
		}
	}
}

func TestReviewAgreesWithABruteForce(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := smallGame(t)
		settle := attach(g)
		states := []position.Position{g.State()}
		for !g.State().Over() {
			_, moves := successors(g.State())
			_ = g.Tap(rapid.SampledFrom(moves).Draw(t, "move")) // It is legal.
			states = append(states, g.State())
		}
		settle()
		r := g.Review(func(error) {})
		settle()
		known := map[samegame.Board]int{}
		for i, s := range states {
			// A slow machine may cut a search short of its proof.
			if want := s.Figure() + bruteForce(s, known); r.Reachable(i) != want && (r.lines[i].Optimal || s.Order()(r.Reachable(i), want)) {
				t.Fatalf("position %d reaches %d, want %d", i, r.Reachable(i), want)
			}
		}
		if result, _ := must(Restore(g.Saved())).Result(); !r.Done || result.Helped {
			t.Fatalf("done %v, result %+v, help %v", r.Done, result, g.Help())
		}
		for _, move := range r.Costliest()[:min(len(r.Costliest()), 1)] {
			if slices.Contains(r.Played(move), r.Better(move)[0]) {
				t.Fatalf("move %d is called better than itself", move)
			}
			for g.PlayOn(move); !g.State().Over(); {
				plan, _ := g.plans.Rest(g.State(), samegame.BestScore)
				_ = g.Tap(plan.Moves[0]) // The result below shows any refusal.
			}
			if result, _ := g.Result(); result.Mine != r.Reachable(move) || !result.Helped {
				t.Fatalf("playing on gave %+v, want %d", result, r.Reachable(move))
			}
		}
	})
}
