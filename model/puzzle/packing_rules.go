package puzzle

import (
	"slices"

	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// setWords names the pieces of each of polyomino.Sets.
var setWords = map[string]words.Message{
	"pentominoes": words.M("rules.setPentominoes"), "one-sided": words.M("rules.setOneSided"),
	"tetrominoes": words.M("rules.setTetrominoes"), "calendar": words.M("rules.setCalendar"),
	"weekday": words.M("rules.setWeekday"), "beads": words.M("rules.setBeads"), "beads2": words.M("rules.setBeads2"),
	"pegs": words.M("rules.setPegs"), "soma": words.M("rules.setSoma"), "box": words.M("rules.setBox"),
}

// PackingRules is the line of rules of a packing puzzle.
func PackingRules(p Puzzle) words.Message {
	q, area := p.Packing, 0
	for _, piece := range q.Pieces {
		area += piece.Area()
	}
	return rulesLine(
		p.marked(Pieces, piecesWords(q)), p.marked(Moves, turningWords(q)),
		when(q.Loose, words.M("rules.loose")), when(!q.Loose && area > q.Shape.Area(), words.M("rules.spare")),
	)
}

func piecesWords(p polyomino.Puzzle) words.Message {
	for _, set := range Sets() {
		if SamePieces(set.Pieces, p.Pieces) {
			return setWords[set.Name]
		}
	}
	if len(p.Pieces) > 0 && amongPentominoes(p.Pieces) {
		return words.M("rules.somePentominoes", words.Text("Letters", string(p.Letters())))
	}
	return words.M("rules.pieces", words.Count(len(p.Pieces)))
}

func turningWords(p polyomino.Puzzle) words.Message {
	switch {
	case p.NoRotate:
		return words.M("rules.noRotate")
	case p.Shape.Grid() == polyomino.Pyramid:
		return words.M("rules.inPyramid")
	case p.Shape.Grid().Solid():
		return words.M("rules.inSpace")
	case p.Flip:
		return words.M("rules.flip")
	}
	return words.M("rules.noFlip")
}

// SamePieces reports whether two lists have the same drawings in the same order.
func SamePieces(a, b []polyomino.Piece) bool {
	return slices.EqualFunc(a, b, func(a, b polyomino.Piece) bool { return a.String() == b.String() })
}

// sideWords are by the sign of y and then of x, as a layer is drawn.
var sideWords = [3][3]words.Message{
	{words.M("puzzle.backLeft"), words.M("puzzle.back"), words.M("puzzle.backRight")},
	{words.M("puzzle.left"), {}, words.M("puzzle.right")},
	{words.M("puzzle.frontLeft"), words.M("puzzle.front"), words.M("puzzle.frontRight")},
}

// Approach words one of a polyomino.Assembly's directions. The front is the last row of a layer.
func Approach(grid polyomino.Grid, from polyomino.Cell) words.Message {
	sign := func(v float64) int { return int(max(-1, min(1, 2*v))) } // A centre lies on a half.
	way := grid.Center(from)
	switch side := sideWords[1+sign(way[1])][1+sign(way[0])]; {
	case side.Key() == "":
		return words.M("puzzle.fromAbove")
	case from.Z > 0:
		return words.M("puzzle.fromSlant", words.Nested("Side", side))
	default:
		return words.M("puzzle.fromSide", words.Nested("Side", side))
	}
}
