package model

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// In this race an input is an entrant's number, an answer a score, and 100 the most.
var scoreRace = Race[int, int]{
	Job:    "score",
	Vary:   func(first, entrant int) int { return first + entrant },
	Better: func(_, a, b int) bool { return a > b },
	Proven: func(score int) bool { return score == 100 },
}

func TestRace(t *testing.T) {
	// Each entrant reports a score a second. 0 is a failure, and -1 searches until it is stopped.
	for name, c := range map[string]struct {
		scores  [][]int
		reports []string
		reply   Reply
	}{
		"the best wins":     {[][]int{{1, 5, 6}, {2, 3, 9}}, []string{"1", "2", "5", "6", "9"}, Reply{Answer: []byte("9")}},
		"a proof ends it":   {[][]int{{7, -1}, {2, 100}}, []string{"7", "100"}, Reply{Answer: []byte("100")}},
		"one may fail":      {[][]int{{0}, {4}}, []string{"4"}, Reply{Answer: []byte("4")}},
		"all fail, it does": {[][]int{{0}, {0}}, nil, Reply{Answer: []byte("0"), Outcome: Failed}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				search := func(ctx context.Context, entrant int, report func(int)) (best int, err error) {
					time.Sleep(time.Duration(entrant) * time.Millisecond)
					for _, score := range c.scores[entrant] {
						switch time.Sleep(time.Second); score {
						case 0:
							return 0, errors.New("broken")
						case -1:
							<-ctx.Done()
						default:
							best = score
							report(best)
						}
					}
					return best, nil
				}
				var reports []string
				serve := scoreRace.among(len(c.scores), Handlers{HandleJob(scoreRace.Job, search)}.Serve)
				reply := serve(t.Context(), Request{"score", []byte("0"), 0}, func(p json.RawMessage) { reports = append(reports, string(p)) })
				if string(reply.Answer) != string(c.reply.Answer) || reply.Outcome != c.reply.Outcome || !slices.Equal(reports, c.reports) {
					t.Errorf("the answer is %s (%v), after %q", reply.Answer, reply.Outcome, reports)
				}
			})
		})
	}
}

func TestOnlyARaceTakesEveryWorker(t *testing.T) {
	var calls atomic.Int32
	e := &Executor{Workers: 3, Post: func(func()) {}, Serve: func(_ context.Context, r Request, _ func(json.RawMessage)) Reply {
		if calls.Add(1); r.Limit != time.Second {
			t.Errorf("the limit is %v", r.Limit)
		}
		return Reply{Answer: r.Input}
	}}
	r := &Runner{host: &host{executor: e}}
	RunJob(r, scoreRace.Job, time.Second, 0, nil, nil)
	if e.Wait(); calls.Swap(0) != 1 {
		t.Error("a plain job took more than one worker")
	}
	RunRace(r, scoreRace, time.Second, 0, nil, nil)
	if e.Wait(); calls.Load() != 3 {
		t.Errorf("a race took %d workers of 3", calls.Load())
	}
}
