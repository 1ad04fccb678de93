package solve

import (
	"slices"

	"hirameki/model/packing/board"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

// Change edits the puzzle, in a way that can be undone. Pieces that can no longer lie as they do go back to the tray.
func (g *Game) Change(p polyomino.Puzzle) error {
	err := puzzle.AppLimits().CheckPieces(p.Pieces)
	if id := puzzleid.Packing(board.Legal(p)); err == nil && id != puzzleid.Packing(g.Position()) {
		return g.Do(board.Move{Position: id})
	}
	return err
}

// Resize gives the shape a box of another size. A rectangle stays one.
func (g *Game) Resize(width, height int) error {
	old := g.Position().Shape
	return g.Change(board.Reshaped(g.Position(), width, height, func(c polyomino.Cell) bool { return isRectangle(old) || old.Contains(c) }))
}

func isRectangle(s polyomino.Shape) bool { return s.Area() == s.Width()*s.Height() }

// Trim takes the blank margins off the shape's box.
func (g *Game) Trim() error {
	p := g.Position()
	old, box := p.Shape, board.Bounds(p.Shape.Cells())
	if box.Empty() {
		return nil
	}
	p.Placed = nil
	for _, placed := range g.Position().Placed {
		p.Placed = append(p.Placed, board.Grab(placed, polyomino.Cell{X: box.Min.X, Y: box.Min.Y}).Placement)
	}
	return g.Change(board.Reshaped(p, box.Dx(), box.Dy(), func(c polyomino.Cell) bool { return old.Has(box.Min.X+c.X, box.Min.Y+c.Y) }))
}

// Boxes returns the shapes that the app can show with so many cells, the squarest first.
func Boxes(area int) (boxes []polyomino.Shape) {
	for width := 1; width <= puzzle.AppLimits().PackingSide; width++ {
		if height := area / width; width*height == area && height >= 1 && height <= width {
			box, _ := polyomino.Rectangle(width, height) // Its size was checked.
			boxes = append(boxes, box)
		}
	}
	if holed := board.Holed8x8.Puzzle().Shape; holed.Area() == area {
		boxes = append(boxes, holed)
	}
	return boxes
}

// ChooseSet replaces the pieces. Unless the person has drawn a shape, the set brings a board of its size.
func (g *Game) ChooseSet(set polyomino.Set) error {
	p := set.Puzzle(g.Position().Shape)
	switch boxes := Boxes(board.PieceArea(p)); {
	case !isRectangle(p.Shape) && !slices.ContainsFunc(polyomino.Sets(), func(s polyomino.Set) bool { return s.Board.Equal(p.Shape) }):
	case set.Board.Area() > 0:
		p.Shape = set.Board
	case len(boxes) > 0 && p.Shape.Area() != board.PieceArea(p):
		p.Shape = boxes[0]
	}
	return g.Change(p)
}

// AddPiece adds a piece. It stays as it was drawn, as its mirror image is another piece once flipping is ruled out.
func (g *Game) AddPiece(piece polyomino.Piece) error {
	p := g.Position()
	p.Pieces = append(slices.Clone(p.Pieces), piece)
	return g.Change(p)
}

// RemovePiece takes one copy of a kind out of the puzzle: one from the tray, if there is any.
func (g *Game) RemovePiece(kind int) error {
	set := g.State().Set
	copies := slices.Concat(set.Kinds[kind], set.Free(kind, g.Position().Placed))
	piece := copies[len(copies)-1]
	p := board.Without(g.Position(), piece)
	p.Pieces = slices.Delete(slices.Clone(p.Pieces), piece, piece+1)
	for i := range p.Placed {
		if p.Placed[i].Piece > piece {
			p.Placed[i].Piece--
		}
	}
	return g.Change(p)
}
