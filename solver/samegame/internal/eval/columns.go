package eval

import (
	"math/bits"

	"hirameki/solver/samegame/internal/packed"
)

// memo keeps the rectified sum of a column's patterns, under a hash of the column
// and its neighbours. Most columns of a beam recur many times. The rows are a
// ring, so those of one position cannot overwrite each other.
type memo struct {
	rows   []Row
	places []place
	made   uint32 // counts rows; the n-th is at n%len(rows)
}

type place struct{ tag, made uint32 }

// reset empties the memo, and sizes it to at most so many bytes, or 40 KB if that is more.
func (m *memo) reset(bytes int) {
	const placesPerRow, leastRows = 4, 4 * packed.MaxWidth
	rows := 1 << (bits.Len(uint(max(bytes/(4*Units+8*placesPerRow), leastRows))) - 1)
	if rows > cap(m.rows) {
		m.rows, m.places = make([]Row, rows), make([]place, placesPerRow*rows)
	}
	m.rows, m.places = m.rows[:rows], m.places[:placesPerRow*rows]
	clear(m.places)
	m.made = uint32(rows) // so that an unused place is too old
}

// columnInputs fills the inputs that sum up the columns. Half of them weigh
// each column alike, and half by the share of the reserve's points that would be
// lost if the reserve were split there.
func (e *Evaluator) columnInputs(p packed.Position) {
	m, summaries := &e.memo, e.Walker.Summaries(p, e.reserved)
	e.Columns = e.columns[:len(summaries)]
	ring, each := uint32(len(m.rows)), 1/float32(e.slots[0].Tiles())
	var before uint64
	passed := 0
	for x, s := range summaries {
		key := before*0xe7037ed1a0b428db + s.Hash + uint64(e.reserved)
		if x+1 < len(summaries) {
			key += summaries[x+1].Hash * 0x8ebc6af09c88c6e3
		}
		key = (key ^ key>>32) * 0xd6e8feb86659fd93
		e.ColumnKeys[x] = key
		place := &m.places[key>>32&uint64(len(m.places)-1)]
		if place.tag != uint32(key) || m.made-place.made >= ring-packed.MaxWidth {
			m.made++
			place.tag, place.made = uint32(key), m.made
			Sum(&m.rows[m.made&(ring-1)], e.ColumnPatterns(p, x), e.network.Rows[PatternRows:])
		}
		const scale = 0.25
		middle := float32(2*passed+s.Tiles) * each // from 0 to 2, across the reserve
		e.Columns[x].set(place.made&(ring-1), scale, scale*middle*(2-middle))
		before, passed = s.Hash, passed+s.Tiles
	}
	Mix((*Row)(e.Input[Pooled:]), e.Columns, m.rows, Linear)
}
