package platform

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/samegame/play"
	"hirameki/resources/words"
)

// NewExecutor runs searches in Web Workers, so the page links none of them.
func NewExecutor() *model.Executor {
	return &model.Executor{Post: fyne.Do, Serve: play.SolveRace.Among(workers(), serveInWorker)}
}

// workers returns how many Web Workers one search is worth. Beyond two it leaves
// a core to the page, and it spares a phone's memory.
func workers() int {
	cores := 1
	if n := js.Global().Get("navigator").Get("hardwareConcurrency"); n.Truthy() {
		cores = n.Int()
	}
	if fyne.CurrentDevice().IsMobile() || cores <= 2 {
		return min(cores, 2)
	}
	return min(cores-1, 6)
}

// serveInWorker is a model.Server that hands the job to a Web Worker. The job's
// time runs from when the worker has started.
func serveInWorker(ctx context.Context, r model.Request, report func(json.RawMessage)) model.Reply {
	var milliseconds int64
	if deadline, ok := ctx.Deadline(); ok {
		milliseconds = max(time.Until(deadline).Milliseconds(), 1)
	}
	progress := js.FuncOf(func(_ js.Value, args []js.Value) any {
		report(json.RawMessage(args[0].String()))
		return nil
	})
	defer progress.Release()
	search := host().Call("search", r.Job, uint8Array(r.Input), milliseconds, progress)
	defer context.AfterFunc(ctx, func() {
		if errors.Is(ctx.Err(), context.Canceled) { // The worker keeps the time itself.
			search.Call("stop")
		}
	})()

	var reply model.Reply
	value, err := wait(search.Get("reply"))
	switch {
	case err == nil && value.IsNull():
		reply.Error = context.Canceled.Error()
	case err == nil:
		err = json.Unmarshal([]byte(value.String()), &reply)
	}
	if err != nil {
		reply.Message = new(words.M("host.search_failed", cause(err)))
	}
	return reply
}
