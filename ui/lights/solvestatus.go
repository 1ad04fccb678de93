package lights

import (
	"math/big"

	"fyne.io/fyne/v2"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
)

func (s *solveScreen) status() page.Status {
	ed, b := s.editor, s.editor.Board()
	switch stage := s.stage(); {
	case stage == scaffold.Finished:
		return page.Status{Tone: page.Good, Headline: words.M("solver.reached"), Detail: words.M("solver.confirmed")}
	case stage != scaffold.Searching && s.answered() && ed.State().Left() == 0:
		return page.Status{Tone: page.Bad, Headline: page.If(ed.Impossible != nil, words.M("dials.deadEnd"), words.M("lights.noAnswer")), Detail: when(ed.Impossible != nil, words.M("dials.deadEndHelp"))}
	case stage == scaffold.Hinting && s.hinted && b.HasDials():
		return page.Status{Headline: words.M("lights.toGo", words.Count(ed.State().Left())), Detail: s.nextMove()}
	case stage == scaffold.Hinting:
		return page.Status{
			Headline: words.M("lights.toGo", words.Count(ed.State().Left())),
			Detail:   page.If(s.hinted, page.If(ed.State().Answer.Shortest, words.M("lights.hintShortest"), words.M("lights.hintBest")), words.M("solver.goOn")),
		}
	case stage == scaffold.Following:
		return s.answerStatus()
	case ed.Progress != nil:
		best := ed.Progress.Best
		return page.Status{
			Headline: length(best.Moves, false), Detail: page.Join(solutions(best.Solutions), words.M("solver.improving")),
			Progress: max(float32(ed.Progress.Done), float32(s.env.Tasks.Now().Sub(s.began))/float32(solve.SolvingTime)),
		}
	case stage == scaffold.Searching:
		return page.Status{Headline: words.M("app.thinking")}
	case ed.Impossible != nil:
		return s.impossibleStatus()
	case s.wired != board.None && s.tool == wireTool:
		name := words.Text("Name", layout.SwitchName(s.wired))
		return page.Status{Headline: words.M("solver.wiringSwitch", name), Detail: words.M("solver.wiringDrawing", name)}
	case s.wired != board.None:
		return page.Status{Headline: toolTexts[reachTool].Headline, Detail: words.M("solver.reachDrawing")}
	case s.tool != lightTool:
		return toolTexts[s.tool]
	case ed.State().Learning():
		return s.trialStatus()
	case hasSteps(b):
		return page.Status{Headline: words.M("solver.readyTitle"), Detail: page.Join(words.M("dials.ready"), when(hasSwitches(b), words.M("dials.tapLever")))}
	case ed.Deal().Brought && !ed.Blank():
		return page.Status{Headline: words.M("solver.readyTitle"), Detail: words.M("solver.ready")}
	}
	return page.Status{Headline: words.M("solver.enterTitle"), Detail: page.Join(
		page.If(hasSwitches(b), words.M("solver.enterLamps"), words.M("solver.enter")),
		when(play.GoalOf(b) == play.Picture, words.M("solver.cornerGoal")),
		when(!fyne.CurrentDevice().IsMobile(), words.M("solver.orType")),
	)}
}

func (s *solveScreen) answerStatus() page.Status {
	d := s.editor.State()
	a, left, end := d.Answer, words.Count(d.Left()), d.Entered
	if end.AnyColor {
		end = d.End()
	}
	last := s.color("Colour", end.Cells[solve.NextLight(end, 0, 1)])
	how := page.If(hasSwitches(end), words.M("solver.checkSwitches", left), words.M("solver.check", left))
	if end.OrderMatters() {
		how = page.Join(s.nextMove(), words.M("dials.inOrder", left))
	} else if !play.Playable(end) {
		how = page.If(end.Reversible, words.M("dials.checkSigned", left), words.M("dials.check", left))
	}
	return page.Status{Headline: length(a.Length(), a.Shortest), Detail: page.Join(
		when(d.From != nil, words.M("solver.fromSlip")), how,
		when(end.AnyColor, page.If(end.Face == lights.Lamp, words.M("solver.endsIn", last), words.M("dials.endsAt", last))),
		when(d.From == nil && play.Playable(end), solutions(a.Solutions)), page.If(a.Shortest, words.M("solver.proven"), words.M("solver.unproven")),
	)}
}

// color names one of the board's colours, for a message.
func (s *solveScreen) color(arg string, value uint8) words.Arg {
	return words.Nested(arg, s.bare().ColorName(value))
}

func length(moves int, shortest bool) words.Message {
	return page.If(shortest, words.M("solver.shortest", words.Count(moves)), words.M("solver.bestFound", words.Count(moves)))
}

func solutions(n *big.Int) words.Message {
	const mostDigits = 15
	if n == nil || n.Sign() == 0 {
		return words.Message{}
	} else if digits := n.String(); len(digits) > mostDigits {
		return words.M("solver.manySolutions", words.Text("Lead", digits[:1]+"."+digits[1:2]), words.Int("Power", len(digits)-1))
	}
	grouped := n.String()
	for i := len(grouped) - 3; i > 0; i -= 3 {
		grouped = grouped[:i] + "," + grouped[i:]
	}
	return words.M("solver.solutions", words.Count(n.Int64()), words.Text("Number", grouped))
}
