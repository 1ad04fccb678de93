package anneal

import (
	"math/bits"

	"hirameki/solver/samegame/internal/packed"
)

// column is a column of the board at some point of a game.
type column struct {
	tiles uint64        // that are left, as in a tileSet
	rows  packed.Column // that each colour is in now
}

// rowOf returns the row to which the lowest of some tiles has fallen.
func (c *column) rowOf(tiles uint64) int { return bits.OnesCount64(c.tiles&(tiles-1)&^tiles) & 63 }

// tilesIn returns the tiles that lie in some rows. It takes four rows at a time,
// as a branch costs more than they do.
func (c *column) tilesIn(rows uint64) (tiles uint64) {
	for from0 := c.tiles; rows != 0; rows >>= 4 {
		from1 := from0 & (from0 - 1)
		from2 := from1 & (from1 - 1)
		from3 := from2 & (from2 - 1)
		from4 := from3 & (from3 - 1)
		tiles |= (from0^from1)&-(rows&1) | (from1^from2)&-(rows>>1&1) | (from2^from3)&-(rows>>2&1) | (from3^from4)&-(rows>>3&1)
		from0 = from4
	}
	return tiles
}

// keep removes all but some of the tiles.
func (c *column) keep(tiles uint64) {
	for gone := c.tiles &^ tiles; gone != 0; gone &= gone - 1 {
		below := uint64(1)<<c.rowOf(gone) - 1
		for color, rows := range &c.rows {
			c.rows[color] = rows&below | rows>>1&^below
		}
		c.tiles &^= gone & -gone
	}
}

// columnMemo holds, with losses, the states that one column has been in. Trials are
// much alike, so nearly every state recurs.
type columnMemo struct {
	colors [64]uint8 // of each tile
	dealt  column
	states [1 << memoBits]column
}

const memoBits = 8

// with returns the column that has some tiles left, given another state of it to work
// from. It is good until the next call.
func (m *columnMemo) with(tiles uint64, from *column) *column {
	c := &m.states[tiles*0x9e3779b97f4a7c15>>(64-memoBits)]
	if c.tiles != tiles {
		if tiles&^from.tiles != 0 {
			from = &m.dealt
		}
		*c = *from
		c.keep(tiles)
	}
	return c
}
