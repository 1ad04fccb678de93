package packed

import "math/bits"

// group is a set of joined tiles, in words first to last of masks.
type group struct {
	masks       []uint64
	first, last int
	color, size int
}

// flood makes g the group of the given colour that holds cell.
func (l *Layout) flood(g *group, p Position, color int, cell Cell) {
	w := int(cell / 64)
	g.color, g.first, g.last = color, w, w
	masks, stride, last := g.masks, l.stride&63, l.last&63
	masks[w] = 1 << (cell % 64)
	// pending has a bit for each word that gained tiles and must spread them.
	for pending := uint64(1) << (w & 63); pending != 0; {
		w = bits.TrailingZeros64(pending)
		pending &= pending - 1
		tiles, mask := p[w*l.Colors+color], masks[w]
		for {
			// The carry of an addition runs up a whole column at once.
			grown := (^(tiles+mask)|mask>>1|mask<<stride|mask>>stride)&tiles | mask
			if grown == mask {
				break
			}
			mask = grown
		}
		masks[w] = mask
		if w+1 < l.words {
			if spill := mask >> last & p[(w+1)*l.Colors+color]; spill != 0 {
				pending |= g.add(w+1, spill)
			}
		}
		if w > 0 {
			if spill := mask << last & p[(w-1)*l.Colors+color]; spill != 0 {
				pending |= g.add(w-1, spill)
			}
		}
	}
	g.size = 0
	for _, mask := range masks[g.first : g.last+1] {
		g.size += bits.OnesCount64(mask)
	}
}

// add puts tiles into word w, and returns bit w if any of them is new.
func (g *group) add(w int, tiles uint64) uint64 {
	if w < g.first || w > g.last {
		g.masks[w], g.first, g.last = 0, min(g.first, w), max(g.last, w)
	}
	if tiles&^g.masks[w] == 0 {
		return 0
	}
	g.masks[w] |= tiles
	return 1 << (w & 63)
}

// remove takes g off p and settles the rest. It reports whether a column closed.
func (l *Layout) remove(p Position, g *group) (closed bool) {
	for w := g.last; w >= g.first; w-- {
		words := p[w*l.Colors:][:l.Colors]
		// Each round drops the lowest removed tile of every column.
		for gone := g.masks[w]; gone != 0; {
			stay := l.under(gone)
			fall := l.cells &^ stay
			for c, word := range words {
				words[c] = word&stay | word>>1&fall
			}
			gone = gone >> 1 & fall
		}
		emptied := g.masks[w] & l.floor
		if emptied == 0 || l.FixedColumns {
			continue
		}
		for _, word := range words {
			emptied &^= word
		}
		for emptied != 0 {
			bit := uint64(1) << (bits.Len64(emptied) - 1)
			l.closeColumn(p[w*l.Colors:], bit-1)
			emptied &^= bit
			closed = true
		}
	}
	return closed
}

// closeColumn moves every column of p one to the left, but for the bits stay
// of the first word.
func (l *Layout) closeColumn(p Position, stay uint64) {
	stride, last := l.stride&63, l.last&63
	for i, word := range p {
		if i == l.Colors {
			stay = 0
		}
		moved := word >> stride
		if i+l.Colors < len(p) {
			moved |= p[i+l.Colors] << last & l.cells
		}
		p[i] = word&stay | moved&^stay
	}
}
