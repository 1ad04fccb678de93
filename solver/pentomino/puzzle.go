package pentomino

import (
	"errors"
	"fmt"
	"slices"

	"hirameki/solver/polyomino"
)

// Placement is a piece lying on five cells, in any order.
// The searches list the cells in reading order.
type Placement struct {
	Piece Piece
	Cells [5]Cell
}

// Puzzle asks for a tiling of a shape.
type Puzzle struct {
	Shape  Shape
	Pieces Set         // the pieces that may be used, the placed ones included
	Placed []Placement // pieces that stay where they are
}

// Validate checks that each placed piece is one of Pieces, is used once, has
// its true form, lies inside the shape and overlaps no other. A valid puzzle
// need not have a tiling.
func (p Puzzle) Validate() error {
	if p.Pieces&^All != 0 {
		return errors.New("the set of pieces holds one that is not a pentomino")
	}
	for _, placed := range p.Placed {
		if !p.Pieces.Has(placed.Piece) {
			return fmt.Errorf("piece %v is placed but is not one of the puzzle's pieces", placed.Piece)
		}
	}
	return p.Polyomino().Validate()
}

// Polyomino returns the same puzzle for package polyomino, with the pieces in
// alphabetical order.
func (p Puzzle) Polyomino() polyomino.Puzzle {
	pieces := p.Pieces.Pieces()
	general := polyomino.Puzzle{Shape: p.Shape, Flip: true}
	for _, piece := range pieces {
		general.Pieces = append(general.Pieces, polyominoes()[piece])
	}
	for _, placed := range p.Placed {
		cells := make([]polyomino.Cell, len(placed.Cells))
		for i, c := range placed.Cells {
			cells[i] = polyomino.Cell{X: c.X, Y: c.Y}
		}
		general.Placed = append(general.Placed, polyomino.Placement{Piece: slices.Index(pieces, placed.Piece), Cells: cells})
	}
	return general
}

// placement is for the general puzzle that has these pieces.
func placement(pieces []Piece, general polyomino.Placement) Placement {
	return Placement{pieces[general.Piece], fiveCells(general.Cells)}
}

func placements(pieces []Piece, general []polyomino.Placement) []Placement {
	all := slices.Grow([]Placement(nil), len(general))
	for _, placed := range general {
		all = append(all, placement(pieces, placed))
	}
	return all
}

func fiveCells(general []polyomino.Cell) (cells [5]Cell) {
	for i, c := range general {
		cells[i] = Cell{c.X, c.Y}
	}
	return cells
}

// ObstacleKind names a simple reason why there is no tiling.
type ObstacleKind uint8

// The obstacles, in the order that they are looked for.
const (
	NoCells           ObstacleKind = iota // the shape is empty
	AreaNotMultiple                       // its area is no multiple of five
	TooFewPieces                          // its area is more than the pieces cover
	RegionNotMultiple                     // a connected part of the uncovered cells is no multiple of five
)

// Obstacle is a reason, seen without a search, why a puzzle has no tiling.
type Obstacle struct {
	Kind   ObstacleKind
	Area   int    // of the region for RegionNotMultiple, otherwise of the whole shape
	Region []Cell // for RegionNotMultiple: the smallest such region, in reading order
}

// Obstacle reports a simple reason why the puzzle has no tiling.
// Finding none does not mean that there is a tiling.
func (p Puzzle) Obstacle() (Obstacle, bool) {
	switch area := p.Shape.Area(); {
	case area == 0:
		return Obstacle{Kind: NoCells}, true
	case area%pieceArea != 0:
		return Obstacle{Kind: AreaNotMultiple, Area: area}, true
	case area > pieceArea*p.Pieces.Len():
		return Obstacle{Kind: TooFewPieces, Area: area}, true
	}
	general, found := p.Polyomino().Obstacle()
	if !found || general.Kind != polyomino.RegionMismatch {
		return Obstacle{}, false
	}
	o := Obstacle{Kind: RegionNotMultiple, Area: len(general.Cells)}
	for _, c := range general.Cells {
		o.Region = append(o.Region, Cell{c.X, c.Y})
	}
	return o, true
}
