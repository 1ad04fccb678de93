package grid

import (
	"image"
	"math"
	"math/cmplx"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// Borders says where the edges of a picture lie, against the lines of a lattice.
// It suits boards whose cells have no one outline, as where pieces cover several.
type Borders struct {
	area  image.Rectangle // a cell wider all round than was asked for
	edges raster.Image
	// phasors are those of each cell's left and top border: the first Fourier term
	// of the edges across it. The angle is how far they lie beyond the line.
	phasors [][2]complex128
	shown   []bool
}

// Borders measures the borders of an area's cells.
func (s Scene) Borders(l Lattice, area image.Rectangle) *Borders {
	const side = edgeSamples
	area = area.Inset(-1)
	b := &Borders{area, cut(s.Colors, l, area, side, colorBlur).Edges(), make([][2]complex128, geom.Area(area)), make([]bool, geom.Area(area))}
	var turns [side]complex128
	for i := range turns {
		turns[i] = cmplx.Rect(1./(side*side*255), 2*math.Pi*((float64(i)+.5)/side-.5))
	}
	for cell := range geom.Cells(area) {
		at, corner := geom.IndexIn(area, cell), cell.Sub(area.Min).Mul(side)
		b.shown[at] = s.Shows(l, cell)
		for axis := range 2 {
			along, across := geom.OnAxis(axis, corner)
			for i := 0; i < side && along > 0; i++ {
				sum := 0
				for j := range side {
					p := b.edges.At(axis, along+i-side/2, across+j)
					sum += p.Channel(axis) - p.Channel(1-axis)
				}
				b.phasors[at][axis] += complex(float64(sum), 0) * turns[i]
			}
		}
	}
	return b
}

// Shows reports whether a cell is in the picture.
func (b *Borders) Shows(cell image.Point) bool { return b.shown[geom.IndexIn(b.area, cell)] }

// Agreement is 1 where an edge runs along a side of a cell, 0 where there is none,
// and -1 where one runs through the middle of a cell instead.
func (b *Borders) Agreement(cell image.Point, side int) float64 {
	const clearEdge = .07
	if side == geom.Right || side == geom.Bottom {
		cell = cell.Add(geom.Beyond[side])
	}
	return num.Clamp(real(b.phasors[geom.IndexIn(b.area, cell)][side/2])/clearEdge, -1, 1)
}

// Pattern returns a cell's edges across an axis, with the lines on both sides of
// it. The dot product of two is their correlation.
func (b *Borders) Pattern(cell image.Point, axis int) []float32 {
	const side, faint = edgeSamples, 60
	along, across := geom.OnAxis(axis, cell.Sub(b.area.Min).Mul(side))
	pattern := make([]float32, 0, (side+2)*(side-2))
	for i := -1; i <= side; i++ {
		for j := 1; j < side-1; j++ {
			pattern = append(pattern, float32(b.edges.At(axis, along+i, across+j).Channel(axis)))
		}
	}
	num.Normalize(pattern, faint)
	return pattern
}

// Support sums how well the edges in a box keep to the lattice's lines.
func (b *Borders) Support(box image.Rectangle) (sum float64) {
	for cell := range geom.Cells(box) {
		sum += b.gain(cell)
	}
	return sum
}

func (b *Borders) gain(cell image.Point) float64 {
	const breakEven = .27 // A cell just outside a board has one border in four.
	if !b.Shows(cell) {
		return -1
	}
	sum := 0.
	for side := range geom.Beyond {
		sum += b.Agreement(cell, side)
	}
	return sum/4 - breakEven
}

// fitted moves a lattice's lines onto the edges near them, within its box and another's.
func (b *Borders) fitted(l, within Lattice) Lattice {
	const (
		fullWeight     = .1 // a phasor's
		anchorWeight   = .15
		minPerspective = 20 // cells in the box
	)
	var equations []equation
	mid := geom.Middle(l.Box)
	observe := func(p geom.Point, axis int, shift, weight float64) {
		p = p.Sub(mid)
		seen := [2]float64{p.X, p.Y}[axis] + shift
		e := equation{[8]float64{6: -seen * p.X, 7: -seen * p.Y}, seen, weight}
		copy(e.terms[3*axis:], []float64{p.X, p.Y, 1})
		equations = append(equations, e)
	}
	for axis, middle := range [2]geom.Point{{Y: .5}, {X: .5}} {
		for cell := range geom.Cells(image.Rectangle{l.Box.Min, l.Box.Max.Add(geom.Beyond[2*axis+1])}) {
			z, p := b.phasors[geom.IndexIn(b.area, cell)][axis], geom.PointOf(cell).Add(middle)
			if real(z) > 0 && (within == l || within.Contains(l.ToPicture.Apply(p))) {
				observe(p, axis, cmplx.Phase(z)/(2*math.Pi), min(real(z)/fullWeight, 1))
			}
		}
		for _, corner := range geom.Translation(geom.Point{}).Corners(l.Box) {
			observe(corner, axis, 0, anchorWeight)
		}
	}
	m := models[len(models)-1]
	if geom.Area(l.Box) < minPerspective {
		m = models[len(models)-2]
	}
	h, _ := m.solve(equations)
	l.ToPicture = l.ToPicture.After(geom.Translation(mid)).After(h).After(geom.Translation(mid.Mul(-1)))
	return l
}

// FittedToBorders moves a lattice's lines onto the edges near them, and keeps its box.
func (s Scene) FittedToBorders(l Lattice, rounds int) Lattice {
	for range rounds {
		if next := s.Borders(l, l.Box).fitted(l, l); next.plausible() {
			l = next
		}
	}
	return l
}

// diagonal maps onto a lattice of beads the finer one, turned by 45°, that has a cell
// for each bead and for each gap between four. Beads that touch show edges only on that.
var diagonal = geom.Affine(geom.Pt(.5, 0), geom.Pt(.5, .5), geom.Pt(-.5, .5))

// boundsOf returns the cells that a box comes to lie on.
func boundsOf(box image.Rectangle, through geom.Homography) (bounds image.Rectangle) {
	for _, p := range through.Corners(box) {
		cell := image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y)))
		bounds = bounds.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	}
	return bounds
}

