package play

import (
	"math/rand/v2"
	"slices"

	"hirameki/solver/lights"
)

// Reading is a Classic board on which to learn to find the fewest moves. It is a value.
//
// While no light has more than three steps to go, a right press never touches a
// black light. So a light that only one wholly lit plus covers calls for that press.
type Reading struct {
	Board  lights.Board
	remain []uint8 // the presses of the shortest solution
}

// NewReading returns a board of so many moves, each of which can be read in that way.
func NewReading(moves int, seed uint64) Reading {
	random := rand.NewPCG(seed, 0)
	for {
		b := lights.NewBoard(lights.Rules{Width: firstSide, Height: firstSide, Colors: levelColors})
		r := Reading{remain: make([]uint8, len(b.Cells))}
		for range moves {
			button := int(random.Uint64() % uint64(len(b.Cells)))
			r.remain[button]++
			for range levelColors - 1 {
				b = b.Press(button)
			}
		}
		if r.Board = b; slices.Contains(b.Cells, levelColors-2) && r.readable() {
			return r
		}
	}
}

// readable reports whether no light has gone all the way round, and the clues lead to the end.
func (r Reading) readable() bool {
	for !r.Board.Solved() {
		_, button, ok := r.Clue()
		if !ok || r.remain[button] == 0 {
			return false
		}
		r, _ = r.Press(button)
	}
	return r.MovesLeft() == 0
}

// MovesLeft returns the length of the shortest solution.
func (r Reading) MovesLeft() int { return Sum(r.remain) }

// Clue returns a light that only one wholly lit plus covers, and the middle of that plus.
func (r Reading) Clue() (cell, button int, ok bool) {
	for cell, color := range r.Board.Cells {
		covering := slices.DeleteFunc(r.Board.Reach(cell), func(button int) bool { return r.Black(button) != nil })
		if color != 0 && len(covering) == 1 {
			return cell, covering[0], true
		}
	}
	return 0, 0, false
}

// Black returns the black lights that a press would light again.
func (r Reading) Black(button int) (cells []int) {
	for _, cell := range r.Board.Reach(button) {
		if r.Board.Cells[cell] == 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Press returns the board after a press, and refuses one that is off the shortest way.
func (r Reading) Press(button int) (Reading, bool) {
	if r.remain[button] == 0 {
		return r, false
	}
	return Reading{r.Board.Press(button), Stepped(r.remain, button, -1, levelColors)}, true
}
