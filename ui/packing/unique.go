package packing

import (
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

// counted makes a page one of the editor's, on which the solutions are counted after every change.
func (s *solveScreen) counted(p *page.Page) *page.Page {
	p.Shown = func() {
		s.game.Editing = true
		s.game.Recount()
	}
	return p
}

// solutions says how many ways there are to finish the position, as far as they have been counted.
func (s *solveScreen) solutions() words.Message {
	switch c := s.game.Remaining; {
	case c == nil:
		return page.If(s.game.Counting.Busy(), words.M("challenge.counting"), words.Message{})
	case !c.Complete:
		return words.M("pentomino.remainingAtLeast", words.Count(c.Total))
	default: // Both counts are given where they differ, as the list of solutions shows the smaller.
		return words.M(page.If(c.Distinct == c.Total, "pentomino.remaining", "pentomino.remainingAlike"), words.Count(c.Total), words.Int("Distinct", c.Distinct))
	}
}

// makeUnique is not for solids, where a given piece could hang in the air.
func (s *solveScreen) makeUnique() page.Action {
	return page.Action{Label: words.M("challenge.makeUnique"), Icon: theme.Spark, Enabled: func() bool {
		_, blocked := s.game.State().Set.Obstacle()
		return !blocked && !s.board.solid() && s.board.look().missingPegs() == 0
	}, Do: func() {
		s.env.Sheets.Close()
		s.env.Nav.PopAll()
		s.game.MakeUnique(s.madeUnique)
	}}
}

func (s *solveScreen) madeUnique(added int, proven bool, err error) {
	if s.board.changed(err); err != nil {
		return
	}
	news := words.M(page.If(proven, "challenge.uniqueProven", "challenge.uniqueFound"), words.Count(added))
	s.env.Feedback.Notify(page.Good, page.If(added == 0, words.M("challenge.uniqueAlready"), news))
	s.env.Feedback.Play(sound.Click)
}
