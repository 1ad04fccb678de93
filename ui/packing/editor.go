package packing

import (
	"fmt"
	"image"
	"slices"

	"hirameki/model/packing/board"
	"hirameki/model/packing/solve"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/scaffold"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

const (
	// sketchSide is the side of the box in which a piece is drawn.
	sketchSide = 8
	// offeredBoxes is how many ready-made shapes the editor offers.
	offeredBoxes = 5
)

// changeRules opens the page on which the puzzle is changed.
func (s *solveScreen) changeRules() {
	s.env.Nav.Push(page.If(s.isCalendar(), s.datePage, s.piecesPage)())
}

func done(do func()) page.Action {
	return page.Action{Label: words.M("app.done"), Icon: theme.Check, Style: page.Primary, Do: do}
}

// editPage returns a page on whose board something is chosen or drawn.
func (s *solveScreen) editPage(title words.Message, b grid.Board, status func() page.Status, main func() page.Action, controls ...*page.Part) *page.Page {
	return &page.Page{
		Title: title, Board: grid.New(s.env.Boards, b), Status: status, Controls: append(controls, page.LiveButton(main)),
		Rules: page.Rules(words.M("pentomino.rules"), paintRules), Enter: func() { main().Do() },
	}
}

func (s *solveScreen) datePage() *page.Page {
	b := still(s.view.look, func() []polyomino.Placement { return nil })
	b.Tap = func(at image.Point, _ widgets.Input) {
		if label, ok := s.game.State().Set.Toy.Labels[cellOf(at)]; ok {
			s.chooseLabel(label)
		}
	}
	return s.editPage(words.M("pentomino.date"), b, func() page.Status {
		return page.Status{Headline: s.name(s.game.Deal(), s.game.State()), Detail: words.M("pentomino.dateHelp")}
	}, func() page.Action { return done(s.env.Nav.Pop) })
}

func (s *solveScreen) sizes() words.Message {
	return words.M("pentomino.sizes", words.Count(len(s.game.Position().Pieces)), words.Int("Cover", board.PieceArea(s.game.Position())))
}

// piecesPage chooses the pieces: a set, or drawn ones, and how many of each.
func (s *solveScreen) piecesPage() *page.Page {
	g := s.game
	var sets, kinds []*page.Part
	for _, set := range polyomino.Sets() {
		if name, ok := setNames[set.Name]; ok && !set.Board.Grid().Solid() {
			sets = append(sets, page.Button(page.Action{Label: name, Do: func() { s.view.changed(g.ChooseSet(set)) }, Selected: func() bool { return g.State().Set.Toy.Name == set.Name }}))
		}
	}
	for kind := range puzzle.AppLimits().Pieces {
		kinds = append(kinds, page.When(func() bool { return kind < len(g.State().Set.Kinds) }, s.copiesStepper(kind)))
	}
	rule := func(label words.Message, field func(*polyomino.Puzzle) *bool) *page.Part {
		return page.Check(label, page.Value[bool]{Get: func() bool { return *field(new(g.Position())) }, Set: func(on bool) {
			p := g.Position()
			*field(&p) = on
			s.view.changed(g.Change(p))
		}})
	}
	open := func(label words.Message, icon theme.Icon, build func() *page.Page) *page.Part {
		return page.Button(page.Action{Label: label, Icon: icon, Do: func() { s.env.Nav.Push(build()) }})
	}
	chooser := &tray{list: func() []slot { return choiceSlots(s.view.look(), nil) }, tap: func(i int) {
		s.view.changed(g.Change(board.Toggled(g.Position(), rune(board.Pentominoes[i]))))
	}}
	return scaffold.Form(s.env, words.M("pentomino.pieces"), done(func() {}),
		page.LiveText(page.Body, s.sizes),
		page.When(s.isBox, page.Column(page.Text(page.Caption, words.M("pentomino.chooseHelp")), chooser.part(0))),
		page.Row(open(words.M("pentomino.shape"), theme.Squares, s.shapePage), open(words.M("pentomino.drawPiece"), theme.Pencil, s.sketchPage)),
		page.Flow(140, []int{2}, append(sets, page.Button(page.Action{Label: words.M("pentomino.chooseNone"), Icon: theme.Trash, Do: func() {
			s.view.changed(g.ChooseSet(polyomino.Set{Flip: g.Position().Flip}))
		}}))...),
		rule(words.M("pentomino.mayFlip"), func(p *polyomino.Puzzle) *bool { return &p.Flip }),
		rule(words.M("pentomino.loose"), func(p *polyomino.Puzzle) *bool { return &p.Loose }),
		page.Flow(140, []int{2}, kinds...),
	)
}

// copiesStepper sets how many there are of a kind of piece.
func (s *solveScreen) copiesStepper(kind int) *page.Part {
	g := s.game
	current := func() slot { return s.view.look().slots(nil)[kind] }
	button := func(icon theme.Icon, label words.Message, change func() error) *page.Part {
		return page.Fixed(widgets.Touch, page.LiveButton(func() page.Action {
			return page.Action{Label: label.With(words.Text("Piece", current().tile.Text)), Icon: icon, Style: page.Bare, Do: func() { s.view.changed(change()) }}
		}))
	}
	picture := page.LivePicture(widgets.Touch+widgets.Gap, func() string { return fmt.Sprint(current()) }, func(c *paint.Canvas) {
		if kind < len(g.State().Set.Kinds) {
			current().paint(c, int(11*c.Scale))
		}
	})
	return page.Tight(
		button(theme.Minus, words.M("pentomino.oneFewer"), func() error { return g.RemovePiece(kind) }),
		page.Described(func() words.Message { return current().spoken() }, picture),
		button(theme.Plus, words.M("pentomino.oneMore"), func() error { return g.AddPiece(g.Position().Pieces[g.State().Set.Kinds[kind][0]]) }),
	)
}

// drawingBoard adds the cells that a tap or a drag crosses, or rubs them out if that began on a drawn one.
func (s *solveScreen) drawingBoard(size func() (int, int), drawn func(polyomino.Cell) bool, toggle func([]polyomino.Cell), trouble func() []polyomino.Cell) grid.Board {
	var stroke grid.Stroke
	flip := func(cells ...image.Point) {
		toggle(cellsOf(cells))
		stroke = grid.Stroke{}
		s.env.Feedback.Play(sound.Click)
	}
	return grid.Board{
		Size: size, Tap: func(at image.Point, _ widgets.Input) { flip(at) },
		Drag: func(from, to image.Point, done bool) bool {
			columns, rows := size()
			stroke.Extend(from, to, func(at image.Point) bool {
				return at.In(image.Rect(0, 0, columns, rows)) && drawn(cellOf(at)) == drawn(cellOf(from))
			})
			if done && stroke.Cells != nil {
				flip(stroke.Cells...)
			}
			return true
		},
		Paint: func(f *grid.Frame) {
			f.Plate(f.Palette.Plate)
			for at := range f.Cells() {
				on := drawn(cellOf(at)) != slices.Contains(stroke.Cells, at)
				f.Tile(f.Rect(at), page.If(on, paint.Tile{Fill: pentominoColor('T'), Finish: paint.Glossy}, paint.Tile{Fill: f.Palette.Socket}))
			}
			paintTrouble(f, trouble())
		},
		Describe: func() grid.Description {
			return func(at image.Point) words.Message {
				return page.If(drawn(cellOf(at)), words.M("pentomino.cellDrawn"), words.M("pentomino.cellEmpty"))
			}
		},
	}
}

func (s *solveScreen) shapePage() *page.Page {
	g, most := s.game, puzzle.AppLimits().PackingSide
	width, height := func() int { return g.Position().Shape.Width() }, func() int { return g.Position().Shape.Height() }
	reshape := func(w, h int, has func(polyomino.Cell) bool) {
		s.view.changed(g.Change(board.Reshaped(g.Position(), w, h, has)))
	}
	var boxes []*page.Part
	for i, box := range solve.Boxes(board.PieceArea(g.Position())) {
		if spoken := words.M("pentomino.box", words.Int("Rows", box.Height()), words.Int("Columns", box.Width())); i < offeredBoxes {
			boxes = append(boxes, page.Button(page.Action{Label: boxName(box), Spoken: spoken, Do: func() { reshape(box.Width(), box.Height(), box.Contains) }}))
		}
	}
	fill := func(label words.Message, icon theme.Icon, full bool) page.Action {
		return page.Action{Label: label, Icon: icon, Do: func() { reshape(width(), height(), func(polyomino.Cell) bool { return full }) }}
	}
	// Undo stays within this puzzle's edits.
	undo := page.Action{Label: words.M("app.undo"), Icon: theme.Undo, Enabled: g.Core.CanRestart, Do: func() { _ = g.Core.CanRestart() && g.Undo() }}
	p := s.editPage(words.M("pentomino.shape"), s.drawingBoard(
		func() (int, int) { return width(), height() }, func(c polyomino.Cell) bool { return g.Position().Shape.Contains(c) },
		func(cells []polyomino.Cell) { s.view.changed(g.Change(board.WithCellsToggled(g.Position(), cells))) },
		func() []polyomino.Cell {
			o, _ := g.State().Set.Obstacle()
			return o.Cells
		},
	), func() page.Status {
		o, blocked := g.State().Set.Obstacle()
		return page.Status{Headline: words.M("pentomino.cells", words.Count(g.Position().Shape.Area())), Detail: page.Join(words.M("pentomino.drawHelp"), page.If(blocked, s.view.look().explain(o), s.sizes()))}
	}, func() page.Action {
		return done(func() {
			s.view.changed(g.Trim())
			s.env.Nav.PopAll()
		})
	},
		page.Tight(boxes...),
		page.Stepper(words.M("app.width"), 1, most, page.Value[int]{Get: width, Set: func(w int) { s.view.changed(g.Resize(w, height())) }}),
		page.Stepper(words.M("app.height"), 1, most, page.Value[int]{Get: height, Set: func(h int) { s.view.changed(g.Resize(width(), h)) }}),
		page.Tools(undo, fill(words.M("app.clear"), theme.Trash, false), fill(words.M("pentomino.fill"), theme.Stop, true), page.Action{Label: words.M("app.paste"), Icon: theme.Paste, Do: s.env.Shell.Paste}),
	)
	p.Undo = undo.Do
	return p
}

// sketchPage draws new pieces. A tap on one in the tray copies it to the board, to alter or to add again.
func (s *solveScreen) sketchPage() *page.Page {
	const buttonsHeight = 104
	var sketch []polyomino.Cell
	pieces := &tray{list: func() []slot { return s.view.look().slots(nil) }, tap: func(kind int) {
		if cells := s.game.Position().Pieces[s.game.State().Set.Kinds[kind][0]].Cells(); board.Bounds(cells).In(image.Rect(0, 0, sketchSide, sketchSide)) {
			sketch = cells
		}
	}}
	add := page.Action{Label: words.M("pentomino.addPiece"), Icon: theme.Plus, Style: page.Primary, Do: func() {
		err := puzzle.AppLimits().CheckPiece(1, len(sketch))
		if piece, apart := polyomino.NewPiece(sketch); err == nil && apart != nil {
			err = words.M("pentomino.pieceApart")
		} else if err == nil {
			err = s.game.AddPiece(piece)
		}
		s.view.changed(err)
		sketch = page.If(err == nil, nil, sketch)
	}}
	return s.editPage(words.M("pentomino.drawPiece"), s.drawingBoard(
		func() (int, int) { return sketchSide, sketchSide }, func(c polyomino.Cell) bool { return slices.Contains(sketch, c) },
		func(cells []polyomino.Cell) {
			before := sketch
			sketch = slices.DeleteFunc(slices.Concat(before, cells), func(c polyomino.Cell) bool { return slices.Contains(before, c) && slices.Contains(cells, c) })
		},
		func() []polyomino.Cell { return nil },
	), func() page.Status { return page.Status{Headline: s.sizes(), Detail: words.M("pentomino.drawHelp")} },
		func() page.Action { return page.If(len(sketch) > 0, add, done(s.env.Nav.Pop)) },
		pieces.part(buttonsHeight),
		page.Button(page.Action{Label: words.M("app.clear"), Icon: theme.Trash, Do: func() { sketch = nil }, Enabled: func() bool { return len(sketch) > 0 }}),
	)
}
