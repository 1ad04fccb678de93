package page

import (
	"hirameki/resources/words"
	"hirameki/ui/theme"
)

// Sheet is a small panel that opens beside or below the board, never over it.
// What would have to scroll on a phone belongs on a page of its own.
type Sheet struct {
	Title words.Message
	// Body builds the contents, each time that the sheet opens.
	Body func() *Part
	// Confirm, if it has a Do, is a prominent button that stays in view below the contents.
	Confirm Action
}

// Sheets opens and closes the sheets of the page on show.
type Sheets interface {
	// Toggle opens a sheet, or closes it if it is open.
	Toggle(*Sheet)
	Close()
	// Open returns the sheet that is open, or nil.
	Open() *Sheet
	// Action is the action that toggles a sheet.
	Action(theme.Icon, *Sheet) Action
	// More is the action that opens Page.More, and what every game has there.
	More() Action
	// TakeAway is the action that offers Page.Figure as a file, and its answer as text.
	TakeAway() Action
}
