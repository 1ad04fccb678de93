package packing

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model/drawing"
	"hirameki/model/packing/board"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// boardGame is the model of either screen.
type boardGame interface {
	State() board.State
	Do(board.Move) error
	Pick(piece int) board.Hand
}

// boardView is a board that is filled by hand, with its tray. A screen sets the first fields, and then calls page.
type boardView struct {
	screen
	game boardGame
	// columns is the width of the box that a slider closes, or 0 where there is none.
	columns func() int
	// tapBare, if set, is offered a tap that is no move of a piece, and slide a drag. Each reports whether it took it.
	tapBare func(at image.Point) bool
	slide   func(from, to image.Point, done bool) bool
	// slipped, if set, follows a piece that was laid where the answer on show has it not.
	slipped func()
	// marks, if set, returns what a hint with a reason draws.
	marks func() marks
	// photo, if set, may draw a picture in the board's place. It returns the pieces that can be seen in that.
	photo func(*grid.Frame) ([]polyomino.Placement, bool)

	grid    *grid.Grid
	tray    *tray
	carrier *page.Carrier
	hand    *board.Hand
	// aim is where the held piece was last aimed without a pointer: by a tap or a drag.
	aim       *image.Point
	stroke    grid.Stroke
	lastWheel time.Time
	// marked are the cells of a solid's piece that is being entered.
	marked []polyomino.Cell
	// advice is the hint that is on show.
	advice *polyomino.Advice
	// settling is how many of the last pieces an animation settles into place.
	settling int
	// newcomer is the letter of the piece that a ladder has just added, or 0.
	newcomer rune
	// sliderAt, if not 0, is the column that the slider is being dragged to.
	sliderAt int
}

// page returns the page for a scaffold to complete. idle stands below the tray while no piece is in hand, and others is the height below that.
func (v *boardView) page(status func() page.Status, idle *page.Part, others float32) page.Page {
	v.grid = grid.New(v.env.Boards, v.layered(grid.Board{
		Size: func() (int, int) {
			return max(v.puzzle().Shape.Width(), v.columns()+1), v.puzzle().Shape.Height() * v.puzzle().Shape.Depth()
		},
		Paint: v.paint, Describe: v.describe, Tap: v.tap, Drag: v.trace, Carry: v.dragOnBoard, Wheel: v.wheel, SecondaryTap: v.secondaryTap,
		Point: v.pointed, Forgiving: v.holding, Won: func() bool { return v.puzzle().Solved() },
	}, func() polyomino.Shape { return v.puzzle().Shape }))
	v.tray = &tray{list: v.slots, tap: v.pick, drag: v.dragFromTray}
	v.carrier = &page.Carrier{Board: v.grid, Picture: v.carried(), Follow: v.carry, Wheel: v.wheel, RightClick: v.rightClick}
	return page.Page{
		Title: title, Board: v.grid, Carrier: v.carrier, Status: status, Figure: v.figure, Escape: v.escape,
		Controls: []*page.Part{
			page.Unless(v.solid, v.tray.part(others+widgets.Touch+widgets.Gap)),
			page.High(widgets.Touch, page.Swap(v.holding, v.turnButtons(), page.Lines(
				page.When(v.solid, page.Live(page.Described(v.describeLatest, page.Space(0)))), v.solidButtons(idle),
			))),
		},
		Rules: page.LiveRules(func() words.Message {
			return page.If(v.solid(), words.M("pentomino.solidRules"), words.M("pentomino.rules"))
		}, paintRules),
		Keys: append([]page.Key{
			{Name: fyne.KeyR, Label: words.M("pentomino.rotateKey"), Do: v.rotate},
			{Name: fyne.KeyM, Label: words.M("pentomino.flipKey"), Do: v.flip},
		}, letterKeys("ABCDEFGIJKLNOPQSTUVWXYZ", v.pickLetter)...),
	}
}

func letterKeys(letters string, pick func(rune)) (keys []page.Key) {
	for _, letter := range letters {
		key := page.Key{Name: fyne.KeyName(letter), Do: func() { pick(letter) }}
		if letter == 'F' {
			key.Caption, key.Label = "F, I, L … Z", words.M("pentomino.pickKey")
		}
		keys = append(keys, key)
	}
	return keys
}

func (v *boardView) puzzle() polyomino.Puzzle { return v.game.State().Puzzle }

func (v *boardView) set() *board.PieceSet { return v.game.State().Set }

func (v *boardView) look() look { return v.lookOf(v.puzzle(), v.set()) }

