package puzzle

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// OfPacking returns the puzzle that holds a valid packing.
func OfPacking(p polyomino.Puzzle) Puzzle { return Puzzle{Kind: Packing, Packing: p} }

// Sets is polyomino.Sets, made once. Callers must not change them.
var Sets = sync.OnceValue(polyomino.Sets)

// Pentominoes is the set of the twelve. Callers must not change its pieces.
var Pentominoes = sync.OnceValue(func() polyomino.Set {
	set, _ := polyomino.SetNamed("pentominoes") // It is in the table.
	return set
})

// IsClassic reports whether a puzzle is a flat, exact fit of some of the twelve
// pentominoes, in their order and as their set has them.
func IsClassic(p polyomino.Puzzle) bool {
	return amongPentominoes(p.Pieces) && p.Flip && !p.Loose && !p.NoRotate && !p.Shape.Grid().Solid()
}

func amongPentominoes(left []polyomino.Piece) bool {
	for _, known := range Pentominoes().Pieces {
		if len(left) > 0 && left[0].String() == known.String() {
			left = left[1:]
		}
	}
	return len(left) == 0
}

// PieceName is a piece's letter as the app shows it, where a small l would look like an I.
func PieceName(letter rune) string { return strings.Replace(string(letter), "l", "L2", 1) }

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

var copiesPrefix = regexp.MustCompile(`^(\d+)x`)

// AddDrawn appends the piece of a drawing, or copies of it if a number and an x come first.
func (l Limits) AddDrawn(pieces []polyomino.Piece, drawing string, grid polyomino.Grid) ([]polyomino.Piece, error) {
	copies := int64(1)
	if prefix := copiesPrefix.FindStringSubmatch(drawing); prefix != nil {
		copies, _ = strconv.ParseInt(prefix[1], 10, 24) // Too many digits give a number past the limit.
		drawing = drawing[len(prefix[0]):]
	}
	cells, err := polyomino.DrawnCells(drawing)
	if err != nil {
		return nil, err
	} else if copies == 0 {
		return nil, words.M("puzzle.noCopies")
	}
	if err := l.CheckPiece(len(pieces)+int(copies), len(cells)); err != nil {
		return nil, err
	}
	if !grid.Solid() {
		grid = polyomino.Cubes // as in Options.ShapeGrid
	}
	piece, err := grid.NewPiece(cells)
	return append(slices.Clip(pieces), slices.Repeat([]polyomino.Piece{piece}, int(copies))...), err
}

// CheckSetOn refuses a set of solid pieces on a grid that would give them other shapes.
func CheckSetOn(set polyomino.Set, grid polyomino.Grid) error {
	if own := set.Board.Grid(); own.Solid() && grid.Solid() && own != grid {
		return words.M("puzzle.setOfCubes", words.Text("Set", set.Name))
	}
	return nil
}

// PackingRows draws a shape: a placed piece by its letter, and the other cells
// as open or outside. A solid's layers follow one another, bottom first.
func PackingRows(p polyomino.Puzzle, placed []polyomino.Placement, open, outside rune) []string {
	width, height, letters := p.Shape.Width(), p.Shape.Height(), p.Letters()
	cells := slices.Repeat([]rune{outside}, width*height*p.Shape.Depth())
	for _, c := range p.Shape.Cells() {
		cells[(c.Z*height+c.Y)*width+c.X] = open
	}
	for _, one := range placed {
		for _, c := range one.Cells {
			cells[(c.Z*height+c.Y)*width+c.X] = letters[one.Piece]
		}
	}
	rows := make([]string, height*p.Shape.Depth())
	for y := range rows {
		rows[y] = string(cells[y*width:][:width])
	}
	return rows
}

// PackingLayers is PackingRows as a person writes them, a layer at a time.
func PackingLayers(p polyomino.Puzzle, placed []polyomino.Placement) [][]string {
	rows := PackingRows(p, placed, '#', '.')
	layers := make([][]string, p.Shape.Depth())
	for z := range layers {
		width, height := LayerSize(p.Shape, z)
		for _, row := range rows[z*p.Shape.Height():][:height] {
			layers[z] = append(layers[z], string([]rune(row)[:width]))
		}
	}
	return layers
}

// LayerSize returns the box of one layer. A pyramid's shrinks with each, as far as its cells let it.
func LayerSize(s polyomino.Shape, z int) (width, height int) {
	if s.Grid() != polyomino.Pyramid {
		return s.Width(), s.Height()
	}
	width, height = max(1, s.Width()-z), max(1, s.Height()-z)
	for _, c := range s.Cells() {
		if c.Z >= z {
			width, height = max(width, c.X+1), max(height, c.Y+1)
		}
	}
	return width, height
}

// BoxText returns the size of a shape's box, such as 10×6 or 5×4×3, with times between the sides.
func BoxText(s polyomino.Shape, times string) string {
	text := strconv.Itoa(s.Width()) + times + strconv.Itoa(s.Height())
	if s.Grid().Solid() {
		text += times + strconv.Itoa(s.Depth())
	}
	return text
}

// CheckBox names the limit that a shape's box passes, if any.
func (l Limits) CheckBox(width, height, depth int) error {
	if depth > l.PackingSide {
		return words.M("puzzle.limitLayers", words.Int("Layers", depth), words.Int("Limit", l.PackingSide))
	}
	return CheckSides(width, height, l.PackingSide)
}

// CheckSolid names the limit that a puzzle with so many cells and pieces passes because its grid is solid, if any.
func (l Limits) CheckSolid(grid polyomino.Grid, cells, pieces int) error {
	switch {
	case !grid.Solid():
	case cells > l.SolidCells:
		return words.M("puzzle.limitSolid", words.Int("Cells", cells), words.Int("Limit", l.SolidCells))
	case pieces > l.SolidPieces:
		return words.M("puzzle.limitPieces", words.Int("Pieces", pieces), words.Int("Limit", l.SolidPieces))
	}
	return nil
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
