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
	"beads2": words.M("pentomino.setBeads2"), "pegs": words.M("pentomino.setPegs"), "weekday": words.M("pentomino.setWeekday"), "soma": words.M("pentomino.setSoma"),
}

// solidNames are those of the sets that have another when they are built in layers.
var solidNames = map[string]words.Message{
	"beads": words.M("pentomino.pyramid"), "beads2": words.M("pentomino.pyramid2"), "pentominoes": words.M("pentomino.solidBox"),
}

// beadCaptions tell the two sets of beads apart.
var beadCaptions = map[string]words.Message{"beads": words.M("pentomino.withCross"), "beads2": words.M("pentomino.noCross")}

func (s *solveScreen) Progress() words.Message {
	return words.M("pentomino.ownCount", words.Count(len(s.game.Listed())))
}

// name tells a puzzle from the person's others, by a number where it is not the first of its kind.
func (s *solveScreen) name(d solve.Deal, state board.State) words.Message {
	name, number := kindName(state.Puzzle, state.Set.Toy), 1
	if date, isDate := board.DateOf(state.Set.Toy, state.Puzzle.Shape, 0); isDate && d.Origin == solve.Dated {
		return words.M("pentomino.dated", words.Nested("Name", name), words.Nested("Day", words.Day(date)))
	}
	for _, k := range s.game.Listed() {
		if k.Deal.Origin != solve.Dated && k.Deal.Number < d.Number && kindName(k.State.Puzzle, k.State.Set.Toy).Equal(name) {
			number++
		}
	}
	return page.If(number > 1, words.M("pentomino.numbered", words.Nested("Name", name), words.Int("Number", number)), name)
}

func kindName(p polyomino.Puzzle, toy polyomino.Set) words.Message {
	if name, ok := solidNames[toy.Name]; ok && p.Shape.Grid().Solid() {
		return name
	}
	if name, known := setNames[toy.Name]; known && !board.IsBox(p) {
		return name
	}
	return page.If(board.IsBox(p), words.M("pentomino.theBox"), words.M("pentomino.mine"))
}

// boxName is a box's size as packing puzzles give it: layers, rows and columns. A pyramid has its base's.
func boxName(box polyomino.Shape) words.Message {
	if box.Grid() == polyomino.Cubes {
		return words.Plain(fmt.Sprintf("%d×%d×%d", box.Depth(), box.Height(), box.Width()))
	}
	return words.Plain(fmt.Sprintf("%d×%d", box.Height(), box.Width()))
}

func caption(p polyomino.Puzzle) words.Message {
	return words.M("pentomino.caption", words.Nested("Size", boxName(p.Shape)), words.Int("Down", len(p.Placed)), words.Count(len(p.Pieces)))
}

// begun returns a puzzle with a few pieces laid wherever they first fit, for a picture.
func begun(p polyomino.Puzzle, pieces int) polyomino.Puzzle {
	for piece := range pieces {
		if places := p.Placements(piece); len(places) > 0 {
			p.Placed = append(p.Placed, places[page.If(p.Shape.Grid().Solid(), len(places)-1, 0)])
		}
	}
	return p
}

func (s *solveScreen) Picker() *page.Page {
	g := s.game
	toy := func(p polyomino.Puzzle, shown int) scaffold.Choice {
		set := board.ToyOf(p)
		return scaffold.Choice{Title: kindName(p, set), Caption: beadCaptions[set.Name], Picture: s.thumbnail(begun(p, shown)), Start: func() { s.start(p) }}
	}
	beads, beads2, pegs, soma := board.SetNamed("beads"), board.SetNamed("beads2"), board.SetNamed("pegs"), board.SetNamed("soma")
	box, square := toy(board.Box(board.Pentominoes), 0), toy(pegs.Puzzle(pegs.Board), 0)
	box.Picture = s.thumbnail(begun(board.Box("FLNPUVY"), 4))
	pegged, _ := polyomino.Squares.ParseShape("#####./#.####/###.##/.####./##.###/####.#") // It is well drawn.
	square.Picture = s.thumbnail(begun(pegs.Puzzle(pegged), 5))
	starts := []scaffold.Choice{
		box,
		{Title: words.M("pentomino.watchSearch"), Picture: s.thumbnail(begun(board.Rect6x10.Puzzle(), 7)), Start: s.watchAnew},
		{Title: words.M("pentomino.otherPieces"), Picture: paintOthers, Start: s.startOwn},
		toy(beads.Puzzle(beads.Board), 8), toy(beads2.Puzzle(beads2.Board), 8), square,
		toy(beads.Puzzle(beads.Pyramid), 12), toy(beads2.Puzzle(beads2.Pyramid), 12), toy(soma.Puzzle(soma.Board), 7),
		toy(board.SetNamed("calendar").OnDate(s.env.Tasks.Now()), 2), toy(board.SetNamed("weekday").OnDate(s.env.Tasks.Now()), 2),
		toy(board.WithPentominoes(solve.Boxes(polyomino.Cubes, board.PieceArea(board.Box(board.Pentominoes)))[0], board.Pentominoes), 12),
	}
	return scaffold.SolvePicker(s.env, starts, func() (scaffold.Group, bool) {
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
		return yours, len(g.Moves()) > 0 && !g.Position().Solved()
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
