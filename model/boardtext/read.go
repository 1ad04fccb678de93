// Package boardtext reads boards as people type, paste and save them, and finds
// puzzle ids among other text. docs/formats.md lists the forms.
//
// Text is cut into rows, titles, labels and size lines are set aside, and what is left
// is the puzzle.Grid from which a game builds its puzzle. A line or field that
// could be part of the puzzle is used, or else named in a note or a refusal.
// Time and memory are linear in the input.
//
// Like all of model, it is a part of the app and no library.
package boardtext

import (
	"bytes"
	"errors"
	"strings"
	"unicode"

	"hirameki/model/kind"
	"hirameki/model/kinds"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
)

// ErrSecondPuzzle refuses input with several puzzles.
var ErrSecondPuzzle = words.M("boardtext.secondPuzzle")

// Read reads a typed board, a JSON object, an id, a link that ends in #ID, or
// another program's file. Zero Limits stand for the app's. Its errors are of type words.Message.
func Read(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	if o.Limits == (puzzle.Limits{}) {
		o.Limits = puzzle.AppLimits()
	}
	if err := o.Limits.CheckBytes(len(data)); err != nil {
		return puzzle.Puzzle{}, err
	}
	switch {
	case isBurrFile(data):
		return readBurrFile(data, o)
	case o.Problem != 0:
		return puzzle.Puzzle{}, words.M("boardtext.noProblems")
	case bytes.HasPrefix(data, []byte(bgfMark)):
		return readBGF(data, o.Limits)
	}
	text := decode(data)
	p, err := readText(text, o)
	if err != nil && strings.ContainsAny(text, "\x01\x02\x03\x04\x05\x06\x07\x08") {
		err = words.M("boardtext.notText")
	}
	return p, err
}

func readText(text string, o puzzle.Options) (puzzle.Puzzle, error) {
	if trimmed := strings.TrimSpace(text); puzzleid.Is(trimmed) {
		return puzzleid.Parse(trimmed, o.Limits)
	} else if strings.HasPrefix(trimmed, savefileStart) {
		return readSavefile(text, o.Limits)
	}
	if start, ok := objectStart(text); ok {
		return readObject(text, start, o)
	}
	if strings.Contains(text, "\nCorners: ") { // The pattern is slow on a large board.
		if parts := readingPattern.FindStringSubmatch(text); parts != nil {
			return readReading(parts[1], parts[2], o)
		}
	}
	if ids := findIDs(text); len(ids) > 0 {
		return readAroundIDs(text, ids, o)
	}
	return readGrid(source{text, 1}, o)
}

// readGrid reads text that holds a grid and no id.
func readGrid(src source, o puzzle.Options) (puzzle.Puzzle, error) {
	d, err := kinds.Of(o.Kind)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	r := reader{Descriptor: d, Options: o, anyPair: o.Lit != 0}
	p, err := r.readMarked(src)
	if err != nil && d.Cells.AnyPair && !r.anyPair {
		r.anyPair = true // A drawing in two unusual symbols is better explained as that.
		if _, better := r.read(src); errors.As(better, &puzzle.UnknownPair{}) {
			err = better
		}
	}
	return p, err
}

// A source is a part of the input that should hold one grid.
type source struct {
	text string
	line int // the number of its first line
}

// A reader makes a puzzle of a source.
type reader struct {
	*kind.Descriptor
	puzzle.Options
	anyPair bool         // a row may be drawn in any two symbols
	pieceOf map[rune]int // the letters that may mark placed pieces
	height  int          // that of an id beside the grid, or 0
}

// readMarked is read, but a shape may have its placed pieces marked by their
// letters, or failing that, by any. A title such as "Tulip" is all letters too,
// so it is set aside if that gives a board and the letters do not.
func (r reader) readMarked(src source) (puzzle.Puzzle, error) {
	p, err := r.read(src)
	if r.Cells.Marks == nil {
		return p, err
	}
	r.pieceOf = r.Cells.Marks(r.Options)
	for _, r.AnyLetters = range []bool{false, true} {
		if err == nil && p.Notes == nil {
			break
		}
		switch marked, failed := r.read(src); {
		case failed == nil && (!r.AnyLetters || err != nil || marked.Packing.Shape.Area() > p.Packing.Shape.Area()):
			p, err = marked, nil
		case !errors.As(failed, &puzzle.PieceError{}):
			if err != nil && !r.AnyLetters {
				err = failed
			}
		case r.AnyLetters && err != nil && !errors.As(err, &puzzle.PieceError{}),
			!r.AnyLetters && (err != nil || !strings.ContainsFunc(src.text, unicode.IsLower)):
			p, err = marked, failed
		}
	}
	return p, err
}

func (r reader) read(src source) (puzzle.Puzzle, error) {
	rows, err := r.scan(src)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	var page *page
	var grid puzzle.Grid
	if r.isSolid() {
		page, grid.Depth, err = r.layOutLayers(rows)
	} else {
		page, err = r.layOut(rows)
	}
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	for _, row := range page.body {
		grid.Rows, grid.Lines = append(grid.Rows, row.cells), append(grid.Lines, row.line)
	}
	p, err := r.Build(grid, page.Options)
	p.Notes = append(page.notes, p.Notes...)
	return p, err
}
