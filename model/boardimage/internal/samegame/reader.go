// Package samegame reads SameGame: columns of tiles on one floor. A class that lies
// on tiles but never between them is the empty cell. One that forms a single group,
// and is like a colour that it does not touch, is a selection of that colour.
//
// A cell is doubtful if its column may be a tile taller or shorter, if its colour lies
// under no other, or if it is empty and may be a selected tile.
package samegame

import (
	"image"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
)

// Reader reads SameGame.
type Reader struct{}

// Find returns the board in and around a survey's box, or nil.
func (Reader) Find(v *cells.Survey, size image.Point, colors int) *cells.Candidate {
	return resized(readPile(v, image.Rectangle{}, colors), size)
}

// Read returns the board that fills a box.
func (Reader) Read(v *cells.Survey, box image.Rectangle, colors int) *cells.Candidate {
	if c := readPile(v, box, colors); c != nil {
		return c
	}
	c := cells.NewCandidate(v, traits, box) // No cell stands out, so each is a tile.
	sortTiles(c, v.SitesOf(box), colors)
	return c
}

// Prior is near 1 for a board of the size and colours that the game mostly has.
func (Reader) Prior(c *cells.Candidate) float64 {
	const (
		unlikely, possible, plausible, usual = .3, .6, .75, .85
		tinySide, classicSide, smallSide     = 4, 5, 9
		fewGaps                              = 3
	)
	_, total := c.ClassSizes()
	looks, side := c.Colors(), max(c.Box.Dx(), c.Box.Dy())
	// A move takes two tiles, so one gap is a misreading. So, mostly, are a few in a tiny board of two colours.
	gaps := geom.Area(c.Box) - total
	switch full := gaps <= 1 || len(looks) <= 2 && side <= classicSide && gaps <= fewGaps; {
	case full && side <= tinySide:
		return unlikely
	case len(looks) > 2:
		return usual
	case !full || side > smallSide:
		return plausible
	case len(looks) == 2 && side > classicSide && cells.AllVivid(looks):
		return possible
	}
	return unlikely
}

// Review takes a closer look at the board that was chosen.
func (Reader) Review(c *cells.Candidate, colors int) {
	doubtGaps(c)
	doubtNotches(c)
	if colors == 0 {
		c.SplitLookalikes()
	}
}

// Number leaves nothing to ask, as the order of the tiles' colours means nothing.
func (Reader) Number(colors []cells.Look, _ *cells.Shade) cells.Numbering {
	return cells.Numbering{Order: cells.Order(colors)}
}
