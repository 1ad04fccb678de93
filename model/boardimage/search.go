package boardimage

import (
	"context"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
)

const (
	// clearQuality is that of a board beside which little else needs trying.
	clearQuality = .75
	// minMixing is the least that colours dealt at random are likely to mingle.
	minMixing = .25
)

// rated is a candidate with its rating. The zero value is no board.
type rated struct {
	game *game
	*cells.Candidate
	cells.Rating
}

// finder looks for a board anywhere in a scene.
type finder struct {
	grid.Scene
	hints Hints
	grown []grid.Lattice
	// unfitted are lattices with the steps that were proposed, and the boxes that they grew to.
	unfitted []grid.Lattice
	spent    int // cells in the boxes that the present way of proposing has led to
	seen     []rated
	best     rated // of the believable ones so far
}

// search returns the best believable board in a scene, if there is one.
func search(ctx context.Context, s grid.Scene, hints Hints) (finalists, error) {
	f := finder{Scene: s, hints: hints}
	if err := f.run(ctx); err != nil {
		return nil, err
	}
	best := f.choice()
	if best.Candidate == nil {
		return nil, nil
	}
	return f.finish(best), nil
}

// run reads the lattices that are proposed, the likeliest first.
func (f *finder) run(ctx context.Context) error {
	for _, propose := range []func() []grid.Proposal{f.ProposeFromBlobs, f.ProposeFromPeriods} {
		if err := ctx.Err(); err != nil {
			return err
		}
		var tried []grid.Lattice
		f.spent = 0
		for _, p := range propose() {
			if f.enough(len(tried)) {
				break
			}
			if covering(tried, p.Lattice) >= 1 || covering(f.grown, p.Lattice) >= 2 || f.explains(p.Lattice) {
				continue
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			tried = append(tried, p.Lattice)
			f.try(p.Lattice, true)
		}
	}
	for _, l := range f.shiftedLattices() {
		if err := ctx.Err(); err != nil {
			return err
		}
		f.try(l, false)
	}
	f.readUnfitted()
	f.readCloser()
	return nil
}

// enough reports whether one way of proposing has had its share of attempts, or
// of cells. The share is smaller once a clear board has been found.
func (f *finder) enough(attempts int) bool {
	const (
		minEvidence           = 20
		fewAttempts, fewCells = 9, 1000
		maxAttempts, maxCells = 24, 3000
	)
	if f.best.Quality > clearQuality && f.best.Evidence > minEvidence && f.best.Mixing() > minMixing {
		return attempts >= fewAttempts || f.spent > fewCells
	}
	return attempts >= maxAttempts || f.spent > maxCells
}

// choice returns the best believable candidate, if there is one.
func (f *finder) choice() (best rated) {
	rival := 0.
	for _, r := range f.seen {
		if !r.Believable() {
			rival = max(rival, r.Score)
		} else if r.Score > best.Score && !f.isMisalignedKeypad(r) && !slices.ContainsFunc(f.seen, r.isAliasOf) {
			best = r
		}
	}
	// A small clear board is no answer beside a far larger unclear one, of which
	// it is probably a part.
	if best.Score < rival/2 {
		return rated{}
	}
	if best.Candidate != nil && (best.Score < rival || best.IsMarginal()) {
		best.Doubt = cells.Unclear
	}
	return best
}

// isMisalignedKeypad reports whether a candidate is a keypad, on a lattice that misses its marks.
func (f *finder) isMisalignedKeypad(r rated) bool {
	const (
		mingled, goodQuality, maxSpill = .35, .68, .3
		minRatio, maxRatio             = .45, 1.1 // of the pitches
	)
	if r.Mixing() >= mingled || r.Quality >= goodQuality && r.Spill() <= maxSpill {
		return false
	}
	return slices.ContainsFunc(f.seen, func(other rated) bool {
		ratio := other.Pitch() / r.Pitch()
		return other.Keypad && other.Contains(r.Center()) && ratio > minRatio && ratio < maxRatio
	})
}

// isAliasOf reports whether a candidate is only a poorer view of another. Its cells may
// be blocks of the other's. Or they lie between the other's, where either all look
// alike, or each pair of colours looks like one more. Or its lights are only a
// part of the other's tiles.
func (r rated) isAliasOf(other rated) bool {
	const (
		minIrregularity, typicalSlack = .95, .03
		partRatio, wellMingled        = 1.4, .5
		nearlyAsGood                  = .8
	)
	if !other.Believable() || !other.Contains(r.Center()) || other.Irregularity() < minIrregularity {
		return false
	}
	if !other.Covers(r.Lattice) {
		return other.Evidence > r.Evidence && other.Divides(r.Lattice) && other.Survey.Typical > r.Survey.Typical-typicalSlack
	}
	part := !r.Traits.Piled && other.Traits.Piled && other.Evidence > partRatio*r.Evidence
	if _, uniform := r.UniformInterior(); uniform || part {
		return other.Evidence > r.Evidence && other.Mixing() > wellMingled && other.PairOrderAsymmetry() == 0
	}
	sizes, _ := other.ClassSizes()
	return r.HasManyClasses() && len(sizes) == 2 && other.Quality > nearlyAsGood*r.Quality && other.Evidence > nearlyAsGood*r.Evidence && other.Mixing() > minMixing
}

// explains reports whether a clear board has been found where a lattice of
// another pitch is proposed.
func (f *finder) explains(l grid.Lattice) bool {
	const minEvidence, veryClear = 12, .85
	if f.best.Quality < clearQuality || f.best.Evidence < minEvidence || f.best.Covers(l) || !f.best.Contains(l.Center()) {
		return false
	}
	sizes, total := f.best.ClassSizes()
	return len(sizes) > 1 && (l.Pitch() < f.best.Pitch() && 2*len(sizes) < total/2 || f.best.Quality > veryClear)
}

// try grows a proposal and reads it, unless it could not win. Without center, its
// lines stay where they were proposed.
func (f *finder) try(proposed grid.Lattice, center bool) {
	const (
		maxScoreFactor               = 1.4 // no reading scores more than this times its box
		shiftedQuality, shiftedScore = .85, .55
	)
	l, agreement := f.Grow(proposed, center)
	f.spent += geom.Area(l.Box)
	if agreement == 0 {
		return
	}
	known := slices.ContainsFunc(f.grown, l.Same)
	f.grown = append(f.grown, l)
	if known || maxScoreFactor*float64(geom.Area(l.Box))*l.Pitch()*agreement*agreement < f.best.Score {
		return
	}
	if center {
		f.unfitted = append(f.unfitted, proposed.Onto(l))
		l = f.Centered(l)
	}
	if !cells.Repeats(f.Scene, l) {
		return
	}
	if l = f.Refined(l); center {
		f.read(surveyAround(f.Scene, l), 1, 1)
	} else { // A shifted lattice must be clearly better.
		f.read(surveyAround(f.Scene, l), shiftedQuality, shiftedScore)
	}
}

// read keeps a survey's board as each game, with its rating multiplied by two factors.
func (f *finder) read(v *cells.Survey, quality, score float64) {
	if v.Palette == nil {
		return
	}
	for _, g := range f.hints.allowed() {
		c := g.Find(v, f.hints.Size, f.hints.Colors)
		if c == nil {
			continue
		}
		r := g.rateAs(c)
		r.Quality, r.Score = quality*r.Quality, score*r.Score
		if f.seen = append(f.seen, r); r.Believable() && r.Score > f.best.Score {
			f.best = r
		}
	}
}

// covering counts the lattices that cover l.
func covering(lattices []grid.Lattice, l grid.Lattice) (n int) {
	for _, other := range lattices {
		if other.Covers(l) {
			n++
		}
	}
	return n
}
