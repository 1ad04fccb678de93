// Package store keeps saves and settings: in a folder on disk, or in a
// browser's localStorage.
//
// Each name has one versioned JSON file, which is replaced atomically, and two
// spare copies. Trouble never stops play: the player is told once, and the
// latest saves stay in memory, where Load and Export find them. docs/saves.md
// describes the files.
package store

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"hirameki/resources/words"
)

// Store holds the saves of one player. It is safe for concurrent use.
type Store struct {
	notify func(words.Message)
	wake   chan struct{}
	stop   func()

	// inbox has a lock of its own, so that Save never waits for the disk.
	inboxMu sync.Mutex
	inbox   map[string]any

	mu          sync.Mutex
	medium      medium
	slots       map[string]*slot
	importing   bool             // the import journal is still to be removed
	second      bool             // another window writes here, or did; our saves are stale until TakeOver
	vacant      func()           // told when that window has closed
	closed      bool             // the claim on the medium is given up
	shortOfRoom bool             // in this Flush, a spare found no room, or a save was nearly too large
	refused     map[string]bool  // the names whose latest snapshot could not be encoded
	told        map[trouble]bool // the troubles that the player knows of
	notices     []words.Message  // those to pass on when mu is released
	notifying   bool
}

// trouble is a notice's key, and the save that it is about, if any.
type trouble struct{ key, subject string }

// The notices that call for more than being shown. errors.Is knows them, whatever their arguments.
var (
	SecondWindow = words.M("store.second_window")
	ShortOfRoom  = words.M("store.short_of_room")
	CannotSave   = words.M("store.cannot_save")
	// SavingAgain says that CannotSave no longer holds.
	SavingAgain = words.M("store.saving_again")
)

// slot is what the store knows about one name.
type slot struct {
	data     []byte   // the latest save, without its envelope
	dirty    bool     // data is not written yet
	newer    bool     // the file is a later version's, and must stay as it is
	unopened string   // the file that a fault of ours kept from loading; nothing is written while it is there
	damaged  []string // files to set aside before anything is written
	loaded   []byte   // the file that passed validation at the start, until it is copied
}

// Open returns the store in dir, or in the user's default folder if dir is "".
// A browser ignores dir. It never fails: notify hears of each kind of trouble
// once, from any goroutine, and possibly before Open returns.
func Open(dir string, notify func(words.Message)) *Store {
	return open(openMedium(dir), notify)
}

func open(m medium, notify func(words.Message)) *Store {
	s := &Store{
		notify:  notify,
		wake:    make(chan struct{}, 1),
		inbox:   map[string]any{},
		medium:  m,
		slots:   map[string]*slot{},
		refused: map[string]bool{},
		told:    map[trouble]bool{},
	}
	quit, done := make(chan struct{}), make(chan struct{})
	s.stop = sync.OnceFunc(func() { close(quit); <-done })
	go func() {
		defer close(done)
		s.writeUntil(quit)
	}()

	s.lock()
	defer s.unlock()
	s.report(s.claim())
	s.resumeImport()
	return s
}

// writeUntil writes in the background. In a browser, Go runs every goroutine that can
// run before the page gets its next event, so no reload comes between a move and its write.
func (s *Store) writeUntil(quit <-chan struct{}) {
	var look <-chan time.Time
	for {
		select {
		case <-s.wake:
			s.Flush()
		case <-look:
			look = nil
			s.lookForVacancy()
		case <-quit:
			return
		}
		if look == nil {
			look = s.watchForVacancy()
		}
	}
}

// Save records snapshot under name, which is lower-case letters and digits.
// It returns at once: the snapshot is encoded and written in the background,
// so it must not be changed afterwards. Of several in a row, the latest wins,
// and one that changes nothing is not written.
func Save[T any](s *Store, name string, snapshot T) {
	s.inboxMu.Lock()
	s.inbox[name] = snapshot
	s.inboxMu.Unlock()
	s.wakeWriter()
}