// FittedToBeads is FittedToBorders, for round cells.
func (s Scene) FittedToBeads(l Lattice, rounds int) Lattice {
	for range rounds {
		fine := Lattice{l.ToPicture.After(diagonal), boundsOf(l.Box, diagonal.Inverse())}
		if fine = s.Borders(fine, fine.Box).fitted(fine, l); fine.plausible() {
			l.ToPicture = fine.ToPicture.After(diagonal.Inverse())
		}
	}
	return l
}

// BeadLattices returns the two of which l could be the diagonal one: either half of
// its cells may be the beads.
func (l Lattice) BeadLattices() (both [2]Lattice) {
	for i := range both {
		toFine := geom.Translation(geom.Pt(float64(i), 0)).After(diagonal.Inverse())
		for range 3 { // quarter turns, until it stands upright
			if across, down := l.ToPicture.After(toFine).Steps(geom.Point{}); across.X < math.Abs(down.X) {
				toFine = toFine.After(geom.Affine(geom.Point{}, geom.Pt(0, -1), geom.Pt(1, 0)))
			}
		}
		both[i] = Lattice{l.ToPicture.After(toFine), boundsOf(l.Box, toFine.Inverse())}
	}
	return both
}

// GrowAlongBorders finds the phase of a proposal's lines, and spreads its box as far
// as edges keep to them. It returns their support, or 0 if they do not.
func (s Scene) GrowAlongBorders(l Lattice, longestSide int) (grown Lattice, support float64) {
	const minRounds, maxRounds, reach = 3, 10, 2
	var sums [2]complex128
	b := s.Borders(l, l.Box)
	for cell := range geom.Cells(l.Box) {
		for axis, z := range b.phasors[geom.IndexIn(b.area, cell)] {
			sums[axis] += z
		}
	}
	l.ToPicture = l.ToPicture.After(geom.Translation(geom.Pt(cmplx.Phase(sums[0]), cmplx.Phase(sums[1])).Mul(.5 / math.Pi)))
	l = s.FittedToBorders(l, 2)
	for round := range maxRounds {
		before, area := l.Box, l.Box.Inset(-min(round+1, reach))
		b = s.Borders(l, area)
		var gains []float64
		for cell := range geom.Cells(area) {
			gains = append(gains, b.gain(cell))
		}
		if l.Box = geom.BestRectangle(area, gains); min(l.Box.Dx(), l.Box.Dy()) < 2 {
			return l, 0
		}
		if l = b.fitted(l, l); !l.plausible() || max(l.Box.Dx(), l.Box.Dy()) > longestSide {
			return l, 0
		}
		if l.Box == before && round >= minRounds {
			break
		}
	}
	return l, b.Support(l.Box)
}
