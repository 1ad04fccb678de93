package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model/lights/diagnosis"
	"hirameki/solver/lights"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

func TestSolverAnswerIsCheckedByClicking(t *testing.T) {
	p := play(t, "solver")
	p.choose("Colours", "3")
	for cell, digit := range "2021112121202120200212200" {
		for range digit - '0' {
			p.tapCell(cell%5, cell/5)
		}
	}
	entered := p.copy()
	p.tap("Solve")
	p.wantStatus("Shortest: 24 moves", "27 solutions", "proven shortest")
	want(p, "Solve is hidden", p.find("Solve"), nil)
	p.need("Colours")

	idle := slices.Index(p.solver().State().Counts, 0)
	p.tapCell(idle%5, idle/5)
	p.wantStatus("from your last slip", fmt.Sprintf("Shortest: %d moves", p.shortest(p.solver().Board()).Moves))
	p.undo()
	p.wantStatus("Shortest: 24 moves")
	p.redo()
	p.settle()
	want(p, "counts are drawn", slices.Equal(p.numbered(), pressed(p.solver().State().Counts)), true)
	p.pressAll(5, p.solver().State().Counts)
	p.wantSound(sound.Clear)
	p.wantStatus("The goal is reached")

	p.tap("Edit")
	want(p, "the board after Edit", p.copy(), entered)
	p.choose("Colours", "2")
	want(p, "the board modulo 2", p.copy(), "lights1-5x5-c2-0001110101000100000010000")
	p.tap("More", "Clear")
	want(p, "the board is empty", p.solver().Board().Solved(), true)
	p.undo()
	p.undo()
	want(p, "the board after undo", p.copy(), entered)
}

func TestUnsolvableBoardOffersEachCorrection(t *testing.T) {
	p := play(t, "solver")
	p.keys(fyne.KeySpace, fyne.KeyReturn)
	p.wantSound(sound.Bad)
	p.wantStatus("No solution", "1 of 4", "if the ringed one is black")
	p.tapCell(1, 0)
	want(p, "the board is editable", p.solver().Board().Cells[1], 1)
	p.undo()
	p.tap("Solve", "Next", "Next", "Next", "Make it red")
	p.wantStatus("Shortest: 8 moves")
}

func TestSolverEditsOddRules(t *testing.T) {
	p := play(t, "solver")
	p.paste("000/000")
	draw := func(tool string, cells ...image.Point) {
		p.rules(tool)
		for _, c := range cells {
			p.tapCell(c.X, c.Y)
		}
		p.tap("Done")
	}
	draw("Holes", image.Pt(2, 1))
	draw("Unpressable", image.Pt(1, 1))
	draw("One button's pattern", image.Pt(0, 0), image.Pt(1, 0), image.Pt(2, 0))
	draw("Picture to reach", image.Pt(0, 0), image.Pt(2, 0), image.Pt(0, 1))
	b := p.solver().Board()
	want(p, "hole, lock and reach", fmt.Sprint(b.IsHole(5), b.CanPress(4), b.Reach(0)), "true false [0 2 3]")
	id := p.copy()
	p.tap("Solve")
	p.wantStatus("Shortest: 1 move")
	p.tap("More", "Play it")
	want(p, "the board being played", p.copy(), id)
	p.tapCell(1, 1)
	p.wantStatus("cannot be pressed")
	p.tapCell(0, 0)
	p.wantStatus("Perfect!")
}

func TestVastSearchCanBeStoppedAndIsHonest(t *testing.T) {
	p := play(t, "solver")
	b := lights.NewBoard(lights.Rules{Width: 40, Height: 40, Colors: 2, Wrap: true})
	for cell := range b.Cells {
		if cell*cell%7 < 2 || cell%11 == 0 {
			b = b.Press(cell)
		}
	}
	p.paste(idOf(b))
	p.press("Solve")
	p.now = p.now.Add(time.Second)
	p.until(func() bool { return p.view.Status().Progress > 0 })
	p.wantStatus("Best found", "Looking for a shorter one")
	p.tap("Stop")
	p.wantStatus("Best found", "not proven", "about 1.8×10^19")

	board := p.view.Page().Board
	corner := board.Middle(image.Point{})
	p.tap("Zoom in", "Zoom in")
	want(p, "cells grew", board.Middle(image.Pt(1, 0)).X-board.Middle(image.Point{}).X > 30, true)
	next := slices.Index(p.solver().State().Counts, 1)
	p.view.Act(func() { board.Reveal(image.Pt(next%40, next/40)) })
	p.tapCell(next%40, next/40)
	want(p, "the count under a zoomed tap", p.solver().State().Counts[next], 0)
	p.tap("Zoom out")
	want(p, "the corner after zooming out", board.Middle(image.Point{}), corner)
}

