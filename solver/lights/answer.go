package lights

import (
	"errors"
	"math/big"
)

// Answer is a solution, or the proof that there is none.
type Answer struct {
	Solvable bool
	// Presses says how often to press each cell, 0 to Colors-1, in any order.
	Presses []uint8
	// Moves is the sum of Presses.
	Moves int
	// Optimal is true when it is proven that no solution has fewer moves.
	Optimal bool
	// Solutions counts the press patterns that solve the board, shortest or
	// not. It is 0 for an unsolvable board.
	Solutions *big.Int
	// Witness, for an unsolvable board, gives each cell a weight such that no
	// press changes the weighted sum of the lights modulo Colors, while that
	// sum differs between the board and its target.
	Witness []uint8
}

// Options tunes a search. The zero value is ready for use.
type Options struct {
	// Threads is the most goroutines to work on. 0 means GOMAXPROCS.
	Threads int
	// Progress, if set, is called as soon as any solution is known, and then
	// about ten times a second. Calls never overlap.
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
