package lights

import (
	"cmp"
	"slices"
)

// A goal is one picture that the lights may end in, and the search's best way
// to it. A board has one, or with AnyColor one for each colour within reach.
type goal struct {
	color uint8
	// presses is a solution, but for the cells of the parts: see their best.
	presses []uint8
	moves   int
	// floor is a lower bound on the moves.
	floor int
	parts []*part
}

// newGoal starts from presses that step each light as often as wanted.
func (s *Solver) newGoal(color uint8, presses, wanted []uint8) *goal {
	g := &goal{color: color, presses: presses, moves: s.moves(presses)}
	if s.solutions.BitLen() == 1 {
		g.floor = g.moves
	} else if widest := s.plan.widest; widest > 0 && !s.rules.HasDials() {
		// A press makes no more steps than the widest button has lights, and
		// steps no light twice.
		g.floor = max((total(wanted)+widest-1)/widest, int(slices.Max(wanted)))
	}
	return g
}

func (g *goal) write(c *component, v vector) {
	for i, cell := range c.cells {
		g.presses[cell] = c.ring.get(v, i)
	}
}

// settledMoves returns the moves outside the parts that are not yet proven.
func (g *goal) settledMoves() int {
	moves := g.moves
	for _, p := range g.parts {
		if !p.proven {
			moves -= p.weight
		}
	}
	return moves
}

// raiseFloor takes in what is proven of a goal that has been split.
func (h *search) raiseFloor(g *goal) {
	if h.complete && !slices.ContainsFunc(g.parts, func(p *part) bool { return !p.proven }) {
		g.floor = g.moves
	}
}

// leader returns the first of the goals with the fewest moves so far.
func (h *search) leader() *goal {
	return slices.MinFunc(h.goals, func(a, b *goal) int { return cmp.Compare(a.moves, b.moves) })
}

// cutoff returns the moves that a goal must get below to improve the answer.
// A lower colour than the leader's wins a tie.
func (h *search) cutoff(g *goal) int {
	leader := h.leader()
	if g.color < leader.color {
		return leader.moves + 1
	}
	return leader.moves
}

// undecided reports whether the goal may still improve the answer.
func (h *search) undecided(g *goal) bool { return g.floor < h.cutoff(g) }
