package samegame

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hirameki/model"
	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/samegame/play"
	"hirameki/model/samegame/position"
	"hirameki/model/samegame/solve"
	"hirameki/model/skin"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/scaffold"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

const (
	// playbackStep lets each group be seen before it goes.
	playbackStep = 520 * time.Millisecond
	// clockStep keeps the bar moving while the score stands still.
	clockStep = 200 * time.Millisecond
)

type solveScreen struct {
	board
	game            *solve.Game
	playback, clock *model.Ticker
	began           time.Time // the search
	brush           int
	stroke          grid.Stroke
}

func newSolveScreen(e *page.Env, g *solve.Game, save func()) *solveScreen {
	s := &solveScreen{game: g, playback: e.Tasks.NewTicker(), clock: e.Tasks.NewTicker()}
	s.board = board{env: e, save: save, move: s.follow, hint: s.marked, look: func() look { return look{e.Skins, g.Deal().Skin} }}
	s.at = func() position.Position { return g.State().Position }
	s.won = func() bool { return !s.entering() && s.at().Cleared() }
	playing := s.gridBoard()
	s.grid = grid.New(e.Boards, grid.Board{
		Size: s.size, Drag: s.drag, Point: playing.Point, Won: s.won,
		Paint:    func(f *grid.Frame) { page.If(s.entering(), s.paintDraft, playing.Paint)(f) },
		Describe: func() grid.Description { return page.If(s.entering(), s.describeDraft, playing.Describe)() },
		Tap:      func(cell image.Point, by widgets.Input) { page.If(s.entering(), s.tapDraft, playing.Tap)(cell, by) },
	})
	return s
}

func (s *solveScreen) ID() string { return page.If(s.game.State().Fault == nil, s.at().ID(), "") }

func (s *solveScreen) Progress() words.Message {
	return words.M("samegame.puzzleCount", words.Count(len(s.game.Puzzles())))
}

func (s *solveScreen) Open(p puzzle.Puzzle) { s.change(s.game.Bring(skin.Board{Puzzle: p})) }

func (s *solveScreen) Bring(b skin.Board) error { return s.game.Bring(b) }

func (s *solveScreen) Page() *page.Page {
	g, e, p := s.game, s.env, s.page()
	answered := func() bool { return s.stage() == scaffold.Following }
	playIt := page.Action{Label: words.M("samegame.playIt"), Icon: theme.Play, Do: func() { e.Shell.OpenInPlay(s.at().Puzzle()) }, Enabled: func() bool { return !s.at().Over() }}
	search, takeAway := s.searchSheet(), e.Sheets.TakeAway()
	takeAway.Enabled = answered
	p.Controls = []*page.Part{
		page.Swap(s.entering, page.Tight(s.brushButton(0), s.brushButton(1), s.brushButton(2), s.brushButton(3), s.brushButton(4), s.brushButton(5)), page.High(widgets.Touch, page.Row(s.tally()))),
		page.Slot(func() bool { return s.stage() != scaffold.Finished && s.stage() != scaffold.Searching }, page.Row(
			page.When(s.entering, page.Fixed(widgets.Touch, s.brushButton(samegame.Empty))), page.When(s.entering, page.Button(e.Sheets.Action("", s.sizeSheet()))), page.Offer(takeAway),
			page.LiveButton(func() page.Action {
				a := e.Sheets.Action("", search)
				a.Label = words.M("samegame.searchFor", words.Count(g.Choices.Seconds))
				return a
			}),
		)),
	}
	p.More = append(p.More, page.Offer(playIt))
	p.Status, p.Figure, p.Shown, p.Digit, p.Scoreboard = s.solveStatus, s.answerFigure, s.shown, s.typeDigit, false
	p.Keys = []page.Key{
		{Name: fyne.KeyS, Label: words.M("samegame.stopOrStep"), Do: func() { page.If(g.Solving.Busy(), g.Solving.Stop, s.stepOnce)() }},
		{Name: fyne.KeyE, Label: words.M("samegame.enter"), Do: s.enter},
		{Name: fyne.KeyBackspace, Caption: "1–6, 0", Label: words.M("samegame.typeTiles"), Do: s.erase},
	}
	return scaffold.Solve{
		Env: e, Game: g, Moved: func() { s.change(nil) }, Picker: s.Picker, Stage: s.stage,
		Name:  func() words.Message { return puzzleName(g.Deal(), g.State()) },
		Rules: s.rulesLine, ChangeRules: s.chooseRules,
		Hint: func() { s.search(solve.Hinting) }, Solve: s.solve, Stop: g.Solving.Stop, Step: s.stepOnce, Edit: s.enter,
		Adjust: func(left, _ *page.Action) {
			if answered() {
				*left = page.If(s.playback.Running(), page.Action{Label: words.M("app.pause"), Icon: theme.Pause, Do: s.playback.Stop},
					page.Action{Label: words.M("samegame.playBack"), Icon: theme.Play, Do: s.playBack})
			}
		},
	}.Page(p)
}

