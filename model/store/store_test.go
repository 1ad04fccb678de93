package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"go.uber.org/goleak"

	"hirameki/resources/words"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(writerDirEnv); dir != "" {
		writeUntilKilled(dir)
	}
	goleak.VerifyTestMain(m)
}

type game struct {
	Level int    `json:"level"`
	Moves string `json:"moves,omitempty"`
}

func restoreGame(g game) (game, error) {
	if g.Level < 0 {
		panic("negative size")
	}
	if g.Level == 0 || g.Level > 1e8 {
		return g, errors.New("absurd level")
	}
	return g, nil
}

// window is a store with the notices that it gave.
type window struct {
	*Store
	t     *testing.T
	mu    sync.Mutex
	heard []string
}

func openWindow(t *testing.T, dir string) *window { return openOn(t, openMedium(dir)) }

func openOn(t *testing.T, m medium) *window {
	w := &window{t: t}
	w.Store = open(m, func(m words.Message) {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.heard = append(w.heard, m.Key())
	})
	t.Cleanup(w.Close)
	return w
}

func (w *window) save(name string, level int) {
	Save(w.Store, name, game{Level: level})
	w.Flush()
}

// wantLevel takes 0 for no save.
func (w *window) wantLevel(name string, want int) {
	w.t.Helper()
	if g, found := Load(w.Store, name, restoreGame); g.Level != want || found != (want != 0) {
		w.t.Errorf("%s is at level %d (found: %v), want %d", name, g.Level, found, want)
	}
}

// closeHaving closes first, so that no notice is still on its way.
func (w *window) closeHaving(notices ...string) {
	w.t.Helper()
	w.Close()
	if !slices.Equal(w.heard, notices) {
		w.t.Errorf("notices %q, want %q", w.heard, notices)
	}
}

// played returns a folder with lights at level 7 and solver at level 3.
func played(t *testing.T) string {
	dir := t.TempDir()
	w := openWindow(t, dir)
	w.save("lights", 7)
	w.save("solver", 3)
	w.closeHaving()
	return dir
}

func put(t *testing.T, dir, file, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, dir, file, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(dir, file)); err != nil || string(got) != want {
		t.Errorf("%s holds %.80q (%v), want %.80q", file, got, err, want)
	}
}

// faulty is a medium whose writes can be made to fail or to wait.
type faulty struct {
	medium
	before func(file string) error
}

func (f faulty) write(file string, data []byte) error {
	if err := f.before(file); err != nil {
		return &fs.PathError{Op: "write", Path: file, Err: err}
	}
	return f.medium.write(file, data)
}

func TestLatestSaveSurvivesClose(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	w := openWindow(t, dir)
	w.wantLevel("lights", 0)
	for level := 1; level <= 500; level++ {
		Save(w.Store, "lights", game{Level: level})
	}
	w.wantLevel("lights", 500)
	w.closeHaving()
	w.save("lights", 501)
	wantFile(t, dir, "lights.json", `{"version":3,"data":{"level":500}}`+"\n")
	openWindow(t, dir).wantLevel("lights", 500)
}

func TestSaveDoesNotWaitForTheDisk(t *testing.T) {
	dir := t.TempDir()
	writing, proceed := make(chan struct{}), make(chan struct{})
	hang := sync.OnceFunc(func() { close(writing); <-proceed })
	w := openOn(t, faulty{openMedium(dir), func(string) error { hang(); return nil }})
	Save(w.Store, "lights", game{Level: 1})
	<-writing // It began with no Flush.
	Save(w.Store, "lights", game{Level: 2})
	Save(w.Store, "lights", game{Level: 3})
	close(proceed)
	w.closeHaving()
	openWindow(t, dir).wantLevel("lights", 3)
}

