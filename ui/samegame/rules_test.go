package samegame

import (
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
			func(v *samegame.Variant) { v.MinGroup++ }, func(v *samegame.Variant) { v.Close = (v.Close + 1) % 3 }, func(v *samegame.Variant) { v.Relaxed = true },
		} {
			v := preset.Variant
			change(&v)
			if other, ok := named[unusualRules(v).Error()]; ok {
				t.Errorf("%+v and %+v are both %q", v, other, unusualRules(v))
			}
			named[unusualRules(v).Error()] = v
		}
	}
}
