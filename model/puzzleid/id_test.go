package puzzleid

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/puzzle"
	"hirameki/solver/lights"
	"hirameki/solver/polyomino"
	"hirameki/solver/samegame"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Of is kinds.ID, which the tests of this package cannot import.
func Of(p puzzle.Puzzle) string {
	switch p.Kind {
	case puzzle.Lights:
		return Lights(p.Lights)
	case puzzle.Packing:
		return Packing(p.Packing)
	case puzzle.SameGame:
		return SameGame(p.SameGame, p.Rules)
	}
	return ""
}

// These ids are in saves and links. Add to the list, but never change it.
func TestIDsNeverChange(t *testing.T) {
	bar := polyomino.Placement{Piece: 1, Cells: []polyomino.Cell{{X: 0}, {X: 1}, {X: 2}, {X: 3}, {X: 4}}}
	notched := must(polyomino.NewShape(5, 2, []bool{true, true, true, true, true, true, false, true, true, true}))
	tiles := must(samegame.NewBoard([][]int{{8, -1, -1}, {0, 1, -1}}))
	for id, want := range map[string]puzzle.Puzzle{
		"lights1-3x2-c4-012300": {Kind: puzzle.Lights, Lights: lights.Board{
			Rules: lights.Rules{Width: 3, Height: 2, Colors: 4}, Cells: []uint8{0, 1, 2, 3, 0, 0},
		}},
		"lights1-3x2-c10-wrap-knight-p0.0.84-p4-t100009-0xj31a": {Kind: puzzle.Lights, Lights: lights.Board{
			Rules: lights.Rules{
				Width: 3, Height: 2, Colors: 10, Wrap: true, Pattern: lights.Knight,
				Holes:  []bool{false, true, false, false, false, false},
				Locked: []bool{false, false, true, false, false, true},
				Custom: map[int][]int{0: {0, 5}, 4: {}},
			},
			Cells: []uint8{0, 0, 9, 3, 1, 0}, Target: []uint8{1, 0, 0, 0, 0, 9},
		}},
		"lights1-2x1-c7-s2.n1-s0.12-attached-reversible-stops-litonly-arrows-06": {Kind: puzzle.Lights, Lights: lights.Board{
			Rules: lights.Rules{Width: 2, Height: 1, Colors: 7, Steps: [][]int{{2, -1}, {0, 12}}, Attached: true, Reversible: true, Stops: true, LitOnly: true},
			Cells: []uint8{0, 6}, Face: lights.Arrow,
		}},
		"lights1-1x1-c2-cross-0":  {Kind: puzzle.Lights, Lights: lights.NewBoard(lights.Rules{Width: 1, Height: 1, Colors: 2, Pattern: lights.Cross})},
		"lights1-1x1-c2-square-0": {Kind: puzzle.Lights, Lights: lights.NewBoard(lights.Rules{Width: 1, Height: 1, Colors: 2, Pattern: lights.Square})},
		"pentomino1-5x2-FILNPTUVWXYZ-IIIII10111": puzzle.OfPacking(polyomino.Puzzle{
			Shape: notched, Pieces: puzzle.Pentominoes().Pieces, Flip: true, Placed: []polyomino.Placement{bar},
		}),
		"pentomino1-5x2-0-1111110111":  puzzle.OfPacking(polyomino.Puzzle{Shape: notched, Flip: true}),
		"samegame1-3x2-8xx01x":         {Kind: puzzle.SameGame, SameGame: tiles, Rules: samegame.Standard()},
		"samegame1-3x2-relaxed-8xx01x": {Kind: puzzle.SameGame, SameGame: tiles, Rules: relaxedRules},
	} {
		if got := Of(want); got != id {
			t.Errorf("wrote %s, want %s", got, id)
		}
		want.FromID = true
		if got, err := Parse(id, puzzle.CommandLimits()); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: read %+v, %v; want %+v", id, got, err, want)
		}
	}
}

func TestIs(t *testing.T) {
	for text, want := range map[string]bool{
		"lights1-1x1-c2-0": true, "http://h/#samegame1-1x1-0": true, "3x3:ab,c": true, "5x5c3s2:1,2": true,
		"": false, "-": false, "board.txt": false, "lights1-easy.txt": false, "5x5.txt": false, "5x5": false,
		"110/011": false, "#.#": false, `C:\boards\5x5.txt`: false,
	} {
		if Is(text) != want {
			t.Errorf("Is(%q) is not %v", text, want)
		}
	}
}

var safeID = regexp.MustCompile(`^[a-z][a-zA-Z0-9.-]*[a-zA-Z0-9]$`)

