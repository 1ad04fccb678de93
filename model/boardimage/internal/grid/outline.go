package grid

import (
	"image"
	"math"

	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

const sideLength = edgeSamples * edgeSamples / 2

// Outline is the pattern of edges in a cell, whatever their colours. It has a
// part for each side: the upright edges of the left half and of the right half,
// then the level edges of the top half and of the bottom half. A part has a mean
// of 0, and a length near 1 unless it is blank.
type Outline [4 * sideLength]float32

// measure reads a cell of a cut of edges, counting from the cut's corner.
func (o *Outline) measure(edges raster.Image, cell image.Point) {
	for y := range edgeSamples {
		for x, p := range edges.Row(cell.Y*edgeSamples + y)[cell.X*edgeSamples:][:edgeSamples] {
			o[x*edgeSamples+y], o[2*sideLength+y*edgeSamples+x] = float32(p.Channel(0)), float32(p.Channel(1))
		}
	}
	const blank = 2.5 // Edges fainter than this are noise.
	for side := range 4 {
		num.Normalize(o.Side(side), blank*math.Sqrt(sideLength))
	}
}

// Side returns the part for one of geom's sides.
func (o *Outline) Side(side int) []float32 { return o[side*sideLength : (side+1)*sideLength] }

// Agreement correlates each side with a template, which is a sum of outlines.
func (o *Outline) Agreement(template *Outline) (sides [4]float64) {
	for side := range sides {
		t := template.Side(side)
		sides[side] = num.Dot(o.Side(side), t) / math.Sqrt(num.Dot(t, t)+.05)
	}
	return sides
}

// EdgeEnergy is 0 for a blank cell, and 1 for one with edges on every side.
func (o *Outline) EdgeEnergy() float64 { return num.Dot(o[:], o[:]) / 4 }
