package drawing

import (
	"image/color"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// Packing is a shape with the pieces that lie on it, and a tiling unless that is nil.
func Packing(p polyomino.Puzzle, tiling []polyomino.Placement) Figure {
	size := words.Text("Size", puzzle.BoxText(p.Shape, "×"))
	f := Figure{
		Name: "packing", Rules: puzzle.PackingRules(puzzle.OfPacking(p)), title: words.M("drawing.packing", size, words.Count(len(p.Pieces))),
		puzzle: packingPanel(words.M("drawing.puzzle"), p, p.Placed),
	}
	if f.legend, f.howTo = pieceLegend(p), words.M("drawing.howToPack"); p.Loose {
		f.howTo = words.M("drawing.howToPackLoose")
	}
	if p.Shape.Grid().Solid() {
		f.howTo = words.M("drawing.howToBuild")
	}
	if f.legend != nil {
		f.legendTitle = words.M("drawing.piecesLeft")
	}
	if tiling == nil {
		return f
	} else if p.Shape.Grid().Solid() {
		f.addAssembly(p, tiling)
		return f
	}
	f.summary = words.M("drawing.tiling", words.Count(len(tiling)))
	f.answer = []panel{packingPanel(words.M("drawing.answer"), p, tiling)}
	f.text = func(words.Language) []string { return puzzle.PackingRows(p, tiling, '#', '.') }
	return f
}

// paint is how a covered cell is drawn.
type paint struct {
	piece  int
	fill   color.NRGBA
	letter string
}

func paintPieces(letters []rune, placed []polyomino.Placement) map[polyomino.Cell]paint {
	paints := map[polyomino.Cell]paint{}
	for _, p := range placed {
		for _, c := range p.Cells {
			paints[c] = paint{p.Piece, tint(p.Piece), string(letters[p.Piece])}
		}
	}
	return paints
}

func packingPanel(caption words.Message, p polyomino.Puzzle, placed []polyomino.Placement) panel {
	if p.Shape.Grid().Solid() {
		return solidPanel(caption, p.Shape, paintPieces(p.Letters(), placed))
	}
	return panel{caption, float64(p.Shape.Width()), float64(p.Shape.Height()), func(pen pen) {
		drawLayer(pen, p.Shape, 0, paintPieces(p.Letters(), placed))
	}}
}

// drawLayer draws one layer of a shape, and whatever is painted in it, from above.
func drawLayer(pen pen, s polyomino.Shape, z int, paints map[polyomino.Cell]paint) {
	const outside, empty = -2, -1
	at := func(x, y int) int {
		c := polyomino.Cell{X: x, Y: y, Z: z}
		if paint, covered := paints[c]; covered {
			return paint.piece
		} else if s.Contains(c) {
			return empty
		}
		return outside
	}
	balls, letterSize := s.Grid() == polyomino.Pyramid, 0.4
	if s.Grid().Solid() {
		letterSize = 0.6 // Its cells are smaller.
	}
	for y := range s.Height() {
		for x := range s.Width() {
			paint, midX, midY := paints[polyomino.Cell{X: x, Y: y, Z: z}], float64(x)+0.5, float64(y)+0.5
			switch piece := at(x, y); {
			case piece == outside && !balls && s.Area() > 0: // On white paper, a gap would look like a cell to cover.
				pen.square(midX, midY, 0.3, 0.5, grey)
			case piece == outside:
			case balls && piece == empty:
				pen.tile(midX, midY, 0.5, paper, faint)
			case balls:
				pen.tile(midX, midY, 0.5, paint.fill, grey)
			case piece == empty:
				pen.box(float64(x), float64(y), 1, 1/pen.cell, 0, faint)
				pen.box(float64(x), float64(y), 1/pen.cell, 1, 0, faint)
			default:
				pen.box(float64(x), float64(y), 1, 1, 0, paint.fill)
			}
			if paint.letter != "" {
				pen.text(midX, midY, letterSize, paint.letter, ink)
			}
		}
	}
	if balls {
		return
	}
	// A bold line runs wherever two cells belong to different things.
	line := min(2/pen.cell, 0.12)
	for y := range s.Height() + 1 {
		for x := range s.Width() + 1 {
			left, top := float64(x)-line/2, float64(y)-line/2
			if at(x, y) != at(x-1, y) {
				pen.box(left, top, line, 1+line, 0, ink)
			}
			if at(x, y) != at(x, y-1) {
				pen.box(left, top, 1+line, line, 0, ink)
			}
		}
	}
}
