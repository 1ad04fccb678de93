package fakegame

import (
	"image"
	"image/color"
	"math"
	"slices"

	"hirameki/model/puzzle"
)

// style is how one imaginary program draws its board.
type style struct {
	cell       image.Point
	background color.RGBA
	colors     []color.RGBA
	ink        color.RGBA // of symbols

	body   shape
	share  float64 // of its cell that a body fills
	finish finish
	mark   mark
	order  []int // of the symbols or letters

	joined    bool // neighbours of one colour run together
	sockets   bool // an empty cell shows where a tile was
	scenic    bool // a picture lies behind the board
	highlight highlight
}

type (
	finish    int // how a body is shaded
	mark      int // what else tells the colours apart
	highlight int // how a selected tile is drawn
)

const (
	flat finish = iota
	outlined
	bevelled
	graded
	glossy
)

const (
	unmarked mark = iota
	symbolOnBody
	letterOnBody
	symbolAsBody
)

const (
	lightened highlight = iota
	darkened
	ringed
	backed
	shrunken
)

func newStyle(r random, trial Trial, b board) style {
	side := r.between(22, min(56, 900/b.size.X, 720/b.size.Y))
	if b.game == puzzle.Lights {
		side = r.between(32, 560/b.size.Y)
	}
	s := style{
		cell:       image.Pt(side, side),
		background: pick(r, black, white, hsv(r.Float64(), r.within(0, .5), r.within(.08, .25)), hsv(r.Float64(), r.within(0, .12), r.within(.8, 1))),
		body:       roundedSquare(pick(r, 0, 0, r.within(.1, .5), r.within(.1, .5), 1)),
		share:      pick(r, 1-2/float64(side), r.within(.75, .96)),
		finish:     finish(r.IntN(5)),
		mark:       pick(r, unmarked, unmarked, unmarked, unmarked, symbolOnBody, symbolOnBody, letterOnBody, symbolAsBody),
		order:      r.Perm(len(symbols)),
		ink:        pick(r, black, white),
		sockets:    r.chance(.2),
		highlight:  highlight(r.IntN(5)),
	}
	if r.chance(.15) {
		s.cell.Y = int(float64(side) * r.within(.7, 1.2))
	}
	if s.finish != flat && r.chance(.3) {
		s.share = 1
	}
	s.chooseColors(r, b)
	switch trial {
	case Seamless:
		s.body, s.share, s.finish, s.mark = roundedSquare(0), 1, flat, unmarked
		if s.joined = b.game == puzzle.SameGame && r.chance(.4); s.joined {
			s.share = .9
		}
	case Glow:
		s.background = hsv(r.Float64(), r.within(0, .8), r.within(0, .2))
		s.colors[0] = shaded(s.background, r.within(.08, .2))
		s.colors[1], s.mark = shaded(s.colors[1], r.within(0, 1)), unmarked
	case Scenery:
		s.share, s.sockets, s.scenic = r.within(.5, .85), false, true
	case Hinted:
		s.mark = unmarked
	case Symbols:
		s.colors = slices.Repeat(s.colors[1:2], b.colors)
		s.mark, s.ink = pick(r, symbolOnBody, letterOnBody, symbolAsBody), against(s.colors[0], .85)
	}
	return s
}

func (s *style) chooseColors(r random, b board) {
	first, saturation, value := r.Float64(), r.within(.45, 1), r.within(.7, 1)
	for i := range b.colors {
		hue := first + (float64(i)+r.within(-.2, .2))/float64(b.colors)
		s.colors = append(s.colors, hsv(hue+1, saturation*r.within(.85, 1), value*r.within(.85, 1)))
	}
	if b.game == puzzle.Lights && r.chance(.8) { // An unlit cell is much like the background.
		s.colors[0] = against(s.background, r.within(.08, .35))
	}
}

// sprite draws a cell of one colour.
func (s style) sprite(index int, selected bool) *image.RGBA {
	sprite := image.NewRGBA(image.Rectangle{Max: s.cell})
	if s.sockets {
		stamp(sprite, s.body, min(s.share, .94), solid(against(s.background, .12)))
	}
	if index == Empty {
		return sprite
	}
	base, body, share := s.colors[index], s.body, s.share
	if s.mark == symbolAsBody {
		body, share = symbols[s.order[index]], min(share, .9)
	}
	if selected {
		switch s.highlight {
		case lightened:
			base = shaded(base, .45)
		case darkened:
			base = shaded(base, -.35)
		case backed:
			fill(sprite, sprite.Rect, against(s.background, .6))
		case shrunken:
			share *= .6
		case ringed: // The ring goes on last.
		}
	}
	stamp(sprite, body, share, func(x, y, depth float64) color.RGBA { return s.finish.shade(base, x, y, depth) })
	switch s.mark {
	case symbolOnBody:
		stamp(sprite, symbols[s.order[index]], .55*share, solid(mix(base, s.ink, .7)))
	case letterOnBody:
		height := int(.85 * share * float64(s.cell.Y))
		write(sprite, s.cell.Sub(image.Pt(height*7/13, height)).Div(2), height, string(rune('A'+s.order[index])), s.ink)
	case unmarked, symbolAsBody:
	}
	if selected && s.highlight == ringed {
		stamp(sprite, func(x, y float64) float64 { return math.Abs(s.body(x, y)+.07) - .07 }, share, solid(against(s.background, 1)))
	}
	return sprite
}

func (f finish) shade(base color.RGBA, x, y, depth float64) color.RGBA {
	switch {
	case f == outlined && depth < .1:
		return against(base, .5)
	case f == bevelled && depth < .2:
		return shaded(base, math.Copysign(.4, -x-y))
	case f == graded:
		return shaded(base, -.25*y)
	case f == glossy:
		gleam := math.Hypot(x+.3, y+.4)
		return shaded(base, .85*math.Exp(-9*gleam*gleam)-.25*gleam*gleam)
	}
	return base
}

func (s style) drawBoard(img *image.RGBA, origin image.Point, b board) {
	type look struct {
		color    int
		selected bool
	}
	sprites := map[look]*image.RGBA{}
	for x := range b.size.X {
		for y := range b.size.Y {
			p := image.Pt(x, y)
			l := look{b.at(p), slices.Contains(b.selected, p)}
			if sprites[l] == nil {
				sprites[l] = s.sprite(l.color, l.selected)
			}
			at := origin.Add(image.Pt(x*s.cell.X, (b.size.Y-1-y)*s.cell.Y))
			paste(img, at, sprites[l])
			for _, step := range []image.Point{{-1, 0}, {0, -1}} {
				if s.joined && l.color != Empty && b.at(p.Add(step)) == l.color {
					paste(img, at.Add(image.Pt(step.X*s.cell.X/2, -step.Y*s.cell.Y/2)), sprites[l])
				}
			}
		}
	}
}
