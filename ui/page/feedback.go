package page

import (
	"context"
	"errors"

	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/ui/sound"
)

// Feedback answers the player with sounds, and with notices in the status area.
type Feedback struct {
	player   sound.Player
	settings *model.Settings
	// notice replaces the status's detail until the next action.
	notice Status
	// before is the notice that the current action cleared.
	before words.Message
}

// NewFeedback returns feedback at the volume of some settings.
func NewFeedback(player sound.Player, settings *model.Settings) *Feedback {
	return &Feedback{player: player, settings: settings}
}

// Clear ends the notice. The window calls it before each action.
func (f *Feedback) Clear() { f.before, f.notice = f.notice.Detail, Status{} }

// Notice returns the answer to the player's last action, if it had one.
func (f *Feedback) Notice() Status { return f.notice }

// Follows reports whether the action that is running was taken with a notice on show.
func (f *Feedback) Follows(m words.Message) bool { return f.before.Equal(m) }

// Play plays a sound at the player's volume.
func (f *Feedback) Play(effect sound.Effect) { f.player.Play(effect, f.settings.Volume) }

// Notify shows a line in the status area until the next action.
func (f *Feedback) Notify(tone Tone, m words.Message) { f.notice = Status{Tone: tone, Detail: m} }

// Refuse explains in the status area why nothing happened, with the bad sound.
func (f *Feedback) Refuse(m words.Message) {
	f.Notify(Bad, m)
	f.Play(sound.Bad)
}

// Fail is Refuse for an error, if there is one.
func (f *Feedback) Fail(err error) {
	switch {
	case errors.Is(err, context.Canceled):
		f.Notify(Neutral, words.M("app.stopped"))
	case err != nil:
		f.Refuse(Reason(err))
	}
}

// Reason puts an error into a player's words.
func Reason(err error) words.Message {
	return If(errors.Is(err, context.DeadlineExceeded), words.M("app.noAnswerInTime"), words.Of(err))
}

// HasNotice reports whether there is a Notice.
func (f *Feedback) HasNotice() bool { return f.notice.Detail.Key() != "" }
