package packing

import (
	"fmt"
	"image"

	"hirameki/model/packing/board"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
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
	var shown *grid.Grid
	drag := b.Drag
	b.Drag = func(from, to image.Point, done bool) bool { return !shown.Zoomed() && drag(from, to, done) } // A zoomed board scrolls.
	shown = grid.New(s.env.Boards, b)
	return &page.Page{
		Title: title, Board: shown, Keys: page.If(s.board.solid(), s.turnKeys(), nil), Status: status, Controls: append(controls, page.LiveButton(main)),
		Rules: page.Rules(words.M("pentomino.rules"), paintRules), Enter: func() { main().Do() },
	}
}

func (s *solveScreen) datePage() *page.Page {
	b := s.still(s.board.look, func() []polyomino.Placement { return nil })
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
	const countHeight = 36
	g := s.game
	var sets, kinds []*page.Part
	for _, set := range polyomino.Sets() {
		if name, ok := setNames[set.Name]; ok {
			sets = append(sets, page.Button(page.Action{Label: name, Do: func() { s.board.changed(g.ChooseSet(set)) }, Selected: func() bool { return g.State().Set.Toy.Name == set.Name }}))
		}
	}
	for kind := range puzzle.AppLimits().Pieces {
		kinds = append(kinds, page.When(func() bool { return kind < len(g.State().Set.Kinds) }, s.copiesStepper(kind)))
	}
	rule := func(label words.Message, field func(*polyomino.Puzzle) *bool) *page.Part {
		return page.Check(label, page.Value[bool]{Get: func() bool { return *field(new(g.Position())) }, Set: func(on bool) {
			p := g.Position()
			*field(&p) = on
			s.board.changed(g.Change(p))
		}})
	}
	open := func(label words.Message, icon theme.Icon, build func() *page.Page) *page.Part {
		return page.Button(page.Action{Label: label, Icon: icon, Do: func() { s.env.Nav.Push(build()) }})
	}
	chooser := &tray{list: func() []slot { return choiceSlots(s.board.look(), nil) }, tap: func(i int) {
		s.board.changed(g.Change(board.Toggled(g.Position(), rune(board.Pentominoes[i]))))
	}}
	p := scaffold.Form(s.env, words.M("pentomino.pieces"), done(func() {}),
		page.LiveText(page.Body, s.sizes),
		page.When(s.isBox, page.Column(page.Text(page.Caption, words.M("pentomino.chooseHelp")), chooser.part(0))),
		page.Row(open(words.M("pentomino.shape"), theme.Squares, s.shapePage), open(words.M("pentomino.drawPiece"), theme.Pencil, s.sketchPage)),
		page.Flow(140, []int{2}, append(sets, page.Button(page.Action{Label: words.M("pentomino.chooseNone"), Icon: theme.Trash, Do: func() {
			s.board.changed(g.ChooseSet(polyomino.Set{Flip: g.Position().Flip}))
		}}))...),
		page.Unless(s.board.solid, rule(words.M("pentomino.mayFlip"), func(p *polyomino.Puzzle) *bool { return &p.Flip })),
		page.Unless(s.board.solid, rule(words.M("pentomino.noRotate"), func(p *polyomino.Puzzle) *bool { return &p.NoRotate })),
		rule(words.M("pentomino.loose"), func(p *polyomino.Puzzle) *bool { return &p.Loose }),
		page.Flow(140, []int{2}, kinds...),
	)
	p.Controls = []*page.Part{page.High(countHeight, page.LiveText(page.Small, s.solutions)), page.Row(page.Offer(s.makeUnique()), page.Column(p.Controls...))}
	return s.counted(p)
}

// copiesStepper sets how many there are of a kind of piece.
func (s *solveScreen) copiesStepper(kind int) *page.Part {
	g := s.game
	current := func() slot { return s.board.look().slots(nil)[kind] }
	button := func(icon theme.Icon, label words.Message, change func() error) *page.Part {
		return page.Fixed(widgets.Touch, page.LiveButton(func() page.Action {
			return page.Action{Label: label.With(words.Text("Piece", current().tile.Text)), Icon: icon, Style: page.Bare, Do: func() { s.board.changed(change()) }}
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
