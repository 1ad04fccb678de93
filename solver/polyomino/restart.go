package polyomino

import (
	"errors"
	"math"
	"slices"
)

// A backtracking search that starts badly stays lost for ages, while another
// start may succeed at once. So the cover search makes many short runs.
const (
	restartDeadEnds = 200 // in a run
	repairs         = 30  // runs that redo a part of the best attempt, before a fresh start
	leastRedone     = 6   // pieces that a repair takes up
	moreRedone      = 10  // and at most this many more
)

// The parts of a move's score. They are whole numbers so that every machine makes the same choices.
const (
	contactScore  = 1000 // for touching something along the whole edge
	plentyScore   = 400  // for a kind of which no copy has been used
	smallScore    = 1500 // taken off, divided by the piece's area
	noiseScore    = 150  // at most, at random
	leftoverScore = 50   // for each run that left all copies of the kind over
	priorityRuns  = 50   // about how many runs that is remembered for
)

const (
	gapScore   = -1 << 20 // leaving a cell empty comes last, unless the guide does so
	guideScore = 1 << 20
)

// runWithRestarts spends about that much work on short runs, which find
// tilings, and then has one long run, which can prove that there is none.
func (c *coverSearch) runWithRestarts(work uint64, found func([]move) error) error {
	if tiling, ok := c.firstFit(); ok {
		return c.listFrom(tiling, found)
	}
	deadEnds := uint64(0)
	for end := c.work + work; c.work < end; {
		if err := c.run(restartDeadEnds, found); !errors.Is(err, errOutOfSteps) {
			return err
		}
		deadEnds += c.deadEnds
		for range repairs {
			if err := c.repair(); errors.Is(err, errEnough) {
				return c.listFrom(slices.Clone(c.path), found)
			} else if err != nil && !errors.Is(err, errOutOfSteps) {
				return err
			}
			deadEnds += c.deadEnds
		}
	}
	return c.run(deadEnds/2, found)
}

// repair takes up the pieces around the cells that the last run could not
// cover, and tries again there: a large neighbourhood search. With errEnough,
// the path is a tiling.
func (c *coverSearch) repair() error {
	open := slices.Clone(c.free)
	for _, m := range c.best {
		open.toggle(c.forms[m.form].rows, m.x, m.y)
	}
	holes := open.points()
	hole := c.cell(holes[c.random.IntN(len(holes))])
	nearest := make([]branch, len(c.best))
	for i, m := range c.best {
		nearest[i] = branch{m, math.MaxInt}
		for _, p := range c.forms[m.form].points {
			away := c.cell(p.plus(m.corner())).minus(hole)
			nearest[i].score = min(nearest[i].score, away.dot(away))
		}
	}
	slices.SortStableFunc(nearest, func(a, b branch) int { return a.score - b.score })
	var kept []move
	for _, b := range nearest[min(len(nearest), leastRedone+c.random.IntN(moreRedone)):] {
		kept = append(kept, b.move)
	}
	before, area := slices.Clone(c.best), c.bestArea
	err := c.runFrom(kept, restartDeadEnds, func([]move) error { return errEnough })
	if c.bestArea > area {
		c.best, c.bestArea = before, area
	}
	return err
}

// firstFit takes the first move on each cell and never goes back. That packs a
// roomy board before a run could have weighed its first few pieces.
func (q *problem) firstFit() (tiling []move, ok bool) {
	board := newPosition(q)
	for !board.isTiled() {
		m, ok := board.next(0)
		if !ok {
			return nil, false
		}
		if board.put(m); q.kindOf(m) != q.gapKind {
			tiling = append(tiling, m)
		}
	}
	return tiling, true
}

// listFrom gives found a known tiling, and then the others from a run that is guided to that one first.
func (c *coverSearch) listFrom(known []move, found func([]move) error) error {
	if err := found(known); err != nil {
		return err
	}
	c.guide = map[move]bool{}
	for _, m := range known {
		c.guide[m] = true
	}
	return c.run(noLimit, func(tiling []move) error {
		if c.guide != nil {
			c.guide = nil
			return nil
		}
		return found(tiling)
	})
}

// learnFromLeftovers raises the priority of the kinds that the run's best attempt did not place.
func (c *coverSearch) learnFromLeftovers() {
	for k, copies := range c.problem.left(opening{moves: c.best}) {
		c.priority[k] += leftoverScore*copies/c.copies[k] - c.priority[k]/priorityRuns
	}
}

// score is higher for a move that fits snugly, and whose piece is large, plentiful or often left over.
func (c *coverSearch) score(m move) int {
	if c.guide[m] {
		return guideScore
	} else if c.guide != nil {
		return gapScore - 1
	}
	touching := 0
	for _, cell := range c.borders[m.form] {
		touching += int(one(!c.board.has(cell.plus(m.corner()))))
	}
	k := c.kindOf(m)
	return contactScore*touching/len(c.borders[m.form]) + plentyScore*c.left[k]/c.copies[k] - smallScore/c.kinds[k].area +
		c.priority[k] + c.random.IntN(noiseScore)
}
