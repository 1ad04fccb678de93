package ui

import (
	"cmp"
	"slices"

	"hirameki/model/boardimage"
	"hirameki/model/boardtext"
	"hirameki/model/puzzle"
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
	if _, screen, ok := a.current(); ok {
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
func (a *App) OpenPicture() { platform.OpenPicture(a.window, InputLimit, a.receive) }

func (a *App) receive(data []byte, err error) { _ = a.Open(data, err) }

// Open shows a picture, a typed board or an id, or else says why not and changes nothing.
// A plain grid is read for the screen on show, or from home for the solver. It
// takes the error of getting the data, and returns the one that it showed.
func (a *App) Open(data []byte, err error) error {
	if screen, ok := a.screens[scan.Game.Name].(page.PictureScreen); ok && err == nil && boardimage.IsPicture(data) {
		a.view.Command(func() {
			a.show(scan.Game.Name)
			screen.OpenPicture(data)
		})
		return nil
	}
	var p puzzle.Puzzle
	game, screen, playing := a.current()
	read := boardtext.Read
	if own, ok := screen.(page.ReadingScreen); ok {
		read = own.Read
	}
	if err == nil {
		p, err = read(data, puzzle.Options{Kind: cmp.Or(game.Kind, puzzle.Lights), Limits: puzzle.AppLimits()})
	}
	if err != nil {
		a.view.Act(func() { a.env.Feedback.Fail(err) })
		return err
	}
	for _, g := range slices.Backward(games) {
		if g.Kind == p.Kind && (!playing || game.Kind != p.Kind) {
			game, playing = g, true
		}
	}
	a.view.Command(func() { a.OpenOn(game.Name, p) })
	return nil
}

// OpenOn implements page.Shell.
func (a *App) OpenOn(screen string, p puzzle.Puzzle) {
	a.show(screen)
	a.env.Feedback.Notify(page.Neutral, page.Join(p.Notes...))
	a.screens[screen].Open(p)
}

// Answering implements page.Shell.
func (a *App) Answering(id string) {
	for _, screen := range a.screens {
		if played, ok := screen.(page.PlayedScreen); ok {
			played.AnsweredElsewhere(id)
		}
	}
}

func (a *App) report(err error, done words.Message) {
	if err != nil {
		a.env.Feedback.Fail(err)
	} else {
		a.env.Feedback.Notify(page.Good, done)
	}
}
