package store

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"hirameki/resources/words"
)

// MaxImport is the size in bytes of the largest file that Import takes.
const MaxImport = 8 * maxSave

const exportFormat = "hirameki-export"

// bundle is an export: every save in one file.
type bundle struct {
	Format  string                     `json:"format"`
	Version int                        `json:"version"`
	Saves   map[string]json.RawMessage `json:"saves"`
}

// Export returns every save as one file, moves that are not written included.
func (s *Store) Export() ([]byte, error) {
	s.lock()
	defer s.unlock()
	return s.export()
}

func (s *Store) export() ([]byte, error) {
	// What is in memory matters most when the folder is out of reach.
	files, _ := s.medium.list()
	for _, file := range files {
		name, _, _ := strings.Cut(file, ".")
		if validName(name) && (file == copyFile(name) || file == saveFile(name) && s.isSave(file)) {
			s.slot(name)
		}
	}
	saves := map[string]json.RawMessage{}
	for name, sl := range s.slots {
		if sl.data != nil {
			saves[name] = sl.data
		}
	}
	return pack(saves)
}

// isSave tells our files from others that a player keeps in the same folder.
func (s *Store) isSave(file string) bool {
	data, err := s.medium.read(file, maxSave+envelopeRoom)
	if err == nil {
		_, err = unseal(strings.TrimSuffix(file, ".json"), data)
	}
	return err == nil
}

// Import replaces the saves that data holds, and leaves the others. Each must
// pass the check under its name, or nothing changes. What there was before is
// kept as BeforeImport. Errors are of type words.Message.
func (s *Store) Import(data []byte, checks map[string]Check) error {
	return s.replace(data, checks, BeforeImport)
}

func (s *Store) replace(data []byte, checks map[string]Check, keepAs Backups) error {
	saves, err := unpackChecked(data, checks)
	if err != nil {
		return err
	}
	s.lock()
	defer s.unlock()
	for _, name := range slices.Sorted(maps.Keys(saves)) {
		if s.slot(name).newer {
			return words.M("store.import_over_newer", words.Text("File", saveFile(name)))
		}
	}
	switch err := s.beginImport(saves, keepAs); {
	case errors.Is(err, errTaken):
		return words.M("store.import_second_window")
	case err != nil:
		return words.M("store.import_cannot_save", words.Cause(err))
	}
	s.finishImport(saves)
	return nil
}

func unpackChecked(data []byte, checks map[string]Check) (map[string]json.RawMessage, error) {
	saves, err := unpack(data)
	for _, name := range slices.Sorted(maps.Keys(saves)) {
		check, shown := checks[name], words.Text("Name", name[:min(len(name), 20)])
		if check == nil {
			return nil, words.M("store.import_unknown", shown)
		}
		if check(saves[name]) != nil {
			return nil, words.M("store.import_damaged", shown)
		}
	}
	return saves, err
}

// beginImport keeps the present saves and writes the journal. That one atomic
// write decides the import: after it, the next start finishes what a kill cut short.
func (s *Store) beginImport(saves map[string]json.RawMessage, keepAs Backups) error {
	if err := s.claim(); err != nil {
		return err
	}
	before, err := s.export()
	if err != nil {
		return err
	}
	journal, err := pack(saves)
	if err != nil {
		return err
	}
	file, err := s.push(keepAs, before)
	if err != nil {
		return err
	}
	if err = s.writeFirst(journalFile, journal); err != nil {
		_ = s.medium.remove(file) // There is no import to undo.
	}
	return err
}

func (s *Store) finishImport(saves map[string]json.RawMessage) {
	for name, data := range saves {
		sl := s.slot(name)
		sl.data, sl.dirty = data, true
		if sl.unopened != "" {
			sl.damaged, sl.unopened = append(sl.damaged, sl.unopened), "" // The backup lacks it, so it is set aside.
		}
	}
	s.importing = true
	s.report(s.writeAll())
}

// resumeImport finishes an import that the last run left half done.
func (s *Store) resumeImport() {
	if journal, err := s.medium.read(journalFile, MaxImport); err == nil {
		if saves, err := unpack(journal); err == nil {
			s.finishImport(saves)
		}
	}
}

func pack(saves map[string]json.RawMessage) ([]byte, error) {
	data, err := json.Marshal(bundle{Format: exportFormat, Version: version, Saves: saves})
	return append(data, '\n'), err
}

func unpack(data []byte) (map[string]json.RawMessage, error) {
	if len(data) > MaxImport {
		return nil, words.M("store.import_too_large", words.Int("Megabytes", MaxImport>>20))
	}
	var b bundle
	written, err := unmarshalVersioned(data, &b)
	switch {
	case errors.Is(err, errNewer):
		return nil, words.M("store.import_newer")
	case err != nil, b.Format != exportFormat, b.Saves == nil:
		return nil, words.M("store.import_foreign")
	}
	for name, save := range b.Saves {
		if !validName(name) {
			return nil, words.M("store.import_foreign")
		}
		save, err := upgrade(name, written, save)
		if err == nil {
			b.Saves[name], err = encode(name, json.RawMessage(save))
		}
		if err != nil {
			return nil, words.M("store.import_damaged", words.Text("Name", name[:min(len(name), 20)]))
		}
	}
	return b.Saves, nil
}
