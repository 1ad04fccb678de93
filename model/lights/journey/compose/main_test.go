package main

import (
	"slices"
	"strings"
	"testing"

	"hirameki/model/lights/journey"
)

func TestTheRecipesGiveTheJourneysBoards(t *testing.T) {
	text, err := compose(t.Context())
	lines := slices.Collect(strings.Lines(text))
	if err != nil || len(lines) != journey.Length {
		t.Fatalf("composed %d boards: %v", len(lines), err)
	}
	for i, line := range lines {
		if want := journey.At(i + 1).ID; !strings.HasPrefix(line, want+" ") {
			t.Errorf("board %d is composed as %s, but is %s", i+1, line, want)
		}
	}
}

func TestSymmetriesOfEachShape(t *testing.T) {
	got := []int{
		len(symmetriesOf(plain(5, 2))), len(symmetriesOf(ring(7, 2))), len(symmetriesOf(honeycomb(3, 2))),
		len(symmetriesOf(drawn(2, ".1./111/1.1"))),
	}
	if want := []int{8, 14, 12, 2}; !slices.Equal(got, want) {
		t.Errorf("a square, a ring of 7, a hexagon and an arch have %v symmetries, want %v", got, want)
	}
}
