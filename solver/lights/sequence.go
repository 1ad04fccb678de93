package lights

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// The limits of rules under which order matters.
const (
	// MaxStates bounds [Rules.States]. The search takes 11 bits for each.
	MaxStates = 1 << 26
	// MaxOrderedButtons bounds [Rules.Switches], so that a byte can name a move.
	MaxOrderedButtons = 100
)

// States returns how many positions the lights can be in, or for very many,
// some number far past [MaxStates].
func (r Rules) States() int64 {
	states := int64(1)
	for cell := 0; cell < r.cells() && states < unbounded; cell++ {
		if !marked(r.Holes, cell) {
			states = product(states, int64(r.Colors))
		}
	}
	return states
}

// A stateGraph numbers the positions of a board, with a digit for each light, and
// gives the moves between them.
//
// A move changes each digit apart from the others, and each digit can forbid it.
// So the digits are cut into a low and a high half, with a table of the moves for
// each: whatever the rules, a move costs two look-ups and an addition.
type stateGraph struct {
	rules  *Rules
	lights []int // lowest digit first
	moves  []Move
	// lowStates is the number of values of the low half.
	lowStates int
	// low[half*len(moves)+move] is what that half adds to the next state, or forbidden.
	low, high []int32
}

// forbidden keeps a sum of two halves negative.
const forbidden = math.MinInt32 / 2

func newStateGraph(r *Rules) *stateGraph {
	g := &stateGraph{rules: r}
	for cell := range r.cells() {
		if !marked(r.Holes, cell) {
			g.lights = append(g.lights, cell)
		}
	}
	for button := range r.ButtonCount() {
		if len(r.Reach(button)) == 0 {
			continue
		}
		if g.moves = append(g.moves, Move{Button: button}); r.Reversible {
			g.moves = append(g.moves, Move{Button: button, Backward: true})
		}
	}
	half := len(g.lights) / 2
	g.low, g.lowStates = g.table(g.lights[:half], 1)
	g.high, _ = g.table(g.lights[half:], g.lowStates)
	return g
}

// table returns the moves of some lights, whose first digit counts unit, and their
// number of states. It grows by a digit at a time.
func (g *stateGraph) table(lights []int, unit int) (table []int32, states int) {
	r := g.rules
	table, states = make([]int32, len(g.moves)), 1
	for _, light := range lights {
		grown := make([]int32, 0, len(table)*r.Colors)
		for color := range uint8(r.Colors) {
			grown = append(grown, table...)
			for i, m := range g.moves {
				next, allowed := r.turn(color, g.step(m, light))
				allowed = allowed && (!r.LitOnly || m.Button != light || color != 0)
				for at := len(grown) - len(table) + i; at < len(grown); at += len(g.moves) {
					if grown[at] += int32(int(next) * states * unit); !allowed {
						grown[at] = forbidden
					}
				}
			}
		}
		table, states = grown, states*r.Colors
	}
	return table, states
}

func (g *stateGraph) step(m Move, light int) int {
	if _, moved := slices.BinarySearch(g.rules.Reach(m.Button), light); moved {
		return m.Sign() * g.rules.Step(m.Button, light)
	}
	return 0
}

// state returns the number of the position in which each light has its colour.
func (g *stateGraph) state(color func(light int) uint8) (state int) {
	for _, light := range slices.Backward(g.lights) {
		state = state*g.rules.Colors + int(color(light))
	}
	return state
}

// A stateSet has a bit for each state.
type stateSet []uint64

func (s stateSet) has(state int) bool { return s[state>>6]>>(state&63)&1 != 0 }
func (s stateSet) add(state int)      { s[state>>6] |= 1 << (state & 63) }

// shortestSequence searches breadth first for one of the goals, which the algebra
// could not rule out. The first of them wins a tie.
func shortestSequence(b *Board, goals []*goal, budget *workBudget) (Answer, error) {
	g := newStateGraph(&b.Rules)
	states, start := int(b.States()), g.state(func(light int) uint8 { return b.Cells[light] })
	words := states/64 + 1
	seen, frontier, next := make(stateSet, words), make(stateSet, words), make(stateSet, words)
	arrival := make([]uint8, states) // the move that first led to each state
	seen.add(start)
	frontier.add(start)
	for depth, grew := 0, true; grew; depth++ {
		for _, goal := range goals {
			if end := func(light int) uint8 { return b.goal(light, goal.color) }; seen.has(g.state(end)) {
				a := g.traceBack(end, depth, arrival)
				a.Goal = goal.color
				return a, nil
			}
		}
		if grew = g.expand(frontier, next, seen, arrival, budget); budget.err != nil {
			return Answer{}, budget.err
		}
		frontier, next = next, frontier
	}
	return Answer{Solutions: new(big.Int)}, nil
}

// expand empties the frontier, and puts in next the states one move on that were
// not yet seen. It reports whether there are any.
func (g *stateGraph) expand(frontier, next, seen stateSet, arrival []uint8, budget *workBudget) (grew bool) {
	// A forbidden move leads to a state past the last, which counts as seen. That
	// spares a branch that the processor cannot predict.
	moves, lowStates, nowhere := len(g.moves), uint32(g.lowStates), uint32(len(arrival))
	seen.add(int(nowhere))
	for at, word := range frontier {
		if word == 0 {
			continue
		}
		if frontier[at] = 0; !budget.spend(3 * moves * bits.OnesCount64(word)) {
			return false
		}
		for ; word != 0; word &= word - 1 {
			state := uint32(at<<6 + bits.TrailingZeros64(word))
			low, high := g.low[int(state%lowStates)*moves:][:moves], g.high[int(state/lowStates)*moves:][:moves]
			for move := range low {
				if to := int(min(uint32(low[move]+high[move]), nowhere)); !seen.has(to) {
					seen.add(to)
					next.add(to)
					arrival[to], grew = uint8(move), true
				}
			}
		}
	}
	return budget.spend(len(frontier)) && grew
}

// traceBack returns the answer that leads to a position, so many moves from the start.
func (g *stateGraph) traceBack(end func(light int) uint8, moves int, arrival []uint8) Answer {
	r := g.rules
	a := Answer{
		Solvable: true, Optimal: true, Moves: moves, Solutions: new(big.Int),
		Sequence: make([]Move, moves), Turns: make([]int, r.ButtonCount()), Presses: make([]uint8, r.ButtonCount()),
	}
	cells := make([]uint8, r.cells())
	for _, light := range g.lights {
		cells[light] = end(light)
	}
	for i := moves - 1; i >= 0; i-- {
		m := g.moves[arrival[g.state(func(light int) uint8 { return cells[light] })]]
		for _, light := range r.Reach(m.Button) {
			cells[light], _ = r.turn(cells[light], -m.Sign()*r.Step(m.Button, light))
		}
		a.Sequence[i] = m
		a.Turns[m.Button] += m.Sign()
		a.Presses[m.Button] = residue(a.Turns[m.Button], r.Colors)
	}
	return a
}
