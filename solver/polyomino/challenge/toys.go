package challenge

import "hirameki/solver/polyomino"

// Toys returns the names of the sets that have challenges of every level on their usual board.
func Toys() []string { return []string{"pentominoes", "beads", "beads2", "pegs"} }

// OnToy asks for a challenge on a set's usual board, with its pegs. A set that
// comes with no board gets the pentominoes' box of 10 by 6.
func OnToy(set polyomino.Set, seed uint64) Request {
	if set.Board.Area() == 0 {
		set.Board, _ = polyomino.Rectangle(10, 6) // The size is legal.
	}
	return Request{set.Puzzle(set.Board), set.Pegs, seed}
}
