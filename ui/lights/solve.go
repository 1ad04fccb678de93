package lights

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model/drawing"
	"hirameki/model/lights/play"
	"hirameki/model/lights/solve"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/lights/board"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
)

type solveScreen struct {
	env    *page.Env
	editor *solve.Editor
	view   *board.View
	why    *page.Sheet

	tool        tool
	wired       int // the button whose reach is being drawn, or None
	stencilSide int // of the square on which a pattern is drawn

	backward      bool // a tap steps a thing back, or works its button the other way than is shown
	triedBackward bool // the button on trial was worked backwards

	hinted bool      // the next move is on show
	began  time.Time // when the search did
	fix    int       // the one on offer
}

func newSolveScreen(e *page.Env) *solveScreen {
	s := &solveScreen{env: e, editor: page.LoadGame(e, solveSaves), wired: board.None}
	s.why = &page.Sheet{Title: words.M("solver.why"), Body: s.proof}
	s.view = board.NewView(e.Boards, board.Source{Picture: s.picture, Tap: s.tap, Won: func() bool { return s.stage() == scaffold.Finished }})
	return s
}

func (s *solveScreen) Save() { solveSaves.Save(s.env, s.editor.Saved()) }

func (s *solveScreen) ID() string { return puzzleid.Lights(s.editor.Entered()) }

func (s *solveScreen) Progress() words.Message {
	return words.M("solver.puzzles", words.Count(len(s.editor.Puzzles())))
}

// Read implements page.ReadingScreen.
func (s *solveScreen) Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	return s.editor.Read(data, o)
}

func (s *solveScreen) Open(p puzzle.Puzzle) {
	notes, err := s.editor.Bring(p)
	s.env.Feedback.Notify(page.Neutral, page.Join(notes...))
	s.turned(err)
}

func (s *solveScreen) Bring(b skin.Board) error {
	s.tool, s.wired, s.hinted = lightTool, board.None, false
	return s.editor.BringPicture(b)
}

func (s *solveScreen) Page() *page.Page {
	ed := s.editor
	clearAll := page.Action{Label: words.M("app.clear"), Icon: theme.Trash, Do: s.clear}
	playIt := page.Action{
		Label: words.M("solver.playIt"), Icon: theme.Play, Do: func() { s.env.Shell.OpenInPlay(ed.Puzzle()) },
		Enabled: func() bool { return ed.Impossible == nil && !ed.Entered().Solved() && play.Playable(ed.Entered()) },
	}
	flow := scaffold.Solve{
		Env: s.env, Game: ed, Moved: s.moved, Name: func() words.Message { return puzzleName(ed.Deal()) }, Picker: s.Picker, Stage: s.stage,
		Rules: s.rulesLine, ChangeRules: func() { s.env.Nav.Push(s.rulesForm(s.confirmRules)) },
		Hint: func() { s.ask(true) }, Solve: func() { s.ask(false) }, Stop: ed.Solving.Stop, Step: s.step, Edit: s.reenter, Adjust: s.adjust,
	}
	return flow.Page(page.Page{
		Title: words.M("solver.title"), Board: s.view.Grid, Status: s.status, Figure: s.figure, KeepsVolume: true, Shown: s.moved,
		Controls: []*page.Part{s.middleRow()}, More: []*page.Part{page.Row(page.Button(clearAll), page.Offer(playIt))}, Digit: s.typeDigit,
		Rules: board.Explain(s.bare),
		Keys: []page.Key{
			{Name: fyne.KeyBackspace, Caption: "0–9, Backspace", Label: words.M("solver.keyDigits"), Do: s.backspace},
			{Name: fyne.KeyR, Label: words.M("solve.rules"), Do: flow.ChangeRules},
			{Name: fyne.KeyE, Label: words.M("solve.edit"), Do: s.reenter},
			{Name: fyne.KeyS, Label: words.M("app.stop"), Do: ed.Solving.Stop},
			{Name: fyne.KeyDelete, Label: clearAll.Label, Do: s.clear},
		},
	})
}

func (s *solveScreen) stage() scaffold.Stage {
	switch d := s.editor.State(); {
	case s.editor.Solving.Busy():
		return scaffold.Searching
	case d.Answer == nil:
		return scaffold.Entering
	case d.Board().Solved():
		return scaffold.Finished
	case d.Hints:
		return scaffold.Hinting
	}
	return scaffold.Following
}

func (s *solveScreen) answered() bool { return s.editor.State().Answer != nil }

// bare is the board as it stands, with nothing written on it.
func (s *solveScreen) bare() board.Picture {
	return board.Picture{Board: s.editor.Board(), Look: s.lookOf(s.editor.Deal(), s.editor.State())}
}

func (s *solveScreen) lookOf(deal solve.InitialBoard, d solve.Draft) board.Look {
	return board.Look{Skin: deal.SkinOf(d), Skins: s.env.Skins}
}

// adjust puts a tool's Done, or a remedy, in the place of Solve, and another board beside an answer.
func (s *solveScreen) adjust(left, right *page.Action) {
	switch {
	case s.tool != lightTool:
		*left, *right = page.Action{}, page.Action{Label: words.M("app.done"), Icon: theme.Check, Style: page.Primary, Do: func() { s.pick(lightTool) }}
	case s.editor.State().Learning():
		*left, *right = s.trialActions()
	case s.editor.Impossible != nil:
		*left, *right = page.If(s.editor.Impossible.Witness != nil, s.env.Sheets.Action(theme.Book, s.why), page.Action{}), s.fixAction()
	case s.stage() != scaffold.Searching && s.stage() != scaffold.Finished && s.answered() && s.editor.State().Left() == 0:
		*left, *right = page.Action{}, page.Action{Label: words.M("app.solve"), Icon: theme.Spark, Style: page.Primary, Do: s.moved} // The search after a slip was stopped.
	case s.stage() == scaffold.Hinting && s.hinted:
		left.Label, left.Icon, left.Do = words.M("coach.pressIt"), theme.Step, s.step
	case s.stage() == scaffold.Following || s.stage() == scaffold.Finished:
		*left = page.Action{Label: words.M("solver.nextBoard"), Icon: theme.Plus, Do: func() { s.turned(s.editor.BeginAnother()) }}
	}
}

