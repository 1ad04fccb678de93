package tray

import (
	"cmp"
	"image"
	"slices"

	"hirameki/model/boardimage/internal/geom"
)

// The sides that a tray may have, in cells.
const minSide, maxSide = 3, 20

// Fits reports whether a tray may have the size.
func Fits(size image.Point) bool {
	return min(size.X, size.Y) >= minSide && max(size.X, size.Y) <= maxSide && size.X*size.Y <= maxCells
}

// usualSizes returns the sizes of the sets' own boards, either way round.
func usualSizes(sets []*set) (sizes []image.Point) {
	for _, s := range sets {
		own := s.boardSize()
		for _, size := range []image.Point{own, {own.Y, own.X}} {
			if Fits(size) && !slices.Contains(sizes, size) {
				sizes = append(sizes, size)
			}
		}
	}
	return sizes
}

// allSizes returns those that a tray may have, or the one that is given.
func allSizes(given image.Point) []image.Point {
	return slices.DeleteFunc(slices.Collect(geom.Cells(image.Rect(0, 0, maxSide+1, maxSide+1))), func(size image.Point) bool {
		return !Fits(size) || given != image.Point{} && size != given
	})
}

// likeliestBox returns the rectangle of any size whose cells gain most, and their gain.
func (v *survey) likeliestBox() (box image.Rectangle, gain float64) {
	gains := make([]float64, len(v.sites))
	for i := range gains {
		gains[i] = v.sites[i].gain()
	}
	box = geom.BestRectangle(v.area, gains)
	for cell := range geom.Cells(box) {
		gain += v.at(cell).gain()
	}
	return box, gain * min(1, maxCells/float64(geom.Area(box)+1))
}

// promise is a box, with a guess at its score.
type promise struct {
	box  image.Rectangle
	gain float64
}

// promisingBoxes returns the boxes of a survey that are worth covering, the likeliest first.
func (v *survey) promisingBoxes(sets []*set, given image.Point) []promise {
	const ofUsualSize, ofAnySize = 4, 3
	// sums has the gains above and to the left of each corner.
	corners := image.Rectangle{v.area.Min, v.area.Max.Add(image.Pt(1, 1))}
	sums := make([]float64, geom.Area(corners))
	sum := func(x, y int) *float64 { return &sums[geom.IndexIn(corners, image.Pt(x, y))] }
	for c := range geom.Cells(v.area) {
		*sum(c.X+1, c.Y+1) = v.at(c).gain() + *sum(c.X, c.Y+1) + *sum(c.X+1, c.Y) - *sum(c.X, c.Y)
	}
	byGain := func(a, b promise) int { return cmp.Compare(b.gain, a.gain) }
	var usual, others []promise
	for _, size := range allSizes(given) {
		list, most, prior := &others, ofAnySize, 0.
		if size == given || slices.Contains(usualSizes(sets), size) {
			list, most = &usual, ofUsualSize
		}
		for _, s := range sets {
			prior = max(prior, s.prior(size, s.Beads))
		}
		for from := range geom.Cells(image.Rectangle{corners.Min, corners.Max.Sub(size)}) {
			to := from.Add(size)
			p := promise{image.Rectangle{from, to}, prior + *sum(to.X, to.Y) - *sum(from.X, to.Y) - *sum(to.X, from.Y) + *sum(from.X, from.Y)}
			if at, _ := slices.BinarySearchFunc(*list, p, byGain); at < most && p.gain > 0 {
				*list = slices.Insert(*list, at, p)[:min(len(*list)+1, most)]
			}
		}
	}
	return slices.SortedStableFunc(slices.Values(append(usual, others...)), byGain)
}

// readBoxes returns the readings of a survey's likely boxes, and of those that differ
// by a row or column from the best of them. Any that cannot reach atLeast may be left out.
func (v *survey) readBoxes(sets []*set, given image.Point, atLeast float64) (all []*Reading) {
	var tried []image.Rectangle
	var best *Reading
	try := func(box image.Rectangle) {
		if !Fits(box.Size()) || given != (image.Point{}) && box.Size() != given || slices.Contains(tried, box) {
			return
		}
		tried = append(tried, box)
		for cell := range geom.Cells(box) {
			if !v.at(cell).shown {
				return
			}
		}
		if r := newBoard(v, box).read(sets, atLeast); r != nil && r.score > atLeast {
			if all, atLeast = append(all, r), max(atLeast, r.score-closeRival); best == nil || r.score > best.score {
				best = r
			}
		}
	}
	for _, p := range v.promisingBoxes(sets, given) {
		const surprise = 8 // the most by which a score is likely to pass its guess
		if p.gain+surprise > atLeast {
			try(p.box)
		}
	}
	try(v.Box)
	for from := (*Reading)(nil); from != best; {
		from = best
		for _, step := range geom.Beyond {
			try(from.Box.Add(step))
			try(image.Rectangle{from.Box.Min.Add(step), from.Box.Max})
			try(image.Rectangle{from.Box.Min, from.Box.Max.Add(step)})
		}
	}
	return all
}
