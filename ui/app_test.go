package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"hirameki/model"
	lightsplay "hirameki/model/lights/play"
	"hirameki/ui/page"
	"hirameki/ui/sound"
)

// text returns all that is written on the window, outside the board.
func (p *player) text() string {
	var lines []string
	var add func([]page.Element)
	add = func(elements []page.Element) {
		for _, e := range elements {
			lines = append(lines, e.Name)
			add(e.Children)
		}
	}
	add(p.view.Elements())
	return strings.Join(lines, " ")
}

func (p *player) wantText(part string) {
	p.tb.Helper()
	if !strings.Contains(p.text(), part) {
		p.tb.Fatalf("the window says %q, want %q in it", p.text(), part)
	}
}

func TestSettingsApplyAtOnceAndSurviveARestart(t *testing.T) {
	p := play(t, "")
	want(p, "the title", p.window.Title(), "Hirameki")
	p.tap("Settings", "Test sound")
	want(p, "the first volume", p.sounds.volume, 10)
	slider := p.need("Volume").Control
	tapAt(slider, fyne.NewPos(slider.Size().Width/2, 0))
	p.tap("Test sound", "Symbols on colours", "Motion")
	want(p, "the volume", p.sounds.volume, 50)
	p.choose("Theme", "Light")
	p.choose("Language", "日本語")
	p.wantText("色に記号をつける")
	want(p, "the title", p.window.Title(), "設定 – Hirameki")
	p.reopen()
	want(p, "the settings", *p.env.Settings, model.Settings{Theme: model.LightTheme, Language: "ja", Volume: 50, Symbols: true, MotionOff: true})
}

func TestLightsScreensShowTheVolumeOnAPhone(t *testing.T) {
	const menuBar = 30 // A desktop window loses this, and the test driver does not.
	for _, screen := range []string{"lights", "solver"} {
		p := play(t, screen)
		p.window.Resize(phone.SubtractWidthHeight(0, menuBar))
		p.need("Volume")
		p.tap("Test sound")
		p.wantSound(sound.Clear)
		if board := p.view.Page().Board.Size(); min(board.Width, board.Height) < 5*50 {
			t.Errorf("%s: the board is left with %v, too little for fingers", screen, board)
		}
	}
}

func TestLanguageFlagHoldsForOneRun(t *testing.T) {
	p := playWith(t, Options{DataDir: t.TempDir(), Language: "ja"})
	p.tap("SameGame")
	p.wantText("さめがめ")
	p.reopen()
	p.wantText("SameGame")
}

func TestEveryControlIsReachedByKeys(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	for _, screen := range append(ScreenNames(), "") {
		p.goTo(screen)
		if screen != "" {
			p.keys(fyne.KeyLeft)
			at, shown := p.view.Page().Board.Pointer()
			want(p, "the cursor is at the top left", shown && at.X == 0 && at.Y == 0, true)
			p.tap("More")
		}
		reached := map[fyne.Focusable]bool{}
		for range 60 {
			p.strike(fyne.KeyTab)
			reached[p.window.Canvas().Focused()] = true
		}
		for _, c := range p.controls() {
			if focusable, _ := c.Control.(fyne.Focusable); !reached[focusable] && !c.Disabled {
				t.Errorf("%s: Tab never reaches %q", screen, c.Label.Error())
			}
		}
		p.window.Canvas().Focused().TypedRune('?')
		p.wantText("Ctrl+Z")
		p.keys(fyne.KeyEscape, fyne.KeyEscape)
		want(p, "Escape leads home", p.view.Page().IsHome, true)
	}
}

func TestIDsOpenOnTheirOwnScreens(t *testing.T) {
	p := play(t, "")
	for screen, id := range map[string]string{
		"solver": "lights1-3x2-c4-012300", "pentomino": "pentomino1-5x3-FPU-111111111111111", "samegame": "samegame1-3x2-relaxed-2xx011",
	} {
		p.goTo("")
		p.paste("https://example.com/play/#" + id)
		want(p, "the screen", p.env.Settings.Screen, screen)
		want(p, "the id", p.copy(), id)
		p.undo()
		want(p, "the paste is undone", p.copy() != id, true)
	}
}

