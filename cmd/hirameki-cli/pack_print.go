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
	Piece string  `json:"piece"`
	Cells [][]int `json:"cells"`
	From  []int   `json:"from,omitzero"`
}

// coordinates has z only in a solid.
func (p packing) coordinates(c polyomino.Cell) []int {
	if p.Shape.Grid().Solid() {
		return []int{c.X, c.Y, c.Z}
	}
	return []int{c.X, c.Y}
}

func (p packing) placements(a polyomino.Assembly) []placementJSON {
	all := make([]placementJSON, len(a.Tiling))
	for i, placed := range a.Tiling {
		all[i] = placementJSON{Piece: string(p.letters[placed.Piece]), Cells: make([][]int, len(placed.Cells))}
		for n, c := range placed.Cells {
			all[i].Cells[n] = p.coordinates(c)
		}
		if a.From != nil && i >= len(p.Placed) {
			all[i].From = p.coordinates(a.From[i])
		}
	}
	return all
}

// buildOrder tells a person how to put a solid together.
func (p packing) buildOrder(a polyomino.Assembly) string {
	if !p.Shape.Grid().Solid() || len(a.Tiling) == len(p.Placed) {
		return ""
	} else if !a.Ordered {
		return " No order was found in which each piece slides straight in and rests on those before."
	}
	var steps []string
	for i := len(p.Placed); i < len(a.Tiling); i++ {
		step := string(p.letters[a.Tiling[i].Piece])
		if a.Sideways(p.Shape.Grid()) > 0 {
			step += " " + puzzle.Approach(p.Shape.Grid(), a.From[i]).Error()
		}
		steps = append(steps, step)
	}
	if a.Sideways(p.Shape.Grid()) > 0 {
		return " With the last row at the front, put in: " + strings.Join(steps, ", ") + "."
	}
	return " Put them straight down in this order: " + strings.Join(steps, ", ") + "."
}

// show prints a board and a verdict for a person.
func (p packing) show(j *job, placed []polyomino.Placement, headline, detail string) {
	j.printTitle(cmp.Or(p.title, fmt.Sprintf("Packing %s, %s", puzzle.BoxText(p.Shape, "x"), counted(p.Shape.Area(), "cell"))), p.described())
	for z, rows := range puzzle.PackingLayers(p.Puzzle, placed) {
		width, height := puzzle.LayerSize(p.Shape, z)
		symbols, caption := []rune(strings.Join(rows, "")), ""
		if p.Shape.Grid().Solid() {
			caption = fmt.Sprintf("Layer %d from the bottom", z+1)
		}
		j.drawRows(picture{size: size{width, height}, caption: caption, cell: func(x, y int) (rune, style) {
			switch symbol := symbols[y*width+x]; symbol {
			case '.':
				return symbol, dim
			case '#':
				return symbol, darkTile
			default:
				return symbol, tile(slices.Index(p.letters, symbol))
			}
		}})
	}
	j.println("")
	j.println(j.headline(headline) + detail)
	j.printNotes()
}

func (p packing) appendCell(line []byte, c polyomino.Cell) []byte {
	if p.Shape.Grid().Solid() {
		return fmt.Appendf(line, "[%d,%d,%d]", c.X, c.Y, c.Z)
	}
	return fmt.Appendf(line, "[%d,%d]", c.X, c.Y)
}

// appendFrame writes a frame's line by hand, as a trace can have millions.
func (p packing) appendFrame(line []byte, f polyomino.Frame) []byte {
	switch placed := f.Placement; {
	case f.Op == polyomino.Solved:
		line = append(line, `{"op":"solved"`...)
	case f.Op == polyomino.Exhausted:
		line = append(line, `{"op":"exhausted"`...)
	case placed.Piece == polyomino.Gap && f.Op == polyomino.Place:
		line = p.appendCell(append(line, `{"op":"skip","cell":`...), placed.Cells[0])
	case placed.Piece == polyomino.Gap:
		line = p.appendCell(append(line, `{"op":"unskip","cell":`...), placed.Cells[0])
	case f.Op == polyomino.Remove:
		line = fmt.Appendf(line, `{"op":"remove","piece":"%c"`, p.letters[placed.Piece])
	default:
		line = fmt.Appendf(line, `{"op":"place","piece":"%c","cells":[`, p.letters[placed.Piece])
		for _, c := range placed.Cells {
			line = append(p.appendCell(line, c), ',')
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
	where := func() string {
		c, layer := o.Cells[0], ""
		if p.Shape.Grid().Solid() {
			layer = fmt.Sprintf("layer %d, ", c.Z+1)
		}
		return fmt.Sprintf("%srow %d, column %d", layer, c.Y+1, c.X+1)
	}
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
