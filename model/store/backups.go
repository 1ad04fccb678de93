package store

import "hirameki/resources/words"

// Backups is a stack of exports beside the saves. One goes only when the player restores or removes it.
type Backups string

// The stacks, by the names of their files.
const (
	BeforeImport Backups = "before-import"
	BeforeUndo   Backups = "before-undo"
	// OtherWindow holds one version of each game that two windows changed at once.
	OtherWindow Backups = "other-window"
)

// Latest returns the export on top of a stack, or nil.
func (s *Store) Latest(b Backups) []byte {
	s.lock()
	defer s.unlock()
	data, _ := s.medium.read(s.top(b), MaxImport) // What cannot be read cannot be restored.
	return data
}

// Restore imports the latest of some backups, and takes it off their stack.
// What it replaces goes onto another, so undoing and redoing lose nothing.
func (s *Store) Restore(b Backups, checks map[string]Check) error {
	keepAs := BeforeImport
	if b == BeforeImport {
		keepAs = BeforeUndo
	}
	if err := s.replace(s.Latest(b), checks, keepAs); err != nil {
		return err
	}
	_ = s.RemoveLatest(b) // The saves are replaced. At worst, the backup is offered again.
	return nil
}

// RemoveLatest deletes the export on top of a stack.
func (s *Store) RemoveLatest(b Backups) error {
	s.lock()
	defer s.unlock()
	err := s.claim()
	if err == nil {
		err = s.medium.remove(s.top(b))
	}
	if err != nil {
		return words.M("store.cannot_remove", words.Cause(err))
	}
	s.wakeWriter() // There may now be room for what waits.
	return nil
}

// top returns the name of a stack's latest file, which does not exist if the stack is empty.
func (s *Store) top(b Backups) string {
	n, _ := s.lastNumber(string(b)) // What cannot be listed cannot be read either.
	return numberedFile(string(b), n)
}

func (s *Store) push(b Backups, export []byte) (file string, err error) {
	if file, err = s.unusedFile(string(b)); err == nil {
		err = s.writeFirst(file, export)
	}
	return file, err
}
