package paint

import (
	"image"
	"image/color"

	"golang.org/x/image/vector"
)

// Polygon fills the outline through some points.
func (c *Canvas) Polygon(fill color.NRGBA, corners ...[2]float32) {
	var box image.Rectangle
	for _, p := range corners {
		box = box.Union(image.Rect(-1, -1, 2, 2).Add(image.Pt(int(p[0]), int(p[1]))))
	}
	if box = box.Intersect(c.Image.Rect); box.Empty() {
		return
	}
	r := vector.NewRasterizer(box.Dx(), box.Dy())
	left, top := float32(box.Min.X), float32(box.Min.Y)
	r.MoveTo(corners[0][0]-left, corners[0][1]-top)
	for _, p := range corners[1:] {
		r.LineTo(p[0]-left, p[1]-top)
	}
	r.ClosePath()
	r.Draw(c.Image, box, image.NewUniform(fill), image.Point{})
}
