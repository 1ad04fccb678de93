package main

import (
	"context"
	"time"

	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// A series is what many runs of one command need only once.
type series struct {
	files  map[string][]byte // such as the picture of --target, which may be standard input
	solver *lights.Solver
	rules  lights.Rules // the solver's

	made, count int // the puzzles of --count so far, and in all

	lastRules words.Message
	lastLine  string // lastRules in English
}

// lightsSolver returns a solver for the rules, that of the last run if it fits.
func (j *job) lightsSolver(ctx context.Context, rules lights.Rules) (_ *lights.Solver, err error) {
	s := j.series
	if s == nil {
		return lights.NewSolver(ctx, rules)
	}
	if s.solver == nil || !s.rules.Equal(rules) {
		s.rules = rules
		s.solver, err = lights.NewSolver(ctx, rules)
	}
	return s.solver, err
}

// seriesFlags say how many puzzles to generate, and from what.
type seriesFlags struct {
	Seed  seed     `placeholder:"S" help:"The same seed gives the same board (default: a random one)."`
	Count positive `placeholder:"N" help:"Make N puzzles, from seeds S, S+1 and so on, and print a JSON line for each."`
}

// each calls generate once, or for each seed of --count until one fails.
func (f seriesFlags) each(j *job, generate func(j *job, seed uint64) error) error {
	first := f.Seed.orRandom()
	if f.Count == 0 {
		return generate(j, first)
	}
	defer j.beginSeries()()
	for j.series.count = int(f.Count); j.series.made < j.series.count; j.series.made++ {
		if err := j.parent.Err(); err != nil {
			return j.stopped(err, "the last puzzle")
		}
		each := j.next()
		// A worksheet is finished even if nobody reads the lines.
		if err := generate(each, first+uint64(j.series.made)); err != nil || j.out.Flush() != nil && j.Draw == "" {
			return err // out keeps its own error.
		}
		if j.Draw != "" {
			j.worksheet = append(j.worksheet, each.figure())
		}
	}
	return nil
}

// beginSeries prepares j for many runs that print a JSON line each. Ctrl+C then
// ends them all.
func (j *job) beginSeries() (end func()) {
	j.parent, end = catchInterrupt(j.parent)
	j.JSON, j.progress, j.series = true, false, &series{files: map[string][]byte{}}
	return end
}

// next returns the job for one run of a series, which has all of --time.
func (j *job) next() *job {
	each := *j
	each.start, each.notes = time.Now(), nil
	return &each
}
