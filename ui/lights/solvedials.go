package lights

import (
	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// dialControls are the rules form's, for things that are wired by steps.
func (s *solveScreen) dialControls() *page.Part {
	things := bind(s, func(b lights.Board) int { return b.Width }, func(b *lights.Board, n int) { solve.SetDials(b, n, b.Switches()) })
	levers := bind(s, lights.Board.Switches, func(b *lights.Board, n int) { solve.SetDials(b, b.Width, n) })
	separate := bind(s, hasSwitches, func(b *lights.Board, on bool) { solve.SetDials(b, b.Width, page.If(on, b.Width, 0)) })
	face := page.Radio[lights.Face]{
		Label: words.M("dials.face"), Value: bind(s, func(b lights.Board) lights.Face { return b.Face }, func(b *lights.Board, f lights.Face) { b.Face = f }),
		Options: []page.Option[lights.Face]{
			{Value: lights.Arrow, Label: words.M("dials.arrows")}, {Value: lights.Number, Label: words.M("dials.numbers")}, {Value: lights.Lamp, Label: words.M("dials.colors")},
		},
	}
	again := page.Action{Label: words.M("dials.showAgain"), Icon: theme.Restart, Enabled: func() bool { return !s.editor.State().Learning() }, Do: func() {
		s.env.Nav.PopAll()
		s.pick(lightTool)
		s.trial(solve.TryAll)
	}}
	isSmallRow := func(b lights.Board) bool { return b.Height == 1 && max(b.Width, b.Switches()) <= solve.MaxDials }
	return page.Column(
		page.LivePicture(72, s.ID, func(c *paint.Canvas) { s.bare().Draw(c) }),
		s.while(isSmallRow, page.Stepper(words.M("dials.things"), 1, solve.MaxDials, things)),
		page.Stepper(words.M("dials.positions"), play.MinColors, puzzle.AppLimits().DialPositions, s.colors()),
		face.Stacked(),
		s.while(isSmallRow, page.Lines(
			page.Check(words.M("dials.separate"), separate), s.while(hasSwitches, page.Stepper(words.M("dials.levers"), 1, solve.MaxDials, levers)),
		)),
		page.Offer(again),
	)
}

// moveControls are the rules that allow or forbid a move, on any board.
func (s *solveScreen) moveControls() *page.Part {
	check := func(label words.Message, rule func(*lights.Board) *bool) *page.Part {
		return page.Check(label, bind(s, func(b lights.Board) bool { return *rule(&b) }, func(b *lights.Board, on bool) { *rule(b) = on }))
	}
	return page.Lines(
		check(words.M("dials.reversible"), func(b *lights.Board) *bool { return &b.Reversible }),
		check(words.M("dials.stops"), func(b *lights.Board) *bool { return &b.Stops }),
		s.while(func(b lights.Board) bool { return !hasSwitches(b) }, check(words.M("dials.litOnly"), func(b *lights.Board) *bool { return &b.LitOnly })),
	)
}

// trialRow turns things back in one tap a step. A slider at its stop may only let a control be tried backwards.
func (s *solveScreen) trialRow() *page.Part {
	mayBeStuck := func() bool {
		_, onTrial := s.editor.State().OnTrial()
		return onTrial && s.editor.Board().Reversible && s.editor.Board().Stops
	}
	return page.High(widgets.Touch, page.Row(
		page.Check(words.M("dials.tapsTurnBack"), page.Field(&s.backward)),
		page.When(mayBeStuck, page.Check(words.M("dials.triedBackwards"), page.Field(&s.triedBackward))),
	))
}

func (s *solveScreen) trial(op solve.Op) {
	s.edited(s.editor.Do(solve.Edit{Op: op, Backward: s.triedBackward && s.editor.Board().Reversible}))
	s.backward, s.triedBackward = false, false
	s.rewindCursor()
}

// trialActions name the button on trial, so that a double tap cannot pass the next one as moving nothing.
func (s *solveScreen) trialActions() (later, shown page.Action) {
	d := s.editor.State()
	shown = page.Action{Label: words.M("app.next"), Style: page.Primary, Do: func() { s.trial(solve.Shown) }}
	if button, onTrial := d.OnTrial(); onTrial {
		shown.Label = words.M("dials.shown", controlName(button))
		later = page.Action{Label: words.M("dials.later", controlName(button)), Do: func() { s.trial(solve.TryLater) }, Enabled: func() bool { return len(d.Untried) > 1 }}
	}
	return later, shown
}

func controlName(button int) words.Arg { return words.Text("Name", layout.SwitchName(button)) }

func (s *solveScreen) trialStatus() page.Status {
	d := s.editor.State()
	button, onTrial := d.OnTrial()
	if !onTrial {
		return page.Status{Headline: words.M("dials.standTitle"), Detail: words.M("dials.stand")}
	}
	return page.Status{
		Headline: page.If(hasSwitches(d.Entered), words.M("dials.workTitle", controlName(button)), words.M("dials.hitTitle", controlName(button))),
		Detail:   page.Join(words.M("dials.trial"), when(len(d.Untried) > 1, words.M("dials.trialsLeft", words.Count(len(d.Untried)-1)))),
	}
}

// nextMove puts the answer's next move into words.
func (s *solveScreen) nextMove() words.Message {
	b, m := s.editor.Board(), s.editor.State().Next()
	at := s.view.ButtonPoint(m.Button)
	name := words.Nested("Name", page.If(hasSwitches(b) || b.Attached, words.Plain(layout.SwitchName(m.Button)), words.M("dials.cell", words.Int("Row", at.Y+1), words.Int("Column", at.X+1))))
	return page.If(m.Backward, words.M("dials.nextBackwards", name), page.If(b.Reversible, words.M("dials.nextForwards", name), words.M("dials.next", name)))
}
