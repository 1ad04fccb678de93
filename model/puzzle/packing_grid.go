package puzzle

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// PackingCells is how a shape is typed.
var PackingCells = Alphabet{
	Symbols: "_.*X#O□■", Hint: words.M("puzzle.hintPentomino"), Digits: func(Options) int { return 2 }, Marks: Options.PieceLetters,
	Layered: true,
}

// shapePairs are the ways to draw a shape: outside, then to be covered.
var shapePairs = []string{".*", ".X", ".#", ".O", "□■"}

// ShapeGrid returns the grid that a typed shape lies on. Pieces with layers need cubes at least.
func (o Options) ShapeGrid() polyomino.Grid {
	if !o.Grid.Solid() && slices.ContainsFunc(o.Packing.Pieces, func(piece polyomino.Piece) bool { return !piece.Flat() }) {
		return polyomino.Cubes
	}
	return o.Grid
}

// packingRules returns the pieces and rules that a typed shape is to be filled by.
func (o Options) packingRules() polyomino.Puzzle {
	p := o.Packing
	if p.Pieces == nil {
		p = Pentominoes().Puzzle(p.Shape)
	}
	p.Placed = nil
	p.Shape, _ = o.ShapeGrid().NewShape(0, 0, 1, nil) // The letters depend on the grid.
	return p
}

// PieceLetters returns the piece that each letter marks in a typed shape. A
// letter's case matters only where both cases are pieces.
func (o Options) PieceLetters() map[rune]int {
	letters, pieceOf := o.packingRules().Letters(), map[rune]int{}
	for piece, letter := range letters {
		pieceOf[unicode.ToLower(letter)], pieceOf[unicode.ToUpper(letter)] = piece, piece
	}
	for piece, letter := range letters {
		pieceOf[letter] = piece
	}
	return pieceOf
}

// Packing reads a drawing in two symbols as a bare shape, though X or O may be
// a piece's letter, and any other with its letters as placed pieces.
func (g Grid) Packing(o Options) (Puzzle, error) {
	if err := o.Limits.CheckBox(g.Width(), g.layerHeight(), max(1, g.Depth)); err != nil {
		return Puzzle{}, err
	}
	m := marking{Grid: g, Puzzle: o.packingRules(), byShape: o.AnyLetters, cells: map[rune][]polyomino.Cell{}}
	if _, err := g.capitalized().values(PackingCells, 0, shapePairs); err != nil {
		m.pieceOf = o.PieceLetters()
	}
	bare := m.takeLetters()
	cells, err := bare.capitalized().cellsToCover()
	if err != nil {
		return Puzzle{}, err
	}
	cells = slices.Concat(append(slices.Collect(maps.Values(m.cells)), cells)...)
	if err := o.Limits.CheckSolid(o.ShapeGrid(), len(cells), len(m.Pieces)); err != nil {
		return Puzzle{}, err
	}
	if m.Shape, err = o.ShapeGrid().NewShape(g.Width(), g.layerHeight(), max(1, g.Depth), cells); err != nil {
		return Puzzle{}, Invalid(err)
	}
	if err := m.placePieces(); err != nil {
		return Puzzle{}, PieceError{err}
	}
	if err := m.Validate(); err != nil {
		return Puzzle{}, Invalid(err)
	}
	return Puzzle{Kind: Packing, Packing: m.Puzzle, Assumed: o.AssumedOfPacking(), Notes: m.notes}, nil
}

// AssumedOfPacking returns the rules of a bare shape that the options leave open.
func (o Options) AssumedOfPacking() Aspect {
	if o.ShapeGrid().Solid() || o.Packing.NoRotate {
		return Pieces &^ o.Given
	}
	return (Pieces | Moves) &^ o.Given
}

func (g Grid) layerHeight() int { return g.Height() / max(1, g.Depth) }

func (g Grid) cell(x, y int) polyomino.Cell {
	return polyomino.Cell{X: x, Y: y % g.layerHeight(), Z: y / g.layerHeight()}
}

// cellsToCover reads a grid without letters.
func (g Grid) cellsToCover() (cells []polyomino.Cell, err error) {
	values, err := g.values(PackingCells, 0, shapePairs)
	if err != nil {
		return nil, err
	}
	for y, row := range g.Rows {
		for x, symbol := range row {
			if values[symbol] > 1 {
				return nil, PackingCells.NotACell(g.line(y), string(symbol))
			} else if values[symbol] == 1 {
				cells = append(cells, g.cell(x, y))
			}
		}
	}
	return cells, nil
}

// PieceError is about a letter that marks no good place for its piece.
type PieceError struct{ error }

func (e PieceError) Unwrap() error { return e.error }

