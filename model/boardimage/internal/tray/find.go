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
	const maxAttempts, most, minSupport = 30, 8, 2.5
	var tried, grown []grid.Lattice
	support := map[grid.Lattice]float64{}
	for _, p := range s.ProposeFromSpectra() {
		covers := func(l grid.Lattice) bool { return l.Covers(p.Lattice) }
		if len(tried) == maxAttempts || ctx.Err() != nil {
			break
		} else if slices.ContainsFunc(tried, covers) || slices.ContainsFunc(grown, covers) {
			continue
		}
		tried = append(tried, p.Lattice)
		if l, found := s.GrowAlongBorders(p.Lattice, maxSide+4); found > minSupport && !slices.ContainsFunc(grown, l.Same) {
			grown, support[l] = append(grown, l), found*math.Sqrt(l.Pitch())
		}
	}
	slices.SortStableFunc(grown, func(a, b grid.Lattice) int { return cmp.Compare(support[b], support[a]) })
	return grown[:min(len(grown), most)]
}

// Find returns the best reading on or around the lattices, or nil if there is none.
func Find(ctx context.Context, s grid.Scene, lattices []grid.Lattice, hints Hints) *Reading {
	const (
		margin, refitRounds = 6, 2 // cells; times
		minScore            = 8
		refitShare          = .6 // of the best score so far
	)
	sets, atLeast := setsFor(hints.Set), float64(minScore)
	var all []*Reading
	for _, l := range lattices {
		if ctx.Err() != nil {
			return nil
		}
		found := newSurvey(s, l, margin).readBoxes(sets, hints.Size, atLeast)
		if len(found) == 0 {
			continue
		}
		// The lattice was fitted to clutter too, or to only a part of the tray.
		l = s.FittedToBorders(slices.MaxFunc(found, byScore).Lattice, refitRounds)
		found = append(found, newSurvey(s, l, 2).readBoxes(sets, hints.Size, slices.MaxFunc(found, byScore).score-closeRival)...)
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
		for _, l := range []grid.Lattice{s.FittedToBorders(given(size), fitRounds), given(size)} {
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
	best := slices.MaxFunc(all, byScore)
	best.OtherBox = slices.ContainsFunc(all, func(r *Reading) bool {
		return r.score > best.score-closeRival && (r.Box.Size() != best.Box.Size() || best.cover.differences(r.cover) != 0)
	})
	return best
}
