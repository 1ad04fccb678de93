package ui

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
)

func TestEveryPackingPageIsTidy(t *testing.T) {
	const picker = "" // the title
	tours := map[string][]string{
		"pentomino": {"L", picker, "Ladders", "Ladder 14", "Hint", "Show hint", picker, "Shapes", "Cat", "More", "Show the answer", "Show it"},
		"packing-solver": {
			picker, "Pentomino box", "One hint", "Solve", "Rules", "Done", picker, "Calendar", "Date", "Done", "One hint", "More", "All solutions", "Back",
			picker, "Other pieces", "Bead tray", "Draw a piece", "Done", "Shape", "Done", picker, "Watch the search", "Step",
			picker, "Bead pyramid", "One hint", "All solutions", "Back", "Rules", "Shape", "Done", picker, "Soma cube", "Solve", "More", "Colours", "Done", picker, "Peg square",
		},
	}
	for language, size := range map[string]fyne.Size{"en": {Width: 320, Height: 568}, "ja": {Width: 844, Height: 390}} {
		p := playWith(t, Options{DataDir: t.TempDir(), Language: language})
		p.window.Resize(size)
		for screen, tour := range tours {
			p.goTo(screen)
			for step, label := range tour {
				if label == picker {
					p.pick()
				} else if p.press(label); label != "Watch the search" {
					p.settle()
				}
				where := fmt.Sprintf("%v-%s-%02d", size.Width, screen, step)
				p.wantTidy(where)
				p.shot(where)
			}
		}
	}
}
