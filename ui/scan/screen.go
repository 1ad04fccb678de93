// Package scan is the screen that solves from a picture: the person's
// own picture with the reading laid over it, and then with the answer.
package scan

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"hirameki/model/boardimage"
	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/scan"
	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

var saves = page.Saves[scan.Saved, *scan.Game]{Name: "picture", First: scan.First, Restore: scan.Restore}

// Game is the screen for pictures.
var Game = page.Game{
	Name: saves.Name, Title: words.M("picture.title"), Kind: puzzle.Lights, Check: saves.Check(), Picture: paintInvitation,
	Load: func(e *page.Env) page.Screen { return &screen{env: e, game: page.LoadGame(e, saves)} },
}

type screen struct {
	env  *page.Env
	game *scan.Game
	grid *grid.Grid
	// corner is the one that was moved last, and dragging whether it still is.
	corner   int
	dragging bool
	scaled   scaler
}

func (s *screen) Save() { saves.Save(s.env, s.game.Saved()) }

func (s *screen) ID() string {
	return page.If(s.game.Stage() == scan.Following, s.game.Deal().ID, "")
}

func (s *screen) Progress() words.Message {
	if state := s.game.State(); !state.Over() {
		return words.M("picture.toGo", words.Count(state.Left()))
	}
	return words.M("picture.blurb")
}

// Open passes a typed board on to the screen that solves its kind.
func (s *screen) Open(p puzzle.Puzzle) {
	s.env.Shell.OpenOn(page.If(p.Kind == puzzle.Lights, "solver", "samegame"), p)
}

// OpenPicture implements page.PictureScreen.
func (s *screen) OpenPicture(file []byte) {
	s.env.Sheets.Close()
	s.game.Read(file, s.env.Feedback.Fail)
}

func (s *screen) in(stages ...scan.Stage) func() bool {
	return func() bool { return slices.Contains(stages, s.game.Stage()) }
}

func (s *screen) Page() *page.Page {
	s.grid = grid.New(s.env.Boards, grid.Board{
		Size:     func() (int, int) { return s.size().X, s.size().Y },
		Geometry: s.geometry, Paint: s.paint, Describe: s.describe, Tap: s.tap,
		Placing: s.in(scan.Framing), Place: s.placeCorner,
	})
	history := page.NewHistoryActions(s.game, func() {})
	return &page.Page{
		Title: words.M("picture.title"), Board: s.grid, Status: s.status, Figure: s.figure,
		Controls: s.controls(history), More: s.more(),
		Rules: page.Rules(words.M("picture.rules"), paintInvitation),
		Enter: func() { s.mainAction().Do() }, Undo: history.Undo.Do, Redo: history.Redo.Do,
		Keys: []page.Key{{Name: fyne.KeyN, Label: words.M("picture.another"), Do: s.env.Shell.OpenPicture}},
	}
}

func (s *screen) tap(at image.Point, _ widgets.Input) {
	switch g := s.game; g.Stage() {
	case scan.Waiting:
		s.env.Shell.OpenPicture()
	case scan.Framing:
		s.corner = at.X
	case scan.Reviewing, scan.Ruling:
		g.Photo.Mend(at)
		g.GoTo(g.Stage())
		s.env.Feedback.Play(sound.Click)
	case scan.Following:
		s.follow(at)
	case scan.Scanning, scan.Solving:
	}
}

func (s *screen) follow(at image.Point) {
	if s.game.State().Over() {
		s.env.Feedback.Play(sound.Bad)
		return
	}
	switch {
	case s.game.Do(scan.Move{Cell: at}) != nil:
		s.env.Feedback.Refuse(words.M("picture.tapMarked"))
	case s.game.State().Over():
		s.grid.Celebrate()
		s.env.Feedback.Play(sound.Clear)
	default:
		if state := s.game.State(); state.Kind == puzzle.SameGame && s.grid.Zoomed() {
			s.grid.Reveal(state.Next()[0])
		}
		s.env.Feedback.Play(sound.Click)
	}
}

// placeCorner brings the nearest corner to a tap, or along a drag.
func (s *screen) placeCorner(at fyne.Position, done bool) {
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

// solved follows a search.
func (s *screen) solved(err error) {
	switch {
	case err != nil:
		s.env.Feedback.Fail(err)
	case s.game.Remedy != nil:
		s.env.Feedback.Play(sound.BadEnd)
	default:
		s.env.Shell.Answering(s.game.Deal().ID)
		s.env.Feedback.Play(sound.Click)
	}
}

// openElsewhere hands the board, as it was read, to the screen where it can be edited or played freely.
func (s *screen) openElsewhere() {
	p, err := puzzleid.Parse(s.game.Deal().ID, puzzle.AppLimits())
	if s.env.Feedback.Fail(err); err == nil {
		s.Open(p)
	}
}

func (s *screen) figure() drawing.Figure {
	if s.game.Stage() != scan.Following {
		return drawing.Figure{}
	}
	state, proven := s.game.State(), s.game.Deal().Proven && !s.game.CanRestart()
	if state.Kind == puzzle.SameGame {
		return drawing.SameGame(state.SameGame, state.Rules, state.Taps, proven)
	}
	return drawing.Lights(state.Lights, page.If(state.Over(), nil, state.Counts), proven)
}
