package geom

import (
	"image"
	"iter"

	"hirameki/model/boardimage/internal/num"
)

// Cells yields the cells of r by rows.
func Cells(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// IndexIn counts the cells of r that come before cell, by rows.
func IndexIn(r image.Rectangle, cell image.Point) int {
	return (cell.Y-r.Min.Y)*r.Dx() + cell.X - r.Min.X
}

// Area counts the cells of r.
func Area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// The sides of a cell.
const (
	Left = iota
	Right
	Top
	Bottom
)

// Beyond is the step to the neighbour on each side.
var Beyond = [4]image.Point{Left: {-1, 0}, Right: {1, 0}, Top: {0, -1}, Bottom: {0, 1}}

// OnAxis returns p with its coordinate along the axis first.
func OnAxis(axis int, p image.Point) (along, across int) {
	if axis == 0 {
		return p.X, p.Y
	}
	return p.Y, p.X
}

// BestRectangle returns the part of area whose gains, given by rows, have the
// largest sum.
func BestRectangle(area image.Rectangle, gains []float64) image.Rectangle {
	best, most, columns := image.Rectangle{}, 0., make([]float64, area.Dx())
	for first := range area.Dy() {
		clear(columns)
		for last := first; last < area.Dy(); last++ {
			for x := range columns {
				columns[x] += gains[last*area.Dx()+x]
			}
			if from, to, sum := num.BestRun(columns); sum > most {
				best, most = image.Rect(from, first, to, last+1).Add(area.Min), sum
			}
		}
	}
	return best
}
