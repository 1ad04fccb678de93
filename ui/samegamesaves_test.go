package ui

import (
	"fmt"
	"strings"
	"testing"

	samegameplay "hirameki/model/samegame/play"
	samegamesolve "hirameki/model/samegame/solve"
)

func TestSameGameSolveSurvivesSettingsAndReload(t *testing.T) {
	p := play(t, "samegame-solver")
	p.pasteTiles(15, 5)
	p.tap("Time: 10 s")
	p.choose("Search time", "60 s")
	p.press("Solve")
	p.until(func() bool { return strings.Contains(p.status(), "Best found") })
	visitSettings := func() {
		p.press("More")
		p.press("Settings")
		p.press("Back")
	}
	visitSettings()
	p.need("Stop")
	p.reload()
	p.wantStatus("Best found")
	p.tap("Stop")
	answer := p.status()
	visitSettings()
	want(p, "the answer after Settings", p.status(), answer)
	p.reload()
	want(p, "the answer after a reload", p.status(), answer)
	p.need("Play back")
}

func TestSameGameOpensFromVersion1(t *testing.T) {
	p := openFixture(t, "saves-v1")
	m := p.samegame()
	want(p, "SameGame's position", [4]int{m.State().Score, len(m.Records()), len(m.Dailies()), p.samegameSolver().Choices.Seconds}, [4]int{4, 1, 1, 2})
	want(p, "SameGame's redo", m.Redo() && m.State().Score == 1008, true)
}

func TestSameGameOpensFromVersion2(t *testing.T) {
	p := openFixture(t, "saves-v2")
	p.goTo("samegame")
	p.wantName("Tatham")
	want(p, "the puzzle", p.copy(), "samegame1-4x2-tatham-01100110")
}

// The fixture has a finished warm-up and random game, a hinted daily, a board that was
// painted, a draft that floats, and a random game whose answer was being followed.
func TestEverySameGameOfVersion2FindsItsScreen(t *testing.T) {
	p := openFixture(t, "saves-v2-samegame")
	for range 2 {
		want(p, "the screen", p.env.Settings.Screen, "samegame-solver")
		p.wantStatus("Proven best from here")
		p.need("Next move")
		var got []string
		p.app.Save()
		for _, k := range p.samegameSolver().Puzzles() {
			got = append(got, fmt.Sprintf("%d:%d:%t", k.Deal.Number, len(k.Moves), k.State.Fault == nil))
		}
		want(p, "Solve's numbers, moves and soundness", fmt.Sprint(got, p.samegameSolver().Choices.Seconds), "[4:2:true 3:2:false 1:0:true 2:1:true] 60")
		got = nil
		g := p.samegame()
		for _, k := range g.KeptGames() {
			got = append(got, fmt.Sprintf("%s:%d:%d", k.Deal.Mode, len(k.Moves), k.Help))
		}
		want(p, "Play's modes, taps and help", fmt.Sprint(got, g.Stars, len(g.Records()), g.Kind.Width), "[random:2:1 own:0:0 daily:3:1] [0 0 0 1] 1 6")
		p.reload()
	}
}

type samegameSaved struct {
	Play  samegameplay.Saved
	Solve samegamesolve.Saved
}

func (p *player) samegame() *samegameplay.Game {
	return stored(p, "samegame", func(s samegameSaved) (*samegameplay.Game, error) { return samegameplay.Restore(s.Play) })
}

func (p *player) samegameSolver() *samegamesolve.Game {
	return stored(p, "samegame", func(s samegameSaved) (*samegamesolve.Game, error) { return samegamesolve.Restore(s.Solve) })
}
