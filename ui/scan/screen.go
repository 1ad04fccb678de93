// Package scan is the screen that finds a board in a picture, and has the person
// check it: their own picture, with the reading laid over it.
package scan

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/scan"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

// Name is the screen's name on the command line, and its save's.
const Name = "picture"

// Saves tells how the screen is stored.
var Saves = page.Saves[scan.Saved, *scan.Game]{Name: Name, First: scan.First, Restore: scan.Restore}

// Screen implements page.Screen.
type Screen struct {
	env   *page.Env
	game  *scan.Game
	title func(puzzle.Kind) words.Message
	back  func()
	// corner is the one that was moved last, and dragging whether it still is.
	corner   int
	dragging bool
	// erasing is set while a tap takes a cell away.
	erasing bool
	// marking is the cell of a tray that markSheet is open for.
	marking   image.Point
	markSheet *page.Sheet
	scaled    grid.Scaler
}

// Load reads the save. title names a game, and back leaves the screen.
func Load(e *page.Env, title func(puzzle.Kind) words.Message, back func()) *Screen {
	s := &Screen{env: e, game: page.LoadGame(e, Saves), title: title, back: back}
	s.markSheet = &page.Sheet{Title: words.M("picture.mark"), Body: s.markChoices}
	return s
}

// Save implements page.Screen.
func (s *Screen) Save() { Saves.Save(s.env, s.game.Saved()) }

// ID implements page.Screen. A reading is no puzzle until it has been checked.
func (*Screen) ID() string { return "" }

// HandOver is scan.Game's.
func (s *Screen) HandOver(bring func(skin.Board) error) { s.game.HandOver(bring) }

// Waiting reports whether there is no picture to check.
func (s *Screen) Waiting() bool { return s.game.Stage() == scan.Waiting }

// OpenPicture reads a picture file. The page is on show.
func (s *Screen) OpenPicture(file []byte) {
	s.env.Sheets.Close()
	s.game.Read(file, s.read)
}

func (s *Screen) read(err error) {
	s.erasing = false
	s.env.Feedback.Fail(err)
	s.env.Nav.Rearrange()
}

func (s *Screen) in(stages ...scan.Stage) func() bool {
	return func() bool { return slices.Contains(stages, s.game.Stage()) }
}

// Page implements page.Screen.
func (s *Screen) Page() *page.Page {
	history := page.NewHistoryActions(s.game, s.env.Sheets.Close)
	return &page.Page{
		Title: words.M("picture.title"), Back: s.back, Status: s.status, Controls: s.controls(history.Undo),
		Board: grid.New(s.env.Boards, grid.Board{
			Size:     func() (int, int) { return s.size().X, s.size().Y },
			Geometry: s.geometry, Paint: s.paint, Describe: s.describe, Tap: s.tap,
			Placing: s.in(scan.Framing), Place: s.placeCorner,
		}),
		More:  []*page.Part{page.Offer(history.Redo), s.colorsChoice()},
		Rules: page.Rules(words.M("picture.rules"), paintInvitation),
		Enter: func() {
			if a := s.mainAction(); a.Applies() {
				a.Do()
			}
		},
		Undo: history.Undo.Do, Redo: history.Redo.Do,
		Keys: []page.Key{{Name: fyne.KeyN, Label: words.M("picture.another"), Do: s.env.Shell.OpenPicture}},
	}
}

func (s *Screen) tap(at image.Point, _ widgets.Input) {
	switch s.game.Stage() {
	case scan.Waiting:
		s.env.Shell.OpenPicture()
	case scan.Framing:
		s.corner = at.X
	case scan.Checking:
		s.env.Feedback.Play(sound.Click)
		if class := s.game.State().At(at).Color; s.game.State().IsTray() {
			s.env.Sheets.Close()
			s.marking = at
			s.env.Sheets.Toggle(s.markSheet)
		} else if s.game.State().AsksGoal() && !s.erasing && class != boardimage.Empty {
			s.env.Feedback.Fail(s.game.Do(scan.Move{Goal: &class}))
		} else {
			s.env.Feedback.Fail(s.game.Mend(at, s.erasing))
		}
	case scan.Reading:
	}
}

