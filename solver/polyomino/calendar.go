package polyomino

import (
	"fmt"
	"sync"
	"time"
)

// Label is what a cell of a calendar says: a month, a day of the month, or,
// where both of those are 0, a weekday.
type Label struct {
	Month   time.Month
	Day     int
	Weekday time.Weekday
}

// Shows reports whether the label's cell stays uncovered on a date.
func (l Label) Shows(date time.Time) bool {
	return l == Label{Month: date.Month()} || l == Label{Day: date.Day()} || l == Label{Weekday: date.Weekday()}
}

const monthCells, dayCells = 12, 31

// calendarLabels gives a board's cells, in reading order, the months, the days
// and then the weekdays from Sunday.
func calendarLabels(board Shape) map[Cell]Label {
	labels := map[Cell]Label{}
	for i, c := range board.Cells() {
		switch {
		case i < monthCells:
			labels[c] = Label{Month: time.January + time.Month(i)}
		case i < monthCells+dayCells:
			labels[c] = Label{Day: i - monthCells + 1}
		default:
			labels[c] = Label{Weekday: time.Weekday(i - monthCells - dayCells)}
		}
	}
	return labels
}

// HasWeekdays reports whether the set is a calendar whose puzzle depends on the year.
func (s Set) HasWeekdays() bool { return len(s.Labels) > monthCells+dayCells }

// OnDate returns the puzzle of the set's board, less the cells whose labels show a date.
func (s Set) OnDate(date time.Time) Puzzle {
	var shown []Cell
	for c, label := range s.Labels {
		if label.Shows(date) {
			shown = append(shown, c)
		}
	}
	return s.Puzzle(s.Board.Without(shown...))
}

var calendarSet = sync.OnceValue(func() Set { return must(SetNamed("calendar")) })

// Calendar returns the calendar set's puzzle for a date of any year. 29 February is a date.
func Calendar(month time.Month, day int) (Puzzle, error) {
	const leapYear = 2000
	date := time.Date(leapYear, month, day, 0, 0, 0, 0, time.UTC)
	if date.Month() != month || date.Day() != day {
		return Puzzle{}, fmt.Errorf("no year has the date %02d-%02d (month first)", int(month), day)
	}
	return calendarSet().OnDate(date), nil
}
