package packing

import (
	"fmt"
	"image"
	"slices"
	"time"
	"unicode"

	"fyne.io/fyne/v2"

	"hirameki/model/packing/play"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/sound"
	"hirameki/ui/widgets"
)

func (p *playPage) holding() bool { return p.hand != nil }

func (p *playPage) holds(kind int) bool {
	return p.holding() && p.game.Set().KindOf[p.hand.Piece] == kind
}

func (p *playPage) slots() []slot {
	g := p.game
	set, tiles := g.Set(), pieceTiles(g.Position(), g.Set())
	slots := make([]slot, len(set.Kinds))
	for kind, copies := range set.Kinds {
		s := slot{tile: tiles[copies[0]], rest: g.Pick(copies[0]).Cells, left: len(set.Free(kind, g.Position().Placed))}
		if p.holds(kind) {
			s.held = p.hand.Cells
		}
		s.isNew = p.arriving && set.Letters[copies[0]] == play.Newcomer(g.Deal().Ladder, g.RungNumber())
		slots[kind] = s
	}
	return slots
}

// copyOf returns the copy of a kind to take in hand: one from the tray, or else one from the board.
func (p *playPage) copyOf(kind int) int {
	set := p.game.Set()
	return slices.Concat(set.Free(kind, p.game.Position().Placed), set.Kinds[kind])[0]
}

// pick takes a kind of piece in hand, or lets go of it.
func (p *playPage) pick(kind int) {
	switch {
	case !p.at(laying)():
	case p.holds(kind):
		p.letGo()
	default:
		p.letGo()
		p.lift(p.game.Pick(p.copyOf(kind)), nil)
	}
}

// pickLetter picks by a key. Where the capital is in hand and the small letter is another kind, it goes on to that.
func (p *playPage) pickLetter(letter rune) {
	set := p.game.Set()
	capital, small := slices.Index(set.Letters, letter), slices.Index(set.Letters, unicode.ToLower(letter))
	switch {
	case capital < 0:
		p.env.Feedback.Play(sound.Bad)
	case small >= 0 && p.holds(set.KindOf[capital]):
		p.pick(set.KindOf[small])
	default:
		p.pick(set.KindOf[capital])
	}
}

func (p *playPage) lift(h play.Hand, aim *image.Point) {
	if p.game.TakeBack(h.Piece) {
		p.moved()
	}
	p.hand, p.aim, p.choosingDate = &h, aim, false
	p.env.Feedback.Play(sound.Click)
}

// letGo empties the hand. A piece that was being dragged stays where it was.
func (p *playPage) letGo() {
	p.hand, p.aim = nil, nil
	p.carrier.LetGo()
}

func (p *playPage) escape() bool {
	busy := p.holding() || p.choosingDate || !p.at(laying)()
	p.goTo(laying)
	return busy
}

// pointed follows the mouse or the key cursor, which take over from a tap's aim.
func (p *playPage) pointed() {
	if !p.carrier.Dragging() {
		p.aim = nil
	}
}

func (p *playPage) turn(turned func(play.Hand) play.Hand) {
	if p.holding() {
		p.hand = new(turned(*p.hand))
	} else {
		p.env.Feedback.Refuse(words.M("pentomino.pickFirst"))
	}
}

func (p *playPage) rotate() { p.turn(play.Hand.Rotated) }

func (p *playPage) flip() {
	if p.game.Position().Flip {
		p.turn(play.Hand.Flipped)
	} else {
		p.env.Feedback.Refuse(words.M("pentomino.noFlip"))
	}
}

// wheel rotates the piece in hand. A touchpad sends a stream of small steps, so not every one counts.
func (p *playPage) wheel(down bool) {
	const pause = 140 * time.Millisecond
	if now := p.env.Tasks.Now(); p.holding() && now.Sub(p.lastWheel).Abs() >= pause {
		p.lastWheel = now
		p.turn(page.If(down, play.Hand.Rotated, play.Hand.RotatedBack))
	}
}

func (p *playPage) rightClick() {
	if p.holding() {
		p.turn(page.If(p.game.Position().Flip, play.Hand.Flipped, play.Hand.Rotated))
	}
}

// secondaryTap is a second finger during a drag, and at other times a right click.
func (p *playPage) secondaryTap() {
	if p.holding() && p.carrier.Dragging() {
		p.hand = new(p.hand.Cycled(p.game.Position().Flip))
	} else {
		p.rightClick()
	}
}

func (p *playPage) tap(at image.Point, by widgets.Input) {
	under, covered := play.PieceAt(p.game.Position().Placed, cellOf(at))
	switch {
	case !p.at(laying)():
		p.draw(at)
	case p.showsDates():
		p.chooseDate(at)
	case covered:
		p.lift(play.Grab(under, cellOf(at)), &at)
	case !p.holding():
		p.env.Feedback.Refuse(words.M("pentomino.pickFirst"))
	default:
		p.tapWithPiece(at, by)
	}
}

