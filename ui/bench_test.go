package ui

import (
	"context"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model/puzzleid"
	"hirameki/solver/samegame"
)

// BenchmarkTap times the UI goroutine's part of a tap on the largest board of
// each game: the move, the save's snapshot, the controls, and painting the
// board. "searching" runs a search on every core meanwhile.
func BenchmarkTap(b *testing.B) {
	tiles, err := samegame.Deal(30, 30, 2, 1)
	if err != nil {
		b.Fatal(err)
	}
	wide := strings.Repeat(strings.Repeat("#", 20)+"\n", 20)
	for _, c := range []struct {
		screen, board string
		prepare       func(*player) // before each tap, untimed
	}{
		{"lights", largest(), func(*player) {}},
		{"solver", largest(), func(*player) {}},
		{"pentomino", wide, func(p *player) { p.strike(fyne.KeyF) }},
		{"samegame", puzzleid.SameGame(tiles, samegame.Variant{Scoring: samegame.Standard().Scoring, MinGroup: 2, Relaxed: true}), func(p *player) { p.strike(fyne.KeyR) }},
	} {
		for _, load := range []string{"idle", "searching"} {
			b.Run(c.screen+"/"+load, func(b *testing.B) {
				p := play(b, c.screen)
				p.paste(c.board)
				ctx, stop := context.WithCancel(b.Context())
				stopped := make(chan struct{})
				go func() {
					defer close(stopped)
					if load == "searching" {
						_, _ = samegame.Solve(ctx, tiles, samegame.Options{}) // Only the load matters.
					}
				}()
				for b.Loop() {
					b.StopTimer()
					c.prepare(p)
					b.StartTimer()
					p.touch(10, 10)
					p.view.Page().Board.Picture()
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(16*time.Millisecond), "of-16ms")
				stop()
				<-stopped
			})
		}
	}
}
