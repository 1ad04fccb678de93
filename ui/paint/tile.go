package paint

import (
	"image"
	"image/color"
	"math"

	"hirameki/ui/theme"
)

// Finish is the surface of a tile.
type Finish uint8

// The finishes.
const (
	Flat     Finish = iota
	Lit             // glows from within, and spills light into the gap
	Outlined        // has a darker edge and a bright rim inside it
	Glossy          // is lit from above, with a lip at the bottom
	Ring            // is only an edge, to lay over other tiles
	Cursor          // is a Ring edged in ink, so that it shows on any colour
	Disc            // is round and flat
	Ball            // is a shaded sphere; the balls of one Shape are linked
)

// Form is the shape of a tile's edge.
type Form uint8

// The forms.
const (
	RoundedSquare Form = iota
	Round
	Hexagon // stands on a corner, as high as its cell
)

// Tile is how one cell looks. A tile with no Fill draws only its Text or Symbol.
type Tile struct {
	Fill   color.NRGBA
	Finish Finish
	Form   Form
	// Inset widens the margin all round, as a share of the cell; -Gap fills the cell.
	Inset float32
	// Join names the neighbours that the tile merges with.
	Join Join
	// Symbol sits in the middle, or in a corner when there is Text.
	Symbol Symbol
	// Turn turns the Symbol clockwise, by a share of a whole turn.
	Turn float32
	Text string
	// Small shrinks Text, for what matters less.
	Small bool
	// Ink colours Text and Symbol. If unset, it is the one that reads best on Fill.
	Ink color.NRGBA
}

// Gap is the margin around a tile, as a share of the cell.
const Gap = 0.05

// Join is a set of a cell's eight neighbours.
type Join uint16

func joinBit(dx, dy int) Join { return 1 << ((dy+1)*3 + dx + 1) }

// joinOf returns the neighbours of a cell that are of one piece with it.
func joinOf(cell image.Point, same func(image.Point) bool) Join {
	var j Join
	for _, d := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if same(cell.Add(d)) {
			j |= joinBit(d.X, d.Y)
		}
	}
	for _, d := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		if j&joinBit(d.X, 0) != 0 && j&joinBit(0, d.Y) != 0 && same(cell.Add(d)) {
			j |= joinBit(d.X, d.Y)
		}
	}
	return j
}

// outline is the edge of a tile within its cell.
type outline struct {
	size, margin, radius float32
	join                 Join
	hexagon              bool
}

// depth returns how far inside the outline a point is; outside is negative.
// Only the three neighbours at the point's own corner matter.
func (o outline) depth(x, y float32) float32 {
	if o.hexagon {
		return o.hexagonDepth(x, y)
	}
	sx, sy := -1, -1
	if x > o.size/2 {
		sx, x = 1, o.size-x
	}
	if y > o.size/2 {
		sy, y = 1, o.size-y
	}
	beside, above := o.join&joinBit(sx, 0) != 0, o.join&joinBit(0, sy) != 0
	switch {
	case beside && above && o.join&joinBit(sx, sy) != 0:
		return o.size
	case beside && above:
		return hypot(x, y) - o.margin
	case beside:
		return y - o.margin
	case above:
		return x - o.margin
	}
	return cornerDepth(x-o.margin, y-o.margin, o.radius)
}

// hexagonDepth is the distance to the nearest side, with the corners eased.
func (o outline) hexagonDepth(x, y float32) float32 {
	const cos30 = 0.866
	x, y = max(x-o.size/2, o.size/2-x), max(y-o.size/2, o.size/2-y)
	// Each of these is how far out the point lies, towards one side.
	far := func(a, b float32) float32 {
		ease := o.size * 0.08
		overlap := max(ease-max(a-b, b-a), 0)
		return max(a, b) + overlap*overlap/(4*ease)
	}
	return cos30*(o.size/2-o.margin) - far(x, far(y*cos30+x/2, y*cos30-x/2))
}

// cornerDepth is depth for a rounded corner whose edges lie along the axes.
func cornerDepth(x, y, radius float32) float32 {
	if x < radius && y < radius {
		return radius - hypot(radius-x, radius-y)
	}
	return min(x, y)
}

