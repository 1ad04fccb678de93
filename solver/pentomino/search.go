package pentomino

import (
	"context"
	"math/bits"
	"slices"
)

// The cells that follow the first free one are looked up in four groups of six.
const (
	groupCount = 4
	groupBits  = 6
	groupSize  = 1 << groupBits
	groupMask  = groupSize - 1
)

// sieve tells which forms can cover one cell. Entry g*groupSize+free holds the
// forms that need no more of group g than those free cells. Cells past the last
// group are not seen, so a move is checked again when it is made.
type sieve [groupCount * groupSize]uint64

// pass returns the forms that may fit. Bit 0 of ahead is the sieve's own cell.
func (s *sieve) pass(ahead uint64) uint64 {
	return s[ahead>>1&groupMask] &
		s[groupSize+ahead>>(1+groupBits)&groupMask] &
		s[2*groupSize+ahead>>(1+2*groupBits)&groupMask] &
		s[3*groupSize+ahead>>(1+3*groupBits)&groupMask]
}

// search is the set-up that Count, Solve and Tilings share. It is only read.
type search struct {
	*board
	sieves   []sieve
	openings []opening
}

// newSearch prepares a puzzle. With an obstacle, there are no openings.
func newSearch(ctx context.Context, p Puzzle) (*search, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if _, blocked := p.Obstacle(); blocked {
		return &search{}, nil
	}
	var runs []run
	for _, region := range p.uncovered().regions() {
		runs = append(runs, sweep(region))
	}
	pieces := p.unplaced()
	s := &search{board: newBoard(runs, pieces)}
	s.dropDeadMoves()
	s.fillSieves()
	start := opening{free: s.free, forms: forms.of(pieces), images: 1}
	s.openings = s.open(start, pieces, symmetries(p, s.board), nil)
	return s, ctx.Err()
}

// dropDeadMoves forgets the moves that spoil even the empty board.
func (s *search) dropDeadMoves() {
	for cell, fitting := range s.fits {
		for ; fitting != 0; fitting &= fitting - 1 {
			if !s.divisible(s.free &^ s.moves[cell][lowest(fitting)]) {
				s.fits[cell] &^= fitting & -fitting
			}
		}
	}
}

func (s *search) fillSieves() {
	s.sieves = make([]sieve, bits.Len64(s.free))
	for rest := s.free; rest != 0; rest &= rest - 1 {
		s.fillSieve(lowest(rest))
	}
}

func (s *search) fillSieve(cell uint) {
	var needing [wordBits]uint64 // the forms that need each following cell
	for rest := s.fits[cell]; rest != 0; rest &= rest - 1 {
		for ahead := s.moves[cell][lowest(rest)] >> cell >> 1; ahead != 0; ahead &= ahead - 1 {
			needing[lowest(ahead)] |= rest & -rest
		}
	}
	for g := range groupCount {
		entries := s.sieves[cell][g*groupSize:][:groupSize]
		entries[groupMask] = s.fits[cell]
		for i := range groupBits {
			for taken := range 1 << i {
				entries[groupMask^taken^1<<i] = entries[groupMask^taken] &^ needing[g*groupBits+i]
			}
		}
	}
}

// choices returns the first free cell and the forms that may cover it.
func (s *search) choices(free, allowed uint64) (cell uint, fitting uint64) {
	cell = lowest(free)
	return cell, allowed & s.sieves[cell].pass(free>>cell)
}

// Tilings calls each with every distinct tiling, in a fixed order, until it
// returns false. A tiling starts with the placed pieces and is the caller's to
// keep. The error is that of an invalid puzzle, or of ctx.
func Tilings(ctx context.Context, p Puzzle, each func([]Placement) bool) error {
	s, err := newSearch(ctx, p)
	if err != nil {
		return err
	}
	w := walk{search: s, stopped: ctx.Err}
	w.found = func() bool {
		tiling := slices.Grow(slices.Clone(p.Placed), len(w.path))
		for _, m := range w.path {
			tiling = append(tiling, s.placement(m))
		}
		return each(tiling) && w.poll()
	}
	for _, o := range s.openings {
		w.path = append(w.path[:0], o.moves...)
		if !w.fill(o.free, o.forms) {
			break
		}
	}
	return w.err
}

// Solve returns the first of [Tilings], or false if there is none. That takes
// one thread whatever the options say, which keeps the answer the same.
func Solve(ctx context.Context, p Puzzle, _ Options) (tiling []Placement, ok bool, err error) {
	err = Tilings(ctx, p, func(first []Placement) bool {
		tiling, ok = first, true
		return false
	})
	return tiling, ok, err
}

// pollSteps is how many pieces are placed between looks at the context.
const pollSteps = 1 << 12

// walk is a depth-first search that knows the moves that it has made.
type walk struct {
	*search
	path    []move
	found   func() bool
	stopped func() error
	steps   uint
	err     error
}

func (w *walk) poll() bool {
	w.err = w.stopped()
	return w.err == nil
}

// fill visits the tilings of the free cells, and reports whether to go on.
func (w *walk) fill(free, allowed uint64) bool {
	if free == 0 {
		return w.found()
	}
	if w.steps++; w.steps%pollSteps == 0 && !w.poll() {
		return false
	}
	cell, fitting := w.choices(free, allowed)
	for ; fitting != 0; fitting &= fitting - 1 {
		m := w.move(cell, lowest(fitting))
		if m.covered&^free != 0 {
			continue
		}
		w.path = append(w.path, m)
		if !w.fill(free&^m.covered, allowed&^forms.ofPiece[m.piece]) {
			return false
		}
		w.path = w.path[:len(w.path)-1]
	}
	return true
}
