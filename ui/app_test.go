package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/ui/page"
	"hirameki/ui/sound"
)

// text returns all that is written on the window, outside the board.
func (p *player) text() string {
	var lines []string
	var add func([]page.Element)
	add = func(elements []page.Element) {
		for _, e := range elements {
			lines = append(lines, e.Name)
			add(e.Children)
		}
	}
	add(p.view.Elements())
	return strings.Join(lines, " ")
}

func (p *player) wantText(part string) {
	p.tb.Helper()
	if !strings.Contains(p.text(), part) {
		p.tb.Fatalf("the window says %q, want %q in it", p.text(), part)
	}
}

func TestSettingsApplyAtOnceAndSurviveARestart(t *testing.T) {
	p := play(t, "")
	want(p, "the title", p.window.Title(), "Hirameki")
	p.tap("Settings", "Test sound")
	want(p, "the first volume", p.sounds.volume, 10)
	slider := p.need("Volume").Control
	tapAt(slider, fyne.NewPos(slider.Size().Width/2, 0))
	p.tap("Test sound", "Symbols on colours", "Motion")
	want(p, "the volume", p.sounds.volume, 50)
	p.choose("Theme", "Light")
	p.choose("Language", "日本語")
	p.wantText("色に記号をつける")
	want(p, "the title", p.window.Title(), "設定 – Hirameki")
	p.reopen()
	want(p, "the settings", *p.env.Settings, model.Settings{Theme: model.LightTheme, Language: "ja", Volume: 50, Symbols: true, MotionOff: true})
}

func TestLightsScreensShowTheVolumeOnAPhone(t *testing.T) {
	const menuBar = 30 // A desktop window loses this, and the test driver does not.
	for _, screen := range []string{"lights", "solver"} {
		p := play(t, screen)
		p.window.Resize(phone.SubtractWidthHeight(0, menuBar))
		p.need("Volume")
		p.tap("Test sound")
		p.wantSound(sound.Clear)
		if board := p.view.Page().Board.Size(); min(board.Width, board.Height) < 5*50 {
			t.Errorf("%s: the board is left with %v, too little for fingers", screen, board)
		}
	}
}

func TestLanguageFlagHoldsForOneRun(t *testing.T) {
	p := playWith(t, Options{DataDir: t.TempDir(), Language: "ja"})
	p.goTo("samegame")
	p.wantText("さめがめ")
	p.reopen()
	p.wantText("SameGame")
}

func TestEveryControlIsReachedByKeys(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	for _, screen := range append(ScreenNames(), "") {
		p.goTo(screen)
		if screen != "" {
			p.keys(fyne.KeyLeft)
			at, shown := p.view.Page().Board.Pointer()
			want(p, "the cursor is at the top left", shown && at.X == 0 && at.Y == 0, true)
			p.tap("More")
		}
		reached := map[fyne.Focusable]bool{}
		for range 60 {
			p.strike(fyne.KeyTab)
			reached[p.window.Canvas().Focused()] = true
		}
		for _, c := range p.controls() {
			if focusable, _ := c.Control.(fyne.Focusable); !reached[focusable] && !c.Disabled {
				t.Errorf("%s: Tab never reaches %q", screen, c.Label.Error())
			}
		}
		p.window.Canvas().Focused().TypedRune('?')
		p.wantText("Ctrl+Z")
		p.keys(fyne.KeyEscape, fyne.KeyEscape)
		want(p, "Escape leads home", p.view.Page().IsHome, true)
	}
}

func TestIDsOpenOnTheirOwnScreens(t *testing.T) {
	p := play(t, "")
	for screen, id := range map[string]string{
		"solver": "lights1-3x2-c4-012300", "pentomino": "pentomino1-5x3-FPU-111111111111111", "samegame": "samegame1-3x2-relaxed-2xx011",
	} {
		p.goTo("")
		p.paste("https://example.com/play/#" + id)
		want(p, "the screen", p.env.Settings.Screen, screen)
		want(p, "the id", p.copy(), id)
		p.undo()
		want(p, "the paste is undone", p.copy() != id, true)
	}
}

func TestBadInputLeavesTheBoardAlone(t *testing.T) {
	p := play(t, "solver")
	p.paste("10\n01")
	for input, cause := range map[string]string{
		"101\n10\n111":                         "Line 2",
		strings.Repeat("1", 51) + "\n":         "50",
		strings.Repeat("0 1\n", 1<<19):         "1 MiB",
		"17\n01":                               "6",
		" ":                                    "clipboard",
		"1,0\n<b>%s,1\n0,1":                    "Line 2",
		"lights1-99999999x99999999-c2-0000000": "50",
	} {
		p.paste(input)
		p.wantSound(sound.Bad)
		p.wantStatus(cause)
		want(p, "the board", p.copy(), "lights1-2x2-c2-1001")
	}
}

func TestNoticeShowsAboveASheetOnAPhone(t *testing.T) {
	p := play(t, "samegame")
	p.window.Resize(phone)
	p.tap("More")
	p.paste("012\n01\n012")
	p.wantText("Line 2")
}

func TestTheSettingsOfEarlierVersionsOpen(t *testing.T) {
	for _, fixture := range []string{"saves-v1", "saves-v2"} {
		p := openFixture(t, fixture)
		p.goTo("")
		want(p, fixture, *p.env.Settings, model.Settings{Theme: model.DarkTheme, Language: "en", Volume: 10, Symbols: true, PreviewTap: true})
	}
}
