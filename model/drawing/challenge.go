package drawing

import (
	"hirameki/resources/words"
	"hirameki/solver/polyomino/challenge"
)

// Challenge is a packing challenge, with its level and its answer.
func Challenge(c challenge.Challenge) Figure {
	f := Packing(c.Puzzle, c.Answer)
	f.Level = words.M("challenge.level", words.Int("Level", int(c.Level)))
	return f
}
