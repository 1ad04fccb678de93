// Package samegame is SameGame's two screens.
package samegame

import (
	"errors"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/samegame/play"
	"hirameki/model/samegame/solve"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/ui/page"
)

// Game describes the screens.
var Game = page.Game{
	Kind: puzzle.SameGame, Title: words.M("samegame.title"), Picture: paintHome,
	PlayName: "samegame", SolveName: "samegame-solver", IDsOpenInPlay: true,
	Checks: map[string]store.Check{saves.Name: saves.Check()},
	Load: func(e *page.Env) page.Screens {
		g := page.LoadGame(e, saves)
		save := func() { saves.Save(e, g.Saved()) }
		// An old save may say that it has an answer, though play has long since left that behind.
		_, answered := g.solve.Plan()
		onSolve := g.leftOnSolve && (answered || g.solve.Work().Searching || g.solve.Work().Mode == solve.Entering)
		return page.Screens{Play: newPlayScreen(e, g.play, save), Solve: newSolveScreen(e, g.solve, save), LeftOnSolve: onSolve}
	},
}

type saved struct {
	Play        play.Saved  `json:"play"`
	Solve       solve.Saved `json:"solve"`
	LeftOnSolve bool        `json:"leftOnSolve,omitempty"`
}

type games struct {
	play        *play.Game
	solve       *solve.Game
	leftOnSolve bool
}

var saves = page.Saves[saved, games]{
	Name:  "samegame",
	First: func() saved { return saved{Play: play.First(), Solve: solve.First()} },
	Restore: func(s saved) (games, error) {
		playing, playErr := play.Restore(s.Play)
		solving, solveErr := solve.Restore(s.Solve)
		return games{playing, solving, s.LeftOnSolve}, errors.Join(playErr, solveErr)
	},
}

func (g games) Saved() saved { return saved{Play: g.play.Saved(), Solve: g.solve.Saved()} }

func (g games) Attach(e *model.Executor, changed func()) {
	g.play.Attach(e, changed)
	g.solve.Attach(e, changed)
}
