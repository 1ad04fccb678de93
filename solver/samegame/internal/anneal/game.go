package anneal

import (
	"math/bits"
	"slices"

	"hirameki/solver/samegame/internal/eval"
)

// game is a board, played to its end.
type game struct {
	eval.Objective
	start                board
	width, colors, tiles int
	colorOf              [places][64]uint8 // each tile, by its column and its name

	moves        []*move
	points, left int
	// worth is about what each tile adds to the points by being in its group,
	// and not in a small one. It dates from the last replay.
	worth [places][64]int32
	arena arena
}

// arena holds moves and their columns, so that a trial allocates nothing.
type arena struct {
	moves   []move
	columns []column
}

// deal sets up a board, given as its columns of colours from the bottom up.
func (g *game) deal(columns [][]int) {
	first := make([]column, places)
	for x := range first {
		g.start.columns[x] = &first[x]
	}
	for x, colors := range columns {
		for y, color := range colors {
			first[x+1].tiles |= 1 << y
			first[x+1].rows[color] |= 1 << y
			g.colorOf[x+1][y], g.colors = uint8(color), max(g.colors, color+1)
		}
		g.tiles += len(colors)
	}
	g.width, g.start.standing = len(columns), sentinels|(2<<len(columns)-1)
}

func (g *game) reward() int { return g.points + g.Ending(g.left) }

// take removes a group from a board, and returns that move.
func (g *game) take(b *board, from *group) *move {
	a := &g.arena
	used, count := len(a.columns), bits.OnesCount64(from.columns)
	a.columns, a.moves = slices.Grow(a.columns, count)[:used+count], slices.Grow(a.moves, 1)[:len(a.moves)+1]
	left, _ := b.beside(lowest(from.columns))
	_, right := b.beside(bits.Len64(from.columns) - 1)
	m := &a.moves[len(a.moves)-1]
	m.tap, m.size, m.gain = from.tap, from.size, g.Gain(from.size)
	m.columns, m.reach, m.closed, m.after = from.columns, 2<<right-1<<left, 0, a.columns[used:]
	columns := from.columns
	for i := range m.after {
		x, c := lowest(columns), &m.after[i]
		c.setWithout(b.columns[x], g.colors, from.tiles[x], from.rows[x])
		b.columns[x] = c
		if !g.FixedColumns {
			m.closed |= (1 - anyOf(c.tiles)) << x
		}
		columns &= columns - 1
	}
	b.standing &^= m.closed
	return m
}

// taps appends the game's taps.
func (g *game) taps(taps []tap) []tap {
	for _, m := range g.moves {
		taps = append(taps, m.tap)
	}
	return taps
}

// replay makes the game that of some taps, and empties the arena of all else.
func (g *game) replay(taps []tap) {
	g.arena = arena{g.arena.moves[:0], g.arena.columns[:0]}
	g.moves, g.points, g.left = g.moves[:0], 0, g.tiles
	clear(g.worth[:g.width+1])
	var taken group
	b := g.start
	for _, t := range taps {
		taken.flood(&b, t)
		m := g.take(&b, &taken)
		g.moves, g.points, g.left = append(g.moves, m), g.points+m.gain, g.left-m.size
		for columns := m.columns; columns != 0; columns &= columns - 1 {
			x := lowest(columns)
			for tiles := taken.tiles[x]; tiles != 0; tiles &= tiles - 1 {
				g.worth[x][lowest(tiles)] = int32(2 * max(g.A, 0) * (m.size - 3))
			}
		}
	}
}

// read makes the game that of some moves.
func (g *game) read(moves []Move) {
	var taps []tap
	var taken group
	b := g.start
	for _, m := range moves {
		x := nth(b.standing, m.X+1)
		taken.flood(&b, tap{uint8(x), uint8(m.Y), g.colorOf[x][nth(b.columns[x].tiles, m.Y)]})
		taps = append(taps, g.take(&b, &taken).tap)
	}
	g.replay(taps)
}

// write undoes read.
func (g *game) write() (moves []Move) {
	standing := g.start.standing
	for _, m := range g.moves {
		moves = append(moves, Move{bits.OnesCount64(standing&(1<<m.x-1)) - 1, int(m.y)})
		standing &^= m.closed
	}
	return moves
}

// largest returns the sizes of the two largest groups.
func (g *game) largest() (first, second int) {
	for _, m := range g.moves {
		first, second = max(first, m.size), max(second, min(first, m.size))
	}
	return first, second
}
