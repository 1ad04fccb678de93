//go:build e2e

package e2e

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hirameki/model"
	lightsplay "hirameki/model/lights/play"
	lightsedit "hirameki/model/lights/solve"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/theme"
)

// The shortest solution of this board, in three colours, has 24 moves.
const (
	knownBoard = "20211/12121/20212/02002/12200"
	knownMoves = 24
)

// side is that of the first levels' boards, and of the solver's.
const side = 5

var dark = make([]uint8, side*side)

func digits(rows string) (cells []uint8) {
	for _, digit := range strings.ReplaceAll(rows, "/", "") {
		cells = append(cells, uint8(digit-'0'))
	}
	return cells
}

// seeLamps waits for the lights on the screen to have these colours.
func (p player) seeLamps(want []uint8) (b board) {
	p.Helper()
	p.until(func() error {
		shot := p.screenshot()
		var found bool
		if b, found = shot.board(theme.LampCase, side, side); !found {
			return errors.New("no lights are on show")
		}
		got := shot.lamps(b)
		return expect(slices.Equal(got, want), "the screen shows %v, want %v", got, want)
	})
	return b
}

// prominent waits for the one wide, amber button of a screen, and returns its middle.
func (p player) prominent() image.Point {
	p.Helper()
	const leastHeight = 36
	var found []image.Rectangle
	p.until(func() error {
		found = slices.DeleteFunc(p.screenshot().patches(leastHeight, theme.Accent), func(r image.Rectangle) bool { return r.Dx() < 2*r.Dy() })
		return expect(len(found) == 1, "%d buttons are amber", len(found))
	})
	return middle(found[0])
}

// tapEach taps each cell so many times.
func (p player) tapEach(b board, counts []uint8) {
	for cell, count := range counts {
		for range count {
			p.tap(middle(b.nth(cell)))
		}
	}
}

// savedLevel waits for the game to be saved at a level, in a phase, after so many moves.
func (p player) savedLevel(level int, phase lightsplay.Phase, moves int) *lightsplay.Game {
	p.Helper()
	return saved(p, "lights", lightsplay.RestoreGame, func(g *lightsplay.Game) error {
		return expect(g.Deal().Level == level && g.Phase() == phase && g.MovesUsed() == moves,
			"level %d, phase %d, %d moves; want %d, %d, %d", g.Deal().Level, g.Phase(), g.MovesUsed(), level, phase, moves)
	})
}

// savedEditor waits for the solver to be saved with these lights, answered or not.
func (p player) savedEditor(answered bool, cells []uint8) *lightsedit.Editor {
	p.Helper()
	return saved(p, "solver", lightsedit.RestoreEditor, func(e *lightsedit.Editor) error {
		got := e.Board().Cells
		return expect((e.State().Answer != nil) == answered && slices.Equal(got, cells), "%v; want %v, answered: %t", got, cells, answered)
	})
}

// launchClassic starts the app with the save of a new player who has chosen Classic, and returns where Start is.
func (w *window) launchClassic() (player, image.Point) {
	game, err := lightsplay.RestoreGame(lightsplay.FirstGame())
	w.must(err)
	w.must(game.Start(lightsplay.Deal{ID: "lights1-5x5-c4-0000000000000000000000000", Mode: lightsplay.Levels, Level: 1, Proven: true}))
	saves := store.Open(filepath.Join(w.folder, "saves"), func(m words.Message) { w.t.Error(m) })
	store.Save(saves, "lights", game.Saved())
	saves.Close()
	p := w.launch("--screen", "lights")
	return p, p.prominent()
}

// startLevel clicks Start, and returns the board that is dealt.
func (p player) startLevel(start image.Point, level int) (lights.Board, board) {
	p.Helper()
	time.Sleep(doubleTap)
	p.tap(start)
	g := p.savedLevel(level, lightsplay.Playing, 0)
	if g.MovesLeft() != allowed(level) {
		p.Fatalf("level %d allows %d moves, want %d", level, g.MovesLeft(), allowed(level))
	}
	return g.Board(), p.seeLamps(g.Board().Cells)
}

func allowed(level int) int { return 2*level + 1 }

// shortest returns how often to press each cell of a board.
func shortest(t *testing.T, b lights.Board) []uint8 {
	t.Helper()
	solver, err := lights.NewSolver(t.Context(), b.Rules)
	if err != nil {
		t.Fatal(err)
	}
	answer, err := solver.Solve(t.Context(), b, lights.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return answer.Presses
}

func TestWindowClearsThreeLevelsAndGivesUpOnTheFourth(t *testing.T) {
	w := newWindow(t)
	p, start := w.launchClassic()
	if title := w.xdotool("getwindowname", w.id); !strings.Contains(title, "Hirameki") {
		t.Errorf("the title is %q", title)
	}
	for level := 1; level <= 3; level++ {
		dealt, b := p.startLevel(start, level)
		p.tapEach(b, shortest(t, dealt))
		p.savedLevel(level, lightsplay.Cleared, allowed(level))
		p.seeLamps(dark)
	}

	dealt, b := p.startLevel(start, 4)
	for range 2 {
		time.Sleep(doubleTap)
		p.tap(start) // Give up has taken its place, and first tells its cost.
	}
	p.savedLevel(4, lightsplay.GaveUp, 0)
	p.tapEach(b, shortest(t, dealt))
	p.savedLevel(4, lightsplay.ClearedHelped, allowed(4))
	p.startLevel(start, 4)
}

func TestWindowOpensAFileAndSolvesItOnceMended(t *testing.T) {
	w := newWindow(t)
	slip := "1" + knownBoard[1:]
	w.must(os.WriteFile(filepath.Join(w.folder, "my board.txt"), []byte(strings.ReplaceAll(slip, "/", "\n")), 0o600))
	p := w.launch("my board.txt")
	b := p.seeLamps(digits(slip))
	p.tap(middle(b.nth(0)))
	p.savedEditor(false, digits(knownBoard))

	w.xdotool("key", "Return")
	answer := p.savedEditor(true, digits(knownBoard)).State().Answer
	if lightsplay.Sum(answer.Presses) != knownMoves || !answer.Shortest {
		t.Fatalf("the answer has %d moves, shortest: %t; want a shortest of %d", lightsplay.Sum(answer.Presses), answer.Shortest, knownMoves)
	}
	p.tapEach(b, answer.Presses)
	p.savedEditor(true, dark)
	p.seeLamps(dark)
}

func TestWindowReturnsToTheLastMoveAfterAKill(t *testing.T) {
	w := newWindow(t)
	p, start := w.launchClassic()
	dealt, b := p.startLevel(start, 1)
	p.tap(middle(b.nth(7)))
	p.savedLevel(1, lightsplay.Playing, 1)
	saved(p, "settings", model.RestoreSettings, func(s model.Settings) error {
		return expect(s.Screen == "lights", "the last screen is %q", s.Screen)
	})
	w.kill()

	p = w.launch()
	b = p.seeLamps(dealt.Press(7).Cells)
	p.tap(middle(b.nth(18)))
	p.savedLevel(1, lightsplay.Playing, 2) // So the dead process has left no lock behind.
	p.seeLamps(dealt.Press(7).Press(18).Cells)
}
