package polyomino

import (
	"context"
	"errors"
	"math"
)

const (
	pollSteps = 1 << 12 // between looks at the context
	// minMemoSteps keeps out of the memo the positions that are quicker to search than to fetch.
	minMemoSteps = 8
	noLimit      = math.MaxUint64
)

// The reasons, besides the context's, why a search ends early.
var (
	errOutOfSteps = errors.New("the search has used its steps")
	errEnough     = errors.New("the caller wants no more tilings")
)

// enumeration is what the searches that go through an opening's tilings have in common.
type enumeration struct {
	// found, if set, is given each tiling. Otherwise they are only counted.
	found            func([]move) error
	steps, stepLimit uint64
	polled           uint64 // the steps at the last look at the context
}

// step counts a position, and now and then says why the search must end.
func (e *enumeration) step(ctx context.Context) error {
	if e.steps++; e.steps-e.polled < pollSteps {
		return nil
	}
	return e.poll(ctx)
}

func (e *enumeration) poll(ctx context.Context) error {
	e.polled = e.steps
	if err := ctx.Err(); err != nil || e.steps <= e.stepLimit {
		return err
	}
	return errOutOfSteps
}

// sweeper is a depth-first search that covers the first free cell, on one thread.
type sweeper struct {
	*table
	start
	enumeration
	ctx  context.Context
	memo memo

	opening opening
	shared  uint32      // the memo's variant once the opening's pieces are in the window
	path    []sweepStep // by depth
	tiling  []move
	err     error
}

type sweepStep struct{ cell, slot uint16 }

func newSweeper(ctx context.Context, t *table, memory int) *sweeper {
	return &sweeper{table: t, ctx: ctx, memo: newMemo(memory), path: make([]sweepStep, t.area+1), enumeration: enumeration{stepLimit: noLimit}}
}

// run returns an opening's number of tilings, or those so far with an error.
func (s *sweeper) run(o opening) (uint64, error) {
	s.opening, s.shared, s.err = o, 0, nil
	s.load(&s.start, o)
	for _, f := range o.banned {
		k := s.forms[f].kind
		s.shared |= uint32(k)<<maxForms | 1<<(int(f)-s.kinds[k].first)
	}
	cell, window := s.firstFrom(&s.start, 0)
	if window == 0 {
		return s.finish(0), s.err
	}
	tilings := s.fill(cell, window, s.stock, 0)
	return tilings, s.err
}

// fill returns the number of tilings of a position that has a free cell.
func (s *sweeper) fill(cell uint, window, stock uint64, depth int) (tilings uint64) {
	if err := s.step(s.ctx); err != nil {
		s.err = err
		return 0
	}
	key := memoKey{window, stock, uint32(cell), s.shared}
	if cell+wordBits <= s.horizon {
		key.variant = ^uint32(s.opening.id)
	}
	if known, ok := s.memo.get(key); ok && (known == 0 || s.found == nil) {
		return known
	}
	began := s.steps
	beyond, test := s.empty.window(cell+wordBits), s.lones[cell]
	for word, allowed := range s.allowed {
		page, slots := s.page(cell, uint(word)), &s.slots[word]
		for choices := allowed & page.choices(window); choices != 0; choices &= choices - 1 {
			at := lowest(choices)
			covers, slot := page.covers[at], &slots[at]
			rest, restStock := window^covers, stock-slot.unit
			if covers&rest|test.lone(rest)&ifZero(restStock&s.singles) != 0 {
				continue
			}
			s.allowed[word] = allowed &^ (slot.siblings & ifZero(restStock&slot.field))
			s.path[depth] = sweepStep{uint16(cell), uint16(uint(word)*wordBits + at)}
			switch next, nextWindow := s.slide(&s.start, cell, rest, beyond); {
			case nextWindow == 0:
				tilings += s.finish(depth + 1)
			case s.isStuck(&s.start, next, nextWindow):
				continue
			default:
				tilings += s.fill(next, nextWindow, restStock, depth+1)
			}
			if tilings > math.MaxInt64 {
				tilings, s.err = math.MaxInt64, ErrTooMany
			}
			if s.err != nil {
				return tilings
			}
		}
		s.allowed[word] = allowed
	}
	if s.steps-began >= minMemoSteps && (tilings == 0 || s.found == nil) {
		s.memo.put(key, tilings)
	}
	return tilings
}

// ifZero returns all ones if the word is 0 and otherwise 0, without a branch.
func ifZero(word uint64) uint64 { return -uint64(one(word == 0)) }

// one compiles to a flag instruction, not a branch.
func one(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// finish reports the tiling that the path has reached, and counts it.
func (s *sweeper) finish(depth int) uint64 {
	if s.found != nil {
		s.tiling = append(s.tiling[:0], s.opening.moves...)
		for _, step := range s.path[:depth] {
			if m := s.moveAt(uint(step.cell), uint(step.slot)); s.kindOf(m) != s.gapKind {
				s.tiling = append(s.tiling, m)
			}
		}
		s.err = s.found(s.tiling)
	}
	return 1
}
