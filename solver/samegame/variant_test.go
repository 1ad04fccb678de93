package samegame

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
)

func named(tb testing.TB, name string) Variant {
	tb.Helper()
	v, ok := VariantNamed(name)
	if !ok || v.Validate() != nil {
		tb.Fatalf("%s is %+v", name, v)
	}
	return v
}

func TestPresetsPayAsTheirPrograms(t *testing.T) {
	// A group of 2 and of 7, then an ending with 0, 3 and 11 tiles left.
	for name, want := range map[string][5]int{
		"standard":   {0, 25, 1000, 0, 0},
		"klickety":   {2, 7, 0, 0, 0},
		"tatham":     {0, 25, 0, 0, 0},
		"tatham1":    {1, 36, 0, 0, 0},
		"jawbreaker": {2, 42, 0, 0, 0},
		"popstar":    {20, 245, 2000, 1820, 0},
	} {
		v := named(t, name)
		if got := [5]int{v.Points(2), v.Points(7), v.EndBonus(0), v.EndBonus(3), v.EndBonus(11)}; got != want {
			t.Errorf("%s pays %v, want %v", name, got, want)
		}
	}
}

func TestColumnsCloseToTheRight(t *testing.T) {
	v := named(t, "jawbreaker")
	next, points, err := v.Play(boardOf(t, "0102/3114"), Move{1, 1})
	if want, _ := v.NewBoard(rowsOf(".0.2/.304")); next != want || points != 6 || err != nil {
		t.Errorf("got %v, %d points, error %v", next.Rows(), points, err)
	}
	_, err = v.NewBoard(rowsOf("00."))
	if gap, ok := errors.AsType[*FloatError](err); !ok || *gap != (FloatError{X: 2, Column: true}) || !strings.Contains(err.Error(), "to its left") {
		t.Errorf("got error %v", err)
	}
}

func TestColumnsThatNeverClose(t *testing.T) {
	v := named(t, "former")
	next, _, err := v.Play(boardOf(t, "0102/3114"), Move{1, 1})
	if want, gap := v.NewBoard(rowsOf("0..2/3.04")); next != want || err != nil || gap != nil {
		t.Errorf("got %v, errors %v and %v", next.Rows(), err, gap)
	}
	middle, _ := v.NewBoard(rowsOf(".0.0."))
	if a, err := Solve(t.Context(), middle, Options{Variant: v}); err != nil || !a.Optimal || !a.Cleared || len(a.Moves) != 2 {
		t.Errorf("got %+v, error %v", a, err)
	}
}

func TestEverySearchPlaysWholeGamesOnFixedColumns(t *testing.T) {
	v := Standard()
	v.Close = None
	for _, b := range []Board{dealt(t, 15, 8, 5, 1), dealt(t, 50, 1, 3, 1), dealt(t, 30, 21, 3, 1)} {
		for b.At(2, 0) != Empty {
			b, _, _ = named(t, "former").Play(b, Move{X: 2})
		}
		for _, o := range []Options{{Variant: v}, {Variant: v, Goal: Clear}, {Variant: named(t, "former")}} {
			a, err := Solve(newPollLimit(t, 700), b, o)
			if err != nil {
				t.Fatal(err)
			}
			verify(t, b, o.Variant, a)
		}
	}
}

func TestClearableDealsOnFixedColumns(t *testing.T) {
	for _, c := range [][4]int{{7, 9, 4, 2}, {25, 6, 4, 2}, {15, 15, 5, 2}, {30, 2, 6, 2}, {30, 30, 6, 2}, {9, 1, 2, 2}, {25, 6, 4, 3}} {
		v := Variant{MinGroup: c[3], Close: None}
		b, moves, err := dealWithSolution(t.Context(), c[0], c[1], c[2], v.MinGroup, true, 1)
		if out, refused := v.Replay(b, moves); err != nil || refused != nil || !out.Cleared {
			t.Errorf("%v: %d tiles left, errors %v and %v", c, out.Board.Left(), err, refused)
		}
	}
}

func TestSizesSuggestGames(t *testing.T) {
	for size, want := range map[[3]int]string{
		{7, 9, 4}: "former settled", {10, 16, 5}: "klickety settled", {11, 12, 5}: "jawbreaker settled", {5, 5, 3}: "tatham settled",
		{15, 10, 3}: "swellfoop ksame tatham", {20, 15, 4}: "swellfoop tatham", {20, 15, 3}: "swellfoop settled",
		{10, 10, 5}: "popstar settled", {10, 10, 4}: "standard popstar", {15, 15, 4}: "standard", {8, 8, 4}: "standard",
	} {
		games, settled := Suggest(size[0], size[1], size[2])
		var got []string
		for _, g := range games {
			got = append(got, g.Name)
		}
		if settled {
			got = append(got, "settled")
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%v suggests %v, want %s", size, got, want)
		}
	}
}

func TestASmallGroupIsRefusedUnlessRelaxed(t *testing.T) {
	v, b := named(t, "tatham1"), boardOf(t, "0011")
	v.MinGroup = 3
	if _, _, err := v.Play(b, Move{}); !errors.Is(err, ErrSmallGroup) || !v.Over(b) {
		t.Errorf("got error %v", err)
	}
	v.Relaxed = true
	if _, points, err := v.Play(b, Move{}); err != nil || points != 0 || v.Over(b) {
		t.Errorf("relaxed: %d points, error %v", points, err)
	}
}

