package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model"
	lightslayout "hirameki/model/lights/layout"
	lightsplay "hirameki/model/lights/play"
	"hirameki/solver/lights"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

func (p *player) shortest(b lights.Board) lights.Answer {
	p.tb.Helper()
	v, err := lightsplay.Solve(p.tb.Context(), b, nil)
	if err != nil || !v.Solvable {
		p.tb.Fatalf("no solution: %v", err)
	}
	return v
}

func (p *player) pressAll(width int, counts []uint8) {
	p.tb.Helper()
	for cell, count := range counts {
		for range count {
			p.tapCell(cell%width, cell/width)
		}
	}
}

func (p *player) clearLights() {
	p.tb.Helper()
	b := p.lights().Board()
	for button, count := range p.shortest(b).Presses {
		for range count {
			at := lightslayout.Of(b.Rules).ButtonPoint(button)
			p.tapCell(at.X, at.Y)
		}
	}
}

// cellsShowing returns the cells of a board where the picture has a colour at an offset from the middle.
func (p *player) cellsShowing(width, height int, dy float32, c [3]uint8) []int {
	var cells []int
	for cell := range width * height {
		if got := p.colourAt(image.Pt(cell%width, cell/width), dy); [3]uint8{got.R, got.G, got.B} == c {
			cells = append(cells, cell)
		}
	}
	return cells
}

// numbered and ringed return the cells of a 5×5 board that are drawn with a count, or with a hint's ring.
func (p *player) numbered() []int { return p.cellsShowing(5, 5, -0.22, [3]uint8{255, 255, 255}) }

func (p *player) ringed() []int {
	return p.cellsShowing(5, 5, -0.412, [3]uint8{theme.Accent.R, theme.Accent.G, theme.Accent.B})
}

