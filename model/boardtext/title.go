package boardtext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

// A profile is what some rows have in common, by which another is judged.
type profile struct {
	rows    []row // those of the usual width
	width   int
	symbols []rune // in capitals
	digits  bool   // some of the symbols are digits
}

// profileOf describes the good rows of the commonest width; in a tie, the first seen.
func profileOf(rows []row) profile {
	var l profile
	counts := map[int]int{}
	for _, r := range rows {
		if r.fault == nil {
			counts[len(r.cells)]++
		}
	}
	var grid puzzle.Grid
	for _, r := range rows {
		if counts[len(r.cells)] > counts[l.width] {
			l.width = len(r.cells)
		}
	}
	for _, r := range rows {
		if r.fault == nil && len(r.cells) == l.width {
			l.rows, grid.Rows = append(l.rows, r), append(grid.Rows, r.cells)
		}
	}
	l.symbols = distinct(strings.ToUpper(string(grid.Symbols(""))), "")
	l.digits = slices.ContainsFunc(l.symbols, unicode.IsDigit)
	return l
}

// holds reports whether a symbol is like those of the rows.
func (l profile) holds(c rune) bool {
	return slices.Contains(l.symbols, unicode.ToUpper(c)) || c == puzzle.Blank || l.digits && unicode.IsDigit(c) || !l.digits && c == '.'
}

// isMistypedRow reports whether a line beside the rows, which is not a good row, is
// meant as one. Taking that for a title would lose a row.
func (l profile) isMistypedRow(title row) bool {
	parts := tokens(title.text)
	switch separator := l.rows[0].separator; {
	case l.rows[0].listed, date.MatchString(trim(title.text)):
		return false
	case len(l.symbols) == 1 && !l.digits && len(distinct(title.text, separators)) == 2 && strings.ContainsFunc(title.text, l.holds):
		return len([]rune(strings.Join(parts, ""))) == l.width // The other symbol of a drawing.
	case separator != 0:
		cells, run := l.count(parts)
		sameFields := len(parts) == l.width && separator != ' ' && strings.Count(title.text, string(separator)) >= l.width-1
		return sameFields && cells > 0 || run >= max(l.width, 3) || cells >= max(l.width-2, 2) && 2*cells > len(parts)
	}
	for i, part := range parts { // a whole row, with a remark after it or a label before it
		if (i == 0 || strings.ContainsAny(parts[i-1], ":=")) && l.width > 2 && len([]rune(part)) == l.width && strings.TrimFunc(part, l.holds) == "" {
			return true
		}
	}
	symbols := strings.Split(strings.Join(parts, ""), "")
	cells, _ := l.count(symbols)
	if len(parts) == 1 && len(symbols) == l.width {
		return 2*cells >= l.width
	}
	return cells >= max(l.width-1, 2) && 2*cells > len(symbols)
}

// count returns how many parts could be cells among the rows, and the most in a run.
func (l profile) count(parts []string) (cells, longest int) {
	run := 0
	for _, part := range parts {
		_, err := strconv.ParseFloat(part, 64)
		if symbols := []rune(part); len(symbols) == 1 && l.holds(symbols[0]) || l.digits && err == nil {
			cells, run = cells+1, run+1
			longest = max(longest, run)
		} else {
			run = 0
		}
	}
	return cells, longest
}

var (
	capitalized = regexp.MustCompile(`^[A-Z][a-z][^A-Z ]+$`)
	ruling      = regexp.MustCompile("^(-+|=+|~+|`+)$")
	markup      = regexp.MustCompile("^(```\\w*|sep=.?)$")
)

// isTitle reports whether the first or last line is no part of the board that rest
// holds. Where letters are cells a word is a good row, and only letters that the
// rest does not use can show it to be a title.
func (p *page) isTitle(r row, rest []row) bool {
	const sample, longest = 64, 100 // rows to compare with, and cells in each
	isRuling := r.cells != nil && ruling.MatchString(trim(r.text))
	switch {
	case r.listed, r.slashed:
		return false
	case r.fault != nil:
		return true
	case !isRuling && (!p.Cells.HasLetters() || len(r.cells) > longest || !slices.ContainsFunc(r.cells, unicode.IsLetter)):
		return false
	}
	board := profileOf(slices.DeleteFunc(slices.Clone(rest[:min(len(rest), sample)]), func(other row) bool {
		return len(other.cells) > longest || capitalized.MatchString(trim(other.text)) || ruling.MatchString(trim(other.text))
	}))
	if len(board.rows) == 0 {
		return false
	}
	otherWidth := len(r.cells) != board.width
	if isRuling { // Dashes are also empty cells, which cannot lie under tiles.
		return otherWidth || p.Cells.Has('-') && r.line > board.rows[0].line
	}
	unseen := slices.DeleteFunc(slices.Clone(r.cells), func(c rune) bool { return isNotLetter(c) || board.holds(c) })
	kinds := len(distinct(strings.ToUpper(string(unseen)), ""))
	lettered := slices.ContainsFunc(board.symbols, unicode.IsLetter)
	styled := capitalized.MatchString(trim(r.text)) || r.separator != board.rows[0].separator
	varied := kinds >= 3 && (!lettered || len(board.rows) > 1 && board.width*len(board.rows) >= 3*len(board.symbols))
	fromA := lettered && strings.Trim(strings.ToUpper(string(board.symbols)+string(r.cells)), "ABCDEFGHI._-") == ""
	switch {
	case kinds < 2, fromA && !styled, 2*len(unseen) <= len(r.cells) && (!styled || !lettered):
		return false
	case styled, otherWidth && (varied || !lettered), varied && board.digits:
		return true
	case varied:
		p.doubt = words.M("boardtext.titleOrRow", at(r.line, r.text)...)
	}
	return false
}

// titleNotes names the lines that were passed over, but for mere markup.
func titleNotes(titles []row, width int) (notes []words.Message) {
	const most = 3
	titles = slices.DeleteFunc(slices.Clone(titles), func(r row) bool {
		text := trim(r.text)
		return markup.MatchString(text) || text == "" || ruling.MatchString(text) && len(text) != width
	})
	for i, title := range titles {
		if i == most && len(titles) > most+1 {
			return append(notes, words.M("boardtext.noteTitles", words.Count(len(titles)-most), lineArg(title.line)))
		}
		notes = append(notes, words.M("boardtext.noteTitle", at(title.line, title.text)...))
	}
	return notes
}
