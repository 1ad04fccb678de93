package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hirameki/model/migrate"
	"hirameki/resources/words"
)

const (
	// version goes up whenever an older program would misread a save, or drop
	// part of it on writing it back.
	version = 3

	maxSave      = 4 << 20 // bytes of one save's data
	largeSave    = 1 << 20 // bytes from which the player is warned, some way before a game refuses new puzzles
	envelopeRoom = 64      // bytes around the data

	journalFile = "import.pending.json"
)

var (
	errNewer = errors.New("written by a newer version")
	errPanic = errors.New("restoring panicked")
)

func saveFile(name string) string { return name + ".json" }

// copyFile is a twin of the save, so that damage to one file costs no move.
func copyFile(name string) string { return name + ".copy.json" }

// earlierFile is the save as a program last loaded it. It is known to be valid,
// which helps should a fault put the same absurd state into both twins.
func earlierFile(name string) string { return name + ".earlier.json" }

// lastNumber returns the highest N among the files stem-N.json, or 0.
func (s *Store) lastNumber(stem string) (last int, err error) {
	files, err := s.medium.list()
	for _, file := range files {
		n, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(file, stem+"-"), ".json")) // The name is checked next.
		if file == numberedFile(stem, n) {
			last = max(last, n)
		}
	}
	return last, err
}

func numberedFile(stem string, n int) string { return fmt.Sprintf("%s-%d.json", stem, n) }

// unusedFile returns the file that follows all of stem-1.json, stem-2.json…
func (s *Store) unusedFile(stem string) (string, error) {
	last, err := s.lastNumber(stem)
	return numberedFile(stem, last+1), err
}

// validName keeps a name from reaching any file but its own.
func validName(name string) bool {
	return name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

// encode returns the data of a save, and refuses what could not be read back.
func encode(name string, snapshot any) ([]byte, error) {
	data, err := json.Marshal(snapshot)
	switch {
	case err != nil:
		return nil, err
	case !validName(name):
		return nil, fmt.Errorf("%q cannot name a save", name)
	case isNull(data):
		return nil, words.M("store.no_data")
	case len(data) > maxSave:
		return nil, words.M("store.too_large", words.Int("Megabytes", maxSave>>20))
	}
	return data, nil
}

func isNull(data []byte) bool { return len(data) == 0 || string(data) == "null" }

// seal puts data into its envelope.
func seal(data []byte) []byte {
	return fmt.Appendf(nil, "{\"version\":%d,\"data\":%s}\n", version, data)
}

// unseal returns the data in a save's envelope, in the present format.
func unseal(name string, file []byte) ([]byte, error) {
	var envelope struct {
		Data json.RawMessage `json:"data"`
	}
	written, err := unmarshalVersioned(file, &envelope)
	if err != nil {
		return nil, err
	}
	if isNull(envelope.Data) || len(envelope.Data) > maxSave {
		return nil, errors.New("no data, or too much")
	}
	return upgrade(name, written, envelope.Data)
}

// upgrade returns the data of a save of some version in the present format.
func upgrade(name string, written int, data []byte) ([]byte, error) {
	var err error
	if written == 1 {
		data, err = migrate.FromV1(name, data)
	}
	if written <= 2 && err == nil {
		data, err = migrate.FromV2(name, data)
	}
	return data, err
}

// unmarshalVersioned decodes a file unless it is newer, and returns its version.
func unmarshalVersioned[T any](file []byte, into *T) (int, error) {
	file = bytes.TrimPrefix(file, []byte("\uFEFF")) // Some editors add it.
	switch written := versionOf(file); {
	case written > version:
		return 0, errNewer
	case written < 1 || written != float64(int(written)):
		return 0, errors.New("no such version")
	default:
		return int(written), json.Unmarshal(file, into)
	}
}

// versionOf returns a file's version, or 0. It reads no further than that field,
// as a newer version may have changed all the rest, or be too long to read whole.
func versionOf(file []byte) (written float64) {
	d := json.NewDecoder(bytes.NewReader(file))
	if open, _ := d.Token(); open != json.Delim('{') {
		return 0
	}
	for {
		key, err := d.Token()
		if key == "version" && d.Decode(&written) == nil {
			return written
		}
		if err != nil || d.Decode(new(json.RawMessage)) != nil {
			return 0
		}
	}
}
