package packing

import (
	"image"

	"hirameki/model"
	"hirameki/model/boardtext"
	"hirameki/model/packing/board"
	"hirameki/model/packing/solve"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

// solveScreen has the person's puzzles. Its own page is the board, or else a search being watched.
type solveScreen struct {
	screen
	game   *solve.Game
	ticker *model.Ticker
	board  *boardView
	// doubtful are the cells of the deal doubted that its picture left in doubt.
	doubtful []image.Point
	doubted  solve.Deal
	// watchOnShow is whether the page that the window has is the search's.
	watchOnShow bool
}

func (s *solveScreen) ID() string { return puzzleid.Packing(s.game.Position()) }

// Read fills a typed shape with the pieces on show, unless they plainly cannot and the pentominoes can.
func (s *solveScreen) Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	usual, usualErr := boardtext.Read(data, o)
	o.Packing = s.game.Position()
	own, err := boardtext.Read(data, o)
	if o.Grid = o.Packing.Shape.Grid(); err != nil && o.Grid.Solid() {
		own, err = boardtext.Read(data, o) // It may be layers of the solid on show.
	}
	if _, blocked := own.Packing.Obstacle(); err != nil || blocked && usualErr == nil {
		return usual, usualErr
	}
	return own, nil
}

func (s *solveScreen) Open(p puzzle.Puzzle) {
	s.turned(s.Bring(skin.Board{Puzzle: p}))
}

func (s *solveScreen) Bring(b skin.Board) error {
	err := s.game.Bring(b)
	if err == nil {
		s.doubtful, s.doubted = b.Doubtful, s.game.Deal()
	}
	return err
}

// photo draws the picture that the puzzle was read from, while that is known and the shape is as it was.
func (s *solveScreen) photo(f *grid.Frame) ([]polyomino.Placement, bool) {
	deal := s.game.Deal()
	if deal.Skin == (skin.Skin{}) {
		return nil, false
	}
	first, _ := board.Parse(deal.ID) // It was laid out before.
	return first.Placed, first.Shape.Equal(s.game.Position().Shape) && s.env.Skins.Photo(f, deal.Skin)
}

func (s *solveScreen) start(p polyomino.Puzzle) { s.turned(s.game.Add(p, solve.Blank, skin.Skin{})) }

// turned shows the board after a turn to another puzzle, or says why there was none.
func (s *solveScreen) turned(err error) {
	s.game.Watching, *s.view = false, usualView
	s.shown()
	s.board.changed(err)
}

// shown brings the page in line with the model, which Bring changes while another screen is on show.
func (s *solveScreen) shown() {
	s.game.Editing = false
	if s.env.Sheets.Close(); s.watchOnShow != s.game.Watching {
		s.env.Nav.ReplacePage(s.Page)
	} else if !s.watchOnShow {
		s.board.moved()
		s.game.Recount()
	}
}

func (s *solveScreen) Page() *page.Page {
	const rulesAndButtonsHeight = 112
	g := s.game
	if s.watchOnShow = g.Watching; g.Watching {
		return (&watchPage{solveScreen: s}).page()
	}
	s.board = &boardView{
		screen: s.screen, game: g, tapBare: s.tapBare, slide: s.slide, slipped: s.solve, photo: s.photo,
		columns: func() int { return page.If(s.isBox() && g.Deal().Skin == skin.Skin{}, len(board.Pentominoes), 0) },
	}
	watch := page.Action{Label: words.M("pentomino.watchSearch"), Icon: theme.Play, Do: func() { s.watch(g.Watch.Open(g.Unfinished())) }}
	browse := page.Action{Label: words.M("pentomino.browse"), Icon: theme.Book, Do: func() { s.browse(g.Unfinished()) }}
	colors := page.Action{Label: words.M("pentomino.colors"), Icon: paletteIcon, Do: func() { s.env.Nav.Push(s.colorsPage()) }, Enabled: func() bool { return len(g.Position().Pieces) > 0 }}
	p := s.board.page(s.status, page.Lines(
		page.When(s.isBox, page.Stepper(words.M("pentomino.columns"), board.LeastPieces, len(board.Pentominoes), page.Value[int]{
			Get: func() int { return g.Position().Shape.Width() }, Set: func(columns int) { s.board.changed(s.slideTo(columns)) },
		})),
		page.When(s.isCalendar, s.dayButtons()),
		page.Unless(func() bool { return s.isBox() || s.isCalendar() }, page.Row(page.Button(browse), page.Unless(s.board.solid, page.Button(colors)))),
	), rulesAndButtonsHeight)
	p.Shown, p.More = s.shown, []*page.Part{
		page.Row(page.Button(browse), page.Button(watch)),
		page.Row(page.Offer(colors), page.Offer(s.playIt(g.Unfinished))),
		page.When(s.makeUnique().Applies, page.Button(s.makeUnique())),
		page.Check(words.M("pentomino.readout"), page.Value[bool]{Get: func() bool { return g.Readout }, Set: func(on bool) {
			g.Readout = on
			g.Recount()
		}}),
	}
	return scaffold.Solve{
		Env: s.env, Game: g, Moved: s.board.moved, Name: func() words.Message { return s.name(g.Deal(), g.State()) }, Picker: s.Picker, Stage: s.stage,
		Rules: func() words.Message { return puzzle.PackingRules(puzzle.OfPacking(g.Position())) }, ChangeRules: s.changeRules, HintFirst: true,
		Hint: s.hint, Solve: s.solve, Stop: g.Solving.Stop, Step: s.step, Edit: s.edit,
		Adjust: s.adjust,
	}.Page(p)
}

