// Package scaffold is what the three games' screens have in common: the controls
// of Play, the flow of Solve, and the picker behind each title. A game describes
// its board and what is its own, and a scaffold completes the page.
package scaffold

import (
	"slices"

	"hirameki/model"
	"hirameki/resources/words"
	"hirameki/ui/page"
	"hirameki/ui/theme"
)

// Attempt is a model.Core, whatever its game.
type Attempt interface {
	page.Timeline
	Help() model.Help
	KeepsHelp() bool
	Retries() int
}

// Play describes a Play screen. Beside the board and a tray, a phone shows the
// way back, the title, four tools and Main, which leaves room for zoom and one more control.
type Play struct {
	Env  *page.Env
	Game Attempt
	// Moved follows Undo, Redo and Restart.
	Moved func()
	// Name is the puzzle's, and Picker builds the page of all the others.
	Name   func() words.Message
	Picker func() *page.Page
	// Main, if set, is the one main button. It is hidden while its action does not apply.
	Main func() page.Action
	// Beside, if set, shares Main's row while its action applies.
	Beside func() page.Action
	// Hint is the hint's next step, which does not apply once there is nothing to
	// hint at. It is only taken after the player has been told what help costs.
	Hint func() page.Action
	// Passes, if set, reports whether the board is a level to pass, which is what a hint then costs.
	Passes func() bool
	// Result returns how the game ended, if it has.
	Result func() (Result, bool)
}

// Result takes the controls' place at the end of a game. The page's Status says how that went.
type Result struct {
	// Stars is from 0 to page.MaxStars, or Unrated.
	Stars int
	// Next is the one next step. After a daily puzzle of today, it is the round's.
	Next page.Action
	// Day is set for a daily puzzle.
	Day model.Date
	// Others are up to three tools, such as Try again or Review.
	Others []page.Action
}

// Unrated is the Stars of a result that has no rating, or none yet.
const Unrated = -1

const mostOthers = 3

// Page completes a page. Its Controls stand above Main, until there is a result.
func (s Play) Page(p page.Page) *page.Page {
	history := page.NewHistoryActions(s.Game, s.Moved)
	controls := slices.Clone(p.Controls)
	if s.Beside != nil {
		controls = append(controls, page.Row(page.When(func() bool { return s.Beside().Applies() }, page.LiveButton(s.Beside)), offer(s.Main)))
	} else if s.Main != nil {
		controls = append(controls, offer(s.Main))
	}
	controls = append(controls, page.Tight(tool(fixed(history.Undo)), tool(fixed(history.Restart)), tool(s.hint), tool(s.Env.Sheets.More)))
	ended := func() bool {
		_, ok := s.Result()
		return ok
	}
	p.Controls = []*page.Part{page.Swap(ended, s.resultCard(), page.Column(controls...))}
	status := p.Status
	p.Status = func() page.Status {
		now := status()
		if s.result().Day != "" && s.Game.Retries() > 0 {
			now.Detail = page.Join(words.M("daily.try", words.Count(s.Game.Retries()+1)), now.Detail)
		}
		return now
	}
	p.Hint = func() { take(s.hint()) }
	p.Enter = func() {
		if ended() {
			enter(s.next())
		} else if s.Main != nil {
			enter(s.Main())
		}
	}
	return complete(s.Env, p, s.Name, s.Picker, history, page.When(ended, page.Offer(history.Undo)))
}

// complete adds what Play and Solve have alike. extra stands under More, before Redo.
func complete(e *page.Env, p page.Page, name func() words.Message, picker func() *page.Page, history page.HistoryActions, extra *page.Part) *page.Page {
	p.Name, p.Pick = name, func() { e.Nav.Push(picker()) }
	p.Undo, p.Redo = history.Undo.Do, history.Redo.Do
	p.More = append([]*page.Part{page.Row(extra, page.Offer(history.Redo))}, p.More...)
	return &p
}

// hint is the game's Hint, behind a first tap that only tells the cost.
func (s Play) hint() page.Action {
	a := s.Hint()
	a.Icon = theme.Hint
	if s.Game.Help() != model.Unhelped || !a.Applies() {
		return a
	}
	cost := page.If(s.Game.KeepsHelp(), words.M("app.hintDailyCost"), words.M("app.hintCost"))
	if s.Passes != nil && s.Passes() {
		cost = words.M("app.hintLevelCost")
	}
	return AfterCost(s.Env.Feedback, a, cost, words.M("app.showHint"))
}

// AfterCost puts an action behind a first tap that only tells its cost, and gives it another label.
func AfterCost(feedback *page.Feedback, a page.Action, cost, confirm words.Message) page.Action {
	if feedback.Notice().Detail.Equal(cost) {
		a.Label = confirm // A new label makes a new button, so a double tap cannot pass the cost.
	}
	show := a.Do
	a.Do = func() {
		if feedback.Follows(cost) {
			show()
		} else {
			feedback.Notify(page.Neutral, cost)
		}
	}
	return a
}

func (s Play) result() Result {
	r, ended := s.Result()
	return page.If(ended, r, Result{})
}

func (s Play) next() page.Action {
	next := s.result().Next
	if s.result().Day == s.Env.Tasks.Today() {
		next = s.Env.Shell.AfterDaily()
	}
	next.Style = page.Primary
	return next
}

func (s Play) resultCard() *page.Part {
	const starsWidth, starsHeight = 132, 44
	stars := page.Stars(starsHeight, func() int { return s.result().Stars })
	var tools []*page.Part
	for i := range mostOthers {
		tools = append(tools, tool(func() page.Action {
			if others := s.result().Others; i < len(others) {
				return others[i]
			}
			return page.Action{}
		}))
	}
	return page.Column(
		page.Row(page.When(func() bool { return s.result().Stars != Unrated }, page.Fixed(starsWidth, stars)), offer(s.next)),
		page.Tight(append(tools, tool(s.Env.Sheets.More))...),
	)
}

func fixed(a page.Action) func() page.Action { return func() page.Action { return a } }

// offer is a button that keeps its room while it does not apply.
func offer(action func() page.Action) *page.Part {
	return page.Slot(func() bool { return action().Applies() }, page.LiveButton(action))
}

func tool(action func() page.Action) *page.Part {
	return page.High(toolHeight, offer(func() page.Action {
		a := action()
		a.Style = page.Tool
		return a
	}))
}

const toolHeight = 48

func take(a page.Action) {
	if a.Applies() {
		a.Do()
	}
}

func enter(a page.Action) {
	if !a.NotByEnter {
		take(a)
	}
}
