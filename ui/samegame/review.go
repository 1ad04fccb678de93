package samegame

import (
	"image"
	"slices"

	"hirameki/model/samegame/play"
	"hirameki/resources/words"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// noMove is the chosen move of a review in which none has been chosen.
const noMove = -1

func (s *screen) reviewing() bool { return s.inReview && s.game.Review() != nil }

func (s *screen) reviewAction() page.Action {
	r, _ := s.game.Result()
	return page.Action{Label: words.M("samegame.review"), Icon: theme.Book, Enabled: r.Measured, Do: s.beginReview}
}

func (s *screen) beginReview() {
	s.env.Sheets.Close()
	s.inReview, s.chosen = true, noMove
	s.game.BeginReview(s.env.Feedback.Fail)
}

func (s *screen) endReview() { s.inReview = false }

// choose shows the position before a move, if the review has come that far.
func (s *screen) choose(move int) {
	r := s.game.Review()
	if r.Surveyed() < r.Moves() {
		s.chosen = min(max(move, r.Surveyed()), r.Moves()-1)
		s.reveal(r.Played(s.chosen))
		s.reveal(r.Better(s.chosen))
	}
}

// playOn goes back to the chosen move, with the better one marked.
func (s *screen) playOn() {
	s.game.PlayOn(s.chosen)
	s.moved()
	s.markNext()
}

// tapInReview plays on from the chosen move with any group that can be removed there.
func (s *screen) tapInReview(at image.Point) {
	b := s.game.Review().Board(max(s.chosen, 0))
	if move := moveAt(at, b.Height()); s.chosen != noMove && s.game.Rules().CanRemove(len(b.Group(move))) {
		s.game.PlayOn(s.chosen)
		s.remove(move)
	}
}

func (s *screen) reviewControls() *page.Part {
	review := s.game.Review
	turn := func(label words.Message, icon theme.Icon, by int) *page.Part {
		return page.IconButton(page.Action{Label: label, Icon: icon, Do: func() { s.choose(s.chosen + by) }})
	}
	var costly []*page.Part
	for i := range play.CostlyMoves {
		move := func() int { return review().Costliest()[i] }
		name := func() words.Message { return words.M("samegame.move", words.Int("Number", move()+1)) }
		cost := func() words.Message {
			n := review().Cost(move())
			return page.If(s.relaxed(), words.M("samegame.costTaps", words.Count(n)), words.M("samegame.cost", words.Count(n)))
		}
		costly = append(costly, page.When(func() bool { return review().Done() && i < len(review().Costliest()) }, page.CaptionButton(name, cost, func() page.Action {
			return page.Action{Label: name(), Do: func() { s.choose(move()) }, Selected: func() bool { return s.chosen == move() }}
		})))
	}
	picture := func(height float32) *page.Part {
		return page.Tappable(
			page.Described(s.describeChart, page.LivePicture(height, s.chartKey, func(c *paint.Canvas) { s.chart().paint(c) })),
			func(share float32) { s.choose(s.chart().moveAt(share)) },
		)
	}
	return page.Column(
		page.When(s.cramped, picture(76)), page.Unless(s.cramped, picture(104)),
		page.High(48, page.Row(costly...)),
		page.Row(
			turn(words.M("samegame.earlier"), theme.Back, -1), turn(words.M("samegame.later"), theme.Forward, 1),
			page.LiveButton(s.reviewStep),
			page.IconButton(page.Action{Label: words.M("samegame.endReview"), Icon: theme.Close, Do: s.endReview}),
		),
	)
}

// reviewStep is the review's prominent button: to the costliest move, and then on from it.
func (s *screen) reviewStep() page.Action {
	r := s.game.Review()
	switch costliest := r.Costliest(); {
	case s.chosen != noMove:
		return page.Action{Label: words.M("samegame.playOn"), Style: page.Primary, Do: s.playOn}
	case r.Done() && len(costliest) == 0:
		return page.Action{Label: words.M("app.done"), Style: page.Primary, Do: s.endReview}
	default:
		return page.Action{Label: words.M("samegame.showCostliest"), Style: page.Primary, Enabled: r.Done, Do: func() {
			s.choose(slices.MaxFunc(costliest, func(a, b int) int { return r.Cost(a) - r.Cost(b) }))
		}}
	}
}

func (s *screen) reviewStatus() page.Status {
	r := s.game.Review()
	status := page.Status{Headline: words.M("samegame.review"), Detail: words.M("samegame.reviewHelp")}
	if !r.Done() {
		status.Progress = max(r.Progress(), 0.01)
	}
	if s.chosen == noMove {
		if !r.Done() {
			status.Detail = words.M("samegame.reviewing")
		} else if len(r.Costliest()) == 0 {
			status.Detail = words.M("samegame.noSlip")
		}
		return status
	}
	before := words.Nested("Before", figure(r.Reachable(s.chosen), s.relaxed()))
	after := words.Nested("After", figure(r.Reachable(s.chosen+1), s.relaxed()))
	status.Headline = words.M("samegame.moveOf", words.Int("Number", s.chosen+1), words.Count(r.Moves()))
	switch {
	case r.Cost(s.chosen) == 0:
		status.Detail = words.M("samegame.goodMove", before)
	case r.Proven(s.chosen):
		status.Detail = words.M("samegame.costlyProven", before, after)
	default:
		status.Detail = words.M("samegame.costlyFound", before, after)
	}
	return status
}

// paintReview draws the position before the chosen move, with the player's group crossed out if there is a better one.
func (s *screen) paintReview(f *grid.Frame) {
	r, at := s.game.Review(), max(s.chosen, 0)
	b := r.Board(at)
	paintRows(f, b.Rows())
	if s.chosen == noMove {
		return
	}
	better := r.Better(at)
	if better == nil {
		paintMarked(f, b, r.Played(at))
		return
	}
	for _, m := range r.Played(at) {
		t := tile(f.Canvas, b.At(m.X, m.Y))
		t.Text = "×"
		f.Tile(f.Rect(pointOf(m, b.Height())), t)
	}
	paintMarked(f, b, better)
}

func (s *screen) describeChart() words.Message {
	r := s.game.Review()
	return words.M("samegame.chart",
		words.Nested("Before", figure(r.Reachable(0), s.relaxed())), words.Nested("After", figure(r.Reachable(r.Moves()), s.relaxed())))
}
