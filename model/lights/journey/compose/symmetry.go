package main

import (
	"math"
	"math/cmplx"
	"slices"

	"hirameki/model/lights/layout"
	"hirameki/solver/lights"
)

// A symmetry says, for each cell, which cell a turn or a mirror carries it to.
type symmetry []int

// symmetriesOf returns the turns and mirrors that leave a goal as it is drawn.
// The first is the mirror that swaps left and right.
func symmetriesOf(goal lights.Board) (all []symmetry) {
	spots := layout.Of(goal.Rules)
	plan, places := spots.Plan(false), make([]complex128, len(goal.Cells))
	for cell := range places {
		x, y := plan.Middle(spots.CellPoint(cell))
		places[cell] = complex(x-plan.Width/2, y-plan.Height/2)
	}
	const steps = 840 // A multiple of the number of sides of every board here.
	for step := range steps {
		turn := cmplx.Rect(1, 2*math.Pi*float64(step)/steps)
		for _, carry := range []func(complex128) complex128{
			func(p complex128) complex128 { return -cmplx.Conj(p) * turn },
			func(p complex128) complex128 { return p * turn },
		} {
			if s, ok := follow(goal, places, carry); ok {
				all = append(all, s)
			}
		}
	}
	return all
}

// follow reports whether carry takes each light to the place of one with the same goal.
func follow(goal lights.Board, places []complex128, carry func(complex128) complex128) (symmetry, bool) {
	s := make(symmetry, len(places))
	for cell, from := range places {
		if s[cell] = cell; goal.IsHole(cell) {
			continue
		}
		to := slices.IndexFunc(places, func(p complex128) bool { return cmplx.Abs(p-carry(from)) < 0.001 })
		if to < 0 || goal.IsHole(to) || goal.Cells[to] != goal.Cells[cell] {
			return nil, false
		}
		s[cell] = to
	}
	return s, true
}

// apply returns the cells as they lie after the turn or mirror.
func (s symmetry) apply(cells []uint8) []uint8 {
	moved := make([]uint8, len(cells))
	for from, to := range s {
		moved[to] = cells[from]
	}
	return moved
}

// orbit returns a cell and all those that some symmetries carry it to, again and again.
func orbit(cell int, under ...symmetry) []int {
	cells := []int{cell}
	for i := 0; i < len(cells); i++ {
		for _, s := range under {
			if !slices.Contains(cells, s[cells[i]]) {
				cells = append(cells, s[cells[i]])
			}
		}
	}
	return cells
}
