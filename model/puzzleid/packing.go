package puzzleid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

// packName starts the id of a packing puzzle that is not classic.
const packName = "pack"

// Packing returns the id of a valid puzzle, which is a pentomino id if one can
// hold it. An id keeps the pieces in their order and as they were drawn, but
// not the order in which they were placed.
func Packing(p polyomino.Puzzle) string {
	if puzzle.IsClassic(p) {
		return pentomino(p)
	}
	var parts []string
	grid := p.Shape.Grid()
	if grid.Solid() {
		parts = append(parts, grid.String())
	} else if p.Flip {
		parts = append(parts, "flip")
	}
	if p.NoRotate {
		parts = append(parts, "norotate")
	}
	if p.Loose {
		parts = append(parts, "loose")
	}
	parts = append(parts, pieceParts(p.Pieces, grid)...)
	for _, placed := range slices.SortedFunc(slices.Values(p.Placed), func(a, b polyomino.Placement) int { return a.Piece - b.Piece }) {
		corner, _ := polyomino.Bounds(placed.Cells)
		at := fmt.Sprintf("a%d.%d.%d.", placed.Piece, corner.X, corner.Y)
		if grid.Solid() {
			at += fmt.Sprintf("%d.", corner.Z)
		}
		parts = append(parts, at+outline(placed.Cells, grid))
	}
	return fmt.Sprintf("%s%d-%s-%s", packName, idVersion, puzzle.BoxText(p.Shape, "x"), strings.Join(append(parts, packingCells(p, nil)), "-"))
}

func packingCells(p polyomino.Puzzle, placed []polyomino.Placement) string {
	return strings.Join(puzzle.PackingRows(p, placed, '1', '0'), "")
}

// setPart is a set's name, without the dash that would split it.
func setPart(set polyomino.Set) string { return strings.ReplaceAll(set.Name, "-", "") }

// pieceParts names the set that the pieces start with, and draws the rest, a part for each run of copies.
func pieceParts(pieces []polyomino.Piece, grid polyomino.Grid) (parts []string) {
	var named polyomino.Set
	for _, set := range puzzle.Sets() {
		if n := len(set.Pieces); n > len(named.Pieces) && n <= len(pieces) && puzzle.SamePieces(set.Pieces, pieces[:n]) {
			named, parts = set, []string{setPart(set)}
		}
	}
	for pieces = pieces[len(named.Pieces):]; len(pieces) > 0; {
		copies := 1
		for copies < len(pieces) && pieces[copies].String() == pieces[0].String() {
			copies++
		}
		parts, pieces = append(parts, fmt.Sprintf("p%d.%s", copies, outline(pieces[0].Cells(), grid))), pieces[copies:]
	}
	return parts
}

// outline returns the width of the box around some cells, in a solid its height
// too, and its cells in reading order, in hex.
func outline(cells []polyomino.Cell, grid polyomino.Grid) string {
	corner, size := polyomino.Bounds(cells)
	marked := make([]int, len(cells))
	for i, c := range cells {
		marked[i] = ((c.Z-corner.Z)*size.Y+c.Y-corner.Y)*size.X + c.X - corner.X
	}
	if grid.Solid() {
		return fmt.Sprintf("%d.%d.%s", size.X, size.Y, hexOf(marked, 0))
	}
	return fmt.Sprintf("%d.%s", size.X, hexOf(marked, 0))
}

// readDrawn reads a part such as p2.3.e8: a letter, that many numbers, and an outline.
func readDrawn(part string, count int, grid polyomino.Grid) (numbers []int, cells []polyomino.Cell, ok bool) {
	const longest = polyomino.MaxPieceArea * polyomino.MaxPieceArea * polyomino.MaxPieceArea / 4
	sides := 1
	if grid.Solid() {
		sides = 2
	}
	fields := strings.SplitN(part[1:], ".", count+sides+1)
	bits := hexBits(fields[len(fields)-1])
	for _, field := range fields[:len(fields)-1] {
		if n, isNumber := number(field); isNumber {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != count+sides || slices.Contains(numbers[count:], 0) || len(bits) > longest || !bits.valid() {
		return nil, nil, false
	}
	box := slices.Concat(numbers[count:], []int{4 * longest}) // A flat outline is all in one layer.
	for _, i := range bits.ones(0, 4*len(bits), 0) {
		cells = append(cells, polyomino.Cell{X: i % box[0], Y: i / box[0] % box[1], Z: i / box[0] / box[1]})
	}
	return numbers[:count], cells, true
}

func (id idParts) packing(limits puzzle.Limits) (puzzle.Puzzle, error) {
	if bad := strings.TrimLeft(id.cells, "01"); bad != "" {
		return puzzle.Puzzle{}, badPart(bad)
	}
	var grid polyomino.Grid
	if id.depth > 0 {
		name := append(id.rules, id.cells)[0]
		if grid, _ = polyomino.GridNamed(name); !grid.Solid() {
			return puzzle.Puzzle{}, badPart(name)
		}
		id.rules = id.rules[1:]
	}
	bare, err := id.grid().Packing(puzzle.Options{Limits: limits, Grid: grid})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p := polyomino.Puzzle{Shape: bare.Packing.Shape, Flip: grid.Solid()}
	for _, part := range id.rules {
		if err := cmp.Or(addPackingPart(&p, part, limits), limits.CheckSolid(grid, 0, len(p.Pieces))); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	if err := p.Validate(); err != nil {
		return puzzle.Puzzle{}, puzzle.Invalid(err)
	}
	return puzzle.OfPacking(p), nil
}

func addPackingPart(p *polyomino.Puzzle, part string, limits puzzle.Limits) error {
	drawn, grid := len(part) > 1 && isDigit(part[1]), p.Shape.Grid()
	switch {
	case part == "flip" && !p.Flip:
		p.Flip = true
	case part == "norotate" && !p.NoRotate:
		p.NoRotate = true
	case part == "loose" && !p.Loose:
		p.Loose = true
	case drawn && part[0] == 'p':
		numbers, cells, ok := readDrawn(part, 1, grid)
		if !ok || numbers[0] == 0 {
			return badPart(part)
		}
		if err := limits.CheckPiece(len(p.Pieces)+numbers[0], len(cells)); err != nil {
			return err
		}
		piece, err := grid.NewPiece(cells)
		if err != nil {
			return badPart(part)
		}
		p.Pieces = append(p.Pieces, slices.Repeat([]polyomino.Piece{piece}, numbers[0])...)
	case IsPlacement(part):
		axes := 2
		if grid.Solid() {
			axes = 3
		}
		numbers, cells, ok := readDrawn(part, 1+axes, grid)
		if !ok {
			return badPart(part)
		}
		corner := slices.Concat(numbers[1:], []int{0})
		for i, c := range cells {
			cells[i] = polyomino.Cell{X: c.X + corner[0], Y: c.Y + corner[1], Z: c.Z + corner[2]}
		}
		if p.Placed = append(p.Placed, polyomino.Placement{Piece: numbers[0], Cells: cells}); p.Validate() != nil {
			return badPart(part)
		}
	default:
		sets := puzzle.Sets()
		i := slices.IndexFunc(sets, func(set polyomino.Set) bool { return setPart(set) == part })
		if i < 0 || p.Pieces != nil {
			return badPart(part)
		}
		p.Pieces = slices.Clone(sets[i].Pieces)
		return limits.CheckPieces(p.Pieces)
	}
	return nil
}

// IsPlacement reports whether a part of a packing id, between two dashes, lays a piece down.
func IsPlacement(part string) bool { return len(part) > 1 && part[0] == 'a' && isDigit(part[1]) }
