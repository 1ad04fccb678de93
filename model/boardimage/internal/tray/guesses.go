package tray

import (
	"cmp"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// guess is a colour that empty cells or pegs may have.
type guess struct {
	color rgb
	cells cellSet
	// odds are each cell's against having that colour.
	odds [maxCells]float64
	// prior scores how likely empty cells are to have it.
	prior float64
}

// noGuess is the guess that no cell is empty.
func noGuess() (g guess) {
	for i := range g.odds {
		g.odds[i] = differenceOdds(math.Inf(1), 1)
	}
	return g
}

// clusters sorts a board's cells by colour, the commonest first.
func (b *board) clusters() (all []guess) {
	const spread = 1.3 // in thresholds, as the light varies more over a tray than between neighbours
	near := make([]cellSet, len(b.cells))
	for i := range near {
		for j := range i + 1 {
			if b.site(i).color.distance(b.site(j).color) < spread*b.threshold {
				near[i], near[j] = near[i]|1<<j, near[j]|1<<i
			}
		}
	}
	for left := cellSet(1)<<len(near) - 1; left != 0; {
		cells := left & slices.MaxFunc(near, func(a, b cellSet) int { return (a & left).count() - (b & left).count() })
		all, left = append(all, guess{color: b.colorOf(cells), cells: cells}), left&^cells
	}
	return all
}

// weigh fills in a guess's odds. Each cell is compared with the nearest of the cluster's
// other cells, which lie in much the same light.
func (b *board) weigh(g guess) guess {
	const spread, falloff = 1.2, 3
	for i, cell := range b.cells {
		const centerWeight = .01
		sum, total := rgb{}.plus(g.color, centerWeight), centerWeight
		for j := range (g.cells &^ (1 << i)).all {
			apart := geom.PointOf(cell.Sub(b.cells[j])).Length()
			weight := 1 / math.Pow(apart, falloff)
			sum, total = sum.plus(b.site(j).color, weight), total+weight
		}
		own := b.site(i).color
		g.odds[i] = differenceOdds(min(own.distance(rgb{}.plus(sum, 1/total)), own.distance(g.color)), spread*b.threshold)
	}
	return g
}

// ruled corrects a guess at empty cells that have lines between them: two with no line
// are more likely a piece of the tray's own colour.
func (b *board) ruled(g guess) guess {
	const usualQuantile, minLine, missingShare, odds = .7, 30, .2, 1.5
	var seams []float64
	var pairs []cellSet
	for i := range g.cells.all {
		for axis, seam := range b.site(i).seams {
			if next := b.cells[i].Add(geom.Beyond[2*axis+1]); next.In(b.box) && g.cells>>b.index(next)&1 == 1 {
				seams, pairs = append(seams, seam), append(pairs, 1<<i|1<<b.index(next))
			}
		}
	}
	usual := num.Quantile(seams, usualQuantile)
	for k, pair := range pairs {
		for i := range pair.all {
			if usual > minLine && seams[k] < missingShare*usual {
				g.odds[i] = max(g.odds[i], odds)
			}
		}
	}
	return g
}

// trayColorScore is what it counts for that empty cells have the tray's colour, or against that they do not.
const trayColorScore = 4

// emptyGuesses are the commonest colour, the one most like the tray's, and none. The
// gap for the last piece has that piece's shape, and only its colour says that it is a gap.
func (b *board) emptyGuesses(clusters []guess) []guess {
	const (
		hueWeight        = 2
		likeTray, unlike = 40, 85
		largestPiece     = 5
	)
	clusters = slices.Clone(clusters)
	for i, g := range clusters {
		brightness, hue := g.color.split(b.ground)
		clusters[i].prior = trayColorScore * (1 - 2*num.Ramp(math.Hypot(brightnessWeight*brightness, hueWeight*hue), likeTray, unlike))
	}
	guesses := []guess{noGuess()}
	likest := slices.MaxFunc(clusters, func(a, b guess) int { return cmp.Compare(a.prior, b.prior) })
	for i, g := range clusters {
		if i == 0 && g.cells.count() > largestPiece || g.cells == likest.cells && g.prior > -trayColorScore {
			guesses = append(guesses, b.ruled(b.weigh(g)))
		}
	}
	return guesses
}

// pegGuesses are the colours that about as many cells have as there are pegs.
func (b *board) pegGuesses(clusters []guess, pegs int) (guesses []guess) {
	const fewer, more = 3, 5 // Glare may take some, and a piece may be of their colour.
	for _, g := range clusters {
		if n := g.cells.count(); n >= pegs-fewer && n <= pegs+more {
			guesses = append(guesses, b.weigh(g))
		}
	}
	return guesses
}

// options adds to the placements an empty cell and a peg in each place, at the guesses' costs.
func (b *board) options(placements []option, empty, peg *guess) []option {
	const likeEmptyWeight, likePegWeight = .6, .2
	options := make([]option, len(placements), len(placements)+2*len(b.cells))
	for k, o := range placements {
		for i := range o.cells.all {
			if o.cost += likeEmptyWeight * max(-empty.odds[i], 0); peg != nil {
				o.cost += likePegWeight * max(-peg.odds[i], 0)
			}
		}
		options[k] = o
	}
	for i := range b.cells {
		cost := max(empty.odds[i], 0)
		if options = append(options, option{1 << i, Empty, cost, cost}); peg != nil {
			cost = max(peg.odds[i], 0)
			options = append(options, option{1 << i, Peg, cost + likeEmptyWeight*max(-empty.odds[i], 0), cost})
		}
	}
	return options
}
