package polyomino

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"hirameki/solver/internal/parallel"
)

// Counts are the numbers of tilings that hold the puzzle's placed pieces.
type Counts struct {
	// Distinct counts once the tilings that a rotation or reflection of the whole
	// shape maps to each other, if it maps the set of pieces to itself too.
	Distinct int64
	Total    int64
}

// ErrTooMany says that a count stopped because it is past the range of an int64.
var ErrTooMany = errors.New("there are more tilings than a 63-bit number can count")

const (
	minThreadedArea = 45  // the least that repays starting threads
	jobsPerThread   = 128 // small enough for the threads to finish together
	exactJobs       = 512 // enough for that, and for steady progress
	maxJobs         = 1 << 14
)

// Count counts the puzzle's tilings. If ctx stops it, or with [ErrTooMany], it
// returns lower bounds and the error.
func Count(ctx context.Context, p Puzzle, o Options) (Counts, error) {
	s, err := newSearch(ctx, p, o)
	if s == nil {
		return Counts{}, err
	}
	sum := tally{symmetries: len(s.group), progress: o.Progress}
	switch {
	case s.table != nil && s.table.mergesOften():
		err = s.countByMerging(&sum)
	case s.table != nil:
		err = s.countSmall(&sum)
	case s.matrix != nil:
		err = s.countExactly(&sum)
	default:
		whole := opening{group: s.group, images: 1}
		s.openings = []opening{whole}
		var tilings uint64
		err = newCoverSearch(ctx, s.problem).run(noLimit, func([]move) error { tilings++; return nil })
		sum.add(whole, tilings)
	}
	if err == nil && sum.total > 0 {
		err = s.addSymmetric(&sum)
	}
	return sum.counts(err)
}

// tally adds up counts from any thread.
type tally struct {
	sync.Mutex
	total      uint64
	symmetric  uint64 // pairs of a tiling and a symmetry of it other than the identity
	overflow   bool
	symmetries int

	progress   func(Counts, float64)
	jobs, done int
}

// finishJob reports the progress.
func (t *tally) finishJob() {
	t.Lock()
	defer t.Unlock()
	if t.done++; t.progress != nil {
		sofar, _ := t.counts(nil) // Count reports an overflow at its end.
		t.progress(sofar, float64(t.done)/float64(t.jobs))
	}
}

func (t *tally) add(o opening, tilings uint64) {
	t.Lock()
	defer t.Unlock()
	t.total = t.plus(t.total, tilings, o.images)
}

// plus returns sum + n×times, or the most that can be counted.
func (t *tally) plus(sum, n, times uint64) uint64 {
	high, low := bits.Mul64(n, times)
	if high != 0 || low > math.MaxInt64-sum {
		t.overflow = true
		return math.MaxInt64
	}
	return sum + low
}

// counts applies Burnside's lemma. It rounds up, which only an unfinished count needs.
func (t *tally) counts(err error) (Counts, error) {
	if t.overflow && err == nil {
		err = ErrTooMany
	}
	fixed, n := t.total+t.symmetric, uint64(t.symmetries)
	return Counts{Distinct: int64(fixed/n + uint64(one(fixed%n != 0))), Total: int64(t.total)}, err
}

// addSymmetric counts the symmetric tilings of the openings that have any symmetry left.
func (s *search) addSymmetric(sum *tally) error {
	empty := sync.OnceValue(func() position { return newPosition(s.problem) })
	for _, o := range s.openings {
		if len(o.group) == 1 {
			continue
		}
		n, err := countSymmetric(s.ctx, empty(), o, s.options.memory()/4)
		if err != nil {
			return err
		}
		sum.symmetric = sum.plus(sum.symmetric, n, o.images)
	}
	return nil
}

// mergesOften reports whether equal positions come up often enough to repay
// looking for them, as they do with copies, or with many pieces of which some are small.
func (t *table) mergesOften() bool {
	const many, small = 11, 4
	return !t.isSmall() || len(t.kinds) >= many && slices.ContainsFunc(t.kinds, func(k kind) bool { return k.area <= small })
}