func (v *boardView) hinted() marks {
	if v.marks == nil {
		return marks{piece: -1}
	}
	return v.marks()
}

// moved follows any change of position.
func (v *boardView) moved() {
	v.letGo()
	v.advice, v.stroke, v.newcomer, v.settling = nil, grid.Stroke{}, 0, 0
}

// changed follows a change of the board, or says why there was none.
func (v *boardView) changed(err error) {
	v.env.Feedback.Fail(err)
	v.moved()
}

// laid follows an attempt to put a piece down.
func (v *boardView) laid(err error) {
	if v.changed(err); err != nil {
		return
	}
	const settle, slideIn = 140 * time.Millisecond, 700 * time.Millisecond
	if v.settling = 1; v.puzzle().Solved() && !v.solid() {
		v.grid.Celebrate()
	} else {
		v.grid.Animate(page.If(v.solid(), slideIn, settle))
	}
	v.env.Feedback.Play(page.If(v.puzzle().Solved(), sound.Clear, sound.Click))
}

// advised lays the piece that a hint names, or points out the one to take back.
func (v *boardView) advised(h polyomino.Advice, err error) {
	if v.changed(err); err != nil {
		return
	}
	if h.Action == polyomino.PutDown {
		v.put(h.Placement)
	} else {
		v.env.Feedback.Play(sound.Bad)
	}
	if v.reveal(h.Placement.Cells); v.solid() || !v.puzzle().Solved() {
		v.advice = &h
	}
}

// answered follows a search for the whole answer.
func (v *boardView) answered(err error) {
	if v.changed(err); err == nil {
		v.settling = len(v.game.State().Missing())
		v.grid.Animate(220 * time.Millisecond)
		v.env.Feedback.Play(sound.Click)
	}
}

// reveal scrolls a zoomed board to some cells.
func (v *boardView) reveal(cells []polyomino.Cell) {
	for _, c := range cells {
		if v.grid.Zoomed() {
			v.grid.Reveal(v.look().point(c))
		}
	}
}

func (v *boardView) figure() drawing.Figure {
	s := v.game.State()
	if s.Puzzle.Solved() {
		return drawing.Packing(board.With(s.Puzzle, s.Fixed), s.Puzzle.Placed)
	}
	if s.Answer == nil {
		return drawing.Packing(s.Puzzle, nil)
	}
	staying := board.NotAmong(s.Puzzle.Placed, s.Misplaced())
	return drawing.Packing(board.With(s.Puzzle, staying), slices.Concat(staying, s.Missing()))
}

func (v *boardView) paint(f *grid.Frame) {
	if v.solid() {
		v.paintSolid(f)
		return
	}
	s, l := v.game.State(), v.look()
	placed := slices.DeleteFunc(slices.Clone(s.Puzzle.Placed), func(q polyomino.Placement) bool { return v.holding() && q.Piece == v.hand.Piece })
	if l.paintBoard(f); v.photo != nil {
		if seen, ok := v.photo(f); ok {
			for _, gone := range board.NotAmong(seen, placed) {
				l.paintShape(f, gone.Cells, paint.Tile{Fill: f.Palette.Socket, Inset: -paint.Gap})
			}
			placed = board.NotAmong(placed, seen)
		}
	}
	if o, ok := s.Set.Obstacle(); ok && l.missingPegs() == 0 {
		l.paintTrouble(f, o.Cells)
	}
	if missing := s.Missing(); len(missing) > 0 {
		// The pieces that are down recede, so that those to add stand out.
		l.faded(f.Palette.Plate, 0.72).paintPieces(f, placed, 0)
		placed = missing
	}
	l.paintPieces(f, placed, v.settling)
	l.paintPadlocks(f, s.Fixed)
	v.paintRings(f)
	v.hinted().paint(f, l)
	l.paintShape(f, l.stroked(v.stroke), paint.Tile{Fill: theme.Fade(theme.Accent, 0.7), Form: l.form()})
	if v.columns() > 0 {
		v.paintSlider(f)
	}
	aim, aimed := v.grid.Pointer()
	if v.aim != nil {
		aim, aimed = *v.aim, true
	} else if v.carrier.Dragging() {
		aimed = false // The piece is off the board.
	}
	if v.holding() && aimed {
		landing, fits := board.Landing(s.Puzzle, *v.hand, cellOf(aim))
		l.paintGhost(f, landing, fits)
	}
}

