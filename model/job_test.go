package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"hirameki/resources/words"
)

// errorOf returns the error of a job as it arrives from another program.
func errorOf(t *testing.T, work func() error) error {
	const task Task[int, int] = "task"
	handlers := Handlers{HandleTask(task, func(context.Context, int) (int, error) { return 0, work() })}
	var reply Reply
	data, err := json.Marshal(handlers.Serve(t.Context(), Request{Job: "task", Input: []byte("1")}, nil))
	if err = errors.Join(err, json.Unmarshal(data, &reply)); err != nil {
		t.Fatal(err)
	}
	_, err = decodeReply[int](reply)
	return err
}

func TestErrorsTravelByCode(t *testing.T) {
	message := words.M("app.sentence", words.Nested("Text", words.Plain("why")))
	known := []error{context.Canceled, context.DeadlineExceeded, message, words.M("app.stopped")}
	for i, sent := range known {
		wrapped := errorOf(t, func() error { return fmt.Errorf("%w, while searching", sent) })
		alike := errorOf(t, func() error { return errors.New(sent.Error()) })
		for j, target := range known {
			if errors.Is(wrapped, target) != (i == j) || errors.Is(alike, target) {
				t.Errorf("%q, or its text alone, is mistaken about %q", sent, target)
			}
		}
	}
	if err := errorOf(t, func() error { return message }); !words.Of(err).Equal(message) {
		t.Errorf("the message arrives as %v", err)
	}
}

func TestAPanicFailsTheJob(t *testing.T) {
	err := errorOf(t, func() error { panic("out of range") })
	if want := words.M("host.search_panicked", words.Text("Cause", "out of range")); !words.Of(err).Equal(want) {
		t.Errorf("got %v", err)
	}
}

func TestTheLimitRunsFromWhenTheWorkBegins(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const timed Task[int, time.Duration] = "timed"
		handlers := Handlers{HandleTask(timed, func(ctx context.Context, _ int) (time.Duration, error) {
			begun := time.Now()
			<-ctx.Done()
			return time.Since(begun), ctx.Err()
		})}
		posted := make(chan func())
		e := &Executor{Post: func(f func()) { posted <- f }, Serve: func(ctx context.Context, r Request, report func(json.RawMessage)) Reply {
			time.Sleep(time.Minute) // A worker is starting.
			return handlers.Serve(ctx, r, report)
		}}
		var worked time.Duration
		var err error
		RunTask(&Runner{host: &host{e, func() {}}}, timed, time.Second, 0, func(d time.Duration, e error) { worked, err = d, e })
		if (<-posted)(); worked != time.Second || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the search had %v, and ended with %v", worked, err)
		}
	})
}
