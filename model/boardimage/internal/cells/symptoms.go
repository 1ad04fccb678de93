package cells

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// This file measures the symptoms by which a false reading gives itself away.

// UniformInterior reports whether the board is all one class but for its border, and counts
// the other cells. A lattice that is half a cell astray makes such a board.
func (c *Candidate) UniformInterior() (cells int, uniform bool) {
	const minInner, innerPerOther = 6, 20
	members := c.Members()
	commonest := slices.MaxFunc(members, func(a, b []*Site) int { return len(a) - len(b) })
	inner, otherInner := 0, 0
	for _, s := range slices.Concat(members...) {
		other := c.At(s.Cell).Class != c.At(commonest[0].Cell).Class
		if other {
			cells++
		}
		if c.surrounded(s.Cell) {
			if inner++; other {
				otherInner++
			}
		}
	}
	return cells, cells == 0 || inner >= minInner && innerPerOther*otherInner < inner
}

// HasManyClasses reports whether a board of a two-coloured game has as many classes as two colours have pairs.
func (c *Candidate) HasManyClasses() bool {
	sizes, _ := c.ClassSizes()
	return c.Traits.TwoColored && len(sizes) >= 4
}

// leftOut is the share of the sites just outside the board that look like cells,
// on its worst side.
func (c *Candidate) leftOut() float64 {
	const unframed, framed = .55, .85
	return c.worstOutside(func(s *Site, _ int) float64 { return num.Ramp(slices.Min(s.Sides[:]), unframed, framed) })
}

// Spill is like leftOut, for halves of cells.
func (c *Candidate) Spill() float64 {
	const unframed, framed = .3, .6
	return c.worstOutside(func(s *Site, side int) float64 {
		return num.Ramp(min(s.Sides[side^1], s.Sides[side^2], s.Sides[side^3]), unframed, framed) // all but the far side
	})
}

func (c *Candidate) worstOutside(measure func(s *Site, side int) float64) float64 {
	worst := 0.
	for side, step := range geom.Beyond {
		var each []float64
		for cell := range geom.Cells(c.Box) {
			if outside := cell.Add(step); !outside.In(c.Box) && !slices.Contains(c.Sockets, outside) {
				each = append(each, measure(c.Survey.At(outside), side))
			}
		}
		worst = max(worst, num.Mean(each)*min(float64(len(each))/3, 1))
	}
	return worst
}

// Mixing is the share of neighbouring cells that are of different classes.
func (c *Candidate) Mixing() float64 {
	pairs, unlike := 0., 0.
	for _, step := range []image.Point{geom.Beyond[geom.Right], geom.Beyond[geom.Bottom]} {
		for cell := range geom.Cells(c.Box) {
			if a, b := c.At(cell).Class, c.At(cell.Add(step)).Class; a != Empty && b != Empty {
				if pairs++; a != b {
					unlike++
				}
			}
		}
	}
	return unlike / max(pairs, 1)
}

// deviations returns, for a sample of the cells, how far each is from the mean of its
// class in some feature, and how large that mean is.
func deviations(classes Partition, feature func(*Site) []float32) (distances, sizes []float64) {
	const sample = 24
	for _, members := range classes {
		if len(members) < 2 {
			continue
		}
		var features [][]float32
		for _, s := range subsample(members, sample) {
			features = append(features, feature(s))
		}
		typical := make([]float32, len(features[0]))
		for _, f := range features {
			num.AddScaled(typical, f, 1/float64(len(features)))
		}
		for _, f := range features {
			distances, sizes = append(distances, num.Distance(f, typical)), append(sizes, math.Sqrt(num.Dot(typical, typical)))
		}
	}
	return distances, sizes
}

// keypadLikelihood is 0 if the cells of each class bear the same mark, and 1 if
// each has its own.
func (c *Candidate) keypadLikelihood() float64 {
	const (
		noise           = 1
		alike, distinct = .25, .45
	)
	distances, sizes := deviations(c.Members(), c.Survey.mark)
	for i := range distances {
		distances[i] = (distances[i] - noise) / (sizes[i] + 2*noise)
	}
	return num.Ramp(num.Quantile(distances, .5), alike, distinct)
}

