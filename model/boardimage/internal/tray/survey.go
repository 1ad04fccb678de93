package tray

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// sameColor is the distance within which two cells are taken to match, until a box's own noise is known.
const sameColor = 22

// site is what one cell of a lattice shows.
type site struct {
	shown  bool
	color  rgb
	corner rgb     // the colour of its corners, which a bead or a peg leaves bare
	purity float64 // how far its middle is of one colour, from 0 to 1
	// repetition is how far its edges are those of its neighbours, from -1 to 1. It tells an
	// empty cell from the rim, which has the same colour.
	repetition float64
	seams      [2]float64 // how plain a line parts it from the next cell across, and down
	patch      int        // the number of cells of its colour that it is connected to
}

// survey holds the sites of an area of a lattice.
type survey struct {
	grid.Lattice
	area    image.Rectangle
	sites   []site
	borders *grid.Borders
}

func (v *survey) at(cell image.Point) *site {
	if !cell.In(v.area) {
		return &site{}
	}
	return &v.sites[geom.IndexIn(v.area, cell)]
}

// newSurvey looks at a lattice's box, and at what the picture shows within a margin of it.
func newSurvey(s grid.Scene, l grid.Lattice, margin int) *survey {
	v := &survey{Lattice: l, area: l.Box}
	for cell := range geom.Cells(l.Box.Inset(-margin)) {
		if s.Shows(l, cell) {
			v.area = v.area.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
		}
	}
	v.sites, v.borders = make([]site, geom.Area(v.area)), s.Borders(l, v.area)
	cut := s.CutColors(l, v.area)
	for cell := range geom.Cells(v.area) {
		v.at(cell).shown = v.borders.Shows(cell)
		v.at(cell).measure(cut, cell.Sub(v.area.Min).Mul(grid.Samples))
	}
	for cell := range geom.Cells(v.area) {
		for axis := range 2 {
			if next := cell.Add(geom.Beyond[2*axis+1]); next.In(v.area) {
				v.at(cell).seams[axis] = seam(cut, next.Sub(v.area.Min).Mul(grid.Samples), axis, v.at(cell).color, v.at(next).color)
			}
		}
	}
	v.measureRepetition()
	v.measurePatches()
	return v
}

// middle lists every other sample of a disc that lies well within a bead.
var middle = slices.DeleteFunc(slices.Collect(geom.Cells(image.Rect(0, 0, grid.Samples, grid.Samples))), func(p image.Point) bool {
	const radius = .35
	return (p.X+p.Y)%2 == 1 || geom.CellCenter(p).Mul(1./grid.Samples).Sub(geom.Pt(.5, .5)).Length() > radius
})

func (s *site) measure(cut raster.Image, origin image.Point) {
	const (
		tolerance       = 1.4 * sameColor
		mixed, pure     = .3, .7 // shares of the samples
		nearEnd, farEnd = 1, grid.Samples - 2
	)
	samples := make([]rgb, len(middle))
	for i, p := range middle {
		samples[i] = rgbOf(cut.At(0, origin.X+p.X, origin.Y+p.Y))
	}
	s.color = median(samples)
	alike := 0.
	for _, c := range samples {
		if c.distance(s.color) < tolerance {
			alike++
		}
	}
	s.purity = num.Ramp(alike/float64(len(samples)), mixed, pure)
	for i, p := range [4]image.Point{{nearEnd, nearEnd}, {farEnd, nearEnd}, {nearEnd, farEnd}, {farEnd, farEnd}} {
		samples[i] = rgbOf(cut.At(0, origin.X+p.X, origin.Y+p.Y))
	}
	s.corner = median(samples[:4])
}

