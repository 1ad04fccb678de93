// Package parallel starts the goroutines of a search.
package parallel

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Group is a sync.WaitGroup that moves a goroutine's panic into Wait. There
// the caller of a solver can recover from it; anywhere else it ends the program.
type Group struct {
	running sync.WaitGroup
	first   atomic.Pointer[string]
}

// Go calls f on a new goroutine.
func (g *Group) Go(f func()) {
	g.running.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				g.first.CompareAndSwap(nil, new(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
			}
		}()
		f()
	})
}

// Wait returns when every goroutine has ended, or then panics if one of them did.
func (g *Group) Wait() {
	g.running.Wait()
	if cause := g.first.Load(); cause != nil {
		panic(*cause)
	}
}
