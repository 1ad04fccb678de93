package samegame

import (
	"math"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// doubtNotches looks for a class that lies under no other. A colour seldom does, but
// the background does where it shows between columns, which frame it like a tile.
func doubtNotches(c *cells.Candidate) {
	const sure, suspect = 9, 3 // surprises
	_, tiles := c.ClassSizes()
	for class, members := range c.Members() {
		if len(members) == 0 || len(members) > tiles/3 || slices.ContainsFunc(members, func(s *cells.Site) bool {
			above := c.At(s.Cell.Add(geom.Beyond[geom.Top])).Class
			return above != cells.Empty && above != class
		}) {
			continue
		}
		surprise := float64(len(members)) * math.Log(float64(tiles)/float64(max(c.Box.Dx(), len(members))))
		for _, s := range members {
			if v := c.At(s.Cell); surprise > sure && !cells.Connected(members) {
				*v = cells.Label{Class: cells.Empty, Second: class}
			} else if surprise > suspect {
				v.Second, v.Outlier = cells.Empty, true
			}
		}
	}
}

// doubtGaps looks for empty cells that are akin to a colour, and like nothing around
// the board. If they are few, they may be a selected group on top of the pile.
func doubtGaps(c *cells.Candidate) {
	const (
		few                        = 12
		maxDistance, minSimilarity = 3 * cells.Faint, .6
	)
	around := slices.DeleteFunc(c.Survey.Within(c.Box.Inset(-2)), func(s *cells.Site) bool { return s.Cell.In(c.Box) })
	similar := map[*cells.Site]int{}
	for _, s := range c.Survey.Within(c.Box) {
		if c.At(s.Cell).Class != cells.Empty || slices.ContainsFunc(around, func(o *cells.Site) bool { return s.Look.Distance(&o.Look) < maxDistance }) {
			continue
		}
		alone, similarities := cells.ClassOf([]*cells.Site{s}), make([]float64, len(c.Palette))
		for class := range similarities {
			similarities[class] = highlightSimilarity(&alone, &c.Palette[class])
		}
		if slices.Max(similarities) > minSimilarity {
			similar[s] = num.Argmax(similarities)
		}
	}
	if len(similar) > few {
		return
	}
	for s, class := range similar {
		*c.At(s.Cell) = cells.Label{Class: cells.Empty, Second: class}
	}
}
