package drawing

import "image/color"

// Scene is a finished drawing, in the units of SVG. Labels lie over all boxes.
type Scene struct {
	Width, Height float64
	Boxes         []Box
	Labels        []Label
}

// Box is a filled rectangle with round corners. It serves for discs and lines too.
type Box struct {
	X, Y, Width, Height, Radius float64
	Fill                        color.NRGBA
	// Corners, unless nil, are those of a polygon that is filled in the box's place,
	// measured from X and Y.
	Corners [][2]float64 `json:",omitempty"`
}

// Label is a line of text. Y is its baseline, and X its left or its middle.
type Label struct {
	Text       string
	X, Y, Size float64
	Ink        color.NRGBA
	Centered   bool
}

// add draws another scene with its top left at x,y, and grows to hold it.
func (s *Scene) add(other Scene, x, y float64) {
	for _, b := range other.Boxes {
		b.X, b.Y = b.X+x, b.Y+y
		s.Boxes = append(s.Boxes, b)
	}
	for _, l := range other.Labels {
		l.X, l.Y = l.X+x, l.Y+y
		s.Labels = append(s.Labels, l)
	}
	s.Width, s.Height = max(s.Width, x+other.Width), max(s.Height, y+other.Height)
}

// baseline is how far below the middle of its capitals a label stands, as a share of its size.
const baseline = 0.365

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

var (
	paper, ink, grey, faint = rgb(0xFFFFFF), rgb(0x14161F), rgb(0x5A5D6E), rgb(0xC4C6CF)
	// tints are pale enough to write on. They begin with the app's red, green, blue and orange.
	tints = []color.NRGBA{
		rgb(0xFFB3B3), rgb(0xA8E6C1), rgb(0xAECFFF), rgb(0xFFD699), rgb(0xDCC2FF), rgb(0xB8F0F2),
		rgb(0xFFF0A0), rgb(0xFFCCE5), rgb(0xD7EBA0), rgb(0xE3CBB3), rgb(0xC9CDF5), rgb(0x9FD8D0),
	}
)

func tint(n int) color.NRGBA { return tints[n%len(tints)] }

// pen draws in a panel, in cells from its top left.
type pen struct {
	scene      *Scene
	x, y, cell float64
}

func (p pen) box(x, y, width, height, radius float64, fill color.NRGBA) {
	p.scene.Boxes = append(p.scene.Boxes, Box{p.x + x*p.cell, p.y + y*p.cell, width * p.cell, height * p.cell, radius * p.cell, fill, nil})
}

// polygon fills the corners, which are measured from x,y.
func (p pen) polygon(x, y float64, corners [][2]float64, fill color.NRGBA) {
	b := Box{X: p.x + x*p.cell, Y: p.y + y*p.cell, Fill: fill}
	for _, c := range corners {
		b.Corners = append(b.Corners, [2]float64{c[0] * p.cell, c[1] * p.cell})
	}
	p.scene.Boxes = append(p.scene.Boxes, b)
}

// square draws a square around a point. With a rounding of 0.5 it is a disc.
func (p pen) square(x, y, side, rounding float64, fill color.NRGBA) {
	p.box(x-side/2, y-side/2, side, side, side*rounding, fill)
}

// tile draws an edged square around a point.
func (p pen) tile(x, y, rounding float64, fill, edge color.NRGBA) {
	const side = 0.92
	p.square(x, y, side, rounding, edge)
	p.square(x, y, side-2/p.cell, rounding, fill)
}

// text centres text on a point. Longer text is smaller, so as to stay within its cell.
func (p pen) text(x, y, size float64, text string, ink color.NRGBA) {
	size = min(size, 1.2/float64(len([]rune(text))))
	p.scene.Labels = append(p.scene.Labels, Label{text, p.x + x*p.cell, p.y + (y+baseline*size)*p.cell, size * p.cell, ink, true})
}
