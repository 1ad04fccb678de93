package polyomino

import (
	"iter"
	"math/bits"
	"slices"
)

// kind is the alike pieces that are still to place.
type kind struct {
	area       int
	pieces     []int // their indices in the puzzle
	first, end int   // its forms
	piece      Piece
	turned     []orientation // by turn
}

// form is a kind in one orientation.
type form struct {
	*stamp
	kind int
	turn turn // of the kind's piece
}

// move is a form with the top left corner of its stamp at x,y.
type move struct{ form, x, y uint16 }

func (m move) corner() point { return point{int(m.x), int(m.y)} }

// problem is what is left of a valid puzzle, as the searches see it. It is only read.
//
// The cells that a loose fit leaves empty are covered by copies of one more
// kind, the gap, which is a single cell and comes last.
type problem struct {
	layout
	puzzle  Puzzle
	free    bitmap
	area    int // of free
	kinds   []kind
	copies  []int // by kind
	forms   []form
	formOf  map[string]int // by drawing, without the gap
	gapKind int            // or -1
	spare   int            // how much more the pieces cover than is free
	unit    int            // the area of every kind, or 0 if they differ
}

func newProblem(p Puzzle) *problem {
	q := &problem{layout: newLayout(p.Shape), puzzle: p, gapKind: -1, formOf: make(map[string]int, 4*len(p.Pieces))}
	q.free = q.bitmap(p.Uncovered())
	q.area = q.free.area()
	q.spare = -q.area
	q.forms = make([]form, 0, len(q.turns)*len(p.Pieces))
	for i, piece := range p.Pieces {
		if slices.ContainsFunc(p.Placed, func(placed Placement) bool { return placed.Piece == i }) {
			continue
		}
		if _, known := q.formOf[piece.String()]; !known {
			for f := q.addKind(piece); f < len(q.forms); f++ {
				q.formOf[q.turned(f, 0).drawing] = f
			}
		}
		k := q.forms[q.formOf[piece.String()]].kind
		q.kinds[k].pieces = append(q.kinds[k].pieces, i)
		q.copies[k]++
		q.spare += piece.Area()
	}
	if p.Loose && q.spare < 0 {
		q.gapKind = len(q.kinds)
		q.addKind(must(ParsePiece("#")))
		q.copies[q.gapKind], q.spare = -q.spare, 0
	}
	if len(q.kinds) > 0 && !slices.ContainsFunc(q.kinds, func(k kind) bool { return k.area != q.kinds[0].area }) {
		q.unit = q.kinds[0].area
	}
	return q
}

// addKind adds a kind with no copies yet, and returns its first form.
func (q *problem) addKind(piece Piece) int {
	first, turned := len(q.forms), piece.on(q.grid)
	for _, t := range q.puzzle.moving().distinct(turned) {
		q.forms = append(q.forms, form{q.stamp(&turned[t]), len(q.kinds), t})
	}
	q.kinds = append(q.kinds, kind{area: piece.Area(), first: first, end: len(q.forms), piece: piece, turned: turned})
	q.copies = append(q.copies, 0)
	return first
}

// turned returns how a form lies after one more turn.
func (q *problem) turned(f int, t turn) *orientation {
	return &q.kinds[q.forms[f].kind].turned[q.products[q.forms[f].turn][t]]
}

func (q *problem) kindOf(m move) int { return q.forms[m.form].kind }

// gaps returns how many more cells may stay empty, given the copies left of each kind.
func (q *problem) gaps(left []int) int {
	if q.gapKind < 0 {
		return 0
	}
	return left[q.gapKind]
}

// hasCopies reports whether any two pieces to place, or gaps, are alike.
func (q *problem) hasCopies() bool {
	return slices.ContainsFunc(q.copies, func(n int) bool { return n > 1 })
}

// isMostlyCopies reports whether there are at least twice as many pieces to place, and gaps, as kinds.
func (q *problem) isMostlyCopies() bool {
	pieces := 0
	for _, copies := range q.copies {
		pieces += copies
	}
	return pieces >= 2*len(q.kinds)
}

// moves yields every way that a kind can lie on the free cells.
func (q *problem) moves(k int, free bitmap) iter.Seq[move] {
	return func(yield func(move) bool) {
		for f := q.kinds[k].first; f < q.kinds[k].end; f++ {
			form := q.forms[f]
			for y := range len(free) - len(form.rows) + 1 {
				fits := ^uint64(0)
				for _, c := range form.points {
					fits &= free[y+c.Y] >> (c.X & (MaxSide - 1))
				}
				for ; fits != 0; fits &= fits - 1 {
					if !yield(move{uint16(f), uint16(bits.TrailingZeros64(fits)), uint16(y)}) {
						return
					}
				}
			}
		}
	}
}

// cells appends those that a move covers, in reading order.
func (q *problem) cells(into []Cell, m move) []Cell {
	start := len(into)
	for _, p := range q.forms[m.form].points {
		into = append(into, Cell{X: p.X + int(m.x), Y: p.Y + int(m.y)})
	}
	if q.solid { // Apart from the loop above, which a flat trace runs for every frame.
		for i, c := range into[start:] {
			into[start+i] = q.cell(point{c.X, c.Y})
		}
		slices.SortFunc(into[start:], Cell.Compare)
	}
	return into
}

// placements returns the puzzle's placed pieces and then the moves, less the
// gaps. Alike pieces are used in the puzzle's order.
func (q *problem) placements(moves []move) []Placement {
	all := make([]Placement, 0, len(q.puzzle.Placed)+len(moves))
	for _, placed := range q.puzzle.Placed {
		all = append(all, Placement{placed.Piece, slices.Clone(placed.Cells)})
	}
	area := 0
	for _, m := range moves {
		area += len(q.forms[m.form].points)
	}
	cells := make([]Cell, 0, area)
	var used [MaxPieces]uint8
	for _, m := range moves {
		if k := q.kindOf(m); k != q.gapKind {
			cells = q.cells(cells[len(cells):], m)
			all = append(all, Placement{q.kinds[k].pieces[used[k]], slices.Clip(cells)})
			used[k]++
		}
	}
	return all
}
