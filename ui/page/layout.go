package page

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"hirameki/resources/words"
	"hirameki/ui/theme"
	"hirameki/ui/widgets"
)

// Column stacks parts.
func Column(parts ...*Part) *Part { return column(gap, parts...) }

// Lines stacks parts with no gap.
func Lines(parts ...*Part) *Part { return column(0, parts...) }

func column(gap float32, parts ...*Part) *Part {
	return Group(&widgets.Layout{
		Height: func(width float32) float32 {
			height := -gap
			for _, p := range shownOf(parts) {
				height += p.HeightFor(width) + gap
			}
			return max(height, 0)
		},
		Arrange: func(size fyne.Size) {
			var y float32
			for _, p := range shownOf(parts) {
				height := p.HeightFor(size.Width)
				p.place(0, y, size.Width, height)
				y += height + gap
			}
		},
	}, parts...)
}

func shownOf(parts []*Part) []*Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p *Part) bool { return !p.Shown() })
}

// Card stacks parts on a panel.
func Card(parts ...*Part) *Part { return Inset(pad, Column(parts...)) }

// Inset is a Card of one part, with a margin of its own.
func Inset(margin float32, p *Part) *Part {
	panel := &canvas.Rectangle{}
	return Group(&widgets.Layout{
		Height: func(width float32) float32 { return p.HeightFor(width-2*margin) + 2*margin },
		Arrange: func(size fyne.Size) {
			widgets.Tint(panel, widgets.Radius+4, theme.Colors().Card, color.NRGBA{})
			widgets.Place(panel, 0, 0, size.Width, size.Height)
			p.place(margin, margin, size.Width-2*margin, size.Height-2*margin)
		},
	}, &Part{Object: panel}, p)
}

// Section is a heading within a sheet or page, with its parts.
func Section(title words.Message, parts ...*Part) *Part {
	return Column(append([]*Part{Lines(Space(gap), heading(Text(Strong, title)))}, parts...)...)
}

// Row sets parts side by side, each centred on the tallest. They share the
// width equally, unless Fixed or Wide says otherwise.
func Row(parts ...*Part) *Part { return row(gap, parts...) }

// Tight is a Row with hardly any gap.
func Tight(parts ...*Part) *Part { return row(2, parts...) }

func row(gap float32, parts ...*Part) *Part {
	claimOf := func(p *Part) claim { return cmp.Or(p.claim, claim{shares: 1}) }
	each := func(width float32, visit func(p *Part, x, width float32)) {
		var x, shares float32
		spare, shown := width+gap, shownOf(parts)
		for _, p := range shown {
			spare, shares = spare-claimOf(p).width-gap, shares+claimOf(p).shares
		}
		for _, p := range shown {
			width := claimOf(p).width + spare*claimOf(p).shares/max(shares, 1e-3)
			visit(p, x, width)
			x += width + gap
		}
	}
	return Group(&widgets.Layout{
		Height: func(width float32) (height float32) {
			each(width, func(p *Part, _, width float32) { height = max(height, p.HeightFor(width)) })
			return height
		},
		Arrange: func(size fyne.Size) {
			each(size.Width, func(p *Part, x, width float32) {
				height := p.HeightFor(width)
				p.place(x, (size.Height-height)/2, width, height)
			})
		},
	}, parts...)
}

// Fixed gives a part a set width in a Row.
func Fixed(width float32, p *Part) *Part {
	p.claim = claim{width: width}
	return p
}

// Wide gives a part more shares of a Row than the usual one.
func Wide(shares float32, p *Part) *Part {
	p.claim = claim{shares: shares}
	return p
}

// High gives a part a set height.
func High(height float32, p *Part) *Part { return sized(func(float32) float32 { return height }, p) }

func sized(height func(width float32) float32, p *Part) *Part {
	outer := stack(height, p)
	outer.claim = p.claim
	return outer
}

// stack lays parts over one another, each filling all the room.
func stack(height func(width float32) float32, parts ...*Part) *Part {
	return Group(&widgets.Layout{Height: height, Arrange: func(size fyne.Size) {
		for _, p := range parts {
			p.place(0, 0, size.Width, size.Height)
		}
	}}, parts...)
}

