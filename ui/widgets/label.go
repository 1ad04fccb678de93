package widgets

import (
	"image/color"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/go-text/typesetting/segmenter"

	"hirameki/ui/theme"
)

// Font is a size, weight and shade of text.
type Font struct {
	Size        float32
	Bold, Muted bool
	// align is the share of a line's spare width that goes before it.
	align float32
}

// The fonts.
var (
	Body    = Font{Size: theme.TextSize}
	Strong  = Font{Size: theme.TextSize, Bold: true}
	Small   = Font{Size: 13}
	Caption = Font{Size: 12.5, Muted: true}
	Heading = Font{Size: 17, Bold: true}
	Banner  = Font{Size: 26, Bold: true}
)

// Centered returns the font with its lines centred.
func (f Font) Centered() Font {
	f.align = 0.5
	return f
}

// Right returns the font with its lines set to the right.
func (f Font) Right() Font {
	f.align = 1
	return f
}

// Width returns the width of text on one line.
func (f Font) Width(text string) float32 { return f.measure(text).Width }

func (f Font) measure(text string) fyne.Size {
	return Unzoomed(fyne.MeasureText(text, f.Size*theme.Zoom(), fyne.TextStyle{Bold: f.Bold}))
}

const (
	lineSpacing  = 1.34
	smallestText = 9
)

// Label is wrapped text. Unlike Fyne's it tells its height before it is laid
// out, and it shrinks to fit where it gets less than that, or a word is too wide.
type Label struct {
	// Object is what to put on a page. It follows the fields at its next layout.
	Object *fyne.Container
	labelText
	// AtTop is set for text that is not centred vertically.
	AtTop bool

	shown labelLook
	// The last wrap, as every layout asks for it again.
	wrapped labelLook
	lines   []string
}

type labelText struct {
	Text  string
	Font  Font
	Color color.NRGBA
}

// labelLook is all that a label's picture depends on.
type labelLook struct {
	labelText
	area fyne.Size
	zoom float32
}

// NewLabel returns an empty label.
func NewLabel() *Label {
	l := &Label{}
	l.Object = (&Layout{
		Height: func(width float32) float32 {
			return float32(max(len(l.wrap(l.Font, width)), 1)) * l.Font.Size * lineSpacing
		},
		Arrange: l.arrange,
	}).Of()
	return l
}

func (l *Label) wrap(font Font, width float32) []string {
	if look := (labelLook{labelText{Text: l.Text, Font: font}, fyne.NewSize(width, 0), theme.Zoom()}); look != l.wrapped {
		l.wrapped, l.lines = look, wrapText(l.Text, width, font.Width)
	}
	return l.lines
}

func (l *Label) arrange(area fyne.Size) {
	look := labelLook{l.labelText, area, theme.Zoom()}
	if look == l.shown {
		return
	}
	l.shown = look
	font := l.Font
	lines := l.wrap(font, area.Width)
	cutsAWord := func() bool {
		return slices.ContainsFunc(unbreakable(l.Text), func(word string) bool { return font.Width(strings.TrimRight(word, " ")) > area.Width })
	}
	for font.Size > smallestText && len(lines) > 1 && (float32(len(lines))*font.Size*lineSpacing > area.Height+1 || cutsAWord()) {
		font.Size -= 0.5
		lines = l.wrap(font, area.Width)
	}
	for len(l.Object.Objects) < len(lines) {
		l.Object.Objects = append(l.Object.Objects, &canvas.Text{})
	}
	l.Object.Objects = l.Object.Objects[:len(lines)]

	step, y := font.Size*lineSpacing, float32(0)
	if !l.AtTop {
		y = (area.Height - step*float32(len(lines))) / 2
	}
	for i, text := range lines {
		line, _ := l.Object.Objects[i].(*canvas.Text)
		line.Text, line.TextSize, line.TextStyle.Bold, line.Color = text, font.Size*look.zoom, font.Bold, l.Color
		box := font.measure(text)
		Place(line, (area.Width-box.Width)*font.align, y+float32(i)*step+(step-box.Height)/2, box.Width, box.Height)
		line.Refresh()
	}
}

// wrapText breaks text into lines. A word longer than a line is cut.
func wrapText(text string, width float32, measure func(string) float32) []string {
	if text == "" {
		return nil
	}
	if measure(text) <= width+0.5 {
		return []string{text}
	}
	var lines []string
	line, used := "", float32(0)
	add := func(word string) {
		if line != "" && used+measure(strings.TrimRight(word, " ")) > width {
			lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0
		}
		line, used = line+word, used+measure(word)
	}
	for _, word := range unbreakable(text) {
		if measure(strings.TrimRight(word, " ")) <= width {
			add(word)
			continue
		}
		for _, r := range word {
			add(string(r))
		}
	}
	return append(lines, line)
}

// unbreakable splits text where Unicode lets a line end, except inside a word in katakana.
func unbreakable(text string) []string {
	katakana := func(r rune) bool { return r == 'ー' || unicode.Is(unicode.Katakana, r) }
	var s segmenter.Segmenter
	runes := []rune(text)
	s.Init(runes)
	var runs []string
	for breaks := s.LineIterator(); breaks.Next(); {
		run := breaks.Line()
		if run.Offset > 0 && katakana(runes[run.Offset-1]) && katakana(run.Text[0]) {
			runs[len(runs)-1] += string(run.Text)
		} else {
			runs = append(runs, string(run.Text))
		}
	}
	return runs
}