// seam measures how far the colour strays from those of two cells, on the way from one
// to the other. origin is the top left of the second.
func seam(cut raster.Image, origin image.Point, axis int, from, to rgb) (most float64) {
	const reach, breadth = 3, 4 // in samples
	along, across := geom.OnAxis(axis, origin)
	step := to.plus(from, -1)
	for i := -reach; i < reach; i++ {
		off := rgb{}.plus(from, -1)
		for j := range breadth {
			off = off.plus(rgbOf(cut.At(axis, along+i, across+(grid.Samples-breadth)/2+j)), 1./breadth)
		}
		off = off.plus(step, -num.Clamp(off.dot(step)/(step.dot(step)+1), 0, 1))
		most = max(most, off.dot(off))
	}
	return math.Sqrt(most)
}

func (v *survey) measureRepetition() {
	const (
		typicalQuantile, minTypical = .75, .55
		clearLine                   = .45
		breakEven, span             = .5, .4 // shares of the typical correlation
	)
	patterns := make([][2][]float32, len(v.sites))
	for cell := range geom.Cells(v.area) {
		patterns[geom.IndexIn(v.area, cell)] = [2][]float32{v.borders.Pattern(cell, 0), v.borders.Pattern(cell, 1)}
	}
	var inBox []float64
	for cell := range geom.Cells(v.area) {
		// A rim repeats too, but has edges across one axis only.
		least := 1.
		for axis, own := range patterns[geom.IndexIn(v.area, cell)] {
			var alike [4]float64
			for side, step := range geom.Beyond {
				if next := cell.Add(step); v.at(next).shown {
					alike[side] = num.Dot(own, patterns[geom.IndexIn(v.area, next)][axis])
				}
			}
			least = min(least, (max(alike[geom.Left], alike[geom.Right])+max(alike[geom.Top], alike[geom.Bottom]))/2)
		}
		if v.at(cell).repetition = least; cell.In(v.Box) {
			inBox = append(inBox, least)
		}
	}
	typical := max(num.Quantile(inBox, typicalQuantile), minTypical)
	for cell := range geom.Cells(v.area) {
		s, faintest := v.at(cell), 1.
		s.repetition = num.Clamp((s.repetition/typical-breakEven)/span, -1, 1)
		for side := range geom.Beyond {
			faintest = min(faintest, v.borders.Agreement(cell, side))
		}
		s.repetition = max(s.repetition, 2*num.Ramp(faintest, 0, clearLine)-1) // Lines on all four sides say as much.
	}
}

func (v *survey) measurePatches() {
	for first := range geom.Cells(v.area) {
		if s := v.at(first); !s.shown || s.patch > 0 {
			continue
		}
		patch := []image.Point{first}
		v.at(first).patch = 1
		for i := 0; i < len(patch); i++ {
			for _, step := range geom.Beyond {
				if s := v.at(patch[i].Add(step)); s.shown && s.patch == 0 && s.color.distance(v.at(patch[i]).color) < sameColor {
					s.patch, patch = 1, append(patch, patch[i].Add(step))
				}
			}
		}
		for _, cell := range patch {
			v.at(cell).patch = len(patch)
		}
	}
}

// mayBePiece reports whether a cell's patch is no larger than two pieces of near colours.
func (s *site) mayBePiece() bool {
	const largest = 10
	return s.patch > 1 && s.patch <= largest
}

// emptyScore is the most that an empty cell speaks for a box, or against it.
const emptyScore = .75

// gain guesses what a cell would add to a box's score.
func (s *site) gain() float64 {
	const loneShare = .3 // A lone cell may be a peg, or any clutter.
	switch gain := emptyScore * s.repetition; {
	case !s.shown:
		return -maxCells
	case s.mayBePiece():
		return max(gain, s.pieceScore())
	case s.patch == 1:
		return max(gain, loneShare*s.pieceScore())
	default:
		return gain
	}
}

// pieceScore is what a cell adds to a box as part of a piece, or as a peg.
func (s *site) pieceScore() float64 {
	const mixedScore = -.5
	return mixedScore + (1-mixedScore)*s.purity
}