func (s *solveScreen) searchSheet() *page.Sheet {
	c := &s.game.Choices
	seconds := page.Radio[int]{Label: words.M("samegame.time"), Value: page.Field(&c.Seconds)}
	for _, n := range solve.Times {
		seconds.Options = append(seconds.Options, page.Option[int]{Value: n, Label: words.M("samegame.seconds", words.Count(n))})
	}
	goal := page.Radio[samegame.Goal]{Label: words.M("samegame.goal"), Value: page.Field(&c.Goal), Options: []page.Option[samegame.Goal]{
		{Value: samegame.BestScore, Label: words.M("samegame.goalScore")}, {Value: samegame.Clear, Label: words.M("samegame.goalClear")},
	}}
	return &page.Sheet{Title: words.M("samegame.search"), Confirm: page.Action{Label: words.M("app.solve"), Icon: theme.Spark, Do: s.solve}, Body: func() *page.Part {
		return page.Column(seconds.Stacked(), page.Unless(func() bool { return s.at().Rules.Relaxed }, goal.Stacked()))
	}}
}

// puzzle is the board as it stands, with its goal and what was assumed.
func (s *solveScreen) puzzle() puzzle.Puzzle {
	p := s.at().Puzzle()
	p.SameGameGoal, p.Assumed = s.game.Choices.Goal, page.If(s.game.State().Assumed, puzzle.Moves|puzzle.Scoring, 0)
	return p
}

// rulesLine names the game, as the whole of its rules would not fit a phone's line.
func (s *solveScreen) rulesLine() words.Message {
	rules := s.at().Rules
	name := page.If(rules == samegame.Standard(), words.M("samegame.standard"), unusualRules(rules))
	if s.game.State().Assumed {
		name = words.M("rules.assumed", words.Nested("Rule", name))
	}
	aim := puzzle.SameGameAim(s.puzzle())
	if game, ok := samegame.PresetOf(rules); ok && game.Relaxed {
		aim = words.M("rules.closeNone") // Its name says the aim.
	}
	return words.M("rules.line", words.Nested("First", name), words.Nested("Second", aim))
}

func (s *solveScreen) entering() bool { return s.game.Work().Mode == solve.Entering }

func (s *solveScreen) stage() scaffold.Stage {
	switch _, planned := s.game.Plan(); {
	case s.entering():
		return scaffold.Entering
	case s.game.Solving.Busy():
		return scaffold.Searching
	case s.at().Over():
		return scaffold.Finished
	case planned && s.game.Work().Mode == solve.Following:
		return scaffold.Following
	}
	return scaffold.Hinting
}

// shown takes up a search that was under way when the page or the app was left.
func (s *solveScreen) shown() {
	if s.game.Solving.Busy() {
		s.runClock()
	} else if s.game.Work().Searching {
		s.solve()
	}
}

// change follows anything that the person does to the puzzle, or says why it failed.
func (s *solveScreen) change(err error) {
	s.env.Feedback.Fail(err)
	s.playback.Stop()
	s.stroke = grid.Stroke{}
	s.moved()
}

func (s *solveScreen) search(mode solve.Mode) {
	if s.entering() && s.at().Finished() {
		s.game.Restart() // The entered board is the one on show.
	}
	s.env.Sheets.Close()
	if s.change(s.game.State().Fault); s.game.State().Fault == nil {
		s.began = s.env.Tasks.Now()
		s.game.Search(mode, s.env.Tasks.Seed(), func(err error) {
			s.env.Feedback.Clear() // A slip's notice gives way to the answer.
			s.change(err)
		})
		s.runClock()
	}
}

func (s *solveScreen) solve() { s.search(solve.Following) }

func (s *solveScreen) runClock() {
	s.clock.Start(clockStep, func() {
		if !s.game.Solving.Busy() {
			s.clock.Stop()
		}
	})
}

// marked is the answer's next group, or else the one hint.
func (s *solveScreen) marked() position.Hint {
	if plan, ok := s.game.Plan(); ok && !s.game.Solving.Busy() {
		return position.Hint{Group: s.at().Removable(plan.Moves[0])}
	}
	return s.game.Hinted
}

// follow makes the person's move. If that leaves the answer, the solver answers from there.
func (s *solveScreen) follow(move samegame.Move) error {
	err := s.game.Tap(move)
	if s.game.Work().Mode == solve.Following && s.stage() == scaffold.Hinting {
		s.solve()
		s.env.Feedback.Notify(page.Neutral, words.M("samegame.slip"))
	}
	return err
}

func (s *solveScreen) step() {
	if group := s.marked().Group; group != nil {
		s.play(group[0])
		s.Save()
	} else {
		s.playback.Stop()
	}
}

func (s *solveScreen) stepOnce() {
	s.playback.Stop()
	s.step()
}

func (s *solveScreen) playBack() {
	s.playback.Start(playbackStep, s.step)
	s.step()
}

// answerFigure has the whole answer while that is on show.
func (s *solveScreen) answerFigure() drawing.Figure {
	if plan, _ := s.game.Plan(); s.stage() == scaffold.Following {
		return drawing.SameGameAnswer(s.puzzle(), plan)
	} else if s.game.State().Fault != nil {
		return drawing.Figure{}
	}
	return s.figure(false)
}

