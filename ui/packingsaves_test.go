package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver/mobile"

	pentominoplay "hirameki/model/packing/play"
)

func (p *player) showShapes() {
	p.tb.Helper()
	p.tap("Boards")
	p.choose("Boards", "Shapes")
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

func TestPackingOpensFromVersion1(t *testing.T) {
	p := openFixture(t, "saves-v1")
	g := p.pentomino()
	want(p, "the pentominoes' position", [4]int{g.Climbed(1), len(g.Position().Placed), len(g.Dailies()), g.Watch.Speed}, [4]int{1, 1, 1, 50})
	want(p, "the search", g.Watch.Tried()+g.Watch.TakenBack(), 3)

}

func TestPackingOpensFromVersion2(t *testing.T) {
	p := openFixture(t, "saves-v2")
	p.goTo("pentomino")
	p.wantStatus("14 March, helped")
	want(p, "the puzzle", p.copy(), "pack1-7x7-flip-calendar-1101110111111011111111111110111111111111111110000")
}

func (p *player) pentomino() *pentominoplay.Game {
	return stored(p, "pentomino", pentominoplay.Restore)
}
