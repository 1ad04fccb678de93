package packing

import (
	"fmt"
	"image"

	"hirameki/model/packing/play"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

var figureNames = [play.Figures]words.Message{
	play.Rect6x10: words.Plain("6×10"), play.Rect5x12: words.Plain("5×12"),
	play.Rect4x15: words.Plain("4×15"), play.Rect3x20: words.Plain("3×20"),
	play.Holed8x8: words.Plain("8×8"),
	play.Heart:    words.M("pentomino.heart"), play.House: words.M("pentomino.house"),
	play.Tree: words.M("pentomino.tree"), play.Mushroom: words.M("pentomino.mushroom"),
	play.Crown: words.M("pentomino.crown"), play.Boat: words.M("pentomino.boat"),
	play.Gate: words.M("pentomino.gate"), play.Mug: words.M("pentomino.mug"),
	play.Cat: words.M("pentomino.cat"), play.Bulb: words.M("pentomino.bulb"),
	play.Rocket: words.M("pentomino.rocket"), play.Stairs: words.M("pentomino.stairs"),
}

// boxName is a box's size as packing puzzles give it: rows first.
func boxName(box polyomino.Shape) words.Message {
	return words.Plain(fmt.Sprintf("%d×%d", box.Height(), box.Width()))
}

func spokenBox(box polyomino.Shape) words.Message {
	return words.M("pentomino.box", words.Int("Rows", box.Height()), words.Int("Columns", box.Width()))
}

// list is one of the lists under Boards.
type list uint8

const (
	ladderList list = iota
	shapeList
	ownList
)

func (p *playPage) boardsSheet() *page.Sheet {
	return &page.Sheet{Title: words.M("app.boards"), Body: func() *page.Part {
		shown := ladderList
		if deal := p.game.Deal(); deal.Mode == play.Own {
			_, isFigure := play.FigureOf(deal)
			shown = page.If(isFigure, shapeList, ownList)
		}
		showing := func(l list) func() bool { return func() bool { return shown == l } }
		return page.Column(
			page.Row(
				page.Button(page.Action{Label: words.M("pentomino.mine"), Do: p.newPuzzle}),
				page.Button(page.Action{Label: words.M("pentomino.calendar"), Do: func() { p.play(p.todaysCalendar()) }}),
				page.Wide(1.15, page.Button(page.Action{Label: words.M("pentomino.solveToday"), Do: p.solveToday})),
			),
			page.Radio[list]{Label: words.M("app.boards"), Value: page.Field(&shown), Options: []page.Option[list]{
				{Value: ladderList, Label: words.M("pentomino.ladders")},
				{Value: shapeList, Label: words.M("pentomino.shapes")},
				{Value: ownList, Label: words.M("pentomino.ownPuzzles")},
			}}.Bare(),
			page.When(showing(ladderList), p.ladders()),
			page.When(showing(shapeList), gallery(func(f play.Figure) { p.play(play.OwnDeal(f.Puzzle())) })),
			page.When(showing(ownList), p.ownPuzzles()),
		)
	}}
}

type ladderGroup struct {
	name        words.Message
	first, last int
}

func ladderGroups() []ladderGroup {
	groups := []ladderGroup{{name: words.M("pentomino.groupSmall")}, {name: words.M("pentomino.groupHigher")}, {name: words.M("pentomino.groupBox")}}
	first := 1
	for i, last := range play.LadderGroups {
		groups[i].first, groups[i].last, first = first, last, last+1
	}
	return groups
}

func (p *playPage) ladders() *page.Part {
	g := p.game
	var parts []*page.Part
	if ladder := g.Deal().Ladder; g.RungNumber() > 0 && g.Climbed(ladder) > 0 {
		parts = append(parts, p.rungs(ladder))
	}
	for _, group := range ladderGroups() {
		var buttons []*page.Part
		for ladder := group.first; ladder <= group.last; ladder++ {
			buttons = append(buttons, page.CaptionButton(
				func() words.Message { return page.Number(ladder) },
				func() words.Message { return page.Fraction(g.Climbed(ladder), play.Rungs(ladder)) },
				func() page.Action {
					return page.Action{
						Label:    words.M("pentomino.ladder", words.Int("Ladder", ladder)),
						Do:       func() { p.play(g.LadderDeal(ladder)) },
						Selected: func() bool { return g.Deal().Ladder == ladder },
					}
				}))
		}
		parts = append(parts, page.Section(group.name, page.Flow(60, []int{4}, buttons...)))
	}
	return page.Column(parts...)
}

// rungs lists a ladder's puzzles as far as they have been reached, to play again for more stars.
func (p *playPage) rungs(ladder int) *page.Part {
	g := p.game
	var buttons []*page.Part
	for rung := 1; rung <= g.Reached(ladder); rung++ {
		buttons = append(buttons, page.ContentButton(5, page.Lines(
			page.High(19, page.Text(page.Strong.Centered(), page.Number(rung))),
			page.Stars(15, func() int { return g.RungStars(ladder, rung) }),
		), func() page.Action {
			return page.Action{
				Label:    words.M("pentomino.rung", words.Int("Rung", rung)),
				Do:       func() { p.play(play.Rung(ladder, rung)) },
				Selected: func() bool { return g.Deal().Ladder == ladder && g.RungNumber() == rung },
			}
		}))
	}
	return page.Section(words.M("pentomino.thisLadder"), page.Flow(60, []int{4}, buttons...))
}

// ownPuzzles lists what the player made or brought. Removing one takes a second tap, as it cannot be undone.
func (p *playPage) ownPuzzles() *page.Part {
	deals := p.game.OwnPuzzles()
	var asked play.Deal
	rows := []*page.Part{page.When(func() bool { return len(p.game.OwnPuzzles()) == 0 }, page.Text(page.Caption, words.M("pentomino.noneKept")))}
	for _, deal := range deals {
		board, place := deal.Board(), deal.Place()
		name := words.M("pentomino.ownName", words.Count(len(board.Pieces)), words.Nested("Size", boxName(board.Shape)))
		content := page.Row(
			page.Fixed(72, page.Picture(widgets.Touch, func(c *paint.Canvas) { paintThumbnail(c, board) })),
			page.Text(page.Body, name),
		)
		kept := func() bool {
			_, ok := p.game.Kept(place)
			return ok
		}
		rows = append(rows, page.When(kept, page.Row(
			page.ContentButton(5, content, func() page.Action {
				return page.Action{Label: name, Selected: func() bool { return p.game.Deal() == deal }, Do: func() {
					p.showBoard()
					p.game.OpenOwn(deal)
					p.moved()
				}}
			}),
			page.Fixed(80, page.LiveButton(func() page.Action {
				if asked == deal {
					return page.Action{Label: words.M("pentomino.reallyRemove"), Tone: page.Bad, Do: func() { p.dealt(p.game.Remove(deal)) }}
				}
				return page.Action{Label: words.M("pentomino.remove"), Icon: theme.Trash, Style: page.Tool, Do: func() { asked = deal }}
			})),
		)))
	}
	return page.Column(rows...)
}

// paintThumbnail draws a puzzle small, with the pieces that it begins with.
func paintThumbnail(c *paint.Canvas, p polyomino.Puzzle) {
	f, tiles := paintFigure(c, p.Shape, c.Palette.Faint), pieceTiles(p, play.NewPieceSet(p))
	for _, placed := range p.Placed {
		for _, cell := range placed.Cells {
			c.Box(f.Rect(image.Pt(cell.X, cell.Y)), 0, tiles[placed.Piece].Fill)
		}
	}
}

func gallery(choose func(play.Figure)) *page.Part {
	var buttons []*page.Part
	for figure := range play.Figures {
		shape, action := figure.Puzzle().Shape, page.Action{Label: figureNames[figure], Do: func() { choose(figure) }}
		if figure <= play.Holed8x8 {
			action.Spoken = spokenBox(shape)
		}
		buttons = append(buttons, page.ContentButton(5, page.Lines(
			page.Picture(48, func(c *paint.Canvas) { paintFigure(c, shape, theme.Pieces[int(figure)%len(theme.Pieces)]) }),
			page.High(19, page.Text(page.Caption.Centered(), action.Label)),
		), func() page.Action { return action }))
	}
	return page.Flow(60, []int{4}, buttons...)
}
