package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	lightsplay "hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/access"
)

// listener uses the app through its accessibility tree alone.
type listener struct {
	*player
	describer *access.Describer
}

func listen(tb testing.TB, screen string) listener {
	p := play(tb, screen)
	return listener{p, access.NewDescriber(p.view, p.window.Canvas())}
}

func (l listener) nodes(wanted func(*access.Node) bool) (all []*access.Node) {
	l.describer.Tree().Walk(func(n *access.Node) {
		if wanted(n) {
			all = append(all, n)
		}
	})
	return all
}

// node returns the last control or cell whose name begins so.
func (l listener) node(name string) *access.Node {
	l.tb.Helper()
	found := l.nodes(func(n *access.Node) bool { return n.Focus != nil && strings.HasPrefix(n.Name, name) })
	if len(found) == 0 {
		l.tb.Fatalf("the tree has no %q, but %s", name, l.text())
	}
	return found[len(found)-1]
}

// use presses controls in turn, with no time between them.
func (l listener) use(names ...string) {
	l.tb.Helper()
	for _, name := range names {
		l.node(name).Press()
		l.settle()
	}
}

func (l listener) wantFocus(name string) {
	l.tb.Helper()
	if all := l.nodes(func(n *access.Node) bool { return n.Focused }); len(all) != 1 || !strings.HasPrefix(all[0].Name, name) {
		l.tb.Fatalf("the focus is on %v, want %q", all, name)
	}
}

func TestScreenReaderIsNoDoubleTap(t *testing.T) {
	l := listen(t, "lights")
	l.pick("Classic")
	l.use("Give up", "Give up now")
	want(l.player, "the phase", l.lights().Phase(), lightsplay.GaveUp)
}

func TestScreenReaderKeepsItsPlace(t *testing.T) {
	l := listen(t, "lights")
	l.pick("Classic")
	l.use("row 2, column 3")
	l.wantFocus("row 2, column 3")
	l.keys(fyne.KeyRight)
	l.wantFocus("row 2, column 4")
	l.use("Undo")
	l.wantFocus("Undo")
	l.use("More")
	l.wantFocus("Close")
	l.use("Close")
	l.wantFocus("row 2, column 4")
	l.node("row 5, column 1").Focus()
	l.keys(fyne.KeyUp)
	l.wantFocus("row 4, column 1")
}

func TestScreenReaderChangesSettings(t *testing.T) {
	l := listen(t, "")
	l.use("Settings", "Motion", "Dark")
	l.node("Volume").Set(37)
	want(l.player, "the volume", l.env.Settings.Volume, 37)
	want(l.player, "the slider", l.node("Volume").Value, 37)
	want(l.player, "Motion", l.node("Motion").On, false)
	want(l.player, "Dark", l.node("Dark").On, true)

	var labels []string
	for _, o := range access.Proxies(l.describer.Tree(), monitor, words.English) {
		if a, ok := o.(fyne.Accessible); ok && a.AccessibilityRole() == fyne.AccessibleRoleButton {
			labels = append(labels, a.AccessibilityLabel())
		}
	}
	for _, label := range []string{"Volume, 37", "Motion, off", "Dark, on", "Back"} {
		if !slices.Contains(labels, label) {
			t.Errorf("Fyne's bridge gets %q, want %q among them", labels, label)
		}
	}
}

func TestScreenReaderHearsEachLampAndSwitchOnce(t *testing.T) {
	l := listen(t, "solver")
	for _, r := range []lights.Rules{
		{Width: 5, Height: 1, Colors: 2, Buttons: [][]int{{0, 1}, {2}, {3, 4}}},
		{Width: 2, Height: 1, Colors: 2, Buttons: [][]int{{0}, {1}, {0, 1}}},
	} {
		l.paste(idOf(lights.NewBoard(r).Press(0)))
		cells := l.nodes(func(n *access.Node) bool { return n.Role == "gridcell" })
		want(l.player, "the number of cells", len(cells), r.Width+len(r.Buttons))
		cells[len(cells)-1].Focus()
		l.keys(fyne.KeyRight, fyne.KeyRight)
		l.wantFocus("row 2, column 3, switch C")
	}
}

// largest is a board with as many cells as the app takes.
func largest() string {
	lit := lights.NewBoard(lights.Rules{Width: 50, Height: 50, Colors: 6})
	for cell := 0; cell < len(lit.Cells); cell += 3 {
		lit = lit.Press(cell * 7 % len(lit.Cells))
	}
	return idOf(lit)
}

func TestBridgeFollowsTheCursorOverALargeBoard(t *testing.T) {
	l := listen(t, "solver")
	l.paste(largest())
	l.node("row 47, column 9").Focus()
	proxies := access.Proxies(l.describer.Tree(), monitor, words.English)
	i := slices.IndexFunc(proxies, func(o fyne.CanvasObject) bool {
		a, ok := o.(fyne.Accessible)
		return ok && strings.HasPrefix(a.AccessibilityLabel(), "row 47, column 9")
	})
	if i < 0 || len(proxies) > 500 {
		t.Fatalf("the cursor's cell is number %d of %d objects", i, len(proxies))
	}
	board, size := l.view.Page().Board, proxies[i].Size()
	if cell, _ := board.CellAt(proxies[i].Position().AddXY(size.Width/2, size.Height/2).Subtract(board.Position())); cell != board.Cursor() {
		t.Errorf("the object for %v lies over %v", board.Cursor(), cell)
	}
}

// BenchmarkTree times the accessibility tree of the largest board, after a tap.
func BenchmarkTree(b *testing.B) {
	l := listen(b, "lights")
	l.paste(largest())
	for b.Loop() {
		b.StopTimer()
		l.touch(10, 10)
		b.StartTimer()
		l.describer.Tree()
	}
}

func TestAWatchedBoardIsDescribedAsItIsAfterAnotherSearchBegins(t *testing.T) {
	l := listen(t, "")
	l.tap("Solve Packing")
	l.press("Watch the search")
	placed := func() bool {
		return len(l.nodes(func(n *access.Node) bool { return n.Role == "gridcell" && strings.Contains(n.Name, "piece") })) > 0
	}
	l.until(placed)
	l.tap("Pause", "More", "No pieces")
	want(l.player, "pieces of the last search", placed(), false)
}
