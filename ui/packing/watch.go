package packing

import (
	"image"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/drawing"
	"hirameki/model/packing/play"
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
	*screen
	grid *grid.Grid
	// unsaved is how long the search has run since it was last saved.
	unsaved time.Duration
}

func (p *watchPage) page() *page.Page {
	e, w := p.env, p.game.Watch
	p.grid = grid.New(e.Boards, grid.Board{
		Size:  func() (int, int) { return w.Puzzle().Shape.Width(), w.Puzzle().Shape.Height() },
		Paint: p.paint, Tap: func(image.Point, widgets.Input) { p.playOrPause() },
		Describe: func() grid.Description { return describeBoard(w.Puzzle().Shape, w.Set(), w.Placed()) },
		Won:      func() bool { return w.Stage() == play.Found },
	})
	const fastest = len(play.Speeds) - 1
	speed := page.Slider(words.M("pentomino.speed"), fastest, page.Value[int]{
		Get: func() int { return slices.Index(play.Speeds[:], w.Speed) },
		Set: func(i int) { p.setSpeed(play.Speeds[i]) },
	})
	// A window with room has the picture of the depth below the tray, and any other beside the headline.
	roomy := func() bool { return e.Nav.Size().Height >= 700 }
	badged := func() bool { return !roomy() && w.CanRestart() }
	pieces := &tray{list: p.slots, tap: p.tapSlot}
	chosen := func() bool { return w.Stage() != play.TooFew }
	history := page.NewHistoryActions(w, p.catchUp)
	return p.frame(&page.Page{
		Board: p.grid, Status: p.status, Shown: p.catchUp,
		Badge: func(height float32) *page.Part { return page.When(badged, p.depthChart(height)) },
		Figure: func() drawing.Figure {
			return drawing.Packing(w.Puzzle(), page.If(w.Stage() == play.Found, w.Placed(), nil))
		},
		Controls: []*page.Part{
			pieces.part(belowTray + chartHeight + widgets.Gap),
			page.When(roomy, p.depthChart(chartHeight)),
			page.Tight(
				page.Fixed(34, page.Text(page.Caption, words.M("pentomino.slow"))), speed, page.Fixed(36, page.Text(page.Caption, words.M("pentomino.fast"))),
				page.Fixed(116, page.Check(words.M("pentomino.pruning"), page.Value[bool]{Get: w.Pruning, Set: func(on bool) { p.change(w.SetPruning(on)) }})),
			),
			page.Row(
				page.Wide(2.75, page.Tools(
					page.Action{Label: words.M("pentomino.stepBack"), Icon: stepBackIcon, Do: p.stepBack, Enabled: w.CanRestart},
					page.Action{Label: words.M("app.step"), Icon: theme.Step, Do: p.stepOnce, Enabled: w.CanStep},
					page.Action{Label: words.M("pentomino.skip"), Icon: theme.Skip, Do: p.skip, Enabled: w.CanStep},
					history.Restart,
					e.Sheets.More(),
				)),
				page.LiveButton(p.mainAction),
			),
		},
		More: []*page.Part{
			page.Row(
				page.Button(page.Action{Label: words.M("pentomino.chooseNone"), Do: func() { p.change(w.Choose("")) }}),
				page.Button(page.Action{Label: words.M("pentomino.chooseAll"), Do: func() { p.change(w.Choose(play.Pentominoes)) }}),
				page.Button(history.Undo),
			),
			page.Button(page.Action{Label: words.M("pentomino.playThis"), Icon: theme.Play, Enabled: chosen, Do: func() {
				if deal := play.OwnDeal(w.Puzzle()); deal != play.OwnDeal(p.laidByPlayer()) {
					p.play(deal)
				} else {
					p.turnTo(false) // It came from there, and may be a rung or a daily puzzle.
				}
			}}),
			page.Button(page.Action{Label: words.M("pentomino.browse"), Icon: theme.Book, Enabled: chosen, Do: func() { p.browse(play.Bare(w.Puzzle())) }}),
			page.Section(words.M("pentomino.shapes"), gallery(func(f play.Figure) {
				p.change(w.Open(f.Puzzle()))
				e.Sheets.Close()
			})),
		},
		Rules: page.Rules(words.M("pentomino.watchRules"), paintRules),
		Enter: p.playOrPause, Hint: p.stepOnce, Undo: history.Undo.Do, Redo: history.Redo.Do,
		Keys: []page.Key{
			{Name: fyne.KeyS, Label: words.M("app.step"), Do: p.stepOnce},
			{Name: fyne.KeyB, Label: words.M("pentomino.stepBack"), Do: p.stepBack},
			{Name: fyne.KeyK, Label: words.M("pentomino.skip"), Do: p.skip},
			{Name: fyne.KeyR, Label: words.M("app.restart"), Do: history.Restart.Do},
		},
	}, play.Pentominoes, p.toggle)
}

