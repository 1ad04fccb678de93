package samegame

import (
	"image"
	"slices"

	"hirameki/model/boardimage/internal/cells"
)

// This file finds the sockets: empty cells that are drawn.

// sockets says which classes are drawn where a tile has gone, or is nil if none
// is. Sockets lie on tiles but never between them, and either fill the pile up to
// a rectangle or outnumber every colour.
func (f *pileFinder) sockets(p pile) []bool {
	const (
		near, wide                 = 2 * cells.Faint, 5 * cells.Faint
		overPerBetween, minSockets = 10, 12
	)
	var best []bool
	most := 0
	// A chequer, or a fading background, makes several classes that are much alike.
	for _, likeness := range []float64{0, near, wide} {
		for class := range f.Palette {
			family := make([]bool, len(f.Palette))
			for other := range family {
				family[other] = f.Palette[class].Look.Distance(&f.Palette[other].Look) <= likeness
			}
			count, over, between, commonest := f.layers(p, family)
			// Vivid cells are more likely a colour, unless they are many and fill the pile up.
			if cells.AllVivid([]cells.Look{f.Palette[class].Look}) && (!p.level() || count < len(p.heights)) {
				continue
			}
			// The widest family must not take in a colour that happens to lie on top.
			if (best == nil || likeness < wide) && count > max(most, 1) && over > 0 && overPerBetween*between <= over &&
				(p.level() || count > max(2*commonest, minSockets)) {
				best, most = family, count
			}
		}
	}
	return best
}

// layers counts a family's cells in the pile, the columns in which they lie on
// other tiles, those in which other tiles lie on them in turn, and the cells of
// the commonest other class.
func (f *pileFinder) layers(p pile, family []bool) (count, over, between, commonest int) {
	const minStrangers = 4
	others := make([]int, len(family))
	// Among many sockets, the last few tiles may be too rare to have a class.
	fewTiles := len(family) == 1 && len(slices.DeleteFunc(p.cells(), func(cell image.Point) bool { return f.At(cell).Class != cells.Unmatched })) >= minStrangers
	for x, height := range p.heights {
		changes, inFamily := 0, true // counted from the first cell that is not of the family
		for y := range height {
			class := f.At(p.corner.Add(image.Pt(x, -y))).Class
			member := class != cells.Unmatched && family[class]
			switch {
			case member:
				count++
			case class != cells.Unmatched:
				others[class]++
			case !fewTiles:
				continue
			}
			if member != inFamily {
				changes, inFamily = changes+1, member
			}
		}
		if changes >= 2 {
			over++
		}
		if changes >= 3 {
			between++
		}
	}
	return count, over, between, slices.Max(others)
}

// socketsAround returns the sites above a pile's floor that are framed like tiles,
// and yet are not.
func (f *pileFinder) socketsAround(p pile) (sockets []image.Point) {
	const minFraming = .6
	for _, s := range f.Within(f.Area) {
		if s.Cell.Y <= p.corner.Y && s.Class != cells.Unmatched && !f.isTile[s.Class] && slices.Min(s.Sides[:]) > minFraming {
			sockets = append(sockets, s.Cell)
		}
	}
	return sockets
}

// fillsSocket reports whether a site of no class, on a board of sockets, is far from
// being one. It is then a tile of a rare colour.
func (f *pileFinder) fillsSocket(s *cells.Site) bool {
	const minFraming, minDistance = .1, 5 * cells.Faint
	if s.Class != cells.Unmatched || !s.Cell.In(f.Box) || !slices.Contains(f.isSocket, true) || slices.Min(s.Sides[:]) < minFraming {
		return false
	}
	for class, isSocket := range f.isSocket {
		if isSocket && s.Look.Distance(&f.Palette[class].Look) < minDistance {
			return false
		}
	}
	return true
}