func hypot(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }

// cover returns how much of a pixel lies inside an edge, given its centre's depth.
func cover(depth float32) float32 {
	switch {
	case depth >= 0.5:
		return 1
	case depth <= -0.5:
		return 0
	}
	return depth + 0.5
}

func (c *Canvas) render(t Tile, size int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	s := float32(size)
	margin := max(float32(math.Round(float64(s*Gap))), 0.5) + s*t.Inset
	face := max(s-2*margin, 0)
	o := outline{size: s, margin: margin, radius: face * 0.2, join: t.Join, hexagon: t.Form == Hexagon}
	if t.Finish == Disc || t.Finish == Ball || t.Form == Round {
		o.radius = face / 2
	}
	if t.Fill.A > 0 {
		for y := range size {
			for x := range size {
				t.shade(img.Pix[img.PixOffset(x, y):], o, float32(x)+0.5, float32(y)+0.5)
			}
		}
	}

	ink := t.Ink
	if ink.A == 0 {
		ink = theme.InkOn(t.Fill)
	}
	if t.Text == "" {
		t.Symbol.draw(img, s/2, s/2, face*0.24, t.Turn, ink)
		return img
	}
	corner := margin + face*0.17
	if t.Form != RoundedSquare {
		corner = margin + face*0.25
	}
	t.Symbol.draw(img, corner, corner, face*0.095, t.Turn, ink)
	height := face * 0.5
	switch {
	case t.Finish == Disc:
		height = face * 0.7
	case t.Small:
		height = face * 0.3
	}
	c.letters.draw(img, t.Text, image.Pt(size/2, size/2), int(height), ink)
	return img
}

// shade colours one pixel. The finishes only ever brighten the part under
// text, so dark ink keeps the contrast that it has on the plain Fill.
func (t Tile) shade(pixel []byte, o outline, x, y float32) {
	depth := o.depth(x, y)
	inside := cover(depth)
	line := max(o.size*0.03, 1)
	switch t.Finish {
	case Lit:
		if spill := 1 + depth/(o.size*Gap); depth < 1 && spill > 0 {
			blend(pixel, t.Fill, 0.4*min(spill*spill, 1))
		}
		dx, dy := x/o.size-0.5, y/o.size-0.42
		core := max(1-(dx*dx+dy*dy)*3.4, 0)
		rim := 1 - cover(depth-line*0.6)
		blend(pixel, theme.Mix(t.Fill, theme.White, 0.36*core*core+0.22*rim), inside)
	case Outlined:
		white, black := theme.White, theme.Ink
		white.A, black.A = t.Fill.A, t.Fill.A
		fill := theme.Mix(t.Fill, white, 0.28*(1-cover(depth-2.2*line)))
		blend(pixel, theme.Mix(theme.Mix(t.Fill, black, 0.45), fill, cover(depth-line)), inside)
	case Glossy:
		lip := 1 - cover(o.depth(x, y+2*line))
		if y < o.size/2 {
			lip = 0
		}
		blend(pixel, theme.Mix(theme.Mix(t.Fill, theme.White, 0.2*max(1-y/o.size*1.4, 0)), theme.Ink, 0.22*lip), inside)
	case Ball:
		fromLight := hypot(x/o.size-0.38, y/o.size-0.34)
		gleam, shadow := max(1-fromLight*4.2, 0), min(max(fromLight-0.28, 0)*1.25, 0.5)
		fill := theme.Mix(theme.Mix(t.Fill, theme.White, 0.75*gleam*gleam), theme.Ink, shadow+0.2*(1-cover(depth-line*0.7)))
		blend(pixel, fill, inside)
	case Ring:
		blend(pixel, t.Fill, inside*(1-cover(depth-max(o.size*0.055, 2))))
	case Cursor:
		band := max(o.size*0.028, 2)
		blend(pixel, theme.Mix(theme.Ink, t.Fill, cover(depth-band)), inside*(1-cover(depth-2*band)))
	default:
		blend(pixel, t.Fill, inside)
	}
}
