package polyomino

import "context"

// Op is what happens in a frame.
type Op uint8

// The things that can happen in a frame.
const (
	Place     Op = iota // a piece goes onto the board
	Remove              // the last piece placed goes back to the tray
	Solved              // the board, unchanged, is a tiling
	Exhausted           // there are no more tilings

	unstarted
)

// Gap is the Piece of a frame in which a loose fit leaves a cell empty, or takes that back.
const Gap = -1

// Frame is one step of a [Trace].
type Frame struct {
	Op Op
	// Placement is for Place and Remove. The trace reuses its Cells for the next frame.
	Placement Placement
}

// TraceOptions chooses which search a [Trace] plays.
type TraceOptions struct {
	NoPruning bool // go on past a pocket, until the cell being filled takes no piece
}

// Trace is a backtracking search that runs one piece at a time, forwards or
// backwards, in constant memory.
//
// It covers the first empty cell: leftmost column and top first, or top row
// and left first where the shape's cells are taller than wide. Cubes are
// filled across their longest side, and a pyramid from its base. Pieces are tried
// in the puzzle's order, alike ones once, and last a [Gap] where one is allowed.
// A piece that leaves a pocket, a region whose size the pieces in the tray do
// not add up to, is placed and at once removed. The puzzle's placed pieces
// never move. A trace meets every tiling, turned and reflected ones too.
//
// A Trace is not safe for concurrent use; give another goroutine a [Trace.Clone].
type Trace struct {
	board   position
	pruning bool
	blocked bool

	path   []move
	last   Op
	lifted move // by the last Remove
	cells  [MaxPieceArea]Cell

	tried, found int64
}

// NewTrace starts a search, or says why the puzzle is invalid. A puzzle whose
// [Obstacle] is one of area, up to RegionMismatch, is exhausted at its first frame.
func NewTrace(p Puzzle, o TraceOptions) (*Trace, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	q := newProblem(p)
	q.puzzle.Placed = q.placements(nil)
	_, blocked := q.areaObstacle()
	return &Trace{
		board: newPosition(q), pruning: !o.NoPruning, blocked: blocked,
		path: make([]move, 0, len(p.Pieces)), last: unstarted,
	}, nil
}

// Next returns the next frame. After Solved the search goes on towards the
// next tiling; Exhausted repeats for ever.
func (t *Trace) Next() Frame {
	t.step()
	frame, _ := t.Frame()
	return frame
}

// Frame returns the latest frame, or false before the first.
func (t *Trace) Frame() (Frame, bool) {
	switch t.last {
	case unstarted:
		return Frame{}, false
	case Place:
		return Frame{Place, t.placement(t.path[len(t.path)-1], 1)}, true
	case Remove:
		return Frame{Remove, t.placement(t.lifted, 0)}, true
	default:
		return Frame{Op: t.last}, true
	}
}

// placement describes the latest copy of a kind to move. onBoard is 1 if it is there, and otherwise 0.
func (t *Trace) placement(m move, onBoard int) Placement {
	b := &t.board
	placed := Placement{Gap, b.cells(t.cells[:0], m)}
	if k := b.kindOf(m); k != b.gapKind {
		placed.Piece = b.kinds[k].pieces[b.copies[k]-b.left[k]-onBoard]
	}
	return placed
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
			if t.step(); t.last == Solved || t.last == Exhausted {
				return Frame{Op: t.last}, nil
			}
		}
	}
}

// Back undoes the latest frame, and reports whether there was one. It works
// the frame before out from the board, so it is as cheap at any distance.
func (t *Trace) Back() bool {
	switch t.last {
	case unstarted:
		return false
	case Place:
		t.tried--
		t.rewindTo(int(t.pop().form))
	case Solved:
		t.found--
		t.rewindTo(0)
	case Remove:
		t.push(t.lifted)
		fallthrough
	default:
		if !t.blocked && t.board.isTiled() {
			t.last = Solved
		} else {
			t.rewindTo(len(t.board.forms))
		}
	}
	return true
}

// rewindTo makes the latest frame the one that came before a form was tried on this board.
func (t *Trace) rewindTo(form int) {
	if t.last = Place; len(t.path) == 0 {
		t.last = unstarted
	}
	if form == 0 {
		return
	}
	for m, ok := t.firstMove(); ok && int(m.form) < form; m, ok = t.board.next(int(m.form) + 1) {
		t.last, t.lifted = Remove, m
	}
}

