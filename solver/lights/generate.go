package lights

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// Bounds on the work for one deal, in a budget's units.
const (
	generateWork = 1 << 30
	// proofWork is the longest enumeration that Generate waits for.
	proofWork    = 1 << 32
	scrambleWork = 1 << 24
)

var errNoDeals = fmt.Errorf("%w: dealing a board with steps, reversible buttons, stops or lit-only presses", errors.ErrUnsupported)

// A dealer makes boards by choosing their solution.
//
// Take presses away from a shortest solution and it stays shortest, for a
// shortcut for the rest would be one for the whole. So it is enough to find a
// shortest solution of at least the moves asked for.
type dealer struct {
	*Solver
	rng    splitMix64
	budget *workBudget
	// buttons lists those that step some light.
	buttons []int32
}

func (s *Solver) newDealer(ctx context.Context, seed uint64) *dealer {
	d := &dealer{Solver: s, rng: splitMix64(seed), budget: newBudget(ctx, unbounded), buttons: make([]int32, 0, s.plan.buttons)}
	// The seed is hashed first. Otherwise two seeds that differ by the
	// generator's increment would give the same numbers, one step apart.
	d.rng = splitMix64(d.rng.next())
	for cell, list := range s.plan.reach.list {
		if list != noLinks {
			d.buttons = append(d.buttons, int32(cell))
		}
		d.budget.spend(2)
	}
	return d
}

// Generate returns a board whose shortest solution is proven to take exactly
// moves presses, with that solution; for 0 moves, the dark board. The same seed
// gives the same board on every platform. The error wraps [ErrNotFound] if no
// board can need that many moves, or if a bounded search finds none.
func (s *Solver) Generate(ctx context.Context, moves int, seed uint64) (Board, Answer, error) {
	if s.rules.HasDials() {
		return Board{}, Answer{}, errNoDeals
	} else if moves < 0 {
		return Board{}, Answer{}, fmt.Errorf("a solution cannot take %d moves", moves)
	}
	d := s.newDealer(ctx, seed)
	k := s.quietPatterns(d.budget)
	if k == nil {
		return Board{}, Answer{}, d.budget.err
	}
	if moves > k.ceiling {
		return Board{}, Answer{}, fmt.Errorf("%w: these rules never need over %d moves", ErrNotFound, k.ceiling)
	}
	work := int64(generateWork)
	if proof := k.enumerationWork(); proof <= proofWork {
		work += 2 * proof
	}
	a := d.deal(k, moves, work)
	if !a.Optimal || a.Moves != moves {
		a = d.dealDisjoint(moves)
	}
	if d.budget.err == nil && !a.Optimal {
		return Board{}, Answer{}, fmt.Errorf("%w: none was proven to need %d moves", ErrNotFound, moves)
	}
	return d.finish(a)
}

// Scramble quickly returns a board that is solvable and not solved, and a
// solution. It aims at a minimum of moves, or as near as the rules allow, and
// the answer is Optimal only if that is proven. The same seed gives the same
// board on every platform. It fails only if ctx ends, no press steps a light, or
// the rules have dials, which [Solver.Generate] refuses too.
func (s *Solver) Scramble(ctx context.Context, moves int, seed uint64) (Board, Answer, error) {
	if s.rules.HasDials() {
		return Board{}, Answer{}, errNoDeals
	} else if s.plan.buttons == 0 {
		return Board{}, Answer{}, errors.New("no press changes any light")
	}
	d := s.newDealer(ctx, seed)
	moves = max(moves, 1)
	var a Answer
	if work := s.kernelWork(); work <= 4*scrambleWork {
		k := s.quietPatterns(d.budget)
		if k == nil {
			return Board{}, Answer{}, d.budget.err
		}
		a = d.deal(k, min(moves, k.ceiling), scrambleWork)
	} else {
		// Beyond half of all presses, more of them make a board no harder.
		presses := make([]uint8, s.rules.ButtonCount())
		d.press(presses, min(moves, (s.plan.buttons*(s.rules.Colors-1)+1)/2))
		a = s.answer(presses, false)
	}
	board, a, err := d.finish(a)
	if err == nil && board.Solved() {
		presses := make([]uint8, s.rules.ButtonCount())
		d.press(presses, 1)
		return d.finish(s.answer(presses, true))
	}
	return board, a, err
}

// kernelWork estimates the building of the kernel, whether or not it is built.
func (s *Solver) kernelWork() int64 {
	var work int64
	for _, system := range s.systems {
		chasing := int64(s.rules.ButtonCount()) * int64(4+8*s.plan.widest/s.plan.ring.lanes())
		work += int64(len(system.freeColumns)) * (chasing + int64(len(system.pivots))*int64(len(system.pivots))/4)
	}
	return work
}

