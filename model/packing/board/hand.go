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
	h := Hold(piece, p.Pieces[piece].Cells())
	if box := Bounds(h.Cells); box.Dy() > box.Dx() && !p.NoRotate {
		return h.Rotated()
	}
	return h
}

// Hold holds a piece by the cell that is nearest to all the others.
func Hold(piece int, cells []polyomino.Cell) Hand {
	spread := func(c polyomino.Cell) (total int) {
		for _, other := range cells {
			total += (c.X-other.X)*(c.X-other.X) + (c.Y-other.Y)*(c.Y-other.Y)
		}
		return total
	}
	return Grab(polyomino.Placement{Piece: piece, Cells: cells}, slices.MinFunc(cells, func(a, b polyomino.Cell) int { return spread(a) - spread(b) }))
}

// Grab holds a piece as it lies, by one of its cells.
func Grab(p polyomino.Placement, by polyomino.Cell) Hand {
	p.Cells = shifted(p.Cells, -by.X, -by.Y)
	return Hand{Placement: p}
}

// Bounds returns the box around some cells.
func Bounds(cells []polyomino.Cell) image.Rectangle {
	var box image.Rectangle
	for _, c := range cells {
		box = box.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
	}
	return box
}

func mapped(cells []polyomino.Cell, to func(polyomino.Cell) polyomino.Cell) []polyomino.Cell {
	list := make([]polyomino.Cell, len(cells))
	for i, c := range cells {
		list[i] = to(c)
	}
	return list
}

func shifted(cells []polyomino.Cell, dx, dy int) []polyomino.Cell {
	return mapped(cells, func(c polyomino.Cell) polyomino.Cell { return polyomino.Cell{X: c.X + dx, Y: c.Y + dy} })
}

// Rotated returns the piece a quarter turn clockwise.
func (h Hand) Rotated() Hand {
	h.Cells = mapped(h.Cells, func(c polyomino.Cell) polyomino.Cell { return polyomino.Cell{X: -c.Y, Y: c.X} })
	return h
}

// RotatedBack is the reverse of Rotated.
func (h Hand) RotatedBack() Hand { return h.Rotated().Rotated().Rotated() }

// Flipped returns the piece with left and right swapped.
func (h Hand) Flipped() Hand {
	h.Cells = mapped(h.Cells, func(c polyomino.Cell) polyomino.Cell { return polyomino.Cell{X: -c.X, Y: c.Y} })
	return h
}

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
	inside := shifted(h.Cells,
		max(min(aim.X, p.Shape.Width()-box.Max.X), -box.Min.X),
		max(min(aim.Y, p.Shape.Height()-box.Max.Y), -box.Min.Y))
	at, best := polyomino.Placement{Piece: h.Piece, Cells: inside}, 0
	for dy := -box.Dy(); dy <= box.Dy(); dy++ {
		for dx := -box.Dx(); dx <= box.Dx(); dx++ {
			cost := dx*dx + dy*dy
			if !slices.Contains(inside, polyomino.Cell{X: aim.X - dx, Y: aim.Y - dy}) {
				if cost > 2 {
					continue
				}
				cost += notCovering
			}
			if cells := shifted(inside, dx, dy); (!fits || cost < best) && !slices.ContainsFunc(cells, blocked) {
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
