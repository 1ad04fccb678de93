package boardtext

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hirameki/resources/words"
)

// leastLabels is how many must count up before that is more than chance.
const leastLabels = 3

// dropLabels takes out the header and the index column of a saved table: labels
// that count 0, 1, 2…, 1, 2, 3… or A, B, C…. Cells can count too, so labels go only
// if they cannot be cells. If they can, the table is refused or gets a note.
func (p *page) dropLabels() error {
	top, end := findTable(p.body)
	if end-top < 2 || p.height > 0 {
		return nil
	}
	var header []string
	if top > 0 {
		header = tokens(p.body[top-1].text)
	}
	first := tokens(p.body[top].text)
	switch {
	case len(header) == len(first)-1 && countsUp(header) && countsUp(firstFields(p.body[top:end])): // a blank corner
		return p.drop(top-1, top, end)
	case countsUp(first[1:]) && countsUp(firstFields(p.body[top+1:end])) && len(first) > leastLabels && p.cannotBeCells(first, p.body[top+1:end]):
		return p.drop(top, top+1, end)
	}
	head, rest := p.body[top], p.body[top+1:end]
	if len(first) >= leastLabels && countsUp(first) {
		if !p.cannotBeCells(first, rest) {
			return p.doubtLabels(first, rest, "boardtext.columnNumbers", "boardtext.noteFirstRow", head)
		}
		p.notes = append(p.notes, words.M("boardtext.noteHeader", at(head.line, head.text)...))
		p.body, end = slices.Delete(p.body, top, top+1), end-1
	} else if head.fault != nil && !countsUp(firstFields(p.body[top:end])) { // a header of names, which is a title
		top++
	}
	index := firstFields(p.body[top:end])
	if len(index) < leastLabels || !countsUp(index) {
		return nil
	}
	if cells := p.withoutFirstFields(p.body[top:end]); !p.cannotBeCells(index, cells) {
		return p.doubtLabels(index, cells, "boardtext.rowNumbers", "boardtext.noteFirstColumn", p.body[top])
	}
	return p.drop(top, top, end)
}

// drop takes out the rows from header to top, and the first field of those from top to end.
func (p *page) drop(header, top, end int) error {
	if header < top {
		p.notes = append(p.notes, words.M("boardtext.noteHeader", at(p.body[header].line, p.body[header].text)...))
	}
	p.notes = append(p.notes, words.M("boardtext.noteIndex"))
	p.body = slices.Concat(p.body[:header], p.withoutFirstFields(p.body[top:end]), p.body[end:])
	return nil
}

// findTable returns the longest run of lines that have the same number of fields, at least two.
func findTable(rows []row) (top, end int) {
	start, width := 0, 0
	for y, r := range rows {
		fields := len(r.cells)
		if r.fault != nil {
			fields = len(tokens(r.text))
		}
		switch {
		case r.listed, r.slashed, fields < 2, r.fault == nil && r.separator == 0:
			fields = 0
		case fields != width:
			start = y
		case y+1-start > end-top:
			top, end = start, y+1
		}
		width = fields
	}
	return top, end
}

func countsUp(labels []string) bool {
	for i, label := range labels {
		first, _ := strconv.ParseFloat(labels[0], 64)
		n, err := strconv.ParseFloat(label, 64) // A spreadsheet may write 1.0.
		if strings.EqualFold(labels[0], "A") {
			if !strings.EqualFold(label, columnName(i)) {
				return false
			}
		} else if err != nil || first != 0 && first != 1 || n != first+float64(i) {
			return false
		}
	}
	return len(labels) > 1
}

// columnName is a spreadsheet's: A to Z, then AA.
func columnName(i int) string {
	if i < 0 {
		return ""
	}
	return columnName(i/26-1) + string(rune('A'+i%26))
}

// cutField splits the first field from a line.
func cutField(text string) (field, rest string) {
	text = strings.TrimLeftFunc(text, isSeparator)
	end := strings.IndexFunc(text+" ", isSeparator)
	return text[:end], strings.TrimLeft(text[end:], `"'`)
}

func firstFields(rows []row) []string {
	fields := make([]string, len(rows))
	for y, r := range rows {
		fields[y], _ = cutField(r.text)
	}
	return fields
}

func (r reader) withoutFirstFields(rows []row) (cut []row) {
	for _, old := range rows {
		_, rest := cutField(old.text)
		cut = append(cut, r.parse(row{line: old.line, text: rest, blanks: old.blanks}))
	}
	return cut
}

func (r reader) isCellValue(n int) bool {
	return r.Cells.Digits == nil || n < r.Cells.Digits(r.Options)
}

// cannotBeCells reports whether labels cannot be cells of one board with the rows.
// A single one that cannot is more likely a slip, unless it has two digits.
func (r reader) cannotBeCells(labels []string, rows []row) bool {
	digits, unfit := profileOf(rows).digits, 0
	for _, label := range labels {
		symbol, ok := r.value(label)
		if !ok {
			return true
		}
		_, isPiece := r.pieceOf[symbol]
		if isDigit := unicode.IsDigit(symbol); !isPiece && (isDigit != digits || !r.Cells.Has(symbol) || isDigit && !r.isCellValue(int(symbol-'0'))) {
			unfit++
		}
	}
	return unfit > 1
}

// doubtLabels refuses cells that count past the symbols of the other rows, as labels
// would. Those that stay within them get a note. A board that was typed with spaces is
// seldom a saved table, so it takes more to doubt it.
func (p *page) doubtLabels(labels []string, rows []row, refusal, note string, first row) error {
	others := profileOf(rows)
	unseen := len(slices.DeleteFunc(slices.Clone(labels), func(label string) bool {
		symbol, _ := p.value(label)
		return slices.Contains(others.symbols, unicode.ToUpper(symbol))
	}))
	typed := first.separator == ' '
	switch {
	case p.Colors == 0 && unseen > 0 && (!typed || others.digits && unseen > 1 && len(labels) > leastLabels):
		return words.M(refusal, at(first.line, first.text)...)
	case !typed:
		p.notes = append(p.notes, words.M(note, at(first.line, first.text)...))
	}
	return nil
}
