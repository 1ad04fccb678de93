// Package solve is the Lights Out solver in use: the person's puzzles, each being
// entered with its rules, and then its answer being followed, or the reason why there is none.
//
// Like all of model, it is a part of the app and no library.
package solve

import (
	"cmp"
	"slices"

	"hirameki/model"
	"hirameki/model/lights/play"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

// Editor is the solver's screen.
type Editor struct {
	*model.Core[Draft, InitialBoard, Edit]
	// Progress is the best solution of the search that is under way, and
	// Impossible why the board has none. Any change makes them nil.
	Progress   *lights.Progress
	Impossible *Verdict

	request Request
}

// Request is what the person has asked for, and not been given: its search is under way, or found no solution.
type Request struct {
	Asked bool `json:"asked,omitempty"`
	Hints bool `json:"hints,omitempty"`
}

// SavedEditor is an Editor as it is stored.
type SavedEditor struct {
	model.SavedCore[InitialBoard, Edit]
	Request
}

// FirstEditor returns the save of a player who has entered nothing.
func FirstEditor() SavedEditor {
	return SavedEditor{SavedCore: model.FirstCore[InitialBoard, Edit](firstBoard())}
}

// RestoreEditor replays a save, and fails unless all of it is good.
func RestoreEditor(s SavedEditor) (*Editor, error) {
	core, err := model.RestoreCore[Draft](s.SavedCore)
	if err != nil {
		return nil, err
	}
	e := &Editor{Core: core, request: s.Request}
	e.OnMove(e.Dismiss)
	return e, nil
}

// Saved returns a snapshot.
func (e *Editor) Saved() SavedEditor { return SavedEditor{e.SavedCore(), e.request} }

// Board returns the board as it stands.
func (e *Editor) Board() lights.Board { return e.State().Board() }

// Entered returns the board before any press that follows the answer.
func (e *Editor) Entered() lights.Board { return e.State().Entered }

// Undo takes back a slip together with the answer that it got.
func (e *Editor) Undo() bool {
	last := play.At(e.Moves(), max(len(e.Moves())-1, 0))
	return e.Core.Undo() && (last.Op != opAnswer || !e.State().Slipped || e.Core.Undo())
}

// CanRestart reports whether a press has been made since the board was entered.
func (e *Editor) CanRestart() bool { return !slices.Equal(e.Board().Cells, e.Entered().Cells) }

// Restart goes back to the entered board, for ResumeSolve to answer again.
func (e *Editor) Restart() bool {
	hints := e.State().Hints
	ok := e.CanRestart() && e.Do(Edit{Op: Reenter}) == nil
	if ok {
		e.request = Request{true, hints}
	}
	return ok
}

// Amend enters a changed copy of the entered board. The copy's lists are shared, so change must replace them.
func (e *Editor) Amend(change func(*lights.Board)) error {
	d := e.State()
	change(&d.Entered)
	return e.enter(d)
}

// enter replaces the draft with one that has no answer, by as small a move as will hold it.
func (e *Editor) enter(d Draft) error {
	if err := cmp.Or(puzzle.AppLimits().CheckLights(d.Entered.Rules), d.Entered.Validate()); err != nil {
		return err
	}
	id, now := puzzleid.Lights(d.Entered), e.State()
	if d.Playback = (Playback{}); len(d.Entered.Cells) != len(now.Entered.Cells) {
		d.Uncut = nil
	}
	outdated := e.outdatesTrials(d.Entered)
	if outdated {
		d.Trials = allTrials(d.Entered)
	}
	same := !outdated && d.Order == now.Order && slices.Equal(d.Uncut, now.Uncut)
	switch {
	case same && id == puzzleid.Lights(now.Entered):
		return nil
	case same && !slices.Contains(d.Entered.Holes, true):
		return e.Do(Edit{Board: id})
	}
	return e.Do(Edit{Snapshot: &d})
}

// Blank reports whether no light has been entered.
func (e *Editor) Blank() bool {
	return lights.Board{Rules: e.Entered().Rules, Cells: e.Entered().Cells}.Solved()
}

// Clear puts out every light, and keeps the rules.
func (e *Editor) Clear() error {
	d := e.State()
	d.Entered.Cells, d.Uncut = make([]uint8, len(d.Entered.Cells)), nil
	return e.enter(d)
}

// NextLight returns the first cell from this one on that is no hole, going round in steps of 1 or -1.
func NextLight(b lights.Board, from, step int) int {
	for i := range b.Cells {
		if cell := (from + i*step + len(b.Cells)) % len(b.Cells); !b.IsHole(cell) {
			return cell
		}
	}
	return 0
}

// ToggleHole makes or fills a hole. A goal of one colour covers the new light too.
func (e *Editor) ToggleHole(cell int) error {
	b := e.Board()
	if goal := play.GoalOf(b); goal >= 0 && b.IsHole(cell) && uint8(goal) != play.At(b.Target, cell) {
		return e.Do(Edit{Op: opFill, Cell: cell, Value: uint8(goal)})
	}
	return e.Do(Edit{Op: opHole, Cell: cell})
}