func (s *Store) wakeWriter() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Flush returns when every save so far is written, or has failed to be.
func (s *Store) Flush() {
	s.lock()
	defer s.unlock()
	s.shortOfRoom = false
	err := s.writeAll()
	if s.report(err); err != nil || len(s.refused) > 0 {
		return
	}
	if failure := (trouble{key: CannotSave.Key()}); s.told[failure] {
		delete(s.told, failure)
		s.notices = append(s.notices, SavingAgain)
	}
	if s.shortOfRoom {
		s.tell("", ShortOfRoom)
	}
}

// Close flushes, and leaves the folder to the next window. Later saves are
// not written.
func (s *Store) Close() {
	s.stop()
	s.lock()
	defer s.unlock()
	if !s.closed {
		s.report(s.writeAll())
		s.closed = true
		s.medium.release()
	}
}

// lock takes mu and brings the slots up to date with the inbox.
func (s *Store) lock() {
	s.mu.Lock()
	s.inboxMu.Lock()
	inbox := s.inbox
	s.inbox = map[string]any{}
	s.inboxMu.Unlock()
	for name, snapshot := range inbox {
		data, err := encode(name, snapshot)
		if delete(s.refused, name); err != nil {
			s.refused[name] = true
			s.report(err)
			continue
		}
		if sl := s.slot(name); !bytes.Equal(data, sl.data) {
			sl.data, sl.dirty = data, true
		}
	}
}

// unlock releases mu while it notifies, so that notify may use the store. One
// goroutine notifies at a time, so that notices keep their order.
func (s *Store) unlock() {
	defer s.mu.Unlock()
	for len(s.notices) > 0 && !s.notifying && s.notify != nil {
		m := s.notices[0]
		s.notices, s.notifying = s.notices[1:], true
		s.mu.Unlock()
		s.notify(m)
		s.mu.Lock()
		s.notifying = false
	}
}

// tell queues a notice, unless the player has had it about the same subject.
func (s *Store) tell(subject string, m words.Message) {
	if t := (trouble{m.Key(), subject}); !s.told[t] {
		s.told[t] = true
		s.notices = append(s.notices, m)
	}
}

// report tells the player of a failure to save, if err is one.
func (s *Store) report(err error) {
	switch {
	case err == nil, s.closed:
	case errors.Is(err, errTaken):
		s.tell("", SecondWindow)
	default:
		s.tell("", words.M("store.cannot_save", words.Cause(err)))
	}
}

// claim returns nil if this store may write.
func (s *Store) claim() error {
	switch {
	case s.closed:
		return errClosed
	case s.second:
		return errTaken
	}
	err := s.medium.claim()
	s.second = errors.Is(err, errTaken)
	return err
}

// writeAll writes what is not written yet. What fails is tried again next time.
func (s *Store) writeAll() error {
	var first error
	for _, name := range slices.Sorted(maps.Keys(s.slots)) {
		if err := s.write(name, s.slots[name]); first == nil {
			first = err
		}
	}
	if first == nil && s.importing {
		if first = s.claim(); first == nil {
			first = s.medium.remove(journalFile)
		}
		s.importing = first != nil
	}
	return first
}

func (s *Store) write(name string, sl *slot) error {
	if sl.newer || sl.unopened != "" || (!sl.dirty && len(sl.damaged) == 0) {
		return nil
	}
	if err := s.claim(); err != nil {
		return err
	}
	for ; len(sl.damaged) > 0; sl.damaged = sl.damaged[1:] {
		if err := s.setAside(name, sl.damaged[0]); err != nil {
			return err
		}
	}
	if !sl.dirty {
		return nil
	}
	file := seal(sl.data)
	if err := s.writeFirst(saveFile(name), file); err != nil {
		return err
	}
	sl.dirty = false
	// The move is safe, even if its spare finds no room.
	if isFull(s.medium.write(copyFile(name), file)) || len(file) > largeSave {
		s.shortOfRoom = true
	}
	if sl.loaded != nil && s.medium.write(earlierFile(name), sl.loaded) == nil {
		sl.loaded = nil
	}
	return nil
}

// setAside gives a damaged file a name that is never written to.
func (s *Store) setAside(name, file string) error {
	aside, err := s.unusedFile(name + ".damaged")
	if err != nil {
		return err
	}
	if _, err := s.medium.read(file, 0); errors.Is(err, errAbsent) {
		return nil // The player has removed it meanwhile.
	}
	return s.medium.rename(file, aside)
}
