package solverview

import (
	"math/big"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
)

func (s *screen) status() page.Status {
	ed := s.editor
	switch button := s.button(); {
	case ed.Stage() == solve.Confirmed:
		return page.Status{
			Tone: page.Good, Headline: page.If(solve.GoalOf(ed.Board()) == 0, words.M("solver.dark"), words.M("solver.reached")),
			Detail: words.M("solver.confirmed"),
		}
	case ed.Stage() == solve.Checking:
		return s.answerStatus()
	case ed.Progress() != nil:
		best := ed.Progress().Best
		return page.Status{
			Headline: length(best.Moves, false), Detail: page.Join(solutions(best.Solutions), words.M("solver.improving")),
			Progress: max(float32(ed.Progress().Done), float32(s.env.Tasks.Now().Sub(s.began))/float32(solve.SolvingTime)),
		}
	case ed.Solving.Busy():
		return page.Status{Headline: words.M("app.thinking")}
	case s.impossible():
		return s.impossibleStatus()
	case button != lightsboard.None && s.tool == wireTool:
		name := words.Text("Name", layout.SwitchName(button))
		return page.Status{Headline: words.M("solver.wiringSwitch", name), Detail: words.M("solver.wiringDrawing", name)}
	case button != lightsboard.None:
		return page.Status{Headline: toolTexts[reachTool].Headline, Detail: words.M("solver.reachDrawing")}
	case s.hasTool():
		return toolTexts[s.tool]
	}
	return page.Status{Headline: words.M("solver.enterTitle"), Detail: page.Join(
		page.If(hasSwitches(ed.Board()), words.M("solver.enterLamps"), words.M("solver.enter")),
		page.If(solve.GoalOf(ed.Board()) == solve.Picture, words.M("solver.cornerGoal"), words.Message{}),
		page.If(s.compact(), words.Message{}, words.M("solver.orType")),
	)}
}

func (s *screen) answerStatus() page.Status {
	ed, a := s.editor, s.editor.Answer()
	var ending words.Message
	if ed.Board().AnyColor {
		ending = words.M("solver.endsIn", words.Nested("Colour", lightsboard.ColorName(ed.EndColor())))
	}
	left := words.Count(ed.PressesLeft())
	return page.Status{Headline: length(a.Moves(), a.Shortest), Detail: page.Join(
		page.If(hasSwitches(ed.Board()), words.M("solver.checkSwitches", left), words.M("solver.check", left)), ending,
		solutions(a.Solutions), page.If(a.Shortest, words.M("solver.proven"), words.M("solver.unproven")),
	)}
}

func length(moves int, shortest bool) words.Message {
	return page.If(shortest, words.M("solver.shortest", words.Count(moves)), words.M("solver.bestFound", words.Count(moves)))
}

func solutions(n *big.Int) words.Message {
	const mostDigits = 15
	if digits := n.String(); len(digits) > mostDigits {
		return words.M("solver.manySolutions", words.Text("Lead", digits[:1]+"."+digits[1:2]), words.Int("Power", len(digits)-1))
	}
	grouped := n.String()
	for i := len(grouped) - 3; i > 0; i -= 3 {
		grouped = grouped[:i] + "," + grouped[i:]
	}
	return words.M("solver.solutions", words.Count(n.Int64()), words.Text("Number", grouped))
}