func (s *solveScreen) figure() drawing.Figure {
	figure := drawing.Lights(s.editor.Entered(), nil, false)
	if d := s.editor.State(); d.Answer != nil && !d.Hints && d.Answer.Length() > 0 {
		figure = drawing.LightsAnswer(d.Start(), d.Answer.ForDrawing())
	}
	figure.Rules = puzzle.LightsRules(s.editor.Puzzle())
	return figure
}

// edited follows an attempt at a change, and reports whether it was allowed. A refusal gives its reason, if that is in a player's words.
func (s *solveScreen) edited(err error) bool {
	if reason, told := errors.AsType[words.Message](err); told {
		s.env.Feedback.Refuse(reason)
	} else if err != nil {
		s.env.Feedback.Play(sound.Bad)
	} else {
		s.moved()
	}
	return err == nil
}

// moved follows any change of position. It drops whatever was about the last one.
func (s *solveScreen) moved() {
	if b := s.editor.Board(); s.answered() || !s.tool.suits(b) {
		s.tool, s.wired = lightTool, board.None
	} else if !b.CanPress(s.wired) {
		s.wired = board.None
	}
	s.view.Moved()
	if s.fix, s.hinted = 0, false; s.env.Sheets.Open() == s.why {
		s.env.Sheets.Close()
	}
	if !s.editor.Solving.Busy() {
		s.began = s.env.Tasks.Now()
		s.editor.ResumeSolve(s.searched)
	}
}

// turned follows a change to another puzzle.
func (s *solveScreen) turned(err error) {
	s.tool, s.wired, s.backward = lightTool, board.None, false
	s.moved()
	s.rewindCursor()
	s.env.Feedback.Fail(err)
}

func (s *solveScreen) reenter() {
	if s.editor.Dismiss(); s.answered() {
		s.edited(s.editor.Do(solve.Edit{Op: solve.Reenter}))
	}
}

// clear empties what the board shows: the lights, or the goal while that is being drawn.
func (s *solveScreen) clear() {
	if s.env.Sheets.Close(); s.tool == targetTool {
		s.amend(func(b *lights.Board) { solve.SetGoal(b, 0) })
	} else {
		s.turned(s.editor.Clear())
	}
}

// ask shows one move or the whole answer, after a search if there is none yet.
func (s *solveScreen) ask(hint bool) {
	switch {
	case s.editor.State().Learning():
		s.env.Feedback.Refuse(words.M("dials.wiringFirst"))
	case !s.answered():
		s.pick(lightTool)
		s.fix, s.began = 0, s.env.Tasks.Now()
		s.editor.Solve(hint, func(v solve.Verdict, err error) {
			if s.searched(v, err); hint && s.answered() {
				s.ask(true)
			}
		})
	case s.editor.State().Left() == 0:
	case hint:
		s.hinted = true
		s.view.Reveal(s.view.ButtonPoint(s.editor.State().Next().Button))
	default:
		s.edited(s.editor.Do(solve.Edit{Op: solve.ShowAll}))
	}
}

func (s *solveScreen) searched(v solve.Verdict, err error) {
	s.backward = false
	s.view.Moved()
	s.view.HideCursor() // It would outline a reach on the answer, or pass for the ring on a slip.
	switch {
	case err != nil:
		s.env.Feedback.Fail(err)
	case !v.Solvable:
		s.env.Feedback.Play(sound.Bad)
	case v.Moves == 0:
		s.env.Feedback.Notify(page.Neutral, words.M("solver.nothingToDo"))
	}
}

// step makes the answer's next move.
func (s *solveScreen) step() {
	m := s.editor.State().Next()
	at := s.view.ButtonPoint(m.Button)
	s.view.Reveal(at)
	s.tapped(s.view.SpotAt(at), s.editor.Do(solve.Edit{Op: solve.Press, Cell: m.Button, Backward: m.Backward}))
}

func (s *solveScreen) picture() board.Picture {
	ed, d := s.editor, s.editor.State()
	p := s.bare()
	switch {
	case s.stage() == scaffold.Finished:
	case s.hinted && d.Left() > 0:
		if p.Marked, p.Crosshair = []int{d.Next().Button}, true; d.Entered.Reversible {
			p.Turns = play.With(p.Turns, d.Next().Button+1, d.Next().Button, d.Next().Sign())
		}
	case ed.WantsHints() && (ed.Impossible == nil || s.answered()):
	case ed.Progress != nil:
		p.Counts, p.Turns = page.If(ed.Progress.Best.Turns == nil, ed.Progress.Best.Presses, nil), ed.Progress.Best.Turns
	case s.answered():
		if p.Counts, p.Turns, p.Reach = d.Counts, d.Turns(), !d.Entered.HasDials(); d.Entered.OrderMatters() && d.Left() > 0 {
			p.Marked = []int{d.Next().Button}
		}
	case ed.Impossible != nil:
		s.markRemedy(&p)
	default:
		s.markTool(&p)
	}
	return p
}
