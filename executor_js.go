package main

import (
	"fyne.io/fyne/v2"

	"hirameki/model"
	samegameplay "hirameki/model/samegame/play"
	"hirameki/ui/platform"
)

// newExecutor runs searches in Web Workers, so the page links none of them.
func newExecutor() *model.Executor {
	return &model.Executor{Post: fyne.Do, Serve: samegameplay.SolveRace.Among(platform.Workers(), platform.ServeInWorker)}
}
