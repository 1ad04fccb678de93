package model

import (
	"context"
	"encoding/json"
	"sync"
	"time"
)

// Race tells how to spread a job over servers that share no memory: each
// searches on its own, and the best answer wins. The job's progress is its best answer so far.
type Race[I, A any] struct {
	Job Job[I, A, A]
	// Vary returns the input for an entrant, counted from 0.
	Vary func(input I, entrant int) I
	// Better reports whether one answer beats another.
	Better func(input I, a, b A) bool
	// Proven reports whether no answer beats this one, which ends the race.
	Proven func(A) bool
}

// RunRace is RunJob on every worker at once. It suits a long search whose answer
// the player keeps. A quick one, such as a hint, gains less than the workers cost.
func RunRace[I, A any](r *Runner, race Race[I, A], limit time.Duration, input I, progress func(A), done func(A, error)) {
	run(r, race.Job, limit, input, func(e *Executor) Server { return race.among(e.Workers, e.Serve) }, progress, done)
}

// among has serve do the job so many times at once. The race fails only if every entrant does.
func (r Race[I, A]) among(entrants int, serve Server) Server {
	return func(ctx context.Context, request Request, report func(json.RawMessage)) Reply {
		var input I // It is decoded, as the caller's own belongs to the UI goroutine.
		if entrants < 2 || json.Unmarshal(request.Input, &input) != nil {
			return serve(ctx, request, report)
		}
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		s := standings[I, A]{race: r, input: input}
		replies := make([]Reply, entrants)
		var running sync.WaitGroup
		for i := range replies {
			running.Go(func() {
				varied, _ := json.Marshal(r.Vary(input, i)) // It has just been decoded.
				replies[i] = serve(ctx, Request{request.Job, varied, request.Limit}, func(progress json.RawMessage) { s.enter(progress, report) })
				if replies[i].Outcome == Answered && s.enter(replies[i].Answer, func(json.RawMessage) {}) {
					stop()
				}
			})
		}
		running.Wait()
		if s.encoded == nil {
			return replies[0]
		}
		return Reply{Answer: s.encoded}
	}
}

// standings holds the best answer of a race so far.
type standings[I, A any] struct {
	race  Race[I, A]
	input I

	mu      sync.Mutex
	best    A
	encoded json.RawMessage
}

// enter passes an answer to leads if it takes the lead, and reports whether it is proven.
func (s *standings[I, A]) enter(encoded json.RawMessage, leads func(json.RawMessage)) bool {
	var answer A
	if json.Unmarshal(encoded, &answer) != nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	proven := s.race.Proven(answer)
	if s.encoded == nil || proven || !s.race.Proven(s.best) && s.race.Better(s.input, answer, s.best) {
		s.best, s.encoded = answer, encoded
		leads(encoded)
	}
	return proven
}
