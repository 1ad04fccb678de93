package grid

import (
	"image"
	"math"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
	"hirameki/model/boardimage/internal/raster"
)

// Lattice is an endless grid laid over a picture, with a box of its cells that
// seem to be on a board.
type Lattice struct {
	ToPicture geom.Homography // from cells to pixels
	Box       image.Rectangle
}

// Proposal is a rough guess at a lattice.
type Proposal struct {
	Lattice
	rank float64 // comparable only among proposals that were found the same way
}

// LongestSide is the most cells along a side of a board that is looked for.
const LongestSide = 50

// stepTolerance is the share of a step by which two may differ and be the same.
const stepTolerance = .07

// Center is the middle of the box, in the picture.
func (l Lattice) Center() geom.Point { return l.ToPicture.Apply(geom.Middle(l.Box)) }

func (l Lattice) steps() (across, down geom.Point) { return l.ToPicture.Steps(geom.Middle(l.Box)) }

// Pitch is the shorter side of a cell, in pixels.
func (l Lattice) Pitch() float64 {
	across, down := l.steps()
	return min(across.Length(), down.Length())
}

// Squareness is 1 for square cells, and less for oblong ones.
func (l Lattice) Squareness() float64 {
	across, down := l.steps()
	return l.Pitch() / max(across.Length(), down.Length())
}

func (l Lattice) plausible() bool {
	const (
		minPitch      = 6 // pixels
		minSquareness = .45
		minSine       = .85 // of the angle between the steps
	)
	across, down := l.steps()
	return l.Pitch() >= minPitch && l.Squareness() > minSquareness && across.Cross(down) > minSine*across.Length()*down.Length()
}

// Contains reports whether a point of the picture is in the box.
func (l Lattice) Contains(p geom.Point) bool {
	off := l.ToPicture.Inverse().Apply(p).Sub(geom.Middle(l.Box))
	return math.Abs(off.X) <= float64(l.Box.Dx())/2 && math.Abs(off.Y) <= float64(l.Box.Dy())/2
}

// Covers reports whether other is centred in the box, and has the same steps.
func (l Lattice) Covers(other Lattice) bool {
	if !l.Contains(other.Center()) {
		return false
	}
	across, down := l.ToPicture.Steps(l.ToPicture.Inverse().Apply(other.Center()))
	otherAcross, otherDown := other.steps()
	return max(across.Sub(otherAcross).Length(), down.Sub(otherDown).Length()) < stepTolerance*across.Length()
}

// Divides reports whether each of other's steps is a whole number of this lattice's,
// in a box of about the same extent. A patterned background is far larger.
func (l Lattice) Divides(other Lattice) bool {
	whole := func(step, longer geom.Point) bool {
		return longer.Sub(step.Mul(math.Round(longer.Length()/step.Length()))).Length() < stepTolerance*step.Length()
	}
	across, down := l.steps()
	otherAcross, otherDown := other.steps()
	return whole(across, otherAcross) && whole(down, otherDown) &&
		across.Cross(down)*float64(geom.Area(l.Box)) < 2*otherAcross.Cross(otherDown)*float64(geom.Area(other.Box))
}

// Onto returns l with the box of cells that is nearest to other's.
func (l Lattice) Onto(other Lattice) Lattice {
	shift := l.ToPicture.Inverse().Apply(other.Center()).Sub(geom.Middle(other.Box))
	l.Box = other.Box.Add(image.Pt(int(math.Round(shift.X)), int(math.Round(shift.Y))))
	return l
}

// Same reports whether two lattices have the same cells in their boxes.
func (l Lattice) Same(other Lattice) bool {
	const tolerance = .2 // cells
	a, b := l.ToPicture.Corners(l.Box), other.ToPicture.Corners(other.Box)
	return l.Box.Size() == other.Box.Size() && a[0].Sub(b[0]).Length()+a[2].Sub(b[2]).Length() < tolerance*l.Pitch()
}

