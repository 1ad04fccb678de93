package solve

import (
	"cmp"
	"errors"
	"slices"

	"hirameki/model/lights/play"
	"hirameki/solver/lights"
)

// MaxDials is the most things, or levers, whose wiring is learned by trials.
const MaxDials = 12

// Trials is the wiring being learned: the person works each button once in their
// own game, and shows what they see then. Each trial moves the entered board on,
// so that the answer begins where they stand.
type Trials struct {
	// Untried lists the buttons still to show. The first is on trial, once Before is set.
	Untried []int `json:"untried,omitempty"`
	// Before has the lights as they stood when the trial began.
	Before []uint8 `json:"before,omitempty"`
}

// Learning reports whether the wiring is incomplete.
func (t Trials) Learning() bool { return len(t.Untried) > 0 }

// OnTrial returns the button whose effect is being shown, if any.
func (t Trials) OnTrial() (button int, ok bool) {
	if !t.Learning() || t.Before == nil {
		return 0, false
	}
	return t.Untried[0], true
}

func (t Trials) check(b lights.Board) error {
	if slices.ContainsFunc(t.Untried, func(button int) bool { return button < 0 || button >= len(b.Steps) }) ||
		t.Before != nil && withCells(b, t.Before).Validate() != nil {
		return errors.New("the trials are not for this board")
	}
	return nil
}

func allTrials(b lights.Board) (t Trials) {
	for button := range b.Steps {
		if b.CanPress(button) {
			t.Untried = append(t.Untried, button)
		}
	}
	return t
}

// Moved returns how far each thing has moved in the trial: the shorter way round, unless it has stops.
func (d Draft) Moved() []int {
	b := d.Entered
	steps := make([]int, len(d.Before))
	for cell, before := range d.Before {
		steps[cell] = int(b.Cells[cell]) - int(before)
		if half := (b.Colors - 1) / 2; !b.Stops {
			steps[cell] = (steps[cell]+b.Colors+half)%b.Colors - half
		}
	}
	return steps
}

// trial applies an op about the trials.
func (d Draft) trial(e Edit) (Draft, error) {
	button, onTrial := d.OnTrial()
	switch {
	case e.Op == TryAll:
		d.Trials = allTrials(d.Entered)
	case e.Op == TryOne:
		d.Trials = Trials{[]int{e.Button}, d.Entered.Cells}
	case e.Op == TryLater && onTrial:
		d.Entered.Cells, d.Untried = d.Before, slices.Concat(d.Untried[1:], d.Untried[:1])
	case e.Op == Shown && d.Learning():
		if steps := d.Moved(); onTrial {
			for i := range steps {
				steps[i] *= lights.Move{Backward: e.Backward}.Sign()
			}
			d.Entered.Steps, d.Untried = play.With(d.Entered.Steps, 0, button, steps), d.Untried[1:]
		}
		if d.Before = d.Entered.Cells; !d.Learning() {
			d.Trials = Trials{}
		}
	default:
		return d, errors.New("no trial is under way")
	}
	return d.checked()
}

// SetDials gives a board so many things in a row, with no wiring. With no levers, each is its own control.
func SetDials(b *lights.Board, things, levers int) {
	Resize(b, things, 1)
	if b.Attached = levers == 0; !b.Attached {
		b.Locked, b.LitOnly = nil, false
	}
	b.Steps = slices.Repeat([][]int{make([]int, things)}, cmp.Or(levers, things))
}

func isUnwired(b lights.Board) bool {
	return !slices.ContainsFunc(slices.Concat(b.Steps...), func(step int) bool { return step != 0 })
}

// outdatesTrials reports whether a change of the rules means that the wiring must be shown anew.
func (e *Editor) outdatesTrials(b lights.Board) bool {
	old := e.Entered()
	reshaped := len(b.Steps) != len(old.Steps) || len(b.Cells) != len(old.Cells) || b.Attached != old.Attached
	// What was seen in a trial is a step only for so many positions, with or without stops.
	return len(b.Steps)+len(old.Steps) > 0 && reshaped || (e.Deal().Start == Statues || e.State().Learning()) && (b.Colors != old.Colors || b.Stops != old.Stops)
}
