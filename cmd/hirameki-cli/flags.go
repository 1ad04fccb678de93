package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"time"

	"hirameki/model/boardtext"
	"hirameki/model/worksheet"
)

// commonFlags are taken by every command.
type commonFlags struct {
	JSON    bool      `help:"Print the result as one JSON object."`
	Time    timeLimit `default:"10s" placeholder:"10s" help:"Stop searching after this long, such as 500ms, 10s or 2m."`
	Threads positive  `placeholder:"N" help:"Search on at most N threads (default: one for each core)."`
	drawFlags
}

// threads is the solvers' option. More threads than cores would only cost memory.
func (f commonFlags) threads() int { return min(int(f.Threads), runtime.NumCPU()) }

// timeLimit is a duration such as 500ms, or a bare number of seconds.
type timeLimit time.Duration

func (t *timeLimit) UnmarshalText(text []byte) error {
	const longest = 365 * 24 * time.Hour
	d, err := time.ParseDuration(string(text))
	if _, notNumber := strconv.ParseFloat(string(text), 64); notNumber == nil {
		d, err = time.ParseDuration(string(text) + "s")
	}
	if err != nil || d <= 0 || d > longest {
		return fmt.Errorf("%s is not a time above zero and within a year, such as 500ms, 10s or 2m", brief(string(text)))
	}
	*t = timeLimit(d)
	return nil
}

// positive is a whole number from 1 up, so 0 means that the flag was not given.
type positive int

func (p *positive) UnmarshalText(text []byte) error {
	n, err := wholeNumber(string(text), 1)
	*p = positive(n)
	return err
}

// count is a whole number from 0 up.
type count int

func (c *count) UnmarshalText(text []byte) error {
	n, err := wholeNumber(string(text), 0)
	*c = count(n)
	return err
}

func wholeNumber(text string, least int64) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange) && n > 0:
		return 0, fmt.Errorf("%s is over the limit of %d", brief(text), n)
	case err != nil || n < least:
		return 0, fmt.Errorf("%s is not a whole number from %d up", brief(text), least)
	}
	return int(n), nil
}

// span is a whole number from 0 up, or a range such as 2-13, which rises through the puzzles of --count.
type span struct{ from, to int }

func (s *span) UnmarshalText(text []byte) (err error) {
	from, to, isRange := strings.Cut(string(text), "-")
	if !isRange || from == "" {
		from, to = string(text), string(text)
	}
	if s.from, err = wholeNumber(from, 0); err == nil {
		s.to, err = wholeNumber(to, int64(s.from))
	}
	return err
}

// at returns the value for the puzzle that j is making.
func (s span) at(j *job) (int, error) {
	if j.series == nil && s.to > s.from {
		return 0, fmt.Errorf("a range such as %d-%d needs --count", s.from, s.to)
	} else if j.series == nil {
		return s.from, nil
	}
	return worksheet.Rising(s.from, s.to, j.series.made, j.series.count), nil
}

// size is WxH. Its zero value means that the flag was not given.
type size struct{ width, height int }

func (s *size) UnmarshalText(text []byte) error {
	w, h, ok := boardtext.ParseSize(string(text))
	if !ok {
		return fmt.Errorf("%s is not a size: write WxH, columns first, such as 10x6", brief(string(text)))
	}
	*s = size{w, h}
	return nil
}

func (s size) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

// seed is a source of randomness that may have been left out.
type seed struct {
	value uint64
	given bool
}

func (s *seed) UnmarshalText(text []byte) error {
	value, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%s is not a whole number from 0 to 2^64-1", brief(string(text)))
	}
	*s = seed{value, true}
	return nil
}

// orRandom makes up a seed that is short enough to type, if none was given.
func (s seed) orRandom() uint64 {
	if s.given {
		return s.value
	}
	return uint64(rand.Uint32())
}

// symbol is one character of a drawing, or 0 if the flag was not given.
type symbol rune

func (s *symbol) UnmarshalText(text []byte) error {
	symbols := []rune(boardtext.Plain(string(text)))
	if len(symbols) != 1 {
		return fmt.Errorf("%s is not one character", brief(string(text)))
	}
	*s = symbol(symbols[0])
	return nil
}

// brief quotes an argument for a message, cut short if it is long.
func brief(text string) string {
	const longest = 60
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest/2]) + "…" + string(runes[len(runes)-longest/2:])
	}
	return strconv.QuoteToGraphic(text)
}
