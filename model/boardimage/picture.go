package boardimage

import (
	"image"
	"image/draw"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/raster"
)

// workingPixels is the most that are kept of a picture: a 1080p screen's worth.
const workingPixels = 2_400_000

// Picture is a screenshot or photo, the right way up and ready to be read any
// number of times, from any goroutine. Every Point is in the pixels of the
// original, though a large one is kept smaller.
type Picture struct {
	size   image.Point
	shrink int // pixels of the original along one of colors
	colors raster.Pyramid
}

// NewPicture copies an image that is not empty. What is transparent becomes white.
func NewPicture(img image.Image) *Picture { return newPicture(img, 0) }

func newPicture(img image.Image, orientation uint16) *Picture {
	bounds, shrink := img.Bounds(), 1
	for geom.Area(bounds) > workingPixels*shrink*shrink {
		shrink++
	}
	small := raster.New((bounds.Dx()+shrink-1)/shrink, (bounds.Dy()+shrink-1)/shrink)
	strip := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), shrink))
	for y := range small.H {
		rows := min(shrink, bounds.Dy()-y*shrink)
		draw.Draw(strip, strip.Rect, img, bounds.Min.Add(image.Pt(0, y*shrink)), draw.Src)
		for x := range small.W {
			from, to := x*shrink, min((x+1)*shrink, bounds.Dx())
			var r, g, b int
			for row := range rows {
				for p := strip.Pix[row*strip.Stride+4*from : row*strip.Stride+4*to]; len(p) >= 4; p = p[4:] {
					white := 0xff - int(p[3])
					r, g, b = r+int(p[0])+white, g+int(p[1])+white, b+int(p[2])+white
				}
			}
			if n := rows * (to - from); n > 1 {
				r, g, b = r/n, g/n, b/n
			}
			small.Pix[y*small.W+x] = raster.Pack(r, g, b)
		}
	}
	small, swapped := small.Upright(orientation)
	size := bounds.Size()
	if swapped {
		size.X, size.Y = size.Y, size.X
	}
	return &Picture{size, shrink, raster.NewPyramid(small)}
}

// Size returns the width and height of the original.
func (p *Picture) Size() image.Point { return p.size }

// Preview returns the whole picture for showing, in at most 2.4 megapixels.
func (p *Picture) Preview() *image.RGBA { return p.colors[0].RGBA() }

func (p *Picture) inWorking(corners [4]Point) [4]Point {
	for i := range corners {
		corners[i] = p.toWorking().Apply(corners[i])
	}
	return corners
}

func (p *Picture) toWorking() geom.Homography {
	return geom.Scaling(1/float64(p.shrink), 1/float64(p.shrink))
}
