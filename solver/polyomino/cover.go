package polyomino

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	probeDeadEnds = 64      // for a quick look at whether a puzzle is plainly impossible
	failureScale  = 500     // dead ends that halve a cell's options, in choosing one
	pollWork      = 1 << 16 // between looks at the context
)

// coverSearch is an exact cover search for boards of any size. It keeps the
// list of moves that still fit, and branches on the cell or piece that has the
// fewest. From one run to the next it learns which cells cause dead ends, to
// cover those sooner, and which pieces get left over, to try those sooner.
type coverSearch struct {
	*problem
	ctx    context.Context
	random *rand.Rand
	found  func([]move) error

	live     []move // each position's moves are a prefix of its parent's
	offsets  [][]int32
	borders  [][]point // by form: the cell beyond each edge
	skew     []int     // by kind: how many more cells it can cover of one checkerboard colour
	board    bitmap
	left     []int
	path     []move
	branches []branch // a stack, for every depth

	options []int32 // by y*MaxSide + x: the moves that cover the cell
	places  []int   // by kind: its moves

	failures []int64       // by cell: dead ends
	priority []int         // by kind
	bestArea int           // the least left to cover in this run
	best     []move        // the path there
	guide    map[move]bool // a known tiling, to be met first

	work, polled            uint64 // in cells looked at
	deadEnds, deadEndsLimit uint64
}

type branch struct {
	move  move
	score int
}

func newCoverSearch(ctx context.Context, q *problem) *coverSearch {
	c := &coverSearch{
		problem: q, ctx: ctx, random: rand.New(rand.NewPCG(1, 1)),
		places: make([]int, len(q.kinds)), priority: make([]int, len(q.kinds)), skew: make([]int, len(q.kinds)),
		options: make([]int32, q.height*MaxSide), failures: make([]int64, q.height*MaxSide),
	}
	for _, f := range q.forms {
		var offsets []int32
		var border []point
		for _, cell := range f.points {
			offsets = append(offsets, int32(cell.Y*MaxSide+cell.X))
			for _, step := range q.links {
				if other := cell.plus(step); !f.rows.has(other) {
					border = append(border, other)
				}
			}
		}
		c.offsets, c.borders = append(c.offsets, offsets), append(c.borders, border)
		excess := 2*checkerboard.countDark(f.rows) - len(f.points)
		c.skew[f.kind] = max(c.skew[f.kind], excess, -excess)
	}
	for k := range q.kinds {
		if k != q.gapKind {
			c.live = slices.AppendSeq(c.live, q.moves(k, q.free))
		}
	}
	return c
}

// run gives found every tiling, unless it meets that many dead ends before the first.
func (c *coverSearch) run(deadEnds uint64, found func([]move) error) error {
	return c.runFrom(nil, deadEnds, found)
}

// runFrom is run for the tilings that hold some moves.
func (c *coverSearch) runFrom(moves []move, deadEnds uint64, found func([]move) error) error {
	c.board, c.left, c.path, c.branches = slices.Clone(c.free), slices.Clone(c.copies), append(c.path[:0], moves...), c.branches[:0]
	for _, m := range moves {
		c.board.toggle(c.forms[m.form].rows, m.x, m.y)
		c.left[c.kindOf(m)]--
	}
	c.found, c.deadEnds, c.deadEndsLimit, c.bestArea = found, 0, deadEnds, c.area+1
	c.work += uint64(len(c.live))
	err := c.fill(c.stillFitting(c.live), c.board.area())
	c.learnFromLeftovers()
	return err
}

