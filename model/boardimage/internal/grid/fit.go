package grid

import (
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
)

// observation is where in the picture a point of a lattice was seen.
type observation struct {
	cell, seen geom.Point
	weight     [2]float64 // of seen.X and seen.Y
}

// model says which entries of a homography may vary. The others are 0.
type model struct {
	free   []int
	square bool // the step down is as long as the step across
}

// models go from a screenshot's, through a tilted picture's, to a photo's.
var models = []model{
	{free: []int{0, 2, 5}, square: true},
	{free: []int{0, 2, 4, 5}},
	{free: []int{0, 1, 2, 3, 4, 5}},
	{free: []int{0, 1, 2, 3, 4, 5, 6, 7}},
}

// equation says that terms, times a homography's entries, sum to value.
type equation struct {
	terms         [8]float64
	value, weight float64
}

// fit returns the lattice of the simplest model that explains the observations.
func fit(l Lattice, observations []observation) Lattice {
	const (
		anchorWeight      = .003
		goodEnough        = .004      // a misfit, in cells
		minRatio, minGain = .85, .002 // by which a freer model must do better
	)
	// The old corners hold still whatever the observations leave open, as a single row does.
	for _, corner := range geom.Translation(geom.Point{}).Corners(l.Box.Inset(-1)) {
		observations = append(observations, observation{corner, l.ToPicture.Apply(corner), [2]float64{anchorWeight, anchorWeight}})
	}
	mid, center, pitch := geom.Middle(l.Box), l.Center(), l.Pitch()
	equations := make([]equation, 0, 2*len(observations))
	for _, s := range observations {
		p, q := s.cell.Sub(mid), s.seen.Sub(center).Mul(1/pitch)
		equations = append(equations,
			equation{[8]float64{p.X, p.Y, 1, 0, 0, 0, -q.X * p.X, -q.X * p.Y}, q.X, s.weight[0]},
			equation{[8]float64{0, 0, 0, p.X, p.Y, 1, -q.Y * p.X, -q.Y * p.Y}, q.Y, s.weight[1]})
	}
	least := math.Inf(1)
	for _, m := range models {
		if least < goodEnough {
			break
		}
		if h, misfit := m.solve(equations); misfit < minRatio*least-minGain {
			least = misfit
			l.ToPicture = geom.Affine(center, geom.Pt(pitch, 0), geom.Pt(0, pitch)).After(h).After(geom.Translation(mid.Mul(-1)))
		}
	}
	return l
}

func (m model) solve(equations []equation) (h geom.Homography, misfit float64) {
	if !m.square {
		return solveRobustly(equations, m.free)
	}
	tied := slices.Clone(equations)
	for i := range tied {
		tied[i].terms[0] += tied[i].terms[4]
	}
	h, misfit = solveRobustly(tied, m.free)
	h[4] = h[0]
	return h, misfit
}

// solveRobustly is iteratively reweighted least squares, which heeds outliers
// little. The misfit is a mean error, in cells.
func solveRobustly(equations []equation, free []int) (h geom.Homography, misfit float64) {
	const tolerance = .04
	errors := make([]float64, len(equations))
	for range 3 {
		var normal [8][9]float64
		for i := range equations {
			e := &equations[i]
			weight := e.weight / (1 + errors[i]*errors[i]/(tolerance*tolerance))
			for row, a := range free {
				if k := weight * e.terms[a]; k != 0 {
					for column, b := range free {
						normal[row][column] += k * e.terms[b]
					}
					normal[row][8] += k * e.value
				}
			}
		}
		eliminate(normal[:len(free)])
		for row, a := range free {
			h[a] = normal[row][8] / normal[row][row]
		}
		for i := range equations {
			errors[i] = -equations[i].value
			for _, a := range free {
				errors[i] += equations[i].terms[a] * h[a]
			}
		}
	}
	h[8] = 1
	total := 0.
	for i, e := range equations {
		misfit += e.weight * min(math.Abs(errors[i]), 3*tolerance)
		total += e.weight
	}
	return h, misfit / total
}

// eliminate makes a positive definite system diagonal (Gauss-Jordan).
func eliminate(rows [][9]float64) {
	for pivot := range rows {
		for row := range rows {
			if row == pivot {
				continue
			}
			k := rows[row][pivot] / rows[pivot][pivot]
			for column := range rows[row] {
				rows[row][column] -= k * rows[pivot][column]
			}
		}
	}
}
