package ui

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hirameki/model"
	"hirameki/ui/page"
)

const (
	oneLamp  = "lights1-2x2-c2-1000"
	twoLamps = "lights1-2x2-c2-1100"
)

// exportWith returns an export whose Lights Out solver has a board, and whose player has cleared so many dailies in a row.
func exportWith(t *testing.T, id string, streak int) []byte {
	from := play(t, "solver")
	from.paste(id)
	from.goTo("lights")
	data, err := from.env.Tasks.Store.Export()
	want(from, "the error", err, nil)
	var file struct {
		Format  string                    `json:"format"`
		Version int                       `json:"version"`
		Saves   map[string]map[string]any `json:"saves"`
	}
	want(from, "the error", json.Unmarshal(data, &file), nil)
	dailies := model.Dailies{}
	for day := range streak {
		dailies[model.DateOf(from.now.AddDate(0, 0, -day))] = model.Result{Mine: 9, Solver: 9}
	}
	file.Saves["lights"]["dailies"] = dailies
	data, err = json.Marshal(file)
	want(from, "the error", err, nil)
	return data
}

func TestTwoImportsAreUndoneInTurn(t *testing.T) {
	first, second := exportWith(t, oneLamp, 3), exportWith(t, twoLamps, 0)
	p := play(t, "") // Its solver has never been saved.
	p.window.Resize(phone)
	board := func() string { return p.app.screens["solver"].ID() }
	own := board()
	p.view.Act(p.app.ShowSettings)
	want(p, "an offer to undo", p.find("Undo the last import"), nil)
	p.app.Import(first, nil)
	p.wantText("Now: no streak. After: 3-day streak")
	p.tap("Cancel")
	want(p, "the board after Cancel", board(), own)

	for _, file := range [][]byte{first, second} {
		p.app.Import(file, nil)
		p.tap("Replace")
	}
	want(p, "the imported board", board(), twoLamps)
	p.reopen()
	p.window.Resize(phone)
	p.view.Act(p.app.ShowSettings)
	p.tap("Undo the last import")
	p.shot("backup")
	p.tap("Replace")
	want(p, "the board after one Undo", board(), oneLamp)
	p.tap("Undo the last import", "Replace")
	want(p, "the board after two", board(), own)
	want(p, "an offer to undo", p.find("Undo the last import"), nil)
	p.tap("Redo the import", "Replace")
	want(p, "the board after Redo", board(), oneLamp)
	p.tap("Redo the import", "Remove it for good")
	want(p, "an offer to redo", p.find("Redo the import"), nil)
}

func TestTheWarningOffersAnExportAndGoesWhenSavingResumes(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "saves")
	if err := os.WriteFile(dir, nil, 0o600); err != nil { // A file is in the folder's way.
		t.Fatal(err)
	}
	p := playWith(t, Options{Screen: "solver", DataDir: dir})
	p.window.Resize(phone)
	p.paste(oneLamp)
	p.until(func() bool { return p.find("Export") != nil })
	p.shot("cannot-save")
	want(p, "the error", os.Remove(dir), nil)
	p.paste(twoLamps)
	p.until(func() bool { return p.find("Dismiss") == nil })
	p.reload()
	want(p, "the saved board", p.copy(), twoLamps)
}

func TestLookingAtAGameNeverPutsBackTheWindowThatPlaysIt(t *testing.T) {
	for _, secondPlays := range []bool{true, false} {
		first := play(t, "")
		second := playWith(t, first.options)
		playing, looking := page.If(secondPlays, second, first), page.If(secondPlays, first, second)
		playing.goTo("solver")
		playing.paste(oneLamp)
		playing.tapCell(1, 1)
		played := playing.copy()
		looking.goTo("solver")
		first.app.Close()
		second.pump()
		second.until(func() bool { return second.find("Dismiss") == nil && strings.Contains(second.status(), "has closed") })
		want(second, "the board", second.copy(), played)
	}
}

func TestASecondWindowGoesOnFromTheFirst(t *testing.T) {
	first := play(t, "solver")
	first.paste(oneLamp)
	second := playWith(t, first.options)
	second.need("Dismiss")
	first.app.receive([]byte(twoLamps), nil)
	first.app.Close()
	second.until(func() bool { return second.find("Dismiss") == nil })
	want(second, "the board", second.copy(), twoLamps)
	second.paste(oneLamp)
	second.reopen()
	want(second, "the saved board", second.copy(), oneLamp)
}

func TestEachScreenHasAnAddressAndBackLeadsOutOfIt(t *testing.T) {
	p := play(t, "")
	for address := range p.app.addresses() {
		p.app.openAddress(address)
		p.settle()
		if p.view.Page().Board != nil {
			p.view.Act(p.view.Input.Help)
		}
		place, backs := p.app.location(), 0
		want(p, "the address", place.Address, address)
		for p.view.Nav.Back() {
			backs++
		}
		if backs > place.Depth {
			t.Errorf("%q is %d deep, but took %d steps to leave", address, place.Depth, backs)
		}
	}
	p.app.openAddress(oneLamp)
	want(p, "the address of a link's puzzle", p.app.location().Address, "solver")
}
