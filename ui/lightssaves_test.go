package ui

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hirameki/model"
	lightsedit "hirameki/model/lights/solve"
	"hirameki/solver/lights"
	"hirameki/ui/sound"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	lightsplay "hirameki/model/lights/play"
)

func TestGivingUpOutlastsUndoAndOtherGames(t *testing.T) {
	p := play(t, "")
	p.tap("Today's Lights Out")
	p.giveUpLights()
	p.undo()
	p.pick("Free play", "Start")
	p.pick("Daily puzzle")
	p.clearLights()
	want(p, "the daily was helped", p.lights().Dailies()[p.today()].Helped, true)
}

func TestNoSolutionSurvivesSettingsAndReload(t *testing.T) {
	p := play(t, "solver")
	p.keys(fyne.KeySpace, fyne.KeyReturn)
	p.tap("More", "Settings", "Back")
	p.wantStatus("No solution")
	p.reload()
	p.settle()
	p.wantStatus("No solution", "1 of 4")
}

func TestAbsurdSaveIsSetAsideAndOthersAreKept(t *testing.T) {
	for good, absurd := range map[string]string{`"level":1`: `"level":0`, `"width":5`: `"width":-1`, `"height":5`: `"height":1000000000`} {
		p := play(t, "solver")
		p.tapCell(1, 1)
		p.goTo("lights")
		p.pick("Classic")
		for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeySpace, fyne.KeySpace} {
			p.keys(key)
			p.env.Tasks.Store.Flush()
		}
		p.quit()
		path := filepath.Join(p.options.DataDir, "lights.json")
		data, err := os.ReadFile(path)
		want(p, "the error", err, nil)
		want(p, "the error", os.WriteFile(path, []byte(strings.ReplaceAll(string(data), good, absurd)), 0o600), nil)
		p.launch()
		p.wantText("lights.json")
		p.tap("Dismiss", "Back", "Play Lights Out")
		p.wantStatus("1 move left")
		want(p, "the solver's cell", p.solver().Board().Cells[6], 1)
	}
}

func TestLookingAroundWritesNothing(t *testing.T) {
	p := play(t, "lights")
	p.pick("Classic")
	p.env.Tasks.Store.Flush()
	file := filepath.Join(p.options.DataDir, "lights.json")
	want(p, "the error", os.Remove(file), nil)
	p.pick("Classic levels", "Back", "Back", "More", "Close")
	p.env.Tasks.Store.Flush()
	_, err := os.Stat(file)
	want(p, "the save was not written again", os.IsNotExist(err), true)
}

func TestKeysDoNotPlayBehindADialog(t *testing.T) {
	p := play(t, "solver")
	p.tapCell(0, 0)
	widget.ShowModalPopUp(widget.NewLabel("files"), p.window.Canvas())
	p.keys(fyne.KeySpace, fyne.KeyEscape)
	want(p, "the cell", p.solver().Board().Cells[0], 1)
	want(p, "the dialog", p.window.Canvas().Overlays().Top(), nil)
	want(p, "the screen", p.env.Settings.Screen, "solver")
}

func TestExportAndImportCarryEverything(t *testing.T) {
	from := play(t, "lights")
	from.pick("Classic")
	from.keys(fyne.KeyReturn, fyne.KeySpace)
	from.tap("Back", "Settings", "Symbols on colours")
	data, err := from.env.Tasks.Store.Export()
	want(from, "the error", err, nil)

	p := play(t, "solver")
	p.app.Import([]byte(strings.Replace(string(data), `"limit":3`, `"limit":-1`, 1)), nil)
	p.wantSound(sound.Bad)
	want(p, "symbols after a bad import", p.env.Settings.Symbols, false)
	p.app.Import(data, nil)
	p.tap("Replace")
	p.wantText("Import complete")
	want(p, "symbols", p.env.Settings.Symbols, true)
	p.goTo("lights")
	p.wantStatus("2 moves left")
}

func TestLightsOutOpensFromVersion1(t *testing.T) {
	p := openFixture(t, "saves-v1")
	l := p.lights()
	want(p, "levels", slices.Equal([]lightsplay.Record{l.Record(1), l.Record(2)},
		[]lightsplay.Record{{Grade: lightsplay.Clean}, {Grade: lightsplay.Failed, Skipped: true}}), true)
	want(p, "the lights' position", [3]int{l.Deal().Level, l.MovesLeft(), l.Free.Colors}, [3]int{3, 6, 3})
	want(p, "the lights' help and redo", l.Help() == model.Hinted && l.CanRedo(), true)
	want(p, "the lights' daily", len(l.Dailies()), 1)

	s := p.solver()
	want(p, "the solver's board", idOf(s.Entered()), "lights1-3x2-c2-p0.0.b-t001000-1001ax")
	want(p, "the solver's presses", lightsplay.Sum(s.State().Counts), 2)
}

func TestLightsOutOpensFromVersion2(t *testing.T) {
	p := openFixture(t, "saves-v2")
	p.goTo("lights")
	p.wantStatus("Moves: 1 / 1")
	want(p, "the puzzle", p.copy(), "lights1-3x3-c2-000010111")
	p.goTo("solver")
	p.pick("Your board")
	p.wantStatus("Shortest: 4 moves")
	want(p, "the puzzle", p.copy(), "lights1-5x1-c3-wrap-any-01201")
}

// The save was left waiting for Classic's Start, with a twin, a free game and an own board unfinished.
func TestARichVersion2SaveOfLightsOutOpensWhole(t *testing.T) {
	p := openFixture(t, "saves-v2-lights")
	p.goTo("lights")
	p.wantStatus("Press Start")
	p.tap("Start")
	p.wantStatus("3 moves left")
	p.pick("Your board")
	want(p, "the own board's help", p.lights().Help(), model.Hinted)
	p.pick("Free play")
	want(p, "the free game's moves", p.lights().MovesUsed(), 2)
	p.pick("Journey")
	p.pick("1. First lights", "1")
	want(p, "the twin is the Journey's board", p.copy() == lightsplay.JourneyDeal(1).ID, false)
	p.clearLights()
	want(p, "the twin's stars", p.lights().JourneyStars(1), 2)

	p.goTo("solver") // Its many presses were merged into a snapshot.
	p.settle()
	p.pressAll(3, p.solver().State().Counts)
	p.wantStatus("The goal is reached")
}

func TestABoardTooLargeToSaveIsRefusedAtOnceAndNothingIsLost(t *testing.T) {
	wired := lights.NewBoard(lights.Rules{Width: 50, Height: 50, Colors: 2, Buttons: make([][]int, 2500)})
	for button := range wired.Buttons {
		for i := range 40 {
			wired.Buttons[button] = append(wired.Buttons[button], (button+61*i)%2500)
		}
	}
	text, err := json.Marshal(map[string]any{"board": strings.Repeat(strings.Repeat("1", 50)+"/", 49) + strings.Repeat("1", 50), "buttons": wired.Buttons})
	for _, screen := range []string{"lights", "solver"} {
		p := play(t, screen)
		p.tapCell(0, 0)
		before := p.copy()
		want(p, "the error", errors.Join(err, p.app.Open(text, nil)), nil)
		want(p, "a search", p.env.Tasks.Busy(), false)
		p.wantStatus("too large to save")
		p.reload()
		want(p, "the puzzle", p.copy(), before)
		p.need("Undo")
	}
}

func (p *player) lights() *lightsplay.Game   { return stored(p, "lights", lightsplay.RestoreGame) }
func (p *player) solver() *lightsedit.Editor { return stored(p, "solver", lightsedit.RestoreEditor) }
