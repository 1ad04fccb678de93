package boardtext

import (
	"regexp"
	"slices"
	"strings"

	"hirameki/resources/words"
)

// A sizeLine is "5x4", "5 4", "5" for a square, or "5 4 3" with the colours.
type sizeLine struct {
	row
	a, b, colors int
	marked       bool // it has the x, so it cannot be a row
}

var sizeLinePattern = regexp.MustCompile(`^(?i:size[:= ]*)?([1-9]\d*)(?: ?([xX]) ?([1-9]\d*)| ([1-9]\d*)(?: ([1-9]\d?))?)?$`)

func sizeOf(r row) (sizeLine, bool) {
	const longest = 32
	if r.listed || r.slashed || len(trim(r.text)) > longest {
		return sizeLine{}, false
	}
	match := sizeLinePattern.FindStringSubmatch(strings.Join(tokens(r.text), " "))
	if match == nil {
		return sizeLine{}, false
	}
	return sizeLine{r, number(match[1]), number(match[3] + match[4]), number(match[5]), match[2] != ""}, true
}

// fits takes either order, as contest files give the rows first.
func (s sizeLine) fits(width, height int) bool {
	if s.b == 0 {
		s.b = s.a
	}
	return s.a == width && s.b == height || s.a == height && s.b == width
}

// isSize decides whether a line of numbers above the body is its size or its first row.
func (p *page) isSize(s sizeLine) bool {
	if len(p.body) == 0 {
		return false
	}
	board, h := profileOf(p.body), len(p.body)
	w, otherStyle := board.width, s.separator != p.body[0].separator || p.body[0].listed || !board.digits
	if !s.fits(w, h) {
		// It is then reported as the wrong size, if it cannot be a row.
		return s.b > 0 && (s.fault != nil || max(s.a, s.b) > 1 && (len(s.cells) != w || !board.digits))
	}
	largest := int(slices.Max(board.symbols) - '0')
	switch {
	case len(s.cells) != w:
		return true
	case p.height == h+1, slices.ContainsFunc(p.sizes, func(s sizeLine) bool { return s.fits(w, h+1) }):
		return false
	case p.height == h, len(p.sizes) > 0, otherStyle,
		h > 1 && !p.isCellValue(max(s.a, s.b)):
		return true
	case h == 1, s.colors > 0 && (len(board.symbols) > s.colors || largest > s.colors && largest <= 9):
		return false // Nobody gives the size of a single row, or fewer colours than there are.
	case s.colors > 0 && h == 2: // far more often a 3x3 board
		p.notes = append(p.notes, words.M("boardtext.noteRow", at(s.line, s.text, words.Size("Without", w, h))...))
		return false
	}
	p.doubt = words.M("boardtext.sizeOrRow", at(s.line, s.text, words.Size("Without", w, h), words.Size("With", w, h+1))...)
	return false
}
