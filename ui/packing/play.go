package packing

import (
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/packing/board"
	"hirameki/model/packing/play"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
)

// playScreen has our puzzles.
type playScreen struct {
	screen
	game  *play.Game
	board *boardView
	// rival is which of the ways that the hint rules out is on show.
	rival int
}

func (s *playScreen) ID() string { return s.game.Deal().ID }

func (s *playScreen) Dailies() model.Dailies { return s.game.Dailies() }

func (s *playScreen) DailyState(day model.Date) model.DailyState { return s.game.DailyState(day) }

func (s *playScreen) PlayDaily() { s.game.PlayDaily(s.env.Tasks.Today(), s.board.changed) }

func (s *playScreen) Open(p puzzle.Puzzle) {
	if _, blocked := board.With(p.Packing, nil).Obstacle(); blocked || p.Packing.Shape.Grid().Solid() {
		s.env.Shell.OpenInSolve(p) // That shows solids, and says why a puzzle cannot work.
	} else {
		s.game.PlayOwn(p.Packing, s.dealt)
	}
}

func (s *playScreen) start(d play.Deal) { s.board.changed(s.game.Start(d)) }

func (s *playScreen) Page() *page.Page {
	const toolsHeight = 48
	g := s.game
	s.board = &boardView{screen: s.screen, game: g, marks: s.marks, columns: func() int { return page.If(g.Deal().Mode == play.OnLadder, g.State().Puzzle.Shape.Width(), 0) }}
	p := s.board.page(s.status, page.Slot(func() bool { return s.nextRival().Applies() }, page.LiveButton(s.nextRival)), toolsHeight)
	p.More = []*page.Part{page.Row(
		page.When(s.inPlay, page.LiveButton(s.reveal)),
		page.Button(page.Action{Label: words.M("pentomino.openInSolve"), Icon: theme.Spark, Do: s.openInSolve}),
	), page.When(func() bool { return s.inChallenge() && !g.State().Over() }, page.Button(s.nextChallenge(words.M("challenge.skip"))))}
	return scaffold.Play{
		Env: s.env, Game: g, Moved: s.board.moved, Name: func() words.Message { return dealName(g.Deal()) }, Picker: s.picker, Result: s.result,
		Hint: s.hint,
	}.Page(p)
}

func (s *playScreen) inPlay() bool { return !s.game.State().Over() && !s.game.State().Frozen() }

func (s *playScreen) openInSolve() {
	p := puzzle.OfPacking(s.game.State().Puzzle)
	p.FromID = true
	s.env.Shell.OpenInSolve(p)
}

func (s *playScreen) reveal() page.Action {
	return scaffold.AfterCost(s.env.Feedback, page.Action{Label: words.M("pentomino.showAnswer"), Icon: theme.Flag, NotByEnter: true, Do: func() {
		s.env.Sheets.Close()
		s.game.Reveal(s.board.answered)
	}}, page.If(s.game.KeepsHelp(), words.M("pentomino.answerDailyCost"), words.M("pentomino.answerCost")), words.M("pentomino.showIt"))
}

func (s *playScreen) status() page.Status {
	g, v := s.game, s.board
	help := page.If(len(v.puzzle().Placed) > 0, words.M("pentomino.moveHelp"), words.M("pentomino.pickHelp"))
	switch {
	case g.State().Over():
		return s.solvedStatus()
	case g.State().Frozen():
		help = words.Message{}
	case g.Solving.Busy() || g.Dealing.Busy():
		help = words.M("app.thinking")
	case g.Hint != nil:
		return s.hintStatus(*g.Hint)
	case v.holding():
		unturned := slices.Equal(v.hand.Cells, g.Pick(v.hand.Piece).Cells)
		help = page.If(unturned && g.NeedsNoTurning(), words.M("pentomino.putFirstHelp"), words.M("pentomino.putHelp"))
	case len(g.State().Fixed) > 0 && !g.CanRestart():
		help = words.M("challenge.help")
	case v.newcomer != 0:
		help = words.M("pentomino.arrived", words.Text("Piece", string(v.newcomer)))
	}
	return v.status(help)
}

func (s *playScreen) solvedStatus() page.Status {
	r, headline := s.game.Result(), words.M("pentomino.solved")
	figures := words.M("pentomino.laid", words.Count(r.Mine), words.Int("Best", r.Solver))
	switch {
	case r.Solver == 0: // It came already filled, so there is nothing to rate.
		figures = words.Message{}
	case r.Helped:
		figures = page.Join(figures, words.M("pentomino.helpedStars"))
	case r.Mine == r.Solver:
		headline = words.M("pentomino.perfect")
	case play.Stars(r) < page.MaxStars:
		figures = page.Join(figures, words.M("pentomino.threeStars", words.Count(play.TriesForThreeStars*r.Solver)))
	}
	_, why := s.next()
	return page.Status{Tone: page.Good, Headline: headline, Detail: page.Join(figures, page.If(s.game.Deal().Mode == play.Daily, words.Message{}, why))}
}

func (s *playScreen) result() (scaffold.Result, bool) {
	g := s.game
	again := page.Action{Label: words.M("app.tryAgain"), Icon: theme.Restart, Do: func() {
		g.TryAgain()
		s.board.moved()
	}}
	if !g.State().Over() {
		hide := page.Action{Label: words.M("pentomino.hideAnswer"), Icon: theme.Undo, Do: func() { s.board.changed(g.Do(g.State().Show(nil))) }}
		return scaffold.Result{Stars: scaffold.Unrated, Next: again, Others: []page.Action{hide, s.nextChallenge(words.M("pentomino.skip"))}}, g.State().Frozen()
	}
	r := scaffold.Result{Stars: page.If(g.Result().Solver == 0, scaffold.Unrated, play.Stars(g.Result())), Day: g.Deal().Day, Others: []page.Action{again}}
	if back, interrupted := g.Previous(); interrupted && r.Day != "" && back.Unfinished() {
		r.Others = append(r.Others, page.Action{Label: words.M("app.backToGame"), Icon: theme.Back, Do: func() { s.start(back.Deal) }})
	}
	r.Next, _ = s.next()
	return r, true
}

// next returns the step after a solved board, and what that leads to.
func (s *playScreen) next() (page.Action, words.Message) {
	g := s.game
	if s.inChallenge() {
		return s.afterChallenge()
	}
	ladder, rung := g.Next()
	deal, label, newcomer := play.Rung(ladder, rung), ladderName(ladder), rune(0)
	why := words.M("pentomino.nextIs", words.Nested("Name", label))
	if figure, ok := g.Deal().Figure(); ok {
		deal, label = play.OwnDeal(board.Figures[(figure+1)%len(board.Figures)].Puzzle()), words.M("pentomino.nextShape")
		why = words.M("pentomino.nextIs", words.Nested("Name", dealName(deal)))
	} else if on := g.Deal().Ladder; on > 0 && play.RungOf(g.Deal()) < play.Rungs(on) {
		label, newcomer = words.M("pentomino.nextRung"), play.Newcomer(ladder, rung)
		why = words.M("pentomino.nextPiece", words.Text("Piece", string(newcomer)))
	} else if on > 0 {
		top := g.Progress(on, on)
		why = words.M("pentomino.ladderDone", words.Count(top.Stars), words.Int("Total", page.MaxStars*top.Rungs))
	}
	return page.Action{Label: label, Icon: theme.Play, Do: func() {
		if s.start(deal); newcomer != 0 && !g.CanRestart() {
			s.board.newcomer = newcomer
			s.board.grid.Animate(900 * time.Millisecond)
		}
	}}, why
}
