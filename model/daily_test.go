package model

import (
	"testing"
	"time"
)

func TestDailies(t *testing.T) {
	var d Dailies
	for _, day := range []Date{"2024-02-27", "2024-02-29", "2024-03-01"} {
		d = d.With(day, Result{Mine: 9, Solver: 5}, Fewer)
	}
	for today, want := range map[Date]int{"2024-02-28": 1, "2024-03-01": 2, "2024-03-02": 2, "2024-03-03": 0} {
		if got := d.Streak(today); got != want {
			t.Errorf("the streak on %s is %d, want %d", today, got, want)
		}
	}
	const day = "2024-03-01"
	for _, c := range []struct{ add, want Result }{
		{Result{5, 5, true, 0}, Result{9, 5, false, 0}},
		{Result{12, 4, false, 0}, Result{9, 4, false, 0}},
		{Result{7, 6, false, 0}, Result{7, 5, false, 0}},
	} {
		if got := d.With(day, c.add, Fewer)[day]; got != c.want {
			t.Errorf("adding %v gave %v, want %v", c.add, got, c.want)
		}
	}
	if got := DateOf(time.Date(2024, 3, 1, 0, 30, 0, 0, time.FixedZone("", 9*3600))); got != day {
		t.Errorf("the local date is %s", got)
	}
}

func TestLongestStreakSpansMonthsAndSurvivesAGap(t *testing.T) {
	d := Dailies{"2026-02-27": {}, "2026-02-28": {}, "2026-03-01": {}, "2026-03-03": {}, "2026-03-04": {}}
	if longest, now := d.LongestStreak(), d.Streak("2026-03-05"); longest != 3 || now != 2 {
		t.Errorf("the longest streak is %d and the present one %d, want 3 and 2", longest, now)
	}
}
