// Command hirameki-worker does the web app's searches, one at a time, in a Web
// Worker. packaging/web/worker.js starts it.
package main

import (
	"context"
	"encoding/json"
	"syscall/js"
	"time"

	"hirameki/model"
	"hirameki/model/jobs"
)

func main() {
	handlers := jobs.Handlers(jobs.PhoneMemory)
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(handlers, args[0])
		return nil
	}))
	select {}
}

// serve does an order of worker.js: {job, input, seconds, stopped(), report(json), finish(json)}.
func serve(handlers model.Handlers, order js.Value) {
	request := model.Request{Job: order.Get("job").String(), Input: make([]byte, order.Get("input").Length())}
	js.CopyBytesToGo(request.Input, order.Get("input"))
	ctx := &polledContext{Context: context.Background(), order: order, done: make(chan struct{})}
	if limit := order.Get("seconds"); limit.Truthy() { // A Request's own limit would need a timer.
		ctx.deadline = time.Now().Add(time.Duration(limit.Float() * float64(time.Second)))
	}
	ctx.askAt = time.Now().Add(askEvery)
	reply := handlers.Serve(ctx, request, func(progress json.RawMessage) { order.Call("report", string(progress)) })
	data, _ := json.Marshal(reply) // Its answer has been encoded once already.
	order.Call("finish", string(data))
}

// askEvery is how often a search asks whether the page has stopped it, which takes about a millisecond.
const askEvery = 150 * time.Millisecond

// polledContext finds out that it has ended only when Err is called: a busy
// worker runs no timers and gets no messages.
type polledContext struct {
	context.Context
	order           js.Value
	deadline, askAt time.Time
	done            chan struct{}
	err             error
}

func (c *polledContext) Deadline() (time.Time, bool) { return c.deadline, !c.deadline.IsZero() }

func (c *polledContext) Done() <-chan struct{} { return c.done }

func (c *polledContext) Err() error {
	switch now := time.Now(); {
	case c.err != nil:
	case !c.deadline.IsZero() && now.After(c.deadline):
		c.end(context.DeadlineExceeded)
	case now.After(c.askAt):
		if c.askAt = now.Add(askEvery); c.order.Call("stopped").Bool() {
			c.end(context.Canceled)
		}
	}
	return c.err
}

func (c *polledContext) end(err error) {
	c.err = err
	close(c.done)
}
