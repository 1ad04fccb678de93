// Package model holds what every game in progress shares: the Core with its
// history, kept games, dailies and help; the jobs that search; and the settings.
// Each game's own states and moves are in a package below this one.
//
// It is a part of the app, and no library: its names may change in any release.
package model

import (
	"errors"
	"fmt"
	"slices"

	"hirameki/resources/words"
)

// What a Core takes on, in bytes of JSON. Two Cores, each with its history, then fit one save.
const (
	// maxStepBytes is the largest deal or move.
	maxStepBytes = 128 << 10
	// maxShelfBytes is the size of the kept games from which no deal is added.
	maxShelfBytes = 1400 << 10
)

// CoreDeal is a Deal that the Core can keep.
type CoreDeal[S any] interface {
	Deal[S]
	// Place says where the game waits while another is played.
	Place() Place
}

// CoreState is a State that the Core can keep.
type CoreState[M any] interface {
	State[M]
	// Over reports whether the game has ended.
	Over() bool
}

// Core is what every game embeds. It owns the history, the games that wait in
// their places and the daily results, and it cancels a
// position's searches when the position changes. It belongs to the UI goroutine.
type Core[S CoreState[M], D CoreDeal[S], M Move[S]] struct {
	// Dealing and Solving run the searches for the position.
	Dealing, Solving *Runner

	history *History[S, D, M]
	shelf   shelf[S, D, M]
	dailies Dailies
	host    host
	runners []*Runner
	onMove  func()
}

// SavedCore is a Core as it is stored.
type SavedCore[D, M any] struct {
	History SavedHistory[D, M] `json:"history"`
	// Kept are the games that wait in their places, the one played last at the end.
	Kept    []Game[D, M] `json:"kept,omitempty"`
	Dailies Dailies      `json:"dailies,omitempty"`
}

// FirstCore returns the save of a player who has only been given a first deal.
func FirstCore[D, M any](deal D) SavedCore[D, M] {
	return SavedCore[D, M]{History: BeginWith[D, M](deal)}
}

// RestoreCore replays a save, and fails unless all of it is good.
func RestoreCore[S CoreState[M], D CoreDeal[S], M Move[S]](saved SavedCore[D, M]) (*Core[S, D, M], error) {
	history, err := RestoreHistory[S](saved.History)
	if err = errors.Join(err, saved.Dailies.Validate()); err != nil {
		return nil, err
	}
	c := &Core[S, D, M]{history: history, dailies: saved.Dailies}
	c.Dealing, c.Solving = c.NewRunner(), c.NewRunner()
	for i, game := range saved.Kept {
		states, err := replay[S](game)
		if err != nil {
			return nil, fmt.Errorf("kept game %d: %w", i, err)
		}
		c.shelve(game, states[len(states)-1])
	}
	return c, nil
}

// SavedCore returns a snapshot that later moves do not change.
func (c *Core[S, D, M]) SavedCore() SavedCore[D, M] {
	saved := SavedCore[D, M]{History: c.history.Saved(), Dailies: c.dailies}
	for _, kept := range c.shelf {
		saved.Kept = append(saved.Kept, kept.Game)
	}
	return saved
}

// Attach has searches run by an executor, and calls changed after each of their
// reports and answers. Until then, the game starts none.
func (c *Core[S, D, M]) Attach(e *Executor, changed func()) { c.host = host{e, changed} }

// NewRunner returns a runner whose search is cancelled when the position changes.
func (c *Core[S, D, M]) NewRunner() *Runner {
	r := c.NewBackgroundRunner()
	c.runners = append(c.runners, r)
	return r
}

// NewBackgroundRunner returns a runner for searches that are not about the position.
func (c *Core[S, D, M]) NewBackgroundRunner() *Runner { return &Runner{host: &c.host} }

// OnMove sets what the game does after every change of position, such as
// forgetting what it knew of the last one.
func (c *Core[S, D, M]) OnMove(f func()) { c.onMove = f }

// moved follows an attempt to change the position, and passes on whether it did.
func (c *Core[S, D, M]) moved(changed bool) bool {
	if changed {
		for _, r := range c.runners {
			r.Cancel()
		}
		if c.onMove != nil {
			c.onMove()
		}
	}
	return changed
}

// State returns the position.
func (c *Core[S, D, M]) State() S { return c.history.State() }

// Deal returns the deal being played.
func (c *Core[S, D, M]) Deal() D { return c.history.Game().Deal }

// Moves returns the moves that lead from the deal to the position. They must not be changed.
func (c *Core[S, D, M]) Moves() []M { return c.history.Game().Moves }

// Do plays a move. A refused move changes nothing.
func (c *Core[S, D, M]) Do(move M) error {
	if err := CheckSize(move); err != nil {
		return err
	}
	return c.played(c.history.Do(move))
}

// CheckSize refuses a deal or a move that is too large to save.
func CheckSize[T any](step T) error {
	if jsonSize(step) > maxStepBytes {
		return words.M("app.tooLargeToSave", words.Int("Kilobytes", maxStepBytes>>10))
	}
	return nil
}

