package solve

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"hirameki/model"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

// op is the kind of an Edit.
type op string

const (
	opLight   op = "light"   // set Cell to Value
	opTarget  op = "target"  // set Cell's target to Value
	opHole    op = "hole"    // make or fill a hole at Cell
	opFill    op = "fill"    // fill the hole at Cell with a light whose target is Value
	opLock    op = "lock"    // lock or unlock Cell
	opReach   op = "reach"   // add Cell to the lights that Button steps, or take it out
	opUsual   op = "usual"   // give Cell the board's pattern again
	opAnswer  op = "answer"  // begin to check Answer
	opPress   op = "press"   // press the button Cell, while checking
	opEditing op = "editing" // go back to the entered board
)

// Edit is a move in the solver's editor: a whole new Board, a Snapshot, or else an Op.
type Edit struct {
	Board  string  `json:"board,omitempty"`
	Op     op      `json:"op,omitempty"`
	Cell   int     `json:"cell,omitempty"`
	Value  uint8   `json:"value,omitempty"`
	Button int     `json:"button,omitempty"`
	Answer *Answer `json:"answer,omitempty"`

	Snapshot *Snapshot `json:"snapshot,omitempty"`
}

// Snapshot replaces the whole draft. It holds the board itself, since an id
// leaves out what lies under a hole.
type Snapshot struct {
	Entered lights.Board `json:"entered"`
	Answer  *Answer      `json:"answer,omitempty"`
	Counts  []uint8      `json:"counts,omitempty"`
}

func (s Snapshot) draft() (Draft, error) {
	d := Draft{entered: s.Entered, board: s.Entered}
	if err := errors.Join(d.board.Validate(), puzzle.AppLimits().CheckLights(d.board.Rules)); err != nil || s.Answer == nil {
		return d, err
	}
	if _, ok := play.PressAll(d.entered, s.Counts); !ok || !s.Answer.solves(d.entered) {
		return d, errors.New("the answer is not for this board")
	}
	made := s.Answer.Presses
	for cell, left := range s.Counts {
		made = play.Stepped(made, cell, -int(left), d.board.Colors)
	}
	d.board, _ = play.PressAll(d.entered, made) // Both lists of presses are legal.
	d.answer, d.counts = s.Answer, s.Counts
	return d, nil
}

// Sheet is the board that the editor's history begins with.
type Sheet struct {
	Board string `json:"board"`
}

// Lay implements model.Deal.
func (s Sheet) Lay() (Draft, error) {
	p, err := puzzleid.ParseSaved(s.Board, puzzle.Lights)
	return Draft{entered: p.Lights, board: p.Lights}, err
}

// Place implements model.CoreDeal. The editor has no other game to leave this one for.
func (Sheet) Place() model.Place { return model.Place{} }

// Answer is a solution of the entered board.
type Answer struct {
	Presses   []uint8  `json:"presses"`
	Shortest  bool     `json:"shortest"`
	Solutions *big.Int `json:"solutions"`
}

// Moves returns the length of the solution.
func (a *Answer) Moves() int { return sum(a.Presses) }

func sum(counts []uint8) (total int) {
	for _, n := range counts {
		total += int(n)
	}
	return total
}

// solves reports whether the answer is one for the board.
func (a *Answer) solves(b lights.Board) bool {
	if a == nil || a.Solutions == nil || a.Solutions.Sign() < 1 {
		return false
	}
	b, ok := play.PressAll(b, a.Presses)
	return ok && b.Solved()
}

// Draft is the editor after a move. Only Editor looks inside it.
type Draft struct {
	entered lights.Board
	board   lights.Board // entered, and the presses since the answer
	answer  *Answer      // nil while editing
	counts  []uint8      // the presses that remain
}

// Over implements model.CoreState.
func (Draft) Over() bool { return false }

// Shortcut implements model.State.
func (d Draft) Shortcut() (Edit, bool) {
	return Edit{Snapshot: &Snapshot{d.entered, d.answer, d.counts}}, true
}

// Apply implements model.Move.
func (e Edit) Apply(d Draft) (Draft, error) {
	if e.Board != "" {
		return Sheet{e.Board}.Lay()
	}
	if e.Snapshot != nil {
		return e.Snapshot.draft()
	}
	checking := d.answer != nil
	switch {
	case checking && e.Op == opEditing:
		return Draft{entered: d.entered, board: d.entered}, nil
	case checking && e.Op == opPress && d.board.CanPress(e.Cell) && !d.board.Solved():
		d.board, d.counts = d.board.Press(e.Cell), play.Stepped(d.counts, e.Cell, -1, d.board.Colors)
		return d, nil
	case checking:
		return d, fmt.Errorf("%q is not allowed while an answer is checked", e.Op)
	case e.Op == opAnswer && e.Answer.solves(d.entered):
		d.answer, d.counts = e.Answer, e.Answer.Presses
		return d, nil
	}
	b, err := e.change(d.entered)
	if err == nil {
		err = b.Validate()
	}
	return Draft{entered: b, board: b}, err
}

// change returns the board with one cell changed.
func (e Edit) change(b lights.Board) (lights.Board, error) {
	cells := len(b.Cells)
	if e.Cell < 0 || e.Cell >= cells {
		return b, fmt.Errorf("there is no cell %d", e.Cell)
	}
	if b.IsHole(e.Cell) && e.Op != opHole && e.Op != opFill {
		return b, errors.New("a hole has no light")
	}
	switch e.Op {
	case opLight:
		b.Cells = with(b.Cells, cells, e.Cell, e.Value)
	case opTarget:
		b.Target, b.AnyColor = with(b.Target, cells, e.Cell, e.Value), false
	case opFill:
		b.Holes, b.Target = with(b.Holes, cells, e.Cell, false), with(b.Target, cells, e.Cell, e.Value)
	case opHole:
		b.Holes = with(b.Holes, cells, e.Cell, !b.IsHole(e.Cell))
	case opLock:
		b.Locked = with(b.Locked, cells, e.Cell, b.CanPress(e.Cell))
	case opUsual:
		b.Custom = maps.Clone(b.Custom)
		delete(b.Custom, e.Cell)
	case opReach:
		if !b.CanPress(e.Button) {
			return b, fmt.Errorf("cell %d is no button", e.Button)
		}
		b.Rules = withReach(b.Rules, e.Button, toggled(b.Reach(e.Button), e.Cell))
	default:
		return b, fmt.Errorf("%q is not allowed while editing", e.Op)
	}
	return b, nil
}

// toggled puts a cell into a sorted list, or takes it out.
func toggled(cells []int, cell int) []int {
	i, found := slices.BinarySearch(cells, cell)
	if found {
		return slices.Delete(cells, i, i+1)
	}
	return slices.Insert(cells, i, cell)
}

// withReach returns the rules with one button stepping those lights.
func withReach(r lights.Rules, button int, reach []int) lights.Rules {
	if len(r.Buttons) > 0 {
		r.Buttons = slices.Clone(r.Buttons)
		r.Buttons[button] = reach
		return r
	}
	custom := map[int][]int{}
	maps.Copy(custom, r.Custom)
	custom[button] = reach
	r.Custom = custom
	return r
}

// with returns a copy of a list, which may be nil, with one cell set.
func with[T bool | uint8](list []T, cells, cell int, value T) []T {
	next := make([]T, cells)
	copy(next, list)
	next[cell] = value
	return next
}

// targetAt returns the colour that a cell must reach.
func targetAt(b lights.Board, cell int) uint8 {
	if len(b.Target) == 0 {
		return 0
	}
	return b.Target[cell]
}
