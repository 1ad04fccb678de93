package board

import (
	"time"

	"hirameki/solver/polyomino"
)

// DateOf returns the first date from a year on that a calendar's shape leaves uncovered, if there is one.
func DateOf(set polyomino.Set, shape polyomino.Shape, year int) (time.Time, bool) {
	const longestWait = 40 // years, from one Monday 29 February to the next
	var month, day int
	for c, label := range set.Labels {
		if !shape.Contains(c) {
			month, day = month+int(label.Month), day+label.Day
		}
	}
	for y := year; y <= year+longestWait && month > 0; y++ {
		if date := time.Date(y, time.Month(month), day, 0, 0, 0, 0, time.UTC); set.OnDate(date).Shape.Equal(shape) {
			return date, true
		}
	}
	return time.Time{}, false
}

// WithLabel returns a calendar's shape with another month, day or weekday left uncovered.
// Under a shorter month, the day moves back to its last.
func WithLabel(set polyomino.Set, shape polyomino.Shape, chosen polyomino.Label) polyomino.Shape {
	const leapYear = 2000
	var date polyomino.Label
	for c, l := range set.Labels {
		if sameRole := (l.Month == 0) == (chosen.Month == 0) && (l.Day == 0) == (chosen.Day == 0); l == chosen || !sameRole && !shape.Contains(c) {
			date = polyomino.Label{Month: date.Month + l.Month, Day: date.Day + l.Day, Weekday: date.Weekday + l.Weekday}
		}
	}
	if chosen.Month != 0 {
		date.Day = min(date.Day, time.Date(leapYear, date.Month+1, 0, 0, 0, 0, 0, time.UTC).Day())
	}
	shape = set.Board
	for c, l := range set.Labels {
		if l == (polyomino.Label{Month: date.Month}) || l == (polyomino.Label{Day: date.Day}) || l == (polyomino.Label{Weekday: date.Weekday}) {
			shape = shape.Without(c)
		}
	}
	return shape
}
