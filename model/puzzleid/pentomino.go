package puzzleid

import (
	"cmp"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

const (
	pentominoName = "pentomino"
	// noPieces stands for the empty set, so that no part of an id is empty.
	noPieces = "0"
)

// pentomino returns the id of a classic puzzle: its pieces, then for each cell
// 0 outside the shape, 1 to be covered, or the letter of the piece placed there.
func pentomino(p polyomino.Puzzle) string {
	return idStart(pentominoName, p.Shape.Width(), p.Shape.Height()) + cmp.Or(string(p.Letters()), noPieces) + "-" + packingCells(p, p.Placed)
}

func (id idParts) pentomino(limits puzzle.Limits) (puzzle.Puzzle, error) {
	letters := strings.Join(id.rules, "-")
	pieces, ok := puzzle.PiecesNamed(puzzle.Pentominoes().Puzzle(polyomino.Shape{}), letters)
	if !ok && letters != noPieces {
		return puzzle.Puzzle{}, badPart(letters)
	}
	if bad := strings.TrimLeft(id.cells, "01"+letters); bad != "" {
		return puzzle.Puzzle{}, badPart(bad)
	}
	p, err := id.grid().Packing(puzzle.Options{Limits: limits, Packing: polyomino.Puzzle{Pieces: pieces, Flip: true}})
	p.Packing.Pieces = pieces // Options take no pieces for all twelve.
	if err == nil && !strings.EqualFold(packingCells(p.Packing, p.Packing.Placed), id.cells) {
		err = badPart(id.cells) // A grid of nothing but X is read as a bare shape.
	}
	return p, err
}
