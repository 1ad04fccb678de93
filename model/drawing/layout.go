package drawing

import (
	"image/color"
	"strings"
	"unicode"

	"hirameki/resources/words"
)

// Lengths of the layout, in the units of SVG.
const (
	gap                   = 24
	titleSize, textSize   = 20, 13
	lineSpacing           = 1.5 // as a share of the size
	legendCell, legendGap = 14, 10
)

// textWidth is a little over what the font needs, and spares the layout from parsing it.
func textWidth(text string, size float64) (width float64) {
	const firstWide = '\u2E80' // Japanese is set on squares.
	for _, c := range text {
		switch {
		case c >= firstWide, c == 'm', c == 'w', c == 'M', c == 'W':
			width++
		case strings.ContainsRune(" .,:'()fijlrt", c):
			width += 0.4
		case unicode.IsUpper(c):
			width += 0.76
		default:
			width += 0.64
		}
	}
	return width * size
}

// paragraph returns a scene for each line of a text. It breaks at spaces, and where there is none, anywhere.
func paragraph(text string, size, width float64, ink color.NRGBA) (lines []Scene) {
	for rest := []rune(text); len(rest) > 0; {
		end, space, used := 0, 0, 0.0
		for ; end < len(rest) && (end == 0 || used+textWidth(string(rest[end]), size) <= width); end++ {
			if used += textWidth(string(rest[end]), size); rest[end] == ' ' {
				space = end + 1
			}
		}
		if end < len(rest) && space > end/2 {
			end = space
		}
		line := strings.TrimSpace(string(rest[:end]))
		label := Label{Text: line, Y: size * (lineSpacing/2 + baseline), Size: size, Ink: ink}
		lines, rest = append(lines, Scene{Width: textWidth(line, size), Height: size * lineSpacing, Labels: []Label{label}}), rest[end:]
	}
	return lines
}

// space is an empty row.
func space(height float64) []Scene { return []Scene{{Height: height}} }

// stack sets rows one under another.
func stack(rows []Scene) (s Scene) {
	for _, row := range rows {
		s.add(row, 0, s.Height)
	}
	return s
}

// flow sets blocks side by side, in as many rows of that width as they need. Each row has the gap below it too.
func flow(blocks []Scene, width, gap float64) (rows []Scene) {
	const roundingError = 0.5
	for _, block := range blocks {
		block.Height += gap
		if last := len(rows) - 1; last >= 0 && rows[last].Width+gap+block.Width <= width+roundingError {
			rows[last].add(block, rows[last].Width+gap, 0)
		} else {
			rows = append(rows, stack([]Scene{block}))
		}
	}
	return rows
}

// picture draws a panel without its caption.
func (p panel) picture(cell float64) Scene {
	s := Scene{Width: p.width * cell, Height: p.height * cell}
	p.draw(pen{scene: &s, cell: cell})
	return s
}

// captioned draws each panel below its caption.
func captioned(panels []panel, cell, captionSize float64, lang words.Language) (blocks []Scene) {
	const longestCaption, underCaption = 400, 3
	for _, p := range panels {
		caption := paragraph(p.caption.In(lang), captionSize, longestCaption, grey)
		blocks = append(blocks, stack(append(caption, Scene{Height: underCaption}, p.picture(cell))))
	}
	return blocks
}

// legendRows returns what must be known to solve the puzzle, besides its board and its line of rules.
func (f Figure) legendRows(cell, width float64, lang words.Language) []Scene {
	const captionSize = 10
	return append(paragraph(f.legendTitle.In(lang), textSize-2, width, grey), flow(captioned(f.legend, cell, captionSize, lang), width, legendGap)...)
}
