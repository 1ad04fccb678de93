package packing

import (
	"image"
	"slices"

	"hirameki/model/packing/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

// step is what the board is being used for. Only the editor leaves laying.
type step uint8

const (
	laying    step = iota // pieces are put down
	shaping               // the shape is drawn
	sketching             // a new piece is drawn
)

const (
	// sketchSide is the side of the box in which a piece is drawn.
	sketchSide = 8
	// offeredBoxes is how many ready-made shapes the editor offers.
	offeredBoxes = 5
)

// at returns the condition that the page is at a step.
func (p *playPage) at(s step) func() bool { return func() bool { return p.step == s } }

func (p *playPage) goTo(s step) {
	p.env.Sheets.Close()
	p.letGo()
	p.step, p.sketch, p.stroke, p.choosingDate = s, nil, grid.Stroke{}, false
}

func (p *playPage) newPuzzle() {
	p.goTo(laying)
	p.dealt(p.game.NewPuzzle())
}

// finishEditing lays the puzzle out to be played, unless it plainly cannot work.
func (p *playPage) finishEditing() bool {
	if o, blocked := p.game.Obstacle(); blocked {
		p.env.Feedback.Refuse(explain(o, p.game.Set()))
		return false
	}
	p.dealt(p.game.FinishEditing())
	return !p.in(play.Editing)()
}

// stepAction is the main action while a shape or a piece is drawn.
func (p *playPage) stepAction() page.Action {
	if len(p.sketch) > 0 {
		return page.Action{Label: words.M("pentomino.addPiece"), Icon: theme.Plus, Style: page.Primary, Do: p.addSketch}
	}
	return page.Action{Label: words.M("app.done"), Icon: theme.Check, Style: page.Primary, Do: func() { p.goTo(laying) }}
}

// boxes returns the shapes that the pieces would just fill.
func (p *playPage) boxes() []polyomino.Shape {
	area := play.PieceArea(p.game.Position())
	boxes := play.Boxes(area)
	if holed := play.Holed8x8.Puzzle().Shape; holed.Area() == area {
		boxes = append(boxes, holed)
	}
	return boxes
}

func (p *playPage) shapeControls(history page.HistoryActions) *page.Part {
	g := p.game
	width := func() int { return g.Position().Shape.Width() }
	height := func() int { return g.Position().Shape.Height() }
	var boxes []*page.Part
	for i := range offeredBoxes {
		boxes = append(boxes, page.When(func() bool { return i < len(p.boxes()) }, page.LiveButton(func() page.Action {
			box := p.boxes()[i]
			return page.Action{Label: boxName(box), Spoken: spokenBox(box), Do: func() {
				p.dealt(g.SetShape(box))
				p.goTo(laying)
			}}
		})))
	}
	most := puzzle.AppLimits().PackingSide
	return page.Column(
		page.When(func() bool { return len(p.boxes()) > 0 }, page.Tight(boxes...)),
		page.Stepper(words.M("app.width"), 1, most, page.Value[int]{Get: width, Set: func(w int) { p.dealt(g.Resize(w, height())) }}),
		page.Stepper(words.M("app.height"), 1, most, page.Value[int]{Get: height, Set: func(h int) { p.dealt(g.Resize(width(), h)) }}),
		page.Row(
			page.Wide(1.75, page.Tools(
				history.Undo,
				page.Action{Label: words.M("app.clear"), Icon: theme.Trash, Do: func() { p.dealt(g.Fill(false)) }},
				page.Action{Label: words.M("pentomino.fill"), Icon: theme.Stop, Do: func() { p.dealt(g.Fill(true)) }},
				page.Action{Label: words.M("app.paste"), Icon: theme.Paste, Do: p.env.Shell.Paste},
			)),
			page.LiveButton(p.mainAction),
		),
	)
}

// sketchControls show the pieces so far. A tap on one copies it to the board, to alter or to add again.
func (p *playPage) sketchControls() *page.Part {
	drawn := &tray{list: p.slots, tap: func(kind int) {
		piece := p.game.Position().Pieces[p.game.Set().Kinds[kind][0]]
		if box := play.Bounds(piece.Cells()); max(box.Dx(), box.Dy()) <= sketchSide {
			p.sketch = points(piece.Cells())
		}
	}}
	return page.Column(
		drawn.part(belowTray),
		page.Row(
			page.Button(page.Action{Label: words.M("app.clear"), Icon: theme.Trash, Do: func() { p.sketch = nil }, Enabled: func() bool { return len(p.sketch) > 0 }}),
			page.LiveButton(p.mainAction),
		),
	)
}

func (p *playPage) addSketch() {
	err := puzzle.AppLimits().CheckPiece(1, len(p.sketch))
	piece, apart := polyomino.NewPiece(cellsOf(p.sketch))
	if err == nil && apart != nil {
		err = words.M("pentomino.pieceApart")
	} else if err == nil {
		err = p.game.AddPiece(piece)
	}
	if p.dealt(err); err == nil {
		p.sketch = nil
		p.env.Feedback.Play(sound.Click)
	}
}

// drawn reports whether a cell belongs to the shape or the piece that is being drawn.
func (p *playPage) drawn(at image.Point) bool {
	if p.at(sketching)() {
		return slices.Contains(p.sketch, at)
	}
	return p.game.Position().Shape.Has(at.X, at.Y)
}

// draw adds cells to the shape or the piece, or takes them out.
func (p *playPage) draw(cells ...image.Point) {
	if p.at(shaping)() {
		p.env.Feedback.Fail(p.game.Toggle(cellsOf(cells)...))
	} else {
		for _, at := range cells {
			if i := slices.Index(p.sketch, at); i >= 0 {
				p.sketch = slices.Delete(p.sketch, i, i+1)
			} else {
				p.sketch = append(p.sketch, at)
			}
		}
	}
	p.env.Feedback.Play(sound.Click)
	p.moved()
}

// drawStroke adds the cells that a drag crosses, or rubs them out if it began on a drawn one.
func (p *playPage) drawStroke(from, to image.Point, done bool) {
	p.stroke.Extend(from, to, func(at image.Point) bool { return p.grid.Contains(at) && p.drawn(at) == p.drawn(from) })
	if done {
		p.draw(p.stroke.Cells...)
	}
}

func (p *playPage) paintDrawing(f *grid.Frame) {
	f.Plate(f.Palette.Plate)
	for at := range f.Cells() {
		t := paint.Tile{Fill: f.Palette.Socket}
		if p.drawn(at) != slices.Contains(p.stroke.Cells, at) {
			t = paint.Tile{Fill: pentominoColor(page.If(p.at(shaping)(), 'T', 'L')), Finish: paint.Glossy}
		}
		f.Tile(f.Rect(at), t)
	}
}

func (p *playPage) editorStatus() page.Status {
	position := p.game.Position()
	sizes := words.M("pentomino.sizes", words.Count(len(position.Pieces)), words.Int("Cover", play.PieceArea(position)))
	status := page.Status{Headline: words.M("pentomino.mine"), Detail: page.If(p.holding(), words.M("pentomino.putHelp"), words.M("pentomino.layHelp"))}
	switch p.step {
	case sketching:
		return page.Status{Headline: words.M("pentomino.drawPiece"), Detail: page.Join(words.M("pentomino.drawHelp"), sizes)}
	case shaping:
		status = page.Status{Headline: words.M("pentomino.cells", words.Count(position.Shape.Area())), Detail: page.Join(words.M("pentomino.drawHelp"), sizes)}
	case laying:
	}
	if o, blocked := p.game.Obstacle(); blocked && p.at(shaping)() {
		status.Detail = page.Join(words.M("pentomino.drawHelp"), explain(o, p.game.Set()))
	} else if blocked {
		status.Detail = page.Join(explain(o, p.game.Set()), words.M("pentomino.mendHelp"))
	}
	return status
}
