package packing

import (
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
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

const (
	// sketchSide is the side of the box in which a piece is drawn.
	sketchSide = 8
	// solidSketchSide and solidSketchDepth are the same for a piece of a solid.
	solidSketchSide, solidSketchDepth = 4, 3
	// mostLayers bounds the box of a solid that is drawn.
	mostLayers = 10
	// offeredBoxes is how many ready-made shapes the editor offers.
	offeredBoxes = 5
)

// drawingBoard adds the cells that a tap or a drag crosses, or rubs them out if that began on a drawn one.
func (s *solveScreen) drawingBoard(shape func() polyomino.Shape, toggle func(...polyomino.Cell), trouble func() []polyomino.Cell) grid.Board {
	var stroke grid.Stroke
	current := func() layout { return s.layoutOf(shape()) }
	flip := func(cells ...polyomino.Cell) {
		toggle(cells...)
		s.env.Feedback.Play(sound.Click)
	}
	return s.layered(grid.Board{
		Tap: func(at image.Point, _ widgets.Input) { flip(current().cell(at)) },
		Drag: func(from, to image.Point, done bool) bool {
			l := current()
			drawn, box := l.shape.Contains(l.cell(from)), image.Rect(0, 0, l.shape.Width(), l.shape.Height()*l.shape.Depth())
			if l.staysInLayer(from, to) {
				stroke.Extend(from, to, func(at image.Point) bool { return at.In(box) && l.shape.Contains(l.cell(at)) == drawn })
			}
			if cells := l.stroked(stroke); done {
				stroke = grid.Stroke{}
				flip(cells...)
			}
			return true
		},
		Paint: func(f *grid.Frame) {
			l, fill := current(), pentominoColor('T')
			if l.solid() {
				l.paintPlates(f, false)
				l.paintPicture(f, l.scene(f.Palette, []body{{cells: l.shape.Cells(), tile: paint.Tile{Fill: fill}}}))
			} else {
				f.Plate(f.Palette.Plate)
			}
			stroked, form := l.stroked(stroke), page.If(l.shape.Grid() == polyomino.Pyramid, paint.Round, paint.RoundedSquare)
			for at := range f.Cells() {
				on := l.shape.Contains(l.cell(at)) != slices.Contains(stroked, l.cell(at))
				f.Tile(f.Rect(at), page.If(on, paint.Tile{Fill: fill, Finish: paint.Glossy, Form: form}, paint.Tile{Fill: f.Palette.Socket, Form: form}))
			}
			l.paintTrouble(f, trouble())
		},
		Describe: func() grid.Description {
			l := current()
			return func(at image.Point) words.Message {
				return l.located(l.cell(at), page.If(l.shape.Contains(l.cell(at)), words.M("pentomino.cellDrawn"), words.M("pentomino.cellEmpty")))
			}
		},
	}, shape)
}

func (s *solveScreen) shapePage() *page.Page {
	g, most := s.game, puzzle.AppLimits().PackingSide
	shape := func() polyomino.Shape { return g.Position().Shape }
	side := func(label words.Message, most int, field func(*polyomino.Cell) *int) *page.Part {
		return page.Stepper(label, 1, most, page.Value[int]{Get: func() int { return *field(new(board.SizeOf(shape()))) }, Set: func(n int) {
			size := board.SizeOf(shape())
			if *field(&size) = n; shape().Grid() == polyomino.Pyramid {
				size = polyomino.Cell{X: n, Y: n, Z: n}
			}
			s.board.changed(g.Resize(size))
		}})
	}
	fill := func(label words.Message, icon theme.Icon, full bool) page.Action {
		return page.Action{Label: label, Icon: icon, Do: func() {
			size := board.SizeOf(shape())
			inside := solve.Full(shape().Grid(), size)
			s.board.changed(g.Reshape(size, func(c polyomino.Cell) bool { return full && inside(c) }))
		}}
	}
	obstacle := func() (polyomino.Obstacle, bool) { return g.State().Set.Obstacle() }
	b := s.drawingBoard(shape, func(cells ...polyomino.Cell) { s.board.changed(g.Toggle(cells...)) }, func() []polyomino.Cell {
		o, _ := obstacle()
		return o.Cells
	})
	status := func() page.Status {
		o, blocked := obstacle()
		return page.Status{
			Headline: words.M("pentomino.cells", words.Count(shape().Area())),
			Detail:   page.Join(words.M("pentomino.drawHelp"), page.If(blocked, s.board.look().explain(o), s.solutions())),
		}
	}
	finish := done(func() {
		s.board.changed(g.Trim())
		s.env.Nav.PopAll()
	})
	// Undo stays within this puzzle's edits.
	undo := page.Action{Label: words.M("app.undo"), Icon: theme.Undo, Enabled: g.Core.CanRestart, Do: func() { _ = g.Core.CanRestart() && g.Undo() }}
	p := s.editPage(words.M("pentomino.shape"), b, status, func() page.Action { return finish },
		page.Dynamic(func() polyomino.Grid { return shape().Grid() }, s.boxButtons),
		side(words.M("app.width"), most, func(c *polyomino.Cell) *int { return &c.X }),
		page.When(func() bool { return shape().Grid() != polyomino.Pyramid }, page.Column(
			side(words.M("app.height"), most, func(c *polyomino.Cell) *int { return &c.Y }),
			side(words.M("pentomino.layers"), mostLayers, func(c *polyomino.Cell) *int { return &c.Z }),
		)),
		page.Tools(undo, fill(words.M("app.clear"), theme.Trash, false), fill(words.M("pentomino.fill"), theme.Stop, true), page.Action{Label: words.M("app.paste"), Icon: theme.Paste, Do: s.env.Shell.Paste}),
	)
	p.Undo = undo.Do
	return s.counted(p)
}

// boxButtons offer the shapes that the pieces would just fill.
func (s *solveScreen) boxButtons() *page.Part {
	var buttons []*page.Part
	for i, box := range solve.Boxes(s.game.Position().Shape.Grid(), board.PieceArea(s.game.Position())) {
		if spoken := words.M("pentomino.box", words.Nested("Size", boxName(box))); i < offeredBoxes {
			buttons = append(buttons, page.Button(page.Action{Label: boxName(box), Spoken: spoken, Do: func() { s.board.changed(s.game.Reshape(board.SizeOf(box), box.Contains)) }}))
		}
	}
	return page.Tight(buttons...)
}

// sketchPage draws new pieces. A tap on one in the tray copies it to the board, to alter or to add again.
func (s *solveScreen) sketchPage() *page.Page {
	const buttonsHeight = 104
	lattice := s.game.Position().Shape.Grid()
	size := page.If(lattice.Solid(), polyomino.Cell{X: solidSketchSide, Y: solidSketchSide, Z: solidSketchDepth}, polyomino.Cell{X: sketchSide, Y: sketchSide, Z: 1})
	var sketch polyomino.Shape
	draw := func(cells []polyomino.Cell) {
		if shape, err := lattice.NewShape(size.X, size.Y, size.Z, cells); err == nil {
			sketch = shape
		}
	}
	draw(nil)
	pieces := &tray{list: func() []slot { return s.board.look().slots(nil) }, tap: func(kind int) {
		draw(s.game.Position().Pieces[s.game.State().Set.Kinds[kind][0]].Cells())
	}}
	add := page.Action{Label: words.M("pentomino.addPiece"), Icon: theme.Plus, Style: page.Primary, Do: func() {
		err := puzzle.AppLimits().CheckPiece(1, sketch.Area())
		if piece, apart := lattice.NewPiece(sketch.Cells()); err == nil && apart != nil {
			err = words.M("pentomino.pieceApart")
		} else if err == nil {
			err = s.game.AddPiece(piece)
		}
		if s.board.changed(err); err == nil {
			draw(nil)
		}
	}}
	b := s.drawingBoard(func() polyomino.Shape { return sketch }, func(cells ...polyomino.Cell) {
		added := slices.DeleteFunc(slices.Clone(cells), sketch.Contains)
		draw(append(sketch.Without(cells...).Cells(), added...))
	}, func() []polyomino.Cell { return nil })
	return s.editPage(words.M("pentomino.drawPiece"), b,
		func() page.Status {
			return page.Status{Headline: s.sizes(), Detail: page.Join(words.M("pentomino.drawHelp"), s.solutions())}
		},
		func() page.Action { return page.If(sketch.Area() > 0, add, done(s.env.Nav.Pop)) },
		pieces.part(buttonsHeight),
		page.Button(page.Action{Label: words.M("app.clear"), Icon: theme.Trash, Do: func() { draw(nil) }, Enabled: func() bool { return sketch.Area() > 0 }}),
	)
}
