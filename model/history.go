package model

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Deal lays out a puzzle whose states are S. It is saved as JSON, so Lay checks
// everything that it relies on.
type Deal[S any] interface {
	comparable
	Lay() (S, error)
}

// Move is one step within a puzzle. It is saved as JSON, so Apply checks
// everything that it relies on.
type Move[S any] interface {
	// Apply returns the state after the move, and leaves the given one alone.
	Apply(S) (S, error)
}

// State is a position of a game whose moves are M.
type State[M any] interface {
	// Shortcut returns one move that leads from the deal straight to this state.
	// A game that cannot go on for long needs none.
	Shortcut() (M, bool)
}

// What undo may cost in a save, in bytes of JSON.
const (
	// Past gameBytes, the oldest moves of a game merge into one shortcut, which
	// leaves at least leastUndo to take back one by one.
	gameBytes = 8 << 10
	leastUndo = 16
	// Past historyBytes, the oldest games go, but never the last two.
	historyBytes = 12 << 10
)

// Game is a deal and the moves made since. Its moves are never changed in
// place, so a copy is a snapshot.
type Game[D, M any] struct {
	Deal  D   `json:"deal"`
	Moves []M `json:"moves,omitempty"`
	Attempt
}

// SavedHistory is a History as it is stored. The position is in Games[Current],
// after Played of its moves. All that follows can be redone.
type SavedHistory[D, M any] struct {
	Games   []Game[D, M] `json:"games"`
	Current int          `json:"current"`
	Played  int          `json:"played"`
}

// History is what Undo and Redo move along: the latest games, one after
// another. So a new deal, a paste or a restart can be undone like a move.
type History[S State[M], D Deal[S], M Move[S]] struct {
	at     SavedHistory[D, M]
	states []S // of the current game: states[i] follows i moves
}

// BeginWith returns the history of one untouched deal.
func BeginWith[D, M any](deal D) SavedHistory[D, M] {
	return SavedHistory[D, M]{Games: []Game[D, M]{{Deal: deal}}}
}

// RestoreHistory replays a saved history, and fails unless all of it is legal.
func RestoreHistory[S State[M], D Deal[S], M Move[S]](saved SavedHistory[D, M]) (*History[S, D, M], error) {
	if saved.Current < 0 || saved.Current >= len(saved.Games) || saved.Played < 0 || saved.Played > len(saved.Games[saved.Current].Moves) {
		return nil, fmt.Errorf("there is no move %d of game %d", saved.Played, saved.Current)
	}
	h := &History[S, D, M]{at: saved}
	h.at.Games = slices.Clone(saved.Games)
	for i, game := range saved.Games {
		states, err := replay[S](game)
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", i, err)
		}
		if i == saved.Current {
			h.states = states
		}
	}
	return h, nil
}

// replay returns a game's states, from its deal on.
func replay[S any, D Deal[S], M Move[S]](game Game[D, M]) ([]S, error) {
	if game.Help > Revealed || game.Retries < 0 {
		return nil, fmt.Errorf("impossible attempt %+v", game.Attempt)
	}
	state, err := game.Deal.Lay()
	if err != nil {
		return nil, err
	}
	states := []S{state}
	for i, move := range game.Moves {
		if state, err = move.Apply(state); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		states = append(states, state)
	}
	return states, nil
}

// Saved returns a snapshot that later moves do not change.
func (h *History[S, D, M]) Saved() SavedHistory[D, M] {
	saved := h.at
	saved.Games = slices.Clone(saved.Games)
	return saved
}

// State returns the position.
func (h *History[S, D, M]) State() S { return h.states[h.at.Played] }

// Game returns the current game, without the moves that were undone.
func (h *History[S, D, M]) Game() Game[D, M] {
	game := h.at.Games[h.at.Current]
	game.Moves = slices.Clip(game.Moves[:h.at.Played])
	return game
}

