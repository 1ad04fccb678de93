package boardimage

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
)

// finish checks the best candidate against its surroundings. It returns nil if that
// turns out to be no board.
func (f *finder) finish(best rated) finalists {
	if surely, maybe := f.showsNumbers(best); surely && f.hints.Game == nil {
		return nil
	} else if surely || maybe {
		best.Doubt = cells.OtherGame
	}
	if f.hints.Size != (image.Point{}) {
		return finalistsOf(best, f.seen)
	}
	best = f.widened(best)
	if first, several := best.FirstOfSeveral(); several {
		var all finalists
		for _, g := range f.hints.allowed() {
			all = append(all, g.rateAs(g.Read(best.Survey, first, f.hints.Colors)))
			all[len(all)-1].Doubt = cells.OtherBoard
		}
		return all
	}
	switch {
	case best.Doubt != "":
	case slices.ContainsFunc(f.seen, best.isMatchedBy):
		best.Doubt = cells.OtherBoard
	case best.Quality < clearQuality && slices.ContainsFunc(f.seen, best.isRivaledBy):
		best.Doubt = cells.Unclear
	case best.IsCutShort():
		best.Doubt = cells.Incomplete
	case best.HasBareCells():
		best.Doubt = cells.Holes
	case best.IsPatterned():
		best.Doubt = cells.OtherGame
	}
	return finalistsOf(best, f.seen)
}

// showsNumbers reports whether a candidate lies on a number puzzle, which its own
// lattice may not fit as well as another.
func (f *finder) showsNumbers(r rated) (surely, maybe bool) {
	fit := func(r rated) float64 { return r.Evidence * r.Pitch() * r.Survey.Typical * r.Survey.Typical }
	fittest := r
	for _, other := range f.seen {
		if other.Contains(r.Center()) && fit(other) > fit(fittest) {
			fittest = other
		}
	}
	if surely, maybe = r.Survey.ShowsNumbers(r.Box); !surely && fittest.Candidate != r.Candidate {
		surely, _ = fittest.Survey.ShowsNumbers(fittest.Box)
	}
	return surely, maybe
}

// widened looks further around a board that is ragged, or that reaches the end of its
// survey: a thin column or a low tail does not draw a lattice's box along.
func (f *finder) widened(r rated) rated {
	const reach, rounds, minQuality = 7, 4, .9 // cells; times; a share of the old quality
	for range rounds {
		if _, total := r.ClassSizes(); total == geom.Area(r.Box) && r.Box.Inset(-1).In(r.Survey.Area) {
			break
		}
		v := r.Survey.Wider(r.Box.Inset(-reach).Union(r.Survey.Area))
		if v.Palette == nil {
			break
		}
		c := r.game.Find(v, image.Point{}, f.hints.Colors)
		if c == nil || c.Box == r.Box || !r.Box.In(c.Box) || max(c.Box.Dx(), c.Box.Dy()) > grid.LongestSide {
			break
		}
		wider := r.game.rateAs(c)
		if wider.Quality < minQuality*r.Quality {
			r.Doubt = cells.Incomplete
			break
		}
		wider.Doubt, r = r.Doubt, wider
	}
	return r
}

// isMatchedBy reports whether another board, elsewhere in the picture, is nearly as good.
func (r rated) isMatchedBy(other rated) bool {
	const minScore = .5
	return other.Believable() && other.Score > minScore*r.Score && other.Mixing() > 0 &&
		!other.Contains(r.Center()) && !r.Contains(other.Center())
}

// isRivaledBy reports whether a lattice that cuts the same place into other cells
// reads nearly as well.
func (r rated) isRivaledBy(other rated) bool {
	const minScore, minShift = .75, .2 // a share; cells
	at := r.ToPicture.Inverse().Apply(other.ToPicture.Apply(geom.PointOf(other.Box.Min)))
	shift := max(math.Abs(math.Remainder(at.X, 1)), math.Abs(math.Remainder(at.Y, 1)))
	if !other.Believable() || other.Score < minScore*r.Score || !r.Contains(other.Center()) || shift < minShift {
		return false
	}
	sizes, _ := r.ClassSizes()
	otherSizes, _ := other.ClassSizes()
	return !slices.Equal(sizes, otherSizes) // If it finds the same classes, it is no rival.
}
