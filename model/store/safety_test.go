package store

import (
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
		second.wantLevel("lights", 9) // Both played it, and the second was warned.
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

func TestSavesOutrankSparesAndBackups(t *testing.T) {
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
		{4000, "lights.json samegame.damaged-1.json solver.json"},
	} {
		Save(w.Store, "lights", sized(step.bytes, step.bytes))
		w.Flush()
		if got := strings.Join(slices.Sorted(maps.Keys(files.memory)), " "); got != step.files {
			t.Errorf("with a save of %d bytes, the files are %s", step.bytes, got)
		}
	}
	w.closeHaving("store.backup_dropped")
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

func TestPreviewChangesNothingAndTheLastImportIsUndone(t *testing.T) {
	w := openOn(t, memory{"before-import-9.json": "older"})
	w.save("lights", 7)
	file := []byte(`{"format":"hirameki-export","version":3,"saves":{"lights":{"level":2}}}`)
	preview, err := Preview(file, checks)
	if err != nil {
		t.Fatal(err)
	}
	if g, _ := Load(preview, "lights", restoreGame); g.Level != 2 || preview.Has("solver") {
		t.Errorf("the preview has level %d, and the solver: %t", g.Level, preview.Has("solver"))
	}
	w.wantLevel("lights", 7)
	for _, level := range []int{2, 7, 2} {
		w.wantImport(string(file), "")
		w.wantLevel("lights", level)
		if file, err = w.BeforeImport(); err != nil {
			t.Fatal(err)
		}
	}
}
