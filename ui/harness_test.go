package ui

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hirameki/model"
	"hirameki/model/jobs"
	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
	"hirameki/ui/window"
)

var (
	phone   = fyne.NewSize(360, 640)
	monitor = fyne.NewSize(1280, 800)
)

// player uses the app through Fyne's test driver. The test's goroutine is the
// UI goroutine: what searches post waits in a queue until it is pumped.
type player struct {
	tb       testing.TB
	app      *App
	view     *window.Window
	env      *page.Env
	window   fyne.Window
	options  Options
	executor *model.Executor
	now      time.Time
	inputAge time.Duration
	seed     uint64
	sounds   recorder

	mu     sync.Mutex
	posted []func()
}

type recorder struct {
	effects []sound.Effect
	volume  int
}

func (r *recorder) Play(e sound.Effect, volume int) {
	r.effects, r.volume = append(r.effects, e), volume
}
func (*recorder) Close() {}

func play(tb testing.TB, screen string) *player {
	tb.Helper()
	return playWith(tb, Options{Screen: screen, DataDir: tb.TempDir()})
}

func playWith(tb testing.TB, o Options) *player {
	tb.Helper()
	p := &player{tb: tb, options: o, now: time.Date(2026, 3, 14, 9, 0, 0, 0, time.Local)}
	p.executor = &model.Executor{Serve: serveBriefly, Post: func(f func()) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.posted = append(p.posted, f)
	}}
	p.launch()
	tb.Cleanup(p.quit)
	return p
}

// serveBriefly cuts short the solver's game that every deal of SameGame is rated against.
func serveBriefly(ctx context.Context, r model.Request, report func(json.RawMessage)) model.Reply {
	var q position.Question
	if r.Job == string(position.Job) && json.Unmarshal(r.Input, &q) == nil && q.Work > 0 {
		q.Work = 30 * time.Millisecond
		r.Input, _ = json.Marshal(q)
	}
	return jobs.Handlers(0).Serve(ctx, r, report)
}

func (p *player) launch() {
	a := test.NewApp()
	p.window = a.NewWindow("")
	p.window.SetPadded(false)
	p.window.Resize(monitor)
	p.app = New(a, p.window, window.World{
		Sound: &p.sounds, Executor: p.executor, Language: words.English,
		Now:      func() time.Time { return p.now },
		InputAge: func() time.Duration { return p.inputAge },
		Seed:     func() uint64 { p.seed++; return p.seed },
	}, p.options)
	p.view, p.env = p.app.view, p.app.env
	p.window.Resize(monitor)
	p.pump()
}

func (p *player) quit() {
	p.app.Close()
	p.executor.Wait()
	p.pump()
	p.window.Close()
}

// reopen quits, and starts again with no flags but the data folder.
func (p *player) reopen() {
	p.quit()
	p.options = Options{DataDir: p.options.DataDir}
	p.launch()
}

// pump runs what has been posted, and reports whether there was any.
func (p *player) pump() bool {
	p.mu.Lock()
	posted := p.posted
	p.posted = nil
	p.mu.Unlock()
	for _, f := range posted {
		f()
	}
	return len(posted) > 0
}

// settle waits for every search and its answer.
func (p *player) settle() {
	p.tb.Helper()
	p.until(func() bool { return !p.env.Tasks.Busy() })
}

func (p *player) until(done func() bool) {
	p.tb.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); {
		if !p.pump() {
			time.Sleep(200 * time.Microsecond)
		}
		if time.Now().After(deadline) {
			p.tb.Fatalf("waited in vain; the status is %q", p.status())
		}
	}
}

// controls returns the buttons, checks, radio groups and sliders on show.
func (p *player) controls() []page.Element {
	return slices.DeleteFunc(p.view.Elements(), func(e page.Element) bool { return e.Control == nil || e.Role == page.BoardRole })
}

