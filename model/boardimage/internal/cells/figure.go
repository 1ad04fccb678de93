package cells

import (
	"image"
	"math"

	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// figure is how sure it is, from 0 to 1, that a cell of a cut holds one shape on a
// plain ground: a shape that is its own mirror image, stands in the middle and
// keeps mostly off the rim. Such a tile needs no other of its kind to be known by.
func figure(colors raster.Image, cell image.Point) float64 {
	const (
		last                  = grid.Samples - 1
		minContrast           = 6 * Faint
		maxCornerInk          = .3 // of the strongest ink, as are the next two
		noInk, fullInk        = .2, .5
		asymmetric, symmetric = .4, .25
		coversRim, avoidsRim  = .6, .4
		noReach, fullReach    = .05, .15
		tooSmall, largeEnough = .15, .25
	)
	corner := cell.Mul(grid.Samples)
	at := func(x, y int) Shade { return shadeOf(colors.Row(corner.Y + y)[corner.X+x]) }
	var ground Shade
	for _, s := range [...]Shade{at(0, 0), at(last, 0), at(0, last), at(last, last)} {
		num.AddScaled(ground[:], s[:], .25)
	}
	var ink [grid.Samples][grid.Samples]float64
	strongest := 0.
	for y := range grid.Samples {
		for x := range grid.Samples {
			s := at(x, y)
			a, b, c := s[0]-ground[0], s[1]-ground[1], s[2]-ground[2]
			ink[y][x] = math.Sqrt(float64(a*a + b*b + c*c))
			strongest = max(strongest, ink[y][x])
		}
	}
	if strongest < minContrast || max(ink[0][0], ink[0][last], ink[last][0], ink[last][last]) > maxCornerInk*strongest {
		return 0
	}
	var rows, columns [grid.Samples]float64
	total, lopsided := 0., 0.
	cover := func(x, y int) float64 { return num.Ramp(ink[y][x], noInk*strongest, fullInk*strongest) }
	for y := range grid.Samples {
		for x := range grid.Samples {
			c := cover(x, y)
			rows[y], columns[x], total = rows[y]+c/grid.Samples, columns[x]+c/grid.Samples, total+c
			lopsided += math.Abs(c - cover(last-x, y))
		}
	}
	const near = grid.Samples / 4
	onRim := max(rows[0], rows[last], columns[0], columns[last])
	reach := min(rows[near], rows[last-near], columns[near], columns[last-near])
	return min(num.Ramp(lopsided/total, asymmetric, symmetric), num.Ramp(onRim, coversRim, avoidsRim), num.Ramp(reach, noReach, fullReach), num.Ramp(total/(grid.Samples*grid.Samples), tooSmall, largeEnough))
}

// creditFigures counts a figure as framed, on a board whose cells are figures.
func (v *Survey) creditFigures(colors raster.Image) {
	const (
		sample, minFigure = 40, .5
		wellFramed        = .7
	)
	var sure []float64
	for _, s := range subsample(v.Within(v.Box), sample) {
		if s.Framing() > wellFramed {
			sure = append(sure, figure(colors, s.Cell.Sub(v.Area.Min)))
		}
	}
	if len(sure) < 2 || num.Mean(sure) < minFigure {
		return
	}
	for _, s := range v.Within(v.Area) {
		if min(s.Sides[0], s.Sides[1], s.Sides[2], s.Sides[3]) < figureFraming {
			framing := figureFraming * figure(colors, s.Cell.Sub(v.Area.Min))
			for side := range s.Sides {
				s.Sides[side] = max(s.Sides[side], framing)
			}
		}
	}
}

// figureFraming is what each side of a sure figure counts for.
const figureFraming = .85
