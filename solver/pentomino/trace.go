package pentomino

import (
	"context"
	"slices"
)

// Op is what happens in a frame.
type Op uint8

// The things that can happen in a frame.
const (
	Place     Op = iota // a piece goes onto the board
	Remove              // the last piece placed goes back to the tray
	Solved              // the board, unchanged, is a tiling
	Exhausted           // there are no more tilings
)

// Frame is one step of a [Trace].
type Frame struct {
	Op        Op
	Placement Placement // for Place and Remove
}

// Trace is a backtracking search that runs one piece at a time, in constant memory.
//
// It covers the first empty cell: leftmost column and top first, or top row
// and left first where the shape's cells are taller than wide. Pieces are tried
// in alphabetical order. One that leaves a region whose size is no multiple of
// five is placed and at once removed. The puzzle's placed pieces never move.
// A trace meets every tiling, turned and reflected ones too.
//
// A Trace is not safe for concurrent use; give another goroutine a [Trace.Clone].
type Trace struct {
	search *search // shared by clones
	fixed  []Placement

	free, allowed uint64
	depth         int
	path          [pieceCount]move
	untried       [pieceCount + 1]uint64 // forms, at each depth
	unannounced   bool                   // the board is full and no frame has said so
	tried         int64
}

// NewTrace starts a search, or says why the puzzle is invalid.
// A puzzle with an [Obstacle] is exhausted at its first frame.
func NewTrace(p Puzzle) (*Trace, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	t := &Trace{fixed: slices.Clone(p.Placed)}
	if _, blocked := p.Obstacle(); blocked {
		return t, nil
	}
	// The order is that of the whole shape, whatever has been placed.
	order, uncovered := sweep(p.Shape.cells()), p.uncovered()
	order.cells = slices.DeleteFunc(order.cells, func(c Cell) bool { return !uncovered.Has(c.X, c.Y) })
	t.search = &search{board: newBoard([]run{order}, p.unplaced())}
	t.search.fillSieves()
	t.free, t.allowed = t.search.free, forms.of(p.unplaced())
	t.arrive()
	return t, nil
}

// Next returns the next frame. After Solved the search goes on towards the
// next tiling; Exhausted repeats for ever.
func (t *Trace) Next() Frame {
	switch op := t.step(); op {
	case Place:
		return Frame{op, t.search.placement(t.path[t.depth-1])}
	case Remove:
		return Frame{op, t.search.placement(t.path[t.depth])}
	default:
		return Frame{Op: op}
	}
}

// Skip runs to the next Solved or Exhausted frame, just as repeated calls of
// [Trace.Next] would. If ctx stops it, it returns ctx's error and no frame;
// the trace has then made some whole steps and can go on.
func (t *Trace) Skip(ctx context.Context) (Frame, error) {
	for {
		if err := ctx.Err(); err != nil {
			return Frame{}, err
		}
		for range pollSteps {
			if op := t.step(); op == Solved || op == Exhausted {
				return Frame{Op: op}, nil
			}
		}
	}
}

// Placed returns the pieces on the board: the puzzle's own, then the search's
// in the order that they were placed.
func (t *Trace) Placed() []Placement {
	placed := slices.Grow(slices.Clone(t.fixed), t.depth)
	for _, m := range t.path[:t.depth] {
		placed = append(placed, t.search.placement(m))
	}
	return placed
}

// Tried returns the number of Place frames so far.
func (t *Trace) Tried() int64 { return t.tried }

// TakenBack returns the number of Remove frames so far.
func (t *Trace) TakenBack() int64 { return t.tried - int64(t.depth) }

// Clone returns a trace that goes on from the same frame by itself.
func (t *Trace) Clone() *Trace {
	clone := *t
	return &clone
}

func (t *Trace) step() Op {
	if t.unannounced {
		t.unannounced = false
		return Solved
	}
	for untried := &t.untried[t.depth]; *untried != 0; {
		m := t.search.move(lowest(t.free), lowest(*untried))
		*untried &= *untried - 1
		if m.covered&^t.free != 0 {
			continue
		}
		t.path[t.depth] = m
		t.depth++
		t.tried++
		t.toggle(m)
		t.arrive()
		return Place
	}
	if t.depth == 0 {
		return Exhausted
	}
	t.depth--
	t.toggle(t.path[t.depth])
	return Remove
}

// toggle moves a piece from the tray to the board, or back.
func (t *Trace) toggle(m move) {
	t.free ^= m.covered
	t.allowed ^= forms.ofPiece[m.piece]
}

// arrive decides what to try in a new position.
func (t *Trace) arrive() {
	var fitting uint64
	if t.unannounced = t.free == 0; !t.unannounced {
		_, fitting = t.search.choices(t.free, t.allowed)
	}
	// With nothing to try, the costlier test of the regions cannot change a frame.
	if fitting != 0 && !t.search.divisible(t.free) {
		fitting = 0
	}
	t.untried[t.depth] = fitting
}
