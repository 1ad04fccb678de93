package exact

import (
	"math/bits"

	"hirameki/solver/samegame/internal/packed"
)

// The largest board: a bit for each cell fits a word, and a column has a table
// with an entry for each set of its rows.
const (
	maxCells  = 64
	maxHeight = 10
	maxWidth  = 16
)

// planes holds the tiles of each colour, with the tile at x, y in bit x·height+y.
type planes [packed.MaxColors]uint64

// column lists all that one column can become. Its states are numbered from 0 for empty.
type column struct {
	planes []planes // of each state
	next   []uint16 // at state<<height|rows: the state without those rows, which are of one colour
}

// position names the state of each column.
type position [maxWidth]uint16

// board is the geometry and the columns of one puzzle.
type board struct {
	columns        []column
	height         uint
	colors         int
	rows           uint64 // the cells of column 0
	floor, ceiling uint64 // the bottom and the top cell of every column
	columnOf       [maxCells]uint8
	start          position
}

func newBoard(columns [][]int) *board {
	b := &board{}
	for _, colors := range columns {
		b.height = max(b.height, uint(len(colors)))
		for _, color := range colors {
			b.colors = max(b.colors, color+1)
		}
	}
	b.rows = 1<<b.height - 1
	for x, colors := range columns {
		b.floor |= 1 << b.shift(x)
		for y := range b.height {
			b.columnOf[b.shift(x)+y] = uint8(x)
		}
		c, start := b.newColumn(x, colors)
		b.columns, b.start[x] = append(b.columns, c), start
	}
	b.ceiling = b.floor << (b.height - 1)
	return b
}

func (b *board) shift(x int) uint { return uint(x) * b.height & 63 }

// newColumn numbers the states that taking whole runs of one colour at a time can reach.
func (b *board) newColumn(x int, colors []int) (c column, start uint16) {
	numbers := map[planes]uint16{}
	var number func(colors []int) uint16
	number = func(colors []int) uint16 {
		var p planes
		for y, color := range colors {
			p[color] |= 1 << (b.shift(x) + uint(y))
		}
		state, ok := numbers[p]
		if ok {
			return state
		}
		state = uint16(len(c.planes))
		numbers[p], c.planes, c.next = state, append(c.planes, p), append(c.next, make([]uint16, 1<<b.height)...)
		at := int(state) << b.height
		c.next[at] = state
		for _, tiles := range p {
			tiles >>= b.shift(x)
			for rows := tiles; rows != 0; rows = (rows - 1) & tiles {
				if (rows<<1|rows>>1)&tiles&^rows != 0 {
					continue
				}
				var rest []int
				for y, color := range colors {
					if rows>>y&1 == 0 {
						rest = append(rest, color)
					}
				}
				after := number(rest)
				c.next[at|int(rows)] = after
			}
		}
		return state
	}
	number(nil)
	start = number(colors)
	return c, start
}

// planesOf returns the tiles in columns first to last.
func (b *board) planesOf(p *position, first, last int) (all planes) {
	for x := first; x <= last; x++ {
		for color, tiles := range b.columns[x].planes[p[x]][:b.colors] {
			all[color] |= tiles
		}
	}
	return all
}

// group returns those of some tiles that are joined to the lowest.
func (b *board) group(tiles uint64) uint64 {
	up, down, height := tiles&^b.floor, tiles&^b.ceiling, b.height&63
	for group := tiles & -tiles; ; {
		grown := group | group<<1&up | group>>1&down | (group<<height|group>>height)&tiles
		if grown == group {
			return group
		}
		group = grown
	}
}

// span returns the first and the last column of some tiles.
func (b *board) span(tiles uint64) (first, last int) {
	return int(b.columnOf[bits.TrailingZeros64(tiles)&63]), int(b.columnOf[(bits.Len64(tiles)-1)&63])
}

// move returns a tap on a group.
func (b *board) move(group uint64) Move {
	x, _ := b.span(group)
	return Move{x, bits.TrailingZeros64(group) - int(b.shift(x))}
}

// after returns the state of column x without some tiles.
func (b *board) after(x int, state uint16, tiles uint64) uint16 {
	return b.columns[x].next[uint64(state)<<(b.height&63)|tiles>>b.shift(x)&b.rows]
}

// occupied returns the top cell of each column that holds one of some tiles.
func (b *board) occupied(tiles uint64) uint64 {
	below := b.ceiling - b.floor
	return (tiles&below + below | tiles) & b.ceiling
}

// runs returns the number of runs of neighbouring columns that hold some tiles.
func (b *board) runs(tiles uint64) int {
	held := b.occupied(tiles)
	return bits.OnesCount64(held &^ (held << (b.height & 63)))
}
