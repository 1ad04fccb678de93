package lights

import (
	"errors"
	"fmt"
	"slices"
)

// Board is a position: the rules, the colour of each light and the picture to
// reach. What Cells and Target hold for a hole does not matter.
type Board struct {
	Rules
	// Cells holds a colour, 0 to Colors-1, for each cell.
	Cells []uint8
	// Target holds the colour that each cell must reach. Nil means all 0.
	Target []uint8
	// AnyColor makes the goal that all lights show the same colour, whichever it
	// is. Target must be nil.
	AnyColor bool
	// First is the number by which people know colour 0: 0, or 1 for a puzzle
	// whose colours count from 1. It changes no other field, and no answer.
	First uint8
	// Face is how people see the lights. Like First, it changes no answer.
	Face Face
}

// Face is a way to show the position of a light.
type Face uint8

// The faces.
const (
	Lamp   Face = iota // a colour
	Arrow              // a direction: up for 0, and on clockwise
	Number             // its number, counted from First
)

// NewBoard returns a dark board. Its Validate reports any fault in the rules.
func NewBoard(r Rules) Board { return Board{Rules: r, Cells: make([]uint8, r.cells())} }

// Validate reports what is wrong with the board or its rules, if anything.
func (b Board) Validate() error {
	if err := b.Rules.Validate(); err != nil {
		return err
	}
	switch {
	case b.First > 1:
		return fmt.Errorf("colours count from 0 or 1, not from %d", b.First)
	case b.Face > Number:
		return fmt.Errorf("unknown face %d", b.Face)
	case b.AnyColor && len(b.Target) > 0:
		return errors.New("the goal is both a target and any one colour")
	}
	if err := b.validateColors("board", b.Cells); err != nil || len(b.Target) == 0 {
		return err
	}
	return b.validateColors("target", b.Target)
}

func (b *Board) validateColors(what string, colors []uint8) error {
	if len(colors) != b.cells() {
		return fmt.Errorf("the %s has %d cells, but %dx%d needs %d", what, len(colors), b.Width, b.Height, b.cells())
	}
	for cell, color := range colors {
		if int(color) >= b.Colors && !marked(b.Holes, cell) {
			return fmt.Errorf("the %s has %d in row %d, column %d, but %d colours end at %d",
				what, int(color)+int(b.First), cell/b.Width+1, cell%b.Width+1, b.Colors, b.Colors-1+int(b.First))
		}
	}
	return nil
}

// Press returns a copy of the board after one press. A cell with no button, or a
// press that the rules do not allow, changes nothing.
func (b Board) Press(button int) Board {
	b, _ = b.Play(Move{Button: button})
	return b
}

// Solved reports whether the lights have reached the goal.
func (b Board) Solved() bool {
	var shared uint8
	if firstLight := slices.Index(b.Holes, false); b.AnyColor && max(firstLight, 0) < len(b.Cells) {
		shared = b.Cells[max(firstLight, 0)]
	}
	for cell, color := range b.Cells {
		if color != b.goal(cell, shared) && !marked(b.Holes, cell) {
			return false
		}
	}
	return true
}

// goalColors returns how many colours, from 0 up, the lights may all end in. A
// board with a Target has one goal, which counts as colour 0.
func (b *Board) goalColors() uint8 {
	if b.AnyColor {
		return uint8(b.Colors)
	}
	return 1
}

// goal returns the colour that a cell must reach: the Target's, or else shared.
func (b *Board) goal(cell int, shared uint8) uint8 {
	if cell < len(b.Target) {
		return b.Target[cell]
	}
	return shared
}

// steps returns how often each light of a valid board must step to reach its goal.
func (b *Board) steps(shared uint8) []uint8 {
	colors := uint8(b.Colors)
	steps := make([]uint8, len(b.Cells))
	for cell, color := range b.Cells {
		if !marked(b.Holes, cell) {
			steps[cell] = wrapOnce(b.goal(cell, shared)+colors-color, colors)
		}
	}
	return steps
}

// wrapOnce returns v modulo m, for v below 2m.
func wrapOnce(v, m uint8) uint8 { return min(v, v-m) }
