package polyomino

import (
	"cmp"
	"slices"
	"strings"
)

// opening is a start for the sweep or the exact search. No symmetry of the puzzle maps a tiling of
// one opening to a tiling of another.
type opening struct {
	id      int
	moves   []move
	leftOut []int       // kinds that stay unused
	banned  []uint16    // forms that stay unused, of a kind that is used
	places  []move      // if set, the only ones for a kind that is used
	group   []*symmetry // those that still map its tilings to each other
	images  uint64      // how many tilings of the puzzle each of its own stands for
}

// after returns the opening with one more piece on the board.
func (o opening) after(m move) opening {
	o.moves = append(slices.Clip(o.moves), m)
	return o
}

// left returns the copies of each kind that an opening may still place.
func (q *problem) left(o opening) []int {
	left := slices.Clone(q.copies)
	for _, m := range o.moves {
		left[q.kindOf(m)]--
	}
	for _, k := range o.leftOut {
		left[k] = 0
	}
	return left
}

// worstFirst orders the pentominoes by how few places they have in a tiling.
// The order of a listing depends on it.
const worstFirst = "XIWZTVUFNYLP"

// maxPivotArea bounds the boards on which placing a pivot everywhere makes few enough openings.
const maxPivotArea = 128

// opener breaks the symmetry of a puzzle by splitting it into openings.
//
// A pivot piece is either left out or lies somewhere. Of the places that the
// group maps to each other only the lowest is tried, and the symmetries that
// keep this place are broken in turn by the next pivot. The X pentomino is a
// pivot even with no symmetry to break: it fits so badly that it is best
// placed first. But pivots keep apart positions that could have merged. So
// with copies there are none, and past a small table X is the only one.
type opener struct {
	*problem
	*numbering
	movesOf   func(k int) []move
	usePivots bool
	onlyCross bool // no other piece is a pivot
	exact     bool // the search takes an opening's places, and not its banned forms
	cross     int  // the kind of the X pentomino, or -1
	openings  []opening
}

// maxExactPivots is how many pivots are placed for the exact search. The mirror
// plane of a solid holds so many pieces that more would make too many openings.
const maxExactPivots = 2

// singleKinds lists the pieces that have no copy.
func (q *problem) singleKinds() (singles []int) {
	for k, copies := range q.copies {
		if copies == 1 && k != q.gapKind {
			singles = append(singles, k)
		}
	}
	return singles
}

func (t *table) open(group []*symmetry) []opening {
	op := opener{
		problem: t.problem, numbering: &t.numbering, movesOf: t.movesInOrder,
		usePivots: !t.hasCopies() && t.area <= maxPivotArea, onlyCross: !t.isSmall(), cross: -1,
	}
	rank, singles := make([]int, len(t.kinds)), t.singleKinds()
	for _, k := range singles {
		if rank[k] = pentominoRank(t.kinds[k].piece); rank[k] == 0 && op.usePivots {
			op.cross = k
		}
	}
	slices.SortStableFunc(singles, func(a, b int) int { return cmp.Or(rank[a]-rank[b], t.kinds[b].area-t.kinds[a].area) })
	op.split(opening{group: group, images: 1}, slices.Clone(t.free), t.spare, singles)
	return op.openings
}

// pentominoRank returns a piece's place in worstFirst, or the place after the last.
func pentominoRank(piece Piece) int {
	for i, known := range letteredPieces() {
		if i < len(worstFirst) && known.Area() == piece.Area() && known.Alike(piece, true) {
			return strings.IndexRune(worstFirst, lettered[i].letter)
		}
	}
	return len(worstFirst)
}

