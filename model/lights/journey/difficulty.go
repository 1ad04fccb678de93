package journey

import (
	"math"
	"slices"

	"hirameki/solver/lights"
)

// Difficulty measures how well a solution hides, in bits.
//
// It imagines a player who looks one press ahead. Each wrong light that a press
// would step makes that player twice as likely to choose it, and each light that
// is right already, half as likely.
// The result is d if that player makes just these presses, in any
// order, once in 2^d tries. So a long solution scores high, and so does a short
// one whose presses first make the board look worse. The Journey runs from 0 to 15.
// It is a model, and has not been compared with people's times.
func Difficulty(b lights.Board, presses []uint8) float64 {
	p := player{chances: map[string]float64{}}
	for button := range presses {
		p.reach = append(p.reach, b.Reach(button))
	}
	return -math.Log2(p.chance(b, slices.Clone(presses)))
}

type player struct {
	reach   [][]int
	chances map[string]float64 // by the presses that remain
}

// chance returns how likely the player is to make exactly the presses that remain.
func (p player) chance(b lights.Board, remain []uint8) float64 {
	if known, ok := p.chances[string(remain)]; ok {
		return known
	}
	if slices.Max(remain) == 0 {
		return 1
	}
	var all, right float64
	for button := range remain {
		if !b.CanPress(button) {
			continue
		}
		appeal := math.Ldexp(1, p.gain(b, button))
		all += appeal
		if remain[button] > 0 {
			remain[button]--
			right += appeal * p.chance(b.Press(button), remain)
			remain[button]++
		}
	}
	p.chances[string(remain)] = right / all
	return right / all
}

// gain counts the wrong lights that a press steps, less the right ones.
func (p player) gain(b lights.Board, button int) (gain int) {
	for _, cell := range p.reach[button] {
		if b.Target == nil && b.Cells[cell] == 0 || b.Target != nil && b.Cells[cell] == b.Target[cell] {
			gain--
		} else {
			gain++
		}
	}
	return gain
}
