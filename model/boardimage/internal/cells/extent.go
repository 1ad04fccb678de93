package cells

import (
	"image"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// This file checks that a candidate is one board, and the whole of it.

// FirstOfSeveral returns the first part of a candidate that is really two or more full
// boards of one size, with lines of background between them.
func (c *Candidate) FirstOfSeveral() (image.Rectangle, bool) {
	const minSide = 3
	for axis := range 2 {
		length, _ := geom.OnAxis(axis, c.Box.Size())
		gutters := c.gutters(axis)
		side := slices.Index(gutters, true)
		if side < minSide {
			continue
		}
		period := side + slices.Index(gutters[side:], false)
		regular := period > side && (length-side)%period == 0
		for i := 0; regular && i < length; i++ {
			regular = gutters[i] == (i%period >= side) && (gutters[i] || c.isFull(c.line(axis, i)))
		}
		if first := c.line(axis, 0).Union(c.line(axis, side-1)); regular && min(first.Dx(), first.Dy()) >= minSide {
			return first, true
		}
	}
	return image.Rectangle{}, false
}

// line returns a column of the box for axis 0, and a row for axis 1.
func (c *Candidate) line(axis, i int) image.Rectangle {
	if axis == 0 {
		return image.Rect(c.Box.Min.X+i, c.Box.Min.Y, c.Box.Min.X+i+1, c.Box.Max.Y)
	}
	return image.Rect(c.Box.Min.X, c.Box.Min.Y+i, c.Box.Max.X, c.Box.Min.Y+i+1)
}

func (c *Candidate) isFull(box image.Rectangle) bool {
	return !slices.ContainsFunc(slices.Collect(geom.Cells(box)), func(cell image.Point) bool { return c.At(cell).Class == Empty })
}

// gutters says of each line whether it is one unbroken strip, unlike the cells of the others.
func (c *Candidate) gutters(axis int) []bool {
	const unbroken, lined, sameLook = .35, .7, Faint
	length, _ := geom.OnAxis(axis, c.Box.Size())
	strips, empty := make([]bool, length), make([]bool, length)
	var others []*Site
	var partings []float64
	for i := range strips {
		sites, across := c.Survey.SitesOf(c.line(axis, i)), 0.
		empty[i] = true
		for _, s := range sites {
			across += num.Mean(s.Sides[2*(1-axis):][:2]) / float64(len(sites))
			empty[i] = empty[i] && c.At(s.Cell).Class == Empty
		}
		strips[i] = empty[i] || across < unbroken && !slices.ContainsFunc(sites, func(s *Site) bool { return s.Look.Distance(&sites[0].Look) > 2*sameLook })
		if !strips[i] {
			others, partings = append(others, sites...), append(partings, across)
		}
	}
	// On a board without lines, a row of one colour is a strip too.
	for i := range strips {
		if first := c.Survey.At(c.line(axis, i).Min); strips[i] && !empty[i] && num.Quantile(partings, 0) < lined {
			strips[i] = !slices.ContainsFunc(others, func(s *Site) bool { return s.Look.Distance(&first.Look) < sameLook })
		}
	}
	return strips
}

// IsCutShort reports whether cells of the board seem to lie outside it.
func (c *Candidate) IsCutShort() bool {
	return c.hasStrays() || slices.ContainsFunc(geom.Beyond[:], c.goesOn)
}

// hasStrays reports whether a site near the board, and not on it, looks like one of
// its classes, and is framed or patterned as no plain ground is.
func (c *Candidate) hasStrays() bool {
	const reach, minFraming, maxSpreads = 4, .7, 2
	const minTexture = 3 * Faint
	members := c.Members()
	return slices.ContainsFunc(c.Survey.Within(c.Box.Inset(-reach)), func(s *Site) bool {
		if c.At(s.Cell).Class != Empty || slices.Min(s.Sides[:]) < minFraming && s.Look.Texture() < minTexture || slices.Contains(c.Sockets, s.Cell) {
			return false
		}
		m := c.Palette.Match(&s.Look)
		return len(members[m.Best]) > 0 && m.toBest < min(maxSpreads*c.Palette.spread()+Faint, max(s.Look.Texture()/2, 2*Faint))
	})
}

// goesOn reports whether the line of sites beyond one side of the board has only the
// board's colours at their centres, and more than one of them.
func (c *Candidate) goesOn(step image.Point) bool {
	const minSites, sameShade = 3, 2 * Faint
	count, classes := 0, map[int]bool{}
	for cell := range geom.Cells(c.Box) {
		if s := c.Survey.At(cell.Add(step)); !s.Cell.In(c.Box) && s.Shown && c.At(cell).Class != Empty {
			class := slices.IndexFunc(c.Palette, func(k Class) bool { return num.Distance(k.Center[:], s.Center[:]) < sameShade })
			count, classes[class] = count+1, true
		}
	}
	return count >= minSites && len(classes) > 1 && !classes[-1]
}

// HasBareCells reports whether one of three or more classes is plain, and lacks the
// outline that the others have. Those cells may be holes, or empty.
func (c *Candidate) HasBareCells() bool {
	const unframed, framed, plain = .6, .8, 2 * Faint
	const ownOutline = .9 // The neighbours of a hole frame it nearly this well.
	ground, bare, outlined := c.Ground(), 0, 0
	for class, members := range c.Members() {
		look, framing := &c.Palette[class].Look, 0.
		for _, s := range members {
			framing += s.Framing() / float64(len(members))
		}
		isGround := ground != nil && num.Distance(look[:3], ground[:]) < Faint
		switch {
		case len(members) == 0:
		case look.Texture() < plain && (framing < unframed || isGround && framing < ownOutline):
			bare++
		case framing > framed:
			outlined++
		}
	}
	return bare > 0 && outlined >= 2
}

// IsPatterned reports whether a large board is far less mixed than its colours would
// be by chance, or any board is a plain oblong of one colour. It may be a drawing, or some other game.
func (c *Candidate) IsPatterned() bool {
	const large, minShare = 100, .4
	sizes, total := c.ClassSizes()
	byChance := 1.
	for _, n := range sizes {
		byChance -= float64(n*n) / float64(total*total)
	}
	return total > large && c.Mixing() <= minShare*byChance || len(sizes) == 1 && total == geom.Area(c.Box) && c.Box.Dx() != c.Box.Dy()
}
