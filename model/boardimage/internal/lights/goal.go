package lights

import (
	"slices"

	"hirameki/model/boardimage/internal/cells"
)

// Unsettled says whether the dullest colour may not be the goal, and whether the
// others may be stepped through in another order.
func (Reader) Unsettled(colors []cells.Look) (goal, order bool) {
	return len(colors) < 2 || !looksUnlit(&colors[0], colors[1:]), len(colors) > 2
}

// looksUnlit reports whether anybody would take one colour for off, beside the others:
// it is dark and they are much brighter, or it is grey and they are vivid and not much
// darker. Of white and grey, or of red and green, a game may want either.
func looksUnlit(off *cells.Look, others []cells.Look) bool {
	const (
		dark, minGlowGap  = 115, 35 // a value, and a difference
		grey, vivid       = 25, 40  // chromas
		bright, maxDarker = 150, 50 // a value, and a difference of values
	)
	unlit := off.Shade()
	return !slices.ContainsFunc(others, func(on cells.Look) bool {
		lit := on.Shade()
		darker := unlit.Value() < dark && lit.Value() > unlit.Value() && on.Glow() > off.Glow()+minGlowGap
		duller := unlit.Chroma() < grey && lit.Chroma() > vivid && lit.Value() > max(bright, unlit.Value()-maxDarker)
		return !darker && !duller
	})
}
