package samegame

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
)

// DealClearable fills a board that can be cleared under the Standard rules, and
// that has about the colour balance and same-colour contacts of a plain Deal.
// Only 1x1 is too small. A board with few tiles may not use every colour.
// The same arguments give the same board on every platform; ctx only aborts.
func DealClearable(ctx context.Context, width, height, colors int, seed uint64) (Board, error) {
	return Standard().DealClearable(ctx, width, height, colors, seed)
}

// DealClearable is the package's DealClearable for groups of v's MinGroup,
// relaxed or not; up to 2 it gives the same boards. Above that, boards have more
// same-colour contacts than plain deals, and a MinGroup that is large for the
// board may give an error.
func (v Variant) DealClearable(ctx context.Context, width, height, colors int, seed uint64) (Board, error) {
	if err := v.Validate(); err != nil {
		return Board{}, err
	}
	if v.MinGroup == 1 && width*height == 1 {
		return Deal(width, height, colors, seed)
	}
	b, _, err := dealWithSolution(ctx, width, height, colors, max(v.MinGroup, 2), v.Close == None, seed)
	return b, err
}

// dealWithSolution also returns moves that clear the board, as columns close to the left unless they are fixed.
func dealWithSolution(ctx context.Context, width, height, colors, minGroup int, fixed bool, seed uint64) (Board, []Move, error) {
	if err := checkDeal(width, height, colors); err != nil {
		return Board{}, nil, err
	}
	if width*height < minGroup {
		return Board{}, nil, fmt.Errorf("a %dx%d board cannot be cleared: a group needs %d tiles", width, height, minGroup)
	}
	d := splitMix64(scramble(seed))
	// For groups of two, attempts succeed so often that this limit is only a guard.
	const attempts = 10_000
	for range attempts {
		r := newPlayout(d.fill(width, height, colors), &d)
		r.fixed = fixed
		step := r.step
		if minGroup > 2 {
			step = func() bool { return r.growStep(minGroup) }
		}
		if fixed {
			step = r.withoutStranding(step, minGroup)
		}
		for len(r.columns) > 0 && step() {
			if err := ctx.Err(); err != nil {
				return Board{}, nil, err
			}
		}
		if len(r.columns) == 0 {
			return Board{width, height, string(r.cells)}, r.moves, nil
		}
	}
	return Board{}, nil, fmt.Errorf("no %dx%d board in %d colours that groups of %d can clear came of this seed", width, height, colors, minGroup)
}

// playout plays a plain deal, and repaints a tile where it needs a group.
//
// A tile may take any colour but those of the removed groups that it touched:
// the moves so far then play out the same. Tiles that meet in play have seldom
// started side by side, so repainting leaves the deal looking random.
type playout struct {
	random  *splitMix64
	height  int
	cells   []byte   // the deal, as in Board; a tile is its index here
	barred  []uint16 // for each tile, a bit for each colour that it may not take
	columns [][]int  // the tiles still in play, bottom first
	drift   [2]int   // contacts that repainting has added to the deal: upright, level
	moves   []Move
	fixed   bool // an empty column stays in columns, unless all after it are empty too
}

func newPlayout(b Board, d *splitMix64) *playout {
	r := &playout{random: d, height: b.height, cells: []byte(b.cells), barred: make([]uint16, len(b.cells))}
	tiles := make([]int, len(b.cells))
	for i := range tiles {
		tiles[i] = i
	}
	r.columns = slices.Collect(slices.Chunk(tiles, b.height))
	return r
}

// tile returns the tile now at m, or Empty.
func (r *playout) tile(m Move) int {
	if m.X < 0 || m.X >= len(r.columns) || m.Y < 0 || m.Y >= len(r.columns[m.X]) {
		return Empty
	}
	return r.columns[m.X][m.Y]
}

// repaint is a way to get a group: the tile at a place takes a colour, which
// may be the one that it has.
type repaint struct {
	at    Move
	color byte // 0 if there is no way
	drift [2]int
	cost  int
}

// step removes one group, and reports whether it found any.
func (r *playout) step() bool {
	const samples = 24
	var best repaint
	for range samples {
		x := r.random.below(len(r.columns))
		r.consider(&best, Move{x, r.random.below(len(r.columns[x]))})
	}
	for x := 0; best.color == 0 && x < len(r.columns); x++ {
		for y := range r.columns[x] {
			r.consider(&best, Move{x, y})
		}
	}
	if best.color == 0 {
		return false
	}
	r.cells[r.tile(best.at)], r.drift = best.color, best.drift
	r.remove(best.at)
	return true
}

// consider replaces best if the tile at m can join a neighbour at less cost.
// Best is to keep the deal's contacts as they were, and to be rid of the tiles
// that have the fewest colours left, before they are stranded.
func (r *playout) consider(best *repaint, m Move) {
	tile := r.tile(m)
	if tile == Empty {
		return
	}
	for _, n := range m.neighbours() {
		other := r.tile(n)
		if other == Empty || r.barred[tile]>>r.cells[other]&1 != 0 {
			continue
		}
		way := repaint{at: m, color: r.cells[other], drift: r.driftAfter(tile, r.cells[other])}
		way.cost = -2 * (bits.OnesCount16(r.barred[tile]) + bits.OnesCount16(r.barred[other]))
		for _, drift := range way.drift {
			way.cost += 8 * max(drift, -drift)
		}
		if way.color != r.cells[tile] {
			way.cost++
		}
		if best.color == 0 || way.cost < best.cost {
			*best = way
		}
	}
}

// driftAfter returns the drift if a tile took a colour.
func (r *playout) driftAfter(tile int, color byte) [2]int {
	drift := r.drift
	for _, n := range (Move{tile / r.height, tile % r.height}).neighbours() {
		other := n.X*r.height + n.Y
		if n.Y < 0 || n.Y >= r.height || other < 0 || other >= len(r.cells) {
			continue
		}
		way := 0
		if n.X != tile/r.height {
			way = 1
		}
		if r.cells[other] == color {
			drift[way]++
		}
		if r.cells[other] == r.cells[tile] {
			drift[way]--
		}
	}
	return drift
}

// remove plays the group at m, and bars its colour to the tiles around it.
func (r *playout) remove(m Move) {
	r.moves = append(r.moves, m)
	color := r.cells[r.tile(m)]
	r.columns[m.X][m.Y] = Empty
	first, last := m.X, m.X
	for group := []Move{m}; len(group) > 0; group = group[1:] {
		for _, n := range group[0].neighbours() {
			switch tile := r.tile(n); {
			case tile == Empty:
			case r.cells[tile] == color:
				r.columns[n.X][n.Y], group = Empty, append(group, n)
				first, last = min(first, n.X), max(last, n.X)
			default:
				r.barred[tile] |= 1 << color
			}
		}
	}
	for x := first; x <= last; x++ {
		r.columns[x] = slices.DeleteFunc(r.columns[x], func(tile int) bool { return tile == Empty })
	}
	if !r.fixed {
		r.columns = slices.DeleteFunc(r.columns, func(column []int) bool { return len(column) == 0 })
	}
	for len(r.columns) > 0 && len(r.columns[len(r.columns)-1]) == 0 {
		r.columns = r.columns[:len(r.columns)-1]
	}
}
