package play

import (
	"fmt"
	"slices"

	"hirameki/model/lights/journey"
	"hirameki/solver/lights"
)

func journeyDeal(number int) Deal {
	b := journey.At(number)
	return Deal{ID: b.ID, Mode: Journey, Level: number, Limit: b.Fewest, Proven: true}
}

func validateStars(stars []int) error {
	if len(stars) > journey.Length || slices.ContainsFunc(stars, func(n int) bool { return n < 0 || n > MaxStars }) {
		return fmt.Errorf("impossible stars %v", stars)
	}
	return nil
}

// JourneyStars returns the most stars that a board of the Journey has earned.
func (g *Game) JourneyStars(number int) int {
	if number > len(g.stars) {
		return 0
	}
	return g.stars[number-1]
}

// ChapterStars adds up the stars of a chapter's boards.
func (g *Game) ChapterStars(c journey.Chapter) (stars int) {
	for place := range journey.ChapterLength {
		stars += g.JourneyStars(c.Number(place + 1))
	}
	return stars
}

// AllStars adds up the stars of the whole Journey.
func (g *Game) AllStars() (stars int) {
	for _, n := range g.stars {
		stars += n
	}
	return stars
}

// JourneyReached returns the furthest board that can be played. Any clear opens the next.
func (g *Game) JourneyReached() int { return min(len(g.stars)+1, journey.Length) }

// JourneyDone reports whether the last board has been cleared.
func (g *Game) JourneyDone() bool { return len(g.stars) == journey.Length }

func (g *Game) keepStars() {
	if number := g.Deal().Level; g.Stars() > g.JourneyStars(number) {
		g.stars = append(g.stars, make([]int, max(number-len(g.stars), 0))...)
		g.stars[number-1] = g.Stars()
	}
}

// PlayJourney opens a board of the Journey, as it was left if it is unfinished.
func (g *Game) PlayJourney(number int) error {
	deal := journeyDeal(number)
	if kept, waits := g.Kept(deal.Place()); waits && kept.Unfinished() && g.Reopen(kept.Deal) {
		return nil
	}
	return g.Start(deal)
}

// ShowJourney opens the furthest board of the Journey.
func (g *Game) ShowJourney() error {
	if deal := journeyDeal(g.JourneyReached()); !g.Resume(deal.Place()) {
		return g.Start(deal)
	}
	return nil
}

// JourneyCover returns what stands for a board in a list: its picture to reach, or else the board itself.
func JourneyCover(number int) lights.Board {
	b, _ := journeyDeal(number).board() // A test reads them all.
	if b.Target != nil {
		b.Cells, b.Target = b.Target, nil
	}
	return b
}

// IsTwin reports whether a twin is being played in place of a board of the Journey.
func (g *Game) IsTwin() bool {
	_, fixed := g.fixedBoard()
	return g.Deal().Mode == Journey && !fixed
}

// fixedBoard returns the Journey's board, if that is being played and no twin of it.
func (g *Game) fixedBoard() (journey.Board, bool) {
	if deal := g.Deal(); deal.Mode == Journey && deal == journeyDeal(deal.Level) {
		return journey.At(deal.Level), true
	}
	return journey.Board{}, false
}

// Guide returns the buttons to press next on a chapter's first board, which
// shows the chapter's idea row by row until it has three stars. That is no help.
func (g *Game) Guide() (buttons []int) {
	fixed, ok := g.fixedBoard()
	if _, place := journey.Locate(g.Deal().Level); !ok || place != 1 || g.Phase() != Playing || g.JourneyStars(g.Deal().Level) == MaxStars {
		return nil
	}
	width := g.Board().Width
	for button, n := range fixed.Presses {
		if n != g.State().pressed[button] && (buttons == nil || button/width == buttons[0]/width) {
			buttons = append(buttons, button)
		}
	}
	return buttons
}

// Chaseable reports whether chasing the lights down is a shortest way to clear this board of the Journey.
func (g *Game) Chaseable() bool {
	fixed, ok := g.fixedBoard()
	return ok && slices.Max(fixed.Presses[:g.Board().Width]) == 0
}
