package lights

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

const maxColors = 10

var traits = cells.Traits{MaxColors: maxColors, TwoColored: true, MaxElongation: 2.5}

// findBox returns the rectangle that is most like a Lights Out board, of the
// given size unless that is zero. It is empty if there is none.
func findBox(v *cells.Survey, size image.Point) image.Rectangle {
	const (
		squareBonus         = .12 // for each cell of a side
		minSide, largeBoard = 3, 64
	)
	seamless := v.Seamless()
	// A site's gain depends on which of its sides are on the board's border.
	gains := make([][16]float64, len(v.Sites))
	for i := range v.Sites {
		for border := range gains[i] {
			gains[i][border] = lightGain(v, &v.Sites[i], border, seamless)
		}
	}
	worth := func(box image.Rectangle) float64 {
		sum := 0.
		for cell := range geom.Cells(box) {
			sum += gains[geom.IndexIn(v.Area, cell)][borderSides(box, cell)]
		}
		if box.Dx() == box.Dy() {
			sum += squareBonus * float64(box.Dx())
		}
		return sum
	}
	best, most, tried := image.Rectangle{}, math.Inf(-1), map[image.Rectangle]bool{}
	try := func(box image.Rectangle) {
		if !tried[box] && box.In(v.Area) && (size != image.Point{} || min(box.Dx(), box.Dy()) >= minSide) {
			tried[box] = true
			if w := worth(box); w > most {
				best, most = box, w
			}
		}
	}
	if size != (image.Point{}) {
		for corner := range geom.Cells(v.Area) {
			try(image.Rectangle{corner, corner.Add(size)})
		}
		return best
	}
	reach := 2 // cells that each side may move at once
	if geom.Area(v.Box) > largeBoard {
		reach = 1
	}
	moves := image.Rect(-reach, -reach, reach+1, reach+1)
	for from, settled := v.Box, false; !settled; from, settled = best, best == from || best.Empty() {
		for a := range geom.Cells(moves) {
			for b := range geom.Cells(moves) {
				try(image.Rectangle{from.Min.Add(a), from.Max.Add(b)})
			}
		}
	}
	return best
}

// lightGain is above 0 for a site that is more likely on the board than off it.
// border has a bit for each of its sides that would face outwards.
func lightGain(v *cells.Survey, s *cells.Site, border int, seamless []float64) float64 {
	const (
		offPictureCost                     = 10
		seamlessFraming                    = .7
		meanWeight, worstWeight, breakEven = .6, .4, .5
		strangerCost                       = .2
	)
	if !s.Shown {
		return -offPictureCost
	}
	sides := s.Sides
	for side, step := range geom.Beyond {
		if s.Class != cells.Unmatched && border&(1<<side) == 0 && v.At(s.Cell.Add(step)).Class == s.Class {
			sides[side] = max(sides[side], seamlessFraming*seamless[s.Class])
		}
	}
	gain := meanWeight*num.Mean(sides[:]) + worstWeight*slices.Min(sides[:]) - breakEven
	if s.Class == cells.Unmatched || v.Palette[s.Class].Size == 1 {
		gain -= strangerCost
	}
	return gain
}

// readBox reads a box as Lights Out. colors is their number, or 0 to find it.
func readBox(v *cells.Survey, box image.Rectangle, colors int) *cells.Candidate {
	const minDistance, minRareDistance = .3, .8
	const sharpOutlines, clearClasses = .9, .8
	c := cells.NewCandidate(v, traits, box)
	sites := v.SitesOf(box)
	c.Palette = cells.PaletteOf(sites, cells.Sorting{Count: colors, Most: maxColors, Smallest: 2, Closest: minDistance, Weight: cells.FavorTwo})
	// Beside two colours, a lone odd cell is more likely under the pointer than a third.
	switch {
	case colors > 0:
		c.Palette = c.Palette.WithRareClasses(sites, colors, 0)
	case len(c.Palette) == 1:
		c.Palette = c.Palette.WithRareClasses(sites, 2, 1)
	case len(c.Palette) > 2:
		c.Palette = c.Palette.WithRareClasses(sites, maxColors, minRareDistance)
	}
	c.Classify(sites)
	if colors > 0 || v.Typical < sharpOutlines || c.Certainty() > clearClasses {
		return c
	}
	// Two classes that hardly part may be many colours.
	finer := cells.NewCandidate(v, traits, box)
	finer.Palette = cells.PaletteOf(sites, cells.Sorting{Most: maxColors, Smallest: 2, Weight: cells.FavorThreeToSix})
	if finer.Classify(sites); finer.Certainty() > clearClasses {
		return finer
	}
	return c
}

// borderSides has a bit for each side of a cell that is on the border of a box.
func borderSides(box image.Rectangle, cell image.Point) (bits int) {
	for side, on := range [4]bool{geom.Left: cell.X == box.Min.X, geom.Right: cell.X == box.Max.X-1, geom.Top: cell.Y == box.Min.Y, geom.Bottom: cell.Y == box.Max.Y-1} {
		if on {
			bits |= 1 << side
		}
	}
	return bits
}
