// Package samegame is the SameGame screen.
package samegame

import (
	"image"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/boardtext"
	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/samegame/play"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/samegametext"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

var saves = page.Saves[play.Saved, *play.Game]{Name: "samegame", First: play.First, Restore: play.Restore}

// Game is the SameGame screen.
var Game = page.Game{
	PlayName: "samegame", SolveName: "samegame-solver", IDsOpenInPlay: true, Title: words.M("samegame.title"), Kind: puzzle.SameGame, Checks: map[string]store.Check{saves.Name: saves.Check()}, Picture: paintHome,
	Load: func(e *page.Env) page.Screens {
		s := &screen{env: e, game: page.LoadGame(e, saves), playing: e.Tasks.NewTicker(), clock: e.Tasks.NewTicker()}
		s.game.OnMeasured = s.measured
		return page.Screens{Play: s, Solve: s}
	},
}

type screen struct {
	env            *page.Env
	game           *play.Game
	playing, clock *model.Ticker

	grid    *grid.Grid
	removal removal
	// previewed is the group that a first tap chose.
	previewed []samegame.Move
	hinted    bool      // the plan's next move is marked
	began     time.Time // when Solve was pressed
	brush     int
	stroke    grid.Stroke

	inReview bool
	chosen   int // the move that the review shows, or noMove

	form   rulesForm
	keypad *page.Sheet
}

// suitWindow suggests the classic board wherever its 25 columns are wide enough to tap.
func (s *screen) suitWindow() {
	const classicWidth = 1000
	s.game.Suggest(page.If(s.env.Nav.Size().Width < classicWidth, play.Upright, play.Classic))
}

func (s *screen) Save() { saves.Save(s.env, s.game.Saved()) }

func (s *screen) Dailies() model.Dailies { return s.game.Dailies() }

func (s *screen) DailyState(day model.Date) model.DailyState { return s.game.DailyState(day) }

func (s *screen) ID() string {
	if s.editing() {
		deal, _ := s.game.Drawn() // A draft that cannot be played has no id.
		return deal.ID
	}
	return s.game.Deal().ID
}

// Read implements page.ReadingScreen: a typed board has the chosen rules, and may lie at their side.
func (s *screen) Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	o.Rules = s.game.Choices.Kind.Rules()
	return boardtext.Read(data, o)
}

func (s *screen) Open(p puzzle.Puzzle) { s.dealt(s.game.Open(p)) }

func (s *screen) PlayDaily() { s.game.PlayDaily(s.env.Tasks.Today(), s.dealt) }

func (s *screen) Page() *page.Page {
	g := s.game
	s.grid = grid.New(s.env.Boards, grid.Board{
		Size: g.Size, Paint: s.paint, Describe: s.describe, Tap: s.tap, Drag: s.drag, Point: func() {},
		Won: func() bool { return g.Phase() == play.Cleared && !s.reviewing() },
	})
	history := page.NewHistoryActions(g, func() {
		s.playing.Stop()
		s.moved()
		g.MeasureResults()
	})
	return &page.Page{
		Title: words.M("samegame.title"), Board: s.grid, Status: s.status, Scoreboard: true, Figure: s.figure,
		Controls: s.controls(history), More: s.options(),
		Rules: page.LiveRules(func() words.Message { return samegametext.Explain(g.Rules()) }, func(c *paint.Canvas) { paintRules(c, g.Rules().Close) }),
		Shown: s.shown, Resized: s.suitWindow, Back: s.back,
		Enter: s.enter, Hint: s.hint, Undo: history.Undo.Do, Redo: history.Redo.Do, Digit: s.typeDigit,
		Keys: []page.Key{
			{Name: fyne.KeyN, Label: words.M("app.deal"), Do: s.deal},
			{Name: fyne.KeyR, Label: words.M("app.restart"), Do: history.Restart.Do},
			{Name: fyne.KeyS, Label: words.M("samegame.stopOrStep"), Do: s.stopOrStep},
			{Name: fyne.KeyE, Label: words.M("samegame.enter"), Do: s.startDrawing},
			{Name: fyne.KeyBackspace, Caption: "1–6, 0", Label: words.M("samegame.typeTiles"), Do: s.erase},
		},
	}
}

func (s *screen) back() {
	if s.reviewing() {
		s.endReview()
	} else {
		s.env.Shell.Home()
	}
}

// figure is the solver's answer while it is on show, a finished game from its deal, or else the board alone.
func (s *screen) figure() drawing.Figure {
	g := s.game
	switch plan, _ := g.Plan(); {
	case s.editing():
		b, err := g.DrawnBoard()
		if err != nil {
			return drawing.Figure{}
		}
		return drawing.SameGame(b, g.Rules(), nil, false)
	case g.Answered():
		return drawing.SameGame(g.Board(), g.Rules(), plan.Moves, plan.Optimal && (g.Choices.Goal == samegame.BestScore || s.relaxed()))
	case s.finished():
		r, _ := g.Result()
		return drawing.SameGame(g.Dealt(), g.Rules(), g.Played(), r.Proven())
	}
	return drawing.SameGame(g.Board(), g.Rules(), nil, false)
}

