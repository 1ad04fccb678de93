package ui

import (
	"slices"

	"hirameki/model/puzzle"
	"hirameki/ui/lights"
	"hirameki/ui/packing"
	"hirameki/ui/page"
	"hirameki/ui/samegame"
	"hirameki/ui/scan"
)

// games has a line for each kind of puzzle, in the order of the home screen.
var games = []page.Game{
	lights.Game,

	packing.Game,

	samegame.Game,
}

// game is a game with its screens loaded.
type game struct {
	page.Game
	page.Screens
}

// ScreenNames returns the names that Options.Screen takes.
func ScreenNames() (names []string) {
	for _, g := range games {
		names = append(names, g.PlayName, g.SolveName)
	}
	return append(names, scan.Name)
}

// gameWhere returns the game that a test holds for, if any.
func (a *App) gameWhere(test func(game) bool) (game, bool) {
	if i := slices.IndexFunc(a.games, test); i >= 0 {
		return a.games[i], true
	}
	return game{}, false
}

// gameOf returns the game of a kind. Every puzzle that has been read has one.
func (a *App) gameOf(kind puzzle.Kind) game {
	g, ok := a.gameWhere(func(g game) bool { return g.Kind == kind })
	if !ok {
		panic("no screens for the kind " + kind.String())
	}
	return g
}

// gameOnShow returns the game of which a screen is on show, if any.
func (a *App) gameOnShow() (game, bool) {
	screen := a.env.Settings.Screen
	return a.gameWhere(func(g game) bool { return g.PlayName == screen || g.SolveName == screen })
}