// split adds the openings of a position. singles are the kinds of one copy
// that have not yet been a pivot.
func (op *opener) split(o opening, free bitmap, spare int, singles []int) {
	if spare < 0 {
		return
	}
	if !op.exact && !slices.Contains(singles, op.cross) && len(o.group) > 1 && spare == 0 {
		for _, k := range slices.Backward(singles) {
			if op.isAsymmetric(k, o.group) {
				o = op.restrictOrientations(o, k)
				break
			}
		}
	}
	i := slices.IndexFunc(singles, func(k int) bool { return op.keepsKind(o.group, k) })
	area := free.area()
	if i < 0 || area == 0 || !op.usePivots || op.exact && len(o.moves) == maxExactPivots || (len(o.group) == 1 || op.onlyCross) && singles[i] != op.cross {
		o.id = len(op.openings)
		op.openings = append(op.openings, o)
		return
	}
	pivot := singles[i]
	singles = slices.Concat(singles[:i], singles[i+1:])
	left := op.left(o)
	left[pivot] = 0
	postponed := o
	for _, m := range op.movesOf(pivot) {
		stamp := op.forms[m.form].rows
		if !free.holds(stamp, m.x, m.y) {
			continue
		}
		kept := op.stabilizer(o.group, m)
		free.toggle(stamp, m.x, m.y)
		switch {
		case kept == nil || op.hasPocket(free, area-op.kinds[pivot].area, left):
		case op.exact && len(kept) == 1:
			postponed.places = append(postponed.places, m)
		default:
			next := o.after(m)
			next.group, next.images = kept, o.images*uint64(len(o.group)/len(kept))
			op.split(next, free, spare, singles)
		}
		free.toggle(stamp, m.x, m.y)
	}
	if postponed.places != nil {
		postponed.group, postponed.images = o.group[:1], o.images*uint64(len(o.group))
		op.split(postponed, free, spare, nil)
	}
	o.leftOut = append(slices.Clip(o.leftOut), pivot)
	op.split(o, free, spare-op.kinds[pivot].area, singles)
}

// keepsKind reports whether no symmetry turns the kind into another, such as its mirror image.
func (q *problem) keepsKind(group []*symmetry, k int) bool {
	return !slices.ContainsFunc(group, func(s *symmetry) bool { return q.forms[s.forms[q.kinds[k].first]].kind != k })
}

// stabilizer returns the symmetries that map a move onto itself, or nil if one
// maps it to a place that ends earlier in the sweep.
func (op *opener) stabilizer(group []*symmetry, m move) []*symmetry {
	kept := group[:1:1]
	var own, other [MaxPieceArea]int
	for _, s := range group[1:] {
		switch image := op.image(s, m); {
		case image == m:
			kept = append(kept, s)
		case slices.Compare(op.lastFirst(other[:0], image), op.lastFirst(own[:0], m)) < 0:
			return nil
		}
	}
	return kept
}

// lastFirst appends the numbers of a move's cells, highest first.
func (op *opener) lastFirst(numbers []int, m move) []int {
	for _, c := range op.forms[m.form].points {
		numbers = append(numbers, op.number(c.plus(m.corner())))
	}
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return numbers
}

// isAsymmetric reports whether the kind has no symmetry of its own, so that each
// of the group's gives it another of its forms.
func (q *problem) isAsymmetric(k int, group []*symmetry) bool {
	moving, turns := q.puzzle.moving(), 0
	for t := range turn(len(q.turns)) {
		turns += int(one(moving.allows(t)))
	}
	return q.kinds[k].end-q.kinds[k].first == turns &&
		!slices.ContainsFunc(group, func(s *symmetry) bool { return !moving.allows(s.turn) })
}

// restrictOrientations breaks all of the group with an asymmetric piece that every tiling uses.
// Allowing one form of each family keeps one tiling of each family, without
// placing the piece yet.
func (q *problem) restrictOrientations(o opening, k int) opening {
	for f := q.kinds[k].first; f < q.kinds[k].end; f++ {
		if slices.ContainsFunc(o.group, func(s *symmetry) bool { return int(s.forms[f]) < f }) {
			o.banned = append(o.banned, uint16(f))
		}
	}
	o.images *= uint64(len(o.group))
	o.group = o.group[:1]
	return o
}
