package lights

import (
	"cmp"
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

// Rules is everything about a puzzle but the colours of its lights. Cells are
// numbered y*Width+x from the top left.
type Rules struct {
	// Width and Height are at least 1, and Colors is 2 to 10.
	Width, Height, Colors int
	// Wrap joins opposite edges. A cell that a press reaches twice changes once.
	Wrap    bool
	Pattern Pattern
	// Drawing, unless empty, is every button's pattern, and Pattern must be left
	// at Plus. It has rows of # and . joined by /, with odd sides of up to 31,
	// and its centre lies on the button: ###/#.#/### steps only the neighbours.
	Drawing string
	// Holes is nil, or marks for each cell that it has no light and no button.
	Holes []bool
	// Locked is nil, or marks for each cell that it has a light but no button.
	Locked []bool
	// Custom gives a button a pattern of its own: every cell that it steps,
	// itself only if listed. Holes in the list are ignored.
	Custom map[int][]int
	// Buttons, unless empty, sets the buttons apart from the cells: it lists for
	// each button the lights that it steps. There may be more or fewer of them
	// than cells, and everything that names a button then counts along this list.
	// Wrap, Pattern, Drawing, Locked and Custom must be left unset.
	Buttons [][]int
	// Steps, unless empty, stands in place of Buttons. It has a row for each
	// button, and in it a number for each cell: how far one press moves that
	// light, backwards if negative, up to [MaxStep].
	Steps [][]int
	// Attached sets each button of Steps on the cell of its own number, as with
	// statues that are hit and not worked by levers. A cell may then be Locked.
	Attached bool
	// Reversible lets a button be worked backwards too, for one move.
	Reversible bool
	// Stops forbids a move that would take a light below 0 or past Colors-1.
	Stops bool
	// LitOnly forbids a move on a cell whose own light is 0.
	LitOnly bool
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
	case len(r.Holes) != 0 && len(r.Holes) != cells:
		return fmt.Errorf("holes are given for %d cells, but the board has %d", len(r.Holes), cells)
	case len(r.Locked) != 0 && len(r.Locked) != cells:
		return fmt.Errorf("locks are given for %d cells, but the board has %d", len(r.Locked), cells)
	case len(r.Buttons) > 0 || len(r.Steps) > 0 || r.Attached:
		return cmp.Or(r.validateButtons(), r.validateSteps())
	}
	return r.validatePatterns()
}

func (r *Rules) validatePatterns() error {
	switch rule := r.Pattern.rule(); {
	case rule.name == "":
		return fmt.Errorf("unknown pattern %d", uint8(r.Pattern))
	case !r.Pattern.Fits(r.Width, r.Height):
		return fmt.Errorf("the %s pattern needs a board of %dx%d, not %dx%d", rule.name, rule.side, rule.side, r.Width, r.Height)
	case r.Drawing != "" && r.Pattern != Plus:
		return fmt.Errorf("the rules have both a drawn pattern and the %s pattern", rule.name)
	case r.Drawing != "":
		if err := validateDrawing(r.Drawing); err != nil {
			return err
		}
	}
	for _, button := range slices.Sorted(maps.Keys(r.Custom)) {
		if !r.contains(button) {
			return fmt.Errorf("cell %d has a pattern of its own but is outside the board", button)
		}
		if cell, found := r.firstOutside(r.Custom[button]); found {
			return fmt.Errorf("the pattern of cell %d steps cell %d, which is outside the board", button, cell)
		}
	}
	return nil
}

func (r *Rules) validateButtons() error {
	switch {
	case r.Wrap || r.Pattern != Plus || r.Drawing != "" || len(r.Custom) > 0 || !r.Attached && slices.Contains(r.Locked, true):
		return errors.New("a list of buttons or steps says all that a press does, so it cannot go with wrapping, a pattern or locked lights")
	case r.LitOnly && !r.Attached:
		return errors.New("buttons that stand apart have no light of their own, so they cannot be pressed only when lit")
	case r.Switches() > maxCells:
		return fmt.Errorf("%w: it has over %d buttons", ErrTooLarge, maxCells)
	}
	for button, reach := range r.Buttons {
		if light, found := r.firstOutside(reach); found {
			return fmt.Errorf("button %d steps light %d, but the lights are 0 to %d", button, light, r.cells()-1)
		}
	}
	return nil
}

func (r *Rules) firstOutside(list []int) (cell int, found bool) {
	cells := r.cells()
	for _, cell := range list {
		if cell < 0 || cell >= cells {
			return cell, true
		}
	}
	return 0, false
}

// Equal reports whether both describe the same puzzle. It looks past how that
// is written: a nil list equals one that marks nothing, and an own pattern is
// a set of cells.
func (r Rules) Equal(o Rules) bool {
	if r.Width != o.Width || r.Height != o.Height || r.Colors != o.Colors || r.Wrap != o.Wrap || r.Pattern != o.Pattern ||
		r.Drawing != o.Drawing || len(r.Buttons) != len(o.Buttons) || !slices.EqualFunc(r.Steps, o.Steps, slices.Equal) ||
		r.Attached != o.Attached || r.Reversible != o.Reversible || r.Stops != o.Stops || r.LitOnly != o.LitOnly {
		return false
	}
	for button, reach := range r.Buttons {
		if !slices.Equal(reach, o.Buttons[button]) && !slices.Equal(r.Reach(button), o.Reach(button)) {
			return false
		}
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

// Switches returns how many buttons stand apart from the cells: all of Buttons, or
// of Steps that are not Attached. It is 0 where the cells are the buttons.
func (r Rules) Switches() int {
	if r.Attached {
		return 0
	}
	return len(r.Buttons) + len(r.Steps)
}

// ButtonCount returns how many numbers name a button: the Switches, or
// else the number of cells, though a hole or a locked light cannot be pressed.
func (r Rules) ButtonCount() int { return cmp.Or(r.Switches(), r.cells()) }

// CanPress reports whether the button exists: without Switches, whether
// that cell is on the board and is neither a hole nor locked.
func (r Rules) CanPress(button int) bool {
	if r.Switches() > 0 {
		return button >= 0 && button < r.Switches()
	}
	return r.contains(button) && !marked(r.Holes, button) && !marked(r.Locked, button)
}

// Reach returns, in rising order, the lights that a press on the button steps.
// It is empty for a cell with no button.
func (r Rules) Reach(button int) []int {
	if !r.CanPress(button) {
		return nil
	}
	reach, own := r.Custom[button]
	switch {
	case len(r.Steps) > 0:
		reach = r.movedBy(button)
	case len(r.Buttons) > 0:
		reach = slices.Clone(r.Buttons[button])
	case own:
		reach = slices.Clone(reach)
	default:
		reach = r.patternAround(button)
	}
	cells := r.cells()
	reach = slices.DeleteFunc(reach, func(c int) bool { return c < 0 || c >= cells || marked(r.Holes, c) })
	slices.Sort(reach)
	return slices.Compact(reach)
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
	c.Buttons, c.Steps = slices.Clone(r.Buttons), slices.Clone(r.Steps)
	for _, rows := range [...][][]int{c.Buttons, c.Steps} {
		for button, row := range rows {
			rows[button] = slices.Clone(row)
		}
	}
	return c
}

func marked(marks []bool, cell int) bool { return cell >= 0 && cell < len(marks) && marks[cell] }

// ErrTooLarge is wrapped by the error for rules beyond the package's limits.
var ErrTooLarge = errors.New("the board is too large")
