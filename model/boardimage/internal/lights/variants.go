package lights

import (
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// states are the two faces of a board's cells, off and on in either order.
type states struct {
	faces [2]*cells.Face
	// telling are the pixels at which they differ most.
	telling []int
}

func newStates(a, b *cells.Face) states {
	const strongQuantile = .8
	s, differences := states{faces: [2]*cells.Face{a, b}}, a.Differences(b)
	strong := num.Quantile(differences, strongQuantile)
	for i, d := range differences {
		if d >= strong/2 {
			s.telling = append(s.telling, i)
		}
	}
	return s
}

// distance is between two faces over most of the telling pixels, so that it is
// blind to a dot, a ring, a pointer, or a neighbour's glow at one side.
func (s states) distance(a, b *cells.Face) float64 {
	const most = .4
	differences := a.Differences(b)
	for i, pixel := range s.telling {
		differences[i] = differences[pixel]
	}
	return num.Quantile(differences[:len(s.telling)], most)
}

// nearest returns the state that a face is more like, and its distance from it as
// a share of that between the states.
func (s states) nearest(face *cells.Face) (state int, share float64) {
	distances := [2]float64{s.distance(face, s.faces[0]), s.distance(face, s.faces[1])}
	if distances[1] < distances[0] {
		state = 1
	}
	return state, distances[state] / (s.distance(s.faces[0], s.faces[1]) + 1)
}

// mergeVariants reads a board as two colours if each other class is only one of them
// glowed upon, marked or tinted. A few cells that may be either a tint or a third
// colour are doubtful.
func mergeVariants(c *cells.Candidate) {
	const (
		minContrast       = 4 * cells.Faint // between two states, over most of a cell
		maxCells          = 100             // A larger board with more classes is a SameGame of shapes.
		variant, tint     = .17, .45        // shares of that
		rare, maxClearGap = .2, 3 * cells.Faint
	)
	faces, total := c.Survey.Faces(c.Box), float64(geom.Area(c.Box))
	classes := slices.DeleteFunc(c.Members(), func(class []*cells.Site) bool { return len(class) == 0 })
	slices.SortStableFunc(classes, func(a, b []*cells.Site) int { return len(b) - len(a) })
	if len(classes) < 2 || total > maxCells {
		return
	}
	// One state is the commonest class. The other is the commonest of those far from it.
	means, apart := make([]*cells.Face, len(classes)), make([]float64, len(classes))
	for i, class := range classes {
		means[i] = faces.Mean(class...)
		apart[i] = num.Quantile(means[i].Differences(means[0]), .5)
	}
	other := slices.IndexFunc(apart, func(d float64) bool { return d > (1-tint)*slices.Max(apart) })
	if other < 0 || apart[other] < minContrast {
		return
	}
	palette := cells.Palette{cells.ClassOf(classes[0]), cells.ClassOf(classes[other])}
	if len(classes) > 2 && num.Distance(palette[0].Center[:], palette[1].Center[:]) < cells.Faint {
		return // The classes are shapes of one colour.
	}
	two := newStates(means[0], means[other])
	for i, class := range classes {
		if _, share := two.nearest(means[i]); share > tint || share > variant && float64(len(class)) > rare*total {
			doubtRareClasses(c, classes)
			return
		}
	}
	c.Palette = palette
	for i, class := range classes {
		for _, s := range class {
			label, isVariant := c.At(s.Cell), i != 0 && i != other
			state, share := two.nearest(faces.Mean(s))
			switch {
			case isVariant:
				*label = cells.Label{Certainty: 1 - share, Outlier: share > variant || s.Look.Distance(&c.Palette[state].Look) > maxClearGap}
			case !label.Doubtful():
				state = min(i, 1)
			}
			label.Class, label.Second = state, 1-state
		}
	}
}

// doubtRareClasses doubts those with far fewer cells than dealing would give them.
func doubtRareClasses(c *cells.Candidate, classes cells.Partition) {
	const rare = .45 // of an even share
	for _, class := range classes[min(2, len(classes)):] {
		for _, s := range class {
			if float64(len(class)*len(classes)) < rare*float64(geom.Area(c.Box)) {
				c.At(s.Cell).Outlier = true
			}
		}
	}
}
