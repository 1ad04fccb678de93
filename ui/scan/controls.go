package scan

import (
	"image"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/scan"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// stageHeight is the room for a stage's own controls, so that the main button seldom moves.
const stageHeight = 96

func (s *Screen) controls(undo page.Action) []*page.Part {
	e, g := s.env, s.game
	tool := func(a page.Action, shown func() bool) *page.Part {
		a.Style = page.Tool
		return page.Slot(shown, page.Button(a))
	}
	always, checking := func() bool { return true }, s.in(scan.Checking)
	tools := page.Tight(
		tool(undo, undo.Applies),
		tool(page.Action{Label: words.M("picture.erase"), Icon: theme.Close, Do: func() { s.erasing = !s.erasing }, Selected: func() bool { return s.erasing }}, func() bool { return checking() && !g.State().IsTray() }),
		tool(page.Action{Label: words.M("picture.corners"), Icon: theme.Squares, Do: func() { g.Reframe(true) }}, func() bool { return checking() && g.OnPhoto() }),
		tool(page.Action{Label: words.M("picture.another"), Icon: theme.Camera, Do: e.Shell.OpenPicture}, checking),
		tool(e.Sheets.More(), always),
	)
	return []*page.Part{
		page.When(s.in(scan.Framing), s.expectChoice()),
		page.Unless(checking, page.High(stageHeight, page.Lines(
			page.When(s.in(scan.Waiting), page.Column(
				page.High(44, page.Text(page.Caption, words.M("picture.private"))),
				page.Button(page.Action{Label: words.M("app.paste"), Icon: theme.Paste, Do: e.Shell.Paste}),
			)),
			page.When(s.in(scan.Framing), page.Column(s.stepper(words.M("app.width"), &g.Frame.Size.X), s.stepper(words.M("app.height"), &g.Frame.Size.Y))),
		))),
		// On a narrow screen the games take two lines.
		page.When(checking, page.Column(s.gameChoice(), page.High(44, page.Lines(s.goalChoice(), s.setChoice())))),
		page.LiveButton(s.mainAction),
		page.Swap(s.in(scan.Framing), s.nudges(), tools),
	}
}

func (s *Screen) readFrame() { s.game.ReadFrame(s.read) }

func (s *Screen) mainAction() page.Action {
	switch s.game.Stage() {
	case scan.Reading:
		return page.Action{Label: words.M("picture.cancel"), Do: s.game.Dealing.Cancel}
	case scan.Framing:
		return page.Action{Label: words.M("picture.read"), Icon: theme.Check, Style: page.Primary, Do: s.readFrame}
	case scan.Checking:
		state := s.game.State()
		_, err := state.Board()
		return page.Action{Label: words.M("picture.confirm"), Icon: theme.Check, Style: page.Primary, Do: page.If(err == nil && !state.AskGame && !state.AsksGoal() && !state.AsksSet(), s.confirm, nil)}
	case scan.Waiting:
	}
	return page.Action{Label: words.M("picture.choose"), Icon: theme.Camera, Style: page.Primary, Do: s.env.Shell.OpenPicture}
}

func (s *Screen) stepper(label words.Message, side *int) *page.Part {
	limits := puzzle.AppLimits()
	return page.Stepper(label, 1, max(limits.LightsSide, limits.SameGameSide, limits.PackingSide), page.Field(side))
}

// nudges move the chosen corner a little, for keys and for a finger that hides what it points at.
func (s *Screen) nudges() *page.Part {
	nudge := func(label words.Message, icon theme.Icon, by image.Point) *page.Part {
		return page.IconButton(page.Action{Label: label, Icon: icon, Do: func() {
			at, step := s.game.Frame.Corners[s.corner], s.pixelsPerCell()/16
			s.game.MoveCorner(s.corner, boardimage.Point{X: at.X + step*float64(by.X), Y: at.Y + step*float64(by.Y)})
		}})
	}
	return page.Tight(
		nudge(words.M("picture.left"), theme.Back, image.Pt(-1, 0)), nudge(words.M("picture.up"), theme.Up, image.Pt(0, -1)),
		nudge(words.M("picture.down"), theme.Down, image.Pt(0, 1)), nudge(words.M("picture.right"), theme.Forward, image.Pt(1, 0)),
		page.Button(page.Action{Label: words.M("picture.cancel"), Do: func() { s.game.Reframe(false) }}),
	)
}

func (s *Screen) gameChoice() *page.Part {
	radio := page.Radio[puzzle.Kind]{Label: words.M("picture.game"), Value: page.Value[puzzle.Kind]{
		Get: func() puzzle.Kind { return page.If(s.game.State().AskGame, "", s.game.State().Game) },
		Set: func(k puzzle.Kind) { s.game.ChooseGame(k, s.read) },
	}}
	for _, kind := range scan.Games {
		radio.Options = append(radio.Options, page.Option[puzzle.Kind]{Value: kind, Label: s.title(kind)})
	}
	return radio.Bare()
}

// goalChoice offers the colour that every light must end in, in swatches cut from the picture.
func (s *Screen) goalChoice() *page.Part {
	state := s.game.State
	swatches := []*page.Part{page.High(44, page.Text(page.Small, words.M("picture.goal")))}
	for class := range puzzle.AppLimits().LightsColors {
		picture := page.LivePicture(0, func() string { return state().Skin.Colors }, func(c *paint.Canvas) { s.paintSwatch(c, c.Image.Rect, class) })
		swatches = append(swatches, page.When(func() bool { return class < state().Classes() }, page.Fixed(44, page.ContentButton(5, picture, func() page.Action {
			return page.Action{
				Label: colorName(class), Do: func() { s.env.Feedback.Fail(s.game.Do(scan.Move{Goal: &class})) },
				Selected: func() bool { return state().Goal == class && !state().AskGoal },
			}
		}))))
	}
	return page.When(func() bool { return state().Game == puzzle.Lights && !state().AskGame }, page.Tight(swatches...))
}

// colorsChoice has the picture read again, as so many colours.
func (s *Screen) colorsChoice() *page.Part {
	seen := page.Value[int]{Get: func() int { return s.game.State().Seen }, Set: func(n int) {
		s.game.Frame.Colors = n
		s.readFrame()
	}}
	return page.When(func() bool { return s.game.Stage() == scan.Checking && s.game.OnPhoto() && !s.game.State().IsTray() }, page.Colors(seen, nil).Inline())
}