func (s *solveScreen) playIt(position func() polyomino.Puzzle) page.Action {
	playable := func() bool {
		_, blocked := board.With(position(), nil).Obstacle()
		return !blocked && !position().Shape.Grid().Solid()
	}
	return page.Action{Label: words.M("pentomino.playIt"), Icon: theme.Flag, Enabled: playable, Do: func() { s.env.Shell.OpenInPlay(puzzle.OfPacking(position())) }}
}

func (s *solveScreen) isBox() bool { return board.IsBox(s.game.Position()) }

func (s *solveScreen) isCalendar() bool { return s.game.Deal().Origin == solve.Dated }

func (s *solveScreen) stage() scaffold.Stage {
	switch {
	case s.game.Solving.Busy():
		return scaffold.Searching
	case s.game.Position().Solved():
		return scaffold.Finished
	case s.game.State().Answer != nil:
		return scaffold.Following
	}
	return scaffold.Entering
}

// adjust hides what cannot work. A hint renames its button, so that a double tap never shows two pieces.
func (s *solveScreen) adjust(hint, answer *page.Action) {
	switch _, blocked := s.game.State().Set.Obstacle(); {
	case s.stage() != scaffold.Entering:
	case blocked:
		*hint, *answer = page.Action{}, page.Action{}
	case s.toldToTakeBack():
		hint.Label, hint.Icon = words.M("pentomino.takeItBack"), theme.Undo
	case s.board.advice != nil:
		hint.Label = words.M("pentomino.nextHint")
	}
}

func (s *solveScreen) toldToTakeBack() bool {
	h := s.board.advice
	return h != nil && (h.Action == polyomino.TakeBack || h.Action == polyomino.TakeBackMore)
}

func (s *solveScreen) hint() {
	if g := s.game; s.toldToTakeBack() {
		s.board.changed(g.Do(g.State().Put(polyomino.Placement{Piece: s.board.advice.Placement.Piece})))
	} else {
		model.RunTask(g.Solving, board.HintJob, 0, board.Ask(g.Position()), s.board.advised)
	}
}

func (s *solveScreen) solve() {
	board.ShowAnswer(s.game.Solving, s.game.State(), s.game.Do, s.board.answered)
}

func (s *solveScreen) step() { s.board.laid(s.game.Step()) }

// edit hides the answer, or on a full board changes the puzzle.
func (s *solveScreen) edit() {
	if s.game.Solving.Cancel(); s.game.State().Answer != nil {
		s.board.changed(s.game.Do(s.game.State().Show(nil)))
	}
	if s.game.Position().Solved() {
		s.changeRules()
	}
}