// enumerationWork estimates the weighing of every solution of one board.
func (k *kernel) enumerationWork() int64 {
	var work int64
	for _, c := range k.components {
		work = min(work+chooseLayout(&c.span).work, unbounded)
	}
	return work
}

// deal returns a solution of at most moves presses, proven shortest if it can.
func (d *dealer) deal(k *kernel, moves int, work int64) Answer {
	presses := make([]uint8, d.rules.ButtonCount())
	d.press(presses, moves)
	if len(k.components) == 0 {
		return d.answer(presses, k.complete)
	}
	// Whether this call had to build the kernel must not show in the result.
	d.budget.spent, d.budget.nextPoll, d.budget.limit = 0, 0, work
	var a Answer
	if b := newAnnealer(d, k); b != nil {
		a = d.answer(b.anneal(presses, moves), true)
	} else {
		a = d.climb(presses, moves)
	}
	d.budget.limit = unbounded
	d.unpress(a.Presses, a.Moves-moves)
	a.Moves = min(a.Moves, moves)
	return a
}

// climb adds presses and shortens the result, again and again, until at least
// moves presses stand or the work runs out. It returns the longest proven one.
func (d *dealer) climb(presses []uint8, moves int) Answer {
	var best Answer
	for {
		a := d.shorten([]*goal{d.newGoal(0, presses, d.effect(presses))}, Options{Threads: 1}, d.budget)
		if !best.Solvable || (a.Optimal && a.Moves >= best.Moves) {
			best = a
		}
		if !a.Optimal || best.Moves >= moves || !d.budget.spend(1000+10*len(presses)) {
			return best
		}
		presses = slices.Clone(best.Presses)
		shake := min(d.rng.below(3), best.Moves)
		d.unpress(presses, shake)
		d.press(presses, shake+1+d.rng.below(moves-best.Moves))
	}
}

// dealDisjoint places presses of the widest reach so that no light goes all the
// way round. Counting steps then proves them shortest, however many solutions
// there are. The answer is not Optimal if they do not fit.
func (d *dealer) dealDisjoint(moves int) Answer {
	presses, steps := make([]uint8, d.rules.ButtonCount()), make([]uint8, d.rules.cells())
	full := d.plan.ring.modulus - 1
	for open := slices.Clone(d.buttons); moves > 0 && len(open) > 0 && d.budget.spend(10*d.plan.widest); {
		i := d.rng.below(len(open))
		button := open[i]
		reach := d.plan.reach.of(button)
		if len(reach) < d.plan.widest || slices.ContainsFunc(reach, func(delta int32) bool { return steps[button+delta] == full }) {
			open[i], open = open[len(open)-1], open[:len(open)-1]
			continue
		}
		for _, delta := range reach {
			steps[button+delta]++
		}
		presses[button]++
		moves--
	}
	return d.answer(presses, moves == 0)
}

// press adds up to count random presses, none of which takes a button all the way round.
func (d *dealer) press(presses []uint8, count int) {
	d.adjust(presses, count, d.plan.ring.modulus-1, 1)
}

// unpress takes up to count random presses away.
func (d *dealer) unpress(presses []uint8, count int) { d.adjust(presses, count, 0, -1) }

func (d *dealer) adjust(presses []uint8, count int, stop uint8, change int8) {
	// Buttons that are at the stop gather at the end of the list.
	for open := len(d.buttons); count > 0 && open > 0; d.budget.spend(20) {
		i := d.rng.below(open)
		if button := d.buttons[i]; presses[button] == stop {
			open--
			d.buttons[i], d.buttons[open] = d.buttons[open], button
		} else {
			presses[button] += uint8(change)
			count--
		}
	}
}

// effect returns how often the presses step each light.
func (d *dealer) effect(presses []uint8) []uint8 {
	steps := make([]uint8, d.rules.cells())
	for button, times := range presses {
		work := 1
		if times != 0 {
			reach := d.plan.reach.of(int32(button))
			for _, delta := range reach {
				steps[button+int(delta)] = wrapOnce(steps[button+int(delta)]+times, d.plan.ring.modulus)
			}
			work += 3 * len(reach)
		}
		d.budget.spend(work)
	}
	return steps
}

// finish returns the board that the answer solves.
func (d *dealer) finish(a Answer) (Board, Answer, error) {
	cells, colors := d.effect(a.Presses), d.plan.ring.modulus
	if d.budget.poll(); d.budget.err != nil {
		return Board{}, Answer{}, d.budget.err
	}
	for cell, steps := range cells {
		cells[cell] = wrapOnce(colors-steps, colors)
	}
	return Board{Rules: d.rules.clone(), Cells: cells}, a, nil
}
