//go:build !js

package platform

import (
	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/jobs"
)

// NewExecutor runs searches in this program.
func NewExecutor() *model.Executor {
	return &model.Executor{Post: fyne.Do, Serve: jobs.Handlers(searchMemory).Serve}
}
