// Package drawing sets a puzzle and its answer on paper: as SVG, as PNG, or as
// plain text. The app and the command line share it.
//
// The style is for printing. The ground is white, colours are pale, and every
// colour has a digit or letter too, so a figure reads in black and white.
package drawing

import (
	"path"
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

	title, summary words.Message
	puzzle         panel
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
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(name string) (Format, error) {
	if f := Format(strings.ToLower(path.Ext(name))); f == PNG || f == SVG {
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

// Render returns the figure as a file. A figure with no answer shows its puzzle, whatever the content.
func (f Figure) Render(format Format, content Content, lang words.Language) ([]byte, error) {
	if err := f.Check(); err != nil {
		return nil, err
	}
	s := f.layOut(content, lang)
	if format == SVG {
		return s.svg(), nil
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

// layOut sets the title, then the panels in rows.
func (f Figure) layOut(content Content, lang words.Language) *scene {
	const margin, gap, leastWidth, captionHeight = 24, 24, 640, 24
	main, steps, summary := append([]panel{f.puzzle}, f.goal...), f.steps, f.summary.In(lang)
	switch {
	case content == PuzzleOnly || !f.HasAnswer():
		steps, summary = nil, ""
	case content == AnswerOnly:
		main = f.answer
	default:
		main = append(main, f.answer...)
	}
	side := max(f.puzzle.width, f.puzzle.height)
	cell := min(max(float64(int(400/side)), 16), 56)
	s := &scene{title: f.title.In(lang), width: max((f.puzzle.width*cell+gap)*float64(len(main))-gap, leastWidth) + 2*margin}
	s.labels = append(s.labels, label{text: s.title, x: margin, y: margin + 10, size: 20, ink: ink})
	s.height = margin + 32
	for _, line := range []string{f.Rules.In(lang), summary} {
		if line != "" {
			s.labels = append(s.labels, label{text: line, x: margin, y: s.height + 6, size: 13, ink: ink})
			s.height += 24
		}
	}
	flow := func(panels []panel, cell, leastWidth float64) {
		x := s.width // so that the first panel begins a row
		for _, p := range panels {
			width, height := max(p.width*cell, leastWidth), captionHeight+p.height*cell+gap
			if x+width > s.width-margin+0.5 {
				x, s.height = margin, s.height+height
			}
			top := s.height - height
			s.labels = append(s.labels, label{text: p.caption.In(lang), x: x, y: top + 10, size: 13, ink: grey})
			p.draw(pen{s, x, top + captionHeight, cell})
			x += width + gap
		}
	}
	flow(main, cell, 0)
	flow(steps, max(float64(int(140/side)), 9), 130)
	return s
}
