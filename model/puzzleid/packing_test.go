package puzzleid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hirameki/internal/property"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

func describePacking(p polyomino.Puzzle) string {
	p.Placed = slices.SortedFunc(slices.Values(p.Placed), func(a, b polyomino.Placement) int { return a.Piece - b.Piece })
	return fmt.Sprint(p.Shape, p.Pieces, p.Flip || p.Shape.Grid().Solid(), p.NoRotate, p.Loose, p.Placed)
}

func TestPackingIDsRoundTrip(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		shape, _ := polyomino.Rectangle(rapid.IntRange(1, 8).Draw(t, "width"), 5)
		set := rapid.SampledFrom(polyomino.Sets()).Draw(t, "set")
		if box, _ := polyomino.Box(3, 2, 4); set.Board.Grid().Solid() || rapid.Bool().Draw(t, "solid") {
			pyramid, _ := polyomino.SquarePyramid(4)
			shape = rapid.SampledFrom([]polyomino.Shape{box, pyramid, box.Without(polyomino.Cell{X: 1, Z: 2})}).Draw(t, "shape")
		}
		p := set.Puzzle(shape)
		if rapid.Bool().Draw(t, "changed") {
			p.Pieces = append(p.Pieces[rapid.IntRange(0, len(p.Pieces)).Draw(t, "dropped"):], rapid.SliceOfN(rapid.SampledFrom(set.Pieces), 0, 5).Draw(t, "added")...)
			p.Flip, p.Loose = rapid.Bool().Draw(t, "flip"), rapid.Bool().Draw(t, "loose")
			p.NoRotate = rapid.Bool().Draw(t, "no rotate")
		}
		trace, err := polyomino.NewTrace(p, polyomino.TraceOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for range rapid.IntRange(0, 20).Draw(t, "frames") {
			trace.Next()
		}
		p.Placed = trace.Placed()
		id := puzzleid.Packing(p)
		got, err := puzzleid.ParseSaved(strings.ToUpper(id), puzzle.Packing)
		if err != nil || describePacking(got.Packing) != describePacking(p) || puzzleid.Of(got) != id {
			t.Fatalf("%s gives %s, %v; want %s", id, describePacking(got.Packing), err, describePacking(p))
		}
	})
}

// An id names a set, so a set's pieces, their order and their drawings can never change.
func TestPackingIDsKeepTheirMeaning(t *testing.T) {
	const pentominoes = ".##/##./.#. #/#/#/#/# #./#./#./## .#/.#/##/#. ##/##/#. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. .#/##/.#/.# ##./.#./.##"
	for part, want := range map[string]string{
		"pentominoes":       pentominoes,
		"onesided":          pentominoes + " ##./.##/.#. .#/.#/.#/## #./#./##/.# ##/##/.# #./##/#./#. .##/.#./##.",
		"tetrominoes":       "#### ##/## ###/.#. #./#./## .#/.#/## .##/##. ##./.##",
		"calendar":          "#./#./#./## .#/.#/##/#. ##/##/#. #.#/### #../#../### .#/##/.#/.# ##./.#./.## ###/###",
		"beads":             "#./#./#./## .#/.#/##/#. ##/##/#. #.#/### #../#../### #../##./.## .#./###/.#. .#/##/.#/.# #### ##/## #./#./## #./##",
		"box":               pentominoes + " ## ## ## # # # # #",
		"p2.3.e8-p1.1.8":    "###/.#. ###/.#. #",
		"p1.2.c-a0.1.0.1.c": "##",
	} {
		id := "pack1-2x2-" + part + "-1111"
		p, err := puzzleid.ParseSaved(id, puzzle.Packing)
		if got := fmt.Sprint(p.Packing.Pieces); err != nil || got != "["+want+"]" || puzzleid.Of(p) != id {
			t.Errorf("%s has the pieces %s, %v", id, got, err)
		}
	}
}

var badPackingIDs = map[string]string{
	"pack1-2x1-p1.2.c-1":                        "puzzleid.idLength",
	"pack1-2x1-p1.2.c-12":                       "puzzleid.idPart",
	"pack1-2x1-p1.3.a-11":                       "puzzleid.idPart",
	"pack1-2x1-p1.0.c-11":                       "puzzleid.idPart",
	"pack1-2x1-p0.2.c-11":                       "puzzleid.idPart",
	"pack1-2x1-p1.2.-11":                        "puzzleid.idPart",
	"pack1-2x1-flip-flip-11":                    "puzzleid.idPart",
	"pack1-2x1-box-box-11":                      "puzzleid.idPart",
	"pack1-2x1--11":                             "puzzleid.idPart",
	"pack1-2x1-p1.2.c-a0.1.0.2.c-11":            "puzzleid.idPart",
	"pack1-2x1-p1.2.c-a1.0.0.2.c-11":            "puzzleid.idPart",
	"pack1-2x1-p2.2.c-a0.0.0.2.c-a1.0.0.2.c-11": "puzzleid.idPart",
	"pack1-2x1-p41.1.8-11":                      "puzzle.limitPieces",
	"pack1-2x1-p99999999999.1.8-11":             "puzzle.limitPieces",
	"pack1-2x1-p1.17.ffff8-11":                  "puzzle.limitPieceArea",
	"pack2-2x1-p1.2.c-11":                       "puzzleid.idVersion",
}

func TestBadPackingIDs(t *testing.T) {
	for id, want := range badPackingIDs {
		if _, err := puzzleid.Parse(id, puzzle.AppLimits()); err == nil || words.Of(err).Key() != want {
			t.Errorf("%s gives %v, want %s", id, err, want)
		}
	}
}

func FuzzPackingIDs(f *testing.F) {
	for id := range badPackingIDs {
		f.Add(id)
	}
	f.Add("pack1-2x2-flip-loose-box-p1.2.c-a20.1.0.1.c-1111")
	f.Fuzz(func(t *testing.T, id string) {
		p, err := puzzleid.ParseSaved(id, puzzle.Packing)
		if err != nil {
			return
		}
		again, err := puzzleid.ParseSaved(puzzleid.Of(p), puzzle.Packing)
		if err != nil || p.Packing.Validate() != nil || describePacking(again.Packing) != describePacking(p.Packing) {
			t.Fatalf("%s does not read back as %s: %v", id, puzzleid.Of(p), err)
		}
	})
}