// find returns the last control with an English label or spoken name, or nil. An open sheet's come last.
func (p *player) find(label string) *page.Element {
	for _, e := range slices.Backward(p.controls()) {
		if e.Label.Error() == label || e.Name == label {
			return &e
		}
	}
	return nil
}

func (p *player) need(label string) *page.Element {
	p.tb.Helper()
	e := p.find(label)
	if e == nil {
		p.tb.Fatalf("there is no %q on screen; the status is %q", label, p.status())
	}
	return e
}

// pause lets so much time pass that the next input is no second half of a double tap.
func (p *player) pause() { p.now = p.now.Add(time.Second) }

// tapAt taps a control at a position within it.
func tapAt(c widgets.Control, at fyne.Position) {
	if t, ok := c.(fyne.Tappable); ok {
		t.Tapped(&fyne.PointEvent{Position: at})
	}
}

// press taps a control, after a pause, and does not wait.
func (p *player) press(label string) {
	p.tb.Helper()
	p.pause()
	tapAt(p.need(label).Control, fyne.Position{})
}

// tap presses controls in turn, and waits for what each starts.
func (p *player) tap(labels ...string) {
	p.tb.Helper()
	for _, label := range labels {
		p.press(label)
		p.settle()
	}
}

// choose taps an option of a radio group.
func (p *player) choose(label, option string) {
	p.tb.Helper()
	e := p.need(label)
	group, ok := e.Control.(*widgets.RadioGroup)
	i := slices.IndexFunc(e.Children, func(o page.Element) bool { return o.Label.Error() == option })
	if !ok || i < 0 {
		p.tb.Fatalf("%q has no option %q", label, option)
	}
	p.pause()
	x, y, _ := group.Slot(i)
	tapAt(group, fyne.NewPos((x+1)*theme.Zoom(), (y+1)*theme.Zoom()))
}

// touch taps the window over a cell, counted from the top left, and does not wait.
func (p *player) touch(x, y int) {
	p.pause()
	board := p.view.Page().Board
	test.TapCanvas(p.window.Canvas(), board.Position().Add(board.Middle(image.Pt(x, y))))
}

// tapCell is touch, and waits.
func (p *player) tapCell(x, y int) {
	p.tb.Helper()
	p.touch(x, y)
	p.settle()
}

// strike types a key as the driver would, and does not wait.
func (p *player) strike(name fyne.KeyName) {
	c, event := p.window.Canvas(), &fyne.KeyEvent{Name: name}
	switch {
	case name == fyne.KeyTab:
		c.FocusNext()
	case c.Focused() != nil:
		c.Focused().TypedKey(event)
	default:
		c.OnTypedKey()(event)
	}
}

func (p *player) keys(names ...fyne.KeyName) {
	p.tb.Helper()
	for _, name := range names {
		p.pause()
		p.strike(name)
		p.settle()
	}
}

// shortcut finds a shortcut in the menu, as the desktop driver does.
func (p *player) shortcut(s fyne.Shortcut) {
	p.tb.Helper()
	for _, menu := range p.app.menu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == s.ShortcutName() {
				item.Action()
				return
			}
		}
	}
	p.tb.Fatalf("the menu has no %s", s.ShortcutName())
}

func (p *player) undo() { p.shortcut(&fyne.ShortcutUndo{}) }
func (p *player) redo() { p.shortcut(&fyne.ShortcutRedo{}) }

func (p *player) paste(text string) {
	p.tb.Helper()
	p.app.fyne.Clipboard().SetContent(text)
	p.shortcut(&fyne.ShortcutPaste{})
	p.settle()
}

func (p *player) copy() string {
	p.shortcut(&fyne.ShortcutCopy{})
	return p.app.fyne.Clipboard().Content()
}

func (p *player) goTo(screen string) { p.view.Act(func() { p.app.show(screen) }) }

// pick opens the picker behind the title, and taps its cards and buttons in turn.
func (p *player) pick(labels ...string) {
	p.tb.Helper()
	p.view.Act(p.view.Page().Pick)
	p.tap(labels...)
}