// When shows a part only while a condition holds.
func When(condition func() bool, p *Part) *Part {
	outer := sized(p.HeightFor, p)
	outer.When = condition
	return outer
}

// Unless shows a part only while a condition does not hold.
func Unless(condition func() bool, p *Part) *Part {
	return When(func() bool { return !condition() }, p)
}

// Slot is When for a part whose room stays empty while it is hidden, so that its neighbours never move.
func Slot(condition func() bool, p *Part) *Part { return sized(p.HeightFor, When(condition, p)) }

// Swap shows one part while a condition holds, and otherwise another. It is as high as the higher.
func Swap(condition func() bool, yes, no *Part) *Part {
	parts := []*Part{When(condition, yes), Unless(condition, no)}
	return Group(&widgets.Layout{
		Height: func(width float32) float32 { return max(yes.HeightFor(width), no.HeightFor(width)) },
		Arrange: func(size fyne.Size) {
			for _, p := range parts {
				p.place(0, 0, size.Width, p.HeightFor(size.Width))
			}
		},
	}, parts...)
}

// Space is an empty part.
func Space(height float32) *Part { return High(height, Column()) }

// Flow sets parts in rows of equal cells. It takes the largest of the given
// numbers of columns, listed in rising order, that leaves each minWidth.
func Flow(minWidth float32, choices []int, parts ...*Part) *Part {
	return table(gap, parts, func(width float32, shown []*Part) (columns int, height float32) {
		for i, n := range choices {
			if i == 0 || (width+gap)/float32(n)-gap >= minWidth {
				columns = n
			}
		}
		for _, p := range shown {
			height = max(height, p.HeightFor((width+gap)/float32(columns)-gap))
		}
		return columns, height
	})
}

// table sets parts in rows of equal cells. shape returns the number of columns
// and the height of a cell, for a width and the parts that are shown.
func table(gap float32, parts []*Part, shape func(width float32, shown []*Part) (columns int, height float32)) *Part {
	return Group(&widgets.Layout{
		Height: func(width float32) float32 {
			shown := shownOf(parts)
			columns, height := shape(width, shown)
			return max(float32((len(shown)+columns-1)/columns)*(height+gap)-gap, 0)
		},
		Arrange: func(size fyne.Size) {
			shown := shownOf(parts)
			columns, height := shape(size.Width, shown)
			step := (size.Width + gap) / float32(columns)
			for i, p := range shown {
				p.place(float32(i%columns)*step, float32(i/columns)*(height+gap), step-gap, height)
			}
		},
	}, parts...)
}

// Beside sets two parts side by side, tops level, where each gets at least so
// much width, and otherwise one above the other.
func Beside(least float32, first, second *Part) *Part {
	return Group(&widgets.Layout{
		Height: func(width float32) float32 {
			if half := (width - gap) / 2; half >= least {
				return max(first.HeightFor(half), second.HeightFor(half))
			}
			return first.HeightFor(width) + gap + second.HeightFor(width)
		},
		Arrange: func(size fyne.Size) {
			half := (size.Width - gap) / 2
			width := If(half >= least, half, size.Width)
			first.place(0, 0, width, first.HeightFor(width))
			second.place(size.Width-width, If(half >= least, 0, first.HeightFor(width)+gap), width, second.HeightFor(width))
		},
	}, first, second)
}

// ShelfGap lies between the parts of a Shelf.
const ShelfGap = 4

// Shelf shares between the parts that are shown the height that the window can
// spare: what the board has no use for, or what is left beside it. others is the
// height of the page's other controls. least returns the height that it takes in
// any case, and columns chooses how many parts stand in a row.
func Shelf(others float32, least func() float32, columns func(size fyne.Size, shown int) int, parts ...*Part) *Part {
	var host Host
	shelf := table(ShelfGap, parts, func(width float32, shown []*Part) (int, float32) {
		if host == nil || len(shown) == 0 {
			return 1, 0
		}
		height := max(host.SpareHeight(others), least())
		n := columns(fyne.NewSize(width, height), len(shown))
		return n, (height+ShelfGap)/float32((len(shown)+n-1)/n) - ShelfGap
	})
	shelf.Update = func(c Context) { host = c.Host }
	return shelf
}
