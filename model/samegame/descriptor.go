// Package samegame describes SameGame to the code that serves every game.
package samegame

import (
	"hirameki/model/drawing"
	"hirameki/model/kind"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/samegame"
)

// Descriptor describes puzzle.SameGame.
var Descriptor = kind.Descriptor{
	Cells: puzzle.SameGameCells, Build: puzzle.Grid.SameGame, Rules: puzzle.SameGameRules,
	Side: func(l puzzle.Limits) int { return l.SameGameSide },
	ID:   func(p puzzle.Puzzle) string { return puzzleid.SameGame(p.SameGame, p.Rules) },
	Draw: func(p puzzle.Puzzle) drawing.Figure { return drawing.SameGameAnswer(p, samegame.Answer{}) },
}
