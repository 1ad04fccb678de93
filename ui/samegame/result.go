package samegame

import (
	"image"
	"image/color"

	"hirameki/model"
	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

var medalColors = [...]color.NRGBA{
	play.Bronze: theme.RGB(0xD08A55), play.Silver: theme.RGB(0xB4BDCC), play.Gold: theme.Accent,
}

func medalName(m play.Medal) words.Message {
	return [...]words.Message{{}, words.M("samegame.bronze"), words.M("samegame.silver"), words.M("samegame.gold")}[m]
}

// paintMedal draws a medal in a square. One that is not won is only a rim.
func paintMedal(c *paint.Canvas, r image.Rectangle, m play.Medal, won bool) {
	face := paint.Tile{Fill: c.Palette.Control, Finish: paint.Disc, Inset: 0.03}
	if won {
		face.Fill, face.Symbol, face.Ink = medalColors[m], paint.Star, theme.Ink
	}
	c.Tile(r, paint.Tile{Fill: theme.Mix(medalColors[m], theme.Ink, 0.25), Finish: paint.Disc, Inset: -paint.Gap})
	c.Tile(r, face)
}

// standing is how much of the solver's result the player reached. It is 0 until that is measured.
type standing struct {
	percent int
	relaxed bool
}

func (s *screen) standing() standing {
	r, ok := s.game.Result()
	if !ok || !r.Measured() {
		return standing{relaxed: s.relaxed()}
	}
	return standing{r.Measure().Percent(), r.Relaxed}
}

// paint draws a bar that is full at the solver's result, with each medal where it is won.
func (st standing) paint(c *paint.Canvas) {
	size := c.Image.Rect.Size()
	track := image.Rect(0, size.Y/3, size.X, size.Y*2/3)
	c.Box(track, size.Y/6, c.Palette.Control)
	if st.percent > 0 {
		c.Box(image.Rect(0, track.Min.Y, max(size.X*st.percent/100, track.Dy()), track.Max.Y), size.Y/6, theme.Success)
	}
	for m := play.Bronze; m <= play.Gold; m++ {
		left := min(size.X*m.Needs(st.relaxed)/100-size.Y/2, size.X-size.Y)
		paintMedal(c, image.Rect(left, 0, left+size.Y, size.Y), m, st.percent >= m.Needs(st.relaxed))
	}
}

func (s *screen) finished() bool {
	return s.game.Taps() > 0 && !s.inPlay()
}

// figure words what a game is measured by: its score, or under the relaxed rules its taps.
func figure(n int, relaxed bool) words.Message {
	return page.If(relaxed, words.M("samegame.tapCount", words.Count(n)), page.Number(n))
}

// ending is the status of a finished game.
func (s *screen) ending(score words.Message) page.Status {
	g := s.game
	r, _ := g.Result()
	cleared := g.Phase() == play.Cleared
	status := page.Status{
		Headline: page.If(cleared, words.M("samegame.cleared", words.Nested("Result", score)), words.M("samegame.over", words.Nested("Result", score))),
		Detail:   words.M("samegame.measuring"),
	}
	if r.Measured() {
		status.Detail = verdict(r)
	}
	switch next := g.Deal().WarmUpNumber() + 1; {
	case r.Helped:
		status.Detail = page.Join(status.Detail, words.M("samegame.helpedEnd"))
	case r.NewBest:
		status.Detail = page.Join(status.Detail, words.M("samegame.record"))
	case next > play.WarmUps:
		status.Detail = page.Join(status.Detail, words.M("samegame.nextFull"))
	case next > 1:
		status.Detail = page.Join(status.Detail, words.M("samegame.nextLarger"))
	}
	status.Tone = page.If(g.Won(), page.Good, page.Neutral)
	return status
}

// verdict sets a result against the solver's, and names the medal that it won or came nearest to.
func verdict(r play.Result) words.Message {
	m := r.Measure()
	solver, percent := words.Nested("Solver", figure(m.Solver, m.Relaxed)), words.Int("Percent", m.Percent())
	switch {
	case r.Perfect():
		return words.M("samegame.perfect")
	case m.Lead() > 0:
		return words.M("samegame.beatSolver", solver)
	case m.Lead() == 0:
		return words.M("samegame.matchedSolver", solver)
	case m.Medal() == play.NoMedal:
		return words.M("samegame.noMedal", solver, percent, words.Int("Needed", play.Bronze.Needs(m.Relaxed)))
	}
	return words.M("samegame.medal", words.Nested("Medal", medalName(m.Medal())), solver, percent)
}

// bestLine stands beside the tally: the record to beat, or at the end what became of the tiles.
func (s *screen) bestLine() words.Message {
	g := s.game
	best, ok := g.Best()
	switch bonus := g.Rules().EndBonus(g.Board().Left()); {
	case s.finished() && bonus > 0:
		return words.M("samegame.bonus", words.Int("Bonus", bonus))
	case s.finished() && g.Board().Left() > 0:
		return words.M("samegame.stuck", words.Count(g.Board().Left()))
	case ok:
		return words.M("samegame.best", words.Nested("Best", figure(best, s.relaxed())))
	}
	return words.Message{}
}

func describeDaily(r model.Result) words.Message {
	return words.M("samegame.dailyResult", words.Int("Score", r.Mine), words.Nested("Best", page.If(r.Solver > 0, page.Number(r.Solver), words.Plain("…"))))
}

// Progress implements page.Screen.
func (s *screen) Progress() words.Message {
	g := s.game
	switch records := g.Records(); {
	case len(records) > 0:
		r := records[0]
		return words.M("samegame.bestOn", words.Nested("Best", figure(r.Best, r.Kind.Relaxed)), words.Nested("Board", kindName(r.Kind)))
	case g.Deal().Mode == play.WarmUp && g.CanUndo():
		return s.name()
	case g.Taps() > 0:
		return words.M("samegame.score", words.Int("Score", g.Score()))
	}
	return words.M("samegame.blurb")
}

// Records implements page.RecordsScreen.
func (s *screen) Records() *page.Part {
	var medals []*page.Part
	for m := play.Gold; m >= play.Bronze; m-- {
		count := s.game.Medals()[m]
		medals = append(medals, page.Row(
			page.Fixed(28, page.Picture(28, func(c *paint.Canvas) { paintMedal(c, c.Image.Rect, m, count > 0) })),
			page.Lines(page.Text(page.Heading, page.Number(count)), page.Text(page.Caption, medalName(m))),
		))
	}
	parts := []*page.Part{page.Row(medals...)}
	for _, r := range s.game.Records() {
		parts = append(parts, page.Row(
			page.Wide(3, page.Text(page.Small, kindName(r.Kind))),
			page.Fixed(60, page.Stars(20, func() int { return int(r.Medal) })),
			page.Text(page.Strong.Right(), figure(r.Best, r.Kind.Relaxed)),
		))
	}
	if len(parts) == 1 {
		parts = append(parts, page.Text(page.Caption, words.M("samegame.noRecords")))
	}
	return page.Column(parts...)
}
