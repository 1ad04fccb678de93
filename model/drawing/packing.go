package drawing

import (
	"image"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// Packing is a shape with the pieces that lie on it, and a tiling unless that is nil.
func Packing(p polyomino.Puzzle, tiling []polyomino.Placement) Figure {
	size := words.Text("Size", sizeText(p.Shape.Width(), p.Shape.Height()))
	f := Figure{
		Name: "packing", Rules: puzzle.PackingRules(puzzle.OfPacking(p)), title: words.M("drawing.packing", size, words.Count(len(p.Pieces))),
		puzzle: packingPanel(words.M("drawing.puzzle"), p, p.Placed),
	}
	if f.legend, f.howTo = pieceLegend(p), words.M("drawing.howToPack"); p.Loose {
		f.howTo = words.M("drawing.howToPackLoose")
	}
	if f.legend != nil {
		f.legendTitle = words.M("drawing.piecesLeft")
	}
	if tiling == nil {
		return f
	}
	f.summary = words.M("drawing.tiling", words.Count(len(tiling)))
	f.answer = []panel{packingPanel(words.M("drawing.answer"), p, tiling)}
	f.text = func(words.Language) []string { return puzzle.PackingRows(p, tiling, '#', '.') }
	return f
}

func piecesByCell(placed []polyomino.Placement) map[image.Point]int {
	pieceAt := map[image.Point]int{}
	for _, p := range placed {
		for _, c := range p.Cells {
			pieceAt[image.Pt(c.X, c.Y)] = p.Piece
		}
	}
	return pieceAt
}

func packingPanel(caption words.Message, p polyomino.Puzzle, placed []polyomino.Placement) panel {
	const outside, empty = -2, -1
	width, height := p.Shape.Width(), p.Shape.Height()
	return panel{caption, float64(width), float64(height), func(pen pen) {
		pieceAt, letters := piecesByCell(placed), p.Letters()
		at := func(x, y int) int {
			if piece, covered := pieceAt[image.Pt(x, y)]; covered {
				return piece
			} else if p.Shape.Has(x, y) {
				return empty
			}
			return outside
		}
		for y := range height {
			for x := range width {
				if piece := at(x, y); piece >= 0 {
					pen.box(float64(x), float64(y), 1, 1, 0, tint(piece))
					pen.text(float64(x)+0.5, float64(y)+0.5, 0.4, string(letters[piece]), ink)
				} else if piece == empty {
					pen.box(float64(x), float64(y), 1, 1/pen.cell, 0, faint)
					pen.box(float64(x), float64(y), 1/pen.cell, 1, 0, faint)
				}
			}
		}
		// A bold line runs wherever two cells belong to different things.
		line := 2 / pen.cell
		for y := range height + 1 {
			for x := range width + 1 {
				left, top := float64(x)-line/2, float64(y)-line/2
				if at(x, y) != at(x-1, y) {
					pen.box(left, top, line, 1+line, 0, ink)
				}
				if at(x, y) != at(x, y-1) {
					pen.box(left, top, 1+line, line, 0, ink)
				}
			}
		}
	}}
}
