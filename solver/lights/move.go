package lights

import (
	"errors"
	"fmt"
	"slices"
)

// MaxStep is the furthest that one press may move a light, either way.
const MaxStep = 999_999

// A Move works one button once.
type Move struct {
	Button int
	// Backward needs rules that are Reversible.
	Backward bool
}

// Sign is 1 for a move forwards, and -1 for one backwards.
func (m Move) Sign() int {
	if m.Backward {
		return -1
	}
	return 1
}

// OrderMatters reports whether a move can be forbidden, so that a solution is a sequence.
func (r Rules) OrderMatters() bool { return r.Stops || r.LitOnly }

// HasDials reports whether the rules go beyond presses that add 1, in any order.
func (r Rules) HasDials() bool { return len(r.Steps) > 0 || r.Reversible || r.OrderMatters() }

// Step returns how far a press on the button moves a light in its Reach.
func (r Rules) Step(button, light int) int {
	if len(r.Steps) == 0 {
		return 1
	}
	return r.Steps[button][light]
}

// movedBy lists the lights that a row of Steps moves. A whole turn is no
// movement, unless the light has stops to run into.
func (r *Rules) movedBy(button int) (lights []int) {
	if button >= len(r.Steps) || r.Colors < 1 {
		return nil
	}
	for light, step := range r.Steps[button] {
		if step%r.Colors != 0 || r.Stops && step != 0 {
			lights = append(lights, light)
		}
	}
	return lights
}

func (r *Rules) validateSteps() error {
	switch {
	case len(r.Steps) > 0 && len(r.Buttons) > 0:
		return errors.New("steps stand in place of a list of buttons, so the rules cannot have both")
	case r.Attached && len(r.Steps) != r.cells():
		return fmt.Errorf("each of the %d lights is its own button, but steps are given for %d", r.cells(), len(r.Steps))
	}
	for button, row := range r.Steps {
		if len(row) != r.cells() {
			return fmt.Errorf("the steps of button %d are for %d lights, but the board has %d", button, len(row), r.cells())
		} else if slices.Max(row) > MaxStep || slices.Min(row) < -MaxStep {
			return fmt.Errorf("a step of button %d is over the limit of %d", button, MaxStep)
		}
	}
	return nil
}

// Play returns a copy of the board after a move. If the rules do not allow the
// move, it returns a copy of the board as it is, and false.
func (b Board) Play(m Move) (_ Board, allowed bool) {
	before := b.Cells
	b.Cells = slices.Clone(before)
	if !b.CanPress(m.Button) || b.Colors < 1 || len(before) < b.cells() || m.Backward && !b.Reversible ||
		b.LitOnly && m.Button < len(before) && before[m.Button] == 0 {
		return b, false
	}
	for _, light := range b.Reach(m.Button) {
		if b.Cells[light], allowed = b.turn(before[light], m.Sign()*b.Step(m.Button, light)); !allowed {
			copy(b.Cells, before)
			return b, false
		}
	}
	return b, true
}

// turn returns where a light stands after a step, and whether its stops allow that.
func (r *Rules) turn(color uint8, step int) (_ uint8, allowed bool) {
	next := int(color) + step
	return residue(next, r.Colors), !r.Stops || next >= 0 && next < r.Colors
}

// residue returns n modulo colors, from 0 up.
func residue(n, colors int) uint8 { return uint8((n%colors + colors) % colors) }
