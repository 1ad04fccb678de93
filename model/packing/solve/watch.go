package solve

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

// Speeds are the lengths of a frame that can be chosen, in milliseconds. The longest leaves time to read why.
var Speeds = [...]int{1500, 500, 200, 100, 50, 10}

// replayFrames is how far a search that comes back is replayed at once.
const replayFrames = 1_000_000

// Subject is what is to be searched: the puzzle with an ID, or else the board
// of five rows that the Pieces would fill. Frames is how far its search had come.
type Subject struct {
	ID     string `json:"id,omitempty"`
	Pieces string `json:"pieces,omitempty"`
	// NoPruning lets the search go on past a pocket that no pieces can fill.
	NoPruning bool  `json:"noPruning,omitempty"`
	Frames    int64 `json:"frames,omitempty"`
}

// Lay implements model.Deal.
func (s Subject) Lay() (board.State, error) {
	return board.Lay(cmp.Or(s.ID, puzzleid.Packing(board.Box(s.Pieces[:min(len(s.Pieces), len(board.Pentominoes))]))), board.ToLookUp)
}

// Stage is how far a watched search has come.
type Stage uint8

// The stages.
const (
	TooFew Stage = iota // fewer than LeastPieces are chosen
	Ready
	Searching
	Found
	Exhausted
)

// Watch is a search that is shown one piece at a time, in constant memory.
type Watch struct {
	// Speed is one of Speeds.
	Speed int

	*polyomino.Trace
	// State holds what is being searched.
	board.State

	history    *model.History[board.State, Subject, board.Move]
	obstacle   func() (polyomino.Obstacle, bool)
	shallowest int // the least depth at which the board may be full
}

// SavedWatch is a Watch as it is stored.
type SavedWatch struct {
	History model.SavedHistory[Subject, board.Move] `json:"history"`
	Speed   int                                     `json:"speed"`
}

// FirstPieces are the pentominoes of the first search that is watched.
const FirstPieces = "ILNPUVY"

func firstWatch() SavedWatch {
	return SavedWatch{History: model.BeginWith[Subject, board.Move](Subject{Pieces: FirstPieces}), Speed: 500}
}

func restoreWatch(s SavedWatch) (*Watch, error) {
	h, err := model.RestoreHistory[board.State](s.History)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(Speeds[:], s.Speed) {
		return nil, fmt.Errorf("impossible frames of %d ms", s.Speed)
	}
	w := &Watch{Speed: s.Speed, history: h}
	w.replay()
	return w, nil
}

func (w *Watch) frames() int64 { return w.Tried() + w.TakenBack() }

func (w *Watch) subject() Subject { return w.history.Game().Deal }

// bookmark notes in the history how far the search has come, unless it is still catching up.
func (w *Watch) bookmark() {
	if w.frames() > w.subject().Frames {
		w.moveBookmark()
	}
}

func (w *Watch) moveBookmark() {
	s := w.subject()
	s.Frames = w.frames()
	_ = w.history.Amend(s) // It was laid out before.
}

func (w *Watch) saved() SavedWatch {
	w.bookmark()
	return SavedWatch{History: w.history.Saved(), Speed: w.Speed}
}

// Obstacle reports a simple reason why the search cannot succeed. One that the
// search does not see at once is kept back until it has found that out for itself.
func (w *Watch) Obstacle() (polyomino.Obstacle, bool) {
	o, ok := w.obstacle()
	return o, ok && (o.Kind <= polyomino.RegionMismatch || w.Stage() == Exhausted)
}

// Stage returns how far the search has come.
func (w *Watch) Stage() Stage {
	switch frame, begun := w.Frame(); {
	case len(w.Puzzle.Pieces) < board.LeastPieces && board.IsBox(w.Puzzle):
		return TooFew
	case !begun:
		return Ready
	case frame.Op == polyomino.Solved:
		return Found
	case frame.Op == polyomino.Exhausted:
		return Exhausted
	}
	return Searching
}

// replay brings the search to its bookmark, or as near as replayFrames allows.
func (w *Watch) replay() {
	w.State = w.history.State()
	w.obstacle, w.shallowest = sync.OnceValues(w.Puzzle.Obstacle), shallowest(w.Puzzle)
	w.Trace, _ = polyomino.NewTrace(w.Puzzle, polyomino.TraceOptions{NoPruning: !w.Pruning()}) // Lay takes only valid puzzles.
	for w.Behind() && w.frames() < replayFrames {
		w.Step()
	}
}

