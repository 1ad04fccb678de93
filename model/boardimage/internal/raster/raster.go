// Package raster holds images in a form that is quick to blend, shrink and warp.
package raster

import (
	"image"
	"image/color"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
)

// Pixel packs three 8-bit channels, the first in the lowest byte, so that one
// multiplication blends several.
type Pixel uint32

// Pack takes channels from 0 to 255.
func Pack(a, b, c int) Pixel { return Pixel(a | b<<8 | c<<16) }

// Channel returns one of the three.
func (p Pixel) Channel(i int) int { return int(p >> (8 * i) & 0xff) }

// Contrast is the largest difference in any channel.
func Contrast(p, q Pixel) int {
	a, b, c := p.Channel(0)-q.Channel(0), p.Channel(1)-q.Channel(1), p.Channel(2)-q.Channel(2)
	return max(a, -a, b, -b, c, -c)
}

// spread gives each channel 16 bits, so that pixels can be weighted and summed.
func (p Pixel) spread() uint64 { return uint64(p&0xff00ff) | uint64(p&0xff00)<<24 }

// gather undoes spread for a sum whose weights make 256.
func gather(sum uint64) Pixel {
	sum += 0x80_0080_0080
	return Pixel(sum>>8&0xff00ff | sum>>32&0xff00)
}

// Image is an image of colours (red, green, blue) or of edges (the strength of
// the change across, then of the change down).
type Image struct {
	W, H int
	Pix  []Pixel
}

// New returns a black image.
func New(w, h int) Image { return Image{w, h, make([]Pixel, w*h)} }

// Row returns a row's pixels, not a copy.
func (r Image) Row(y int) []Pixel { return r.Pix[y*r.W : (y+1)*r.W] }

func (r Image) halved() Image {
	half := New((r.W+1)/2, (r.H+1)/2)
	for y := range half.H {
		upper, lower, out := r.Row(2*y), r.Row(min(2*y+1, r.H-1)), half.Row(y)
		for x := range out {
			left, right := 2*x, min(2*x+1, r.W-1)
			out[x] = gather(64 * (upper[left].spread() + upper[right].spread() + lower[left].spread() + lower[right].spread()))
		}
	}
	return half
}

// EdgeStrength levels off with contrast, so that the faint outline of an unlit
// cell counts nearly as much as the bright one of a lit cell.
func EdgeStrength(contrast int) int {
	const noise, half = 2, 24
	c := max(contrast-noise, 0)
	return 255 * c / (c + half)
}

// Edges returns the image of r's edges.
func (r Image) Edges() Image {
	var strength [256]int
	for c := range strength {
		strength[c] = EdgeStrength(c)
	}
	edges := New(r.W, r.H)
	for y := range r.H {
		above, row, below, out := r.Row(max(y-1, 0)), r.Row(y), r.Row(min(y+1, r.H-1)), edges.Row(y)
		for x := range out {
			left, right := row[max(x-1, 0)], row[min(x+1, r.W-1)]
			if left != right || above[x] != below[x] {
				out[x] = Pack(strength[Contrast(left, right)], strength[Contrast(above[x], below[x])], 0)
			}
		}
	}
	return edges
}

// Softened blurs r a little, so that nothing hangs on a fraction of a pixel.
func (r Image) Softened() Image {
	out := New(r.W, r.H)
	for y := range r.H {
		above, row, below, to := r.Row(max(y-1, 0)), r.Row(y), r.Row(min(y+1, r.H-1)), out.Row(y)
		for x := range to {
			around := row[max(x-1, 0)].spread() + row[min(x+1, r.W-1)].spread() + above[x].spread() + below[x].spread()
			to[x] = gather(80*row[x].spread() + 44*around)
		}
	}
	return out
}

// Resample returns a w×h raster whose pixels are read from r through the map,
// bilinearly, to a sixteenth of a pixel. Beyond r, its border goes on.
func (r Image) Resample(through geom.Homography, w, h int) Image {
	out, m := New(w, h), geom.Translation(geom.Pt(-.47, -.47)).After(through).After(geom.Translation(geom.Pt(.5, .5)))
	lastX, lastY := (r.W-1)*16, (r.H-1)*16
	for y := range h {
		row, fy := out.Row(y), float64(y)
		u, v, depth := m[1]*fy+m[2], m[4]*fy+m[5], m[7]*fy+m[8]
		for x := range row {
			k := 16 / depth
			px, py := min(max(int(u*k), 0), lastX), min(max(int(v*k), 0), lastY)
			at, tx, ty := py>>4*r.W+px>>4, px&15, py&15
			right, below := (tx+15)>>4, at+(ty+15)>>4*r.W
			upper := r.Pix[at].spread()*uint64(16-tx) + r.Pix[at+right].spread()*uint64(tx)
			lower := r.Pix[below].spread()*uint64(16-tx) + r.Pix[below+right].spread()*uint64(tx)
			row[x] = gather(upper*uint64(16-ty) + lower*uint64(ty))
			u, v, depth = u+m[0], v+m[3], depth+m[6]
		}
	}
	return out
}

// Pyramid is a raster followed by ever smaller halves of it.
type Pyramid []Image

// NewPyramid halves r six times.
func NewPyramid(r Image) Pyramid {
	levels := Pyramid{r}
	for len(levels) < 7 {
		r = r.halved()
		levels = append(levels, r)
	}
	return levels
}

// Resample is a raster's, from the level whose pixels are at most blur of the
// result's wide.
func (p Pyramid) Resample(through geom.Homography, w, h int, blur float64) Image {
	across, down := through.Steps(geom.Pt(float64(w)/2, float64(h)/2))
	level := min(max(int(math.Log2(min(across.Length(), down.Length())*blur)), 0), len(p)-1)
	shrink := 1 / float64(int(1)<<level)
	return p[level].Resample(geom.Scaling(shrink, shrink).After(through), w, h)
}

// At reads a raster along one axis (0 across, 1 down), and across it.
func (r Image) At(axis, along, across int) Pixel {
	if axis == 0 {
		return r.Pix[across*r.W+along]
	}
	return r.Pix[along*r.W+across]
}

// RGBA converts colours for showing.
func (r Image) RGBA() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, r.W, r.H))
	for i, p := range r.Pix {
		img.SetRGBA(i%r.W, i/r.W, color.RGBA{uint8(p), uint8(p >> 8), uint8(p >> 16), 0xff})
	}
	return img
}

// Upright returns r turned and mirrored as an Exif orientation asks, and whether
// that swapped its sides.
func (r Image) Upright(orientation uint16) (upright Image, swapped bool) {
	if orientation < 2 || orientation > 8 {
		return r, false
	}
	from, across, down := 0, 1, r.W // indexes into r.Pix
	if slices.Contains([]uint16{2, 3, 7, 8}, orientation) {
		from, across = from+r.W-1, -across
	}
	if slices.Contains([]uint16{3, 4, 6, 7}, orientation) {
		from, down = from+(r.H-1)*r.W, -down
	}
	upright, swapped = New(r.W, r.H), orientation >= 5
	if swapped {
		upright.W, upright.H, across, down = r.H, r.W, down, across
	}
	for y := range upright.H {
		for x := range upright.W {
			upright.Pix[y*upright.W+x] = r.Pix[from+x*across+y*down]
		}
	}
	return upright, swapped
}
