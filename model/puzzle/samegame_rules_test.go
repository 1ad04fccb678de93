package puzzle

import (
	"testing"

	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

func TestFormula(t *testing.T) {
	for want, s := range map[string]samegame.Scoring{
		"(n−2)²": {A: 1, B: -4, C: 4}, "(n+1)²": {A: 1, B: 2, C: 1}, "n(n−1)": {A: 1, B: -1}, "5n²": {A: 5}, "n²": {A: 1},
		"n²−3n+1": {A: 1, B: -3, C: 1}, "−n²+10n−1": {A: -1, B: 10, C: -1}, "n": {B: 1}, "0": {},
	} {
		if got := Formula(s); got != want {
			t.Errorf("Formula(%+v) = %q, want %q", s, got, want)
		}
	}
}

func TestEachNamedGameHasItsLineOfRules(t *testing.T) {
	const groups = "Groups of 2 or more go • columns close to the "
	for name, want := range map[string]string{
		"swellfoop":  groups + "left • n tiles score (n−2)², and clearing 1000",
		"klickety":   "Klickety: " + groups + "left • to the fewest tiles left",
		"jawbreaker": "Jawbreaker: " + groups + "right • n tiles score n(n−1), with no bonus",
		"popstar":    "PopStar: " + groups + "left • n tiles score 5n², and ending with m left 2000−20m²",
		"former":     "Former: Any group or lone tile goes • columns never close • cleared in the fewest taps",
	} {
		v, _ := samegame.VariantNamed(name)
		if got := SameGameRules(Puzzle{Rules: v}).In(words.English); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
