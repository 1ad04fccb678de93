package lights

import (
	"hirameki/model"
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

// coaching is what the coach has said about the position. Any move forgets it.
type coaching struct {
	// says stands in the status for as long as the buttons that it explains.
	says   words.Message
	ringed []int
	// offersUndo is set once a hint has blamed the last press.
	offersUndo bool
	// warned is set once the player has been told that the distance counts as help.
	warned bool
}

// largeSide is the side from which a hint names its row and column.
const largeSide = 10

// showHint offers to undo a press that made the way longer. Otherwise, or if asked again, it rings a press.
func (s *gameScreen) showHint() {
	if !s.game.InPlay() {
		s.env.Feedback.Play(sound.Bad)
		return
	}
	s.game.Advise(func(advice play.Advice, err error) {
		switch {
		case err != nil:
			s.env.Feedback.Fail(err)
		case advice.Detour > 0 && !s.coach.offersUndo && s.coach.ringed == nil:
			s.coach = coaching{offersUndo: true, says: words.M("coach.detour", words.Count(advice.Detour))}
		default:
			s.ring(advice.Solution)
		}
	})
}

func (s *gameScreen) ring(solution play.Solution) {
	b, button := s.game.Board(), lightsboard.FirstPress(solution.Presses)
	at := s.view.ButtonPoint(button)
	s.view.Reveal(at)
	hint := page.If(solution.Shortest, words.M("lights.hintShortest"), words.M("lights.hintBest"))
	if min(b.Width, b.Height) >= largeSide && len(b.Buttons) == 0 {
		hint = page.Join(words.M("coach.where", words.Int("Row", at.Y+1), words.Int("Column", at.X+1)), hint)
	}
	s.coach = coaching{ringed: []int{button}, says: hint}
}

func (s *gameScreen) undoDetour() {
	s.game.Undo()
	s.moved()
}

// howFarAction changes its label with the warning, so that a double tap cannot pass it.
func (s *gameScreen) howFarAction() page.Action {
	return page.Action{
		Label: page.If(s.coach.warned, words.M("coach.tellMe"), words.M("lights.howFar")),
		Icon:  theme.Flag, Style: page.Tool, Do: s.howFar, Enabled: s.game.InPlay,
	}
}

func (s *gameScreen) howFar() {
	switch {
	case !s.game.InPlay():
		s.env.Feedback.Play(sound.Bad)
	case s.game.Help() == model.Unhelped && !s.coach.warned:
		s.coach = coaching{warned: true, says: words.M("coach.warning")}
	default:
		if s.coach.warned {
			s.coach = coaching{}
		}
		s.game.Distance(func(solution play.Solution, err error) {
			if s.env.Feedback.Fail(err); err == nil {
				s.env.Feedback.Notify(page.Neutral, distance(solution))
			}
		})
	}
}

func distance(solution play.Solution) words.Message {
	moves := words.Count(solution.Moves)
	return page.If(solution.Shortest, words.M("lights.farShortest", moves), words.M("lights.farBest", moves))
}
