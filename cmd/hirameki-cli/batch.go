package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"iter"

	"github.com/alecthomas/kong"

	"hirameki/model/boardtext"
	"hirameki/model/puzzle"
)

// batchFlag lets a command take a puzzle a line. The command itself knows nothing
// of it: it is run again for each line, which it finds in place of its BOARD.
type batchFlag struct {
	Batch batchMode `help:"BOARD (default: standard input) has a puzzle a line: an id, JSON, or rows joined by /. Print a JSON line for each."`
}

type batchMode bool

// BeforeApply lets BOARD be left out, for standard input.
func (batchMode) BeforeApply(parsed *kong.Context, path *kong.Path) error {
	if mode, _ := parsed.FlagValue(path.Flag).(batchMode); mode {
		board := parsed.Selected().Positional[0]
		board.Required = false
		board.Target.SetString("-")
	}
	return nil
}

func (f batchFlag) batched() bool { return bool(f.Batch) }

// A batchCommand is one that has a batchFlag, and BOARD as its first argument.
type batchCommand interface {
	batched() bool
	Run(*job) error
}

// A batchLine is the puzzle that stands in for BOARD in one run of a command.
type batchLine struct {
	board  string // the argument that it stands in for
	number int
	text   []byte
	taken  bool // the command got as far as reading it
}

// failedLine is the result for a line that has no answer.
type failedLine struct {
	Line       int    `json:"line" help:"With --batch, the number of a line that has no answer."`
	Error      string `json:"error" help:"Why it has none."`
	Unfinished bool   `json:"unfinished,omitzero" help:"Its time ran out."`
}

// runBatch runs command for each line of board that is not blank.
func (j *job) runBatch(board string, command batchCommand) error {
	in, name, err := j.open(board)
	if err != nil {
		return cannotRead(brief(board), err)
	}
	defer in.Close()
	defer j.beginSeries()()
	var result bytes.Buffer
	captured, bad := &console{in: j.in, out: bufio.NewWriter(&result), errors: j.errors}, 0
	for line, err := range batchLines(j.parent, in) {
		if err != nil {
			return cannotRead(name, err)
		}
		each := j.next()
		each.console, each.line, line.board = captured, &line, board
		err := command.Run(each)
		_ = captured.out.Flush() // A bytes.Buffer takes all.
		switch ended := errors.As(err, &stop{}); {
		case err != nil && !line.taken:
			return err // The flags are wrong, for every line.
		case result.Len() > 0:
			_, _ = result.WriteTo(j.out) // out keeps the error.
		case err != nil:
			if printJSON(j.console, failedLine{line.number, err.Error(), ended}); !ended {
				bad++
			}
		}
		// A program that sends a line and waits gets its answer now.
		if j.out.Flush() != nil {
			return nil // out keeps the error.
		}
	}
	if bad > 0 {
		return errors.New(name + ": " + counted(bad, "line") + " could not be used")
	}
	return j.stopped(j.parent.Err(), "the last line")
}

// batchLines yields the lines that are not blank, until ctx ends. A line past the
// limit is cut just after it, for the reader to refuse.
func batchLines(ctx context.Context, in io.Reader) iter.Seq2[batchLine, error] {
	return func(yield func(batchLine, error) bool) {
		// Only another goroutine can wait for input and leave this one to notice Ctrl+C.
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		lines, failed := make(chan batchLine), make(chan error, 1)
		go func() { failed <- sendLines(ctx, bufio.NewReader(boardtext.NewDecoder(in)), lines) }()
		for ctx.Err() == nil {
			select {
			case line := <-lines:
				if !yield(line, nil) {
					return
				}
			case err := <-failed:
				if !errors.Is(err, io.EOF) && ctx.Err() == nil {
					yield(batchLine{}, err)
				}
				return
			case <-ctx.Done():
			}
		}
	}
}

// sendLines cuts at LF, CR or both, and returns the error that ends the input.
func sendLines(ctx context.Context, in *bufio.Reader, lines chan<- batchLine) error {
	limit := puzzle.CommandLimits().Bytes
	line, afterCR := batchLine{number: 1}, false
	for len(line.text) > 0 || ctx.Err() == nil {
		b, err := in.ReadByte()
		switch {
		case b == 0 && err == nil:
			continue // as between the characters of UTF-16 with no BOM
		case b == '\n' && afterCR:
		case b == '\n', b == '\r', err != nil:
			if len(line.text) <= limit && !boardtext.IsBlank(line.text) {
				send(ctx, lines, line)
			}
			line = batchLine{number: line.number + 1}
		case len(line.text) <= limit:
			if line.text = append(line.text, b); len(line.text) > limit {
				send(ctx, lines, line)
			}
		}
		if afterCR = b == '\r'; err != nil {
			return err
		}
	}
	return ctx.Err()
}

func send(ctx context.Context, lines chan<- batchLine, line batchLine) {
	select {
	case lines <- line:
	case <-ctx.Done():
	}
}
