// Package lights holds the screens of Lights Out: the game and its lesson.
package lights

import (
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/drawing"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

var gameSaves = page.Saves[play.SavedGame, *play.Game]{Name: "lights", First: play.FirstGame, Restore: play.RestoreGame}

// Game is the Lights Out game.
var Game = page.Game{
	PlayName: "lights", SolveName: "solver", Title: words.M("lights.title"), Kind: puzzle.Lights, Checks: map[string]store.Check{gameSaves.Name: gameSaves.Check()},
	Picture: func(c *paint.Canvas) {
		b, _ := lightsboard.Sample(4, 6, 6, 8, 12, 19, 19, 19)
		lightsboard.Picture{Board: b}.Paint(c, c.Image.Rect)
	},
	Load: func(e *page.Env) page.Screens {
		return page.Screens{Play: &gameScreen{env: e, game: page.LoadGame(e, gameSaves), previewed: lightsboard.None}}
	},
}

func (*gameScreen) Rate(r model.Result) (int, words.Message) { return 1, dailyResult(r) }

type gameScreen struct {
	env  *page.Env
	game *play.Game

	view  *lightsboard.View
	coach coaching
	// previewed is the button that a first tap chose, or None.
	previewed int
	// invited is when a tap on the waiting board started a level.
	invited time.Time
}

func (s *gameScreen) Save() { gameSaves.Save(s.env, s.game.Saved()) }

func (s *gameScreen) Dailies() model.Dailies { return s.game.Dailies() }

func (s *gameScreen) DailyState(day model.Date) model.DailyState { return s.game.DailyState(day) }

func (s *gameScreen) ID() string { return page.If(s.waiting(), "", s.game.Deal().ID) }

func (s *gameScreen) waiting() bool { return s.game.Phase() == play.Waiting }

func (s *gameScreen) onJourney() bool { return s.game.Deal().Mode == play.Journey }

func (s *gameScreen) Page() *page.Page {
	e, g := s.env, s.game
	s.view = lightsboard.NewView(e.Boards, lightsboard.Source{Picture: s.picture, Tap: s.tap, Won: s.won})
	history := page.NewHistoryActions(g, s.moved)
	lesson := page.Action{Label: words.M("lesson.open"), Icon: theme.Book, Do: s.showLesson}
	hint := page.Action{Label: words.M("app.hint"), Icon: theme.Hint, Do: s.showHint, Enabled: g.InPlay}
	chapters, levels, free := s.chaptersSheet(), s.levelsSheet(), s.freeSheet()
	// Undo can lead back to the waiting board, and the tools then stay under the finger.
	toolless := func() bool { return s.waiting() && !g.CanRedo() }
	more := e.Sheets.More()
	return &page.Page{
		Title: words.M("lights.title"), Board: s.view.Grid, Status: s.status, Scoreboard: true, Shown: g.Wake, KeepsVolume: true,
		Badge: lightsboard.Badge(g.Board), Figure: s.figure,
		Controls: []*page.Part{
			s.goalPicture(),
			page.When(s.onJourney, s.chapterStrip()),
			page.Row(
				page.LiveButton(func() page.Action {
					return e.Sheets.Action("", page.If(g.Course() == play.Journey, chapters, levels))
				}),
				page.LiveButton(func() page.Action { return s.secondAction(free) }),
				page.Wide(1.3, page.LiveButton(s.mainAction)),
			),
			page.When(toolless, page.Tools(lesson, more)),
			page.Unless(toolless, page.Tight(
				page.Wide(4, page.Tools(history.Undo, history.Redo, history.Restart, hint)),
				page.LiveButton(s.howFarAction),
				page.Tools(more),
			)),
		},
		More: []*page.Part{page.Button(lesson), s.courses().Bare()},
		Rules: func() *page.Part {
			return page.Column(lightsboard.Explain(g.Board, lightsboard.Goal)(), page.Unless(toolless, page.Button(lesson)))
		},
		Enter: s.enter, Hint: s.showHint, Undo: history.Undo.Do, Redo: history.Redo.Do,
		Keys: []page.Key{
			{Name: fyne.KeyF, Label: words.M("lights.howFar"), Do: s.howFar},
			{Name: fyne.KeyR, Label: words.M("app.restart"), Do: history.Restart.Do},
		},
	}
}

// won reports whether the ending is a happy one. In Classic only a clear within the limit is.
func (s *gameScreen) won() bool {
	return s.game.Phase() == play.Cleared || s.game.Stars() > 0 && s.game.Deal().Mode != play.Levels
}

func (s *gameScreen) picture() lightsboard.Picture {
	b := s.game.Board()
	if s.waiting() {
		return lightsboard.Picture{Board: invitation(b), PlaySign: true}
	}
	solution, _ := s.game.Revealed() // Until one is, it has no presses.
	return lightsboard.Picture{
		Board: b, Values: b.First > 0, Counts: solution.Presses, PendingGoals: true,
		Marked: page.If(s.coach.ringed != nil, s.coach.ringed, s.game.Guide()), Crosshair: s.coach.ringed != nil,
		Outlined: b.Reach(s.previewed), Reach: s.game.InPlay(),
	}
}

// invitation lights a waiting board up in rings, so that it does not look won.
func invitation(b lights.Board) lights.Board {
	b = lights.NewBoard(b.Rules)
	for cell := range b.Cells {
		x, y := cell%b.Width-b.Width/2, cell/b.Width-b.Height/2
		b.Cells[cell] = uint8((max(x, -x) + max(y, -y)) % b.Colors)
	}
	return b
}

// goalPicture shows the picture to reach, for a board that has one.
func (s *gameScreen) goalPicture() *page.Part {
	const side = 46
	goal := page.LivePicture(side, func() string { return s.game.Deal().ID }, func(c *paint.Canvas) {
		b := lights.NewBoard(s.game.Board().Rules)
		copy(b.Cells, s.game.Board().Target)
		lightsboard.Picture{Board: b}.Paint(c, c.Image.Rect)
	})
	return page.When(func() bool {
		_, plain := play.TargetColour(s.game.Board())
		return !plain
	}, page.Row(page.Fixed(side, goal), page.Text(page.Small, words.M("lights.thePicture"))))
}

func (s *gameScreen) figure() drawing.Figure {
	switch g := s.game; {
	case g.Phase() == play.Cleared:
		return drawing.Lights(g.Dealt(), g.Pressed(), g.Deal().Proven)
	case g.Phase() == play.GaveUp:
		solution, _ := g.Revealed()
		return drawing.Lights(g.Board(), solution.Presses, solution.Shortest)
	}
	return drawing.Lights(s.game.Dealt(), nil, false)
}

// secondTap is the longest that the two halves of a double tap lie apart.
const secondTap = 500 * time.Millisecond

func (s *gameScreen) tap(spot lightsboard.Spot, by widgets.Input) {
	g, feedback := s.game, s.env.Feedback
	switch {
	case s.waiting():
		s.invited = s.env.Tasks.Now()
		s.enter()
	case s.env.Tasks.Now().Sub(s.invited).Abs() < secondTap:
	case !g.InPlay():
		feedback.Play(sound.Bad)
	case spot.Button == lightsboard.None:
		feedback.Refuse(page.If(len(g.Board().Buttons) > 0, words.M("lights.useSwitches"), words.M("lights.noButton")))
	case s.env.Settings.PreviewTap && by == widgets.ByTap && !lightsboard.Familiar(g.Board().Rules) && spot.Button != s.previewed:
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
func (s *gameScreen) moved() {
	s.view.Moved()
	s.coach, s.previewed = coaching{}, lightsboard.None
}