// Grow fits a proposal to the picture, and spreads its box as far as the cells
// have the same outline. It returns how well they agree, or 0 where nothing repeats.
// With center, it also finds where the lines between cells are.
func (s Scene) Grow(l Lattice, center bool) (Lattice, float64) {
	const (
		maxRounds, maxReach    = 12, 5
		minAgreement, perRound = .35, .05 // The bar rises over the first rounds.
		maxPitchDrift          = .3       // as a logarithm
	)
	start, agreement := l.Pitch(), 0.
	for round := range maxRounds {
		if center && (round == 1 || round == 2) {
			l = s.Centered(l)
		}
		area := l.Box.Inset(-min(1+round, maxReach))
		c := s.Compare(l, area)
		before := l.Box
		if agreement = c.Typical; agreement < minAgreement+perRound*float64(min(round, 2)) {
			return l, 0
		}
		l.Box = geom.BestRectangle(area, c.gains())
		if l.Box.Empty() || max(l.Box.Dx(), l.Box.Dy()) > LongestSide+4 {
			return l, 0
		}
		l = c.aligned(l, c.edges, c.agreeing(l.Box))
		if !l.plausible() || math.Abs(math.Log(l.Pitch()/start)) > maxPitchDrift || round > 0 && geom.Area(l.Box) < 2 {
			return l, 0
		}
		if l.Box == before && round >= 2 {
			break
		}
	}
	return l, agreement
}

// Comparison holds how each cell of an area agrees with the mean outline of a
// lattice's box.
type Comparison struct {
	area      image.Rectangle
	edges     raster.Image
	Shown     []bool
	Outlines  []Outline
	agreement []float64
	Template  Outline
	Typical   float64 // the agreement of the better cells in the box
}

// Compare measures the outline of each cell of an area.
func (s Scene) Compare(l Lattice, area image.Rectangle) *Comparison {
	const (
		minEdgeEnergy = .3
		minTypical    = .2
	)
	n := geom.Area(area)
	c := &Comparison{
		area: area, edges: s.cutEdges(l, area),
		Shown: make([]bool, n), Outlines: make([]Outline, n), agreement: make([]float64, n),
	}
	for cell := range geom.Cells(area) {
		i := geom.IndexIn(area, cell)
		if c.Shown[i] = s.Shows(l, cell); c.Shown[i] {
			c.Outlines[i].measure(c.edges, cell.Sub(area.Min))
		}
		if cell.In(l.Box) {
			num.AddScaled(c.Template[:], c.Outlines[i][:], 1)
		}
	}
	// The second template leaves out the cells that disagreed with the first.
	first, firstLength := c.Template, math.Sqrt(4*num.Dot(c.Template[:], c.Template[:])+1e-6)
	c.Template = Outline{}
	for cell := range geom.Cells(l.Box) {
		o := c.Outlines[geom.IndexIn(area, cell)][:]
		weight := max(num.Dot(o, first[:]), 0) / firstLength
		num.AddScaled(c.Template[:], o, weight*weight)
	}
	var inBox []float64
	length := math.Sqrt(4*num.Dot(c.Template[:], c.Template[:]) + 1e-6)
	for cell := range geom.Cells(area) {
		i := geom.IndexIn(area, cell)
		c.agreement[i] = num.Dot(c.Outlines[i][:], c.Template[:]) / length
		if cell.In(l.Box) && c.Outlines[i].EdgeEnergy() > minEdgeEnergy {
			inBox = append(inBox, c.agreement[i])
		}
	}
	c.Typical = max(num.Quantile(inBox, .75), minTypical)
	return c
}

// gains is what each cell adds to a box. A blank cell costs little, as it may be
// an empty part of the board.
func (c *Comparison) gains() []float64 {
	const (
		breakEven           = .58 // a share of the typical agreement
		blankCost, busyCost = .04, .5
		blank               = .25
	)
	gains := make([]float64, len(c.agreement))
	for i, a := range c.agreement {
		gains[i] = a/c.Typical - breakEven
		if !c.Shown[i] {
			gains[i] = -1
		} else if gains[i] < 0 {
			gains[i] *= blankCost + busyCost*num.Ramp(c.Outlines[i].EdgeEnergy(), blank, 1)
		}
	}
	return gains
}
