package webinput

import (
	"runtime"
	"strings"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
)

// Attach takes over the page's keys and touches for as long as it lives.
// A finger that comes down during a drag calls secondFinger, on the UI goroutine.
func Attach(c fyne.Canvas, secondFinger func()) {
	attachKeys(c)
	attachTouches(secondFinger)
	// A mouse goes straight to the driver, which queues it behind this.
	listen("mousedown", func(event js.Value) {
		stamp := event.Get("timeStamp").Float()
		fyne.Do(func() { made = stamp })
	})
}

// made is the timeStamp of the input that the UI goroutine is handling.
var made float64

// Age returns how long ago the tap or key now being handled was made.
func Age() time.Duration {
	return time.Duration((js.Global().Get("performance").Call("now").Float() - made) * float64(time.Millisecond))
}

// listen hears an event after the page's elements, and before Fyne's driver,
// which listens on the document.
func listen(event string, handle func(js.Value)) {
	js.Global().Get("document").Get("documentElement").Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}))
}

func attachKeys(c fyne.Canvas) {
	platform := js.Global().Get("navigator").Get("platform").String()
	apple := strings.HasPrefix(platform, "Mac") || strings.HasPrefix(platform, "iP")
	// take keeps a key from the driver, and from the browser too if it is the app's.
	take := func(event js.Value) (k keystroke, ours bool) {
		event.Call("stopPropagation")
		k = keystrokeOf(event, apple)
		if ours = !k.forBrowser(); ours {
			event.Call("preventDefault")
		}
		return k, ours
	}
	listen("keydown", func(event js.Value) {
		if k, ours := take(event); ours {
			stamp := event.Get("timeStamp").Float()
			fyne.Do(func() {
				made = stamp
				k.press(c)
			})
		}
	})
	// Sound may start only after a key or a touch. The audio library waits for
	// one on the document, which keys do not reach.
	listen("keyup", func(event js.Value) {
		take(event)
		js.Global().Get("document").Call("dispatchEvent", js.Global().Get("Event").New("touchend"))
	})
}

func keystrokeOf(event js.Value, apple bool) keystroke {
	k := keystroke{
		key: event.Get("key").String(), code: event.Get("code").String(),
		shift: event.Get("shiftKey").Truthy(), command: event.Get("ctrlKey").Truthy(),
		alt: event.Get("altKey").Truthy(),
	}
	if meta := event.Get("metaKey").Truthy(); apple {
		k.command = k.command || meta
	} else {
		k.alt = k.alt || meta // The Windows key is no more ours than Alt.
	}
	if event.Call("getModifierState", "AltGraph").Truthy() { // Windows reports it as Ctrl and Alt.
		k.command, k.alt = false, false
	}
	return k
}

func attachTouches(onSecondFinger func()) {
	var f fingers
	type step struct {
		gesture
		fell float64 // the timeStamp of the finger's coming down
	}
	var queue []step
	var fell float64
	wake := make(chan struct{}, 1)
	for name, follow := range map[string]func(int, point) []gesture{
		"pointerdown": f.down, "pointermove": f.move, "pointerup": f.up,
		"pointercancel": func(id int, _ point) []gesture { return f.cancel(id) },
	} {
		listen(name, func(event js.Value) {
			if event.Get("pointerType").String() == "mouse" || event.Get("target").Get("tagName").String() != "CANVAS" {
				return
			}
			event.Call("preventDefault") // The browser would add a mouse's events of its own.
			for _, g := range follow(event.Get("pointerId").Int(), point{event.Get("clientX").Float(), event.Get("clientY").Float()}) {
				queue = append(queue, step{g, fell})
			}
			if name == "pointerdown" {
				fell = event.Get("timeStamp").Float()
			}
			select {
			case wake <- struct{}{}:
			default:
			}
		})
	}
	go func() {
		for range wake {
			// The queue needs no lock: in a browser nothing preempts a goroutine.
			for len(queue) > 0 {
				g := queue[0]
				queue = queue[1:]
				if g.kind == mouseDown {
					fyne.Do(func() { made = g.fell })
				}
				if g.kind == secondFinger {
					fyne.DoAndWait(onSecondFinger)
				} else {
					sendMouse(g.gesture)
				}
			}
		}
	}()
}

// sendMouse returns when the driver has acted on a button. It looks up the
// mouse's place only then, so a move that overtook a tap would misplace it.
func sendMouse(g gesture) {
	event := js.Global().Get("MouseEvent").New(string(g.kind), map[string]any{"clientX": g.at.x, "clientY": g.at.y, "cancelable": true})
	js.Global().Get("document").Call("dispatchEvent", event)
	runtime.Gosched() // The driver passes the event on from a new goroutine.
	if g.kind != mouseMove {
		fyne.DoAndWait(func() {})
	}
}
