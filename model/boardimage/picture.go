package boardimage

import (
	"context"
	"image"
	"image/draw"
	"math"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/raster"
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
	colors raster.Pyramid
}

// NewPicture copies an image that is not empty. What is transparent becomes white.
func NewPicture(img image.Image) *Picture {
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
	return &Picture{bounds.Size(), shrink, raster.NewPyramid(small)}
}

// Size returns the width and height of the original.
func (p *Picture) Size() image.Point { return p.size }

// Preview returns the whole picture for showing, in at most 2.4 megapixels.
func (p *Picture) Preview() *image.RGBA { return p.colors[0].RGBA() }

func (p *Picture) toWorking() geom.Homography {
	return geom.Scaling(1/float64(p.shrink), 1/float64(p.shrink))
}

// Hints are what is known of a board. Whatever is left zero is worked out.
type Hints struct {
	Game    *puzzle.Kind // Lights or SameGame
	Corners *[4]Point    // clockwise from the top left
	Size    image.Point  // columns and rows
	Colors  int
}

// MaxColors is the most that a board in a picture may have.
const MaxColors = 9

// NoBoard is the key of the message with which Read says that it found none.
const NoBoard = "boardimage.noBoard"

// Read finds the board and reads its cells. Given corners, it always finds one.
func (p *Picture) Read(ctx context.Context, hints Hints) (Reading, error) {
	const minGrainyPixels, minBlurredLead = 400_000, .1
	if err := hints.check(p.size); err != nil {
		return Reading{}, err
	}
	s := grid.NewScene(p.colors)
	if hints.Corners != nil {
		corners := *hints.Corners
		for i := range corners {
			corners[i] = p.toWorking().Apply(corners[i])
		}
		best, err := readFramed(ctx, s, corners, hints)
		if err != nil {
			return Reading{}, err
		}
		best.game.Review(best.Candidate, hints.Colors)
		r := reading(s, best)
		r.Corners = *hints.Corners
		return r, nil
	}
	best, err := search(ctx, s, hints)
	shrink := p.shrink
	if err == nil && best.Candidate == nil && len(p.colors[0].Pix) > 400_000 && s.Grainy() {
		// A photo's grain, or a screen's own pixels, can hide the cells' edges. Blurring
		// them away also wipes a keypad's labels, so then the colours must mingle.
		s, shrink = grid.NewScene(raster.NewPyramid(p.colors[1].Softened())), 2*shrink
		if best, err = search(ctx, s, hints); best.Candidate != nil && (best.Mixing() < minMixing || best.Margin() < minBlurredLead) {
			best = rated{}
		}
	}
	if err != nil {
		return Reading{}, err
	}
	if best.Candidate == nil {
		return Reading{}, words.M(NoBoard)
	}
	best.game.Review(best.Candidate, hints.Colors)
	r := reading(s, best)
	for i := range r.Corners {
		r.Corners[i] = r.Corners[i].Mul(float64(shrink))
	}
	return r, nil
}

func (h Hints) check(picture image.Point) error {
	switch {
	case len(h.allowed()) == 0:
		return words.M("boardimage.game")
	case h.Size != image.Point{} && !h.Size.In(image.Rect(1, 1, grid.LongestSide+1, grid.LongestSide+1)):
		return words.M("boardimage.size", words.Size("Size", h.Size.X, h.Size.Y), words.Size("Limit", grid.LongestSide, grid.LongestSide))
	case h.Colors < 0 || h.Colors > MaxColors:
		return words.M("boardimage.colors", words.Int("Colors", h.Colors), words.Int("Limit", MaxColors))
	case h.Corners == nil:
		return nil
	}
	const overhang = .25 // of the picture
	c, size := h.Corners, geom.PointOf(picture)
	for i, p := range c {
		if !(math.Abs(p.X/size.X-.5) <= .5+overhang && math.Abs(p.Y/size.Y-.5) <= .5+overhang) {
			return words.M("boardimage.cornersOutside", words.Size("Size", picture.X, picture.Y))
		}
		if c[(i+1)%4].Sub(p).Cross(c[(i+3)%4].Sub(p)) < 1 {
			return words.M("boardimage.cornersOrder")
		}
	}
	return nil
}
