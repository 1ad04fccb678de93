package play

import "hirameki/model"

// MaxStars is what a game near the solver's earns.
const MaxStars = 3

// StarCounts counts the boards by the most stars that were earned on them.
type StarCounts [MaxStars + 1]int

// Measure is a result beside the solver's: both in points, or if Relaxed in taps.
type Measure struct {
	Mine, Solver int
	Relaxed      bool
}

// Lead returns how much better than the solver the player did. It is below 0 for worse.
func (m Measure) Lead() int {
	if m.Relaxed {
		return m.Solver - m.Mine
	}
	return m.Mine - m.Solver
}

// Percent returns the share of the solver's result that the player reached, from 0 to 100.
func (m Measure) Percent() int {
	less, more := min(m.Mine, m.Solver), max(m.Mine, m.Solver)
	switch {
	case m.Lead() >= 0:
		return 100
	case less <= 0:
		return 0
	}
	return int(100 * int64(less) / int64(more))
}

// Needs returns the Percent that earns so many stars. Taps differ far less between games than points do.
func (m Measure) Needs(stars int) int {
	if m.Relaxed {
		return [...]int{0, 60, 80, 95}[stars]
	}
	return [...]int{0, 30, 60, 90}[stars]
}

// Target returns the worst result that earns so many stars.
func (m Measure) Target(stars int) int {
	switch {
	case m.Relaxed:
		return 100 * m.Solver / m.Needs(stars)
	case m.Solver <= 0:
		return m.Solver
	}
	return int((int64(m.Solver)*int64(m.Needs(stars)) + 99) / 100)
}

// Stars returns what the result earns. With help that is one star at most.
func (m Measure) Stars(helped bool) (stars int) {
	for stars < MaxStars && m.Percent() >= m.Needs(stars+1) && (stars == 0 || !helped) {
		stars++
	}
	return stars
}

// DailyStars returns what a daily puzzle's result earns, once the solver has played it.
func DailyStars(r model.Result) int {
	if r.Solver == 0 {
		return 0
	}
	return Measure{Mine: r.Mine, Solver: r.Solver}.Stars(r.Helped)
}
