package polyomino

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// The limits of a puzzle's pieces.
const (
	MaxPieces      = 256
	MaxSolidPieces = 64 // on a solid grid
	MaxPieceArea   = 32
)

// orientation is a piece lying one way, pushed into the corner.
type orientation struct {
	cells   []Cell // in reading order
	drawing string // equal for equal orientations
	flat    stamp  // if it has one layer
}

// orient turns at most MaxPieceArea cells whose box is no larger than a shape's.
func orient(cells []Cell, m *matrix) orientation {
	o := orientation{cells: make([]Cell, len(cells))}
	for i, c := range cells {
		o.cells[i] = m.apply(c)
	}
	corner, size := Bounds(o.cells)
	layer := bytes.Repeat(append(bytes.Repeat([]byte{'.'}, size.X), '/'), size.Y)
	layer[len(layer)-1] = '|'
	drawing := bytes.Repeat(layer, size.Z)
	points := make([]point, len(cells))
	for i, c := range o.cells {
		c = c.minus(corner)
		o.cells[i], points[i] = c, point{c.X, c.Y}
		drawing[c.Z*len(layer)+c.Y*(size.X+1)+c.X] = '#'
	}
	slices.SortFunc(o.cells, Cell.Compare)
	if o.drawing = string(drawing[:len(drawing)-1]); size.Z == 1 {
		o.flat = newStamp(points)
	}
	return o
}

// orientations returns the cells under each of a grid's turns.
func orientations(cells []Cell, g Grid) []orientation {
	turns := lattices[g].turns
	all := make([]orientation, len(turns))
	for t := range turns {
		all[t] = orient(cells, &turns[t])
	}
	return all
}

// Piece is a polyomino, or a solid piece, as it was drawn. It never changes
// once made. The zero Piece has no cells, and no puzzle may hold it.
type Piece struct {
	turned []orientation // by the turns of Squares; only the first if it has layers
}

// NewPiece makes a piece from squares that join edge to edge, or cubes that
// join face to face, wherever they lie. Such a piece holds together on every
// grid that has room for its layers.
func NewPiece(cells []Cell) (Piece, error) { return Cubes.NewPiece(cells) }

// NewPiece makes a piece from cells that are connected on the grid.
func (g Grid) NewPiece(cells []Cell) (Piece, error) {
	if len(cells) == 0 {
		return Piece{}, errors.New("a piece needs at least one cell")
	}
	if len(cells) > MaxPieceArea {
		return Piece{}, fmt.Errorf("a piece of %d cells is past the limit of %d", len(cells), MaxPieceArea)
	}
	_, size := Bounds(cells)
	switch {
	case len(slices.Compact(slices.SortedFunc(slices.Values(cells), Cell.Compare))) < len(cells):
		return Piece{}, errors.New("a cell of the piece is given twice")
	case min(size.X, size.Y, size.Z) < 1 || len(g.Parts(cells)) > 1:
		return Piece{}, errors.New("the cells of a piece must join edge to edge")
	case size.Z > 1:
		return Piece{[]orientation{orient(cells, &lattices[g].turns[0])}}, nil
	}
	return Piece{orientations(cells, Squares)}, nil
}

// ParsePiece reads a drawing such as "###/.#.": rows split by /, with # for a
// cell and . for none. A row's last dots may be left out. Layers are split by |,
// bottom first.
func ParsePiece(drawing string) (Piece, error) {
	cells, err := DrawnCells(drawing)
	if err != nil {
		return Piece{}, err
	}
	return NewPiece(cells)
}

// DrawnCells returns the cells of a drawing as [ParsePiece] reads it, in reading order.
func DrawnCells(drawing string) ([]Cell, error) {
	var cells []Cell
	var at Cell
	for _, r := range drawing {
		switch r {
		case '#':
			cells = append(cells, at)
			at.X++
		case '.':
			at.X++
		case '/':
			at.X, at.Y = 0, at.Y+1
		case '|':
			at = Cell{Z: at.Z + 1}
		default:
			return nil, fmt.Errorf("%q has no place in a piece: draw it with # and . and split rows by /, as in ###/.#", r)
		}
	}
	return cells, nil
}

func (p Piece) drawn() *orientation {
	if p.turned == nil {
		return &orientation{}
	}
	return &p.turned[0]
}

// String returns the drawing that [ParsePiece] reads, without blank margins.
func (p Piece) String() string { return p.drawn().drawing }

// Area returns the number of cells.
func (p Piece) Area() int { return len(p.drawn().cells) }

// Cells returns the piece as drawn, in reading order and touching every axis.
func (p Piece) Cells() []Cell { return slices.Clone(p.drawn().cells) }

// Flat reports whether the piece is drawn in one layer.
func (p Piece) Flat() bool { return len(p.turned) != 1 }

// on returns the piece under each of a grid's turns, as far as it can lie there.
func (p Piece) on(g Grid) []orientation {
	if g == Squares || p.turned == nil {
		return p.turned
	}
	return orientations(p.drawn().cells, g)
}

// Orientations is [Puzzle.Orientations] on a flat grid. flip allows mirror images.
func (p Piece) Orientations(flip bool) [][]Cell { return Puzzle{Flip: flip}.Orientations(p) }

// Alike is [Puzzle.Alike] on a flat grid. flip allows mirror images.
func (p Piece) Alike(q Piece, flip bool) bool { return moving{flip: flip}.reaches(p, q.String()) }

// moving is what a puzzle lets a piece do.
type moving struct {
	grid           Grid
	flip, noRotate bool
}

// allows reports whether a piece may take a turn. In space, turning a piece
// over is a rotation, and nothing makes its mirror image.
func (m moving) allows(t turn) bool {
	if m.noRotate {
		return t == 0
	}
	return m.flip && !m.grid.Solid() || !lattices[m.grid].turns[t].reflects()
}

// distinct lists the first allowed turn that gives each of a piece's orientations.
func (m moving) distinct(turned []orientation) []turn {
	turns := make([]turn, 0, maxForms)
	for t := range turn(len(turned)) {
		if m.allows(t) && !slices.ContainsFunc(turns, func(u turn) bool { return turned[u].drawing == turned[t].drawing }) {
			turns = append(turns, t)
		}
	}
	return turns
}

// reaches reports whether a piece can be turned to lie as in a drawing.
func (m moving) reaches(p Piece, drawing string) bool {
	turned := p.on(m.grid)
	for t := range turned {
		if turned[t].drawing == drawing && m.allows(turn(t)) {
			return true
		}
	}
	return false
}
