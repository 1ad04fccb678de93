package boardtext

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

const (
	delimiters = ",;|"
	separators = " \t\n\"'" + delimiters
)

// A row is one line of the input, or one part of a line or a list. It may turn
// out to be a title.
type row struct {
	line  int
	text  string
	cells []rune
	fault error // why the text is not a row of cells

	separator rune  // what stands between the cells; 0 if they are packed
	margin    int   // blank fields before the first cell
	gaps      []int // the columns of the blank fields between cells

	listed    bool // it is an item of a list of rows, so never a title or a size
	slashed   bool // it is on a line with a slash
	continued bool // it is the last on its line, and a slash follows
	blanks    int  // the blank lines above it
}

func isSeparator(c rune) bool {
	return c == ' ' || c == ',' || c == '\t' || c == ';' || c == '|' || c == '"' || c == '\'' || c == '\n'
}

func tokens(text string) []string { return strings.FieldsFunc(text, isSeparator) }
func trim(text string) string     { return strings.TrimFunc(text, isSeparator) }

// word matches a title of one word, such as "Tulip", unless it has as few different letters as "Llss".
var word = regexp.MustCompile(`^\p{Lu}\p{Ll}+$`)

const mostWordlikeLetters = 3

// parse returns the row with its cells, or its fault.
func (r reader) parse(row row) row {
	whole := trim(row.text)
	_, isValue := r.value(whole)
	isCell := isValue && (len(whole) == 1 || !r.Cells.HasLetters() && whole != "NIL") // Else "1.0" and "NIL" are three cells.
	if row.listed && !strings.ContainsAny(row.text, `"'`) {
		isCell = isValue || strings.Trim(whole, "0123456789") == "" // [10] is a number.
	}
	if isCell || strings.ContainsAny(whole, separators) {
		row.cells = make([]rune, 0, len(whole)/2+1)
		for token := range strings.FieldsFuncSeq(whole, isSeparator) {
			cell, ok := r.value(token)
			if row.cells = append(row.cells, cell); !ok {
				return row.faulty(r.Cells, token)
			}
		}
		row.findBlankFields()
	} else {
		row.cells = []rune(whole)
	}
	anyLetter := r.AnyLetters && (!word.MatchString(whole) || len(distinct(whole, "")) <= mostWordlikeLetters)
	odd := slices.IndexFunc(row.cells, func(c rune) bool {
		_, isPiece := r.pieceOf[c]
		return !r.Cells.Has(c) && (!isPiece || r.AnyLetters) && (!anyLetter || !unicode.IsLetter(c))
	})
	if odd >= 0 && (!r.anyPair || !r.isDrawnInPair(row.cells)) {
		return row.faulty(r.Cells, string(row.cells[odd]))
	}
	return row
}

func (r row) faulty(cells puzzle.Alphabet, token string) row {
	r.cells, r.fault = nil, cells.NotACell(r.line, token)
	if strings.ContainsRune(token, utf8.RuneError) {
		r.fault = words.M("boardtext.encoding", lineArg(r.line))
	}
	return r
}

// isDrawnInPair reports whether cells hold no more than one symbol besides the
// lit one, or two if that is not known.
func (r reader) isDrawnInPair(cells []rune) bool {
	others := distinct(strings.ToUpper(string(cells)), string([]rune{puzzle.Blank, unicode.ToUpper(r.Lit)}))
	return !slices.Contains(others, utf8.RuneError) && (len(others) <= 1 || len(others) == 2 && r.Lit == 0)
}

// distinct returns in order the characters of text, but for those in except.
func distinct(text, except string) []rune {
	return puzzle.Grid{Rows: [][]rune{[]rune(text)}}.Symbols(except)
}

// value reads a cell that stands alone: a symbol, or a value as programs write
// it, such as null, True or 1.000e+00.
func (r reader) value(token string) (rune, bool) {
	if c, size := utf8.DecodeRuneInString(token); size == len(token) {
		return c, true
	}
	if len(token) > len("1.000000000000000000e+00") {
		return 0, false
	}
	switch strings.ToLower(token) {
	case "null", "none", "nil":
		return puzzle.Blank, true
	case "true":
		return '1', true
	case "false":
		return '0', true
	case "10":
		return puzzle.Tenth, r.First == 1 && r.Colors == 10
	case "-1":
		return puzzle.Blank, r.Cells.HasLetters()
	}
	if !unicode.IsDigit(rune(token[0])) || !strings.ContainsAny(token, ".+") || strings.ContainsAny(token, "_xX") {
		return 0, false
	}
	n, err := strconv.ParseFloat(token, 64)
	return '0' + rune(n), err == nil && n <= 9 && n == float64(int(n))
}

// findBlankFields records the separator, and the fields that a spreadsheet would
// show as blank. Tabs part fields only where they stand between all cells.
func (r *row) findBlankFields() {
	delimiter := '\t'
	if i := strings.IndexAny(r.text, delimiters); i >= 0 {
		delimiter = rune(r.text[i])
	}
	if inner := trim(r.text); len(r.cells) > 1 {
		if r.separator = delimiter; !strings.ContainsRune(inner, delimiter) || delimiter == '\t' && strings.Contains(inner, " ") {
			r.separator = ' '
			return
		}
	}
	if mark := string(delimiter); strings.Count(strings.TrimRight(r.text, separators), mark) == len(r.cells)-1 &&
		strings.Count(r.text, " ") == strings.Count(r.text, mark+" ") {
		return // One delimiter between cells, and nothing else: a large table is spared the rest.
	}
	table := csv.NewReader(strings.NewReader(strings.ReplaceAll(r.text, "\n", " ")))
	table.Comma, table.LazyQuotes = delimiter, true
	fields, _ := table.Read() // With lazy quotes, every line is a record.
	first := true
	var blanks []int
	for x, field := range fields {
		switch {
		case trim(field) == "":
			blanks = append(blanks, x+1)
		case first:
			r.margin, blanks, first = x, nil, false
		default:
			r.gaps = blanks
		}
	}
}
