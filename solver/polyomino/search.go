package polyomino

import (
	"context"
	"errors"
	"runtime"
)

// Options tunes a search without changing what is true of its answer.
type Options struct {
	Threads int // at most this many, for a Count that does not merge positions; 0 means GOMAXPROCS
	Memory  int // about the most bytes to spend on remembering positions; 0 means 256 MiB
	// Progress, if set, is told a Count's lower bounds, and about how much of it is
	// done, from 0 to 1. It is called often, by one thread at a time.
	Progress func(sofar Counts, done float64)
}

func (o Options) threads() int {
	if o.Threads <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return min(o.Threads, runtime.GOMAXPROCS(0))
}

func (o Options) memory() int {
	if o.Memory <= 0 {
		return 256 << 20
	}
	return o.Memory
}

// search is the set-up that counting and listing share.
type search struct {
	*problem
	ctx      context.Context
	options  Options
	group    []*symmetry
	table    *table       // nil if the sweep does not take the problem
	matrix   *coverMatrix // for a solid that it does not take
	openings []opening
}

// newSearch returns nil if there is an error or an obstacle.
func newSearch(ctx context.Context, p Puzzle, o Options) (*search, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	q := newProblem(p)
	if _, blocked := q.obstacle(); blocked {
		return nil, nil
	}
	s := &search{problem: q, ctx: ctx, options: o, group: q.symmetries()}
	if q.area > 0 && (!q.solid || q.isMostlyCopies()) {
		s.table = newTable(q)
	}
	if s.table != nil {
		s.openings = s.table.open(s.group)
	} else if q.solid {
		s.matrix = newCoverMatrix(q)
		s.openings = s.matrix.open(ctx, s.group)
	}
	return s, nil
}

// Solve returns the first of [Tilings], or false if there is none.
func Solve(ctx context.Context, p Puzzle, o Options) (tiling []Placement, ok bool, err error) {
	err = DistinctTilings(ctx, p, o, func(first []Placement) bool {
		tiling, ok = first, true
		return false
	})
	return tiling, ok, err
}

// Tilings calls each with every tiling, in a fixed order, until it returns
// false. A tiling starts with the placed pieces and is the caller's to keep.
// The error is that of an invalid puzzle, or of ctx.
func Tilings(ctx context.Context, p Puzzle, o Options, each func([]Placement) bool) error {
	return list(ctx, p, o, each, true)
}

// DistinctTilings is like [Tilings], but gives one tiling of each family that
// [Counts] takes as one.
func DistinctTilings(ctx context.Context, p Puzzle, o Options, each func([]Placement) bool) error {
	return list(ctx, p, o, each, false)
}

func list(ctx context.Context, p Puzzle, o Options, each func([]Placement) bool, withImages bool) error {
	s, err := newSearch(ctx, p, o)
	if s == nil {
		return err
	}
	err = s.listDistinct(func(tiling []move) error {
		family := [][]move{tiling}
		if withImages && len(s.group) > 1 {
			family = append(family, s.images(s.group, tiling)[1:]...)
		}
		for _, moves := range family {
			if !each(s.placements(moves)) {
				return errEnough
			}
		}
		return ctx.Err()
	})
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// The first turns of the two searches, which take about as long as each other.
const (
	firstSweepSteps = 1 << 18
	firstCoverWork  = 1 << 22
)

// listDistinct lets the exhaustive search, which is the sweep or the exact
// search, and the cover search take turns, each twice as long as the last. The
// first to find a tiling goes on to list the rest, and the first to run out of
// moves has proved that there is none.
func (s *search) listDistinct(found func([]move) error) error {
	var e *enumeration
	var run func(opening) (uint64, error)
	if s.table != nil {
		sweeper := newSweeper(s.ctx, s.table, s.options.memory())
		if e, run = &sweeper.enumeration, sweeper.run; s.table.isSmall() {
			return s.listOpenings(e, run, found)
		}
	} else if s.matrix != nil {
		exact := newExactSearch(s.ctx, s.matrix)
		e, run = &exact.enumeration, exact.run
	}
	var cover *coverSearch
	picker := representatives{problem: s.problem, group: s.group}
	for length := uint64(1); ; length *= 2 {
		if e != nil {
			e.stepLimit = e.steps + length*firstSweepSteps
			if err := s.listOpenings(e, run, found); !errors.Is(err, errOutOfSteps) {
				return err
			}
		}
		if cover == nil {
			cover = newCoverSearch(s.ctx, s.problem)
		}
		if err := cover.runWithRestarts(length*firstCoverWork, picker.filter(found)); !errors.Is(err, errOutOfSteps) {
			return err
		}
	}
}

// listOpenings drops each opening that it has finished, and the limit on steps once it has a tiling.
func (s *search) listOpenings(e *enumeration, run func(opening) (uint64, error), found func([]move) error) error {
	unlimited := func(tiling []move) error {
		e.stepLimit = noLimit
		return found(tiling)
	}
	for ; len(s.openings) > 0; s.openings = s.openings[1:] {
		picker := representatives{problem: s.problem, group: s.openings[0].group}
		e.found = picker.filter(unlimited)
		if _, err := run(s.openings[0]); err != nil {
			return err
		}
	}
	return nil
}
