package samegame

import (
	"image"
	"slices"
	"strconv"

	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// chartMargin is the share of the chart's width that each end keeps for its figure.
const chartMargin = 0.13

// chart is a staircase of the best result still reachable, from the deal to the
// end of the game. It only ever goes down, and each drop is what a move cost.
type chart struct {
	// reachable has a figure for each position; those before first are not known yet.
	reachable []int
	first     int
	costly    []int
	chosen    int
}

func (r *review) chart() chart {
	ch := chart{first: r.Surveyed(), chosen: r.chosen}
	for i := range r.Moves() + 1 {
		ch.reachable = append(ch.reachable, r.Reachable(i))
	}
	if r.Done() {
		ch.costly = r.Costliest()
	}
	return ch
}

// share returns where a position's step begins, as a share of the width. The move before it is drawn there.
func (ch chart) share(position int) float32 {
	return chartMargin + (1-2*chartMargin)*float32(position)/float32(len(ch.reachable))
}

// moveAt returns the move that a tap means. A costly one draws taps from a finger's width around it.
func (ch chart) moveAt(share float32) int {
	const pull = 0.04
	distance := func(move int) float32 {
		d := max(ch.share(move+1)-share, share-ch.share(move+1))
		return page.If(d < pull && slices.Contains(ch.costly, move), d-pull, d)
	}
	nearest := 0
	for move := range len(ch.reachable) - 1 {
		if distance(move) < distance(nearest) {
			nearest = move
		}
	}
	return nearest
}

func (ch chart) paint(c *paint.Canvas) {
	p, size, last := c.Palette, c.Image.Rect.Size(), len(ch.reachable)-1
	units := func(n float32) int { return max(int(n*c.Scale), 1) }
	top, floor := units(14), size.Y-units(6)
	best, end := ch.reachable[0], ch.reachable[last]
	x := func(position int) int { return int(ch.share(position) * float32(size.X)) }
	y := func(position int) int {
		if best == end {
			return top
		}
		return top + int(float64(floor-top-units(10))*float64(best-ch.reachable[position])/float64(best-end))
	}
	c.Box(c.Image.Rect, units(10), p.Card)
	for i := ch.first; i <= last; i++ {
		c.Box(image.Rect(x(i), y(i), x(i+1), floor), 0, theme.Mix(p.Card, theme.Accent, 0.2))
	}
	if ch.chosen != noMove {
		c.Box(image.Rect(x(ch.chosen+1)-units(1), units(4), x(ch.chosen+1)+units(1), floor), 0, p.Text)
	}
	for i := ch.first; i <= last; i++ {
		c.Box(image.Rect(x(i), y(i), x(i+1), y(i)).Inset(-units(1)), 0, p.AccentText)
		c.Box(image.Rect(x(i), y(max(i-1, ch.first)), x(i), y(i)).Inset(-units(1)), 0, p.AccentText)
	}
	for _, move := range ch.costly {
		drop := image.Rect(x(move+1), y(move), x(move+1), y(move+1))
		c.Box(drop.Inset(-units(2)), units(2), p.Bad)
		c.Tile(image.Rectangle{Min: drop.Min, Max: drop.Min}.Inset(-units(10)), paint.Tile{Fill: p.Bad, Finish: paint.Disc, Text: strconv.Itoa(move + 1)})
	}
	for left, position := range map[int]int{0: 0, x(last + 1): last} {
		if position < ch.first {
			continue
		}
		text := strconv.Itoa(ch.reachable[position])
		c.Text(text, image.Pt(left+x(0)/2, y(position)), min(units(13), x(0)*13/10/len(text)), p.Text)
	}
}
