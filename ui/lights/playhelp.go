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
	says words.Message
	// reason is nil while the hint only blames the last press.
	reason *play.Reason
}

// largeSide is the side from which a hint names its row and column.
const largeSide = 10

var reasonTexts = [...]words.Message{
	play.Finishes: words.M("coach.finishes"), play.OnlyPress: words.M("coach.onlyPress"), play.OnlyHarmless: words.M("coach.onlyHarmless"),
	play.Chases: words.M("coach.chases"), play.Harmless: words.M("coach.harmless"), play.BySearch: words.M("coach.bySearch"),
}

// hintAction first shows where to look, why, and how far the end is; and then makes the press.
func (s *playScreen) hintAction() page.Action {
	a := page.Action{Label: words.M("app.hint"), Enabled: s.game.InPlay, Do: func() { s.game.Advise(s.advised) }}
	if r := s.hint.reason; r != nil {
		a.Label, a.Do = words.M("coach.pressIt"), func() { s.tap(s.view.SpotAt(s.view.ButtonPoint(r.Button)), widgets.ByKey) }
	}
	return a
}

func (s *playScreen) advised(advice play.Advice, err error) {
	switch {
	case err != nil:
		s.env.Feedback.Fail(err)
	case advice.Detour > 0 && s.hint.says.Key() == "":
		s.hint.says = words.M("coach.detour", words.Count(advice.Detour))
	default:
		s.explain(advice.Solution)
	}
}

func (s *playScreen) explain(solution play.Solution) {
	b, moves := s.game.Board(), words.Count(solution.Moves)
	r := play.Explain(b, solution.Presses)
	at := s.view.ButtonPoint(r.Button)
	if len(r.Cells) == 1 {
		at = s.view.CellPoint(r.Cells[0])
	}
	s.view.Reveal(at)
	s.hint = hint{reason: &r, says: page.Join(
		when(min(b.Width, b.Height) >= largeSide && !hasSwitches(b), words.M("coach.where", words.Int("Row", at.Y+1), words.Int("Column", at.X+1))),
		reasonTexts[r.Kind],
		when(r.Kind != play.Finishes, page.If(solution.Shortest, words.M("lights.farShortest", moves), words.M("lights.farBest", moves))),
	)}
}

// mark shows where to look. Only a press that has no reason is itself given away.
func (h hint) mark(p *board.Picture) {
	switch {
	case h.reason == nil:
	case h.reason.Kind == play.BySearch:
		p.Marked, p.Crosshair = []int{h.reason.Button}, true
	case p.Outlined == nil:
		p.Marked, p.Outlined = nil, h.reason.Cells
	}
}

// giveUpAction tells its cost at a first tap.
func (s *playScreen) giveUpAction() page.Action {
	cost := page.If(s.game.KeepsHelp(), words.M("lights.giveUpDailyCost"), words.M("lights.giveUpCost"))
	if s.inClassic() {
		cost = words.M("lights.giveUpLevelCost")
	}
	return scaffold.AfterCost(s.env.Feedback, page.Action{Label: words.M("lights.giveUp"), NotByEnter: true, Do: func() {
		s.game.GiveUp()
		s.moved()
	}}, cost, words.M("lights.giveUpNow"))
}
