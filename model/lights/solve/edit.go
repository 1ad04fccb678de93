package solve

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"hirameki/model/lights/play"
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

// Confirm accepts the rules that were assumed. It leaves any answer as it is.
const Confirm Op = "confirm"

// The ops about an answer.
const (
	Press    Op = "press"   // press the button Cell, Backward or not
	ShowAll  Op = "whole"   // go on from hints to the whole answer
	Reenter  Op = "editing" // go back to the entered board
	opAnswer Op = "answer"  // take Answer for the board as it stands, by Hints or whole
)

// The ops about Trials.
const (
	Shown    Op = "shown"    // the board is as the person sees it: end the trial, made Backward or not, and begin the next
	TryLater Op = "tryLater" // put the trial off
	TryOne   Op = "tryOne"   // show Button again
	TryAll   Op = "tryAll"   // show every button again
)

// Edit is a move in the solver's editor: another Board, a Snapshot, or else an Op.
type Edit struct {
	Board    string  `json:"board,omitempty"`
	Snapshot *Draft  `json:"snapshot,omitempty"`
	Op       Op      `json:"op,omitempty"`
	Cell     int     `json:"cell,omitempty"`
	Value    uint8   `json:"value,omitempty"`
	Button   int     `json:"button,omitempty"`
	Backward bool    `json:"backward,omitempty"`
	Answer   *Answer `json:"answer,omitempty"`
	Hints    bool    `json:"hints,omitempty"`
}

// Apply implements model.Move.
func (e Edit) Apply(d Draft) (_ Draft, err error) {
	switch b := d.Board(); {
	case e.Snapshot != nil:
		return e.Snapshot.checked()
	case e.Board != "":
		next, err := InitialBoard{Board: e.Board}.Lay()
		next.Order, next.Uncut, next.Confirmed, next.Trials = d.Order, d.Uncut, d.Confirmed, d.Trials
		return next, errors.Join(err, d.check(next.Entered))
	case e.Op == Confirm:
		d.Confirmed = true
	case e.Op == opAnswer && e.Answer != nil:
		d.Playback = Playback{Answer: e.Answer, From: d.cells, Counts: e.Answer.Presses, Rest: e.Answer.Moves, Hints: e.Hints}
		return d.checked()
	case d.Answer == nil && slices.Contains([]Op{Shown, TryLater, TryOne, TryAll}, e.Op):
		return d.trial(e)
	case d.Answer == nil:
		if d.Entered, err = e.change(b); err == nil {
			err = d.Entered.Validate()
		}
	case e.Op == Reenter:
		d.Playback = Playback{}
	case e.Op == ShowAll:
		d.Hints = false
	case e.Op == Press:
		return d.follow(lights.Move{Button: e.Cell, Backward: e.Backward})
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
