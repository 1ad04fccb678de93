package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model/drawing"
	lightslayout "hirameki/model/lights/layout"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

// rules taps the solver's line of rules, and then controls on its form.
func (p *player) rules(labels ...string) {
	p.tb.Helper()
	p.tap("Rules")
	p.tap(labels...)
}

// spoken returns the control that has a label, or that a screen reader knows by that name.
func (p *player) spoken(name string) *page.Element {
	p.tb.Helper()
	for _, c := range p.controls() {
		if c.Name == name {
			return &c
		}
	}
	return p.need(name)
}

// Each puzzle takes a tap for each colour step, or each wire, and at most seven more,
// Solve included. It is entered on the smallest phone, with no scrolling.
func TestSolverEntersEachKindOfPuzzleInSevenTaps(t *testing.T) {
	for _, c := range []struct {
		start, id string
		resize    []string
		moves     int
	}{
		{start: "Classic", id: "lights1-5x5-c3-2021112121202120200212200", moves: 24},
		{start: "Ring", id: "lights1-5x1-c3-wrap-any-01201", moves: 4},
		{start: "Row and column", id: "lights1-4x4-c2-lines-1100000000000000", moves: 6},
		{
			start: "Neighbours only", id: "lights1-4x2-c2-d111.101.111-10010110", moves: 4,
			resize: []string{"Rules", "Height: 1 less", "Height: 1 less", "Done"},
		},
		{start: "Honeycomb", id: "lights1-3x3-c2-hex-x0000111x", moves: 2},
		{start: "Magic square", id: "lights1-3x3-c2-merlin-t111101111-001011111", moves: 1},
		{start: "Switches and lamps", id: idOf(threeSwitches()), moves: 1},
	} {
		t.Run(c.start, func(t *testing.T) {
			p := play(t, "solver")
			p.window.Resize(phone)
			read, err := puzzleid.Parse(c.id, puzzle.AppLimits())
			want(p, "the error", err, nil)
			b, taps := read.Lights, 0
			places := lightslayout.Of(b.Rules)
			use := func(name string) {
				control := p.spoken(name).Control
				want(p, name+" needs no scrolling", p.reaches(control), true)
				p.pause()
				tapAt(control, fyne.Position{})
				p.settle()
				taps++
			}
			touch := func(at image.Point) { p.tapCell(at.X, at.Y) }

			use("Classic 1")
			use(c.start)
			for _, step := range c.resize {
				use(step)
			}
			for button, reach := range b.Buttons {
				if button > 0 {
					touch(places.ButtonPoint(button))
					taps++
				}
				for _, cell := range reach {
					touch(places.CellPoint(cell))
				}
			}
			if b.Buttons != nil {
				use("Done")
			}
			if b.Colors > 2 {
				p.choose("Colours", fmt.Sprint(b.Colors))
				taps++
			}
			for cell, color := range b.Cells {
				for range color {
					touch(places.CellPoint(cell))
				}
			}
			use("Solve")

			want(p, "the puzzle", p.copy(), c.id)
			p.wantStatus(fmt.Sprintf("Shortest: %d move", c.moves))
			_, err = p.view.Page().Figure().Render(drawing.SVG, drawing.Both, words.English)
			want(p, "the error of drawing the answer", err, nil)
			if taps > 7 {
				t.Errorf("it took %d taps besides the colour steps", taps)
			}
		})
	}
}

func threeSwitches() lights.Board {
	return lights.Board{Rules: lights.Rules{Width: 3, Height: 1, Colors: 2, Buttons: [][]int{{0, 2}, {1}, {1, 2}}}, Cells: []uint8{1, 0, 1}}
}

// reaches reports whether a control's middle lies in the window, and above an open sheet's Done.
func (p *player) reaches(c widgets.Control) bool {
	bottom := p.window.Canvas().Size().Height
	if done := p.find("Done"); done != nil && p.env.Sheets.Open() != nil && done.Control != c {
		bottom = widgets.Position(done.Control).Y - 4
	}
	return middleOf(c).Y < bottom
}

