package eval

import (
	"slices"

	"hirameki/solver/samegame/internal/packed"
)

// fillInputs ranks the colours and fills the network's input.
func (e *Evaluator) fillInputs(p packed.Position, colors []packed.Tally) {
	var keys [packed.MaxColors]int32
	for c := range colors {
		keys[c] = int32(colors[c].Tiles()*int(2+e.Preferred>>c&1)<<4 | c)
	}
	e.slots, e.MaxPoints, e.Unclearable = [slots]packed.Tally{}, [Ranks]float32{}, false
	left, present := 0, 0
	for c := range colors {
		var place int32
		for _, key := range keys[:len(colors)] {
			place -= (keys[c] - key) >> 31 // counts the larger keys without a branch
		}
		e.order[c] = place
		rank, tiles := e.Rank(c), colors[c].Tiles()
		e.slots[rank].Add(&colors[c])
		e.MaxPoints[rank] += standardPoints(tiles)
		left += tiles
		present += min(tiles, 1)
		if tiles > 0 && tiles < e.objective.MinGroup {
			e.Unclearable = true
		}
	}
	e.Left = float32(left)
	others := &e.slots[othersSlot]
	for rank := range Ranks {
		e.slots[rank].CountGroups()
		if rank > 0 {
			others.Add(&e.slots[rank])
		}
	}
	// The last count means little when summed; the number of colours takes its place.
	others[3] = others[3]&(1<<48-1) | uint64(present*present)<<48
	if e.network.FeatureSet >= Reserve {
		e.reserved = slices.Index(e.order[:], 0)
		e.reserveInputs(p)
	}
	if e.network.FeatureSet == Columns {
		e.columnInputs(p)
	}
	scale(&e.Input, &e.slots)
}

// reserveInputs fills the inputs that tell how the reserve would pay.
func (e *Evaluator) reserveInputs(p packed.Position) {
	// With more tiles than this, what would remain is too far off to matter.
	const lateGame = 128
	if e.Left <= lateGame {
		remains := e.Walker.Remains(p, e.reserved)
		for c := range remains {
			e.slots[remainsSlot].Add(&remains[c])
			if e.order[c] == 1 {
				e.slots[secondRemainsSlot] = remains[c]
			}
		}
		e.slots[remainsSlot].CountGroups()
		e.slots[secondRemainsSlot].CountGroups()
	}
	c, tiles := e.Walker.Clumps(p, e.reserved), e.slots[0].Tiles()
	each := 1 / float32(tiles)
	stretch := float32(c.Stretch) * each
	*(*[Pooled - counts]float32)(e.Input[counts:]) = [...]float32{
		float32(c.Largest) * each, float32(c.Second) * each, float32(c.Squares) * each * each,
		halfLog(uint16(tiles-c.Largest)) / 2,
		halfLog(uint16(c.Seams)), stretch, stretch * stretch, halfLog(uint16(tiles-c.Stretch)) / 2,
	}
}
