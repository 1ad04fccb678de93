// Package num has the small statistics and vector sums that reading a picture needs.
package num

import (
	"math"
	"slices"
)

// Clamp keeps v between low and high.
func Clamp(v, low, high float64) float64 { return min(max(v, low), high) }

// Ramp goes from 0 to 1 as v goes from zero to one, and stays there beyond them.
func Ramp(v, zero, one float64) float64 { return Clamp((v-zero)/(one-zero), 0, 1) }

// Quantile returns the value that a share q of the values lie below, or 0 of none.
func Quantile(values []float64, q float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return sorted[int(q*float64(len(sorted)-1)+.5)]
}

// Mean is 0 of no values.
func Mean(values []float64) float64 {
	sum := 0.
	for _, v := range values {
		sum += v
	}
	return sum / float64(max(len(values), 1))
}

// Argmax returns the index of the first largest value.
func Argmax(values []float64) int { return max(slices.Index(values, slices.Max(values)), 0) }

// PeakOffset places the top of the parabola through three evenly spaced values,
// as an offset from the middle one.
func PeakOffset(before, at, after float64) float64 {
	return Clamp(.5*(before-after)/min(before-2*at+after, -1e-9), -1, 1)
}

// Dot keeps two sums, which a processor can add at once.
func Dot(a, b []float32) float64 {
	var even, odd float32
	b = b[:len(a)]
	for i := 1; i < len(a); i += 2 {
		even, odd = even+a[i-1]*b[i-1], odd+a[i]*b[i]
	}
	if last := len(a) - 1; last%2 == 0 {
		even += a[last] * b[last]
	}
	return float64(even + odd)
}

// Distance is Euclidean.
func Distance(a, b []float32) float64 {
	var even, odd float32
	b = b[:len(a)]
	for i := 1; i < len(a); i += 2 {
		c, d := a[i-1]-b[i-1], a[i]-b[i]
		even, odd = even+c*c, odd+d*d
	}
	if last := len(a) - 1; last%2 == 0 {
		even += (a[last] - b[last]) * (a[last] - b[last])
	}
	return math.Sqrt(float64(even + odd))
}

// AddScaled adds k times v to sum.
func AddScaled(sum, v []float32, k float64) {
	sum = sum[:len(v)]
	for i, x := range v {
		sum[i] += float32(k) * x
	}
}

// BestRun returns the stretch of values with the largest sum.
func BestRun(values []float64) (from, to int, sum float64) {
	start, running := 0, 0.
	for i, v := range values {
		if running <= 0 {
			start, running = i, 0
		}
		if running += v; running > sum {
			from, to, sum = start, i+1, running
		}
	}
	return from, to, sum
}

// SubtractMean gives v a mean of 0.
func SubtractMean(v []float32) {
	var sum float32
	for _, x := range v {
		sum += x
	}
	level := sum / float32(len(v))
	for i := range v {
		v[i] -= level
	}
}

// Normalize gives v a mean of 0, and a length of 1 if it was far above floor.
func Normalize(v []float32, floor float64) {
	SubtractMean(v)
	k := float32(1 / math.Sqrt(Dot(v, v)+floor*floor))
	for i := range v {
		v[i] *= k
	}
}

// Smooth replaces each value by the mean of those within radius of it.
func Smooth(values []float64, radius int) []float64 {
	sums, out := make([]float64, len(values)+1), make([]float64, len(values))
	for i, v := range values {
		sums[i+1] = sums[i] + v
	}
	for i := range out {
		from, to := max(i-radius, 0), min(i+radius+1, len(values))
		out[i] = (sums[to] - sums[from]) / float64(to-from)
	}
	return out
}
