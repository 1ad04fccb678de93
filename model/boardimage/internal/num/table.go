package num

import "math"

// Table counts cases by two properties.
type Table [][]float64

// NewTable returns a table of zeros.
func NewTable(rows, columns int) Table {
	t := make(Table, rows)
	for i := range t {
		t[i] = make([]float64, columns)
	}
	return t
}

// Dependence is Cramér's V squared, less what chance might give.
func (t Table) Dependence() float64 {
	rows, columns, total := make([]float64, len(t)), make([]float64, len(t[0])), 0.
	for i, row := range t {
		for j, n := range row {
			rows[i], columns[j], total = rows[i]+n, columns[j]+n, total+n
		}
	}
	chiSquared := 0.
	for i, row := range t {
		for j, n := range row {
			if expected := rows[i] * columns[j] / total; expected > 0 {
				chiSquared += (n - expected) * (n - expected) / expected
			}
		}
	}
	freedom := float64((len(rows) - 1) * (len(columns) - 1))
	return max(0, chiSquared-2*freedom-7) / max(total, 1)
}

// Asymmetry is Bowker's statistic for a square table, less what chance might give.
func (t Table) Asymmetry() float64 {
	chiSquared, freedom := 0., 0.
	for i, row := range t {
		for j, n := range row[:i] {
			if mirror := t[j][i]; n+mirror > 0 {
				chiSquared, freedom = chiSquared+(n-mirror)*(n-mirror)/(n+mirror), freedom+1
			}
		}
	}
	return chiSquared - freedom - 2*math.Sqrt(2*freedom)
}
