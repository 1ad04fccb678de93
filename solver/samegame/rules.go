package samegame

import (
	"errors"
	"fmt"
)

// Rules says which taps are allowed.
type Rules uint8

const (
	// Standard removes groups of two or more tiles.
	Standard Rules = iota
	// Relaxed also removes single tiles, for no points, so every board can be
	// cleared. Groups and clearing score as in Standard.
	Relaxed
)

// ClearBonus is the score for leaving no tile.
const ClearBonus = 1000

// The reasons for which Play refuses a move.
var (
	ErrNoTile   = errors.New("there is no tile there")
	ErrLoneTile = errors.New("the tile touches no other of its colour")
)

// Points returns the score for a group of that many tiles: (tiles−2)², and
// nothing for a single one.
func Points(tiles int) int {
	if tiles < 2 {
		return 0
	}
	return (tiles - 2) * (tiles - 2)
}

// Play removes the group at m. The points include ClearBonus if no tile is
// left. A refused move returns b itself, with ErrNoTile or ErrLoneTile.
func (r Rules) Play(b Board, m Move) (next Board, points int, err error) {
	group := b.Group(m)
	if len(group) == 0 {
		return b, 0, ErrNoTile
	}
	if len(group) == 1 && r != Relaxed {
		return b, 0, ErrLoneTile
	}
	next, points = b.without(group), Points(len(group))
	if next.cleared() {
		points += ClearBonus
	}
	return next, points, nil
}

// cleared needs only the corner, as that is where tiles settle.
func (b Board) cleared() bool { return b.At(0, 0) == Empty }

// Over reports whether no move is left.
func (r Rules) Over(b Board) bool {
	if r == Relaxed {
		return b.cleared()
	}
	_, found := b.firstPair()
	return !found
}

// Outcome is where a series of moves leads.
type Outcome struct {
	Board   Board
	Score   int  // ClearBonus included, if one of the moves cleared the board
	Cleared bool // no tile is left
}

// MoveError names the move at which a replay stopped.
type MoveError struct {
	Number int // from 1
	Move   Move
	Err    error // ErrNoTile or ErrLoneTile
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d (%d,%d): %v", e.Number, e.Move.X, e.Move.Y, e.Err)
}

func (e *MoveError) Unwrap() error { return e.Err }

// Replay plays the moves in turn. At a refused move it returns a *MoveError,
// with the outcome of the moves before it.
func (r Rules) Replay(b Board, moves []Move) (Outcome, error) {
	out := Outcome{Board: b, Cleared: b.cleared()}
	for i, m := range moves {
		next, points, err := r.Play(out.Board, m)
		if err != nil {
			return out, &MoveError{Number: i + 1, Move: m, Err: err}
		}
		out = Outcome{Board: next, Score: out.Score + points, Cleared: next.cleared()}
	}
	return out, nil
}
