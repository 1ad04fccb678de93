package challenge

import (
	"slices"

	"hirameki/solver/polyomino"
)

// This file checks by the plainest means, and shares no code with the package.

func with(p polyomino.Puzzle, more ...polyomino.Placement) polyomino.Puzzle {
	p.Placed = slices.Concat(p.Placed, more)
	return p
}

// tray returns the pieces that are not placed; with distinct, one of each kind.
func tray(p polyomino.Puzzle, distinct bool) (pieces []int) {
	for i, piece := range p.Pieces {
		placed := slices.ContainsFunc(p.Placed, func(q polyomino.Placement) bool { return q.Piece == i })
		if !placed && (!distinct || !slices.ContainsFunc(pieces, func(j int) bool { return p.Alike(piece, p.Pieces[j]) })) {
			pieces = append(pieces, i)
		}
	}
	return pieces
}

// covering returns every way to cover a cell.
func covering(p polyomino.Puzzle, cell polyomino.Cell) (ways []polyomino.Placement) {
	free := p.Uncovered()
	for _, piece := range tray(p, true) {
		for _, form := range p.Orientations(p.Pieces[piece]) {
			for _, by := range form {
				var cells []polyomino.Cell
				for _, c := range form {
					if c.X, c.Y = c.X-by.X+cell.X, c.Y-by.Y+cell.Y; !free.Contains(c) {
						break
					}
					cells = append(cells, c)
				}
				if len(cells) == len(form) {
					ways = append(ways, polyomino.Placement{Piece: piece, Cells: cells})
				}
			}
		}
	}
	return ways
}

func places(p polyomino.Puzzle, piece int) (ways []polyomino.Placement) {
	for _, c := range p.Uncovered().Cells() {
		for _, way := range covering(p, c) {
			if way.Cells[0] == c && p.Alike(p.Pieces[way.Piece], p.Pieces[piece]) {
				ways = append(ways, way)
			}
		}
	}
	return ways
}

// tilings returns the ways to cover every cell, filling column by column.
func tilings(p polyomino.Puzzle) (all [][]polyomino.Placement) {
	cells := p.Uncovered().Cells()
	if len(cells) == 0 {
		return [][]polyomino.Placement{p.Placed}
	}
	for _, way := range covering(p, slices.MinFunc(cells, func(a, b polyomino.Cell) int { return a.X - b.X })) {
		all = append(all, tilings(with(p, way))...)
	}
	return all
}

func sameCells(a, b polyomino.Placement) bool { return slices.Equal(a.Cells, b.Cells) }

func holds(all []polyomino.Placement, one polyomino.Placement) bool {
	return slices.ContainsFunc(all, func(p polyomino.Placement) bool { return sameCells(p, one) })
}

func addsUpTo(p polyomino.Puzzle, pieces []int, area int) bool {
	return area == 0 || area > 0 && len(pieces) > 0 && (addsUpTo(p, pieces[1:], area) || addsUpTo(p, pieces[1:], area-p.Pieces[pieces[0]].Area()))
}

func trayArea(p polyomino.Puzzle) (area int) {
	for _, piece := range tray(p, false) {
		area += p.Pieces[piece].Area()
	}
	return area
}

func mustCoverAll(p polyomino.Puzzle) bool { return !p.Loose || trayArea(p) == p.Uncovered().Area() }

func mustPlaceAll(p polyomino.Puzzle) bool { return p.Loose || trayArea(p) == p.Uncovered().Area() }

type failer interface {
	Fatalf(format string, args ...any)
}

