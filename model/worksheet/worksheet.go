// Package worksheet makes sets of puzzles to print, and has the jobs that write PDF files.
package worksheet

import (
	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/polyomino/challenge"
)

// A Style is a kind of board that a set can have. It holds no function, so that a
// program which only offers the styles links no search.
type Style struct {
	Name words.Message
	// Easiest and Hardest are the range of its levels: for Lights Out, moves.
	Easiest, Hardest int
	// Lights are the rules of a Lights Out board, and Set names a packing's pieces.
	Lights lights.Rules
	Set    string
}

// Styles lists them for each game that has any.
var Styles = map[puzzle.Kind][]Style{
	puzzle.Lights: {
		{Name: words.M("worksheet.lights"), Easiest: 2, Hardest: 13, Lights: lights.Rules{Width: 5, Height: 5, Colors: 2}},
		{Name: words.M("worksheet.smallLights"), Easiest: 2, Hardest: 7, Lights: lights.Rules{Width: 3, Height: 3, Colors: 2}},
		{Name: words.M("worksheet.threeColors"), Easiest: 2, Hardest: 13, Lights: lights.Rules{Width: 4, Height: 4, Colors: 3}},
		{Name: words.M("worksheet.fourColors"), Easiest: 3, Hardest: 20, Lights: lights.Rules{Width: 5, Height: 5, Colors: 4}},
	},
	puzzle.Packing: {
		toy(words.M("worksheet.pentominoes"), "pentominoes"), toy(words.M("pentomino.setBeads"), "beads"),
		toy(words.M("pentomino.setBeads2"), "beads2"), toy(words.M("pentomino.setPegs"), "pegs"),
	},
}

func toy(name words.Message, set string) Style {
	return Style{Name: name, Easiest: int(challenge.OnlyFit), Hardest: int(challenge.TrialAndError), Set: set}
}

// Difficulty is a part of a style's range of levels.
type Difficulty uint8

// The difficulties. All but the first are a third of the range.
const (
	EasyToHard Difficulty = iota
	Easy
	Medium
	Hard
)

// levels returns the first and last level of a difficulty. Neighbouring thirds may share one.
func (s Style) levels(d Difficulty) (from, to int) {
	if d == EasyToHard {
		return s.Easiest, s.Hardest
	}
	count := s.Hardest - s.Easiest + 1
	return s.Easiest + int(d-Easy)*count/3, s.Easiest + (int(d)*count-1)/3
}

// Order asks for a set.
type Order struct {
	Kind puzzle.Kind
	// Style counts along the kind's Styles.
	Style      int
	Count      int
	Difficulty Difficulty
	Seed       uint64
	Content    drawing.Content
	Paper      drawing.Paper
	Language   words.Language
}

// Rising returns the value for puzzle i of count, as they rise evenly from one value to another.
func Rising(from, to, i, count int) int {
	if values := to - from + 1; count >= values {
		return from + i*values/count
	}
	return from + (i*(to-from)+(count-1)/2)/max(count-1, 1)
}
