package puzzle

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// PackingCells is how a shape is typed.
var PackingCells = Alphabet{
	Symbols: "_.*X#O□■", Hint: words.M("puzzle.hintPentomino"), Digits: func(Options) int { return 2 }, Marks: Options.PieceLetters,
}

// shapePairs are the ways to draw a shape: outside, then to be covered.
var shapePairs = []string{".*", ".X", ".#", ".O", "□■"}

// OfPacking returns the puzzle that holds a valid packing.
func OfPacking(p polyomino.Puzzle) Puzzle { return Puzzle{Kind: Packing, Packing: p} }

// PackingRules is the line of rules of a packing puzzle.
func PackingRules(p Puzzle) words.Message {
	flip := words.M("rules.noFlip")
	if p.Packing.Flip {
		flip = words.M("rules.flip")
	}
	return rulesLine(p.marked(Pieces, words.M("rules.pieces", words.Count(len(p.Packing.Pieces)))), flip, when(p.Packing.Loose, words.M("rules.loose")))
}

// Pentominoes is the set of the twelve. Callers must not change its pieces.
var Pentominoes = sync.OnceValue(func() polyomino.Set {
	set, _ := polyomino.SetNamed("pentominoes") // It is in the table.
	return set
})

// IsClassic reports whether a puzzle is an exact fit of some of the twelve
// pentominoes, in their order and as their set has them.
func IsClassic(p polyomino.Puzzle) bool {
	left := p.Pieces
	for _, known := range Pentominoes().Pieces {
		if len(left) > 0 && left[0].String() == known.String() {
			left = left[1:]
		}
	}
	return len(left) == 0 && p.Flip && !p.Loose
}

// PiecesNamed returns, in their order, those of p's pieces whose letters are given, each once.
func PiecesNamed(p polyomino.Puzzle, letters string) (named []polyomino.Piece, ok bool) {
	pieceOf := Options{Packing: p}.PieceLetters()
	for i, piece := range p.Pieces {
		if strings.ContainsFunc(letters, func(letter rune) bool { n, known := pieceOf[letter]; return known && n == i }) {
			named = append(named, piece)
		}
	}
	return named, len(named) > 0 && len(named) == len([]rune(letters))
}

// PackingRows draws a shape: a placed piece by its letter, and the other cells as open or outside.
func PackingRows(p polyomino.Puzzle, placed []polyomino.Placement, open, outside rune) []string {
	width, letters := p.Shape.Width(), p.Letters()
	cells := slices.Repeat([]rune{outside}, width*p.Shape.Height())
	for i := range cells {
		if p.Shape.Has(i%width, i/width) {
			cells[i] = open
		}
	}
	for _, one := range placed {
		for _, c := range one.Cells {
			cells[c.Y*width+c.X] = letters[one.Piece]
		}
	}
	rows := make([]string, p.Shape.Height())
	for y := range rows {
		rows[y] = string(cells[y*width:][:width])
	}
	return rows
}

// CheckPieces names the limit that the pieces pass, if any.
func (l Limits) CheckPieces(pieces []polyomino.Piece) error {
	for _, piece := range pieces {
		if err := l.CheckPiece(len(pieces), piece.Area()); err != nil {
			return err
		}
	}
	return nil
}

// CheckPiece is CheckPieces for one piece of that area, among that many.
func (l Limits) CheckPiece(pieces, area int) error {
	switch {
	case pieces > l.Pieces:
		return words.M("puzzle.limitPieces", words.Int("Pieces", pieces), words.Int("Limit", l.Pieces))
	case area > l.PieceArea:
		return words.M("puzzle.limitPieceArea", words.Int("Cells", area), words.Int("Limit", l.PieceArea))
	}
	return nil
}