// played follows a move or a deal, unless that failed.
func (c *Core[S, D, M]) played(err error) error {
	if err == nil {
		c.keep()
		c.moved(true)
	}
	return err
}

// keep puts the current game in its place. Undo and Redo never call it, so
// passing through a game leaves what is kept of it alone.
func (c *Core[S, D, M]) keep() { c.shelve(c.history.Game(), c.State()) }

func (c *Core[S, D, M]) shelve(game Game[D, M], last S) {
	c.shelf.put(Kept[S, D, M]{Game: game, State: last, Place: game.Deal.Place(), Over: last.Over()})
}

// leave keeps the current game as it stands, before another takes over. A deal
// that Undo has merely uncovered does not come before the game in its place.
func (c *Core[S, D, M]) leave() {
	if kept, ok := c.shelf.at(c.Deal().Place()); !ok || kept.Deal == c.Deal() || c.CanRestart() {
		c.keep()
	}
}

// Start lays out a deal, as a new attempt. If that very deal waits, and has
// neither ended nor been given up, it comes back as it was left. A deal that
// could not be saved is refused.
func (c *Core[S, D, M]) Start(deal D) error {
	c.leave()
	kept, waits := c.shelf.of(deal)
	if waits && !kept.Over && kept.Help != Revealed && c.Reopen(deal) {
		return nil
	}
	if !waits {
		if err := CheckSize(deal); err != nil {
			return err
		}
		if c.shelf.size() > maxShelfBytes {
			return words.M("app.noRoom")
		}
	}
	return c.played(c.history.Begin(Game[D, M]{Deal: deal}))
}

// StartDealt returns the callback for a job that deals. It starts the deal, and
// then tells done how that went.
func (c *Core[S, D, M]) StartDealt(done func(error)) func(D, error) {
	return func(deal D, err error) {
		if err == nil {
			err = c.Start(deal)
		}
		done(err)
	}
}

// Resume is Reopen for the game that was played last in a place.
func (c *Core[S, D, M]) Resume(place Place) bool {
	c.leave()
	kept, ok := c.shelf.at(place)
	return ok && c.Reopen(kept.Deal)
}

// Reopen brings back the kept game of a deal, with its moves to undo, and reports whether there is one.
func (c *Core[S, D, M]) Reopen(deal D) bool {
	c.leave()
	kept, ok := c.shelf.of(deal)
	if ok && deal == c.Deal() {
		c.Dealing.Cancel() // This is the game that is wanted now.
		return true
	}
	return ok && c.played(c.history.Begin(kept.Game)) == nil
}

// Kept returns the game that was played last in a place.
func (c *Core[S, D, M]) Kept(place Place) (Kept[S, D, M], bool) { return c.shelf.at(place) }

// KeptGames returns the games in their places, the one played last first.
func (c *Core[S, D, M]) KeptGames() []Kept[S, D, M] {
	games := slices.Clone(c.shelf)
	slices.Reverse(games)
	return games
}

// Remove forgets a deal's game for good. If that is the current one, another
// deal takes over. Of a daily puzzle, the help and the tries stay.
func (c *Core[S, D, M]) Remove(deal, instead D) error {
	if deal == c.Deal() {
		kept, _ := c.shelf.of(instead)
		if kept.Deal = instead; deal == instead {
			kept.Game = Game[D, M]{Deal: deal}
		}
		if err := c.played(c.history.Begin(kept.Game)); err != nil {
			return err
		}
	}
	removed, _ := c.shelf.of(deal)
	c.shelf.remove(deal)
	c.history.drop(deal)
	if removed.Place.Kind == dayKind {
		if start, err := deal.Lay(); err == nil {
			c.shelve(Game[D, M]{Deal: deal, Attempt: Attempt{removed.Help, removed.Retries + 1}}, start)
		}
	}
	return nil
}

// Previous returns the game that was left last and has not ended, but for
// dailies and drafts, which have ways back of their own.
func (c *Core[S, D, M]) Previous() (Kept[S, D, M], bool) {
	return c.shelf.last(func(k Kept[S, D, M]) bool {
		return !k.Over && k.Place != c.Deal().Place() && k.Place != DraftPlace && k.Place.Kind != dayKind
	})
}

// CanUndo reports whether a move or a deal can be taken back.
func (c *Core[S, D, M]) CanUndo() bool { return c.history.CanUndo() }

// CanRedo reports whether something undone can be done again.
func (c *Core[S, D, M]) CanRedo() bool { return c.history.CanRedo() }

// CanRestart reports whether a move has been made since the deal.
func (c *Core[S, D, M]) CanRestart() bool { return len(c.Moves()) > 0 }

// Undo takes back one move or deal, and reports whether there was one.
func (c *Core[S, D, M]) Undo() bool { return c.moved(c.history.Undo()) }

// Redo is the reverse of Undo.
func (c *Core[S, D, M]) Redo() bool { return c.moved(c.history.Redo()) }
