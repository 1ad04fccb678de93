package grid

import (
	"cmp"
	"image"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// ProposeFromPeriods guesses lattices from the periods at which edges repeat, in
// windows of several sizes. This finds cells that have no one outline, such as
// drawings or text.
func (s Scene) ProposeFromPeriods() []Proposal {
	const (
		maxPixels = 600_000
		minTilt   = math.Pi / 120
	)
	level := 0
	for len(s.edges[level].Pix) > maxPixels {
		level++
	}
	edges, scale := s.edges[level], float64(int(1)<<level)
	all := periodsIn(edges, geom.Scaling(scale, scale))
	if angle := tilt(s.Colors[level+1]); math.Abs(angle) > minTilt {
		sin, cos := math.Sincos(angle)
		center := geom.Pt(float64(edges.W)/2, float64(edges.H)/2)
		turn := geom.Affine(center, geom.Pt(cos, sin), geom.Pt(-sin, cos)).After(geom.Translation(center.Mul(-1)))
		all = append(all, periodsIn(edges.Resample(turn, edges.W, edges.H), geom.Scaling(scale, scale).After(turn))...)
	}
	slices.SortStableFunc(all, func(a, b Proposal) int { return cmp.Compare(b.rank, a.rank) })
	return all
}

// tilt returns the commonest direction of edges, within 45° of the axes.
func tilt(colors raster.Image) float64 {
	const minStrength, maxVote = 10, 60
	var votes [90]float64
	for y := 1; y < colors.H-1; y++ {
		above, row, below := colors.Row(y-1), colors.Row(y), colors.Row(y+1)
		for x := 1; x < colors.W-1; x++ {
			step := func(p, q raster.Pixel) float64 {
				return float64(q.Channel(0) - p.Channel(0) + 2*(q.Channel(1)-p.Channel(1)) + q.Channel(2) - p.Channel(2))
			}
			// Scharr's weights, which favour no direction.
			dx := 3*step(above[x-1], above[x+1]) + 10*step(row[x-1], row[x+1]) + 3*step(below[x-1], below[x+1])
			dy := 3*step(above[x-1], below[x-1]) + 10*step(above[x], below[x]) + 3*step(above[x+1], below[x+1])
			if strength := (math.Abs(dx) + math.Abs(dy)) / 64; strength > minStrength {
				votes[int(math.Atan2(dy, dx)*180/math.Pi+405.5)%90] += min(strength, maxVote)
			}
		}
	}
	return float64(num.Argmax(num.Smooth(num.Smooth(votes[:], 1), 1))-45) * math.Pi / 180
}

func periodsIn(edges raster.Image, toPicture geom.Homography) []Proposal {
	const minWindow, minWindowDivisor = 48, 7
	// Running sums, down each column and along each row, give any window's profiles.
	w, h := edges.W, edges.H
	down, along := make([]int32, w*(h+1)), make([]int32, (w+1)*h)
	for y := range h {
		for x, p := range edges.Row(y) {
			down[(y+1)*w+x] = down[y*w+x] + int32(p.Channel(0))
			along[y*(w+1)+x+1] = along[y*(w+1)+x] + int32(p.Channel(1))
		}
	}
	var all []Proposal
	for side := min(w, h); side >= max(minWindow, min(w, h)/minWindowDivisor); side = side * 20 / 29 {
		columns, rows := make([]float64, side), make([]float64, side)
		for _, y := range windowStarts(h, side) {
			for _, x := range windowStarts(w, side) {
				for i := range side {
					columns[i] = float64(down[(y+side)*w+x+i]-down[y*w+x+i]) / float64(255*side)
					rows[i] = float64(along[(y+i)*(w+1)+x+side]-along[(y+i)*(w+1)+x]) / float64(255*side)
				}
				all = append(all, pairPeriods(columns, rows, toPicture.After(geom.Translation(geom.PointOf(image.Pt(x, y)))))...)
			}
		}
	}
	return all
}

// windowStarts spreads overlapping windows along a length.
func windowStarts(length, side int) []int {
	const maxSteps = 40
	steps := min((5*(length-side)+2*side-1)/(2*side), maxSteps)
	starts := make([]int, steps+1)
	for i := range starts {
		starts[i] = (length - side) * i / max(steps, 1)
	}
	return starts
}

// pairPeriods returns the best lattices for a square window with these profiles.
func pairPeriods(columns, rows []float64, fromWindow geom.Homography) []Proposal {
	const (
		minSquareness              = .55
		minCells, maxCells         = 3, 6 // along a side of the first box
		squarenessPower, areaPower = .7, .1
		keep                       = 3
	)
	acrosses := periods(columns)
	if len(acrosses) == 0 {
		return nil
	}
	var found []Proposal
	side := float64(len(columns))
	for _, down := range periods(rows) {
		for _, across := range acrosses {
			p, q := across.length, down.length
			squareness := min(p/q, q/p)
			if squareness < minSquareness {
				continue
			}
			box := image.Rect(0, 0, int(num.Clamp(side/p-.5, minCells, maxCells)), int(num.Clamp(side/q-.5, minCells, maxCells)))
			origin := geom.Pt(side-float64(box.Dx())*p, side-float64(box.Dy())*q).Mul(.5)
			found = append(found, Proposal{
				Lattice{fromWindow.After(geom.Affine(origin, geom.Pt(p, 0), geom.Pt(0, q))), box},
				math.Sqrt(across.strength*down.strength) * math.Pow(squareness, squarenessPower) * math.Pow(p*q, areaPower),
			})
		}
	}
	slices.SortFunc(found, func(a, b Proposal) int { return cmp.Compare(b.rank, a.rank) })
	return found[:min(len(found), keep)]
}

type period struct{ length, strength float64 }

// periods returns the strongest peaks of a profile's autocorrelation.
func periods(profile []float64) []period {
	const (
		rippleDivisor, trendDivisor = 200, 6 // The band between these is kept.
		minEnergy                   = 1e-5
		minLag, maxRepeats          = 6, 18
		minStrength                 = .1
		keep                        = 4
	)
	n := len(profile)
	ripple, trend := num.Smooth(num.Smooth(profile, n/rippleDivisor), max(n/rippleDivisor, 1)), num.Smooth(profile, n/trendDivisor)
	wave := make([]float32, n)
	for i := range wave {
		wave[i] = float32(ripple[i] - trend[i])
	}
	energy := num.Dot(wave, wave)
	if energy < minEnergy*float64(n) {
		return nil
	}
	match := make([]float64, n*10/27+2)
	for lag := range match {
		match[lag] = num.Dot(wave[lag:], wave) / energy
	}
	var found []period
	for lag := max(minLag, n/maxRepeats); lag < len(match)-1; lag++ {
		before, at, after := match[lag-1], match[lag], match[lag+1]
		if strength := at - max(0, num.Mean(match[lag/4:3*lag/4])); at > before && at >= after && strength > minStrength {
			found = append(found, period{float64(lag) + num.PeakOffset(before, at, after), strength})
		}
	}
	slices.SortFunc(found, func(a, b period) int { return cmp.Compare(b.strength, a.strength) })
	return found[:min(len(found), keep)]
}
