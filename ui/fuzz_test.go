package ui

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"
)

// FuzzSaves gives each screen a save that has been tampered with. If its check
// takes the save, the screen must open, draw and play it.
func FuzzSaves(f *testing.F) {
	seeder, checks := openFixture(f, "saves-v1"), saveChecks()
	seeder.bring(screenshot(f, twoPresses))
	names := slices.Sorted(maps.Keys(checks))
	for i, name := range names {
		seeder.goTo(name)
		f.Add(uint8(i), stored(seeder, name, func(data json.RawMessage) ([]byte, error) { return data, checks[name](data) }))
	}
	f.Fuzz(func(t *testing.T, index uint8, data []byte) {
		name := names[int(index)%len(names)]
		if checks[name](data) != nil {
			t.Skip()
		}
		p := play(t, "")
		p.app.Import([]byte(`{"format":"hirameki-export","version":3,"saves":{"`+name+`":`+string(data)+`}}`), nil)
		p.tap("Replace")
		p.wantText("Import complete")
		for _, screen := range ScreenNames() {
			p.goTo(screen)
			for range 3 {
				p.touch(0, 0)
				p.picture()
				p.undo()
				p.undo()
			}
		}
	})
}
