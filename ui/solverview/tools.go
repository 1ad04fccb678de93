package solverview

import (
	"errors"

	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

// tool is what a tap does while editing.
type tool uint8

const (
	lightTool   tool = iota
	holeTool         // makes and fills holes
	targetTool       // draws the goal
	stencilTool      // draws one pattern for every button
	reachTool        // draws one button's own pattern
	lockTool         // takes a light's button away
	wireTool         // joins switches to lights
	toolCount
)

// toolTexts name and explain the tools but the first.
var toolTexts = [toolCount]page.Status{
	holeTool:    {Headline: words.M("solver.holes"), Detail: words.M("solver.holesHelp")},
	targetTool:  {Headline: words.M("solver.target"), Detail: words.M("solver.targetHelp")},
	stencilTool: {Headline: words.M("solver.stencil"), Detail: words.M("solver.stencilHelp")},
	reachTool:   {Headline: words.M("solver.reach"), Detail: words.M("solver.reachHelp")},
	lockTool:    {Headline: words.M("solver.locks"), Detail: words.M("solver.locksHelp")},
	wireTool:    {Headline: words.M("solver.wiring"), Detail: words.M("solver.wiringHelp")},
}

// suits reports whether the tool has a use under the rules.
func (t tool) suits(r lights.Rules) bool {
	switch t {
	case stencilTool, reachTool, lockTool:
		return len(r.Buttons) == 0
	case wireTool:
		return len(r.Buttons) > 0
	}
	return true
}

// selection is a button by its place, since a change of width renumbers the cells.
// The zero value is no button.
type selection struct {
	button int
	width  int // of the board that numbered it
}

// on returns the button's number under the rules, or None if they do not have it.
func (c selection) on(r lights.Rules) int {
	button := c.button
	switch {
	case c.width == 0:
		return lightsboard.None
	case len(r.Buttons) > 0:
	case button%c.width >= r.Width:
		return lightsboard.None
	default:
		button = button/c.width*r.Width + button%c.width
	}
	return page.If(r.CanPress(button), button, lightsboard.None)
}

// button returns the button whose reach is being drawn, or None.
func (s *screen) button() int {
	if s.tool != reachTool && s.tool != wireTool {
		return lightsboard.None
	}
	return s.selected.on(s.editor.Board().Rules)
}

func (s *screen) choose(button int) { s.selected = selection{button, s.editor.Board().Width} }

func (s *screen) hasTool() bool { return s.tool != lightTool }

// pick takes up a tool, or puts one down for lightTool.
func (s *screen) pick(t tool) {
	if t != lightTool {
		s.backToEditing()
	}
	s.editor.Dismiss()
	s.tool, s.selected, s.stencilSide = t, selection{}, 0
	switch t {
	case wireTool:
		s.choose(0)
	case stencilTool:
		s.stencilSide = s.stencil().Width
	}
	s.env.Sheets.Close()
	s.view.Moved()
	s.view.Settle()
}

func (s *screen) stencil() lights.Board {
	return solve.Stencil(s.editor.Board().Rules, s.stencilSide)
}

func (s *screen) tap(spot lightsboard.Spot, _ widgets.Input) {
	s.env.Feedback.Fail(s.editor.TakeBest()) // The numbers of a search are a solution, so a tap takes them as the answer.
	if !s.edit(func() error { return s.apply(spot) }) {
		return
	}
	s.view.Pressed(spot)
	if s.editor.Stage() == solve.Confirmed {
		s.view.Celebrate()
		s.env.Feedback.Play(sound.Clear)
	} else {
		s.env.Feedback.Play(sound.Click)
	}
}

// apply does what a tap means at this stage, with the tool in hand.
func (s *screen) apply(spot lightsboard.Spot) error {
	ed := s.editor
	switch {
	case s.answered():
		return ed.Press(spot.Button)
	case spot.Cell == lightsboard.None:
		s.pick(wireTool)
		s.choose(spot.Button)
		return nil
	case s.button() != lightsboard.None:
		return ed.ToggleReach(s.button(), spot.Cell)
	}
	switch s.tool {
	case holeTool:
		return ed.ToggleHole(spot.Cell)
	case targetTool:
		return ed.StepTarget(spot.Cell)
	case stencilTool:
		return ed.ToggleStencil(s.stencilSide, spot.Cell)
	case lockTool:
		return ed.ToggleLock(spot.Cell)
	case reachTool, wireTool:
		if spot.Button == lightsboard.None {
			return errors.New("a button must be chosen first")
		}
		s.choose(spot.Button)
		return nil
	}
	return ed.StepLight(spot.Cell)
}

// toolPicture is the board while it is being entered.
func (s *screen) toolPicture() lightsboard.Picture {
	b := s.editor.Board()
	switch button := s.button(); {
	case s.tool == stencilTool:
		stencil := s.stencil()
		return lightsboard.Picture{Board: stencil, Marked: []int{len(stencil.Cells) / 2}}
	case s.tool == targetTool:
		goal := make([]uint8, len(b.Cells))
		copy(goal, b.Target)
		b.Cells, b.Target = goal, nil
	case button != lightsboard.None:
		return lightsboard.Picture{Board: b, Marked: []int{button}, Outlined: b.Reach(button)}
	}
	return lightsboard.Picture{Board: b, Values: true, Holes: s.tool == holeTool, Reach: !s.hasTool()}
}