// oracle plays by the rules of a variant with none of the package's code. A
// position is its columns, each a string of colours from the bottom up.
type oracle struct {
	v     Variant
	known map[string]verdict
}

type verdict struct {
	score int
	left  int
}

func columnsOf(b Board) (columns []string) {
	for x := range b.Width() {
		column := ""
		for y := 0; b.At(x, y) != Empty; y++ {
			column += fmt.Sprint(b.At(x, y))
		}
		columns = append(columns, column)
	}
	return columns
}

// erase replaces the group at x, y by dots, and returns its size.
func erase(columns []string, x, y int, color byte) int {
	if x < 0 || x >= len(columns) || y < 0 || y >= len(columns[x]) || columns[x][y] != color {
		return 0
	}
	columns[x] = columns[x][:y] + "." + columns[x][y+1:]
	return 1 + erase(columns, x-1, y, color) + erase(columns, x+1, y, color) + erase(columns, x, y-1, color) + erase(columns, x, y+1, color)
}

func (o oracle) settle(columns []string) []string {
	fallen := strings.ReplaceAll(strings.Join(columns, " "), ".", "")
	if o.v.Close == None {
		return strings.Split(fallen, " ")
	}
	return strings.Fields(fallen)
}

func (o oracle) best(columns []string) verdict {
	key := strings.Join(columns, " ")
	best, ok := o.known[key]
	if ok {
		return best
	}
	best = verdict{math.MinInt, math.MaxInt}
	for x, column := range columns {
		for y := range column {
			next := slices.Clone(columns)
			if n := erase(next, x, y, column[y]); n >= o.v.MinGroup {
				rest := o.best(o.settle(next))
				best = verdict{max(best.score, o.v.A*n*n+o.v.B*n+o.v.C+rest.score), min(best.left, rest.left)}
			}
		}
	}
	if best.score == math.MinInt {
		m := len(strings.Join(columns, ""))
		if best = (verdict{0, m}); m == 0 || o.v.Decay > 0 {
			best.score = max(0, o.v.Bonus-o.v.Decay*m*m)
		}
	}
	o.known[key] = best
	return best
}

func anyVariant(t *rapid.T) Variant {
	v := rapid.SampledFrom(Presets()).Draw(t, "preset").Variant
	if rapid.Bool().Draw(t, "custom") {
		scale := rapid.SampledFrom([]int{1, 30}).Draw(t, "scale")
		v.Scoring = Scoring{
			A: rapid.IntRange(-3, 3).Draw(t, "A") * scale, B: rapid.IntRange(-9, 9).Draw(t, "B") * scale * scale,
			C:     rapid.IntRange(-30, 30).Draw(t, "C") * scale * scale,
			Bonus: rapid.IntRange(0, 60).Draw(t, "bonus") * scale * scale, Decay: rapid.IntRange(0, 2).Draw(t, "decay"),
		}
	}
	v.MinGroup = rapid.SampledFrom([]int{2, 2, 3, 1, 4, 5}).Draw(t, "minGroup")
	v.Close = rapid.SampledFrom([]Side{Left, Right, None}).Draw(t, "close")
	v.Relaxed = false
	return v
}

func TestProofsAgreeWithTheOracleUnderEveryVariant(t *testing.T) {
	for range 3 {
		property.Check(t, func(t *rapid.T) {
			v := anyVariant(t)
			b := smallBoard(t, min(10*v.MinGroup+2, 24))
			b, _, _ = v.Play(b, Move{}) // so that the columns may stand to the right
			if b.Left() == 0 {
				return
			}
			want := oracle{v, map[string]verdict{}}.best(columnsOf(b))
			for _, goal := range []Goal{BestScore, Clear} {
				a, err := Solve(context.Background(), b, Options{Variant: v, Goal: goal})
				if err != nil || !a.Optimal || goal == BestScore && a.Score != want.score || goal == Clear && (a.Left != want.left || a.Unclearable != (want.left > 0)) || a.Unclearable && want.left == 0 {
					t.Fatalf("%v, goal %d: got %+v, error %v; want %+v", b.Rows(), goal, a, err, want)
				}
				if out, err := v.Replay(b, a.Moves); err != nil || out.Score != a.Score || !v.Over(out.Board) {
					t.Fatalf("%v: %+v replays to %d points, error %v", b.Rows(), a, out.Score, err)
				}
			}
		})
	}
}

func TestSmallGroupsAreTakenWhereTheyPayBest(t *testing.T) {
	b := dealt(t, 12, 12, 4, 1)
	moves := func(s Scoring) int {
		a, err := Solve(newPollLimit(t, 3000), b, Options{Variant: Variant{Scoring: s, MinGroup: 2}, Threads: 1})
		if err != nil {
			t.Fatal(err)
		}
		return len(a.Moves)
	}
	reserved := moves(named(t, "tatham").Scoring)
	for _, s := range []Scoring{{C: 1}, {A: 1, C: 1000}, {A: -1, B: 10}} {
		if got := moves(s); got < reserved*5/4 {
			t.Errorf("%+v: %d moves, and %d when reserving", s, got, reserved)
		}
	}
}
