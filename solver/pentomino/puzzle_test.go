package pentomino

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func mustParse(tb testing.TB, text string) Set {
	tb.Helper()
	set, err := ParseSet(text)
	if err != nil {
		tb.Fatal(err)
	}
	return set
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one with %q", err, cause)
	}
}

func TestBaseForms(t *testing.T) {
	for _, piece := range All.Pieces() {
		base := piece.Cells()
		if !slices.ContainsFunc(bruteForms(piece), func(form []Cell) bool { return slices.Equal(form, base[:]) }) {
			t.Errorf("%v is not %v", base, piece)
		}
	}
	if odd := Piece(200); odd.String() != "?" || odd.Cells() != [5]Cell{} || All.Has(odd) || Set(0).With(odd) != 0 {
		t.Error("a value that is no piece passes for one")
	}
}

func TestParseSet(t *testing.T) {
	if got := mustParse(t, "z, f I"); got != Set(0).With(F).With(I).With(Z) || got.String() != "FIZ" {
		t.Errorf("got %v", got)
	}
	for text, cause := range map[string]string{"FQ": "'Q' is not", "Ff": "F is named twice", "\x1b": `'\x1b'`} {
		_, err := ParseSet(text)
		wantError(t, err, cause)
	}
}

func FuzzParseSet(f *testing.F) {
	f.Add("FILNPTUVWXYZ")
	f.Add("x, é\xff")
	f.Fuzz(func(t *testing.T, text string) {
		set, err := ParseSet(text)
		if err == nil && (mustParse(t, set.String()) != set || set.Len() != len(text)-strings.Count(text, " ")-strings.Count(text, ",")) {
			t.Errorf("%q gives %v", text, set)
		}
	})
}

func TestShapeLimits(t *testing.T) {
	largest, err := Rectangle(MaxSide, MaxSide)
	if err != nil || largest.Area() != 4096 || !largest.Has(63, 63) || largest.Has(64, 0) || largest.Has(0, -1) {
		t.Errorf("the largest rectangle has area %d, %v", largest.Area(), err)
	}
	_, err = Rectangle(65, 1)
	wantError(t, err, "limit of 64x64")
	_, err = NewShape(-1, -1, []bool{true})
	wantError(t, err, "negative")
	_, err = NewShape(2, 2, []bool{true})
	wantError(t, err, "needs 4 cells")
}

func TestInvalidPuzzles(t *testing.T) {
	bar := Placement{I, I.Cells()}
	for cause, p := range map[string]Puzzle{
		"not a pentomino":         {Pieces: All + 1},
		"I is placed but":         {Pieces: All.Without(I), Placed: []Placement{bar}},
		"? is placed but":         {Pieces: All, Placed: []Placement{{Piece: 99}}},
		"placed twice":            {Pieces: All, Placed: []Placement{bar, bar}},
		"outside":                 {Pieces: All, Placed: []Placement{{I, [5]Cell{{math.MaxInt, math.MinInt}}}}},
		"L do not have its form":  {Pieces: All, Placed: []Placement{{L, Y.Cells()}}},
		"F do not have its form":  {Pieces: All, Placed: []Placement{{Piece: F}}},
		"P do not have its form":  {Pieces: All, Placed: []Placement{{P, [5]Cell{{0, 0}, {1, 0}, {5, 0}, {6, 0}, {2, 0}}}}},
		"overlaps another at 0,0": {Pieces: All, Placed: []Placement{bar, {L, L.Cells()}}},
	} {
		p.Shape = rectangle(t, 8, 5)
		wantError(t, p.Validate(), cause)
		_, err := Count(t.Context(), p, Options{})
		wantError(t, err, cause)
		_, _, err = Solve(t.Context(), p, Options{})
		wantError(t, err, cause)
		_, err = NewTrace(p)
		wantError(t, err, cause)
	}
}

func TestObstacles(t *testing.T) {
	for _, c := range []struct {
		puzzle Puzzle
		want   Obstacle
	}{
		{Puzzle{}, Obstacle{Kind: NoCells}},
		{Puzzle{Shape: rectangle(t, 64, 64), Pieces: All}, Obstacle{Kind: AreaNotMultiple, Area: 4096}},
		{Puzzle{Shape: rectangle(t, 13, 5), Pieces: All}, Obstacle{Kind: TooFewPieces, Area: 65}},
		{Puzzle{Shape: drawn(t, "########.##"), Pieces: All}, Obstacle{RegionNotMultiple, 2, []Cell{{9, 0}, {10, 0}}}},
		{Puzzle{rectangle(t, 5, 5), All, []Placement{{X, X.Cells()}}}, Obstacle{RegionNotMultiple, 1, []Cell{{0, 0}}}},
	} {
		if got, ok := c.puzzle.Obstacle(); !ok || !reflect.DeepEqual(got, c.want) {
			t.Errorf("got %v, %v; want %v", got, ok, c.want)
		}
		if got, err := Count(t.Context(), c.puzzle, Options{}); got != (Counts{}) || err != nil {
			t.Errorf("despite %v, counted %v, %v", c.want, got, err)
		}
		if got := mustTrace(t, c.puzzle).Next(); got.Op != Exhausted {
			t.Errorf("despite %v, the trace starts with %v", c.want, got)
		}
	}
}
