package samegame

import (
	"slices"
	"time"

	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

// playbackStep lets each group be seen before it goes.
const playbackStep = 520 * time.Millisecond

func (s *screen) hint() {
	switch {
	case !s.inPlay():
		s.env.Feedback.Play(sound.Bad)
	case s.hinted || s.game.Answered() || s.game.Searching():
		s.markNext()
	default:
		s.game.Advise(s.env.Tasks.Seed(), func(err error) {
			s.env.Feedback.Fail(err)
			s.markNext()
		})
	}
}

func (s *screen) markNext() {
	s.hinted = true
	s.reveal(s.markedGroup())
}

// reveal brings a group into view on a zoomed board: all of it if it fits, and else its first tile.
func (s *screen) reveal(group []samegame.Move) {
	for _, m := range slices.Backward(group) {
		s.grid.Reveal(pointOf(m, s.game.Board().Height()))
	}
}

func (s *screen) solve() {
	s.env.Sheets.Close()
	s.began, s.hinted = s.env.Tasks.Now(), false
	s.game.Solve(s.env.Tasks.Seed(), func(err error) {
		s.env.Feedback.Fail(err)
		s.reveal(s.markedGroup())
	})
	s.runClock()
}

// runClock keeps the bar moving, also while the score stands still.
func (s *screen) runClock() {
	s.clock.Start(200*time.Millisecond, func() {
		if !s.game.Searching() {
			s.clock.Stop()
		}
	})
}

func (s *screen) solveAction() page.Action {
	if s.game.Searching() {
		return page.Action{Label: words.M("app.stop"), Icon: theme.Stop, Style: page.Primary, Do: s.game.Solving.Stop}
	}
	return page.Action{Label: words.M("app.solve"), Icon: theme.Spark, Do: s.solve, Enabled: s.inPlay}
}

// markedGroup returns the group that a hint or the plan marks, or nil.
func (s *screen) markedGroup() []samegame.Move {
	if plan, ok := s.game.Plan(); ok && (s.game.Answered() || s.hinted) {
		return s.game.Removable(plan.Moves[0])
	}
	return nil
}

func (s *screen) planRow() *page.Part {
	return page.Row(
		page.Button(page.Action{Label: words.M("app.step"), Icon: theme.Step, Do: s.stopOrStep}),
		page.Wide(1.2, page.LiveButton(func() page.Action {
			if s.playing.Running() {
				return page.Action{Label: words.M("app.pause"), Icon: theme.Pause, Style: page.Primary, Do: s.playOrPause}
			}
			return page.Action{Label: words.M("samegame.playBack"), Icon: theme.Play, Style: page.Primary, Do: s.playOrPause}
		})),
		page.When(s.cramped, page.IconButton(s.env.Sheets.TakeAway())),
		page.IconButton(page.Action{Label: words.M("samegame.hidePlan"), Icon: theme.Close, Do: func() {
			s.playing.Stop()
			s.game.Dismiss()
			s.hinted = false
		}}),
	)
}

func (s *screen) stopOrStep() {
	if s.game.Searching() {
		s.game.Solving.Stop()
	} else if s.game.Answered() {
		s.playing.Stop()
		s.step()
	}
}

func (s *screen) step() {
	plan, ok := s.game.Plan()
	if !ok {
		s.playing.Stop()
		return
	}
	s.remove(plan.Moves[0])
	s.Save()
}

func (s *screen) playOrPause() {
	if s.playing.Running() {
		s.playing.Stop()
		return
	}
	s.playing.Start(playbackStep, s.step)
	s.step()
}
