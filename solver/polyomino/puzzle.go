package polyomino

import (
	"fmt"
	"slices"
)

// Placement is a piece lying on some cells, in any order.
// The searches list the cells in reading order.
type Placement struct {
	Piece int // an index into the puzzle's Pieces
	Cells []Cell
}

// Puzzle asks for a tiling of a shape, on the shape's grid. Where the pieces
// cover more than the shape, any of them may stay unused.
type Puzzle struct {
	Shape  Shape
	Pieces []Piece // an entry for each copy, the placed ones included
	// Flip lets flat pieces be turned over. On a solid grid it has no effect: a
	// piece takes every rotation, and is never mirrored.
	Flip     bool
	NoRotate bool        // pieces lie as they are drawn, whatever Flip says
	Loose    bool        // every piece is placed, and cells may stay empty
	Placed   []Placement // pieces that stay where they are
}

func (p Puzzle) moving() moving { return moving{p.Shape.grid, p.Flip, p.NoRotate} }

// Orientations returns the different ways that the puzzle's rules let a piece
// lie, each like [Piece.Cells], which is the first.
func (p Puzzle) Orientations(piece Piece) [][]Cell {
	var all [][]Cell
	turned := piece.on(p.Shape.grid)
	for _, t := range p.moving().distinct(turned) {
		all = append(all, slices.Clone(turned[t].cells))
	}
	return all
}

// Alike reports whether the puzzle's rules let one piece lie as the other is
// drawn. Swapping alike pieces is no new tiling.
func (p Puzzle) Alike(a, b Piece) bool {
	return a.Area() == b.Area() && p.moving().reaches(a, b.String())
}

// LiesAs reports whether the puzzle's rules let a piece cover just those cells,
// inside the shape or not.
func (p Puzzle) LiesAs(piece Piece, cells []Cell) bool {
	if len(cells) != piece.Area() || len(cells) == 0 {
		return false
	}
	if _, size := Bounds(cells); min(size.X, size.Y, size.Z) < 1 || max(size.X, size.Y, size.Z) > len(cells) {
		return false
	}
	return p.moving().reaches(piece, orient(cells, &lattices[Squares].turns[0]).drawing)
}

// Placements returns every way that one of a valid puzzle's pieces, by its
// index, can lie on the uncovered cells. It looks no further ahead than that.
func (p Puzzle) Placements(piece int) []Placement {
	q := newProblem(Puzzle{Shape: p.Uncovered(), Pieces: p.Pieces[piece : piece+1], Flip: p.Flip, NoRotate: p.NoRotate})
	var all []Placement
	for m := range q.moves(0, q.free) {
		all = append(all, Placement{piece, q.cells(nil, m)})
	}
	return all
}

// Validate checks the limits, that the pieces suit the grid, and that each
// placed piece is one of Pieces, is used once, has its true form, lies inside
// the shape and overlaps no other. A valid puzzle need not have a tiling.
func (p Puzzle) Validate() error {
	if err := p.validatePieces(); err != nil {
		return err
	}
	free := p.Shape.Without()
	var used [MaxPieces]bool
	for _, placed := range p.Placed {
		if placed.Piece < 0 || placed.Piece >= len(p.Pieces) {
			return fmt.Errorf("piece number %d is placed, but the puzzle has %d", placed.Piece+1, len(p.Pieces))
		}
		letter := func() rune { return p.Letters()[placed.Piece] }
		if used[placed.Piece] {
			return fmt.Errorf("piece %c is placed twice", letter())
		}
		used[placed.Piece] = true
		for _, c := range placed.Cells {
			if !p.Shape.Contains(c) {
				return fmt.Errorf("piece %c lies outside the shape at %s", letter(), p.Shape.name(c))
			}
		}
		switch piece := p.Pieces[placed.Piece]; {
		case p.LiesAs(piece, placed.Cells):
		case !(Puzzle{Shape: p.Shape, Flip: true}).LiesAs(piece, placed.Cells):
			return fmt.Errorf("the cells given for piece %c do not have its form", letter())
		case p.NoRotate:
			return fmt.Errorf("piece %c is turned, which this puzzle does not allow", letter())
		default:
			return fmt.Errorf("piece %c is flipped, which this puzzle does not allow", letter())
		}
		for _, c := range placed.Cells {
			if !free.take(c) {
				return fmt.Errorf("piece %c overlaps another at %s", letter(), p.Shape.name(c))
			}
		}
	}
	return nil
}

func (p Puzzle) validatePieces() error {
	grid, limit := p.Shape.grid, MaxPieces
	if grid.Solid() {
		limit = MaxSolidPieces
	}
	if len(p.Pieces) > limit {
		return fmt.Errorf("%d pieces are past the limit of %d", len(p.Pieces), limit)
	}
	for i, piece := range p.Pieces {
		switch {
		case piece.Area() == 0:
			return fmt.Errorf("piece number %d has no cells", i+1)
		case piece.Flat():
		case !grid.Solid():
			return fmt.Errorf("piece number %d has layers, and the shape is flat", i+1)
		case len(grid.Parts(piece.drawn().cells)) > 1:
			return fmt.Errorf("piece number %d does not hold together as %s", i+1, grid)
		}
	}
	return nil
}

// Uncovered returns the shape without the placed pieces.
func (p Puzzle) Uncovered() Shape {
	var covered []Cell
	for _, placed := range p.Placed {
		covered = append(covered, placed.Cells...)
	}
	return p.Shape.Without(covered...)
}

// Solved reports whether the placed pieces of a valid puzzle are a tiling.
func (p Puzzle) Solved() bool {
	if p.Loose {
		return len(p.Placed) > 0 && len(p.Placed) == len(p.Pieces)
	}
	return len(p.Placed) > 0 && p.Uncovered().Area() == 0
}
