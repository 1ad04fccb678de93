package eval

import (
	"math/bits"

	"hirameki/solver/samegame/internal/packed"
)

// A pattern is a class of tile or column, with a row of the network to itself.
//
// While a colour is reserved, its tiles never leave, so no tile can fall below
// the height of the reserved tiles under it. That decides which tiles can still
// meet one of their colour, and a tile that cannot will hold up those above it.
// No count in a packed.Tally shows this.

// The gap between a tile and the nearest of its colour that it can meet is the
// number of tiles that must go first: from 0 up to far, which stands for more too.
const (
	far    = 3
	never  = far + 1 // the colour is there, but the reserve is in the way
	absent = far + 2
	gaps   = absent + 1
)

// The ways in which a tile stands to the next column. They start with the gaps
// from 0 to far, for a partner that must fall.
const (
	falls     = far // plus the gap, where the tile itself must fall
	barred    = falls + far + 1
	unmatched = barred + 1
	edge      = unmatched + 1
	ways      = edge + 1
)

// Where each kind of pattern starts. A tile has the first two, which come in
// pairs for plain and reserved tiles, and a column has the others.
const (
	meetingPatterns = 0                                        // its ways left and right, and its gap in its own column
	depthPatterns   = meetingPatterns + 2*gaps*ways*(ways+1)/2 // its least gap; reserved tiles under and over it; others under it
	reservePatterns = depthPatterns + 2*(never+1)*4*3*4        // reserved tiles in the column, and on either side
	heightPatterns  = reservePatterns + 6*15                   // reserved and other tiles in the column
	Patterns        = heightPatterns + 6*16                    // in all
	mostPatterns    = 2*packed.MaxHeight + 2                   // of one column
)

// unordered numbers a pair either way round, as a mirror changes no game.
func unordered(a, b int) int {
	high := max(a, b)
	return high*(high+1)>>1 + min(a, b)
}

// meeting is how a tile stands to the next column.
type meeting struct{ way, gap uint8 }

// meetings is indexed by what the next column holds of a tile's colour. Bits 0
// to 4 are the partners that it can meet from two rows below it to two above.
// The next three say whether it can meet any at its own height or above, whether
// it can meet any below, and whether the colour is there at all.
var meetings = func() (table [256]meeting) {
	for i := range table {
		m := meeting{barred, never}
		if i>>5&1 != 0 {
			m.gap = uint8(min(bits.TrailingZeros(uint(i>>2&7)), far))
			m.way = m.gap
		}
		if gap := uint8(far - bits.Len(uint(i&3))); i>>6&1 != 0 && gap < m.gap {
			m = meeting{falls + gap, gap}
		}
		if i>>7 == 0 {
			m = meeting{unmatched, never}
		}
		table[i] = m
	}
	return table
}()

// anyOf returns 1 if a column has a tile, and else 0, without a branch.
func anyOf(tiles uint64) uint64 { return -tiles >> 63 }

// meet returns how the tile at height y stands to partners, its colour in the next
// column. Only the cells in reach can come level with it.
func meet(y uint, partners, reach uint64) meeting {
	near := partners & reach
	return meetings[uint8(near<<2>>(y&63)&31|anyOf(near>>(y&63))<<5|anyOf(near&(1<<(y&63)-1))<<6|anyOf(partners)<<7)]
}

// stack is a column tile by tile, from the bottom up.
type stack struct {
	height int
	colors [64]uint8
	gaps   [64]uint8 // to the nearest tile of the same colour in the column
}

func (s *stack) fill(column *packed.Column, reserved int) {
	// Bit i of a tile's colour is in the i-th of these.
	c := column
	bit0, bit1, bit2, bit3 := c[1]|c[3]|c[5]|c[7], c[2]|c[3]|c[6]|c[7], c[4]|c[5]|c[6]|c[7], c[8]
	s.height = bits.Len64(c[0] | bit0 | bit1 | bit2 | bit3)
	var tops [16]int // for each colour, the row above its last tile, or 0
	for y := range s.height {
		color := uint8(bit0&1 | bit1&1<<1 | bit2&1<<2 | bit3&1<<3)
		bit0, bit1, bit2, bit3 = bit0>>1, bit1>>1, bit2>>1, bit3>>1
		top := tops[color&15]
		gap := min(y-top, far)
		if top < tops[reserved&15] { // no tile passes a reserved one
			gap = never
		}
		if top == 0 {
			gap = absent
		}
		below := &s.gaps[(top-1)&63]
		s.colors[y&63], s.gaps[y&63], *below = color, uint8(gap), uint8(min(int(*below), gap))
		tops[color&15] = y + 1
	}
}

// ColumnPatterns returns those of column x of p, which must be the position last
// evaluated, by a network that sees columns. They are good until the next call.
func (e *Evaluator) ColumnPatterns(p packed.Position, x int) []uint16 {
	var left, own, right packed.Column
	e.Walker.Column(&left, p, x-1)
	e.Walker.Column(&own, p, x)
	e.Walker.Column(&right, p, x+1)
	e.stack.fill(&own, e.reserved)
	reserve, leftReserve, rightReserve := own[e.reserved], left[e.reserved], right[e.reserved]
	saved, height := bits.OnesCount64(reserve), e.stack.height
	leftSaved, rightSaved := min(bits.OnesCount64(leftReserve), 3), min(bits.OnesCount64(rightReserve), 3)
	var leftEdge, rightEdge int // edge is the last of the ways, so it wins a max
	if x == 0 {
		leftEdge, leftSaved = edge, 4
	}
	if x == len(e.Columns)-1 {
		rightEdge, rightSaved = edge, 4
	}
	patterns, floor := e.patterns[:2*height+2], 0
	for y := range height {
		// The tile can fall to floor. A partner can fall to y if it has no more than y
		// reserved tiles under it; the lowest y of those have been struck off by now.
		color, gap, above := e.stack.colors[y&63], int(e.stack.gaps[y&63]), ^uint64(0)<<(floor&63)
		l := meet(uint(y), left[color], above&(leftReserve^(leftReserve-1)))
		r := meet(uint(y), right[color], above&(rightReserve^(rightReserve-1)))
		leftReserve, rightReserve = leftReserve&(leftReserve-1), rightReserve&(rightReserve-1)
		reserved := int(reserve >> (y & 63) & 1)
		both := unordered(max(int(l.way), leftEdge), max(int(r.way), rightEdge))
		depth := (min(int(l.gap), int(r.gap), gap)*4+min(floor, 3))*3 + min(saved-floor-reserved, 2)
		patterns[2*y] = uint16(meetingPatterns + (both*gaps+gap)*2 + reserved)
		patterns[2*y+1] = uint16(depthPatterns + (depth*4+min(y-floor, 3))*2 + reserved)
		floor += reserved
	}
	patterns[2*height] = uint16(reservePatterns + unordered(leftSaved, rightSaved)*6 + min(saved, 5))
	patterns[2*height+1] = uint16(heightPatterns + min(height-saved, 15)*6 + min(saved, 5))
	return patterns
}
