package boardtext

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
)

// A field is one member of a JSON object. Its source is the value as written.
type field struct {
	name string
	source
}

// An object is the fields that have not been used yet.
type object struct{ fields []field }

var objectPattern = regexp.MustCompile(`^\{\s*"[^"]*"\s*:`)

// objectStart finds a line that starts with {"name":.
func objectStart(text string) (int, bool) {
	start := strings.IndexByte(text, '{')
	return start, start >= 0 && trim(text[strings.LastIndexByte(text[:start], '\n')+1:start]) == "" && objectPattern.MatchString(text[start:])
}

// readObject reads a puzzle from the JSON object at text[start].
func readObject(text string, start int, o puzzle.Options) (puzzle.Puzzle, error) {
	obj, end, err := parseObject(text, start)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if another, ok := objectStart(text[end:]); ok {
		return puzzle.Puzzle{}, ErrSecondPuzzle.With(lineArg(lineAt(text, end+another)))
	}
	p, err := obj.puzzle(o)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	const most = 20
	for _, f := range obj.fields[:min(len(obj.fields), most)] {
		p.Notes = append(p.Notes, words.M("boardtext.noteField", words.Quote("Text", f.name)))
	}
	around := text[:start] + strings.Repeat("\n", strings.Count(text[start:end], "\n")) + text[end:]
	var titles []row
	for i, line := range strings.SplitN(around, "\n", 1<<16) {
		titles = append(titles, row{line: i + 1, text: line})
	}
	p.Notes = append(p.Notes, titleNotes(titles, 0)...)
	return p, nil
}

// parseObject returns the fields in their order, but for null ones, and the object's end.
func parseObject(text string, start int) (*object, int, error) {
	obj, line, counted := &object{}, 1, 0
	decoder := json.NewDecoder(strings.NewReader(text[start:]))
	for _, _ = decoder.Token(); ; { // That was the brace.
		token, err := decoder.Token()
		name, isName := token.(string)
		var value json.RawMessage
		if isName {
			err = decoder.Decode(&value)
		}
		end := start + int(decoder.InputOffset())
		if err != nil {
			return nil, 0, syntaxError(text, start)
		} else if !isName {
			return obj, end, nil
		}
		line, counted = line+strings.Count(text[counted:end-len(value)], "\n"), end-len(value)
		if string(value) != "null" {
			obj.fields = append(obj.fields, field{name, source{string(value), line}})
		}
	}
}

// syntaxError places the fault in the JSON that starts at text[start].
func syntaxError(text string, start int) error {
	err := json.NewDecoder(strings.NewReader(text[start:])).Decode(new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return words.M("boardtext.objectSyntax", lineArg(lineAt(text, start+max(int(syntax.Offset)-1, 0))))
	}
	return words.M("boardtext.listOpen", lineArg(lineAt(text, start)))
}

// take returns the first field with one of the names, and counts it as used.
func (obj *object) take(names ...string) (field, bool) {
	for _, name := range names {
		if i := slices.IndexFunc(obj.fields, func(f field) bool { return strings.EqualFold(f.name, name) }); i >= 0 {
			f := obj.fields[i]
			obj.fields = slices.Delete(obj.fields, i, i+1)
			return f, true
		}
	}
	return field{}, false
}

// putBack counts a field as not used after all, so that it gets a note.
func (obj *object) putBack(f field) { obj.fields = append(obj.fields, f) }

// content returns what a string holds, and any other value as it is written.
func (f field) content() source {
	var text string
	if strings.HasPrefix(f.text, `"`) && json.Unmarshal([]byte(f.text), &text) == nil {
		f.text = Plain(text)
	}
	return f.source
}

func (f field) unusable() error { return words.M("boardtext.objectField", at(f.line, f.name)...) }

func (obj *object) puzzle(o puzzle.Options) (puzzle.Puzzle, error) {
	board, hasBoard, err := obj.takeShape(&o)
	if err != nil {
		return puzzle.Puzzle{}, err
	} else if !hasBoard {
		board, hasBoard = obj.take("board", "grid", "tiling")
	}
	for _, name := range []string{"solvable", "placements", "ordered"} { // These are printed beside a tiling.
		obj.take(name)
	}
	id, hasID := obj.take("id")
	if hasID && puzzleid.Is(id.content().text) {
		p, err := puzzleid.Parse(strings.TrimSpace(id.content().text), o.Limits)
		if err == nil {
			err = checkBeside(&p, board.content(), o)
		}
		if err != nil {
			return puzzle.Puzzle{}, err
		}
		// These are what the command line prints beside an id.
		for _, name := range []string{"moves", "seed", "game", "games", "corners", "doubtful", "unsettled", "notes"} {
			obj.take(name)
		}
		return p, obj.besideID(&p, o)
	} else if hasID {
		obj.putBack(id)
	}
	if !hasBoard {
		return puzzle.Puzzle{}, words.M("boardtext.objectBoard")
	} else if read, hasRules := objectReaders[o.Kind]; hasRules {
		return read(obj, board.content(), o)
	}
	return readGrid(board.content(), o)
}

// objectReaders read a board under the rules in an object's other fields.
var objectReaders = map[puzzle.Kind]func(*object, source, puzzle.Options) (puzzle.Puzzle, error){
	puzzle.Lights: (*object).lights, puzzle.Packing: (*object).packing,
}
