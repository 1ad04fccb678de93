// Package pentomino names the twelve pentominoes, and counts or traces the
// tilings of a shape by them. Each piece is used at most once, and may be turned
// and flipped.
//
// The searches are those of [hirameki/solver/polyomino], which does all the rest.
package pentomino

import (
	"context"

	"hirameki/solver/polyomino"
)

// Piece is one of the twelve pentominoes.
type Piece uint8

// The pieces, named after the letters that they resemble.
const (
	F Piece = iota
	I
	L
	N
	P
	T
	U
	V
	W
	X
	Y
	Z
)

// String returns the piece's letter, or "?" for a value that is no piece.
func (p Piece) String() string {
	if p > Z {
		return "?"
	}
	return "FILNPTUVWXYZ"[p : p+1]
}

// Set is a choice of pieces: bit p stands for Piece p.
type Set uint16

// All holds the twelve pieces.
const All Set = 1<<(Z+1) - 1

// With returns the set with the piece added.
func (s Set) With(p Piece) Set { return s | 1<<p }

// These are as in package polyomino.
type (
	// Shape is the set of cells to cover.
	Shape = polyomino.Shape
	// Options tunes a search without changing its answer.
	Options = polyomino.Options
	// Counts are the numbers of tilings.
	Counts = polyomino.Counts
)

// Solved is the Op of a frame at which the board is a tiling.
const Solved = polyomino.Solved

// Rectangle returns the full shape of that many columns and rows.
func Rectangle(width, height int) (Shape, error) { return polyomino.Rectangle(width, height) }

// Puzzle asks for a tiling of a shape. One that is smaller than the pieces may use any of them.
type Puzzle struct {
	Shape  Shape
	Pieces Set
}

// general returns the same puzzle for package polyomino, and the name of each of its pieces.
func (p Puzzle) general() (polyomino.Puzzle, []Piece) {
	twelve, _ := polyomino.SetNamed("pentominoes") // It is one of the sets.
	general := polyomino.Puzzle{Shape: p.Shape, Flip: true}
	var names []Piece
	for i, piece := range twelve.Pieces {
		if p.Pieces>>i&1 != 0 {
			general.Pieces, names = append(general.Pieces, piece), append(names, Piece(i))
		}
	}
	return general, names
}

// Count is [polyomino.Count].
func Count(ctx context.Context, p Puzzle, o Options) (Counts, error) {
	general, _ := p.general()
	return polyomino.Count(ctx, general, o)
}

// Cell is a square of the grid, counted from 0 at the top left.
type Cell struct{ X, Y int }

// Placement is a piece lying on five cells, in reading order.
type Placement struct {
	Piece Piece
	Cells [5]Cell
}

// Trace is a [polyomino.Trace] whose placed pieces have their names.
type Trace struct {
	*polyomino.Trace
	names []Piece
}

// NewTrace starts a search.
func NewTrace(p Puzzle) (*Trace, error) {
	general, names := p.general()
	trace, err := polyomino.NewTrace(general, polyomino.TraceOptions{})
	return &Trace{trace, names}, err
}

// Placed returns the pieces on the board, in the order that they were placed.
func (t *Trace) Placed() []Placement {
	var all []Placement
	for _, general := range t.Trace.Placed() {
		placed := Placement{Piece: t.names[general.Piece]}
		for i, c := range general.Cells {
			placed.Cells[i] = Cell{c.X, c.Y}
		}
		all = append(all, placed)
	}
	return all
}
