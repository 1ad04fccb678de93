package solverview

import (
	"slices"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

// rulesLine is the button that sums up the rules, and opens their sheet.
func (s *screen) rulesLine() *page.Part {
	return page.LiveButton(func() page.Action {
		a := s.env.Sheets.Action(theme.Down, s.rules)
		a.Label = summary(s.editor.Entered())
		a.Spoken = words.M("solver.rulesSpoken", words.Nested("Summary", a.Label))
		return a
	})
}

// summary is the rules in a line, such as "5×5 • Plus • all black".
func summary(b lights.Board) words.Message {
	line := words.M("solver.size", words.Int("Width", b.Width), words.Int("Height", b.Height))
	ring, start := layout.IsRing(b.Rules), solve.StartOf(b.Rules)
	add := func(applies bool, part words.Message) {
		if applies {
			line = words.M("solver.parts", words.Nested("First", line), words.Nested("Second", part))
		}
	}
	switch {
	case ring:
		line = words.M("solver.ringOf", words.Count(len(b.Cells)))
	case start == solve.Switches:
		line = words.M("solver.lampCount", words.Count(lightCount(b)))
	case solve.HoneycombSide(b) > 0:
		line = words.M("solver.lightCount", words.Count(lightCount(b)))
	}
	add(start != solve.Ring, pressName(b.Rules))
	add(b.Wrap && !ring, words.M("solver.wraps"))
	add(true, goalName(solve.GoalOf(b)))
	return line
}

func lightCount(b lights.Board) (count int) {
	for cell := range b.Cells {
		count += page.If(b.IsHole(cell), 0, 1)
	}
	return count
}

func pressName(r lights.Rules) words.Message {
	switch {
	case len(r.Buttons) > 0:
		return words.M("solver.switchCount", words.Count(len(r.Buttons)))
	case len(r.Custom) > 0:
		return words.M("solver.ownPatterns")
	case r.Drawing == solve.NeighborsOnly.Board(r.Colors).Drawing:
		return startNames[solve.NeighborsOnly]
	case r.Drawing != "":
		return words.M("solver.drawn")
	}
	return lightsboard.PatternName(r.Pattern)
}

func goalName(goal solve.Goal) words.Message {
	switch goal {
	case solve.AnyColor:
		return words.M("solver.allSame")
	case solve.Picture:
		return words.M("solver.aPicture")
	}
	return words.M("solver.allColor", words.Nested("Colour", lightsboard.ColorName(uint8(goal))))
}

// rulesSheet has the gallery, and under it every rule by itself.
func (s *screen) rulesSheet() *page.Sheet {
	done := page.Action{Label: words.M("app.done"), Icon: theme.Check, Do: s.env.Sheets.Close}
	return &page.Sheet{Title: words.M("solver.rulesTitle"), Confirm: done, Body: func() *page.Part {
		return page.Column(s.gallery(), s.sizeControls(), s.goalControls(), s.pressControls(), s.toolButtons(), s.colorControls())
	}}
}

// when shows a part while something is true of the entered board.
func (s *screen) when(is func(lights.Board) bool, p *page.Part) *page.Part {
	return page.When(func() bool { return is(s.editor.Entered()) }, p)
}

func hasSwitches(b lights.Board) bool { return len(b.Buttons) > 0 }

func (s *screen) sizeControls() *page.Part {
	ed := s.editor
	width := bind(s, func(b lights.Board) int { return b.Width }, func(w int) error { return ed.Resize(w, ed.Board().Height) })
	height := bind(s, func(b lights.Board) int { return b.Height }, func(h int) error { return ed.Resize(ed.Board().Width, h) })
	switches := bind(s, lights.Board.ButtonCount, ed.SetSwitches)
	isHexagon := func(b lights.Board) bool { return solve.HoneycombSide(b) > 0 }
	return page.Column(
		s.when(isHexagon, page.Stepper(words.M("solver.side"), 2, play.MaxSide/2, bind(s, solve.HoneycombSide, ed.SetHoneycombSide))),
		s.when(func(b lights.Board) bool { return !isHexagon(b) && b.Pattern != lights.Merlin }, page.Column(
			page.Stepper(words.M("app.width"), 1, play.MaxSide, width),
			page.Stepper(words.M("app.height"), 1, play.MaxSide, height),
		)),
		s.when(hasSwitches, page.Stepper(words.M("solver.switches"), 1, puzzle.AppLimits().RuledCells, switches)),
	)
}

// goalControls has a radio group for each number of colours, of which one shows.
func (s *screen) goalControls() *page.Part {
	var groups []*page.Part
	for colors := play.MinColors; colors <= play.MaxColors; colors++ {
		radio := page.Radio[solve.Goal]{Label: words.M("solver.goal"), Value: bind(s, solve.GoalOf, s.editor.SetGoal)}
		for color := range colors {
			radio.Options = append(radio.Options, page.Option[solve.Goal]{Value: solve.Goal(color), Label: lightsboard.ColorName(uint8(color))})
		}
		radio.Options = append(radio.Options, page.Option[solve.Goal]{Value: solve.AnyColor, Label: words.M("solver.anyColor")})
		groups = append(groups, s.when(func(b lights.Board) bool { return b.Colors == colors }, radio.Stacked()))
	}
	return page.Lines(groups...)
}

func (s *screen) pressControls() *page.Part {
	ed, all := s.editor, lights.Patterns()
	// Its value is a place in the list, as a drawing and switches are none of the patterns.
	patterns := page.Radio[int]{Label: words.M("lights.pattern"), Value: bind(s,
		func(b lights.Board) int {
			return page.If(b.Drawing != "" || hasSwitches(b), -1, slices.Index(all, b.Pattern))
		},
		func(i int) error { return ed.SetPattern(all[i]) },
	)}
	for i, p := range all {
		patterns.Options = append(patterns.Options, page.Option[int]{Value: i, Label: lightsboard.PatternName(p)})
	}
	ownLight := bind(s, func(b lights.Board) bool { return solve.StepsOwnLight(b.Rules) }, func(bool) error { return ed.ToggleOwnLight() })
	wrap := bind(s, func(b lights.Board) bool { return b.Wrap }, ed.SetWrap)
	return page.Lines(
		patterns.Stacked(),
		s.when(func(b lights.Board) bool { return solve.HasStencil(b.Rules) }, page.Check(words.M("solver.ownLight"), ownLight)),
		s.when(func(b lights.Board) bool { return !hasSwitches(b) }, page.Check(words.M("lights.wrap"), wrap)),
	)
}

func (s *screen) toolButtons() *page.Part {
	var buttons []*page.Part
	for t := lightTool + 1; t < toolCount; t++ {
		buttons = append(buttons, s.when(func(b lights.Board) bool { return t.suits(b.Rules) }, page.Button(page.Action{
			Label: toolTexts[t].Headline, Do: func() { s.pick(t) }, Selected: func() bool { return s.tool == t },
		})))
	}
	return page.Section(words.M("solver.draw"), page.Flow(100, []int{2}, buttons...))
}

func (s *screen) colorControls() *page.Part {
	ed := s.editor
	return page.Column(
		page.Check(words.M("solver.fromOne"), bind(s, func(b lights.Board) bool { return b.First == 1 }, ed.SetFromOne)),
		s.when(func(b lights.Board) bool { return b.Colors == 2 }, page.Button(page.Action{
			Label: words.M("solver.invert"), Icon: theme.Flip, Do: func() { s.edit(ed.Invert) },
		})),
		page.Button(page.Action{Label: words.M("solver.reset"), Icon: theme.Restart, Do: func() {
			s.tool = lightTool
			s.edit(func() error { return ed.Open(play.PlainBoard()) })
			s.rewindCursor()
		}}),
	)
}
