package ui

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	lightsplay "hirameki/model/lights/play"
	"hirameki/ui/page"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

func middleOf(o fyne.CanvasObject) fyne.Position {
	return widgets.Position(o).AddXY(o.Size().Width/2, o.Size().Height/2)
}

// doubleTap taps a control, and fails if a second tap on the same spot changes
// anything that the first has left.
func (p *player) doubleTap(label string) {
	p.tb.Helper()
	at := middleOf(p.need(label).Control)
	p.tap(label)
	id, settings, text := p.app.shownID(), *p.env.Settings, p.text()
	p.now = p.now.Add(200 * time.Millisecond)
	test.TapCanvas(p.window.Canvas(), at)
	want(p, "a search after a second tap on "+label, p.env.Tasks.Busy(), false)
	want(p, "the page after a second tap on "+label, p.text(), text)
	want(p, "the puzzle after a second tap on "+label, p.app.shownID(), id)
	want(p, "the settings after a second tap on "+label, *p.env.Settings, settings)
}

func TestSecondTapNeverActsOnWhatHasJustAppeared(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	for _, label := range []string{"Today's SameGame", "Today's Lights Out", "Solve Lights Out", "Play Packing"} {
		p.goTo("")
		p.doubleTap(label)
	}
	p.goTo("solver")
	p.doubleTap("More")
	p.doubleTap("Close")
	p.goTo("lights")
	p.pick("Free play")
	p.doubleTap("Start")
}

func TestSecondEnterDoesNotHelpWithTheNextPuzzle(t *testing.T) {
	p := play(t, "pentomino")
	p.tap("Hint", "Show hint")
	p.fillBoard()
	p.keys(fyne.KeyReturn)
	next := p.text()
	p.now = p.now.Add(200 * time.Millisecond)
	p.strike(fyne.KeyReturn)
	want(p, "the page", p.text(), next)
}

func TestFastTapsOnOneTargetAllCount(t *testing.T) {
	p := play(t, "solver")
	board := p.view.Page().Board
	for _, x := range []int{0, 1, 1, 2} {
		test.TapCanvas(p.window.Canvas(), widgets.Position(board).Add(board.Middle(image.Pt(x, 0))))
	}
	want(p, "the board", p.copy(), "lights1-5x5-c2-1010000000000000000000000")
	undo := middleOf(p.need("Undo").Control)
	for range 3 {
		test.TapCanvas(p.window.Canvas(), undo)
	}
	want(p, "the board", p.copy(), "lights1-5x5-c2-1000000000000000000000000")
}

func TestControlsHoldStillWhenTheBoardChangesShape(t *testing.T) {
	p := play(t, "solver")
	p.paste("11100")
	before := middleOf(p.need("Undo").Control)
	p.tap("Solve")
	want(p, "the place of Undo", middleOf(p.need("Undo").Control), before)
}

func TestScreensKeepTheirPages(t *testing.T) {
	p := play(t, "")
	pages := map[*page.Page]bool{}
	screens := append(ScreenNames(), "")
	for range 3 {
		for _, screen := range screens {
			p.goTo(screen)
			pages[p.view.Page()] = true
		}
	}
	want(p, "the pages built", len(pages), len(screens))
}

func TestInterfaceGrowsWithTheWindow(t *testing.T) {
	p := play(t, "lights")
	p.tapCell(0, 0)
	small := p.need("Undo").Control.Size().Height
	p.window.Resize(fyne.NewSize(1920, 1080))
	want(p, "the zoom", theme.Zoom(), 1.5)
	want(p, "the height of Undo", p.need("Undo").Control.Size().Height, 1.5*small)
	if back := widgets.Position(p.need("Back").Control); back.X > 20 || back.Y > 40 {
		t.Errorf("Back is at %v, not at the top left", back)
	}
}

func TestEnterPressesAnOpenSheetsMainButton(t *testing.T) {
	p := play(t, "lights")
	p.pick("Free play")
	p.keys(fyne.KeyReturn)
	want(p, "the game that was dealt", p.lights().Deal().Mode, lightsplay.Free)
}
