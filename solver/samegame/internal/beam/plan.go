package beam

import (
	"context"
	"math"
	"sync/atomic"
	"time"
)

// plan shares the time out. Quick passes of growing width give early answers, and a
// halving run takes the rest of the time. Without a deadline, halving runs grow until
// memory stops them.
type plan struct {
	now          func() time.Time
	began, until time.Time // until is zero without a deadline
	width        int       // of the last opening pass, or what a halving run without a deadline goes by
	speed        float64   // the width of a pass that would take a second
}

func newPlan(ctx context.Context, began time.Time, now func() time.Time) *plan {
	p := &plan{began: began, now: now}
	if deadline, ok := ctx.Deadline(); ok {
		// Ending and checking a last game takes about as long as the first did.
		p.until = deadline.Add(-2 * now().Sub(began))
	}
	return p
}

// newStepClock returns a clock that moves on only when it is read. Every part of the
// search reads the clock after a fixed amount of work, so this one measures work.
func newStepClock() func() time.Time {
	const step = 40 * time.Microsecond // about what lies between two readings on a desktop core
	var steps atomic.Int64
	return func() time.Time { return time.Unix(0, steps.Add(int64(step))) }
}

// expired reports whether the time for searching is over.
func (p *plan) expired() bool { return !p.until.IsZero() && !p.now().Before(p.until) }

// opening reports whether it is too early for a halving run.
func (p *plan) opening(maxWidth int) bool {
	const (
		share = 50 // of the time with a deadline, as one in so many
		width = 16 // without
	)
	if p.until.IsZero() {
		return p.width < min(width, maxWidth)
	}
	return p.width == 0 || p.now().Sub(p.began) < p.until.Sub(p.began)/share && p.width < maxWidth
}

// widen makes one pass, three times as wide as the last, and anneals its game for
// about as long. It reports whether the pass was exact.
func (s *search) widen(ctx context.Context) (exact bool) {
	p, began := s.plan, s.Now()
	p.width = min(max(1, 3*p.width), s.maxWidth)
	if s.run(ctx, pass{width: p.width, until: p.until}) {
		return true
	}
	p.speed = float64(p.width) / max(s.Now().Sub(began), time.Millisecond).Seconds()
	if s.passBest.moves != nil {
		s.anneal(ctx, []game{s.passBest}, lastHeat, s.trail.nodes, p.until)
	}
	return false
}

// halving makes a halving run, in all the time that is left or, without a deadline, three
// times as large as the last. It reports whether a pass was exact.
func (s *search) halving(ctx context.Context) (exact bool) {
	p := s.plan
	p.width = min(3*p.width, s.maxWidth)
	work, ahead := float64(8*p.width), 1.0 // as the width of one pass; the share of it that is left
	if !p.until.IsZero() {
		work = p.speed * max(p.until.Sub(s.Now()), 0).Seconds()
	}
	games := []game{s.best}
	for _, t := range newHalving(s.alternatives, work) {
		width, trials, until := t.share*work, int(min(t.share*work*float64(s.tiles), math.MaxInt32)), p.until
		if !until.IsZero() {
			now := s.Now()
			// The time ends a step. The pace sets each layer's width; this only bounds the memory.
			width, trials, until = 4+5*width, math.MaxInt32, now.Add(time.Duration(float64(until.Sub(now))*min(t.share/ahead, 1)))
		}
		ahead -= t.share
		switch {
		case s.done(ctx):
			return false
		case t.games > 0:
			games = bestGames(games, t.games)
			s.anneal(ctx, games, t.heat, trials, until)
		case s.run(ctx, pass{preferred: t.preferred, width: int(min(1+width, float64(s.maxWidth))), until: until}):
			return true
		case s.passBest.moves != nil:
			games = append(games, s.passBest)
		}
	}
	return false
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
	return int(max(1, min(float64(limit), slice.Seconds()*p.nodes/p.seconds)))
}

// timeSlice returns the time for the layer with so many tiles left. Layers get
// cheaper as the board empties, so each takes more than an even share.
func timeSlice(remaining time.Duration, left int) time.Duration {
	return 2 * remaining / time.Duration(left+2)
}
