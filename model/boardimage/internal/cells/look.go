package cells

import (
	"image"
	"image/color"
	"math"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// A look leaves out the rim of its cell, which may show the neighbours.
const (
	rim      = 2
	lookSide = grid.Samples - 2*rim
	lookArea = lookSide * lookSide
)

// Look describes a cell so that the distance between two looks is about the root
// mean square difference of their pixels. It is the mean shade, then how the
// lightness varies about that, then at half the detail how the hue does.
type Look [3 + lookArea + lookArea/2]float32

// Shade is a colour as lightness, red against green, and yellow against blue.
// A change of hue counts for more than one of lightness, as lighting alters it less.
type Shade [3]float32

func shadeOf(p raster.Pixel) Shade {
	r, g, b := float32(p&0xff), float32(p>>8&0xff), float32(p>>16)
	return Shade{.3*r + .45*g + .2*b, .6 * (r - g), .35*(r+g) - .7*b}
}

// Chroma is 0 for a grey.
func (s Shade) Chroma() float64 { return math.Hypot(float64(s[1]), float64(s[2])) }

// Hue is an angle in radians, from red through yellow.
func (s Shade) Hue() float64 { return math.Atan2(float64(s[2]), float64(s[1])) }

// lookWeights favour the middle of a cell. They sum to 1; lookRoots are their roots.
var lookWeights, lookRoots = func() (weights, roots [lookArea]float32) {
	var sum float32
	for i := range weights {
		x, y := float64(i%lookSide)+.5, float64(i/lookSide)+.5
		weights[i] = float32(math.Pow(math.Sin(x/lookSide*math.Pi)*math.Sin(y/lookSide*math.Pi), .7))
		sum += weights[i]
	}
	for i := range weights {
		weights[i] /= sum
		roots[i] = float32(math.Sqrt(float64(weights[i])))
	}
	return weights, roots
}()

// lookAt describes a cell of a cut of colours, counting from the cut's corner.
// It also returns the shade at its very centre.
func lookAt(colors raster.Image, cell image.Point) (l Look, center Shade) {
	const textureWeight = .8
	var shades [lookArea]Shade
	for y := range lookSide {
		row := colors.Row(cell.Y*grid.Samples + rim + y)[cell.X*grid.Samples+rim:]
		for x := range lookSide {
			i, s := y*lookSide+x, shadeOf(row[x])
			shades[i] = s
			l[0], l[1], l[2] = l[0]+lookWeights[i]*s[0], l[1]+lookWeights[i]*s[1], l[2]+lookWeights[i]*s[2]
			if min(x, y) >= lookSide/2-2 && max(x, y) < lookSide/2+2 {
				num.AddScaled(center[:], s[:], 1./16)
			}
		}
	}
	for i, s := range shades {
		k, coarse := textureWeight*lookRoots[i], 3+lookArea+2*(i/lookSide/2*(lookSide/2)+i%lookSide/2)
		l[3+i] = k * (s[0] - l[0])
		l[coarse] += k * (s[1] - l[1]) / 2
		l[coarse+1] += k * (s[2] - l[2]) / 2
	}
	return l, center
}

// Shade is the mean colour.
func (l *Look) Shade() Shade { return Shade(l[:3]) }

// Pattern is how a look varies about its mean shade.
func (l *Look) Pattern() []float32 { return l[3:] }

// Texture is 0 for a plain cell.
func (l *Look) Texture() float64 { return math.Sqrt(num.Dot(l.Pattern(), l.Pattern())) }

// Distance is on the scale of an 8-bit channel.
func (l *Look) Distance(other *Look) float64 { return num.Distance(l[:], other[:]) }

// MeanColor is the colour of a cell of a cut, leaving out its rim.
func MeanColor(colors raster.Image, cell image.Point) color.RGBA {
	const inset = grid.Samples / 4
	var sum [3]int
	box := image.Rect(0, 0, grid.Samples, grid.Samples).Inset(inset).Add(cell.Mul(grid.Samples))
	for p := range geom.Cells(box) {
		for i := range sum {
			sum[i] += colors.Row(p.Y)[p.X].Channel(i)
		}
	}
	n := geom.Area(box)
	return color.RGBA{uint8(sum[0] / n), uint8(sum[1] / n), uint8(sum[2] / n), 0xff}
}

// border is the shade of each half of each side of a cell, at its very rim.
type border [4 * 2 * 3]float32

func borderAt(colors raster.Image, cell image.Point) (b border) {
	const last, half = grid.Samples - 1, lookSide / 2
	weight := 1 / (half * math.Sqrt(8)) // makes a distance a root mean square, like a look's
	for i := range lookSide {
		for side, at := range [4]image.Point{{0, rim + i}, {last, rim + i}, {rim + i, 0}, {rim + i, last}} {
			at = at.Add(cell.Mul(grid.Samples))
			s := shadeOf(colors.Row(at.Y)[at.X])
			num.AddScaled(b[3*(2*side+i/half):], s[:], weight)
		}
	}
	return b
}