func TestDoubleTapOnSolveAppliesNoCorrection(t *testing.T) {
	p := play(t, "solver")
	p.tapCell(0, 0)
	p.tap("Solve")
	fix := p.need("Make it black")
	tapAt(fix.Control, fyne.Position{})
	p.wantStatus("No solution")
	p.now = p.now.Add(time.Second)
	p.window.Canvas().Focus(fix.Control.(fyne.Focusable))
	p.keys(fyne.KeyReturn)
	p.wantStatus("at its goal already")
}

func TestTypedGridTakesTheRulesSetUpForIt(t *testing.T) {
	p := play(t, "solver")
	p.choose("Colours", "4")
	p.rules("Knight", "Done")
	p.paste("10\n01")
	want(p, "the board", p.copy(), "lights1-2x2-c4-knight-1001")
	p.wantText("a knight's move away")
	p.rules("Picture to reach")
	p.tapCell(0, 0)
	p.tap("More", "Clear")
	want(p, "the board after clearing the picture", p.copy(), "lights1-2x2-c4-knight-1001")
	p.paste("11\n01")
	p.wantStatus("rules were left behind")
	want(p, "the next board", p.copy(), "lights1-2x2-c2-1101")
}

// typeDigits types on the board, as the driver would.
func (p *player) typeDigits(digits string) {
	for _, digit := range digits {
		p.view.Page().Board.TypedRune(digit)
	}
}

func TestSolverTakesTypedDigits(t *testing.T) {
	p := play(t, "solver")
	p.pick("Honeycomb")
	p.rules("Count the colours from 1", "Done")
	p.choose("Colours", "3")
	p.typeDigits("230")
	p.wantStatus("The colours are 1 to 3, so there is no 0")
	p.typeDigits("3")
	p.keys(fyne.KeyBackspace)
	p.typeDigits("12323")
	want(p, "the board", p.copy(), "lights1-3x3-c3-hex-from1-x1201212x")
	p.rules("Picture to reach")
	p.typeDigits("21")
	want(p, "the goal", fmt.Sprintf("%d", p.solver().Board().Target), "[0 1 0 0 0 0 0 0 0]")
}

func TestSolverOffersAnotherGoalOrWrappingBeforeSlips(t *testing.T) {
	p := play(t, "solver")
	p.paste("lights1-5x1-c3-wrap-01201")
	p.tap("Solve")
	p.wantStatus("No solution", "cannot all turn black, but they can all turn green in 4 moves")
	p.tap("Why?")
	p.wantText("0 + 1 + 2 + 0 + 1 = 4, remainder 1")
	p.wantText("0 + 0 + 0 + 0 + 0 = 0, remainder 0")
	p.tap("Solve for green")
	p.wantStatus("Shortest: 4 moves", "They all end up green")
	want(p, "the lights are as entered", p.copy(), "lights1-5x1-c3-wrap-any-01201")

	p.paste("lights1-5x1-c2-11001")
	p.tap("Solve")
	p.wantStatus("If the edges wrap around, it can be solved in 1 move")
	p.tap("Why?")
	p.tapCell(0, 0)
	want(p, "the proof after a change", p.env.Sheets.Open(), nil)
	p.undo()
	p.tap("Solve", "Wrap the edges")
	p.wantStatus("Shortest: 1 move")
}

func TestSolverPutsTheBoardFirstOnAPhone(t *testing.T) {
	p := play(t, "solver")
	p.window.Resize(phone)
	board := p.view.Page().Board
	height := board.Size().Height
	if height < phone.Height*0.44 {
		t.Errorf("the board is %v high", height)
	}
	stage := func(inView ...string) {
		t.Helper()
		want(p, "the board's height", board.Size().Height, height)
		for _, label := range append(inView, "Volume") {
			c := p.need(label).Control
			want(p, label+" is in view", widgets.Position(c).Y+c.Size().Height <= phone.Height, true)
		}
		for _, c := range p.controls() {
			want(p, c.Name+" is disabled", c.Disabled, false)
		}
		p.wantTidy(inView[0])
	}
	stage("Solve", "Colours", "Rules", "One hint")
	p.tapCell(0, 0)
	p.tap("Solve")
	stage("Make it black", "Why?", "Colours")
	p.tap("Next", "Make it red")
	stage("Next move", "Edit", "Colours")
	want(p, "the figure has the answer", p.view.Page().Figure().HasAnswer(), true)
	p.tap("Another board")
	stage("Solve")
	p.pick("Switches and lamps")
	stage("Done", "Add a switch")
}

