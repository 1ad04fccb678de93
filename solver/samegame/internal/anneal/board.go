package anneal

import "math/bits"

// places is the most columns of a board, counting an empty one at either end.
const places = 64

// sentinels are those two.
const sentinels = 1 | 1<<(places-1)

// board is a position. A column keeps its place when others close, so a set of
// columns is the bits of a word.
type board struct {
	columns  [places]*column
	standing uint64 // the columns that have not closed, and the sentinels
}

// lowest returns the first member of a set of columns, rows or tiles.
func lowest(set uint64) int { return bits.TrailingZeros64(set) & 63 }

// nth returns the member of a set that has n before it.
func nth(set uint64, n int) int {
	for range n {
		set &= set - 1
	}
	return lowest(set)
}

// anyOf returns 1 if a set has a member, and else 0, without a branch. The set must lack bit 63.
func anyOf(set uint64) uint64 { return -set >> 63 }

// beside returns the standing columns on either side of x.
func (b *board) beside(x int) (left, right int) {
	return (bits.Len64(b.standing&(1<<(x&63)-1)) - 1) & 63, lowest(b.standing & (^uint64(1) << (x & 63)))
}

// paired returns the rows of column x in which a tile of a colour touches another.
func (b *board) paired(x int, color uint8) uint64 {
	left, right := b.beside(x)
	rows := b.columns[x&63].rows[color]
	return rows & (rows<<1 | rows>>1 | b.columns[left].rows[color] | b.columns[right].rows[color])
}

// tap names a group by one of its tiles.
type tap struct{ x, y, color uint8 }

// move is a tap, and what it does. It does the same on any board whose columns
// within its reach are the same.
type move struct {
	tap
	size, gain int
	columns    uint64   // that hold the group
	reach      uint64   // those from the column before the group to the one after it
	closed     uint64   // those that it empties
	after      []column // one for each of columns
}

func (b *board) apply(m *move) {
	columns := m.columns
	for i := range m.after {
		b.columns[lowest(columns)] = &m.after[i]
		columns &= columns - 1
	}
	b.standing &^= m.closed
}

// group is a set of joined tiles.
type group struct {
	tap
	size        int
	columns     uint64
	rows, tiles [places]uint64 // in each of columns; rows is 0 in the others
}

// flood makes g the group that a tap would take.
func (g *group) flood(b *board, t tap) {
	for columns := g.columns; columns != 0; columns &= columns - 1 {
		g.rows[lowest(columns)] = 0
	}
	g.rows[t.x&63] = 1 << (t.y & 63)
	all, size := uint64(1)<<(t.x&63), 0
	// pending has the columns that gained tiles and must spread them.
	for pending := all; pending != 0; all |= pending {
		x := lowest(pending)
		same, rows := b.columns[x].rows[t.color], g.rows[x]
		rows |= same &^ (same + rows) // the carry runs up the column
		for rows |= rows >> 1 & same; rows>>1&same&^rows != 0; {
			rows |= rows >> 1 & same
		}
		g.rows[x] = rows
		left, right := b.beside(x)
		toLeft := rows & b.columns[left].rows[t.color] &^ g.rows[left]
		toRight := rows & b.columns[right].rows[t.color] &^ g.rows[right]
		g.rows[left] |= toLeft
		g.rows[right] |= toRight
		pending = pending&(pending-1) | anyOf(toLeft)<<left | anyOf(toRight)<<right
	}
	for columns := all; columns != 0; columns &= columns - 1 {
		x := lowest(columns)
		size += bits.OnesCount64(g.rows[x])
		g.tiles[x] = b.columns[x].tilesIn(g.rows[x])
	}
	g.tap, g.columns, g.size = t, all, size
}
