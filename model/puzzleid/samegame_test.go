package puzzleid

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/puzzle"
	"hirameki/solver/samegame"
)

func TestSameGameRulesHaveOneSpelling(t *testing.T) {
	for id, want := range map[string]string{
		"samegame1-3x1-001":                           "",
		"samegame1-3x1-relaxed-00x":                   "",
		"samegame1-3x1-jawbreaker-x01":                "",
		"samegame1-3x1-relaxed-jawbreaker-left-01x":   "",
		"samegame1-3x1-points1.n3.4-bonus0-min3-001":  "",
		"samegame1-3x1-points5.0.0-decay20-right-001": "",
		"3x1c2s1:1,1,2":                               "samegame1-3x1-tatham1-001",
		"3x1c2s2:1,1,2":                               "samegame1-3x1-tatham-001",
		"3x1c2:1,1,2":                                 "samegame1-3x1-tatham-001",
	} {
		if want == "" {
			want = id
		}
		if p, err := Parse(id, puzzle.AppLimits()); err != nil || Of(p) != want {
			t.Errorf("%s: got %s, error %v", id, Of(p), err)
		}
	}
	for rules, cause := range map[string]string{
		"points1.2": "points1.2", "bonusx": "bonusx", "min3-min4": "min3-min4", "min3-popstar": "min3-popstar",
		"min0": "smallest group", "points101.0.0": "-100 to 100", "right": "column 3",
	} {
		if _, err := Parse("samegame1-3x1-"+rules+"-00x", puzzle.AppLimits()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got error %v", rules, err)
		}
	}
}

func TestAnySameGameRulesReadBack(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		v := rapid.SampledFrom(samegame.Presets()).Draw(t, "preset").Variant
		for _, n := range []*int{&v.A, &v.B, &v.C, &v.Bonus, &v.Decay, &v.MinGroup} {
			*n += rapid.SampledFrom([]int{0, 0, 0, 1, -1, 20, -20}).Draw(t, "change")
		}
		v.Close, v.Relaxed = samegame.Side(rapid.IntRange(0, 1).Draw(t, "close")), rapid.Bool().Draw(t, "relaxed")
		b, _ := samegame.Deal(3, 2, 3, 1)
		p, err := Parse(SameGame(b, v), puzzle.CommandLimits())
		if (err == nil) != (v.Validate() == nil) || err == nil && (p.Rules != v || p.SameGame != b) {
			t.Fatalf("%+v came back as %+v, error %v", v, p.Rules, err)
		}
	})
}

var relaxedRules = samegame.Variant{Scoring: samegame.Standard().Scoring, MinGroup: 2, Relaxed: true}
