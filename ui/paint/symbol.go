package paint

import (
	"image"
	"image/color"
	"math"
)

// Symbol is a shape that stands for a colour, for those who cannot tell colours apart.
type Symbol uint8

// The symbols. The first six stand for colours, in order.
const (
	NoSymbol Symbol = iota
	Circle
	Triangle
	Square
	Diamond
	Cross
	Hoop
	Padlock
	Star
	Arrow
)

// Symbol returns the symbol of the nth colour, from 0, if the player wants symbols.
func (c *Canvas) Symbol(n int) Symbol {
	if !c.Symbols || n < 0 {
		return NoSymbol
	}
	return Circle + Symbol(n)
}

// depth returns how far inside the symbol a point is, where the symbol spans -1 to 1.
func (s Symbol) depth(x, y float32) float32 {
	ax, ay := max(x, -x), max(y, -y)
	switch s {
	case Circle:
		return 0.85 - hypot(x, y)
	case Triangle:
		return min(0.75-y, (y+1)*0.5-ax*0.866)
	case Arrow:
		return max(min(0.05-y, ((y+1)-ax*1.5)*0.555), min(0.24-ax, 0.9-ay, y+0.3))
	case Square:
		return 0.75 - max(ax, ay)
	case Diamond:
		return (1 - ax*1.3 - ay*0.9) * 0.63
	case Cross:
		return min(0.3-min(ax, ay), 0.95-max(ax, ay))
	case Hoop:
		return min(0.95-hypot(x, y), hypot(x, y)-0.55)
	case Star:
		// Fold the plane into the half of one point, whose edge is a straight line.
		const fifth = 2 * math.Pi / 5
		angle := math.Abs(math.Remainder(math.Atan2(float64(x), float64(0.08-y)), fifth))
		return 0.47 - hypot(x, y-0.08)*float32(math.Cos(angle-1.08))
	case Padlock:
		body := min(0.8-ax, 0.95-y, y+0.1)
		r := hypot(x, min(y+0.4, 0))
		return max(body, min(0.58-r, r-0.3, 0.1-y))
	}
	return -1
}

func (s Symbol) draw(img *image.RGBA, centreX, centreY, radius, turn float32, ink color.NRGBA) {
	if s == NoSymbol || radius <= 0 {
		return
	}
	sin, cos := math.Sincos(2 * math.Pi * float64(turn))
	reach := radius*1.2 + 1
	r := image.Rect(int(centreX-reach), int(centreY-reach), int(centreX+reach)+1, int(centreY+reach)+1).Intersect(img.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			dx, dy := (float32(x)+0.5-centreX)/radius, (float32(y)+0.5-centreY)/radius
			depth := s.depth(dx*float32(cos)+dy*float32(sin), dy*float32(cos)-dx*float32(sin))
			blend(img.Pix[img.PixOffset(x, y):], ink, cover(depth*radius))
		}
	}
}
