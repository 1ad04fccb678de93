package lights

import (
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/num"
)

// Shades that matter to a light.
const (
	dark, bright = 115, 150 // values
	white        = 185      // a lightness
	grey, vivid  = 25, 40   // chromas
)

// Number takes for the goal the colour that looks most like a light that is off: the
// dullest, unless another is a better match for the ground, as an empty cell is.
func (Reader) Number(colors []cells.Look, ground *cells.Shade) cells.Numbering {
	order := cells.Order(colors)
	off := colors[order[0]].Shade()
	unsettled := len(order) < 2 || slices.ContainsFunc(order[1:], func(on int) bool { return !looksUnlit(&colors[order[0]], &colors[on]) })
	if ground != nil && ground.Value() < dark && off.Lightness() > white {
		unsettled = true // On a dark ground, white shines too.
	}
	i := slices.Index(order, likeGround(colors, ground))
	if i < 0 && len(order) == 2 && off.Lightness() > white && colors[order[1]].Shade().IsBlue() {
		i = 1 // Beside blue, and on no white page, white is the light.
	}
	if i > 0 {
		unsettled = true
		if other := colors[order[i]].Shade(); other.Lightness() < off.Lightness() || other.Chroma() < grey && off.Chroma() > vivid {
			order = slices.Concat(order[i:i+1], order[:i], order[i+1:])
		}
	}
	return cells.Numbering{Order: order, GoalUnsettled: unsettled, OrderUnsettled: len(order) > 2}
}

// likeGround returns the colour that is far nearer to the ground than any other, or -1.
func likeGround(colors []cells.Look, ground *cells.Shade) int {
	const maxShare = .5
	if ground == nil || len(colors) < 2 {
		return -1
	}
	distances := make([]float64, len(colors))
	for i := range colors {
		s := colors[i].Shade()
		distances[i] = num.Distance(s[:], ground[:])
	}
	if sorted := slices.Sorted(slices.Values(distances)); sorted[0] < maxShare*sorted[1] {
		return slices.Index(distances, sorted[0])
	}
	return -1
}

// looksUnlit reports whether anybody would take one colour for off, beside another: it
// is dark and the other much brighter, or it is grey and the other vivid and not much
// darker. Of white and grey, or of red and green, a game may want either.
func looksUnlit(off, on *cells.Look) bool {
	const minGlowGap, maxDarker = 35, 80
	unlit, lit := off.Shade(), on.Shade()
	darker := unlit.Value() < dark && lit.Value() > unlit.Value() && on.Glow() > off.Glow()+minGlowGap
	duller := unlit.Chroma() < grey && lit.Chroma() > vivid && lit.Value() > bright && lit.Lightness() > unlit.Lightness()-maxDarker
	return darker || duller
}
