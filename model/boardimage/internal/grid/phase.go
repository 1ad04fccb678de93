package grid

import (
	"image"
	"math"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// Centered slides a lattice by less than a cell, so that its lines run between
// the board's cells.
func (s Scene) Centered(l Lattice) Lattice {
	const most = 6 // cells each way that are enough to tell
	bottom := l.Box.Intersect(image.Rect(l.Box.Min.X, l.Box.Max.Y-most, l.Box.Min.X+2*most, l.Box.Max.Y))
	edges := cut(s.edges, l, bottom, Samples, 1.2)
	var shift [2]float64
	for axis := range shift {
		shift[axis] = nearestMirror(edges, axis, s.sharpestShift(l, axis)) / Samples
	}
	l.ToPicture = l.ToPicture.After(geom.Translation(geom.Pt(shift[0], shift[1])))
	return l
}

// sharpestShift returns the shift along an axis, in samples, at which neighbouring
// cells differ most. At any other, each cell is a blend of two.
func (s Scene) sharpestShift(l Lattice, axis int) int {
	const (
		linesPerCell, maxLines = 5, 40
		stayBias               = .12
	)
	// Lines of samples run along the axis, through the box and two cells beyond it.
	length, breadth := geom.OnAxis(axis, l.Box.Size())
	lines := min(linesPerCell*breadth, maxLines)
	along, across := geom.Pt(1, 0), geom.Pt(0, 1)
	if axis == 1 {
		along, across = across, along
	}
	through := geom.Affine(geom.PointOf(l.Box.Min).Sub(along.Mul(2)), along.Mul(1./Samples), across.Mul(float64(breadth)/float64(lines)))
	colors := s.Colors.Resample(l.ToPicture.After(through), (length+4)*Samples, lines, 2)

	sharpness, change := make([]float64, Samples), make([][4]int, colors.W-Samples)
	for y := range lines {
		row := colors.Row(y)
		for i := range change {
			a, b := row[i], row[i+Samples]
			change[i] = [4]int{a.Channel(0) - b.Channel(0), a.Channel(1) - b.Channel(1), a.Channel(2) - b.Channel(2), raster.Contrast(a, b)}
		}
		// Two sliding sums make a window that tapers at its ends.
		slide(change, Samples*3/4)
		slide(change, Samples/4+1)
		for from, c := range change[:len(change)-Samples] {
			sharpness[(from+Samples/2)%Samples] += float64(c[0]*c[0] + c[1]*c[1] + c[2]*c[2] + 2*c[3]*c[3])
		}
	}
	for i := range sharpness { // Where nothing tells, stay.
		sharpness[i] *= 1 + stayBias*math.Cos(2*math.Pi*float64(i-Samples/2)/Samples)
	}
	return num.Argmax(sharpness) - Samples/2
}

// slide replaces each value by the sum of the width values that begin there.
func slide(values [][4]int, width int) {
	for i := len(values) - 2; i >= 0; i-- {
		a, b := &values[i], &values[i+1]
		a[0], a[1], a[2], a[3] = a[0]+b[0], a[1]+b[1], a[2]+b[2], a[3]+b[3]
	}
	for i := range len(values) - width {
		a, b := &values[i], &values[i+width]
		a[0], a[1], a[2], a[3] = a[0]-b[0], a[1]-b[1], a[2]-b[2], a[3]-b[3]
	}
}

// nearestMirror returns the shift near rough about which a cell's edges are most
// symmetrical.
func nearestMirror(edges raster.Image, axis, rough int) float64 {
	const shiftPenalty = .012
	length, breadth := geom.OnAxis(axis, image.Pt(edges.W, edges.H))
	var profile [Samples]float32
	for across := range breadth {
		for along := range length {
			profile[along%Samples] += float32(edges.At(axis, along, across).Channel(axis))
		}
	}
	num.Normalize(profile[:], 1)
	const reach = 6 // half samples
	symmetry := make([]float64, 2*reach+1)
	for k := range symmetry {
		for i, v := range profile {
			symmetry[k] += float64(v * profile[(2*rough+k-reach-1-i+4*Samples)%Samples])
		}
		symmetry[k] -= shiftPenalty * float64((k-reach)*(k-reach))
	}
	return float64(rough) + float64(num.Argmax(symmetry)-reach)/2
}
