package anneal

import (
	"math/bits"
	"slices"

	"hirameki/solver/samegame/internal/eval"
)

// game is a board, played to its end.
type game struct {
	eval.Objective
	start                        tileSet
	width, height, colors, tiles int
	gains                        []int // for each size of group
	board                        board // to work in

	moves        []*move
	points, left int
	// all has room for the moves of two games, so that a trial allocates nothing.
	// Those that this game does not use are free, and are taken from the end.
	all  []move
	free []*move
}

// tap names a move by one of its tiles.
type tap struct{ x, tile uint8 }

// deal sets up a board, given as its columns of colours from the bottom up.
func (g *game) deal(columns [][]int) {
	g.width = len(columns)
	b := &g.board
	b.memos, b.fixed, b.stale = make([]columnMemo, g.width), sentinel, 1<<g.width-1
	b.columns[places-1] = new(column)
	if g.FixedColumns {
		b.fixed |= b.stale
	}
	for x, colors := range columns {
		for y, color := range colors {
			b.memos[x].colors[y], g.colors = uint8(color), max(g.colors, color+1)
			b.memos[x].dealt.rows[color] |= 1 << y
		}
		g.start[x], g.height, g.tiles = 1<<len(colors)-1, max(g.height, len(colors)), g.tiles+len(colors)
		b.memos[x].dealt.tiles, b.columns[x] = g.start[x], &b.memos[x].dealt
	}
	for size := range g.tiles + 1 {
		g.gains = append(g.gains, g.Gain(size))
	}
	g.all = make([]move, 2*(g.tiles/g.MinGroup+1))
}

func (g *game) reward() int { return g.points + g.Ending(g.left) }

// restart takes every move back.
func (g *game) restart() {
	g.moves, g.free, g.points, g.left = g.moves[:0], g.free[:0], 0, g.tiles
	for i := range g.all {
		g.free = append(g.free, &g.all[i])
	}
	g.board.set(&g.start)
	g.board.settle()
}

// extend adds a move to the game. The board must show the position after the others.
func (g *game) extend(t tap) {
	b, m := &g.board, g.free[len(g.free)-1]
	b.flood(m, int(t.x), b.columns[t.x].rowOf(1<<t.tile), b.memos[t.x].colors[t.tile])
	m.gain = g.gains[m.size]
	g.moves, g.free, g.points, g.left = append(g.moves, m), g.free[:len(g.free)-1], g.points+m.gain, g.left-m.size
	b.play(m)
	b.settle()
}

// splice puts a path in place of some moves. It holds those of them that stay, in
// their order, and so many of the free ones.
func (g *game) splice(from, to int, path []*move, made int) {
	g.free = g.free[:len(g.free)-made]
	rest := path
	for _, m := range g.moves[from:to] {
		if i := slices.Index(rest, m); i >= 0 {
			rest = rest[i+1:]
		} else {
			g.free = append(g.free, m)
		}
	}
	g.moves = slices.Replace(g.moves, from, to, path...)
}

// taps appends the game's taps.
func (g *game) taps(taps []tap) []tap {
	for _, m := range g.moves {
		x := lowest(m.columns)
		taps = append(taps, tap{uint8(x), uint8(lowest(m.tiles[x]))})
	}
	return taps
}

// replay makes the game that of some taps, and returns them as moves.
func (g *game) replay(taps []tap) (moves []Move) {
	g.restart()
	for _, t := range taps {
		b := &g.board
		moves = append(moves, Move{bits.OnesCount64(b.standing & (1<<t.x - 1)), b.columns[t.x].rowOf(1 << t.tile)})
		g.extend(t)
	}
	return moves
}

// read makes the game that of some moves.
func (g *game) read(moves []Move) {
	g.restart()
	for _, m := range moves {
		x := nth(g.board.standing, m.X)
		g.extend(tap{uint8(x), uint8(nth(g.board.tiles[x], m.Y))})
	}
}

// largest returns the sizes of the two largest groups.
func (g *game) largest() (first, second int) {
	for _, m := range g.moves {
		first, second = max(first, m.size), max(second, min(first, m.size))
	}
	return first, second
}
