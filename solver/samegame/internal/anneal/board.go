package anneal

import "math/bits"

// places is the most columns of a board, counting an empty one at the end.
const places = 64

// sentinel is that one. It stands on either side of the board.
const sentinel = 1 << (places - 1)

// tileSet has a word for each column, and in it a bit for each tile: that of the row in
// which it started. A column keeps its place when others close, so a set of columns
// is the bits of a word.
type tileSet [places]uint64

// lowest returns the first member of a set of columns, rows or tiles, or else 63.
func lowest(set uint64) int { return bits.TrailingZeros64(set|sentinel) & 63 }

// nth returns the member of a set that has n before it.
func nth(set uint64, n int) int {
	for range n {
		set &= set - 1
	}
	return lowest(set)
}

// anyOf returns 1 if a set has a member, and else 0, without a branch. The set must lack bit 63.
func anyOf(set uint64) uint64 { return -set >> 63 }

// move is the removal of a group. It is the same on any board whose columns within
// its reach are the same.
type move struct {
	size, gain int
	columns    uint64 // that hold the group
	reach      uint64 // those from the column before the group to the one after it
	tiles      tileSet
}

func (s *tileSet) remove(m *move) {
	for columns := m.columns; columns != 0; columns &= columns - 1 {
		x := lowest(columns)
		s[x] &^= m.tiles[x]
	}
}

// board is a position, with the rows to which its tiles have fallen.
type board struct {
	tiles    tileSet
	stale    uint64 // the columns whose tiles have changed since settle
	standing uint64 // the columns that have not closed, and the sentinel
	fixed    uint64 // the columns that never close
	columns  [places]*column
	memos    []columnMemo
	rows     [places]uint64 // for flood; all 0 between calls
}

// set gives the board other tiles.
func (b *board) set(tiles *tileSet) {
	for x := range b.memos {
		b.stale |= anyOf(b.tiles[x&63]^tiles[x&63]) << (x & 63)
		b.tiles[x&63] = tiles[x&63]
	}
}

func (b *board) play(m *move) {
	b.tiles.remove(m)
	b.stale |= m.columns
}

// settle lets the tiles fall, and the columns close. The methods below need that.
func (b *board) settle() {
	standing := b.standing&^b.stale | b.fixed
	for stale := b.stale; stale != 0; stale &= stale - 1 {
		x := lowest(stale)
		b.columns[x] = b.memos[x].with(b.tiles[x], b.columns[x])
		standing |= anyOf(b.tiles[x]) << x
	}
	b.standing, b.stale = standing, 0
}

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

// flood makes m, but for its gain, the move that takes the tile of a colour at x, y.
func (b *board) flood(m *move, x, y int, color uint8) {
	b.rows[x&63] = 1 << (y & 63)
	all, size := uint64(1)<<(x&63), 0
	// pending has the columns that gained tiles and must spread them.
	for pending := all; pending != 0; all |= pending {
		x := lowest(pending)
		same, rows := b.columns[x].rows[color], b.rows[x]
		rows |= same &^ (same + rows) // the carry runs up the column
		for rows |= rows >> 1 & same; rows>>1&same&^rows != 0; {
			rows |= rows >> 1 & same
		}
		b.rows[x] = rows
		left, right := b.beside(x)
		toLeft := rows & b.columns[left].rows[color] &^ b.rows[left]
		toRight := rows & b.columns[right].rows[color] &^ b.rows[right]
		b.rows[left] |= toLeft
		b.rows[right] |= toRight
		pending = pending&(pending-1) | anyOf(toLeft)<<left | anyOf(toRight)<<right
	}
	clear(m.tiles[:len(b.memos)])
	for columns := all; columns != 0; columns &= columns - 1 {
		x := lowest(columns)
		size += bits.OnesCount64(b.rows[x])
		m.tiles[x], b.rows[x] = b.columns[x].tilesIn(b.rows[x]), 0
	}
	others := b.standing &^ all
	before, after := bits.Len64(others&(all-1)|1)-1, lowest(others&-all)
	m.size, m.columns, m.reach = size, all, 2<<after-1<<(before&63)
}
