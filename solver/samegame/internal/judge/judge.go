// Package judge says what a SameGame position is worth: exactly at the end of
// a game, as a ceiling for proofs, and otherwise by a small neural network.
//
// The network sees each colour's packed.Tally, commonest colour first, and some
// see the traits of each column too. Its outputs are shares of known amounts,
// which lets one network serve many sizes of board: for each colour, of the
// points it would make as one group; of the bonus; and of the tiles left, as a
// burden.
package judge

import (
	"slices"

	"hirameki/solver/samegame/internal/packed"
)

// Forecast is how the rest of a game is expected to go.
type Forecast struct {
	Points [packed.MaxColors]float32 // still to come from each colour
	Clear  float32                   // the chance of clearing
	Burden float32                   // tiles left at the end; for Taps, moves to come
}

// Value returns the expected worth of a forecast, give or take a constant.
func (a Aim) Value(f *Forecast) float32 {
	var sum float32
	for _, p := range f.Points {
		sum += p
	}
	const pointsPerTile = 15
	return a.value(sum, f.Clear, f.Burden, pointsPerTile)
}

// value sums up a forecast. Tiles left cost nothing by the rules, but counting
// them guides play while a clearing is still out of sight.
func (a Aim) value(points, chance, burden, pointsPerTile float32) float32 {
	switch a {
	case Score:
		return points + Bonus*chance - pointsPerTile*burden
	case Clear:
		const clearingInTiles = 10
		return clearingInTiles*chance - burden
	default:
		return -burden
	}
}

// Taste leans a search for score one way or another.
type Taste struct {
	// Favorite has a bit for a colour to hoard although it is not the
	// commonest: it ranks as if it had half as many tiles again.
	Favorite uint16
	// Tidiness is the points given up to end with one tile fewer.
	Tidiness float32
}

// Judge weighs positions for one thread, once Prepare has been called. From
// Pass on, its exported fields describe the last one.
type Judge struct {
	Walker *packed.Walker
	Taste
	network *Network
	aim     Aim
	leaning leaning
	memo    memo

	Pass
	Stakes  [Ranks]float32 // the most points that each rank could make
	Left    float32
	Doomed  bool   // a colour is down to one tile
	Columns []Pick // if in sight, with what each was scaled by
	hoarded int
	order   [packed.MaxColors]int32
	slots   [slots]packed.Tally
	columns [packed.MaxWidth]Pick
	traits  [mostTraits]Pick
}

// leaning is how a search for score weighs a forecast. A network foretells its
// own greedy play. A search is better at joining a hoarded colour, so it counts
// on more of those points.
type leaning struct {
	hoard, others, bonus float32 // of what is forecast
	first, second        float32 // of the most that the two commonest colours could make
}

func (s Sight) leaning() leaning {
	if s == Columns {
		return leaning{hoard: 1, others: 1, bonus: 0.65, first: 0.35, second: 0.15}
	}
	return leaning{hoard: 0.8, others: 0.8, bonus: 1, first: 0.4}
}

// Promise returns what the rest of an unfinished game may be worth to a search.
func (j *Judge) Promise(p packed.Position, colors []packed.Tally) float32 {
	j.look(p, colors)
	j.network.Run(&j.Pass)
	sum, chance := float32(0), j.chance()
	if j.aim == Score {
		for rank := 1; rank < Ranks; rank++ {
			sum += j.Stakes[rank] * Share(j.Out[rank])
		}
		l := &j.leaning
		sum = l.others*sum + j.Stakes[0]*(l.hoard*Share(j.Out[0])+l.first) + l.second*j.Stakes[1]
		chance *= l.bonus
	}
	return j.aim.value(sum, chance, j.Left*Share(j.Out[BurdenOutput]), j.Tidiness)
}

// Forecast returns what the network expects of the position last judged, which
// has the given colours.
func (j *Judge) Forecast(colors []packed.Tally) Forecast {
	f := Forecast{Clear: j.chance(), Burden: j.Left * Share(j.Out[BurdenOutput])}
	for c := range colors {
		f.Points[c] = float32(points(colors[c].Tiles())) * Share(j.Out[j.Rank(c)])
	}
	return f
}

// Rank returns the output that stands for a colour.
func (j *Judge) Rank(color int) int { return min(int(j.order[color]), Ranks-1) }

func (j *Judge) chance() float32 {
	if j.Doomed {
		return 0
	}
	return Share(j.Out[ClearOutput])
}

// look ranks the colours and fills the network's input.
func (j *Judge) look(p packed.Position, colors []packed.Tally) {
	var keys [packed.MaxColors]int32
	for c := range colors {
		keys[c] = int32(colors[c].Tiles()*int(2+j.Favorite>>c&1)<<4 | c)
	}
	j.slots, j.Stakes, j.Doomed = [slots]packed.Tally{}, [Ranks]float32{}, false
	left, present := 0, 0
	for c := range colors {
		var place int32
		for _, key := range keys[:len(colors)] {
			place -= (keys[c] - key) >> 31 // counts the larger keys without a branch
		}
		j.order[c] = place
		rank, tiles := j.Rank(c), colors[c].Tiles()
		j.slots[rank].Add(&colors[c])
		j.Stakes[rank] += float32(points(tiles))
		left += tiles
		present += min(tiles, 1)
		if tiles == 1 {
			j.Doomed = true
		}
	}
	j.Left = float32(left)
	others := &j.slots[othersSlot]
	for rank := range Ranks {
		j.slots[rank].CountGroups()
		if rank > 0 {
			others.Add(&j.slots[rank])
		}
	}
	// The last count means little when summed; the number of colours takes its place.
	others[3] = others[3]&(1<<48-1) | uint64(present*present)<<48
	if j.network.Sight >= Hoard {
		j.hoarded = slices.Index(j.order[:], 0)
		j.lookAtHoard(p)
	}
	if j.network.Sight == Columns {
		j.lookAtColumns(p)
	}
	scale(&j.Input, &j.slots)
}

// lookAtHoard fills the inputs that tell how the commonest colour would pay.
func (j *Judge) lookAtHoard(p packed.Position) {
	// With more tiles than this, what would remain is too far off to matter.
	const lateGame = 128
	if j.Left <= lateGame {
		remains := j.Walker.Remains(p, j.hoarded)
		for c := range remains {
			j.slots[remainsSlot].Add(&remains[c])
			if j.order[c] == 1 {
				j.slots[heirSlot] = remains[c]
			}
		}
		j.slots[remainsSlot].CountGroups()
		j.slots[heirSlot].CountGroups()
	}
	c, tiles := j.Walker.Clumps(p, j.hoarded), j.slots[0].Tiles()
	each := 1 / float32(tiles)
	stretch := float32(c.Stretch) * each
	*(*[Pooled - counts]float32)(j.Input[counts:]) = [...]float32{
		float32(c.Largest) * each, float32(c.Second) * each, float32(c.Squares) * each * each,
		halfLog(uint16(tiles-c.Largest)) / 2,
		halfLog(uint16(c.Seams)), stretch, stretch * stretch, halfLog(uint16(tiles-c.Stretch)) / 2,
	}
}
