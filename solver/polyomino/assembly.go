package polyomino

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
)

// Assembly is a tiling in the order of building it.
type Assembly struct {
	// Tiling starts with the puzzle's placed pieces.
	Tiling []Placement
	// Ordered says that hands can follow the order: each further piece slides in
	// along a straight line, and rests on the table or on one before it. If no
	// such order was found, the lowest pieces come first. A flat tiling is Ordered.
	Ordered bool
	// From has, for each piece of an Ordered solid, the side that it comes from:
	// a step, to be read by [Grid.Center]. It is zero for the placed pieces.
	From []Cell
}

// Sideways returns how many pieces of the assembly cannot be put straight down.
func (a Assembly) Sideways(g Grid) (n int) {
	for _, from := range a.From {
		n += int(one(from != Cell{} && from != lattices[g].approaches[0]))
	}
	return n
}

// What Build spends, after the first tiling, on looking for one that is easier to put together.
const (
	buildPairs = 8_000_000 // of cells, which are compared in every tiling
	buildPolls = 200       // of the context, which every search makes after about as much work
)

// Build is [Solve] for someone who has the pieces in hand. Among the first
// tilings of a solid it prefers one that is [Assembly.Ordered], and of those
// one with the fewest pieces that go in sideways.
func Build(ctx context.Context, p Puzzle, o Options) (best Assembly, ok bool, err error) {
	limited, grid, pairs, paths := &pollLimit{ctx, math.MaxInt}, p.Shape.grid, 0, collisions{}
	err = Tilings(limited, p, o, func(tiling []Placement) bool {
		a := p.assemble(tiling, paths)
		if !ok {
			best, ok, limited.polls = a, true, buildPolls
		} else if a.Ordered && (!best.Ordered || a.Sideways(grid) < best.Sideways(grid)) {
			best = a
		}
		pairs += p.Shape.Area() * p.Shape.Area()
		return pairs < buildPairs && (!best.Ordered || best.Sideways(grid) > 0)
	})
	if ok && errors.Is(err, context.DeadlineExceeded) { // The time is up, but there is an answer.
		err = nil
	}
	return best, ok, err
}

// pollLimit ends a search after an amount of work, which unlike time is the same on every machine.
type pollLimit struct {
	context.Context
	polls int
}

func (c *pollLimit) Err() error {
	if c.polls--; c.polls < 0 {
		return errEnough
	}
	return c.Context.Err()
}

// Assemble puts a tiling of a valid puzzle, as the searches give it, in the order of building.
func (p Puzzle) Assemble(tiling []Placement) Assembly { return p.assemble(tiling, collisions{}) }

func (p Puzzle) assemble(tiling []Placement, paths collisions) Assembly {
	if !p.Shape.grid.Solid() {
		return Assembly{Tiling: tiling, Ordered: true}
	}
	s := newStack(p, tiling, paths)
	if a, ok := s.assemble(nil); ok {
		return a
	}
	return Assembly{Tiling: s.pieces}
}

// continuations returns an assembly in other orders that are as good: one for each piece that can go in next.
func (p Puzzle) continuations(a Assembly) (all []Assembly) {
	placed, grid := len(p.Placed), p.Shape.grid
	if !grid.Solid() || !a.Ordered {
		for i := placed; i < len(a.Tiling); i++ {
			all = append(all, Assembly{Tiling: slices.Concat(a.Tiling[:placed], a.Tiling[i:i+1], a.Tiling[placed:i], a.Tiling[i+1:]), Ordered: a.Ordered})
		}
		return all
	}
	all = []Assembly{a}
	s := newStack(p, a.Tiling, collisions{})
	for i := placed; i < len(s.pieces); i++ {
		if from, ok := s.approach(i, s.base); ok && s.rests(i, s.base) {
			if other, ok := s.assemble([]insertion{{i, from}}); ok && other.Sideways(grid) <= a.Sideways(grid) {
				all = append(all, other)
			}
		}
	}
	return all
}

// stack knows how the pieces of a solid tiling stand in each other's way. A set of pieces is a word.
type stack struct {
	*lattice
	pieces   []Placement // the placed ones, and then the lowest first
	base     uint64      // the placed ones
	onTable  uint64
	supports []uint64   // by piece: those that it lies on
	blockers [][]uint64 // by piece and approach: those that it would hit

	failed map[uint64]bool // sets that could not be taken apart
}

// insertion is a piece going in, by one of the grid's approaches.
type insertion struct{ piece, approach int }

// maxFailedStacks bounds the search for one tiling's order.
const maxFailedStacks = 1000

