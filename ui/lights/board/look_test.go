package board

import (
	"testing"

	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

func everyKind() []lights.Rules {
	all := []lights.Rules{
		{Width: 7, Height: 1, Colors: 3, Wrap: true},
		{Width: 1, Height: 5, Colors: 2, Wrap: true},
		{Width: 4, Height: 4, Colors: 2, Wrap: true},
		{Width: 4, Height: 4, Colors: 2, Drawing: "###/#.#/###"},
		{Width: 4, Height: 4, Colors: 2, Custom: map[int][]int{5: {1, 4, 5, 6, 7, 9, 13}}},
		{Width: 5, Height: 1, Colors: 3, Buttons: [][]int{{0, 1}, {1, 2, 3}, {0, 4}}},
		{Width: 2, Height: 2, Colors: 2, Buttons: [][]int{{0}, {1}, {2}, {3}, {0, 1}, {2, 3}, {0, 3}}},
	}
	for _, p := range lights.Patterns() {
		all = append(all, lights.Rules{Width: 3, Height: 3, Colors: 2, Pattern: p})
	}
	return all
}

func TestEveryRuleHasItsOwnWordsAndAnExample(t *testing.T) {
	plain := Picture{Board: play.PlainBoard()}.Rules().In(words.English)
	for _, r := range everyKind() {
		if said := (Picture{Board: lights.NewBoard(r)}).Rules().In(words.English); (said == plain) != play.Familiar(r) {
			t.Errorf("%+v is told as %q", r, said)
		}
		if b, button := Example(r); b.Validate() != nil || b.Press(button).Solved() {
			t.Errorf("%+v has the example %+v", r, b)
		}
	}
	for _, p := range lights.Patterns() {
		if PatternName(p).Key() == "" {
			t.Errorf("%v has no name", p)
		}
	}
}
