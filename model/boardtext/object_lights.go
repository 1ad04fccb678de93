package boardtext

import (
	"cmp"
	"encoding/json"
	"regexp"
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
	if f, ok := obj.take("wrap"); ok {
		if f.text != "true" && f.text != "false" {
			return puzzle.Puzzle{}, f.unusable()
		}
		if o.Wrap = o.Wrap || f.text == "true"; o.Wrap && f.text == "false" {
			obj.putBack(f)
		}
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
	if f, ok := obj.take("buttons"); ok {
		var err error
		if o.Buttons, err = f.buttons(o.Limits); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	p, err := readGrid(board, o)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return p, obj.aim(&p, o)
}

// buttons reads a list, for each of at least one button, of the lights that it steps.
func (f field) buttons(limits puzzle.Limits) (buttons [][]int, err error) {
	if strings.Count(f.text, "[")-1 > limits.RuledCells {
		return nil, limits.TooManyButtons()
	}
	// Unmarshal would read a null as light 0.
	if strings.Contains(f.text, "null") || json.Unmarshal([]byte(f.text), &buttons) != nil || len(buttons) == 0 {
		return nil, f.unusable()
	}
	return buttons, nil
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
	o.Kind, o.Colors = p.Kind, o.Limits.LightsColors
	picture, err := readGrid(target, o)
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
