// Package packing is the two packing screens, and the board and tray that they share.
package packing

import (
	"errors"

	"hirameki/model"
	"hirameki/model/packing/play"
	"hirameki/model/packing/solve"
	"hirameki/model/puzzle"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/ui/page"
)

// saved is the one save that holds both screens.
type saved struct {
	Play  play.Saved  `json:"play"`
	Solve solve.Saved `json:"solve"`
	// LeftOnSolve is only set by the migration from a single screen.
	LeftOnSolve bool `json:"leftOnSolve,omitempty"`
}

type games struct {
	play        *play.Game
	solve       *solve.Game
	leftOnSolve bool
}

func (g games) Saved() saved { return saved{Play: g.play.Saved(), Solve: g.solve.Saved()} }

func (g games) Attach(e *model.Executor, changed func()) {
	g.play.Attach(e, changed)
	g.solve.Attach(e, changed)
}

var saves = page.Saves[saved, games]{
	Name: "pentomino", First: func() saved { return saved{Play: play.First(), Solve: solve.First()} },
	Restore: func(s saved) (games, error) {
		playing, playErr := play.Restore(s.Play)
		solving, solveErr := solve.Restore(s.Solve)
		return games{playing, solving, s.LeftOnSolve}, errors.Join(playErr, solveErr)
	},
}

// Game is Packing.
var Game = page.Game{
	Kind: puzzle.Packing, Title: title, Picture: paintHome, PlayName: "pentomino", SolveName: "packing-solver", IDsOpenInPlay: true,
	Checks: map[string]store.Check{saves.Name: saves.Check()},
	Load: func(e *page.Env) page.Screens {
		g := page.LoadGame(e, saves)
		return page.Screens{
			Play:        &playScreen{screen: screen{e, g, new(usualView), false}, game: g.play},
			Solve:       &solveScreen{screen: screen{e, g, new(usualView), true}, game: g.solve, ticker: e.Tasks.NewTicker()},
			LeftOnSolve: g.leftOnSolve,
		}
	},
}

var title = words.M("pentomino.title")

// screen is what Play and Solve have alike.
type screen struct {
	env  *page.Env
	both games
	// view is where solids are seen from.
	view *viewpoint
	// solving is set for the screen that shows the person's own pieces.
	solving bool
}

func (s screen) Save() { saves.Save(s.env, s.both.Saved()) }
