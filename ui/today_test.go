package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestTheDailiesLeadToEachOtherAndToOneCard(t *testing.T) {
	p := play(t, "")
	p.window.Resize(phone)
	p.shot("home")
	for range 2 {
		p.tap("Today's Lights Out")
		p.clearLights()
		p.shot("daily-won")
		p.tap("Today's Packing")
		p.fillBoard()
		p.tap("Today's SameGame")
		p.finishSameGame()
		p.tap("Today's card")
		p.shot("day-card")
		p.tap("Copy to share", "Back")
		p.shot("home-done")
		p.now = p.now.Add(24 * time.Hour)
	}
	lines := strings.Split(p.app.fyne.Clipboard().Content(), "\n")
	want(p, "the lines", fmt.Sprint(len(lines), lines[0], lines[4]), fmt.Sprint(5, "Hirameki, 15 March 2026", "2-day streak"))
	want(p, "a perfect game's line", strings.HasPrefix(lines[1], "★★★ Lights Out"), true)
	p.reopen()
	p.wantText("2-day streak")
	p.now = p.now.Add(24 * time.Hour)
	p.until(func() bool { return !strings.Contains(p.text(), "streak") })
}

func TestAnyDailyKeepsTheOneStreak(t *testing.T) {
	p := play(t, "")
	p.tap("Today's Packing")
	p.fillBoard()
	p.now = p.now.Add(24 * time.Hour)
	p.tap("Back", "Today's Lights Out")
	p.tapCell(0, 0)
	p.tap("Restart")
	p.clearLights()
	p.wantStatus("Try 2.")
	p.tap("Back", "Today's SameGame")
	p.removeGroups(1)
	p.tap("Back")
	for _, text := range []string{"Today, 15 March", "2-day streak", "3 of 3 stars", "Not played", "In progress"} {
		p.wantText(text)
	}
	p.tap("Today's card")
	p.wantText("2 tries")
}

func TestHelpTellsWhatItCostsOnThisBoard(t *testing.T) {
	for _, screen := range []string{"lights", "pentomino", "samegame"} {
		p := play(t, screen)
		p.tap("Hint")
		p.wantText("this try earns one star")
		p.pick("Daily puzzle")
		p.tap("Hint")
		p.wantText("on every try")
	}
	p := play(t, "lights")
	p.pick("Daily puzzle")
	p.tap("Give up")
	p.wantText("on every try")
	p.pick("Classic")
	p.tap("Hint")
	p.wantText("no longer passes the level")
}

func TestRecordsFollowAResultThatIsRatedWhileTheyAreOpen(t *testing.T) {
	p := play(t, "")
	p.tap("Play SameGame")
	p.saveColor()
	p.settle()
	p.press("Next board") // Its rating cannot arrive until the test waits.
	p.saveColor()
	p.view.Act(p.app.showRecords)
	p.wantText("3 of 3 stars 1 board ")
	p.settle()
	p.wantText("3 of 3 stars 2 boards")
}
