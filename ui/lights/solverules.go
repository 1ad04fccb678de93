package lights

import (
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

// rulesLine names the goal as the board shows it: in a picture, or in another order, colour 0 need not be dark.
func (s *solveScreen) rulesLine() words.Message {
	p := s.editor.Puzzle()
	if goal := play.GoalOf(p.Lights); goal >= 0 && s.bare().Skin != (skin.Skin{}) {
		return puzzle.LightsRulesTo(p, words.M("solver.toAll", s.color("Colour", uint8(goal))))
	}
	return puzzle.LightsRules(p)
}

// confirmRules takes the marks off whatever was assumed.
func (s *solveScreen) confirmRules() {
	if s.editor.Puzzle().Assumed != 0 {
		s.edited(s.editor.Do(solve.Edit{Op: solve.Confirm}))
	}
}

// rulesForm has every rule by itself. Each change is made at once, and can be undone.
func (s *solveScreen) rulesForm(done func()) *page.Page {
	ed := s.editor
	s.wired = board.None // Another size would renumber it.
	var tools []*page.Part
	for t := lightTool + 1; t < toolCount; t++ {
		tools = append(tools, s.while(t.suits, page.Button(page.Action{Label: toolTexts[t].Headline, Do: func() {
			s.env.Nav.PopAll()
			s.pick(t)
		}})))
	}
	fromOne := bind(s, func(b lights.Board) bool { return b.First == 1 }, func(b *lights.Board, on bool) { b.First = page.If[uint8](on, 1, 0) })
	invert := page.Action{
		Label: words.M("solver.invert"), Icon: theme.Flip, Do: func() { s.amend(solve.Invert) },
		Enabled: func() bool { return ed.Board().Colors == 2 && ed.Deal().Skin.Colors == "" && !hasSteps(ed.Board()) },
	}
	return scaffold.Form(s.env, words.M("solve.rules"), page.Action{Label: words.M("app.done"), Icon: theme.Check, Do: done},
		page.Dynamic(func() bool { return hasSteps(ed.Board()) }, func() *page.Part {
			if hasSteps(ed.Board()) {
				return s.dialControls()
			}
			return page.Column(s.sizeControls(), s.pressControls())
		}),
		page.Dynamic(func() string { return s.bare().Cycle().Error() }, s.colorControls), s.moveControls(),
		page.Check(words.M("solver.fromOne"), fromOne), page.Offer(invert),
		page.Section(words.M("solver.draw"), page.Flow(100, []int{2}, tools...)),
	)
}

// bind ties a control to something about the entered board.
func bind[T comparable](s *solveScreen, get func(lights.Board) T, set func(*lights.Board, T)) page.Value[T] {
	return page.Value[T]{Get: func() T { return get(s.editor.Entered()) }, Set: func(v T) { s.amend(func(b *lights.Board) { set(b, v) }) }}
}

func (s *solveScreen) amend(change func(*lights.Board)) bool { return s.edited(s.editor.Amend(change)) }

// while shows a part while something is true of the entered board.
func (s *solveScreen) while(is func(lights.Board) bool, p *page.Part) *page.Part {
	return page.When(func() bool { return is(s.editor.Entered()) }, p)
}

func hasSwitches(b lights.Board) bool { return b.Switches() > 0 }

func hasSteps(b lights.Board) bool { return len(b.Steps) > 0 }

func (s *solveScreen) sizeControls() *page.Part {
	width := bind(s, func(b lights.Board) int { return b.Width }, func(b *lights.Board, w int) { solve.Resize(b, w, b.Height) })
	height := bind(s, func(b lights.Board) int { return b.Height }, func(b *lights.Board, h int) { solve.Resize(b, b.Width, h) })
	isHexagon := func(b lights.Board) bool { return solve.HoneycombSide(b) > 0 }
	return page.Column(
		s.while(isHexagon, page.Stepper(words.M("solver.side"), 2, play.MaxSide/2, bind(s, solve.HoneycombSide, solve.SetHoneycombSide))),
		s.while(func(b lights.Board) bool { return !isHexagon(b) && b.Pattern != lights.Merlin }, page.Column(
			page.Stepper(words.M("app.width"), 1, play.MaxSide, width),
			page.Stepper(words.M("app.height"), 1, play.MaxSide, height),
		)),
		s.while(hasSwitches, page.Stepper(words.M("solver.switches"), 1, puzzle.AppLimits().RuledCells, bind(s, lights.Board.ButtonCount, solve.SetSwitches))),
	)
}

func (s *solveScreen) pressControls() *page.Part {
	ed := s.editor
	isChosen := func(p lights.Pattern) bool {
		return ed.Board().Pattern == p && ed.Board().Drawing == "" && !hasSwitches(ed.Board())
	}
	middle := func() int { return len(solve.Stencil(ed.Board().Rules, 0).Cells) / 2 }
	ownLight := page.Value[bool]{
		Get: func() bool { return solve.Stencil(ed.Board().Rules, 0).Cells[middle()] > 0 }, Set: func(bool) { s.edited(ed.ToggleStencil(0, middle())) },
	}
	wrap := bind(s, func(b lights.Board) bool { return b.Wrap }, func(b *lights.Board, on bool) { b.Wrap = on })
	return page.Lines(
		patternChoice(isChosen, func(p lights.Pattern) { s.amend(func(b *lights.Board) { solve.SetPattern(b, p) }) }),
		s.while(func(b lights.Board) bool { return solve.HasStencil(b.Rules) }, page.Check(words.M("solver.ownLight"), ownLight)),
		s.while(func(b lights.Board) bool { return !hasSwitches(b) }, page.Check(words.M("lights.wrap"), wrap)),
	)
}

// colorControls choose the goal, and the cycle: a tap on a colour swaps it with the one before.
func (s *solveScreen) colorControls() *page.Part {
	ed, colors := s.editor, s.editor.Board().Colors
	var swatches []*page.Part
	for color := range uint8(colors) {
		swatch := page.LivePicture(36, func() string { return s.bare().Skin.Order + s.ID() }, func(c *paint.Canvas) { s.bare().Swatch(c, color, ed.Board().First) })
		swatches = append(swatches, page.ContentButton(4, swatch, func() page.Action {
			return page.Action{Label: words.M("solver.earlier", s.color("Colour", color)), Do: func() { s.edited(ed.SwapColors(int(color), (int(color)+colors-1)%colors)) }}
		}))
	}
	goal := page.Radio[play.Goal]{Label: page.If(play.Playable(ed.Board()), words.M("solver.goal"), words.M("dials.goal")), Value: bind(s, play.GoalOf, solve.SetGoal)}
	for color := range uint8(colors) {
		goal.Options = append(goal.Options, page.Option[play.Goal]{Value: play.Goal(color), Label: s.bare().ColorName(color)})
	}
	goal.Options = append(goal.Options, page.Option[play.Goal]{Value: play.AnyColor, Label: words.M("solver.anyColor")})
	hasOrder := func(b lights.Board) bool { return colors > 2 && play.Playable(b) }
	return page.Column(goal.Stacked(), s.while(hasOrder, page.Column(page.Text(page.Caption, words.M("solver.order")), page.Tight(swatches...))))
}

// colors says so if fewer colours change a light.
func (s *solveScreen) colors() page.Value[int] {
	return page.Value[int]{Get: func() int { return s.editor.Board().Colors }, Set: func(colors int) {
		if cut, err := s.editor.SetColors(colors); s.edited(err) && cut {
			s.env.Feedback.Notify(page.Neutral, words.M("solver.colorsCut"))
		}
	}}
}

func (s *solveScreen) colorRadios() page.Radio[int] {
	radios := page.Colors(s.colors(), s.editor.Solving.Busy)
	radios.Label = page.If(hasSteps(s.editor.Board()), words.M("dials.positions"), radios.Label)
	return radios
}
