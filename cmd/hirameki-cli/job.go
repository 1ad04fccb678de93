package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"hirameki/model/drawing"
	"hirameki/model/kinds"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

// A job is one run of one command.
type job struct {
	*console
	commonFlags
	parent    context.Context
	start     time.Time             // --time counts from here
	printing  time.Duration         // about how long a very large result takes to print
	figure    func() drawing.Figure // for --draw
	worksheet []drawing.Figure      // in its place, the puzzles of --count
	notes     []string              // how the input was taken, shown with the result

	scans scans

	series *series    // shared by the runs of --batch or --count; nil for a single one
	line   *batchLine // stands in for BOARD
}

// A search is the context of a job's solver, and its line of progress.
type search struct {
	context.Context
	state atomic.Pointer[string]
	end   func() // clears the line; call it before printing
}

// report sets what the line of progress says.
func (s *search) report(state string) { s.state.Store(&state) }

// beginSearch starts the clock and catches Ctrl+C. Until then, but for the reading
// of a picture, and after the first one, Ctrl+C ends the process as usual.
func (j *job) beginSearch(state string) *search {
	limit := time.Duration(j.Time)
	forPrinting := min(limit/100, 50*time.Millisecond) + min(j.printing, limit/4)
	ctx, release := j.interruptible()
	ctx, cancel := context.WithDeadline(ctx, j.start.Add(limit-forPrinting))
	s := &search{Context: ctx}
	s.report(state)
	var shown sync.WaitGroup
	if j.progress {
		shown.Go(func() { j.showProgress(s) })
	}
	s.end = func() {
		cancel()
		shown.Wait()
		release()
	}
	return s
}

// interruptible returns a context that Ctrl+C ends, as a series' own already does.
func (j *job) interruptible() (ctx context.Context, release func()) {
	if j.series != nil {
		return j.parent, func() {}
	}
	return catchInterrupt(j.parent)
}

// catchInterrupt returns a context that the first Ctrl+C ends.
func catchInterrupt(parent context.Context) (ctx context.Context, release func()) {
	ctx, release = signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, release)
	return ctx, release
}

// showProgress redraws one line until the search ends. A quick one shows none.
func (j *job) showProgress(s *search) {
	const eraseLine = "\r\x1b[K"
	ticker := time.NewTicker(200 * time.Millisecond)
	defer ticker.Stop()
	for drawn := false; ; drawn = true {
		select {
		case <-ticker.C:
			fmt.Fprintf(j.errors, "%s%.1f s  %s", eraseLine, time.Since(j.start).Seconds(), *s.state.Load())
		case <-s.Done():
			if drawn {
				fmt.Fprint(j.errors, eraseLine)
			}
			return
		}
	}
}

// stopped turns the end of a search's time into exit status 3. The message goes
// on with what did not happen, as in "before a tiling was found".
func (j *job) stopped(err error, before string) error {
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return stop{unfinished, fmt.Sprintf("time ran out (%v) before %s; allow more with --time", time.Duration(j.Time), before)}
	case errors.Is(err, context.Canceled):
		return stop{unfinished, "interrupted before " + before}
	}
	return err
}

// printTitle prints what a result is about, and the rules that it holds under.
func (j *job) printTitle(title string, p puzzle.Puzzle) {
	j.println(j.styled(bold, title))
	j.println(j.rulesLine(p))
}

// rulesLine words a puzzle's rules. That takes longer than solving a small board, so
// a series keeps the last line.
func (j *job) rulesLine(p puzzle.Puzzle) string {
	s, rules := cmp.Or(j.series, &series{}), kinds.Rules(p)
	if !s.lastRules.Equal(rules) {
		s.lastRules, s.lastLine = rules, rules.In(words.English)
	}
	return s.lastLine
}

func (j *job) printNotes() {
	for _, note := range j.notes {
		j.println(j.styled(dim, "Note: "+note))
	}
}
