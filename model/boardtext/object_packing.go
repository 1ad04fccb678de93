package boardtext

import (
	"encoding/json"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// takeGridName returns the field "grid" if it names one. Otherwise that field is a board.
func (obj *object) takeGridName() (grid polyomino.Grid, f field, named bool) {
	if f, named = obj.take("grid"); !named {
		return grid, f, false
	}
	grid, err := polyomino.GridNamed(strings.ToLower(f.content().text))
	if err != nil {
		obj.putBack(f)
	}
	return grid, f, err == nil
}

// takeShape returns the field "layers" as one text, with a blank line between
// them, and sets the grid. A grid that o already has wins.
func (obj *object) takeShape(o *puzzle.Options) (layers field, found bool, err error) {
	grid, name, named := obj.takeGridName()
	if !o.Grid.Solid() {
		o.Grid = grid
	} else if named && grid != o.Grid {
		defer obj.putBack(name)
	}
	f, found := obj.take("layers")
	if !found {
		return f, false, nil
	}
	if odd, misnamed := obj.take("grid"); misnamed {
		return f, false, odd.unusable()
	}
	var boards []json.RawMessage
	if json.Unmarshal([]byte(f.text), &boards) != nil || len(boards) == 0 {
		return f, false, f.unusable()
	}
	var text strings.Builder
	for _, board := range boards {
		var rows []json.RawMessage
		if json.Unmarshal(board, &rows) != nil {
			rows = []json.RawMessage{board}
		}
		before := text.Len()
		for _, row := range rows {
			line := field{source: source{text: strings.Join(strings.Fields(strings.Trim(string(row), "[]")), " ")}}
			if row[0] == '"' {
				line.source = field{source: source{text: string(row)}}.content()
			}
			text.WriteString(strings.TrimSpace(line.text) + "\n")
		}
		if strings.Contains("\n"+text.String()[before:], "\n\n") || len(rows) == 0 {
			return f, false, f.unusable() // A blank row or layer would shift those after it.
		}
		text.WriteString("\n")
	}
	if f.text = text.String(); !o.Grid.Solid() {
		o.Grid = polyomino.Cubes
	}
	return f, true, nil
}

// packing reads a shape under the rules in the other fields. A rule that the
// person has given wins, and leaves its field unused.
func (obj *object) packing(board source, o puzzle.Options) (puzzle.Puzzle, error) {
	if o.Packing.Pieces == nil {
		o.Packing = puzzle.Pentominoes().Puzzle(polyomino.Shape{})
	}
	turningGiven := o.Given&puzzle.Moves != 0
	if o.Given&puzzle.Pieces == 0 {
		if err := obj.pieces(&o); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	rules := &o.Packing
	for _, name := range []string{"flip", "rotate", "loose"} {
		f, ok := obj.take(name)
		switch on := f.text == "true"; {
		case !ok:
		case !on && f.text != "false":
			return puzzle.Puzzle{}, f.unusable()
		case name == "flip" && (on == rules.Flip || !turningGiven) && (on || !o.ShapeGrid().Solid()):
			rules.Flip, o.Given = on, o.Given|puzzle.Moves
		case name == "rotate" && (!on || !rules.NoRotate):
			rules.NoRotate = !on
		case name == "loose" && (on || !rules.Loose):
			rules.Loose = on
		default:
			obj.putBack(f)
		}
	}
	return readGrid(board, o)
}

// pieces reads "set", and "pieces": drawings to add to it, or the letters of those to keep.
func (obj *object) pieces(o *puzzle.Options) (err error) {
	name, hasSet := obj.take("set")
	list, hasList := obj.take("pieces")
	if !hasSet && !hasList {
		return nil
	}
	set := puzzle.Pentominoes()
	if hasSet {
		if set, err = polyomino.SetNamed(strings.ToLower(name.content().text)); err != nil {
			return refusedField(name, err)
		}
	}
	var drawings []string
	switch letters, isText := list.content().text, strings.HasPrefix(list.text, `"`); {
	case !hasList:
	case isText && !strings.Contains(letters, "#"):
		named, ok := puzzle.PiecesNamed(set.Puzzle(set.Board), letters)
		if set.Pieces = named; !ok {
			return list.unusable()
		}
	case isText:
		drawings = strings.Fields(letters)
	case json.Unmarshal([]byte(list.text), &drawings) != nil || len(drawings) == 0:
		return list.unusable()
	}
	if !hasSet && drawings != nil {
		set.Pieces = nil
	}
	for _, drawing := range drawings {
		if set.Pieces, err = o.Limits.AddDrawn(set.Pieces, drawing, o.Grid); err != nil {
			return refusedField(list, err)
		}
	}
	if err := puzzle.CheckSetOn(set, o.Grid); err != nil {
		return err
	}
	if o.Packing.Pieces, o.Given = set.Pieces, o.Given|puzzle.Pieces; o.Given&puzzle.Moves == 0 {
		o.Packing.Flip = set.Flip
	}
	if hasSet {
		o.Given |= puzzle.Moves
	}
	return nil
}

func refusedField(f field, cause error) error {
	return words.M("boardtext.objectCause", at(f.line, f.name, words.Nested("Cause", words.Of(cause)))...)
}
