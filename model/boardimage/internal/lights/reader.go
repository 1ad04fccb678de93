// Package lights reads Lights Out: the rectangle of cells that are framed on all sides.
// Two colours are the rule, so further classes are first explained as a solution that is
// drawn on the board (hints.go), or as glow, marks and tints (variants.go).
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
		ruledOut                                = .1
		classicSide, usualSide, largeSide       = 5, 7, 10
		usualColors, small                      = 4, 36
		joined                                  = .6 // Like tiles run together, as lights seldom do.
	)
	looks, side := c.Colors(), max(c.Box.Dx(), c.Box.Dy())
	colors, square, vivid := len(looks), c.Box.Dx() == c.Box.Dy(), cells.AllVivid(looks)
	switch {
	case isPile(c, colors):
		return ruledOut
	case colors <= 1 && !square:
		return possible
	case colors == 2 && vivid && side >= largeSide:
		return possible
	case colors <= 2:
		return 1
	case num.Mean(c.Survey.Seamless()) > joined && side <= usualSide:
		return doubtful
	case num.Mean(c.Survey.Seamless()) > joined:
		return unlikely
	case square && colors <= usualColors && (side <= classicSide || side <= usualSide && !vivid):
		return 1
	case geom.Area(c.Box) <= small:
		return plausible
	case colors <= usualColors && (side <= largeSide && !vivid || side < largeSide && square || geom.Area(c.Box) <= usualSide*usualSide):
		return doubtful
	}
	return unlikely
}

// isPile reports whether the board has a class that lies on the others in many columns,
// and under them in none: the ground or the empty cells above a pile of tiles. Lights
// that were chased down to the last row or two look so too, but are of one colour.
func isPile(c *cells.Candidate, colors int) bool {
	const minCells, minColumns, manyColumns, chased = 30, 3, 6, 2
	onTop, under, highest := map[int]int{}, map[int]bool{}, 0
	for cell := range geom.Cells(c.Box) {
		if upper, lower := c.At(cell).Class, c.At(cell.Add(geom.Beyond[geom.Bottom])).Class; lower != upper && lower != cells.Empty {
			onTop[upper], under[lower], highest = onTop[upper]+1, true, max(highest, c.Box.Max.Y-1-cell.Y)
		}
	}
	for class, members := range c.Members() {
		common := len(members)*colors > geom.Area(c.Box) && geom.Area(c.Box) >= minCells
		if !under[class] && (colors > 2 && common && onTop[class] >= minColumns || highest > chased && onTop[class] >= manyColumns) {
			return true
		}
	}
	return false
}

// Review takes a closer look at the board that was chosen.
func (Reader) Review(c *cells.Candidate, colors int) {
	if colors == 0 {
		c.SplitLookalikes()
	}
	for class, members := range c.Members() {
		const distinct = 5 * cells.Faint
		if colors > 2 && len(members) == 1 && c.Palette.Clearances()[class] > distinct { // It was said that there is such a colour.
			c.At(members[0].Cell).Outlier = false
		}
	}
	if colors <= 2 && !readThroughHints(c) {
		mergeVariants(c)
	}
}
