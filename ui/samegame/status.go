package samegame

import (
	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/page"
	"hirameki/ui/samegametext"
)

func (s *screen) relaxed() bool { return s.game.Rules().Relaxed }

func (s *screen) status() page.Status {
	g := s.game
	score := words.M("samegame.score", words.Int("Score", g.Score()))
	if s.relaxed() {
		score = figure(g.Taps(), true)
	}
	switch {
	case s.editing():
		return page.Status{Headline: words.M("samegame.enter"), Detail: words.M("samegame.paintHelp")}
	case s.reviewing():
		return s.reviewStatus()
	case s.finished():
		return s.ending(score)
	case !s.inPlay():
		return page.Status{Headline: words.M("samegame.noMoves"), Detail: page.If(g.Board().Left() == 0, words.M("samegame.noTiles"), words.M("samegame.tooSmall", words.Count(g.Rules().MinGroup)))}
	}
	status := page.Status{Headline: score}
	plan, planned := g.Plan()
	name := page.Named(s.name(), g.Help())
	switch group := s.pointedGroup(); {
	case s.game.Searching():
		status.Progress = max(float32(s.env.Tasks.Now().Sub(s.began))/float32(g.Choices.SolvingTime()), 0.01)
		status.Detail = words.M("app.thinking")
		if planned {
			status.Headline = page.If(s.relaxed(), words.M("samegame.foundTaps", words.Count(g.Taps()+len(plan.Moves))),
				words.M("samegame.foundScore", words.Int("Score", g.Score()+plan.Score)))
			status.Detail = page.Join(status.Detail, s.describePlan(plan))
		}
	case planned && s.game.Answered():
		status.Detail = page.Join(s.describePlan(plan), words.M("samegame.checkPlan"))
	case planned && s.hinted:
		status.Detail = words.M("samegame.hinted")
	case s.game.Solving.Busy():
		status.Detail = words.M("app.thinking")
	case group != nil && (s.previewed != nil || g.Deal().Mode != play.WarmUp): // A warm-up's advice stays in view.
		status.Detail = page.Join(name,
			words.M("samegame.group", words.Count(len(group)), words.Text("Points", signed(g.Rules().Points(len(group))))),
			page.If(s.previewed != nil, words.M("samegame.tapAgain"), words.Message{}))
	default:
		status.Detail = page.Join(name, s.advice())
	}
	return status
}

// describePlan says where a plan leads, and calls it best only if that is proven.
func (s *screen) describePlan(plan samegame.Answer) words.Message {
	score, moves := words.Int("Score", s.game.Score()+plan.Score), words.Count(len(plan.Moves))
	switch {
	case s.relaxed():
		taps := words.Count(s.game.Taps() + len(plan.Moves))
		return page.If(plan.Optimal, words.M("samegame.planFewest", taps), words.M("samegame.planFew", taps))
	case s.game.Choices.Goal == samegame.Clear && plan.Cleared:
		return words.M("samegame.planClears", moves, score)
	case s.game.Choices.Goal == samegame.Clear:
		return page.If(plan.Optimal, words.M("samegame.planNeverClears"), words.M("samegame.planNoClear"))
	}
	return page.Join(
		page.If(plan.Optimal, words.M("samegame.planProven", moves, score), words.M("samegame.planBest", moves, score)),
		page.If(plan.Cleared, words.M("samegame.planAlsoClears"), words.Message{}))
}

// advice is what the status says when there is nothing else to say. Each warm-up teaches one thing.
func (s *screen) advice() words.Message {
	switch v, warmUp := s.game.Rules(), s.game.Deal().WarmUpNumber(); {
	case warmUp > 0:
		return [play.WarmUps]words.Message{words.M("samegame.warmUp1"), words.M("samegame.warmUp2"), words.M("samegame.warmUp3")}[warmUp-1]
	case v.Relaxed:
		return words.M("samegame.relaxedHelp")
	case v.Name() == "":
		return samegametext.Scoring(v.Scoring)
	}
	return words.M("samegame.playHelp")
}

func (s *screen) name() words.Message {
	switch d := s.game.Deal(); d.Mode {
	case play.Random:
		return kindName(d.Kind)
	case play.Daily:
		return words.M("daily.dated", words.Nested("Day", words.Day(d.Day.Time())))
	case play.WarmUp:
		return words.M("samegame.warmUp", words.Int("Number", d.WarmUpNumber()), words.Count(play.WarmUps))
	default:
		return samegametext.List(words.M("app.ownBoard"), samegametext.Unusual(s.game.Rules()))
	}
}

func kindName(k play.Kind) words.Message {
	return samegametext.List(
		words.M("app.board", words.Int("Width", k.Width), words.Int("Height", k.Height), words.Count(k.Colors)),
		samegametext.Unusual(k.Rules()),
		page.If(k.Clearable, words.M("samegame.nameClearable"), words.Message{}),
	)
}