func TestSolverSetsWhateverAFlagCanSay(t *testing.T) {
	p := play(t, "solver")
	p.paste("100/000")
	p.rules("Edges wrap around", "Count the colours from 1")
	p.choose("Colour to reach", "any")
	for _, pattern := range lights.Patterns() {
		p.tap(board.PatternName(pattern).Error())
		want(p, "the pattern", p.solver().Board().Pattern, pattern)
	}
	p.tap("Cross")
	p.tap("A press changes its own light")
	want(p, "the board", p.copy(), "lights1-3x3-c2-wrap-d101.000.101-from1-any-100000000")
	p.tap("Pattern for all", "Reach further")
	p.tapCell(6, 3)
	p.tap("Done")
	want(p, "the drawing", p.solver().Board().Drawing, "..#.#../......#/..#.#..")

	p.paste("lights1-2x2-c2-d1-1000")
	p.rules("A press changes its own light")
	p.wantText("at least one light")
}

func TestSolverChecksAnAnswerOnMoreSwitchesThanLamps(t *testing.T) {
	p := play(t, "solver")
	p.paste(`{"board":[[1,0]],"buttons":[[1],[1],[0,1]]}`)
	p.tapCell(0, 1)
	p.tap("Add a switch")
	p.tapCell(0, 0)
	p.tap("Done", "Solve")
	p.wantStatus("Shortest: 1 move", "each switch")
	p.tapCell(0, 0)
	p.wantSound(sound.Bad)
	p.reopen()
	p.tapCell(3, 1)
	p.wantStatus("The goal is reached")
}

func TestSolverTakesEveryRuleWhole(t *testing.T) {
	p := play(t, "solver")
	for text, id := range map[string]string{
		`{"board":"01201","wrap":true,"target":"any"}`:                      "lights1-5x1-c3-wrap-any-01201",
		`{"board":"10/01","pattern":"###/#.#/###","colours":4,"target":2}`:  "lights1-2x2-c4-d111.101.111-t2222-1001",
		`{"board":"001/011/111","pattern":"merlin","target":"111/101/111"}`: "lights1-3x3-c2-merlin-t111101111-001011111",
		`{"board":[[1,0,1]],"buttons":[[0,2],[1],[1,2]]}`:                   idOf(threeSwitches()),
		"https://example.com/#lights1-3x3-c3-hex-from1-any-x1201212x":       "lights1-3x3-c3-hex-from1-any-x1201212x",
	} {
		p.paste("lights1-2x2-c2-knight-0000") // Its pattern must give way to a stated one.
		if !strings.Contains(text, "pattern") && !strings.Contains(text, "buttons") {
			p.paste("lights1-2x2-c2-0000")
		}
		p.paste(text)
		want(p, "the pasted board", p.copy(), id)
		p.paste("lights1-2x2-c2-1000")
		p.goTo("")
		want(p, "the error of opening it from home", p.app.Open([]byte(text), nil), nil)
		p.reopen()
		want(p, "the opened board", p.copy(), id)
	}
}

func TestSolverKeepsTheGoalUnderAHole(t *testing.T) {
	p := play(t, "solver")
	p.pick("Ring")
	p.rules("Holes")
	p.tapCell(3, 0)
	p.tapCell(4, 0)
	p.rules()
	p.choose("Colour to reach", "red")
	p.tap("Done")
	p.tapCell(3, 0)
	want(p, "the board", p.copy(), "lights1-5x1-c2-wrap-t11110-0000x")
}

func TestSolverKeepsTheGoalForAPastedGrid(t *testing.T) {
	p := play(t, "solver")
	p.rules()
	p.choose("Colour to reach", "red")
	p.tap("Done")
	p.paste("110\n100\n000")
	p.wantStatus("takes the colours and rules that you had set")
	want(p, "the board", p.copy(), "lights1-3x3-c2-t111111111-110100000")
}

func TestAResizeLetsGoOfTheButtonThatWasChosen(t *testing.T) {
	p := play(t, "solver")
	p.rules("One button's pattern")
	p.tapCell(2, 2)
	p.rules("Width: 1 more", "Done")
	p.tapCell(2, 2)
	p.tapCell(0, 0)
	want(p, "the own patterns", fmt.Sprint(p.solver().Board().Custom), "map[14:[0 8 13 14 15 20]]")
}
