package polyomino

import (
	"math/bits"
	"slices"
)

// ObstacleKind names a simple reason why there is no tiling.
type ObstacleKind uint8

// The obstacles, in the order that they are looked for. All but the first are
// about the uncovered cells and the pieces not yet placed.
const (
	NoCells         ObstacleKind = iota // the shape is empty
	TooFewPieces                        // the pieces cover less than the cells
	TooManyPieces                       // a loose fit's pieces cover more than the cells
	AreaMismatch                        // no choice of pieces adds up to the cells
	RegionMismatch                      // nor to a connected part of them
	PieceTooBig                         // a piece that is needed fits nowhere
	CellUnreachable                     // no piece can cover a cell
	Checkerboard                        // coloured like one, the cells have more of a colour than the pieces can match
	Stripes                             // the same, with every other column, row or layer coloured
)

// Obstacle is a reason, seen without a search, why a puzzle has no tiling.
type Obstacle struct {
	Kind      ObstacleKind
	Area      int // of the uncovered cells
	PieceArea int // of the pieces not yet placed
	Piece     int // for PieceTooBig
	// Cells, in reading order, are the region for RegionMismatch, the cell for
	// CellUnreachable, and those of one colour for Checkerboard and Stripes.
	Cells []Cell
}

// Obstacle reports a simple reason why a valid puzzle has no tiling.
// Finding none does not mean that there is a tiling.
func (p Puzzle) Obstacle() (Obstacle, bool) {
	if p.Validate() != nil {
		return Obstacle{}, false
	}
	return newProblem(p).obstacle()
}

func (q *problem) obstacle() (Obstacle, bool) {
	o, found := q.areaObstacle()
	if found || q.fitObstacle(&o) || q.colorObstacle(&o) {
		return o, true
	}
	return Obstacle{}, false
}

// areaObstacle fills in the areas whether or not it finds an obstacle.
func (q *problem) areaObstacle() (Obstacle, bool) {
	o := Obstacle{Area: q.area, PieceArea: q.area + q.spare - q.gaps(q.copies)}
	sums := newBitset(q.area)
	q.addSums(sums, q.copies)
	switch {
	case q.puzzle.Shape.Area() == 0:
		o.Kind = NoCells
	case q.spare < 0 || len(q.puzzle.Pieces) == 0:
		o.Kind = TooFewPieces
	case q.puzzle.Loose && q.spare > 0:
		o.Kind = TooManyPieces
	case !q.puzzle.Loose && !sums.has(q.area):
		o.Kind = AreaMismatch
	case q.hasPocket(q.free, q.area, q.copies):
		o.Kind, o.Cells = RegionMismatch, q.cellsAt(q.pocket(q.free, q.copies)...)
	default:
		return o, false
	}
	return o, true
}

func (q *problem) fitObstacle(o *Obstacle) bool {
	unreached := slices.Clone(q.free)
	spare := q.spare
	for k, kind := range q.kinds {
		fits := false
		needed := unreached.area() > 0
		for m := range q.moves(k, q.free) {
			if fits = true; !needed {
				break
			}
			for y, row := range q.forms[m.form].rows {
				unreached[int(m.y)+y] &^= row << m.x
			}
		}
		if !fits {
			if spare -= kind.area * q.copies[k]; spare < 0 {
				o.Kind, o.Piece = PieceTooBig, kind.pieces[0]
				return true
			}
		}
	}
	if unreached.area() == 0 {
		return false
	}
	o.Kind, o.Cells = CellUnreachable, q.cellsAt(unreached.points()...)[:1]
	return true
}

// coloring gives the dark cells of the even rows and of the odd rows.
type coloring [2]uint64

const everyOther = 0x5555555555555555

var (
	checkerboard  = coloring{everyOther, everyOther << 1}
	columnStripes = coloring{everyOther, everyOther}
	rowStripes    = coloring{^uint64(0), 0}
)

func (c coloring) countDark(cells bitmap) int {
	dark := 0
	for y, row := range cells {
		dark += bits.OnesCount64(row & c[y%2])
	}
	return dark
}

func (q *problem) colorObstacle(o *Obstacle) bool {
	for _, c := range q.colorings {
		if q.canMatch(c) {
			continue
		}
		if o.Kind = Stripes; c == checkerboard {
			o.Kind = Checkerboard
		}
		dark := slices.Clone(q.free)
		for y := range dark {
			dark[y] &= c[y%2]
		}
		o.Cells = q.cellsAt(dark.points()...)
		return true
	}
	return false
}

// maxColorSpare bounds the work of canMatch. With more area to spare, colours seldom rule anything out.
const maxColorSpare = 128

// canMatch reports whether some of the pieces can cover as many cells of each
// colour as are free. It is a subset sum in two dimensions.
func (q *problem) canMatch(c coloring) bool {
	gaps := q.gaps(q.copies)
	usable, spare := make([]int, len(q.kinds)), gaps-q.area
	for k, kind := range q.kinds {
		if k != q.gapKind {
			usable[k] = min(q.copies[k], q.area/kind.area)
			spare += usable[k] * kind.area
		}
	}
	if spare < 0 || spare > maxColorSpare {
		return true
	}
	dark := c.countDark(q.free)
	sum := newBitset(dark)
	table := make(bitset, (spare+1)*len(sum))
	// darks holds the numbers of dark cells that the pieces so far can cover, with some area of them unused.
	darks := func(unused int) bitset { return table[unused*len(sum):][:len(sum)] }
	darks(0).add(0)
	for k, kind := range q.kinds {
		var splits uint64 // bit n: the kind can cover n dark cells
		for _, f := range q.forms[kind.first:kind.end] {
			n := c.countDark(f.rows)
			splits |= 1<<n | 1<<(kind.area-n)
		}
		for range usable[k] {
			for unused := spare; unused >= 0; unused-- {
				if clear(sum); unused >= kind.area {
					copy(sum, darks(unused-kind.area))
				}
				for rest := splits; rest != 0; rest &= rest - 1 {
					sum.addShifted(darks(unused), int(lowest(rest)))
				}
				copy(darks(unused), sum)
			}
		}
	}
	for covered := max(0, dark-gaps); covered <= dark; covered++ {
		if darks(spare).has(covered) {
			return true
		}
	}
	return false
}
