package tray

import (
	"image/color"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// rgb has channels from 0 to 255.
type rgb [3]float64

func rgbOf(p raster.Pixel) rgb {
	return rgb{float64(p.Channel(0)), float64(p.Channel(1)), float64(p.Channel(2))}
}

func (c rgb) rgba() color.RGBA { return color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 0xff} }

func (c rgb) plus(d rgb, k float64) rgb { return rgb{c[0] + k*d[0], c[1] + k*d[1], c[2] + k*d[2]} }

func (c rgb) dot(d rgb) float64 { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }

// split parts the difference of two colours into what more light could make of one, and the rest.
func (c rgb) split(d rgb) (brightness, hue float64) {
	const grey = 40 // The colour of what is nearly black says little of how it would look in more light.
	difference, ray := c.plus(d, -1), c.plus(d, 1).plus(rgb{1, 1, 1}, grey)
	along := difference.dot(ray) / math.Sqrt(ray.dot(ray))
	return math.Abs(along), math.Sqrt(max(difference.dot(difference)-along*along, 0))
}

// brightnessWeight is low, as shadow and gloss change brightness within one piece.
const brightnessWeight = .35

func (c rgb) distance(d rgb) float64 {
	brightness, hue := c.split(d)
	return math.Sqrt(brightnessWeight*brightnessWeight*brightness*brightness + hue*hue)
}

// median is that of each channel, so a gleam or a letter does not move it.
func median(colors []rgb) (middle rgb) {
	values := make([]float64, len(colors))
	for channel := range middle {
		for i, c := range colors {
			values[i] = c[channel]
		}
		if slices.Sort(values); len(values) > 0 {
			middle[channel] = values[len(values)/2]
		}
	}
	return middle
}

// differenceOdds says how much likelier a distance is between two colours than
// within one. It is 0 at the threshold, and negative below it.
func differenceOdds(distance, threshold float64) float64 {
	const steepness, floor, surelySame, surelyOther = 2, .15, -2.5, 3.5
	return num.Clamp(steepness*math.Log((distance/threshold+floor)/(1+floor)), surelySame, surelyOther)
}
