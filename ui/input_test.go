package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

func TestADoubleTapIsJudgedByWhenItWasMade(t *testing.T) {
	for _, c := range []struct {
		handledAfter, age time.Duration
		counts            bool
	}{
		{300 * time.Millisecond, 0, false},
		{3 * time.Second, 2800 * time.Millisecond, false},
		{time.Second, 5 * time.Second, false}, // It was made while the first tap was still being handled.
		{3 * time.Second, 2 * time.Second, true},
	} {
		p := play(t, "")
		p.view.Input.ActivateByKey(nil, fyne.KeyReturn, func() {})
		p.now, p.inputAge = p.now.Add(c.handledAfter), c.age
		counted := false
		p.view.Input.ActivateByKey(nil, fyne.KeyReturn, func() { counted = true })
		want(p, "that the second tap counts", counted, c.counts)
	}
}
