package worksheet

import (
	"slices"
	"testing"

	"hirameki/model/drawing"
	"hirameki/resources/words"
)

func TestRising(t *testing.T) {
	for _, want := range [][]int{{2, 3, 4, 5}, {2, 2, 3, 3, 4, 4, 5, 5}, {2, 8, 13}, {2, 13}, {4, 4, 4}} {
		got := make([]int, len(want))
		for i := range got {
			got[i] = Rising(want[0], want[len(want)-1], i, len(want))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestEveryStyleDealsItsWholeRange(t *testing.T) {
	for kind, styles := range Styles {
		for i, style := range styles {
			first, easy := style.levels(Easy)
			hard, last := style.levels(Hard)
			if first != style.Easiest || last != style.Hardest || easy < first || hard <= easy || last < hard {
				t.Errorf("%v: easy is %d to %d, and hard %d to %d", style.Name, first, easy, hard, last)
			}
			count := last - first + 1
			figures, err := Order{Kind: kind, Style: i, Count: count, Seed: 1}.deal(t.Context(), func(int) {})
			levels := map[string]bool{}
			for _, f := range figures {
				levels[f.Level.In(words.English)] = f.HasAnswer()
			}
			if err != nil || len(levels) != count || slices.ContainsFunc(figures, func(f drawing.Figure) bool { return !f.HasAnswer() }) {
				t.Errorf("%v: got %v, %v", style.Name, levels, err)
			}
		}
	}
}