func TestOneHintShowsOneMoveAndNoMore(t *testing.T) {
	p := play(t, "")
	p.tap("Solve Lights Out", "Classic")
	p.need("Colours")
	p.paste(twoPresses)
	p.wantText("a plus (assumed)")
	p.tap("One hint")
	want(p, "what is shown", fmt.Sprint(p.ringed(), p.numbered(), p.view.Page().Figure().HasAnswer()), "[0] [] false")
	p.tapCell(4, 0)
	want(p, "what is shown after a slip", fmt.Sprint(p.ringed(), p.numbered()), "[] []")
	p.reload()
	p.wantStatus("3 presses to go")
	p.tap("One hint", "Press it", "Solve")
	want(p, "the whole answer", fmt.Sprint(p.numbered()), "[4 18]")
	p.tap("More", "Restart")
	p.wantStatus("Shortest: 2 moves")
}

func TestConfirmedRulesAreNoLongerAssumed(t *testing.T) {
	p := play(t, "solver")
	isAssumed := func() bool { return strings.Contains(p.text(), "(assumed)") }
	p.paste(twoPresses)
	p.tap("Solve")
	p.rules("Done")
	p.reload()
	p.wantStatus("Shortest: 2 moves")
	want(p, "assumed after Done", isAssumed(), false)
	p.undo()
	want(p, "assumed after Undo", isAssumed(), true)
	p.rules("Done")
	p.choose("Colours", "3")
	p.choose("Colours", "2")
	want(p, "assumed after an edit", isAssumed(), false)
	p.tap("Solve", "Another board")
	want(p, "assumed on the next board", isAssumed(), false)
}

func TestOutlinesFromEnteringLeaveTheAnswer(t *testing.T) {
	answer := func(enter func(*player)) []byte {
		p := play(t, "solver")
		enter(p)
		p.tap("Solve")
		p.view.Page().Board.Settle()
		return p.picture()
	}
	tapped := answer(func(p *player) {
		p.pick("Row and column")
		p.tapCell(0, 0)
	})
	if !slices.Equal(tapped, answer(func(p *player) { p.paste("lights1-4x4-c2-lines-1000000000000000") })) {
		t.Error("the answer to a tapped board looks other than that to a pasted one")
	}
}

// Three presses were made on this board, under a cycle in which the last two colours have changed places.
func TestAnotherOrderOfColoursIsARemedyAndARule(t *testing.T) {
	p := play(t, "solver")
	b := diagnosis.Reordered(lights.NewBoard(lights.Rules{Width: 5, Height: 5, Colors: 4}).Press(6).Press(7).Press(12), []int{0, 1, 3, 2})
	p.paste(idOf(b))
	corner := p.colourAt(image.Pt(1, 1), 0.31)
	p.tap("Solve")
	for p.find("Use that order") == nil {
		p.tap("Next")
	}
	p.wantStatus("If the colours go red, blue, green, black")
	p.tap("Use that order")
	p.wantStatus("Shortest")
	p.view.Page().Board.Settle()
	want(p, "a light's colour", nearest(p.colourAt(image.Pt(1, 1), 0.31), theme.Lamps[:]), nearest(corner, theme.Lamps[:]))
	p.rules("Move green earlier", "Done")
	want(p, "the board in the first order", p.copy(), idOf(b))
	p.rules("Move red earlier", "Done")
	p.wantText("to all black")
}

func TestAPictureGetsTheSolversRemediesInItsOwnSkin(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.bring(screenshot(t, "10000/11001/10000/00000/00000"))
	p.choose("Game", "Lights Out")
	p.settle()
	p.tap("Looks right")
	p.wantText("a plus (assumed) • to all colour A")
	p.shot("solver-picture")
	p.tap("Solve")
	for p.find("Wrap the edges") == nil {
		p.tap("Next")
	}
	p.tap("Wrap the edges")
	p.reload()
	p.wantStatus("Shortest: 1 move")
	want(p, "a lit light is the picture's yellow", nearest(p.colourAt(image.Pt(1, 1), 0.2), theme.Lamps[:]), 4)
	p.tap("Edit")
	p.choose("Colours", "3")
	p.tapCell(1, 1)
	p.view.Page().Board.Settle()
	want(p, "a colour that the picture lacked", nearest(p.colourAt(image.Pt(1, 1), 0.31), theme.Lamps[:]), 2)
	p.pick()
	p.shot("solver-picker")
	p.need("Picture 1")
}

// No time passes here between one key and the next.
func TestOnlyTheSameKeyMakesADoubleTap(t *testing.T) {
	p := play(t, "solver")
	p.paste("010\n101\n010")
	quickly := func(keys ...fyne.KeyName) {
		for _, key := range keys {
			p.strike(key)
			p.settle()
		}
	}
	quickly(fyne.KeyDown, fyne.KeyRight, fyne.KeySpace, fyne.KeyReturn)
	p.wantStatus("1 move")
	p.undo()
	p.wantStatus("Ready to solve")
	quickly(fyne.KeyReturn)
	p.wantStatus("1 move")
	p.app.receive([]byte("110\n100\n001"), nil) // as a browser's paste or a dropped file
	quickly(fyne.KeyReturn)
	p.wantStatus("Shortest")
}
