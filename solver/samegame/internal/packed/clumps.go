package packed

import "math/bits"

// Clumps describes the groups of three or more tiles of one colour. No count of
// neighbours can tell one large group from two of half the size, yet the one
// scores double.
type Clumps struct {
	Largest, Second int // in tiles
	Squares         int // the sum of each size squared
	Seams           int // neighbouring columns that both hold the colour, with no contact
	// Stretch is the most tiles in a run of columns with no seam or gap: about
	// what the largest group could grow to as things stand.
	Stretch int
}

// Clumps measures one colour of p.
func (k *Walker) Clumps(p Position, color int) (c Clumps) {
	l, g := &k.single, &k.clump
	plane, seeds := k.plane, k.seeds[:len(k.plane)]
	var before uint64
	stretch := 0
	for w := range plane {
		word, after := p[w*k.l.Colors+color], uint64(0)
		if w+1 < len(plane) {
			after = p[(w+1)*k.l.Colors+color]
		}
		left, right := l.beside(before, word, after)
		up, down := word>>1, word<<1
		// Every group of three has a tile with two neighbours.
		plane[w], seeds[w], before = word, word&(up&down|left&right|(up|down)&(left|right)), word
		ends := l.filled(word) &^ l.filled(word&right)
		c.Seams += bits.OnesCount64(ends & l.filled(right))
		for ; ends != 0; ends &= ends - 1 {
			upTo := ends ^ (ends - 1)
			c.Stretch = max(c.Stretch, stretch+bits.OnesCount64(word&upTo))
			word, stretch = word&^upTo, 0
		}
		stretch += bits.OnesCount64(word)
	}
	for w := range seeds {
		for seeds[w] != 0 {
			l.flood(g, plane, 0, Cell(w*64+bits.TrailingZeros64(seeds[w])))
			for i := g.first; i <= g.last; i++ {
				seeds[i] &^= g.masks[i]
			}
			c.Largest, c.Second = max(c.Largest, g.size), max(c.Second, min(c.Largest, g.size))
			c.Squares += g.size * g.size
		}
	}
	return c
}

// Remains returns the tally of each colour, as it would lie if one colour of p
// vanished, good until the next call. It tells whether the board could be
// cleared once a reserved colour is removed.
func (k *Walker) Remains(p Position, color int) []Tally {
	l, g := &k.l, &k.clump
	copy(k.remains, p)
	g.first, g.last = 0, l.words-1
	for w := range l.words {
		g.masks[w] = p[w*l.Colors+color]
	}
	l.remove(k.remains, g)
	clear(k.remainsTallies)
	for w := range l.words {
		before, words, after := k.around(k.remains, w)
		l.tally(k.remainsTallies, before, words, after)
	}
	return k.remainsTallies
}
