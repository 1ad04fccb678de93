package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"time"

	"hirameki/model/boardimage"
	"hirameki/model/boardtext"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/resources/words"
)

// readBoard reads a BOARD argument, and keeps the reader's notes for the result.
func (j *job) readBoard(arg string, o puzzle.Options) (puzzle.Puzzle, error) {
	p, err := j.readPuzzle(arg, o)
	j.keepNotes(p)
	return p, err
}

// keepNotes has the reader's notes shown with the result.
func (j *job) keepNotes(p puzzle.Puzzle) {
	for _, note := range p.Notes {
		j.notes = append(j.notes, note.Error())
	}
}

// readPuzzle reads a file, -, an id or a board typed in place, which must be a
// puzzle of o's kind. A file comes before an id or a board of the same name.
func (j *job) readPuzzle(arg string, o puzzle.Options) (puzzle.Puzzle, error) {
	if j.line != nil && arg == j.line.board {
		j.line.taken = true
		p, err := parsePuzzle(j.line.text, o)
		if m, ok := errors.AsType[words.Message](err); ok {
			err = m.With(words.Int("Line", j.line.number)) // The reader saw only this line.
		}
		return p, err
	} else if j.series != nil && j.series.files[arg] != nil {
		return j.parseFile(j.series.files[arg], o)
	}
	in, name, err := j.open(arg)
	if err != nil {
		return readInPlace(arg, o, err)
	}
	defer in.Close()
	// Waiting for a person or a slow pipe is not the search's time.
	waiting := time.Now()
	data, err := readAll(in)
	j.start = j.start.Add(time.Since(waiting))
	if err != nil {
		return puzzle.Puzzle{}, cannotRead(name, err)
	}
	if j.series != nil {
		j.series.files[arg] = data
	}
	p, err := j.parseFile(data, o)
	if err != nil {
		return p, fmt.Errorf("%s: %w", name, err)
	}
	return p, nil
}

// readAll reads a text or a picture, up to one byte past its limit.
func readAll(in io.Reader) ([]byte, error) {
	start, err := io.ReadAll(io.LimitReader(in, boardimage.SniffBytes))
	if err != nil || len(start) < boardimage.SniffBytes {
		return start, err
	}
	limit := puzzle.CommandLimits().Bytes
	if boardimage.IsPicture(start) {
		limit = boardimage.CommandBytes
	}
	return io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(start), in), int64(limit)+1))
}

// parseFile reads a puzzle of o's kind from a text or a picture.
func (j *job) parseFile(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	if boardimage.IsPicture(data) {
		return j.parsePicture(data, o)
	}
	return parsePuzzle(data, o)
}

// open opens a file, or standard input for -, and says what to call it.
func (j *job) open(arg string) (in io.ReadCloser, name string, err error) {
	if arg == "-" {
		file, _ := j.in.(*os.File)
		return io.NopCloser(j.in), "standard input", j.Draw.checkSpares(file)
	}
	file, err := os.Open(arg)
	if err == nil {
		if err = j.Draw.checkSpares(file); err != nil {
			file.Close()
		}
	}
	return file, arg, err
}

// fileLike matches a name with an extension, or one word in small letters. Either
// would pass for a row of SameGame tiles.
var fileLike = regexp.MustCompile(`^[a-z]+$|[^.]\.(?i:txt|[ct]sv|jsonl?|png|jpe?g|gif|webp|bmp|bgf|xmpuzzle|sav)$`)

// readInPlace reads an argument that could not be opened as a file.
func readInPlace(arg string, o puzzle.Options, notOpened error) (puzzle.Puzzle, error) {
	switch {
	case puzzleid.Is(arg):
		return parsePuzzle([]byte(arg), o)
	case errors.Is(notOpened, fs.ErrPermission), errors.Is(notOpened, errDrawsOverInput):
		return puzzle.Puzzle{}, cannotRead(brief(arg), notOpened)
	case fileLike.MatchString(arg) && strings.Trim(arg, "xo") != "":
		return puzzle.Puzzle{}, fmt.Errorf("%s is neither a file nor a puzzle id", brief(arg))
	}
	p, err := parsePuzzle([]byte(arg), o)
	if err != nil {
		return p, fmt.Errorf("%s is neither a file nor a puzzle id, and as a typed board: %w", brief(arg), err)
	}
	if p.Symbols != "" && arg != strings.ToUpper(arg) {
		p.Notes = append(p.Notes, words.Plain("No file is named "+brief(arg)+", so it was read as a board."))
	}
	return p, nil
}

// parsePuzzle reads a puzzle, which must be of o's kind.
func parsePuzzle(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	o.Limits = puzzle.CommandLimits()
	switch p, err := boardtext.Read(data, o); {
	case errors.As(err, &puzzle.UnknownPair{}):
		return puzzle.Puzzle{}, fmt.Errorf("%w Or name the lit one with --lit", err)
	case errors.Is(err, boardtext.ErrSecondPuzzle):
		return puzzle.Puzzle{}, fmt.Errorf("%w With --batch, solve and count take a puzzle a line", err)
	case err != nil:
		return puzzle.Puzzle{}, err
	case p.Kind != o.Kind:
		return puzzle.Puzzle{}, fmt.Errorf("this is a puzzle for \"hirameki-cli %s\", not for \"%s\"", p.Kind, o.Kind)
	default:
		return p, nil
	}
}

func cannotRead(name string, err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}

// noteOverride tells that a flag has changed a rule that came with an id.
func (j *job) noteOverride(flag string) {
	j.notes = append(j.notes, flag+" overrides the id's own rule.")
}
