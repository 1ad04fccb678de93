package packing

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model/drawing"
	"hirameki/model/packing/board"
	"hirameki/model/packing/solve"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

const stepBackIcon theme.Icon = "M18 6L9 12L18 18ZM5 6V18"

// watchPage shows the search, one piece a frame.
type watchPage struct {
	*solveScreen
	grid *grid.Grid
	// unsaved is how long the search has run since it was last saved.
	unsaved time.Duration
	// skipping is whether the ticker runs ahead, and does not step.
	skipping bool
}

// watch turns to the search and sets it running, unless it could not be opened.
func (s *solveScreen) watch(err error) {
	if s.env.Feedback.Fail(err); err == nil {
		p := &watchPage{solveScreen: s}
		s.game.Watching, s.watchOnShow = true, true
		if s.env.Nav.ReplacePage(p.page); !p.running() {
			p.playOrPause()
		}
	}
}

// watchAnew goes on with the last search, or where that has ended begins the first.
func (s *solveScreen) watchAnew() {
	if w := s.game.Watch; w.CanStep() {
		s.watch(nil)
	} else {
		s.watch(w.Open(board.Box(solve.FirstPieces)))
	}
}

func (p *watchPage) look() look { return p.lookOf(p.game.Watch.Puzzle, p.game.Watch.Set) }

func (p *watchPage) page() *page.Page {
	const buttonsHeight = 108
	e, w := p.env, p.game.Watch
	// The method value w.Placed would keep this Trace, which the next search replaces.
	b := p.still(p.look, func() []polyomino.Placement { return w.Placed() })
	b.Paint, b.Tap, b.Won = p.paint, func(image.Point, widgets.Input) { p.playOrPause() }, func() bool { return w.Stage() == solve.Found }
	p.grid = grid.New(e.Boards, b)
	const fastest = len(solve.Speeds) - 1
	speed := page.Slider(words.M("pentomino.speed"), fastest, page.Value[int]{
		Get: func() int { return slices.Index(solve.Speeds[:], w.Speed) },
		Set: func(i int) {
			if w.Speed = solve.Speeds[i]; p.running() && !p.skipping {
				p.run()
			}
		},
	})
	// A window with room has the picture of the depth below the tray, and any other beside the headline.
	roomy := func() bool { return e.Nav.Size().Height >= 700 }
	badged := func() bool { return !roomy() && w.CanRestart() }
	pieces := &tray{list: func() []slot { return choiceSlots(p.look(), w.Placed()) }, tap: func(i int) { p.toggle(rune(board.Pentominoes[i%len(board.Pentominoes)])) }}
	history := page.NewHistoryActions(w, p.catchUp)
	return &page.Page{
		Title: title, Name: func() words.Message { return words.M("pentomino.watchSearch") }, Pick: func() { e.Nav.Push(p.Picker()) },
		Board: p.grid, Status: p.status, ID: func() string { return puzzleid.Packing(w.Puzzle) },
		Shown: func() {
			if p.shown(); p.watchOnShow {
				p.catchUp()
			}
		},
		Badge: func(height float32) *page.Part { return page.When(badged, p.depthChart(height)) },
		Figure: func() drawing.Figure {
			return drawing.Packing(w.Puzzle, page.If(w.Stage() == solve.Found, w.Placed(), nil))
		},
		Controls: []*page.Part{
			page.Unless(func() bool { return w.Puzzle.Shape.Grid().Solid() }, pieces.part(buttonsHeight+chartHeight+widgets.Gap)),
			page.When(roomy, p.depthChart(chartHeight)),
			page.Tight(
				page.Fixed(34, page.Text(page.Caption, words.M("pentomino.slow"))), speed, page.Fixed(36, page.Text(page.Caption, words.M("pentomino.fast"))),
				page.Fixed(116, page.Check(words.M("pentomino.pruning"), page.Value[bool]{Get: w.Pruning, Set: func(on bool) { p.change(w.SetPruning(on)) }})),
			),
			page.Row(
				page.Wide(2, page.Tools(
					page.Action{Label: words.M("pentomino.stepBack"), Icon: stepBackIcon, Do: p.stepBack, Enabled: w.CanRestart},
					page.Action{Label: words.M("app.step"), Icon: theme.Step, Do: p.stepOnce, Enabled: w.CanStep},
					page.Action{Label: words.M("pentomino.skip"), Icon: theme.Skip, Do: p.skip, Enabled: w.CanStep},
					e.Sheets.More(),
				)),
				page.LiveButton(p.mainAction),
			),
		},
		More: []*page.Part{
			page.Row(
				page.Button(page.Action{Label: words.M("pentomino.chooseNone"), Do: func() { p.change(w.Open(board.Box(""))) }}),
				page.Button(page.Action{Label: words.M("pentomino.chooseAll"), Do: func() { p.change(w.Open(board.Box(board.Pentominoes))) }}),
			),
			page.Row(page.Button(history.Undo), page.Button(history.Restart)),
			page.Row(
				page.Button(page.Action{Label: words.M("pentomino.shapes"), Icon: theme.Squares, Do: func() { e.Nav.Push(p.shapes(func(f board.Figure) { p.watch(w.Open(f.Puzzle())) })()) }}),
				page.Button(page.Action{Label: words.M("pentomino.browse"), Icon: theme.Book, Do: func() { p.browse(w.Puzzle) }}),
			),
			page.Row(page.Button(page.Action{Label: words.M("pentomino.solveThis"), Icon: theme.Spark, Do: p.solveThis}), page.Offer(p.playIt(func() polyomino.Puzzle { return w.Puzzle }))),
		},
		Rules: page.Rules(words.M("pentomino.watchRules"), paintRules),
		Enter: p.playOrPause, Hint: p.stepOnce, Undo: history.Undo.Do, Redo: history.Redo.Do,
		Keys: append([]page.Key{
			{Name: fyne.KeyS, Label: words.M("app.step"), Do: p.stepOnce},
			{Name: fyne.KeyB, Label: words.M("pentomino.stepBack"), Do: p.stepBack},
			{Name: fyne.KeyK, Label: words.M("pentomino.skip"), Do: p.skip},
			{Name: fyne.KeyR, Label: words.M("app.restart"), Do: history.Restart.Do},
			{Name: fyne.KeyO, Label: words.M("pentomino.turnRight"), Do: func() { p.view.turn(-turnStep, 0) }},
		}, letterKeys(board.Pentominoes, p.toggle)...),
	}
}

