package boardtext

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hirameki/resources/words"
)

// A page is the rows of the input, sorted into the board and what stands around it.
type page struct {
	reader
	body   []row
	titles []row
	sizes  []sizeLine
	notes  []words.Message
	doubt  error // about a line that could be a row or not
}

// layOut finds the board among rows, and checks that it can be read only one way.
func (r reader) layOut(rows []row) (*page, error) {
	p := &page{reader: r, body: rows}
	if err := cmp.Or(p.dropLabels(), p.trimTitles()); err != nil {
		return nil, err
	}
	if len(p.body) == 0 {
		return nil, r.noBoard(rows)
	}
	if i := slices.IndexFunc(p.body, func(r row) bool { return r.fault != nil }); i >= 0 {
		return nil, p.body[i].fault
	}
	slices.SortFunc(p.titles, func(a, b row) int { return a.line - b.line })
	board := profileOf(p.body)
	// One word above lines that cannot be read is more likely their title than a board.
	loneWord := len(p.body) == 1 && !p.body[0].listed && !slices.ContainsFunc(p.body[0].cells, isNotLetter) && r.Cells.HasLetters()
	for _, title := range p.titles {
		if title.fault != nil && (board.isMistypedRow(title) || loneWord && title.line > p.body[0].line) {
			return nil, title.fault
		}
	}
	p.notes = append(p.notes, titleNotes(p.titles, board.width)...)
	if err := cmp.Or(p.checkOneBoard(), p.checkBlanks(board), p.checkWidths(board.width)); err != nil {
		return nil, err
	}
	for _, size := range p.sizes {
		if !size.fits(board.width, len(p.body)) {
			return nil, words.M("boardtext.sizeLine", at(size.line, size.text, words.Size("Size", board.width, len(p.body)))...)
		}
		p.Colors = cmp.Or(p.Colors, size.colors)
	}
	return p, nil
}

func isNotLetter(c rune) bool { return !unicode.IsLetter(c) }

// trimTitles takes titles and size lines off both ends of the body.
func (p *page) trimTitles() error {
	rows, top, end := p.body, 0, len(p.body)
	numbers := -1 // a line such as "5 5", which is a size or the first row
	for ; top < end; top++ {
		if size, ok := sizeOf(rows[top]); ok && !size.marked && numbers < 0 && top+1 < end {
			numbers = top
		} else if !p.setAside(rows[top], rows[top+1:end]) {
			break
		}
	}
	for top < end && p.setAside(rows[end-1], rows[top:end-1]) {
		end--
	}
	if p.body = rows[top:end]; numbers < 0 {
		return p.doubt
	}
	if size, _ := sizeOf(rows[numbers]); p.isSize(size) {
		p.sizes = append(p.sizes, size)
	} else if p.body = rows[numbers:end]; top == end {
		p.body = p.body[:1]
	}
	return p.doubt
}

// setAside keeps r as a size or a title if it is no row of the board that rest holds.
func (p *page) setAside(r row, rest []row) bool {
	if size, ok := sizeOf(r); ok && size.marked {
		p.sizes = append(p.sizes, size)
	} else if p.isTitle(r, rest) {
		p.titles = append(p.titles, r)
	} else {
		return false
	}
	return true
}

// noBoard explains input with no good row, by its first line that is mostly cells.
func (r reader) noBoard(rows []row) error {
	if len(rows) == 0 {
		return words.M("boardtext.empty")
	}
	usual := profile{symbols: []rune(".*#XO□■RGB"), digits: true}
	for _, row := range rows {
		parts := tokens(row.text)
		cells, _ := usual.count(parts)
		packed, _ := usual.count(strings.Split(strings.Join(parts, ""), ""))
		if _, isSize := sizeOf(row); row.fault != nil && (2*cells > len(parts) || 2*packed > len(row.text)) && (!isSize || len(rows) == 1) {
			return row.fault
		}
	}
	return words.M("boardtext.noBoard", at(rows[0].line, rows[0].text, r.Cells.HintArg())...)
}
