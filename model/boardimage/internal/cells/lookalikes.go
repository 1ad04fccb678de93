package cells

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// This file looks for two shapes or letters that were sorted as one colour.

// patch is the shades of nearly all of a cell. Unlike a look, it shows the
// corners, where a disc differs from a square.
type patch []float32

const patchSide = grid.Samples - 2

func patchAt(colors raster.Image, cell image.Point) patch {
	const side = patchSide
	p := make(patch, 0, 3*side*side)
	for at := range geom.Cells(image.Rect(1, 1, 1+side, 1+side).Add(cell.Mul(grid.Samples))) {
		s := shadeOf(colors.Row(at.Y)[at.X])
		p = append(p, s[0]/side, s[1]/side, s[2]/side) // makes a distance a root mean square
	}
	return p
}

// patches holds one for each cell of a board.
type patches map[*Site]patch

func (ps patches) mean(sites []*Site) patch {
	sum := make(patch, len(ps[sites[0]]))
	for _, s := range sites {
		num.AddScaled(sum, ps[s], 1/float64(len(sites)))
	}
	return sum
}

func (p patch) minus(other patch) patch {
	difference := slices.Clone(p)
	num.AddScaled(difference, other, -1)
	return difference
}

// removeShifts takes out of some patches what a slight shift of their mean explains,
// as where the lattice is a little astray.
func (ps patches) removeShifts(sites []*Site, mean patch) {
	for _, step := range []image.Point{geom.Beyond[geom.Right], geom.Beyond[geom.Bottom]} {
		slope, area := make(patch, len(mean)), image.Rect(0, 0, patchSide, patchSide)
		for at := range geom.Cells(area) {
			if before, after := at.Sub(step), at.Add(step); before.In(area) && after.In(area) {
				for channel := range 3 {
					slope[3*geom.IndexIn(area, at)+channel] = mean[3*geom.IndexIn(area, after)+channel] - mean[3*geom.IndexIn(area, before)+channel]
				}
			}
		}
		for _, s := range sites {
			num.AddScaled(ps[s], slope, (num.Dot(mean, slope)-num.Dot(ps[s], slope))/(num.Dot(slope, slope)+1))
		}
	}
}

// division is one way to part a class in two.
type division struct {
	halves Partition // the larger first
	axis   patch     // from the mean of the second half to that of the first
	// separation is the distance between the halves along the axis, in standard
	// deviations. Halving what is really one cloud gives 2.5 to 4.
	separation float64
}

func (d division) gap() float64 { return math.Sqrt(num.Dot(d.axis, d.axis)) }

// selects reports whether one half is a whole group of the class, as a selection is.
func (d division) selects() bool {
	return slices.ContainsFunc(d.halves, Connected) && !slices.ContainsFunc(d.halves[0], func(a *Site) bool {
		return slices.ContainsFunc(d.halves[1], func(b *Site) bool { return slices.Contains(geom.Beyond[:], a.Cell.Sub(b.Cell)) })
	})
}

// central reports whether the halves differ in the middle of a cell, where no
// neighbour reaches.
func (d division) central() bool {
	const minShare = .85
	area, inside := image.Rect(0, 0, patchSide, patchSide), 0.
	for at := range geom.Cells(area.Inset(2)) {
		difference := d.axis[3*geom.IndexIn(area, at):][:3]
		inside += num.Dot(difference, difference)
	}
	return inside > minShare*num.Dot(d.axis, d.axis)
}

// centerGap is the distance between the shades at the very centres of the halves.
func (d division) centerGap() float64 {
	a, b := ClassOf(d.halves[0]), ClassOf(d.halves[1])
	return num.Distance(a.Center[:], b.Center[:])
}

// divisions returns one along each of a class's principal axes, the widest first.
// The first axis may be only the light, or the background.
func (ps patches) divisions(members []*Site) (all []division) {
	const (
		axes, rounds = 4, 6
		sample       = 60
	)
	center := ps.mean(members)
	ps.removeShifts(members, center)
	var rest []patch
	for _, s := range subsample(members, sample) {
		rest = append(rest, ps[s].minus(center))
	}
	for range axes {
		sizes := make([]float64, len(rest))
		for i, p := range rest {
			sizes[i] = num.Dot(p, p)
		}
		if slices.Max(sizes) < 1 {
			break
		}
		axis := rest[num.Argmax(sizes)]
		for range rounds { // power iteration
			next, length := make(patch, len(axis)), math.Sqrt(num.Dot(axis, axis))
			for _, p := range rest {
				num.AddScaled(next, p, num.Dot(p, axis)/length)
			}
			axis = next
		}
		for _, p := range rest {
			num.AddScaled(p, axis, -num.Dot(p, axis)/num.Dot(axis, axis))
		}
		all = append(all, ps.twoMeans(members, center, axis))
	}
	return all
}

