// Package packing describes the packing puzzles to the code that serves every game.
package packing

import (
	"hirameki/model/drawing"
	"hirameki/model/kind"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
)

// Descriptor describes puzzle.Packing.
var Descriptor = kind.Descriptor{
	Cells: puzzle.PackingCells, Build: puzzle.Grid.Packing, Rules: puzzle.PackingRules,
	Side: func(l puzzle.Limits) int { return l.PackingSide },
	ID:   func(p puzzle.Puzzle) string { return puzzleid.Packing(p.Packing) },
	Draw: func(p puzzle.Puzzle) drawing.Figure { return drawing.Packing(p.Packing, nil) },
}
