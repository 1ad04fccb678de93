package samegame

import (
	"cmp"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/boardtext"
	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/samegame/play"
	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

type playScreen struct {
	board
	*play.Game
}

func newPlayScreen(e *page.Env, g *play.Game, save func()) *playScreen {
	s := &playScreen{Game: g, board: board{env: e, save: save, at: g.State, move: g.Tap, won: g.Won, hint: func() position.Hint { return g.Hinted }, look: func() look { return look{} }}}
	s.grid = grid.New(e.Boards, s.gridBoard())
	g.OnMeasured = s.measured
	return s
}

func (s *playScreen) ID() string { return s.Deal().ID }

func (s *playScreen) PlayDaily() { s.Game.PlayDaily(s.env.Tasks.Today(), s.dealt) }

// Read implements page.ReadingScreen. Nobody has chosen a warm-up's rules, so a typed board does not get them.
func (s *playScreen) Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	return page.If(s.Deal().Mode == play.WarmUp, boardtext.Read, s.board.Read)(data, o)
}

func (s *playScreen) Open(p puzzle.Puzzle) {
	s.start(play.Deal{ID: puzzleid.SameGame(p.SameGame, p.Rules), Mode: play.Own})
}

func (s *playScreen) Page() *page.Page {
	g, p := s.Game, s.page()
	newGame := page.Action{Label: words.M("app.deal"), Icon: theme.Plus, Do: s.newGame}
	p.Status, p.Shown = s.playStatus, g.MeasureResults
	p.Figure = func() drawing.Figure { return s.figure(g.ResultOn(g.Deal()) != nil && g.ResultOn(g.Deal()).Proven()) }
	p.Controls = []*page.Part{page.Row(page.Wide(1.8, page.Lines(s.tally(), s.targetsLine())), page.Button(newGame))}
	p.More = append(p.More, page.Offer(page.Action{Label: words.M("samegame.toSolve"), Icon: theme.Spark, Enabled: s.inPlay, NotByEnter: true, Do: func() {
		s.env.Shell.OpenInSolve(g.ForSolver())
	}}))
	p.Keys = []page.Key{
		{Name: fyne.KeyN, Label: newGame.Label, Do: s.newGame},
		{Name: fyne.KeyR, Label: words.M("app.restart"), Do: page.NewHistoryActions(g, s.changed).Restart.Do},
	}
	return scaffold.Play{
		Env: s.env, Game: g, Moved: s.changed, Picker: s.picker, Hint: s.hintAction, Result: s.result,
		Name: func() words.Message {
			return page.If(g.Help() == model.Unhelped || !s.inPlay(), dealName(g.Deal()), words.M("app.helped", words.Nested("Name", dealName(g.Deal()))))
		},
	}.Page(p)
}

func (s *playScreen) inPlay() bool { return !s.at().Over() }

func (s *playScreen) changed() {
	s.moved()
	s.MeasureResults()
}

func (s *playScreen) start(d play.Deal) { s.dealt(s.Start(d)) }

func (s *playScreen) deal(k play.Kind) { s.PlayRandom(k, s.env.Tasks.Seed(), s.dealt) }

// nextKind is that of the board in play, or else of the last one dealt, or else one that suits the window.
func (s *playScreen) nextKind() play.Kind {
	const classicWidth = 1000 // from which 25 columns are wide enough to tap
	return cmp.Or(s.Deal().Kind, s.Kind, page.If(s.env.Nav.Size().Width < classicWidth, play.Upright, play.Classic))
}

func (s *playScreen) newGame() { s.deal(s.nextKind()) }

// dealt follows a change of puzzle, or says why there was none.
func (s *playScreen) dealt(err error) {
	if s.env.Feedback.Fail(err); err == nil {
		s.changed()
		s.env.Sheets.Close()
		s.env.Nav.Rearrange()
		s.env.Feedback.Play(sound.Click)
	}
}

func (s *playScreen) hintAction() page.Action {
	if group := s.Hinted.Group; group != nil {
		return page.Action{Label: words.M("samegame.takeHint"), Do: func() { s.play(group[0]) }}
	}
	return page.Action{Label: words.M("app.hint"), Enabled: s.inPlay, Do: func() {
		s.Hint(s.env.Tasks.Seed(), func(err error) {
			s.env.Feedback.Fail(err)
			s.moved()
		})
	}}
}

func (s *playScreen) playStatus() page.Status {
	g := s.Game
	switch {
	case s.at().Finished():
		status := s.status(s.ending())
		status.Tone = page.If(g.Won(), page.Good, page.Neutral)
		return status
	case g.Hinted.Group != nil:
		return s.status(s.explain(g.Hinted))
	case g.Solving.Busy() || g.Dealing.Busy():
		return s.status(words.M("app.thinking"))
	}
	return s.status(page.Join(s.advice(), s.bestLine()))
}

