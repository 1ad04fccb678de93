package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"hirameki/model/drawing"
	"hirameki/resources/words"
)

// drawFile is the name of a picture to write.
type drawFile string

// Validate refuses, before any search, what could never be drawn.
func (f drawFile) Validate(parsed *kong.Context) error {
	if f == "" {
		return nil
	}
	for _, step := range parsed.Path {
		if step.Flag == nil {
			continue
		}
		days, _ := parsed.FlagValue(step.Flag).(dates)
		if name := step.Flag.Name; name == "batch" || name == "count" || len(days) > 1 {
			return fmt.Errorf("a drawing is of one puzzle, and --%s gives many", name)
		}
	}
	_, err := drawing.FormatOf(string(f))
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
	var figure drawing.Figure
	if j.figure != nil {
		figure = j.figure()
	}
	format, _ := drawing.FormatOf(string(j.Draw)) // Validate has seen it.
	file, failed := figure.Render(format, drawing.Both, words.English)
	if failed == nil {
		failed = os.WriteFile(string(j.Draw), file, 0o666)
	}
	if failed != nil {
		return fmt.Errorf("--draw: %w", failed)
	}
	return err
}
