package lights

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

const (
	minColors = 2
	maxColors = 10
	// maxCells keeps every cell index, and every sum of presses, within 32 bits.
	maxCells = 1 << 24
)

// Pattern says which cells a press steps besides the pressed one.
type Pattern uint8

// The patterns.
const (
	Plus   Pattern = iota // the four cells beside it
	Cross                 // the four diagonal cells
	Square                // all eight neighbours
	Knight                // the cells a knight's move away
)

// String returns the pattern's name, as ParsePattern reads it.
func (p Pattern) String() string {
	if p > Knight {
		return fmt.Sprintf("Pattern(%d)", uint8(p))
	}
	return [...]string{"plus", "cross", "square", "knight"}[p]
}

// ParsePattern returns the pattern named plus, cross, square or knight.
func ParsePattern(name string) (Pattern, error) {
	for p := Plus; p <= Knight; p++ {
		if name == p.String() {
			return p, nil
		}
	}
	return Plus, fmt.Errorf("unknown pattern %q: use plus, cross, square or knight", name)
}

type offset struct{ x, y int }

// offsets lists the pattern in reading order. Every pattern is its own mirror
// image, so a button steps a light exactly when that light's button steps it.
func (p Pattern) offsets() []offset {
	switch p {
	case Cross:
		return []offset{{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}}
	case Square:
		return []offset{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
	case Knight:
		return []offset{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {0, 0}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}
	default:
		return []offset{{0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}}
	}
}

// Rules is everything about a puzzle but the colours of its lights. Cells are
// numbered y*Width+x from the top left.
type Rules struct {
	// Width and Height are at least 1, and Colors is 2 to 10.
	Width, Height, Colors int
	// Wrap joins opposite edges. A cell that a press reaches twice changes once.
	Wrap    bool
	Pattern Pattern
	// Holes is nil, or marks for each cell that it has no light and no button.
	Holes []bool
	// Locked is nil, or marks for each cell that it has a light but no button.
	Locked []bool
	// Custom gives a button a pattern of its own: every cell that it steps,
	// itself only if listed. Holes in the list are ignored.
	Custom map[int][]int
}

// Validate reports what is wrong with the rules, if anything.
func (r Rules) Validate() error {
	switch cells := r.cells(); {
	case r.Width < 1 || r.Height < 1:
		return fmt.Errorf("a board of %dx%d has no cells", r.Width, r.Height)
	case cells == 0:
		return fmt.Errorf("%w: %dx%d is over %d cells", ErrTooLarge, r.Width, r.Height, maxCells)
	case r.Colors < minColors || r.Colors > maxColors:
		return fmt.Errorf("%d colours: there must be %d to %d", r.Colors, minColors, maxColors)
	case r.Pattern > Knight:
		return fmt.Errorf("unknown pattern %d", uint8(r.Pattern))
	case len(r.Holes) != 0 && len(r.Holes) != cells:
		return fmt.Errorf("holes are given for %d cells, but the board has %d", len(r.Holes), cells)
	case len(r.Locked) != 0 && len(r.Locked) != cells:
		return fmt.Errorf("locks are given for %d cells, but the board has %d", len(r.Locked), cells)
	}
	for _, button := range slices.Sorted(maps.Keys(r.Custom)) {
		if !r.contains(button) {
			return fmt.Errorf("cell %d has a pattern of its own but is outside the board", button)
		}
		for _, cell := range r.Custom[button] {
			if !r.contains(cell) {
				return fmt.Errorf("the pattern of cell %d steps cell %d, which is outside the board", button, cell)
			}
		}
	}
	return nil
}

// Equal reports whether both describe the same puzzle. It looks past how that
// is written: a nil list equals one that marks nothing, and an own pattern is
// a set of cells.
func (r Rules) Equal(o Rules) bool {
	if r.Width != o.Width || r.Height != o.Height || r.Colors != o.Colors || r.Wrap != o.Wrap || r.Pattern != o.Pattern {
		return false
	}
	for cell := range max(len(r.Holes), len(r.Locked), len(o.Holes), len(o.Locked)) {
		if r.IsHole(cell) != o.IsHole(cell) || r.CanPress(cell) != o.CanPress(cell) {
			return false
		}
	}
	for _, custom := range [...]map[int][]int{r.Custom, o.Custom} {
		for button := range custom {
			mine, theirs := r.Custom[button], o.Custom[button]
			spelledAlike := len(mine) > 0 && slices.Equal(mine, theirs)
			if !spelledAlike && !slices.Equal(r.Reach(button), o.Reach(button)) {
				return false
			}
		}
	}
	return true
}

// IsHole reports whether the cell is a hole.
func (r Rules) IsHole(cell int) bool { return marked(r.Holes, cell) }

// CanPress reports whether the cell is on the board and has a button.
func (r Rules) CanPress(cell int) bool {
	return r.contains(cell) && !marked(r.Holes, cell) && !marked(r.Locked, cell)
}

// Reach returns, in rising order, the lights that a press on the cell steps.
// It is empty for a cell with no button.
func (r Rules) Reach(cell int) []int {
	if !r.CanPress(cell) {
		return nil
	}
	reach, own := r.Custom[cell]
	if own {
		reach = slices.Clone(reach)
	} else {
		reach = r.appendPattern(nil, cell)
	}
	reach = slices.DeleteFunc(reach, func(c int) bool { return !r.contains(c) || r.IsHole(c) })
	slices.Sort(reach)
	return slices.Compact(reach)
}

// appendPattern appends the cells that the pattern covers around a cell. With
// wrapping it may list one twice.
func (r *Rules) appendPattern(cells []int, cell int) []int {
	x0, y0 := cell%r.Width, cell/r.Width
	for _, o := range r.Pattern.offsets() {
		x, y := x0+o.x, y0+o.y
		if r.Wrap {
			x, y = (x+2*r.Width)%r.Width, (y+2*r.Height)%r.Height
		}
		if x >= 0 && x < r.Width && y >= 0 && y < r.Height {
			cells = append(cells, y*r.Width+x)
		}
	}
	return cells
}

// cells returns the number of cells, or 0 for a size that is out of range.
func (r *Rules) cells() int {
	if r.Width < 1 || r.Height < 1 || r.Width > maxCells || r.Height > maxCells ||
		int64(r.Width)*int64(r.Height) > maxCells {
		return 0
	}
	return r.Width * r.Height
}

func (r *Rules) contains(cell int) bool { return cell >= 0 && cell < r.cells() }

// clone returns rules that share no memory with r.
func (r *Rules) clone() Rules {
	c := *r
	c.Holes, c.Locked, c.Custom = slices.Clone(r.Holes), slices.Clone(r.Locked), maps.Clone(r.Custom)
	for button, reach := range c.Custom {
		c.Custom[button] = slices.Clone(reach)
	}
	return c
}

func marked(marks []bool, cell int) bool { return cell >= 0 && cell < len(marks) && marks[cell] }

// ErrTooLarge is wrapped by the error for rules beyond the package's limits.
var ErrTooLarge = errors.New("the board is too large")
