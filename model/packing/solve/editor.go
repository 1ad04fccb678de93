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

// Reshape gives the puzzle the cells that has holds for, in a box of a size.
func (g *Game) Reshape(size polyomino.Cell, has func(polyomino.Cell) bool) error {
	p, err := board.Reshaped(g.Position(), size, has)
	if err != nil {
		return err
	}
	return g.Change(p)
}

// Toggle adds cells to the shape, or takes them out.
func (g *Game) Toggle(cells ...polyomino.Cell) error {
	old := g.Position().Shape
	return g.Reshape(board.SizeOf(old), func(c polyomino.Cell) bool { return old.Contains(c) != slices.Contains(cells, c) })
}

// Resize gives the shape a box of another size. One that was full stays so.
func (g *Game) Resize(size polyomino.Cell) error {
	old := g.Position().Shape
	if isFull(old) {
		return g.Reshape(size, Full(old.Grid(), size))
	}
	return g.Reshape(size, old.Contains)
}

// Full returns the test of the cells that fill a box: on the grid of balls, as a pyramid.
func Full(grid polyomino.Grid, size polyomino.Cell) func(polyomino.Cell) bool {
	return func(c polyomino.Cell) bool { return grid != polyomino.Pyramid || c.X+c.Z < size.X && c.Y+c.Z < size.Y }
}

func isFull(s polyomino.Shape) bool {
	full, err := board.Reshaped(polyomino.Puzzle{Shape: s}, board.SizeOf(s), Full(s.Grid(), board.SizeOf(s)))
	return err == nil && full.Shape.Area() == s.Area()
}

// Trim takes the blank margins off a flat shape's box.
func (g *Game) Trim() error {
	p := g.Position()
	old, box := p.Shape, board.Bounds(p.Shape.Cells())
	if box.Empty() || old.Grid().Solid() {
		return nil
	}
	p.Placed = nil
	for _, placed := range g.Position().Placed {
		p.Placed = append(p.Placed, board.Grab(placed, polyomino.Cell{X: box.Min.X, Y: box.Min.Y}).Placement)
	}
	p, _ = board.Reshaped(p, polyomino.Cell{X: box.Dx(), Y: box.Dy(), Z: 1}, func(c polyomino.Cell) bool { return old.Has(box.Min.X+c.X, box.Min.Y+c.Y) }) // It only shrinks.
	return g.Change(p)
}

// Boxes returns the shapes on a grid that the app can show with so many cells, the squarest first.
func Boxes(grid polyomino.Grid, area int) (boxes []polyomino.Shape) {
	for width := 1; width <= puzzle.AppLimits().PackingSide; width++ {
		for height := 1; height <= width && grid != polyomino.Pyramid; height++ {
			depth := area / (width * height)
			if width*height*depth != area || depth < 1 || depth > height || grid.Solid() != (depth > 1) {
				continue
			}
			box, err := board.Reshaped(polyomino.Puzzle{}, polyomino.Cell{X: width, Y: height, Z: depth}, Full(grid, polyomino.Cell{}))
			if err == nil {
				boxes = append(boxes, box.Shape)
			}
		}
	}
	if holed := board.Holed8x8.Puzzle().Shape; holed.Area() == area && !grid.Solid() {
		boxes = append(boxes, holed)
	}
	return boxes
}

// ChooseSet replaces the pieces. Unless the person has drawn a shape that they suit, the set brings a board of its size.
func (g *Game) ChooseSet(set polyomino.Set) error {
	p := set.Puzzle(g.Position().Shape)
	drawn := !isFull(p.Shape) && !slices.ContainsFunc(polyomino.Sets(), func(s polyomino.Set) bool { return s.Board.Equal(p.Shape) })
	switch boxes := Boxes(p.Shape.Grid(), board.PieceArea(p)); {
	case drawn && p.Validate() == nil, p.Shape.Grid() == polyomino.Pyramid && set.Beads:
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
