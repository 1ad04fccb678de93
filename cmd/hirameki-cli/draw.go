package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"hirameki/model/drawing"
	"hirameki/model/drawing/pdf"
	"hirameki/model/puzzle"
	"hirameki/resources"
	"hirameki/resources/words"
)

// drawFile is the name of a picture to write.
type drawFile string

// drawFlags say what to draw, and how.
type drawFlags struct {
	Draw     drawFile       `placeholder:"FILE.svg|.png|.pdf" help:"Also draw the puzzle and its answer, in a style that prints well. With --count, a PDF is a worksheet."`
	NoAnswer bool           `help:"Leave the answers out of the drawing."`
	Paper    drawing.Paper  `default:"a4" enum:"a4,letter" placeholder:"a4|letter" help:"The size of a PDF's pages."`
	Lang     words.Language `default:"en" enum:"en,ja" placeholder:"en|ja" help:"The language of the drawing."`
}

// Validate refuses, before any search, what could never be drawn.
func (f drawFile) Validate(parsed *kong.Context) error {
	if f == "" {
		return nil
	}
	format, err := drawing.FormatOf(string(f))
	for _, step := range parsed.Path {
		if step.Flag == nil {
			continue
		}
		days, _ := parsed.FlagValue(step.Flag).(dates)
		count, _ := parsed.FlagValue(step.Flag).(positive)
		switch name, most := step.Flag.Name, puzzle.CommandLimits().Worksheet; {
		case name == "batch", len(days) > 1:
			return fmt.Errorf("a drawing is of one puzzle, and --%s gives many", name)
		case name == "count" && format != drawing.PDF:
			return errors.New("this drawing is of one puzzle, and --count gives many: for a worksheet, name a .pdf")
		case name == "count" && int(count) > most:
			return fmt.Errorf("--count %d is over a worksheet's limit of %d puzzles", count, most)
		}
	}
	return err
}

var errDrawsOverInput = errors.New("--draw would overwrite it; give the drawing another name")

// checkSpares refuses an input, which may be nil, that is the drawing's file under any name.
func (f drawFile) checkSpares(input *os.File) error {
	in, _ := input.Stat() // SameFile is false for a file that could not be looked at.
	if out, _ := os.Stat(string(f)); os.SameFile(in, out) {
		return errDrawsOverInput
	}
	return nil
}

// drawLater sets what --draw will draw. Without that flag, figure is never called.
func (j *job) drawLater(figure func() drawing.Figure) { j.figure = figure }

// writeDrawing follows a command that ended with err. A puzzle with no solution is drawn too.
func (j *job) writeDrawing(err error) error {
	if j.Draw == "" || err != nil && !errors.As(err, &stop{}) || err != nil && j.figure == nil {
		return err
	}
	file, failed := j.render()
	if failed == nil {
		failed = os.WriteFile(string(j.Draw), file, 0o666)
	}
	if failed != nil {
		return fmt.Errorf("--draw: %w", failed)
	}
	return err
}

func (j *job) render() ([]byte, error) {
	content, figure := drawing.Both, drawing.Figure{}
	if j.NoAnswer {
		content = drawing.PuzzleOnly
	}
	if j.figure != nil {
		figure = j.figure()
	}
	var pages drawing.Document
	var err error
	switch format, _ := drawing.FormatOf(string(j.Draw)); { // Validate has seen it.
	case format != drawing.PDF:
		return figure.Render(format, content, j.Lang)
	case j.worksheet != nil:
		pages, err = drawing.Worksheet(j.worksheet, content, j.Paper, j.Lang)
	default:
		pages, err = figure.Document(content, j.Paper, j.Lang)
	}
	if err != nil {
		return nil, err
	}
	return pdf.Write(pages, resources.BoldFont)
}
