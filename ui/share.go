package ui

import (
	"hirameki/model/boardimage"
	"hirameki/model/boardtext"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/platform"
	"hirameki/ui/scan"
)

// InputLimit is the most that is read of a file: a picture's limit, which is the largest.
const InputLimit = boardimage.AppBytes

// shownID returns the id of the puzzle on show, or "".
func (a *App) shownID() string {
	if own := a.view.Page().ID; own != nil {
		return own()
	}
	if screen, ok := a.screens[a.env.Settings.Screen]; ok {
		return screen.ID()
	}
	return ""
}

// Copy implements page.Shell.
func (a *App) Copy() {
	id := a.shownID()
	if id == "" {
		a.env.Feedback.Refuse(words.M("app.nothingToCopy"))
		return
	}
	done := words.M("app.copied")
	if link := platform.Link(id); link != "" {
		id, done = link, words.M("host.copied_link")
	}
	platform.Copy(a.fyne, id, func(err error) { a.view.Act(func() { a.report(err, done) }) })
}

// CopyText implements page.Shell.
func (a *App) CopyText(text, done words.Message) {
	platform.Copy(a.fyne, a.view.Say(text), func(err error) { a.view.Act(func() { a.report(err, done) }) })
}

// SaveFile implements page.Shell.
func (a *App) SaveFile(name string, data []byte) {
	platform.SaveFile(a.window, name, data, func(err error) { a.view.Act(func() { a.report(err, words.M("app.saved")) }) })
}

// Paste implements page.Shell.
func (a *App) Paste() { platform.Paste(a.fyne, InputLimit, a.receive) }

// OpenFile implements page.Shell.
func (a *App) OpenFile() { platform.OpenFile(a.window, InputLimit, a.receive) }

// OpenPicture implements page.Shell.
func (a *App) OpenPicture() {
	platform.OpenPicture(a.window, InputLimit, func(data []byte, err error) { _ = a.open(data, err, true) })
}

func (a *App) receive(data []byte, err error) { _ = a.Open(data, err) }

// Open shows a picture, a typed board or an id, or else says why not and changes nothing.
// It takes the error of getting the data, and returns the one that it showed.
func (a *App) Open(data []byte, err error) error {
	return a.open(data, err, boardimage.IsPicture(data))
}

func (a *App) open(data []byte, err error, asPicture bool) error {
	var p puzzle.Puzzle
	if err == nil && !asPicture {
		p, err = a.read(data)
	}
	a.view.Input.Command(func() {
		switch {
		case err != nil:
			a.env.Feedback.Fail(err)
		case asPicture:
			a.show(scan.Name)
			a.scan.OpenPicture(data)
		case a.opensInPlay(p):
			a.OpenInPlay(p)
		default:
			a.OpenInSolve(p)
		}
	})
	return err
}

// read takes a plain grid for the game on show, and where there is none, for Lights Out.
func (a *App) read(data []byte) (puzzle.Puzzle, error) {
	o := puzzle.Options{Kind: puzzle.Lights, Limits: puzzle.AppLimits()}
	if g, ok := a.gameOnShow(); ok {
		o.Kind = g.Kind
	}
	if own, ok := a.screens[a.env.Settings.Screen].(page.ReadingScreen); ok {
		return own.Read(data, o)
	}
	return boardtext.Read(data, o)
}

// opensInPlay keeps a puzzle on the screen on show, if that is of its game.
func (a *App) opensInPlay(p puzzle.Puzzle) bool {
	if g, ok := a.gameOnShow(); ok && g.Kind == p.Kind {
		return a.env.Settings.Screen == g.PlayName
	}
	return p.FromID && a.gameOf(p.Kind).IDsOpenInPlay
}

// OpenInPlay implements page.Shell.
func (a *App) OpenInPlay(p puzzle.Puzzle) {
	a.openOn(a.gameOf(p.Kind).PlayName, a.gameOf(p.Kind).Play, p)
}

// OpenInSolve implements page.Shell.
func (a *App) OpenInSolve(p puzzle.Puzzle) {
	a.openOn(a.gameOf(p.Kind).SolveName, a.gameOf(p.Kind).Solve, p)
}

func (a *App) openOn(name string, screen page.GameScreen, p puzzle.Puzzle) {
	a.show(name)
	a.env.Feedback.Notify(page.Neutral, page.Join(p.Notes...))
	screen.Open(p)
	a.env.Nav.Rearrange()
}

// Bring implements page.Shell.
func (a *App) Bring(b skin.Board) error {
	g := a.gameOf(b.Puzzle.Kind)
	err := g.Solve.Bring(b)
	if err == nil {
		a.show(g.SolveName)
		a.env.Feedback.Notify(page.Neutral, page.Join(b.Puzzle.Notes...))
	}
	return err
}

func (a *App) report(err error, done words.Message) {
	if err != nil {
		a.env.Feedback.Fail(err)
	} else {
		a.env.Feedback.Notify(page.Good, done)
	}
}
