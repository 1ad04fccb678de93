package samegame

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
)

const maxColors = 9

var traits = cells.Traits{MaxColors: maxColors, Piled: true, MaxElongation: grid.LongestSide}

// readPile reads the pile of tiles, within fixed unless that is empty. colors
// is their number, or 0 to find it. It returns nil if there are no tiles.
func readPile(v *cells.Survey, fixed image.Rectangle, colors int) *cells.Candidate {
	finder := newPileFinder(v, fixed)
	p := finder.find()
	var tiles []*cells.Site
	for _, cell := range p.cells() {
		tiles = append(tiles, v.At(cell))
	}
	if len(tiles) == 0 {
		return nil
	}
	box := fixed
	if box.Empty() {
		box = p.box()
	}
	c := cells.NewCandidate(v, traits, box)
	sortTiles(c, tiles, 0)
	if sizes, _ := c.ClassSizes(); colors > 0 && len(sizes) != colors {
		sortTiles(c, tiles, colors)
	}
	acceptSingleTiles(c, p)
	c.Sockets = finder.socketsAround(p)
	doubtTops(c, p, finder)
	return c
}

func sortTiles(c *cells.Candidate, tiles []*cells.Site, colors int) {
	const (
		veryFew, few, some           = 16, 40, 70 // tiles
		minDistance, minRareDistance = .25, .6
	)
	how := cells.Sorting{Count: colors, Most: maxColors, Smallest: 2, Weight: cells.FavorThreeToSix}
	if len(tiles) < veryFew {
		how.Smallest = 1
	}
	if len(tiles) < few { // Among few tiles, any faint split looks even.
		how.Closest = minDistance
	}
	c.Palette = cells.PaletteOf(tiles, how)
	if colors > 0 {
		c.Palette = c.Palette.WithRareClasses(tiles, colors, 0)
	} else if len(tiles) < some {
		c.Palette = c.Palette.WithRareClasses(tiles, maxColors, minRareDistance)
	}
	c.Classify(tiles)
	if colors == 0 {
		mergeSelection(c, len(tiles))
	}
}

// acceptSingleTiles believes in the last tile of a colour, if it is unlike the rest. The
// pile must be ragged and repeat some colour, as a bar of icons does not.
func acceptSingleTiles(c *cells.Candidate, p pile) {
	const maxCertainty, distinct, wellFramed = .85, 8 * cells.Faint, .8
	if sizes, total := c.ClassSizes(); len(sizes) == total || total == geom.Area(p.box()) {
		return
	}
	clearances := c.Palette.Clearances()
	for class, members := range c.Members() {
		if len(members) == 1 {
			v := c.At(members[0].Cell)
			v.Outlier = v.Outlier || clearances[class] < distinct/2
			v.Certainty = max(v.Certainty, maxCertainty*num.Ramp(clearances[class], 0, distinct)*num.Ramp(members[0].Framing(), 0, wellFramed))
		}
	}
}

// doubtTops marks where a column may be a tile taller or shorter.
func doubtTops(c *cells.Candidate, p pile, f *pileFinder) {
	const (
		nearlyTile, barelyTile = -.4, .3 // gains
		lowCertainty           = .25
	)
	for x, height := range p.heights {
		above := p.corner.Add(image.Pt(x, -height))
		if s := f.At(above); f.gain(s) > nearlyTile && above.In(c.Box) {
			*c.At(above) = cells.Label{Class: cells.Empty, Second: c.Palette.Match(&s.Look).Best}
		} else if f.gain(s) > nearlyTile {
			c.At(above.Add(geom.Beyond[geom.Bottom])).Outlier = true
		}
		if highest := above.Add(geom.Beyond[geom.Bottom]); height > 0 && f.gain(f.At(highest)) < barelyTile {
			*c.At(highest) = cells.Label{Class: c.At(highest).Class, Second: cells.Empty, Certainty: min(c.At(highest).Certainty, lowCertainty)}
		}
	}
}

// mergeSelection finds a class that is only the highlight of one selected group,
// and gives its tiles back to their own colour.
func mergeSelection(c *cells.Candidate, tiles int) {
	const (
		branching                  = 2.5 // the ways in which a group can grow by a tile
		minSurprise, perSimilarity = 4.5, 5
		fewTiles, minSimilarity    = 45, .4
		maxCertainty, minCertainty = .8, .2
	)
	members := c.Members()
	for class, group := range members {
		if len(group) < 2 || !cells.Connected(group) {
			continue
		}
		// A whole group touches no other tile of its colour.
		similarities := make([]float64, len(members))
		for other := range members {
			similarities[other] = highlightSimilarity(&c.Palette[class], &c.Palette[other])
			if other == class || len(members[other]) == 0 || touches(c, group, other) {
				similarities[other] = 0
			}
		}
		own := num.Argmax(similarities)
		closest := similarities[own]
		similarities[own] = 0
		// A real colour seldom lies all in one group, unless few tiles are left.
		surprise := float64(len(group)-1) * math.Log(float64(tiles)/(branching*float64(len(group))))
		if closest == 0 || surprise < minSurprise-perSimilarity*closest || tiles < fewTiles && closest < minSimilarity {
			continue
		}
		second := num.Argmax(similarities)
		if similarities[second] == 0 {
			second = cells.Empty
		}
		for _, s := range group {
			*c.At(s.Cell) = cells.Label{Class: own, Second: second, Certainty: min(maxCertainty, minCertainty+closest-slices.Max(similarities))}
		}
		members[class] = nil
	}
}

// highlightSimilarity is near 1 where a could be b highlighted: it keeps b's centre, hue or
// pattern. It is always above 0.
func highlightSimilarity(a, b *cells.Class) float64 {
	const (
		otherCenter                  = 6 * cells.Faint
		otherHue, sameHue, hueWeight = .5, .1, .8
		colorWeight, patternWeight   = .8, .2
	)
	center := num.Ramp(num.Distance(a.Center[:], b.Center[:]), otherCenter, cells.Faint)
	hue := 0.
	if min(a.Center.Chroma(), b.Center.Chroma()) > cells.Faint {
		hue = hueWeight * num.Ramp(math.Abs(math.Remainder(a.Center.Hue()-b.Center.Hue(), 2*math.Pi)), otherHue, sameHue)
	}
	pattern := num.Dot(a.Look.Pattern(), b.Look.Pattern()) / (a.Look.Texture()*b.Look.Texture() + cells.Faint*cells.Faint)
	return colorWeight*max(center, hue) + patternWeight*max(pattern, 0) + 1/(10+a.Look.Distance(&b.Look))
}

func touches(c *cells.Candidate, group []*cells.Site, class int) bool {
	return slices.ContainsFunc(group, func(s *cells.Site) bool {
		return slices.ContainsFunc(geom.Beyond[:], func(step image.Point) bool { return c.At(s.Cell.Add(step)).Class == class })
	})
}

// resized returns a SameGame in a box of the given size, on the same floor and
// from the same left side.
func resized(c *cells.Candidate, size image.Point) *cells.Candidate {
	if c == nil || size == (image.Point{}) {
		return c
	}
	other := cells.NewCandidate(c.Survey, c.Traits, image.Rect(0, -size.Y, size.X, 0).Add(image.Pt(c.Box.Min.X, c.Box.Max.Y)))
	if !c.Box.In(other.Box) {
		return nil
	}
	other.Palette = c.Palette
	for cell := range geom.Cells(c.Box) {
		*other.At(cell) = *c.At(cell)
	}
	return other
}