// straddling is 1 if cells differ at their borders, in ways that their classes do
// not explain, more than the classes differ. Then the lattice's lines run through
// the symbols on the real cells.
func (c *Candidate) straddling() float64 {
	const (
		sample                      = 100
		explained, unexplainedRatio = .9, 1.8
	)
	whole, inner := ClassOf(subsample(slices.Concat(c.Members()...), sample)), c.Members()
	for class := range inner {
		inner[class] = slices.DeleteFunc(inner[class], func(s *Site) bool { return !c.surrounded(s.Cell) })
	}
	unexplained, _ := deviations(inner, func(s *Site) []float32 { return s.border[:] })
	return num.Ramp(num.Quantile(unexplained, .5)/(whole.spread+Faint/2), explained, unexplainedRatio)
}

// striped reports whether every row, or every column, is of one class, as in a
// table or a list.
func (c *Candidate) striped() bool {
	for _, step := range []image.Point{geom.Beyond[geom.Right], geom.Beyond[geom.Bottom]} {
		changes := 0
		for cell := range geom.Cells(c.Box) {
			if a, b := c.At(cell).Class, c.At(cell.Add(step)).Class; a != b && a != Empty && b != Empty {
				changes++
			}
		}
		if changes == 0 {
			return true
		}
	}
	return false
}

// Irregularity is 1 unless the classes keep step with every second line, or
// third, and so on. Then the lattice is too fine, and each real cell was cut in
// pieces: into its very pixels, if the art is coarse.
func (c *Candidate) Irregularity() float64 {
	const cost, independent, dependent = .9, .08, .35
	const shortPeriod, maxPeriod = 4, 16
	worst := 0.
	for axis, step := range []image.Point{geom.Beyond[geom.Right], geom.Beyond[geom.Bottom]} {
		length, _ := geom.OnAxis(axis, c.Box.Size())
		for period := 2; period <= min(length/2, maxPeriod); period++ {
			if period > shortPeriod && 2*length < 5*period { // Two repeats of a long period may be a symmetry.
				break
			}
			// Both tables have a row for each line's place in the period.
			changes, classes := num.NewTable(period, 2), num.NewTable(period, len(c.Palette))
			for cell := range geom.Cells(c.Box) {
				line, _ := geom.OnAxis(axis, cell.Sub(c.Box.Min))
				a, b := c.At(cell).Class, c.At(cell.Add(step)).Class
				if a != Empty {
					classes[line%period][a]++
				}
				if cell.Add(step).In(c.Box) && (a != Empty || b != Empty) {
					changes[line%period][min(max(a-b, b-a), 1)]++
				}
			}
			worst = max(worst, changes.Dependence(), classes.Dependence())
		}
	}
	return 1 - cost*num.Ramp(worst, independent, dependent)
}

// PairOrderAsymmetry is 0 unless some classes follow each other in one order only, across
// or down, as colours never do. Such classes are the two halves of a pile's edge,
// on a lattice that is half a cell astray.
func (c *Candidate) PairOrderAsymmetry() float64 {
	const sure = 5
	worst := 0.
	for _, side := range []int{geom.Right, geom.Bottom} {
		pairs := num.NewTable(len(c.Palette)+1, len(c.Palette)+1) // Empty comes first.
		for cell := range geom.Cells(c.Box.Inset(-1)) {
			// Empty cells do lie on tiles, and never under them.
			if a, b := c.At(cell).Class, c.At(cell.Add(geom.Beyond[side])).Class; side == geom.Right || min(a, b) != Empty {
				pairs[a-Empty][b-Empty]++
			}
		}
		worst = max(worst, pairs.Asymmetry())
	}
	return num.Ramp(worst, 0, sure)
}
