// Package solverview is the screen of the Lights Out solver.
package solverview

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model/drawing"
	"hirameki/model/lights/solve"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	lightsview "hirameki/ui/lights"
	"hirameki/ui/lightsboard"
	"hirameki/ui/page"
	"hirameki/ui/sound"
)

var saves = page.Saves[solve.SavedEditor, *solve.Editor]{Name: "solver", First: solve.FirstEditor, Restore: solve.RestoreEditor}

// Game is the Lights Out solver's line in the list of screens.
var Game = func() page.Game {
	g := lightsview.Game
	g.Checks[saves.Name] = saves.Check()
	g.Load = func(e *page.Env) page.Screens {
		return page.Screens{Play: lightsview.Game.Load(e).Play, Solve: &screen{env: e, editor: page.LoadGame(e, saves)}}
	}
	return g
}()

type screen struct {
	env    *page.Env
	editor *solve.Editor

	view       *lightsboard.View
	rules, why *page.Sheet

	tool        tool
	selected    selection // whose reach is being drawn
	stencilSide int       // of the square on which a pattern is drawn

	hint  []int
	began time.Time // when Solve was pressed
	fix   int       // the one on offer
}

func (s *screen) Save() { saves.Save(s.env, s.editor.Saved()) }

func (s *screen) ID() string { return puzzleid.Lights(s.editor.Entered()) }

func (s *screen) Progress() words.Message {
	if s.editor.Stage() == solve.Checking {
		return words.M("solver.toGo", words.Count(s.editor.PressesLeft()))
	}
	return words.M("solver.blurb")
}

// Read implements page.ReadingScreen.
func (s *screen) Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	return s.editor.Read(data, o)
}

func (s *screen) Open(p puzzle.Puzzle) {
	s.tool = lightTool
	notes, err := s.editor.Bring(p)
	s.moved()
	s.rewindCursor()
	s.env.Feedback.Notify(page.Neutral, page.Join(notes...))
	s.env.Feedback.Fail(err)
}

func (s *screen) Page() *page.Page {
	ed := s.editor
	s.tool, s.rules, s.why = lightTool, s.rulesSheet(), s.whySheet()
	s.view = lightsboard.NewView(s.env.Boards, lightsboard.Source{
		Picture: s.picture, Tap: s.tap,
		Won: func() bool { return ed.Stage() == solve.Confirmed },
	})
	history := page.NewHistoryActions(ed, s.moved)
	return &page.Page{
		Title: words.M("solver.title"),
		Board: s.view.Grid, Status: s.status, Figure: s.figure, KeepsVolume: true,
		Shown: func() {
			if ed.Interrupted() {
				s.solve()
			}
		},
		Controls: s.controls(history), More: s.more(history),
		Rules: lightsboard.Explain(ed.Board, func(lights.Board) words.Message { return words.M("solver.rules") }),
		Enter: s.solve, Hint: s.showHint, Undo: history.Undo.Do, Redo: history.Redo.Do, Digit: s.typeDigit,
		Keys: []page.Key{
			{Name: fyne.KeyBackspace, Caption: "0–6, Backspace", Label: words.M("solver.keyDigits"), Do: s.backspace},
			{Name: fyne.KeyR, Label: s.rules.Title, Do: func() { s.env.Sheets.Toggle(s.rules) }},
			{Name: fyne.KeyE, Label: words.M("solver.edit"), Do: s.backToEditing},
			{Name: fyne.KeyS, Label: words.M("app.stop"), Do: ed.Solving.Stop},
			{Name: fyne.KeyDelete, Label: words.M("app.clear"), Do: s.clear},
		},
	}
}

func (s *screen) figure() drawing.Figure {
	if a := s.editor.Answer(); a != nil {
		return drawing.Lights(s.editor.Entered(), a.Presses, a.Shortest)
	}
	return drawing.Lights(s.editor.Entered(), nil, false)
}

func (s *screen) answered() bool { return s.editor.Answer() != nil }

func (s *screen) impossible() bool { return s.editor.Impossible() != nil }

// locked reports whether an answer rests on the entered board, or soon will.
func (s *screen) locked() bool { return s.answered() || s.editor.Solving.Busy() }

// edit makes a change, and reports whether it was allowed. A refusal gives its reason, if that is in a player's words.
func (s *screen) edit(do func() error) bool {
	err := do()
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
func (s *screen) moved() {
	if s.locked() || !s.tool.suits(s.editor.Board().Rules) {
		s.tool = lightTool
	}
	s.view.Moved()
	s.fix, s.hint = 0, nil
	if s.env.Sheets.Open() == s.why {
		s.env.Sheets.Close()
	}
}

func (s *screen) backToEditing() {
	if s.answered() {
		s.edit(s.editor.Edit)
	}
}

// clear empties what the board shows: the lights, or the goal while that is being drawn.
func (s *screen) clear() {
	if s.tool == targetTool {
		s.edit(func() error { return s.editor.SetGoal(0) })
	} else {
		s.tool = lightTool
		s.edit(s.editor.Clear)
	}
	s.rewindCursor()
}

func (s *screen) solve() {
	if s.locked() {
		return
	}
	s.env.Sheets.Close()
	s.tool, s.fix, s.began = lightTool, 0, s.env.Tasks.Now()
	s.editor.Solve(func(v solve.Verdict, err error) {
		switch {
		case err != nil:
			s.env.Feedback.Fail(err)
		case !v.Solvable:
			s.view.HideCursor() // It would pass for the ring on a slip.
			s.env.Feedback.Play(sound.Bad)
		case v.Moves == 0:
			s.env.Feedback.Notify(page.Neutral, words.M("solver.nothingToDo"))
		}
	})
}

// play opens the board in the game, unless a quick look shows that there is nothing to play.
func (s *screen) play() {
	board := s.editor.Entered()
	if board.Solved() {
		s.env.Feedback.Refuse(words.M("lights.solvedAlready"))
		return
	}
	s.pick(lightTool)
	s.editor.Glance(func(playable bool) {
		switch {
		case s.env.Settings.Screen != saves.Name:
		case playable:
			s.env.Shell.OpenInPlay(puzzle.Puzzle{Kind: puzzle.Lights, Lights: board})
		default:
			s.solve()
		}
	})
}

// showHint marks the next press of the answer, and solves first if there is none.
func (s *screen) showHint() {
	button := lightsboard.FirstPress(s.editor.Counts())
	if s.editor.Stage() != solve.Checking || button == lightsboard.None {
		s.solve()
		return
	}
	s.hint = []int{button}
	s.view.Reveal(s.view.ButtonPoint(button))
}

func (s *screen) picture() lightsboard.Picture {
	ed := s.editor
	p := lightsboard.Picture{Board: ed.Board(), Marked: s.hint}
	switch {
	case ed.Stage() == solve.Confirmed:
	case ed.Stage() == solve.Checking:
		p.Counts, p.Reach = ed.Counts(), true
	case ed.Progress() != nil:
		p.Counts = ed.Progress().Best.Presses
	case s.impossible():
		return s.impossiblePicture()
	default:
		return s.toolPicture()
	}
	return p
}
