package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

func TestSecondWindowTakesOverWhenTheFirstCloses(t *testing.T) {
	dir := played(t)
	synctest.Test(t, func(t *testing.T) {
		first, second := openWindow(t, dir), openWindow(t, dir)
		vacancies := make(chan bool, 1)
		second.OnVacancy(func() { vacancies <- second.TakeOver() })
		second.wantLevel("lights", 7)
		second.wantLevel("pentomino", 0)
		second.wantLevel("samegame", 0)
		first.save("lights", 9)
		first.save("samegame", 5)
		second.save("lights", 1)
		second.save("pentomino", 2)
		if time.Sleep(time.Minute); len(vacancies) > 0 {
			t.Fatal("it took over from an open window")
		}
		first.closeHaving()
		if !<-vacancies {
			t.Fatal("TakeOver refused")
		}
		second.wantLevel("lights", 9) // Both changed it, and the second was warned.
		second.wantLevel("samegame", 5)
		second.save("samegame", 6)
		second.closeHaving("store.second_window")
		third := openWindow(t, dir)
		for name, level := range map[string]int{"lights": 9, "pentomino": 2, "samegame": 6} {
			third.wantLevel(name, level)
		}
	})
}

// cramped holds so many bytes.
type cramped struct {
	memory
	room int
}

func (c cramped) write(file string, data []byte) error {
	used := len(data)
	for other, text := range c.memory {
		if other != file {
			used += len(text)
		}
	}
	if used > c.room {
		return syscall.ENOSPC
	}
	return c.memory.write(file, data)
}

func TestSavesOutrankSparesButNoBackup(t *testing.T) {
	sized := func(level, bytes int) game { return game{level, strings.Repeat("m", bytes)} }
	files := cramped{memory{"before-import-1.json": strings.Repeat("b", 1000), "samegame.damaged-1.json": "?"}, 5500}
	w := openOn(t, files)
	Save(w.Store, "solver", sized(1, 1000))
	w.Flush()
	for _, step := range []struct {
		bytes int
		files string
	}{
		{1000, "before-import-1.json lights.copy.json lights.json samegame.damaged-1.json solver.copy.json solver.json"},
		{3000, "before-import-1.json lights.json samegame.damaged-1.json solver.json"},
		{4000, "before-import-1.json lights.json samegame.damaged-1.json solver.json"},
	} {
		Save(w.Store, "lights", sized(step.bytes, step.bytes))
		w.Flush()
		if got := strings.Join(slices.Sorted(maps.Keys(files.memory)), " "); got != step.files {
			t.Errorf("with a save of %d bytes, the files are %s", step.bytes, got)
		}
	}
	if err := w.RemoveLatest(BeforeImport); err != nil {
		t.Fatal(err)
	}
	w.Flush()
	w.closeHaving("store.short_of_room", "store.cannot_save", "store.saving_again")
	w = openOn(t, files)
	w.wantLevel("lights", 4000)
	w.wantLevel("solver", 1)
}

func TestTheOnlyGoodCopyIsNoSpare(t *testing.T) {
	good := string(seal([]byte(`{"level":3}`)))
	files := cramped{memory{"solver.copy.json": good}, len(good) + 10}
	w := openOn(t, files)
	w.wantLevel("solver", 3)
	w.save("lights", 1)
	if files.memory["solver.copy.json"] != good && files.memory["solver.json"] != good {
		t.Errorf("the files are %q", files.memory)
	}
}

func TestPreviewChangesNothing(t *testing.T) {
	w := openOn(t, memory{"before-import-9.json": "older"})
	w.save("lights", 7)
	file := []byte(`{"format":"hirameki-export","version":3,"saves":{"lights":{"level":2}}}`)
	w.save("solver", 3)
	preview, names, err := w.Preview(file, checks)
	if err != nil {
		t.Fatal(err)
	}
	if g, _ := Load(preview, "lights", restoreGame); g.Level != 2 || !preview.Has("solver") || !slices.Equal(names, []string{"lights"}) {
		t.Errorf("the preview has level %d, and of %q the solver: %t", g.Level, names, preview.Has("solver"))
	}
	w.wantLevel("lights", 7)
}

func TestUndoGoesBackThroughEveryImportAndRedoLosesNoPlay(t *testing.T) {
	w := openOn(t, memory{})
	w.save("lights", 7)
	w.wantImport(exportOf(`"lights":{"level":20}`), "")
	w.wantImport(exportOf(`"lights":{"level":30}`), "")
	w.save("lights", 31)
	restore := func(b Backups, levels ...int) {
		for _, level := range levels {
			if err := w.Restore(b, checks); err != nil {
				t.Fatal(err)
			}
			w.wantLevel("lights", level)
		}
		if rest := w.Latest(b); rest != nil {
			t.Errorf("%s still has %s", b, rest)
		}
	}
	restore(BeforeImport, 20, 7)
	w.save("lights", 8)
	restore(BeforeUndo, 20, 31)
	restore(BeforeImport, 20, 8)
}

func TestASaveThatGrowsLargeIsAnnouncedFirst(t *testing.T) {
	w := openOn(t, memory{})
	for _, size := range []int{largeSave, maxSave, 1, maxSave} {
		Save(w.Store, "lights", game{1, strings.Repeat("m", size)})
		w.Flush()
		w.save("solver", size) // That another save works does not end the trouble.
	}
	w.closeHaving("store.short_of_room", "store.cannot_save", "store.saving_again", "store.cannot_save")
}

func TestAWindowThatOnlyLookedNeverPutsTheOtherBack(t *testing.T) {
	const (
		base    = `{"history":{"games":[{"deal":1,"moves":[5]}]}}`
		looked  = `{"history":{"games":[{"deal":1,"moves":[5]},{"deal":2}]}}`
		moved   = `{"history":{"games":[{"deal":1,"moves":[5,6]}]}}`
		nested  = `{"history":{"games":[{"deal":1,"moves":[5]}]},"solve":` + moved + `}`
		another = `{"history":{"games":[{"deal":1,"moves":[5,7]}]}}`
	)
	load := func(w *window) string {
		save, _ := Load(w.Store, "lights", func(data json.RawMessage) (string, error) { return string(data), nil })
		return save
	}
	for name, c := range map[string]struct {
		first, second, stays, aside string
		notices                     []string
	}{
		"the first looks":  {looked, moved, moved, looked, nil},
		"the second looks": {moved, looked, moved, looked, nil},
		"a second Core":    {looked, nested, nested, looked, nil},
		"both play":        {moved, another, moved, another, []string{"store.played_twice"}},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			put(t, dir, "lights.json", string(seal([]byte(base))))
			first, second := openWindow(t, dir), openWindow(t, dir)
			load(second)
			Save(second.Store, "lights", json.RawMessage(c.second))
			Save(first.Store, "lights", json.RawMessage(c.first))
			first.closeHaving()
			second.TakeOver()
			second.closeHaving(append([]string{"store.second_window"}, c.notices...)...)
			third := openWindow(t, dir)
			if got, aside := load(third), string(third.Latest(OtherWindow)); got != c.stays || aside != exportOf(`"lights":`+c.aside) {
				t.Errorf("the save is %s, and the backup %s", got, aside)
			}
		})
	}
}
