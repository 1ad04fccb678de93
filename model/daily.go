package model

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"time"
)

// Date is a calendar day, written 2006-01-02.
type Date string

// DateOf returns the day that t falls on in its own time zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Validate reports a date that is not on the calendar.
func (d Date) Validate() error {
	_, err := time.Parse(time.DateOnly, string(d))
	return err
}

// Seed returns the seed of a game's puzzle for this day. It is the same for
// everyone, so it must never change.
func (d Date) Seed(game string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(game + " " + string(d)))
	return h.Sum64()
}

// Time returns the start of the day in UTC, or the zero Time for a bad date.
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Before returns the day before.
func (d Date) Before() Date { return DateOf(d.Time().AddDate(0, 0, -1)) }

// DailyState is how far a day's puzzle has come.
type DailyState uint8

// The states.
const (
	NotPlayed DailyState = iota
	InProgress
	Done
)

// Result is how a daily puzzle went, in the game's own measure.
type Result struct {
	Mine   int  `json:"mine"`
	Solver int  `json:"solver"`
	Helped bool `json:"helped,omitempty"`
	// Retries counts the times that the puzzle was begun again before this result.
	Retries int `json:"retries,omitempty"`
}

// Dailies holds the best result of each day on which the puzzle was finished.
// It is a value: With returns a new one.
type Dailies map[Date]Result

// Order tells whether one measure beats another.
type Order func(a, b int) bool

// Fewer is the Order of moves.
func Fewer(a, b int) bool { return a < b }

// More is the Order of points.
func More(a, b int) bool { return a > b }

// With adds a result unless the day has a better one. An unhelped result beats
// any helped one, and the solver's best of the two is kept.
func (d Dailies) With(day Date, r Result, better Order) Dailies {
	if old, ok := d[day]; ok {
		if better(old.Solver, r.Solver) {
			r.Solver = old.Solver
		}
		if r.Helped && !old.Helped || r.Helped == old.Helped && !better(r.Mine, old.Mine) {
			r.Mine, r.Helped, r.Retries = old.Mine, old.Helped, old.Retries
		}
	}
	next := Dailies{}
	maps.Copy(next, d)
	next[day] = r
	return next
}

// Streak counts the finished days in a row up to today. Today's puzzle may
// still be open without breaking it.
func (d Dailies) Streak(today Date) int {
	if _, ok := d[today]; !ok {
		today = today.Before()
	}
	for n := 0; ; n++ {
		if _, ok := d[today]; !ok {
			return n
		}
		today = today.Before()
	}
}

// LongestStreak counts the most finished days that ever stood in a row.
func (d Dailies) LongestStreak() int {
	longest, run := 0, 0
	for _, day := range slices.Sorted(maps.Keys(d)) {
		if _, ok := d[day.Before()]; !ok {
			run = 0
		}
		run++
		longest = max(longest, run)
	}
	return longest
}

// Validate reports records that no game could have produced.
func (d Dailies) Validate() error {
	for day, r := range d {
		if day.Validate() != nil || r.Mine < 0 || r.Solver < 0 || r.Retries < 0 {
			return fmt.Errorf("impossible daily record %+v on %q", r, day)
		}
	}
	return nil
}

// Dailies returns the results of the daily puzzles.
func (c *Core[S, D, M]) Dailies() Dailies { return c.dailies }

// RecordDaily adds a day's result, unless the day has a better one.
func (c *Core[S, D, M]) RecordDaily(day Date, r Result, better Order) {
	c.dailies = c.dailies.With(day, r, better)
}

// DailyState returns how far a day's puzzle has come.
func (c *Core[S, D, M]) DailyState(day Date) DailyState {
	if _, ok := c.dailies[day]; ok {
		return Done
	}
	if kept, ok := c.shelf.at(DayPlace(day)); ok && (len(kept.Moves) > 0 || kept.Attempt != Attempt{}) {
		return InProgress
	}
	return NotPlayed
}

// OpenDaily brings back a day's puzzle as it was left, or else has it dealt, and then calls done.
func (c *Core[S, D, M]) OpenDaily(day Date, dealer Task[Date, D], done func(error)) {
	if c.Resume(DayPlace(day)) {
		done(nil)
	} else {
		RunTask(c.Dealing, dealer, 0, day, c.StartDealt(done))
	}
}
