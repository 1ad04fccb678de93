package polyomino

import (
	"cmp"
	"slices"
)

// symmetry is a turn that maps a puzzle onto itself.
type symmetry struct {
	turn   turn
	matrix *matrix
	shift  Cell     // brings the turned shape back to its place
	forms  []uint16 // the image of each form
	firsts []point  // by form: where its first point comes to lie in the stamp of its image
}

func (s *symmetry) cell(c Cell) Cell { return s.matrix.apply(c).plus(s.shift) }

func (q *problem) image(s *symmetry, m move) move {
	at := q.point(s.cell(q.cell(m.corner().plus(q.forms[m.form].points[0]))))
	first := s.firsts[m.form]
	return move{s.forms[m.form], uint16(at.X - first.X), uint16(at.Y - first.Y)}
}

// Symmetries returns the turns of a valid, unsolved puzzle's uncovered cells onto
// themselves that its pieces may take too, the identity first. Each maps a way to
// finish it to another.
func (p Puzzle) Symmetries() (maps []func(Cell) Cell) {
	for _, s := range newProblem(Puzzle{Shape: p.Uncovered(), Pieces: p.Pieces, Flip: p.Flip, NoRotate: p.NoRotate}).symmetries() {
		if p.moving().allows(s.turn) {
			maps = append(maps, s.cell)
		}
	}
	return maps
}

// symmetries lists the turns, the identity first, that keep the whole shape,
// the outlines of the placed pieces, and the set of pieces. A turn that the
// pieces may not take keeps the set only if each piece has its image in it.
func (q *problem) symmetries() []*symmetry {
	shape := q.puzzle.Shape
	cells := shape.Cells()
	var sum Cell
	for _, c := range cells {
		sum = sum.plus(c)
	}
	var group []*symmetry
	for t := range q.turns {
		s := &symmetry{turn: turn(t), matrix: &q.turns[t]}
		drift, n := sum.minus(s.matrix.apply(sum)), len(cells) // A symmetry keeps the centroid.
		s.shift = Cell{drift.X / n, drift.Y / n, drift.Z / n}
		leaves := func(c Cell) bool { return !shape.Contains(s.cell(c)) }
		if !slices.ContainsFunc(cells, leaves) && q.keepsPlaced(s) && q.mapForms(s) {
			group = append(group, s)
		}
	}
	return group
}

func (q *problem) keepsPlaced(s *symmetry) bool {
	for _, placed := range q.puzzle.Placed {
		isImage := func(other Placement) bool {
			return len(other.Cells) == len(placed.Cells) &&
				!slices.ContainsFunc(placed.Cells, func(c Cell) bool { return !slices.Contains(other.Cells, s.cell(c)) })
		}
		if !slices.ContainsFunc(q.puzzle.Placed, isImage) {
			return false
		}
	}
	return true
}

// mapForms fills in s.forms and s.firsts, and reports whether each form has an image with as many copies.
func (q *problem) mapForms(s *symmetry) bool {
	s.forms, s.firsts = make([]uint16, len(q.forms)), make([]point, len(q.forms))
	for i, f := range q.forms {
		image, ok := i, true
		if f.kind != q.gapKind && s.turn != 0 {
			image, ok = q.formOf[q.turned(i, s.turn).drawing]
		}
		if !ok || q.copies[q.forms[image].kind] != q.copies[f.kind] {
			return false
		}
		s.forms[i], s.firsts[i] = uint16(image), q.imageOfFirst(s, q.turned(i, 0).cells)
	}
	return true
}

// imageOfFirst returns where the first point of some cells lies in the stamp of their image.
func (q *problem) imageOfFirst(s *symmetry, cells []Cell) point {
	first := cells[0]
	corner := q.point(s.cell(first))
	for _, c := range cells[1:] {
		image := q.point(s.cell(c))
		if corner = (point{min(corner.X, image.X), min(corner.Y, image.Y)}); byRows(q.point(c), q.point(first)) < 0 {
			first = c
		}
	}
	image := q.point(s.cell(first))
	return point{image.X - corner.X, image.Y - corner.Y}
}

func compareMoves(a, b move) int {
	return cmp.Compare(uint64(a.y)<<32|uint64(a.x)<<16|uint64(a.form), uint64(b.y)<<32|uint64(b.x)<<16|uint64(b.form))
}

// images returns the different tilings that a group maps one to, itself
// first, each with its moves sorted.
func (q *problem) images(group []*symmetry, tiling []move) [][]move {
	all := make([][]move, 0, len(group))
	for _, s := range group {
		image := make([]move, len(tiling))
		for i, m := range tiling {
			image[i] = q.image(s, m)
		}
		slices.SortFunc(image, compareMoves)
		if !slices.ContainsFunc(all, func(other []move) bool { return slices.Equal(other, image) }) {
			all = append(all, image)
		}
	}
	return all
}

// representatives picks one tiling from each family that a group maps to each
// other: the one that shares most moves with the first tiling that it was
// shown. A search meets those soonest, so a listing does not start by
// rejecting millions.
type representatives struct {
	*problem
	group []*symmetry
	first []move // sorted
}

func (r *representatives) picks(tiling []move) bool {
	if len(r.group) == 1 {
		return true
	}
	images := r.images(r.group, tiling)
	if r.first == nil {
		r.first = images[0]
	}
	own := r.shared(images[0])
	return !slices.ContainsFunc(images[1:], func(image []move) bool {
		return cmp.Or(own-r.shared(image), slices.CompareFunc(image, images[0], compareMoves)) < 0
	})
}

func (r *representatives) shared(tiling []move) int {
	n := 0
	for _, m := range tiling {
		if _, found := slices.BinarySearchFunc(r.first, m, compareMoves); found {
			n++
		}
	}
	return n
}

// filter passes on the tilings that it picks.
func (r *representatives) filter(found func([]move) error) func([]move) error {
	return func(tiling []move) error {
		if !r.picks(tiling) {
			return nil
		}
		return found(tiling)
	}
}
