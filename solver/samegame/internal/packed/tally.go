package packed

import "math/bits"

// Tally is sixteen 16-bit counts that describe how one colour lies, four to a
// word so that they add and subtract together. In order:
//
//	tiles, upright runs, level runs, bridges (upright runs of level contacts)
//	lone tiles; those with none of the colour near; those in the bottom two
//	rows; those with none in their own or the next columns
//	slanting near misses, upright gaps of one, tiles with two or more
//	neighbours, tiles in the bottom row
//	columns, runs of columns, tiles in a run from the floor, other tiles
//	below the colour's lowest
type Tally [4]uint64

// Tiles returns the number of tiles.
func (t *Tally) Tiles() int { return int(uint16(t[0])) }

// ColumnRuns returns the number of runs of neighbouring columns that hold the tiles.
func (t *Tally) ColumnRuns() int { return int(uint16(t[3] >> 16)) }

// Paired reports whether any two of the tiles touch.
func (t *Tally) Paired() bool { return uint16(t[0]) != uint16(t[1]) }

// hasTriple reports whether any three of the tiles are joined, for then one of
// them has two neighbours.
func (t *Tally) hasTriple() bool { return uint16(t[2]>>32) > 0 }

// Add adds the counts of u to t.
func (t *Tally) Add(u *Tally) {
	t[0] += u[0]
	t[1] += u[1]
	t[2] += u[2]
	t[3] += u[3]
}

// CountGroups replaces the count of bridges by that of groups. Upright runs
// less bridges is the Euler number: groups less the holes in them.
func (t *Tally) CountGroups() {
	runs, bridges := int(uint16(t[0]>>16)), int(t[0]>>48)
	t[0] = t[0]&(1<<48-1) | uint64(max(runs-bridges, min(runs, 1)))<<48
}

// Tiles returns the number of tiles of all colours.
func Tiles(colors []Tally) int {
	sum := 0
	for c := range colors {
		sum += colors[c].Tiles()
	}
	return sum
}

// Commonest returns the colour with the most tiles.
func Commonest(colors []Tally) int {
	most := 0
	for c := range colors {
		if colors[c].Tiles() > colors[most].Tiles() {
			most = c
		}
	}
	return most
}

func count4(a, b, c, d uint64) uint64 {
	return uint64(bits.OnesCount64(a)|bits.OnesCount64(b)<<16) |
		uint64(bits.OnesCount64(c)|bits.OnesCount64(d)<<16)<<32
}

// tallyPortable adds to sums, colour by colour, the counts for one word, given
// the words before and after it.
func (l *Layout) tallyPortable(sums []Tally, before, words, after []uint64) {
	for c, p := range words {
		if p == 0 {
			continue
		}
		left, right := l.beside(before[c], p, after[c])
		up, down := p>>1&l.cells, p<<1&l.cells
		side, upright, level := left|right, up|down, p&right
		t := &sums[c]
		t[0] += count4(p, p&^up, p&^right, level&^(level>>1))

		lone := p &^ (side | upright)
		near := side>>1 | side<<1 | up>>1 | down<<1
		columns, under := l.filled(p), l.under(p)
		several := l.filled(p & ((p | l.guards) - l.floor))
		t[1] += count4(lone, lone&^near, lone&(l.floor*3), columns&^(several|l.filled(side)))

		t[2] += count4(p&(side>>1)&^(side|up), p&(up>>1)&^up, p&(up&down|left&right|upright&side), p&l.floor)

		occupied := columns - columns>>((l.stride-1)&63)
		t[3] += count4(columns, columns&^l.filled(right), p&^(p+l.floor), under&occupied)
	}
}
