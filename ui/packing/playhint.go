package packing

import (
	"slices"
	"strings"

	"hirameki/model/packing/board"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

// hint first says where to look and why, and then makes the move.
func (s *playScreen) hint() page.Action {
	g := s.game
	switch h := g.Hint; {
	case g.Solving.Busy():
		return page.Action{Label: words.M("app.stop"), Do: g.Solving.Stop}
	case h == nil || h.Action == polyomino.Impossible:
		return page.Action{Label: words.M("app.hint"), Enabled: s.inPlay, Do: func() { g.Advise(s.advised) }}
	case h.Action == polyomino.PutDown:
		return page.Action{Label: words.M("challenge.placeIt"), Do: func() { s.board.put(h.Placement) }}
	default:
		return page.Action{Label: words.M("challenge.takeIt"), Do: func() {
			s.board.changed(g.Do(g.State().Put(polyomino.Placement{Piece: h.Placement.Piece})))
			s.env.Feedback.Play(sound.Click)
		}}
	}
}

func (s *playScreen) advised(err error) {
	if s.board.changed(err); err == nil {
		s.showRival(0)
		s.env.Feedback.Play(page.If(s.game.Hint.Action == polyomino.PutDown, sound.Click, sound.Bad))
	}
}

func (s *playScreen) showRival(i int) {
	s.rival = i
	m := s.marks()
	s.board.reveal(slices.Concat(m.crossed, m.wrong, m.focus))
}

func (s *playScreen) rivals() []challenge.Rival {
	if h := s.game.Hint; h != nil && h.Step != nil {
		return h.Step.Rivals
	}
	return nil
}

// nextRival goes round the ways that a hint rules out.
func (s *playScreen) nextRival() page.Action {
	n := len(s.rivals())
	return page.Action{
		Label: words.M("challenge.nextWay"), Icon: theme.Forward, Enabled: func() bool { return n > 1 },
		Do: func() { s.showRival((s.rival + 1) % n) },
	}
}

// marks are what a hint draws on the board.
type marks struct {
	focus, wrong, crossed []polyomino.Cell
	// tried are a way that fails, if there is one, and then the pieces that are forced.
	tried []polyomino.Placement
	// piece is the one to look at in the tray, or -1.
	piece int
}

func (s *playScreen) marks() marks {
	h, m := s.game.Hint, marks{piece: -1}
	if h == nil {
		return m
	}
	end := h.DeadEnd
	if h.Action != polyomino.PutDown {
		m.wrong = h.Placement.Cells
	} else if m.piece = h.Placement.Piece; h.Step != nil && h.Step.Cell != nil {
		m.focus = []polyomino.Cell{*h.Step.Cell}
	}
	if rivals := s.rivals(); len(rivals) > 0 {
		m.tried, end = []polyomino.Placement{rivals[s.rival].Placement}, &rivals[s.rival].DeadEnd
	}
	if end != nil {
		m.tried, m.crossed = append(m.tried, end.Forced...), end.Cells
	}
	return m
}

func (m marks) paint(f *grid.Frame, l look) {
	for _, p := range m.tried {
		t := l.tiles[p.Piece]
		l.paintShape(f, p.Cells, paint.Tile{Fill: theme.Mix(f.Palette.Socket, t.Fill, 0.35), Form: l.form(), Inset: 0.02})
		l.paintShape(f, p.Cells, paint.Tile{Fill: f.Palette.Text, Form: l.form(), Finish: paint.Ring, Inset: 0.02, Ink: f.Palette.Text, Text: t.Text + "?"})
	}
	l.paintTrouble(f, m.crossed)
	l.paintRing(f, m.wrong, f.Palette.Bad)
	l.paintShape(f, m.focus, paint.Tile{Fill: theme.Accent, Form: l.form(), Finish: paint.Cursor, Inset: -0.02})
}

// describe adds to what is said of a cell.
func (m marks) describe(l look, c polyomino.Cell, what words.Message) words.Message {
	if p, ok := board.PieceAt(m.tried, c); ok {
		what = words.M("challenge.cellTried", words.Nested("What", what), l.piece(p.Piece))
	} else if slices.Contains(m.crossed, c) {
		what = words.M("challenge.cellCrossed", words.Nested("What", what))
	}
	return page.If(slices.Contains(m.focus, c), words.M("pentomino.cellMarked", words.Nested("What", what)), what)
}

func (s *playScreen) hintStatus(h challenge.Hint) page.Status {
	l, step := s.board.look(), h.Step
	switch h.Action {
	case polyomino.Impossible:
		return noSolution(words.M("pentomino.impossible"))
	case polyomino.TakeBack, polyomino.TakeBackMore:
		why := words.M("challenge.wrongBySearch")
		if h.DeadEnd != nil {
			why = words.M("challenge.wrong", words.Nested("End", l.deadEnd(*h.DeadEnd)))
		}
		more := page.If(h.Action == polyomino.TakeBackMore, words.M("challenge.wrongMore"), words.Message{})
		return page.Status{Tone: page.Bad, Headline: words.M("pentomino.takeBack", l.piece(h.Placement.Piece)), Detail: page.Join(why, more)}
	}
	piece, onCell := l.piece(h.Placement.Piece), step != nil && step.Cell != nil
	status := page.Status{Headline: words.M(page.If(onCell, "challenge.lookAtCell", "challenge.lookAtPiece"), piece)}
	switch {
	case step == nil:
		status.Detail = words.M("challenge.bySearch", piece)
	case step.Level == challenge.TrialAndError:
		status.Detail = words.M(page.If(onCell, "challenge.cellBySearch", "challenge.pieceBySearch"), piece, words.Count(step.Ways))
	case step.Level == challenge.OnlyFit:
		status.Detail = words.M(page.If(onCell, "challenge.onlyCover", "challenge.onlyPlace"), piece)
	default:
		rival := step.Rivals[s.rival]
		status.Headline = words.M(page.If(onCell, "challenge.mustCover", "challenge.onePlaceWorks"), piece)
		status.Detail = words.M("challenge.rival", words.Count(len(step.Rivals)), words.Int("Number", s.rival+1),
			l.piece(rival.Placement.Piece), words.Nested("End", l.deadEnd(rival.DeadEnd)))
	}
	if step != nil && step.UpToSymmetry {
		status.Detail = page.Join(words.M("challenge.symmetric"), status.Detail)
	}
	return status
}

// deadEnd ends a sentence whose subject is a piece or the board.
func (l look) deadEnd(end challenge.DeadEnd) words.Message {
	what := words.M("challenge.uncoverable")
	switch end.Kind {
	case challenge.Pocket:
		what = words.M("challenge.pocket", words.Count(len(end.Cells)))
	case challenge.NoPlace:
		what = words.M("challenge.noPlace", l.piece(end.Piece))
	}
	var forced []string
	for _, p := range end.Forced {
		forced = append(forced, l.set.Name(p.Piece))
	}
	return page.If(forced == nil, words.M("challenge.leaves", words.Nested("What", what)),
		words.M("challenge.forces", words.Text("Pieces", strings.Join(forced, ", ")), words.Nested("What", what)))
}
