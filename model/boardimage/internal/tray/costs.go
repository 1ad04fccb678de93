package tray

import (
	"image"
	"math/bits"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// board is a box of a survey, with the odds that any two of its cells are of one piece.
type board struct {
	*survey
	box image.Rectangle
	// cells run along the shorter side first, which keeps a cover's frontier short.
	cells     []image.Point
	threshold float64 // the distance at which two colours are as likely one as two
	round     bool    // its pieces are made of beads
	grounds   []rgb   // what may be the colour of the tray itself
	// joinCost is that of having two cells in one piece, and partCost of parting two neighbours.
	joinCost, partCost [maxCells][maxCells]float32
	outlineCost        [maxCells]float32 // of parting a cell from all its neighbours
}

func (b *board) index(cell image.Point) int {
	p, size := cell.Sub(b.box.Min), b.box.Size()
	if size.X > size.Y {
		return p.X*size.Y + p.Y
	}
	return p.Y*size.X + p.X
}

func (b *board) site(i int) *site { return b.at(b.cells[i]) }

func newBoard(v *survey, box image.Rectangle) *board {
	b := &board{survey: v, box: box, cells: make([]image.Point, geom.Area(box))}
	for cell := range geom.Cells(box) {
		b.cells[b.index(cell)] = cell
	}
	b.measureNoise()
	b.measureGround()
	b.measurePairs()
	return b
}

// measureNoise goes by each cell's likest neighbour, which is nearly always of its own piece.
func (b *board) measureNoise() {
	const quantile, factor, least, most = .65, 2.6, 9, 30
	var nearest, inPieces []float64
	for _, cell := range b.cells {
		distance := float64(most)
		for _, step := range geom.Beyond {
			if next := cell.Add(step); next.In(b.box) {
				distance = min(distance, b.at(cell).color.distance(b.at(next).color))
			}
		}
		if nearest = append(nearest, distance); b.at(cell).mayBePiece() {
			inPieces = append(inPieces, distance)
		}
	}
	// Glossy pieces vary more than empty cells, which may be most of the board.
	b.threshold = min(least+factor*max(num.Quantile(nearest, quantile), num.Quantile(inPieces, quantile/2)), most)
}

// measureGround finds the tray's colour between beads, or else around the box.
func (b *board) measureGround() {
	var gaps, rim []rgb
	pieces := 0
	for cell := range geom.Cells(b.box.Inset(-1)) {
		switch s := b.at(cell); {
		case s.shown && !cell.In(b.box):
			rim = append(rim, s.color)
		case s.shown && s.mayBePiece():
			if pieces++; s.isRound() {
				gaps = append(gaps, s.corner)
			}
		}
	}
	// Beyond a thin rim lies the table or the page, which a white bead could match.
	const dark = 90
	b.round = 3*len(gaps) > 2*pieces
	if around := median(rim); !b.round || slices.Max(around[:]) < dark {
		b.grounds = append(b.grounds, around)
	}
	if b.round {
		b.grounds = append(b.grounds, median(gaps))
	}
}

// usualSeam returns how plain a line there is within pieces: none in some toys, a groove in others.
func (b *board) usualSeam() float64 {
	const quantile, few = .35, 6
	var all, inPieces []float64
	for _, cell := range b.cells {
		for axis, seam := range b.at(cell).seams {
			if next := cell.Add(geom.Beyond[2*axis+1]); next.In(b.box) && b.at(cell).color.distance(b.at(next).color) < b.threshold {
				if all = append(all, seam); b.at(cell).mayBePiece() {
					inPieces = append(inPieces, seam)
				}
			}
		}
	}
	if len(inPieces) < few {
		return num.Quantile(all, quantile)
	}
	return num.Quantile(inPieces, quantile)
}

// faintestSeam returns the least between two cells of a colour, as one line is plainer on some colours than on others.
func (b *board) faintestSeam(c rgb) float64 {
	var seams []float64
	for _, cell := range b.cells {
		for axis, seam := range b.at(cell).seams {
			if next := b.at(cell.Add(geom.Beyond[2*axis+1])); b.at(cell).color.distance(c) < b.threshold && next.color.distance(c) < b.threshold {
				seams = append(seams, seam)
			}
		}
	}
	return num.Quantile(seams, 0)
}

func (b *board) measurePairs() {
	const (
		farWeight             = .25 // of two cells that are no neighbours
		seamFactor, seamSlack = 2, 12
		seamWeight, maxSeam   = .5, 1.5 // the last in thresholds
	)
	usual := b.usualSeam()
	for i, cell := range b.cells {
		for j := range i {
			if apart := b.cells[j].Sub(cell); max(apart.X, -apart.X)+max(apart.Y, -apart.Y) <= 4 {
				cost := float32(farWeight * max(differenceOdds(b.site(i).color.distance(b.site(j).color), b.threshold), 0))
				b.joinCost[i][j], b.joinCost[j][i] = cost, cost
			}
		}
	}
	for i, cell := range b.cells {
		plainSeam := seamFactor*max(usual, b.faintestSeam(b.site(i).color)) + seamSlack
		for side, step := range geom.Beyond {
			own, next := b.at(cell), b.at(cell.Add(step))
			if !next.shown {
				continue
			}
			seam := own.seams[side/2]
			if side == geom.Left || side == geom.Top {
				seam = next.seams[side/2]
			}
			odds := differenceOdds(own.color.distance(next.color)+num.Clamp(seamWeight*(seam-plainSeam), 0, maxSeam*b.threshold), b.threshold)
			part := float32(max(-odds, 0) / 2) // The piece on each side pays half.
			if b.outlineCost[i] += part; !cell.Add(step).In(b.box) {
				b.outlineCost[i] += part
			} else {
				j := b.index(cell.Add(step))
				b.joinCost[i][j], b.partCost[i][j] = float32(max(odds, 0)), part
			}
		}
	}
}

// placements returns the ways to lay a set's pieces that the colours do not rule out.
func (b *board) placements(s *set) (options []option) {
	const maxJoinCost = 7
	var members []int
	for piece, orientations := range s.orientations {
		for _, cells := range orientations {
			var extent image.Point
			for _, c := range cells {
				extent = image.Pt(max(extent.X, c.X), max(extent.Y, c.Y))
			}
			for origin := range geom.Cells(image.Rectangle{b.box.Min, b.box.Max.Sub(extent)}) {
				var join, part float32
				o := option{label: piece}
				members = members[:0]
				for _, c := range cells {
					i := b.index(origin.Add(image.Pt(c.X, c.Y)))
					for _, j := range members {
						join, part = join+b.joinCost[i][j], part-2*b.partCost[i][j]
					}
					if join > maxJoinCost {
						break
					}
					members, o.cells, part = append(members, i), o.cells|1<<i, part+b.outlineCost[i]
				}
				if o.cost, o.misfit = float64(join+part), float64(join); len(members) == len(cells) {
					options = append(options, o)
				}
			}
		}
	}
	return options
}

// cellSet has a bit for each of a board's cells.
type cellSet uint64

// maxCells is the most that a tray may have.
const maxCells = 64

func (s cellSet) count() int { return bits.OnesCount64(uint64(s)) }

func (s cellSet) first() int { return bits.TrailingZeros64(uint64(s)) }

func (s cellSet) all(yield func(int) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

// colorOf returns the middle colour of some cells.
func (b *board) colorOf(cells cellSet) rgb {
	var colors []rgb
	for i := range cells.all {
		colors = append(colors, b.site(i).color)
	}
	return median(colors)
}
