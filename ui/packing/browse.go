package packing

import (
	"image"

	"hirameki/model/drawing"
	"hirameki/model/packing/play"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// browsePage counts the ways to finish a board, and shows them one at a time.
type browsePage struct {
	*screen
	puzzle polyomino.Puzzle
	set    *play.PieceSet

	counts play.Count
	wanted int // from 0
	shown  int
	tiling []polyomino.Placement
}

func (s *screen) browse(puzzle polyomino.Puzzle) {
	s.env.Nav.ReplacePage((&browsePage{screen: s, puzzle: puzzle, set: play.NewPieceSet(puzzle)}).page)
}

func (p *browsePage) page() *page.Page {
	e, puzzle := p.env, p.puzzle
	p.game.Count(puzzle, 0, func(c play.Count) { p.counts = c })
	p.fetch(0)

	jump := func(caption string, by int) *page.Part {
		return page.Button(page.Action{
			Label: words.Plain(caption), Spoken: page.If(by < 0, words.M("pentomino.jumpBack", words.Count(-by)), words.M("pentomino.jumpOn", words.Count(by))),
			Do: func() { p.turn(by) }, Enabled: func() bool { return p.place(by) != p.wanted },
		})
	}
	next := func() { p.turn(1) }
	return &page.Page{
		Title: words.M("pentomino.solutions"), Back: func() { e.Nav.ReplacePage(p.Page) }, Status: p.status,
		Board: grid.New(e.Boards, grid.Board{
			Size: func() (int, int) { return puzzle.Shape.Width(), puzzle.Shape.Height() },
			Paint: func(f *grid.Frame) {
				if deal := p.game.Deal(); deal.Mode == play.Calendar && !p.game.Watching {
					p.paintCalendar(f, puzzle.Shape)
				} else {
					paintShape(f, puzzle.Shape)
				}
				paintPieces(f, pieceTiles(puzzle, p.set), p.tiling, 0)
			},
			Describe: func() grid.Description { return describeBoard(puzzle.Shape, p.set, p.tiling) },
			Tap:      func(image.Point, widgets.Input) { next() },
		}),
		Figure: func() drawing.Figure { return drawing.Packing(puzzle, p.tiling) },
		Controls: []*page.Part{
			page.Row(jump("−100", -100), jump("−10", -10), jump("+10", 10), jump("+100", 100)),
			page.Row(
				page.Button(page.Action{Label: words.M("app.previous"), Icon: theme.Back, Do: func() { p.turn(-1) }, Enabled: func() bool { return p.wanted > 0 }}),
				page.When(p.game.Counting.Busy, page.Button(page.Action{Label: words.M("app.stop"), Icon: theme.Stop, Do: p.game.Counting.Stop})),
				page.Button(page.Action{Label: words.M("app.next"), Icon: theme.Forward, Style: page.Primary, Do: next, Enabled: func() bool { return p.place(1) != p.wanted }}),
			),
		},
		Rules: page.Rules(words.M("pentomino.browseRules"), paintRules), Enter: next,
	}
}

// place returns the solution that lies so many on from the wanted one.
func (p *browsePage) place(by int) int {
	n := p.wanted + by
	if p.counts.Complete {
		n = min(n, int(p.counts.Distinct)-1)
	}
	return max(n, 0)
}

func (p *browsePage) turn(by int) {
	if n := p.place(by); n != p.wanted {
		p.fetch(n)
	}
}

func (p *browsePage) fetch(n int) {
	p.wanted = n
	p.game.Browse(p.puzzle, n, func(tiling []polyomino.Placement) {
		if tiling != nil {
			p.tiling, p.shown = tiling, n
		}
		p.wanted = p.shown
	})
}

func (p *browsePage) status() page.Status {
	number := words.Int("Number", p.shown+1)
	totals := []words.Arg{words.Count(p.counts.Distinct), words.Int("Total", p.counts.Total)}
	switch {
	case p.counts.Complete && p.counts.Total == 0:
		why := words.M("pentomino.impossible")
		if o, blocked := p.puzzle.Obstacle(); blocked {
			why = explain(o, p.set)
		}
		return page.Status{Tone: page.Bad, Headline: words.M("pentomino.noSolution"), Detail: why}
	case p.counts.Complete:
		return page.Status{Headline: words.M("pentomino.solutionOf", number, words.Count(p.counts.Distinct)), Detail: page.If(p.counts.Total == p.counts.Distinct,
			words.M("pentomino.countedAll", words.Count(p.counts.Total)), words.M("pentomino.counted", totals...))}
	}
	return page.Status{
		Headline: page.If(p.tiling == nil, words.M("pentomino.searching"), words.M("pentomino.solution", number)),
		Detail:   page.If(p.game.Counting.Busy(), words.M("pentomino.counting"), words.M("pentomino.countedSoFar", totals...)),
	}
}
