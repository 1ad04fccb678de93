package boardtext

import (
	"regexp"
	"strings"

	"hirameki/resources/words"
)

const openers, closers = "[({", "])}"

var (
	// A list starts its line, is assigned to a name, or is a list of lists after a
	// word. A bracket in a title, as in "Level 3 (hard)", starts none.
	beforeList   = regexp.MustCompile(`^(.*= ?)\{|^([\s"',;|]*|[^[({]*(?:=|[Aa]rray)\s*)[[({]`)
	beforeTable  = regexp.MustCompile(`^[^[({]*\pL[^[({]*`)
	tableStart   = regexp.MustCompile(`^[[({]\s*[[({]`)
	betweenItems = regexp.MustCompile(`^(?:[\s,;]|(?:#|//).*)*`)
	afterList    = regexp.MustCompile(`^[ \t,;]*\n?`)
	firstString  = regexp.MustCompile(`^\s*["']([^"']*)`)
	quoted       = regexp.MustCompile(`^(?:"[^"]*"|'[^']*')`)
)

// listStart finds the bracket on text's first line where a list in JSON, Python,
// NumPy or C starts.
func listStart(line, text string) (int, bool) {
	if !strings.ContainsAny(line, openers) {
		return 0, false
	}
	if before := beforeList.FindString(line); before != "" {
		return len(before) - 1, true
	}
	start := len(beforeTable.FindString(line))
	return start, tableStart.MatchString(text[start:])
}

// list reads the list that s.text starts with. Each innermost pair of brackets is a row.
// within holds the brackets that are open around it.
func (s *scanner) list(within string) error {
	const deepest = 8
	line, opener := s.line, s.text[:1]
	s.advance(1)
	s.lists++
	end := strings.IndexAny(s.text, openers+closers)
	switch {
	case end < 0:
		return words.M("boardtext.listOpen", lineArg(line))
	case len(within) > deepest:
		return words.M("boardtext.listDepth", lineArg(line))
	case strings.Contains(closers, s.text[end:end+1]):
		defer s.advance(end + 1)
		return s.addItem(source{s.text[:end], line}, within)
	}
	for before := s.tables; ; {
		s.skip(betweenItems)
		switch stray, _, _ := strings.Cut(s.text[:min(len(s.text), 200)], "\n"); {
		case s.text == "":
			return words.M("boardtext.listOpen", lineArg(line))
		case strings.Contains(openers, s.text[:1]):
			if err := s.list(within + opener); err != nil {
				return err
			}
		case strings.Contains(closers, s.text[:1]):
			s.advance(1)
			s.tables = max(s.tables, before+1)
			return nil
		case opener == "(" && s.tables > before && strings.Contains(stray, ")"):
			s.advance(strings.Index(stray, ")")) // further arguments, such as dtype=int8
		default:
			return words.M("boardtext.listStray", at(s.line, stray)...)
		}
	}
}

// addItem adds the row or rows that one pair of brackets holds.
func (s *scanner) addItem(item source, within string) error {
	switch {
	case !strings.Contains(within, "[") && s.isListOfStrings(item.text):
		return s.addStrings(item)
	case within != "" && s.tables > 0:
		return ErrSecondPuzzle.With(lineArg(item.line))
	case within != "":
		return s.addListed(item)
	}
	for i, text := range strings.Split(item.text, "\n") {
		if err := s.addLine(text, item.line+i); err != nil {
			return err
		}
	}
	return s.checkRoom(0)
}

func (s *scanner) addListed(item source) error {
	if trim(item.text) == "" {
		return words.M("boardtext.listEmptyRow", lineArg(item.line))
	}
	return s.add(row{line: item.line, text: item.text, listed: true})
}

// isListOfStrings tells ["110", "011"], a list of rows, from ["1", "0"], a row.
func (s *scanner) isListOfStrings(text string) bool {
	match := firstString.FindStringSubmatch(text)
	if match == nil || len([]rune(match[1])) < 2 {
		return false
	}
	_, isValue := s.value(match[1])
	return !isValue || s.Cells.HasLetters()
}

func (s *scanner) addStrings(item source) error {
	if s.tables++; s.tables > 1 {
		return ErrSecondPuzzle.With(lineArg(item.line))
	}
	rest := scanner{source: item}
	for rest.skip(betweenItems); rest.text != ""; rest.skip(betweenItems) {
		text := quoted.FindString(rest.text)
		if text == "" {
			return words.M("boardtext.listStray", at(rest.line, rest.text)...)
		}
		if err := s.addListed(source{text, rest.line}); err != nil {
			return err
		}
		rest.advance(len(text))
	}
	return nil
}