// A marking turns a grid's letters into a puzzle's placed pieces.
type marking struct {
	Grid
	polyomino.Puzzle
	pieceOf map[rune]int // nil if the grid has no letters
	byShape bool         // a letter need not be that of its piece
	cells   map[rune][]polyomino.Cell
	notes   []words.Message
}

// takeLetters returns the grid with blanks in place of the letters, whose cells it keeps.
func (m *marking) takeLetters() Grid {
	bare, letters := m.Grid, m.Letters()
	bare.Rows = nil
	for y, row := range m.Rows {
		bare.Rows = append(bare.Rows, slices.Clone(row))
		for x, symbol := range row {
			if piece, isOwn := m.pieceOf[symbol]; isOwn && !m.byShape {
				symbol = letters[piece]
			} else if !m.byShape || m.pieceOf == nil || !unicode.IsLetter(symbol) {
				continue
			}
			m.cells[symbol], bare.Rows[y][x] = append(m.cells[symbol], m.cell(x, y)), Blank
		}
	}
	return bare
}

// placePieces lays each piece on the cells marked with its letter, and then
// those that are known by their shape. Copies that do not touch may share one letter.
func (m *marking) placePieces() error {
	var unnamed [][]polyomino.Cell
	inOrder := func(a, b rune) int { return cmp.Or(m.pieceOf[a]-m.pieceOf[b], int(a-b)) }
	for _, letter := range slices.SortedFunc(maps.Keys(m.cells), inOrder) {
		for _, part := range m.Shape.Grid().Parts(m.cells[letter]) {
			piece, isOwn := m.pieceOf[letter]
			switch named := isOwn && m.LiesAs(m.Pieces[piece], part); {
			case named && m.place(part, piece) >= 0:
			case m.byShape:
				unnamed = append(unnamed, part)
			case named:
				return words.M("puzzle.pieceAgain", m.at(part)...)
			default:
				return m.misfit(part, m.Pieces[piece:piece+1], words.M("puzzle.pieceForm", words.Text("Piece", m.Pieces[piece].String())))
			}
		}
	}
	var taken []string
	for _, part := range unnamed {
		piece := slices.IndexFunc(m.Pieces, func(piece polyomino.Piece) bool { return m.LiesAs(piece, part) })
		if piece < 0 {
			return m.misfit(part, m.Pieces, words.M("puzzle.pieceUnknown"))
		}
		if piece = m.place(part, piece); piece < 0 {
			return words.M("puzzle.pieceAgain", m.at(part)...)
		}
		taken = append(taken, string(m.symbol(part[0]))+" = "+string(m.Letters()[piece]))
	}
	if taken != nil {
		m.notes = append(m.notes, words.M("puzzle.noteByShape", words.Text("Letters", strings.Join(taken, ", "))))
	}
	return nil
}

// place lays a piece on cells that have its form, or if it is already placed,
// a copy of it whose letter is not in use. It returns which, or -1.
func (m *marking) place(cells []polyomino.Cell, piece int) int {
	isFree := func(i int) bool {
		return !slices.ContainsFunc(m.Placed, func(q polyomino.Placement) bool { return q.Piece == i })
	}
	if !isFree(piece) {
		letters, original := m.Letters(), m.Pieces[piece]
		piece = -1
		for i, other := range slices.Backward(m.Pieces) {
			if (m.byShape || m.cells[letters[i]] == nil) && isFree(i) && m.Alike(other, original) {
				piece = i
			}
		}
	}
	if piece >= 0 {
		m.Placed = append(m.Placed, polyomino.Placement{Piece: piece, Cells: cells})
	}
	return piece
}

// misfit says that one of the pieces lies on the cells as it may not, or else the fault that is given.
func (m *marking) misfit(cells []polyomino.Cell, pieces []polyomino.Piece, fault words.Message) error {
	free := polyomino.Puzzle{Shape: m.Shape, Flip: true}
	if slices.ContainsFunc(pieces, func(piece polyomino.Piece) bool { return free.LiesAs(piece, cells) }) {
		if fault = words.M("puzzle.pieceFlipped"); m.NoRotate {
			fault = words.M("puzzle.pieceTurned")
		}
	}
	return fault.With(m.at(cells)...)
}

func (m *marking) symbol(c polyomino.Cell) rune { return m.Rows[c.Z*m.layerHeight()+c.Y][c.X] }

// at returns the arguments Line and Text, which point a message at some cells.
func (m *marking) at(cells []polyomino.Cell) []words.Arg {
	c := cells[0]
	return []words.Arg{words.Int("Line", m.line(c.Z*m.layerHeight()+c.Y)), words.Quote("Text", string(m.symbol(c)))}
}
