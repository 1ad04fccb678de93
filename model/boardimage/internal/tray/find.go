package tray

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
)

// Hints are what is known of a tray. Whatever is left zero is worked out.
type Hints struct {
	Set  string      // one of SetNames
	Size image.Point // which Fits
}

// Lattices returns those on which a tray may lie, the likeliest first.
func Lattices(ctx context.Context, s grid.Scene) []grid.Lattice {
	const maxAttempts, most, minSupport = 24, 5, 2.5
	var tried, grown, found []grid.Lattice
	promise := map[grid.Lattice]float64{}
	for _, p := range s.ProposeFromSpectra() {
		covers := func(l grid.Lattice) bool { return l.Covers(p.Lattice) }
		if len(tried) == maxAttempts || ctx.Err() != nil {
			break
		} else if slices.ContainsFunc(tried, covers) || slices.ContainsFunc(grown, covers) {
			continue
		}
		tried = append(tried, p.Lattice)
		l, support := s.GrowAlongBorders(p.Lattice, maxSide+4)
		if support < minSupport || slices.ContainsFunc(grown, func(other grid.Lattice) bool { return sameLines(l, other) }) {
			continue
		}
		grown = append(grown, l)
		beads := l.BeadLattices()
		for _, l := range append(beads[:], l) {
			var gain float64
			if l.Box, gain = newSurvey(s, l, 0).likeliestBox(); gain > 0 {
				found, promise[l] = append(found, l), gain*math.Sqrt(l.Pitch())
			}
		}
	}
	slices.SortStableFunc(found, func(a, b grid.Lattice) int { return cmp.Compare(promise[b], promise[a]) })
	return found[:min(len(found), most)]
}

// sameLines reports whether the corners of l's box are on the lines of a lattice with the same steps.
func sameLines(l, other grid.Lattice) bool {
	const tolerance = .2 // cells
	corners := other.ToPicture.Inverse().After(l.ToPicture).Corners(l.Box)
	return other.Covers(l) && !slices.ContainsFunc(corners[:], func(p geom.Point) bool {
		return max(math.Abs(math.Remainder(p.X, 1)), math.Abs(math.Remainder(p.Y, 1))) > tolerance
	})
}

// Find returns the best reading on or around the lattices, or nil if there is none.
func Find(ctx context.Context, s grid.Scene, lattices []grid.Lattice, hints Hints) *Reading {
	const (
		margin, refitRounds = 6, 3 // cells; times
		minScore            = 8
		refitShare          = .6 // of the best score so far
	)
	sets, atLeast := setsFor(hints.Set), float64(minScore)
	var all []*Reading
	for _, l := range lattices {
		if ctx.Err() != nil {
			return nil
		} else if slices.ContainsFunc(all, func(r *Reading) bool { return r.Belief() == Certain && sameLines(l, r.Lattice) }) {
			continue
		}
		found := newSurvey(s, l, margin).readBoxes(sets, hints.Size, atLeast)
		if len(found) == 0 {
			continue
		}
		// The lattice was fitted to clutter too, or to only a part of the tray.
		best := slices.MaxFunc(found, byScore)
		if l = s.FittedToBorders(best.Lattice, refitRounds); best.board.round && best.set.Pegs == 0 {
			l = s.FittedToBeads(best.Lattice, refitRounds)
		}
		found = append(found, newSurvey(s, l, 2).readBoxes(sets, hints.Size, best.score-closeRival)...)
		all = append(all, found...)
		atLeast = max(atLeast, refitShare*slices.MaxFunc(all, byScore).score)
	}
	return choose(all)
}

// Read returns the best reading of the tray within four corners, which a hand may have placed.
func Read(s grid.Scene, corners [4]geom.Point, hints Hints) *Reading {
	const (
		likelySizes, fitRounds = 4, 4
		minSquareness          = .5
		maxMove                = .7 // cells
		hopeless               = -4 * maxCells
	)
	sets := setsFor(hints.Set)
	given := func(size image.Point) grid.Lattice {
		return grid.Lattice{ToPicture: geom.OntoCorners(size, corners), Box: image.Rectangle{Max: size}}
	}
	sizes, support := allSizes(hints.Size), map[image.Point]float64{}
	for _, size := range sizes {
		support[size] = hopeless
		if l := given(size); l.Squareness() > minSquareness {
			l = s.FittedToBorders(l, 1)
			support[size] = s.Borders(l, l.Box).Support(l.Box)
		}
	}
	slices.SortStableFunc(sizes, func(a, b image.Point) int { return cmp.Compare(support[b], support[a]) })
	var all []*Reading
	atLeast := float64(hopeless)
	for i, size := range sizes {
		if i >= likelySizes && (support[size] == hopeless || !slices.Contains(usualSizes(sets), size)) {
			continue
		}
		for _, l := range []grid.Lattice{s.FittedToBorders(given(size), fitRounds), s.FittedToBeads(given(size), fitRounds), given(size)} {
			moved := 0.
			for k, corner := range l.ToPicture.Corners(l.Box) {
				moved = max(moved, corner.Sub(corners[k]).Length()/l.Pitch())
			}
			if moved > maxMove {
				continue
			}
			if r := newBoard(newSurvey(s, l, 1), l.Box).read(sets, atLeast); r != nil {
				all, atLeast = append(all, r), max(atLeast, r.score-closeRival)
			}
		}
	}
	return choose(all)
}

func byScore(a, b *Reading) int { return cmp.Compare(a.score, b.score) }

// choose returns the best of the readings, and notes whether a close rival differs from it.
func choose(all []*Reading) *Reading {
	if len(all) == 0 {
		return nil
	}
	// A finer lattice has more cells to score with, but makes no whole pieces of them.
	believed := slices.DeleteFunc(slices.Clone(all), func(r *Reading) bool { return r.Belief() == Unlikely })
	best := slices.MaxFunc(all, byScore)
	if len(believed) > 0 && best.Belief() == Unlikely {
		if other := slices.MaxFunc(believed, byScore); !other.Covers(best.Lattice) {
			best, all = other, believed
		}
	}
	best.OtherBox = slices.ContainsFunc(all, func(r *Reading) bool { return r.score > best.score-closeRival && !best.agrees(r) })
	return best
}

// agrees reports whether two readings have the same cells of the picture, with the same in each.
func (r *Reading) agrees(other *Reading) bool {
	toOther := other.ToPicture.Inverse().After(r.ToPicture)
	for _, o := range r.cover.options {
		var cells cellSet
		for i := range o.cells.all {
			p := toOther.Apply(geom.CellCenter(r.board.cells[i]))
			cell := image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
			if !cell.In(other.Box) {
				return false
			}
			cells |= 1 << other.board.index(cell)
		}
		if o.cells = cells; !other.cover.has(o) {
			return false
		}
	}
	return len(r.board.cells) == len(other.board.cells)
}
