package theme

import (
	"image/color"
	"math"
	"slices"
	"testing"
)

func TestContrastOfBlackAndWhite(t *testing.T) {
	if got := Contrast(RGB(0), White); math.Abs(got-21) > 1e-9 {
		t.Errorf("contrast = %v, want 21", got)
	}
}

func TestTextIsLegible(t *testing.T) {
	check := func(ink, ground color.NRGBA) {
		t.Helper()
		if got := Contrast(ink, ground); got < 4.5 {
			t.Errorf("%v on %v has contrast %.2f", ink, ground, got)
		}
	}
	for _, cell := range slices.Concat(Lamps[:], MoreLamps[:], Tiles[:], Pieces[:], []color.NRGBA{Accent, Dial}) {
		check(InkOn(cell), cell)
	}
	check(LampInk, Lamps[0])
	for _, p := range []Palette{light, dark} {
		for _, ground := range []color.NRGBA{p.Background, p.Card, p.Control} {
			for _, ink := range []color.NRGBA{p.Text, p.Muted, p.AccentText, p.Good, p.Bad} {
				check(ink, ground)
			}
		}
	}
}