func (c *coverSearch) fill(live []move, area int) error {
	if area == c.gaps(c.left) {
		c.deadEndsLimit = noLimit
		return c.found(c.path)
	}
	if c.work += uint64(len(live)*len(c.offsets[0]) + area); c.work-c.polled > pollWork {
		c.polled = c.work
		if err := c.ctx.Err(); err != nil {
			return err
		}
	}
	if area < c.bestArea {
		c.bestArea, c.best = area, append(c.best[:0], c.path...)
	}
	base := len(c.branches)
	if c.canBalance() && !c.hasPocket(c.board, area, c.left) {
		c.pushBranches(live, area)
	}
	if len(c.branches) == base {
		if c.deadEnds++; c.deadEnds > c.deadEndsLimit {
			return errOutOfSteps
		}
	}
	for i := base; i < len(c.branches); i++ {
		m := c.branches[i].move
		f := &c.forms[m.form]
		depth := len(c.path)
		if f.kind != c.gapKind {
			c.path = append(c.path, m)
		}
		c.board.toggle(f.rows, m.x, m.y)
		c.left[f.kind]--
		if err := c.fill(c.stillFitting(live), area-len(f.points)); err != nil {
			return err
		}
		c.left[f.kind]++
		c.board.toggle(f.rows, m.x, m.y)
		c.path = c.path[:depth]
	}
	c.branches = c.branches[:base]
	return nil
}

// stillFitting moves those of the moves that can still be made to the front, and returns them.
func (c *coverSearch) stillFitting(live []move) []move {
	kept := 0
	for i, m := range live {
		if f := &c.forms[m.form]; c.left[f.kind] > 0 && c.board.holds(f.rows, m.x, m.y) {
			live[i], live[kept] = live[kept], m
			kept++
		}
	}
	return live[:kept]
}

// canBalance reports whether the pieces left could make up the difference
// between the free cells of the two checkerboard colours.
func (c *coverSearch) canBalance() bool {
	difference := 2*checkerboard.countDark(c.board) - c.board.area()
	most := 0
	for k, copies := range c.left {
		most += copies * c.skew[k]
	}
	return max(difference, -difference) <= most
}

// pushBranches adds the moves of the tightest cell or piece, best first, or none at a dead end.
func (c *coverSearch) pushBranches(live []move, area int) {
	c.countOptions(live)
	cell, options, ok := c.tightestCell()
	piece, coverable := -1, c.gaps(c.left)
	for k, places := range c.places {
		coverable += min(places, c.left[k]) * c.kinds[k].area
		// Copies are alike, so branching on where one lies would meet each tiling several times.
		if c.spare == 0 && c.left[k] == 1 && k != c.gapKind && places < options {
			piece, options = k, places
		}
	}
	if !ok || coverable < area {
		return
	}
	base := len(c.branches)
	for _, m := range live {
		f := &c.forms[m.form]
		if f.kind == piece || piece < 0 && f.rows.has(point{cell.X - int(m.x), cell.Y - int(m.y)}) {
			c.branches = append(c.branches, branch{m, c.score(m)})
		}
	}
	if piece < 0 && c.gaps(c.left) > 0 {
		c.branches = append(c.branches, branch{move{uint16(c.kinds[c.gapKind].first), uint16(cell.X), uint16(cell.Y)}, gapScore})
	}
	slices.SortFunc(c.branches[base:], func(a, b branch) int { return b.score - a.score })
}

func (c *coverSearch) countOptions(live []move) {
	for y, row := range c.board {
		clear(c.options[y*MaxSide:][:bits.Len64(row)])
	}
	clear(c.places)
	for _, m := range live {
		c.places[c.forms[m.form].kind]++
		corner := int32(m.y)*MaxSide + int32(m.x)
		for _, offset := range c.offsets[m.form] {
			c.options[corner+offset]++
		}
	}
}

// tightestCell returns the free cell with the fewest moves for its past failures, or
// false if more cells have none than may stay empty.
func (c *coverSearch) tightestCell() (tightest point, options int, ok bool) {
	gaps, least := c.gaps(c.left), float32(math.Inf(1))
	for y, row := range c.board {
		for ; row != 0; row &= row - 1 {
			i := y*MaxSide + int(lowest(row))
			n := c.options[i]
			if n == 0 {
				if gaps--; gaps < 0 {
					c.failures[i]++
					return point{}, 0, false
				}
			}
			if cost := float32(n-1) / float32(failureScale+c.failures[i]); cost < least {
				tightest, options, least = point{i % MaxSide, y}, int(n), cost
			}
		}
	}
	return tightest, options, true
}