// readBack checks what is promised of every id, and returns its puzzle.
func readBack(t *rapid.T, id string) puzzle.Puzzle {
	p, err := Parse(id, puzzle.CommandLimits())
	if err != nil || Of(p) != id || !Is(id) || !safeID.MatchString(id) {
		t.Fatalf("%s came back as %s, %v", id, Of(p), err)
	}
	cut := id[:rapid.IntRange(strings.Index(id, "-")+2, len(id)-1).Draw(t, "cut")]
	if p, err := Parse(cut, puzzle.CommandLimits()); err == nil && len(p.Lights.Cells) != 1 { // the c of "cross" is a cell
		t.Fatalf("%s, cut to %s, was read as %s", id, cut, Of(p))
	}
	return p
}

func anyLights(t *rapid.T) lights.Board {
	r := lights.Rules{
		Width: rapid.IntRange(1, 6).Draw(t, "width"), Height: rapid.IntRange(1, 6).Draw(t, "height"),
		Colors: rapid.IntRange(2, 10).Draw(t, "colors"), Wrap: rapid.Bool().Draw(t, "wrap"),
		Pattern: lights.Pattern(rapid.IntRange(0, 3).Draw(t, "pattern")),
	}
	n := r.Width * r.Height
	marks := rapid.OneOf(rapid.Just[[]bool](nil), rapid.SliceOfN(rapid.Bool(), n, n))
	cell, values := rapid.IntRange(0, n-1), rapid.SliceOfN(rapid.Uint8Max(uint8(r.Colors-1)), n, n)
	r.Holes, r.Locked = marks.Draw(t, "holes"), marks.Draw(t, "locked")
	r.Custom = rapid.MapOf(cell, rapid.SliceOf(cell)).Draw(t, "custom")
	return lights.Board{Rules: r, Cells: values.Draw(t, "cells"), Target: rapid.OneOf(rapid.Just[[]uint8](nil), values).Draw(t, "target")}
}

func TestLightsIDsRoundTrip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		b := anyLights(t)
		got := readBack(t, Lights(b)).Lights
		if !got.Equal(b.Rules) {
			t.Fatalf("got rules %+v, want %+v", got.Rules, b.Rules)
		}
		goal := func(b lights.Board, cell int) uint8 {
			return slices.Concat(b.Target, make([]uint8, len(b.Cells)))[cell]
		}
		for cell := range b.Cells {
			if !b.IsHole(cell) && (got.Cells[cell] != b.Cells[cell] || goal(got, cell) != goal(b, cell)) {
				t.Fatalf("cell %d differs: got %+v, want %+v", cell, got, b)
			}
		}
	})
}

func TestDialIDsRoundTripInTheApp(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		n, flag := rapid.IntRange(2, 6).Draw(t, "dials"), rapid.Bool()
		b := lights.NewBoard(lights.Rules{
			Width: n, Height: 1, Colors: rapid.IntRange(2, 10).Draw(t, "positions"), Reversible: flag.Draw(t, "reversible"), Stops: flag.Draw(t, "stops"),
			Steps: rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(-lights.MaxStep, lights.MaxStep), n, n), 1, 7).Draw(t, "steps"),
		})
		b.Attached, b.Face = len(b.Steps) == n && flag.Draw(t, "attached"), lights.Face(rapid.IntRange(0, 2).Draw(t, "face"))
		b.LitOnly = b.Attached && flag.Draw(t, "litOnly")
		if got, err := ParseSaved(Lights(b), puzzle.Lights); err != nil || !reflect.DeepEqual(got.Lights, b) || !safeID.MatchString(Lights(b)) {
			t.Fatalf("%s came back as %+v, %v", Lights(b), got.Lights, err)
		}
	})
}

func TestPentominoIDsRoundTrip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p := puzzle.Pentominoes().Puzzle(must(polyomino.Rectangle(rapid.IntRange(3, 12).Draw(t, "width"), 5)))
		trace := must(polyomino.NewTrace(p, polyomino.TraceOptions{}))
		for range rapid.IntRange(0, 300).Draw(t, "frames") {
			trace.Next()
		}
		p.Placed = trace.Placed()
		got := readBack(t, Packing(p)).Packing
		slices.SortFunc(p.Placed, func(a, b polyomino.Placement) int { return a.Piece - b.Piece })
		if fmt.Sprint(got) != fmt.Sprint(p) {
			t.Fatalf("got %+v, want %+v", got, p)
		}
	})
}

func TestSameGameIDsRoundTrip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(1, 6)
		b := must(samegame.Deal(side.Draw(t, "width"), side.Draw(t, "height"), rapid.IntRange(2, 9).Draw(t, "colors"), rapid.Uint64().Draw(t, "seed")))
		for range rapid.IntRange(0, 20).Draw(t, "taps") {
			b, _, _ = relaxedRules.Play(b, samegame.Move{}) // Refused on an empty board, which stays.
		}
		rules := rapid.SampledFrom([]samegame.Variant{samegame.Standard(), relaxedRules}).Draw(t, "rules")
		if got := readBack(t, SameGame(b, rules)); got.SameGame != b || got.Rules != rules {
			t.Fatalf("got %+v, want %+v", got, b)
		}
	})
}
