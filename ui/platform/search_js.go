package platform

import (
	"context"
	"encoding/json"
	"syscall/js"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/resources/words"
)

// NewExecutor runs searches in Web Workers, so the page links none of them.
func NewExecutor() *model.Executor {
	return &model.Executor{Post: fyne.Do, Serve: serveInWorker, Workers: workers()}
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

// serveInWorker is a model.Server that hands the job to a Web Worker.
func serveInWorker(ctx context.Context, r model.Request, report func(json.RawMessage)) model.Reply {
	progress := js.FuncOf(func(_ js.Value, args []js.Value) any {
		report(json.RawMessage(args[0].String()))
		return nil
	})
	defer progress.Release()
	search := host().Call("search", r.Job, uint8Array(r.Input), r.Limit.Seconds(), progress)
	defer context.AfterFunc(ctx, func() { search.Call("stop") })()

	var reply model.Reply
	value, err := wait(search.Get("reply"))
	switch {
	case err == nil && value.IsNull():
		reply.Outcome = model.Stopped
	case err == nil:
		err = json.Unmarshal([]byte(value.String()), &reply)
	}
	if err != nil {
		return model.NewReply(nil, words.M("host.search_failed", words.Cause(err)))
	}
	return reply
}
