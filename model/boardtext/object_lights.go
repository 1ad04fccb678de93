package boardtext

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
)

// lights reads a Lights Out board under the rules in the other fields. A rule
// that o already sets differently wins, and leaves its field unused.
func (obj *object) lights(board source, o puzzle.Options) (puzzle.Puzzle, error) {
	if f, ok := obj.take("colors", "colours"); ok {
		colors, whole := f.wholeNumber()
		if !whole {
			return puzzle.Puzzle{}, f.unusable()
		}
		if o.Colors = cmp.Or(o.Colors, colors); o.Colors != colors {
			obj.putBack(f)
		}
	}
	switches := []*bool{&o.Wrap, &o.Reversible, &o.Stops, &o.LitOnly, &o.Attached}
	for i, name := range []string{"wrap", "reversible", "stops", "lit_only", "attached"} {
		rule := switches[i]
		if f, ok := obj.take(name); ok && f.text != "true" && f.text != "false" {
			return puzzle.Puzzle{}, f.unusable()
		} else if *rule = *rule || f.text == "true"; *rule && f.text == "false" {
			obj.putBack(f)
		}
	}
	if f, ok := obj.take("face"); ok {
		face := slices.Index(puzzle.FaceNames, f.content().text)
		if face < 0 {
			return puzzle.Puzzle{}, f.unusable()
		}
		o.Face = lights.Face(face)
	}
	if f, ok := obj.take("pattern"); ok {
		r, err := lights.Rules{}.WithPattern(strings.ToLower(cmp.Or(f.content().text, "plus")))
		switch o.Given |= puzzle.Moves; {
		case err != nil:
			return puzzle.Puzzle{}, f.unusable()
		case o.Pattern == lights.Plus && o.Drawing == "":
			o.Pattern, o.Drawing = r.Pattern, r.Drawing
		case o.Pattern != r.Pattern || o.Drawing != r.Drawing:
			obj.putBack(f)
		}
	}
	var err error
	if f, ok := obj.take("buttons"); ok {
		if o.Buttons, err = f.buttons(o.Limits); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	if f, ok := obj.take("steps"); ok {
		if o.Steps, err = f.table(o.Limits); err != nil {
			return puzzle.Puzzle{}, err
		}
		// Only a button that stands on a light can be lit.
		o.Attached = o.Attached || o.LitOnly && len(o.Steps) == len(o.Steps[0])
	}
	p, err := readGrid(board, o)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return p, obj.aim(&p, o)
}

// table reads a row of whole numbers for each of at least one button.
func (f field) table(limits puzzle.Limits) (rows [][]int, err error) {
	if strings.Count(f.text, "[")-1 > limits.RuledCells {
		return nil, limits.TooManyButtons()
	}
	// 1.0 and "1" are 1. Unmarshal would read a null as 0.
	text := strings.NewReplacer(".0,", ",", ".0]", "]", ".0\n", "\n", ".0 ", " ", `"`, "").Replace(f.text)
	if strings.Contains(text, "null") || json.Unmarshal([]byte(text), &rows) != nil || len(rows) == 0 {
		return nil, f.unusable()
	}
	return rows, nil
}

// buttons reads, for each button, the lights that it steps. Whoever names one twice
// means another amount, or has written a matrix of 0 and 1.
func (f field) buttons(limits puzzle.Limits) ([][]int, error) {
	buttons, err := f.table(limits)
	for button, reach := range buttons {
		sorted := slices.Sorted(slices.Values(reach))
		for i := 1; i < len(sorted); i++ {
			if sorted[i] == sorted[i-1] {
				return nil, words.M("boardtext.repeatedLight", lineArg(f.line), words.Int("Button", button), words.Int("Light", sorted[i]))
			}
		}
	}
	return buttons, err
}

// besideID uses the fields that can go with an id, which has its own rules.
func (obj *object) besideID(p *puzzle.Puzzle, o puzzle.Options) error {
	f, hasColors := obj.take("colors", "colours")
	if p.Kind != puzzle.Lights {
		return nil
	}
	if colors, _ := f.wholeNumber(); hasColors && colors != p.Lights.Colors {
		return words.M("boardtext.idDiffers")
	}
	return obj.aim(p, o)
}

// aim sets the target: "any", a colour, or a picture in any form that a board may have.
func (obj *object) aim(p *puzzle.Puzzle, o puzzle.Options) error {
	f, ok := obj.take("target")
	if !ok {
		return nil
	}
	target := f.content()
	if strings.EqualFold(target.text, "any") {
		p.AimAtAnyColor()
		return nil
	}
	o.First = max(o.First, int(p.Lights.First))
	if color, whole := f.wholeNumber(); whole && (target.text == f.text || len(target.text) == 1) {
		return p.AimAtColor(color, o)
	}
	picture, err := readGrid(target, o.ForTarget())
	if err != nil {
		return words.M("boardtext.objectTarget", words.Nested("Cause", words.Of(err)))
	}
	p.Notes = append(p.Notes, picture.Notes...)
	return p.AimAtPicture(picture.Lights, o)
}

var wholeNumberPattern = regexp.MustCompile(`^\d+(\.0)?$`)

// wholeNumber reads 4, 4.0 or "4".
func (f field) wholeNumber() (int, bool) {
	text := f.content().text
	return number(strings.TrimSuffix(text, ".0")), wholeNumberPattern.MatchString(text)
}
