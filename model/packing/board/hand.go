package board

import (
	"image"
	"slices"

	"hirameki/solver/polyomino"
)

// Hand is a piece being held. It is a value.
type Hand struct {
	// Cells are measured from the one that it is held by.
	polyomino.Placement
	// turns counts the calls of Cycled.
	turns int
}

// Pick holds a piece as it lies in a tray: no taller than wide, if it may be turned.
func Pick(p polyomino.Puzzle, piece int) Hand {
	if p.Shape.Grid().Solid() && !p.Pieces[piece].Flat() {
		return Hand{Placement: polyomino.Placement{Piece: piece, Cells: p.Pieces[piece].Cells()}}
	}
	h := Hold(piece, p.Pieces[piece].Cells())
	if box := Bounds(h.Cells); box.Dy() > box.Dx() && !p.NoRotate {
		return h.Rotated()
	}
	return h
}

// Hold holds a piece by the cell that is nearest to all the others.
func Hold(piece int, cells []polyomino.Cell) Hand {
	return Grab(polyomino.Placement{Piece: piece, Cells: cells}, slices.MinFunc(cells, BySpread(cells)))
}

// BySpread orders a piece's cells from its middle outwards.
func BySpread(cells []polyomino.Cell) func(a, b polyomino.Cell) int {
	spread := func(c polyomino.Cell) (total int) {
		for _, other := range cells {
			total += (c.X-other.X)*(c.X-other.X) + (c.Y-other.Y)*(c.Y-other.Y)
		}
		return total
	}
	return func(a, b polyomino.Cell) int { return spread(a) - spread(b) }
}

// Grab holds a piece as it lies, by one of its cells.
func Grab(p polyomino.Placement, by polyomino.Cell) Hand {
	return Hand{Placement: p}.shifted(-by.X, -by.Y)
}

// Bounds returns the box around some cells.
func Bounds(cells []polyomino.Cell) image.Rectangle {
	var box image.Rectangle
	for _, c := range cells {
		box = box.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
	}
	return box
}

// mapped returns the hand with each cell moved to another place in its layer.
func (h Hand) mapped(to func(x, y int) (int, int)) Hand {
	h.Cells = slices.Clone(h.Cells)
	for i, c := range h.Cells {
		h.Cells[i].X, h.Cells[i].Y = to(c.X, c.Y)
	}
	return h
}

func (h Hand) shifted(dx, dy int) Hand {
	return h.mapped(func(x, y int) (int, int) { return x + dx, y + dy })
}

// Rotated returns the piece a quarter turn clockwise.
func (h Hand) Rotated() Hand { return h.mapped(func(x, y int) (int, int) { return -y, x }) }

// RotatedBack is the reverse of Rotated.
func (h Hand) RotatedBack() Hand { return h.Rotated().Rotated().Rotated() }

// Flipped returns the piece with left and right swapped.
func (h Hand) Flipped() Hand { return h.mapped(func(x, y int) (int, int) { return -x, y }) }

// Cycled reaches every way that the piece can lie, for a gesture that has only
// one meaning: it rotates, and after each full turn flips if that is allowed.
func (h Hand) Cycled(flip bool) Hand {
	if h.turns++; flip && h.turns%4 == 0 {
		return h.Rotated().Flipped()
	}
	return h.Rotated()
}

// Landing returns where a held piece lands when it is aimed at a cell. It is
// pushed inside the board's edges, and then snaps to the closest legal place
// that covers that cell, or failing that to one a single step away. If there is
// none, fits is false.
func Landing(p polyomino.Puzzle, h Hand, aim polyomino.Cell) (at polyomino.Placement, fits bool) {
	const notCovering = 1000
	free := Without(p, h.Piece).Uncovered()
	blocked := func(c polyomino.Cell) bool { return !free.Has(c.X, c.Y) }
	box := Bounds(h.Cells)
	inside := h.shifted(
		max(min(aim.X, p.Shape.Width()-box.Max.X), -box.Min.X),
		max(min(aim.Y, p.Shape.Height()-box.Max.Y), -box.Min.Y))
	at, best := inside.Placement, 0
	for dy := -box.Dy(); dy <= box.Dy(); dy++ {
		for dx := -box.Dx(); dx <= box.Dx(); dx++ {
			cost := dx*dx + dy*dy
			if !slices.Contains(inside.Cells, polyomino.Cell{X: aim.X - dx, Y: aim.Y - dy}) {
				if cost > 2 {
					continue
				}
				cost += notCovering
			}
			if cells := inside.shifted(dx, dy).Cells; (!fits || cost < best) && !slices.ContainsFunc(cells, blocked) {
				at.Cells, best, fits = cells, cost, true
			}
		}
	}
	return at, fits
}

// Traced returns the piece in the tray that has the form of some cells, lying on them.
func Traced(p polyomino.Puzzle, cells []polyomino.Cell) (polyomino.Placement, bool) {
	for i, piece := range p.Pieces {
		if !IsPlaced(p.Placed, i) && p.LiesAs(piece, cells) {
			return polyomino.Placement{Piece: i, Cells: cells}, true
		}
	}
	return polyomino.Placement{}, false
}
