package samegame

import (
	"strings"
	"testing"

	"hirameki/solver/samegame"
)

func TestFormula(t *testing.T) {
	for want, s := range map[string]samegame.Scoring{
		"(n−2)²": {A: 1, B: -4, C: 4}, "(n+1)²": {A: 1, B: 2, C: 1}, "n(n−1)": {A: 1, B: -1}, "5n²": {A: 5}, "n²": {A: 1},
		"n²−3n+1": {A: 1, B: -3, C: 1}, "−n²+10n−1": {A: -1, B: 10, C: -1}, "n": {B: 1}, "0": {},
	} {
		if got := formula(s); got != want {
			t.Errorf("Formula(%+v) = %q, want %q", s, got, want)
		}
	}
}

func TestRulesThatDifferHaveDifferentNames(t *testing.T) {
	named := map[string]samegame.Variant{}
	for _, preset := range samegame.Presets() {
		if preset.Name != preset.Scoring.Name() {
			continue
		}
		for _, change := range []func(*samegame.Variant){
			func(*samegame.Variant) {}, func(v *samegame.Variant) { v.C++ }, func(v *samegame.Variant) { v.Bonus++ },
			func(v *samegame.Variant) { v.MinGroup++ }, func(v *samegame.Variant) { v.Close = (v.Close + 1) % 3 }, func(v *samegame.Variant) { v.Relaxed = true },
		} {
			v := preset.Variant
			change(&v)
			if other, ok := named[rulesLine(v, false).Error()]; ok {
				t.Errorf("%+v and %+v are both %q", v, other, rulesLine(v, false))
			}
			named[rulesLine(v, false).Error()] = v
		}
	}
}

func TestRelaxedRulesAskForNoGroup(t *testing.T) {
	if text := explainRules(samegame.Variant{Scoring: samegame.Standard().Scoring, MinGroup: 2, Relaxed: true}).Error(); strings.Contains(text, "or more") || !strings.Contains(text, "few taps") {
		t.Errorf("the relaxed rules read %q", text)
	}
}
