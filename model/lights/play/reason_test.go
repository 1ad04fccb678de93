package play

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/lights/journey"
	"hirameki/solver/lights"
)

// holds checks a reason as a player would: by trying every button, and looking at what changes.
func holds(b lights.Board, r Reason) bool {
	changed := func(button int) (cells []int) {
		for cell, color := range b.Press(button).Cells {
			if color != b.Cells[cell] {
				cells = append(cells, cell)
			}
		}
		return cells
	}
	right := func(cell int) bool { return b.IsHole(cell) || b.Cells[cell] == At(b.Target, cell) }
	isOnlyOne := func(unless func(other int) bool) bool {
		var found []int
		for button := range b.ButtonCount() {
			if cells := changed(button); slices.Contains(cells, r.Cells[0]) && !slices.ContainsFunc(cells, unless) {
				found = append(found, button)
			}
		}
		return !b.AnyColor && len(r.Cells) == 1 && !right(r.Cells[0]) && slices.Equal(found, []int{r.Button})
	}
	switch r.Kind {
	case Finishes:
		return b.Press(r.Button).Solved() && slices.Equal(r.Cells, changed(r.Button))
	case OnlyPress:
		return isOnlyOne(func(int) bool { return false })
	case OnlyHarmless:
		return isOnlyOne(right)
	case Chases:
		row := r.Cells[0] / b.Width
		for cell := range row * b.Width {
			if !right(cell) {
				return false
			}
		}
		return isOnlyOne(func(other int) bool { return other != r.Cells[0] && other/b.Width <= row })
	case Harmless:
		return !b.AnyColor && slices.Equal(r.Cells, changed(r.Button)) && !slices.ContainsFunc(r.Cells, right)
	default:
		return r.Cells == nil
	}
}

// followReasons plays a solution by its hints, and counts their kinds.
func followReasons(t interface{ Fatalf(string, ...any) }, b lights.Board, presses []uint8, kinds *[BySearch + 1]int) {
	for !b.Solved() {
		r := Explain(b, presses)
		if presses[r.Button] == 0 || !holds(b, r) {
			t.Fatalf("%+v is not true of %+v with the solution %v", r, b, presses)
		}
		kinds[r.Kind]++
		b, presses = b.Press(r.Button), Stepped(presses, r.Button, -1, b.Colors)
	}
}

func TestEveryReasonIsTrueOfItsBoard(t *testing.T) {
	var kinds [BySearch + 1]int
	property.Check(t, func(t *rapid.T) {
		r := lights.Rules{
			Width: rapid.IntRange(1, 5).Draw(t, "width"), Height: rapid.IntRange(1, 4).Draw(t, "height"), Colors: rapid.IntRange(2, 4).Draw(t, "colors"),
			Wrap: rapid.Bool().Draw(t, "wrap"), Pattern: rapid.SampledFrom(lights.Patterns()[:lights.Merlin]).Draw(t, "pattern"),
		}
		n := r.Width * r.Height
		cell := rapid.IntRange(0, n-1)
		r.Holes = With(r.Holes, n, cell.Draw(t, "hole"), n > 1 && rapid.Bool().Draw(t, "holed"))
		if r.Locked = With(r.Locked, n, cell.Draw(t, "lock"), rapid.Bool().Draw(t, "locked")); rapid.IntRange(0, 4).Draw(t, "switched") == 0 {
			r.Wrap, r.Pattern, r.Locked, r.Buttons = false, lights.Plus, nil, rapid.SliceOfN(rapid.SliceOfNDistinct(cell, 1, n, rapid.ID), 1, 6).Draw(t, "buttons")
		}
		b := lights.NewBoard(r)
		if b.AnyColor = rapid.IntRange(0, 5).Draw(t, "any") == 0; !b.AnyColor {
			b.Target = rapid.SliceOfN(rapid.Uint8Range(0, uint8(r.Colors-1)), n, n).Draw(t, "target")
			b.Cells = b.Target
		}
		for _, button := range rapid.SliceOfN(rapid.IntRange(0, r.ButtonCount()-1), 1, 6).Draw(t, "presses") {
			b = b.Press(button)
		}
		followReasons(t, b, must(Solve(t.Context(), b, nil)).Presses, &kinds)
	})
	if slices.Min(kinds[:]) == 0 {
		t.Errorf("some kind of reason was never checked: %v", kinds)
	}
}

func TestMostHintsOfTheJourneyHaveAReason(t *testing.T) {
	var kinds [BySearch + 1]int
	moves := 0
	for number := 1; number <= journey.Length; number++ {
		followReasons(t, must(JourneyDeal(number).Lay()).board, journey.At(number).Presses, &kinds)
		moves += journey.At(number).Fewest
	}
	if t.Log(kinds, moves); 3*kinds[BySearch] > moves {
		t.Errorf("%d of %d hints come from the search alone", kinds[BySearch], moves)
	}
}
