package pentomino

import (
	"math/bits"
	"slices"
)

const wordBits = 64

// board numbers a puzzle's uncovered cells as the bits of one word, in the
// order that a search fills them, and lists where each form can lie.
type board struct {
	free  uint64
	cells [wordBits]Cell
	moves *moveTable
	// fits[c] holds the forms that have a move at c.
	fits  [wordBits]uint64
	links []link

	corner Cell
	width  int
	grid   []uint64 // each cell's bit, over the cells' box and a margin
}

// moveTable holds at [c][f] what form f covers when c is its lowest cell, or 0.
type moveTable [wordBits][formCount + 1]uint64

// link holds the cells that touch the cell numbered step higher.
// A rectangle has two links; a ragged shape has a few more.
type link struct {
	step uint
	from uint64
}

// run is a group of cells that are filled in one sweep, by rows or by columns.
type run struct {
	cells         []Cell
	corner        Cell
	width, height int
}

// sweep orders cells along the short side of their box, which keeps the edge
// of the filled part short: by rows if the box is tall, otherwise by columns.
func sweep(cells []Cell) run {
	r := run{cells: cells}
	r.corner, r.width, r.height = bounds(cells)
	if r.height > r.width {
		slices.SortFunc(cells, byRows)
	} else {
		slices.SortFunc(cells, byColumns)
	}
	return r
}

// offset is the cell's place in a sweep over the whole box.
func (r run) offset(c Cell) int {
	x, y := c.X-r.corner.X, c.Y-r.corner.Y
	if r.height > r.width {
		return y*r.width + x
	}
	return x*r.height + y
}

// newBoard lays out the runs one after another. They hold at most 60 cells.
func newBoard(runs []run, pieces Set) *board {
	b := &board{}
	var all []Cell
	boxes := 0
	for _, r := range runs {
		all = append(all, r.cells...)
		boxes += r.width * r.height
	}
	if len(all) == 0 {
		return b
	}
	corner, width, height := bounds(all)
	const margin = pieceArea - 1
	b.corner, b.width = Cell{corner.X - margin, corner.Y - margin}, width+2*margin
	b.grid = make([]uint64, b.width*(height+2*margin))
	next := 0
	for _, r := range runs {
		start := next
		for _, c := range r.cells {
			// Where there is room, gaps keep their numbers, which makes for fewer links.
			if boxes <= wordBits {
				next = start + r.offset(c)
			}
			b.cells[next] = c
			b.grid[b.index(c)] = 1 << next
			b.free |= 1 << next
			next++
		}
	}
	b.listMoves(forms.of(pieces))
	b.listLinks()
	return b
}

func (b *board) index(c Cell) int { return (c.Y-b.corner.Y)*b.width + c.X - b.corner.X }

// bit returns the bit of a cell at most four steps from the board, or 0.
func (b *board) bit(c Cell) uint64 { return b.grid[b.index(c)] }

func (b *board) listMoves(allowed uint64) {
	b.moves = new(moveTable)
	for ; allowed != 0; allowed &= allowed - 1 {
		form := lowest(allowed)
		var steps [pieceArea]int
		for i, c := range forms.cells[form] {
			steps[i] = b.index(c) - b.index(forms.cells[form][0])
		}
		for rest := b.free; rest != 0; rest &= rest - 1 {
			around := b.grid[b.index(b.cells[lowest(rest)]):]
			covered := around[0] | around[steps[1]] | around[steps[2]] | around[steps[3]] | around[steps[4]]
			if bits.OnesCount64(covered) == pieceArea {
				b.moves[lowest(covered)][form] = covered
				b.fits[lowest(covered)] |= 1 << form
			}
		}
	}
}

func (b *board) listLinks() {
	var from [wordBits]uint64
	for rest := b.free; rest != 0; rest &= rest - 1 {
		cell := lowest(rest)
		for _, c := range b.cells[cell].neighbours() {
			if other := lowest(b.bit(c)); other > cell {
				from[other-cell] |= 1 << cell
			}
		}
	}
	for step, cells := range from {
		if cells != 0 {
			b.links = append(b.links, link{uint(step), cells})
		}
	}
}

// divisible reports whether every region of the cells is a multiple of five.
func (b *board) divisible(cells uint64) bool {
	for cells != 0 {
		region := cells & -cells
		for before := uint64(0); region != before && region != cells; {
			before = region
			for _, l := range b.links {
				region |= ((region&l.from)<<(l.step%wordBits) | region>>(l.step%wordBits)&l.from) & cells
			}
		}
		if bits.OnesCount64(region)%pieceArea != 0 {
			return false
		}
		cells &^= region
	}
	return true
}

// move is a piece on the board's cells.
type move struct {
	piece   Piece
	covered uint64
}

func (b *board) move(cell, form uint) move { return move{forms.piece[form], b.moves[cell][form]} }

func (b *board) placement(m move) Placement {
	placed := Placement{Piece: m.piece}
	for i := range placed.Cells {
		placed.Cells[i] = b.cells[lowest(m.covered)]
		m.covered &= m.covered - 1
	}
	slices.SortFunc(placed.Cells[:], byRows)
	return placed
}
