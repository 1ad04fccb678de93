package grid

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"math/cmplx"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// spectrumSide is the side of a window whose spectrum is taken, in pixels.
const spectrumSide = 64

type spectrum [spectrumSide][spectrumSide]complex128

// wave is a peak of a spectrum: edges that lie on evenly spaced lines.
type wave struct {
	cycles   geom.Point // across the window, and down it
	strength float64
}

// ProposeFromSpectra guesses lattices from the Fourier spectra of edges, in windows
// of several sizes. Unlike the other ways, it needs no two cells to look alike: the
// outlines of pieces that span several cells are enough. The lines' phase is left open.
func (s Scene) ProposeFromSpectra() []Proposal {
	const (
		minSide, maxSide = 40, 1000 // of a level of the pyramid, in pixels
		stride           = spectrumSide / 2
		pitchPower       = .25
	)
	var all []Proposal
	for level, colors := range s.Colors {
		if side := max(colors.W, colors.H); side > maxSide || side < minSide {
			continue
		}
		edges, scale := orientedEdges(colors), float64(int(1)<<level)
		windows := image.Pt(max((colors.W+stride/2)/stride-1, 1), max((colors.H+stride/2)/stride-1, 1))
		first := image.Pt(colors.W, colors.H).Sub(windows.Add(image.Pt(1, 1)).Mul(stride)).Div(2)
		var f spectrum
		for window := range geom.Cells(image.Rectangle{Max: windows}) {
			origin := first.Add(window.Mul(stride))
			f.transform(edges, colors.W, origin)
			center := geom.PointOf(origin).Add(geom.Pt(stride, stride)).Mul(scale)
			for _, p := range crossings(f.waves(), center, scale*spectrumSide) {
				p.rank *= math.Pow(p.Pitch(), pitchPower)
				all = append(all, p)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Proposal) int { return cmp.Compare(b.rank, a.rank) })
	return all
}

// orientedEdges gives each pixel its edge's strength, at twice the angle of its
// gradient, so that an edge is the same from either side.
func orientedEdges(colors raster.Image) []complex64 {
	edges := make([]complex64, len(colors.Pix))
	for y := 1; y < colors.H-1; y++ {
		above, row, below := colors.Row(y-1), colors.Row(y), colors.Row(y+1)
		for x := 1; x < colors.W-1; x++ {
			var xx, yy, xy int
			for c := range 3 {
				dx, dy := row[x+1].Channel(c)-row[x-1].Channel(c), below[x].Channel(c)-above[x].Channel(c)
				xx, yy, xy = xx+dx*dx, yy+dy*dy, xy+dx*dy
			}
			if xx+yy > 0 {
				k := float32(raster.EdgeStrength(int(math.Sqrt(float64(xx+yy)/3)))) / float32(xx+yy)
				edges[y*colors.W+x] = complex(k*float32(xx-yy), k*float32(2*xy))
			}
		}
	}
	return edges
}

// taper fades a window out towards its ends, and twiddles are the transform's roots of unity.
var taper, twiddles = func() (taper [spectrumSide]float64, twiddles [spectrumSide]complex128) {
	for i := range taper {
		taper[i] = math.Sin(math.Pi * (float64(i) + .5) / spectrumSide)
		twiddles[i] = cmplx.Rect(1, -2*math.Pi*float64(i)/spectrumSide)
	}
	return taper, twiddles
}()

// The waves that are looked for, in cycles a window. They span more than an octave,
// so that every pitch is well within those of some level.
const minCycles, maxCycles = 3.3, 9

// transform takes the spectrum of a window of edges, as far as maxCycles. It is
// indexed by the cycles across, and then down.
func (f *spectrum) transform(edges []complex64, width int, origin image.Point) {
	var rows spectrum
	within := image.Rect(0, 0, width, len(edges)/width).Sub(origin).Intersect(image.Rect(0, 0, spectrumSide, spectrumSide))
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			e, k := edges[(origin.Y+y)*width+origin.X+x], taper[x]*taper[y]
			rows[y][x] = complex(k*float64(real(e)), k*float64(imag(e)))
		}
		fourier(&rows[y])
	}
	for cycles := -maxCycles - 1; cycles <= maxCycles+1; cycles++ {
		x := cycles & (spectrumSide - 1)
		for y := range rows {
			f[x][y] = rows[y][x]
		}
		fourier(&f[x])
	}
}

