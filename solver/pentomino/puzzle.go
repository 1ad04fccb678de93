package pentomino

import (
	"errors"
	"fmt"
	"slices"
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
	free := p.Shape.clone()
	var used Set
	for _, placed := range p.Placed {
		piece := placed.Piece
		if !p.Pieces.Has(piece) {
			return fmt.Errorf("piece %v is placed but is not one of the puzzle's pieces", piece)
		}
		if used.Has(piece) {
			return fmt.Errorf("piece %v is placed twice", piece)
		}
		used = used.With(piece)
		for _, c := range placed.Cells {
			if !p.Shape.Has(c.X, c.Y) {
				return fmt.Errorf("piece %v lies outside the shape at %d,%d", piece, c.X, c.Y)
			}
		}
		_, width, height := bounds(placed.Cells[:])
		if max(width, height) > pieceArea || forms.find(piece, picture(placed.Cells, 0)) == 0 {
			return fmt.Errorf("the cells given for piece %v do not have its form", piece)
		}
		for _, c := range placed.Cells {
			if !free.take(c) {
				return fmt.Errorf("piece %v overlaps another at %d,%d", piece, c.X, c.Y)
			}
		}
	}
	return nil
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
	for _, region := range p.uncovered().regions() {
		if len(region)%pieceArea != 0 {
			slices.SortFunc(region, byRows)
			return Obstacle{Kind: RegionNotMultiple, Area: len(region), Region: region}, true
		}
	}
	return Obstacle{}, false
}

// uncovered returns the shape without the placed pieces.
func (p Puzzle) uncovered() Shape {
	free := p.Shape.clone()
	for _, placed := range p.Placed {
		for _, c := range placed.Cells {
			free.take(c)
		}
	}
	return free
}

// unplaced returns the pieces still in the tray.
func (p Puzzle) unplaced() Set {
	pieces := p.Pieces
	for _, placed := range p.Placed {
		pieces = pieces.Without(placed.Piece)
	}
	return pieces
}
