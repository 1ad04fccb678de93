package play

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model"
	"hirameki/model/puzzleid"
	"hirameki/model/samegame/position"
	"hirameki/solver/samegame"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func gameOn(deal Deal) *Game {
	saved := First()
	saved.SavedCore = model.FirstCore[Deal, position.Move](deal)
	return must(Restore(saved))
}

// smallGame deals a board that a brute force can search, under any rules.
func smallGame(t *rapid.T) *Game {
	rules := rapid.SampledFrom(samegame.Presets()).Draw(t, "preset").Variant
	rules.MinGroup, rules.Relaxed = rapid.IntRange(1, 3).Draw(t, "group"), rapid.Bool().Draw(t, "relaxed")
	rules.C -= rapid.IntRange(0, 1).Draw(t, "fine") * 20
	kind := Kind{
		Width: rapid.IntRange(3, 4).Draw(t, "width"), Height: rapid.IntRange(MinSide, 3).Draw(t, "height"),
		Colors: rapid.IntRange(MinColors, 4).Draw(t, "colors"),
	}
	return gameOn(must(RandomDeal(t.Context(), kind.WithRules(rules), rapid.Uint64().Draw(t, "seed"))))
}

func TestAKindWithNoMoveIsRefused(t *testing.T) {
	rules := samegame.Standard()
	rules.MinGroup = 5
	for _, clearable := range []bool{false, true} {
		_, err := RandomDeal(t.Context(), Kind{Width: 2, Height: 2, Colors: 2, Clearable: clearable}.WithRules(rules), 1)
		if err == nil || !strings.Contains(err.Error(), "group of 5") {
			t.Errorf("clearable %v: the error is %v", clearable, err)
		}
	}
}

func TestDailyPuzzleIsPinned(t *testing.T) {
	const want = "samegame1-11x11-1232212103321320311032222212321020122211310120312130111212120321112120021201131030130112131112132031012112322232233331322"
	if got := must(DailyDeal(t.Context(), "2027-01-01")); got.ID != want {
		t.Errorf("the daily puzzle changed to %+v", got)
	}
}

func TestHintsKeepTheirPromiseToTheEnd(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		g := smallGame(t)
		answer := must(samegame.Solve(t.Context(), g.State().Board, samegame.Options{Variant: g.State().Rules, Threads: 1}))
		want := g.State().After(answer)
		for g.showHint(answer); g.Tap(g.Hinted.Group[0]) == nil && !g.State().Over(); {
			rest, _ := g.plans.Rest(g.State(), samegame.BestScore)
			g.showHint(rest)
		}
		if r, _ := g.Result(); r.Mine != want || !r.Helped || len(g.Records()) > 0 {
			t.Fatalf("the result is %+v, want %d, with records %v", r, want, g.Records())
		}
	})
}

func TestRecordsKeepTheBestByEachMeasure(t *testing.T) {
	board := must(samegame.NewBoard([][]int{{0, 1, 0}, {0, 1, 0}}))
	for relaxed, want := range map[bool]int{false: 1004, true: 2} {
		deal := Deal{ID: puzzleid.SameGame(board, Kind{Relaxed: relaxed}.Rules())}
		deal.Mode, deal.Kind = Random, Kind{Width: 3, Height: 2, Colors: 2, Relaxed: relaxed}
		g := gameOn(deal)
		for _, columns := range [][]int{{0, 0, 0}, {1, 0}, {0, 0, 0}} {
			g.Restart()
			for _, x := range columns {
				if err := g.Tap(samegame.Move{X: x}); err != nil {
					t.Fatal(err)
				}
			}
		}
		if best, ok := g.Best(); !ok || best != want || len(g.Records()) != 1 {
			t.Errorf("relaxed %v: records %v, want %d", relaxed, g.Records(), want)
		}
	}
}
