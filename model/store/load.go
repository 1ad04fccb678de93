package store

import (
	"encoding/json"
	"errors"
	"fmt"

	"hirameki/resources/words"
)

// Load decodes the save under name and passes it to restore, which must not
// call Load or Flush. If that fails, the file is damaged: it is set aside, the
// player is told, and the last good copy is tried. A panic is our own fault, so
// the file is left as it is, for a mended release. Without a usable save, found is false.
func Load[T, G any](s *Store, name string, restore func(T) (G, error)) (game G, found bool) {
	check := func(data json.RawMessage) error {
		g, err := decode(data, restore)
		if err == nil {
			game, found = g, true
		}
		return err
	}
	s.lock()
	defer s.unlock()
	if sl := s.slots[name]; sl != nil && sl.data != nil && check(sl.data) == nil {
		return game, true
	}
	sl := s.read(name, check)
	s.report(s.write(name, sl))
	return game, found
}

// Check says whether a save's data can be used.
type Check func(json.RawMessage) error

// CheckWith returns the check that Load makes with restore.
func CheckWith[T, G any](restore func(T) (G, error)) Check {
	return func(data json.RawMessage) error {
		_, err := decode(data, restore)
		return err
	}
}

func decode[T, G any](data []byte, restore func(T) (G, error)) (game G, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%w: %v", errPanic, r)
		}
	}()
	var snapshot T
	if err := json.Unmarshal(data, &snapshot); err != nil {
		return game, err
	}
	return restore(snapshot)
}

// slot returns the slot of name. It looks at the files first if nobody has, so
// that even a name which was never loaded overwrites nothing that it should not.
func (s *Store) slot(name string) *slot {
	if sl := s.slots[name]; sl != nil {
		return sl
	}
	sl := s.read(name, func(json.RawMessage) error { return nil })
	sl.loaded = nil // Nothing has checked it.
	return sl
}

// read fills the slot of name from the first of its files that passes check.
func (s *Store) read(name string, check Check) *slot {
	sl := &slot{}
	s.slots[name] = sl
	shown := words.Text("File", saveFile(name))
	for i, file := range []string{saveFile(name), copyFile(name), earlierFile(name)} {
		var data []byte
		sealed, err := s.medium.read(file, maxSave+envelopeRoom)
		if err == nil {
			data, err = unseal(name, sealed)
		}
		if err == nil {
			err = check(data)
		}
		switch {
		case err == nil:
			sl.data, sl.dirty, sl.loaded = data, i > 0, sealed
			if i > 0 {
				s.tell(name, words.M("store.recovered", shown))
			}
			return sl
		case errors.Is(err, errNewer):
			sl.newer = true
			s.tell(name, words.M("store.newer", shown))
			return sl
		case errors.Is(err, errPanic):
			sl.unopened = file
			s.tell(name, words.M("store.unopened", shown))
			return sl
		case !errors.Is(err, errAbsent):
			sl.damaged = append(sl.damaged, file)
		}
	}
	if len(sl.damaged) > 0 {
		s.tell(name, words.M("store.damaged", shown))
	}
	return sl
}
