package solve

import (
	"errors"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/samegame/position"
	"hirameki/model/skin"
	"hirameki/solver/samegame"
)

const no = samegame.Empty

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func brought(id string) skin.Board { return skin.Board{Puzzle: must(position.Parse(id)).Puzzle()} }

func TestColumnsSlideToTheClosingSideButNotOverAGap(t *testing.T) {
	right, _ := samegame.VariantNamed("jawbreaker")
	for rules, want := range map[samegame.Variant][]int{samegame.Standard(): {0, 1, no, no}, right: {no, no, 0, 1}} {
		for _, row := range [][]int{{0, 1, no, no}, {no, 0, 1, no}, {no, no, 0, 1}} {
			if got := entered([][]int{row}, rules, false).Board.Rows()[0]; !slices.Equal(got, want) {
				t.Errorf("%v became %v, want %v", row, got, want)
			}
		}
		if err := entered([][]int{{no, 0, no, 1}}, rules, false).Fault; err == nil || !strings.Contains(err.Error(), "Column 3") {
			t.Errorf("a gap gives %v", err)
		}
	}
}

func TestChangingTheGameNeverLosesATile(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		former, _ := samegame.VariantNamed("former")
		start := position.Position{Rules: former, Board: must(samegame.Deal(5, 3, 3, rapid.Uint64().Draw(t, "seed")))}
		for range rapid.IntRange(0, 6).Draw(t, "taps") {
			if next, err := position.TapOn(samegame.Move{X: rapid.IntRange(0, 4).Draw(t, "x")}).Apply(start); err == nil && !next.Over() {
				start = next
			}
		}
		g := must(Restore(First()))
		err := g.Bring(brought(start.ID()))
		for _, game := range rapid.SliceOfN(rapid.SampledFrom(samegame.Presets()), 1, 4).Draw(t, "games") {
			err = errors.Join(err, g.Edit(Edit{Rules: game.Variant}))
			if s := g.State(); s.Fault == nil && s.Board.Left() != start.Board.Left() {
				t.Fatalf("%s has %v", game.Name, s.Board.Rows())
			}
		}
		if err = errors.Join(err, g.Edit(Edit{Rules: former})); err != nil || g.State().Board != start.Board {
			t.Fatalf("%v came back as %v: %v", start.Board.Rows(), g.State().Board.Rows(), err)
		}
	})
}

func TestALongDraftReloadsAsItStands(t *testing.T) {
	g := must(Restore(First()))
	var err error
	for i := range 400 {
		err = errors.Join(err, g.Edit(Edit{Color: i % position.MaxColors, Cells: [][2]int{{i % 9, i % 7}}}))
	}
	back := must(Restore(g.Saved()))
	if err != nil || len(back.Moves()) == 400 || !reflect.DeepEqual(back.State().Draft(), g.State().Draft()) {
		t.Errorf("%d moves give %v, want %v: %v", len(back.Moves()), back.State().Draft(), g.State().Draft(), err)
	}
}

func TestOnlyAnUntouchedStartIsReplaced(t *testing.T) {
	g := must(Restore(First()))
	err := errors.Join(
		g.New(3, 3, samegame.Standard()), g.New(4, 4, samegame.Standard()), g.Edit(Edit{Cells: [][2]int{{0, 0}}}), g.New(4, 4, samegame.Standard()),
		g.Bring(brought("samegame1-2x1-00")), g.Bring(brought("samegame1-2x1-00")), g.Tap(samegame.Move{}), g.New(5, 5, samegame.Standard()),
	)
	var got []string
	for _, k := range must(Restore(g.Saved())).Puzzles() {
		got = append(got, fmt.Sprintf("%d:%d", k.Deal.Number, k.State.Dealt.Left()))
	}
	if err != nil || !slices.Equal(got, []string{"2:2", "1:1"}) {
		t.Errorf("the numbers and tiles are %v: %v", got, err)
	}
}

func TestAnAnswerThatComesWithAPictureIsFollowed(t *testing.T) {
	g, b := must(Restore(First())), brought("samegame1-4x2-01100110")
	b.Answer, b.Played, b.Proven = []image.Point{{1, 0}, {0, 1}}, []image.Point{{2, 1}}, true
	err := errors.Join(g.Bring(b), g.New(3, 3, samegame.Standard()))
	g = must(Restore(g.Saved()))
	g.Reopen(g.Puzzles()[0].Deal)
	if plan, ok := g.Plan(); err != nil || !ok || !plan.Optimal || g.State().After(plan) != 1008 || len(plan.Moves) != 1 {
		t.Errorf("the plan is %+v: %v", plan, err)
	}
}
