package model

import (
	"context"
	"errors"
	"strconv"
	"testing"
	"time"
)

const echoJob Job[string, int, string] = "echo"

// echo reports twice, and answers with its input once it is stopped.
func echo(ctx context.Context, input string, report func(int)) (string, error) {
	report(1)
	report(2)
	<-ctx.Done()
	return input, ctx.Err()
}

func TestOnlyWantedAnswersArrive(t *testing.T) {
	posted := make(chan func(), 100)
	e := &Executor{Post: func(f func()) { posted <- f }, Serve: Handlers{HandleJob(echoJob, echo)}.Serve}
	c, got := newSums(), ""
	c.Attach(e, func() { got += " " })
	background := c.NewBackgroundRunner()
	run := func(r *Runner, name string, limit time.Duration, cause error) {
		RunJob(r, echoJob, limit, name, func(n int) { got += strconv.Itoa(n) }, func(answer string, err error) {
			if got += answer; !errors.Is(err, cause) {
				t.Errorf("%s ended with %v", name, err)
			}
		})
	}
	drain := func() {
		for e.Wait(); len(posted) > 0; {
			(<-posted)()
		}
	}
	run(c.Solving, "replaced", 0, nil)
	run(c.Solving, "stopped", 0, context.Canceled)
	c.Solving.Stop()
	drain()
	for _, change := range []func() bool{
		func() bool { return c.Do(add{Plus: 1}) == nil }, c.Undo, c.Redo, c.Restart,
		func() bool { return c.Start(level(2)) == nil }, func() bool { return c.Resume(level(1).At) },
	} {
		if run(c.Solving, "stale", 0, nil); !change() || c.Solving.Busy() {
			t.Fatal("a search outlived its position")
		}
	}
	run(background, "timed", time.Millisecond, context.DeadlineExceeded)
	c.Undo()
	drain()
	if want := "2 stopped 2 timed "; got != want || e.Busy() {
		t.Errorf("got %q, want %q; busy %v", got, want, e.Busy())
	}
}

func TestAStoppedTickerDeliversNothing(t *testing.T) {
	posted, ticks := make(chan func(), 1), 0
	e := &Executor{Post: func(f func()) { posted <- f }}
	ticker := e.NewTicker(func() {})
	ticker.Start(time.Millisecond, func() { ticks++ })
	(<-posted)()
	waiting := <-posted
	ticker.Stop()
	e.Wait()
	if waiting(); ticks != 1 || ticker.Running() {
		t.Errorf("%d ticks", ticks)
	}
}
