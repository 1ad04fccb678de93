package samegame

import "fmt"

// Side is the side of the board towards which columns close.
type Side uint8

// The ways in which columns close.
const (
	Left Side = iota
	Right
	// None leaves an empty column where it is, so it parts the tiles on either side for good.
	None
)

// Scoring says what a game pays. A group of n tiles scores An² + Bn + C, which
// may be negative.
type Scoring struct {
	A, B, C int
	// Bonus is paid for clearing the board. If Decay is above 0, a game that
	// ends with m tiles left is still paid Bonus − Decay·m², where that is above 0.
	Bonus, Decay int
}

// Variant is a whole set of rules. Start from Standard() or one of
// Presets, and change what differs: the zero Variant is not valid.
type Variant struct {
	Scoring
	// MinGroup is the fewest tiles that a tap removes.
	MinGroup int
	Close    Side
	// Relaxed lets smaller groups be removed too, for no points, so that every
	// board can be cleared. The aim is then the fewest taps.
	Relaxed bool
}

// Standard returns the commonest rules: a group of n ≥ 2 tiles scores (n−2)²,
// clearing the board scores 1000, and columns close to the left.
func Standard() Variant {
	return Variant{Scoring: Scoring{A: 1, B: -4, C: 4, Bonus: 1000}, MinGroup: 2}
}

// Validate reports a number that is out of range: A beyond ±100, B or C beyond
// ±100,000, Bonus or Decay outside 0 to 1,000,000, or MinGroup outside 1 to 255.
// Within those, every score fits in 32 bits.
func (v Variant) Validate() error {
	for _, n := range []struct {
		name             string
		value, low, high int
	}{
		{"A, in An²+Bn+C,", v.A, -100, 100},
		{"B, in An²+Bn+C,", v.B, -100_000, 100_000},
		{"C, in An²+Bn+C,", v.C, -100_000, 100_000},
		{"the bonus", v.Bonus, 0, 1_000_000},
		{"the bonus's decay", v.Decay, 0, 1_000_000},
		{"the smallest group", v.MinGroup, 1, 255},
		{"the closing side", int(v.Close), int(Left), int(None)},
	} {
		if n.value < n.low || n.value > n.high {
			return fmt.Errorf("%s is %d, outside %d to %d", n.name, n.value, n.low, n.high)
		}
	}
	return nil
}

// Points returns the score for a group of that many tiles, which is 0 below MinGroup.
func (v Variant) Points(tiles int) int {
	if tiles < v.MinGroup {
		return 0
	}
	return (v.A*tiles+v.B)*tiles + v.C
}

// EndBonus returns the score for ending a game with that many tiles left.
func (s Scoring) EndBonus(left int) int {
	if left > 0 && s.Decay == 0 {
		return 0
	}
	return int(max(0, int64(s.Bonus)-int64(s.Decay)*int64(left*left)))
}
