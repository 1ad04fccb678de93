// Package puzzle is what every way of bringing in a puzzle has in common. Text
// and pictures are read into a Grid of symbols, from which each game builds its
// Puzzle, within the Limits of the app or of the command line.
//
// Like all of model, it is a part of the app and no library. Its errors are of
// type words.Message.
package puzzle

import (
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/polyomino"
	"hirameki/solver/samegame"
)

// Kind says which game a puzzle belongs to, by its name on the command line.
// Package kinds has the descriptor of each. The zero Kind is invalid.
type Kind string

// The kinds of puzzle.
const (
	Lights   Kind = "lights"
	Packing  Kind = "pack"
	SameGame Kind = "samegame"
)

func (k Kind) String() string { return string(k) }

// Options say what a Grid stands for. An id has its own kind and rules, so only
// Limits apply to it.
type Options struct {
	Kind   Kind
	Limits Limits
	Given  Aspect // the rules that the person named, even if they are the usual ones

	// Packing has the pieces and rules for a shape. With no pieces, they are the pentominoes.
	Packing    polyomino.Puzzle
	Grid       polyomino.Grid // if it is solid, the shape is layers
	AnyLetters bool           // a placed piece is known by its shape, where its letter does not name it
	Problem    int            // which of a BurrTools file, from 1; 0 for the first

	// Lights Out.
	Colors  int // 0 to infer it from the largest value
	Wrap    bool
	Pattern lights.Pattern
	Drawing string  // a drawn pattern, as in lights.Rules
	Buttons [][]int // buttons apart from the lights, as in lights.Rules
	Steps   [][]int // how far each button moves each light, as in lights.Rules
	Face    lights.Face
	// Attached, Reversible, Stops and LitOnly are as in lights.Rules.
	Attached, Reversible, Stops, LitOnly bool

	First int  // the digit that stands for colour 0
	Lit   rune // the lit one in a drawing of any two symbols; 0 for the usual pairs

	// Rules are those of a SameGame board; zero for the standard ones.
	Rules samegame.Variant
}

// Puzzle is what was read. Only the board of its Kind is set.
type Puzzle struct {
	Kind     Kind
	Lights   lights.Board
	Packing  polyomino.Puzzle // for Kind Packing, whatever the pieces
	SameGame samegame.Board
	Rules    samegame.Variant // of the SameGame board
	// SameGameGoal is what a solver was asked for. No reader sets it, and no id holds it.
	SameGameGoal samegame.Goal

	FromID         bool   // the rules came with the board, and not from Options
	Assumed        Aspect // the rules that nothing gave
	ColorsInferred bool   // nothing said how many colours the Lights Out board has
	Symbols        string // SameGame: what was typed for each colour; "" for an id

	// Notes are what the person should be told about how the input was taken.
	Notes []words.Message
}

// Invalid reports a board that its solver's package refuses.
func Invalid(cause error) error {
	return words.M("puzzle.invalid", words.Text("Cause", cause.Error()))
}
