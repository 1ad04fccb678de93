package lights

import (
	"errors"
	"math/big"
)

// Answer is a solution, or the proof that there is none.
type Answer struct {
	Solvable bool
	// Presses says how often to press each button, 0 to Colors-1, in any order.
	// It has an entry for each cell, or for each of the rules' Switches. Where
	// Turns is set, it is those modulo Colors.
	Presses []uint8
	// Turns, if the rules are Reversible or order matters, is each button's moves
	// forwards less its moves backwards.
	Turns []int
	// Sequence, if order matters, is the moves to make. It is nil otherwise.
	Sequence []Move
	// Goal, for a board with AnyColor, is the colour that the lights end in: the
	// one that takes the fewest moves, and the lowest of those.
	Goal uint8
	// Moves is the length of [Answer.List].
	Moves int
	// Optimal is true when it is proven that no solution has fewer moves.
	Optimal bool
	// Solutions counts the press patterns that solve the board, shortest or
	// not, in any of the colours that it may end in. It is 0 for an unsolvable
	// board, and where order matters.
	Solutions *big.Int
	// Witness, for an unsolvable board, gives each cell a weight such that no
	// press changes the weighted sum of the lights modulo Colors, while that
	// sum differs between the board and its target. With AnyColor, the sum is
	// 0 for every board of one colour. It is nil if there are no such weights, and
	// only the order of the moves stands in the way: every position was then tried.
	Witness []uint8
}

// List returns the moves one by one, in an order that the rules allow.
func (a Answer) List() []Move {
	if a.Sequence != nil {
		return a.Sequence
	}
	var moves []Move
	for button, presses := range a.Presses {
		turns := int(presses)
		if a.Turns != nil {
			turns = a.Turns[button]
		}
		for range max(turns, -turns) {
			moves = append(moves, Move{button, turns < 0})
		}
	}
	return moves
}

// Options tunes a search. The zero value is ready for use.
type Options struct {
	// Threads is the most goroutines to work on. 0 means GOMAXPROCS.
	Threads int
	// Memory is about the most bytes that further threads may take for
	// their copies of the quiet patterns. Fewer threads work if they would take
	// more. 0 means 256 MiB.
	Memory int64
	// Progress, if set, is called as soon as any solution is known, and then
	// about ten times a second. Calls never overlap. Where order matters, the
	// first solution is the answer, and there are no calls.
	Progress func(Progress)
}

// Progress is the state of a search that is under way.
type Progress struct {
	// Best is the shortest solution so far.
	Best Answer
	// Done is the share of the proof that is finished, from 0 to 1.
	Done float64
}

// Correction is a change to one light that makes a board solvable.
type Correction struct {
	Cell  int
	Value uint8
}

// ErrNotFound is wrapped by the error for a deal that found no fitting board.
var ErrNotFound = errors.New("no such board was found")
