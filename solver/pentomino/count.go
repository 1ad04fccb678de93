package pentomino

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Options tunes a search without changing its answer.
type Options struct {
	Threads int // at most this many; 0 means GOMAXPROCS
}

// Counts are the numbers of tilings that hold the puzzle's placed pieces.
type Counts struct {
	Distinct int64 // tilings that a rotation or reflection of the whole shape maps to each other count once
	Total    int64
}

// sharedPieces is the least number of pieces to place that repays starting threads.
const sharedPieces = 8

// Count counts the puzzle's tilings. If ctx stops it, it returns the counts so
// far with ctx's error.
func Count(ctx context.Context, p Puzzle, o Options) (Counts, error) {
	s, err := newSearch(ctx, p)
	if err != nil || len(s.openings) == 0 {
		return Counts{}, err
	}
	threads := runtime.GOMAXPROCS(0)
	if o.Threads > 0 {
		threads = min(threads, o.Threads)
	}
	if needed(s.free) < sharedPieces {
		threads = 1
	}
	jobs := s.openings
	if threads > 1 {
		jobs = s.divide(jobs, threads*jobsPerThread)
	}

	var next, distinct, total atomic.Int64
	errs := make([]error, threads)
	work := func(thread int) {
		c := newCounter(s)
		var err error
		for i := next.Add(1) - 1; i < int64(len(jobs)) && err == nil; i = next.Add(1) - 1 {
			err = c.add(ctx, jobs[i])
		}
		if err == nil {
			err = c.finish(ctx)
		}
		errs[thread] = err
		distinct.Add(c.counts.Distinct)
		total.Add(c.counts.Total)
	}
	var others sync.WaitGroup
	for thread := 1; thread < threads; thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
	return Counts{distinct.Load(), total.Load()}, cmp.Or(errs...)
}

// jobsPerThread makes jobs small enough for the threads to finish together.
const jobsPerThread = 128

// divide plays first moves until there are enough jobs, or few moves are left.
func (s *search) divide(jobs []opening, enough int) []opening {
	for round := 0; round < 3 && len(jobs) < enough; round++ {
		var smaller []opening
		for _, o := range jobs {
			if o.free == 0 {
				smaller = append(smaller, o)
				continue
			}
			cell, fitting := s.choices(o.free, o.forms)
			for ; fitting != 0; fitting &= fitting - 1 {
				if m := s.move(cell, lowest(fitting)); m.covered&^o.free == 0 {
					smaller = append(smaller, o.after(m))
				}
			}
		}
		jobs = smaller
	}
	return jobs
}
