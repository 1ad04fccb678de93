package samegame

import (
	"cmp"

	"fyne.io/fyne/v2"

	"hirameki/model"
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
	s := &playScreen{Game: g, board: board{env: e, save: save, at: g.State, move: g.Tap, won: g.Won, marked: func() []samegame.Move { return g.Hinted }, look: func() look { return look{} }}}
	s.grid = grid.New(e.Boards, s.gridBoard())
	g.OnMeasured = s.measured
	return s
}

func (s *playScreen) ID() string { return s.Deal().ID }

func (s *playScreen) PlayDaily() { s.Game.PlayDaily(s.env.Tasks.Today(), s.dealt) }

func (s *playScreen) Open(p puzzle.Puzzle) {
	s.start(play.Deal{ID: puzzleid.SameGame(p.SameGame, p.Rules), Mode: play.Own})
}

func (s *playScreen) Page() *page.Page {
	g, p := s.Game, s.page()
	newGame := page.Action{Label: words.M("app.deal"), Icon: theme.Plus, Do: s.newGame}
	p.Status, p.Shown = s.playStatus, g.MeasureResults
	p.Figure = func() drawing.Figure { return s.figure(g.ResultOn(g.Deal()) != nil && g.ResultOn(g.Deal()).Proven()) }
	p.Controls = []*page.Part{page.Row(page.Wide(1.5, page.Lines(s.tally(), page.High(20, page.LiveText(page.Caption, s.bestLine)))), page.Button(newGame))}
	p.More = append(p.More, page.Offer(page.Action{Label: words.M("samegame.toSolve"), Icon: theme.Spark, Enabled: s.inPlay, NotByEnter: true, Do: func() {
		g.MarkHelped(model.Hinted)
		s.env.Shell.OpenInSolve(g.State().Puzzle())
	}}))
	p.Keys = []page.Key{
		{Name: fyne.KeyN, Label: newGame.Label, Do: s.newGame},
		{Name: fyne.KeyR, Label: words.M("app.restart"), Do: page.NewHistoryActions(g, s.changed).Restart.Do},
	}
	return scaffold.Play{
		Env: s.env, Game: g, Moved: s.changed, Picker: s.picker, Hint: s.hint, Result: s.result,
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

func (s *playScreen) hint() page.Action {
	return page.Action{Label: words.M("app.hint"), Enabled: s.inPlay, Do: func() {
		s.Hint(s.env.Tasks.Seed(), func(err error) {
			s.env.Feedback.Fail(err)
			s.moved()
		})
	}}
}

func (s *playScreen) playStatus() page.Status {
	g := s.Game
	switch rules, warmUp := s.at().Rules, g.Deal().WarmUpNumber(); {
	case s.at().Finished():
		status := s.status(s.ending())
		status.Tone = page.If(g.Won(), page.Good, page.Neutral)
		return status
	case g.Hinted != nil:
		return s.status(words.M("samegame.hinted"))
	case g.Solving.Busy() || g.Dealing.Busy():
		return s.status(words.M("app.thinking"))
	case warmUp > 0: // Each teaches one thing.
		return s.status([play.WarmUps]words.Message{words.M("samegame.warmUp1"), words.M("samegame.warmUp2"), words.M("samegame.warmUp3")}[warmUp-1])
	case rules != samegame.Standard():
		return s.status(explainRules(rules))
	}
	return s.status(words.M("samegame.playHelp"))
}

func dealName(d play.Deal) words.Message {
	switch d.Mode {
	case play.Random:
		return kindName(d.Kind)
	case play.Daily:
		return words.M("daily.dated", words.Nested("Day", words.Day(d.Day.Time())))
	case play.WarmUp:
		return words.M("samegame.warmUp", words.Int("Number", d.WarmUpNumber()), words.Count(play.WarmUps))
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
		boards := []scaffold.Choice{
			scaffold.Daily(e, s, paintHome),
			kind(words.M("samegame.classic"), play.Classic), kind(words.M("samegame.upright"), play.Upright), kind(words.M("samegame.square"), play.Square),
			{Title: words.M("samegame.custom"), Picture: sample(s.nextKind()), Open: s.customForm},
		}
		var warmUps []scaffold.Choice
		for n := range play.WarmUps {
			d := play.WarmUpDeal(n + 1)
			start, _ := d.Lay() // The tests play every warm-up.
			warmUps = append(warmUps, scaffold.Choice{
				Title: dealName(d), Picture: look{}.picture(start.Board.Rows()), Stars: cmp.Or(g.ResultOn(d), &play.Result{}).Counted, Current: d == g.Deal(), Start: func() { s.start(d) },
			})
		}
		return []scaffold.Group{
			{Choices: boards},
			{Title: words.M("samegame.warmUps"), Choices: warmUps},
			{Title: words.M("samegame.otherGames"), Choices: gameChoices(g.Deal().Kind.Rules(), s.deal)[1:]},
			scaffold.Kept(words.M("picker.unfinished"), g.KeptGames(), func(k model.Kept[position.Position, play.Deal, position.Move]) (scaffold.Choice, bool) {
				return scaffold.Choice{
					Title: dealName(k.Deal), Caption: scoreOf(k.State), Picture: look{}.picture(k.State.Board.Rows()), Current: k.Deal == g.Deal(),
					Start: func() { s.start(k.Deal) }, Remove: func() error { return g.Remove(k.Deal, play.WarmUpDeal(1)) },
				}, k.Unfinished()
			}),
		}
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
