package boardtext

import (
	"regexp"

	"hirameki/model/puzzle"
)

// readingPattern matches what "hirameki-cli read" prints: the rows, an id, the corners
// of the picture, and then its doubts and notes.
var readingPattern = regexp.MustCompile(`(?s)^(.*?\n)(Id: \S+ *\n)?Corners: [-\d, ]+(\n(Doubtful, |Note: )[^\n]*)*\s*$`)

// readReading takes the rows, which are there to be mended. The id counts only if it
// shows the same board, and holds a rule that the rows cannot.
func readReading(rows, id string, o puzzle.Options) (puzzle.Puzzle, error) {
	p, err := readGrid(source{rows, 1}, o)
	if ids := findIDs(rows + id); len(ids) > 0 {
		whole, differs := readAroundIDs(rows+id, ids, o)
		if differs == nil && (err != nil || whole.Kind == p.Kind && whole.Lights.Colors > p.Lights.Colors) {
			return whole, nil
		}
	}
	return p, err
}
