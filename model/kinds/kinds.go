// Package kinds is the table of the kinds of puzzle.
package kinds

import (
	"fmt"

	"hirameki/model/drawing"
	"hirameki/model/kind"
	"hirameki/model/lights"
	"hirameki/model/packing"
	"hirameki/model/puzzle"
	"hirameki/model/samegame"
	"hirameki/resources/words"
)

var table = map[puzzle.Kind]*kind.Descriptor{
	puzzle.Lights: &lights.Descriptor, puzzle.Packing: &packing.Descriptor, puzzle.SameGame: &samegame.Descriptor,
}

// Of returns the descriptor of a kind. An unknown kind is an error.
func Of(k puzzle.Kind) (*kind.Descriptor, error) {
	if d, known := table[k]; known {
		return d, nil
	}
	return nil, fmt.Errorf("%q is no kind of puzzle", k)
}

// Build returns the puzzle of o's kind that a grid shows.
func Build(g puzzle.Grid, o puzzle.Options) (puzzle.Puzzle, error) {
	d, err := Of(o.Kind)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return d.Build(g, o)
}

// ID returns the id of a valid puzzle. Like Rules and Draw, it panics on an unknown kind.
func ID(p puzzle.Puzzle) string { return table[p.Kind].ID(p) }

// Rules returns a valid puzzle's line of rules.
func Rules(p puzzle.Puzzle) words.Message { return table[p.Kind].Rules(p) }

// Draw returns the figure of a valid puzzle, without its answer.
func Draw(p puzzle.Puzzle) drawing.Figure {
	f := table[p.Kind].Draw(p)
	f.Rules = Rules(p)
	return f
}