func newStack(p Puzzle, tiling []Placement, paths collisions) *stack {
	grid := p.Shape.grid
	s := &stack{lattice: lattices[grid], pieces: slices.Clone(tiling), base: 1<<len(p.Placed) - 1}
	meanHeight := func(placed Placement) (mean float64) {
		for _, c := range placed.Cells {
			mean += float64(c.Z)
		}
		return mean / float64(len(placed.Cells))
	}
	slices.SortFunc(s.pieces[len(p.Placed):], func(a, b Placement) int {
		return cmp.Or(cmp.Compare(meanHeight(a), meanHeight(b)), a.Cells[0].Compare(b.Cells[0]))
	})
	table := p.Shape.Cells()[0].Z
	for i, piece := range s.pieces {
		var supports uint64
		blockers := make([]uint64, len(s.approaches))
		for _, c := range piece.Cells {
			s.onTable |= uint64(one(c.Z == table)) << i
		}
		for j, other := range s.pieces {
			if j == i {
				continue
			}
			var blocked uint32
			for _, c := range piece.Cells {
				for _, d := range other.Cells {
					away := d.minus(c)
					supports |= uint64(one(away.Z == -1 && slices.Contains(s.steps, away))) << j
					blocked |= paths.blocked(grid, away)
				}
			}
			for k := range blockers {
				blockers[k] |= uint64(blocked>>k&1) << j
			}
		}
		s.supports, s.blockers = append(s.supports, supports), append(s.blockers, blockers)
	}
	return s
}

// collisions remembers, for one grid, the approaches that a cell at each offset blocks.
type collisions map[Cell]uint32

func (known collisions) blocked(g Grid, offset Cell) uint32 {
	approaches, ok := known[offset]
	if !ok {
		for k, from := range lattices[g].approaches {
			approaches |= uint32(one(g.blocks(offset, from))) << k
		}
		known[offset] = approaches
	}
	return approaches
}

// blocks reports whether a cell at an offset from another is hit when that one
// moves off in a direction. Cells that only brush past each other are not.
func (g Grid) blocks(offset, direction Cell) bool {
	const rounding = 1e-6
	a, b := g.Center(offset), g.Center(direction)
	dot := func(u, v [3]float64) float64 { return u[0]*v[0] + u[1]*v[1] + u[2]*v[2] }
	ahead := dot(a, b)
	return ahead > rounding && dot(a, a)-ahead*ahead/dot(b, b) < 1-rounding
}

// approach returns the first by which a piece passes some others.
func (s *stack) approach(piece int, others uint64) (int, bool) {
	i := slices.IndexFunc(s.blockers[piece], func(blockers uint64) bool { return blockers&others == 0 })
	return i, i >= 0
}

func (s *stack) rests(piece int, others uint64) bool {
	return s.onTable>>piece&1 != 0 || s.supports[piece]&others != 0
}

// assemble returns an order that starts with some insertions.
func (s *stack) assemble(first []insertion) (Assembly, bool) {
	kept := s.base
	for _, step := range first {
		kept |= 1 << step.piece
	}
	s.failed = map[uint64]bool{}
	rest, ok := s.takeApart(1<<len(s.pieces)-1, kept)
	a := Assembly{Ordered: true}
	for i := 0; s.base>>i&1 != 0; i++ {
		a.Tiling, a.From = append(a.Tiling, s.pieces[i]), append(a.From, Cell{})
	}
	for _, step := range slices.Concat(first, rest) {
		a.Tiling, a.From = append(a.Tiling, s.pieces[step.piece]), append(a.From, s.approaches[step.approach])
	}
	return a, ok
}

// takeApart removes pieces until only the kept ones stand, and returns the insertions that undo that.
func (s *stack) takeApart(standing, kept uint64) ([]insertion, bool) {
	if standing == kept {
		return nil, true
	}
	if s.failed[standing] || len(s.failed) > maxFailedStacks {
		return nil, false
	}
	var choices []insertion
	for piece := len(s.pieces) - 1; piece >= 0; piece-- {
		if (standing&^kept)>>piece&1 == 0 {
			continue
		}
		if !s.rests(piece, standing) {
			return nil, false
		}
		if approach, ok := s.approach(piece, standing); ok {
			choices = append(choices, insertion{piece, approach})
		}
	}
	// A piece that lifts straight off bears no other, so taking it first loses nothing.
	if slices.SortStableFunc(choices, func(a, b insertion) int { return a.approach - b.approach }); len(choices) > 0 && choices[0].approach == 0 {
		choices = choices[:1]
	}
	for _, last := range choices {
		if steps, ok := s.takeApart(standing&^(1<<last.piece), kept); ok {
			return append(steps, last), true
		}
	}
	s.failed[standing] = true
	return nil, false
}
