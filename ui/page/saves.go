package page

import (
	"hirameki/model"
	"hirameki/model/store"
)

// Saves tells how one game is stored: T is its saved form, and G the game.
type Saves[T, G any] struct {
	Name    string
	First   func() T
	Restore func(T) (G, error)
}

// Check validates the game's part of an imported file.
func (s Saves[T, G]) Check() store.Check { return store.CheckWith(s.Restore) }

// Load returns the saved game, or else a first one.
func (s Saves[T, G]) Load(e *Env) G {
	if game, ok := store.Load(e.Tasks.Store, s.Name, s.Restore); ok {
		return game
	}
	game, err := s.Restore(s.First())
	if err != nil {
		panic("the first game of " + s.Name + " is invalid: " + err.Error())
	}
	return game
}

// Save hands a snapshot to the store.
func (s Saves[T, G]) Save(e *Env, snapshot T) { store.Save(e.Tasks.Store, s.Name, snapshot) }

// Model is a game around a model.Core, whose saved form is T.
type Model[T any] interface {
	Saved() T
	Attach(e *model.Executor, changed func())
}

// LoadGame is Saves.Load for a game that searches. Whatever a search reports is
// saved and drawn, whichever page is on show.
func LoadGame[T any, G Model[T]](e *Env, s Saves[T, G]) G {
	game := s.Load(e)
	game.Attach(e.Tasks.Executor, func() {
		s.Save(e, game.Saved())
		e.Tasks.Changed()
		e.Tasks.Refresh()
	})
	return game
}
