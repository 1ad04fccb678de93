package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/driver/mobile"

	"hirameki/model/packing/board"
	packingplay "hirameki/model/packing/play"
	packingsolve "hirameki/model/packing/solve"
)

func (p *player) packingPlay() *packingplay.Game {
	return stored(p, "pentomino", func(s struct{ Play packingplay.Saved }) (*packingplay.Game, error) {
		return packingplay.Restore(s.Play)
	})
}

func (p *player) packingSolve() *packingsolve.Game {
	return stored(p, "pentomino", func(s struct{ Solve packingsolve.Saved }) (*packingsolve.Game, error) {
		return packingsolve.Restore(s.Solve)
	})
}

// packing returns the position on the packing screen that is on show.
func (p *player) packing() board.State {
	if p.env.Settings.Screen == "packing-solver" {
		return p.packingSolve().State()
	}
	return p.packingPlay().State()
}

func TestShapesKeepTheirPieces(t *testing.T) {
	p := play(t, "pentomino")
	for _, shape := range []string{"3×20", "6×10"} {
		p.pick("Shapes", shape, "Hint", "Show hint", "Place it")
	}
	p.reload()
	p.pick("3×20", "Hint", "Place it")
	p.wantStatus("10 pieces to place")
}

func TestAWatchedSearchSurvivesReloadAndRestart(t *testing.T) {
	p := watch(t)
	p.until(func() bool { return strings.Contains(p.status(), "Tried: 2.") })
	_, counters, _ := strings.Cut(p.status(), "|")
	p.reload()
	p.wantStatus("Paused", counters)
	p.tap("More", "Restart", "Close")
	p.need("Start")
	p.undo()
	p.wantStatus("Paused", counters)
}

func TestPhoneSavesInTheBackgroundAndBackLeadsHome(t *testing.T) {
	p := watch(t)
	p.fastest()
	p.until(func() bool { return !strings.Contains(p.status(), "back: 0") })
	p.app.Background()
	file, err := os.ReadFile(filepath.Join(p.options.DataDir, "pentomino.json"))
	want(p, "the error", err, nil)
	w := p.packingSolve().Watch
	p.wantStatus(fmt.Sprintf("Tried: %d. Taken back: %d.", w.Tried(), w.TakenBack()))
	want(p, "the frames are on disk", strings.Contains(string(file), fmt.Sprintf(`"frames":%d}`, w.Tried()+w.TakenBack())), true)
	p.keys(mobile.KeyBack)
	want(p, "Back leads home", p.view.Page().IsHome, true)
}

func TestPackingOpensFromVersion1(t *testing.T) {
	p := openFixture(t, "saves-v1")
	p.goTo("pentomino")
	g, w := p.packingPlay(), p.packingSolve().Watch
	want(p, "the position", [4]int{g.Climbed(1), len(g.State().Puzzle.Placed), len(g.Dailies()), w.Speed}, [4]int{1, 1, 1, 50})
	want(p, "the search", w.Tried()+w.TakenBack(), 3)
}

func TestPackingOpensFromVersion2(t *testing.T) {
	p := openFixture(t, "saves-v2")
	p.goTo("packing-solver")
	p.wantText("Calendar, 14 March")
	p.wantCells("L/L/L/LL")
	p.goTo("pentomino")
	p.wantCells("I/I/I/I/I")
	want(p, "the records", [2]int{p.packingPlay().Climbed(1), len(p.packingPlay().Dailies())}, [2]int{1, 1})
}

func TestEveryPackingOfVersion2FindsItsScreen(t *testing.T) {
	p := openFixture(t, "saves-v2-packing")
	want(p, "the screen", p.env.Settings.Screen, "packing-solver")
	p.settle()
	solving := p.packingSolve()
	want(p, "the draft's cells, its redo, the readout and the search", fmt.Sprint(p.packing().Puzzle.Shape.Area(), solving.CanRedo(), solving.Readout, solving.Watch.Tried()+solving.Watch.TakenBack()), "56 true true 25")
	var got []string
	for _, k := range solving.KeptGames() {
		got = append(got, fmt.Sprintf("%s:%d:%d", k.Deal.Origin, k.State.Puzzle.Shape.Area(), len(k.State.Puzzle.Placed)))
	}
	want(p, "Solve's puzzles", fmt.Sprint(got), "[blank:56:0 brought:4:0 brought:55:4 date:41:2]")
	got = nil
	for _, k := range p.packingPlay().KeptGames() {
		got = append(got, fmt.Sprintf("%s:%d:%d:%d:%d", k.Deal.Mode, k.State.Puzzle.Shape.Area(), len(k.State.Puzzle.Placed), len(k.State.Answer), k.Help))
	}
	want(p, "Play's games", fmt.Sprint(got), "[own:20:0:0:0 own:55:4:0:0 own:55:2:0:0 ladder:15:2:0:2 ladder:15:1:3:2 ladder:20:1:0:1]")
}