func pressed(counts []uint8) []int {
	var cells []int
	for cell, n := range counts {
		if n > 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

func playClassic(t *testing.T) *player {
	t.Helper()
	p := play(t, "lights")
	p.pick("Classic")
	return p
}

func (p *player) giveUpLights() {
	p.tb.Helper()
	p.tap("Give up", "Give up now")
}

// firstLightsHint takes a hint's first step in an attempt that has had no help.
func (p *player) firstLightsHint() {
	p.tb.Helper()
	p.tap("Hint", "Show hint")
}

func TestClassicRunsInThreeTapsWithItsControlsInView(t *testing.T) {
	p := play(t, "")
	p.window.Resize(fyne.NewSize(390, 844))
	inView := func(name, main string) {
		t.Helper()
		p.wantControls(11, nil)
		p.need(main)
		p.need("Volume")
		p.shot("lights-" + name)
	}
	p.tap("Play Lights Out")
	inView("journey", "Give up")
	p.tap("First lights, 1 of 12")
	p.shot("lights-picker")
	p.tap("Classic")
	p.wantStatus("3 moves left")
	p.tapCell(0, 0)
	inView("classic", "Give up")
	first := p.copy()
	p.giveUpLights()
	inView("gaveup", "Start")
	p.tap("Start")
	want(p, "Start deals the same board", p.copy() == first, false)
	p.clearLights()
	inView("cleared", "Start")
	p.pick("Daily puzzle")
	p.clearLights()
	inView("daily", "Start")
}

func TestCleanClearsClimbTheLevels(t *testing.T) {
	p := playClassic(t)
	for level := 1; level <= 3; level++ {
		if level > 1 {
			p.tap("Start")
		}
		p.wantStatus(fmt.Sprintf("%d moves left", 2*level+1))
		p.need(fmt.Sprintf("Classic, level %d", level))
		p.clearLights()
		p.wantSound(sound.Clear)
		p.wantStatus("Cleared!")
	}
	p.tapCell(0, 0)
	p.wantSound(sound.Bad)
	p.undo()
	p.redo()
	want(p, "the level reached", p.lights().Reached(), 4)
}

func TestDoubleTapOnStartAndEnterNeverGiveUp(t *testing.T) {
	p := playClassic(t)
	p.clearLights()
	p.tap("Start")
	p.now = p.now.Add(300 * time.Millisecond)
	giveUp := p.need("Give up").Control
	tapAt(giveUp, fyne.Position{})
	p.now = p.now.Add(time.Minute)
	p.keys(fyne.KeyReturn)
	p.window.Canvas().Focus(giveUp.(fyne.Focusable))
	p.keys(fyne.KeyReturn)
	want(p, "the phase", p.lights().Phase(), lightsplay.Playing)
	p.tap("Give up")
	p.wantStatus("no longer passes the level")
	tapAt(p.need("Give up now").Control, fyne.Position{})
	want(p, "the phase after a double tap", p.lights().Phase(), lightsplay.Playing)
	p.tap("Give up now")
	want(p, "the phase after the cost was told", p.lights().Phase(), lightsplay.GaveUp)
}

func TestAGivenUpBoardSaysWhyItsSearchFailed(t *testing.T) {
	p := playClassic(t)
	serve := p.executor.Serve
	p.executor.Serve = model.Handlers{}.Serve
	p.giveUpLights()
	p.wantStatus("No answer", "there is no job")
	p.executor.Serve = serve
	p.tap("Hint")
	p.wantStatus("3 presses to go")
}

func TestPlayGoesOnPastTheLimit(t *testing.T) {
	p := playClassic(t)
	p.keys(fyne.KeySpace, fyne.KeySpace)
	p.tapCell(0, 0)
	p.tapCell(0, 0)
	p.wantStatus("1 move over")
	want(p, "the tone", p.view.Status().Tone, page.Bad)
	p.wantControls(11, nil)
	p.shot("lights-over")
	p.need("Give up")
	p.tap("Learn the method", "Back")
	p.undo()
	p.wantStatus("0 moves left")
	want(p, "the lesson within the limit", p.find("Learn the method"), nil)
	p.redo()
	p.clearLights()
	p.wantSound(sound.BadEnd)
	p.wantStatus("Over the limit", "Cleared in 7 moves, but it can be done in 3", "level 1 again")
	p.need("Learn the method")
}

func TestGivingUpShowsTheShortestWayAfterEachPress(t *testing.T) {
	p := playClassic(t)
	p.giveUpLights()
	p.need("Start")
	for _, cell := range []int{0, 7, 24, 3, 11} {
		answer := p.shortest(p.lights().Board())
		p.wantStatus(fmt.Sprintf("%d presses to go", answer.Moves))
		if got := p.numbered(); !slices.Equal(got, pressed(answer.Presses)) {
			t.Fatalf("counts are drawn on %v, want %v", got, answer.Presses)
		}
		p.tapCell(cell%5, cell/5)
	}
	p.undo()
	p.tap("Restart")
	p.reopen()
	p.settle()
	p.clearLights()
	p.wantSound(sound.BadEnd)
	p.wantStatus("after giving up", "level 1 again")

	p.pick("Classic levels", "Level 2")
	p.wantStatus("5 moves left")
	want(p, "level 1", p.lights().Record(1), lightsplay.Record{Grade: lightsplay.WithHelp, Skipped: true})
	p.pick("Classic levels", "Level 3", "Level 1")
	p.clearLights()
	want(p, "level 1 replayed", p.lights().Record(1), lightsplay.Record{Grade: lightsplay.Clean})
}

func TestHintsLeadHomeAndCountAsHelp(t *testing.T) {
	p := playClassic(t)
	p.tap("Hint")
	tapAt(p.need("Show hint").Control, fyne.Position{})
	want(p, "help after the cost, and a double tap", p.lights().Help(), model.Unhelped)
	p.tap("Show hint")
	p.wantStatus("Only one press", "The end is 3 moves away")
	p.shot("lights-hint")
	want(p, "rings and moves after the reason", len(p.ringed())+p.lights().MovesUsed(), 0)
	for p.lights().InPlay() {
		p.keys(fyne.KeyH)
	}
	want(p, "the moves", p.lights().MovesUsed(), 3)
	p.wantStatus("Cleared with help")
	want(p, "the level reached", p.lights().Reached(), 1)
}

func TestFreePlayDealsTheChosenRules(t *testing.T) {
	p := play(t, "lights")
	p.pick("Free play")
	p.choose("Colours", "6")
	p.tap("Knight", "+", "Edges wrap around", "Start")
	rules := lights.Rules{Width: 5, Height: 6, Colors: 6, Wrap: true, Pattern: lights.Knight}
	want(p, "the rules match", p.lights().Board().Equal(rules), true)
	first := p.copy()
	p.giveUpLights()
	p.tap("Start")
	want(p, "the next deal's mode", p.lights().Deal().Mode, lightsplay.Free)
	p.undo()
	want(p, "the board after undoing a deal", p.copy(), first)
}

func TestLessonLeadsToADarkBoard(t *testing.T) {
	p := play(t, "lights")
	p.tap("More", "Learn the method")
	p.tapCell(0, 0)
	p.wantStatus("changes the rows that you are clearing")
	var steps []string
	for range 40 {
		if step := p.view.Status().Headline.Error(); !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
		if cells := p.ringed(); cells != nil {
			p.tapCell(cells[0]%5, cells[0]/5)
			want(p, "the tone after a right press", p.env.Feedback.Notice().Tone, page.Neutral)
		}
	}
	want(p, "the steps", fmt.Sprint(steps), "[1. Chase them down 2. Use the table 3. Chase once more All dark!]")
	want(p, "the table is spoken", slices.ContainsFunc(p.view.Elements(), func(e page.Element) bool {
		return strings.Contains(e.Name, "Columns 1, 2, 3 lit at the bottom: press 2 at the top.")
	}), true)
	p.tap("Try alone")
	want(p, "rings when alone", len(p.ringed()), 0)
	alone := p.copy()
	p.tap("Show me")
	want(p, "the board after Show me", p.copy(), alone)
	want(p, "Show me rings it", len(p.ringed()) > 0, true)
	p.keys(fyne.KeyEscape)
	p.need("Give up")
}

func TestLessonReadsAClassicBoard(t *testing.T) {
	p := playClassic(t)
	p.pick("Learn the method")
	p.wantStatus("3 presses to go")
	for cell := range 25 {
		if nearest(p.colourAt(image.Pt(cell%5, cell/5), 0.31), theme.Lamps[:]) == 0 {
			p.tapCell(cell%5, cell/5)
			p.wantStatus("3 presses to go", "touches the outlined black light")
		}
	}
	for range 3 {
		p.tapCell(p.ringed()[0]%5, p.ringed()[0]/5)
	}
	p.wantStatus("The fewest moves!")
	p.tap("Try alone")
	for range 5 {
		want(p, "rings when alone", len(p.ringed()), 0)
		p.tap("Hint")
		p.tapCell(p.ringed()[0]%5, p.ringed()[0]/5)
	}
	p.tap("Back to your game")
	p.wantStatus("3 moves left")
}
