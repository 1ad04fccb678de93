package samegame

import (
	"math/bits"
	"slices"
)

// growStep removes one group of at least minGroup tiles, repainting the tiles
// around a smaller one as needed, and reports whether it found any. It prefers
// to repaint few, and to be rid of the tiles that have the fewest colours left.
func (r *playout) growStep(minGroup int) bool {
	const samples, samplesIfStuck = 8, 64
	left := 0
	for _, column := range r.columns {
		left += len(column)
	}
	if left < 2*minGroup {
		minGroup = max(minGroup, left) // no second group could follow
	}
	var best []Move
	bestCost := 0
	for i := 0; i < samples || best == nil && i < samplesIfStuck; i++ {
		x := r.random.below(len(r.columns))
		group := r.grow(Move{x, r.random.below(len(r.columns[x]))}, minGroup)
		cost := 0
		for _, m := range group {
			cost -= bits.OnesCount16(r.barred[r.tile(m)])
			if r.cells[r.tile(m)] != r.cells[r.tile(group[0])] {
				cost += 2
			}
		}
		if group != nil && (best == nil || cost < bestCost) {
			best, bestCost = group, cost
		}
	}
	if best == nil {
		return false
	}
	for _, m := range best {
		r.cells[r.tile(m)] = r.cells[r.tile(best[0])]
	}
	r.remove(best[0])
	return true
}

// grow returns that many joined tiles, starting at m, which have m's colour or
// may take it. It is nil if there are too few.
func (r *playout) grow(m Move, size int) []Move {
	if r.tile(m) == Empty {
		return nil
	}
	color := r.cells[r.tile(m)]
	var group []Move
	for frontier := []Move{m}; len(group) < size; {
		if len(frontier) == 0 {
			return nil
		}
		i := slices.IndexFunc(frontier, func(f Move) bool { return r.cells[r.tile(f)] == color })
		if i < 0 {
			i = r.random.below(len(frontier))
		}
		next := frontier[i]
		group, frontier = append(group, next), slices.Delete(frontier, i, i+1)
		for _, n := range next.neighbours() {
			if tile := r.tile(n); tile != Empty && r.barred[tile]>>color&1 == 0 && !slices.Contains(group, n) && !slices.Contains(frontier, n) {
				frontier = append(frontier, n)
			}
		}
	}
	return group
}
