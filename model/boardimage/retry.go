package boardimage

import (
	"cmp"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
)

// This file has the second attempts, for when no clear board has been found.

// shiftedLattices proposes the lattices with which the leading ones are easily
// confused: those part of a cell away.
func (f *finder) shiftedLattices() []grid.Lattice {
	const (
		minTypical, largeBox = .8, 100
		gleamShift           = .3
	)
	if f.best.Quality > clearQuality && f.best.Mixing() > minMixing && !f.best.HasManyClasses() {
		return nil
	}
	extent := func(r rated) float64 { return r.Evidence * r.Pitch() * r.Quality * r.Survey.Typical }
	slices.SortStableFunc(f.seen, func(a, b rated) int { return cmp.Compare(extent(b), extent(a)) })
	var leading, others []grid.Lattice
	for _, r := range append([]rated{f.best}, f.seen...) {
		if r.Candidate == nil || len(leading) == 2 || r.Survey.Typical < minTypical && geom.Area(r.Box) > largeBox || covering(leading, r.Survey.Lattice) > 0 {
			continue
		}
		l := r.Survey.Lattice
		leading = append(leading, l)
		shifts := []Point{{X: .5, Y: 0}, {X: 0, Y: .5}, {X: .5, Y: .5}}
		if r.HasManyClasses() && r.Believable() { // A gleam on each light draws the lines less far astray.
			shifts = append(shifts, geom.Pt(gleamShift, 0), geom.Pt(-gleamShift, 0), geom.Pt(0, gleamShift), geom.Pt(0, -gleamShift))
		}
		for _, shift := range shifts {
			others = append(others, grid.Lattice{ToPicture: l.ToPicture.After(geom.Translation(shift)), Box: l.Box})
		}
	}
	return others
}

// readUnfitted reads a few lattices where they were proposed. Centring can go astray
// where neighbours are mostly alike, and fitting where cells are few and have outlines
// within outlines.
func (f *finder) readUnfitted() {
	const minSide, fewCells = 3, 36
	small, large := 3, 1 // attempts left
	for _, l := range f.unfitted {
		switch isSmall := geom.Area(l.Box) <= fewCells; {
		case f.best.Quality > clearQuality:
			return
		case min(l.Box.Dx(), l.Box.Dy()) < minSide:
		case isSmall && small > 0:
			small--
			f.read(surveyAround(f.Scene, l), 1, 1)
		case !isSmall && large > 0 && cells.Repeats(f.Scene, l):
			large--
			f.read(surveyAround(f.Scene, f.Refined(l)), 1, 1)
		}
	}
}

// readCloser sorts by their middles the cells of the leading lattices that have
// sharp outlines, but no clear classes.
func (f *finder) readCloser() {
	const (
		minTypical, minEvidence, maxCertainty = .8, 7, .75
		most, closerScore                     = 2, .8
	)
	if f.best.Quality > clearQuality {
		return
	}
	extent := func(r rated) float64 { return r.Evidence * r.Survey.Typical * r.Survey.Typical * math.Sqrt(r.Pitch()) }
	var tried []grid.Lattice
	for _, r := range slices.SortedStableFunc(slices.Values(f.seen), func(a, b rated) int { return cmp.Compare(extent(b), extent(a)) }) {
		if len(tried) < most && r.Survey.Typical > minTypical && r.Evidence > minEvidence && !r.Keypad && covering(tried, r.Lattice) == 0 {
			if tried = append(tried, r.Lattice); r.Certainty() < maxCertainty {
				f.read(r.Survey.Closer(), 1, closerScore)
			}
		}
	}
}
