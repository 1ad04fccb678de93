package samegame

import (
	"hirameki/model"
	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// stripHeight is the height of the line that holds the tally, or a finished game's medal.
const stripHeight = 24

// cramped reports whether a row of buttons would take room that the board needs.
func (s *screen) cramped() bool {
	size := s.env.Nav.Size()
	return size.Height < page.If[float32](size.Width < 560, 760, 600)
}

func (s *screen) controls(history page.HistoryActions) []*page.Part {
	e := s.env
	return []*page.Part{
		page.When(s.editing, s.editorControls()),
		page.When(s.reviewing, s.reviewControls()),
		page.Unless(func() bool { return s.editing() || s.reviewing() }, s.playControls()),
		page.Unless(s.reviewing, page.Tools(
			history.Undo, history.Redo, history.Restart,
			page.Action{Label: words.M("app.hint"), Icon: theme.Hint, Do: s.hint, Enabled: s.inPlay},
			e.Sheets.Action(theme.Squares, s.boardsSheet()),
			e.Sheets.More(),
		)),
	}
}

// playControls keeps its height from the deal to the result, so that nothing jumps.
func (s *screen) playControls() *page.Part {
	g, e := s.game, s.env
	enter := page.Action{Label: words.M("samegame.enter"), Icon: theme.Pencil, Do: s.startDrawing}
	picture := page.Action{Label: words.M("samegame.fromPicture"), Icon: theme.Camera, Do: e.Shell.OpenPicture}
	small := func(a page.Action) *page.Part {
		a.Style = page.Tool
		return page.Button(a)
	}
	// plain leaves the icon off a button that shares its row with three others.
	plain := func(current func() page.Action) *page.Part {
		return page.LiveButton(func() page.Action {
			a := current()
			a.Icon = page.If(s.cramped(), "", a.Icon)
			return a
		})
	}
	shortPicture := picture
	shortPicture.Label, shortPicture.Spoken = words.M("samegame.fromPictureShort"), picture.Label
	return page.Column(
		page.Row(
			page.Unless(s.finished, page.Wide(2.2, page.Described(s.describeTally, page.LivePicture(stripHeight, s.tally, func(c *paint.Canvas) { s.tally().paint(c) })))),
			page.When(s.finished, page.Wide(2.2, page.LivePicture(stripHeight, s.standing, func(c *paint.Canvas) { s.standing().paint(c) }))),
			page.High(stripHeight, page.LiveText(page.Caption.Right(), s.bestLine)),
		),
		page.High(48, page.Lines(
			page.Unless(g.Answered, page.Row(
				page.Wide(1.4, plain(s.newGameAction)),
				page.Unless(s.finished, plain(s.solveAction)),
				page.When(s.finished, plain(s.reviewAction)),
				page.When(func() bool { return s.finished() && g.Deal().Mode == play.Daily }, plain(s.shareAction)),
				page.When(func() bool { return s.cramped() && (!s.finished() || g.OwnBoard()) }, page.Fixed(154, page.Tight(small(shortPicture), small(enter)))),
			)),
			page.When(g.Answered, s.planRow()),
		)),
		page.Unless(s.cramped, page.Lines(
			page.Unless(g.Answered, page.Row(page.Wide(1.4, page.Button(picture)), page.Button(enter))),
			page.When(g.Answered, page.Button(e.Sheets.TakeAway())),
		)),
	)
}

// newGameAction is the way on: the one prominent button once a game is over.
func (s *screen) newGameAction() page.Action {
	switch mode := s.game.Deal().Mode; {
	case s.inPlay():
		return page.Action{Label: words.M("app.deal"), Icon: theme.Plus, Do: s.deal}
	case mode == play.WarmUp:
		return page.Action{Label: words.M("samegame.next"), Icon: theme.Forward, Style: page.Primary, Do: func() { s.game.PlayNext(s.env.Tasks.Seed(), s.dealt) }}
	case mode != play.Random && s.canResume():
		return page.Action{Label: words.M("app.backToGame"), Style: page.Primary, Do: s.resume}
	}
	return page.Action{Label: words.M("app.deal"), Icon: theme.Plus, Style: page.Primary, Do: s.deal}
}

func (s *screen) shareAction() page.Action { return s.env.Shell.AfterDaily() }

func (*screen) Rate(r model.Result) (int, words.Message) { return 1, describeDaily(r) }
