package scan

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"hirameki/model/boardimage"
	"hirameki/model/puzzle"
	"hirameki/model/scan"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
	"hirameki/ui/grid"
	"hirameki/ui/page"
	"hirameki/ui/samegametext"
)

func (s *screen) status() page.Status {
	switch g := s.game; g.Stage() {
	case scan.Scanning:
		return page.Status{Headline: words.M("picture.reading")}
	case scan.Framing:
		return page.Status{Headline: page.If(g.Photo.Cells == nil, words.M("picture.notFound"), words.M("picture.frame")), Detail: words.M("picture.frameHelp")}
	case scan.Reviewing:
		size, doubts := g.Photo.Size(), len(g.Photo.Doubtful())
		return page.Status{
			Headline: words.M("picture.seen", words.Int("Width", size.X), words.Int("Height", size.Y), words.Count(len(g.Photo.Colors))),
			Detail:   page.If(doubts == 0, words.M("picture.reviewHelp"), words.M("picture.doubts", words.Count(doubts))),
		}
	case scan.Ruling:
		return s.rulingStatus()
	case scan.Solving:
		return page.Status{Headline: words.M("picture.solving"), Detail: page.If(g.Best > 0, words.M("picture.soFar", words.Count(g.Best)), words.Message{})}
	case scan.Following:
		return followingStatus(g.State(), g.Deal().Proven, g.CanRestart())
	case scan.Waiting:
	}
	return page.Status{Headline: words.M("picture.bring"), Detail: words.M("picture.bringHelp")}
}

func (s *screen) rulingStatus() page.Status {
	g := s.game
	none := page.Status{Tone: page.Bad, Headline: words.M("picture.noSolution"), Detail: words.M("picture.checkAll")}
	switch {
	case g.Photo.Game == puzzle.SameGame:
		return page.Status{Headline: words.M("picture.scoring"), Detail: scoringHelp(g.Photo.Scoring)}
	case g.Remedy == nil:
		return page.Status{Headline: words.M("picture.whichGoal"), Detail: page.If(len(g.Photo.Order) > 2, words.M("picture.orderHelp"), words.M("picture.goalHelp"))}
	case g.Remedy.Slip != nil:
		none.Detail = words.M("picture.slip", words.Int("Row", g.SlipCell().Y+1), words.Int("Column", g.SlipCell().X+1))
	case g.Remedy.Order != nil:
		none.Detail = words.M("picture.otherOrder", words.Text("Order", cycle(g.RemedyOrder())))
	case g.Remedy.Goal > 0:
		none.Detail = words.M("picture.otherGoal", words.Int("Number", g.Photo.Class(int(g.Remedy.Goal))+1))
	}
	return none
}

// cycle numbers the colours as the row of swatches does, with the goal last.
func cycle(order []int) string {
	var numbers []string
	for _, class := range slices.Concat(order[1:], order[:1]) {
		numbers = append(numbers, strconv.Itoa(class+1))
	}
	return strings.Join(numbers, " › ")
}

func scoringHelp(preset string) words.Message {
	rules, _ := samegame.VariantNamed(preset) // Only presets are offered.
	return page.Join(samegametext.Scoring(rules.Scoring), samegametext.Closing(rules.Close))
}

func followingStatus(state scan.State, proven, begun bool) page.Status {
	left := words.Count(state.Left())
	if state.Kind == puzzle.SameGame {
		promise := page.If(proven, words.M("picture.bestPossible", words.Count(state.Promised)), words.M("picture.bestFound", words.Count(state.Promised)))
		if state.Over() {
			return page.Status{Tone: page.Good, Headline: promise, Detail: words.M("picture.ended", words.Count(state.SameGame.Left()))}
		}
		return page.Status{Headline: promise, Detail: words.M("picture.followGroups", left, words.Int("Score", state.Score))}
	}
	status := page.Status{Headline: page.If(proven, words.M("picture.shortest", left), words.M("picture.fewestFound", left)), Detail: words.M("picture.followLights")}
	switch {
	case state.Over():
		return page.Status{Tone: page.Good, Headline: words.M("picture.solved"), Detail: words.M("picture.solvedHelp")}
	case begun:
		status.Headline = words.M("picture.toGo", left)
	}
	return status
}

func (s *screen) describe() grid.Description {
	color := func(class int) words.Message {
		return page.If(class == boardimage.Empty, words.M("picture.empty"), words.M("picture.colour", words.Int("Number", class+1)))
	}
	g, view := s.game, s.view()
	rows, next := g.State().Rows(), g.State().Next()
	return func(at image.Point) words.Message {
		switch view {
		case wholeView:
			return words.M("picture.corner", words.Int("Number", at.X+1))
		case readingView:
			cell := g.Photo.Cells[at.Y][at.X]
			return page.If(cell.Doubtful, words.M("picture.doubtful", words.Nested("Cell", color(cell.Color))), color(cell.Color))
		case answerView:
			if times := timesToTap(g.State(), next, at); times > 0 {
				return words.M("picture.tapTimes", words.Nested("Cell", color(rows[at.Y][at.X])), words.Count(times))
			}
			return color(rows[at.Y][at.X])
		case noView:
		}
		return words.M("picture.choose")
	}
}