// shown takes up what was under way when the page or the app was left.
func (s *screen) shown() {
	s.suitWindow()
	s.game.MeasureResults()
	if s.game.Interrupted() {
		s.solve()
	} else if s.game.Searching() {
		s.runClock()
	}
}

func (s *screen) editing() bool { return s.game.Phase() == play.Editing }

func (s *screen) inPlay() bool { return s.game.Phase() == play.Playing }

func (s *screen) enter() {
	switch {
	case s.editing():
		s.finishDrawing()
	case s.reviewing():
		if a := s.reviewStep(); a.Enabled == nil || a.Enabled() {
			a.Do()
		}
	case !s.inPlay():
		s.newGameAction().Do()
	case s.game.Answered():
		s.playOrPause()
	case !s.game.Searching():
		s.solve()
	}
}

func (s *screen) canResume() bool {
	_, ok := s.game.Previous()
	return ok
}

func (s *screen) resume() {
	back, _ := s.game.Previous() // The button shows only if there is one.
	s.game.Resume(back.Place)
	s.dealt(nil)
}

func (s *screen) deal() { s.game.PlayRandom(s.env.Tasks.Seed(), s.dealt) }

// dealt follows a change of puzzle, or says why there was none.
func (s *screen) dealt(err error) {
	if err != nil {
		s.env.Feedback.Fail(err)
		return
	}
	s.playing.Stop()
	s.moved()
	s.env.Sheets.Close()
	s.env.Feedback.Play(sound.Click)
}

// moved follows any change of position.
func (s *screen) moved() {
	s.grid.Settle()
	s.previewed, s.stroke, s.hinted, s.inReview = nil, grid.Stroke{}, false, false
	s.reveal(s.markedGroup())
}

func (s *screen) tap(at image.Point, by widgets.Input) {
	if s.editing() {
		s.paintCells(s.brush, at)
		return
	} else if s.reviewing() {
		s.tapInReview(at)
		return
	}
	move := moveAt(at, s.game.Board().Height())
	s.playing.Stop()
	switch group := s.game.Removable(move); {
	case group == nil:
		s.previewed = nil
		s.env.Feedback.Play(sound.Bad)
		if s.inPlay() && s.game.Board().At(move.X, move.Y) != samegame.Empty {
			s.env.Feedback.Notify(page.Neutral, words.M("samegame.tooSmall", words.Count(s.game.Rules().MinGroup)))
		}
	case by == widgets.ByTap && s.env.Settings.PreviewTap && !slices.Contains(s.previewed, move):
		s.previewed = group
	default:
		s.remove(move)
	}
}

func (s *screen) remove(move samegame.Move) {
	last := removal{s.game.Board(), s.game.Removable(move), s.game.Rules().Close}
	if err := s.game.Tap(move); err != nil {
		s.env.Feedback.Fail(err)
		return
	}
	s.moved()
	s.removal = last
	if !s.inPlay() {
		s.playing.Stop()
	}
	if s.game.Won() {
		s.celebrate()
		return
	}
	s.grid.Animate(240 * time.Millisecond)
	s.env.Feedback.Play(sound.Click)
}

func (s *screen) celebrate() {
	s.grid.Celebrate()
	s.env.Feedback.Play(sound.Clear)
}

// measured celebrates a game that only the solver's score has shown to be won.
func (s *screen) measured() {
	if s.grid != nil && s.game.Won() && s.game.Phase() == play.Stuck {
		s.removal = removal{before: s.game.Board(), side: s.game.Rules().Close}
		s.celebrate()
	}
}

// pointedGroup returns the group that is previewed, or else under the mouse or cursor.
func (s *screen) pointedGroup() []samegame.Move {
	if at, ok := s.grid.Pointer(); ok && s.previewed == nil {
		return s.game.Removable(moveAt(at, s.game.Board().Height()))
	}
	return s.previewed
}

func (s *screen) paint(f *grid.Frame) {
	b := s.game.Board()
	switch {
	case s.editing():
		s.paintDraft(f)
		return
	case s.reviewing():
		s.paintReview(f)
		return
	case f.Time < 1:
		s.removal.paint(f)
		return
	}
	paintRows(f, b.Rows())
	marked, pointed := s.markedGroup(), s.pointedGroup()
	paintMarked(f, b, marked)
	if len(pointed) > 0 && !slices.Contains(marked, pointed[0]) {
		paintGroup(f, b, pointed, s.game.Rules().Points(len(pointed)))
	}
	if bonus := s.game.Rules().Bonus; bonus > 0 && s.finished() && b.Left() == 0 {
		text := "+" + strconv.Itoa(bonus)
		size := min(b.Height()*f.Cell/3, b.Width()*f.Cell/len(text))
		f.Text(text, f.Image.Rect.Size().Div(2), size, f.Palette.Text)
	}
}

func (s *screen) tally() (t tally) {
	t.left, t.dealt = s.game.Tally()
	return t
}