// paintRings points out the piece that a hint is about, and those that are in the answer's way.
func (v *boardView) paintRings(f *grid.Frame) {
	l := v.look()
	for _, wrong := range v.game.State().Misplaced() {
		l.paintRing(f, wrong.Cells, f.Palette.Bad)
	}
	if v.advice != nil {
		l.paintRing(f, v.advice.Placement.Cells, page.If(v.advice.Action == polyomino.PutDown, theme.Accent, f.Palette.Bad))
	}
}

// paintSlider closes the box. Between a ladder's rungs it moves out by a column, and the new piece drops through the board to the tray.
func (v *boardView) paintSlider(f *grid.Frame) {
	t := page.If(v.newcomer != 0, f.Time, 1)
	closed := 1 - min(2*t, 1)
	paintSlider(f, float32(page.If(v.sliderAt > 0, v.sliderAt, v.puzzle().Shape.Width()))-closed*closed)
	if t < 1 {
		// It lingers in the middle, to be seen.
		fall := (2*t - 1) * (2*t - 1) * (2*t - 1) * float32(f.Image.Rect.Dy())
		paintPentomino(f.Canvas, f.Bounds().Add(image.Pt(0, int(fall))), f.Cell*3/4, v.newcomer)
	}
}

func (v *boardView) describe() grid.Description {
	s, l := v.game.State(), v.look()
	free, missing, hinted := s.Puzzle.Uncovered(), s.Missing(), v.hinted()
	return func(at image.Point) words.Message {
		what := hinted.describe(l, l.cell(at), l.describe(l.cell(at), s.Puzzle.Placed))
		if add, ok := board.PieceAt(missing, l.cell(at)); ok {
			what = words.M("pentomino.cellToAdd", words.Nested("What", what), l.piece(add.Piece))
		} else if _, fixed := board.PieceAt(s.Fixed, l.cell(at)); fixed {
			what = words.M("challenge.cellFixed", words.Nested("What", what))
		} else if slices.Contains(v.marked, l.cell(at)) {
			what = words.M("pentomino.cellMarked", words.Nested("What", what))
		} else if v.holding() && !v.carrier.Dragging() && free.Contains(cellOf(at)) {
			_, fits := board.Landing(s.Puzzle, *v.hand, cellOf(at))
			what = words.M(page.If(fits, "pentomino.cellFits", "pentomino.cellNoFit"), words.Nested("What", what))
		}
		return what
	}
}

// status says how far the board has come. help is what to do where there is nothing else to say.
func (v *boardView) status(help words.Message) page.Status {
	s, l := v.game.State(), v.look()
	needed, known := board.PiecesNeeded(s.Puzzle)
	switch o, blocked := s.Set.Obstacle(); {
	case l.missingPegs() > 0:
		return page.Status{Headline: words.M("pentomino.pegsToSet", words.Count(l.missingPegs())), Detail: words.M("pentomino.pegsHelp")}
	case blocked:
		return noSolution(l.explain(o))
	case len(s.Misplaced()) > 0:
		return page.Status{Headline: words.M("solve.answer"), Detail: words.M("pentomino.answerWithout", l.piece(s.Misplaced()[0].Piece), words.Count(len(s.Misplaced())))}
	case s.Answer != nil:
		return page.Status{Headline: words.M("solve.answer"), Detail: page.Join(page.If(len(s.Puzzle.Placed) > 0, words.M("pentomino.answerAround"), words.Message{}), help)}
	case v.advice == nil:
	case v.advice.Action == polyomino.Impossible:
		return noSolution(words.M("pentomino.impossible"))
	case v.advice.Action == polyomino.PutDown:
		help = words.M("pentomino.hintPut", l.piece(v.advice.Placement.Piece))
	default:
		why := page.If(v.advice.Action == polyomino.TakeBack, words.M("pentomino.hintTake"), words.M("pentomino.hintTakeMore"))
		return page.Status{Tone: page.Bad, Headline: words.M("pentomino.takeBack", l.piece(v.advice.Placement.Piece)), Detail: why}
	}
	if !known {
		return page.Status{Headline: words.M("pentomino.toFill", words.Count(s.Puzzle.Uncovered().Area())), Detail: help}
	}
	if spare := len(s.Puzzle.Pieces) - needed; spare > 0 {
		help = page.Join(words.M("pentomino.spare", words.Count(spare)), help)
	}
	return page.Status{Headline: words.M("pentomino.toPlace", words.Count(needed-len(s.Puzzle.Placed))), Detail: help}
}

func noSolution(why words.Message) page.Status {
	return page.Status{Tone: page.Bad, Headline: words.M("pentomino.noSolution"), Detail: why}
}