func (p *playPage) tapWithPiece(at image.Point, by widgets.Input) {
	switch landing, fits := play.Landing(p.game.Position(), *p.hand, cellOf(at)); {
	case !fits:
		p.aim = &at
		p.env.Feedback.Refuse(words.M("pentomino.noFit"))
	case by == widgets.ByTap && p.env.Settings.PreviewTap && (p.aim == nil || *p.aim != at):
		p.aim = &at
		p.env.Feedback.Notify(page.Neutral, words.M("pentomino.tapAgain"))
	default:
		p.put(landing)
	}
}

func (p *playPage) put(at polyomino.Placement) {
	if err := p.game.Put(at); err != nil {
		p.env.Feedback.Fail(err)
		return
	}
	p.moved()
	p.reveal(at.Cells)
	if p.settling = 1; p.in(play.Solved)() {
		p.grid.Celebrate()
		p.env.Feedback.Play(sound.Clear)
	} else {
		p.grid.Animate(140 * time.Millisecond)
		p.env.Feedback.Play(sound.Click)
	}
}

// dragOnBoard carries the piece that a drag began on, or else the one in hand.
// On a zoomed board it leaves the drag alone, to scroll.
func (p *playPage) dragOnBoard(from image.Point, to fyne.Position, done bool) bool {
	if !p.carrier.Dragging() {
		if done || p.grid.Zoomed() || !p.at(laying)() || p.choosingDate {
			return false
		}
		if under, ok := play.PieceAt(p.game.Position().Placed, cellOf(from)); ok {
			p.hand = new(play.Grab(under, cellOf(from)))
		} else if !p.holding() {
			return false
		}
	}
	p.carrier.Move(to, done)
	return true
}

func (p *playPage) dragFromTray(kind int, to fyne.Position, done bool) {
	if !p.carrier.Dragging() {
		if done {
			return
		}
		if p.choosingDate = false; !p.holds(kind) {
			p.hand = new(p.game.Pick(p.copyOf(kind)))
		}
	}
	p.carrier.Move(to, done)
}

// carry follows a dragged piece. Dropped where it does not fit, it stays in hand.
func (p *playPage) carry(to image.Point, onBoard, done bool) {
	if p.aim = page.If(onBoard, &to, nil); !done {
		return
	}
	if landing, fits := play.Landing(p.game.Position(), *p.hand, cellOf(to)); fits && onBoard {
		p.put(landing)
	} else if p.lift(*p.hand, p.aim); onBoard {
		p.env.Feedback.Notify(page.Neutral, words.M("pentomino.noFit"))
	}
}

// carried is the dragged piece while it is off the board, held by the same cell as on it.
func (p *playPage) carried() *page.Part {
	return page.LivePicture(0, func() string { return fmt.Sprint(p.hand) }, func(c *paint.Canvas) {
		if !p.holding() {
			return
		}
		box := play.Bounds(p.hand.Cells)
		reach, middle := max(-box.Min.X, -box.Min.Y, box.Max.X, box.Max.Y)+1, c.Image.Rect.Size().Div(2)
		side := min(int(largestCell*c.Scale), middle.X/reach)
		paintCells(c, middle.Sub(image.Pt(side/2, side/2)), side, p.hand.Cells, pieceTiles(p.game.Position(), p.game.Set())[p.hand.Piece])
	})
}

// trace follows a drag that carries nothing. In the editor it draws. Otherwise it
// lays the piece whose cells it has crossed, which copies a piece from a table in one stroke.
func (p *playPage) trace(from, to image.Point, done bool) bool {
	switch {
	case p.grid.Zoomed() || p.choosingDate || done && p.stroke.Cells == nil:
		p.stroke = grid.Stroke{}
		return false
	case !p.at(laying)():
		p.drawStroke(from, to, done)
		return true
	}
	free := p.game.Position().Uncovered()
	if p.stroke.Extend(from, to, func(at image.Point) bool { return free.Has(at.X, at.Y) }); !done {
		return true
	}
	cells := cellsOf(p.stroke.Cells)
	p.stroke = grid.Stroke{}
	if piece, ok := play.Traced(p.game.Position(), cells); ok {
		p.put(piece)
	} else if len(cells) == 1 {
		p.tap(image.Pt(cells[0].X, cells[0].Y), widgets.ByTap) // A tap that slipped.
	} else {
		p.env.Feedback.Refuse(words.M("pentomino.noSuchPiece"))
	}
	return true
}
