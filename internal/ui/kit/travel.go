package kit

import (
	"hirameki/internal/ui/look"
	"hirameki/internal/words"
)

// Timeline is a model.History, whatever its game.
type Timeline interface {
	CanUndo() bool
	CanRedo() bool
	CanRestart() bool
	Undo() bool
	Redo() bool
	Restart() bool
}

// Travel holds the actions that move along a timeline.
type Travel struct{ Undo, Redo, Restart Action }

// NewTravel returns a timeline's actions. Each that changes anything then calls moved.
func NewTravel(t Timeline, moved func()) Travel {
	action := func(label words.Message, icon look.Icon, can, step func() bool) Action {
		return Action{Label: label, Icon: icon, Enabled: can, Do: func() {
			if step() {
				moved()
			}
		}}
	}
	return Travel{
		Undo:    action(words.M("app.undo"), look.Undo, t.CanUndo, t.Undo),
		Redo:    action(words.M("app.redo"), look.Redo, t.CanRedo, t.Redo),
		Restart: action(words.M("app.restart"), look.Restart, t.CanRestart, t.Restart),
	}
}
