package eval

import "hirameki/solver/samegame/internal/packed"

// Aim is what a game is played for. Each aim gives a game a whole-number reward,
// higher being better: the Gain of its moves plus the Ending.
type Aim uint8

// The aims, with the reward of a game under each.
const (
	Score Aim = iota // its points
	Clear            // minus the tiles left
	Taps             // minus its moves
)

// Scoring is samegame.Scoring, which this package cannot import.
type Scoring struct{ A, B, C, Bonus, Decay int }

// StandardScoring is (n−2)², and 1000 for clearing.
var StandardScoring = Scoring{A: 1, B: -4, C: 4, Bonus: 1000}

// Objective is what a search maximises.
type Objective struct {
	Aim      Aim
	MinGroup int
	// FixedColumns says that an empty column does not close.
	FixedColumns bool
	Scoring      // zero unless the aim is Score
}

// Gain returns the reward for removing a group of the given size.
func (o *Objective) Gain(size int) int {
	if o.Aim == Taps {
		return -1
	}
	return (o.A*size+o.B)*size + o.C
}

// Ending returns the reward for ending the game with so many tiles left.
func (o *Objective) Ending(left int) int {
	switch {
	case o.Aim == Clear:
		return -left
	case left > 0 && o.Decay == 0:
		return 0
	default:
		return int(max(0, int64(o.Bonus)-int64(o.Decay)*int64(left*left)))
	}
}

// smallRate returns the most that a tile pays in the groups that come by
// chance, which are the three smallest sizes allowed.
func (o *Objective) smallRate() float32 {
	rate := float32(o.Gain(o.MinGroup)) / float32(o.MinGroup)
	for size := o.MinGroup + 1; size <= o.MinGroup+2; size++ {
		rate = max(rate, float32(o.Gain(size))/float32(size))
	}
	return rate
}

// ReservingPays reports whether a colour of so many tiles is better saved up for
// one large group than taken in small ones.
func (o *Objective) ReservingPays(tiles int) bool {
	tiles = max(tiles, o.MinGroup+3)
	return o.A > 0 && float32(o.Gain(tiles)) > o.smallRate()*float32(tiles)
}

// UpperBound gives a reward that the rest of a game cannot exceed. Proofs rest on it.
type UpperBound struct {
	objective Objective
	// best is, for each number of tiles of one colour, the most that they could
	// gain if they could be split into groups at will.
	best []int
}

// NewUpperBound returns the bound for positions with at most so many tiles of one colour.
func NewUpperBound(o Objective, tiles int) UpperBound {
	best := make([]int, tiles+1)
	for n := o.MinGroup; n <= tiles; n++ {
		best[n] = o.Gain(n)
		if o.Aim == Taps {
			continue // no tile may be left
		}
		best[n] = max(best[n], best[n-1])
		for size := o.MinGroup; size <= n/2; size++ {
			best[n] = max(best[n], best[size]+best[n-size])
		}
	}
	return UpperBound{o, best}
}

// After returns the bound once size tiles of the given colour are gone.
func (u *UpperBound) After(colors []packed.Tally, color, size int) int {
	most, stranded := 0, 0
	for c := range colors {
		tiles := colors[c].Tiles()
		if c == color {
			tiles -= size
		}
		most += u.best[tiles]
		if u.objective.Aim == Taps && u.objective.FixedColumns && tiles > 0 {
			// Tiles never change column, so each run of columns needs a tap of its own.
			runs := colors[c].ColumnRuns()
			if c == color && size > 0 {
				runs--
			}
			most -= max(runs-1, 0)
		}
		if tiles < u.objective.MinGroup {
			stranded += tiles
		}
	}
	return most + u.objective.Ending(stranded)
}
