package lights

import (
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

const levelsAPage = 12

func (s *gameScreen) levelsSheet() *page.Sheet {
	return &page.Sheet{Title: words.M("lights.levels"), Body: func() *page.Part {
		g := s.game
		shown := (g.NextLevel() - 1) / levelsAPage
		buttons := make([]*page.Part, levelsAPage)
		for i := range buttons {
			buttons[i] = s.levelButton(func() int { return shown*levelsAPage + i + 1 })
		}
		skip := func() page.Action {
			return page.Action{Label: words.M("lights.skip", words.Int("Level", g.Reached())), Icon: theme.Skip, Do: func() {
				g.Skip()
				s.dealLevel(g.Reached())
			}}
		}
		return page.Column(
			page.When(g.CanSkip, page.LiveButton(skip)),
			page.Flow(60, []int{4}, buttons...),
			page.Pager(&shown, func() int { return (g.Reached()-1)/levelsAPage + 1 }),
		)
	}}
}

func (s *gameScreen) levelButton(level func() int) *page.Part {
	g := s.game
	result := func() words.Message {
		switch r := g.Record(level()); {
		case level() > g.Reached():
			return words.M("lights.gradeLocked")
		case r.Skipped:
			return words.M("lights.gradeSkipped")
		default:
			return [...]words.Message{
				play.Untried: words.M("lights.gradeNew"), play.Failed: words.M("lights.gradeFailed"),
				play.WithHelp: words.M("lights.gradeHelped"), play.OverLimit: words.M("lights.gradeOver"),
				play.Clean: words.M("lights.gradeClean"),
			}[r.Grade]
		}
	}
	return page.CaptionButton(func() words.Message { return page.Number(level()) }, result, func() page.Action {
		grade := g.Record(level()).Grade
		return page.Action{
			Tone:     page.If(grade == play.Untried, page.Neutral, page.If(grade == play.Clean, page.Good, page.Bad)),
			Label:    levelName(level()),
			Do:       func() { s.dealLevel(level()) },
			Enabled:  func() bool { return level() <= g.Reached() },
			Selected: func() bool { return g.Deal().Mode == play.Levels && level() == g.Deal().Level },
		}
	})
}

func (s *gameScreen) freeSheet() *page.Sheet {
	deal := page.Action{Label: words.M("app.deal"), Icon: theme.Play, Do: s.dealFree}
	return &page.Sheet{Title: words.M("lights.free"), Confirm: deal, Body: func() *page.Part {
		f := &s.game.Free
		difficulty := page.Radio[play.Difficulty]{
			Label: words.M("lights.difficulty"),
			Options: []page.Option[play.Difficulty]{
				{Value: play.Easy, Label: words.M("app.easy")},
				{Value: play.Medium, Label: words.M("app.medium")},
				{Value: play.Hard, Label: words.M("app.hard")},
			},
			Value: page.Field(&f.Difficulty),
		}
		return page.Column(
			s.wayBack(play.Free, words.M("lights.backToFree")),
			s.wayBack(play.Own, words.M("lights.backToOwn")),
			page.Colors(page.Field(&f.Colors), nil).Inline(),
			difficulty.Inline(),
			patternChoice(page.Field(&f.Pattern)),
			page.When(func() bool { return f.Sized() }, page.Column(
				page.Stepper(words.M("app.width"), 2, play.MaxSide, page.Field(&f.Width)),
				page.Stepper(words.M("app.height"), 1, play.MaxSide, page.Field(&f.Height)),
				page.Check(words.M("lights.wrap"), page.Field(&f.Wrap)),
			)),
		)
	}}
}

// patternChoice has a button for each pattern, with a picture of one press.
func patternChoice(chosen page.Value[lights.Pattern]) *page.Part {
	var buttons []*page.Part
	for _, pattern := range lights.Patterns() {
		b, button := lightsboard.Example(lights.Rules{Width: 3, Height: 3, Colors: 2, Pattern: pattern})
		content := page.Lines(
			page.Picture(40, func(c *paint.Canvas) { lightsboard.Picture{Board: b.Press(button)}.Paint(c, c.Image.Rect) }),
			page.High(28, page.Text(page.Caption.Centered(), lightsboard.PatternName(pattern))),
		)
		buttons = append(buttons, page.ContentButton(3, content, func() page.Action {
			return page.Action{
				Label: lightsboard.PatternName(pattern), Do: func() { chosen.Set(pattern) },
				Selected: func() bool { return chosen.Get() == pattern },
			}
		}))
	}
	return page.Column(page.Text(page.Caption, words.M("lights.pattern")), page.Flow(60, []int{4}, buttons...))
}

// wayBack is a button for a mode's unfinished game, while another is on show.
func (s *gameScreen) wayBack(mode play.Mode, label words.Message) *page.Part {
	waits := func() bool {
		_, ok := s.game.Kept(mode.Place())
		return ok && s.game.Deal().Mode != mode
	}
	return page.When(waits, page.Button(page.Action{Label: label, Icon: theme.Undo, Do: func() { s.resume(mode.Place()) }}))
}
