package lights

import (
	"cmp"
	"math/big"
	"slices"
	"sync"
	"time"

	"hirameki/solver/internal/parallel"
)

const (
	reportEvery = 100 * time.Millisecond
	// assumedTimeLeft stands in for the time left when the context has no deadline.
	assumedTimeLeft = time.Minute
	// minorShare is how many times less work goes to the less promising of
	// enumerating and improving.
	minorShare = 32
	// defaultMemory stands in for an Options.Memory of 0.
	defaultMemory = 256 << 20
)

// A search looks for the shortest solution of one board, component by
// component. If the board has several goals, their parts take turns, and a goal
// drops out once it cannot win.
type search struct {
	solver   *Solver
	progress func(Progress)
	// complete says that proving every part of a goal proves the goal.
	complete bool

	mu sync.Mutex
	// goals is in the order of their colours.
	goals []*goal
	// open lists the parts that still matter, and turn takes them in turn.
	open       []*part
	turn       int
	lastReport time.Time
}

// A part is the search's state in a component too large to enumerate at once.
type part struct {
	*component
	layout
	goal       *goal
	start      vector
	mergedSpan *mergedSpan

	best   vector
	weight int
	// rank is the chunk that best came from. The lowest wins a tie, so that a
	// finished enumeration gives the same answer on any number of threads.
	rank   int64
	proven bool

	// Chunks that were handed out, those that are done, and the time they took.
	handed, done int64
	elapsed      time.Duration
	// The work handed out so far, and the amount at which the prover is next due.
	enumerated, improved, proofDue int64
	prover                         *prover
	proving                        bool
}

// shorten turns a solution for each goal into the shortest that the budget
// allows. If that has a limit and there is one thread, the result is reproducible.
func (s *Solver) shorten(goals []*goal, o Options, budget *workBudget) Answer {
	h := &search{solver: s, progress: o.Progress, goals: goals}
	h.report()
	if slices.ContainsFunc(goals, h.undecided) {
		if k := s.quietPatterns(budget); k != nil && h.splitGoals(k, budget) {
			copies := cmp.Or(max(o.Memory, 0), defaultMemory) / 8 / (1 + int64(k.words)*int64(len(goals)))
			h.run(int(min(int64(o.Threads), 1+copies)), budget)
		}
	}
	return h.answer()
}

// splitGoals opens the parts of every goal that may still win.
func (h *search) splitGoals(k *kernel, budget *workBudget) bool {
	h.complete = k.complete
	for _, g := range h.goals {
		if !h.undecided(g) {
			continue
		}
		if !h.split(g, k, budget) {
			return false
		}
		h.open = append(h.open, g.parts...)
		h.raiseFloor(g)
	}
	h.prune()
	return true
}

// split settles the small components, and makes parts of the others.
func (h *search) split(g *goal, k *kernel, budget *workBudget) bool {
	for _, c := range k.components {
		start := c.ring.vector(c.length)
		for i, cell := range c.cells {
			c.ring.put(start, i, g.presses[cell])
			budget.spend(3)
		}
		l, weight := chooseLayout(&c.span), c.ring.weight(start)
		if weight == 0 {
			continue
		}
		if l.work > chunkWork {
			p := &part{component: c, goal: g, layout: l, start: start, best: start, weight: weight, rank: unbounded, proofDue: 1}
			if p.mergedSpan = mergeCells(&c.span, start, budget); p.mergedSpan != nil {
				p.layout = chooseLayout(&p.mergedSpan.span)
			}
			g.parts = append(g.parts, p)
			continue
		}
		best, finished := lightestOf(&c.span, l, start, budget)
		g.write(c, best)
		if g.moves += c.ring.weight(best) - weight; !finished {
			return false
		}
	}
	return true
}

// answer returns the leader's solution, which shares the leader's presses.
func (h *search) answer() Answer {
	leader := h.leader()
	for _, p := range leader.parts {
		leader.write(p.component, p.best)
	}
	beatable := slices.ContainsFunc(h.goals, func(g *goal) bool { return g.floor < leader.moves })
	a := h.solver.answer(leader.presses, !beatable)
	a.Goal = leader.color
	a.Solutions.Mul(a.Solutions, big.NewInt(int64(len(h.goals))))
	return a
}

// report calls the progress function if it is due. Once workers run, the
// caller holds the lock.
func (h *search) report() {
	if h.progress == nil || (!h.lastReport.IsZero() && time.Since(h.lastReport) < reportEvery) {
		return
	}
	var done, all float64
	for _, g := range h.goals {
		for _, p := range g.parts {
			if all += float64(p.work); p.proven || !h.undecided(g) {
				done += float64(p.work)
			} else if p.done > 0 {
				done += float64(p.work) * float64(p.done) / float64(p.chunks())
			}
		}
	}
	best, share := h.answer(), done/max(all, 1)
	if best.Presses = slices.Clone(best.Presses); best.Optimal {
		share = 1
	}
	h.progress(Progress{Best: best, Done: share})
	h.lastReport = time.Now()
}

func (h *search) offer(p *part, v vector, rank int64) {
	weight := p.ring.weight(v)
	h.mu.Lock()
	defer h.mu.Unlock()
	if weight < p.weight || (weight == p.weight && rank < p.rank) {
		p.goal.moves += weight - p.weight
		p.best, p.weight, p.rank = v, weight, rank
		h.prune()
	}
}

// settle marks a part as proven. The caller holds the lock.
func (h *search) settle(p *part) {
	p.proven = true
	h.raiseFloor(p.goal)
	h.prune()
}

// prune closes the parts that no longer matter. The caller holds the lock.
func (h *search) prune() {
	h.open = slices.DeleteFunc(h.open, func(p *part) bool { return p.proven || !h.undecided(p.goal) })
}

// run works on the open parts until they are proven or the budget runs out.
func (h *search) run(threads int, budget *workBudget) {
	if len(h.open) == 0 {
		return
	}
	var group parallel.Group
	for i := 1; i < threads; i++ {
		group.Go(func() { h.work(uint64(i), threads, newBudget(budget.ctx, unbounded)) })
	}
	h.work(0, threads, budget)
	group.Wait()
}
