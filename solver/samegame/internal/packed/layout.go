// Package packed holds SameGame positions as bitboards and walks their moves.
//
// Each colour has its own run of 64-bit words. A word holds as many whole
// columns as fit, bottom tile in the lowest bit, each topped by a guard bit
// that is always 0. The guard stops shifts and carries from crossing columns,
// so one operation treats all the columns of a word at once.
package packed

// The most that a position can hold.
const (
	MaxColors = 9
	MaxWidth  = 64
	MaxHeight = 62
)

// Position is a board's tiles: word w of colour c is at w*Layout.Colors+c.
type Position []uint64

// Cell names a tile as word*64+bit.
type Cell uint16

// Layout says where the tiles of one size of board lie in a Position.
type Layout struct {
	Colors int
	// FixedColumns says that an empty column does not close.
	FixedColumns bool

	words  int
	lanes  int    // columns in a word
	stride uint   // bits in a column, guard included
	last   uint   // first bit of a word's last column
	floor  uint64 // the bottom cell of every column
	guards uint64
	cells  uint64    // every bit that can hold a tile
	laneOf [64]uint8 // for each bit, its column within the word
}

// NewLayout returns the layout for boards of 1 to MaxHeight rows.
func NewLayout(width, height, colors int) Layout {
	l := Layout{Colors: colors, stride: uint(height + 1), lanes: 64 / (height + 1)}
	l.words = (width + l.lanes - 1) / l.lanes
	l.last = uint(l.lanes-1) * l.stride
	for lane := range l.lanes {
		l.floor |= 1 << (uint(lane) * l.stride)
	}
	for bit := range l.laneOf {
		l.laneOf[bit] = uint8(bit / (height + 1))
	}
	l.guards = l.floor << height
	l.cells = l.guards - l.floor
	return l
}

// Len returns the length of a Position.
func (l *Layout) Len() int { return l.words * l.Colors }

// Height returns the number of rows.
func (l *Layout) Height() int { return int(l.stride) - 1 }

// Put adds a tile to p, at x, y from the bottom left.
func (l *Layout) Put(p Position, x, y, color int) {
	p[x/l.lanes*l.Colors+color] |= 1 << (uint(x%l.lanes)*l.stride + uint(y))
}

// Locate returns the column and row of a cell.
func (l *Layout) Locate(c Cell) (x, y int) {
	bit := int(c % 64)
	return int(c/64)*l.lanes + bit/int(l.stride), bit % int(l.stride)
}

// beside returns the cells whose left or right neighbour is in word, given the
// words before and after it.
func (l *Layout) beside(before, word, after uint64) (left, right uint64) {
	stride, last := l.stride&63, l.last&63
	return (word<<stride | before>>last) & l.cells, (word>>stride | after<<last) & l.cells
}

// firstColumn returns the cells of a word's first column.
func (l *Layout) firstColumn() uint64 { return l.guards&-l.guards - 1 }

// filled returns the guard bit of each column that has a tile in word.
func (l *Layout) filled(word uint64) uint64 { return (word + l.cells) & l.guards }

// under returns the cells of each column below its lowest tile in word: all of
// them where it has none.
func (l *Layout) under(word uint64) uint64 {
	word |= l.guards
	return (word - l.floor) &^ word
}

// CellAt undoes Locate.
func (l *Layout) CellAt(x, y int) Cell { return Cell(x/l.lanes*64 + x%l.lanes*int(l.stride) + y) }

// Unpack returns the colours in each column of p up to the last that has tiles, bottom first.
func (l *Layout) Unpack(p Position) (columns [][]int) {
	for x := range l.words * l.lanes {
		var column []int
		for y := range l.Height() {
			cell := l.CellAt(x, y)
			for color, word := range p[int(cell/64)*l.Colors:][:l.Colors] {
				if word>>(cell%64)&1 != 0 {
					column = append(column, color)
				}
			}
		}
		columns = append(columns, column)
	}
	for len(columns) > 0 && columns[len(columns)-1] == nil {
		columns = columns[:len(columns)-1]
	}
	return columns
}
