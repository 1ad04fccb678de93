package play

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model"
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
func successors(s State) (next []State, moves []samegame.Move) {
	for x := range s.board.Width() {
		for y := range s.board.Height() {
			after, err := Move{Tap: &[2]int{x, y}}.Apply(s)
			if err == nil && !slices.ContainsFunc(next, func(o State) bool { return o.board == after.board && o.score == after.score }) {
				next, moves = append(next, after), append(moves, samegame.Move{X: x, Y: y})
			}
		}
	}
	return next, moves
}

// bruteForce returns the best that can still be added to a position's figure.
func bruteForce(s State, known map[samegame.Board]int) int {
	best, ok := known[s.board]
	if !ok {
		next, _ := successors(s)
		for i, after := range next {
			if gain := after.figure() - s.figure() + bruteForce(after, known); i == 0 || order(s.rules)(gain, best) {
				best = gain
			}
		}
		known[s.board] = best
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

func TestMedals(t *testing.T) {
	for m, want := range map[Measure]Medal{
		{414, 1780, false}: NoMedal, {534, 1780, false}: Bronze, {1068, 1780, false}: Silver, {1601, 1780, false}: Silver, {1602, 1780, false}: Gold,
		{0, 0, false}: Gold, {9, 5, false}: Gold, {-5, -5, false}: Gold, {-6, -5, false}: NoMedal, {-1, 9, false}: NoMedal,
		{21, 20, true}: Gold, {25, 20, true}: Silver, {33, 20, true}: Bronze, {34, 20, true}: NoMedal,
	} {
		if got := m.Medal(); got != want {
			t.Errorf("%+v earns medal %d, want %d", m, got, want)
		}
	}
}

func TestEveryGameOnTheFirstBoardClearsIt(t *testing.T) {
	for seen, open := map[samegame.Board]bool{}, []State{must(Restore(First())).State()}; len(open) > 0; open = open[1:] {
		if s := open[0]; !seen[s.board] {
			seen[s.board] = true
			next, _ := successors(s)
			if open = append(open, next...); len(next) == 0 && s.board.Left() > 0 {
				t.Fatalf("a game ends at %v", s.board.Rows())
			}
		}
	}
}

func TestEveryWarmUpCanBeCleared(t *testing.T) {
	for _, id := range warmUps {
		board := gameOn(Deal{ID: id, Mode: WarmUp}).Board()
		if !must(samegame.Solve(t.Context(), board, samegame.Options{Goal: samegame.Clear, Threads: 1})).Cleared {
			t.Errorf("%s cannot be cleared", id)
		}
	}
}

func TestOnlyABetterScoreIsANewBestAndABoardCountsOnce(t *testing.T) {
	rules, _ := samegame.VariantNamed("tatham")
	deal := OwnDeal(must(samegame.NewBoard([][]int{{0, 1, 0}, {0, 1, 0}, {0, 1, 0}, {0, 1, 0}})), rules)
	deal.Mode, deal.Kind = Random, Kind{Width: 3, Height: 4, Colors: 2}.WithRules(rules)
	g := gameOn(deal)
	for _, c := range []struct {
		columns []int
		newBest bool
		medals  Medals
	}{
		{[]int{0, 0, 0}, false, Medals{Bronze: 1}}, // 12 of 40
		{[]int{1, 0}, true, Medals{Gold: 1}},
		{[]int{1, 0}, false, Medals{Gold: 1}},
		{[]int{0, 0, 0}, false, Medals{Gold: 1}},
	} {
		g.Restart()
		tapColumns(t, g, c.columns...)
		g = must(Restore(g.Saved())) // The app may close before the solver has played.
		settle := attach(g)
		g.MeasureResults()
		settle()
		if r, _ := g.Result(); r.NewBest != c.newBest || g.Medals() != c.medals {
			t.Errorf("after %v: %+v, with medals %v", c.columns, r, g.Medals())
		}
	}
}

func TestReviewAgreesWithABruteForce(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := smallGame(t)
		settle := attach(g)
		states := []State{g.State()}
		for g.Phase() == Playing {
			_, moves := successors(g.State())
			_ = g.Tap(rapid.SampledFrom(moves).Draw(t, "move")) // It is legal.
			states = append(states, g.State())
		}
		settle()
		g.BeginReview(func(error) {})
		settle()
		r, known := g.Review(), map[samegame.Board]int{}
		for i, s := range states {
			// A slow machine may cut a search short of its proof.
			if want := s.figure() + bruteForce(s, known); r.Reachable(i) != want && (r.lines[i].Optimal || order(s.rules)(r.Reachable(i), want)) {
				t.Fatalf("position %d reaches %d, want %d", i, r.Reachable(i), want)
			}
		}
		if result, _ := must(Restore(g.Saved())).Result(); !r.Done() || result.Helped || g.Help() == model.Unhelped {
			t.Fatalf("done %v, result %+v, help %v", r.Done(), result, g.Help())
		}
		for _, move := range r.Costliest()[:min(len(r.Costliest()), 1)] {
			if slices.Contains(r.Played(move), r.Better(move)[0]) {
				t.Fatalf("move %d is called better than itself", move)
			}
			for g.PlayOn(move); g.Phase() == Playing; {
				plan, _ := g.Plan()
				_ = g.Tap(plan.Moves[0]) // The result below shows any refusal.
			}
			if result, _ := g.Result(); result.Mine != r.Reachable(move) || !result.Helped || result.Perfect() {
				t.Fatalf("playing on gave %+v, want %d", result, r.Reachable(move))
			}
		}
	})
}
