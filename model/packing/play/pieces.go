package play

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"hirameki/solver/polyomino"
)

// PieceSet names a puzzle's pieces, and sorts them into kinds. It never changes once made.
type PieceSet struct {
	// Letters has a different one for each piece.
	Letters []rune
	// Kinds lists the copies of each different piece.
	Kinds [][]int
	// KindOf is each piece's index in Kinds.
	KindOf []int
}

// NewPieceSet describes the pieces of a valid puzzle.
func NewPieceSet(p polyomino.Puzzle) *PieceSet {
	s := &PieceSet{Letters: p.Letters()}
	for i, piece := range p.Pieces {
		kind := slices.IndexFunc(s.Kinds, func(copies []int) bool { return p.Pieces[copies[0]].Alike(piece, p.Flip) })
		if kind < 0 {
			kind, s.Kinds = len(s.Kinds), append(s.Kinds, nil)
		}
		s.Kinds[kind], s.KindOf = append(s.Kinds[kind], i), append(s.KindOf, kind)
	}
	return s
}

// Letter returns a piece's letter.
func (s *PieceSet) Letter(piece int) string { return string(s.Letters[piece]) }

// Free returns the copies of a kind that are not among the placed pieces.
func (s *PieceSet) Free(kind int, placed []polyomino.Placement) []int {
	return slices.DeleteFunc(slices.Clone(s.Kinds[kind]), func(piece int) bool { return IsPlaced(placed, piece) })
}

// IsPlaced reports whether a piece is among the placed ones.
func IsPlaced(placed []polyomino.Placement, piece int) bool {
	return slices.ContainsFunc(placed, func(p polyomino.Placement) bool { return p.Piece == piece })
}

// Pentominoes are the letters of the twelve, in their order.
const Pentominoes = "FILNPTUVWXYZ"

var pentominoSet = sync.OnceValue(func() polyomino.Set {
	set, _ := polyomino.SetNamed("pentominoes") // Every test needs it.
	return set
})

// Pentomino returns the piece with one of the letters of Pentominoes.
func Pentomino(letter rune) polyomino.Piece {
	return pentominoSet().Pieces[strings.IndexRune(Pentominoes, letter)]
}

// withPentominoes returns the puzzle of a shape and the pentominoes with some letters.
func withPentominoes(shape polyomino.Shape, letters string) polyomino.Puzzle {
	p := polyomino.Puzzle{Shape: shape, Flip: true}
	for _, letter := range Pentominoes {
		if strings.ContainsRune(letters, letter) {
			p.Pieces = append(p.Pieces, Pentomino(letter))
		}
	}
	return p
}

// strip returns the puzzle of five rows, with a column for each pentomino.
func strip(letters string) polyomino.Puzzle {
	shape, _ := polyomino.Rectangle(max(len(letters), LeastPieces), rows) // The size is always legal.
	return withPentominoes(shape, letters)
}

func validateLetters(letters string) error {
	for _, letter := range letters {
		if !strings.ContainsRune(Pentominoes, letter) || strings.Count(letters, string(letter)) > 1 {
			return fmt.Errorf("%.20q is no choice of pentominoes", letters)
		}
	}
	return nil
}

// without returns the puzzle with a piece back in the tray.
func without(p polyomino.Puzzle, piece int) polyomino.Puzzle {
	p.Placed = slices.DeleteFunc(slices.Clone(p.Placed), func(q polyomino.Placement) bool { return q.Piece == piece })
	return p
}

// PieceArea returns the number of cells that all of a puzzle's pieces cover.
func PieceArea(p polyomino.Puzzle) int {
	area := 0
	for _, piece := range p.Pieces {
		area += piece.Area()
	}
	return area
}

// PiecesNeeded returns how many pieces a finished board holds, or false if that depends on which are left out.
func PiecesNeeded(p polyomino.Puzzle) (int, bool) {
	if p.Loose || PieceArea(p) <= p.Shape.Area() {
		return len(p.Pieces), true
	}
	size := p.Pieces[0].Area()
	return p.Shape.Area() / size, !slices.ContainsFunc(p.Pieces, func(piece polyomino.Piece) bool { return piece.Area() != size })
}
