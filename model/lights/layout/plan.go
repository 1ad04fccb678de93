package layout

import (
	"image"
	"math"
)

// Plan is a layout in lengths. Each light or switch fits a square of side 1.
type Plan struct {
	Width, Height float64
	// Middle returns the centre of a cell of the grid.
	Middle func(at image.Point) (x, y float64)
}

// Plan leaves no room for the holes at a honeycomb's sides, unless they are wanted.
func (l Layout) Plan(withHoles bool) Plan {
	switch l.Arrangement {
	case Ring:
		return l.ring()
	case Honeycomb:
		return l.honeycomb(withHoles)
	default:
		return l.rows()
	}
}

// ring runs clockwise from the top.
func (l Layout) ring() Plan {
	const spacing = 1.12
	n := float64(l.rules.Width * l.rules.Height)
	radius := spacing / 2 / math.Sin(math.Pi/n)
	middle := radius + 0.5
	return Plan{2 * middle, 2 * middle, func(at image.Point) (x, y float64) {
		sin, cos := math.Sincos(2 * math.Pi * float64(at.X+at.Y) / n)
		return middle + radius*sin, middle - radius*cos
	}}
}

// honeycomb shifts each row half a cell to the right of the one above.
func (l Layout) honeycomb(withHoles bool) Plan {
	r := l.rules
	across := func(at image.Point) float64 { return (float64(at.X) + float64(at.Y)/2) * hexAcross }
	left, right := math.Inf(1), 0.0
	for cell := range r.Width * r.Height {
		if x := across(l.CellPoint(cell)); withHoles || !r.IsHole(cell) {
			left, right = min(left, x), max(right, x)
		}
	}
	left = min(left, right)
	return Plan{right - left + 1, float64(r.Height-1)*hexDown + 1, func(at image.Point) (x, y float64) {
		return across(at) - left + 0.5, float64(at.Y)*hexDown + 0.5
	}}
}

// rows centres each row, of lights or of switches.
func (l Layout) rows() Plan {
	columns, rows := l.Size()
	gapAbove := func(row int) float64 {
		if row >= l.rules.Height {
			return switchGap
		}
		return 0
	}
	return Plan{float64(columns), float64(rows) + gapAbove(rows-1), func(at image.Point) (x, y float64) {
		at = l.Nearest(at)
		return float64(columns-l.rowLength(at.Y))/2 + float64(at.X) + 0.5, float64(at.Y) + 0.5 + gapAbove(at.Y)
	}}
}