// confirm hands the board to its game, and waits for another picture. Undo brings the reading back.
func (s *Screen) confirm() {
	g := s.game
	board, err := g.State().Board()
	if err == nil && g.OnPhoto() {
		s.env.Skins.Remember(board.Skin, g.Photo.Board(g.State().Size()), g.State().Rows())
	}
	if err == nil {
		err = s.env.Shell.Bring(board)
	}
	if err == nil {
		err = g.Start(scan.Deal{})
		s.Save()
	}
	s.env.Feedback.Fail(err)
}

// placeCorner brings the nearest corner to a tap, or along a drag.
func (s *Screen) placeCorner(at fyne.Position, done bool) {
	to := boardimage.Point{X: float64(at.X) * s.pixelsPerCell(), Y: float64(at.Y) * s.pixelsPerCell()}
	distance := func(i int) float64 {
		c := s.game.Frame.Corners[i]
		return (c.X-to.X)*(c.X-to.X) + (c.Y-to.Y)*(c.Y-to.Y)
	}
	for i := range s.game.Frame.Corners {
		if !s.dragging && distance(i) < distance(s.corner) {
			s.corner = i
		}
	}
	s.dragging = !done
	s.game.MoveCorner(s.corner, to)
}

func (s *Screen) status() page.Status {
	switch g := s.game; g.Stage() {
	case scan.Reading:
		return page.Status{Headline: words.M("picture.reading")}
	case scan.Framing:
		return page.Status{Headline: page.If(g.Photo.Straight == nil, words.M("picture.notFound"), words.M("picture.frame")), Detail: words.M("picture.frameHelp")}
	case scan.Checking:
		state := g.State()
		status := page.Status{Headline: words.M("picture.seen", words.Int("Width", state.Size().X), words.Int("Height", state.Size().Y), words.Count(state.Seen))}
		help := words.M("picture.reviewHelp")
		if state.IsTray() {
			status.Headline, help = trayHeadline(state), words.M("picture.trayHelp")
		}
		switch _, err := state.Board(); {
		case state.AskGame:
			status.Headline, status.Detail = words.M("picture.whichGame"), words.M("picture.gameHelp")
		case state.AsksGoal():
			status.Headline, status.Detail = words.M("picture.whichGoal"), words.M("picture.goalHelp")
		case state.AsksSet():
			status.Headline, status.Detail = words.M("picture.whichSet"), words.M("picture.setHelp")
		case err != nil:
			status.Tone, status.Detail = page.Bad, words.Of(err)
		case s.erasing:
			status.Detail = words.M("picture.eraseHelp")
		case state.Doubt != "":
			status.Tone, status.Detail = page.Bad, state.Doubt.Message()
		case len(state.Doubtful()) > 0:
			status.Detail = words.M("picture.doubts", words.Count(len(state.Doubtful())))
		default:
			status.Detail = help
		}
		return status
	case scan.Waiting:
	}
	return page.Status{Headline: words.M("picture.bring"), Detail: words.M("picture.bringHelp")}
}

// letter names a class. A number would look like a count of presses.
func letter(class int) string { return string(rune('A' + class)) }

func colorName(class int) words.Message {
	return page.If(class == boardimage.Empty, words.M("picture.empty"), words.M("picture.colour", words.Text("Letter", letter(class))))
}

func (s *Screen) describe() grid.Description {
	stage, state := s.game.Stage(), s.game.State()
	return func(at image.Point) words.Message {
		switch stage {
		case scan.Framing:
			return words.M("picture.corner", words.Int("Number", at.X+1))
		case scan.Checking:
			cell := state.At(at)
			name := colorName(cell.Color)
			if state.IsTray() {
				name = trayCellName(state, cell.Color)
			}
			return page.If(cell.Doubtful, words.M("picture.doubtful", words.Nested("Cell", name)), name)
		case scan.Waiting, scan.Reading:
		}
		return words.M("picture.choose")
	}
}
