package fakegame

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/disintegration/imaging"
)

// cellBox returns the pixels of the cell in a column at a height.
func (s style) cellBox(origin image.Point, b board, p image.Point) image.Rectangle {
	return image.Rectangle{Max: s.cell}.Add(origin).Add(image.Pt(p.X*s.cell.X, (b.size.Y-1-p.Y)*s.cell.Y))
}

// overlay lays a shape over a cell, in a colour and with an opacity.
func overlay(img *image.RGBA, box image.Rectangle, form shape, share float64, c color.RGBA, opacity float64) {
	sprite := image.NewRGBA(image.Rectangle{Max: box.Size()})
	stamp(sprite, form, share, solid(mix(color.RGBA{}, c, opacity)))
	paste(img, box.Min, sprite)
}

func ring(form shape) shape {
	return func(x, y float64) float64 { return math.Abs(form(x, y)+.09) - .09 }
}

// decorate adds what a trial draws over a board.
func (s style) decorate(r random, trial Trial, img *image.RGBA, origin image.Point, b board) {
	switch trial {
	case Glow:
		s.glow(img, origin, b, r.within(.12, .4), r.within(.4, .9))
	case Hinted:
		form, share, opacity, ink := s.body, s.share, 1., pick(r, black, white, hsv(r.Float64(), .9, .9), hsv(r.Float64(), .9, .9))
		switch r.IntN(3) {
		case 0:
			form, share = pick(r, symbols...), r.within(.15, .4)
		case 1:
			form = ring(s.body)
		default:
			opacity = r.within(.2, .4)
		}
		for _, p := range b.hinted {
			overlay(img, s.cellBox(origin, b, p), form, share, ink, opacity)
		}
	case Hovered:
		x := r.IntN(len(b.columns))
		box := s.cellBox(origin, b, image.Pt(x, r.IntN(len(b.columns[x]))))
		overlay(img, box, s.body, s.share, pick(r, white, white, black), r.within(.1, .35))
		pointer := image.Rect(0, 0, 12, 18).Add(box.Min).Add(s.cell.Div(2))
		overlay(img, pointer, symbols[3], 1, black, 1)
		overlay(img, pointer, symbols[3], .75, white, 1)
	}
}

// glow lets each lit cell shine on what is around it, fading over a reach in cells.
func (s style) glow(img *image.RGBA, origin image.Point, b board, reach, strength float64) {
	for x, column := range b.columns {
		for y, lit := range column {
			box := s.cellBox(origin, b, image.Pt(x, y))
			area, middle := box.Inset(-s.cell.X).Intersect(img.Rect), box.Min.Add(box.Max).Div(2)
			for i := 0; lit == 1 && i < area.Dx()*area.Dy(); i++ {
				p := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
				away := s.body(2*float64(p.X-middle.X)/float64(s.cell.X)/s.share, 2*float64(p.Y-middle.Y)/float64(s.cell.Y)/s.share) / 2
				if away > 0 {
					img.SetRGBA(p.X, p.Y, mix(img.RGBAAt(p.X, p.Y), s.colors[1], strength*math.Exp(-2*away/reach)))
				}
			}
		}
	}
}

// drawPixelArt draws a board in a few whole pixels a cell, and magnifies it and the style.
func drawPixelArt(r random, s *style, b board) (image.Image, image.Point) {
	side, margin := r.between(6, 11), r.between(1, 8)
	small := image.NewRGBA(image.Rectangle{Max: b.size.Mul(side).Add(image.Pt(2*margin+pick(r, 0, 20), 2*margin))})
	fill(small, small.Rect, s.background)
	s.cell = image.Pt(side, side)
	framed, rim := r.chance(.6), against(s.background, r.within(.5, 1))
	if s.mark == letterOnBody {
		s.mark = unmarked
	}
	if s.share = float64(side-2) / float64(side); !framed {
		s.drawBoard(small, image.Pt(margin, margin), b)
	}
	for x := 0; framed && x < len(b.columns); x++ {
		for y, c := range b.columns[x] {
			box := s.cellBox(image.Pt(margin, margin), b, image.Pt(x, y))
			box.Max = box.Max.Sub(image.Pt(1, 1))
			fill(small, box, rim)
			fill(small, box.Inset(1), s.background)
			fill(small, box.Inset(1+side/8), s.colors[c])
		}
	}
	zoom := min(r.between(4, 14), 1300/small.Rect.Dx(), 1000/small.Rect.Dy())
	s.cell = s.cell.Mul(zoom)
	return imaging.Resize(small, zoom*small.Rect.Dx(), 0, imaging.NearestNeighbor), image.Pt(margin, margin).Mul(zoom)
}

// drawTwoBoards parts them by whole cells, or by any distance. The second may have its own colours.
func drawTwoBoards(r random, s style, first, second board) (image.Image, image.Point) {
	size, gap := image.Pt(first.size.X*s.cell.X, first.size.Y*s.cell.Y), pick(r, 1, 1, 2, r.within(.5, 2.5))
	step := image.Pt(size.X+int(gap*float64(s.cell.X)), 0)
	if r.chance(.3) {
		step = image.Pt(0, size.Y+int(gap*float64(s.cell.Y)))
	}
	origin := image.Pt(r.between(10, 60), r.between(10, 60))
	img := image.NewRGBA(image.Rectangle{Max: origin.Mul(2).Add(size).Add(step)})
	fill(img, img.Rect, s.background)
	s.drawBoard(img, origin, first)
	if r.chance(.4) {
		s.colors = slices.Clone(s.colors)
		s.colors[1] = color.RGBA{s.colors[1].B, s.colors[1].R, s.colors[1].G, 255}
	}
	s.drawBoard(img, origin.Add(step), second)
	return img, origin
}

// landscape fills img with rolling bands of several colours.
func landscape(r random, img *image.RGBA, sky color.RGBA) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	fill(img, img.Rect, sky)
	for top := r.within(0, .3); top < 1; top += r.within(.1, .4) {
		band, phase, waves := mix(sky, hsv(r.Float64(), .7, r.within(.3, 1)), r.within(.3, .7)), r.within(0, 6), r.within(3, 9)
		for x := range w {
			fill(img, image.Rect(x, int(float64(h)*(top+.08*math.Sin(phase+waves*float64(x)/float64(w)))), x+1, h), band)
		}
	}
}