func TestBadInputLeavesTheBoardAlone(t *testing.T) {
	p := play(t, "solver")
	p.paste("10\n01")
	for input, cause := range map[string]string{
		"101\n10\n111":                         "Line 2",
		strings.Repeat("1", 51) + "\n":         "50",
		strings.Repeat("0 1\n", 1<<19):         "1 MiB",
		"17\n01":                               "6",
		" ":                                    "clipboard",
		"1,0\n<b>%s,1\n0,1":                    "Line 2",
		"lights1-99999999x99999999-c2-0000000": "50",
	} {
		p.paste(input)
		p.wantSound(sound.Bad)
		p.wantStatus(cause)
		want(p, "the board", p.copy(), "lights1-2x2-c2-1001")
	}
}

func TestNoticeShowsAboveASheetOnAPhone(t *testing.T) {
	p := play(t, "samegame")
	p.window.Resize(phone)
	p.tap("Boards")
	p.paste("012\n01\n012")
	p.wantText("Line 2")
}

func TestDailyPuzzlesKeepStreaks(t *testing.T) {
	p := play(t, "")
	for range 2 {
		p.tap("Today's Lights Out")
		p.clearLights()
		p.tap("Back", "Today's Pentominoes")
		p.fillBoard()
		p.tap("Back", "Today's SameGame")
		p.finishSameGame()
		p.tap("Back")
		p.now = p.now.Add(24 * time.Hour)
	}
	p.reopen()
	want(p, "streaks at home", strings.Count(p.text(), "2-day streak"), 3)
	p.tap("SameGame", "More")
	r := p.samegame().Dailies()["2026-03-15"]
	want(p, "the solver beat a careless game", r.Solver > r.Mine, true)
	p.wantText("solver " + strconv.Itoa(r.Solver))
	p.now = p.now.Add(24 * time.Hour)
	p.tap("Back")
	want(p, "streaks after a missed day", strings.Count(p.text(), "streak"), 0)
}

func TestDailyPuzzlesAndOtherGamesEachResume(t *testing.T) {
	p := play(t, "")
	for _, c := range []struct {
		game       string
		open, back []string
		move       func()
		position   func() string
	}{
		{"Lights Out", []string{"Classic", "Start"}, []string{"Levels", "Level 1"}, func() { p.tapCell(0, 0) }, func() string { return idOf(p.lights().Board()) }},
		{"Pentominoes", nil, []string{"Boards", "Ladder 1"}, func() { p.tap("Hint") }, func() string { return fmt.Sprint(p.pentomino().Position()) }},
		{"SameGame", nil, []string{"Boards", "Back to your game"}, func() { p.removeGroups(1) }, func() string { return fmt.Sprint(p.samegame().Rows()) }},
	} {
		p.tap(append([]string{c.game}, c.open...)...)
		c.move()
		usual := c.position()
		p.tap("Back", "Today's "+c.game)
		c.move()
		daily := c.position()
		p.tap(c.back...)
		want(p, c.game, c.position(), usual)
		p.tap("Back", "Today's "+c.game)
		want(p, "the daily "+c.game, c.position(), daily)
		p.tap("More", "Settings", "Back")
		want(p, "the title after Settings", p.window.Title(), c.game+" – Hirameki")
		p.tap("Back")
	}
}

