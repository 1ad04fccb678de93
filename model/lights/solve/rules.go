package solve

import (
	"slices"
	"strings"

	"hirameki/model/lights/diagnosis"
	"hirameki/model/lights/play"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// SetGoal gives a board a goal other than Picture, which is drawn light by light.
func SetGoal(b *lights.Board, goal play.Goal) {
	b.Target, b.AnyColor = nil, goal == play.AnyColor
	if goal > 0 {
		b.Target = slices.Repeat([]uint8{uint8(goal)}, len(b.Cells))
	}
}

// SetColors changes the number of colours, and reduces each light and its goal
// modulo it. It reports whether that changed any; more colours bring those back.
func (e *Editor) SetColors(colors int) (cut bool, err error) {
	d := e.State()
	b, n := &d.Entered, len(d.Entered.Cells)
	values := append(make([]uint8, 0, 2*n), b.Cells...)
	values = append(values, b.Target...)[:2*n]
	for i, uncut := range d.Uncut[:min(len(d.Uncut), 2*n)] {
		if uncut%uint8(b.Colors) == values[i] {
			values[i] = uncut
		}
	}
	if d.Uncut, cut = nil, int(slices.Max(values)) >= colors; cut {
		d.Uncut = slices.Clone(values)
	}
	for i := range values {
		values[i] %= uint8(colors)
	}
	if b.Colors, b.Cells = colors, values[:n]; b.Target != nil || slices.Max(values[n:]) > 0 && !b.AnyColor {
		b.Target = values[n:]
	}
	return cut, e.enter(d)
}

// SwapColors has two colours change places in the cycle. Every light looks as it did.
func (e *Editor) SwapColors(a, b int) error {
	from := make([]int, e.Entered().Colors)
	for i := range from {
		from[i] = i
	}
	from[a], from[b] = b, a
	return e.reorder(diagnosis.Reordered(e.Entered(), from), from)
}

func (e *Editor) reorder(b lights.Board, from []int) error {
	return e.enter(Draft{Entered: b, Order: e.Deal().SkinOf(e.State()).Reordered(from).Order, Confirmed: e.State().Confirmed, Trials: e.State().Trials})
}

// Invert gives every light of a two-colour board the other colour.
func Invert(b *lights.Board) { b.Cells = diagnosis.Reordered(*b, []int{1, 0}).Cells }

// SetPattern changes the pattern of the buttons that have none of their own. It
// takes the place of switches, and one that fits only 3×3 brings that size.
func SetPattern(b *lights.Board, p lights.Pattern) {
	if !p.Fits(b.Width, b.Height) {
		Resize(b, merlinSide, merlinSide)
	}
	b.Pattern, b.Drawing, b.Buttons = p, "", nil
}

// SetSwitches adds unwired switches to a board that has some, or takes the last ones away.
func SetSwitches(b *lights.Board, count int) {
	b.Buttons = slices.Concat(b.Buttons, make([][]int, count))[:count]
}

// HoneycombSide returns the cells along a side of a board that is a regular hexagon, or else 0.
func HoneycombSide(b lights.Board) int {
	side := (b.Width + 1) / 2
	if b.Pattern == lights.Hex && b.Width == b.Height && side > 1 && slices.Equal(b.Holes, hexagonHoles(side)) {
		return side
	}
	return 0
}

// SetHoneycombSide makes the board a regular hexagon with so many cells along a side.
func SetHoneycombSide(b *lights.Board, side int) {
	Resize(b, 2*side-1, 2*side-1)
	b.Holes = hexagonHoles(side)
}

// hexagonHoles cuts the two sharp corners off a slanted square.
func hexagonHoles(side int) []bool {
	across := 2*side - 1
	holes := make([]bool, across*across)
	for cell := range holes {
		diagonal := cell%across + cell/across
		holes[cell] = diagonal < side-1 || diagonal > 3*(side-1)
	}
	return holes
}

// Resize gives a board another size, keeping all that still fits from the top left.
func Resize(b *lights.Board, width, height int) {
	old := *b
	renumber := func(cells ...int) []int {
		fitting := []int{}
		for _, cell := range cells {
			if x, y := cell%old.Width, cell/old.Width; x < width && y < height {
				fitting = append(fitting, y*width+x)
			}
		}
		return fitting
	}
	n := width * height
	b.Width, b.Height, b.Custom, b.Buttons = width, height, map[int][]int{}, nil
	b.Cells, b.Target, b.Holes, b.Locked = make([]uint8, n), make([]uint8, n), make([]bool, n), make([]bool, n)
	for from := range old.Cells {
		for _, to := range renumber(from) {
			b.Cells[to], b.Target[to], b.Holes[to], b.Locked[to] = old.Cells[from], play.At(old.Target, from), old.IsHole(from), play.At(old.Locked, from)
			if reach, own := old.Custom[from]; own {
				b.Custom[to] = renumber(reach...)
			}
		}
	}
	for _, reach := range old.Buttons {
		b.Buttons = append(b.Buttons, renumber(reach...))
	}
	if goal := play.GoalOf(old); goal != play.Picture {
		SetGoal(b, goal)
	}
}

// MaxStencil is the side of the largest drawn pattern.
const MaxStencil = 31

// HasStencil reports whether the board's pattern is the same around every button.
func HasStencil(r lights.Rules) bool {
	return len(r.Buttons)+len(r.Steps) == 0 && r.Pattern != lights.Lines && r.Pattern != lights.Merlin
}

// Stencil returns the pattern as a square board, lit where a press of its centre
// reaches. Its side is odd: at least so long, and long enough for all of the pattern.
// Rules that have no stencil give the plus, to begin one from.
func Stencil(r lights.Rules, side int) lights.Board {
	const knightSide = 5
	firstRow, _, _ := strings.Cut(r.Drawing, "/")
	side = max(side, knightSide, len(firstRow), strings.Count(r.Drawing, "/")+1)
	plain := lights.Rules{Width: side, Height: side, Colors: 2}
	b := lights.NewBoard(plain)
	if HasStencil(r) {
		b.Pattern, b.Drawing = r.Pattern, r.Drawing
	}
	b = b.Press(len(b.Cells) / 2)
	b.Rules = plain
	return b
}

// ToggleStencil changes one cell of the Stencil of that side, and makes the result
// every button's pattern. It refuses to leave a pattern that steps nothing.
func (e *Editor) ToggleStencil(side, cell int) error {
	b := e.Entered()
	stencil := Stencil(b.Rules, side)
	stencil.Cells[cell] ^= 1
	var drawing []byte
	for cell, lit := range stencil.Cells {
		if cell > 0 && cell%stencil.Width == 0 {
			drawing = append(drawing, '/')
		}
		drawing = append(drawing, '0'+lit)
	}
	var err error
	if b.Rules, err = b.WithPattern(string(drawing)); err != nil {
		return words.M("solver.emptyStencil") // Nothing else can be wrong with such a drawing.
	}
	b.Buttons = nil
	return e.Amend(func(entered *lights.Board) { *entered = b })
}
