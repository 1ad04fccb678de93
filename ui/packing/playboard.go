package packing

import (
	"image"
	"slices"

	"hirameki/model/packing/play"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

func (p *playPage) boardSize() (columns, rows int) {
	if p.at(sketching)() {
		return sketchSide, sketchSide
	}
	shape := p.game.Position().Shape
	return shape.Width(), shape.Height()
}

func (p *playPage) describe() grid.Description {
	if !p.at(laying)() {
		return func(at image.Point) words.Message {
			return page.If(p.drawn(at), words.M("pentomino.cellDrawn"), words.M("pentomino.cellEmpty"))
		}
	}
	position := p.game.Position()
	free, board := position.Uncovered(), describeBoard(position.Shape, p.game.Set(), page.If(p.choosingDate, nil, position.Placed))
	return func(at image.Point) words.Message {
		what := board(at)
		if p.holding() && !p.carrier.Dragging() && free.Has(at.X, at.Y) {
			_, fits := play.Landing(position, *p.hand, cellOf(at))
			what = page.If(fits, words.M("pentomino.cellFits"), words.M("pentomino.cellNoFit"))
		}
		if label, ok := play.CalendarLabel(cellOf(at)); ok && p.dealtAs(play.Calendar)() {
			what = page.If(position.Shape.Has(at.X, at.Y), what, words.M("pentomino.cellChosen"))
			return words.M("pentomino.cellLabelled", words.Nested("Label", labelName(label)), words.Nested("What", what))
		}
		return what
	}
}

func (p *playPage) paint(f *grid.Frame) {
	switch {
	case !p.at(laying)():
		p.paintDrawing(f)
	case p.dealtAs(play.Calendar)():
		p.paintCalendar(f, p.game.Position().Shape)
	default:
		paintShape(f, p.game.Position().Shape)
	}
	if o, ok := p.game.Obstacle(); ok && !p.at(sketching)() {
		paintTrouble(f, o.Cells)
	}
	if p.at(laying)() && !p.choosingDate {
		p.paintPieces(f)
	}
	if p.dealtAs(play.OnLadder)() {
		p.paintSlider(f)
	}
}

func (p *playPage) paintPieces(f *grid.Frame) {
	position := p.game.Position()
	tiles := pieceTiles(position, p.game.Set())
	// In an answer the player's own pieces recede, so that those to add stand out.
	for _, own := range p.game.Asked() {
		tiles[own.Piece].Fill = theme.Mix(tiles[own.Piece].Fill, f.Palette.Plate, 0.72)
	}
	placed := slices.DeleteFunc(slices.Clone(position.Placed), func(q polyomino.Placement) bool { return p.holding() && q.Piece == p.hand.Piece })
	paintPieces(f, tiles, placed, len(placed)-p.settling)
	if p.advice != nil {
		paintRing(f, p.advice.Placement.Cells, theme.Accent)
	}
	f.Shape(p.stroke.Cells, f.Rect, paint.Tile{Fill: theme.Fade(theme.Accent, 0.7)})

	aim, aimed := p.grid.Pointer()
	if p.aim != nil {
		aim, aimed = *p.aim, true
	} else if p.carrier.Dragging() {
		aimed = false // The piece is off the board.
	}
	if p.holding() && aimed {
		landing, fits := play.Landing(position, *p.hand, cellOf(aim))
		paintGhost(f, landing.Cells, tiles[landing.Piece], fits)
	}
}

// paintSlider draws the bar that closes a ladder's board on the right. Between
// rungs it moves out by a column, and the new piece drops through the board to the tray.
func (p *playPage) paintSlider(f *grid.Frame) {
	t := page.If(p.arriving, float64(f.Time), 1)
	board, closed := f.Bounds(), 1-min(2*t, 1)
	x := board.Max.X - int(closed*closed*float64(f.Cell))
	f.Box(image.Rect(x, board.Min.Y, board.Max.X, board.Max.Y), 0, f.Palette.Plate)
	width := max(f.Cell/14, 2)
	f.Box(image.Rect(x, board.Min.Y+f.Cell/8, x+width, board.Max.Y-f.Cell/8), width/2, page.If(t < 1, theme.Accent, f.Palette.Faint))
	if t < 1 {
		// It lingers in the middle, to be seen.
		fall := (2*t - 1) * (2*t - 1) * (2*t - 1) * float64(f.Image.Rect.Dy())
		paintPentomino(f.Canvas, board.Add(image.Pt(0, int(fall))), f.Cell*3/4, play.Newcomer(p.game.Deal().Ladder, p.game.RungNumber()))
	}
}