func (p *watchPage) running() bool { return p.stepping.Running() || p.skipping.Running() }

func (p *watchPage) mainAction() page.Action {
	a := page.Action{Style: page.Primary, Icon: theme.Play, Do: p.playOrPause, Enabled: p.game.Watch.CanStep}
	switch stage := p.game.Watch.Stage(); {
	case p.running():
		a.Label, a.Icon = words.M("app.pause"), theme.Pause
	case stage == play.Searching:
		a.Label = words.M("app.resume")
	case stage == play.Found:
		a.Label = words.M("pentomino.nextSolution")
	default:
		a.Label = words.M("app.start")
	}
	return a
}

// slots are all twelve pentominoes where the search is of some of them, and otherwise the puzzle's own pieces.
func (p *watchPage) slots() []slot {
	w := p.game.Watch
	placed, tiles := w.Placed(), pieceTiles(w.Puzzle(), w.Set())
	var slots []slot
	for kind, copies := range w.Set().Kinds {
		slots = append(slots, slot{tile: tiles[copies[0]], rest: play.Flat(w.Puzzle().Pieces[copies[0]]), left: len(w.Set().Free(kind, placed))})
	}
	if chosen, ok := w.Choice(); ok {
		for i, letter := range play.Pentominoes {
			if !strings.ContainsRune(chosen, letter) {
				tile := pieceTile(pentominoColor(letter), string(letter))
				slots = slices.Insert(slots, i, slot{tile: tile, rest: play.Flat(play.Pentomino(letter)), leftOut: true})
			}
		}
	}
	return slots
}

func (p *watchPage) tapSlot(kind int) {
	if _, ok := p.game.Watch.Choice(); ok {
		p.toggle(rune(play.Pentominoes[kind]))
	} else {
		p.env.Feedback.Refuse(words.M("pentomino.ownPieces"))
	}
}

func (p *watchPage) halt() {
	p.stepping.Stop()
	p.skipping.Stop()
}

// catchUp brings a search that has come back to where it was left.
func (p *watchPage) catchUp() {
	if p.halt(); p.game.Watch.Behind() {
		p.skip()
	}
}

// change follows a change of what is searched.
func (p *watchPage) change(err error) {
	if err != nil {
		p.env.Feedback.Play(sound.Bad)
		return
	}
	p.halt()
	p.env.Feedback.Play(sound.Click)
}

func (p *watchPage) toggle(letter rune) { p.change(p.game.Watch.Toggle(letter)) }

func (p *watchPage) playOrPause() {
	switch {
	case p.running():
		p.halt()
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

func (p *watchPage) run() { p.tick(p.stepping, p.frameLength(), p.step) }

// tick runs the search, and saves it as it goes: a browser gives no warning of a reload.
func (p *watchPage) tick(t *model.Ticker, every time.Duration, step func()) {
	const mostUnsaved = 200 * time.Millisecond
	t.Start(every, func() {
		step()
		if p.unsaved += every; p.unsaved >= mostUnsaved || !t.Running() {
			p.unsaved = 0
			p.Save()
		}
	})
}

func (p *watchPage) setSpeed(ms int) {
	p.game.Watch.Speed = ms
	if p.stepping.Running() {
		p.run()
	}
}

func (p *watchPage) stepOnce() {
	if p.game.Watch.CanStep() {
		p.halt()
		p.step()
	}
}

func (p *watchPage) stepBack() {
	p.halt()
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
	if stage := p.game.Watch.Stage(); stage != play.Searching {
		p.halt()
		p.env.Feedback.Play(page.If(stage == play.Found, sound.Clear, sound.BadEnd))
	}
}

func (p *watchPage) skip() {
	if !p.game.Watch.CanStep() {
		return
	}
	p.halt()
	p.tick(p.skipping, 10*time.Millisecond, func() {
		if p.game.Watch.Skip() {
			p.halt()
			p.stopAtVerdict()
		}
	})
}
