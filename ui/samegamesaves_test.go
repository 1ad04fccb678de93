package ui

import (
	"strings"
	"testing"

	samegameplay "hirameki/model/samegame/play"
)

func TestSameGameSolveSurvivesSettingsAndReload(t *testing.T) {
	p := play(t, "samegame")
	p.tap("New game", "More")
	p.choose("Time", "60 s")
	p.tap("Close")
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
	want(p, "SameGame's position", [4]int{m.Score(), len(m.Records()), len(m.Dailies()), m.Choices.Seconds}, [4]int{4, 1, 1, 2})
	want(p, "SameGame's redo", m.Redo() && m.Score() == 1008, true)
}

func TestSameGameOpensFromVersion2(t *testing.T) {
	p := openFixture(t, "saves-v2")
	p.goTo("samegame")
	p.wantStatus("Tatham")
	want(p, "the puzzle", p.copy(), "samegame1-4x2-tatham-01100110")
}

func (p *player) samegame() *samegameplay.Game { return stored(p, "samegame", samegameplay.Restore) }
