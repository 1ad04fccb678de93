package ui

import (
	"encoding/json"
	"flag"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"go.uber.org/goleak"

	"hirameki/resources/words"
)

var (
	monkeySeed  = flag.Uint64("monkey", 1, "the seed of the monkey test")
	monkeySteps = flag.Int("monkey-steps", 10_000, "the length of the monkey test")
)

// monkey does random things. The seed fixes what it does; which searches have
// answered by then is left to chance, as it is for a player.
type monkey struct {
	*player
	random *rand.Rand
}

func pick[T any](m monkey, from ...T) T { return from[m.random.IntN(len(from))] }

func (m monkey) somewhereIn(o fyne.CanvasObject) fyne.Position {
	return fyne.NewPos(m.random.Float32()*o.Size().Width, m.random.Float32()*o.Size().Height)
}

func (m monkey) tapControl() {
	c := pick(m, m.controls()...)
	tapAt(c.Control, m.somewhereIn(c.Control))
}

func (m monkey) useBoard() {
	board := m.view.Page().Board
	if board == nil {
		m.tapControl()
		return
	}
	at := fyne.PointEvent{Position: m.somewhereIn(board)}
	switch m.random.IntN(8) {
	case 0:
		board.MouseMoved(&desktop.MouseEvent{PointEvent: at})
	case 1:
		board.Dragged(&fyne.DragEvent{PointEvent: at, Dragged: fyne.NewDelta(m.random.Float32()*200-100, m.random.Float32()*200-100)})
	case 2:
		board.DragEnd()
	default:
		board.Tapped(&at)
	}
}

func (m monkey) typeKey() {
	m.strike(pick(m, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeySpace, fyne.KeySpace, fyne.KeyReturn,
		fyne.KeyTab, fyne.KeyH, fyne.KeyR, fyne.KeyS, fyne.KeyM, fyne.KeyF, fyne.KeyL, fyne.KeyP, fyne.KeyK, fyne.KeyE, fyne.KeyPageDown))
}

func (m monkey) act() {
	m.now = m.now.Add(time.Duration(m.random.IntN(900)) * time.Millisecond)
	switch n := m.random.IntN(100); {
	case n < 36:
		m.useBoard()
	case n < 64:
		m.tapControl()
	case n < 86:
		m.typeKey()
	case n < 93:
		m.shortcut(pick[fyne.Shortcut](m, &fyne.ShortcutUndo{}, &fyne.ShortcutUndo{}, &fyne.ShortcutRedo{}, &fyne.ShortcutCopy{}, &fyne.ShortcutPaste{}))
	case n < 94:
		m.app.fyne.Clipboard().SetContent(pick(m, "1_1\n010", "#####\n#####", "0011\n2233", "0", "..", "not a board"))
	case n < 95:
		m.view.Input.TypedRune(pick(m, '?', '+', '-'))
	case n < 96:
		m.strike(fyne.KeyEscape)
	case n < 98:
		m.goTo(pick(m, ScreenNames()...))
	default:
		m.window.Resize(fyne.NewSize(float32(320+m.random.IntN(600)), float32(300+m.random.IntN(500))))
	}
	// A file dialog leads to the system's own files, so the monkey cancels it.
	if dialog := m.window.Canvas().Overlays().Top(); dialog != nil {
		m.window.Canvas().Overlays().Remove(dialog)
	}
	m.pump()
}

// wantFresh fails if the board on screen is not what painting it now would give.
func (m monkey) wantFresh(step int, last []byte) {
	board := m.view.Page().Board
	board.Refresh()
	if !slices.Equal(last, m.picture()) {
		m.tb.Fatalf("step %d left a stale picture on %q", step, m.window.Title())
	}
}

func TestMonkey(t *testing.T) {
	before := goleak.IgnoreCurrent()
	t.Cleanup(func() { goleak.VerifyNone(t, before) })
	m := monkey{play(t, ""), rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.window.Resize(phone)
	ledgers := ledgers()
	for step := range *monkeySteps {
		before, removing := m.env.Settings.Screen, strings.Contains(m.text(), m.view.Say(words.M("picker.removeHelp")))
		// Drawing just before an action shows whether that action redraws.
		checked := step%40 == 0
		if board := m.view.Page().Board; checked && board != nil {
			board.Picture()
		}
		m.act()
		if board := m.view.Page().Board; checked && board != nil && board.Picture().Rect != (image.Rectangle{}) {
			m.wantFresh(step, m.picture())
		}
		for _, l := range ledgers {
			if l.screen == before || l.screen == m.env.Settings.Screen {
				if deal := l.lost(t, m.env.Tasks.Store); deal != "" && !removing {
					t.Fatalf("step %d lost the game %s on %s", step, deal, l.screen)
				}
			}
		}
		if text := m.text(); strings.Contains(text, "<no value>") {
			t.Fatalf("step %d: a message lacks an argument: %s", step, text)
		}
	}
	// Where the monkey ends up depends on timing, and a hint or an answer recolours
	// cells. So every save must load as it is, and then a known board must be drawn.
	for name, check := range saveChecks() {
		m.goTo(name)
		stored(m.player, name, func(data json.RawMessage) (struct{}, error) { return struct{}{}, check(data) })
	}
	for screen, id := range map[string]string{
		"lights": "lights1-3x3-c2-110100000", "solver": "lights1-3x2-c4-012300",
		"pentomino": "pentomino1-3x5-LPV-L11L11L11LL1111", "samegame": "samegame1-4x2-x21x0112",
	} {
		m.goTo(screen)
		m.paste(id)
		m.wantDrawn(screen)
	}
}
