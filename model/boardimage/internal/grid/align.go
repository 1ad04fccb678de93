package grid

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// profile sums a cell's edges across an axis, in a cut with side samples a cell.
// It runs on half a cell each way, so that it can slide and still take in the
// lines between cells.
func profile(edges raster.Image, side int, cell image.Point, axis int, out []float32) {
	start, across := geom.OnAxis(axis, cell.Mul(side))
	length, _ := geom.OnAxis(axis, image.Pt(edges.W, edges.H))
	for i := range out {
		along, sum := min(max(start+i-side/2, 0), length-1), 0
		for j := range side {
			sum += edges.At(axis, along, across+j).Channel(axis)
		}
		out[i] = float32(sum)
	}
	num.Normalize(out, 100)
}

// aligned measures how far the cells lie from where the others of their group
// suggest, and fits the lattice to that. edges is a cut of c's area, at any detail.
func (c *Comparison) aligned(l Lattice, edges raster.Image, groups ...[]image.Point) Lattice {
	var observations []observation
	for _, cells := range groups {
		observations = append(observations, c.observe(l, edges, cells)...)
	}
	return fit(l, observations)
}

// agreeing returns the cells of a box that are worth aligning.
func (c *Comparison) agreeing(box image.Rectangle) []image.Point {
	const minAgreement = .37 // a share of the typical one
	return slices.DeleteFunc(slices.Collect(geom.Cells(box)), func(cell image.Point) bool {
		return c.agreement[geom.IndexIn(c.area, cell)] < minAgreement*c.Typical
	})
}

func (c *Comparison) observe(l Lattice, edges raster.Image, cells []image.Point) []observation {
	const missing, borderWeight = .6, .25
	side := edges.W / c.area.Dx()
	length, slack := 2*side, side/4
	observations, shifts := make([]observation, len(cells)), make([][2]float64, len(cells))
	profiles := make([]float32, len(cells)*length)
	for axis := range 2 {
		template := make([]float32, length)
		for i, cell := range cells {
			observations[i].weight[axis] = math.Pow(c.agreement[geom.IndexIn(c.area, cell)]/c.Typical, 3)
			// Beside a missing neighbour, a cell's edge seems to be a little further in.
			for _, step := range geom.Beyond[2*axis:][:2] {
				if next := cell.Add(step); !next.In(c.area) || c.agreement[geom.IndexIn(c.area, next)] < missing*c.Typical {
					observations[i].weight[axis] *= borderWeight
				}
			}
			profile(edges, side, cell.Sub(c.area.Min), axis, profiles[i*length:][:length])
			num.AddScaled(template, profiles[i*length:][:length], observations[i].weight[axis])
		}
		// Where gaps part the cells, the window need not reach the neighbours at all.
		window := template[slack : length-slack]
		if line := (window[slack-1] + window[slack]) / 2; side == Samples && line < slices.Max(window)/2 {
			num.SubtractMean(window[slack : slack+side])
			clear(window[:slack])
			clear(window[slack+side:])
		}
		window, match := tapered(window, slack), make([]float64, 2*slack+1)
		for i := range cells {
			for k := range match {
				match[k] = num.Dot(window, profiles[i*length+k:])
			}
			k := 1 + num.Argmax(match[1:2*slack])
			shifts[i][axis] = (float64(k-slack) + num.PeakOffset(match[k-1], match[k], match[k+1])) / float64(side)
			observations[i].weight[axis] *= math.Pow(max(match[k], 0), 2)
		}
	}
	for i, shift := range shifts {
		observations[i].cell = geom.CellCenter(cells[i])
		observations[i].seen = l.ToPicture.Apply(observations[i].cell.Add(geom.Pt(shift[0], shift[1])))
	}
	return observations
}

// tapered normalizes a window, and fades out its ends.
func tapered(window []float32, ends int) []float32 {
	num.Normalize(window, 1e-3)
	for i := range ends {
		window[i] *= float32(i+1) / float32(ends+1)
		window[len(window)-1-i] *= float32(i+1) / float32(ends+1)
	}
	return window
}

// Refined aligns a lattice once more, in full detail.
func (s Scene) Refined(l Lattice) Lattice {
	const sameShape = .9 // the typical agreement of cells that all have one outline
	area := l.Box.Inset(-1)
	c := s.Compare(l, area)
	cells := c.agreeing(l.Box)
	if c.Typical > sameShape {
		return c.aligned(l, cut(s.edges, l, area, Samples, fineEdgeBlur), cells)
	}
	// Where the colours have different shapes, a cell is best compared with its own.
	groups := c.byOutline(cells)
	for range 2 {
		l = c.aligned(l, cut(s.edges, l, area, Samples, fineEdgeBlur), groups...)
	}
	return l
}

// byOutline groups cells whose outlines are nearly the same. If most are like
// no others, all make one group.
func (c *Comparison) byOutline(cells []image.Point) [][]image.Point {
	const (
		most                    = 24
		maxDistance, minMembers = 1.05, 3
	)
	outlineOf := func(cell image.Point) []float32 { return c.Outlines[geom.IndexIn(c.area, cell)][:] }
	var groups [][]image.Point
	for _, cell := range cells {
		i := slices.IndexFunc(groups, func(group []image.Point) bool {
			return num.Distance(outlineOf(cell), outlineOf(group[0])) < maxDistance
		})
		if i >= 0 {
			groups[i] = append(groups[i], cell)
		} else if len(groups) < most {
			groups = append(groups, []image.Point{cell})
		}
	}
	groups = slices.DeleteFunc(groups, func(group []image.Point) bool { return len(group) < minMembers })
	if 2*len(slices.Concat(groups...)) < len(cells) {
		return [][]image.Point{cells}
	}
	return groups
}
