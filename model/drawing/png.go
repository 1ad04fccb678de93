package drawing

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"hirameki/resources"
)

// png draws the scene at two pixels to the unit, which prints sharply, or at one if it is very large.
func (s Scene) png() ([]byte, error) {
	const large = 3e6
	scale := 2.0
	if s.Width*s.Height > large {
		scale = 1
	}
	img := image.NewRGBA(image.Rect(0, 0, int(s.Width*scale), int(s.Height*scale)))
	draw.Draw(img, img.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	for _, b := range s.Boxes {
		if b.Corners != nil {
			b.paintPolygon(img, scale)
		} else {
			b.paint(img, scale)
		}
	}
	bold, err := opentype.Parse(resources.BoldFont)
	if err != nil {
		return nil, err
	}
	faces := map[float64]font.Face{}
	for _, l := range s.Labels {
		if faces[l.Size] == nil {
			if faces[l.Size], err = opentype.NewFace(bold, &opentype.FaceOptions{Size: l.Size * scale, DPI: 72}); err != nil {
				return nil, err
			}
		}
		d := font.Drawer{Dst: img, Src: image.NewUniform(l.Ink), Face: faces[l.Size], Dot: fixed.P(int(l.X*scale), int(l.Y*scale))}
		if l.Centered {
			d.Dot.X -= d.MeasureString(l.Text) / 2
		}
		d.DrawString(l.Text)
	}
	var file bytes.Buffer
	err = png.Encode(&file, img)
	return file.Bytes(), err
}

// paint covers each pixel by its centre's distance from the box's edge.
func (b Box) paint(img *image.RGBA, scale float64) {
	pixel := func(v float64) int { return int(math.Round(v * scale)) }
	r := image.Rect(pixel(b.X), pixel(b.Y), pixel(b.X+b.Width), pixel(b.Y+b.Height))
	radius := min(b.Radius*scale, float64(min(r.Dx(), r.Dy()))/2)
	clip := r.Intersect(img.Rect)
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		for x := clip.Min.X; x < clip.Max.X; x++ {
			dx, dy := radius-0.5-float64(min(x-r.Min.X, r.Max.X-1-x)), radius-0.5-float64(min(y-r.Min.Y, r.Max.Y-1-y))
			cover := 1.0
			if dx > 0 && dy > 0 {
				cover = min(max(radius+0.5-math.Hypot(dx, dy), 0), 1)
			}
			under := img.Pix[img.PixOffset(x, y):]
			for i, over := range [...]uint8{b.Fill.R, b.Fill.G, b.Fill.B} {
				under[i] = uint8(float64(under[i]) + (float64(over)-float64(under[i]))*cover)
			}
		}
	}
}

func (b Box) paintPolygon(img *image.RGBA, scale float64) {
	var r image.Rectangle
	for _, c := range b.Corners {
		x, y := int((b.X+c[0])*scale), int((b.Y+c[1])*scale)
		r = r.Union(image.Rect(x, y, x+1, y+1))
	}
	r = r.Intersect(img.Rect)
	path := vector.NewRasterizer(r.Dx(), r.Dy())
	to := path.MoveTo
	for _, c := range b.Corners {
		to(float32((b.X+c[0])*scale-float64(r.Min.X)), float32((b.Y+c[1])*scale-float64(r.Min.Y)))
		to = path.LineTo
	}
	path.ClosePath()
	path.Draw(img, r, image.NewUniform(b.Fill), image.Point{})
}
