package page

import (
	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/ui/grid"
)

// Env hands a screen the small things that it may use. All belong to the UI goroutine.
type Env struct {
	Settings *model.Settings
	Feedback *Feedback
	Sheets   Sheets
	Nav      Navigator
	Shell    Shell
	Tasks    *Tasks
	// Boards is the host for a screen's grids.
	Boards grid.Host
	Skins  *grid.Skins
}

// Navigator changes the page within a screen.
type Navigator interface {
	// ReplacePage makes the page that build returns the screen's own, and shows it. A notice stays.
	ReplacePage(build func() *Page)
	// Push shows a page above the one on show. Pop and Back lead down again, and PopAll to the screen's own.
	Push(*Page)
	Pop()
	PopAll()
	// Rearrange lays the page out afresh, for a puzzle of another shape. Otherwise its controls stay where they are.
	Rearrange()
	// Size returns the size of the window, in design units.
	Size() fyne.Size
	// Say returns a message in the language in use, for a picture to write.
	Say(words.Message) string
	// Language returns that language.
	Language() words.Language
}

// Shell is the part of the app that stands above the screens.
type Shell interface {
	Home()
	ShowKeys()
	ShowSettings()
	// Save stores the settings and the current screen's game.
	Save()
	Copy()
	// CopyText puts a message on the clipboard, and shows done if that worked.
	CopyText(text, done words.Message)
	// SaveFile lets the player choose where data goes.
	SaveFile(name string, data []byte)
	Paste()
	OpenFile()
	// OpenPicture lets the player choose a screenshot or photo, and solves from it.
	OpenPicture()
	// OpenInPlay and OpenInSolve show a puzzle on one of its game's screens.
	OpenInPlay(puzzle.Puzzle)
	OpenInSolve(puzzle.Puzzle)
	// Bring shows a board from a picture on its game's Solve screen.
	Bring(skin.Board) error
	// AfterDaily returns the step that follows today's puzzle: another game's, or the card for the day.
	AfterDaily() Action
}