// packingRules returns the pieces and rules that a typed shape is to be filled by.
func (o Options) packingRules() polyomino.Puzzle {
	if o.Packing.Pieces == nil {
		return Pentominoes().Puzzle(polyomino.Shape{})
	}
	return polyomino.Puzzle{Pieces: o.Packing.Pieces, Flip: o.Packing.Flip, Loose: o.Packing.Loose}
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
	if err := CheckSides(g.Width(), g.Height(), o.Limits.PackingSide); err != nil {
		return Puzzle{}, err
	}
	p := o.packingRules()
	var pieceOf map[rune]int
	if _, err := g.capitalized().values(PackingCells, 0, shapePairs); err != nil {
		pieceOf = o.PieceLetters()
	}
	marked := make([][]polyomino.Cell, len(p.Pieces))
	inside := make([]bool, g.Width()*g.Height())
	bare := Grid{Lines: g.Lines}
	for y, row := range g.Rows {
		bare.Rows = append(bare.Rows, slices.Clone(row))
		for x, symbol := range row {
			if piece, isLetter := pieceOf[symbol]; isLetter {
				marked[piece] = append(marked[piece], polyomino.Cell{X: x, Y: y})
				bare.Rows[y][x], inside[y*g.Width()+x] = Blank, true
			}
		}
	}
	var err error
	if p.Shape, err = bare.capitalized().shape(inside); err != nil {
		return Puzzle{}, err
	}
	if p.Placed, err = g.placements(p, marked); err != nil {
		return Puzzle{}, PieceError{err}
	}
	return Puzzle{Kind: Packing, Packing: p, Assumed: Pieces &^ o.Given}, nil
}

// shape adds the cells that the grid says to cover to those already inside.
func (g Grid) shape(inside []bool) (polyomino.Shape, error) {
	values, err := g.values(PackingCells, 0, shapePairs)
	if err != nil {
		return polyomino.Shape{}, err
	}
	for y, row := range g.Rows {
		for x, symbol := range row {
			if values[symbol] > 1 {
				return polyomino.Shape{}, PackingCells.NotACell(g.line(y), string(symbol))
			} else if values[symbol] == 1 {
				inside[y*g.Width()+x] = true
			}
		}
	}
	shape, err := polyomino.NewShape(g.Width(), g.Height(), inside)
	if err != nil {
		return shape, Invalid(err)
	}
	return shape, nil
}

// placements lays each piece on the cells marked with its letter. Copies that
// do not touch may share one letter.
func (g Grid) placements(p polyomino.Puzzle, marked [][]polyomino.Cell) ([]polyomino.Placement, error) {
	var placed []polyomino.Placement
	for piece, cells := range marked {
		for _, part := range polyomino.Squares.Parts(cells) {
			at := []words.Arg{words.Int("Line", g.line(part[0].Y)), words.Quote("Text", string(g.Rows[part[0].Y][part[0].X]))}
			switch drawn, err := polyomino.NewPiece(part); {
			case err != nil || !drawn.Alike(p.Pieces[piece], true):
				return nil, words.M("puzzle.pieceForm", append(at, words.Text("Piece", p.Pieces[piece].String()))...)
			case !drawn.Alike(p.Pieces[piece], p.Flip):
				return nil, words.M("puzzle.pieceFlipped", at...)
			}
			holder := freeCopy(p, piece, marked, placed)
			if holder < 0 {
				return nil, words.M("puzzle.pieceAgain", at...)
			}
			placed = append(placed, polyomino.Placement{Piece: holder, Cells: part})
		}
	}
	return placed, nil
}

// PieceError is about a letter that marks no good place for its piece.
type PieceError struct{ error }

func (e PieceError) Unwrap() error { return e.error }

// freeCopy returns the piece if it is not yet placed, or else a copy of it that
// is neither placed nor marked, or -1.
func freeCopy(p polyomino.Puzzle, piece int, marked [][]polyomino.Cell, placed []polyomino.Placement) int {
	isFree := func(i int) bool {
		return !slices.ContainsFunc(placed, func(q polyomino.Placement) bool { return q.Piece == i })
	}
	if isFree(piece) {
		return piece
	}
	for i, other := range p.Pieces {
		if marked[i] == nil && isFree(i) && other.Alike(p.Pieces[piece], p.Flip) {
			return i
		}
	}
	return -1
}