// twoMeans parts the members by their side of a plane, and lets the plane settle
// midway between the halves. Each half must have two members.
func (ps patches) twoMeans(members []*Site, center, axis patch) division {
	var halves Partition
	for range 3 {
		halves = make(Partition, 2)
		threshold := num.Dot(center, axis)
		for _, s := range members {
			if num.Dot(ps[s], axis) > threshold {
				halves[0] = append(halves[0], s)
			} else {
				halves[1] = append(halves[1], s)
			}
		}
		slices.SortFunc(halves, func(a, b []*Site) int { return len(b) - len(a) })
		if len(halves[1]) < 2 {
			return division{}
		}
		center = ps.mean(halves[1])
		axis = ps.mean(halves[0]).minus(center)
		num.AddScaled(center, axis, .5)
	}
	d := division{halves: halves, axis: axis}
	// Each member pulled the axis its own way, which parts even noise: discount that.
	pull := 0.
	for _, half := range halves {
		middle, n := ps.mean(half), float64(len(half))
		for _, s := range half {
			pull += math.Pow(num.Distance(ps[s], middle), 2) / (n * (n - 1))
		}
	}
	const noise = .25
	d.separation = (d.gap() - pull/d.gap()) / (ps.scatter(halves, axis) + noise)
	return d
}

// scatter is the standard deviation, along an axis, of sites about their own class.
func (ps patches) scatter(classes Partition, axis patch) float64 {
	sum, freedom := 0., 0
	for _, class := range classes {
		along := make([]float64, len(class))
		for i, s := range class {
			along[i] = num.Dot(ps[s], axis)
		}
		middle := num.Mean(along)
		for _, a := range along {
			sum += (a - middle) * (a - middle)
		}
		freedom += max(len(class)-1, 0)
	}
	return math.Sqrt(sum / num.Dot(axis, axis) / float64(max(freedom, 1)))
}

// SplitLookalikes splits each class that is clearly two colours, and doubts the
// smaller half of one that may be.
func (c *Candidate) SplitLookalikes() {
	const (
		minMembers = 4
		oneCloud   = 3 // the separation of halves that mean nothing
	)
	colors, ps := c.Survey.scene.CutColors(c.Lattice, c.Box).Softened(), patches{}
	classes := Partition(c.Members())
	for class := range classes {
		// A selected tile is unlike its colour for a known reason.
		classes[class] = slices.DeleteFunc(classes[class], func(s *Site) bool { return c.Palette.Match(&s.Look).Best != class })
		for _, s := range classes[class] {
			ps[s] = patchAt(colors, s.Cell.Sub(c.Box.Min))
		}
	}
	for class := 0; class < len(classes); class++ {
		if len(classes[class]) < minMembers {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(classes), func(other []*Site) bool { return len(other) == 0 || other[0] == classes[class][0] })
		d, support := ps.likeliest(classes[class], others)
		switch {
		case support != unlikely && c.Traits.Piled && d.selects():
		case support == likely && len(others)+2 <= c.Traits.MaxColors:
			added := len(classes)
			classes = append(classes, d.halves[1])
			classes[class] = d.halves[0]
			c.Palette[class] = ClassOf(d.halves[0])
			c.Palette = append(c.Palette, ClassOf(d.halves[1]))
			for i, pair := range [][2]int{{class, added}, {added, class}} {
				for _, s := range d.halves[i] {
					*c.At(s.Cell) = Label{Class: pair[0], Second: pair[1], Certainty: 1 - oneCloud/d.separation}
				}
			}
			class-- // The larger half may be two in turn.
		case support != unlikely:
			for _, s := range d.halves[1] {
				c.At(s.Cell).Outlier = true
			}
		}
	}
}

// support is how far a division is taken to be between two colours.
type support int

const (
	unlikely support = iota
	possible
	likely
)

// likeliest returns the division of a class that is most believed.
func (ps patches) likeliest(members []*Site, others Partition) (best division, most support) {
	for _, d := range ps.divisions(members) {
		if b := ps.scoreSplit(d, others); b > most {
			best, most = d, b
		}
	}
	return best, most
}

// scoreSplit weighs a division of one class against the board's other classes.
func (ps patches) scoreSplit(d division, others Partition) support {
	const (
		minSeparation, fair, good, wide, vast = 4, 6, 7, 10, 12 // separations
		some, several, many                   = 4, 8, 10        // cells in the smaller half
		boldGap, plainGap                     = 3 * Faint, 1.5 * Faint
		maxShared, unshared                   = .25, .1
		muchEvener                            = .03
	)
	if d.separation < minSeparation || d.gap() < Faint/2 {
		return unlikely
	}
	whole := Partition{slices.Concat(d.halves...)}
	evener := slices.Concat(others, whole).unevenness() - slices.Concat(others, d.halves).unevenness()
	// What varies in the other classes too, as joins and backgrounds do, is no colour.
	shared := ps.scatter(others, d.axis) / d.gap()
	byPlace := d.halves.followsPlace(whole)
	few, bold := len(d.halves[1]), d.gap() > boldGap && !Connected(d.halves[1]) // One group may be a selection.
	switch {
	case !byPlace && d.central() && d.separation > vast && few >= several && 2*few > len(d.halves[0]):
		return likely // Several classes may each hide two marks, and then are even already.
	case shared > maxShared:
	case evener > 0 && bold && d.separation > wide && len(others) > 1:
		return likely
	case evener > 0 && bold && d.separation > wide && d.centerGap() > 2*boldGap:
		return likely // Some games deal their colours in clumps.
	case byPlace && evener > 0 && bold:
		return possible
	case byPlace:
	case evener > muchEvener && few >= many && d.separation > fair, evener > 0 && few >= some && d.separation > good && d.gap() > Faint:
		return likely
	case evener > 0 && (few >= some || d.gap() > plainGap), shared < unshared && d.separation > good && d.gap() > plainGap:
		return possible
	}
	return unlikely
}
