package cells

import (
	"cmp"
	"math"
	"slices"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// Lightness is from 0 to about 240.
func (s Shade) Lightness() float64 { return float64(s[0]) }

// IsBlue reports whether a shade leans clearly to blue, and not to yellow.
func (s Shade) IsBlue() bool { return s[2] < -3*Faint }

// Glow is how much a cell looks like a light that is on: bright, vivid or patterned.
// A deep colour such as navy is saturated, and yet looks unlit.
func (l *Look) Glow() float64 {
	const chromaWeight, deep, vivid = 1.6, 110, 210
	s := l.Shade()
	return s.Lightness() + chromaWeight*s.Chroma()*num.Ramp(s.Value(), deep, vivid) + l.Texture()
}

// Value is the strongest of red, green and blue.
func (s Shade) Value() float64 {
	// This undoes shadeOf.
	redLessGreen, yellowLessBlue := float64(s[1])/.6, float64(s[2])/.7
	blueLessGreen := redLessGreen/2 - yellowLessBlue
	green := (s.Lightness() - .3*redLessGreen - .2*blueLessGreen) / .95
	return green + max(0, redLessGreen, blueLessGreen)
}

// Numbering is the order of a board's colours in its game.
type Numbering struct {
	Order                         []int // indexes of the colours, the goal first
	GoalUnsettled, OrderUnsettled bool
}

// Ground returns the median shade just outside the board, or nil if little of that is
// in the picture.
func (c *Candidate) Ground() *Shade {
	const beyond, minShare = .8, .3 // in cells from a cell's centre; of the board's border
	var shades []Shade
	colors := c.Survey.scene.Colors[0]
	for cell := range geom.Cells(c.Box) {
		for _, step := range geom.Beyond {
			p := c.ToPicture.Apply(geom.CellCenter(cell).Add(geom.PointOf(step).Mul(beyond)))
			if !cell.Add(step).In(c.Box) && p.X >= 0 && p.Y >= 0 && p.X < float64(colors.W) && p.Y < float64(colors.H) {
				shades = append(shades, shadeOf(colors.Row(int(p.Y))[int(p.X)]))
			}
		}
	}
	if float64(len(shades)) < minShare*float64(2*(c.Box.Dx()+c.Box.Dy())) {
		return nil
	}
	return new(medianShade(shades))
}

func medianShade(shades []Shade) (median Shade) {
	values := make([]float64, len(shades))
	for channel := range median {
		for i := range shades {
			values[i] = float64(shades[i][channel])
		}
		median[channel] = float32(num.Quantile(values, .5))
	}
	return median
}

// Order returns the indexes of some classes: the dullest first, as a light that is
// off, and then round the rainbow, or by brightness if of one hue.
func Order(looks []Look) []int {
	const red, hueStep, grey = .2, .5, 2 * Faint // two angles in radians, and a chroma
	order := make([]int, len(looks))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(looks[a].Glow(), looks[b].Glow()) })
	sector := func(i int) int {
		if looks[i].Shade().Chroma() < grey {
			return -1
		}
		return int(math.Mod(looks[i].Shade().Hue()-red+2*math.Pi, 2*math.Pi) / hueStep)
	}
	slices.SortStableFunc(order[min(1, len(order)):], func(a, b int) int { return sector(a) - sector(b) })
	return order
}

// Colors returns the looks of the classes that are common enough to be a game's
// colours, in their Order. A cell under the pointer is left out.
func (c *Candidate) Colors() []Look {
	const fewCells = 16
	var looks, ordered []Look
	for class, members := range c.Members() {
		if len(members) > 1 || len(members) == 1 && geom.Area(c.Box) < fewCells {
			looks = append(looks, c.Palette[class].Look)
		}
	}
	for _, i := range Order(looks) {
		ordered = append(ordered, looks[i])
	}
	return ordered
}

// AllVivid reports whether no colour is dark or grey, as one of a Lights Out's mostly is.
func AllVivid(colors []Look) bool {
	const minChroma, minValue = 25, 120
	return !slices.ContainsFunc(colors, func(l Look) bool { return l.Shade().Chroma() < minChroma || l.Shade().Value() < minValue })
}
