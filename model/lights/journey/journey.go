// Package journey is the fixed course of Lights Out boards for a new player:
// chapters of twelve, each of which brings one idea.
package journey

import (
	_ "embed" // for the boards
	"fmt"
	"strings"
	"sync"
)

//go:generate go run ./compose boards.txt

// Chapter is one idea, counted from 0.
type Chapter int

// The chapters, in order.
const (
	FirstLights Chapter = iota
	Chasing
	Holes
	ThreeColors
	Rings
	Wrapping
	RowAndColumn
	Honeycomb
	Pictures
	FourColors
	// Chapters is how many there are.
	Chapters
)

const (
	// ChapterLength is the number of boards in a chapter.
	ChapterLength = 12
	// Length is the number of boards in all.
	Length = int(Chapters) * ChapterLength
)

// Board is one stop on the journey.
type Board struct {
	ID string
	// Presses is a shortest solution: how often to press each button.
	Presses []uint8
	// Fewest is the proven minimum, and the sum of Presses.
	Fewest int
	// Difficulty is what the function of that name gives, to a tenth.
	Difficulty float64
}

// boardsText has a line for each board: its id, its presses as digits, and its difficulty.
// Saved stars go by the line's number, so boards may only be added at the end.
//
//go:embed boards.txt
var boardsText string

var boards = sync.OnceValue(func() (all []Board) {
	for line := range strings.Lines(boardsText) {
		var b Board
		if _, err := fmt.Sscan(line, &b.ID, &b.Presses, &b.Difficulty); err != nil {
			panic("the built-in journey is broken: " + err.Error())
		}
		for i := range b.Presses {
			b.Presses[i] -= '0'
			b.Fewest += int(b.Presses[i])
		}
		all = append(all, b)
	}
	return all
})

// At returns a board by its number, from 1 to Length.
func At(number int) Board { return boards()[number-1] }

// Locate returns a board's chapter, and its place in that, from 1.
func Locate(number int) (Chapter, int) {
	return Chapter((number - 1) / ChapterLength), (number-1)%ChapterLength + 1
}

// Number is the reverse of Locate.
func (c Chapter) Number(place int) int { return int(c)*ChapterLength + place }
