package tray

import (
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// Belief is how far a picture is known to show a tray.
type Belief int

// The beliefs, weakest first.
const (
	Unlikely Belief = iota // even if the picture is said to show one
	Possible               // if it is nothing else
	Likely                 // but another game could look so
	Certain
)

// evidence counts the pieces that fit their cells well: those of three cells or more with a
// colour of their own, and those of any size whose colour another piece or the pegs have too.
func (r *Reading) evidence() (distinct, repeated int) {
	const alike = .7 // in thresholds
	b, misfits, pieces := r.board, r.misfits(), r.pieces()
	var colors []rgb
	if pegs := r.labelled(Peg); pegs != 0 {
		colors = append(colors, b.colorOf(pegs))
	}
	for _, o := range pieces {
		switch c := b.colorOf(o.cells); {
		case o.cells&misfits != 0:
		case slices.ContainsFunc(colors, func(d rgb) bool { return c.distance(d) < alike*b.threshold }):
			repeated++
		case o.cells.count() > 2:
			colors, distinct = append(colors, c), distinct+1
		}
	}
	return distinct, repeated
}

// Belief goes by the pieces of different colours, which other games seldom make by chance.
func (r *Reading) Belief() Belief {
	const (
		somePieces, manyPieces, mostPieces = 3, 4, 7
		goodShare, fairShare               = .5, .4 // of the cells, for the score
		maxMisfitShare, maxCellCost        = .2, .2
		fewestPoints                       = 12
	)
	cells, own := float64(len(r.board.cells)), r.set.hasBoard(r.Box.Size())
	distinct, repeated := r.evidence()
	clean := r.Whole() && r.cover.cost < maxCellCost*cells
	plain := clean && r.cover.cost < maxCellCost/2*cells && repeated == 0 && r.score > goodShare*cells
	switch hasPegs := r.set.Pegs > 0; {
	case r.score < max(fewestPoints, fairShare*cells), float64(r.misfits().count()) > maxMisfitShare*cells,
		distinct < somePieces && (r.goesOn() || r.board.outlineScore() < -1):
		return Unlikely
	case distinct >= mostPieces, clean && distinct >= manyPieces+2*repeated,
		plain && own && (distinct >= somePieces || distinct > 0 && hasPegs && r.hasRoundPegs()):
		return Certain
	case plain && (distinct >= somePieces || own && (!hasPegs || r.hasRoundPegs())),
		clean && (distinct >= manyPieces+repeated/2 || own && !hasPegs && distinct >= somePieces):
		return Likely
	case plain && own, own && distinct >= manyPieces+repeated, clean && !hasPegs && distinct+repeated >= mostPieces:
		return Possible
	}
	return Unlikely
}

// goesOn reports whether like cells lie beyond a side of the box, which is then only a part of some grid.
func (r *Reading) goesOn() bool {
	const alike = .8
	for _, step := range geom.Beyond {
		var beyond []float64
		for cell := range geom.Cells(r.Box.Add(step)) {
			if s := r.board.at(cell); s.shown && !cell.In(r.Box) {
				beyond = append(beyond, s.repetition)
			}
		}
		if num.Mean(beyond) > alike {
			return true
		}
	}
	return false
}

// cutsPiece reports whether a piece seems to go on outside the box.
func (r *Reading) cutsPiece() bool {
	b := r.board
	for _, o := range r.pieces() {
		for i := range o.cells.all {
			for _, step := range geom.Beyond {
				cell := b.cells[i].Add(step)
				if s := b.at(cell); !cell.In(r.Box) && s.mayBePiece() && s.purity == 1 && s.color.distance(b.site(i).color) < b.threshold {
					return true
				}
			}
		}
	}
	return false
}

// hasRoundPegs reports whether the pegs stand on cells like the empty ones, as lights do not.
func (r *Reading) hasRoundPegs() bool {
	var corners []rgb
	for i := range r.labelled(Peg).all {
		corners = append(corners, r.board.site(i).corner)
	}
	floor := r.board.colorOf(r.labelled(Empty))
	return 3*median(corners).distance(floor) < r.board.colorOf(r.labelled(Peg)).distance(floor)
}
