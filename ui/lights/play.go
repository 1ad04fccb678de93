package lights

import (
	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/drawing"
	"hirameki/model/lights/journey"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/scaffold"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

type playScreen struct {
	env  *page.Env
	game *play.Game
	view *board.View
	hint hint
	// previewed is the button that a first tap chose, or None.
	previewed int
}

func (s *playScreen) Save() { playSaves.Save(s.env, s.game.Saved()) }

func (s *playScreen) Dailies() model.Dailies { return s.game.Dailies() }

func (s *playScreen) DailyState(day model.Date) model.DailyState { return s.game.DailyState(day) }

func (*playScreen) Rate(r model.Result) (int, words.Message) {
	// A daily's limit is so long that its colours do not matter.
	return play.Rate(r, play.MinColors), words.M("lights.dailyResult", words.Count(r.Mine), words.Int("Best", r.Solver))
}

func (s *playScreen) ID() string {
	return page.If(s.game.Phase() == play.Waiting, "", s.game.Deal().ID)
}

func (s *playScreen) onJourney() bool { return s.game.Deal().Mode == play.Journey }

func (s *playScreen) inClassic() bool { return s.game.Deal().Mode == play.Levels }

func (s *playScreen) Page() *page.Page {
	g := s.game
	s.view = board.NewView(s.env.Boards, board.Source{Picture: s.picture, Tap: s.tap, Won: s.won})
	return scaffold.Play{
		Env: s.env, Game: g, Moved: s.moved, Name: func() words.Message { return dealName(g.Deal()) }, Picker: s.picker,
		Main: s.mainAction, Beside: s.lessonOffer, Hint: s.hintAction, Passes: s.inClassic, Result: s.result,
	}.Page(page.Page{
		Title: words.M("lights.title"), Board: s.view.Grid, Status: s.status, Scoreboard: true, Shown: g.ResumeSolve, KeepsVolume: true,
		Badge: board.Badge(g.Board), Figure: s.figure,
		Controls: []*page.Part{s.goalPicture(), page.Slot(s.onJourney, s.chapterStrip())},
		More:     []*page.Part{page.Button(s.lessonAction())},
		Rules:    board.Explain(s.picture),
		Keys:     []page.Key{{Name: fyne.KeyR, Label: words.M("app.restart"), Do: page.NewHistoryActions(g, s.moved).Restart.Do}},
	})
}

// won reports whether the ending is a happy one. In Classic only a clear within the limit is.
func (s *playScreen) won() bool {
	return s.game.Phase() == play.Cleared || s.game.Stars() > 0 && s.game.Deal().Mode != play.Levels
}

func (s *playScreen) picture() board.Picture {
	b := s.game.Board()
	solution, _ := s.game.Revealed() // Until one is, it has no presses.
	p := board.Picture{
		Board: b, Values: b.First > 0, Counts: solution.Presses, PendingGoals: true,
		Marked: s.game.Guide(), Outlined: b.Reach(s.previewed), Reach: s.game.InPlay(),
	}
	s.hint.mark(&p)
	return p
}

// goalPicture shows the picture to reach, for a board that has one.
func (s *playScreen) goalPicture() *page.Part {
	const side = 46
	goal := page.LivePicture(side, s.ID, func(c *paint.Canvas) { board.Picture{Board: goalOf(s.game.Board())}.Draw(c) })
	return page.When(func() bool { return play.GoalOf(s.game.Board()) == play.Picture }, page.Row(page.Fixed(side, goal), page.Text(page.Small, words.M("lights.thePicture"))))
}

// goalOf returns a board whose lights show another's goal.
func goalOf(b lights.Board) lights.Board {
	goal := lights.NewBoard(b.Rules)
	goal.First, goal.Face = b.First, b.Face
	copy(goal.Cells, b.Target)
	return goal
}

func (s *playScreen) figure() drawing.Figure {
	g := s.game
	if solution, ok := g.Revealed(); ok {
		return drawing.Lights(g.Board(), solution.Presses, solution.Shortest)
	}
	return drawing.Lights(g.Dealt(), page.If(g.Phase() == play.Cleared, g.Pressed(), nil), g.Deal().Proven)
}

func (s *playScreen) tap(spot board.Spot, by widgets.Input) {
	switch g, feedback := s.game, s.env.Feedback; {
	case !g.InPlay():
		feedback.Play(sound.Bad)
	case spot.Button == board.None:
		feedback.Refuse(page.If(hasSwitches(g.Board()), words.M("lights.useSwitches"), words.M("lights.noButton")))
	case s.env.Settings.PreviewTap && by == widgets.ByTap && !play.Familiar(g.Board().Rules) && spot.Button != s.previewed:
		s.previewed = spot.Button
		feedback.Notify(page.Neutral, words.M("lights.tapAgain"))
	case g.Press(spot.Button):
		s.moved()
		s.view.Pressed(spot)
		if s.won() {
			s.view.Celebrate()
		}
		feedback.Play(page.If(g.InPlay(), sound.Click, page.If(s.won(), sound.Clear, sound.BadEnd)))
	}
}

// moved follows any change of position.
func (s *playScreen) moved() {
	s.view.Moved()
	s.hint, s.previewed = hint{}, board.None
}

// mainAction is Give up while there is something to give up, and Start at any other time.
func (s *playScreen) mainAction() page.Action {
	if s.game.Phase() == play.Playing {
		return s.giveUpAction()
	}
	start, _ := s.next()
	return page.Action{Label: words.M("app.start"), Icon: theme.Play, Style: page.Primary, Do: start}
}

// next returns what Start does, and a sentence that says so.
func (s *playScreen) next() (start func(), leads words.Message) {
	g := s.game
	deal, level := g.Deal(), words.Int("Level", g.NextLevel())
	switch back, interrupted := g.Previous(); {
	case deal.Mode == play.Journey && g.InPlay():
		return s.tryAgain, words.Message{}
	case deal.Mode == play.Journey && deal.Level == journey.Length:
		return s.playClassic, words.M("journey.over")
	case deal.Mode == play.Journey:
		return s.playJourney, s.journeyAhead()
	case deal.Mode == play.Free:
		return s.playFree, words.M("lights.nextFree")
	case deal.Mode == play.Daily && interrupted && back.Unfinished():
		return func() { s.reopen(back.Deal) }, words.Message{}
	case g.OnJourney():
		return s.playJourney, words.Message{}
	}
	return s.playClassic, page.If(deal.Level == g.NextLevel(), words.M("lights.nextAgain", level), words.M("lights.nextLevel", level))
}

func (s *playScreen) result() (scaffold.Result, bool) {
	g := s.game
	r := scaffold.Result{Stars: g.Stars(), Next: s.mainAction(), Day: g.Deal().Day}
	if r.Day == s.env.Tasks.Today() {
		r.Others = append(r.Others, r.Next) // The round's step takes its place, and it must stay in view.
	}
	if g.Stars() < play.MaxStars && g.Deal().Mode != play.Levels {
		r.Others = append(r.Others, page.Action{Label: words.M("app.tryAgain"), Icon: theme.Restart, Do: s.tryAgain})
	}
	if offer := s.lessonOffer(); offer.Applies() {
		r.Others = append(r.Others, offer)
	} else if first, opened := s.chapterOpenedEarly(); opened {
		r.Others = append(r.Others, page.Action{Label: words.M("journey.nextChapter"), Icon: theme.Skip, Do: func() { s.dealt(g.PlayJourney(first)) }})
	}
	return r, g.Stars() > 0
}

func (s *playScreen) tryAgain() {
	s.game.TryAgain()
	s.dealt(nil)
}

func (s *playScreen) reopen(deal play.Deal) {
	s.game.Reopen(deal)
	s.dealt(nil)
}

func (s *playScreen) playJourney() { s.dealt(s.game.PlayJourney(s.game.JourneyBoard())) }

func (s *playScreen) playClassic() { s.playLevel(s.game.NextLevel()) }

func (s *playScreen) playLevel(level int) { s.game.PlayLevel(level, s.env.Tasks.Seed(), s.dealt) }

func (s *playScreen) playFree() { s.game.PlayFree(s.env.Tasks.Seed(), s.dealt) }

func (s *playScreen) PlayDaily() { s.game.PlayDaily(s.env.Tasks.Today(), s.dealt) }

func (s *playScreen) Open(p puzzle.Puzzle) {
	if play.Playable(p.Lights) {
		s.game.PlayOwn(p.Lights, s.dealt)
	} else {
		p.Notes = append(p.Notes, words.M("lights.onlyInSolve"))
		s.env.Shell.OpenInSolve(p)
	}
}

// dealt follows a change of puzzle, or says why there was none.
func (s *playScreen) dealt(err error) {
	if s.env.Feedback.Fail(err); err == nil {
		s.moved()
		s.env.Sheets.Close()
		s.env.Nav.Rearrange()
		s.env.Feedback.Play(sound.Click)
	}
}
