package puzzleid

import (
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/lights"
	"hirameki/solver/samegame"
)

// isTatham recognises the ids of Simon Tatham's collection, PARAMETERS:BOARD,
// and its random seeds, PARAMETERS#SEED, which get a message of their own.
func isTatham(s string) bool {
	_, _, rest, ok := cutSize(s)
	rest = strings.TrimLeft(rest, "0123456789csrCSR")
	return ok && len(rest) > 1 && (rest[0] == ':' || rest[0] == '#' && isDigit(rest[1]))
}

func readTatham(id string, limits puzzle.Limits) (puzzle.Puzzle, error) {
	parameters, board, found := strings.Cut(id, ":")
	if !isTatham(id) {
		return puzzle.Puzzle{}, badPart(id)
	} else if !found {
		return puzzle.Puzzle{}, words.M("puzzleid.idSeed")
	}
	w, h, rest, ok := cutSize(parameters)
	if !ok || w < 1 || h < 1 {
		return puzzle.Puzzle{}, badPart(parameters)
	}
	// Flip's c and r say how the matrix was made, which makes no difference here.
	if rest == "" || rest == "c" || rest == "r" {
		return readFlip(w, h, board, limits)
	}
	return readTathamSameGame(w, h, rest, board, limits)
}

// readFlip reads MATRIX,GRID. Only buttons that differ from the plus keep a
// pattern of their own, so that a usual board is solved as one.
func readFlip(w, h int, text string, limits puzzle.Limits) (puzzle.Puzzle, error) {
	if err := limits.CheckRuledSize(w, h); err != nil {
		return puzzle.Puzzle{}, err
	}
	cells := w * h
	matrixText, gridText, _ := strings.Cut(text, ",")
	matrix, grid := hexBits(matrixText), hexBits(gridText)
	for _, part := range [...]hexBits{matrix, grid} {
		if !part.valid() {
			return puzzle.Puzzle{}, badPart(strings.TrimLeft(string(part), hexDigits))
		}
	}
	if len(matrix) != (cells*cells+3)/4 || len(grid) != (cells+3)/4 {
		return puzzle.Puzzle{}, words.M("puzzleid.idFlipLength", words.Size("Size", w, h),
			words.Int("Matrix", (cells*cells+3)/4), words.Int("Grid", (cells+3)/4),
			words.Int("HasMatrix", len(matrix)), words.Int("HasGrid", len(grid)))
	}
	if err := limits.CheckLinks(matrix.count()); err != nil {
		return puzzle.Puzzle{}, err
	}
	b := lights.NewBoard(lights.Rules{Width: w, Height: h, Colors: 2})
	for _, cell := range grid.ones(0, cells, 0) {
		b.Cells[cell] = 1
	}
	own := map[int][]int{}
	for button := range cells {
		if reach := matrix.ones(button*cells, cells, 0); !slices.Equal(reach, b.Reach(button)) {
			own[button] = reach
		}
	}
	if len(own) > 0 {
		b.Custom = own
	}
	return puzzle.Puzzle{Kind: puzzle.Lights, Lights: b}, limits.CheckLights(b.Rules)
}

// readTathamSameGame reads the parameters cCsS and the values. A final r, for a
// board not promised to be clearable, makes no difference here.
func readTathamSameGame(w, h int, parameters, text string, limits puzzle.Limits) (puzzle.Puzzle, error) {
	colors, rest, ok := cutNumber(strings.TrimPrefix(parameters, "c"))
	rest = strings.TrimSuffix(rest, "r")
	if !ok || !slices.Contains([]string{"", "s1", "s2"}, rest) {
		return puzzle.Puzzle{}, badPart(parameters)
	}
	if err := puzzle.CheckSides(w, h, limits.SameGameSide); err != nil {
		return puzzle.Puzzle{}, err
	}
	const mostColors = 9
	if colors > mostColors {
		return puzzle.Puzzle{}, words.M("puzzle.limitSameGameColors",
			words.Int("Colors", colors), words.Int("Limit", limits.SameGameColors))
	}
	if count := strings.Count(text, ",") + 1; count != w*h {
		return puzzle.Puzzle{}, wrongLength(count, w, h)
	}
	var cells []byte
	for item := range strings.SplitSeq(text, ",") {
		switch value, ok := number(item); {
		case !ok:
			return puzzle.Puzzle{}, badPart(item)
		case value > colors:
			return puzzle.Puzzle{}, idValue(value, colors)
		case value == 0:
			cells = append(cells, '.')
		default:
			cells = append(cells, '0'+byte(value-1))
		}
	}
	name := "tatham"
	if rest == "s1" {
		name = "tatham1"
	}
	rules, _ := samegame.VariantNamed(name)
	return idParts{width: w, cells: string(cells)}.grid().SameGame(puzzle.Options{Limits: limits, Rules: rules})
}
