package puzzleid

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

const lightsName = "lights"

// Lights returns the id of a valid board. After the size come cK for the
// colours; "wrap"; the pattern's name, unless plus, or dROW.ROW… for a drawn one;
// pBUTTON.FIRST.BITS for each button whose own pattern makes a difference, or
// b.FIRST.BITS for each of a list of buttons, or sN.N… for each row of
// steps; the names of the lightsFlags that are set; the face, unless lamps; "from1" if the colours are shown
// from 1; "any" or tCELLS for a goal; and the cells, with x for a hole and a to
// j for a locked light of colour 0 to 9.
func Lights(b lights.Board) string {
	id := fmt.Appendf(make([]byte, 0, len(b.Cells)+64), "%sc%d-", idStart(lightsName, b.Width, b.Height), b.Colors)
	if b.Wrap {
		id = append(id, "wrap-"...)
	}
	if b.Pattern != lights.Plus {
		id = append(id, b.Pattern.String()+"-"...)
	}
	if b.Drawing != "" {
		id = fmt.Appendf(id, "d%s-", drawingInID.Replace(b.Drawing))
	}
	usual := b.Rules
	usual.Custom = nil
	for _, button := range slices.Sorted(maps.Keys(b.Custom)) {
		if reach := b.Reach(button); !slices.Equal(reach, usual.Reach(button)) {
			id = append(appendReach(fmt.Appendf(id, "p%d", button), reach), '-')
		}
	}
	for button := range b.Buttons {
		id = append(appendReach(append(id, 'b'), b.Reach(button)), '-')
	}
	for _, steps := range b.Steps {
		id = append(id, "s"+signedNumbers(steps)+"-"...)
	}
	for _, flag := range lightsFlags(&b.Rules) {
		if *flag.set {
			id = append(id, flag.name+"-"...)
		}
	}
	if b.Face != lights.Lamp {
		id = append(id, puzzle.FaceNames[b.Face]+"-"...)
	}
	if b.First == 1 {
		id = append(id, "from1-"...)
	}
	if b.AnyColor {
		id = append(id, "any-"...)
	}
	target, dark := make([]byte, len(b.Target)), true
	for cell, color := range b.Target {
		if b.IsHole(cell) {
			color = 0
		}
		target[cell], dark = '0'+color, dark && color == 0
	}
	if !dark {
		id = fmt.Appendf(id, "t%s-", target)
	}
	for cell, color := range b.Cells {
		switch {
		case cell < len(b.Holes) && b.Holes[cell]:
			id = append(id, 'x')
		case cell < len(b.Locked) && b.Locked[cell]:
			id = append(id, 'a'+color)
		default:
			id = append(id, '0'+color)
		}
	}
	return string(id)
}

type lightsFlag struct {
	name string
	set  *bool
}

func lightsFlags(r *lights.Rules) []lightsFlag {
	return []lightsFlag{{"attached", &r.Attached}, {"reversible", &r.Reversible}, {"stops", &r.Stops}, {"litonly", &r.LitOnly}}
}

// signedNumbers joins numbers by dots, with n for a minus sign.
func signedNumbers(numbers []int) string {
	return strings.NewReplacer(" ", ".", "-", "n", "[", "", "]", "").Replace(fmt.Sprint(numbers))
}

// readSteps reads what signedNumbers wrote.
func readSteps(text string) (steps []int, ok bool) {
	for field := range strings.SplitSeq(text, ".") {
		digits, negative := strings.CutPrefix(field, "n")
		step, ok := number(digits)
		if !ok {
			return nil, false
		} else if negative {
			step = -step
		}
		steps = append(steps, step)
	}
	return steps, true
}

// drawingInID respells a drawing so that it needs no quotes in a shell or a link.
var drawingInID = strings.NewReplacer("#", "1", ".", "0", "/", ".")

