package packing

import (
	"fmt"
	"slices"

	"hirameki/model/packing/board"
	"hirameki/model/packing/solve"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
)

var setNames = map[string]words.Message{
	"pentominoes": words.M("pentomino.setPentominoes"), "one-sided": words.M("pentomino.setOneSided"), "tetrominoes": words.M("pentomino.setTetrominoes"),
	"calendar": words.M("pentomino.calendar"), "beads": words.M("pentomino.setBeads"), "box": words.M("pentomino.setBox"),
}

func (s *solveScreen) Progress() words.Message {
	return words.M("pentomino.ownCount", words.Count(len(s.game.Listed())))
}

// name tells a puzzle from the person's others, by a number where it is not the first of its kind.
func (s *solveScreen) name(d solve.Deal, state board.State) words.Message {
	name, number := kindName(state), 1
	if date, isDate := board.DateOf(state.Set.Toy, state.Puzzle.Shape, 0); isDate && d.Origin == solve.Dated {
		return words.M("pentomino.dated", words.Nested("Name", name), words.Nested("Day", words.Day(date)))
	}
	for _, k := range s.game.Listed() {
		if k.Deal.Origin != solve.Dated && k.Deal.Number < d.Number && kindName(k.State).Equal(name) {
			number++
		}
	}
	return page.If(number > 1, words.M("pentomino.numbered", words.Nested("Name", name), words.Int("Number", number)), name)
}

func kindName(s board.State) words.Message {
	if name, known := setNames[s.Set.Toy.Name]; known && !board.IsBox(s.Puzzle) {
		return name
	}
	return page.If(board.IsBox(s.Puzzle), words.M("pentomino.theBox"), words.M("pentomino.mine"))
}

// boxName is a box's size as packing puzzles give it: rows first.
func boxName(box polyomino.Shape) words.Message {
	return words.Plain(fmt.Sprintf("%d×%d", box.Height(), box.Width()))
}

func caption(p polyomino.Puzzle) words.Message {
	return words.M("pentomino.caption", words.Nested("Size", boxName(p.Shape)), words.Int("Down", len(p.Placed)), words.Count(len(p.Pieces)))
}

// begun returns a puzzle with a few pieces laid wherever they first fit, for a picture.
func begun(p polyomino.Puzzle, pieces int) polyomino.Puzzle {
	for piece := range pieces {
		if places := p.Placements(piece); len(places) > 0 {
			p.Placed = append(p.Placed, places[0])
		}
	}
	return p
}

func (s *solveScreen) Picker() *page.Page {
	g := s.game
	toy := func(name words.Message, p polyomino.Puzzle, shown int) scaffold.Choice {
		return scaffold.Choice{Title: name, Picture: s.thumbnail(begun(p, shown)), Start: func() { s.start(p) }}
	}
	box := toy(words.M("pentomino.theBox"), board.Box(board.Pentominoes), 0)
	box.Picture = s.thumbnail(begun(board.Box("FLNPUVY"), 4))
	starts := scaffold.Group{Choices: []scaffold.Choice{
		box,
		{Title: words.M("pentomino.watchSearch"), Picture: s.thumbnail(begun(board.Rect6x10.Puzzle(), 7)), Start: s.watchAnew},
		toy(words.M("pentomino.calendar"), board.SetNamed("calendar").OnDate(s.env.Tasks.Now()), 2),
		{Title: words.M("pentomino.otherPieces"), Picture: paintOthers, Start: s.startOwn},
	}}
	return scaffold.Picker(s.env, words.M("picker.what"), func() []scaffold.Group {
		yours := scaffold.Kept(words.M("picker.yours"), s.game.Listed(), func(k solve.Kept) (scaffold.Choice, bool) {
			return scaffold.Choice{
				Title: s.name(k.Deal, k.State), Caption: caption(k.State.Puzzle), Picture: s.thumbnail(k.State.Puzzle), Current: k.Deal == g.Deal() && !g.Watching,
				Remove: func() error { return g.Remove(k.Deal) },
				Start: func() {
					g.Reopen(k.Deal)
					s.turned(nil)
				},
			}, true
		})
		if len(g.Moves()) > 0 && !g.Position().Solved() {
			return []scaffold.Group{yours, starts, scaffold.Ways(s.env)}
		}
		return []scaffold.Group{starts, scaffold.Ways(s.env), yours}
	})
}

// startOwn opens the editor on the latest pieces that are no toy's, or else on the pentominoes.
func (s *solveScreen) startOwn() {
	p := board.Rect6x10.Puzzle()
	if i := slices.IndexFunc(s.game.Listed(), func(k solve.Kept) bool { return k.State.Set.Toy.Board.Area() == 0 && !board.IsBox(k.State.Puzzle) }); i >= 0 {
		p = board.With(s.game.Listed()[i].State.Puzzle, nil)
	}
	s.start(p)
	s.env.Nav.Push(s.piecesPage())
}
