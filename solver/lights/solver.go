package lights

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"runtime"
	"slices"
	"sync/atomic"
)

// maxSystem is the most entries in the matrix that the chase may leave. Any
// board of 11,000 cells fits.
const maxSystem = 1 << 27

// maxLinks is the most pairs of a button and a light that a drawing or Lines may
// make, whose cost is not bounded by the size of the rules. Any board of 11,000
// cells fits.
const maxLinks = 1 << 27

// A Solver holds the set-up for one set of rules. It is safe for concurrent use.
type Solver struct {
	rules     Rules
	plan      plan
	systems   []*system
	solutions *big.Int
	// kernel is built on first use, after the first solution is reported.
	kernel atomic.Pointer[kernel]
}

// NewSolver does the work that all boards with these rules share.
func NewSolver(ctx context.Context, r Rules) (*Solver, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	if (r.Pattern == Lines || r.Drawing != "") && int64(r.cells())*int64(r.patternSize()) > maxLinks {
		return nil, fmt.Errorf("%w: its buttons step over %d lights in all", ErrTooLarge, maxLinks)
	}
	if r.OrderMatters() && (r.States() > MaxStates || r.Switches() > MaxOrderedButtons) {
		return nil, fmt.Errorf("%w: where order matters, the limits are %d states and %d buttons", ErrTooLarge, MaxStates, MaxOrderedButtons)
	}
	budget := newBudget(ctx, unbounded)
	s := &Solver{plan: plan{wiring: newWiring(&r, budget), ring: newRing(r.Colors)}}
	p := &s.plan
	if p.wiring == nil {
		return nil, budget.err
	}
	p.ring.twoWay = r.Reversible && r.Colors > 2
	var columns func(emit column) bool
	planned := true
	switch {
	case len(r.Steps) > 0:
		p.planSteps(&r)
		columns = func(emit column) bool { return p.columnsOfSteps(&r, emit, budget) }
	case r.Pattern == Plus && r.Drawing == "" && len(r.Buttons) == 0 && len(r.Custom) == 0 && p.buttons == r.cells() &&
		(!r.Wrap || min(r.Width, r.Height) >= 3):
		planned = p.planRows(&r, budget)
		columns = func(emit column) bool { return p.columnsBySymmetry(&r, emit, budget) }
	default:
		planned = p.peel(&r, budget)
		columns = func(emit column) bool { return p.columnsByChasing(emit, budget) }
	}
	if !planned {
		return nil, budget.err
	}
	if int64(len(p.checks))*int64(len(p.seeds)) > maxSystem {
		return nil, fmt.Errorf("%w: its rules leave %d equations in %d unknowns", ErrTooLarge, len(p.checks), len(p.seeds))
	}
	s.systems = newSystems(r.Colors, len(p.checks), len(p.seeds))
	emit := func(seed int, effect []uint8) {
		for _, system := range s.systems {
			system.setColumn(seed, effect)
		}
	}
	if !columns(emit) {
		return nil, budget.err
	}
	if slices.ContainsFunc(s.systems, func(system *system) bool { return !system.factor(budget) }) {
		return nil, budget.err
	}
	s.rules = r.clone()
	s.solutions = s.countSolutions()
	return s, nil
}

func (s *Solver) countSolutions() *big.Int {
	var factors [maxColors + 1]int64
	factors[s.rules.Colors] = int64(s.plan.idle)
	for _, system := range s.systems {
		for _, free := range system.freeColumns {
			factors[free.order]++
		}
	}
	count := big.NewInt(1)
	for order, times := range factors {
		count.Mul(count, new(big.Int).Exp(big.NewInt(int64(order)), big.NewInt(times), nil))
	}
	return count
}

// Solve returns a shortest solution, or a witness that there is none. If ctx
// ends first it returns the best solution found, not Optimal, and ctx's error
// only if it has none or, with AnyColor, has not yet tried each colour. Where
// order matters, it has no solution until it has the shortest.
// With many solutions the proof may take for ever, so give ctx a deadline or a
// way to cancel it. Which of several shortest solutions it returns can differ
// between calls, once there are too many to weigh in a few milliseconds.
func (s *Solver) Solve(ctx context.Context, b Board, o Options) (Answer, error) {
	if err := s.accept(&b); err != nil {
		return Answer{}, err
	}
	budget := newBudget(ctx, unbounded)
	if !budget.poll() {
		return Answer{}, budget.err
	}
	var goals []*goal
	var witnesses [][]uint8
	for color := range b.goalColors() {
		wanted := b.steps(color)
		switch presses, witness := s.anySolution(wanted, budget); {
		case presses != nil:
			goals = append(goals, s.newGoal(color, presses, wanted))
		case witness != nil:
			witnesses = append(witnesses, witness)
		default:
			return Answer{}, budget.err
		}
	}
	switch {
	case len(goals) == 0 && b.AnyColor:
		return Answer{Solutions: new(big.Int), Witness: commonWitness(&b, witnesses)}, nil
	case len(goals) == 0:
		return Answer{Solutions: new(big.Int), Witness: witnesses[0]}, nil
	case b.OrderMatters():
		return shortestSequence(&b, goals, budget)
	}
	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	if !slices.Contains(b.Holes, false) && len(b.Holes) > 0 {
		goals = goals[:1] // With no lights, every colour has the same solutions.
	}
	return s.shorten(goals, o, budget), nil
}

func (s *Solver) accept(b *Board) error {
	if err := b.Validate(); err != nil {
		return err
	}
	if !s.rules.Equal(b.Rules) {
		return errors.New("the board's rules are not those that the solver was made for")
	}
	return nil
}

// anySolution returns presses or a witness, or neither if the budget runs out.
// One chase shows what the seeds must make up for, and a second uses them.
func (s *Solver) anySolution(wanted []uint8, budget *workBudget) (presses, witness []uint8) {
	p, colors := &s.plan, s.plan.ring.modulus
	presses = make([]uint8, s.rules.ButtonCount())
	if !chase(p, presses, wanted, budget) {
		return nil, nil
	}
	left, seeds := leftover(p, presses, wanted, budget), make([]uint8, len(p.seeds))
	for _, system := range s.systems {
		if broken, ok := system.solve(left, seeds, colors, budget); !ok {
			return nil, s.witness(system, broken, budget)
		}
	}
	clear(presses)
	for i, seed := range p.seeds {
		presses[seed] = seeds[i]
	}
	if !chase(p, presses, wanted, budget) {
		return nil, nil
	}
	return presses, nil
}

func (s *Solver) answer(presses []uint8, optimal bool) Answer {
	a := Answer{
		Solvable: true, Presses: presses, Moves: s.moves(presses),
		Optimal: optimal, Solutions: new(big.Int).Set(s.solutions),
	}
	if s.rules.Reversible {
		a.Turns = make([]int, len(presses))
		for button, n := range presses {
			if a.Turns[button] = int(n); 2*int(n) > s.rules.Colors {
				a.Turns[button] -= s.rules.Colors
			}
		}
	}
	return a
}

// moves returns how many it takes to press each button so often.
func (s *Solver) moves(presses []uint8) (moves int) {
	for _, n := range presses {
		moves += s.plan.ring.cost(n)
	}
	return moves
}

func total(numbers []uint8) int {
	sum := 0
	for _, n := range numbers {
		sum += int(n)
	}
	return sum
}
