package packed

import (
	"math/bits"
	"slices"
)

// Column is the tiles of each colour in one column, the lowest in bit 0.
type Column [MaxColors]uint64

// Column fills an empty column with column x of p, which is empty beyond either edge.
func (k *Walker) Column(column *Column, p Position, x int) {
	l := &k.l
	if x < 0 || x >= l.words*l.lanes {
		return
	}
	w := int(uint32(x) / uint32(l.lanes))
	shift, lane := uint(x-w*l.lanes)*l.stride&63, l.firstColumn()
	for c, word := range p[w*l.Colors:][:l.Colors] {
		column[c] = word >> shift & lane
	}
}

// Summary is a column in brief.
type Summary struct {
	Hash  uint64 // 0 for an empty column
	Tiles int    // of one colour
}

// summaryCache holds the summaries of the last position, as the next one seldom
// differs in more than a word or two.
type summaryCache struct {
	position  Position
	color     int
	summaries []Summary
}

var columnFactors = [MaxColors]uint64{
	0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb, 0xd6e8feb86659fd93, 0xff51afd7ed558ccd,
	0xc4ceb9fe1a85ec53, 0x2545f4914f6cdd1d, 0xda942042e4dd58b5, 0xa0761d6478bd642f,
}

// Summaries returns a summary of each column of p up to the last that has tiles,
// counting those of one colour. They are good until the next call.
func (k *Walker) Summaries(p Position, color int) []Summary {
	l, cache := &k.l, &k.cache
	lane := l.firstColumn()
	for w := range l.words {
		words, old := p[w*l.Colors:][:l.Colors], cache.position[w*l.Colors:][:l.Colors]
		if color == cache.color && slices.Equal(words, old) {
			continue
		}
		copy(old, words)
		factors, summaries := columnFactors[:len(words)], cache.summaries[w*l.lanes:][:l.lanes]
		for i := range summaries {
			shift := uint(i) * l.stride & 63
			var hash uint64
			for c, word := range words {
				hash += (word >> shift & lane) * factors[c]
			}
			summaries[i].Hash, summaries[i].Tiles = hash^hash>>29, bits.OnesCount64(words[color]>>shift&lane)
		}
	}
	cache.color = color
	columns := len(cache.summaries)
	for columns > 0 && cache.summaries[columns-1].Hash == 0 {
		columns--
	}
	return cache.summaries[:columns]
}
