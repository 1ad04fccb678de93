package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"
)

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out      *bufio.Writer // keeps its first error, for finish to report
	errors   io.Writer
	color    bool // out is a terminal that wants colour
	progress bool // errors is a terminal
}

func systemConsole() *console {
	capable := os.Getenv("TERM") != "dumb"
	return &console{
		in: os.Stdin, out: bufio.NewWriterSize(os.Stdout, 1<<15), errors: os.Stderr,
		color:    capable && os.Getenv("NO_COLOR") == "" && isTerminal(os.Stdout),
		progress: capable && isTerminal(os.Stderr),
	}
}

// finish flushes the result, reports err, and returns the exit status.
func (c *console) finish(err error) status {
	// A reader that has seen enough, such as head, is no failure.
	if failed := c.out.Flush(); failed != nil && !isClosedPipe(failed) {
		err = fmt.Errorf("cannot write the result: %w", failed)
	}
	if err == nil {
		return answered
	}
	if err.Error() != "" {
		c.complain(err.Error())
	}
	if s, ok := errors.AsType[stop](err); ok {
		return s.status
	}
	return badInput
}

// complain writes one line to stderr. It may hold a person's text, so control
// characters are spelled out and a long one is cut.
func (c *console) complain(text string) {
	const longest = 600
	var line strings.Builder
	for _, r := range text {
		switch {
		case line.Len() > longest:
		case unicode.IsGraphic(r):
			line.WriteRune(r)
		default:
			line.WriteString(strings.Trim(strconv.QuoteRuneToGraphic(r), "'"))
		}
	}
	if line.Len() > longest {
		line.WriteString("…")
	}
	fmt.Fprintln(c.errors, "hirameki-cli:", line.String())
}

func (c *console) println(line string) {
	fmt.Fprintln(c.out, line)
}

// printJSON writes a result as one line.
func printJSON[T any](c *console, result T) {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(result) // Results always encode, and out keeps a write error.
}

// counted returns "1 move" or "7 moves".
func counted[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
