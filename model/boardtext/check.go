package boardtext

import (
	"regexp"
	"slices"
	"strings"

	"hirameki/resources/words"
)

// checkOneBoard refuses boards that stand one a line, and notes a blank line that
// may have parted two.
func (p *page) checkOneBoard() error {
	var whole []row // the last of each line that has several rows
	var parted []int
	for y, r := range p.body[1:] {
		if r.slashed && r.line == p.body[y].line && (y+2 == len(p.body) || p.body[y+2].line != r.line) {
			whole = append(whole, r)
		}
		if r.blanks > 0 {
			parted = append(parted, r.line)
		}
	}
	if len(whole) > 1 && (!whole[0].continued || p.body[len(p.body)-1].continued) {
		return ErrSecondPuzzle.With(lineArg(whole[1].line))
	}
	switch doubleSpaced := len(parted) == len(p.body)-1; {
	case p.Cells.Layered && len(parted) > 0 && (!doubleSpaced || len(blocks(p.body)) < len(p.body)):
		return ErrSeveralBlocks.With(lineArg(blocks(p.body)[1][0].line))
	case len(parted) > 0 && !doubleSpaced:
		p.notes = append(p.notes, words.M("boardtext.noteJoined", lineArg(parted[0])))
	}
	return nil
}

// checkBlanks refuses cells that were left blank, or drawn with spaces: taking
// those for separators would give another board.
func (p *page) checkBlanks(board profile) error {
	first, oneSymbol := p.body[0], len(board.symbols) == 1
	margin := slices.MinFunc(p.body, func(a, b row) int { return a.margin - b.margin }).margin
	// Doubled tabs that are the same in every row only align the columns.
	aligned := first.separator == '\t' && !slices.ContainsFunc(p.body, func(r row) bool { return !slices.Equal(r.gaps, first.gaps) })
	for _, r := range p.body {
		if r.margin > margin && (len(r.cells) < board.width || oneSymbol || strings.ContainsAny(first.text, delimiters)) {
			return words.M("boardtext.emptyCell", lineArg(r.line), words.Int("Column", margin+1), p.Cells.HintArg())
		} else if len(r.gaps) > 0 && !aligned {
			return words.M("boardtext.emptyCell", lineArg(r.line), words.Int("Column", r.gaps[0]), p.Cells.HintArg())
		}
	}
	if !oneSymbol || board.digits || first.listed || first.slashed {
		return nil
	}
	drawing := func(r row) string { return strings.ToUpper(strings.TrimRight(r.text, separators)) }
	for _, r := range p.body {
		if a, b := drawing(first), drawing(r); a != b && strings.Contains(a+b, " ") && !strings.ContainsAny(b, delimiters) {
			return words.M("boardtext.spaces", lineArg(r.line), p.Cells.HintArg())
		}
	}
	return nil
}

// grouped matches "1 0; 0 1" and "1,0;0,0", where the semicolons may end rows, or
// the commas be decimal ones.
var grouped = regexp.MustCompile(`^(?:[^;]*[^; ,][ ,]+[^; ,][^;]*(?:;|$)){2,}$`)

func (p *page) checkWidths(width int) error {
	for y, r := range p.body {
		if len(r.cells) != width {
			usual := slices.IndexFunc(p.body, func(r row) bool { return len(r.cells) == width })
			return words.M("boardtext.ragged", lineArg(r.line), words.Int("Row", y+1), words.Count(len(r.cells)),
				words.Int("Other", usual+1), words.Int("Width", width))
		}
	}
	if !slices.ContainsFunc(p.body, func(r row) bool { return !strings.Contains(r.text, ";") || !grouped.MatchString(trim(r.text)) }) {
		return words.M("boardtext.grouped", at(p.body[0].line, p.body[0].text)...)
	}
	return nil
}