// fourier is the Cooley-Tukey transform, in place.
func fourier(v *[spectrumSide]complex128) {
	for i := range v {
		if j := int(bits.Reverse8(uint8(i))) / (256 / spectrumSide); i < j {
			v[i], v[j] = v[j], v[i]
		}
	}
	for half := 1; half < spectrumSide; half *= 2 {
		for k := range half {
			twiddle := twiddles[k*spectrumSide/(2*half)]
			for i := k; i < spectrumSide; i += 2 * half {
				odd := v[i+half] * twiddle
				v[i], v[i+half] = v[i]+odd, v[i]-odd
			}
		}
	}
}

// strength measures a wave by the edges that run along its crests.
func (f *spectrum) strength(x, y int) float64 {
	const mask = spectrumSide - 1
	norm := float64(max(x*x+y*y, 1))
	turn := complex(float64(x*x-y*y)/norm, float64(2*x*y)/norm)
	sum := f[x&mask][y&mask]*cmplx.Conj(turn) + cmplx.Conj(f[-x&mask][-y&mask])*turn
	return geom.Pt(real(sum), imag(sum)).Length()
}

// waves returns the highest peaks.
func (f *spectrum) waves() []wave {
	const most = 6
	var peaks []wave
	for p := range geom.Cells(image.Rect(-maxCycles, 0, maxCycles+1, maxCycles+1)) {
		if cycles := geom.PointOf(p).Length(); cycles < minCycles || cycles > maxCycles || p.Y == 0 && p.X < 0 {
			continue
		}
		at, left, right := f.strength(p.X, p.Y), f.strength(p.X-1, p.Y), f.strength(p.X+1, p.Y)
		if at <= max(left, right) {
			continue
		}
		if above, below := f.strength(p.X, p.Y-1), f.strength(p.X, p.Y+1); at > max(above, below) {
			peaks = append(peaks, wave{geom.PointOf(p).Add(geom.Pt(num.PeakOffset(left, at, right), num.PeakOffset(above, at, below))), at})
		}
	}
	slices.SortFunc(peaks, func(a, b wave) int { return cmp.Compare(b.strength, a.strength) })
	return peaks[:min(len(peaks), most)]
}

// crossings returns the best lattices that two of the waves make, in a window of the given side.
func crossings(waves []wave, center geom.Point, side float64) []Proposal {
	const most, minSquareness = 2, .55
	var pairs []Proposal
	for i, first := range waves {
		for _, second := range waves[:i] {
			a, b := first.cycles, second.cycles
			if math.Abs(a.X)/a.Length() < math.Abs(b.X)/b.Length() {
				a, b = b, a
			}
			a = a.Mul(math.Copysign(1, a.X))
			b = b.Mul(math.Copysign(1, a.Cross(b)))
			k := side / a.Cross(b)
			l := Lattice{geom.Affine(center, geom.Pt(b.Y, -b.X).Mul(k), geom.Pt(-a.Y, a.X).Mul(k)), image.Rect(-2, -2, 2, 2)}
			if l.plausible() && l.Squareness() > minSquareness {
				sine := a.Cross(b) / a.Length() / b.Length()
				pairs = append(pairs, Proposal{l, math.Sqrt(first.strength*second.strength*l.Squareness()) * sine})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b Proposal) int { return cmp.Compare(b.rank, a.rank) })
	return pairs[:min(len(pairs), most)]
}
