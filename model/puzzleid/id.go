// Package puzzleid writes and reads puzzle ids, which are what saves and links
// hold, and reads those of Simon Tatham's collection. It is strict: finding an
// id among other text is the job of package boardtext. docs/formats.md lists the
// forms.
//
// Like all of model, it is a part of the app and no library.
package puzzleid

import (
	"cmp"
	"fmt"
	"math"
	"slices"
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

// A format is one of our forms of id.
type format struct {
	read func(idParts, puzzle.Limits) (puzzle.Puzzle, error)
	side func(puzzle.Limits) int // the longest, under the plainest rules
}

func packingSide(l puzzle.Limits) int { return l.PackingSide }

var formats = map[string]format{
	lightsName:    {idParts.lights, func(l puzzle.Limits) int { return l.LightsSide }},
	pentominoName: {idParts.pentomino, packingSide},
	packName:      {idParts.packing, packingSide},
	sameGameName:  {idParts.sameGame, func(l puzzle.Limits) int { return l.SameGameSide }},
}

// cutName splits one of our ids into its format, its version and the rest.
func cutName(id string) (f format, version int, rest string, ok bool) {
	name := id[:max(0, strings.IndexAny(id, "0123456789"))]
	version, rest, _ = cutNumber(id[len(name):])
	rest, dashed := strings.CutPrefix(rest, "-")
	f, ok = formats[strings.ToLower(name)]
	return f, version, rest, ok && dashed && rest != "" && isDigit(rest[0])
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
	p.FromID, p.Symbols, p.Assumed = true, "", 0
	return p, nil
}

// idParts is one of our ids, cut up and in small letters.
type idParts struct {
	width, height int
	depth         int // 0 unless the size has three sides, as only a solid's may
	rules         []string
	cells         string
}

func readOwnID(id string, limits puzzle.Limits) (puzzle.Puzzle, error) {
	f, version, rest, _ := cutName(id)
	if version != idVersion {
		return puzzle.Puzzle{}, words.M("puzzleid.idVersion", words.Int("Version", version))
	}
	size, rest, _ := strings.Cut(rest, "-")
	w, h, extra, ok := cutSize(size)
	depth, _ := number(strings.TrimPrefix(extra, "x"))
	if !ok || extra != "" && (!strings.HasPrefix(id, packName) || extra[0] != 'x' || depth < 1) || w < 1 || h < 1 {
		return puzzle.Puzzle{}, badPart(size)
	}
	const otherParts = 16 // besides buttons, which are the most numerous
	if strings.Count(rest, "-") > limits.RuledCells+otherParts {
		return puzzle.Puzzle{}, limits.TooManyButtons()
	}
	fields := strings.Split(rest, "-")
	parts := idParts{w, h, depth, fields[:len(fields)-1], fields[len(fields)-1]}
	if h = int(min(int64(h)*int64(max(1, depth)), math.MaxInt32)); int64(len(parts.cells)) != int64(w)*int64(h) {
		// The rest of an id is no use if its board is too large.
		return puzzle.Puzzle{}, cmp.Or(puzzle.CheckSides(w, parts.height, f.side(limits)), wrongLength(len(parts.cells), w, h))
	}
	return f.read(parts, limits)
}

// grid returns the cells as rows.
func (id idParts) grid() puzzle.Grid {
	return puzzle.Grid{Rows: slices.Collect(slices.Chunk([]rune(id.cells), id.width)), Depth: id.depth}
}

func badPart(part string) error { return words.M("puzzleid.idPart", words.Quote("Text", part)) }

func wrongLength(cells, width, height int) error {
	return words.M("puzzleid.idLength", words.Count(cells), words.Size("Size", width, height), words.Int("Cells", int64(width)*int64(height)))
}

func idStart(name string, width, height int) string {
	return fmt.Sprintf("%s%d-%dx%d-", name, idVersion, width, height)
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
