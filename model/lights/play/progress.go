package play

import (
	"cmp"
	"fmt"
	"slices"

	"hirameki/model"
	"hirameki/model/lights/journey"
	"hirameki/solver/lights"
)

// Progress is how far the player has come in Classic and on the Journey. Its lists are never changed in place.
type Progress struct {
	Levels []Record `json:"levels"`
	// Stars has an entry for each board of the Journey, up to the last that has been cleared.
	Stars []int `json:"stars,omitempty"`
	// JourneyBoard is where the Journey was left, or 0.
	JourneyBoard int `json:"journeyBoard,omitempty"`
	// OnJourney is true if that was on show more lately than Classic.
	OnJourney bool `json:"onJourney,omitempty"`
}

func (p Progress) validate() error {
	if len(p.Levels) > MaxLevel || slices.ContainsFunc(p.Levels, func(r Record) bool { return r.Grade > Clean }) ||
		len(p.Stars) > journey.Length || slices.ContainsFunc(p.Stars, func(n int) bool { return n < 0 || n > MaxStars }) ||
		p.JourneyBoard < 0 || p.JourneyBoard > journey.Length {
		return fmt.Errorf("impossible progress %+v", p)
	}
	return nil
}

func (g *Game) notePlace() {
	switch deal := g.Deal(); {
	case deal.Mode == Levels:
		g.progress.OnJourney = false
	case deal.Mode == Journey && g.InPlay():
		g.progress.OnJourney, g.progress.JourneyBoard = true, deal.Level
	case deal.Mode == Journey:
		g.progress.OnJourney, g.progress.JourneyBoard = true, min(deal.Level+1, journey.Length)
	}
}

// Grade is the best that a level has gone.
type Grade uint8

// The grades, worst first.
const (
	Untried Grade = iota
	Failed        // given up or past the limit, and not cleared
	WithHelp
	OverLimit
	Clean
)

// Record is what the level list shows of a level.
type Record struct {
	Grade   Grade `json:"grade"`
	Skipped bool  `json:"skipped,omitempty"`
}

// Record returns how a level has gone.
func (g *Game) Record(level int) Record { return At(g.progress.Levels, level-1) }

// Reached returns the highest level that can be played.
func (g *Game) Reached() int {
	level := 1
	for level < MaxLevel && (g.Record(level).Grade == Clean || g.Record(level).Skipped) {
		level++
	}
	return level
}

// CleanLevels counts the levels that were cleared within the limit, without help.
func (g *Game) CleanLevels() (n int) {
	for _, r := range g.progress.Levels {
		if r.Grade == Clean {
			n++
		}
	}
	return n
}

// NextLevel returns the level that Start deals: the one after a clean clear,
// the same after any other ending, and the highest reached after another mode.
func (g *Game) NextLevel() int {
	switch deal := g.Deal(); {
	case deal.Mode != Levels:
		return g.Reached()
	case g.Phase() == Cleared:
		return min(deal.Level+1, MaxLevel)
	default:
		return deal.Level
	}
}

// CanSkip reports whether the highest level reached has been failed.
func (g *Game) CanSkip() bool {
	return g.Reached() < MaxLevel && g.Record(g.Reached()).Grade != Untried
}

// Skip marks the highest level reached as skipped, if it has been failed.
func (g *Game) Skip() {
	if level := g.Reached(); g.CanSkip() {
		g.progress.Levels = With(g.progress.Levels, level, level-1, Record{g.Record(level).Grade, true})
	}
}

// keepRecord notes how the deal has gone. Records only ever improve, so
// undoing and redoing an ending cannot count it twice.
func (g *Game) keepRecord() {
	deal, p := g.Deal(), &g.progress
	grade := [...]Grade{GaveUp: Failed, Cleared: Clean, ClearedOver: OverLimit, ClearedHelped: WithHelp}[g.Phase()]
	if g.MovesLeft() < 0 {
		grade = max(grade, Failed)
	}
	switch level := deal.Level; {
	case deal.Mode == Daily && !g.InPlay():
		g.RecordDaily(deal.Day, g.Result(), model.Fewer)
	case deal.Mode == Journey && g.Stars() > g.JourneyStars(level):
		p.Stars = With(p.Stars, level, level-1, g.Stars())
	case deal.Mode == Levels && grade > g.Record(level).Grade:
		p.Levels = With(p.Levels, level, level-1, Record{grade, g.Record(level).Skipped && grade != Clean})
	}
}

