// Package kind defines the descriptor of a kind of puzzle. Each game has its own,
// in its folder, and package kinds has the table of them.
package kind

import (
	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

// Descriptor is all that code which serves every game needs to know of one.
type Descriptor struct {
	// Cells says how a board is typed.
	Cells puzzle.Alphabet
	// Build returns the puzzle that a grid shows, if it is within the options' limits.
	Build func(puzzle.Grid, puzzle.Options) (puzzle.Puzzle, error)
	// Side is the longest side of a board under the plainest rules.
	Side func(puzzle.Limits) int
	// ID returns the id of a valid puzzle.
	ID func(puzzle.Puzzle) string
	// Rules says in one line what is to be solved, and marks what was assumed.
	Rules func(puzzle.Puzzle) words.Message
	// Draw returns the figure of a puzzle without its answer.
	Draw func(puzzle.Puzzle) drawing.Figure
}
