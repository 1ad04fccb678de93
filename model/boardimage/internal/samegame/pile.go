package samegame

import (
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// pile is where a SameGame's tiles are: columns that stand on one floor.
type pile struct {
	corner  image.Point // the bottom cell of the first column
	heights []int
}

func (p pile) box() image.Rectangle {
	if len(p.heights) == 0 {
		return image.Rectangle{}
	}
	return image.Rect(0, 1-slices.Max(p.heights), len(p.heights), 1).Add(p.corner)
}

func (p pile) cells() []image.Point {
	var cells []image.Point
	for cell := range geom.Cells(p.box()) {
		if p.corner.Y-cell.Y < p.heights[cell.X-p.corner.X] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// level reports whether the pile is a rectangle, but for a few columns.
func (p pile) level() bool {
	heights := slices.Sorted(slices.Values(p.heights))
	return len(heights) > 0 && heights[len(heights)/8] == heights[len(heights)*7/8]
}

// newPileFinder tells a survey's tiles from its background.
type pileFinder struct {
	*cells.Survey
	fixed image.Rectangle // the board's box if that is known, or else empty

	// For each class:
	isTile, isSocket []bool
	seamless         []float64
}

func newPileFinder(v *cells.Survey, fixed image.Rectangle) *pileFinder {
	members := make(cells.Partition, len(v.Palette))
	for _, s := range v.Within(v.Area) {
		if s.Class != cells.Unmatched {
			members[s.Class] = append(members[s.Class], s)
		}
	}
	f := &pileFinder{Survey: v, fixed: fixed, isSocket: make([]bool, len(members)), seamless: v.Seamless()}
	for _, class := range members {
		f.isTile = append(f.isTile, len(class) > 0 && (framedAsTiles(v, class) || enclosed(v, class)))
	}
	return f
}

// framedAsTiles reports whether a class has edges on all four sides, taking its
// members together. A background has few, and a margin has them on one side. Tiles
// with no lines between them may have few too, but they lie between others.
func framedAsTiles(v *cells.Survey, class []*cells.Site) bool {
	const (
		minFraming, allowance = .42, .2
		seldom, often         = .1, .4
	)
	var sides [4]float64
	n, between := 0., 0.
	for _, s := range class {
		if !s.Cell.In(v.Box.Inset(-2)) {
			continue
		}
		n++
		for side, likeness := range s.Sides {
			sides[side] += likeness
		}
		if meetsOtherCell(v, s, geom.Top) && meetsOtherCell(v, s, geom.Bottom) {
			between++
		}
	}
	return slices.Min(sides[:]) > n*(minFraming-allowance*num.Ramp(between/max(n, 1), seldom, often))
}

// enclosed reports whether a class ends at a cell's edge wherever it ends, as a
// long run of joined tiles does, and a background does not.
func enclosed(v *cells.Survey, class []*cells.Site) bool {
	const minFraming = .75
	for side, step := range geom.Beyond {
		var ends []float64
		for _, s := range class {
			if v.At(s.Cell.Add(step)).Class != s.Class {
				ends = append(ends, s.Sides[side])
			}
		}
		if num.Mean(ends) < minFraming {
			return false
		}
	}
	return true
}

// meetsOtherCell reports whether the run of a site's class ends, on one side, at a
// cell of the box.
func meetsOtherCell(v *cells.Survey, s *cells.Site, side int) bool {
	const minFraming = .45
	other := s
	for other.Class == s.Class {
		other = v.At(other.Cell.Add(geom.Beyond[side]))
	}
	return other.Class != cells.Unmatched && other.Cell.In(v.Box) && other.Framing() > minFraming
}

// find returns the likeliest pile.
func (f *pileFinder) find() pile {
	p := f.stack()
	if margin := f.margin(p); margin != cells.Unmatched {
		f.isTile[margin] = false
		p = f.stack()
	}
	if sockets := f.sockets(p); sockets != nil {
		for class, is := range sockets {
			f.isTile[class], f.isSocket[class] = f.isTile[class] && !is, is
		}
		p = f.stack()
	}
	return p
}

// margin returns the class of a pile's bottom row if that is one unbroken strip,
// or else unmatched.
func (f *pileFinder) margin(p pile) int {
	const (
		minWidth       = 5
		unlined, lined = .5, .75
	)
	if len(p.heights) < minWidth || !f.fixed.Empty() {
		return cells.Unmatched
	}
	class, plain := f.At(p.corner.Add(image.Pt(len(p.heights)/2, 0))).Class, 0
	for x := range p.heights {
		if s := f.At(p.corner.Add(image.Pt(x, 0))); s.Class == class && min(s.Sides[geom.Left], s.Sides[geom.Right]) < unlined {
			plain++
		}
	}
	// Joined tiles make such a strip too, but one that stands on an edge from end to end.
	first, last := f.At(p.corner), f.At(p.corner.Add(image.Pt(len(p.heights)-1, 0)))
	if 10*plain < 8*len(p.heights) || min(first.Sides[geom.Left], first.Sides[geom.Bottom], last.Sides[geom.Right], last.Sides[geom.Bottom]) > lined {
		return cells.Unmatched
	}
	return class
}

// gain is above 0 for a site that is more likely a tile than not.
func (f *pileFinder) gain(s *cells.Site) float64 {
	const (
		offPictureCost                                               = 3
		blankCost, blankGain, perFraming                             = .6, 1.1, .5 // for a site of a tile's class
		framedGain, unframed, framed                                 = 1.6, .2, .7
		likelyGain                                                   = .4
		strangerCost, strangerGain, strangerUnframed, strangerFramed = .8, 1.2, .3, .8
	)
	switch {
	case !s.Shown:
		return -offPictureCost
	case f.opensUpwards(s):
		return -1
	case s.Class != cells.Unmatched && f.isTile[s.Class]:
		// A blank site may be a tile only where tiles run together.
		return max(f.seamless[s.Class]*(blankGain+perFraming*s.Framing())-blankCost, framedGain*num.Ramp(s.Framing(), unframed, framed)-blankCost)
	case f.marked(s), f.fillsSocket(s):
		return likelyGain
	case s.Class != cells.Unmatched && !f.standsOut(s):
		return -1
	}
	return -strangerCost + strangerGain*num.Ramp(.5*s.Framing()+.5*slices.Min(s.Sides[:]), strangerUnframed, strangerFramed)
}

// opensUpwards reports whether a site is a notch between columns: the tiles around
// it frame it, but the background above runs on into it.
func (f *pileFinder) opensUpwards(s *cells.Site) bool {
	const framed, plain = .5, 2 * cells.Faint
	above := f.At(s.Cell.Add(geom.Beyond[geom.Top]))
	if !above.Shown || above.Class != cells.Unmatched && f.isTile[above.Class] || slices.Min(above.Sides[:]) > framed {
		return false
	}
	return above.Look.Texture() < plain && s.Look.Distance(&above.Look) < plain
}

// standsOut reports whether a site of a background's class is a tile all the same,
// in nearly the background's colour.
func (f *pileFinder) standsOut(s *cells.Site) bool {
	const wellFramed = .7
	return !f.isSocket[s.Class] && slices.Min(s.Sides[:]) > wellFramed && s.Look.Distance(&f.Palette[s.Class].Look) > cells.Faint/2
}

// marked reports whether a site has a tile's centre in other surroundings, as a
// selected tile may.
func (f *pileFinder) marked(s *cells.Site) bool {
	const minTexture, minContrast, maxDistance = 3 * cells.Faint, 4 * cells.Faint, 2.5 * cells.Faint
	if s.Look.Texture() < minTexture || num.Distance(s.Center[:], s.Look[:3]) < minContrast {
		return false
	}
	for class := range f.Palette {
		if f.isTile[class] && num.Distance(f.Palette[class].Center[:], s.Center[:]) < maxDistance {
			return true
		}
	}
	return false
}

// stack tries each row as the floor, and raises each column as far as it gains.
func (f *pileFinder) stack() pile {
	const emptyColumnCost = 1.5
	area, firstFloor := f.Area, f.Box.Min.Y
	if !f.fixed.Empty() {
		area, firstFloor = f.fixed, f.fixed.Max.Y-1
	}
	gains := make([]float64, geom.Area(area))
	for cell := range geom.Cells(area) {
		gains[geom.IndexIn(area, cell)] = f.gain(f.At(cell))
	}
	best, most := pile{}, math.Inf(-1)
	for floor := firstFloor; floor < area.Max.Y; floor++ {
		heights, worths := make([]int, area.Dx()), make([]float64, area.Dx())
		for x := range heights {
			sum := 0.
			for y := floor; y >= area.Min.Y; y-- {
				if sum += gains[geom.IndexIn(area, image.Pt(area.Min.X+x, y))]; sum > worths[x] {
					heights[x], worths[x] = floor-y+1, sum
				}
			}
			if heights[x] == 0 {
				worths[x] = -emptyColumnCost // Most games close an empty column.
			}
		}
		from, to, worth := num.BestRun(worths)
		if !f.fixed.Empty() {
			from, to = 0, len(heights)
		} else if to > from {
			from, to = acrossGaps(worths, from, to)
		}
		if worth > most {
			best, most = pile{image.Pt(area.Min.X+from, floor), heights[from:to]}, worth
		}
	}
	return best
}

// acrossGaps extends a run of columns to the furthest that are sure to hold a tile,
// as where empty columns do not close.
func acrossGaps(worths []float64, from, to int) (int, int) {
	const sure = .8
	for x, worth := range worths {
		if worth > sure {
			from, to = min(from, x), max(to, x+1)
		}
	}
	return from, to
}