// solveThis turns to the board that is being searched, which may be the one that the search came from.
func (p *watchPage) solveThis() {
	if watched := p.game.Watch.Puzzle; puzzleid.Packing(watched) != puzzleid.Packing(p.game.Unfinished()) {
		p.start(watched)
	} else {
		p.turned(nil)
	}
}

func (p *watchPage) running() bool { return p.ticker.Running() }

func (p *watchPage) mainAction() page.Action {
	a := page.Action{Style: page.Primary, Icon: theme.Play, Do: p.playOrPause, Enabled: p.game.Watch.CanStep}
	switch stage := p.game.Watch.Stage(); {
	case p.running():
		a.Label, a.Icon = words.M("app.pause"), theme.Pause
	case stage == solve.Searching:
		a.Label = words.M("app.resume")
	case stage == solve.Found:
		a.Label = words.M("pentomino.nextSolution")
	default:
		a.Label = words.M("app.start")
	}
	return a
}

// choiceSlots are all twelve pentominoes where a puzzle has some of them, and otherwise its own pieces.
func choiceSlots(l look, placed []polyomino.Placement) []slot {
	slots := l.slots(placed)
	for i, letter := range board.Pentominoes {
		if puzzle.IsClassic(l.puzzle) && !slices.Contains(l.set.Letters, letter) {
			slots = slices.Insert(slots, i, slot{tile: pieceTile(pentominoColor(letter), string(letter)), rest: restingCells(letter), leftOut: true})
		}
	}
	return slots
}

// catchUp brings a search that has come back to where it was left.
func (p *watchPage) catchUp() {
	if p.ticker.Stop(); p.game.Watch.Behind() {
		p.skip()
	}
}

// change follows a change of what is searched.
func (p *watchPage) change(err error) {
	if p.env.Feedback.Fail(err); err == nil {
		p.ticker.Stop()
		p.env.Feedback.Play(sound.Click)
	}
}

func (p *watchPage) toggle(letter rune) {
	if w := p.game.Watch; puzzle.IsClassic(w.Puzzle) {
		p.change(w.Open(board.Toggled(w.Puzzle, letter)))
	} else {
		p.change(words.M("pentomino.ownPieces"))
	}
}

func (p *watchPage) playOrPause() {
	switch {
	case p.running():
		p.ticker.Stop()
	case p.game.Watch.CanStep():
		p.run()
		p.step()
	default:
		p.env.Feedback.Play(sound.Bad)
	}
}

func (p *watchPage) frameLength() time.Duration {
	return time.Duration(p.game.Watch.Speed) * time.Millisecond
}

func (p *watchPage) run() { p.tick(false, p.frameLength(), p.step) }

// tick runs the search, and saves it as it goes: a browser gives no warning of a reload.
func (p *watchPage) tick(skipping bool, every time.Duration, step func()) {
	const mostUnsaved = 200 * time.Millisecond
	p.skipping = skipping
	p.ticker.Start(every, func() {
		step()
		if p.unsaved += every; p.unsaved >= mostUnsaved || !p.running() {
			p.unsaved = 0
			p.Save()
		}
	})
}

func (p *watchPage) stepOnce() {
	if p.game.Watch.CanStep() {
		p.ticker.Stop()
		p.step()
	}
}

func (p *watchPage) stepBack() {
	p.ticker.Stop()
	p.game.Watch.StepBack()
}

func (p *watchPage) step() {
	const settling = 100 * time.Millisecond
	if p.game.Watch.Step() == polyomino.Place && p.frameLength() > settling {
		p.grid.Animate(settling)
	}
	p.stopAtVerdict()
}

func (p *watchPage) stopAtVerdict() {
	if stage := p.game.Watch.Stage(); stage != solve.Searching {
		p.ticker.Stop()
		p.env.Feedback.Play(page.If(stage == solve.Found, sound.Clear, sound.BadEnd))
	}
}

func (p *watchPage) skip() {
	if !p.game.Watch.CanStep() {
		return
	}
	p.tick(true, 10*time.Millisecond, func() {
		if p.game.Watch.Skip() {
			p.ticker.Stop()
			p.stopAtVerdict()
		}
	})
}
