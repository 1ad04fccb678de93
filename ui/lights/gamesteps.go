package lights

import (
	"errors"

	"hirameki/model"
	"hirameki/model/lights/journey"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

// courses is the choice between the Journey and Classic. On any other board neither is chosen.
func (s *gameScreen) courses() page.Radio[play.Mode] {
	return page.Radio[play.Mode]{
		Options: []page.Option[play.Mode]{
			{Value: play.Journey, Label: words.M("journey.title")},
			{Value: play.Levels, Label: words.M("lights.classic")},
		},
		Value: page.Value[play.Mode]{
			Get: func() play.Mode { return s.game.Deal().Mode },
			Set: func(mode play.Mode) { page.If(mode == play.Journey, s.showJourney, s.showClassic)() },
		},
	}
}

func (s *gameScreen) mainAction() page.Action {
	switch {
	case s.coach.offersUndo:
		return page.Action{Label: words.M("coach.undo"), Icon: theme.Undo, Style: page.Primary, Do: s.undoDetour}
	case s.game.Phase() == play.Playing:
		return page.Action{Label: words.M("lights.giveUp"), NotByEnter: true, Do: s.giveUp}
	}
	next := s.nextStep()
	return page.Action{Label: next.label, Icon: next.icon, Style: page.Primary, Do: next.do}
}

// secondAction opens free play, unless an ending has something better to offer.
func (s *gameScreen) secondAction(free *page.Sheet) page.Action {
	switch g := s.game; {
	case g.Stars() > 0 && g.Stars() < play.MaxStars && s.onJourney():
		return page.Action{Label: words.M("journey.again"), Do: s.tryAgain}
	}
	return s.env.Sheets.Action("", free)
}

// enter takes the prominent button's step, but never gives up.
func (s *gameScreen) enter() {
	if action := s.mainAction(); !action.NotByEnter {
		action.Do()
	}
}

// step is the one thing to do next, with a sentence that says where it leads.
type step struct {
	label words.Message
	icon  theme.Icon
	do    func()
	leads words.Message
}

func (s *gameScreen) nextStep() step {
	g, start := s.game, words.M("app.start")
	deal, level := g.Deal(), g.NextLevel()
	back, interrupted := g.Previous()
	switch {
	case deal.Mode == play.Journey:
		return s.journeyStep()
	case deal.Mode == play.Free:
		return step{start, theme.Play, s.dealFree, words.M("lights.nextFree")}
	case deal.Mode == play.Daily && interrupted && back.Deal.Mode != play.Levels:
		return step{label: words.M("app.backToGame"), do: func() { s.resume(back.Place) }}
	case g.Course() == play.Journey:
		return step{label: words.M("journey.onward"), do: s.showJourney}
	}
	key := words.Int("Level", level)
	leads := page.If(deal.Level == level, words.M("lights.nextAgain", key), words.M("lights.nextLevel", key))
	return step{start, theme.Play, func() { s.dealLevel(level) }, leads}
}

func (s *gameScreen) journeyStep() step {
	number := s.game.Deal().Level
	chapter, place := journey.Locate(number)
	onward := func() { s.dealJourney(number + 1) }
	switch {
	case s.game.InPlay():
		return step{label: words.M("journey.again"), do: s.tryAgain}
	case number == journey.Length:
		return step{label: words.M("journey.toClassic"), do: s.showClassic, leads: words.M("journey.over")}
	case place == journey.ChapterLength:
		return step{label: words.M("journey.nextChapter"), do: onward, leads: words.M("journey.chapterOver", words.Nested("Name", chapterTexts[chapter+1].name))}
	case chapter+1 == journey.Chapters || s.game.JourneyReached() > chapter.Number(journey.ChapterLength):
		return step{label: words.M("app.next"), icon: theme.Play, do: onward}
	}
	left := chapter.Number(journey.ChapterLength) + 1 - s.game.JourneyReached()
	return step{words.M("app.next"), theme.Play, onward, words.M("journey.toOpen", words.Count(left), words.Nested("Name", chapterTexts[chapter+1].name))}
}

func (s *gameScreen) giveUp() {
	s.game.GiveUp()
	s.moved()
}

func (s *gameScreen) resume(place model.Place) {
	s.game.Resume(place)
	s.dealt(nil)
}

func (s *gameScreen) showJourney() { s.dealt(s.game.ShowJourney()) }

func (s *gameScreen) showClassic() { s.dealt(s.game.ShowClassic()) }

func (s *gameScreen) tryAgain() { s.dealJourney(s.game.Deal().Level) }

func (s *gameScreen) dealJourney(number int) { s.dealt(s.game.PlayJourney(number)) }

func (s *gameScreen) dealLevel(level int) { s.game.PlayLevel(level, s.env.Tasks.Seed(), s.dealt) }

func (s *gameScreen) dealFree() { s.game.PlayFree(s.env.Tasks.Seed(), s.dealt) }

func (s *gameScreen) PlayDaily() { s.game.PlayDaily(s.env.Tasks.Today(), s.dealt) }

func (s *gameScreen) Open(p puzzle.Puzzle) { s.game.PlayOwn(p.Lights, s.dealt) }

// dealt follows a change of puzzle, or says why there was none.
func (s *gameScreen) dealt(err error) {
	switch {
	case errors.Is(err, play.ErrUnsolvable):
		s.env.Feedback.Refuse(words.M("lights.unplayable"))
	case errors.Is(err, play.ErrSolved):
		s.env.Feedback.Refuse(words.M("lights.solvedAlready"))
	case err != nil:
		s.env.Feedback.Fail(err)
	default:
		s.moved()
		s.env.Sheets.Close()
		s.env.Feedback.Play(sound.Click)
	}
}
