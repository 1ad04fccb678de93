package lights

import (
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
	"hirameki/ui/widgets"
)

// hint is what Hint has said about the position. Any move forgets it.
type hint struct {
	says   words.Message
	ringed []int
}

// largeSide is the side from which a hint names its row and column.
const largeSide = 10

// hintAction first tells how far the end is, and blames a detour; then rings a press; and then makes that.
func (s *playScreen) hintAction() page.Action {
	a := page.Action{Label: words.M("app.hint"), Enabled: s.game.InPlay, Do: func() { s.game.Advise(s.advised) }}
	if s.hint.ringed != nil {
		a.Label, a.Do = words.M("coach.pressIt"), func() { s.tap(s.view.SpotAt(s.view.ButtonPoint(s.hint.ringed[0])), widgets.ByKey) }
	}
	return a
}

func (s *playScreen) advised(advice play.Advice, err error) {
	moves, first := words.Count(advice.Moves), s.hint.says.Key() == ""
	switch b, button := s.game.Board(), board.FirstPress(advice.Presses); {
	case err != nil:
		s.env.Feedback.Fail(err)
	case first && advice.Detour > 0:
		s.hint.says = words.M("coach.detour", words.Count(advice.Detour))
	case first:
		s.hint.says = page.If(advice.Shortest, words.M("lights.farShortest", moves), words.M("lights.farBest", moves))
	default:
		at := s.view.ButtonPoint(button)
		s.view.Reveal(at)
		s.hint = hint{ringed: []int{button}, says: page.Join(
			when(min(b.Width, b.Height) >= largeSide && len(b.Buttons) == 0, words.M("coach.where", words.Int("Row", at.Y+1), words.Int("Column", at.X+1))),
			page.If(advice.Shortest, words.M("lights.hintShortest"), words.M("lights.hintBest")),
		)}
	}
}

// giveUpAction tells its cost at a first tap.
func (s *playScreen) giveUpAction() page.Action {
	cost := page.If(s.game.Deal().Mode == play.Levels, words.M("lights.giveUpLevelCost"), words.M("lights.giveUpCost"))
	return scaffold.AfterCost(s.env.Feedback, page.Action{Label: words.M("lights.giveUp"), NotByEnter: true, Do: func() {
		s.game.GiveUp()
		s.moved()
	}}, cost, words.M("lights.giveUpNow"))
}
