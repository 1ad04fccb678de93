package samegame

import (
	"fmt"
	"image"
	"slices"

	"hirameki/model"
	"hirameki/model/samegame/play"
	"hirameki/model/samegame/position"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// noMove is the chosen move of a review in which none has been chosen.
const noMove = -1

// review is the page that sets each move of a finished game against the solver's.
type review struct {
	*play.Review
	screen *playScreen
	grid   *grid.Grid
	chosen int
}

func (s *playScreen) reviewPage() *page.Page {
	r := &review{Review: s.game.BeginReview(s.env.Feedback.Fail), screen: s, chosen: noMove}
	r.grid = grid.New(s.env.Boards, grid.Board{Size: s.gridBoard().Size, Paint: r.paint, Tap: r.tap, Describe: func() grid.Description {
		marked, crossed := r.groups()
		return look{}.describe(r.shown().Board, marked, crossed)
	}})
	p := s.page()
	p.Title, p.Board, p.Status, p.Controls, p.Scoreboard = words.M("samegame.review"), r.grid, r.status, r.controls(), false
	p.Enter = func() {
		if a := r.step(); a.Applies() && !a.NotByEnter {
			a.Do()
		}
	}
	return &p
}

func (r *review) shown() position.Position { return r.At(max(r.chosen, 0)) }

func (r *review) reachable(at int) words.Message {
	return figure(r.Reachable(at), r.At(0).Rules.Relaxed)
}

// groups returns the best group of the chosen move, and the player's if that was another.
func (r *review) groups() (marked, crossed []samegame.Move) {
	if r.chosen == noMove {
		return nil, nil
	} else if better := r.Better(r.chosen); better != nil {
		return better, r.Played(r.chosen)
	}
	return r.Played(r.chosen), nil
}

// choose shows the position before a move, if the review has come that far. That is help, as the status has said.
func (r *review) choose(move int) {
	if r.Surveyed() < r.Moves() {
		r.screen.game.MarkHelped(model.Hinted)
		r.chosen = min(max(move, r.Surveyed()), r.Moves()-1)
		reveal(r.grid, slices.Concat(r.Better(r.chosen), r.Played(r.chosen)))
	}
}

// playOn goes back to the chosen move, with the better one marked.
func (r *review) playOn() {
	r.screen.game.PlayOn(r.chosen)
	r.screen.env.Nav.Pop()
	r.screen.moved()
}

// tap plays on from the chosen move with any group that can be removed there.
func (r *review) tap(cell image.Point, _ widgets.Input) {
	if move := moveAt(cell, r.shown().Board.Height()); r.chosen != noMove && r.shown().Removable(move) != nil {
		r.playOn()
		r.screen.play(move)
	}
}

func (r *review) controls() []*page.Part {
	const chartHeight = 84
	turn := func(label words.Message, icon theme.Icon, by int) *page.Part {
		return page.IconButton(page.Action{Label: label, Icon: icon, Do: func() { r.choose(r.chosen + by) }})
	}
	var costly []*page.Part
	for i := range play.CostlyMoves {
		move := func() int { return r.Costliest()[i] }
		name := func() words.Message { return words.M("samegame.move", words.Int("Number", move()+1)) }
		cost := func() words.Message {
			n := r.Cost(move())
			return page.If(r.At(0).Rules.Relaxed, words.M("samegame.costTaps", words.Count(n)), words.M("samegame.cost", words.Count(n)))
		}
		costly = append(costly, page.When(func() bool { return r.Done() && i < len(r.Costliest()) }, page.CaptionButton(name, cost, func() page.Action {
			return page.Action{Label: name(), Do: func() { r.choose(move()) }, Selected: func() bool { return r.chosen == move() }}
		})))
	}
	describe := func() words.Message {
		return words.M("samegame.chart", words.Nested("Before", r.reachable(0)), words.Nested("After", r.reachable(r.Moves())))
	}
	picture := page.LivePicture(chartHeight, func() string { return fmt.Sprint(r.chart()) }, func(c *paint.Canvas) { r.chart().paint(c) })
	return []*page.Part{
		page.Tappable(page.Described(describe, picture), func(share float32) { r.choose(r.chart().moveAt(share)) }),
		page.High(48, page.Row(costly...)),
		page.Row(turn(words.M("samegame.earlier"), theme.Back, -1), page.LiveButton(r.step), turn(words.M("samegame.later"), theme.Forward, 1)),
	}
}

// step is the review's prominent button: to the costliest move, and then on from it.
func (r *review) step() page.Action {
	switch costliest := r.Costliest(); {
	case r.chosen != noMove:
		return page.Action{Label: words.M("samegame.playOn"), Style: page.Primary, Do: r.playOn}
	case r.Done() && len(costliest) == 0:
		return page.Action{Label: words.M("app.done"), Style: page.Primary, Do: r.screen.env.Nav.Pop}
	default:
		return page.Action{Label: words.M("samegame.showCostliest"), Style: page.Primary, Enabled: r.Done, NotByEnter: true, Do: func() {
			r.choose(slices.MaxFunc(costliest, func(a, b int) int { return r.Cost(a) - r.Cost(b) }))
		}}
	}
}

func (r *review) status() page.Status {
	status := page.Status{Headline: scoreOf(r.At(r.Moves())), Detail: words.M("samegame.reviewHelp")}
	if !r.Done() {
		status.Progress = max(r.Progress(), 0.01)
	}
	if r.chosen == noMove {
		if !r.Done() {
			status.Detail = words.M("samegame.reviewing")
		} else if len(r.Costliest()) == 0 {
			status.Detail = words.M("samegame.noSlip")
		}
		return status
	}
	before, after := words.Nested("Before", r.reachable(r.chosen)), words.Nested("After", r.reachable(r.chosen+1))
	status.Headline = words.M("samegame.moveOf", words.Int("Number", r.chosen+1), words.Count(r.Moves()))
	switch {
	case r.Cost(r.chosen) == 0:
		status.Detail = words.M("samegame.goodMove", before)
	case r.Proven(r.chosen):
		status.Detail = words.M("samegame.costlyProven", before, after)
	default:
		status.Detail = words.M("samegame.costlyFound", before, after)
	}
	return status
}

func (r *review) paint(f *grid.Frame) {
	b := r.shown().Board
	marked, crossed := r.groups()
	look{}.rows(f, b.Rows())
	for _, m := range crossed {
		look{}.tile(f.Canvas, f.Rect(pointOf(m, b.Height())), b.At(m.X, m.Y), paint.Tile{Text: "×"})
	}
	look{}.marked(f, b, marked)
}
