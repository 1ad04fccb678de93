package pentomino

import "slices"

// symmetry is a turn that maps a puzzle onto itself.
type symmetry struct {
	turn  turn
	image [wordBits]uint8 // of each cell's number
}

func (s *symmetry) apply(cells uint64) uint64 {
	var image uint64
	for ; cells != 0; cells &= cells - 1 {
		image |= 1 << s.image[lowest(cells)]
	}
	return image
}

// symmetries lists the turns, the identity too, that keep the whole shape and
// each placed piece where they are. No other turn can map a tiling that holds
// the placed pieces to another that does.
func symmetries(p Puzzle, b *board) []*symmetry {
	cells := p.Shape.cells()
	corner, _, _ := bounds(cells)
	turned := make([]Cell, len(cells))
	var group []*symmetry
	for t := range turn(turnCount) {
		for i, c := range cells {
			turned[i] = t.apply(c)
		}
		turnedCorner, _, _ := bounds(turned)
		image := func(c Cell) Cell {
			c = t.apply(c)
			return Cell{c.X - turnedCorner.X + corner.X, c.Y - turnedCorner.Y + corner.Y}
		}
		kept := !slices.ContainsFunc(cells, func(c Cell) bool { c = image(c); return !p.Shape.Has(c.X, c.Y) })
		for _, placed := range p.Placed {
			for _, c := range placed.Cells {
				kept = kept && slices.Contains(placed.Cells[:], image(c))
			}
		}
		if !kept {
			continue
		}
		s := &symmetry{turn: t}
		for rest := b.free; rest != 0; rest &= rest - 1 {
			cell := lowest(rest)
			s.image[cell] = uint8(lowest(b.bit(image(b.cells[cell]))))
		}
		group = append(group, s)
	}
	return group
}

// opening is a position whose tilings are all distinct, from each other and
// from those of every other opening.
type opening struct {
	moves  []move
	free   uint64
	forms  uint64 // that may still be used
	images int64  // how many tilings of the shape each of its tilings stands for
}

// after returns the opening with one more piece on the board.
func (o opening) after(m move) opening {
	o.moves = append(slices.Clip(o.moves), m)
	o.free &^= m.covered
	o.forms &^= forms.ofPiece[m.piece]
	return o
}

// pivots are the pieces in the order that they are placed to break symmetry:
// those with few forms, and so few places, come first.
var pivots = [pieceCount]Piece{X, I, W, Z, T, V, U, F, N, Y, L, P}

// lopsided are the pieces with eight forms, the most used first.
var lopsided = [...]Piece{P, L, Y, N, F}

// open splits a position that has the symmetries in group into openings.
//
// A pivot piece is either left out or lies somewhere. Of the places that the
// group maps to each other only the lowest is tried, and the symmetries that
// keep this place are broken in turn by the next pivot. X is a pivot even with
// no symmetry to break: it fits so badly that it is best placed first.
func (b *board) open(o opening, pieces Set, group []*symmetry, into []opening) []opening {
	spare := pieces.Len() - needed(o.free)
	if spare < 0 {
		return into
	}
	if o.free == 0 || len(group) == 1 && !pieces.Has(X) {
		return append(into, o)
	}
	if spare == 0 && !pieces.Has(X) {
		if i := slices.IndexFunc(lopsided[:], pieces.Has); i >= 0 {
			return append(into, o.facing(lopsided[i], group))
		}
	}
	pivot := pivots[slices.IndexFunc(pivots[:], pieces.Has)]
	pieces = pieces.Without(pivot)
	for cell, fitting := range b.fits {
		for rest := fitting & forms.ofPiece[pivot]; rest != 0; rest &= rest - 1 {
			m := b.move(uint(cell), lowest(rest))
			if m.covered&^o.free != 0 {
				continue
			}
			if kept := keepers(group, m.covered); kept != nil && b.divisible(o.free&^m.covered) {
				next := o.after(m)
				next.images *= int64(len(group) / len(kept))
				into = b.open(next, pieces, kept, into)
			}
		}
	}
	o.forms &^= forms.ofPiece[pivot]
	return b.open(o, pieces, group, into)
}

// keepers returns the symmetries that map the cells onto themselves,
// or nil if one maps them to a lower place.
func keepers(group []*symmetry, cells uint64) []*symmetry {
	var kept []*symmetry
	for _, s := range group {
		switch image := s.apply(cells); {
		case image < cells:
			return nil
		case image == cells:
			kept = append(kept, s)
		}
	}
	return kept
}

// facing breaks all of the group with a lopsided piece that every tiling uses.
// Each symmetry changes such a piece's form, so allowing one form of each
// family keeps one tiling of each family, without placing the piece yet.
func (o opening) facing(piece Piece, group []*symmetry) opening {
	for rest := forms.ofPiece[piece]; rest != 0; rest &= rest - 1 {
		if o.forms&rest&-rest == 0 {
			continue
		}
		for _, s := range group[1:] {
			o.forms &^= forms.find(piece, picture(forms.cells[lowest(rest)], s.turn))
		}
	}
	o.images *= int64(len(group))
	return o
}
