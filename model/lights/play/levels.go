package play

import (
	"fmt"

	"hirameki/model"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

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

func (r Record) passed() bool { return r.Grade == Clean || r.Skipped }

func validateRecords(records []Record) error {
	for i, r := range records {
		if r.Grade > Clean || i >= MaxLevel {
			return fmt.Errorf("impossible record %+v of level %d", r, i+1)
		}
	}
	return nil
}

// Record returns how a level has gone.
func (g *Game) Record(level int) Record {
	if level > len(g.records) {
		return Record{}
	}
	return g.records[level-1]
}

// Reached returns the highest level that can be played.
func (g *Game) Reached() int {
	level := 1
	for level < MaxLevel && g.Record(level).passed() {
		level++
	}
	return level
}

// CleanLevels counts the levels that were cleared within the limit, without help.
func (g *Game) CleanLevels() (n int) {
	for _, r := range g.records {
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

// ShowClassic brings back the highest level reached if it was begun, or else waits for Start.
func (g *Game) ShowClassic() error {
	if g.Resume(Levels.placeOf(g.Reached())) {
		return nil
	}
	dark := lights.NewBoard(lights.Rules{Width: firstSide, Height: firstSide, Colors: levelColors})
	return g.Start(Deal{ID: puzzleid.Lights(dark), Mode: Levels, Level: g.Reached(), Proven: true})
}

// CanSkip reports whether the highest level reached has been failed.
func (g *Game) CanSkip() bool {
	return g.Reached() < MaxLevel && g.Record(g.Reached()).Grade != Untried
}

// Skip marks the highest level reached as skipped, if it has been failed.
func (g *Game) Skip() {
	if g.CanSkip() {
		g.records[g.Reached()-1].Skipped = true
	}
}

// keepRecord notes how the deal has gone. Records only ever improve, so
// undoing and redoing an ending cannot count it twice.
func (g *Game) keepRecord() {
	deal, phase := g.Deal(), g.Phase()
	if deal.Mode == Daily && !phase.InPlay() {
		g.RecordDaily(deal.Day, g.Result(), model.Fewer)
	}
	if deal.Mode == Journey {
		g.keepStars()
	}
	grade := [...]Grade{GaveUp: Failed, Cleared: Clean, ClearedOver: OverLimit, ClearedHelped: WithHelp}[phase]
	if g.MovesLeft() < 0 {
		grade = max(grade, Failed)
	}
	if deal.Mode != Levels || grade == Untried {
		return
	}
	for len(g.records) < deal.Level {
		g.records = append(g.records, Record{})
	}
	r := &g.records[deal.Level-1]
	r.Grade = max(r.Grade, grade)
	r.Skipped = r.Skipped && r.Grade != Clean
}
