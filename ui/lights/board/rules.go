package board

import (
	"image"
	"maps"
	"slices"
	"strings"

	"hirameki/model/lights/layout"
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/ui/page"
	"hirameki/ui/paint"
	"hirameki/ui/theme"
)

// Explain is Page.Rules for a picture's board. Dials get no picture of a press, as they need not come round.
func Explain(picture func() Picture) func() *page.Part {
	text, isPlain := func() words.Message { return picture().Rules() }, func() bool { return play.Playable(picture().Board) }
	return func() *page.Part {
		press := page.LiveRules(text, func(c *paint.Canvas) { picture().PaintPress(c) })
		return page.Dynamic(isPlain, func() *page.Part { return page.If(isPlain(), press(), page.LiveText(page.Small, text)) })
	}
}

// Badge is Page.Badge for a board: the colours in the order that presses step
// through them, ending on the goal, which is framed. If any colour will do, all are.
func Badge(board func() lights.Board) func(height float32) *page.Part {
	key := func() [2]int { return [2]int{board().Colors, int(play.GoalOf(board()))} }
	return func(height float32) *page.Part {
		return page.LivePicture(height, key, func(c *paint.Canvas) { paintCycle(c, board().Colors, play.GoalOf(board())) })
	}
}

func paintCycle(c *paint.Canvas, colors int, goal play.Goal) {
	size := c.Image.Rect.Size()
	cell := min(size.Y*85/100, size.X*2/(3*colors-1))
	x := size.X - cell*(3*colors-1)/2
	for i := range colors {
		r, last := square(image.Pt(x+i*cell*3/2, (size.Y-cell)/2), cell), i == colors-1
		if !last {
			c.Text("›", image.Pt(r.Max.X+cell/4, size.Y/2), cell*8/10, c.Palette.Muted)
		}
		lamp := Look{}.Lamp(c, uint8((int(max(goal, 0))+i+1)%colors))
		if goal == play.AnyColor || last && goal >= 0 {
			c.Tile(r, paint.Tile{Fill: c.Palette.Muted, Inset: -paint.Gap + 0.01})
			lamp.Inset = 0.03
		} else if lamp.Fill == theme.Lamps[0] {
			c.Tile(r, paint.Tile{Fill: theme.LampCase, Inset: -0.02})
		}
		c.Tile(r, lamp)
	}
}

// PaintPress draws one press made again and again, until the board is black once more.
func (p Picture) PaintPress(c *paint.Canvas) {
	b, button := Example(p.Board.Rules)
	colors, size := b.Colors, c.Image.Rect.Size()
	box := min(size.Y, size.X*3/(4*colors-1))
	for i := range colors {
		b = b.Press(button)
		r := square(image.Pt((size.X-box*(4*colors-1)/3)/2+i*box*4/3, (size.Y-box)/2), box)
		Picture{Board: b, Look: p.Look, Marked: []int{button}}.Paint(c, r)
		if i < colors-1 {
			c.Text("›", image.Pt(r.Max.X+box/6, size.Y/2), box/3, c.Palette.Muted)
		}
	}
}

// Example returns a small dark board, and a button on it whose press shows what is particular to the rules.
func Example(r lights.Rules) (b lights.Board, button int) {
	switch {
	case len(r.Custom) > 0:
		return lights.NewBoard(r), slices.Min(slices.Collect(maps.Keys(r.Custom)))
	case len(r.Buttons) > 0:
		return lights.NewBoard(r), 0
	}
	r.Holes, r.Locked = nil, nil
	switch {
	case layout.IsRing(r):
		r.Width, r.Height = min(r.Width, 12), min(r.Height, 12)
	case r.Pattern == lights.Merlin:
	case r.Drawing != "":
		r.Width, r.Height = strings.Index(r.Drawing+"/", "/"), strings.Count(r.Drawing, "/")+1
		button = r.Width * r.Height / 2
	case r.Pattern == lights.Lines:
		r.Width, r.Height, button = 4, 4, 5
	case r.Wrap:
		r.Width, r.Height, button = 5, 5, 10 // On the left edge.
	case r.Pattern == lights.Knight:
		r.Width, r.Height, button = 5, 5, 12
	default:
		r.Width, r.Height, button = 3, 3, 4
		if r.Pattern == lights.Hex {
			r.Holes = []bool{0: true, 8: true}
		}
	}
	return lights.NewBoard(r), button
}
