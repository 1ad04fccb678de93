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
	for i, size := range []fyne.Size{{Width: 320, Height: 568}, {Width: 390, Height: 844}, {Width: 844, Height: 390}, monitor} {
		p := playWith(t, Options{DataDir: t.TempDir(), Language: []string{"en", "en", "ja", "ja"}[i]})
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
