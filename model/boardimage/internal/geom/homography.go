// Package geom has points, perspective maps, and rectangles of cells.
package geom

import (
	"image"
	"math"
)

// Point is a place in a picture, in pixels from its top left corner, or on a
// board, in cells from its top left corner.
type Point struct{ X, Y float64 }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross is positive if q is clockwise from p on a screen.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Length is the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// PointOf converts whole numbers.
func PointOf(p image.Point) Point { return Point{float64(p.X), float64(p.Y)} }

// CellCenter returns the middle of a cell.
func CellCenter(cell image.Point) Point { return PointOf(cell).Add(Point{.5, .5}) }

// Middle returns the centre of a rectangle.
func Middle(r image.Rectangle) Point { return PointOf(r.Min.Add(r.Max)).Mul(.5) }

// Homography is a perspective map of the plane: a 3×3 matrix, by rows.
type Homography [9]float64

// Affine maps the unit steps to across and down, and (0, 0) to origin.
func Affine(origin, across, down Point) Homography {
	return Homography{across.X, down.X, origin.X, across.Y, down.Y, origin.Y, 0, 0, 1}
}

// Scaling stretches about the origin.
func Scaling(x, y float64) Homography { return Affine(Point{}, Point{x, 0}, Point{0, y}) }

// Translation moves every point alike.
func Translation(by Point) Homography { return Affine(by, Point{1, 0}, Point{0, 1}) }

// OntoCorners maps a board of the given size onto four corners, clockwise from
// the top left.
func OntoCorners(size image.Point, c [4]Point) Homography {
	skew, right, bottom := c[0].Sub(c[1]).Add(c[2]).Sub(c[3]), c[1].Sub(c[2]), c[3].Sub(c[2])
	g, h := skew.Cross(bottom)/right.Cross(bottom), right.Cross(skew)/right.Cross(bottom)
	unit := Affine(c[0], c[1].Mul(1+g).Sub(c[0]), c[3].Mul(1+h).Sub(c[0]))
	unit[6], unit[7] = g, h
	return unit.After(Scaling(1/float64(size.X), 1/float64(size.Y)))
}

// Apply maps a point.
func (h Homography) Apply(p Point) Point {
	w := h[6]*p.X + h[7]*p.Y + h[8]
	return Point{(h[0]*p.X + h[1]*p.Y + h[2]) / w, (h[3]*p.X + h[4]*p.Y + h[5]) / w}
}

// After returns the map that applies first, and then h.
func (h Homography) After(first Homography) Homography {
	var product Homography
	for i := range product {
		for k := range 3 {
			product[i] += h[i/3*3+k] * first[k*3+i%3]
		}
	}
	return product
}

// Inverse returns the adjugate, as a homography's scale does not matter.
func (h Homography) Inverse() Homography {
	return Homography{
		h[4]*h[8] - h[5]*h[7], h[2]*h[7] - h[1]*h[8], h[1]*h[5] - h[2]*h[4],
		h[5]*h[6] - h[3]*h[8], h[0]*h[8] - h[2]*h[6], h[2]*h[3] - h[0]*h[5],
		h[3]*h[7] - h[4]*h[6], h[1]*h[6] - h[0]*h[7], h[0]*h[4] - h[1]*h[3],
	}
}

// Steps returns what one step across and one step down from p become.
func (h Homography) Steps(p Point) (across, down Point) {
	origin := h.Apply(p)
	return h.Apply(p.Add(Point{1, 0})).Sub(origin), h.Apply(p.Add(Point{0, 1})).Sub(origin)
}

// Corners returns where r's corners go, clockwise from the top left.
func (h Homography) Corners(r image.Rectangle) [4]Point {
	a, b := PointOf(r.Min), PointOf(r.Max)
	return [4]Point{h.Apply(a), h.Apply(Point{b.X, a.Y}), h.Apply(b), h.Apply(Point{a.X, b.Y})}
}

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{x, y} }