// tapBare lays the answer's piece that is tapped, sets a peg, or chooses a date on a bare calendar.
func (s *solveScreen) tapBare(at image.Point) bool {
	state, l := s.game.State(), s.board.look()
	c := l.cell(at)
	label, labelled := state.Set.Toy.Labels[c]
	switch next, shown := board.PieceAt(state.Missing(), c); {
	case shown && (len(state.Misplaced()) > 0 || l.solid()):
		s.step()
	case shown:
		next, _ = board.Traced(state.Puzzle, next.Cells)
		s.board.put(next)
	case state.Set.Toy.Pegs > 0 && (!l.shape.Contains(c) || l.missingPegs() > 0 && state.Puzzle.Uncovered().Contains(c)):
		s.board.changed(s.game.Toggle(c))
		s.env.Feedback.Play(sound.Click)
	case labelled && s.isCalendar() && len(state.Puzzle.Placed) == 0:
		s.chooseLabel(label)
	default:
		return false
	}
	return true
}

// slide follows a drag of the box's slider.
func (s *solveScreen) slide(from, to image.Point, done bool) bool {
	if s.board.columns() == 0 || from.X < s.game.Position().Shape.Width() {
		return false
	}
	if s.board.sliderAt = min(max(to.X, board.LeastPieces), len(board.Pentominoes)); done {
		s.board.changed(s.slideTo(s.board.sliderAt))
		s.board.sliderAt = 0
	}
	return true
}

func (s *solveScreen) slideTo(columns int) error {
	return s.game.Resize(polyomino.Cell{X: columns, Y: board.BoxRows, Z: 1})
}

func (s *solveScreen) dayButtons() *page.Part {
	set := func() polyomino.Set { return s.game.State().Set.Toy }
	today := func() polyomino.Puzzle { return set().OnDate(s.env.Tasks.Now()) }
	on := func(label words.Message, icon theme.Icon, days int) *page.Part {
		return page.IconButton(page.Action{Label: label, Icon: icon, Do: func() {
			date, _ := board.DateOf(set(), s.game.Position().Shape, s.env.Tasks.Now().Year())
			s.start(set().OnDate(date.AddDate(0, 0, days)))
		}})
	}
	return page.Row(
		on(words.M("pentomino.previousDay"), theme.Back, -1),
		page.Button(page.Action{Label: words.M("pentomino.date"), Icon: theme.Calendar, Do: s.changeRules}),
		page.Button(page.Action{Label: words.M("date.today"), Do: func() { s.start(today()) }, Enabled: func() bool { return !today().Shape.Equal(s.game.Position().Shape) }}),
		on(words.M("pentomino.nextDay"), theme.Forward, 1),
	)
}

// chooseLabel leaves another month, day or weekday uncovered.
func (s *solveScreen) chooseLabel(label polyomino.Label) {
	set := s.game.State().Set.Toy
	shape := board.WithLabel(set, s.game.Position().Shape, label)
	if _, ok := board.DateOf(set, shape, 0); !ok {
		s.env.Feedback.Refuse(words.M("pentomino.noSuchDay", words.Int("Day", label.Day)))
		return
	}
	s.start(set.Puzzle(shape))
	s.env.Feedback.Play(sound.Click)
}

func (s *solveScreen) status() page.Status {
	g, help := s.game, page.If(s.board.solid(), words.M("pentomino.markHelp"), words.M("pentomino.layHelp"))
	if status, ok := s.board.solidStatus(); ok && s.board.solid() && !g.Solving.Busy() {
		return status
	}
	switch stage := s.stage(); {
	case stage == scaffold.Finished:
		return page.Status{Tone: page.Good, Headline: words.M("pentomino.solved")}
	case stage == scaffold.Searching:
		help = words.M("app.thinking")
	case stage == scaffold.Following:
		help = words.M("pentomino.followHelp")
	case g.Remaining != nil:
		help = s.solutions()
	case s.board.holding():
		help = words.M("pentomino.putHelp")
	case s.isCalendar() && len(g.Position().Placed) == 0:
		help = words.M("pentomino.calendarHelp")
	}
	status := s.board.status(help)
	if _, blocked := g.State().Set.Obstacle(); blocked && g.State().Set.Toy.Pegs == 0 {
		status.Detail = page.Join(status.Detail, words.M("pentomino.mendHelp"))
	} else if s.doubted == g.Deal() && len(s.doubtful) > 0 && (status.Tone == page.Bad || len(g.State().Misplaced()) > 0) {
		status.Detail = page.Join(status.Detail, words.M("pentomino.misread", words.Int("Row", s.doubtful[0].Y+1), words.Int("Column", s.doubtful[0].X+1)))
	}
	return status
}
