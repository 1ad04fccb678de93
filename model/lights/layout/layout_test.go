package layout

import (
	"image"
	"math"
	"slices"
	"testing"

	"hirameki/solver/lights"
)

func TestEachLightAndButtonHasASpotOfItsOwn(t *testing.T) {
	for _, r := range []lights.Rules{
		{Width: 1, Height: 5, Wrap: true},
		{Width: 4, Height: 3, Pattern: lights.Hex},
		{Width: 5, Height: 1, Buttons: make([][]int, 3)},
		{Width: 2, Height: 2, Buttons: make([][]int, 7)},
	} {
		l := Of(r)
		for cell := range r.Width * r.Height {
			if got := l.Spot(l.CellPoint(cell)); got.Cell != cell || (got.Button == None) != (len(r.Buttons) > 0) {
				t.Errorf("%+v: cell %d is at %+v", r, cell, got)
			}
		}
		for button := range r.ButtonCount() {
			if got := l.Spot(l.ButtonPoint(button)); got.Button != button {
				t.Errorf("%+v: button %d is at %+v", r, button, got)
			}
		}
		columns, rows := l.Size()
		if got := l.Spot(image.Pt(columns-1, rows-1)); got.Button != r.ButtonCount()-1 {
			t.Errorf("%+v: the last cell of the grid holds %+v", r, got)
		}
	}
}

func TestAPressReachesTheLightsThatAreDrawnTouchingIt(t *testing.T) {
	for _, r := range []lights.Rules{{Width: 7, Height: 1, Colors: 2, Wrap: true}, {Width: 5, Height: 4, Colors: 2, Pattern: lights.Hex}} {
		l := Of(r)
		middle := l.Plan(false).Middle
		for button := range r.ButtonCount() {
			var touching []int
			for cell := range r.ButtonCount() {
				x, y := middle(l.CellPoint(cell))
				if bx, by := middle(l.CellPoint(button)); math.Hypot(x-bx, y-by) < 1.2 {
					touching = append(touching, cell)
				}
			}
			if !slices.Equal(touching, r.Reach(button)) {
				t.Errorf("%+v: %d touches %v, and reaches %v", r, button, touching, r.Reach(button))
			}
		}
	}
}

func TestSwitchNames(t *testing.T) {
	for button, want := range map[int]string{0: "A", 25: "Z", 26: "AA", 53: "BB"} {
		if got := SwitchName(button); got != want {
			t.Errorf("switch %d is %s, want %s", button, got, want)
		}
	}
}
