package ui

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	samegameplay "hirameki/model/samegame/play"
	"hirameki/solver/samegame"
	"hirameki/ui/sound"
)

// smallBoard is cleared by tapping the 1s and then the 0s, for 4+4+1000 points.
const smallBoard = "0110\n0110"

// slowMotion is an app whose animations stop half way.
type slowMotion struct{ fyne.App }

type slowDriver struct{ fyne.Driver }

func (a slowMotion) Driver() fyne.Driver            { return slowDriver{a.App.Driver()} }
func (slowDriver) StartAnimation(a *fyne.Animation) { a.Tick(0.3) }

func (p *player) finishSameGame() { p.removeGroups(math.MaxInt) }

// removeGroups taps the first group that it finds, so many times or until none is left.
func (p *player) removeGroups(most int) {
	p.tb.Helper()
	for g := p.samegame(); g.Phase() == samegameplay.Playing && g.Taps() < most; {
		width, height := g.Size()
		for i := range width * height {
			if m := (samegame.Move{X: i % width, Y: i / width}); g.Tap(m) == nil {
				p.touch(m.X, height-1-m.Y)
				break
			}
		}
	}
}

func TestTapsDuringAnAnimationActOnTheCurrentBoard(t *testing.T) {
	p := play(t, "samegame")
	p.paste(smallBoard)
	fyne.SetCurrentApp(slowMotion{fyne.CurrentApp()})
	p.tapCell(1, 0)
	moving := p.picture()
	p.tapCell(3, 0) // Drawn there still, but gone from the model.
	p.wantSound(sound.Bad)
	p.wantStatus("Score 4 |")
	want(p, "the animation ended", slices.Equal(p.picture(), moving), false)
	want(p, "the phase", p.samegame().Phase(), samegameplay.Playing)
	p.undo()
	p.tapCell(1, 0)
	p.tapCell(1, 0)
	p.wantStatus("Score 1008", "Cleared!")
}

func TestUndoWithAGroupHighlightedLeavesTheRightColours(t *testing.T) {
	p := play(t, "samegame")
	p.paste(smallBoard)
	p.tap("More", "First tap previews a move", "Close")
	untouched := p.picture()
	p.tapCell(1, 0)
	p.wantStatus("Score 0", "4 tiles: +4", "Tap again")
	p.tapCell(2, 1)
	p.tapCell(0, 0)
	p.wantStatus("Score 4", "Tap again")
	p.undo()
	want(p, "the picture is as before", slices.Equal(p.picture(), untouched), true)
	p.keys(fyne.KeyRight)
	p.wantStatus("4 tiles: +4")
}

func TestUndoneEndingStaysUndoneAfterReopening(t *testing.T) {
	p := play(t, "samegame")
	p.paste(smallBoard)
	p.tapCell(1, 0)
	p.tapCell(0, 0)
	p.wantSound(sound.Clear)
	p.undo()
	p.reopen()
	p.wantStatus("Score 4 |")
	want(p, "the phase", p.samegame().Phase(), samegameplay.Playing)
	left, dealt := p.samegame().Tally()
	want(p, "the tally", [2][6]int{left, dealt}, [2][6]int{{4}, {4, 4}})
	p.redo()
	p.wantStatus("Score 1008")
}

func TestOnlyUnhelpedGamesSetRecords(t *testing.T) {
	p := play(t, "samegame")
	want(p, "the default board", p.savedSameGame().Choices.Kind, samegameplay.Classic)
	p.window.Resize(phone)
	p.tap("New game")
	want(p, "the default on a phone", p.samegame().Deal().Kind, samegameplay.Upright)
	p.keys(fyne.KeyH)
	p.wantStatus("Try the marked group")
	p.finishSameGame()
	p.wantStatus("sets no record")
	want(p, "records", len(p.samegame().Records()), 0)
	p.tap("Restart")
	want(p, "taps after restarting the second deal", p.samegame().Taps(), 0)
	p.tap("New game")
	p.finishSameGame()
	want(p, "the record", p.samegame().Records()[0].Best, p.samegame().Score())
	want(p, "a first score is praised as a new best", strings.Contains(p.status(), "new best"), false)
	p.press("Back")
	p.wantText(fmt.Sprintf("Best %d: 9×12, 4 colours", p.samegame().Score()))
}

func TestSolveIsProvenSteppedAndPlayedBack(t *testing.T) {
	p := play(t, "samegame")
	p.paste(smallBoard)
	p.tap("Solve")
	p.wantStatus("Proven best from here: 1008 points, in 2 more moves")
	p.tapCell(0, 0)
	want(p, "Step after straying", p.find("Step"), nil)
	p.tap("Hint")
	want(p, "Step after a hint", p.find("Step"), nil)
	p.undo()
	p.tap("Solve", "Step")
	p.wantStatus("Score 4", "in 1 more move")
	p.undo()
	p.tap("Play back")
	p.wantStatus("Score 1008", "sets no record")

	p.paste("01\n10")
	p.wantStatus("No moves")
	p.paste("001\n110\n012")
	p.tap("More")
	p.choose("Solve for", "Clear board")
	p.tap("Solve")
	p.wantStatus("cannot be cleared")
}

func TestSolveShowsItsBestAndStops(t *testing.T) {
	p := play(t, "samegame")
	p.tap("New game", "More")
	p.choose("Time", "60 s")
	p.tap("Close")
	p.press("Solve")
	p.until(func() bool { return p.view.Status().Detail.Error() != "Thinking…" })
	p.wantStatus("Best found")
	p.tap("Stop")
	p.need("Play back")
}

func TestRelaxedRulesRemoveSingleTiles(t *testing.T) {
	p := play(t, "samegame")
	p.paste("01\n00")
	p.tapCell(1, 0)
	p.wantStatus("Only a group of 2 or more")
	p.tap("Boards", "Rules: Standard", "Relaxed", "Use on this board")
	p.wantText("Tap any tile")
	p.tap("Solve")
	p.wantStatus("Proven fewest from here: 2 taps")
	p.tapCell(1, 0)
	p.wantStatus("1 tap |")
}

func TestPaintedTilesMustNotFloat(t *testing.T) {
	p := play(t, "samegame")
	p.paste(smallBoard)
	p.paste("11\n.1")
	p.wantStatus("floating")
	p.tap("Enter a board", "Clear", "Done")
	p.wantStatus("no tiles")
	p.tap("Colour 3")
	p.tapCell(0, 0)
	p.tap("Done")
	p.wantStatus("floats in column 1")
	p.tapCell(0, 1)
	p.tap("Done")
	want(p, "the painted board", p.copy(), "samegame1-4x2-2xxx2xxx")
}

// savedSameGame saves first: a board that nobody has touched is not stored yet.
func (p *player) savedSameGame() *samegameplay.Game {
	p.app.Save()
	return p.samegame()
}
