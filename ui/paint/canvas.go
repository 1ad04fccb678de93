// Package paint draws boards into an image: tiles, rings, symbols and text.
//
// A board is one picture rather than a widget for each cell, so that 2,500
// cells cost one texture. Each distinct tile is worked out once, from its
// distance field, and copied from then on. All lengths are in pixels.
package paint

import (
	"image"
	"image/color"

	"hirameki/ui/theme"
)

// Canvas is an image being drawn. It belongs to one goroutine.
type Canvas struct {
	Image   *image.RGBA
	Palette *theme.Palette
	// Scale is the number of pixels to a unit of the window.
	Scale float32
	// Symbols tells painters that the player wants a symbol on each colour.
	Symbols bool
	*Cache
}

// Cache holds the tiles that have been worked out. All canvases of a window share one.
type Cache struct {
	sprites     map[spriteKey]*sprite
	spriteBytes int
	letters     letters
}

// spriteBudget bounds the cache, which animations fill with tiles that are used once.
const spriteBudget = 12 << 20

type spriteKey struct {
	tile Tile
	size int
}

// Reset makes the image transparent, at the given size, to fill a widget so many units wide.
func (c *Canvas) Reset(width, height int, units float32) {
	c.Scale = float32(width) / max(units, 1)
	if bounds := image.Rect(0, 0, width, height); c.Image == nil || c.Image.Rect != bounds {
		c.Image = image.NewRGBA(bounds)
		return
	}
	clear(c.Image.Pix)
}

// Tile draws a tile in the square whose corner and width r gives.
func (c *Canvas) Tile(r image.Rectangle, t Tile) {
	if r.Dx() < 1 || !r.Overlaps(c.Image.Rect) {
		return
	}
	key := spriteKey{t, r.Dx()}
	s, ok := c.sprites[key]
	if !ok {
		if c.sprites == nil || c.spriteBytes > spriteBudget {
			c.sprites, c.spriteBytes = map[spriteKey]*sprite{}, 0
		}
		s = newSprite(c.render(t, r.Dx()))
		c.sprites[key] = s
		c.spriteBytes += len(s.image.Pix)
	}
	s.drawOn(c.Image, r.Min)
}

// Shape draws cells as one outlined piece, with t's Text or Symbol on the cell
// nearest its middle. rect gives the square of a cell.
func (c *Canvas) Shape(cells []image.Point, rect func(image.Point) image.Rectangle, t Tile) {
	inside := make(map[image.Point]bool, len(cells))
	var sum image.Point
	for _, cell := range cells {
		inside[cell] = true
		sum = sum.Add(cell)
	}
	middle, nearest := 0, -1
	for i, cell := range cells {
		d := cell.Mul(len(cells)).Sub(sum)
		if far := d.X*d.X + d.Y*d.Y; nearest < 0 || far < nearest {
			middle, nearest = i, far
		}
	}
	for _, cell := range cells {
		for _, next := range [...]image.Point{cell.Add(image.Pt(1, 0)), cell.Add(image.Pt(0, 1))} {
			if r := rect(cell); t.Finish == Ball && inside[next] {
				c.Box(r.Union(rect(next)).Inset(r.Dx()*3/10), 0, theme.Mix(t.Fill, theme.Ink, 0.25))
			}
		}
	}
	for i, cell := range cells {
		part := t
		if t.Finish != Ball {
			part.Join = joinOf(cell, func(p image.Point) bool { return inside[p] })
		}
		if i != middle {
			part.Text, part.Symbol = "", NoSymbol
		}
		c.Tile(rect(cell), part)
	}
}

// Box fills a rectangle with rounded corners, in an opaque colour.
func (c *Canvas) Box(r image.Rectangle, radius int, fill color.NRGBA) {
	radius = min(radius, r.Dx()/2, r.Dy()/2)
	clip := r.Intersect(c.Image.Rect)
	if clip.Empty() {
		return
	}
	solid := make([]byte, 4*clip.Dx())
	for i := 0; i < len(solid); i += 4 {
		solid[i], solid[i+1], solid[i+2], solid[i+3] = fill.R, fill.G, fill.B, 0xFF
	}
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(clip.Min.X, y):][:len(solid)]
		dy := min(y-r.Min.Y, r.Max.Y-1-y)
		if dy >= radius {
			copy(row, solid)
			continue
		}
		for x := clip.Min.X; x < clip.Max.X; x++ {
			dx := min(x-r.Min.X, r.Max.X-1-x)
			blend(row[4*(x-clip.Min.X):], fill, cover(cornerDepth(float32(dx)+0.5, float32(dy)+0.5, float32(radius))))
		}
	}
}

// sprite is a finished tile. The opaque middle of each row is copied, not blended.
type sprite struct {
	image  *image.RGBA
	opaque [][2]int
}

func newSprite(img *image.RGBA) *sprite {
	size := img.Rect.Dx()
	s := &sprite{image: img, opaque: make([][2]int, size)}
	for y := range size {
		row := img.Pix[y*img.Stride:]
		from := 0
		for from < size && row[4*from+3] != 0xFF {
			from++
		}
		to := from
		for to < size && row[4*to+3] == 0xFF {
			to++
		}
		s.opaque[y] = [2]int{from, to}
	}
	return s
}

func (s *sprite) drawOn(dst *image.RGBA, at image.Point) {
	clip := s.image.Rect.Intersect(dst.Rect.Sub(at))
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		src := s.image.Pix[s.image.PixOffset(clip.Min.X, y):][:4*clip.Dx()]
		row := dst.Pix[dst.PixOffset(at.X+clip.Min.X, at.Y+y):][:len(src)]
		from := 4 * min(max(s.opaque[y][0]-clip.Min.X, 0), clip.Dx())
		to := 4 * min(max(s.opaque[y][1]-clip.Min.X, 0), clip.Dx())
		over(row[:from], src[:from])
		copy(row[from:to], src[from:to])
		over(row[to:], src[to:])
	}
}

// over lays premultiplied pixels on others.
func over(dst, src []byte) {
	for i := 0; i+4 <= len(src); i += 4 {
		s, d := src[i:i+4:i+4], dst[i:i+4:i+4]
		if s[3] == 0 {
			continue
		}
		rest := uint32(0xFF-s[3]) * 0x101
		d[0] = s[0] + uint8((uint32(d[0])*rest+0x100)>>16)
		d[1] = s[1] + uint8((uint32(d[1])*rest+0x100)>>16)
		d[2] = s[2] + uint8((uint32(d[2])*rest+0x100)>>16)
		d[3] = s[3] + uint8((uint32(d[3])*rest+0x100)>>16)
	}
}

// blend lays a share of a colour on one premultiplied pixel.
func blend(pixel []byte, c color.NRGBA, share float32) {
	a := uint32(float32(c.A)*share + 0.5)
	if a == 0 {
		return
	}
	p := pixel[:4:4]
	rest := 0xFF - a
	p[0] = uint8((uint32(c.R)*a + uint32(p[0])*rest) / 0xFF)
	p[1] = uint8((uint32(c.G)*a + uint32(p[1])*rest) / 0xFF)
	p[2] = uint8((uint32(c.B)*a + uint32(p[2])*rest) / 0xFF)
	p[3] = uint8(a + uint32(p[3])*rest/0xFF)
}
