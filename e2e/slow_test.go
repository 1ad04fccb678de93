//go:build e2e

package e2e

import (
	"image"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
)

// slowFrames has each touch hold up the page for longer than a double tap lasts, as a slow frame does.
const slowFrames = `addEventListener("pointerdown", () => { for (const end = performance.now() + 700; performance.now() < end; ); }, true)`

// tapTwice makes two taps 150 ms apart, however late the page gets to them.
func (b *browser) tapTwice(at image.Point) {
	b.t.Helper()
	time.Sleep(doubleTap)
	began := time.Now()
	for i, kind := range []input.DispatchTouchEventType{"touchStart", "touchEnd", "touchStart", "touchEnd"} {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
		if kind == "touchStart" {
			event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y)})
		}
		event.Timestamp = input.TimeSinceEpoch(float64(began.UnixMilli()+int64(75*i)) / 1000)
		call(b, input.DispatchTouchEvent, event)
	}
}

func TestASlowPhoneTakesADoubleTapForOneAndAnswersAGivenUpBoard(t *testing.T) {
	b := newBrowser(t)
	b.visit("#lights")
	call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 6})
	answered := func(t tree) bool { return t.says("gridcell", "press") && !t.says("paragraph", "Thinking") }

	// The button that deals the next board comes where Give up was, and Give up after that again.
	mainButton := middle(b.place(b.find("button", "Give up")))
	b.do(slowFrames)
	b.tapTwice(mainButton)
	b.still()
	b.find("button", "Give up now") // The second tap has not paid the cost that the first told.
	b.tapTwice(mainButton)
	b.see("the solution", answered)
	b.reload() // Now the search is asked for while the page and its worker start.
	b.see("the solution after a reload", answered)

	b.do(slowFrames)
	b.tapTwice(mainButton)
	b.still()
	b.find("button", "Give up")
}