// Placed returns the pieces on the board: the puzzle's own, then the search's
// in the order that they were placed.
func (t *Trace) Placed() []Placement { return t.board.placements(t.path) }

// Depth returns the number of Place frames that have not been taken back.
func (t *Trace) Depth() int { return len(t.path) }

// Tried returns the number of Place frames so far.
func (t *Trace) Tried() int64 { return t.tried }

// TakenBack returns the number of Remove frames so far.
func (t *Trace) TakenBack() int64 { return t.tried - int64(len(t.path)) }

// Found returns the number of Solved frames so far.
func (t *Trace) Found() int64 { return t.found }

// Clone returns a trace that goes on from the same frame by itself.
func (t *Trace) Clone() *Trace {
	clone := *t
	clone.board, clone.path = t.board.clone(), append(make([]move, 0, cap(t.path)), t.path...)
	return &clone
}

func (t *Trace) step() {
	var m move
	var ok bool
	switch t.last {
	case Exhausted:
		return
	case Solved:
	case Remove:
		m, ok = t.board.next(int(t.lifted.form) + 1)
	default:
		if t.board.isTiled() && !t.blocked {
			t.last = Solved
			t.found++
			return
		}
		m, ok = t.firstMove()
	}
	switch {
	case ok:
		t.push(m)
		t.last = Place
		t.tried++
	case len(t.path) > 0:
		t.last, t.lifted = Remove, t.pop()
	default:
		t.last = Exhausted
	}
}

// firstMove returns the first move to try on a board that is not tiled.
func (t *Trace) firstMove() (move, bool) {
	if t.blocked {
		return move{}, false
	}
	// With nothing to try, the costlier test for a pocket cannot change a frame.
	m, ok := t.board.next(0)
	return m, ok && (!t.pruning || !t.board.hasUnfillableRegion())
}

func (t *Trace) push(m move) {
	t.board.put(m)
	t.path = append(t.path, m)
}

func (t *Trace) pop() move {
	m := t.path[len(t.path)-1]
	t.path = t.path[:len(t.path)-1]
	t.board.lift(m)
	return m
}

// Reason says why a piece goes back.
type Reason uint8

// The reasons.
const (
	NoReason     Reason = iota // the piece stays for now, or the frame has none
	LeavesPocket               // it leaves a region that the pieces in the tray do not add up to
	NothingFits                // no piece in the tray can cover the next cell
	AllTried                   // every piece that can cover the next cell has been tried there
	SeekingMore                // it completed a tiling, and the search goes on to the next
)

// Explanation says what a [Trace] is doing at its latest frame.
type Explanation struct {
	// Filling is the cell that the piece of a Place or Remove frame was put down
	// to cover, and before the first frame the cell that will be.
	Filling Cell
	// Reason is why the piece of a Remove frame went back. At a Place frame it
	// is LeavesPocket or NothingFits if the piece is about to.
	Reason Reason
	// Cells are the pocket for LeavesPocket, and the next cell for NothingFits and AllTried.
	Cells []Cell
	// Gaps are the cells that a loose fit has left empty so far.
	Gaps []Cell
}

// Explain describes the latest frame.
func (t *Trace) Explain() Explanation {
	var e Explanation
	b := t.board.clone()
	for _, m := range t.path {
		if b.kindOf(m) == b.gapKind {
			e.Gaps = append(e.Gaps, b.cell(m.corner()))
		}
	}
	m := t.lifted
	switch {
	case t.last == Place:
		m = t.path[len(t.path)-1]
		b.lift(m)
	case t.last == Solved, t.last == Exhausted, b.empty == 0:
		return e
	}
	if e.Filling = b.cell(b.across(b.first())); t.last == unstarted {
		return e
	}
	b.put(m)
	reason, cells := b.backtrackReason(t.pruning)
	if t.last == Remove || reason == LeavesPocket || reason == NothingFits {
		e.Reason, e.Cells = reason, cells
	}
	return e
}

// backtrackReason returns why the search leaves this position, when it does.
func (p *position) backtrackReason(pruning bool) (Reason, []Cell) {
	if p.isTiled() {
		return SeekingMore, nil
	}
	if pruning && p.hasUnfillableRegion() {
		points := p.pocket(p.lines, p.left)
		for i, c := range points {
			points[i] = p.across(c)
		}
		return LeavesPocket, p.cellsAt(points...)
	}
	next := p.cellsAt(p.across(p.first()))
	if _, ok := p.next(0); !ok {
		return NothingFits, next
	}
	return AllTried, next
}
