package board

import (
	"slices"
	"strings"
	"sync"

	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

// PieceSet is what is known of a puzzle wherever its pieces lie. It never changes once made.
type PieceSet struct {
	// Letters has a different one for each piece.
	Letters []rune
	// Kinds lists the copies of each different piece, and KindOf has each piece's index in it.
	Kinds  [][]int
	KindOf []int
	// Toy is ToyOf the puzzle.
	Toy polyomino.Set
	// Obstacle reports a simple reason why the bare board has no tiling.
	Obstacle func() (polyomino.Obstacle, bool)
}

// NewPieceSet describes a valid puzzle.
func NewPieceSet(p polyomino.Puzzle) *PieceSet {
	s := &PieceSet{Letters: p.Letters(), Toy: ToyOf(p), Obstacle: sync.OnceValues(With(p, nil).Obstacle)}
	for i, piece := range p.Pieces {
		kind := slices.IndexFunc(s.Kinds, func(copies []int) bool { return p.Alike(p.Pieces[copies[0]], piece) })
		if kind < 0 {
			kind, s.Kinds = len(s.Kinds), append(s.Kinds, nil)
		}
		s.Kinds[kind], s.KindOf = append(s.Kinds[kind], i), append(s.KindOf, kind)
	}
	return s
}

// Letter returns a piece's letter.
func (s *PieceSet) Letter(piece int) string { return string(s.Letters[piece]) }

// Name returns what a piece is called on screen: its letter, unless that is the small L, which looks like a capital I.
func (s *PieceSet) Name(piece int) string { return puzzle.PieceName(s.Letters[piece]) }

// Free returns the copies of a kind that are not among the placed pieces.
func (s *PieceSet) Free(kind int, placed []polyomino.Placement) []int {
	return slices.DeleteFunc(slices.Clone(s.Kinds[kind]), func(piece int) bool { return IsPlaced(placed, piece) })
}

// SetNamed returns one of the well-known sets.
func SetNamed(name string) polyomino.Set {
	set, _ := polyomino.SetNamed(name) // The names are the program's own.
	return set
}

// ToyOf returns the set whose pieces a puzzle has, or the zero Set. It has Labels and Pegs only on the set's own board.
func ToyOf(p polyomino.Puzzle) polyomino.Set {
	for _, set := range polyomino.Sets() {
		if p.Flip == set.Flip && slices.EqualFunc(p.Pieces, set.Pieces, func(a, b polyomino.Piece) bool { return a.String() == b.String() }) {
			if cells := set.Board.Cells(); !p.Shape.Without(cells...).Equal(set.Board.Without(cells...)) {
				set.Labels, set.Pegs = nil, 0
			}
			return set
		}
	}
	return polyomino.Set{}
}

// The pentomino box has five rows, and a slider that leaves a column for each piece.
const (
	Pentominoes = "FILNPTUVWXYZ"
	BoxRows     = 5
	LeastPieces = 3
)

// Pentomino returns the piece with one of the letters of Pentominoes.
func Pentomino(letter rune) polyomino.Piece {
	return puzzle.Pentominoes().Pieces[strings.IndexRune(Pentominoes, letter)]
}

// WithPentominoes returns the puzzle of a shape and the pentominoes with some letters.
func WithPentominoes(shape polyomino.Shape, letters string) polyomino.Puzzle {
	p := polyomino.Puzzle{Shape: shape, Flip: true}
	for _, letter := range Pentominoes {
		if strings.ContainsRune(letters, letter) {
			p.Pieces = append(p.Pieces, Pentomino(letter))
		}
	}
	return p
}

// Box returns the puzzle of the box that up to twelve pentominoes would fill.
func Box(letters string) polyomino.Puzzle {
	shape, _ := polyomino.Rectangle(max(len(letters), LeastPieces), BoxRows) // The size is always legal.
	return WithPentominoes(shape, letters)
}

// IsBox reports whether a puzzle is of pentominoes in their box, wherever its slider is.
func IsBox(p polyomino.Puzzle) bool {
	columns := p.Shape.Width()
	return puzzle.IsClassic(p) && p.Shape.Height() == BoxRows && p.Shape.Area() == BoxRows*columns && columns >= LeastPieces && columns <= len(Pentominoes)
}

// Toggled returns a puzzle of pentominoes with one more, or one fewer. A box's slider follows their number.
func Toggled(old polyomino.Puzzle, letter rune) polyomino.Puzzle {
	before := string(old.Letters())
	letters := strings.Replace(before, string(letter), "", 1)
	if letters == before {
		letters += string(letter)
	}
	p := WithPentominoes(old.Shape, letters)
	if IsBox(old) {
		p = Box(letters)
	}
	for _, placed := range old.Placed {
		p.Placed = append(p.Placed, polyomino.Placement{Piece: slices.Index(p.Letters(), rune(before[placed.Piece])), Cells: placed.Cells})
	}
	return Legal(p)
}

// PieceArea returns the number of cells that all of a puzzle's pieces cover.
func PieceArea(p polyomino.Puzzle) (area int) {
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
