package samegame

import (
	"hirameki/model"
	"hirameki/model/samegame/play"
	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

func (s *playScreen) result() (scaffold.Result, bool) {
	g := s.Game
	r, finished := g.Result()
	result := scaffold.Result{Stars: scaffold.Unrated, Day: r.Deal.Day, Next: page.Action{Label: words.M("app.deal"), Icon: theme.Plus, Do: s.newGame}}
	if finished && r.Measured() {
		result.Stars = r.Measure().Stars(r.Helped)
	}
	if n := g.Deal().WarmUpNumber(); g.Deal().Mode == play.WarmUp {
		next := func() { s.start(play.WarmUpDeal(n + 1)) }
		result.Next = page.Action{Label: words.M("samegame.next"), Icon: theme.Forward, Do: page.If(n < play.WarmUps, next, s.newGame)}
	}
	result.Others = []page.Action{
		page.NewHistoryActions(g, s.changed).Undo,
		{Label: words.M("app.tryAgain"), Icon: theme.Restart, Enabled: g.CanRestart, Do: func() {
			g.TryAgain()
			s.changed()
		}},
		{Label: words.M("samegame.review"), Icon: theme.Book, Enabled: g.CanRestart, Do: func() { s.env.Nav.Push(s.reviewPage()) }},
	}
	return result, !s.inPlay()
}

// measured celebrates a game that only the solver's score has shown to be won.
func (s *playScreen) measured(d play.Deal) {
	if d == s.Deal() && s.Won() && !s.at().Cleared() {
		s.removal = removal{before: s.at()}
		s.celebrate()
	}
}

// ending says how a finished game went.
func (s *playScreen) ending() words.Message {
	r, _ := s.Result()
	var remark words.Message
	switch warmUp := r.Deal.WarmUpNumber(); {
	case r.Helped:
		remark = words.M("samegame.helpedEnd")
	case r.NewBest:
		remark = words.M("samegame.record")
	case warmUp > 0 && r.Measured() && r.Measure().Stars(false) < page.If(warmUp < play.WarmUps, 2, 1):
		return words.M("samegame.warmUpAgain", words.Int("Percent", r.Measure().Percent()), words.Nested("Color", look{}.colorName(s.at().CommonestColor())))
	case warmUp == play.WarmUps:
		remark = words.M("samegame.nextFull")
	}
	return page.Join(tilesLeft(s.at()), s.verdict(r), remark)
}

func tilesLeft(at position.Position) words.Message {
	left, bonus := words.Count(at.Board.Left()), at.Rules.EndBonus(at.Board.Left())
	return page.If(at.Cleared(), words.Message{}, page.If(bonus > 0, words.M("samegame.bonus", words.Int("Bonus", bonus), left), words.M("samegame.stuck", left)))
}

// verdict sets a result against the solver's.
func (s *playScreen) verdict(r play.Result) words.Message {
	m := r.Measure()
	solver := words.Nested("Solver", figure(m.Solver, m.Relaxed))
	share := words.M("samegame.share", solver, words.Int("Percent", m.Percent()))
	switch stars := m.Stars(false); {
	case !r.Measured() && s.MeasuringError != nil:
		return page.Join(words.M("samegame.unrated"), words.Of(s.MeasuringError))
	case !r.Measured():
		return words.M("samegame.measuring")
	case r.Proven() && !r.Helped:
		return words.M("samegame.perfect")
	case m.Lead() > 0:
		return words.M("samegame.beatSolver", solver)
	case m.Lead() == 0:
		return words.M("samegame.matchedSolver", solver)
	case stars < play.MaxStars && !r.Helped:
		return page.Join(share, words.M("samegame.nextStar", words.Count(stars+1), words.Int("Needed", m.Needs(stars+1))))
	}
	return share
}

// bestLine is the record to beat.
func (s *playScreen) bestLine() words.Message {
	best, ok := s.Best()
	return page.If(ok, words.M("samegame.yourBest", words.Nested("Best", figure(best, s.at().Rules.Relaxed))), words.Message{})
}

// Rate implements page.PlayScreen.
func (*playScreen) Rate(r model.Result) (int, words.Message) {
	solver := page.If(r.Solver > 0, page.Number(r.Solver), words.Plain("…"))
	return play.DailyStars(r), words.M("samegame.dailyResult", words.Int("Score", r.Mine), words.Nested("Best", solver))
}

// Progress implements page.GameScreen.
func (s *playScreen) Progress() words.Message {
	var stars int
	for n, boards := range s.Stars {
		stars += n * boards
	}
	earned := page.If(stars > 0, words.M("samegame.starCount", words.Count(stars)), words.Message{})
	if records := s.Game.Records(); len(records) > 0 {
		return list(words.M("samegame.best", words.Nested("Best", figure(records[0].Best, records[0].Kind.Relaxed))), earned)
	} else if s.CanRestart() || stars > 0 {
		return list(scoreOf(s.at()), earned)
	}
	return words.M("samegame.blurb")
}

// Records implements page.PlayScreen.
func (s *playScreen) Records() *page.Part {
	var counts []*page.Part
	for stars := play.MaxStars; stars > 0; stars-- {
		boards := words.M("samegame.boardCount", words.Count(s.Stars[stars]))
		counts = append(counts, page.Lines(page.Stars(24, func() int { return stars }), page.Text(page.Small.Centered(), boards)))
	}
	parts := []*page.Part{page.Row(counts...)}
	for _, r := range s.Game.Records() {
		parts = append(parts, page.Row(
			page.Wide(3, page.Text(page.Small, kindName(r.Kind))),
			page.Fixed(60, page.Stars(20, func() int { return r.Stars })),
			page.Text(page.Strong.Right(), figure(r.Best, r.Kind.Relaxed)),
		))
	}
	if len(parts) == 1 {
		parts = append(parts, page.Text(page.Caption, words.M("samegame.noRecords")))
	}
	return page.Column(parts...)
}
