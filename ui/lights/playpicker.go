package lights

import (
	"hirameki/model"
	"hirameki/model/lights/journey"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/printset"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

func (s *playScreen) picker() *page.Page {
	g := s.game
	square := func(side, colors int) lights.Rules { return lights.Rules{Width: side, Height: side, Colors: colors} }
	return scaffold.Picker(s.env, words.M("lights.title"), func() []scaffold.Group {
		g.Reopen(g.Deal()) // That keeps the game on show as it stands.
		mode, onward := g.Deal().Mode, play.JourneyDeal(g.JourneyBoard())
		var chapters []scaffold.Choice
		for c := range journey.Chapters {
			chapters = append(chapters, scaffold.Choice{
				Title: chapterName(c), Picture: cover(c.Number(journey.ChapterLength)).Draw, Open: func() *page.Page { return s.chapterPicker(c) },
				Caption: page.If(g.JourneyOpen(c.Number(1)), s.starsOf(c.Number(1), journey.ChapterLength), words.M("lights.gradeLocked")),
			})
		}
		return []scaffold.Group{
			{Choices: []scaffold.Choice{
				scaffold.Daily(s.env, s, sample(square(5, 3), 6, 13, 13, 21).Draw),
				{Title: words.M("journey.title"), Caption: dealName(onward), Picture: cover(onward.Level).Draw, Start: s.playJourney, Current: mode == play.Journey},
				{Title: words.M("lights.classic"), Caption: levelName(g.NextLevel()), Picture: sample(square(5, 4), 6, 6, 8, 17, 17, 17).Draw, Start: s.playClassic, Current: mode == play.Levels},
				{Title: words.M("lights.levels"), Caption: words.M("lights.passed", words.Count(g.CleanLevels())), Picture: sample(square(7, 4), 8, 12, 24, 24, 36, 40, 40, 40).Draw, Open: s.levelPicker},
				{Title: words.M("lights.free"), Caption: words.M("lights.freeCaption"), Picture: sample(square(4, 6), 0, 5, 5, 10, 10, 10, 15).Draw, Open: s.freeForm, Current: mode == play.Free},
				{Title: words.M("lesson.open"), Picture: board.Picture{Board: sample(square(5, 2), 6, 13).Board, Marked: []int{6}}.Draw, Open: s.lesson},
			}},
			scaffold.Kept(words.M("picker.unfinished"), g.KeptGames(), s.unfinished),
			{Title: words.M("journey.chapters"), Choices: chapters},
			{Title: words.M("lights.onPaper"), Choices: []scaffold.Choice{printset.Choice(s.env, puzzle.Lights)}},
		}
	})
}

func cover(number int) board.Picture { return board.Picture{Board: play.JourneyCover(number)} }

func levelName(level int) words.Message { return words.M("lights.level", words.Int("Level", level)) }

func (s *playScreen) unfinished(k model.Kept[play.State, play.Deal, play.Move]) (scaffold.Choice, bool) {
	return scaffold.Choice{
		Title: dealName(k.Deal), Picture: board.Picture{Board: k.State.Board()}.Draw, Current: k.Deal == s.game.Deal(),
		Start: func() { s.reopen(k.Deal) },
		Remove: func() error {
			defer s.moved()
			return s.game.Remove(k.Deal, play.JourneyDeal(s.game.JourneyBoard()))
		},
	}, k.Unfinished() || k.Deal.Mode == play.Own
}

// chapterPicker shows a chapter's boards. Those still to come can be looked at.
func (s *playScreen) chapterPicker(c journey.Chapter) *page.Page {
	return scaffold.Picker(s.env, chapterName(c), func() []scaffold.Group {
		boards := make([]scaffold.Choice, journey.ChapterLength)
		for i := range boards {
			number := c.Number(i + 1)
			open := s.game.JourneyOpen(number)
			boards[i] = scaffold.Choice{
				Title: page.Number(i + 1), Caption: when(!open, words.M("lights.gradeLocked")), Picture: cover(number).Draw,
				Stars: s.game.JourneyStars(number), Current: s.onJourney() && s.game.Deal().Level == number,
				Start: page.If(open, func() { s.dealt(s.game.PlayJourney(number)) }, nil),
			}
		}
		return []scaffold.Group{{Choices: boards, Small: true}}
	})
}

var gradeNames = [...]words.Message{
	play.Untried: words.M("lights.gradeNew"), play.Failed: words.M("lights.gradeFailed"),
	play.WithHelp: words.M("lights.gradeHelped"), play.OverLimit: words.M("lights.gradeOver"), play.Clean: words.M("lights.gradeClean"),
}

// levelPicker shows Classic's levels, the highest first. The one after a failed level can be skipped to.
func (s *playScreen) levelPicker() *page.Page {
	g := s.game
	return scaffold.Picker(s.env, words.M("lights.levels"), func() []scaffold.Group {
		levels := []scaffold.Choice{{Title: levelName(g.Reached() + 1), Caption: words.M("lights.gradeLocked")}}
		if g.CanSkip() {
			levels[0].Caption, levels[0].Start = words.M("lights.skip"), func() {
				g.Skip()
				s.playLevel(g.Reached())
			}
		}
		for level := g.Reached(); level > 0; level-- {
			levels = append(levels, scaffold.Choice{
				Title: levelName(level), Caption: page.If(g.Record(level).Skipped, words.M("lights.gradeSkipped"), gradeNames[g.Record(level).Grade]),
				Current: g.Deal().Mode == play.Levels && g.Deal().Level == level, Start: func() { s.playLevel(level) },
			})
		}
		return []scaffold.Group{{Choices: levels, Small: true}}
	})
}

func (s *playScreen) freeForm() *page.Page {
	f := &s.game.Free
	difficulty := page.Radio[play.Difficulty]{Label: words.M("lights.difficulty"), Value: page.Field(&f.Difficulty), Options: []page.Option[play.Difficulty]{
		{Value: play.Easy, Label: words.M("app.easy")}, {Value: play.Medium, Label: words.M("app.medium")}, {Value: play.Hard, Label: words.M("app.hard")},
	}}
	return scaffold.Form(s.env, words.M("lights.free"), page.Action{Label: words.M("app.start"), Icon: theme.Play, Do: s.playFree},
		page.Colors(page.Field(&f.Colors), nil).Inline(),
		difficulty.Stacked(),
		patternChoice(func(p lights.Pattern) bool { return p == f.Pattern }, page.Field(&f.Pattern).Set),
		page.When(func() bool { return f.Sized() }, page.Column(
			page.Stepper(words.M("app.width"), 2, play.MaxSide, page.Field(&f.Width)),
			page.Stepper(words.M("app.height"), 1, play.MaxSide, page.Field(&f.Height)),
			page.Check(words.M("lights.wrap"), page.Field(&f.Wrap)),
		)),
	)
}
