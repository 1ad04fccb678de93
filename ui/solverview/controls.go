package solverview

import (
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

// compact reports whether the window is a phone's, where the controls keep to
// two rows and the rules take the place of the title.
func (s *screen) compact() bool {
	size := s.env.Nav.Size()
	return size.Width < 560 || size.Height < 600
}

// controls keep one height at every stage, so that the board never moves.
func (s *screen) controls(history page.HistoryActions) []*page.Part {
	return []*page.Part{
		page.When(s.compact, page.Column(s.upperRow(), s.phoneRow(history))),
		page.Unless(s.compact, page.Column(
			s.rulesLine(),
			s.upperRow(),
			page.Row(
				page.Wide(2, page.LiveButton(s.mainAction)),
				page.When(s.hasOtherFixes, page.Button(s.nextFixAction())),
				page.When(s.hasFixes, page.Button(s.whyAction())),
			),
			page.Row(page.Wide(2, page.Button(s.pasteAction())), page.Wide(3, page.Button(s.pictureAction()))),
			page.Tools(history.Undo, history.Redo, s.clearAction(), s.playAction(), s.env.Sheets.More()),
		)),
	}
}

// upperRow has the colours, unless a tool or an answer has a better use for it.
func (s *screen) upperRow() *page.Part {
	ed := s.editor
	using := func(t tool) func() bool { return func() bool { return s.tool == t } }
	drawingReach := func() bool { return s.tool == reachTool && s.button() != lightsboard.None }
	taken := func() bool { return s.answered() || drawingReach() || s.tool == wireTool || s.tool == stencilTool }
	return page.Lines(
		page.Unless(taken, page.Colors(bind(s, func(b lights.Board) int { return b.Colors }, ed.SetColors), ed.Solving.Busy).Inline()),
		page.When(s.answered, page.Row(
			page.Button(s.env.Sheets.TakeAway()),
			page.Button(page.Action{Label: words.M("solver.nextBoard"), Icon: theme.Plus, Do: s.clear}),
		)),
		page.When(drawingReach, page.Row(
			page.Button(page.Action{Label: words.M("solver.usualReach"), Do: func() {
				s.edit(func() error { return ed.UsualReach(s.button()) })
			}}),
			page.Button(page.Action{Label: words.M("solver.nextButton"), Do: func() { s.selected = selection{} }}),
		)),
		page.When(using(wireTool), s.wiringRow()),
		page.When(using(stencilTool), page.Button(page.Action{
			Label: words.M("solver.largerStencil"), Icon: theme.Plus,
			Do:      func() { s.stencilSide = s.stencil().Width + 2 },
			Enabled: func() bool { return s.stencil().Width < solve.MaxStencil },
		})),
	)
}

func (s *screen) wiringRow() *page.Part {
	ed := s.editor
	return page.Row(
		page.Button(page.Action{
			Label: words.M("solver.addLamp"), Icon: theme.Plus,
			Do:      func() { s.edit(func() error { return ed.Resize(ed.Board().Width+1, ed.Board().Height) }) },
			Enabled: func() bool { return ed.Board().Width < play.MaxSide },
		}),
		page.Button(page.Action{Label: words.M("solver.addSwitch"), Icon: theme.Plus, Do: func() {
			if last := ed.Board().ButtonCount(); s.edit(func() error { return ed.SetSwitches(last + 1) }) {
				s.choose(last)
			}
		}}),
	)
}

// phoneRow has the main button, and beside it the few that apply now. More has the rest.
func (s *screen) phoneRow(history page.HistoryActions) *page.Part {
	small := func(width float32, applies func() bool, a page.Action) *page.Part {
		a.Style = page.Tool
		return page.When(applies, page.Fixed(width, page.Button(a)))
	}
	entering := func() bool { return !s.answered() && !s.hasFixes() && !s.hasTool() }
	picture := s.pictureAction()
	picture.Label, picture.Spoken = words.M("solver.pictureShort"), picture.Label
	return page.Tight(
		page.LiveButton(s.mainAction),
		small(48, s.hasOtherFixes, s.nextFixAction()),
		small(48, s.hasFixes, s.whyAction()),
		small(48, func() bool { return s.editor.CanUndo() && !s.hasOtherFixes() }, history.Undo),
		small(48, func() bool { return entering() && s.editor.Blank() }, s.pasteAction()),
		small(48, func() bool { return entering() && !s.editor.Blank() || s.tool == targetTool }, s.clearAction()),
		small(48, s.answered, s.playAction()),
		small(72, entering, picture),
		small(48, func() bool { return true }, s.env.Sheets.More()),
	)
}

// more has what a phone's two rows may lack.
func (s *screen) more(history page.HistoryActions) []*page.Part {
	return []*page.Part{page.When(s.compact, page.Column(
		page.Tools(history.Undo, history.Redo, s.clearAction(), s.playAction()),
		page.Button(s.pictureAction()),
	))}
}

func (s *screen) mainAction() page.Action {
	switch {
	case s.editor.Solving.Busy():
		return page.Action{Label: words.M("app.stop"), Icon: theme.Stop, Do: s.editor.Solving.Stop}
	case s.answered():
		return page.Action{Label: words.M("solver.edit"), Icon: theme.Pencil, Do: s.backToEditing}
	case s.hasTool():
		return page.Action{Label: words.M("app.done"), Icon: theme.Check, Style: page.Primary, Do: func() { s.pick(lightTool) }}
	case s.hasFixes():
		return s.fixAction()
	case s.impossible():
		return s.whyAction()
	}
	return page.Action{Label: words.M("app.solve"), Icon: theme.Spark, Style: page.Primary, Do: s.solve}
}

func (s *screen) clearAction() page.Action {
	return page.Action{Label: words.M("app.clear"), Icon: theme.Trash, Do: s.clear}
}

func (s *screen) playAction() page.Action {
	return page.Action{Label: words.M("app.play"), Icon: theme.Play, Do: s.play}
}

func (s *screen) pasteAction() page.Action {
	return page.Action{Label: words.M("app.paste"), Icon: theme.Paste, Do: s.env.Shell.Paste}
}

func (s *screen) pictureAction() page.Action {
	return page.Action{Label: words.M("solver.picture"), Icon: theme.Camera, Do: s.env.Shell.OpenPicture}
}

// bind ties a control to something about the entered board.
func bind[T comparable](s *screen, get func(lights.Board) T, set func(T) error) page.Value[T] {
	return page.Value[T]{
		Get: func() T { return get(s.editor.Entered()) },
		Set: func(v T) { s.edit(func() error { return set(v) }) },
	}
}
