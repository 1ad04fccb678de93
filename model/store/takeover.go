package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"time"

	"hirameki/model"
	"hirameki/resources/words"
)

// takeOverEvery is how often a second window looks whether the first has closed.
const takeOverEvery = time.Second

// OnVacancy has this store, while it is a second window's, watch for the first to
// close. Then it calls vacant, from any goroutine, which should lead to TakeOver.
func (s *Store) OnVacancy(vacant func()) {
	s.lock()
	s.vacant = vacant
	s.unlock()
	s.wakeWriter()
}

// watchForVacancy returns a channel that says when to look again, or nil if there is no need.
func (s *Store) watchForVacancy() <-chan time.Time {
	s.lock()
	defer s.unlock()
	if !s.second || s.vacant == nil {
		return nil
	}
	return time.After(takeOverEvery)
}

// lookForVacancy holds no lock while it asks, as a browser answers only in a later event.
func (s *Store) lookForVacancy() {
	if s.medium.reclaim() {
		s.lock()
		vacant := s.vacant
		s.unlock()
		vacant()
	}
}

// TakeOver makes this the window that writes, and reports whether it was not
// before. The caller must then load every save again, before it saves any.
//
// Of a game that both windows have changed, the other's version stays, unless only
// this one has made moves in it: merely showing a game can change its save. The
// version that does not stay goes to OtherWindow.
func (s *Store) TakeOver() bool {
	s.lock()
	defer s.unlock()
	if !s.second || s.closed {
		return false
	}
	s.second, s.importing = false, false
	clear(s.told)
	displaced := map[string]json.RawMessage{}
	for name, mine := range s.slots {
		file, err := s.medium.read(saveFile(name), maxSave+envelopeRoom)
		if unchanged := (err == nil || errors.Is(err, errAbsent)) && bytes.Equal(file, mine.loaded); unchanged && mine.dirty {
			continue
		}
		base, _ := unseal(name, mine.loaded) // There is none if the game had never been saved.
		theirs, err := unseal(name, file)
		if err == nil && mine.dirty && hasNewMoves(mine.data, base) && !hasNewMoves(theirs, base) {
			displaced[name] = theirs
			continue
		}
		if mine.dirty && len(gamesIn(mine.data)) > 0 && !bytes.Equal(mine.data, theirs) {
			displaced[name] = mine.data
		}
		if mine.dirty && hasNewMoves(mine.data, base) {
			s.tell("", words.M("store.played_twice"))
		}
		delete(s.slots, name)
	}
	if len(displaced) > 0 {
		export, _ := pack(displaced) // Each has been decoded.
		_, err := s.push(OtherWindow, export)
		s.report(err)
	}
	s.resumeImport()
	s.report(s.writeAll())
	return true
}

// gamesIn returns the games of every Core in a save, of any kind of puzzle.
func gamesIn(save []byte) []model.Game[any, any] {
	var core model.SavedCore[any, any]
	var fields map[string]json.RawMessage
	_, _ = json.Unmarshal(save, &core), json.Unmarshal(save, &fields) // What is no object has no games.
	games := slices.Concat(core.History.Games, core.Kept)
	for _, field := range fields {
		games = append(games, gamesIn(field)...)
	}
	return games
}

// hasNewMoves reports whether a save has a line of moves that an earlier one lacks.
func hasNewMoves(save, earlier []byte) bool {
	known := gamesIn(earlier)
	return slices.ContainsFunc(gamesIn(save), func(g model.Game[any, any]) bool {
		return len(g.Moves) > 0 && !slices.ContainsFunc(known, func(k model.Game[any, any]) bool { return reflect.DeepEqual(k.Moves, g.Moves) })
	})
}
