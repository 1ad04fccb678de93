package store

import (
	"maps"
	"slices"
)

// writeFirst writes a file that matters more than any spare copy. While there
// is no room, it removes those one by one.
func (s *Store) writeFirst(file string, data []byte) error {
	err := s.medium.write(file, data)
	for _, spareFile := range []func(string) string{earlierFile, copyFile} {
		for _, name := range slices.Sorted(maps.Keys(s.slots)) {
			if isFull(err) && s.needsNoSpare(name) && s.medium.remove(spareFile(name)) == nil {
				err, s.shortOfRoom = s.medium.write(file, data), true
			}
		}
	}
	return err
}

// needsNoSpare reports whether a name's own file is sound.
func (s *Store) needsNoSpare(name string) bool {
	sl := s.slots[name]
	return sl.unopened == "" && len(sl.damaged) == 0 && s.isSave(saveFile(name))
}