// Do plays a move, and drops all that was undone. A refused move changes nothing.
func (h *History[S, D, M]) Do(move M) error {
	next, err := move.Apply(h.State())
	if err != nil {
		return err
	}
	game := h.Game()
	game.Moves = append(game.Moves, move)
	h.states = append(h.states[:len(game.Moves)], next)
	if jsonSize(game.Moves) > gameBytes {
		merged := len(game.Moves) - leastUndo
		for merged > 1 && jsonSize(game.Moves[merged:]) < gameBytes/2 {
			merged -= leastUndo
		}
		if shortcut, ok := h.states[max(merged, 0)].Shortcut(); ok && merged > 1 {
			game.Moves = append([]M{shortcut}, game.Moves[merged:]...)
			h.states = slices.Delete(h.states, 1, merged)
		}
	}
	h.end(h.at.Games[:h.at.Current], game)
	return nil
}

// Begin turns to another game, at its last move, and drops all that was undone.
func (h *History[S, D, M]) Begin(game Game[D, M]) error {
	states, err := replay[S](game)
	if err != nil {
		return err
	}
	earlier := slices.Concat(h.at.Games[:h.at.Current], []Game[D, M]{h.Game()})
	if len(game.Moves) > 0 {
		// A game that comes back leaves no stale copy behind.
		earlier = slices.DeleteFunc(earlier, func(g Game[D, M]) bool { return g.Deal == game.Deal })
	}
	h.states = states
	h.end(earlier, game)
	return nil
}

// end makes game the last and current one, after as many earlier ones as fit.
func (h *History[S, D, M]) end(earlier []Game[D, M], game Game[D, M]) {
	games := append(slices.Clip(earlier), game)
	size := jsonSize(games)
	for ; len(games) > 2 && size > historyBytes; games = games[1:] {
		size -= jsonSize(games[0])
	}
	h.at = SavedHistory[D, M]{Games: games, Current: len(games) - 1, Played: len(game.Moves)}
}

// Amend replaces the current game with a deal, in a way that cannot be undone.
func (h *History[S, D, M]) Amend(deal D) error {
	state, err := deal.Lay()
	if err == nil {
		h.at.Games[h.at.Current], h.at.Played, h.states = Game[D, M]{Deal: deal}, 0, []S{state}
	}
	return err
}

func (h *History[S, D, M]) markHelped(help Help) {
	deal := h.Game().Deal
	for i := range h.at.Games {
		if game := &h.at.Games[i]; game.Deal == deal {
			game.Help = max(game.Help, help)
		}
	}
}

// drop takes out every game of a deal that is not the current one.
func (h *History[S, D, M]) drop(deal D) {
	for i, game := range slices.Backward(h.at.Games) {
		if game.Deal == deal && i != h.at.Current {
			if h.at.Games = slices.Delete(h.at.Games, i, i+1); i < h.at.Current {
				h.at.Current--
			}
		}
	}
}

// CanUndo reports whether a move or a deal can be taken back.
func (h *History[S, D, M]) CanUndo() bool { return h.at.Played > 0 || h.at.Current > 0 }

// CanRedo reports whether something undone can be done again.
func (h *History[S, D, M]) CanRedo() bool {
	return h.at.Played < len(h.states)-1 || h.at.Current < len(h.at.Games)-1
}

// Undo takes back one move or deal, and reports whether there was one.
func (h *History[S, D, M]) Undo() bool {
	switch {
	case !h.CanUndo():
		return false
	case h.at.Played > 0:
		h.at.Played--
	default:
		h.enter(h.at.Current - 1)
		h.at.Played = len(h.states) - 1
	}
	return true
}

// Redo is the reverse of Undo.
func (h *History[S, D, M]) Redo() bool {
	switch {
	case !h.CanRedo():
		return false
	case h.at.Played < len(h.states)-1:
		h.at.Played++
	default:
		h.enter(h.at.Current + 1)
	}
	return true
}

func (h *History[S, D, M]) enter(game int) {
	h.at.Current, h.at.Played = game, 0
	h.states, _ = replay[S](h.at.Games[game]) // It was checked when it came in.
}

// jsonSize returns what a value takes in a save.
func jsonSize[T any](value T) int {
	data, _ := json.Marshal(value) // The store reports a value that it cannot write.
	return len(data)
}
