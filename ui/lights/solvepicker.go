package lights

import (
	"slices"

	"hirameki/model"
	"hirameki/model/lights/solve"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
)

var startNames = map[solve.Start]words.Message{
	solve.Classic:       words.M("solver.classic"),
	solve.Ring:          words.M("solver.ring"),
	solve.RowAndColumn:  board.PatternName(lights.Lines),
	solve.NeighborsOnly: words.M("solver.neighbors"),
	solve.Honeycomb:     board.PatternName(lights.Hex),
	solve.MagicSquare:   board.PatternName(lights.Merlin),
	solve.Switches:      words.M("solver.switchesAndLamps"),
	solve.Statues:       words.M("dials.title"),
	solve.FromText:      words.M("solver.fromText"),
	solve.FromPicture:   words.M("solver.fromPicture"),
}

// offeredStarts are in the picker's order, each with the press that shows it best.
var offeredStarts = []struct {
	solve.Start
	press int
}{
	{solve.Classic, 12}, {solve.Switches, 0}, {solve.Ring, 0}, {solve.RowAndColumn, 5}, {solve.NeighborsOnly, 5}, {solve.Honeycomb, 1}, {solve.MagicSquare, 0},
}

func puzzleName(deal solve.InitialBoard) words.Message {
	name, named := startNames[deal.Start]
	return page.If(named, words.M("solver.numbered", words.Nested("Name", name), words.Int("Number", deal.Number)), words.M("app.ownBoard"))
}

func (s *solveScreen) Picker() *page.Page {
	var starts []scaffold.Choice
	for _, start := range offeredStarts {
		r := start.Board().Rules
		if start.Start == solve.Switches {
			r.Buttons = [][]int{{0, 2}, {1}}
		}
		picture := sample(r, start.press)
		picture.Marked = []int{start.press}
		starts = append(starts, scaffold.Choice{Title: startNames[start.Start], Picture: picture.Draw, Start: func() {
			if s.turned(s.editor.Begin(start.Start)); hasSwitches(s.editor.Board()) {
				s.pick(wireTool) // Switches do nothing until they are wired.
			}
		}})
	}
	starts = slices.Insert(starts, 1, scaffold.Choice{Title: startNames[solve.Statues], Picture: board.DialSample().Draw, Start: func() {
		s.turned(s.editor.Begin(solve.Statues))
		s.env.Nav.Push(s.rulesForm(func() {})) // Passing this form on the way in confirms no goal.
	}})
	return scaffold.SolvePicker(s.env, starts, func() (scaffold.Group, bool) {
		return scaffold.Kept(words.M("picker.yours"), s.editor.Puzzles(), s.ownPuzzle), true
	})
}

func (s *solveScreen) ownPuzzle(k model.Kept[solve.Draft, solve.InitialBoard, solve.Edit]) (scaffold.Choice, bool) {
	b := k.State.Entered
	caption := words.M("app.board", words.Int("Width", b.Width), words.Int("Height", b.Height), words.Count(b.Colors))
	if hasSteps(b) {
		caption = words.M("dials.caption", words.Count(b.Colors))
	}
	return scaffold.Choice{
		Title: puzzleName(k.Deal), Caption: caption,
		Picture: board.Picture{Board: b, Look: s.lookOf(k.Deal, k.State)}.Draw, Current: k.Deal == s.editor.Deal(),
		Start:  func() { s.turned(s.editor.Start(k.Deal)) },
		Remove: func() error { return s.editor.Forget(k.Deal) },
	}, true
}
