package samegametext

import (
	"strings"
	"testing"

	"hirameki/solver/samegame"
)

func TestRulesThatDifferHaveDifferentNames(t *testing.T) {
	named := map[string]samegame.Variant{}
	for _, preset := range samegame.Presets() {
		if preset.Name != preset.Scoring.Name() {
			continue
		}
		for _, change := range []func(*samegame.Variant){
			func(*samegame.Variant) {}, func(v *samegame.Variant) { v.C++ }, func(v *samegame.Variant) { v.Bonus++ },
			func(v *samegame.Variant) { v.MinGroup++ }, func(v *samegame.Variant) { v.Close ^= 1 }, func(v *samegame.Variant) { v.Relaxed = true },
		} {
			v := preset.Variant
			change(&v)
			if other, ok := named[Name(v).Error()]; ok {
				t.Errorf("%+v and %+v are both %q", v, other, Name(v))
			}
			named[Name(v).Error()] = v
		}
	}
}

func TestRelaxedRulesAskForNoGroup(t *testing.T) {
	if text := Explain(samegame.Variant{Scoring: samegame.Standard().Scoring, MinGroup: 2, Relaxed: true}).Error(); strings.Contains(text, "or more") || !strings.Contains(text, "few taps") {
		t.Errorf("the relaxed rules read %q", text)
	}
}
