package boardtext

import (
	"regexp"
	"slices"
	"strings"

	"hirameki/resources/words"
)

// A scanner cuts text into rows: at line ends and slashes, or by the brackets of
// a list. Rows with no cells, such as a spreadsheet's ",,,", are left out.
type scanner struct {
	reader
	source       // what is left to read
	rows   []row // so far
	blanks int   // lines since the last row
	lists  int   // so far
	tables int   // lists of rows so far
}

func (r reader) scan(src source) ([]row, error) {
	s := scanner{reader: r, source: src}
	for s.text != "" {
		line, _, _ := strings.Cut(s.text[:min(len(s.text), 200)], "\n")
		var err error
		if start, ok := listStart(line, s.text); ok {
			s.advance(start)
			err = s.list("")
			s.skip(afterList)
		} else {
			line, _, _ = strings.Cut(s.text, "\n")
			err = s.addLine(line, s.line)
			s.advance(min(len(line)+1, len(s.text)))
		}
		if err != nil {
			return nil, err
		}
	}
	return s.rows, nil
}

func (s *scanner) advance(n int) {
	s.line += strings.Count(s.text[:n], "\n")
	s.text = s.text[n:]
}

func (s *scanner) skip(pattern *regexp.Regexp) { s.advance(len(pattern.FindString(s.text))) }

// A date and a numbered title are no rows, though they are made of cells.
var (
	date     = regexp.MustCompile(`^((19|20)\d\d[-/][0-3]?\d[-/][0-3]?\d|[0-3]?\d[-/][0-3]?\d[-/](19|20)\d\d)$`)
	numbered = regexp.MustCompile(`^# *\d+$`)
)

// addLine adds the rows of one line. If one of them is faulty the line stays
// whole, as it may be a title with a slash in it.
func (s *scanner) addLine(text string, line int) error {
	switch inner := trim(text); {
	case inner == "":
		s.blanks++
		return nil
	case strings.Contains(text, "|") && strings.Contains(text, "--") && strings.Trim(text, "|-: ") == "":
		return nil // the rule under the head of a Markdown table
	case date.MatchString(inner), numbered.MatchString(inner):
		s.rows = append(s.rows, row{line: line, text: text}.faulty(s.Cells, text))
		return s.checkRoom(0)
	case strings.Contains(inner, "|") && s.isSolid() && layersInLine.MatchString(inner):
		for layer := range strings.SplitSeq(inner, "|") {
			if err := s.addLine(layer, line); err != nil {
				return err
			}
			s.blanks++
		}
		return nil
	case !strings.Contains(text, "/"):
		return s.add(row{line: line, text: text})
	}
	first := len(s.rows)
	for part := range strings.SplitSeq(text, "/") {
		if part = trim(part); part != "" {
			if err := s.add(row{line: line, text: part, slashed: true}); err != nil {
				return err
			}
		}
	}
	if i := slices.IndexFunc(s.rows[first:], func(r row) bool { return r.fault != nil }); i >= 0 {
		whole := row{line: line, text: text, fault: s.rows[first+i].fault}
		if strings.ContainsAny(text, delimiters) && slices.ContainsFunc(s.rows[first:], func(r row) bool { return !strings.ContainsAny(r.text, delimiters) }) {
			whole.fault = s.parse(whole).fault // The slash is in a field, such as n/a.
		}
		s.rows = append(s.rows[:first], whole)
	} else if last := len(s.rows) - 1; last >= first {
		s.rows[last].continued = strings.HasSuffix(trim(text), "/")
	}
	return nil
}

func (s *scanner) add(r row) error {
	if err := s.checkRoom(len(r.text)); err != nil {
		return err
	}
	r.blanks, s.blanks = s.blanks, 0
	s.rows = append(s.rows, s.parse(r))
	return nil
}

// checkRoom refuses more rows, or a longer one, than any board and its titles have.
func (s *scanner) checkRoom(rowBytes int) error {
	const titles, cellBytes = 1000, 32
	side := s.Side(s.Limits)
	if most := max(side, s.Limits.RuledSide) + titles; max(len(s.rows), s.lists) > most || rowBytes > most*cellBytes {
		if s.HasLightsRules() && s.Limits.RuledSide > side {
			return words.M("boardtext.limitRuledRows", words.Int("Limit", s.Limits.RuledCells))
		}
		return words.M("boardtext.limitRows", words.Size("Limit", side, side))
	}
	return nil
}
