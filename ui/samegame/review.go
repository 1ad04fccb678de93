package samegame

import (
	"fmt"
	"image"
	"slices"
	"strconv"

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
	r := &review{Review: s.Review(s.env.Feedback.Fail), screen: s, chosen: noMove}
	r.grid = grid.New(s.env.Boards, grid.Board{Size: s.gridBoard().Size, Paint: r.paint, Tap: r.tap, Describe: func() grid.Description {
		marked, crossed := r.groups()
		return look{}.describe(r.shown().Board, position.Hint{Group: marked}, crossed)
	}})
	p := s.page()
	p.Title, p.Board, p.Status, p.Controls, p.Scoreboard = words.M("samegame.review"), r.grid, r.status, r.controls(), false
	p.Enter = r.playOn
	return &p
}

func (r *review) costly() []int { return page.If(r.Done, r.Costliest(), nil) }

func (r *review) shown() position.Position { return r.Positions[max(r.chosen, 0)] }

func (r *review) reachable(at int) words.Message {
	return figure(r.Reachable(at), r.shown().Rules.Relaxed)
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
	if r.Surveyed < r.Moves() {
		r.chosen = r.screen.ShowMove(move)
		reveal(r.grid, slices.Concat(r.Better(r.chosen), r.Played(r.chosen)))
	}
}

// playOn goes back to the chosen move, with the better one marked.
func (r *review) playOn() {
	if r.chosen != noMove {
		r.screen.PlayOn(r.chosen)
		r.screen.env.Nav.Pop()
		r.screen.moved()
	}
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
			return page.If(r.shown().Rules.Relaxed, words.M("samegame.costTaps", words.Count(n)), words.M("samegame.cost", words.Count(n)))
		}
		costly = append(costly, page.When(func() bool { return i < len(r.costly()) }, page.CaptionButton(name, cost, func() page.Action {
			return page.Action{Label: name(), Do: func() { r.choose(move()) }, Selected: func() bool { return r.chosen == move() }}
		})))
	}
	playOn := page.Action{Label: words.M("samegame.playOn"), Style: page.Primary, Do: r.playOn, Enabled: func() bool { return r.chosen != noMove }}
	describe := func() words.Message {
		return words.M("samegame.chart", words.Nested("Before", r.reachable(0)), words.Nested("After", r.reachable(r.Moves())))
	}
	picture := page.LivePicture(chartHeight, func() string { return fmt.Sprint(r.Progress(), r.Done, r.chosen) }, r.paintChart)
	return []*page.Part{
		page.Tappable(page.Described(describe, picture), func(share float32) { r.choose(r.moveAt(share)) }),
		page.High(48, page.Row(costly...)),
		page.Row(turn(words.M("samegame.earlier"), theme.Back, -1), page.Slot(playOn.Applies, page.Button(playOn)), turn(words.M("samegame.later"), theme.Forward, 1)),
	}
}

func (r *review) status() page.Status {
	status := page.Status{Headline: scoreOf(r.screen.at()), Detail: words.M("samegame.reviewHelp")}
	if !r.Done {
		status.Progress = max(r.Progress(), 0.01)
	}
	if r.chosen == noMove {
		if !r.Done {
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

// chartMargin is the share of the chart's width that each end keeps for its figure.
const chartMargin = 0.13

// share returns where a position's step begins, as a share of the width. The move before it is drawn there.
func (r *review) share(at int) float32 {
	return chartMargin + (1-2*chartMargin)*float32(at)/float32(r.Moves()+1)
}

// moveAt returns the move that a tap means. A costly one draws taps from a finger's width around it.
func (r *review) moveAt(share float32) int {
	const pull = 0.04
	distance := func(move int) float32 {
		d := max(r.share(move+1)-share, share-r.share(move+1))
		return page.If(d < pull && slices.Contains(r.costly(), move), d-pull, d)
	}
	nearest := 0
	for move := range r.Moves() {
		if distance(move) < distance(nearest) {
			nearest = move
		}
	}
	return nearest
}

// paintChart draws a staircase of the best result still reachable, from the deal to the
// end of the game. It only ever goes down, and each drop is what a move cost.
func (r *review) paintChart(c *paint.Canvas) {
	p, size, last := c.Palette, c.Image.Rect.Size(), r.Moves()
	units := func(n float32) int { return max(int(n*c.Scale), 1) }
	top, floor := units(14), size.Y-units(6)
	best, end := r.Reachable(0), r.Reachable(last)
	x := func(at int) int { return int(r.share(at) * float32(size.X)) }
	y := func(at int) int {
		if best == end {
			return top
		}
		return top + int(float64(floor-top-units(10))*float64(best-r.Reachable(at))/float64(best-end))
	}
	c.Box(c.Image.Rect, units(10), p.Card)
	for i := r.Surveyed; i <= last; i++ {
		c.Box(image.Rect(x(i), y(i), x(i+1), floor), 0, theme.Mix(p.Card, theme.Accent, 0.2))
	}
	if r.chosen != noMove {
		c.Box(image.Rect(x(r.chosen+1)-units(1), units(4), x(r.chosen+1)+units(1), floor), 0, p.Text)
	}
	for i := r.Surveyed; i <= last; i++ {
		c.Box(image.Rect(x(i), y(i), x(i+1), y(i)).Inset(-units(1)), 0, p.AccentText)
		c.Box(image.Rect(x(i), y(max(i-1, r.Surveyed)), x(i), y(i)).Inset(-units(1)), 0, p.AccentText)
	}
	for _, move := range r.costly() {
		drop := image.Rect(x(move+1), y(move), x(move+1), y(move+1))
		c.Box(drop.Inset(-units(2)), units(2), p.Bad)
		c.Tile(image.Rectangle{Min: drop.Min, Max: drop.Min}.Inset(-units(10)), paint.Tile{Fill: p.Bad, Finish: paint.Disc, Text: strconv.Itoa(move + 1)})
	}
	for left, at := range map[int]int{0: 0, x(last + 1): last} {
		if at < r.Surveyed {
			continue
		}
		text := strconv.Itoa(r.Reachable(at))
		c.Text(text, image.Pt(left+x(0)/2, y(at)), min(units(13), x(0)*13/10/len(text)), p.Text)
	}
}
