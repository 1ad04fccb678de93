// Package drawing sets a puzzle and its answer on paper: as SVG, as PNG, as plain
// text, or as the pages that package pdf writes. The app and the command line share it.
//
// The style is for printing. The ground is white, colours are pale, and every
// colour has a digit or letter too, so a figure reads in black and white.
package drawing

import (
	"path"
	"slices"
	"strings"

	"hirameki/resources/words"
)

// MaxSide is the most cells along a side of a board that is drawn.
const MaxSide = 100

// Figure is a puzzle, and perhaps its answer.
type Figure struct {
	// Name is the game's, for the name of a file.
	Name string
	// Rules is the line of rules. A caller that knows what was assumed replaces it.
	Rules words.Message

	// Level, which may be empty, says on a worksheet how hard the puzzle is.
	Level words.Message

	title, summary words.Message
	// howTo tells someone who has only the paper what to do.
	howTo words.Message
	// legend shows the pieces or the wiring, under legendTitle.
	legend      []panel
	legendTitle words.Message
	// sequence, unless nil, is the part of the answer that its panels cannot show.
	sequence func(words.Language) string
	puzzle   panel
	// goal and answer stand beside the puzzle, and steps below, smaller. Any may be empty.
	goal, answer, steps []panel
	// text is the answer in plain lines.
	text func(words.Language) []string
}

// panel is one picture of a board. Its lengths are in cells.
type panel struct {
	caption       words.Message
	width, height float64
	draw          func(pen)
}

// Content says which parts of a figure are drawn.
type Content uint8

// The contents.
const (
	Both Content = iota
	PuzzleOnly
	AnswerOnly
)

// Format is a kind of picture file. Its value is the file's extension.
type Format string

// The formats.
const (
	PNG Format = ".png"
	SVG Format = ".svg"
	PDF Format = ".pdf"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(name string) (Format, error) {
	if f := Format(strings.ToLower(path.Ext(name))); f == PNG || f == SVG || f == PDF {
		return f, nil
	}
	return "", words.M("drawing.badFormat", words.Text("File", name))
}

// HasAnswer reports whether the figure holds more than the puzzle.
func (f Figure) HasAnswer() bool { return len(f.answer) > 0 }

// Check reports a figure that is too large to draw, or the zero Figure.
func (f Figure) Check() error {
	if f.Name == "" {
		return words.M("drawing.nothing")
	}
	if max(f.puzzle.width, f.puzzle.height) > MaxSide {
		return words.M("drawing.tooLarge", words.Int("Side", MaxSide))
	}
	return nil
}

// Render returns the figure as a PNG or SVG file; for PDF there is Document. A figure
// with no answer shows its puzzle, whatever the content.
func (f Figure) Render(format Format, content Content, lang words.Language) ([]byte, error) {
	if err := f.Check(); err != nil {
		return nil, err
	}
	s := f.scene(content, lang)
	if format == SVG {
		return s.svg(f.title.In(lang)), nil
	}
	return s.png()
}

// Text returns the answer as lines to paste into a message.
func (f Figure) Text(lang words.Language) string {
	lines := []string{f.title.In(lang), f.Rules.In(lang)}
	if f.HasAnswer() {
		lines = append(append(lines, f.summary.In(lang)), f.text(lang)...)
	}
	return strings.Join(lines, "\n") + "\n"
}

// rows sets the title, the rules and the panels. Side by side, the panels may make it wider than that.
func (f Figure) rows(content Content, sideBySide bool, lang words.Language) (rows []Scene, width float64) {
	const boardSide, leastCell, mostCell, stepSide, leastStepCell = 400, 16, 56, 140, 9
	withPuzzle, withAnswer := content != AnswerOnly || !f.HasAnswer(), content != PuzzleOnly && f.HasAnswer()
	var main []panel
	if withPuzzle {
		main = append([]panel{f.puzzle}, f.goal...)
	}
	if withAnswer {
		main = append(main, f.answer...)
	}
	side := max(f.puzzle.width, f.puzzle.height)
	blocks := captioned(main, min(max(float64(int(boardSide/side)), leastCell), mostCell), textSize, lang)
	width, inOneRow := textWidthOnPaper, -float64(gap)
	for _, block := range blocks {
		if width, inOneRow = max(width, block.Width), inOneRow+gap+block.Width; sideBySide {
			width = max(width, inOneRow)
		}
	}
	rows = slices.Concat(paragraph(f.title.In(lang), titleSize, width, ink), paragraph(f.Rules.In(lang), textSize, width, ink))
	if withAnswer {
		rows = append(rows, paragraph(f.summary.In(lang), textSize, width, ink)...)
	} else {
		rows = append(rows, paragraph(f.howTo.In(lang), textSize, width, ink)...)
	}
	rows = slices.Concat(rows, space(gap/2), flow(blocks, width, gap))
	if withAnswer && f.sequence != nil {
		rows = slices.Concat(rows, paragraph(f.sequence(lang), textSize, width, ink), space(gap/2))
	}
	if withPuzzle {
		rows = append(rows, f.legendRows(legendCell*1.5, width, lang)...)
	}
	if withAnswer {
		steps := captioned(f.steps, max(float64(int(stepSide/side)), leastStepCell), textSize, lang)
		for i := range steps {
			steps[i].Width = max(steps[i].Width, stepSide) // so that they stand in columns
		}
		rows = append(rows, flow(steps, width, gap)...)
	}
	return rows, width
}

// scene sets the figure as one picture.
func (f Figure) scene(content Content, lang words.Language) Scene {
	rows, width := f.rows(content, true, lang)
	s := Scene{Width: width + 2*gap}
	s.add(stack(append(rows, space(gap/2)...)), gap, gap)
	return s
}
