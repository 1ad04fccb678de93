package boardtext

import (
	"regexp"
	"slices"
	"strings"

	"hirameki/model/kinds"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
)

// likeID tells an id in a sentence from a title such as "5x5:easy" or "5x5#3":
// it has one of our names, or Tatham's colon and comma.
var likeID = regexp.MustCompile(`(?i)[a-z]\d+-\d+x\d|(:|%3a)[0-9a-f]*(,|%2c)`)

// findIDs finds the first few ids among other text.
func findIDs(text string) (ids []source) {
	const most = 8
	isBound := func(c rune) bool { return strings.ContainsRune(" \t\n\"'`<>()[]「」。", c) }
	number := 0
	for line := range strings.Lines(text) {
		if number++; !strings.Contains(line, "x") && !strings.Contains(line, "X") {
			continue // Every id has a size in it.
		}
		for word := range strings.FieldsFuncSeq(line, isBound) {
			if id := strings.TrimRight(word, ".,;!"); len(ids) < most && puzzleid.Is(id) && likeID.MatchString(word) {
				ids = append(ids, source{id, number})
			}
		}
	}
	return ids
}

// readAroundIDs reads an id that was broken over lines, or that stands in a
// sentence, or beside a picture of its board.
func readAroundIDs(text string, ids []source, o puzzle.Options) (puzzle.Puzzle, error) {
	p, err := puzzleid.Parse(ids[0].text, o.Limits)
	if err != nil {
		_, rest, _ := strings.Cut(text, ids[0].text)
		joined := ids[0].text + strings.NewReplacer(" ", "", "\t", "", "\n", "").Replace(rest)
		if whole, broken := puzzleid.Parse(joined, o.Limits); broken == nil {
			return whole, nil
		}
		return puzzle.Puzzle{}, err
	}
	lines := strings.SplitN(text, "\n", ids[len(ids)-1].line+1)
	for _, id := range ids {
		if other, err := puzzleid.Parse(id.text, o.Limits); err != nil || kinds.ID(other) != kinds.ID(p) {
			return puzzle.Puzzle{}, ErrSecondPuzzle.With(lineArg(id.line))
		}
		lines[id.line-1] = ""
	}
	return p, checkBeside(&p, source{strings.Join(lines, "\n"), 1}, o)
}

// checkBeside reads the grid that stands beside an id. The id holds more, so it
// wins if both show one board. If they differ, someone has edited one of them.
func checkBeside(id *puzzle.Puzzle, src source, o puzzle.Options) error {
	d, err := kinds.Of(id.Kind)
	if err != nil {
		return err
	}
	r := reader{
		Descriptor: d,
		Options:    puzzle.Options{Kind: id.Kind, Limits: o.Limits, Colors: id.Lights.Colors, First: max(o.First, int(id.Lights.First)), Rules: id.Rules, Packing: id.Packing, Grid: id.Packing.Shape.Grid()},
		height:     heightOf(*id),
	}
	r.Limits.LightsColors = max(r.Limits.LightsColors, r.Colors) // The id was within the limit of its own rules.
	rows, err := r.scan(src)
	if err != nil {
		return err
	}
	// A greeting is no picture, though a word is a row of letters.
	onlyWords := !slices.ContainsFunc(rows, func(r row) bool { return slices.ContainsFunc(r.cells, isNotLetter) })
	switch drawn, err := r.readMarked(src); {
	case err == nil && samePicture(*id, drawn):
	case onlyWords && (err != nil || heightOf(drawn) != r.height || r.height == 1):
		if board := profileOf(rows); len(board.rows) > 1 {
			id.Notes = append(id.Notes, titleNotes(board.rows, 0)...)
		}
	case err != nil:
		return err
	default:
		return words.M("boardtext.idDiffers")
	}
	return nil
}

func heightOf(p puzzle.Puzzle) int {
	return max(p.Lights.Height, p.Packing.Shape.Height(), p.SameGame.Height())
}

func samePicture(a, b puzzle.Puzzle) bool {
	return a.Lights.Width == b.Lights.Width && slices.Equal(a.Lights.Cells, b.Lights.Cells) &&
		slices.Equal(a.Lights.Holes, b.Lights.Holes) &&
		a.Packing.Shape.Equal(b.Packing.Shape) &&
		(b.Packing.Placed == nil || a.Packing.Uncovered().Equal(b.Packing.Uncovered())) &&
		slices.EqualFunc(a.SameGame.Rows(), b.SameGame.Rows(), slices.Equal)
}
