package polyomino

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// open is for the exact search, which itself sees when a piece is best placed.
// So the places of a pivot that no symmetry keeps make one opening between
// them, and those come first, as they hold most of the tilings.
func (x *coverMatrix) open(ctx context.Context, group []*symmetry) []opening {
	moves := make([][]move, len(x.kinds))
	for _, m := range x.rowMoves {
		moves[x.kindOf(m)] = append(moves[x.kindOf(m)], m)
	}
	op := opener{
		problem: x.problem, numbering: &x.numbering, movesOf: func(k int) []move { return moves[k] },
		usePivots: x.area <= maxPivotArea, exact: true, cross: -1,
	}
	singles := x.singleKinds()
	slices.SortStableFunc(singles, func(a, b int) int { return len(moves[a]) - len(moves[b]) })
	if op.usePivots && len(group) > 1 && len(x.rowMoves) <= maxEstimatedRows {
		work := newExactSearch(ctx, x).estimateWork(group, op.stabilizer)
		slices.SortStableFunc(singles, func(a, b int) int { return cmp.Compare(work[a], work[b]) })
	}
	op.split(opening{group: group, images: 1}, slices.Clone(x.free), x.spare, singles)
	slices.SortStableFunc(op.openings, func(a, b opening) int { return len(a.moves) - len(b.moves) })
	return op.openings
}

const (
	// maxEstimatedRows bounds the matrices for which estimateWork takes milliseconds.
	maxEstimatedRows = 1 << 14
	// workPower is about how the work below a first move grows with the rows that it leaves.
	workPower = 10
)

// estimateWork returns for each kind how long the search would take with that
// pivot, in no unit. A piece that rules out much wherever it lies can save
// several times the work of one that merely has few places.
func (s *exactSearch) estimateWork(group []*symmetry, stabilizer func([]*symmetry, move) []*symmetry) []float64 {
	s.load(opening{})
	top, work := &s.nodes[0], make([]float64, len(s.kinds))
	for row, m := range s.rowMoves {
		if stabilizer(group, m) != nil {
			top.row = int32(row)
			s.descend(top, &s.nodes[1])
			work[s.kindOf(m)] += math.Pow(float64(bitmap(s.nodes[1].live).area()), workPower)
			s.ascend(top)
		}
	}
	return work
}
