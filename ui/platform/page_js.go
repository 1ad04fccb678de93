package platform

import (
	"runtime/debug"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
	gl "github.com/fyne-io/gl-js"
	glfw "github.com/fyne-io/glfw-js"

	"hirameki/ui/platform/webinput"
)

// HomeKey names the shortcut for Home.
const HomeKey = "Alt+0"

// DataDir returns a phone's storage for the app, and "" elsewhere.
func DataDir(fyne.App) string { return "" }

// KeepSaves asks the browser not to clear the saves when it is short of room.
// Safari clears them after a week unless the app is installed, and there
// KeepSaves calls advise: once in Safari itself, and once in the installed app.
func KeepSaves(advise func(installed bool)) {
	await(host().Call("keepSaves"), func(advice js.Value, err error) {
		if err == nil && advice.Truthy() {
			advise(advice.Get("installed").Bool())
		}
	})
}

// InputAge returns how long ago the tap or key now being handled was made.
func InputAge() time.Duration { return webinput.Age() }

var secondFinger = func() {}

// OnSecondFinger sets what happens when a finger comes down while another is
// dragging. Only a browser tells.
func OnSecondFinger(do func()) { secondFinger = do }

// Ready is called once Fyne has started. From then on the window gets the
// page's keys and touches.
func Ready() {
	a := fyne.CurrentApp()
	keepGraphics()
	webinput.Attach(a.Driver().AllWindows()[0].Canvas(), func() { secondFinger() })
	debug.SetGCPercent(100) // The loader has it off, to start sooner.
	host().Call("ready")
}

// keepGraphics leaves the page's one WebGL context current between frames. Fyne
// detaches it, and yet frees textures whenever the theme changes, which would
// crash. It must run after Fyne has started, as that sets a watcher of its own.
func keepGraphics() { _ = glfw.Init(lastingContext{}) } // Init only stores the watcher.

type lastingContext struct{}

func (lastingContext) OnMakeCurrent(context any) { gl.ContextWatcher.OnMakeCurrent(context) }

func (lastingContext) OnDetach() {}
