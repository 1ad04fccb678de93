package boardimage

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"math"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

// workingPixels is the most that are kept of a picture: a 1080p screen's worth.
const workingPixels = 2_400_000

// Picture is a screenshot or photo, the right way up and ready to be read any
// number of times, from any goroutine. Every Point is in the pixels of the
// original, though a large one is kept smaller.
type Picture struct {
	size   image.Point
	shrink int // pixels of the original along one of colors
	colors pyramid
}

// NewPicture copies an image that is not empty. What is transparent becomes white.
func NewPicture(img image.Image) *Picture {
	bounds, shrink := img.Bounds(), 1
	for cellCount(bounds) > workingPixels*shrink*shrink {
		shrink++
	}
	small := newRaster((bounds.Dx()+shrink-1)/shrink, (bounds.Dy()+shrink-1)/shrink)
	strip := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), shrink))
	for y := range small.h {
		rows := min(shrink, bounds.Dy()-y*shrink)
		draw.Draw(strip, strip.Rect, img, bounds.Min.Add(image.Pt(0, y*shrink)), draw.Src)
		for x := range small.w {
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
			small.pix[y*small.w+x] = pack(r, g, b)
		}
	}
	return &Picture{bounds.Size(), shrink, newPyramid(small)}
}

// Size returns the width and height of the original.
func (p *Picture) Size() image.Point { return p.size }

// Preview returns the whole picture for showing, in at most 2.4 megapixels.
func (p *Picture) Preview() *image.RGBA { return p.colors[0].image() }

func (p *Picture) toWorking() homography { return scaling(1/float64(p.shrink), 1/float64(p.shrink)) }

func (r raster) image() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, r.w, r.h))
	for i, p := range r.pix {
		img.SetRGBA(i%r.w, i/r.w, color.RGBA{uint8(p), uint8(p >> 8), uint8(p >> 16), 0xff})
	}
	return img
}

// Hints are what is known of a board. Whatever is left zero is worked out.
type Hints struct {
	Game    *puzzle.Kind // Lights or SameGame
	Corners *[4]Point    // clockwise from the top left
	Size    image.Point  // columns and rows
	Colors  int
}

func (h Hints) allow(game puzzle.Kind) bool { return h.Game == nil || *h.Game == game }

// NoBoard is the key of the message with which Read says that it found none.
const NoBoard = "boardimage.noBoard"

// Read finds the board and reads its cells. Given corners, it always finds one.
func (p *Picture) Read(ctx context.Context, hints Hints) (Reading, error) {
	if err := hints.check(p.size); err != nil {
		return Reading{}, err
	}
	s := newScene(p.colors)
	if hints.Corners != nil {
		corners := *hints.Corners
		for i := range corners {
			corners[i] = p.toWorking().apply(corners[i])
		}
		best, err := s.readFramed(ctx, corners, hints)
		if err != nil {
			return Reading{}, err
		}
		best.review(hints.Colors)
		r := s.reading(best)
		r.Corners = *hints.Corners
		return r, nil
	}
	best, err := s.search(ctx, hints)
	shrink := p.shrink
	if err == nil && best.candidate == nil && len(p.colors[0].pix) > 400_000 && s.grainy() {
		// A photo's grain, or a screen's own pixels, can hide the cells' edges. Blurring
		// them away also wipes a keypad's labels, so then the colours must mingle.
		s, shrink = newScene(newPyramid(p.colors[1].softened())), 2*shrink
		if best, err = s.search(ctx, hints); best.candidate != nil && (best.mixing() < .25 || best.lead() < .1) {
			best = rated{}
		}
	}
	if err != nil {
		return Reading{}, err
	}
	if best.candidate == nil {
		return Reading{}, words.M(NoBoard)
	}
	best.review(hints.Colors)
	r := s.reading(best)
	for i := range r.Corners {
		r.Corners[i] = r.Corners[i].mul(float64(shrink))
	}
	return r, nil
}

func (h Hints) check(picture image.Point) error {
	switch {
	case !h.allow(puzzle.Lights) && !h.allow(puzzle.SameGame):
		return words.M("boardimage.game")
	case h.Size != image.Point{} && !h.Size.In(image.Rect(1, 1, longestSide+1, longestSide+1)):
		return words.M("boardimage.size", words.Size("Size", h.Size.X, h.Size.Y), words.Size("Limit", longestSide, longestSide))
	case h.Colors < 0 || h.Colors > mostTileColors:
		return words.M("boardimage.colors", words.Int("Colors", h.Colors), words.Int("Limit", mostTileColors))
	case h.Corners == nil:
		return nil
	}
	c, size := h.Corners, pointOf(picture)
	for i, p := range c {
		if !(math.Abs(p.X/size.X-.5) <= .75 && math.Abs(p.Y/size.Y-.5) <= .75) {
			return words.M("boardimage.cornersOutside", words.Size("Size", picture.X, picture.Y))
		}
		if c[(i+1)%4].sub(p).cross(c[(i+3)%4].sub(p)) < 1 {
			return words.M("boardimage.cornersOrder")
		}
	}
	return nil
}
