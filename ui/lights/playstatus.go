package lights

import (
	"hirameki/model"
	"hirameki/model/lights/journey"
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/ui/page"
)

func (s *playScreen) status() page.Status {
	g := s.game
	status := page.Status{Headline: words.M("lights.classic"), Detail: words.M("lights.waiting")}
	switch phase := g.Phase(); {
	case phase == play.Playing:
		status = s.playingStatus()
	case phase == play.GaveUp:
		status = s.gaveUpStatus()
	case phase != play.Waiting:
		status = s.ending()
	}
	if s.hint.says.Key() != "" {
		status.Detail = s.hint.says
	}
	if g.Dealing.Busy() || g.Solving.Busy() && g.Phase() == play.Playing {
		status.Detail = words.M("app.thinking")
	}
	return status
}

func (s *playScreen) playingStatus() page.Status {
	g := s.game
	status := page.Status{Headline: words.M("lights.movesLeft", words.Count(g.MovesLeft())), Detail: page.Join(
		page.If(play.Familiar(g.Board().Rules), s.picture().Goal(), s.picture().Rules()),
		when(!g.Deal().Proven, words.M("lights.limitBestFound")),
	)}
	if s.onJourney() {
		status = page.Status{Headline: words.M("journey.moves", words.Int("Used", g.MovesUsed()), words.Int("Fewest", g.Deal().Limit)), Detail: s.journeyTip()}
	} else if g.MovesLeft() < 0 {
		status.Tone, status.Headline = page.Bad, words.M("lights.movesOver", words.Count(-g.MovesLeft()))
		status.Detail = words.M("lights.overHelp")
	}
	status.Detail = page.Join(status.Detail, when(g.Help() != model.Unhelped, words.M("lights.helped")))
	return status
}

// gaveUpStatus counts down the answer. The limit no longer matters.
func (s *playScreen) gaveUpStatus() page.Status {
	solution, known := s.game.Revealed()
	switch {
	case !known && s.game.Failure != nil:
		return page.Status{Tone: page.Bad, Headline: words.M("lights.noAnswer"), Detail: page.Join(page.Reason(s.game.Failure), words.M("lights.searchAgain"))}
	case !known:
		return page.Status{Headline: words.M("app.thinking")}
	}
	return page.Status{
		Headline: words.M("lights.toGo", words.Count(solution.Moves)),
		Detail:   page.Join(words.M("lights.followNumbers"), page.If(solution.Shortest, words.M("lights.noneShorter"), words.M("lights.noneBetterFound"))),
	}
}

// ending sets the player's moves against the solver's, and says what comes next.
func (s *playScreen) ending() page.Status {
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
	_, leads := s.next()
	status.Detail = page.Join(status.Detail, when(deal.Mode != play.Daily, leads))
	return status
}

func dealName(d play.Deal) words.Message {
	switch chapter, place := journey.Locate(d.Level); d.Mode {
	case play.Journey:
		return words.M("journey.board", words.Nested("Name", chapterTexts[chapter].name), words.Int("Place", place), words.Int("Of", journey.ChapterLength))
	case play.Levels:
		return words.M("lights.classicLevel", words.Int("Level", d.Level))
	case play.Daily:
		return words.M("daily.dated", words.Nested("Day", words.Day(d.Day.Time())))
	case play.Free:
		return words.M("lights.free")
	default:
		return words.M("app.ownBoard")
	}
}
