package solve

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/solver/lights"
)

// Op is the kind of an Edit.
type Op string

// The ops that change one cell of the entered board.
const (
	SetLight   Op = "light"  // set Cell to Value
	SetTarget  Op = "target" // set Cell's target to Value
	ToggleLock Op = "lock"   // take Cell's button away, or give it back
	ToggleWire Op = "reach"  // add Cell to the lights that Button steps, or take it out
	UsualReach Op = "usual"  // give Cell the board's pattern again
	opHole     Op = "hole"   // make or fill a hole at Cell
	opFill     Op = "fill"   // fill the hole at Cell with a light whose target is Value
)

// The ops about an answer.
const (
	Press    Op = "press"   // press the button Cell
	ShowAll  Op = "whole"   // go on from hints to the whole answer
	Reenter  Op = "editing" // go back to the entered board
	opAnswer Op = "answer"  // take Answer for the board as it stands, by Hints or whole
)

// Edit is a move in the solver's editor: another Board, a Snapshot, or else an Op.
type Edit struct {
	Board    string  `json:"board,omitempty"`
	Snapshot *Draft  `json:"snapshot,omitempty"`
	Op       Op      `json:"op,omitempty"`
	Cell     int     `json:"cell,omitempty"`
	Value    uint8   `json:"value,omitempty"`
	Button   int     `json:"button,omitempty"`
	Answer   *Answer `json:"answer,omitempty"`
	Hints    bool    `json:"hints,omitempty"`
}

// Answer is a solution. Solutions is nil where they were not counted.
type Answer struct {
	Presses   []uint8  `json:"presses"`
	Shortest  bool     `json:"shortest"`
	Solutions *big.Int `json:"solutions"`
}

// Draft is the editor after a move.
type Draft struct {
	// Entered is the board itself, since an id leaves out what lies under a hole.
	Entered lights.Board `json:"entered"`
	// Order is the order of the colours, as in skin.Skin.
	Order string `json:"order,omitempty"`
	// Uncut has the lights and then their goals, as they were before colours were taken away.
	Uncut []uint8 `json:"uncut,omitempty"`
	Playback
}

// Playback is an answer being followed. The zero value is none.
type Playback struct {
	Answer *Answer `json:"answer,omitempty"`
	// From has the lights that the answer begins with, if a slip has made them other than those entered.
	From []uint8 `json:"from,omitempty"`
	// Counts are the presses that remain.
	Counts []uint8 `json:"counts,omitempty"`
	// Hints shows the answer one move at a time.
	Hints bool `json:"hints,omitempty"`
	// Slipped marks an answer that only makes up for a wrong press, until a search has replaced it.
	Slipped bool `json:"slipped,omitempty"`

	cells []uint8 // after the presses that were made
}

// Start returns the board that the answer is for, or else the entered one.
func (d Draft) Start() lights.Board { return withCells(d.Entered, d.From) }

// Board returns the board as it stands.
func (d Draft) Board() lights.Board { return withCells(d.Entered, d.cells) }

func withCells(b lights.Board, cells []uint8) lights.Board {
	if cells != nil {
		b.Cells = cells
	}
	return b
}

// Over implements model.CoreState. A puzzle of the person's own stays after its end.
func (Draft) Over() bool { return false }

// Shortcut implements model.State.
func (d Draft) Shortcut() (Edit, bool) { return Edit{Snapshot: &d}, true }

// checked validates a draft that may come from a save, and works out where its presses have led.
func (d Draft) checked() (Draft, error) {
	b := d.Start()
	if err := errors.Join(d.Entered.Validate(), b.Validate(), puzzle.AppLimits().CheckLights(b.Rules)); err != nil || d.Answer == nil {
		return Draft{Entered: d.Entered, Order: d.Order, Uncut: d.Uncut}, err
	}
	end, legal := play.PressAll(b, d.Answer.Presses)
	if _, ok := play.PressAll(b, d.Counts); !ok || !legal || !end.Solved() {
		return d, errors.New("the answer is not for this board")
	}
	made := make([]uint8, len(d.Counts))
	for button, left := range d.Counts {
		made[button] = (d.Answer.Presses[button] + uint8(b.Colors) - left) % uint8(b.Colors)
	}
	b, _ = play.PressAll(b, made) // Both lists of presses are legal.
	d.cells = b.Cells
	return d, nil
}

// Apply implements model.Move.
func (e Edit) Apply(d Draft) (_ Draft, err error) {
	switch b := d.Board(); {
	case e.Snapshot != nil:
		return e.Snapshot.checked()
	case e.Board != "":
		next, err := InitialBoard{Board: e.Board}.Lay()
		next.Order, next.Uncut = d.Order, d.Uncut
		return next, err
	case e.Op == opAnswer && e.Answer != nil:
		d.Playback = Playback{Answer: e.Answer, From: d.cells, Counts: e.Answer.Presses, Hints: e.Hints}
		return d.checked()
	case d.Answer == nil:
		if d.Entered, err = e.change(b); err == nil {
			err = d.Entered.Validate()
		}
	case e.Op == Reenter:
		d.Playback = Playback{}
	case e.Op == ShowAll:
		d.Hints = false
	case e.Op == Press && b.CanPress(e.Cell) && !b.Solved():
		slip := d.Counts[e.Cell] == 0
		if d.cells, d.Counts = b.Press(e.Cell).Cells, play.Stepped(d.Counts, e.Cell, -1, b.Colors); slip {
			d.Answer, d.From, d.Slipped = &Answer{Presses: d.Counts, Solutions: d.Answer.Solutions}, d.cells, true
		}
	default:
		err = fmt.Errorf("%q is not allowed while an answer is followed", e.Op)
	}
	return d, err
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
	case SetLight:
		b.Cells = play.With(b.Cells, cells, e.Cell, e.Value)
	case SetTarget:
		b.Target, b.AnyColor = play.With(b.Target, cells, e.Cell, e.Value), false
	case opFill:
		b.Holes, b.Target = play.With(b.Holes, cells, e.Cell, false), play.With(b.Target, cells, e.Cell, e.Value)
	case opHole:
		b.Holes = play.With(b.Holes, cells, e.Cell, !b.IsHole(e.Cell))
	case ToggleLock:
		b.Locked = play.With(b.Locked, cells, e.Cell, b.CanPress(e.Cell))
	case UsualReach:
		b.Custom = maps.Clone(b.Custom)
		delete(b.Custom, e.Cell)
	case ToggleWire:
		if !b.CanPress(e.Button) {
			return b, fmt.Errorf("cell %d is no button", e.Button)
		}
		reach := b.Reach(e.Button)
		if i, wired := slices.BinarySearch(reach, e.Cell); wired {
			reach = slices.Delete(reach, i, i+1)
		} else {
			reach = slices.Insert(reach, i, e.Cell)
		}
		if len(b.Buttons) > 0 {
			b.Buttons = play.With(b.Buttons, 0, e.Button, reach)
		} else {
			b.Custom = maps.Collect(maps.All(b.Custom))
			b.Custom[e.Button] = reach
		}
	default:
		return b, fmt.Errorf("%q is not allowed while editing", e.Op)
	}
	return b, nil
}