func (s *solveScreen) solveStatus() page.Status {
	g := s.game
	switch plan, planned := g.Plan(); s.stage() {
	case scaffold.Entering:
		if !g.Deal().Blank && g.State().Fault == nil {
			return page.Status{Headline: words.M("solver.readyTitle"), Detail: words.M("samegame.ready")}
		}
		return page.Status{Headline: page.If(g.Deal().Blank, words.M("samegame.enter"), words.M("app.ownBoard")), Detail: words.M("samegame.paintHelp")}
	case scaffold.Searching:
		elapsed := float32(s.env.Tasks.Now().Sub(s.began)) / float32(page.If(g.Work().Searching, g.Choices.Limit(), position.HintTime))
		return page.Status{Headline: words.M("app.thinking"), Detail: page.If(planned && g.Work().Searching, s.describePlan(plan), words.Message{}), Progress: max(elapsed, 0.01)}
	case scaffold.Following:
		status := s.status(page.Join(s.describePlan(plan), words.M("samegame.checkPlan")))
		status.Headline = page.If(len(s.at().Taps) == 0, words.M("solve.answer"), status.Headline) // "0 taps" would pass for the answer.
		return status
	case scaffold.Hinting:
		return s.status(page.If(g.Hinted.Group != nil, s.explain(g.Hinted), words.M("samegame.yourMove")))
	default:
		return s.status(tilesLeft(s.at()))
	}
}

// describePlan says where a plan leads, and calls it best only if that is proven.
func (s *solveScreen) describePlan(plan samegame.Answer) words.Message {
	at := s.at()
	score, moves, left := words.Int("Score", at.After(plan)), words.Count(len(plan.Moves)), words.Count(plan.Left)
	switch toClear := s.puzzle().SeeksFewestLeft(); {
	case at.Rules.Relaxed:
		return page.If(plan.Optimal, words.M("samegame.planFewest", words.Count(at.After(plan))), words.M("samegame.planFew", words.Count(at.After(plan))))
	case toClear && plan.Cleared:
		return words.M("samegame.planClears", moves, score)
	case toClear:
		return page.Join(page.If(plan.Unclearable, words.M("samegame.planNeverClears"), words.M("samegame.planNoClear")),
			page.If(plan.Optimal, words.M("samegame.planFewestLeft", left), words.M("samegame.planLeaves", left)))
	}
	return page.Join(page.If(plan.Optimal, words.M("samegame.planProven", moves, score), words.M("samegame.planBest", moves, score)),
		page.If(plan.Cleared, words.M("samegame.planAlsoClears"), words.M("samegame.planLeaves", left)))
}

func puzzleName(d solve.Deal, s solve.State) words.Message {
	name := words.M("samegame.title")
	if game, ok := samegame.PresetOf(s.Rules); ok && s.Rules != samegame.Standard() {
		name = gameName(game)
	}
	return words.M("samegame.numbered", words.Nested("Name", name), words.Int("Number", d.Number))
}

// Picker implements page.SolveScreen.
func (s *solveScreen) Picker() *page.Page {
	g, e := s.game, s.env
	starts := gameChoices(samegame.Variant{}, func(k play.Kind) { s.change(g.New(k.Width, k.Height, k.Rules())) })
	return scaffold.SolvePicker(e, starts, func() (scaffold.Group, bool) {
		yours := scaffold.Kept(words.M("picker.yours"), g.Puzzles(), func(k model.Kept[solve.State, solve.Deal, solve.Move]) (scaffold.Choice, bool) {
			rows := k.State.Draft()
			return scaffold.Choice{
				Title: puzzleName(k.Deal, k.State), Picture: look{e.Skins, k.Deal.Skin}.picture(rows), Current: k.Deal == g.Deal(),
				Caption: list(sizeName(len(rows[0]), len(rows)), page.If(k.State.Taps != nil, figure(len(k.State.Taps), true), words.Message{})),
				Remove:  func() error { return g.Remove(k.Deal) },
				Start: func() {
					g.Reopen(k.Deal)
					s.change(nil)
					s.shown()
				},
			}, true
		})
		inProgress := slices.ContainsFunc(g.Puzzles(), func(k model.Kept[solve.State, solve.Deal, solve.Move]) bool { return !k.State.Finished() })
		return yours, inProgress
	})
}

func (s *solveScreen) chooseRules() {
	use := func(rules samegame.Variant) {
		if rules != s.at().Rules || s.game.State().Assumed { // An edit ends the answer, and counts the score anew.
			s.edit(solve.Edit{Rules: rules})
		}
	}
	s.env.Nav.Push(scaffold.Picker(s.env, words.M("samegame.whichGame"), func() []scaffold.Group {
		own := scaffold.Choice{Title: words.M("samegame.otherRules"), Picture: paintCustom, Open: func() *page.Page {
			return rulesPage(s.env, words.M("samegame.otherRules"), words.M("samegame.useRules"), s.at().Rules, use)
		}}
		return []scaffold.Group{{Choices: append(gameChoices(s.at().Rules, func(k play.Kind) { use(k.Rules()) }), own)}}
	}))
}