// advice teaches one thing on each warm-up, and says the rules where they are not the usual ones.
func (s *playScreen) advice() words.Message {
	color := words.Nested("Color", look{}.colorName(s.at().CommonestColor()))
	switch rules, warmUp := s.at().Rules, s.Deal().WarmUpNumber(); {
	case warmUp > 0:
		return [play.WarmUps]words.Message{
			words.M("samegame.warmUp1", color), words.M("samegame.warmUp2", color), words.M("samegame.warmUp3"), words.M("samegame.warmUp4"), words.M("samegame.warmUp5"),
		}[warmUp-1]
	case rules != samegame.Standard():
		return explainRules(rules)
	}
	return words.M("samegame.playHelp", color)
}

func dealName(d play.Deal) words.Message {
	switch d.Mode {
	case play.Random:
		return kindName(d.Kind)
	case play.Daily:
		return words.M("daily.dated", words.Nested("Day", words.Day(d.Day.Time())))
	case play.WarmUp:
		n := d.WarmUpNumber()
		return page.If(n > 0, words.M("samegame.warmUp", words.Int("Number", n), words.Count(play.WarmUps)), words.M("samegame.oldWarmUp"))
	default:
		start, _ := d.Lay() // It has been played.
		return list(words.M("app.ownBoard"), unusualRules(start.Rules))
	}
}

func kindName(k play.Kind) words.Message {
	return list(
		unusualRules(k.Rules()), words.M("app.board", words.Int("Width", k.Width), words.Int("Height", k.Height), words.Count(k.Colors)),
		page.If(k.Clearable, words.M("samegame.nameClearable"), words.Message{}),
	)
}

func (s *playScreen) picker() *page.Page {
	g, e := s.Game, s.env
	kind := func(title words.Message, k play.Kind) scaffold.Choice {
		return scaffold.Choice{
			Title: title, Caption: words.M("samegame.colours", words.Count(k.Colors)), Picture: sample(k), Current: k == g.Deal().Kind, Start: func() { s.deal(k) },
		}
	}
	return scaffold.Picker(e, words.M("samegame.title"), func() []scaffold.Group {
		named := gameChoices(g.Deal().Kind.Rules(), s.deal)
		others, fewestTaps := named[1:len(named)-1], named[len(named)-1]
		boards := []scaffold.Choice{
			scaffold.Daily(e, s, paintHome),
			kind(words.M("samegame.classic"), play.Classic), kind(words.M("samegame.upright"), play.Upright), kind(words.M("samegame.square"), play.Square),
			fewestTaps,
			{Title: words.M("samegame.custom"), Picture: paintCustom, Open: s.customForm},
		}
		var warmUps []scaffold.Choice
		for n := range play.WarmUps {
			d := play.WarmUpDeal(n + 1)
			start, _ := d.Lay() // The tests play every warm-up.
			warmUps = append(warmUps, scaffold.Choice{
				Title: words.M("samegame.warmUpCard", words.Int("Number", n+1)), Picture: look{}.picture(start.Board.Rows()),
				Stars: cmp.Or(g.ResultOn(d), &play.Result{}).Counted, Current: d == g.Deal(), Start: func() { s.start(d) },
			})
		}
		unfinished := scaffold.Kept(words.M("picker.unfinished"), g.KeptGames(), func(k model.Kept[position.Position, play.Deal, position.Move]) (scaffold.Choice, bool) {
			return scaffold.Choice{
				Title: dealName(k.Deal), Caption: scoreOf(k.State), Picture: look{}.picture(k.State.Board.Rows()), Current: k.Deal == g.Deal(),
				Start: func() { s.start(k.Deal) }, Remove: func() error { return g.Remove(k.Deal, play.WarmUpDeal(1)) },
			}, k.Unfinished()
		})
		return []scaffold.Group{{Choices: boards}, {Title: words.M("samegame.warmUps"), Choices: warmUps}, {Title: words.M("samegame.otherGames"), Choices: others}, unfinished}
	})
}

func (s *playScreen) customForm() *page.Page {
	k := s.nextKind()
	return rulesPage(s.env, words.M("samegame.custom"), words.M("samegame.dealThis"), k.Rules(), func(rules samegame.Variant) { s.deal(k.WithRules(rules)) },
		page.Colors(page.Field(&k.Colors), nil).Inline(),
		page.Stepper(words.M("app.width"), play.MinSide, position.MaxSide, page.Field(&k.Width)),
		page.Stepper(words.M("app.height"), play.MinSide, position.MaxSide, page.Field(&k.Height)),
		page.Check(words.M("samegame.clearable"), page.Field(&k.Clearable)),
	)
}
