package solverview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/lights/diagnosis"
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

func (s *screen) fixes() []solve.Fix {
	if !s.impossible() {
		return nil
	}
	return s.editor.Impossible().Fixes
}

func (s *screen) hasFixes() bool { return len(s.fixes()) > 0 }

func (s *screen) hasOtherFixes() bool { return len(s.fixes()) > 1 }

// offer puts the fix on offer into words: one sentence, and the name of its button.
func (s *screen) offer() (sentence, label words.Message) {
	f := s.fixes()[s.fix]
	if f.Rules == nil {
		color := words.Nested("Colour", lightsboard.ColorName(f.Slip.Value))
		return words.M("solver.slip", color), words.M("solver.fixSlip", color)
	}
	moves, color := words.Count(f.Rules.Answer.Moves), words.Nested("Colour", lightsboard.ColorName(f.Rules.Answer.Goal))
	switch wraps := f.Rules.Board.Wrap; {
	case !f.Rules.OtherWrap:
		asked := words.Nested("Asked", lightsboard.ColorName(uint8(solve.GoalOf(s.editor.Board()))))
		return words.M("solver.otherGoal", asked, color, moves), words.M("solver.fixGoal", color)
	case f.Rules.OtherGoal:
		return page.If(wraps, words.M("solver.goalIfWrapped", color, moves), words.M("solver.goalIfUnwrapped", color, moves)), words.M("solver.fixGoal", color)
	case wraps:
		return words.M("solver.ifWrapped", moves), words.M("solver.fixWrap")
	}
	return words.M("solver.ifUnwrapped", moves), words.M("solver.fixUnwrap")
}

func (s *screen) impossibleStatus() page.Status {
	status := page.Status{Tone: page.Bad, Headline: words.M("solver.impossible")}
	if !s.hasFixes() {
		status.Detail = page.If(s.editor.Impossible().CutShort, words.M("solver.noFixInTime"), words.M("solver.noFix"))
		return status
	}
	if s.hasOtherFixes() {
		status.Headline = words.M("solver.impossibleFix", words.Int("Number", s.fix+1), words.Int("Total", len(s.fixes())))
	}
	status.Detail, _ = s.offer()
	return status
}

// impossiblePicture shows the proof while that is asked for, and otherwise the slips once one is on offer.
func (s *screen) impossiblePicture() lightsboard.Picture {
	p := lightsboard.Picture{Board: s.editor.Board(), Values: true}
	switch fixes := s.fixes(); {
	case s.env.Sheets.Open() == s.why:
		p.Witness = s.editor.Impossible().Witness
	case len(fixes) > 0 && fixes[s.fix].Rules == nil:
		p.MarkedCells = []int{fixes[s.fix].Slip.Cell}
		for _, f := range fixes {
			if f.Rules == nil {
				p.Dotted = append(p.Dotted, f.Slip.Cell)
			}
		}
	}
	return p
}

func (s *screen) fixAction() page.Action {
	f := s.fixes()[s.fix]
	a := page.Action{Style: page.Primary, Do: func() {
		s.edit(func() error { return s.editor.Fix(f) })
		s.solve()
	}}
	if _, a.Label = s.offer(); f.Rules == nil {
		at := s.view.CellPoint(f.Slip.Cell)
		a.Spoken = words.M("solver.fixSlipAt", words.Nested("Fix", a.Label), words.Int("Row", at.Y+1), words.Int("Column", at.X+1))
	}
	return a
}

func (s *screen) nextFixAction() page.Action {
	return page.Action{Label: words.M("app.next"), Spoken: words.M("solver.nextFix"), Icon: theme.Forward, Do: func() {
		s.env.Sheets.Close()
		s.fix = (s.fix + 1) % len(s.fixes())
		if f := s.fixes()[s.fix]; f.Rules == nil {
			s.view.Reveal(s.view.CellPoint(f.Slip.Cell))
		}
	}}
}

func (s *screen) whyAction() page.Action { return s.env.Sheets.Action(theme.Book, s.why) }

// whySheet works through the proof. It closes at any change of the board.
func (s *screen) whySheet() *page.Sheet {
	return &page.Sheet{Title: words.M("solver.why"), Body: func() *page.Part {
		b, proof := s.editor.Board(), s.editor.Impossible().Proof
		boardLeaves, goalLeaves := proof.Remainders()
		colors := words.Int("Colours", proof.Colors)
		weighted := slices.ContainsFunc(proof.Terms, func(t diagnosis.Term) bool { return t.Weight > 1 })
		line := func(title words.Message, value func(diagnosis.Term) int, total, remainder int) *page.Part {
			return page.Lines(page.Text(page.Caption, title), page.Text(page.Strong, words.M("solver.sum",
				words.Text("Terms", addends(proof.Terms, value)), words.Int("Sum", total), words.Int("Remainder", remainder))))
		}
		return page.Column(
			page.Text(page.Small, page.Join(
				words.M("solver.whyAdd"), page.If(weighted, words.M("solver.whyWeights"), words.Message{}),
				words.M("solver.whyKept", colors))),
			line(words.M("solver.whyBoard"), func(t diagnosis.Term) int { return t.Color }, proof.BoardSum, boardLeaves),
			line(page.If(b.AnyColor, words.M("solver.whyAnyGoal"), words.M("solver.whyGoal")), func(t diagnosis.Term) int { return t.Goal }, proof.GoalSum, goalLeaves),
			page.Text(page.Small, words.M("solver.whySo")),
		)
	}}
}

// addends writes out a sum, light by light. A long one counts the lights of each colour instead.
func addends(terms []diagnosis.Term, value func(diagnosis.Term) int) string {
	const mostTerms = 30
	var parts []string
	add := func(times, value int) {
		parts = append(parts, page.If(times == 1, strconv.Itoa(value), fmt.Sprintf("%d×%d", value, times)))
	}
	var weights [play.MaxColors + 1]int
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
