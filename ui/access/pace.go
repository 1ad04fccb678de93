//go:build js || accessibility

package access

import (
	"time"

	"fyne.io/fyne/v2"

	"hirameki/ui/window"
)

// follow calls update on the UI goroutine, soon after redraws. It lets the frame
// be drawn first, and rests after slow updates, so that they leave an animation nine tenths of the time.
func follow(view *window.Window, update func()) {
	const frame, longestRest = 20 * time.Millisecond, 500 * time.Millisecond
	var waiting bool
	var rested time.Time
	schedule := func() {
		if waiting {
			return
		}
		waiting = true
		after(max(time.Until(rested), frame), func() {
			waiting = false
			began := time.Now()
			update()
			rested = time.Now().Add(min(9*time.Since(began), longestRest))
		})
	}
	view.OnRefresh(schedule)
	schedule()
}

func after(wait time.Duration, do func()) *time.Timer {
	return time.AfterFunc(wait, func() { fyne.Do(do) })
}
