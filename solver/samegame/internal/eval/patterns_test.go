package eval

import (
	"math/bits"

	"hirameki/solver/samegame/internal/packed"
)

// across returns how the tile at height y, which can fall as low as floor,
// stands to partners: its colour in the next column, which also holds reserve.
func across(y, floor int, partners, reserve uint64) (way, gap int) {
	if partners == 0 {
		return unmatched, never
	}
	under := uint64(1)<<(y&63) - 1
	way, gap = barred, never
	if over := partners &^ under; over != 0 && bits.OnesCount64(reserve&(over&-over-1)) <= y {
		gap = min(bits.TrailingZeros64(over)-y, far)
		way = gap
	}
	if top := bits.Len64(partners & under); top > floor && min(y+1-top, far) < gap {
		gap = min(y+1-top, far)
		way = falls + gap
	}
	return way, gap
}

// along returns the gap of the tile at height y within its own column, where
// partners is its colour and no tile passes a barrier.
func along(y int, partners, barrier uint64) (gap int) {
	tile := uint64(1) << (y & 63)
	if partners &^= tile; partners == 0 {
		return absent
	}
	gap = never
	if over := (partners | barrier) &^ (tile - 1); over&-over&partners != 0 {
		gap = min(bits.TrailingZeros64(over)-y-1, far)
	}
	if top := bits.Len64(partners & (tile - 1)); top > bits.Len64(barrier&(tile-1)) {
		gap = min(gap, y-top, far)
	}
	return gap
}

// plainPatterns is Evaluator.ColumnPatterns, one tile at a time.
func plainPatterns(e *Evaluator, p packed.Position, x int) (rows []uint16) {
	var left, own, right packed.Column
	e.Walker.Column(&left, p, x-1)
	e.Walker.Column(&own, p, x)
	e.Walker.Column(&right, p, x+1)
	first, last := x == 0, x == len(e.Columns)-1
	reserve, leftReserve, rightReserve := own[e.reserved], left[e.reserved], right[e.reserved]
	saved, count := bits.OnesCount64(reserve), 0
	add := func(pattern int) {
		rows = append(rows, uint16(pattern))
		count++
	}
	for c, partners := range &own {
		reserved, barrier := 0, reserve
		if c == e.reserved {
			reserved, barrier = 1, 0
		}
		for rest := partners; rest != 0; rest &= rest - 1 {
			y, floor := bits.TrailingZeros64(rest), bits.OnesCount64(reserve&(rest&-rest-1))
			leftWay, leftGap := across(y, floor, left[c], leftReserve)
			rightWay, rightGap := across(y, floor, right[c], rightReserve)
			if first {
				leftWay = edge
			}
			if last {
				rightWay = edge
			}
			gap := along(y, partners, barrier)
			add(meetingPatterns + (unordered(leftWay, rightWay)*gaps+gap)*2 + reserved)
			depth := (min(leftGap, rightGap, gap)*4+min(floor, 3))*3 + min(saved-floor-reserved, 2)
			add(depthPatterns + (depth*4+min(y-floor, 3))*2 + reserved)
		}
	}
	beside := func(reserve uint64, beyondEdge bool) int {
		if beyondEdge {
			return 4
		}
		return min(bits.OnesCount64(reserve), 3)
	}
	height := count / 2
	add(reservePatterns + unordered(beside(leftReserve, first), beside(rightReserve, last))*6 + min(saved, 5))
	add(heightPatterns + min(height-saved, 15)*6 + min(saved, 5))
	return rows
}
