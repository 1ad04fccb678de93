package boardimage

import (
	"image"
	"slices"

	"hirameki/model/boardimage/internal/cells"
	"hirameki/model/boardimage/internal/geom"
	"hirameki/model/boardimage/internal/num"
)

// setColors puts the colours in their order, and returns where in seen each was.
func (r *Reading) setColors(g *game, seen []Color) []int {
	looks := make([]cells.Look, len(seen))
	for i := range seen {
		looks[i] = seen[i].look
	}
	n := g.Number(looks, r.ground)
	r.Colors, r.GoalUnsettled, r.OrderUnsettled = nil, n.GoalUnsettled, n.OrderUnsettled
	for _, i := range n.Order {
		r.Colors = append(r.Colors, seen[i])
	}
	return n.Order
}

// ShareColors numbers the colours of two readings of one game alike, such as a board
// and its target, though each may show some that the other lacks. Both must come
// straight from Read. Afterwards a Color's Sample may be a cell of either.
func ShareColors(a, b *Reading) {
	const sameColor = 5 * cells.Faint // Two photos of one thing differ by less.
	all, inAll := slices.Clone(a.Colors), make([]int, len(b.Colors))
	for i, c := range b.Colors {
		near := c.nearest(a.Colors)
		if inAll[i] = near; a.Colors[near].nearest(b.Colors) != i || c.look.Distance(&all[near].look) > sameColor {
			inAll[i], all = len(all), append(all, c)
		}
	}
	g := Hints{Game: &a.Game}.allowed()[0]
	order := a.setColors(g, all)
	b.Colors, b.GoalUnsettled, b.OrderUnsettled = a.Colors, a.GoalUnsettled, a.OrderUnsettled
	a.renumber(func(color int) int { return slices.Index(order, color) })
	b.renumber(func(color int) int { return slices.Index(order, inAll[color]) })
}

func (c Color) nearest(others []Color) int {
	likeness := make([]float64, len(others))
	for i := range others {
		likeness[i] = -c.look.Distance(&others[i].look)
	}
	return num.Argmax(likeness)
}

func (r *Reading) renumber(number func(color int) int) {
	for cell := range geom.Cells(image.Rectangle{Max: r.Size()}) {
		c := &r.Cells[cell.Y][cell.X]
		for _, color := range []*int{&c.Color, &c.Second} {
			if *color != Empty {
				*color = number(*color)
			}
		}
	}
}
