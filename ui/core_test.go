package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model"
	pentominoplay "hirameki/model/packing/play"
)

// These tests are about what model.Core does for every screen.

func (p *player) today() model.Date { return model.DateOf(p.now) }

// reload starts again from the files as they are, with no chance to save first, as a browser does.
func (p *player) reload() {
	p.tb.Helper()
	p.env.Tasks.Store.Flush()
	dir := p.tb.TempDir()
	want(p, "the error", os.CopyFS(dir, os.DirFS(p.options.DataDir)), nil)
	p.options.DataDir = dir
	p.reopen()
}

func (p *player) showShapes() {
	p.tb.Helper()
	p.tap("Boards")
	p.choose("Boards", "Shapes")
}

func TestGivingUpOutlastsUndoAndOtherGames(t *testing.T) {
	p := play(t, "")
	p.tap("Today's Lights Out", "Give up")
	p.undo()
	p.tap("Free play", "New game", "More", "Play today's")
	p.clearLights()
	want(p, "the daily was helped", p.lights().Dailies()[p.today()].Helped, true)
}

func TestSolvingTheDailyOnTheSolversScreenIsHelp(t *testing.T) {
	p := play(t, "")
	p.tap("Today's Lights Out")
	daily := p.copy()
	p.goTo("solver")
	p.paste(daily)
	want(p, "help before Solve", p.lights().Help(), model.Unhelped)
	p.tap("Solve")
	want(p, "help after Solve", p.lights().Help(), model.Hinted)
}

func TestWatchingOrBrowsingTheDailyPiecesIsHelp(t *testing.T) {
	for _, look := range [][]string{{"Step"}, {"Skip"}, {"More", "Count and browse solutions", "Back"}} {
		p := play(t, "pentomino")
		daily, err := pentominoplay.DailyDeal(t.Context(), p.today())
		want(p, "the error", err, nil)
		p.press("Watch")
		p.tap("More", "No pieces", "Close")
		p.tap(strings.Split(strings.Split(daily.ID, "-")[2], "")...)
		want(p, "help before looking", p.pentomino().HelpWith(daily), model.Unhelped)
		p.tap(append(look, "Back", "Today's Pentominoes")...)
		p.wantStatus("Daily", "helped")
	}
}

func TestTheGameLeftForADailyComesBack(t *testing.T) {
	for name, bring := range map[string]func(*player){
		"linked": func(p *player) { p.paste("https://example.com/#samegame1-4x2-01100110") },
		"painted": func(p *player) {
			p.tap("Enter a board")
			p.typeTiles(strings.Repeat("1122", 25*6/4) + "33")
			p.tap("Done")
		},
	} {
		p := play(t, "samegame")
		p.tap("New game")
		p.removeGroups(2)
		bring(p)
		p.removeGroups(1)
		left := fmt.Sprint(p.samegame().Rows())
		p.tap("More", "Play today's")
		p.finishSameGame()
		p.press("Back to your game")
		want(p, "the "+name+" board", fmt.Sprint(p.samegame().Rows()), left)
		p.press("Boards")
		p.press("Back to your game")
		want(p, "taps on the random board", p.samegame().Taps(), 2)
	}

	p := play(t, "lights")
	p.tap("Free play", "New game")
	p.tapCell(0, 0)
	left := idOf(p.lights().Board())
	p.tap("More", "Play today's")
	p.clearLights()
	p.tap("Back to your game")
	want(p, "the free game", idOf(p.lights().Board()), left)
	p.paste("110\n100\n000")
	own := p.copy()
	p.tap("Classic", "Start", "Free play", "Back to free play")
	want(p, "the free game after a level", idOf(p.lights().Board()), left)
	p.tap("Free play", "Back to your own board")
	want(p, "the own board", p.copy(), own)
}

func TestShapesKeepTheirPiecesAndDrawnOnesAreListed(t *testing.T) {
	p := play(t, "pentomino")
	for _, shape := range []string{"3×20", "6×10", "3×20"} {
		p.showShapes()
		p.tap(shape, "Hint")
	}
	p.wantStatus("10 pieces to place")

	p.tap("Boards", "My puzzle", "Shape", "Clear")
	for x := range 5 {
		p.tapCell(x, 0)
	}
	p.tap("Done", "Play it")
	drawn := p.copy()
	p.tap("Boards")
	p.choose("Boards", "Ladders")
	p.tap("Ladder 2")
	p.reload()
	p.tap("Boards")
	p.choose("Boards", "Mine")
	p.tap("1×5, 12 pieces")
	want(p, "the shape", p.copy(), drawn)
}

func TestTheEditorErasesNoGame(t *testing.T) {
	p := play(t, "pentomino")
	p.tap("Hint", "More", "Play today's", "Hint")
	p.tap("Boards", "My puzzle", "Shape")
	for range 28 {
		p.tap("+", "−")
	}
	p.tap("Done", "More", "Play today's")
	p.wantStatus("Daily", "helped", "5 pieces to place")
	p.tap("Boards", "Ladder 1")
	p.wantStatus("puzzle 1", "helped", "2 pieces to place")
}

func TestAWatchedSearchSurvivesReloadAndRestart(t *testing.T) {
	p := play(t, "pentomino")
	p.press("Watch")
	p.press("Start")
	p.until(func() bool { return strings.Contains(p.status(), "Tried: 2.") })
	_, counters, _ := strings.Cut(p.status(), "|")
	p.reload()
	p.wantStatus("Paused", counters)
	p.tap("Restart")
	p.need("Start")
	p.undo()
	p.wantStatus("Paused", counters)
}

func TestSameGameSolveSurvivesSettingsAndReload(t *testing.T) {
	p := play(t, "samegame")
	p.tap("New game", "More")
	p.choose("Time", "60 s")
	p.tap("Close")
	p.press("Solve")
	p.until(func() bool { return strings.Contains(p.status(), "Best found") })
	visitSettings := func() {
		p.press("More")
		p.press("Settings")
		p.press("Back")
	}
	visitSettings()
	p.need("Stop")
	p.reload()
	p.wantStatus("Best found")
	p.tap("Stop")
	answer := p.status()
	visitSettings()
	want(p, "the answer after Settings", p.status(), answer)
	p.reload()
	want(p, "the answer after a reload", p.status(), answer)
	p.need("Play back")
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

func TestHomeTellsHowFarEachDailyHasCome(t *testing.T) {
	p := play(t, "")
	states := func() string {
		return fmt.Sprint(strings.Count(p.text(), "Not played"), strings.Count(p.text(), "In progress"), strings.Count(p.text(), "Done"))
	}
	p.tap("Today's Lights Out")
	p.clearLights()
	p.tap("Back", "Today's SameGame")
	p.removeGroups(1)
	p.tap("Back", "Today's Pentominoes", "Back")
	want(p, "not played, in progress and done", states(), "1 1 1")
	p.now = p.now.Add(24 * time.Hour)
	p.until(func() bool { return states() == "2 0 0" })
	p.wantText("1-day streak")
}

func TestLookingAroundWritesNothing(t *testing.T) {
	p := play(t, "lights")
	p.tap("Classic", "Start")
	p.env.Tasks.Store.Flush()
	file := filepath.Join(p.options.DataDir, "lights.json")
	want(p, "the error", os.Remove(file), nil)
	p.tap("Levels", "Close", "More", "Close")
	p.env.Tasks.Store.Flush()
	_, err := os.Stat(file)
	want(p, "the save was not written again", os.IsNotExist(err), true)
}
