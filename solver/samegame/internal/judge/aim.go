package judge

import "hirameki/solver/samegame/internal/packed"

// Aim is what a game is played for. Each aim gives a game a whole-number worth,
// higher being better: the Gain of its moves plus the Ending.
type Aim uint8

// The aims, with the worth of a game to each.
const (
	Score Aim = iota // its points
	Clear            // minus the tiles left
	Taps             // minus its moves, lone tiles being moves too
)

// Bonus is the score for clearing the board.
const Bonus = 1000

// points is the score for a group, and the most that so many tiles can make.
func points(tiles int) int {
	over := max(tiles-2, 0)
	return over * over
}

// Gain returns the worth of removing a group of the given size.
func (a Aim) Gain(size int) int {
	switch a {
	case Score:
		return points(size)
	case Taps:
		return -1
	default:
		return 0
	}
}

// Ending reports whether the game is over and, if so, the worth of ending so.
func (a Aim) Ending(colors []packed.Tally) (worth int, over bool) {
	left := 0
	for c := range colors {
		if colors[c].Paired() {
			return 0, false
		}
		left += colors[c].Tiles()
	}
	switch {
	case a == Clear:
		return -left, true
	case a == Score && left == 0:
		return Bonus, true
	default:
		return 0, a == Score || left == 0
	}
}

// Ceiling returns a worth that the rest of the game cannot exceed once size
// tiles of the given colour are gone. Proofs rest on it.
func (a Aim) Ceiling(colors []packed.Tally, color, size int) int {
	most, present, lone := 0, 0, 0
	for c := range colors {
		tiles := colors[c].Tiles()
		if c == color {
			tiles -= size
		}
		most += points(tiles)
		present += min(tiles, 1)
		if tiles == 1 {
			lone++
		}
	}
	switch {
	case a == Clear:
		return -lone
	case a == Taps:
		return -present
	case lone == 0:
		return most + Bonus
	default:
		return most
	}
}
