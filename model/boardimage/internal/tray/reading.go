package tray

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/grid"
	"hirameki/model/boardimage/internal/num"
)

// Reading is one way to read a box as a tray.
type Reading struct {
	grid.Lattice
	// Sets are those that the pieces could be of. The labels are those of the first.
	Sets []string
	// OtherBox says that another box in the same place reads nearly as well, and OtherTray that there is a tray elsewhere.
	OtherBox, OtherTray bool

	board  *board
	set    *set
	cover  cover
	unsure cellSet
	// score ranks readings of different boxes, and preference those of one.
	score, preference float64
}

// read returns the best reading of a board, unless none scores above atLeast.
func (b *board) read(sets []*set, atLeast float64) *Reading {
	const maxCellCost = .45 // on average, in what is still a tray
	maxCost := math.Inf(1)
	if atLeast > 0 {
		maxCost = maxCellCost * float64(len(b.cells))
	}
	const maxBonus = trayColorScore + 2*ampleColorScore
	var all []*Reading
	preferred := math.Inf(-1)
	clusters := b.clusters()
	empties := b.emptyGuesses(clusters)
	most := b.outlineScore()
	for i := range b.cells {
		most += max(b.site(i).pieceScore(), emptyScore*b.site(i).repetition, 0)
	}
	for _, s := range sets {
		prior, pegs := s.prior(b.box.Size(), b.round), []*guess{nil}
		if s.Pegs > 0 && !s.hasBoard(b.box.Size()) && len(sets) > 1 || most+prior <= atLeast {
			continue
		} else if s.Pegs > 0 {
			for _, g := range b.pegGuesses(clusters, s.Pegs) {
				pegs = append(pegs, &g)
			}
		}
		placements := b.placements(s)
		for _, empty := range empties {
			for _, peg := range pegs {
				if r := b.readAs(s, placements, &empty, peg, min(most+prior-atLeast+closeRival, prior+maxBonus-preferred, maxCost)); r != nil {
					all, preferred = append(all, r), max(preferred, r.preference-closeRival)
				}
			}
		}
	}
	if len(all) == 0 {
		return nil
	}
	slices.SortStableFunc(all, func(a, b *Reading) int { return cmp.Compare(b.preference, a.preference) })
	best := all[0]
	for _, r := range all {
		if r.preference > best.preference-closeRival {
			if best.unsure |= best.cover.differences(r.cover); !slices.Contains(best.Sets, r.set.Name) {
				best.Sets = append(best.Sets, r.set.Name)
			}
		}
	}
	return best
}

func (b *board) readAs(s *set, placements []option, empty, peg *guess, limit float64) *Reading {
	const missingPegs, repeatCost, sliderCost = 10, 1.5, 2 * sliderSide
	r, pegs := &Reading{Lattice: grid.Lattice{ToPicture: b.ToPicture, Box: b.box}, board: b, set: s}, s.Pegs
	if peg == nil && pegs > 0 {
		pegs, r.score = 0, -missingPegs
	}
	var ok bool
	if r.cover, r.unsure, ok = cheapestCover(len(b.cells), b.options(placements, empty, peg), pegs, limit+r.score); !ok {
		return nil
	}
	r.preference = r.score + s.prior(b.box.Size(), b.round) - r.cover.cost
	r.score = r.preference + r.cellScore() + b.outlineScore()
	if r.labelled(Empty)&empty.cells != 0 {
		r.preference, r.score = r.preference+empty.prior, r.score+num.Clamp(empty.prior, -trayColorScore, 0)/2
	}
	if distinct, repeated := r.evidence(); distinct > 1 { // A toy has a colour for each piece, or one for all.
		r.preference -= repeatCost * float64(repeated)
	}
	if slices.ContainsFunc(r.pieces(), b.isSlider) {
		r.score -= sliderCost
	}
	colors := 0.
	for _, o := range r.pieces() {
		colors += s.colorScore(o.label, b.colorOf(o.cells))
	}
	r.preference += min(colors, ampleColorScore*math.Sqrt(colors/ampleColorScore))
	return r
}

// isSlider reports whether what seems a straight piece is a rim, or the bar that sets a box's length:
// it lies across one end, and has the colour of the box.
func (b *board) isSlider(o option) bool {
	const end, likeBox, fewest = cellSet(1)<<sliderSide - 1, 1.5 * sameColor, 2
	if min(b.box.Dx(), b.box.Dy()) != sliderSide || o.cells != end && o.cells != end<<(len(b.cells)-sliderSide) {
		return false
	}
	bar, alike := b.colorOf(o.cells), 0
	for cell := range geom.Cells(b.box.Inset(-1)) {
		if s := b.at(cell); s.shown && !cell.In(b.box) && s.color.distance(bar) < likeBox {
			alike++
		}
	}
	return alike >= fewest || bar.distance(b.grounds[0]) < likeBox
}

// outlineScore counts the sides of the box along which an edge runs.
func (b *board) outlineScore() (score float64) {
	for _, cell := range b.cells {
		for side, step := range geom.Beyond {
			if _, length := geom.OnAxis(side/2, b.box.Size()); !cell.Add(step).In(b.box) {
				score += b.borders.Agreement(cell, side) / float64(length)
			}
		}
	}
	return score
}

// cellScore sums how far each cell looks like what it is taken for.
func (r *Reading) cellScore() (score float64) {
	const fewEmpty = 6
	b, empty, pegs := r.board, r.labelled(Empty), r.labelled(Peg)
	var occupied image.Rectangle
	for i, cell := range b.cells {
		switch {
		case empty>>i&1 == 1:
			continue
		case pegs>>i&1 == 1:
			score += b.site(i).pegScore()
		default:
			score += b.site(i).pieceScore()
		}
		occupied = occupied.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	}
	// An empty cell among pieces has no like neighbours to repeat.
	for i := range empty.all {
		switch own := emptyScore * b.site(i).repetition; {
		case !b.cells[i].In(occupied):
			score += own
		case empty.count() > fewEmpty:
			score += max(own, own/3)
		default:
			score += max(own, b.site(i).pieceScore())
		}
	}
	return score
}

func (r *Reading) labelled(label int) (cells cellSet) {
	for _, o := range r.cover.options {
		if o.label == label {
			cells |= o.cells
		}
	}
	return cells
}

func (r *Reading) pieces() []option {
	return slices.DeleteFunc(slices.Clone(r.cover.options), func(o option) bool { return o.label < 0 })
}

// misfits returns the cells whose colours are not those of what they are taken for.
func (r *Reading) misfits() (cells cellSet) {
	const cellMisfit, pieceMisfit = 1.5, 4
	for _, o := range r.cover.options {
		if o.misfit > pieceMisfit || o.label < 0 && o.misfit > cellMisfit {
			cells |= o.cells
		}
	}
	return cells
}

// Whole reports whether the colours make whole pieces of the set, and all its pegs.
func (r *Reading) Whole() bool { return r.misfits() == 0 && r.labelled(Peg).count() == r.set.Pegs }

// At returns a cell's label, and whether a person should check it.
func (r *Reading) At(cell image.Point) (label int, doubtful bool) {
	bit := cellSet(1) << r.board.index(cell)
	o := r.cover.options[slices.IndexFunc(r.cover.options, func(o option) bool { return o.cells&bit != 0 })]
	return o.label, (r.unsure|r.misfits())&bit != 0
}

// ColorAt returns a cell's colour.
func (r *Reading) ColorAt(cell image.Point) color.RGBA { return r.board.at(cell).color.rgba() }
