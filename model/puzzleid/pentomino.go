package puzzleid

import (
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/pentomino"
)

// noPieces stands for the empty set, so that no part of an id is empty.
const noPieces = "0"

// Pentomino returns the id of a valid puzzle: its pieces, then for each cell
// 0 outside the shape, 1 to be covered, or the letter of the piece placed there.
func Pentomino(p pentomino.Puzzle) string {
	w, h := p.Shape.Width(), p.Shape.Height()
	cells := slices.Repeat([]byte{'0'}, w*h)
	for i := range cells {
		if p.Shape.Has(i%w, i/w) {
			cells[i] = '1'
		}
	}
	for _, placed := range p.Placed {
		for _, c := range placed.Cells {
			if p.Shape.Has(c.X, c.Y) {
				cells[c.Y*w+c.X] = placed.Piece.String()[0]
			}
		}
	}
	pieces := p.Pieces.String()
	if pieces == "" {
		pieces = noPieces
	}
	return idStart(puzzle.Packing, w, h) + pieces + "-" + string(cells)
}

func (id idParts) pentomino() (puzzle.Puzzle, error) {
	if len(id.rules) != 1 || id.rules[0] == "" {
		return puzzle.Puzzle{}, badPart(strings.Join(id.rules, "-"))
	}
	var p pentomino.Puzzle
	var err error
	if id.rules[0] != noPieces {
		if p.Pieces, err = pentomino.ParseSet(id.rules[0]); err != nil {
			return puzzle.Puzzle{}, badPart(id.rules[0])
		}
	}
	inside := make([]bool, len(id.cells))
	covered := map[string][]pentomino.Cell{}
	for i, c := range []byte(id.cells) {
		if c != '0' && c != '1' {
			if c -= 'a' - 'A'; strings.IndexByte(p.Pieces.String(), c) < 0 {
				return puzzle.Puzzle{}, badPart(id.cells[i:])
			}
			covered[string(rune(c))] = append(covered[string(rune(c))], pentomino.Cell{X: i % id.width, Y: i / id.width})
		}
		inside[i] = c != '0'
	}
	if p.Shape, err = pentomino.NewShape(id.width, id.height, inside); err != nil {
		return puzzle.Puzzle{}, puzzle.Invalid(err)
	}
	for _, piece := range p.Pieces.Pieces() {
		cells, placed := covered[piece.String()]
		if !placed {
			continue
		}
		if len(cells) == len(piece.Cells()) {
			p.Placed = append(p.Placed, pentomino.Placement{Piece: piece, Cells: [5]pentomino.Cell(cells)})
		}
		if len(cells) != len(piece.Cells()) || p.Validate() != nil {
			return puzzle.Puzzle{}, words.M("puzzleid.idPiece", words.Text("Piece", piece.String()))
		}
	}
	return puzzle.OfPacking(p.Polyomino()), nil
}
