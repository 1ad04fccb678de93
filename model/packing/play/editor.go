package play

import (
	"errors"
	"slices"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

// NewPuzzle opens the editor on what was left there. Failing that, it has the
// pieces and shape of the player's last puzzle, or else a box of pentominoes.
func (g *Game) NewPuzzle() error {
	if draft, ok := g.Kept(model.DraftPlace); ok && len(draft.Moves) > 0 && g.Resume(draft.Place) {
		return nil
	}
	if own := g.OwnPuzzles(); len(own) > 0 {
		return g.Edit(Bare(own[0].Board()))
	}
	return g.Edit(Rect6x10.Puzzle())
}

// Edit opens the editor on a puzzle.
func (g *Game) Edit(p polyomino.Puzzle) error {
	return g.Start(Deal{ID: OwnDeal(p).ID, Mode: Drawing})
}

// change gives the editor another puzzle, in a way that can be undone.
func (g *Game) change(p polyomino.Puzzle) error {
	if err := puzzle.AppLimits().CheckPieces(p.Pieces); err != nil {
		return err
	}
	if id := OwnDeal(p).ID; id != OwnDeal(g.Position()).ID {
		return g.Do(Move{Position: id})
	}
	return nil
}

func (g *Game) reshape(width, height int, has func(x, y int) bool) error {
	p, err := reshaped(g.Position(), width, height, has)
	if err != nil {
		return err
	}
	return g.change(p)
}

// Resize gives the shape a box of another size. A rectangle stays one.
func (g *Game) Resize(width, height int) error {
	old := g.Position().Shape
	return g.reshape(width, height, func(x, y int) bool { return IsRectangle(old) || old.Has(x, y) })
}

// IsRectangle reports whether a shape fills its box.
func IsRectangle(s polyomino.Shape) bool { return s.Area() == s.Width()*s.Height() }

// Fill makes every cell of the box a part of the shape, or none.
func (g *Game) Fill(full bool) error {
	shape := g.Position().Shape
	return g.reshape(shape.Width(), shape.Height(), func(int, int) bool { return full })
}

// SetShape replaces the shape.
func (g *Game) SetShape(s polyomino.Shape) error { return g.reshape(s.Width(), s.Height(), s.Has) }

// Toggle adds cells to the shape in the editor, or takes them out.
func (g *Game) Toggle(cells ...polyomino.Cell) error { return g.Do(Move{Cells: pairs(cells)}) }

// Boxes returns the rectangles that the app can show with so many cells, the squarest first.
func Boxes(area int) []polyomino.Shape {
	var boxes []polyomino.Shape
	for width := 1; width <= puzzle.AppLimits().PackingSide; width++ {
		if height := area / width; width*height == area && height >= 1 && height <= width {
			box, _ := polyomino.Rectangle(width, height) // Its size was checked.
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// ChooseSet replaces the pieces. Unless the player has drawn a shape, the set brings a board of its size.
func (g *Game) ChooseSet(set polyomino.Set) error {
	p := set.Puzzle(g.Position().Shape)
	drawn := !IsRectangle(p.Shape) && !slices.ContainsFunc(polyomino.Sets(), func(s polyomino.Set) bool {
		return slices.Equal(CellsOf(s.Board), CellsOf(p.Shape))
	})
	switch boxes := Boxes(PieceArea(p)); {
	case drawn:
	case set.Board.Area() > 0:
		p.Shape = set.Board
	case len(boxes) > 0 && p.Shape.Area() != PieceArea(p):
		p.Shape = boxes[0]
	}
	return g.change(p)
}

// AddPiece adds a piece, or another copy of one.
func (g *Game) AddPiece(piece polyomino.Piece) error {
	p := g.Position()
	if i := slices.IndexFunc(p.Pieces, func(known polyomino.Piece) bool { return known.Alike(piece, p.Flip) }); i >= 0 {
		piece = p.Pieces[i]
	}
	p.Pieces = append(slices.Clone(p.Pieces), piece)
	return g.change(p)
}

// RemovePiece takes one copy of a kind out of the puzzle: one from the tray, if there is any.
func (g *Game) RemovePiece(kind int) error {
	copies := slices.Concat(g.Set().Kinds[kind], g.Set().Free(kind, g.Position().Placed))
	piece := copies[len(copies)-1]
	p := without(g.Position(), piece)
	p.Pieces = slices.Delete(slices.Clone(p.Pieces), piece, piece+1)
	for i := range p.Placed {
		if p.Placed[i].Piece > piece {
			p.Placed[i].Piece--
		}
	}
	return g.change(p)
}

// SetFlip says whether pieces may be turned over. If not, those that lie so go back to the tray.
func (g *Game) SetFlip(flip bool) error {
	p := g.Position()
	p.Flip = flip
	p.Placed = slices.DeleteFunc(slices.Clone(p.Placed), func(placed polyomino.Placement) bool {
		alone := p
		alone.Placed = []polyomino.Placement{placed}
		return alone.Validate() != nil
	})
	return g.change(p)
}

// SetLoose says whether cells may stay empty, once every piece is placed.
func (g *Game) SetLoose(loose bool) error {
	p := g.Position()
	p.Loose = loose
	return g.change(p)
}

// FinishEditing lays out the editor's puzzle, without its blank margins, and keeps it among the player's own.
func (g *Game) FinishEditing() error {
	p := g.Position()
	old, box := p.Shape, Bounds(CellsOf(p.Shape))
	if box.Empty() {
		return errors.New("the shape has no cells")
	}
	p.Placed = slices.Clone(p.Placed)
	for i := range p.Placed {
		p.Placed[i].Cells = shifted(p.Placed[i].Cells, -box.Min.X, -box.Min.Y)
	}
	p, err := reshaped(p, box.Dx(), box.Dy(), func(x, y int) bool { return old.Has(box.Min.X+x, box.Min.Y+y) })
	draft := g.Deal()
	if err == nil {
		err = g.Start(Deal{ID: OwnDeal(p).ID, Mode: Own, Made: true})
	}
	if err == nil {
		err = g.Remove(draft)
	}
	return err
}

// OwnPuzzles returns the puzzles that the player made or brought, the one played last first.
func (g *Game) OwnPuzzles() []Deal {
	var deals []Deal
	for _, kept := range g.KeptGames() {
		if kept.Place.Kind == model.OwnKind {
			deals = append(deals, kept.Deal)
		}
	}
	return deals
}

// OpenOwn brings back one of the player's own puzzles as it was left, finished or not.
func (g *Game) OpenOwn(d Deal) { g.Resume(d.Place()) }

// Remove takes a puzzle off the player's list. If it is on the board, a ladder takes its place.
func (g *Game) Remove(d Deal) error {
	ladder, _ := g.Next()
	return g.Core.Remove(d, g.LadderDeal(ladder))
}

// HasSet reports whether the pieces are just those of a set.
func (g *Game) HasSet(set polyomino.Set) bool {
	p := g.Position()
	return p.Flip == set.Flip && slices.EqualFunc(p.Pieces, set.Pieces, func(a, b polyomino.Piece) bool { return a.Alike(b, p.Flip) })
}