func checkDeadEnd(t failer, p polyomino.Puzzle, end DeadEnd) {
	for _, forced := range end.Forced {
		onlyCover := slices.ContainsFunc(forced.Cells, func(c polyomino.Cell) bool { return len(covering(p, c)) == 1 })
		if must := onlyCover && mustCoverAll(p) || len(places(p, forced.Piece)) == 1 && mustPlaceAll(p); !must {
			t.Fatalf("%v is not forced after %v", forced, p.Placed)
		}
		if p = with(p, forced); p.Validate() != nil {
			t.Fatalf("%v does not fit: %v", forced, p.Validate())
		}
	}
	var shown bool
	switch free := p.Uncovered(); end.Kind {
	case Pocket:
		closed := slices.ContainsFunc(polyomino.Squares.Parts(free.Cells()), func(part []polyomino.Cell) bool { return slices.Equal(part, end.Cells) })
		shown = closed && mustCoverAll(p) && !addsUpTo(p, tray(p, false), len(end.Cells))
	case Uncoverable:
		shown = len(end.Cells) == 1 && free.Contains(end.Cells[0]) && mustCoverAll(p) && covering(p, end.Cells[0]) == nil
	case NoPlace:
		shown = slices.Contains(tray(p, false), end.Piece) && mustPlaceAll(p) && places(p, end.Piece) == nil
	}
	if !shown {
		t.Fatalf("%+v is untrue after %v", end, p.Placed)
	}
}

func checkStep(t failer, p polyomino.Puzzle, s Step) {
	ways, needed := places(p, s.Placement.Piece), mustPlaceAll(p)
	if s.Cell != nil {
		ways, needed = covering(p, *s.Cell), mustCoverAll(p)
	}
	if s.UpToSymmetry {
		named := []polyomino.Placement{s.Placement}
		for _, rival := range s.Rivals {
			named = append(named, rival.Placement)
		}
		ways = slices.DeleteFunc(ways, func(way polyomino.Placement) bool {
			return !holds(named, way) && slices.ContainsFunc(images(p, way), func(image polyomino.Placement) bool { return holds(named, image) })
		})
	}
	if !needed || len(ways) != s.Ways || !holds(ways, s.Placement) || with(p, s.Placement).Validate() != nil {
		t.Fatalf("%+v: the ways are %v", s, ways)
	}
	if s.Level == TrialAndError {
		return
	}
	named, longest := []polyomino.Placement{s.Placement}, 0
	for _, rival := range s.Rivals {
		checkDeadEnd(t, with(p, rival.Placement), rival.DeadEnd)
		named, longest = append(named, rival.Placement), max(longest, len(rival.DeadEnd.Forced))
	}
	if len(named) != len(ways) || slices.ContainsFunc(ways, func(way polyomino.Placement) bool { return !holds(named, way) }) {
		t.Fatalf("%+v passes over some of %v", s, ways)
	}
	level := FollowFar
	switch n := len(s.Rivals); {
	case n == 0:
		level = OnlyFit
	case n <= 3 && longest == 0:
		level = RuleOut
	case n <= 4 && longest <= 2:
		level = LookAhead
	}
	if level != s.Level || len(s.Rivals) > 6 {
		t.Fatalf("%+v is of level %d", s, level)
	}
}

// images returns a placement under each turn that the pieces may take, and that keeps the uncovered squares.
func images(p polyomino.Puzzle, way polyomino.Placement) (all []polyomino.Placement) {
	empty := p.Uncovered().Cells()
	corner, _ := polyomino.Bounds(empty)
	for turn := range 8 {
		turned := func(cells []polyomino.Cell, dx, dy int) (to []polyomino.Cell) {
			for _, c := range cells {
				for range turn % 4 {
					c.X, c.Y = -c.Y, c.X
				}
				to = append(to, polyomino.Cell{X: c.X*(1-turn/4*2) + dx, Y: c.Y + dy})
			}
			return slices.SortedFunc(slices.Values(to), polyomino.Cell.Compare)
		}
		from, _ := polyomino.Bounds(turned(empty, 0, 0))
		dx, dy := corner.X-from.X, corner.Y-from.Y
		if !p.NoRotate && (p.Flip || turn < 4) && slices.Equal(turned(empty, dx, dy), empty) {
			all = append(all, polyomino.Placement{Piece: way.Piece, Cells: turned(way.Cells, dx, dy)})
		}
	}
	return all
}