func (id idParts) lights(limits puzzle.Limits) (puzzle.Puzzle, error) {
	b := lights.Board{Rules: lights.Rules{Width: id.width, Height: id.height}, Cells: make([]uint8, len(id.cells))}
	if len(id.rules) == 0 {
		return puzzle.Puzzle{}, badPart(id.cells)
	}
	colors, ok := number(strings.TrimPrefix(id.rules[0], "c"))
	if b.Colors = colors; !ok || id.rules[0][0] != 'c' {
		return puzzle.Puzzle{}, badPart(id.rules[0])
	}
	if err := limits.CheckLinks(countLinks(id.rules)); err != nil {
		return puzzle.Puzzle{}, err
	}
	for _, part := range id.rules[1:] {
		if !readLightsRule(&b, part) {
			return puzzle.Puzzle{}, badPart(part)
		}
	}
	mark := func(marks []bool, cell int) []bool {
		if marks == nil {
			marks = make([]bool, len(id.cells))
		}
		marks[cell] = true
		return marks
	}
	for cell, c := range []byte(id.cells) {
		switch {
		case isDigit(c):
			b.Cells[cell] = c - '0'
		case c >= 'a' && c <= 'j':
			b.Cells[cell], b.Locked = c-'a', mark(b.Locked, cell)
		case c == 'x':
			b.Holes = mark(b.Holes, cell)
		default:
			return puzzle.Puzzle{}, badPart(id.cells[cell:])
		}
	}
	if err := limits.CheckLights(b.Rules); err != nil {
		return puzzle.Puzzle{}, err
	}
	for _, values := range [...][]uint8{b.Cells, b.Target} {
		if len(values) > 0 && int(slices.Max(values)) >= colors {
			return puzzle.Puzzle{}, idValue(int(slices.Max(values)), colors)
		}
	}
	if err := b.Validate(); err != nil {
		return puzzle.Puzzle{}, puzzle.Invalid(err)
	}
	return puzzle.Puzzle{Kind: puzzle.Lights, Lights: b}, nil
}

// countLinks returns how many lights the listed buttons step in all, before
// memory is spent on their lists.
func countLinks(parts []string) (links int) {
	for _, part := range parts {
		if marks := hexBits(part[strings.LastIndexByte(part, '.')+1:]); strings.IndexAny(part, "pb") == 0 && marks.valid() {
			links += marks.count()
		}
	}
	return links
}

func idValue(value, colors int) error {
	return words.M("puzzleid.idValue", words.Int("Value", value), words.Int("Colors", colors))
}

// readLightsRule applies one part of an id. It refuses a part that repeats another.
func readLightsRule(b *lights.Board, part string) bool {
	if pattern, err := lights.ParsePattern(part); err == nil && b.Pattern == lights.Plus {
		b.Pattern = pattern
		return true
	}
	for _, flag := range lightsFlags(&b.Rules) {
		if part == flag.name && !*flag.set {
			*flag.set = true
			return true
		}
	}
	switch face := slices.Index(puzzle.FaceNames, part); {
	case face > 0 && b.Face == lights.Lamp:
		b.Face = lights.Face(face)
	case strings.HasPrefix(part, "s"):
		steps, ok := readSteps(part[1:])
		b.Steps = append(b.Steps, steps)
		return ok
	case part == "wrap" && !b.Wrap:
		b.Wrap = true
	case part == "from1" && b.First == 0:
		b.First = 1
	case part == "any" && !b.AnyColor:
		b.AnyColor = true
	case strings.HasPrefix(part, "d") && b.Drawing == "" && b.Pattern == lights.Plus && strings.Trim(part[1:], "01.") == "":
		var err error
		b.Rules, err = b.WithPattern(strings.ReplaceAll(part[1:], ".", "/"))
		return err == nil
	case strings.HasPrefix(part, "b"):
		reach, ok := readReach(part[1:], len(b.Cells))
		b.Buttons = append(b.Buttons, reach)
		return ok
	case strings.HasPrefix(part, "t") && b.Target == nil && len(part) == 1+len(b.Cells):
		b.Target = []uint8(part[1:])
		for cell, c := range b.Target {
			if !isDigit(c) {
				return false
			}
			b.Target[cell] = c - '0'
		}
	case strings.HasPrefix(part, "p"):
		return readOwnPattern(b, part[1:])
	default:
		return false
	}
	return true
}

func readOwnPattern(b *lights.Board, text string) bool {
	button, rest, ok := cutNumber(text)
	if _, repeated := b.Custom[button]; !ok || repeated || button >= len(b.Cells) {
		return false
	}
	reach, ok := readReach(rest, len(b.Cells))
	if !ok {
		return false
	}
	if b.Custom == nil {
		b.Custom = map[int][]int{}
	}
	b.Custom[button] = reach
	return true
}
