package scaffold

import (
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

// Stage is how far a person's puzzle has come.
type Stage uint8

// The stages.
const (
	Entering  Stage = iota // a tap changes the puzzle
	Searching              // for a hint or an answer
	Hinting                // a tap is a move, and at most one is shown
	Following              // a tap is a move, and the whole answer is shown
	Finished
)

// Solve describes a Solve screen: say what it is, enter it, see its rules in
// one line, take one hint or the whole answer, and follow that.
type Solve struct {
	Env  *page.Env
	Game page.Timeline
	// Moved follows Undo, Redo and Restart.
	Moved func()
	// Name is the puzzle's, and Picker builds the page that asks what a new one is, and lists the person's own.
	Name   func() words.Message
	Picker func() *page.Page
	Stage  func() Stage

	// Rules says in one line what is solved, and what of that was assumed. A tap on it calls ChangeRules.
	Rules       func() words.Message
	ChangeRules func()

	// Hint shows one move, and Solve the whole answer. Stop ends a search with its
	// best so far, Step makes the answer's next move, and Edit goes back to Entering.
	Hint, Solve, Stop, Step, Edit func()
	// HintFirst makes One hint the prominent button while entering, and not Solve.
	HintFirst bool
	// Adjust, if set, may change the two buttons that the stage has, as for a remedy.
	Adjust func(left, right *page.Action)
}

// Page completes a page. Its Controls stand between the rules and the buttons,
// and should have one height at every stage, as page.Swap gives.
func (s Solve) Page(p page.Page) *page.Page {
	const toolWidth = 52
	history := page.NewHistoryActions(s.Game, s.Moved)
	edit := page.Action{Label: words.M("solve.edit"), Icon: theme.Pencil, Do: s.Edit, Enabled: func() bool { return s.Stage() != Entering }}
	rules := page.ContentButton(4, page.Row(page.Fixed(1, page.Space(1)), page.High(36, page.LiveText(page.Small, s.Rules)), page.Fixed(20, page.Glyph(theme.Forward))),
		func() page.Action {
			return page.Action{Label: words.M("solve.rules"), Style: page.Panel, Do: s.ChangeRules}
		})
	button := func(side int) *page.Part { return offer(func() page.Action { return s.buttons()[side] }) }
	p.Controls = []*page.Part{
		page.Tight(rules, page.When(edit.Applies, page.Fixed(toolWidth, tool(fixed(edit)))), page.Fixed(1, page.Space(toolHeight))),
		page.Column(p.Controls...),
		page.Tight(page.Fixed(toolWidth, tool(fixed(history.Undo))), page.Row(button(0), button(1)), page.Fixed(toolWidth, tool(s.Env.Sheets.More))),
	}
	p.Hint = func() {
		if stage := s.Stage(); stage == Entering || stage == Hinting {
			s.Hint()
		}
	}
	p.Enter = func() {
		for _, a := range s.buttons() {
			if a.Style == page.Primary {
				enter(a)
			}
		}
	}
	return complete(s.Env, p, s.Name, s.Picker, history, page.Offer(history.Restart))
}

// SolvePicker asks what the puzzle is. The person's own come last, or else first, and the starts then have a title that sets them apart.
func SolvePicker(e *page.Env, starts []Choice, yours func() (own Group, first bool)) *page.Page {
	return Picker(e, words.M("picker.what"), func() []Group {
		own, first := yours()
		if first && len(own.Choices) > 0 {
			return []Group{own, {Title: words.M("solve.another"), Choices: starts}, Ways(e)}
		}
		return []Group{{Choices: starts}, Ways(e), own}
	})
}

func (s Solve) buttons() [2]page.Action {
	left := page.Action{Label: words.M("solve.oneHint"), Icon: theme.Hint, Do: s.Hint}
	right := page.Action{Label: words.M("app.solve"), Icon: theme.Spark, Do: s.Solve}
	prominent := &right
	switch s.Stage() {
	case Entering:
		prominent = page.If(s.HintFirst, &left, &right)
	case Hinting:
		prominent = &left
	case Searching:
		left, right = page.Action{}, page.Action{Label: words.M("app.stop"), Icon: theme.Stop, Do: s.Stop}
	case Following:
		left, right = page.Action{}, page.Action{Label: words.M("solve.step"), Icon: theme.Step, Do: s.Step}
	case Finished:
		left, right = page.Action{}, page.Action{Label: words.M("solve.another"), Icon: theme.Plus, Do: func() { s.Env.Nav.Push(s.Picker()) }}
	}
	prominent.Style = page.Primary
	if s.Adjust != nil {
		s.Adjust(&left, &right)
	}
	return [2]page.Action{left, right}
}
