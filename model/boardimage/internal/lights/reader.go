// Package lights reads Lights Out: the rectangle of cells that are framed on all sides.
package lights

import (
	"image"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// Reader reads Lights Out.
type Reader struct{}

// Find returns the board in and around a survey's box, or nil.
func (Reader) Find(v *cells.Survey, size image.Point, colors int) *cells.Candidate {
	box := findBox(v, size)
	if box.Empty() {
		return nil
	}
	return readBox(v, box, colors)
}

// Read returns the board that fills a box.
func (Reader) Read(v *cells.Survey, box image.Rectangle, colors int) *cells.Candidate {
	return readBox(v, box, colors)
}

// Prior is 1 for a board of the size and colours that the game mostly has.
func (Reader) Prior(c *cells.Candidate) float64 {
	const (
		unlikely, doubtful, possible, plausible = .4, .5, .6, .8
		classicSide, usualSide, largeSide       = 5, 7, 10
		usualColors, small                      = 4, 36
		joined                                  = .6 // Like tiles run together, as lights seldom do.
	)
	looks, side := c.Colors(), max(c.Box.Dx(), c.Box.Dy())
	colors, square, vivid := len(looks), c.Box.Dx() == c.Box.Dy(), cells.AllVivid(looks)
	switch {
	case colors <= 1 && !square:
		return possible
	case colors == 2 && vivid && side >= largeSide:
		return possible
	case colors <= 2:
		return 1
	case num.Mean(c.Survey.Seamless()) > joined:
		return unlikely
	case square && colors <= usualColors && (side <= classicSide || side <= usualSide && !vivid):
		return 1
	case geom.Area(c.Box) <= small:
		return plausible
	case colors <= usualColors && side <= largeSide && (square || !vivid):
		return doubtful
	}
	return unlikely
}

// Review takes a closer look at the board that was chosen.
func (Reader) Review(c *cells.Candidate, colors int) {
	if colors == 0 {
		c.SplitLookalikes()
	}
	if colors <= 2 && !readThroughHints(c) {
		mergeVariants(c)
	}
}
