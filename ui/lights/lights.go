// Package lights holds the two screens of Lights Out: Play with its lesson, and Solve.
package lights

import (
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/model/puzzle"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
)

var (
	playSaves  = page.Saves[play.SavedGame, *play.Game]{Name: "lights", First: play.FirstGame, Restore: play.RestoreGame}
	solveSaves = page.Saves[solve.SavedEditor, *solve.Editor]{Name: "solver", First: solve.FirstEditor, Restore: solve.RestoreEditor}
)

// Game is Lights Out's line in the list of games.
var Game = page.Game{
	Kind: puzzle.Lights, Title: words.M("lights.title"), PlayName: playSaves.Name, SolveName: solveSaves.Name,
	Picture: sample(lights.Rules{Width: 5, Height: 4, Colors: 4}, 6, 6, 8, 12, 19, 19, 19).Draw,
	Checks:  map[string]store.Check{playSaves.Name: playSaves.Check(), solveSaves.Name: solveSaves.Check()},
	Load: func(e *page.Env) page.Screens {
		return page.Screens{Play: &playScreen{env: e, game: page.LoadGame(e, playSaves), previewed: board.None}, Solve: newSolveScreen(e)}
	},
}

// sample is a dark board after some presses, to stand on a card.
func sample(r lights.Rules, presses ...int) board.Picture {
	b := lights.NewBoard(r)
	for _, button := range presses {
		b = b.Press(button)
	}
	return board.Picture{Board: b}
}

// patternChoice has a button for each pattern, with a picture of one press.
func patternChoice(isChosen func(lights.Pattern) bool, choose func(lights.Pattern)) *page.Part {
	var buttons []*page.Part
	for _, pattern := range lights.Patterns() {
		b, button := board.Example(lights.Rules{Width: 3, Height: 3, Colors: 2, Pattern: pattern})
		content := page.Lines(page.Picture(40, sample(b.Rules, button).Draw), page.High(28, page.Text(page.Caption.Centered(), board.PatternName(pattern))))
		buttons = append(buttons, page.ContentButton(3, content, func() page.Action {
			return page.Action{Label: board.PatternName(pattern), Do: func() { choose(pattern) }, Selected: func() bool { return isChosen(pattern) }}
		}))
	}
	return page.Column(page.Text(page.Caption, words.M("lights.pattern")), page.Flow(72, []int{3, 4}, buttons...))
}

// when returns a sentence if it applies, and else the empty message.
func when(applies bool, m words.Message) words.Message { return page.If(applies, m, words.Message{}) }
