package samegame

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
)

func checkClearable(t rapid.TB, width, height, colors, minGroup int, seed uint64) {
	b, moves, err := dealWithSolution(context.Background(), width, height, colors, minGroup, false, seed)
	if err != nil {
		t.Fatal(err)
	}
	if b.Width() != width || b.Height() != height || b.Left() != width*height || strings.ContainsFunc(b.cells, func(c rune) bool { return int(c) > colors }) {
		t.Fatalf("asked for %dx%d in %d colours, got %v", width, height, colors, b.Rows())
	}
	if out, err := (Variant{MinGroup: minGroup}).Replay(b, moves); err != nil || !out.Cleared {
		t.Fatalf("%dx%d in %d colours, seed %d: not cleared, error %v", width, height, colors, seed, err)
	}
}

func TestClearableDealsClear(t *testing.T) {
	for _, size := range [][2]int{{1, 2}, {2, 1}, {3, 1}, {2, 2}, {1, 50}, {50, 1}, {2, 50}, {50, 2}, {50, 50}} {
		for colors := 2; colors <= MaxColors; colors++ {
			checkClearable(t, size[0], size[1], colors, 2, 1)
		}
	}
	property.Check(t, func(t *rapid.T) {
		checkClearable(t, rapid.IntRange(2, 25).Draw(t, "width"), rapid.IntRange(1, 20).Draw(t, "height"),
			rapid.IntRange(2, MaxColors).Draw(t, "colors"), 2, rapid.Uint64().Draw(t, "seed"))
	})
}

func TestClearableDealsClearInLargerGroups(t *testing.T) {
	for _, size := range [][2]int{{6, 1}, {1, 7}, {3, 3}, {25, 6}, {15, 15}, {30, 30}} {
		for _, colors := range []int{2, 3, 5, MaxColors} {
			for minGroup := 3; minGroup <= 6; minGroup++ {
				checkClearable(t, size[0], size[1], colors, minGroup, 1)
			}
		}
	}
}

// looks is what the eye can tell of a set of deals.
type looks struct {
	upright, level, lowerHalf float64 // same-colour contacts
	imbalance                 float64 // squared distance from equal colour counts
}

func (l *looks) add(b Board, colors int) {
	counts := make([]float64, colors)
	for i := range b.Left() {
		x, y := i/b.Height(), i%b.Height()
		counts[b.At(x, y)]++
		before := l.upright + l.level
		if b.At(x, y) == b.At(x, y+1) {
			l.upright++
		}
		if b.At(x, y) == b.At(x+1, y) {
			l.level++
		}
		if y < b.Height()/2 {
			l.lowerHalf += l.upright + l.level - before
		}
	}
	for _, count := range counts {
		off := count - float64(b.Left())/float64(colors)
		l.imbalance += off * off
	}
}

func TestClearableDealsLookRandom(t *testing.T) {
	for _, c := range [][4]int{{25, 6, 4, 150}, {15, 15, 5, 100}, {9, 14, 6, 150}, {12, 12, 2, 150}, {15, 15, 9, 100}} {
		var plain, clearable looks
		for seed := range uint64(c[3]) {
			b, err := DealClearable(t.Context(), c[0], c[1], c[2], seed)
			if err != nil {
				t.Fatal(err)
			}
			clearable.add(b, c[2])
			plain.add(dealt(t, c[0], c[1], c[2], seed), c[2])
		}
		near := func(what string, ratio, tolerance float64) {
			t.Logf("%v: %s %.3f", c[:3], what, ratio)
			if math.Abs(ratio-1) > tolerance {
				t.Errorf("%v: %s is %.2f times that of plain deals", c[:3], what, ratio)
			}
		}
		near("upright contact", clearable.upright/plain.upright, 0.08)
		near("level contact", clearable.level/plain.level, 0.08)
		near("contact in the lower half", clearable.lowerHalf/plain.lowerHalf, 0.1)
		near("spread of colour counts", math.Sqrt(clearable.imbalance/plain.imbalance), 0.3)
	}
}

func TestDealsAreFixedByTheirSeed(t *testing.T) {
	clearable, err := DealClearable(t.Context(), 6, 3, 4, 7)
	if want := boardOf(t, "312321/300003/120322"); err != nil || clearable != want {
		t.Errorf("clearable deal is %v, error %v", clearable.Rows(), err)
	}
	if got := dealt(t, 6, 3, 4, 7); got != boardOf(t, "313013/122322/231033") || got == dealt(t, 6, 3, 4, 8) {
		t.Errorf("plain deal is %v", got.Rows())
	}
}

func TestImpossibleDealsAreRefused(t *testing.T) {
	for cause, c := range map[string][3]int{"0x5": {0, 5, 3}, "5x51": {5, 51, 3}, "-1x-1": {-1, -1, 3}, "not 1": {5, 5, 1}, "not 10": {5, 5, 10}} {
		_, plain := Deal(c[0], c[1], c[2], 1)
		_, clearable := DealClearable(t.Context(), c[0], c[1], c[2], 1)
		for _, err := range []error{plain, clearable} {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%v: got error %v", c, err)
			}
		}
	}
	if _, err := DealClearable(t.Context(), 1, 1, 2, 1); err == nil || !strings.Contains(err.Error(), "cannot be cleared") {
		t.Errorf("1x1: got error %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := DealClearable(ctx, 9, 9, 3, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got error %v", err)
	}
}
