package cells

import (
	"math"

	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// Rating says how much a candidate is like a real board.
type Rating struct {
	Quality  float64 // from 0 to 1, whatever its size
	Evidence float64 // the number of whole outlines seen
	Keypad   bool    // its cells are alike but for their marks
	Score    float64 // ranks the candidates of one picture
}

// Margin is how far the quality is above the least that is worth showing. A small
// board must be clearer than a large one.
func (r Rating) Margin() float64 {
	const minQuality, smallBoardMargin = .51, .8
	return r.Quality - minQuality - smallBoardMargin/max(r.Evidence, 1)
}

// Believable reports whether the board is worth showing.
func (r Rating) Believable() bool { return r.Margin() > 0 }

// IsMarginal reports whether the board is barely believable, so that every cell is in doubt.
func (r Rating) IsMarginal() bool {
	const minLead = .04
	return r.Believable() && r.Margin() < minLead
}

// Rate says how much the candidate is like a real board, of whatever game.
func (c *Candidate) Rate() Rating {
	const (
		leftOutCost, spillCost                                              = .5, .3
		mingled, segregated                                                 = .38, .2
		keypadCost                                                          = .5
		plainCost, plainMingled, plainSegregated, wellOutlined, illOutlined = .4, .27, .13, .85, .55
		unoutlined, outlinedEnough                                          = .05, .28
		patchCost, largePatch, smallPatch                                   = .1, .7, .3
		uniformWeight, perFringeCell                                        = .8, 1.5
		asymmetryCost, straddlingCost, classCost                            = .7, .75, .1
		minMarked, minEvidence, minTypical, minIrregularity, maxSpill       = .6, 8, .8, .9, .3 // of a keypad
	)
	sizes, total := c.ClassSizes()
	if total == 0 {
		return Rating{}
	}
	certainty, framing, evidence := c.clarity()
	quality := certainty * framing * math.Sqrt(c.Survey.Typical) * c.shapePrior()

	// The lattice may be too fine, or the box too small.
	irregularity, spill := c.Irregularity(), c.Spill()
	quality *= math.Sqrt(irregularity) * (1 - max(leftOutCost*c.leftOut(), spillCost*spill))

	// Much else repeats on a screen, but in classes that do not mingle: keypads and
	// menus, where each cell has its own mark; and plain areas, with no outlines.
	mixing, outlined, marked := c.Mixing(), evidence/float64(total), 0.
	if segregation := num.Ramp(mixing, mingled, segregated); segregation > 0 {
		marked = segregation * c.keypadLikelihood()
	}
	quality *= 1 - max(keypadCost*marked, plainCost*num.Ramp(mixing, plainMingled, plainSegregated)*num.Ramp(outlined, wellOutlined, illOutlined))
	quality *= num.Ramp(outlined, unoutlined, outlinedEnough)

	// In a large picture, chance makes some small patch look like a board.
	quality *= 1 - patchCost*num.Ramp(evidence*c.Pitch()/c.Survey.scene.Side(), largePatch, smallPatch)

	// The score prefers many large cells, in few classes.
	cells := evidence + float64(len(c.Sockets))/2
	if fringe, uniform := c.UniformInterior(); uniform {
		cells = uniformWeight * max(cells-perFringeCell*float64(fringe), cells/4)
	}
	if c.Traits.Piled {
		cells *= 1 - asymmetryCost*c.PairOrderAsymmetry()
	}
	cells *= (1 - straddlingCost*c.straddling()) / (1 + classCost*float64(len(sizes)-1))
	return Rating{
		Quality: quality, Evidence: evidence,
		Keypad: marked > minMarked && evidence > minEvidence && c.Survey.Typical > minTypical && irregularity > minIrregularity && spill < maxSpill,
		Score:  cells * c.Pitch() * quality * quality * quality * math.Sqrt(c.Squareness()),
	}
}

// shapePrior is 1 unless the board's shape or colours are unlike a game's.
func (c *Candidate) shapePrior() float64 {
	const (
		oddShape, manyClasses, tinyPlain = .76, .9, .6
		usualClasses, tiny               = 6, 8
	)
	sizes, total := c.ClassSizes()
	short, long := min(c.Box.Dx(), c.Box.Dy()), max(c.Box.Dx(), c.Box.Dy())
	switch {
	case float64(long) > c.Traits.MaxElongation*float64(short), len(sizes) > 1 && c.striped():
		return oddShape
	case len(sizes) > usualClasses:
		return manyClasses
	case len(sizes) == 1 && (total < tiny || short < 2):
		return tinyPlain
	}
	return 1
}

// Certainty is the mean of the cells'.
func (c *Candidate) Certainty() float64 {
	certainty, _, _ := c.clarity()
	return certainty
}

// clarity returns the means of the cells' certainties and of how well they are
// framed, and the number of whole outlines that were seen.
func (c *Candidate) clarity() (certainty, framing, evidence float64) {
	const fullEdge, joinedFraming = .9, .8
	var certainties, framings []float64
	for cell := range geom.Cells(c.Box) {
		v, s := c.At(cell), c.Survey.At(cell)
		if v.Class == Empty {
			continue
		}
		sides := s.Sides
		for side, step := range geom.Beyond {
			if c.At(cell.Add(step)).Class == v.Class && num.Dot(s.outline.Side(side), s.outline.Side(side)) < fullEdge {
				sides[side] = max(sides[side], joinedFraming) // Like cells may run together.
			}
		}
		certainties, framings = append(certainties, v.Certainty), append(framings, num.Mean(sides[:]))
		evidence += s.Framing()
	}
	return num.Mean(certainties), num.Mean(framings), evidence
}
