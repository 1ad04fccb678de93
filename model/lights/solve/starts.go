package solve

import (
	"slices"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/solver/lights"
)

// Start is a kind of puzzle that people meet in other games, to start entering one from.
type Start uint8

// The starts.
const (
	Classic Start = iota
	Ring
	RowAndColumn
	NeighborsOnly
	Honeycomb
	MagicSquare
	Switches
	// NoStart stands for rules that are none of these.
	NoStart
)

const merlinSide = 3

// starts has each start's rules, at a size that is common.
var starts = [NoStart]lights.Board{
	Classic:       {Rules: play.PlainBoard().Rules},
	Ring:          {Rules: lights.Rules{Width: 5, Height: 1, Wrap: true}, AnyColor: true},
	RowAndColumn:  {Rules: lights.Rules{Width: 4, Height: 4, Pattern: lights.Lines}},
	NeighborsOnly: {Rules: lights.Rules{Width: 4, Height: 4, Drawing: "###/#.#/###"}},
	Honeycomb:     {Rules: lights.Rules{Width: 3, Height: 3, Pattern: lights.Hex, Holes: hexagonHoles(2)}},
	MagicSquare:   {Rules: lights.Rules{Width: merlinSide, Height: merlinSide, Pattern: lights.Merlin}, Target: []uint8{1, 1, 1, 1, 0, 1, 1, 1, 1}},
	Switches:      {Rules: lights.Rules{Width: 3, Height: 1, Buttons: make([][]int, 3)}},
}

// Board returns the start's dark board in so many colours.
func (s Start) Board(colors int) lights.Board {
	b := starts[s]
	b.Colors, b.Cells = colors, make([]uint8, b.Width*b.Height)
	return b
}

// StartOf returns the start whose presses work as these do, at whatever size.
func StartOf(r lights.Rules) Start {
	switch {
	case len(r.Buttons) > 0:
		return Switches
	case len(r.Custom) > 0:
		return NoStart
	}
	for s, start := range starts {
		if r.Pattern == start.Pattern && r.Drawing == start.Drawing && r.Wrap == start.Wrap && start.Wrap == layout.IsRing(r) {
			return Start(s)
		}
	}
	return NoStart
}

// suits reports whether lights in so many columns and rows could be the start's.
func (s Start) suits(width, height int) bool {
	switch s {
	case Ring:
		return layout.IsRing(lights.Rules{Width: width, Height: height, Wrap: true})
	case Switches:
		return true
	}
	return min(width, height) > 1 && starts[s].Pattern.Fits(width, height)
}

// Begin puts a start's rules in place, in the colours that are chosen. Lights that
// were entered and still await their answer stay if they suit it, and so does a
// goal that was set for them.
func (e *Editor) Begin(s Start) (keptLights bool, err error) {
	own := e.Entered()
	b := s.Board(own.Colors)
	b.First = own.First
	if e.Stage() != Editing || e.Blank() || !s.suits(own.Width, own.Height) {
		return false, e.Open(b)
	}
	if StartOf(own.Rules) == s {
		return true, nil
	}
	b = resized(b, own.Width, own.Height)
	b.Cells, b.Holes = own.Cells, own.Holes
	if s != Switches {
		b.Locked = own.Locked
	}
	if hasChosenGoal(own) {
		b.Target, b.AnyColor = own.Target, own.AnyColor
	}
	return true, e.Open(b)
}

// hasChosenGoal reports whether the goal is other than the one that came with the board's start.
func hasChosenGoal(b lights.Board) bool {
	var usual lights.Board
	if s := StartOf(b.Rules); s != NoStart {
		usual = starts[s]
	}
	return GoalOf(b) != GoalOf(usual) || GoalOf(b) == Picture && !slices.Equal(b.Target, usual.Target)
}