func TestDamageIsSetAsideAndTheCopyUsed(t *testing.T) {
	for name, text := range map[string]string{
		"empty":      "",
		"cut short":  `{"version":3,"data":{"lev`,
		"binary":     "\x00\xff\xfe",
		"no version": `{"data":{"level":5}}`,
		"version -1": `{"version":-1,"data":{"level":5}}`,
		"no data":    `{"version":3,"data":null}`,
		"wrong type": `{"version":3,"data":{"level":"five"}}`,
		"level 0":    `{"version":3,"data":{"level":0}}`,
		"a billion":  `{"version":3,"data":{"level":1000000000}}`,
		"too large":  `{"version":3,"data":{"level":5,"moves":"` + strings.Repeat("x", maxSave+99) + `"}}`,
	} {
		t.Run(name, func(t *testing.T) {
			dir := played(t)
			put(t, dir, "lights.damaged-1.json", "older damage")
			put(t, dir, "lights.json", text)
			w := openWindow(t, dir)
			w.wantLevel("lights", 7)
			w.wantLevel("solver", 3)
			w.closeHaving("store.recovered")
			wantFile(t, dir, "lights.damaged-1.json", "older damage")
			wantFile(t, dir, "lights.damaged-2.json", text)

			w = openWindow(t, dir)
			w.wantLevel("lights", 7)
			w.closeHaving()
		})
	}
}

func TestAbsurdStateInBothTwinsCostsOneRun(t *testing.T) {
	dir := played(t)
	w := openWindow(t, dir)
	w.wantLevel("lights", 7)
	w.save("lights", 8)
	w.save("lights", 0)
	w.closeHaving()
	w = openWindow(t, dir)
	w.wantLevel("lights", 7)
	w.closeHaving("store.recovered")
}

func TestDamageWithNoCopy(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "lights.json", "junk")
	if err := os.Mkdir(filepath.Join(dir, "lights.copy.json"), 0o700); err != nil {
		t.Fatal(err)
	}
	w := openWindow(t, dir)
	w.save("lights", 1) // It was never loaded.
	w.closeHaving("store.damaged")
	wantFile(t, dir, "lights.damaged-1.json", "junk")
	openWindow(t, dir).wantLevel("lights", 1)
}

func TestNewerSaveIsLeftAlone(t *testing.T) {
	for newer, loadFirst := range map[string]bool{
		`{"version":4,"games":[]}`:                                      true,
		`{"games":[],"version":4}`:                                      false,
		`{"version":4,"data":"` + strings.Repeat("x", 2*maxSave) + `"}`: true,
	} {
		dir := played(t)
		put(t, dir, "lights.json", newer)
		w := openWindow(t, dir)
		if loadFirst {
			w.wantLevel("lights", 0)
		}
		w.save("lights", 1)
		w.save("solver", 4)
		w.wantLevel("lights", 1)
		w.closeHaving("store.newer")
		wantFile(t, dir, "lights.json", newer)
		openWindow(t, dir).wantLevel("solver", 4)
	}
}

func TestAPanicLeavesTheSaveAlone(t *testing.T) {
	const save = `{"version":3,"data":{"level":-1}}`
	dir := played(t)
	put(t, dir, "lights.json", save)
	w := openWindow(t, dir)
	w.wantLevel("lights", 0)
	w.save("lights", 1)
	wantFile(t, dir, "lights.json", save)
	if aside, _ := filepath.Glob(filepath.Join(dir, "*damaged*")); aside != nil {
		t.Errorf("%v were set aside", aside)
	}
	if err := w.Import([]byte(exportOf(`"lights":{"level":2}`)), checks); err != nil {
		t.Fatal(err)
	}
	w.closeHaving("store.unopened")
	wantFile(t, dir, "lights.damaged-1.json", save)
}

func TestOnlyChangesAreWritten(t *testing.T) {
	writes := 0
	w := openOn(t, faulty{openMedium(played(t)), func(file string) error {
		if file == "lights.json" {
			writes++
		}
		return nil
	}})
	w.wantLevel("lights", 7)
	for _, level := range []int{7, 7, 8, 8, 7} {
		w.save("lights", level)
	}
	if w.closeHaving(); writes != 2 {
		t.Errorf("%d writes for 2 changes", writes)
	}
}

