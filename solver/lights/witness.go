package lights

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

// witness spreads a broken equation's weights from the checks over the board.
// It returns nil if the budget runs out.
func (s *Solver) witness(system *system, broken freeVariable, budget *workBudget) []uint8 {
	weights := make([]uint8, s.rules.cells())
	for i, weight := range system.invariantChecks(broken, s.plan.ring.modulus, budget) {
		weights[s.plan.checks[i]] = weight
	}
	if !chaseBack(&s.plan, weights, budget) {
		return nil
	}
	return weights
}

// commonWitness combines a witness for each colour into one for them all: one
// whose weights add up to 0, so that its sum is 0 on every board of one colour.
//
// Sums of witnesses are unchanged by presses too, so Euclid's algorithm on the
// totals of their weights yields every combination with a total of 0. If the
// board's sum were 0 under all of those, some colour would satisfy every
// witness, its own included.
func commonWitness(b *Board, witnesses [][]uint8) []uint8 {
	colors := uint8(b.Colors)
	kept, keptTotal := make([]uint8, len(b.Cells)), b.Colors
	for _, next := range witnesses {
		for nextTotal := total(next) % b.Colors; nextTotal != 0; {
			times := colors - uint8(keptTotal/nextTotal)
			for cell, weight := range next {
				kept[cell] = (kept[cell] + times*weight) % colors
			}
			kept, keptTotal, next, nextTotal = next, nextTotal, kept, keptTotal%nextTotal
		}
		sum := 0
		for cell, weight := range next {
			sum += int(weight) * int(b.Cells[cell])
		}
		if sum%b.Colors != 0 {
			return next
		}
	}
	panic("lights: the witnesses leave a colour solvable")
}

// Corrections is [Solver.FindCorrections] with no way to stop it. It returns
// none for a board that is invalid or of other rules.
func (s *Solver) Corrections(b Board) []Correction {
	corrections, _ := s.FindCorrections(context.Background(), b)
	return corrections
}

// FindCorrections returns every change to a single light that makes an
// unsolvable board solvable, ordered by cell and value, and none for a board
// that is solvable already. If ctx ends first it returns ctx's error. Where
// order matters, the error wraps [errors.ErrUnsupported].
func (s *Solver) FindCorrections(ctx context.Context, b Board) ([]Correction, error) {
	if err := s.accept(&b); err != nil {
		return nil, err
	} else if b.OrderMatters() {
		return nil, fmt.Errorf("%w: corrections, where the order of the moves matters", errors.ErrUnsupported)
	}
	budget := newBudget(ctx, unbounded)
	raises := make([]uint16, len(b.Cells))
	for color := range b.goalColors() {
		wanted := b.steps(color)
		if presses, _ := s.anySolution(wanted, budget); presses != nil {
			return nil, nil
		}
		for cell, set := range s.mendingRaises(wanted, budget) {
			raises[cell] |= set
		}
		if !budget.poll() {
			return nil, budget.err
		}
	}
	var corrections []Correction
	modulus := s.plan.ring.modulus
	for cell := range raises {
		// Turn raises into values, so that they come out in order.
		set := uint32(raises[cell]) << (b.Cells[cell] % modulus)
		for set = (set | set>>modulus) & (1<<modulus - 1); set != 0; set &= set - 1 {
			corrections = append(corrections, Correction{cell, uint8(bits.TrailingZeros32(set))})
		}
	}
	return corrections, nil
}

// mendingRaises sets bit d of a cell's entry if raising that light by d makes
// the board solvable: if it mends every sum that no press changes. It returns
// nil if no raise does, or if the budget runs out.
func (s *Solver) mendingRaises(wanted []uint8, budget *workBudget) []uint16 {
	r := s.plan.ring
	raises := slices.Repeat([]uint16{1<<r.modulus - 2}, len(wanted))
	weights := make([]uint64, len(wanted))
	for _, system := range s.systems {
		for batch := range slices.Chunk(system.freeRows, r.lanes()) {
			clear(weights)
			for lane, free := range batch {
				for i, weight := range system.invariantChecks(free, r.modulus, budget) {
					weights[s.plan.checks[i]] |= uint64(weight) << (lane << r.laneLog)
				}
				if !budget.spend(3 * len(s.plan.checks)) {
					return nil
				}
			}
			if !chaseBack(&s.plan, weights, budget) || !filterRaises(r, raises, weights, wanted) || !budget.spend(10*len(wanted)) {
				return nil
			}
		}
	}
	return raises
}

// filterRaises drops the raises that leave one of a word's worth of invariants
// broken, and reports whether any are left.
func filterRaises(r ring, raises []uint16, weights []uint64, wanted []uint8) bool {
	sum := vector{0}
	for cell, steps := range wanted {
		r.addTimes(sum, weights[cell:cell+1], steps)
	}
	var left uint16
	for cell := range raises {
		change := vector{0}
		for d := 1; raises[cell]>>d != 0; d++ {
			if r.add(change, weights[cell:cell+1]); change[0] != sum[0] {
				raises[cell] &^= 1 << d
			}
		}
		left |= raises[cell]
	}
	return left != 0
}
