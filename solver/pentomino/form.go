package pentomino

import "math/bits"

// A form is a piece in one orientation. There are 63, so a set of them is a word.
const formCount = 63

// turn is one of the eight rotations and reflections of the grid; 0 is the identity.
type turn uint8

const turnCount = 8

func (t turn) apply(c Cell) Cell {
	if t&1 != 0 {
		c.X = -c.X
	}
	if t&2 != 0 {
		c.Y = -c.Y
	}
	if t&4 != 0 {
		c.X, c.Y = c.Y, c.X
	}
	return c
}

// picture returns the turned cells as bits of a 5×5 box, pushed into its top
// left corner, so that equal forms have equal pictures wherever they lie.
// The cells must fit in such a box.
func picture(cells [5]Cell, t turn) uint32 {
	for i, c := range cells {
		cells[i] = t.apply(c)
	}
	corner, _, _ := bounds(cells[:])
	var drawn uint32
	for _, c := range cells {
		drawn |= 1 << ((c.Y-corner.Y)*pieceArea + c.X - corner.X)
	}
	return drawn
}

// formTable numbers the forms, piece by piece. Its arrays are one longer than
// needed so that a six-bit index needs no bounds check.
type formTable struct {
	cells   [formCount + 1][5]Cell // in reading order
	picture [formCount + 1]uint32
	piece   [formCount + 1]Piece
	others  [formCount + 1]uint64 // the forms of every other piece
	ofPiece [pieceCount]uint64
}

// forms is never written after it is made.
var forms = listForms()

func listForms() (table formTable) {
	next := 0
	for piece, base := range baseForms {
		for t := range turn(turnCount) {
			drawn := picture(base, t)
			if table.find(Piece(piece), drawn) != 0 {
				continue
			}
			table.picture[next], table.piece[next] = drawn, Piece(piece)
			table.ofPiece[piece] |= 1 << next
			for i := range pieceArea {
				at := bits.TrailingZeros32(drawn)
				table.cells[next][i] = Cell{at % pieceArea, at / pieceArea}
				drawn &= drawn - 1
			}
			next++
		}
	}
	for form := range formCount {
		table.others[form] = ^table.ofPiece[table.piece[form]]
	}
	return table
}

// find returns the bit of the piece's form with this picture, or 0.
func (t *formTable) find(piece Piece, drawn uint32) uint64 {
	for rest := t.ofPiece[piece]; rest != 0; rest &= rest - 1 {
		if t.picture[lowest(rest)] == drawn {
			return rest & -rest
		}
	}
	return 0
}

// of returns every form of the pieces.
func (t *formTable) of(pieces Set) uint64 {
	var all uint64
	for piece, own := range t.ofPiece {
		if pieces.Has(Piece(piece)) {
			all |= own
		}
	}
	return all
}

// lowest returns the number of the lowest bit that is set, and 0 for none.
func lowest(word uint64) uint { return uint(bits.TrailingZeros64(word)) & 63 }