func TestPhoneSavesInTheBackgroundAndBackLeadsHome(t *testing.T) {
	p := play(t, "pentomino")
	p.press("Watch")
	p.fastest()
	p.press("Start")
	p.until(func() bool { return !strings.Contains(p.status(), "back: 0") })
	p.app.Background()
	file, err := os.ReadFile(filepath.Join(p.options.DataDir, "pentomino.json"))
	want(p, "the error", err, nil)
	w := p.pentomino().Watch
	p.wantStatus(fmt.Sprintf("Tried: %d. Taken back: %d.", w.Tried(), w.TakenBack()))
	want(p, "the frames are on disk", strings.Contains(string(file), fmt.Sprintf(`"frames":%d}`, w.Tried()+w.TakenBack())), true)
	p.keys(mobile.KeyBack)
	want(p, "Back leads home", p.view.Page().IsHome, true)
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
	from.tap("Classic")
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

func TestAbsurdSaveIsSetAsideAndOthersAreKept(t *testing.T) {
	for good, absurd := range map[string]string{`"level":1`: `"level":0`, `"width":5`: `"width":-1`, `"height":5`: `"height":1000000000`} {
		p := play(t, "solver")
		p.tapCell(1, 1)
		p.goTo("lights")
		p.tap("Classic")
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
		p.tap("Dismiss", "Back", "Lights Out")
		p.wantStatus("1 move left")
		want(p, "the solver's cell", p.solver().Board().Cells[6], 1)
	}
}

// The fixture was stored by release 1.0.0. Every later release must open it whole.
func TestVersion1SavesOpen(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/saves-v1")); err != nil {
		t.Fatal(err)
	}
	p := playWith(t, Options{DataDir: dir})
	want(p, "a warning", p.find("Dismiss"), nil)
	want(p, "the settings", *p.env.Settings, model.Settings{Theme: model.DarkTheme, Language: "en", Volume: 10, Symbols: true, PreviewTap: true, Screen: "samegame"})
	for _, screen := range ScreenNames() {
		p.wantDrawn(screen)
	}

	l := p.lights()
	want(p, "levels", slices.Equal([]lightsplay.Record{l.Record(1), l.Record(2)},
		[]lightsplay.Record{{Grade: lightsplay.Clean}, {Grade: lightsplay.Failed, Skipped: true}}), true)
	want(p, "the lights' position", [3]int{l.Deal().Level, l.MovesLeft(), l.Free.Colors}, [3]int{3, 6, 3})
	want(p, "the lights' help and redo", l.Help() == model.Hinted && l.CanRedo(), true)
	want(p, "the lights' daily", len(l.Dailies()), 1)

	s := p.solver()
	want(p, "the solver's board", idOf(s.Entered()), "lights1-3x2-c2-p0.0.b-t001000-1001ax")
	want(p, "the solver's presses", [2]int{s.Answer().Moves(), s.PressesLeft()}, [2]int{1, 2})

	g := p.pentomino()
	want(p, "the pentominoes' position", [4]int{g.Climbed(1), len(g.Position().Placed), len(g.Dailies()), g.Watch.Speed}, [4]int{1, 1, 1, 50})
	want(p, "the search", g.Watch.Tried()+g.Watch.TakenBack(), 3)

	m := p.samegame()
	want(p, "SameGame's position", [4]int{m.Score(), len(m.Records()), len(m.Dailies()), m.Choices.Seconds}, [4]int{4, 1, 1, 2})
	want(p, "SameGame's redo", m.Redo() && m.Score() == 1008, true)
}

// The fixture was stored by release 1.1.0. Every later release must open it whole.
func TestVersion2SavesOpen(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/saves-v2")); err != nil {
		t.Fatal(err)
	}
	p := playWith(t, Options{DataDir: dir})
	want(p, "a warning", p.find("Dismiss"), nil)
	for _, c := range []struct{ screen, id, progress, status string }{
		{"lights", "lights1-3x3-c2-000010111", "3 stars", "Moves: 1 / 1"},
		{"solver", "lights1-5x1-c3-wrap-any-01201", "4 presses", "Shortest: 4 moves"},
		{"pentomino", "pack1-7x7-flip-calendar-1101110111111011111111111110111111111111111110000", "1 of", "14 March, helped"},
		{"samegame", "samegame1-4x2-tatham-01100110", "Best 273", "Tatham"},
		{"picture", "lights1-5x5-c2-1100010000000100011100010", "1 move", "1 move to go"},
	} {
		p.goTo(c.screen)
		p.wantStatus(c.status)
		want(p, "the puzzle", p.copy(), c.id)
		want(p, c.screen+" has "+c.progress, strings.Contains(p.app.screens[c.screen].Progress().Error(), c.progress), true)
	}
}