// countByMerging counts in layers, and once those outgrow the memory, depth first with a memo.
func (s *search) countByMerging(sum *tally) error {
	if s.area > wordBits {
		// The sweep could take for ever to reach a trap at the far end.
		err := newCoverSearch(s.ctx, s.problem).run(probeDeadEnds, func([]move) error { return errEnough })
		if !errors.Is(err, errEnough) && !errors.Is(err, errOutOfSteps) {
			return err
		}
	}
	count := (&layerCounter{table: s.table, ctx: s.ctx, memory: s.options.memory() * 3 / 4}).count
	sum.jobs = len(s.openings)
	for _, o := range s.openings {
		tilings, err := count(o)
		if errors.Is(err, errOutOfMemory) {
			count = newSweeper(s.ctx, s.table, s.options.memory()).run
			tilings, err = count(o)
		}
		if sum.add(o, tilings); err != nil {
			return err
		}
		sum.finishJob()
	}
	return nil
}

func (s *search) countSmall(sum *tally) error {
	jobs, threads := s.openings, s.options.threads()
	if s.area < minThreadedArea {
		threads = 1
	} else if threads > 1 {
		jobs = divide(jobs, threads*jobsPerThread, s.table.branches)
	}
	return share(jobs, threads, sum, s.countInBatches)
}

func (s *search) countExactly(sum *tally) error {
	jobs := divide(s.openings, exactJobs, newExactSearch(s.ctx, s.matrix).branches)
	// In a random order, the share of the jobs that are done is about that of the work.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(jobs), func(i, j int) { jobs[i], jobs[j] = jobs[j], jobs[i] })
	threads := min(s.options.threads(), max(1, s.options.memory()/s.matrix.searchBytes()))
	return share(jobs, threads, sum, func(jobs iter.Seq[opening], sum *tally) error {
		exact := newExactSearch(s.ctx, s.matrix)
		for o := range jobs {
			tilings, err := exact.run(o)
			if sum.add(o, tilings); err != nil {
				return err
			}
		}
		return nil
	})
}

// share lets each thread count whichever job is next.
func share(jobs []opening, threads int, sum *tally, count func(iter.Seq[opening], *tally) error) error {
	sum.jobs = len(jobs)
	var taken atomic.Int64
	take := func(yield func(opening) bool) {
		for i := taken.Add(1) - 1; i < int64(len(jobs)) && yield(jobs[i]); i = taken.Add(1) - 1 {
			sum.finishJob()
		}
	}
	errs := make([]error, threads)
	var others parallel.Group
	for thread := 1; thread < threads; thread++ {
		others.Go(func() { errs[thread] = count(take, sum) })
	}
	errs[0] = count(take, sum)
	others.Wait()
	return cmp.Or(errs...)
}

// countInBatches lets openings of the same weight share batches.
func (s *search) countInBatches(jobs iter.Seq[opening], sum *tally) error {
	c := newBatchCounter(s.ctx, s.table)
	var last opening
	flush := func() error {
		tilings, err := c.flush()
		sum.add(last, tilings)
		return err
	}
	for o := range jobs {
		if o.images != last.images {
			if err := flush(); err != nil {
				return err
			}
		}
		last = o
		if err := c.add(o); err != nil {
			sum.add(o, c.tilings)
			return err
		}
	}
	return flush()
}

// divide plays first moves until there are enough jobs, or for three rounds. Each
// round divides only the jobs with the fewest moves, which are the largest.
func divide(jobs []opening, enough int, branches func(opening) []opening) []opening {
	for round := 0; round < 3 && len(jobs) > 0 && len(jobs) < enough; round++ {
		fewest := len(slices.MinFunc(jobs, func(a, b opening) int { return len(a.moves) - len(b.moves) }).moves)
		var smaller []opening
		for _, o := range jobs {
			if len(o.moves) > fewest || len(smaller) > maxJobs {
				smaller = append(smaller, o)
			} else {
				smaller = append(smaller, branches(o)...)
			}
		}
		jobs = smaller
	}
	return jobs
}

// branches returns an opening of a small table after each move on its first free cell.
func (t *table) branches(o opening) (after []opening) {
	var s start
	t.load(&s, o)
	cell, window := t.firstFrom(&s, 0)
	if window == 0 {
		return []opening{o}
	}
	page := &t.pages[cell]
	for choices := s.allowed[0] & page.choices(window); choices != 0; choices &= choices - 1 {
		if page.covers[lowest(choices)]&^window == 0 {
			after = append(after, o.after(t.moveAt(cell, lowest(choices))))
		}
	}
	return after
}
