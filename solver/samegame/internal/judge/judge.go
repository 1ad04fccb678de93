// Package judge says what a SameGame position is worth: exactly at the end of
// a game, as a ceiling for proofs, and otherwise by a small neural network.
//
// The network sees no tiles, only each colour's packed.Tally, commonest colour
// first. Its outputs are shares of known amounts, which lets one network serve
// every size of board: for each colour, of the points it would make as one
// group; of the bonus; and of the tiles left, as a burden.
package judge

import "hirameki/solver/samegame/internal/packed"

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
	return a.value(sum, f.Clear, f.Burden)
}

var Knob = [4]float32{Bonus, 0, 1, 0}

func (a Aim) value(points, chance, burden float32) float32 {
	switch a {
	case Score:
		return points + Knob[0]*chance - Knob[1]*burden
	case Clear:
		// Tiles left guide the search while a clearing is still out of sight.
		const clearingInTiles = 10
		return clearingInTiles*chance - burden
	default:
		return -burden
	}
}

// Judge weighs positions for one thread. Its fields describe the last one.
type Judge struct {
	Pass
	Stakes [Ranks]float32 // the most points that each rank could make
	Left   float32
	Doomed bool // a colour is down to one tile
	order  [packed.MaxColors]int32
	slots  [slots]packed.Tally
}

// Value returns the expected worth of the rest of an unfinished game.
func (j *Judge) Value(n *Network, aim Aim, colors []packed.Tally) float32 {
	j.look(colors)
	n.Run(&j.Pass)
	var sum float32
	if aim == Score {
		for rank, stake := range &j.Stakes {
			sum += stake * Share(j.Out[rank])
		}
		sum = sum*Knob[2] + j.Stakes[0]*Knob[3]
	}
	return aim.value(sum, j.chance(), j.Left*Share(j.Out[BurdenOutput]))
}

// Forecast returns the parts of what Value sums up.
func (j *Judge) Forecast(n *Network, colors []packed.Tally) Forecast {
	j.look(colors)
	n.Run(&j.Pass)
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
func (j *Judge) look(colors []packed.Tally) {
	var keys [packed.MaxColors]int32
	for c := range colors {
		keys[c] = int32(colors[c].Tiles()<<4 | c)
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
	others := &j.slots[Ranks]
	for rank := range Ranks {
		j.slots[rank].CountGroups()
		if rank > 0 {
			others.Add(&j.slots[rank])
		}
	}
	// The last count means little when summed; the number of colours takes its place.
	others[3] = others[3]&(1<<48-1) | uint64(present*present)<<48
	scale(&j.Input, &j.slots)
}
