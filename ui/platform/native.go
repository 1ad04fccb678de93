//go:build !js

package platform

import (
	"path/filepath"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/jobs"
)

// HomeKey names the shortcut for Home.
const HomeKey = "Ctrl+0"

// DataDir returns a phone's storage for the app, and "" elsewhere.
func DataDir(a fyne.App) string {
	if fyne.CurrentDevice().IsMobile() {
		return filepath.Join(a.Storage().RootURI().Path(), "saves")
	}
	return ""
}

// NewExecutor runs searches in this program.
func NewExecutor() *model.Executor {
	memory := 0
	if fyne.CurrentDevice().IsMobile() {
		memory = jobs.PhoneMemory
	}
	return &model.Executor{Post: fyne.Do, Serve: jobs.Handlers(memory).Serve}
}

// FollowHistory follows a browser's history. Here there is none.
func FollowHistory(Navigation) (changed func()) { return func() {} }

// Link returns the link that opens a puzzle's id in the web app, or "" where the app has no address.
func Link(string) string { return "" }

// KeepSaves asks a browser to keep the saves. A disk does so unasked.
func KeepSaves(func(installed bool)) {}

// OnSecondFinger sets what happens when a finger comes down while another is
// dragging. Only a browser tells.
func OnSecondFinger(func()) {}

// Ready is called when the app is up, and on Android again for each new activity.
// From then on, spare memory goes back to the system, and the app can be quit.
func Ready() {
	dropStopHook(fyne.CurrentApp().Lifecycle())
	startOnce()
}

var startOnce = sync.OnceFunc(func() {
	go returnMemory()
	(&fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: func(float32) { frameBegan = time.Now() }}).Start()
})

var frameBegan time.Time

// InputAge returns the most that the tap or key now being handled can have waited. Fyne
// passes on no event's time, but it takes all waiting input before it begins a frame.
func InputAge() time.Duration { return time.Since(frameBegan) }

// dropStopHook keeps Fyne from saving its own preferences on quitting. It posts
// that job to the main loop as the loop ends, and now and then waits for it for
// ever: the window is gone, but the process lives on with the lock of the saves.
// A job given to SetOnStopped would run the same risk.
func dropStopHook(l fyne.Lifecycle) {
	if hooked, ok := l.(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		hooked.SetOnStoppedHookExecuted(nil)
	}
}
