package play

import (
	"sync"
	"time"

	"hirameki/model"
	"hirameki/solver/polyomino"
)

// leapYear is the year of every calendar's Day, so that all 366 dates are in it.
const leapYear = 2000

// CalendarDeal returns the calendar that leaves a date uncovered. A day past the month's end stands for its last.
func CalendarDeal(month time.Month, day int) Deal {
	day = min(day, time.Date(leapYear, month+1, 0, 0, 0, 0, 0, time.UTC).Day())
	p, _ := polyomino.Calendar(month, day) // The date exists.
	return Deal{ID: OwnDeal(p).ID, Mode: Calendar, Day: model.DateOf(time.Date(leapYear, month, day, 0, 0, 0, 0, time.UTC))}
}

// Label is what a cell of the calendar bears: a month or a day, and 0 for the other.
type Label struct {
	Month time.Month
	Day   int
}

var calendarLabels = sync.OnceValue(func() map[polyomino.Cell]Label {
	set, _ := polyomino.SetNamed("calendar") // A test reads every label.
	labels := map[polyomino.Cell]Label{}
	for _, c := range CellsOf(set.Board) {
		if n := len(labels) + 1; n <= int(time.December) {
			labels[c] = Label{Month: time.Month(n)}
		} else {
			labels[c] = Label{Day: n - int(time.December)}
		}
	}
	return labels
})

// CalendarLabel returns what is written on a cell, if it is one of the calendar's.
func CalendarLabel(c polyomino.Cell) (Label, bool) {
	label, ok := calendarLabels()[c]
	return label, ok
}

// WithLabel returns a calendar's deal with another month or day left uncovered,
// and false if the month has no such day.
func (d Deal) WithLabel(l Label) (Deal, bool) {
	date := d.Day.Time()
	if l.Month != 0 {
		return CalendarDeal(l.Month, date.Day()), true
	}
	next := CalendarDeal(date.Month(), l.Day)
	return next, next.Day.Time().Day() == l.Day
}

// DaysOn returns the calendar's deal so many days later. The year goes round.
func (d Deal) DaysOn(days int) Deal {
	date := d.Day.Time().AddDate(0, 0, days)
	return CalendarDeal(date.Month(), date.Day())
}

// CellsOf returns a shape's cells in reading order.
func CellsOf(s polyomino.Shape) []polyomino.Cell {
	var cells []polyomino.Cell
	for i := range s.Width() * s.Height() {
		if c := (polyomino.Cell{X: i % s.Width(), Y: i / s.Width()}); s.Has(c.X, c.Y) {
			cells = append(cells, c)
		}
	}
	return cells
}
