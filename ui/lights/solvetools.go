package lights

import (
	"errors"

	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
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

// suits reports whether the tool has a use on a board.
func (t tool) suits(b lights.Board) bool {
	switch t {
	case stencilTool, reachTool:
		return !hasSwitches(b) && !hasSteps(b)
	case lockTool:
		return !hasSwitches(b)
	case wireTool:
		return len(b.Buttons) > 0
	}
	return true
}

// pick takes up a tool, or puts one down for lightTool.
func (s *solveScreen) pick(t tool) {
	s.reenter()
	s.tool, s.wired, s.stencilSide = t, page.If(t == wireTool, 0, board.None), solve.Stencil(s.editor.Board().Rules, 0).Width
	s.env.Sheets.Close()
	s.view.Moved()
	s.view.Settle()
}

// middleRow has the colours, unless a tool or a control that works both ways needs the room.
func (s *solveScreen) middleRow() *page.Part {
	ed := s.editor
	add := func(label words.Message, applies func() bool, do func()) *page.Part {
		return page.Button(page.Action{Label: label, Icon: theme.Plus, Do: do, Enabled: applies})
	}
	learning := func() bool { return ed.State().Learning() && s.tool == lightTool }
	followingBothWays := func() bool { return s.answered() && ed.Board().Reversible }
	drawingReach := func() bool { return s.tool == reachTool && s.wired != board.None }
	taken := func() bool {
		return followingBothWays() || learning() || drawingReach() || s.tool == wireTool || s.tool == stencilTool
	}
	nextFix := s.nextFixAction()
	return page.Lines(
		page.Unless(taken, page.Tight(
			page.Unless(nextFix.Applies, page.Dynamic(func() bool { return hasSteps(ed.Board()) }, func() *page.Part { return s.colorRadios().Inline() })), page.When(nextFix.Applies, s.colorRadios().Bare()),
			page.When(nextFix.Applies, page.Fixed(52, page.High(widgets.Touch, page.Tools(nextFix)))),
		)),
		page.When(followingBothWays, page.High(widgets.Touch, page.Check(words.M("dials.otherWay"), page.Field(&s.backward)))),
		page.When(learning, s.trialRow()),
		page.When(drawingReach, page.Row(
			page.Button(page.Action{Label: words.M("solver.usualReach"), Do: func() { s.edited(ed.Do(solve.Edit{Op: solve.UsualReach, Cell: s.wired})) }}),
			page.Button(page.Action{Label: words.M("solver.nextButton"), Do: func() { s.wired = board.None }}),
		)),
		page.When(func() bool { return s.tool == wireTool }, page.Row(
			add(words.M("solver.addLamp"), func() bool { return ed.Board().Width < play.MaxSide }, func() { s.amend(func(b *lights.Board) { solve.Resize(b, b.Width+1, b.Height) }) }),
			add(words.M("solver.addSwitch"), nil, func() {
				if last := ed.Board().ButtonCount(); s.amend(func(b *lights.Board) { solve.SetSwitches(b, last+1) }) {
					s.wired = last
				}
			}),
		)),
		page.When(func() bool { return s.tool == stencilTool },
			add(words.M("solver.largerStencil"), func() bool { return s.stencilSide < solve.MaxStencil }, func() { s.stencilSide += 2 })),
	)
}

func (s *solveScreen) tap(spot board.Spot, _ widgets.Input) {
	s.env.Feedback.Fail(s.editor.TakeBest()) // The numbers of a search are a solution, so a tap takes them as the answer.
	s.tapped(spot, s.apply(spot))
}

func (s *solveScreen) tapped(spot board.Spot, err error) {
	if !s.edited(err) {
		return
	}
	s.view.Pressed(spot)
	if s.stage() == scaffold.Finished {
		s.view.Celebrate()
	}
	s.env.Feedback.Play(page.If(s.stage() == scaffold.Finished, sound.Clear, sound.Click))
}

// apply does what a tap means at this stage, with the tool in hand.
func (s *solveScreen) apply(spot board.Spot) error {
	ed, b := s.editor, s.editor.Board()
	step := uint8(page.If(s.backward && ed.State().Learning(), b.Colors-1, 1))
	next := func(values []uint8) uint8 { return (play.At(values, spot.Cell) + step) % uint8(b.Colors) }
	switch {
	case s.answered():
		shownBackward := !ed.WantsHints() && play.At(ed.State().Turns(), max(spot.Button, 0)) < 0 || s.hinted && ed.State().Next() == lights.Move{Button: spot.Button, Backward: true}
		return ed.Do(solve.Edit{Op: solve.Press, Cell: spot.Button, Backward: b.Reversible && s.backward != shownBackward})
	case spot.Cell == board.None && ed.State().Learning():
		return words.M("dials.tapThings")
	case spot.Cell == board.None && hasSteps(b):
		return ed.Do(solve.Edit{Op: solve.TryOne, Button: spot.Button})
	case spot.Cell == board.None:
		s.pick(wireTool)
	case s.wired != board.None:
		return ed.Do(solve.Edit{Op: solve.ToggleWire, Button: s.wired, Cell: spot.Cell})
	case s.tool == lightTool:
		return ed.Do(solve.Edit{Op: solve.SetLight, Cell: spot.Cell, Value: next(b.Cells)})
	case s.tool == targetTool:
		return ed.Do(solve.Edit{Op: solve.SetTarget, Cell: spot.Cell, Value: next(b.Target)})
	case s.tool == holeTool:
		return ed.ToggleHole(spot.Cell)
	case s.tool == stencilTool:
		return ed.ToggleStencil(s.stencilSide, spot.Cell)
	case s.tool == lockTool:
		return ed.Do(solve.Edit{Op: solve.ToggleLock, Cell: spot.Cell})
	case spot.Button == board.None:
		return errors.New("a button must be chosen first")
	}
	s.wired = spot.Button
	return nil
}

// markTool shows the board while it is being entered.
func (s *solveScreen) markTool(p *board.Picture) {
	p.Values, p.Holes, p.Reach = true, s.tool == holeTool, s.tool == lightTool && !hasSteps(p.Board)
	switch button, onTrial := s.editor.State().OnTrial(); {
	case onTrial && s.tool == lightTool:
		p.Marked, p.Moved = []int{button}, s.editor.State().Moved()
	case s.tool == stencilTool:
		stencil := solve.Stencil(p.Board.Rules, s.stencilSide)
		*p = board.Picture{Board: stencil, Marked: []int{len(stencil.Cells) / 2}}
	case s.tool == targetTool:
		p.Board = goalOf(p.Board)
	case s.wired != board.None:
		p.Values, p.Marked, p.Outlined = false, []int{s.wired}, p.Board.Reach(s.wired)
	}
}

// takesDigits reports whether the board shows colours that can be typed over.
func (s *solveScreen) takesDigits() bool {
	return s.stage() == scaffold.Entering && (s.tool == lightTool || s.tool == targetTool)
}

// cursorLight returns the light under the key cursor, or else the next one.
func (s *solveScreen) cursorLight() int {
	return solve.NextLight(s.editor.Board(), max(s.view.SpotAt(s.view.Cursor()).Cell, 0), 1)
}

// typeDigit fills the cursor's light, and moves on to the next in reading order.
func (s *solveScreen) typeDigit(digit int) {
	b, cell := s.editor.Board(), s.cursorLight()
	for value := range uint8(b.Colors) {
		if s.bare().Skin.Class(int(value))+int(b.First) == digit {
			s.fill(cell, value, solve.NextLight(b, cell+1, 1))
			return
		}
	}
	s.env.Feedback.Refuse(words.M("solver.badDigit", words.Int("First", int(b.First)), words.Int("Last", int(b.First)+b.Colors-1), words.Int("Digit", digit)))
}

// backspace goes back a light and puts it out.
func (s *solveScreen) backspace() {
	cell := solve.NextLight(s.editor.Board(), s.cursorLight()-1, -1)
	s.fill(cell, 0, cell)
}

func (s *solveScreen) fill(cell int, value uint8, cursor int) {
	if s.takesDigits() && s.edited(s.editor.Do(solve.Edit{Op: page.If(s.tool == targetTool, solve.SetTarget, solve.SetLight), Cell: cell, Value: value})) {
		s.view.SetCursor(s.view.CellPoint(cursor))
	}
}

// rewindCursor makes typing begin at the first light.
func (s *solveScreen) rewindCursor() {
	s.view.SetCursor(s.view.CellPoint(solve.NextLight(s.editor.Board(), 0, 1)))
	s.view.HideCursor()
}
