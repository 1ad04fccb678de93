package lights

import (
	"slices"
	"testing"

	"hirameki/model/lights/diagnosis"
)

func TestALongSumCountsTheLightsOfEachColour(t *testing.T) {
	color := func(t diagnosis.Term) int { return t.Color }
	terms := []diagnosis.Term{{Weight: 1, Color: 6}, {Weight: 2, Color: 1}, {Weight: 1, Color: 1}}
	if got := addends(terms, color); got != "6 + 1×2 + 1" {
		t.Errorf("a short sum is %s", got)
	}
	if got := addends(slices.Repeat(terms, 20), color); got != "1×60 + 6×20" {
		t.Errorf("a long sum is %s", got)
	}
}
