package lights

import (
	"context"
	"math"
	"math/bits"
)

const (
	// pollEvery is the work between two looks at the context.
	pollEvery = 1 << 18
	// endless stands for any amount of work that will never be finished. Two
	// of them can be added without overflow.
	endless = math.MaxInt64 / 4
)

// A meter counts one goroutine's work, in units of about a nanosecond. Because
// it counts and never reads a clock, a limit ends the work at the same point
// on every machine.
type meter struct {
	ctx          context.Context
	err          error
	spent, limit int64
	nextPoll     int64
	// wanted, if set, is asked at each poll whether to go on.
	wanted func() bool
}

func newMeter(ctx context.Context, limit int64) *meter { return &meter{ctx: ctx, limit: limit} }

// spend records work, and reports whether more may follow.
func (m *meter) spend(work int) bool {
	m.spent += int64(work)
	return m.spent < m.nextPoll || m.poll()
}

func (m *meter) poll() bool {
	if m.err == nil {
		m.err = m.ctx.Err()
	}
	if m.err != nil || m.spent >= m.limit || (m.wanted != nil && !m.wanted()) {
		return false
	}
	m.nextPoll = min(m.spent+pollEvery, m.limit)
	return true
}

// product multiplies two amounts, stopping at endless.
func product(a, b int64) int64 {
	if high, low := bits.Mul64(uint64(a), uint64(b)); high == 0 && low < endless {
		return int64(low)
	}
	return endless
}

// dice is the SplitMix64 generator: the same numbers on every platform.
type dice uint64

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (d *dice) below(n int) int {
	high, _ := bits.Mul64(d.next(), uint64(n))
	return int(high)
}

func (d *dice) shuffle(list []int32) {
	for i := len(list) - 1; i > 0; i-- {
		j := d.below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
