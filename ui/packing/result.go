package packing

import (
	"fmt"
	"image"
	"time"

	"hirameki/model"
	"hirameki/model/packing/play"
	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// sequel is what a solved board leads to.
type sequel struct {
	deal        play.Deal
	button, why words.Message
	// newcomer is the letter of the piece that the next rung adds, or 0.
	newcomer rune
}

func (p *playPage) sequel() sequel {
	g := p.game
	deal := g.Deal()
	if figure, ok := play.FigureOf(deal); ok && deal.Mode == play.Own {
		figure = (figure + 1) % play.Figures
		return sequel{deal: play.OwnDeal(figure.Puzzle()), button: words.M("pentomino.nextShape"), why: words.M("pentomino.nextIs", words.Nested("Name", figureNames[figure]))}
	}
	if deal.Mode == play.Calendar {
		return sequel{deal: deal.DaysOn(1), button: words.M("pentomino.nextDay"), why: words.M("pentomino.everyDate")}
	}
	if back, interrupted := g.Previous(); interrupted && deal.Mode == play.Daily && back.Deal.Mode != play.OnLadder {
		return sequel{deal: back.Deal, button: words.M("app.backToGame"), why: words.M("pentomino.waiting")}
	}
	ladder, rung := g.Next()
	name := words.M("pentomino.ladder", words.Int("Ladder", ladder))
	next := sequel{deal: play.Rung(ladder, rung), button: name, why: words.M("pentomino.nextIs", words.Nested("Name", name))}
	switch {
	case deal.Mode == play.OnLadder && g.RungNumber() < play.Rungs(deal.Ladder):
		next.newcomer = play.Newcomer(ladder, rung)
		next.button, next.why = words.M("pentomino.nextRung"), words.M("pentomino.nextPiece", words.Text("Piece", string(next.newcomer)))
	case deal.Mode == play.OnLadder:
		top := g.Progress(deal.Ladder, deal.Ladder)
		next.why = page.Join(words.M("pentomino.ladderDone", words.Count(top.Stars), words.Int("Total", page.MaxStars*top.Rungs)), next.why)
	}
	return next
}

// nextAction is the one clear step after a board is finished.
func (p *playPage) nextAction() page.Action {
	if p.in(play.Answered)() && !p.dealtAs(play.Calendar)() {
		return page.Action{Label: words.M("pentomino.hideAnswer"), Icon: theme.Undo, Do: func() {
			p.game.Undo()
			p.moved()
		}}
	}
	next := p.sequel()
	return page.Action{Label: next.button, Icon: theme.Play, Style: page.Primary, Do: func() {
		if p.play(next.deal); next.newcomer != 0 && !p.game.CanRestart() {
			p.arriving, p.settling = true, 0
			p.grid.Animate(900 * time.Millisecond)
		}
	}}
}

// nextCard shows what comes after a solved board: beside its words, or above them in a window with room.
func (p *playPage) nextCard() *page.Part {
	picture := func(height float32) *page.Part {
		return page.LivePicture(height, func() play.Deal { return p.sequel().deal }, func(c *paint.Canvas) {
			if next := p.sequel(); next.newcomer != 0 {
				paintPentomino(c, c.Image.Rect, c.Image.Rect.Dy()/3, next.newcomer)
			} else {
				shape := next.deal.Board().Shape
				paintShape(grid.Fit(c, shape.Width(), shape.Height()), shape)
			}
		})
	}
	why := func() words.Message { return p.sequel().why }
	roomy := func() bool {
		size := p.env.Nav.Size()
		return size.Height >= 640 && size.Width > 1.2*size.Height
	}
	return page.ContentButton(widgets.Pad, page.Lines(
		page.Unless(roomy, page.Row(page.Fixed(104, picture(76)), page.LiveText(page.Body, why))),
		page.When(roomy, page.Column(picture(132), page.Space(4), page.LiveText(page.Heading.Centered(), why))),
	), func() page.Action {
		return page.Action{Label: words.M("app.next"), Style: page.Panel, Do: p.nextAction().Do}
	})
}

// answerControls are what can be done with the solver's answer.
func (p *playPage) answerControls() *page.Part {
	return page.Column(
		page.Row(
			page.Button(page.Action{Label: words.M("pentomino.otherAnswers"), Icon: theme.Book, Do: func() { p.browse(p.laidByPlayer()) }}),
			page.Button(page.Action{Label: words.M("pentomino.watchSearch"), Icon: theme.Play, Do: p.watchFromHere}),
		),
		page.Button(p.env.Sheets.TakeAway()),
	)
}

func (p *playPage) share() page.Action { return p.env.Shell.AfterDaily() }

func (*screen) Rate(r model.Result) (int, words.Message) { return play.Stars(r), describeResult(r) }

// ladderStrip shows a ladder as rising bars: solved ones filled, and the one being played marked.
func (p *playPage) ladderStrip() *page.Part {
	g := p.game
	key := func() string { return fmt.Sprint(g.Deal(), g.Phase()) }
	return page.LivePicture(widgets.Touch, key, func(c *paint.Canvas) {
		ladder, r := g.Deal().Ladder, c.Image.Rect.Inset(int(4*c.Scale))
		if g.RungNumber() == 0 {
			return
		}
		rungs := play.Rungs(ladder)
		step := r.Dx() / rungs
		for rung := 1; rung <= rungs; rung++ {
			bar := image.Rect(r.Min.X+(rung-1)*step, r.Max.Y-r.Dy()*(rung+3)/(rungs+3), r.Min.X+rung*step-step/5, r.Max.Y)
			fill := page.If(rung <= g.Climbed(ladder), theme.Success, c.Palette.Control)
			if rung == g.RungNumber() {
				c.Box(bar, step/5, c.Palette.Text)
				bar = bar.Inset(int(2 * c.Scale))
			}
			c.Box(bar, step/6, fill)
		}
	})
}

// Records implements page.RecordsScreen.
func (s *screen) Records() *page.Part {
	groups := ladderGroups()
	all := s.game.Progress(1, groups[len(groups)-1].last)
	lines := []*page.Part{page.RecordLine(page.Strong, words.M("pentomino.ladders"), page.StarsOf(all.Stars, page.MaxStars*all.Rungs))}
	for _, group := range groups {
		progress := s.game.Progress(group.first, group.last)
		lines = append(lines, page.RecordLine(page.Caption, group.name, words.M("pentomino.record", words.Int("Solved", progress.Solved), words.Int("Total", progress.Rungs), words.Count(progress.Stars))))
	}
	return page.Lines(lines...)
}
