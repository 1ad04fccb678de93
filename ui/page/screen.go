package page

import (
	"hirameki/model"
	"hirameki/model/puzzle"
	"hirameki/model/skin"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/ui/paint"
)

// Game describes the two screens of one kind of puzzle.
type Game struct {
	Kind  puzzle.Kind
	Title words.Message
	// Picture draws the game's picture for the home screen.
	Picture func(*paint.Canvas)
	// PlayName and SolveName name the screens on the command line and in addresses.
	PlayName, SolveName string
	// IDsOpenInPlay says where an id from outside the game's screens opens. A typed board always opens in Solve.
	IDsOpenInPlay bool
	// Checks validates the game's saves in an imported file, by name.
	Checks map[string]store.Check
	// Load reads the saves, or begins anew.
	Load func(*Env) Screens
}

// Screens are a game's two screens. Neither touches the other's games.
type Screens struct {
	Play  PlayScreen
	Solve SolveScreen
	// LeftOnSolve is set where the save is of a format that had one screen, and what that showed is now in Solve.
	LeftOnSolve bool
}

// Screen is what the app knows of any screen. It lasts longer than its pages.
type Screen interface {
	// Page builds the screen's page. The window keeps it until it is replaced.
	Page() *Page
	// ID returns the puzzle's id, or "" when there is none to share.
	ID() string
	// Save hands a snapshot to the store.
	Save()
}

// GameScreen is either screen of a game.
type GameScreen interface {
	Screen
	// Progress is a few words on what the screen holds.
	Progress() words.Message
	// Open turns to a puzzle of the game's kind, and keeps the one before. The page is on show.
	Open(puzzle.Puzzle)
}

// PlayScreen has our puzzles.
type PlayScreen interface {
	GameScreen
	// Records builds the contents of the game's card on the Records page.
	Records() *Part
	Dailies() model.Dailies
	DailyState(model.Date) model.DailyState
	// PlayDaily opens today's puzzle, or leaves it be if it is open. The page is on show.
	PlayDaily()
	// Rate returns the stars of a daily's result, and its figure beside the solver's.
	Rate(model.Result) (stars int, figures words.Message)
}

// SolveScreen has the person's puzzles.
type SolveScreen interface {
	GameScreen
	// Picker builds the page that asks what the puzzle is.
	Picker() *Page
	// Bring adds a board from a picture to the person's puzzles, and turns to it.
	// It may be called before Page, and with another screen on show.
	Bring(skin.Board) error
}

// ReadingScreen is a screen whose own settings bear on how a text is read while it is on show.
type ReadingScreen interface {
	// Read takes the place of boardtext.Read.
	Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error)
}
