package access

import (
	"image"

	"hirameki/resources/words"
	"hirameki/ui/grid"
)

// addCells gives a board its rows of cells. The board's focus is on the key cursor's.
func (d *Describer) addCells(n *Node, board *grid.Grid, focused bool) {
	size, describe := board.Cells(), board.Describe()
	at, extent := board.Bounds()
	n.Box = d.box(board, at, extent)
	d.cells.fit(size, d.view.Language())
	for y := range size.Y {
		row := &Node{key: key{object: board, role: rowRole, row: y}, State: State{Role: rowRole}}
		cells := make([]Node, board.RowLength(y))
		for x := range cells {
			cell := image.Pt(x, y)
			at, share := board.Share(cell)
			cells[x] = Node{
				key:   key{board, cellRole, y, x},
				State: State{Role: cellRole, Name: d.cells.name(cell, describe(cell)), Focused: focused && cell == board.Cursor()},
				Box:   Box{at.X, at.Y, share.Width, share.Height},
				Focus: func() {
					d.view.Input.Focus(board)
					board.Visit(cell)
				},
				Press: func() { d.view.Input.Operate(board, func() { board.Press(cell) }) },
			}
			row.Children = append(row.Children, &cells[x])
		}
		n.Children = append(n.Children, row)
	}
}

// cellNames words cells, as in "row 2, column 3, green". Wording a message is
// slow, and a board has thousands of cells, of which few change and many are alike.
type cellNames struct {
	language      words.Language
	size          image.Point
	comma         string
	rows, columns []string
	// names holds each cell's last name, and recent some of the last contents that were worded.
	names, recent []worded
}

type worded struct {
	contents words.Message
	text     string
}

// fit starts afresh for another size of board, or another language.
func (c *cellNames) fit(size image.Point, language words.Language) {
	if size == c.size && language == c.language {
		return
	}
	*c = cellNames{language: language, size: size, comma: words.M("access.comma").In(language), names: make([]worded, size.X*size.Y)}
	for y := range size.Y {
		c.rows = append(c.rows, words.M("access.row", words.Int("Number", y+1)).In(language))
	}
	for x := range size.X {
		c.columns = append(c.columns, words.M("access.column", words.Int("Number", x+1)).In(language))
	}
}

func (c *cellNames) name(cell image.Point, contents words.Message) string {
	last := &c.names[cell.Y*c.size.X+cell.X]
	if last.text == "" || !last.contents.Equal(contents) {
		*last = worded{contents, c.rows[cell.Y] + c.comma + c.columns[cell.X]}
		if text := c.word(contents); text != "" {
			last.text += c.comma + text
		}
	}
	return last.text
}

func (c *cellNames) word(contents words.Message) string {
	const kept = 64
	for _, w := range c.recent {
		if w.contents.Equal(contents) {
			return w.text
		}
	}
	text := contents.In(c.language)
	c.recent = append(c.recent[max(len(c.recent)+1-kept, 0):], worded{contents, text})
	return text
}