// Behind reports whether the search had come further before, and Skip has yet to bring it there.
func (w *Watch) Behind() bool { return w.frames() < w.subject().Frames && w.CanStep() }

// move moves along the history, and reports whether it could.
func (w *Watch) move(step func() bool) bool {
	w.bookmark()
	moved := step()
	if moved {
		w.replay()
	}
	return moved
}

func (w *Watch) turnTo(s Subject) (err error) {
	w.move(func() bool {
		err = w.history.Begin(model.Game[Subject, board.Move]{Deal: s})
		return err == nil
	})
	return err
}

// Open searches any puzzle, around the pieces that it has placed.
func (w *Watch) Open(p polyomino.Puzzle) error {
	return w.turnTo(Subject{ID: puzzleid.Packing(p), NoPruning: !w.Pruning()})
}

// Pruning reports whether the search turns back as soon as it leaves a pocket that no pieces can fill.
func (w *Watch) Pruning() bool { return !w.subject().NoPruning }

// SetPruning begins the search again, with pruning or without. It can be undone.
func (w *Watch) SetPruning(on bool) error {
	s := w.subject()
	s.NoPruning, s.Frames = !on, 0
	return w.turnTo(s)
}

// Undo goes back to the search before this one, as far as it had come, and reports whether there was one.
func (w *Watch) Undo() bool { return w.move(w.history.Undo) }

// Redo is the reverse of Undo.
func (w *Watch) Redo() bool { return w.move(w.history.Redo) }

// Restart begins the search again, and reports whether it had left its start. It can be undone.
func (w *Watch) Restart() bool { return w.CanRestart() && w.SetPruning(w.Pruning()) == nil }

// CanUndo reports whether Undo would change anything.
func (w *Watch) CanUndo() bool { return w.history.CanUndo() }

// CanRedo reports whether Redo would change anything.
func (w *Watch) CanRedo() bool { return w.history.CanRedo() }

// CanRestart reports whether Restart would change anything.
func (w *Watch) CanRestart() bool { return w.Stage() > Ready }

// skipFrames is how far one call of Skip goes, which is a few milliseconds' work.
const skipFrames = 20_000

// CanStep reports whether the search has more to show.
func (w *Watch) CanStep() bool {
	stage := w.Stage()
	return stage != TooFew && stage != Exhausted
}

// StepBack is the reverse of Step, and reports whether there was one to undo.
func (w *Watch) StepBack() bool {
	if !w.CanRestart() {
		return false
	}
	// A verdict goes back together with the frame that brought it about.
	for before, moved := w.frames(), true; moved && w.frames() == before; {
		moved = w.Back()
	}
	w.moveBookmark()
	return true
}

// Skip runs ahead for a moment. It reports true once it has caught up, if the
// search was Behind, or else reached a solution or the end.
func (w *Watch) Skip() bool {
	behind := w.Behind()
	for range skipFrames {
		if w.Step(); behind && !w.Behind() || !behind && w.Stage() != Searching {
			return true
		}
	}
	return false
}

// Step places or removes one piece, and says which it did.
// A verdict comes with the frame that brings it about,
// so that no picture is held for two ticks.
func (w *Watch) Step() polyomino.Op {
	op := w.Next().Op
	verdict := polyomino.Solved
	switch {
	case op == polyomino.Remove && w.Depth() == 0:
		verdict = polyomino.Exhausted
	case op != polyomino.Place || w.Depth() < w.shallowest:
		return op
	}
	if w.Next().Op != verdict {
		w.Back()
	}
	return op
}

// shallowest returns a number of pieces that no tiling can add fewer than.
func shallowest(p polyomino.Puzzle) int {
	if p.Loose || len(p.Pieces) == 0 {
		return len(p.Pieces) - len(p.Placed)
	}
	return p.Uncovered().Area() / slices.MaxFunc(p.Pieces, func(a, b polyomino.Piece) int { return a.Area() - b.Area() }).Area()
}

// Depths returns how many pieces the search had down after each of its latest
// frames, the oldest first. There are at most n.
func (w *Watch) Depths(n int) []int {
	trace := w.Clone()
	depths := []int{trace.Depth()}
	for len(depths) < n && trace.Back() {
		if trace.Depth() != depths[len(depths)-1] {
			depths = append(depths, trace.Depth())
		}
	}
	slices.Reverse(depths)
	return depths
}
