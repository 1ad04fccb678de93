// Package samegame reads SameGame: columns of tiles on one floor. A class that lies
// on tiles but never between them is the empty cell. One that forms a single group,
// and is like a colour that it does not touch, is a selection of that colour.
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

// Read returns the board that fills a survey's box.
func (Reader) Read(v *cells.Survey, colors int) *cells.Candidate {
	if c := readPile(v, v.Box, colors); c != nil {
		return c
	}
	c := cells.NewCandidate(v, traits, v.Box) // No cell stands out, so each is a tile.
	sortTiles(c, v.SitesOf(v.Box), colors)
	return c
}

// Prior is near 1 for a board of the size and colours that the game mostly has.
func (Reader) Prior(c *cells.Candidate) float64 {
	const unlikely, plausible, usual, smallSide = .3, .75, .85, 9
	switch sizes, total := c.ClassSizes(); {
	case len(sizes) > 2:
		return usual
	case total == geom.Area(c.Box) && max(c.Box.Dx(), c.Box.Dy()) <= smallSide:
		return unlikely
	}
	return plausible
}

// Review takes a closer look at the board that was chosen.
func (Reader) Review(c *cells.Candidate, colors int) {
	doubtGaps(c)
	doubtNotches(c)
	if colors == 0 {
		c.SplitLookalikes()
	}
}
