package boardtext

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// ErrSeveralBlocks refuses a flat shape that looks like the layers of a solid.
var ErrSeveralBlocks = words.M("boardtext.severalBlocks")

// isSolid reports whether the text is layers.
func (r reader) isSolid() bool { return r.Cells.Layered && r.ShapeGrid().Solid() }

// layersInLine matches layers parted by bars, as in ##/#.|#./.., and not cells, as in #|#|#.
var layersInLine = regexp.MustCompile(`^[^\s,;|]{2,}(\|[^\s,;|]+)+$`)

// layOutLayers is layOut for each block of rows. The page's body is the layers
// one after another, filled out to one size.
func (r reader) layOutLayers(rows []row) (whole *page, depth int, err error) {
	whole = &page{reader: r}
	var layers [][]row
	width, height := 0, 0
	for _, block := range blocks(rows) {
		p, err := r.layOut(block)
		if errors.Is(err, words.M("boardtext.noBoard")) && !slices.ContainsFunc(block, isOneWord) {
			whole.titles = append(whole.titles, block...)
			continue
		} else if err != nil {
			return nil, 0, err
		}
		w, h := len(p.body[0].cells), len(p.body)
		switch resized := layers != nil && (w != width || h != height); {
		case resized && r.Grid == polyomino.Pyramid && (w > width || h > height):
			return nil, 0, words.M("boardtext.layerLarger", lineArg(p.body[0].line))
		case resized && r.Grid != polyomino.Pyramid:
			p.notes = append(p.notes, words.M("boardtext.noteLayerSize", lineArg(p.body[0].line)))
		}
		layers, width, height = append(layers, p.body), max(width, w), max(height, h)
		if err := r.Limits.CheckBox(width, height, len(layers)); err != nil {
			return nil, 0, err
		}
		whole.notes = append(whole.notes, p.notes...)
	}
	if layers == nil {
		return nil, 0, r.noBoard(rows)
	}
	for _, layer := range layers {
		for _, one := range append(slices.Clip(layer), make([]row, height-len(layer))...) {
			one.cells = slices.Concat(one.cells, slices.Repeat([]rune{puzzle.Blank}, width-len(one.cells)))
			whole.body = append(whole.body, one)
		}
	}
	whole.notes = append(whole.notes, titleNotes(whole.titles, 0)...)
	return whole, len(layers), nil
}

// isOneWord reports whether a line that is no row could still be a mistyped one.
func isOneWord(r row) bool {
	return !slices.ContainsFunc(tokens(r.text), func(word string) bool { return len([]rune(word)) > 1 && word != trim(r.text) }) &&
		!markup.MatchString(trim(r.text)) && !strings.HasSuffix(r.text, ":")
}

// blocks splits rows at blank lines. If the rows are double-spaced, it takes more than one.
func blocks(rows []row) (all [][]row) {
	spacing := 0
	if len(rows) > 1 {
		byBlanks := func(a, b row) int { return a.blanks - b.blanks }
		if least := slices.MinFunc(rows[1:], byBlanks).blanks; least < slices.MaxFunc(rows[1:], byBlanks).blanks {
			spacing = least
		}
	}
	for y, r := range rows {
		if y == 0 || r.blanks > spacing {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], r)
	}
	return all
}
