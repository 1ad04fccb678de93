// Package lights reads Lights Out: the rectangle of cells that are framed on all sides.
package lights

import (
	"image"

	"hirameki/model/boardimage/internal/cells"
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

// Read returns the board that fills a survey's box.
func (Reader) Read(v *cells.Survey, colors int) *cells.Candidate { return readBox(v, v.Box, colors) }

// Prior is 1 for a board of the size and colours that the game mostly has.
func (Reader) Prior(c *cells.Candidate) float64 {
	const (
		unlikely, possible, plausible = .4, .6, .8
		usualSide, usualColors, small = 7, 4, 36
		joined                        = .6 // Like tiles run together, as lights seldom do.
	)
	sizes, total := c.ClassSizes()
	colors, side := len(sizes), max(c.Box.Dx(), c.Box.Dy())
	square := total == side*side
	switch {
	case colors == 2, colors == 1 && square:
		return 1
	case colors == 1:
		return possible
	case num.Mean(c.Survey.Seamless()) > joined:
		return unlikely
	case square && side <= usualSide && colors <= usualColors:
		return 1
	case total <= small:
		return plausible
	}
	return unlikely
}

// Review takes a closer look at the board that was chosen.
func (Reader) Review(c *cells.Candidate, colors int) {
	if colors == 0 {
		c.SplitLookalikes()
	}
}
