package beam

import (
	"context"
	"time"

	"hirameki/solver/samegame/internal/judge"
)

// plan shares the time out among passes.
type plan struct {
	began, until time.Time // until is zero without a deadline
	width        int
	last         time.Time
}

func newPlan(ctx context.Context, began time.Time) *plan {
	p := &plan{began: began}
	if deadline, ok := ctx.Deadline(); ok {
		// Ending and checking a last game takes about as long as the first did.
		p.until = deadline.Add(-2 * time.Since(began))
	}
	return p
}

func (p *plan) next(s *search) (pass, bool) {
	now := time.Now()
	p.width = min(max(1, p.width*4), s.maxWidth)
	if p.until.IsZero() {
		return pass{width: p.width}, true
	}
	if s.Aim != judge.Clear && p.width > 1 && now.Sub(p.began) > p.until.Sub(p.began)/30 {
		p.width = min(s.maxWidth, int(float64(p.width/4)*2*float64(p.until.Sub(now))/float64(now.Sub(p.last)+1))+1)
	}
	p.last = now
	return pass{width: p.width, until: p.until}, now.Before(p.until)
}

// pace fits the width of each layer to the time left, by the speed of the
// layers before it.
type pace struct {
	nodes, seconds float64 // sums that fade, so that recent layers count most
}

func (p *pace) record(nodes int, took time.Duration) {
	const fade = 0.8
	p.nodes, p.seconds = p.nodes*fade+float64(nodes), p.seconds*fade+took.Seconds()
}

// width returns about how many nodes take that long, but at most limit.
func (p *pace) width(slice time.Duration, limit int) int {
	if p.seconds <= 0 {
		return limit
	}
	return int(max(1, min(float64(limit), 1.1*slice.Seconds()*p.nodes/p.seconds)))
}

var K [8]float64

// timeSlice returns the time for the layer with so many tiles left. Layers get
// cheaper as the board empties, so each takes more than an even share.
func timeSlice(until time.Time, left int) time.Duration {
	return time.Duration(float64(time.Until(until)) * (2 + K[0]) / float64(left+2))
}
