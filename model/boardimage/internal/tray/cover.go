package tray

import (
	"cmp"
	"math"
	"slices"
)

// The labels of cells that no piece covers. A piece's is its index in its set.
const (
	Empty = -1
	Peg   = -2
)

// option is one way to account for some cells: as a piece, an empty cell or a peg.
type option struct {
	cells cellSet
	label int
	cost  float64
	// misfit is the part of the cost that says that the cells are not of the right colour.
	misfit float64
}

// closeRival is the least by which a reading must beat every other to be trusted.
const closeRival = 2

// cover accounts for each cell once.
type cover struct {
	options []option
	cost    float64
}

// has reports whether the cover has the same piece, by its shape, or the same empty cell or peg.
func (c cover) has(o option) bool {
	return slices.ContainsFunc(c.options, func(p option) bool { return p.cells == o.cells && min(p.label, 0) == min(o.label, 0) })
}

// differences returns the cells for which two covers have different options.
func (c cover) differences(other cover) (cells cellSet) {
	for _, o := range c.options {
		if !other.has(o) {
			cells |= o.cells
		}
	}
	return cells
}

// coverSearch is a branch and bound over the first cell that is not yet covered.
type coverSearch struct {
	// byCell has the options by their first cell, cheapest first. Their costs are reduced
	// by the least that their cells could cost, so a partial cover's is a lower bound.
	byCell [maxCells][]reduced
	path   []*option
	found  []cover
	bound  float64
	steps  int // left to take
}

type reduced struct {
	*option
	excess float64
}

// cheapestCover returns the cover of least cost that uses each piece at most once, and
// exactly so many pegs, if one costs less than limit. Its unsure cells are those that a
// close rival covers otherwise, or all if the search had to be cut short.
func cheapestCover(cells int, options []option, pegs int, limit float64) (best cover, unsure cellSet, ok bool) {
	const maxSteps, firstBound = 40_000, 2 * closeRival
	least, floor := slices.Repeat([]float64{math.Inf(1)}, cells), 0.
	for _, o := range options {
		for i := range o.cells.all {
			least[i] = min(least[i], o.cost/float64(o.cells.count()))
		}
	}
	for _, cost := range least {
		floor += cost
	}
	if floor >= limit {
		return cover{}, 0, false
	}
	s := coverSearch{steps: maxSteps}
	for k, o := range options {
		for i := range o.cells.all {
			o.cost -= least[i]
		}
		if first := o.cells.first(); floor+o.cost < limit+closeRival {
			s.byCell[first] = append(s.byCell[first], reduced{&options[k], o.cost})
		}
	}
	for _, list := range s.byCell {
		slices.SortFunc(list, func(a, b reduced) int { return cmp.Compare(a.excess, b.excess) })
	}
	all := cellSet(1)<<cells - 1
	// A low bound first, or an early mistake would use up the steps.
	for bound, last := float64(firstBound), false; len(s.found) == 0 && s.steps > 0 && !last; bound *= 1.6 {
		last = bound >= limit-floor
		s.bound = min(bound, limit-floor)
		s.extend(all, 0, pegs, 0)
	}
	if len(s.found) == 0 {
		return cover{}, 0, false
	}
	byCost := func(a, b cover) int { return cmp.Compare(a.cost, b.cost) }
	// Once more, for the rivals that lay beyond the bound.
	s.bound = slices.MinFunc(s.found, byCost).cost + closeRival
	s.extend(all, 0, pegs, 0)
	best = slices.MinFunc(s.found, byCost)
	for _, rival := range s.found {
		if rival.cost < best.cost+closeRival {
			unsure |= best.differences(rival)
		}
	}
	if s.steps <= 0 {
		unsure = all
	}
	best.cost += floor
	return best, unsure, true
}

func (s *coverSearch) extend(open cellSet, used uint32, pegs int, excess float64) {
	const findSteps = 100 // what keeping a cover counts as
	if open == 0 && pegs == 0 {
		c := cover{cost: excess}
		for _, o := range s.path {
			c.options = append(c.options, *o)
		}
		s.found, s.bound, s.steps = append(s.found, c), min(s.bound, excess+closeRival), s.steps-findSteps
	}
	if s.steps--; open == 0 {
		return
	}
	for _, o := range s.byCell[open.first()] {
		if excess+o.excess >= s.bound || s.steps <= 0 {
			return
		}
		piece, left := uint32(0), pegs
		if o.label >= 0 {
			piece = 1 << o.label
		} else if o.label == Peg {
			left--
		}
		if o.cells&^open == 0 && used&piece == 0 && left >= 0 {
			s.path = append(s.path, o.option)
			s.extend(open&^o.cells, used|piece, left, excess+o.excess)
			s.path = s.path[:len(s.path)-1]
		}
	}
}
