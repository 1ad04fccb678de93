package store

import (
	"io/fs"
	"maps"
	"slices"
)

// Preview checks an export as Import does, and changes nothing. It returns the names in
// the file, and a store from which to Load every save as it would be. That keeps nothing.
func (s *Store) Preview(data []byte, checks map[string]Check) (after *Store, names []string, err error) {
	saves, err := unpackChecked(data, checks)
	if err != nil {
		return nil, nil, err
	}
	after = open(nowhere{}, nil)
	after.Close()
	s.lock()
	defer s.unlock()
	for name, sl := range s.slots {
		after.slots[name] = &slot{data: sl.data}
	}
	for name, data := range saves {
		after.slots[name] = &slot{data: data}
	}
	return after, slices.Collect(maps.Keys(saves)), nil
}

// Has reports whether a name has been saved or loaded.
func (s *Store) Has(name string) bool {
	s.lock()
	defer s.unlock()
	return s.slots[name] != nil && s.slots[name].data != nil
}

// nowhere is a medium with no files.
type nowhere struct{}

func (nowhere) claim() error                     { return errClosed }
func (nowhere) reclaim() bool                    { return false }
func (nowhere) release()                         {}
func (nowhere) list() ([]string, error)          { return nil, nil }
func (nowhere) read(string, int) ([]byte, error) { return nil, errAbsent }
func (nowhere) write(string, []byte) error       { return fs.ErrPermission }
func (nowhere) rename(_, _ string) error         { return fs.ErrPermission }
func (nowhere) remove(string) error              { return fs.ErrPermission }
