// Package solve is the Lights Out solver in use: a board and its rules being
// entered, and then its answer being checked, or the reason why there is none.
//
// Like all of model, it is a part of the app and no library.
package solve

import (
	"slices"

	"hirameki/model"
	"hirameki/model/lights/play"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

// Stage is how far the solver's screen has come.
type Stage uint8

// The stages.
const (
	Editing   Stage = iota
	Checking        // taps are real presses, and the counts run down
	Confirmed       // the presses reached the goal
)

// Editor is the solver's screen: a board being entered, and then its answer being checked.
type Editor struct {
	*model.Core[Draft, Sheet, Edit]

	// What is known of the entered board. Any change forgets it.
	asked      bool // Solve is under way, or found no solution
	progress   *lights.Progress
	impossible *Impossible
}

// SavedEditor is an Editor as it is stored.
type SavedEditor struct {
	model.SavedCore[Sheet, Edit]
	Asked bool `json:"asked,omitempty"`
}

// FirstEditor returns the save of a player who has entered nothing.
func FirstEditor() SavedEditor {
	return SavedEditor{SavedCore: model.FirstCore[Sheet, Edit](Sheet{puzzleid.Lights(play.PlainBoard())})}
}

// RestoreEditor replays a save, and fails unless all of it is good.
func RestoreEditor(s SavedEditor) (*Editor, error) {
	core, err := model.RestoreCore[Draft](s.SavedCore)
	if err != nil {
		return nil, err
	}
	e := &Editor{Core: core, asked: s.Asked}
	e.OnMove(e.forget)
	return e, nil
}

// Saved returns a snapshot.
func (e *Editor) Saved() SavedEditor { return SavedEditor{e.SavedCore(), e.asked} }

// Stage returns how far the screen has come.
func (e *Editor) Stage() Stage {
	switch d := e.State(); {
	case d.answer == nil:
		return Editing
	case d.board.Solved():
		return Confirmed
	}
	return Checking
}

// Board returns the board as it stands.
func (e *Editor) Board() lights.Board { return e.State().board }

// Entered returns the board before any press that checks the answer.
func (e *Editor) Entered() lights.Board { return e.State().entered }

// Answer returns the answer being checked, or nil.
func (e *Editor) Answer() *Answer { return e.State().answer }

// Counts returns how often each button has still to be pressed, or nil while editing.
func (e *Editor) Counts() []uint8 { return e.State().counts }

// PressesLeft returns the sum of Counts.
func (e *Editor) PressesLeft() int { return sum(e.Counts()) }

// EndColor returns the colour that the lights end in, where any one colour is the goal and there is an answer.
func (e *Editor) EndColor() uint8 {
	b, _ := play.PressAll(e.Board(), e.Counts())
	return b.Cells[NextLight(b, 0)]
}

// Open replaces the board.
func (e *Editor) Open(b lights.Board) error {
	id := puzzleid.Lights(b)
	switch {
	case e.Stage() == Editing && id == puzzleid.Lights(e.Entered()):
		return nil
	case slices.Contains(b.Holes, true):
		return e.Do(Edit{Snapshot: &Snapshot{Entered: b}}) // A hole that is put back is as it was.
	}
	return e.Do(Edit{Board: id})
}

// Blank reports whether no light has been entered.
func (e *Editor) Blank() bool {
	b := e.Entered()
	b.Target, b.AnyColor = nil, false
	return b.Solved()
}

// Clear puts out every light, and keeps the rules.
func (e *Editor) Clear() error {
	return e.amend(func(b *lights.Board) { b.Cells = make([]uint8, len(b.Cells)) })
}

// Invert gives every light of a two-colour board the other colour.
func (e *Editor) Invert() error {
	return e.amend(func(b *lights.Board) {
		b.Cells = slices.Clone(b.Cells)
		for cell := range b.Cells {
			b.Cells[cell] = e.next(b.Cells[cell])
		}
	})
}

// amend opens a changed copy of the entered board. The copy's lists are shared, so change must replace them.
func (e *Editor) amend(change func(*lights.Board)) error {
	b := e.Entered()
	change(&b)
	if err := b.Validate(); err != nil {
		return err
	}
	return e.Open(b)
}

// NextLight returns the first cell from this one on that is no hole, going round from the last to the first.
func NextLight(b lights.Board, from int) int {
	for i := range b.Cells {
		if cell := (from + i) % len(b.Cells); !b.IsHole(cell) {
			return cell
		}
	}
	return 0
}

func (e *Editor) next(value uint8) uint8 { return (value + 1) % uint8(e.Board().Colors) }

// SetLight gives one light a colour.
func (e *Editor) SetLight(cell int, color uint8) error {
	return e.Do(Edit{Op: opLight, Cell: cell, Value: color})
}

// StepLight gives one light the next colour.
func (e *Editor) StepLight(cell int) error { return e.SetLight(cell, e.next(e.Board().Cells[cell])) }

// SetTarget gives one light a colour to reach.
func (e *Editor) SetTarget(cell int, color uint8) error {
	return e.Do(Edit{Op: opTarget, Cell: cell, Value: color})
}

// StepTarget gives one light's goal the next colour.
func (e *Editor) StepTarget(cell int) error {
	return e.SetTarget(cell, e.next(targetAt(e.Board(), cell)))
}

// ToggleHole makes or fills a hole. A goal of one colour covers the new light too.
func (e *Editor) ToggleHole(cell int) error {
	b := e.Board()
	if color, plain := play.TargetColour(b); plain && b.IsHole(cell) && color != targetAt(b, cell) {
		return e.Do(Edit{Op: opFill, Cell: cell, Value: color})
	}
	return e.Do(Edit{Op: opHole, Cell: cell})
}

// ToggleLock takes a light's button away, or gives it back.
func (e *Editor) ToggleLock(cell int) error { return e.Do(Edit{Op: opLock, Cell: cell}) }

// ToggleReach adds a cell to the lights that a button steps, or takes it out.
func (e *Editor) ToggleReach(button, cell int) error {
	return e.Do(Edit{Op: opReach, Button: button, Cell: cell})
}

// UsualReach gives a button the board's pattern again.
func (e *Editor) UsualReach(button int) error { return e.Do(Edit{Op: opUsual, Cell: button}) }

// Check begins to check an answer, which must solve the entered board.
func (e *Editor) Check(a lights.Answer) error {
	return e.Do(Edit{Op: opAnswer, Answer: &Answer{a.Presses, a.Optimal, a.Solutions}})
}

// Press is a real press, while checking. A wrong one wraps its count.
func (e *Editor) Press(button int) error { return e.Do(Edit{Op: opPress, Cell: button}) }

// Edit returns to the entered board.
func (e *Editor) Edit() error { return e.Do(Edit{Op: opEditing}) }
