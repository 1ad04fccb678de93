package boardtext_test

import (
	"testing"

	"hirameki/model/boardtext"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

func TestLettersMarkPlacedPieces(t *testing.T) {
	for _, c := range []struct {
		set, text    string
		area, placed int
		fault        string
	}{
		{set: "pentominoes", text: "UU###\nU####\nUU###", area: 15, placed: 1},
		{set: "pentominoes", text: "uu111/u1110/uu111", area: 14, placed: 1},
		{set: "pentominoes", text: "IIIII\n#####", area: 10, placed: 1},
		{set: "pentominoes", text: "My box\nP P F U U\nP P F F U\nP F F U U", area: 15, placed: 3},
		{set: "pentominoes", text: ".X.\nXXX\n.X.", area: 5},
		{set: "pentominoes", text: "#X.\nXXX\n.X.", area: 6, placed: 1},
		{set: "pentominoes", text: "Tulip\n#####\n#####", area: 10},
		{set: "pentominoes", text: "LIFT\n#####\n#####", area: 10},
		{set: "pentominoes", text: "IIII#\n#####", fault: "puzzle.pieceForm"},
		{set: "pentominoes", text: "LLLLL\n#####", area: 10, placed: 1},
		{set: "pentominoes", text: "Solution\nGGGGG\naa###\naaa##", area: 15, placed: 2},
		{set: "pentominoes", text: "GGGGG\nHHHHH", fault: "puzzle.pieceAgain"},
		{set: "box", text: "Tulip\n#####\n#####", area: 10},
		{set: "pentominoes", text: "##\n##\n\n##\n##", fault: "boardtext.severalBlocks"},
		{set: "pentominoes", text: "##\n\n##\n\n\n##\n\n##", fault: "boardtext.severalBlocks"},
		{set: "pentominoes", text: "##\n\n##\n\n##", area: 6},
		{set: "pentominoes", text: "IIIII\n#####\nIIIII", fault: "puzzle.pieceAgain"},
		{set: "pentominoes", text: "IIIII\n##Q##\n#####", fault: "puzzle.pieceUnknown"},
		{set: "one-sided", text: "PPpp\nPPpp\nP##p", area: 12, placed: 2},
		{set: "tetrominoes", text: "#SS\nSS#", area: 6, placed: 1},
		{set: "tetrominoes", text: "SS#\n#SS", area: 6, placed: 1},
		{set: "box", text: "AA#AA", area: 5, placed: 2},
		{set: "box", text: "AABBCC\nDEGHJ#", area: 12, placed: 8},
	} {
		set, err := polyomino.SetNamed(c.set)
		if err != nil {
			t.Fatal(err)
		}
		p, err := boardtext.Read([]byte(c.text), puzzle.Options{Kind: puzzle.Packing, Packing: set.Puzzle(set.Board)})
		fault := ""
		if err != nil {
			fault = words.Of(err).Key()
		}
		if got := p.Packing; fault != c.fault || got.Shape.Area() != c.area || len(got.Placed) != c.placed || got.Validate() != nil {
			t.Errorf("%q has %d cells and %d pieces placed, %v", c.text, got.Shape.Area(), len(got.Placed), err)
		}
	}
}
