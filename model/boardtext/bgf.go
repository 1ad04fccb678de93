package boardtext

import (
	"slices"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// A BGF file, as the SameGame solver sgbust writes it, is this mark; a byte each for
// the width, the height and the smallest group; and a byte a cell, by rows from the
// top left, with 0 for empty.
const bgfMark = "BGF2"

func readBGF(data []byte, limits puzzle.Limits) (puzzle.Puzzle, error) {
	const headerBytes, mostColors = len(bgfMark) + 3, 10
	if len(data) <= headerBytes {
		return puzzle.Puzzle{}, words.M("boardtext.saveShort")
	}
	header, cells := data[len(bgfMark):headerBytes], data[headerBytes:]
	width, height, rules := int(header[0]), int(header[1]), samegame.Standard()
	rules.MinGroup = max(1, int(header[2]))
	if len(cells) != width*height {
		return puzzle.Puzzle{}, words.M("boardtext.bgfLength", words.Size("Size", width, height), words.Int("Cells", len(cells)))
	}
	if colors := int(slices.Max(cells)); colors > mostColors {
		return puzzle.Puzzle{}, words.M("puzzle.limitSameGameColors", words.Int("Colors", colors), words.Int("Limit", limits.SameGameColors))
	}
	if err := rules.Validate(); err != nil {
		return puzzle.Puzzle{}, puzzle.Invalid(err)
	}
	rows := make([][]int, height)
	for i, cell := range cells {
		rows[i/width] = append(rows[i/width], int(cell)-1)
	}
	p, err := puzzle.GridOf(rows).SameGame(puzzle.Options{Limits: limits, Rules: rules})
	p.FromID, p.Symbols, p.Assumed = true, "", 0
	return p, err
}
