package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"hirameki/resources/words"
)

// Job names a search with input I, progress P and answer A. All three travel as
// JSON, so the search can run in another program.
type Job[I, P, A any] string

// Task is a Job that reports no progress.
type Task[I, A any] = Job[I, struct{}, A]

// Request asks for a job.
type Request struct {
	Job   string
	Input json.RawMessage
	// Limit runs from when the work begins, however long a worker takes to start. 0 is none.
	Limit time.Duration
}

// Outcome is the code by which a job's error travels.
type Outcome int

// The ways in which a job can end.
const (
	Answered Outcome = iota
	Stopped          // context.Canceled
	TimedOut         // context.DeadlineExceeded
	Failed           // Reply.Message, in which errors.Is finds any words.Message with the same key
)

// Reply ends a job. One that was stopped may have an answer too: its best so far.
type Reply struct {
	Answer  json.RawMessage `json:"answer,omitempty"`
	Outcome Outcome         `json:"outcome"`
	Message words.Message   `json:"message,omitzero"`
}

// NewReply returns the reply of a job that has ended with err, which may be nil.
func NewReply(answer json.RawMessage, err error) Reply {
	switch {
	case err == nil:
		return Reply{Answer: answer}
	case errors.Is(err, context.Canceled):
		return Reply{Answer: answer, Outcome: Stopped}
	case errors.Is(err, context.DeadlineExceeded):
		return Reply{Answer: answer, Outcome: TimedOut}
	}
	return Reply{answer, Failed, words.Of(err)}
}

func decodeReply[A any](r Reply) (answer A, err error) {
	if r.Answer != nil {
		err = json.Unmarshal(r.Answer, &answer)
	}
	return answer, [...]error{Answered: err, Stopped: context.Canceled, TimedOut: context.DeadlineExceeded, Failed: r.Message}[r.Outcome]
}

// Handler does the work of one job.
type Handler struct {
	job string
	run func(context.Context, json.RawMessage, func(json.RawMessage)) (json.RawMessage, error)
}

// HandleJob pairs a job with the function that does it.
func HandleJob[I, P, A any](job Job[I, P, A], run func(ctx context.Context, input I, report func(P)) (A, error)) Handler {
	return Handler{string(job), func(ctx context.Context, data json.RawMessage, report func(json.RawMessage)) (json.RawMessage, error) {
		var input I
		if err := json.Unmarshal(data, &input); err != nil {
			return nil, err
		}
		answer, err := run(ctx, input, func(progress P) {
			if data, err := json.Marshal(progress); err == nil {
				report(data)
			}
		})
		data, encodeErr := json.Marshal(answer)
		return data, errors.Join(encodeErr, err)
	}}
}

// HandleTask is HandleJob for a search that reports no progress.
func HandleTask[I, A any](task Task[I, A], run func(context.Context, I) (A, error)) Handler {
	return HandleJob(task, func(ctx context.Context, input I, _ func(struct{})) (A, error) { return run(ctx, input) })
}

// Handlers is a table of jobs.
type Handlers []Handler

// Serve runs a job in this program, until it is done, its time is up or ctx ends.
// A panic fails the job, and no more than the job.
func (hs Handlers) Serve(ctx context.Context, r Request, report func(json.RawMessage)) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("job %s: panic: %v\n%s", r.Job, cause, debug.Stack())
			summary, _, _ := strings.Cut(fmt.Sprint(cause), "\n")
			reply = NewReply(nil, words.M("host.search_panicked", words.Text("Cause", summary)))
		}
	}()
	i := slices.IndexFunc(hs, func(h Handler) bool { return h.job == r.Job })
	if i < 0 {
		return NewReply(nil, fmt.Errorf("there is no job %q", r.Job))
	}
	if r.Limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.Limit)
		defer cancel()
	}
	return NewReply(hs[i].run(ctx, r.Input, report))
}
