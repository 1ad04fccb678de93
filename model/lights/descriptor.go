// Package lights describes Lights Out to the code that serves every game.
package lights

import (
	"hirameki/model/drawing"
	"hirameki/model/kind"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
)

// Descriptor describes puzzle.Lights.
var Descriptor = kind.Descriptor{
	Cells: puzzle.LightsCells, Build: puzzle.Grid.Lights, Rules: puzzle.LightsRules,
	Side: func(l puzzle.Limits) int { return l.LightsSide },
	ID:   func(p puzzle.Puzzle) string { return puzzleid.Lights(p.Lights) },
	Draw: func(p puzzle.Puzzle) drawing.Figure { return drawing.Lights(p.Lights, nil, false) },
}
