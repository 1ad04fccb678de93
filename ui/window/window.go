// Package window shows the page that a screen describes, and keeps it in step
// with the model: its frame and layout, its sheets, the focus, taps and keys.
// It is a part of the app, not a library.
package window

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

// World is everything outside the app. Tests supply one that they control.
type World struct {
	Sound    sound.Player
	Executor *model.Executor
	Now      func() time.Time
	// InputAge returns how long ago the tap or key now being handled was made.
	InputAge func() time.Duration
	// Seed returns the seed for a new random puzzle.
	Seed func() uint64
	// Language is the system's.
	Language words.Language
}

// Window shows one page at a time. It belongs to the UI goroutine.
type Window struct {
	Env      *page.Env
	Nav      *Navigator
	Input    *Input
	Warnings *Warnings

	system    words.Language
	fyne      fyne.Window
	root      *root
	host      *host
	frame     *frame
	drawing   bool
	observers []func()
}

// New takes over a window's content and keys.
func New(window fyne.Window, world World, shell page.Shell) *Window {
	w := &Window{system: world.Language, fyne: window}
	w.Nav, w.Input, w.Warnings = &Navigator{window: w, kept: map[string]*frame{}}, &Input{window: w, now: world.Now, age: world.InputAge}, &Warnings{window: w}
	w.host = &host{Window: w, Input: w.Input}
	settings := new(model.DefaultSettings())
	w.Env = &page.Env{
		Settings: settings, Feedback: page.NewFeedback(world.Sound, settings),
		Sheets: sheets{w}, Nav: w.Nav, Shell: shell, Boards: w.host, Skins: &grid.Skins{},
		Tasks: &page.Tasks{Executor: world.Executor, Now: world.Now, Seed: world.Seed, Refresh: w.Refresh},
	}
	w.root = &root{window: w}
	w.root.ExtendBaseWidget(w.root)
	window.SetContent(w.root)
	window.Canvas().SetOnTypedKey(w.Input.unfocusedKey)
	window.Canvas().SetOnTypedRune(w.Input.TypedRune)
	return w
}

// Language returns the language in use.
func (w *Window) Language() words.Language {
	if chosen := w.Env.Settings.Language; chosen != "" {
		return words.Language(chosen)
	}
	return w.system
}

// Say returns a message in the language in use.
func (w *Window) Say(m words.Message) string { return m.In(w.Language()) }

func (w *Window) size() fyne.Size { return widgets.Unzoomed(w.root.Size()) }

// Act runs something that the player did, then saves and redraws. A nil action
// is one that the screen does not have.
func (w *Window) Act(action func()) {
	if action == nil {
		return
	}
	w.Env.Feedback.Clear()
	w.Input.actions++
	w.frame.settle()
	action()
	w.Env.Shell.Save()
	w.Refresh()
}

// Page returns the page on show, or nil before the first.
func (w *Window) Page() *page.Page {
	if w.frame == nil {
		return nil
	}
	return w.frame.page
}

// Refresh redraws the page from its model.
func (w *Window) Refresh() {
	if w.frame == nil || w.drawing {
		return
	}
	w.drawing = true
	w.root.applyTheme()
	if title := w.Say(w.frame.windowTitle()); title != w.fyne.Title() {
		w.fyne.SetTitle(title)
	}
	w.frame.refresh()
	canvas.Refresh(w.root)
	w.drawing = false
	w.Input.syncFocus()
	for _, observe := range w.observers {
		observe()
	}
}

// OnRefresh adds a function to call after each redraw.
func (w *Window) OnRefresh(observe func()) { w.observers = append(w.observers, observe) }

// Elements returns all that the page shows, in reading order.
func (w *Window) Elements() []page.Element {
	var all []page.Element
	for _, p := range w.frame.Children {
		for _, e := range p.Elements() {
			e.InSheet = w.frame.sheet != nil && p == w.frame.sheet.Part
			all = append(all, e)
		}
	}
	return all
}

// Content returns the object that fills the window, and holds every element's.
func (w *Window) Content() fyne.CanvasObject { return w.frame.Object }

// Status returns what the status area says. A notice stands in for the detail.
func (w *Window) Status() page.Status {
	var status page.Status
	if p := w.frame.page; p.Status != nil {
		status = p.Status()
	}
	if w.Env.Feedback.HasNotice() {
		status.Detail = w.Env.Feedback.Notice().Detail
	}
	return status
}
