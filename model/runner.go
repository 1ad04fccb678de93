package model

import (
	"context"
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"
)

// Server does a job, on a goroutine of its own: by Handlers.Serve, or by handing
// it to another program. Once ctx ends, it should soon return the job's best answer so far.
type Server func(ctx context.Context, r Request, report func(json.RawMessage)) Reply

// Executor runs jobs off the UI goroutine, and brings what they say back onto it.
type Executor struct {
	// Post runs a function on the UI goroutine, later.
	Post  func(func())
	Serve Server
	// Workers is how many entrants a Race gets. It is 0 where a search has every core by itself.
	Workers int

	busy    map[*Runner]bool
	running sync.WaitGroup
}

// Busy reports whether any answer is awaited.
func (e *Executor) Busy() bool { return len(e.busy) > 0 }

// CancelAll ends every search, and discards the answers.
func (e *Executor) CancelAll() {
	for r := range e.busy {
		r.Cancel()
	}
}

// Wait returns once the goroutine of every search and ticker has ended.
func (e *Executor) Wait() { e.running.Wait() }

// host is where a game's runners run, and whom they tell of each report and answer.
type host struct {
	executor *Executor
	changed  func()
}

// Runner runs one search at a time. Its methods and a search's callbacks all
// belong to the UI goroutine.
type Runner struct {
	host    *host
	current *context.CancelFunc // identifies the search whose answer is still wanted
}

// NewRunner returns a runner that belongs to no game. It calls changed after each report and answer.
func (e *Executor) NewRunner(changed func()) *Runner { return &Runner{host: &host{e, changed}} }

// RunTask is RunJob for a search that reports no progress.
func RunTask[I, A any](r *Runner, task Task[I, A], limit time.Duration, input I, done func(A, error)) {
	RunJob(r, task, limit, input, func(struct{}) {}, done)
}

// RunJob cancels the runner's search, if any, and begins another. A limit of 0 is none.
func RunJob[I, P, A any](r *Runner, job Job[I, P, A], limit time.Duration, input I, progress func(P), done func(A, error)) {
	run(r, job, limit, input, func(e *Executor) Server { return e.Serve }, progress, done)
}

func run[I, P, A any](r *Runner, job Job[I, P, A], limit time.Duration, input I, server func(*Executor) Server, progress func(P), done func(A, error)) {
	finish := func(reply Reply) { done(decodeReply[A](reply)) }
	data, err := json.Marshal(input)
	if err != nil {
		finish(NewReply(nil, err))
		return
	}
	r.start(Request{string(job), data, limit}, server, func(data json.RawMessage) {
		var p P
		if json.Unmarshal(data, &p) == nil {
			progress(p)
		}
	}, finish)
}

func (r *Runner) start(request Request, server func(*Executor) Server, progress func(json.RawMessage), done func(Reply)) {
	r.Cancel()
	e, changed := r.host.executor, r.host.changed
	if e == nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	id := &cancel
	r.current = id
	if e.busy == nil {
		e.busy = map[*Runner]bool{}
	}
	e.busy[r] = true

	// Reports that come faster than the UI takes them replace one another.
	var latest atomic.Pointer[json.RawMessage]
	report := func(p json.RawMessage) {
		if latest.Swap(&p) != nil {
			return
		}
		e.Post(func() {
			if p := latest.Swap(nil); r.current == id {
				progress(*p)
				changed()
			}
		})
	}
	e.running.Go(func() {
		reply := server(e)(ctx, request, report)
		cancel()
		e.Post(func() {
			if r.current == id {
				r.Cancel()
				done(reply)
				changed()
			}
		})
	})
}

// Busy reports whether an answer is awaited.
func (r *Runner) Busy() bool { return r.current != nil }

// Stop ends the search early. Its best answer so far still arrives.
func (r *Runner) Stop() {
	if r.Busy() {
		(*r.current)()
	}
}

// Cancel ends the search and discards its answer.
func (r *Runner) Cancel() {
	if r.Busy() {
		r.Stop()
		r.current = nil
		delete(r.host.executor.busy, r)
	}
}
