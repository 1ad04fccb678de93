package puzzleid

import (
	"slices"
	"strconv"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/solver/samegame"
)

const sameGameName = "samegame"

// SameGame returns the id of a board: the ways in which its rules are not the
// standard ones, then each cell's colour from the top left, x where it is empty.
func SameGame(b samegame.Board, rules samegame.Variant) string {
	id := []byte(idStart(sameGameName, b.Width(), b.Height()))
	for _, part := range variantParts(rules) {
		id = append(id, part+"-"...)
	}
	for _, colors := range b.Rows() {
		for _, color := range colors {
			if color == samegame.Empty {
				id = append(id, 'x')
			} else {
				id = append(id, '0'+byte(color))
			}
		}
	}
	return string(id)
}

func (id idParts) sameGame(limits puzzle.Limits) (puzzle.Puzzle, error) {
	rules, ok := parseVariant(id.rules)
	if !ok {
		return puzzle.Puzzle{}, badPart(strings.Join(id.rules, "-"))
	}
	if err := rules.Validate(); err != nil {
		return puzzle.Puzzle{}, puzzle.Invalid(err)
	}
	if bad := strings.TrimLeft(id.cells, "0123456789x"); bad != "" {
		return puzzle.Puzzle{}, badPart(bad)
	}
	id.cells = strings.ReplaceAll(id.cells, "x", ".")
	return id.grid().SameGame(puzzle.Options{Limits: limits, Rules: rules})
}

var sideNames = []string{samegame.Left: "left", samegame.Right: "right", samegame.None: "none"}

// idScorings are the presets that ids name. An id has one spelling, so naming another would refuse ids that exist.
var idScorings = []string{"tatham", "tatham1", "jawbreaker", "popstar"}

// numberPart is a part of an id that sets some numbers of the rules. It is
// written as its name, then the numbers joined by dots, with n for a minus sign.
type numberPart struct {
	name    string
	numbers []*int
}

func numberParts(v *samegame.Variant) []numberPart {
	return []numberPart{
		{"points", []*int{&v.A, &v.B, &v.C}}, {"bonus", []*int{&v.Bonus}}, {"decay", []*int{&v.Decay}}, {"min", []*int{&v.MinGroup}},
	}
}

func (p numberPart) String() string {
	texts := make([]string, len(p.numbers))
	for i, n := range p.numbers {
		texts[i] = strings.Replace(strconv.Itoa(*n), "-", "n", 1)
	}
	return p.name + strings.Join(texts, ".")
}

// variantParts returns the one spelling of a set of rules: a preset, and what differs from it.
func variantParts(v samegame.Variant) (parts []string) {
	if v.Relaxed {
		parts = append(parts, "relaxed")
	}
	base := samegame.Standard()
	if preset, ok := samegame.VariantNamed(v.Name()); ok && slices.Contains(idScorings, v.Name()) {
		base, parts = preset, append(parts, v.Name())
	}
	for i, part := range numberParts(&v) {
		if part.String() != numberParts(&base)[i].String() {
			parts = append(parts, part.String())
		}
	}
	if v.Close != base.Close {
		parts = append(parts, sideNames[v.Close])
	}
	return parts
}

// parseVariant reads what variantParts writes, and nothing else.
func parseVariant(parts []string) (v samegame.Variant, ok bool) {
	v = samegame.Standard()
	for _, part := range parts {
		if preset, ok := samegame.VariantNamed(part); ok {
			v = preset
		}
		if side := slices.Index(sideNames, part); side >= 0 {
			v.Close = samegame.Side(side)
		}
		for _, p := range numberParts(&v) {
			text, found := strings.CutPrefix(part, p.name)
			if texts := strings.Split(text, "."); found && len(texts) == len(p.numbers) {
				for i, n := range p.numbers {
					*n, _ = strconv.Atoi(strings.Replace(texts[i], "n", "-", 1)) // a bad number fails the comparison below
				}
			}
		}
	}
	v.Relaxed = slices.Contains(parts, "relaxed")
	return v, slices.Equal(parts, variantParts(v))
}