// JourneyDeal returns a board of the Journey, by its number.
func JourneyDeal(number int) Deal {
	b := journey.At(number)
	return Deal{ID: b.ID, Mode: Journey, Level: number, Limit: b.Fewest, Proven: true}
}

// JourneyStars returns the most stars that a board of the Journey has earned.
func (g *Game) JourneyStars(number int) int { return At(g.progress.Stars, number-1) }

// StarsIn adds up the stars of so many boards of the Journey, from a first one.
func (g *Game) StarsIn(first, boards int) (stars int) {
	for i := range boards {
		stars += g.JourneyStars(first + i)
	}
	return stars
}

// perfectRun is how many perfect boards in a row open the next chapter.
const perfectRun = 3

// JourneyOpen reports whether a board can be played. Any clear opens the next
// board, and a run of perfect ones the next chapter.
func (g *Game) JourneyOpen(number int) bool {
	if number == 1 || g.JourneyStars(number-1) > 0 {
		return number <= journey.Length
	}
	chapter, place := journey.Locate(number)
	for first := (chapter - 1).Number(1); place == 1 && first+perfectRun <= number; first++ {
		if g.StarsIn(first, perfectRun) == perfectRun*MaxStars {
			return number <= journey.Length
		}
	}
	return false
}

// JourneyReached returns the furthest board that can be played.
func (g *Game) JourneyReached() int {
	number := journey.Length
	for !g.JourneyOpen(number) {
		number--
	}
	return number
}

// JourneyBoard returns the board on which the Journey goes on: the one that was left.
func (g *Game) JourneyBoard() int { return cmp.Or(g.progress.JourneyBoard, g.JourneyReached()) }

// PlayJourney opens a board of the Journey, as it was left if it is unfinished.
// In an earlier save that may be a twin: another board of the same length.
func (g *Game) PlayJourney(number int) error {
	deal := JourneyDeal(number)
	if kept, waits := g.Kept(deal.Place()); waits && kept.Unfinished() && g.Reopen(kept.Deal) {
		return nil
	}
	return g.Start(deal)
}

// JourneyCover returns what stands for a board in a list: its picture to reach, or else the board itself.
func JourneyCover(number int) lights.Board {
	s, _ := JourneyDeal(number).Lay() // A test reads them all.
	if s.board.Target != nil {
		s.board.Cells, s.board.Target = s.board.Target, nil
	}
	return s.board
}

// journeyPresses returns the solution of the Journey's board, or nil if any other is being played.
func (g *Game) journeyPresses() []uint8 {
	if deal := g.Deal(); deal.Mode == Journey && deal == JourneyDeal(deal.Level) {
		return journey.At(deal.Level).Presses
	}
	return nil
}

// Guide returns the buttons to press next on a chapter's first board, which
// shows the chapter's idea row by row until it has three stars. That is no help.
func (g *Game) Guide() (buttons []int) {
	if _, place := journey.Locate(g.Deal().Level); place != 1 || g.Phase() != Playing || g.JourneyStars(g.Deal().Level) == MaxStars {
		return nil
	}
	width := g.Board().Width
	for button, n := range g.journeyPresses() {
		if n != g.State().pressed[button] && (buttons == nil || button/width == buttons[0]/width) {
			buttons = append(buttons, button)
		}
	}
	return buttons
}

// Chaseable reports whether chasing the lights down is a shortest way to clear this board of the Journey.
func (g *Game) Chaseable() bool {
	presses := g.journeyPresses()
	return presses != nil && slices.Max(presses[:g.Board().Width]) == 0
}
