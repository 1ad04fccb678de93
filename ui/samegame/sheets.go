package samegame

import (
	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

func (s *screen) dealThis() page.Action {
	return page.Action{Label: words.M("samegame.dealThis"), Icon: theme.Play, Do: s.deal}
}

func (s *screen) boardsSheet() *page.Sheet {
	return &page.Sheet{Title: words.M("app.boards"), Confirm: s.dealThis(), Body: func() *page.Part {
		k := &s.game.Choices.Kind
		return page.Column(
			page.When(s.canResume, page.Button(page.Action{Label: words.M("app.backToGame"), Icon: theme.Undo, Do: s.resume})),
			page.Radio[play.Kind]{
				Label: words.M("samegame.preset"),
				Options: []page.Option[play.Kind]{
					{Value: play.Classic, Label: words.M("samegame.classic")},
					{Value: play.Square, Label: words.Plain("15×15")},
					{Value: play.Upright, Label: words.M("samegame.upright")},
				},
				Value: page.Value[play.Kind]{Get: func() play.Kind { return k.Preset() }, Set: func(p play.Kind) {
					s.game.SetSize(p.Width, p.Height)
					k.Colors = p.Colors
				}},
			}.Bare(),
			page.Colors(page.Field(&k.Colors), nil).Inline(),
			sizeSteppers(play.MinSide, func() (int, int) { return k.Width, k.Height }, s.game.SetSize),
			s.rulesButton(),
			page.Check(words.M("samegame.clearable"), page.Field(&k.Clearable)),
			page.Button(page.Action{Label: words.M("samegame.enter"), Icon: theme.Pencil, Do: s.startDrawing}),
		)
	}}
}

func sizeSteppers(least int, get func() (width, height int), set func(width, height int)) *page.Part {
	width := func() int { w, _ := get(); return w }
	height := func() int { _, h := get(); return h }
	return page.Column(
		page.Stepper(words.M("app.width"), least, play.MaxSide, page.Value[int]{Get: width, Set: func(w int) { set(w, height()) }}),
		page.Stepper(words.M("app.height"), least, play.MaxSide, page.Value[int]{Get: height, Set: func(h int) { set(width(), h) }}),
	)
}

func (s *screen) options() []*page.Part {
	e, g := s.env, s.game
	searching := s.game.Solving.Busy
	seconds := page.Radio[int]{Label: words.M("samegame.time"), Value: page.Field(&g.Choices.Seconds), Locked: searching}
	for _, n := range play.SolvingTimes {
		seconds.Options = append(seconds.Options, page.Option[int]{Value: n, Label: words.M("samegame.seconds", words.Count(n))})
	}
	return []*page.Part{
		page.Radio[samegame.Goal]{
			Label: words.M("samegame.goal"),
			Options: []page.Option[samegame.Goal]{
				{Value: samegame.BestScore, Label: words.M("samegame.goalScore")}, {Value: samegame.Clear, Label: words.M("samegame.goalClear")},
			},
			Value: page.Field(&g.Choices.Goal), Locked: func() bool { return searching() || s.relaxed() },
		}.Inline(),
		seconds.Inline(),
		page.PreviewCheck(e.Settings),
	}
}
