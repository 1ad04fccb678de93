package challenge

import (
	"math/big"
	"slices"

	"hirameki/solver/polyomino"
)

// DeadEndKind names something on a board that shows it cannot be finished.
type DeadEndKind uint8

// The dead ends, in the order that they are looked for.
const (
	Pocket      DeadEndKind = iota + 1 // no choice of the pieces left adds up to a closed region
	Uncoverable                        // no piece left can cover a cell
	NoPlace                            // a piece that must be placed fits nowhere
)

// DeadEnd shows that a position has no solution.
type DeadEnd struct {
	// Forced are pieces that must go down first, in order: each is the only way to
	// cover some cell, or has only that place.
	Forced []polyomino.Placement
	Kind   DeadEndKind
	Cells  []polyomino.Cell // the Pocket, or the Uncoverable cell
	Piece  int              // for NoPlace
}

// deadEnd follows at most so many forced pieces to a dead end. Of several it
// prefers one that touches the cells near.
func (p *position) deadEnd(mostForced int, near []int) (DeadEnd, bool) {
	var forced []int
	for q := p; !q.solved(); {
		item, ways := q.tightest()
		var end DeadEnd
		switch pocket := q.pocket(near); {
		case pocket != nil:
			end = DeadEnd{Kind: Pocket, Cells: q.cellsOf(pocket)}
		case item < 0 || ways > 1 || ways == 1 && len(forced) == mostForced:
			return DeadEnd{}, false
		case ways == 1:
			way := slices.Collect(q.ways(item))[0]
			q, forced, near = q.after(way), append(forced, way), q.touching(q.options[way].cells)
			continue
		case q.isCell(item):
			if i := slices.IndexFunc(near, func(c int) bool { return q.needed(c) && q.count(c, 1) == 0 }); i >= 0 {
				item = near[i]
			}
			end = DeadEnd{Kind: Uncoverable, Cells: q.cellsOf([]int{item})}
		default:
			end = DeadEnd{Kind: NoPlace, Piece: q.piece(item - len(q.cells))}
		}
		end.Forced = p.placements(forced)
		return end, true
	}
	return DeadEnd{}, false
}

// touching returns the neighbours of some cells, with repeats.
func (t *table) touching(cells []int) (near []int) {
	for _, c := range cells {
		near = append(near, t.neighbors[c]...)
	}
	return near
}

// pocket returns the smallest region that the pieces left do not add up to, if any.
func (p *position) pocket(near []int) (smallest []int) {
	if !p.coversAll {
		return nil
	}
	var sums, shifted big.Int // Bit n of sums says that some pieces cover n cells.
	sums.SetBit(&sums, 0, 1)
	for k, kind := range p.kinds {
		for range p.left[len(p.cells)+k] {
			sums.Or(&sums, shifted.Lsh(&sums, uint(kind.area)))
		}
	}
	unseen, found := slices.Clone(p.left[:len(p.cells)]), make([]int, 0, p.empty)
	visit := func(c int) {
		if unseen[c] > 0 {
			unseen[c], found = 0, append(found, c)
		}
	}
	fill := func(from int) {
		start := len(found)
		visit(from)
		for i := start; i < len(found); i++ {
			for _, c := range p.neighbors[found[i]] {
				visit(c)
			}
		}
		if region := found[start:]; sums.Bit(len(region)) == 0 && (smallest == nil || len(region) < len(smallest)) {
			smallest = region
		}
	}
	for _, c := range near {
		fill(c)
	}
	if smallest == nil {
		for c := range p.cells {
			fill(c)
		}
	}
	slices.Sort(smallest)
	return smallest
}
