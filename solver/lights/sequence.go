package lights

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// The limits of rules under which order matters.
const (
	// MaxStates bounds [Rules.States]. The search takes 1.4 bytes for each in two colours, and at most 3.7.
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
// A move changes each digit apart from the others, and each digit can forbid it. The
// first few digits choose a bit of a word, so a few shifts move up to 64 states at once.
// The rest choose the word. They are cut into a low and a high half, with a table of the
// moves for each, so that the next word costs two look-ups and an addition.
type stateGraph struct {
	rules  *Rules
	lights []int // lowest digit first
	moves  []Move
	// wordStates and lowStates are the numbers of values of the first digits, and of the low half.
	wordStates, lowStates int
	// shifts holds for each move what it does to each of the first digits that it involves.
	shifts [][]digitShift
	// low[half*len(moves)+move] is what that half adds to the next word's number, or forbidden.
	low, high []int32
}

// A digitShift moves some bits of a word up and others down. The rest are forbidden.
type digitShift struct {
	upMask, downMask uint64
	up, down         int
}

// forbidden keeps a sum of two halves negative.
const forbidden = math.MinInt32 / 2

func newStateGraph(r *Rules) *stateGraph {
	g := &stateGraph{rules: r, wordStates: 1}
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
	g.shifts = make([][]digitShift, len(g.moves))
	rest := g.lights
	for ; len(rest) > 0 && g.wordStates*r.Colors <= 64; rest, g.wordStates = rest[1:], g.wordStates*r.Colors {
		for i, m := range g.moves {
			if s := g.shift(m, rest[0], g.wordStates); s != (digitShift{upMask: math.MaxUint64}) {
				g.shifts[i] = append(g.shifts[i], s)
			}
		}
	}
	g.low, g.lowStates = g.table(rest[:len(rest)/2], 1)
	g.high, _ = g.table(rest[len(rest)/2:], g.lowStates)
	return g
}

// after returns a light's colour after a move, and whether that light allows the move.
func (g *stateGraph) after(m Move, light int, color uint8) (_ uint8, allowed bool) {
	r, step := g.rules, 0
	if _, moved := slices.BinarySearch(r.Reach(m.Button), light); moved {
		step = m.Sign() * r.Step(m.Button, light)
	}
	next, allowed := r.turn(color, step)
	return next, allowed && (!r.LitOnly || m.Button != light || color != 0)
}

// shift returns what a move does to the digit of a light, which counts unit.
func (g *stateGraph) shift(m Move, light, unit int) (s digitShift) {
	for bit := range 64 {
		color := uint8(bit / unit % g.rules.Colors)
		switch next, allowed := g.after(m, light, color); {
		case allowed && next >= color:
			s.upMask, s.up = s.upMask|1<<bit, int(next-color)*unit
		case allowed:
			s.downMask, s.down = s.downMask|1<<bit, int(color-next)*unit
		}
	}
	return s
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
				next, allowed := g.after(m, light, color)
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

// state returns the number of the position in which each light has its colour.
func (g *stateGraph) state(color func(light int) uint8) (state int) {
	for _, light := range slices.Backward(g.lights) {
		state = state*g.rules.Colors + int(color(light))
	}
	return state
}

// shortestSequence searches breadth first for one of the goals, which the algebra
// could not rule out. The first of them wins a tie.
func shortestSequence(b *Board, goals []*goal, budget *workBudget) (Answer, error) {
	g := newStateGraph(&b.Rules)
	states, start := int(b.States()), g.state(func(light int) uint8 { return b.Cells[light] })
	words := states / g.wordStates
	seen, frontier, next := make([]uint64, words), make([]uint64, words), make([]uint64, words)
	arrival := make([]uint8, states) // the move that first led to each state
	seen[start/g.wordStates] = 1 << (start % g.wordStates)
	copy(frontier, seen)
	for depth, grew := 0, true; grew; depth++ {
		for _, goal := range goals {
			end := func(light int) uint8 { return b.goal(light, goal.color) }
			if state := g.state(end); seen[state/g.wordStates]>>(state%g.wordStates)&1 != 0 {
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
func (g *stateGraph) expand(frontier, next, seen []uint64, arrival []uint8, budget *workBudget) (grew bool) {
	moves := len(g.moves)
	for at, word := range frontier {
		if word == 0 {
			continue
		}
		if frontier[at] = 0; !budget.spend(10 * moves) {
			return false
		}
		low, high := g.low[at%g.lowStates*moves:][:moves], g.high[at/g.lowStates*moves:][:moves]
		for move, shifts := range g.shifts {
			to, found := int(low[move]+high[move]), word
			if to < 0 {
				continue
			}
			for _, s := range shifts {
				found = found&s.upMask<<(s.up&63) | found&s.downMask>>(s.down&63)
			}
			if found &^= seen[to]; found != 0 {
				seen[to], next[to], grew = seen[to]|found, next[to]|found, true
			}
			for ; found != 0; found &= found - 1 {
				arrival[to*g.wordStates+bits.TrailingZeros64(found)] = uint8(move)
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
