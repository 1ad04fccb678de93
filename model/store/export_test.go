package store

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hirameki/resources/words"
)

var checks = map[string]Check{"lights": CheckWith(restoreGame), "solver": CheckWith(restoreGame)}

func exportOf(saves string) string {
	return `{"format":"hirameki-export","version":3,"saves":{` + saves + "}}\n"
}

func (w *window) wantImport(text, refusal string) {
	w.t.Helper()
	got := ""
	if err := w.Import([]byte(text), checks); err != nil {
		got = words.Of(err).Key()
	}
	if got != refusal {
		w.t.Errorf("importing %.80q gives %q, want %q", text, got, refusal)
	}
}

func TestExportHasUnloadedAndUnwrittenSaves(t *testing.T) {
	dir := played(t)
	put(t, dir, "notes.json", "not ours")
	w := openOn(t, faulty{openMedium(dir), func(string) error { return syscall.EROFS }})
	Save(w.Store, "lights", game{Level: 8})
	want := exportOf(`"lights":{"level":8},"solver":{"level":3}`)
	if got, err := w.Export(); err != nil || string(got) != want {
		t.Errorf("exported %s (%v), want %s", got, err, want)
	}
	w.closeHaving("store.cannot_save")
	wantFile(t, dir, "notes.json", "not ours")
}

func TestImportKeepsWhatItReplaces(t *testing.T) {
	dir := played(t)
	w := openWindow(t, dir)
	Save(w.Store, "lights", game{Level: 8})
	w.wantImport("\uFEFF"+exportOf(`"lights": {"level": 40}`), "")
	w.wantLevel("lights", 40)
	w.wantLevel("solver", 3)
	w.save("lights", 41)
	w.closeHaving()
	wantFile(t, dir, "before-import-1.json", exportOf(`"lights":{"level":8},"solver":{"level":3}`))
	openWindow(t, dir).wantLevel("lights", 41)
}

func TestRefusedImportChangesNothing(t *testing.T) {
	const good = `"lights":{"level":40}`
	dir := played(t)
	w := openWindow(t, dir)
	for text, refusal := range map[string]string{
		"":                                       "store.import_foreign",
		exportOf(good)[:60]:                      "store.import_foreign",
		`{"version":3,"data":{"level":5}}`:       "store.import_foreign",
		exportOf(good + `,"../x":{"level":1}`):   "store.import_foreign",
		`{"version":4,"saves":[]}`:               "store.import_newer",
		exportOf(good + `,"chess":{"level":1}`):  "store.import_unknown",
		exportOf(good + `,"solver":{"level":0}`): "store.import_damaged",
		exportOf(good + `,"solver":null`):        "store.import_damaged",
		strings.Repeat(" ", MaxImport+1):         "store.import_too_large",
	} {
		w.wantImport(text, refusal)
	}
	openWindow(t, dir).wantImport(exportOf(good), "store.import_second_window")
	w.wantLevel("lights", 7)
	w.closeHaving()

	w = openOn(t, faulty{openMedium(dir), func(string) error { return syscall.ENOSPC }})
	w.wantImport(exportOf(good), "store.import_cannot_save")
	w.wantLevel("lights", 7)
	w.closeHaving()

	put(t, dir, "solver.json", `{"version":4}`)
	w = openWindow(t, dir)
	w.wantImport(exportOf(good+`,"solver":{"level":1}`), "store.import_over_newer")
	w.wantLevel("lights", 7)
}

func TestImportCutShortIsAllOrNothing(t *testing.T) {
	for allowed := range 7 {
		dir := played(t)
		writes := 0
		w := openOn(t, faulty{openMedium(dir), func(string) error {
			if writes++; writes > allowed {
				return syscall.EIO
			}
			return nil
		}})
		lights, solver := 7, 3
		if w.Import([]byte(exportOf(`"lights":{"level":40},"solver":{"level":50}`)), checks) == nil {
			lights, solver = 40, 50
		}
		w.Close()
		w = openWindow(t, dir)
		w.wantLevel("lights", lights)
		w.wantLevel("solver", solver)
		w.closeHaving()
		if _, err := os.Stat(filepath.Join(dir, journalFile)); err == nil {
			t.Errorf("after %d writes, the journal outlives the next start", allowed)
		}
	}
}
