package samegame

import (
	"errors"
	"fmt"
)

// The reasons for which Play refuses a move.
var (
	ErrNoTile   = errors.New("there is no tile there")
	ErrLoneTile = errors.New("the tile touches no other of its colour")
	// ErrSmallGroup is for a group of two or more that is below a Variant's MinGroup.
	ErrSmallGroup = errors.New("the group has fewer tiles than the rules ask")
)

// CanRemove reports whether a tap may remove a group of that many tiles.
func (v Variant) CanRemove(tiles int) bool { return tiles > 0 && (v.Relaxed || tiles >= v.MinGroup) }

// Play removes the group at m. The points include EndBonus if that ends the
// game. A refused move returns b itself, with ErrNoTile, ErrLoneTile or
// ErrSmallGroup.
func (v Variant) Play(b Board, m Move) (next Board, points int, err error) {
	group := b.Group(m)
	switch {
	case v.CanRemove(len(group)):
	case len(group) == 0:
		return b, 0, ErrNoTile
	case len(group) == 1:
		return b, 0, ErrLoneTile
	default:
		return b, 0, ErrSmallGroup
	}
	next, points = b.without(group, v.Close), v.Points(len(group))
	if bonus := v.EndBonus(next.Left()); bonus > 0 && v.Over(next) {
		points += bonus
	}
	return next, points, nil
}

// Over reports whether no move is left.
func (v Variant) Over(b Board) bool {
	for x := range b.width {
		for y := 0; b.At(x, y) != Empty; y++ {
			// Every group of two or more has a tile with a partner above it or to its right.
			color := b.At(x, y)
			paired := color == b.At(x+1, y) || color == b.At(x, y+1)
			if v.CanRemove(1) || paired && (v.CanRemove(2) || v.CanRemove(len(b.Group(Move{x, y})))) {
				return false
			}
		}
	}
	return true
}

// Outcome is where a series of moves leads.
type Outcome struct {
	Board   Board
	Score   int  // with the bonus, if the game has ended
	Cleared bool // no tile is left
}

// MoveError names the move at which a replay stopped.
type MoveError struct {
	Number int // from 1
	Move   Move
	Err    error // ErrNoTile, ErrLoneTile or ErrSmallGroup
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d (%d,%d): %v", e.Number, e.Move.X, e.Move.Y, e.Err)
}

func (e *MoveError) Unwrap() error { return e.Err }

// Replay plays the moves in turn. At a refused move it returns a *MoveError,
// with the outcome of the moves before it. A board that has tiles but no move
// to begin with scores its EndBonus.
func (v Variant) Replay(b Board, moves []Move) (Outcome, error) {
	out := Outcome{Board: b, Cleared: b.cleared()}
	if !out.Cleared && v.Over(b) {
		out.Score = v.EndBonus(b.Left())
	}
	for i, m := range moves {
		next, points, err := v.Play(out.Board, m)
		if err != nil {
			return out, &MoveError{Number: i + 1, Move: m, Err: err}
		}
		out = Outcome{Board: next, Score: out.Score + points, Cleared: next.cleared()}
	}
	return out, nil
}
