// Package puzzleid writes and reads puzzle ids, which are what saves and links
// hold, and reads those of Simon Tatham's collection. It is strict: finding an
// id among other text is the job of package boardtext. docs/formats.md lists the
// forms.
//
// Like all of model, it is a part of the app and no library.
package puzzleid

import (
	"fmt"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

// An id is NAME1-WxH-…-CELLS, where 1 is the version. The cells come last, one
// character each, so an id that was cut short is noticed. Ids are in
// people's saves and links: version 1 must be read as it is now for ever.
const idVersion = 1

// Is reports whether s is written like a puzzle id, ours or Simon Tatham's, or
// like a link that ends in #ID. Only Parse tells whether the id is a good one.
func Is(s string) bool {
	s = unlink(strings.TrimSpace(s))
	if strings.ContainsAny(s, " \t\n") {
		return false
	}
	_, _, _, ours := cutName(s)
	return ours || isTatham(s)
}

// unlink returns the id at the end of a link, or else s.
func unlink(s string) string {
	address, id, found := strings.Cut(s, "#")
	if _, _, _, isSeed := cutSize(address); !found || isSeed && !strings.Contains(address, "/") {
		return s
	}
	if strings.Contains(id, "%") {
		id = strings.NewReplacer("%3A", ":", "%3a", ":", "%2C", ",", "%2c", ",", "%23", "#").Replace(id)
	}
	return id
}

var kindsByName = map[string]puzzle.Kind{
	puzzle.Lights.String(): puzzle.Lights, puzzle.SameGame.String(): puzzle.SameGame,
	puzzle.Packing.String(): puzzle.Packing, packName: puzzle.Packing,
}

// cutName splits one of our ids into its kind, its version and the rest.
func cutName(id string) (kind puzzle.Kind, version int, rest string, ok bool) {
	for name, kind := range kindsByName {
		if len(id) > len(name) && strings.EqualFold(id[:len(name)], name) {
			version, rest, ok = cutNumber(id[len(name):])
			rest, dashed := strings.CutPrefix(rest, "-")
			return kind, version, rest, ok && dashed && rest != "" && isDigit(rest[0])
		}
	}
	return 0, 0, "", false
}

// Of returns the id of a valid puzzle.
func Of(p puzzle.Puzzle) string {
	switch p.Kind {
	case puzzle.Packing:
		return Packing(p.Packing)
	case puzzle.SameGame:
		return SameGame(p.SameGame, p.Rules)
	default:
		return Lights(p.Lights)
	}
}

// ParseSaved reads an id that a save holds, which must be of the given kind and
// within the app's limits.
func ParseSaved(id string, kind puzzle.Kind) (puzzle.Puzzle, error) {
	p, err := Parse(id, puzzle.AppLimits())
	if err == nil && p.Kind != kind {
		return puzzle.Puzzle{}, fmt.Errorf("%.40q is no id of this game", id)
	}
	return p, err
}

// Parse reads an id, or a link that ends in #ID. Its errors are of type words.Message.
func Parse(id string, limits puzzle.Limits) (puzzle.Puzzle, error) {
	id = strings.ToLower(unlink(id))
	read := readTatham
	if _, _, _, ours := cutName(id); ours {
		read = readOwnID
	}
	p, err := read(id, limits)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p.FromID, p.Symbols = true, ""
	return p, nil
}

// idParts is one of our ids, cut up and in small letters.
type idParts struct {
	width, height int
	rules         []string
	cells         string
}

func readOwnID(id string, limits puzzle.Limits) (puzzle.Puzzle, error) {
	kind, version, rest, _ := cutName(id)
	if version != idVersion {
		return puzzle.Puzzle{}, words.M("puzzleid.idVersion", words.Int("Version", version))
	}
	size, rest, _ := strings.Cut(rest, "-")
	w, h, extra, ok := cutSize(size)
	if !ok || extra != "" || w < 1 || h < 1 {
		return puzzle.Puzzle{}, badPart(size)
	}
	if err := limits.CheckRoom(kind, w, h); err != nil {
		if kind == puzzle.Lights && hasLightsRules(rest) {
			err = limits.CheckRuledSize(w, h)
		}
		return puzzle.Puzzle{}, err
	}
	const otherFields = 8
	fields := strings.SplitN(rest, "-", limits.RuledCells+otherFields)
	parts := idParts{w, h, fields[:len(fields)-1], fields[len(fields)-1]}
	if kind == puzzle.Lights && strings.Contains(parts.cells, "-") {
		return puzzle.Puzzle{}, limits.TooManyButtons()
	}
	if len(parts.cells) != w*h {
		return puzzle.Puzzle{}, wrongLength(len(parts.cells), w, h)
	}
	switch kind {
	case puzzle.Packing:
		if strings.HasPrefix(id, packName) {
			return parts.packing(limits)
		}
		return parts.pentomino()
	case puzzle.SameGame:
		return parts.sameGame(limits)
	default:
		return parts.lights(limits)
	}
}

func badPart(part string) error { return words.M("puzzleid.idPart", words.Quote("Text", part)) }

func wrongLength(cells, width, height int) error {
	return words.M("puzzleid.idLength", words.Count(cells), words.Size("Size", width, height), words.Int("Cells", width*height))
}

func idStart(kind puzzle.Kind, width, height int) string {
	return fmt.Sprintf("%v%d-%dx%d-", kind, idVersion, width, height)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// cutNumber splits a number from the start of s. One too large for any limit
// comes back as 999999999, so that it is refused by that limit's name.
func cutNumber(s string) (n int, rest string, ok bool) {
	const huge = 999_999_999
	i := 0
	for ; i < len(s) && isDigit(s[i]); i++ {
		n = int(min(int64(n)*10+int64(s[i]-'0'), huge))
	}
	return n, s[i:], i > 0
}

// number reads s as digits and nothing else.
func number(s string) (int, bool) {
	n, rest, ok := cutNumber(s)
	return n, ok && rest == ""
}

// cutSize splits WxH from the start of s.
func cutSize(s string) (w, h int, rest string, ok bool) {
	w, rest, ok = cutNumber(s)
	if !ok || rest == "" || (rest[0] != 'x' && rest[0] != 'X') {
		return 0, 0, s, false
	}
	h, rest, ok = cutNumber(rest[1:])
	return w, h, rest, ok
}
