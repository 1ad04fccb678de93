package lights

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/lights/diagnosis"
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

func (s *solveScreen) fixes() []solve.Fix {
	if s.editor.Impossible == nil {
		return nil
	}
	return s.editor.Impossible.Fixes
}

// offer puts the fix on offer into words: one sentence, and the name of its button.
func (s *solveScreen) offer() (sentence, label words.Message) {
	f, look := s.fixes()[s.fix], s.bare()
	if f.Rules == nil {
		return words.M("solver.slip", s.color("Colour", f.Slip.Value)), words.M("solver.fixSlip", s.color("Colour", f.Slip.Value))
	}
	look.Skin = look.Skin.Reordered(f.Rules.Order)
	moves, color := words.Count(f.Rules.Answer.Moves), words.Nested("Colour", look.ColorName(f.Rules.Answer.Goal))
	switch wraps, cycle := f.Rules.Board.Wrap, words.Nested("Cycle", look.Cycle()); {
	case f.Rules.Order != nil:
		return page.Join(words.M("solver.ifReordered", cycle, moves), when(f.Rules.OtherGoal, words.M("solver.endsIn", color))), words.M("solver.fixOrder")
	case !f.Rules.OtherWrap:
		return words.M("solver.otherGoal", s.color("Asked", uint8(play.GoalOf(s.editor.Board()))), color, moves), words.M("solver.fixGoal", color)
	case f.Rules.OtherGoal:
		return page.If(wraps, words.M("solver.goalIfWrapped", color, moves), words.M("solver.goalIfUnwrapped", color, moves)), words.M("solver.fixGoal", color)
	case wraps:
		return words.M("solver.ifWrapped", moves), words.M("solver.fixWrap")
	}
	return words.M("solver.ifUnwrapped", moves), words.M("solver.fixUnwrap")
}

func (s *solveScreen) impossibleStatus() page.Status {
	status := page.Status{Tone: page.Bad, Headline: words.M("solver.impossible")}
	status.Detail = page.If(s.editor.Impossible.CutShort, words.M("solver.noFixInTime"), words.M("solver.noFix"))
	if len(s.fixes()) > 0 {
		status.Detail, _ = s.offer()
	} else if s.editor.Board().HasDials() {
		status.Detail = words.M("dials.noFix")
	}
	if len(s.fixes()) > 1 {
		status.Headline = words.M("solver.impossibleFix", words.Int("Number", s.fix+1), words.Int("Total", len(s.fixes())))
	}
	return status
}

// markRemedy shows the proof while that is asked for, and otherwise the slips once one is on offer.
func (s *solveScreen) markRemedy(p *board.Picture) {
	p.Values = true
	if fixes := s.fixes(); s.env.Sheets.Open() == s.why {
		p.Witness = s.editor.Impossible.Witness
	} else if len(fixes) > 0 && fixes[s.fix].Rules == nil {
		p.MarkedCells = []int{fixes[s.fix].Slip.Cell}
		for _, f := range fixes {
			if f.Rules == nil {
				p.Dotted = append(p.Dotted, f.Slip.Cell)
			}
		}
	}
}

func (s *solveScreen) fixAction() page.Action {
	if len(s.fixes()) == 0 {
		return page.Action{}
	}
	f := s.fixes()[s.fix]
	a := page.Action{Style: page.Primary, Do: func() { s.edited(s.editor.Fix(f)) }}
	if _, a.Label = s.offer(); f.Rules == nil {
		at := s.view.CellPoint(f.Slip.Cell)
		a.Spoken = words.M("solver.fixSlipAt", words.Nested("Fix", a.Label), words.Int("Row", at.Y+1), words.Int("Column", at.X+1))
	}
	return a
}

func (s *solveScreen) nextFixAction() page.Action {
	return page.Action{Label: words.M("app.next"), Spoken: words.M("solver.nextFix"), Icon: theme.Forward, Enabled: func() bool { return len(s.fixes()) > 1 }, Do: func() {
		s.env.Sheets.Close()
		s.fix = (s.fix + 1) % len(s.fixes())
		if f := s.fixes()[s.fix]; f.Rules == nil {
			s.view.Reveal(s.view.CellPoint(f.Slip.Cell))
		}
	}}
}

// proof works through the proof that there is no solution. Its sheet closes at any change of the board.
func (s *solveScreen) proof() *page.Part {
	b := s.editor.Board()
	proof := diagnosis.Why(b, s.editor.Impossible.Witness)
	boardLeaves, goalLeaves := proof.Remainders()
	colors := words.Int("Colours", proof.Colors)
	weighted := slices.ContainsFunc(proof.Terms, func(t diagnosis.Term) bool { return t.Weight > 1 })
	line := func(title words.Message, value func(diagnosis.Term) int, total, remainder int) *page.Part {
		return page.Lines(page.Text(page.Caption, title), page.Text(page.Strong, words.M("solver.sum",
			words.Text("Terms", addends(proof.Terms, value)), words.Int("Sum", total), words.Int("Remainder", remainder))))
	}
	return page.Column(
		page.Text(page.Small, page.Join(
			words.M("solver.whyAdd"), when(weighted, words.M("solver.whyWeights")),
			words.M("solver.whyKept", colors))),
		line(words.M("solver.whyBoard"), func(t diagnosis.Term) int { return t.Color }, proof.BoardSum, boardLeaves),
		line(page.If(b.AnyColor, words.M("solver.whyAnyGoal"), words.M("solver.whyGoal")), func(t diagnosis.Term) int { return t.Goal }, proof.GoalSum, goalLeaves),
		page.Text(page.Small, words.M("solver.whySo")),
	)
}

// addends writes out a sum, light by light. A long one counts the lights of each colour instead.
func addends(terms []diagnosis.Term, value func(diagnosis.Term) int) string {
	const mostTerms = 30
	var parts []string
	add := func(times, value int) {
		parts = append(parts, page.If(times == 1, strconv.Itoa(value), fmt.Sprintf("%d×%d", value, times)))
	}
	weights := make([]int, puzzle.AppLimits().DialPositions+1)
	for _, t := range terms {
		if len(terms) <= mostTerms {
			add(t.Weight, value(t))
		} else {
			weights[value(t)] += t.Weight
		}
	}
	for value, times := range weights {
		if times > 0 {
			add(times, value)
		}
	}
	return strings.Join(parts, " + ")
}