// shot writes the window to NAME.png in the folder that -shots names, if any.
func (p *player) shot(name string) {
	p.tb.Helper()
	if *shots == "" {
		return
	}
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, p.window.Canvas().Capture()), os.WriteFile(filepath.Join(*shots, name+".png"), file.Bytes(), 0o600)); err != nil {
		p.tb.Fatal(err)
	}
}

var shots = flag.String("shots", "", "a folder for pictures of the screens that tests pass through")

// wantControls fails if a phone shows more than so many things to tap, not counting the board, or those that tray holds for.
func (p *player) wantControls(most int, tray func(page.Element) bool) {
	p.tb.Helper()
	p.window.Resize(fyne.NewSize(390, 844))
	var names []string
	for _, e := range p.controls() {
		if tray == nil || !tray(e) {
			names = append(names, slices.Repeat([]string{e.Name}, page.If(e.Role == page.RadioGroupRole, len(e.Children), 1))...)
		}
	}
	if len(names) > most {
		p.tb.Fatalf("%d controls, want at most %d: %q", len(names), most, names)
	}
}

func (p *player) status() string {
	s := p.view.Status()
	return s.Headline.Error() + " | " + s.Detail.Error()
}

func (p *player) wantStatus(parts ...string) {
	p.tb.Helper()
	for _, part := range parts {
		if !strings.Contains(p.status(), part) {
			p.tb.Fatalf("the status is %q, want %q in it", p.status(), part)
		}
	}
}

func (p *player) wantSound(want sound.Effect) {
	p.tb.Helper()
	if got := p.sounds.effects; len(got) == 0 || got[len(got)-1] != want {
		p.tb.Fatalf("the sounds were %v, want %v last", got, want)
	}
	p.sounds.effects = nil
}

func want[T comparable](p *player, what string, got, want T) {
	p.tb.Helper()
	if got != want {
		p.tb.Fatalf("%s = %v, want %v; the status is %q", what, got, want, p.status())
	}
}

// stored reads a game back from the store. Tests know the model only this way,
// so each of them also shows that every move is saved.
func stored[T, G any](p *player, name string, restore func(T) (G, error)) G {
	p.tb.Helper()
	var all struct {
		Saves map[string]json.RawMessage
	}
	var saved T
	data, err := p.env.Tasks.Store.Export()
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err == nil {
		err = json.Unmarshal(all.Saves[name], &saved)
	}
	if err != nil {
		p.tb.Fatalf("reading the save of %s: %v", name, err)
	}
	game, err := restore(saved)
	if err != nil {
		p.tb.Fatalf("restoring %s: %v", name, err)
	}
	return game
}

func (p *player) today() model.Date { return model.DateOf(p.now) }

// reload starts again from the files as they are, with no chance to save first, as a browser does.
func (p *player) reload() {
	p.tb.Helper()
	p.env.Tasks.Store.Flush()
	dir := p.tb.TempDir()
	want(p, "the error", os.CopyFS(dir, os.DirFS(p.options.DataDir)), nil)
	p.options.DataDir = dir
	p.reopen()
}

// openFixture starts from a copy of the saves that a release stored. Every later release must open them whole.
func openFixture(tb testing.TB, name string) *player {
	tb.Helper()
	dir := tb.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))); err != nil {
		tb.Fatal(err)
	}
	p := playWith(tb, Options{DataDir: dir})
	want(p, "a warning", p.find("Dismiss"), nil)
	return p
}

// stars returns those of the result on show, or -1 if there is none.
func (p *player) stars() int {
	for n := range page.MaxStars + 1 {
		if name := words.M("app.stars", words.Count(n)).Error(); slices.ContainsFunc(p.view.Elements(), func(e page.Element) bool { return e.Name == name }) {
			return n
		}
	}
	return -1
}
