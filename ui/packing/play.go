package packing

import (
	"image"
	"time"

	"fyne.io/fyne/v2"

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

// belowTray is the height of the play page's two rows of buttons.
const belowTray = 2*widgets.Touch + 4 + 2*widgets.Gap

// playPage is the board filled by hand, and the editor of puzzles.
type playPage struct {
	*screen
	grid    *grid.Grid
	tray    *tray
	carrier *page.Carrier

	hand *play.Hand
	// aim is where the held piece was last aimed without a pointer: by a tap or a drag.
	aim       *image.Point
	stroke    grid.Stroke
	lastWheel time.Time
	// advice is the hint that is on show.
	advice *play.Hint
	// settling is how many of the last pieces an animation settles into place.
	settling int
	// arriving is set when the animation is that of a ladder's next rung.
	arriving     bool
	choosingDate bool

	step step
	// sketch holds the cells of a piece that is being drawn.
	sketch []image.Point
}

func (p *playPage) page() *page.Page {
	e, g := p.env, p.game
	p.grid = grid.New(e.Boards, grid.Board{
		Size: p.boardSize, Paint: p.paint, Describe: p.describe,
		Tap: p.tap, Drag: p.trace, Carry: p.dragOnBoard, Wheel: p.wheel, SecondaryTap: p.secondaryTap,
		Point: p.pointed, Forgiving: p.holding, Won: func() bool { return p.in(play.Solved)() && !p.choosingDate },
	})
	p.tray = &tray{list: p.slots, tap: p.pick, drag: p.dragFromTray}
	p.carrier = &page.Carrier{Board: p.grid, Picture: p.carried(), Follow: p.carry, Wheel: p.wheel, RightClick: p.rightClick}
	history := page.NewHistoryActions(g, p.moved)
	return p.frame(&page.Page{
		Board: p.grid, Carrier: p.carrier, Status: p.status, Shown: g.Wake, Figure: p.figure,
		Controls: []*page.Part{
			page.When(p.at(laying), p.controls(history)),
			page.When(p.at(shaping), p.shapeControls(history)),
			page.When(p.at(sketching), p.sketchControls()),
		},
		More: []*page.Part{
			page.Check(words.M("pentomino.readout"), page.Value[bool]{Get: g.Readout, Set: g.SetReadout}),
			page.Button(page.Action{Label: words.M("pentomino.watchFromHere"), Icon: theme.Play, Do: p.watchFromHere}),
			page.Button(page.Action{Label: words.M("pentomino.browse"), Icon: theme.Book, Do: func() { p.browse(play.Bare(g.Position())) }}),
		},
		Rules: page.Rules(words.M("pentomino.rules"), paintRules),
		Enter: func() { p.mainAction().Do() }, Hint: p.hint, Undo: history.Undo.Do, Redo: history.Redo.Do, Escape: p.escape,
		Keys: []page.Key{
			{Name: fyne.KeyR, Label: words.M("pentomino.rotateKey"), Do: p.rotate},
			{Name: fyne.KeyM, Label: words.M("pentomino.flipKey"), Do: p.flip},
		},
	}, "ABCDEFGIJKLNOPQSTUVWXYZ", p.pickLetter)
}

// in returns the condition that the game is in a phase.
func (p *playPage) in(phase play.Phase) func() bool {
	return func() bool { return p.game.Phase() == phase }
}

// dealtAs returns the condition that the board is of a mode.
func (p *playPage) dealtAs(mode play.Mode) func() bool {
	return func() bool { return p.game.Deal().Mode == mode }
}

func (p *playPage) finished() bool {
	return p.in(play.Solved)() || p.in(play.Answered)()
}

// controls are the tray, or in its place what follows the end, above two rows of buttons.
func (p *playPage) controls(history page.HistoryActions) *page.Part {
	e := p.env
	tool := func(a page.Action) *page.Part { return page.Tools(a) }
	return page.Column(
		page.Unless(p.finished, p.tray.part(belowTray)),
		page.When(func() bool { return len(p.game.Position().Pieces) == 0 }, trayPanel(belowTray, page.Text(page.Caption.Centered(), words.M("pentomino.noPiecesYet")))),
		page.When(p.in(play.Solved), trayPanel(belowTray, p.nextCard())),
		page.When(p.in(play.Answered), trayPanel(belowTray, p.answerControls())),
		page.Row(
			page.Wide(1.75, page.High(widgets.Touch, page.Lines(page.When(p.holding, p.turnButtons()), page.Unless(p.holding, p.boardButtons())))),
			page.LiveButton(p.mainAction),
		),
		page.Tight(
			tool(history.Undo), tool(history.Redo), tool(history.Restart),
			page.LiveButton(func() page.Action {
				if p.in(play.Editing)() {
					return page.Action{Label: words.M("pentomino.playIt"), Icon: theme.Play, Style: page.Tool, Do: func() { p.finishEditing() }}
				}
				return page.Action{Label: words.M("app.hint"), Icon: theme.Hint, Style: page.Tool, Do: p.hint, Enabled: p.in(play.Playing)}
			}),
			tool(e.Sheets.Action(theme.Squares, p.boardsSheet())), tool(e.Sheets.More()),
		),
	)
}

func (p *playPage) turnButtons() *page.Part {
	held := func() words.Message {
		corner := play.Bounds(p.hand.Cells).Min
		return page.Join(
			words.M("pentomino.inHand", words.Text("Piece", p.game.Set().Letter(p.hand.Piece))), describeForm(p.hand.Cells),
			words.M("pentomino.heldBy", words.Int("Row", 1-corner.Y), words.Int("Column", 1-corner.X)),
		)
	}
	return page.Lines(
		page.Live(page.Described(held, page.Space(0))),
		page.Row(
			page.Button(page.Action{Label: words.M("pentomino.rotate"), Icon: theme.Rotate, Do: p.rotate}),
			page.When(func() bool { return p.game.Position().Flip }, page.Button(page.Action{Label: words.M("pentomino.flip"), Icon: theme.Flip, Do: p.flip})),
		),
	)
}

// boardButtons are what each kind of board offers while no piece is in hand.
func (p *playPage) boardButtons() *page.Part {
	return page.Lines(
		page.When(p.dealtAs(play.OnLadder), p.ladderStrip()),
		page.When(p.dealtAs(play.Calendar), p.dateButtons()),
		page.When(func() bool { return p.dealtAs(play.Daily)() && p.in(play.Solved)() }, page.LiveButton(p.share)),
		page.When(p.dealtAs(play.Own), page.Button(page.Action{Label: words.M("pentomino.edit"), Icon: theme.Pencil, Do: func() { p.dealt(p.game.Edit(p.laidByPlayer())) }})),
		page.When(p.dealtAs(play.Drawing), page.Row(
			page.Button(p.env.Sheets.Action("", p.piecesSheet())),
			page.Button(page.Action{Label: words.M("pentomino.shape"), Do: func() { p.goTo(shaping) }}),
		)),
	)
}

func (p *playPage) mainAction() page.Action {
	g := p.game
	_, isFigure := play.FigureOf(g.Deal())
	switch {
	case !p.at(laying)():
		return p.stepAction()
	case g.Solving.Busy():
		return page.Action{Label: words.M("app.stop"), Icon: theme.Stop, Do: g.Solving.Stop}
	case p.finished():
		return p.nextAction()
	case isFigure && g.Deal().Mode == play.Own, p.dealtAs(play.OnLadder)(), p.dealtAs(play.Daily)():
		// These are for playing, so giving up is not what stands out.
		return page.Action{Label: words.M("app.solve"), Do: p.solve}
	}
	return page.Action{Label: words.M("app.solve"), Icon: theme.Spark, Style: page.Primary, Do: p.solve}
}

// moved follows any change of position.
func (p *playPage) moved() {
	p.letGo()
	p.advice, p.stroke, p.arriving, p.choosingDate = nil, grid.Stroke{}, false, false
	if !p.in(play.Editing)() {
		p.step = laying
	}
}

// laidByPlayer returns the board without the solver's answer.
func (s *screen) laidByPlayer() polyomino.Puzzle {
	position := s.game.Position()
	if s.game.Phase() == play.Answered {
		position.Placed = s.game.Asked()
	}
	return position
}

// unfinished is laidByPlayer, but bare where the player has left nothing to search for.
func (p *playPage) unfinished() polyomino.Puzzle {
	return page.If(p.laidByPlayer().Solved(), play.Bare(p.laidByPlayer()), p.laidByPlayer())
}

func (p *playPage) figure() drawing.Figure {
	return drawing.Packing(p.unfinished(), page.If(p.finished(), p.game.Position().Placed, nil))
}

func (p *playPage) watchFromHere() {
	p.env.Feedback.Fail(p.game.Watch.Open(p.unfinished()))
	watch := &watchPage{screen: p.screen}
	p.game.Watching = true
	p.env.Nav.ReplacePage(watch.page)
	watch.playOrPause()
}

func (p *playPage) solve() {
	if p.in(play.Editing)() && !p.finishEditing() || !p.in(play.Playing)() {
		return
	}
	p.game.Solve(p.advised(func(play.Hint) {
		p.moved()
		p.settling = len(p.game.Position().Placed)
		p.grid.Animate(220 * time.Millisecond)
		p.env.Feedback.Play(sound.Clear)
	}))
}

func (p *playPage) hint() {
	if !p.in(play.Playing)() {
		p.env.Feedback.Play(sound.Bad)
		return
	}
	p.game.Advise(p.advised(func(h play.Hint) {
		if p.put(h.Placement); p.in(play.Playing)() {
			p.advice = &h
		}
	}))
}

// advised returns what follows a search of the position: found if the board can be finished, and else why not.
func (p *playPage) advised(found func(play.Hint)) func(play.Hint, error) {
	return func(h play.Hint, err error) {
		switch {
		case err != nil:
			p.env.Feedback.Fail(err)
		case h.Advice == play.PutDown:
			found(h)
		default:
			p.advice = &h
			p.reveal(h.Placement.Cells)
			p.env.Feedback.Play(sound.Bad)
		}
	}
}

// reveal scrolls a zoomed board to some cells.
func (p *playPage) reveal(cells []polyomino.Cell) {
	for _, at := range points(cells) {
		if p.grid.Zoomed() {
			p.grid.Reveal(at)
		}
	}
}
