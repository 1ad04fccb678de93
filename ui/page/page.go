// Package page is what a screen describes.
//
// A screen describes a Page once, with functions that read its model. After
// every action the window asks those functions again and redraws what changed,
// so a screen never updates a widget itself. It is a part of the app, not a library.
package page

import (
	"fyne.io/fyne/v2"

	"hirameki/model/drawing"
	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/paint"
	"hirameki/ui/widgets"
)

// Page describes what a window shows: a Board with its controls, or else a Body.
type Page struct {
	Title words.Message
	// Pick, if set, makes a button of the title, which shows the Name of the puzzle.
	Pick func()
	Name func() words.Message
	// Header holds icon buttons for the title bar.
	Header []Action
	// Back, if set, is where the arrow and Escape lead, in place of the page below or home.
	Back func()

	// Body is a page with no board. It scrolls, and is at most BodyWidth wide.
	Body      *Part
	BodyWidth float32
	// IsHome takes the back arrow away.
	IsHome bool

	Board  *grid.Grid
	Status func() Status
	// Scoreboard makes the status's headline large enough to read from across a room, where the window allows.
	Scoreboard bool
	// Badge, if set, builds a small picture to stand beside the status's headline.
	Badge func(height float32) *Part
	// ID, if set, is copied in place of the screen's.
	ID func() string
	// Figure, if set, is the puzzle and any answer that is on show, to save or print.
	Figure func() drawing.Figure
	// Carrier, if set, drags things onto the board and off it.
	Carrier *Carrier
	// Controls are always in view, below a Body too. They should keep one height, so that nothing jumps.
	Controls []*Part
	// More stands behind the disclosure that Sheets.More opens.
	More []*Part
	// KeepsVolume leaves the volume in view. Other pages have it behind More.
	KeepsVolume bool
	// Rules builds the explanation of the game: a small picture and two sentences.
	Rules func() *Part

	// What Enter, H, Ctrl+Z and Ctrl+Y do. Any may be nil.
	Enter, Hint, Undo, Redo func()
	// Escape, if set, gets that key before it leads back, and reports whether it had a use for it.
	Escape func() bool
	// Keys are the page's own letters.
	Keys []Key
	// Digit, if set, takes the digits that are typed.
	Digit func(int)
	// Shown, if set, is told each time that the page comes on show.
	Shown func()
}

// Rules returns Page.Rules for a game whose rules never change.
func Rules(text words.Message, draw func(*paint.Canvas)) func() *Part {
	return LiveRules(func() words.Message { return text }, draw)
}

// LiveRules returns Page.Rules. The picture is drawn again whenever the text changes.
func LiveRules(text func() words.Message, draw func(*paint.Canvas)) func() *Part {
	return func() *Part {
		return Column(LivePicture(64, func() string { return text().Error() }, draw), LiveText(Small, text))
	}
}

// Key binds a key, and describes it in the list of keys.
type Key struct {
	Name fyne.KeyName
	// Label is empty for a key that another's line covers, by its Caption.
	Label   words.Message
	Caption string
	Do      func()
}

// Tone is the colour of a line or a button.
type Tone = widgets.Tone

// The tones.
const (
	Neutral = widgets.Neutral
	Good    = widgets.Good
	Bad     = widgets.Bad
)

// Status is what the status area says: a few bold words, and up to three lines below.
type Status struct {
	Headline, Detail words.Message
	// Tone colours the headline.
	Tone Tone
	// Progress above 0 shows a bar, which is full at 1.
	Progress float32
}