func TestFullDiskGivesOneNoticeAndCatchesUp(t *testing.T) {
	dir := played(t)
	room := filepath.Join(t.TempDir(), "room")
	w := openOn(t, faulty{openMedium(dir), func(string) error {
		if _, err := os.Stat(room); err != nil {
			return syscall.ENOSPC
		}
		return nil
	}})
	w.save("lights", 8)
	w.save("solver", 4)
	w.wantLevel("lights", 8)
	wantFile(t, dir, "lights.json", `{"version":3,"data":{"level":7}}`+"\n")
	put(t, "", room, "")
	w.Flush()
	w.closeHaving("store.cannot_save", "store.saving_again")
	w = openWindow(t, dir)
	w.wantLevel("lights", 8)
	w.wantLevel("solver", 4)
}

func TestFolderThatCannotBeMade(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "file", "mine")
	for _, path := range []string{"file", "file/saves"} {
		w := openWindow(t, filepath.Join(dir, path))
		w.wantLevel("lights", 0)
		w.save("lights", 2)
		w.wantLevel("lights", 2)
		w.closeHaving("store.cannot_save")
	}
	wantFile(t, dir, "file", "mine")
}

func TestUnreadableSnapshotKeepsTheLastSave(t *testing.T) {
	dir := played(t)
	w := openWindow(t, dir)
	Save(w.Store, "lights", game{Level: 8, Moves: strings.Repeat("x", maxSave)})
	Save[*game](w.Store, "solver", nil)
	Save(w.Store, "../outside", game{Level: 1})
	w.closeHaving("store.cannot_save")
	w = openWindow(t, dir)
	w.wantLevel("lights", 7)
	w.wantLevel("solver", 3)
	if _, err := os.Stat(filepath.Join(dir, "..", "outside.json")); err == nil {
		t.Error("a save was written outside the folder")
	}
}

func TestSecondWindowReadsButNeverWrites(t *testing.T) {
	dir := played(t)
	first, second := openWindow(t, dir), openWindow(t, dir)
	second.wantLevel("lights", 7)
	first.save("lights", 9)
	second.save("lights", 1)
	first.closeHaving()
	second.save("lights", 2) // It never saw level 9.
	second.wantLevel("lights", 2)
	second.closeHaving("store.second_window")
	openWindow(t, dir).wantLevel("lights", 9)
}

func TestNotifyMayUseTheStore(t *testing.T) {
	dir := played(t)
	put(t, dir, "lights.json", "")
	var s *Store
	s = Open(dir, func(words.Message) { Save(s, "solver", game{Level: 4}); s.Flush() })
	Load(s, "lights", restoreGame)
	s.Close()
	openWindow(t, dir).wantLevel("solver", 4)
}

// FuzzFile gives the same bytes to Load and to Import.
func FuzzFile(f *testing.F) {
	f.Add(`{"version":3,"data":{"level":5}}`)
	f.Add(`{"version":4}`)
	f.Add(`{"format":"hirameki-export","version":3,"saves":{"lights":{"level":2},"solver":{"level":-1}}}`)
	f.Add(exportOf(`"lights":{"level":2}`))
	f.Fuzz(func(t *testing.T, text string) {
		files := memory{"lights.json": text}
		w := openOn(t, files)
		_, found := Load(w.Store, "lights", restoreGame)
		w.save("lights", 7)
		if !found && files["lights.json"] != text && files["lights.damaged-1.json"] != text {
			t.Error("a save that could not be used is gone")
		}
		if err := w.Import([]byte(text), checks); err != nil {
			w.wantLevel("lights", 7)
			w.wantLevel("solver", 0)
		} else if _, found := Load(w.Store, "lights", restoreGame); !found {
			t.Error("an import left no usable save")
		}
	})
}

// memory is a medium fast enough to fuzz.
type memory map[string]string

func (memory) claim() error  { return nil }
func (memory) reclaim() bool { return false }
func (memory) release()      {}

func (m memory) list() ([]string, error) { return slices.Collect(maps.Keys(m)), nil }

func (m memory) read(file string, _ int) ([]byte, error) {
	if text, ok := m[file]; ok {
		return []byte(text), nil
	}
	return nil, errAbsent
}

func (m memory) write(file string, data []byte) error { m[file] = string(data); return nil }
func (m memory) rename(from, to string) error         { m[to] = m[from]; return m.remove(from) }
func (m memory) remove(file string) error             { delete(m, file); return nil }
