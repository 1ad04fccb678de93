package packing

import (
	"fmt"
	"image"
	"slices"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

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

func (v *boardView) holding() bool { return v.hand != nil }

func (v *boardView) holds(kind int) bool {
	return v.holding() && v.set().KindOf[v.hand.Piece] == kind
}

func (v *boardView) slots() []slot {
	slots := v.look().slots(v.puzzle().Placed)
	for kind, copies := range v.set().Kinds {
		slots[kind].rest, slots[kind].isNew = v.game.Pick(copies[0]).Cells, v.set().Letters[copies[0]] == v.newcomer
		slots[kind].hidden, slots[kind].isNew = v.game.State().IsFixed(copies[0]), slots[kind].isNew || slices.Contains(copies, v.hinted().piece)
		if v.holds(kind) {
			slots[kind].held = v.hand.Cells
		}
	}
	return slots
}

func (v *boardView) turnButtons() *page.Part {
	held := func() words.Message {
		corner := board.Bounds(v.hand.Cells).Min
		return page.Join(
			words.M("pentomino.inHand", v.look().piece(v.hand.Piece)), describeForm(v.hand.Cells),
			words.M("pentomino.heldBy", words.Int("Row", 1-corner.Y), words.Int("Column", 1-corner.X)),
		)
	}
	return page.Lines(page.Live(page.Described(held, page.Space(0))), page.Row(
		page.Offer(page.Action{Label: words.M("pentomino.rotate"), Icon: theme.Rotate, Do: v.rotate, Enabled: func() bool { return !v.puzzle().NoRotate }}),
		page.Offer(page.Action{Label: words.M("pentomino.flip"), Icon: theme.Flip, Do: v.flip, Enabled: func() bool { return v.puzzle().Flip && !v.puzzle().NoRotate }}),
	))
}

// copyOf returns the copy of a kind to take in hand: one from the tray, or else one from the board.
func (v *boardView) copyOf(kind int) int {
	set := v.set()
	return slices.Concat(set.Free(kind, v.puzzle().Placed), set.Kinds[kind])[0]
}

// pick takes a kind of piece in hand, or lets go of it.
func (v *boardView) pick(kind int) {
	held := v.holds(kind)
	if v.letGo(); !held {
		v.lift(v.game.Pick(v.copyOf(kind)), nil)
	}
}

// pickLetter picks by a key. Where the capital is in hand and the small letter is another kind, it goes on to that.
func (v *boardView) pickLetter(letter rune) {
	set := v.set()
	capital, small := slices.Index(set.Letters, letter), slices.Index(set.Letters, unicode.ToLower(letter))
	switch {
	case capital < 0 || v.solid():
		v.env.Feedback.Play(sound.Bad)
	case small >= 0 && v.holds(set.KindOf[capital]):
		v.pick(set.KindOf[small])
	default:
		v.pick(set.KindOf[capital])
	}
}

func (v *boardView) lift(h board.Hand, aim *image.Point) {
	if s := v.game.State(); s.Frozen() {
		v.changed(words.M("pentomino.answerOnShow"))
		return
	} else if s.IsFixed(h.Piece) {
		v.env.Feedback.Refuse(words.M("challenge.fixed"))
		return
	} else if board.IsPlaced(s.Puzzle.Placed, h.Piece) {
		v.changed(v.game.Do(s.Put(polyomino.Placement{Piece: h.Piece})))
	}
	v.hand, v.aim = &h, aim
	v.env.Feedback.Play(sound.Click)
}

// letGo empties the hand. A piece that was being dragged stays where it was.
func (v *boardView) letGo() {
	v.hand, v.aim, v.marked = nil, nil, nil
	v.carrier.LetGo()
}

func (v *boardView) escape() bool {
	defer v.letGo()
	return v.holding() || len(v.marked) > 0
}

// pointed follows the mouse or the key cursor, which take over from a tap's aim.
func (v *boardView) pointed() {
	if !v.carrier.Dragging() {
		v.aim = nil
	}
}

func (v *boardView) turn(turned func(board.Hand) board.Hand) {
	switch {
	case v.puzzle().NoRotate:
		v.env.Feedback.Refuse(words.M("pentomino.noTurn"))
	case v.holding():
		v.hand = new(turned(*v.hand))
	default:
		v.env.Feedback.Refuse(words.M("pentomino.pickFirst"))
	}
}

func (v *boardView) rotate() {
	if v.solid() {
		v.view.turn(-turnStep, 0)
	} else {
		v.turn(board.Hand.Rotated)
	}
}

func (v *boardView) flip() {
	switch {
	case v.solid():
		v.view.tilt()
	case v.puzzle().Flip:
		v.turn(board.Hand.Flipped)
	default:
		v.env.Feedback.Refuse(words.M("pentomino.noFlip"))
	}
}

// wheel rotates the piece in hand. A touchpad sends a stream of small steps, so not every one counts.
func (v *boardView) wheel(down bool) {
	const pause = 140 * time.Millisecond
	if now := v.env.Tasks.Now(); v.holding() && now.Sub(v.lastWheel).Abs() >= pause {
		v.lastWheel = now
		v.turn(page.If(down, board.Hand.Rotated, board.Hand.RotatedBack))
	}
}

func (v *boardView) rightClick() {
	if v.holding() {
		v.turn(page.If(v.puzzle().Flip, board.Hand.Flipped, board.Hand.Rotated))
	}
}

// secondaryTap is a second finger during a drag, and at other times a right click.
func (v *boardView) secondaryTap() {
	if v.holding() && v.carrier.Dragging() {
		v.turn(func(h board.Hand) board.Hand { return h.Cycled(v.puzzle().Flip) })
	} else {
		v.rightClick()
	}
}

func (v *boardView) tap(at image.Point, by widgets.Input) {
	under, covered := board.PieceAt(v.puzzle().Placed, cellOf(at))
	switch {
	case v.solid():
		v.tapSolid(at)
	case !v.holding() && v.tapBare != nil && v.tapBare(at):
	case covered && v.holding() && v.game.State().IsFixed(under.Piece):
		v.tapWithPiece(at, by)
	case covered || v.game.State().Frozen():
		v.lift(board.Grab(under, cellOf(at)), &at)
	case !v.holding():
		v.env.Feedback.Refuse(words.M("pentomino.pickFirst"))
	default:
		v.tapWithPiece(at, by)
	}
}

func (v *boardView) tapWithPiece(at image.Point, by widgets.Input) {
	switch landing, fits := board.Landing(v.puzzle(), *v.hand, cellOf(at)); {
	case !fits:
		v.aim = &at
		v.env.Feedback.Refuse(words.M("pentomino.noFit"))
	case by == widgets.ByTap && v.env.Settings.PreviewTap && (v.aim == nil || *v.aim != at):
		v.aim = &at
		v.env.Feedback.Notify(page.Neutral, words.M("pentomino.tapAgain"))
	default:
		v.put(landing)
	}
}

func (v *boardView) put(at polyomino.Placement) {
	following := v.game.State().Answer != nil
	v.laid(v.game.Do(v.game.State().Put(at)))
	if v.reveal(at.Cells); following && v.game.State().Answer == nil && !v.puzzle().Solved() {
		v.slipped()
	}
}

// dragOnBoard carries the piece that a drag began on, or else the one in hand.
// On a zoomed board it leaves the drag alone, to scroll.
func (v *boardView) dragOnBoard(from image.Point, to fyne.Position, done bool) bool {
	if !v.carrier.Dragging() {
		if done || v.grid.Zoomed() || v.game.State().Frozen() {
			return false
		}
		if under, ok := board.PieceAt(v.puzzle().Placed, cellOf(from)); ok && !v.game.State().IsFixed(under.Piece) {
			v.hand = new(board.Grab(under, cellOf(from)))
		} else if !v.holding() {
			return false
		}
	}
	v.carrier.Move(to, done)
	return true
}

func (v *boardView) dragFromTray(kind int, to fyne.Position, done bool) {
	if !v.carrier.Dragging() {
		if done {
			return
		}
		if !v.holds(kind) {
			v.hand = new(v.game.Pick(v.copyOf(kind)))
		}
	}
	v.carrier.Move(to, done)
}

// carry follows a dragged piece. Dropped where it does not fit, it stays in hand.
func (v *boardView) carry(to image.Point, onBoard, done bool) {
	if v.aim = page.If(onBoard, &to, nil); !done {
		return
	}
	if landing, fits := board.Landing(v.puzzle(), *v.hand, cellOf(to)); fits && onBoard {
		v.put(landing)
	} else if v.lift(*v.hand, v.aim); onBoard {
		v.env.Feedback.Notify(page.Neutral, words.M("pentomino.noFit"))
	}
}

// carried is the dragged piece while it is off the board, held by the same cell as on it.
func (v *boardView) carried() *page.Part {
	return page.LivePicture(0, func() string { return fmt.Sprint(v.hand) }, func(c *paint.Canvas) {
		if !v.holding() {
			return
		}
		box := board.Bounds(v.hand.Cells)
		reach, middle := max(-box.Min.X, -box.Min.Y, box.Max.X, box.Max.Y)+1, c.Image.Rect.Size().Div(2)
		side := min(int(largestCell*c.Scale), middle.X/reach)
		paintCells(c, middle.Sub(image.Pt(side/2, side/2)), side, v.hand.Cells, v.look().tiles[v.hand.Piece])
	})
}

// trace follows a drag that carries nothing. It lays the piece whose cells it has
// crossed, which copies a piece from a table in one stroke.
func (v *boardView) trace(from, to image.Point, done bool) bool {
	switch {
	case v.slide != nil && v.slide(from, to, done):
		return true
	case v.grid.Zoomed() || done && v.stroke.Cells == nil:
		v.stroke = grid.Stroke{}
		return false
	}
	free, l := v.puzzle().Uncovered(), v.look()
	if l.staysInLayer(from, to) {
		v.stroke.Extend(from, to, func(at image.Point) bool { return free.Contains(l.cell(at)) })
	}
	if !done {
		return true
	}
	cells := l.stroked(v.stroke)
	v.stroke = grid.Stroke{}
	switch piece, ok := board.Traced(v.puzzle(), cells); {
	case v.solid():
		v.mark(cells...)
	case len(cells) == 1 && (!ok || l.missingPegs() > 0):
		v.tap(pointOf(cells[0]), widgets.ByTap) // A tap that slipped.
	case ok:
		v.put(piece)
	default:
		v.env.Feedback.Refuse(words.M("pentomino.noSuchPiece"))
	}
	return true
}
