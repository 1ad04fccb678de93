//go:build !purego

package anneal

import (
	"math/bits"
	"sync"

	"golang.org/x/sys/cpu"
)

const (
	// A vector holds a set of tiles, with a lane for each column and a bit for each row.
	lanes = 16
	// planes is the number of vectors that tell the colours apart, and from an empty cell.
	planes = 3
)

// vectorBoard is what followAVX2 needs to know of a board.
type vectorBoard struct {
	planes [planes][lanes]uint16 // the bits of each tile's colour, counted from 1
	lone   [lanes]uint16         // the rows in which a tile needs no neighbour to be played
	halves *[1 << (lanes / 2)]half
}

// half has the byte shuffles that find neighbours, past any closed columns, in one half
// of a vector. There is one for each set of standing columns.
type half struct {
	left, right     [lanes / 2]uint16 // bring each lane its neighbour
	first, last     [lanes / 2]uint16 // bring every lane that column
	atFirst, atLast [lanes / 2]uint16 // are 0 in that lane, and bring the others nothing
}

var halves = sync.OnceValue(func() *[1 << (lanes / 2)]half {
	const nothing = 0x8080
	// from names the two bytes of a lane.
	from := func(lane int) uint16 {
		if lane < 0 || lane >= lanes/2 {
			return nothing
		}
		return uint16(lane)*0x0202 + 0x0100
	}
	var all [1 << (lanes / 2)]half
	for i := range all {
		h, standing := &all[i], uint8(i)
		first, last := bits.TrailingZeros8(standing), bits.Len8(standing)-1
		for x := range lanes / 2 {
			h.left[x], h.right[x] = from(bits.Len8(standing&(1<<x-1))-1), from(bits.TrailingZeros8(standing&^(2<<x-1)))
			h.first[x], h.last[x] = from(first), from(last)
			if x != first {
				h.atFirst[x] = nothing
			}
			if x != last {
				h.atLast[x] = nothing
			}
		}
	}
	return &all
})

// vectorized returns follower.follow in assembly, or nil if the board or the processor does not suit it.
func vectorized(t *trial) func() bool {
	g := t.game
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || g.width > lanes || g.height > lanes || g.colors >= 1<<planes {
		return nil
	}
	v := &vectorBoard{halves: halves()}
	for x := range g.width {
		for y, color := range g.board.memos[x].colors[:bits.Len64(g.start[x])] {
			for i := range v.planes {
				v.planes[i][x] |= uint16((color+1)>>i&1) << y
			}
		}
		if g.MinGroup == 1 {
			v.lone[x] = 1<<lanes - 1
		}
	}
	return func() bool { return followAVX2(t, v, g.MinGroup) }
}

// followAVX2 has no memo: it settles the whole board anew after each move.
//
//go:noescape
func followAVX2(t *trial, v *vectorBoard, minGroup int) bool
