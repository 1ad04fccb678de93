// Package position is what SameGame's two screens share: a board in play, the
// solver's plans for it, and the job that finds them.
package position

import (
	"slices"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/samegame"
)

// Limits of the app's boards.
const (
	MaxSide   = 30
	MaxColors = 6
)

// Position is a game after some taps.
type Position struct {
	Rules samegame.Variant
	// Board is as it stands, and Dealt as it was before the first tap.
	Board, Dealt samegame.Board
	Score        int
	Taps         []samegame.Move
}

// Parse returns the start of the game with an id.
func Parse(id string) (Position, error) {
	p, err := puzzleid.ParseSaved(id, puzzle.SameGame)
	return Position{Rules: p.Rules, Board: p.SameGame, Dealt: p.SameGame}, err
}

// ID returns the id of the board as it stands.
func (p Position) ID() string { return puzzleid.SameGame(p.Board, p.Rules) }

// Puzzle returns the board as it stands, for the other screen to open.
func (p Position) Puzzle() puzzle.Puzzle {
	return puzzle.Puzzle{Kind: puzzle.SameGame, SameGame: p.Board, Rules: p.Rules, FromID: true}
}

// Over reports whether no move is left.
func (p Position) Over() bool { return p.Rules.Over(p.Board) }

// Finished reports whether a tap has ended the game.
func (p Position) Finished() bool { return len(p.Taps) > 0 && p.Over() }

// Cleared reports whether a tap has removed the last tile.
func (p Position) Cleared() bool { return len(p.Taps) > 0 && p.Board.Left() == 0 }

// Shortcut implements model.State. A game ends with its tiles, and so needs none.
func (Position) Shortcut() (Move, bool) { return Move{}, false }

// Removable returns the group that a tap would remove, or nil.
func (p Position) Removable(m samegame.Move) []samegame.Move {
	if group := p.Board.Group(m); p.Rules.CanRemove(len(group)) {
		return group
	}
	return nil
}

// After returns what a game is measured by, if it goes on as an answer does: its score, or under relaxed rules its taps.
func (p Position) After(rest samegame.Answer) int {
	if p.Rules.Relaxed {
		return len(p.Taps) + len(rest.Moves)
	}
	return p.Score + rest.Score
}

// Figure is what the game is measured by, as it stands.
func (p Position) Figure() int { return p.After(samegame.Answer{}) }

// Order returns how figures compare.
func (p Position) Order() model.Order {
	if p.Rules.Relaxed {
		return model.Fewer
	}
	return model.More
}

// Move is a tap as it is saved: x and y from the bottom left.
type Move struct {
	Tap [2]int `json:"tap"`
}

// TapOn returns the tap on a tile.
func TapOn(m samegame.Move) Move { return Move{[2]int{m.X, m.Y}} }

// Apply implements model.Move.
func (m Move) Apply(p Position) (Position, error) {
	tile := samegame.Move{X: m.Tap[0], Y: m.Tap[1]}
	board, points, err := p.Rules.Play(p.Board, tile)
	return Position{p.Rules, board, p.Dealt, p.Score + points, append(slices.Clip(p.Taps), tile)}, err
}
