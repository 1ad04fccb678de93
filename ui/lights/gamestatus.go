package lights

import (
	"hirameki/model"
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
)

func (s *gameScreen) status() page.Status {
	status := s.phaseStatus()
	if s.coach.says.Key() != "" {
		status.Detail = s.coach.says
	}
	if s.game.Dealing.Busy() || s.game.Solving.Busy() && s.game.Phase() == play.Playing {
		status.Detail = words.M("app.thinking")
	}
	return status
}

func (s *gameScreen) phaseStatus() page.Status {
	g := s.game
	name := page.Named(s.dealName(), g.Help())
	switch phase := g.Phase(); {
	case phase == play.Waiting:
		return page.Status{Headline: s.dealName(), Detail: words.M("lights.waiting")}
	case phase == play.GaveUp:
		return s.gaveUpStatus(name)
	case phase != play.Playing:
		return s.ending()
	case s.onJourney():
		return page.Status{
			Headline: words.M("journey.moves", words.Int("Used", g.MovesUsed()), words.Int("Fewest", g.Deal().Limit)),
			Detail:   page.Join(name, s.journeyTip()),
		}
	}
	status := page.Status{
		Headline: words.M("lights.movesLeft", words.Count(g.MovesLeft())),
		Detail:   page.Join(name, lightsboard.Oddities(g.Board().Rules), lightsboard.Goal(g.Board())),
	}
	if !g.Deal().Proven {
		status.Detail = page.Join(status.Detail, words.M("lights.limitBestFound"))
	}
	if g.MovesLeft() < 0 {
		status.Tone, status.Headline = page.Bad, words.M("lights.movesOver", words.Count(-g.MovesLeft()))
	}
	return status
}

// gaveUpStatus counts down the answer. The limit no longer matters.
func (s *gameScreen) gaveUpStatus(name words.Message) page.Status {
	solution, known := s.game.Revealed()
	if !known {
		return page.Status{Headline: words.M("app.thinking"), Detail: name}
	}
	return page.Status{
		Headline: words.M("lights.toGo", words.Count(solution.Moves)),
		Detail:   page.Join(name, words.M("lights.followNumbers"), page.If(solution.Shortest, words.M("lights.noneShorter"), words.M("lights.noneBetterFound"))),
	}
}

// ending sets the player's moves against the solver's, and says what comes next.
func (s *gameScreen) ending() page.Status {
	g := s.game
	deal, classic := g.Deal(), g.Deal().Mode == play.Levels
	used, limit := words.Count(g.MovesUsed()), words.Int("Limit", deal.Limit)
	status := page.Status{Tone: page.Good, Headline: words.M("lights.cleared")}
	switch phase := g.Phase(); {
	case phase == play.ClearedHelped:
		status.Tone, status.Headline = page.Neutral, words.M("lights.helpedTitle")
		status.Detail = page.If(g.Help() == model.Revealed, words.M("lights.clearedGaveUp", used, limit), words.M("lights.clearedHinted", used, limit))
	case phase == play.ClearedOver:
		if status.Detail = words.M("lights.clearedOver", used, limit); classic {
			status.Tone, status.Headline = page.Bad, words.M("lights.overTitle")
		}
	case !deal.Proven:
		status.Detail = words.M("lights.clearedWithin", used, limit)
	default:
		if status.Detail = words.M("lights.clearedClean", used); !classic {
			status.Headline = words.M("lights.perfect")
		}
	}
	if deal.Mode == play.Daily {
		status.Detail = page.Join(status.Detail, page.Named(words.Message{}, model.Unhelped))
	}
	status.Detail = page.Join(status.Detail, s.nextStep().leads)
	return status
}

func (s *gameScreen) dealName() words.Message {
	switch d := s.game.Deal(); d.Mode {
	case play.Journey:
		return journeyName(d.Level)
	case play.Levels:
		return levelName(d.Level)
	case play.Daily:
		return words.M("daily.dated", words.Nested("Day", words.Day(d.Day.Time())))
	case play.Free:
		return words.M("lights.free")
	default:
		return words.M("app.ownBoard")
	}
}

func levelName(level int) words.Message { return words.M("lights.level", words.Int("Level", level)) }

func dailyResult(r model.Result) words.Message {
	return words.M("lights.dailyResult", words.Count(r.Mine), words.Int("Best", r.Solver))
}
