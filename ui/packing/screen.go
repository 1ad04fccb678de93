// Package packing is the packing screen: a page to play on and to make
// puzzles, one to watch the search, and one to browse solutions.
package packing

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/packing/play"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/store"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
)

var saves = page.Saves[play.Saved, *play.Game]{Name: "pentomino", First: play.First, Restore: play.Restore}

// Game is the Pentominoes screen.
var Game = page.Game{
	PlayName: "pentomino", SolveName: "packing-solver", IDsOpenInPlay: true, Title: words.M("pentomino.title"), Kind: puzzle.Packing, Checks: map[string]store.Check{saves.Name: saves.Check()}, Picture: paintHome,
	Load: func(e *page.Env) page.Screens {
		s := &screen{env: e, game: page.LoadGame(e, saves), stepping: e.Tasks.NewTicker(), skipping: e.Tasks.NewTicker()}
		return page.Screens{Play: s, Solve: s}
	},
}

// screen is what the pages share.
type screen struct {
	env                *page.Env
	game               *play.Game
	stepping, skipping *model.Ticker
	// board is the latest page to play on.
	board *playPage
}

func (s *screen) Save() { saves.Save(s.env, s.game.Saved()) }

func (s *screen) Dailies() model.Dailies { return s.game.Dailies() }

func (s *screen) DailyState(day model.Date) model.DailyState { return s.game.DailyState(day) }

func (s *screen) Progress() words.Message {
	all := s.game.Progress(1, play.Ladders)
	return words.M("pentomino.progress", words.Count(all.Solved), words.Int("Total", all.Rungs))
}

func (s *screen) ID() string {
	switch {
	case s.game.Watching && s.game.Watch.Stage() == play.TooFew:
		return ""
	case s.game.Watching:
		return puzzleid.Packing(s.game.Watch.Puzzle())
	case s.game.Phase() == play.Editing:
		return puzzleid.Packing(s.game.Position())
	}
	return s.game.Deal().ID
}

func (s *screen) Page() *page.Page {
	if s.game.Watching {
		return (&watchPage{screen: s}).page()
	}
	s.board = &playPage{screen: s}
	return s.board.page()
}

// turnTo shows the search, or else the board.
func (s *screen) turnTo(watching bool) {
	s.game.Watching = watching
	s.env.Nav.ReplacePage(s.Page)
}

func (s *screen) Open(p puzzle.Puzzle) {
	bareShape := !p.FromID && len(p.Packing.Placed) == 0
	switch _, blocked := play.Bare(p.Packing).Obstacle(); {
	case s.game.Watching:
		s.env.Feedback.Fail(s.game.Watch.Open(p.Packing))
		s.turnTo(true)
	case bareShape && s.game.Phase() == play.Editing:
		s.env.Sheets.Close()
		s.dealt(s.game.SetShape(p.Packing.Shape))
	case blocked:
		// The editor says why the puzzle cannot work, and lets one mend it.
		s.showBoard()
		s.dealt(s.game.Edit(p.Packing))
		s.board.step = page.If(bareShape, shaping, laying)
	default:
		s.play(play.OwnDeal(p.Packing))
	}
}

func (s *screen) PlayDaily() {
	s.showBoard()
	s.game.PlayDaily(s.env.Tasks.Today(), s.dealt)
}

func (s *screen) play(d play.Deal) {
	s.showBoard()
	s.dealt(s.game.Start(d))
}

func (s *screen) showBoard() {
	if s.env.Sheets.Close(); s.game.Watching {
		s.turnTo(false)
	}
}

// dealt follows a change of the board, or says why there was none.
func (s *screen) dealt(err error) {
	s.env.Feedback.Fail(err)
	s.board.moved()
}

// frame adds what the Play and Watch pages have in common. pick is what one of some letters does.
func (s *screen) frame(p *page.Page, letters string, pick func(rune)) *page.Page {
	p.Title = words.M("pentomino.title")
	p.More = append(p.More, page.Radio[bool]{
		Label:   words.M("pentomino.mode"),
		Options: []page.Option[bool]{{Value: false, Label: words.M("app.play")}, {Value: true, Label: words.M("pentomino.watch")}},
		Value:   page.Value[bool]{Get: func() bool { return s.game.Watching }, Set: s.turnTo},
	}.Bare())
	for _, letter := range letters {
		key := page.Key{Name: fyne.KeyName(letter), Do: func() { pick(letter) }}
		if letter == 'F' {
			key.Caption, key.Label = "F, I, L … Z", words.M("pentomino.pickKey")
		}
		p.Keys = append(p.Keys, key)
	}
	return p
}

// explain says why a puzzle has no tiling.
func explain(o polyomino.Obstacle, set *play.PieceSet) words.Message {
	area, cover := words.Count(o.Area), words.Int("Cover", o.PieceArea)
	switch o.Kind {
	case polyomino.NoCells:
		return words.M("pentomino.noCells")
	case polyomino.TooFewPieces:
		return words.M("pentomino.tooLarge", area, cover)
	case polyomino.TooManyPieces:
		return words.M("pentomino.tooSmall", area, cover)
	case polyomino.AreaMismatch:
		return words.M("pentomino.badArea", area)
	case polyomino.RegionMismatch:
		return words.M("pentomino.badRegion", words.Count(len(o.Cells)))
	case polyomino.PieceTooBig:
		return words.M("pentomino.tooBig", words.Text("Piece", set.Letter(o.Piece)))
	case polyomino.CellUnreachable:
		return words.M("pentomino.unreachable")
	default:
		return words.M("pentomino.unbalanced")
	}
}

// describeBoard tells what is on each cell of a board.
func describeBoard(shape polyomino.Shape, set *play.PieceSet, placed []polyomino.Placement) grid.Description {
	return func(at image.Point) words.Message {
		if p, ok := play.PieceAt(placed, cellOf(at)); ok {
			return words.M("pentomino.cellPiece", words.Text("Piece", set.Letter(p.Piece)))
		}
		return page.If(shape.Has(at.X, at.Y), words.M("pentomino.cellEmpty"), words.M("pentomino.cellOutside"))
	}
}

// describeForm tells which columns a piece has in each of its rows.
func describeForm(cells []polyomino.Cell) words.Message {
	var rows []words.Message
	box := play.Bounds(cells)
	for y := range box.Dy() {
		var columns []string
		for x := range box.Dx() {
			if slices.Contains(cells, cellOf(box.Min.Add(image.Pt(x, y)))) {
				columns = append(columns, strconv.Itoa(x+1))
			}
		}
		rows = append(rows, words.M("pentomino.formRow", words.Int("Row", y+1), words.Text("Columns", strings.Join(columns, ", "))))
	}
	return page.Join(rows...)
}
