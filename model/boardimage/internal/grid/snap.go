package grid

import (
	"cmp"
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// Snapped returns a lattice, and that lattice fitted to the picture's cells if
// they are near.
func (s Scene) Snapped(given Lattice) []Lattice {
	const (
		rounds, centeringRound = 5, 3
		maxMove                = .6 // cells
	)
	l := given
	for round := range rounds {
		if round == centeringRound {
			l = s.Centered(l)
		}
		l = s.Refined(l)
	}
	from, to := given.ToPicture.Corners(given.Box), l.ToPicture.Corners(l.Box)
	for i := range from {
		if !(from[i].Sub(to[i]).Length() < maxMove*given.Pitch()) {
			return []Lattice{given}
		}
	}
	return []Lattice{l, given}
}

// LikelySizes guesses the numbers of columns and rows within four corners, from
// the periods at which edges repeat there.
func (s Scene) LikelySizes(corners [4]geom.Point) []image.Point {
	const (
		fine                  = 64 // The cut is this many cells, of no real size, each way.
		squarenessPower, keep = .7, 8
	)
	l := Lattice{geom.OntoCorners(image.Pt(fine, fine), corners), image.Rect(0, 0, fine, fine)}
	edges := s.cutEdges(l, l.Box)
	var strengths [2][LongestSide + 1]float64
	for axis := range strengths {
		profile := make([]float64, edges.W)
		for p := range geom.Cells(image.Rect(0, 0, edges.W, edges.H)) {
			profile[p.X] += float64(edges.At(axis, p.X, p.Y).Channel(axis))
		}
		for count := 2; count <= LongestSide; count++ {
			strengths[axis][count] = repetition(profile, count)
		}
	}
	across, down := l.steps()
	strength := func(size image.Point) float64 {
		aspect := across.Length() / float64(size.X) / (down.Length() / float64(size.Y))
		return (strengths[0][size.X] + strengths[1][size.Y]) * math.Pow(min(aspect, 1/aspect), squarenessPower)
	}
	sizes := slices.Collect(geom.Cells(image.Rect(2, 2, LongestSide+1, LongestSide+1)))
	slices.SortStableFunc(sizes, func(a, b image.Point) int { return cmp.Compare(strength(b), strength(a)) })
	return sizes[:keep]
}

// repetition says how alike the count equal parts of a profile are, from 0 to 1.
func repetition(profile []float64, count int) float64 {
	part := len(profile) / count
	blurred, sum, piece := num.Smooth(profile, part/10), make([]float32, part), make([]float32, part)
	for k := range count {
		for i := range piece {
			piece[i] = float32(blurred[k*len(profile)/count+i])
		}
		num.Normalize(piece, 1)
		num.AddScaled(sum, piece, 1)
	}
	return max(0, num.Dot(sum, sum)-float64(count)) / float64(count*count)
}
