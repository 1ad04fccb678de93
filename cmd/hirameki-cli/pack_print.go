package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

type placementJSON struct {
	Piece string   `json:"piece"`
	Cells [][2]int `json:"cells"`
}

func (p packing) placements(tiling []polyomino.Placement) []placementJSON {
	all := make([]placementJSON, len(tiling))
	for i, placed := range tiling {
		all[i] = placementJSON{string(p.letters[placed.Piece]), make([][2]int, len(placed.Cells))}
		for n, c := range placed.Cells {
			all[i].Cells[n] = [2]int{c.X, c.Y}
		}
	}
	return all
}

func (p packing) rows(placed []polyomino.Placement) []string {
	return puzzle.PackingRows(p.Puzzle, placed, '#', '.')
}

// show prints a board and a verdict for a person.
func (p packing) show(j *job, placed []polyomino.Placement, headline, detail string) {
	box, symbols := size{p.Shape.Width(), p.Shape.Height()}, []rune(strings.Join(p.rows(placed), ""))
	j.printTitle(cmp.Or(p.title, fmt.Sprintf("Packing %v, %s", box, counted(p.Shape.Area(), "cell"))), puzzle.OfPacking(p.Puzzle))
	j.draw(picture{size: box, cell: func(x, y int) (rune, style) {
		switch symbol := symbols[y*box.width+x]; symbol {
		case '.':
			return symbol, dim
		case '#':
			return symbol, darkTile
		default:
			return symbol, tile(slices.Index(p.letters, symbol))
		}
	}})
	j.println(j.styled(bold, headline) + detail)
	j.printNotes()
}

// appendFrame writes a frame's line by hand, as a trace can have millions.
func (p packing) appendFrame(line []byte, f polyomino.Frame) []byte {
	switch placed := f.Placement; {
	case f.Op == polyomino.Solved:
		line = append(line, `{"op":"solved"`...)
	case f.Op == polyomino.Exhausted:
		line = append(line, `{"op":"exhausted"`...)
	case placed.Piece == polyomino.Gap && f.Op == polyomino.Place:
		line = fmt.Appendf(line, `{"op":"skip","cell":[%d,%d]`, placed.Cells[0].X, placed.Cells[0].Y)
	case placed.Piece == polyomino.Gap:
		line = fmt.Appendf(line, `{"op":"unskip","cell":[%d,%d]`, placed.Cells[0].X, placed.Cells[0].Y)
	case f.Op == polyomino.Remove:
		line = fmt.Appendf(line, `{"op":"remove","piece":"%c"`, p.letters[placed.Piece])
	default:
		line = fmt.Appendf(line, `{"op":"place","piece":"%c","cells":[`, p.letters[placed.Piece])
		for _, c := range placed.Cells {
			line = fmt.Appendf(line, "[%d,%d],", c.X, c.Y)
		}
		line = append(line[:len(line)-1], ']')
	}
	return append(line, "}\n"...)
}

// reason says why a puzzle has no tiling.
func (p packing) reason() string {
	o, found := p.Obstacle()
	shape, pieces := "the shape", "the pieces"
	if len(p.Placed) > 0 {
		shape, pieces = "the uncovered part", "the remaining pieces"
	}
	area := fmt.Sprintf("T%s has %s", shape[1:], counted(o.Area, "cell"))
	where := func() string { return fmt.Sprintf("row %d, column %d", o.Cells[0].Y+1, o.Cells[0].X+1) }
	colors := fmt.Sprintf("%s has %d dark and %d light cells, which %s cannot match.", shape, len(o.Cells), o.Area-len(o.Cells), pieces)
	switch {
	case !found:
		return "Every way to place the pieces was ruled out."
	case o.Kind == polyomino.NoCells:
		return "The shape has no cell to cover."
	case o.Kind == polyomino.TooFewPieces && p.Loose:
		return "There is no piece to place."
	case o.Kind == polyomino.TooFewPieces:
		return fmt.Sprintf("%s, and %s cover only %d. With --loose, cells may stay empty.", area, pieces, o.PieceArea)
	case o.Kind == polyomino.TooManyPieces:
		return fmt.Sprintf("%s, too few for %s, which cover %d.", area, pieces, o.PieceArea)
	case o.Kind == polyomino.AreaMismatch:
		return fmt.Sprintf("%s, and no choice of %s adds up to that area.", area, pieces)
	case o.Kind == polyomino.RegionMismatch && p.Loose:
		return fmt.Sprintf("More cells must stay empty than %s leave room for, starting with the region at %s.", pieces, where())
	case o.Kind == polyomino.RegionMismatch:
		return fmt.Sprintf("The region at %s has %s, and no choice of %s adds up to that.", where(), counted(len(o.Cells), "cell"), pieces)
	case o.Kind == polyomino.PieceTooBig:
		return fmt.Sprintf("Piece %c (%v) fits nowhere, and the rest are too few without it.", p.letters[o.Piece], p.Pieces[o.Piece])
	case o.Kind == polyomino.CellUnreachable:
		return fmt.Sprintf("None of %s can cover the cell at %s.", pieces, where())
	case o.Kind == polyomino.Checkerboard:
		return "Coloured like a checkerboard, " + colors
	default:
		return "Coloured in stripes one cell wide, " + colors
	}
}
