package packing

import (
	"image"

	"hirameki/model"
	"hirameki/model/drawing"
	"hirameki/model/packing/board"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// browsePage counts the ways to finish a board, and shows them one at a time.
type browsePage struct {
	*solveScreen
	puzzle polyomino.Puzzle
	set    *board.PieceSet

	counts board.Count
	wanted int // from 0
	number int // of the one on show
	tiling []polyomino.Placement
}

func (s *solveScreen) browse(puzzle polyomino.Puzzle) {
	p := &browsePage{solveScreen: s, puzzle: puzzle, set: board.NewPieceSet(puzzle)}
	board.CountOn(p.game.Counting, p.puzzle, 0, func(c board.Count) { p.counts = c })
	p.fetch(0)

	jump := func(caption string, by int) *page.Part {
		return page.Button(page.Action{
			Label: words.Plain(caption), Spoken: page.If(by < 0, words.M("pentomino.jumpBack", words.Count(-by)), words.M("pentomino.jumpOn", words.Count(by))),
			Do: func() { p.turn(by) }, Enabled: func() bool { return p.place(by) != p.wanted },
		})
	}
	next := func() { p.turn(1) }
	b := p.still(p.look, func() []polyomino.Placement { return page.If(p.tiling == nil, p.puzzle.Placed, p.tiling) })
	b.Tap = func(image.Point, widgets.Input) { next() }
	s.env.Nav.Push(&page.Page{
		Title: words.M("pentomino.solutions"), Status: p.status, Board: grid.New(p.env.Boards, b),
		Figure: func() drawing.Figure { return drawing.Packing(p.puzzle, p.tiling) },
		Controls: []*page.Part{
			s.withTurnButtons(page.Tight(jump("−100", -100), jump("−10", -10), jump("+10", 10), jump("+100", 100)), puzzle.Shape.Grid().Solid),
			page.Row(
				page.Button(page.Action{Label: words.M("app.previous"), Icon: theme.Back, Do: func() { p.turn(-1) }, Enabled: func() bool { return p.wanted > 0 }}),
				page.When(p.game.Counting.Busy, page.Button(page.Action{Label: words.M("app.stop"), Icon: theme.Stop, Do: p.game.Counting.Stop})),
				page.Button(page.Action{Label: words.M("app.next"), Icon: theme.Forward, Style: page.Primary, Do: next, Enabled: func() bool { return p.place(1) != p.wanted }}),
			),
		},
		Rules: page.Rules(words.M("pentomino.browseRules"), paintRules), Enter: next, Keys: page.If(puzzle.Shape.Grid().Solid(), s.turnKeys(), nil),
	})
}

func (p *browsePage) look() look { return p.lookOf(p.puzzle, p.set) }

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
	q := board.Ask(p.puzzle)
	q.Tiling = n
	model.RunTask(p.game.Browsing, board.TilingJob, 0, q, func(tiling []polyomino.Placement, _ error) {
		if tiling != nil {
			p.tiling, p.number = tiling, n
		}
		p.wanted = p.number
	})
}

func (p *browsePage) status() page.Status {
	number := words.Int("Number", p.number+1)
	totals := []words.Arg{words.Count(p.counts.Distinct), words.Int("Total", p.counts.Total)}
	switch {
	case p.counts.Complete && p.counts.Total == 0:
		if o, blocked := p.set.Obstacle(); blocked {
			return noSolution(p.look().explain(o))
		}
		return noSolution(page.If(len(p.puzzle.Placed) > 0, words.M("pentomino.blockedByYours"), words.M("pentomino.impossible")))
	case p.counts.Complete:
		return page.Status{Headline: words.M("pentomino.solutionOf", number, words.Count(p.counts.Distinct)), Detail: page.If(p.counts.Total == p.counts.Distinct,
			words.M("pentomino.countedAll", words.Count(p.counts.Total)), words.M("pentomino.counted", totals...))}
	}
	return page.Status{
		Progress: p.counts.Done,
		Headline: page.If(p.tiling == nil, words.M("pentomino.searching"), words.M("pentomino.solution", number)),
		Detail:   page.If(p.game.Counting.Busy(), words.M("pentomino.counting", totals...), words.M("pentomino.countedSoFar", totals...)),
	}
}
