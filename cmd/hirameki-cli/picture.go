package main

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A style is the parameters of a terminal's "select graphic rendition" code.
type style string

const (
	plain style = ""
	bold  style = "1"
	dim   style = "2"
	// Tiles are set in fixed colours, so that they read on any background.
	darkTile   style = "38;5;250;48;5;236"
	markedTile style = "1;38;5;16;48;5;220"
)

// tile returns the style of the nth colour: red, green, blue and orange as in
// the app, then eight more.
func tile(n int) style {
	backgrounds := [...]string{"203", "77", "75", "214", "177", "80", "227", "218", "250", "137", "149", "105"}
	return style("38;5;16;48;5;" + backgrounds[n%len(backgrounds)])
}

func (c *console) styled(s style, text string) string {
	if !c.color || s == plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// A picture is a grid with one character a cell, so that it reads without colour.
type picture struct {
	size
	caption string
	cell    func(x, y int) (rune, style) // from the top left
}

// cellWidth is how many columns of text a cell takes: fewer on a wide board.
func (c *console) cellWidth(p picture) int {
	switch {
	case p.width > 50:
		return 1
	case c.color && p.width <= 26:
		return 3
	default:
		return 2
	}
}

func (c *console) appendRow(line []byte, p picture, y int) []byte {
	width, current := c.cellWidth(p), plain
	for x := range p.width {
		symbol, s := p.cell(x, y)
		if c.color && s != current {
			line, current = append(line, "\x1b[0;"+s+"m"...), s
		}
		if width == 3 {
			line = append(line, ' ')
		}
		if line = utf8.AppendRune(line, symbol); width > 1 && (c.color || x+1 < p.width) {
			line = append(line, ' ')
		}
	}
	if current != plain {
		line = append(line, "\x1b[0m"...)
	}
	return line
}

// draw prints a picture between blank lines.
func (c *console) draw(p picture) {
	c.drawRows(p)
	c.println("")
}

// drawRows prints a picture after a blank line.
func (c *console) drawRows(p picture) {
	c.println("")
	if p.caption != "" {
		c.println(c.styled(dim, p.caption))
	}
	var line []byte
	for y := range p.height {
		line = append(c.appendRow(line[:0], p, y), '\n')
		_, _ = c.out.Write(line) // out keeps the error.
	}
}

// drawBeside prints a board and its answer side by side, or where they would not
// fit in 80 columns, the answer alone.
func (c *console) drawBeside(board, answer picture) {
	const screen, gap = 80, 4
	width := board.width * c.cellWidth(board)
	if 2*width+gap > screen {
		c.draw(answer)
		return
	}
	if !c.color {
		width-- // no space follows the last cell
	}
	indent := max(width, len(board.caption)) + gap
	c.println("")
	c.println(c.styled(dim, board.caption+strings.Repeat(" ", indent-len(board.caption))+answer.caption))
	for y := range board.height {
		line := append(c.appendRow(nil, board, y), strings.Repeat(" ", indent-width)...)
		c.println(string(c.appendRow(line, answer, y)))
	}
	c.println("")
}

// digitRows is a grid of small numbers that JSON shows as rows, top first.
type digitRows struct {
	width  int
	values []uint8
	signed []int  // nil, or what stands in place of values
	holes  []bool // nil, or which cells are null
}

func (d digitRows) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 2*len(d.values)+2*len(d.values)/d.width+2), "[["...)
	for start := 0; start < len(d.values); start += d.width {
		if start > 0 {
			text = append(text, ",["...)
		}
		for cell := start; cell < start+d.width; cell++ {
			switch {
			case d.holes != nil && d.holes[cell]:
				text = append(text, "null"...)
			case d.signed != nil:
				text = strconv.AppendInt(text, int64(d.signed[cell]), 10)
			default:
				text = strconv.AppendUint(text, uint64(d.values[cell]), 10)
			}
			text = append(text, ',')
		}
		text[len(text)-1] = ']'
	}
	return append(text, ']'), nil
}
