package puzzleid

import (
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
	if p.Flip {
		parts = append(parts, "flip")
	}
	if p.Loose {
		parts = append(parts, "loose")
	}
	parts = append(parts, pieceParts(p.Pieces)...)
	for _, placed := range slices.SortedFunc(slices.Values(p.Placed), func(a, b polyomino.Placement) int { return a.Piece - b.Piece }) {
		width, bits, corner := outline(placed.Cells)
		parts = append(parts, fmt.Sprintf("a%d.%d.%d.%d.%s", placed.Piece, corner.X, corner.Y, width, bits))
	}
	return idStart(packName, p.Shape.Width(), p.Shape.Height()) + strings.Join(append(parts, packingCells(p, nil)), "-")
}

func packingCells(p polyomino.Puzzle, placed []polyomino.Placement) string {
	return strings.Join(puzzle.PackingRows(p, placed, '1', '0'), "")
}

func sameDrawing(a, b polyomino.Piece) bool { return a.String() == b.String() }

// setPart is a set's name, without the dash that would split it.
func setPart(set polyomino.Set) string { return strings.ReplaceAll(set.Name, "-", "") }

// pieceParts names the set that the pieces start with, and draws the rest, a part for each run of copies.
func pieceParts(pieces []polyomino.Piece) (parts []string) {
	var named polyomino.Set
	for _, set := range polyomino.Sets() {
		if n := len(set.Pieces); n > len(named.Pieces) && n <= len(pieces) && slices.EqualFunc(set.Pieces, pieces[:n], sameDrawing) {
			named, parts = set, []string{setPart(set)}
		}
	}
	for pieces = pieces[len(named.Pieces):]; len(pieces) > 0; {
		copies := 1
		for copies < len(pieces) && sameDrawing(pieces[copies], pieces[0]) {
			copies++
		}
		width, bits, _ := outline(pieces[0].Cells())
		parts, pieces = append(parts, fmt.Sprintf("p%d.%d.%s", copies, width, bits)), pieces[copies:]
	}
	return parts
}

// outline returns the box around some cells, and its cells row by row in hex, high bit first.
func outline(cells []polyomino.Cell) (width int, bits string, corner polyomino.Cell) {
	corner = cells[0]
	right := 0
	for _, c := range cells {
		corner, right = polyomino.Cell{X: min(corner.X, c.X), Y: min(corner.Y, c.Y)}, max(right, c.X)
	}
	width = right - corner.X + 1
	marked := make([]int, len(cells))
	for i, c := range cells {
		marked[i] = (c.Y-corner.Y)*width + c.X - corner.X
	}
	return width, string(hexOf(marked, 0)), corner
}

// readDrawn reads a part such as p2.3.e8: a letter, some numbers, and an outline's width and bits.
func readDrawn(part string, count int) (numbers []int, cells []polyomino.Cell, ok bool) {
	const longest = polyomino.MaxSide * polyomino.MaxSide / 4
	fields := strings.SplitN(part[1:], ".", count+2)
	bits := hexBits(fields[len(fields)-1])
	for _, field := range fields[:len(fields)-1] {
		if n, isNumber := number(field); isNumber {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != count+1 || numbers[count] == 0 || len(bits) > longest || !bits.valid() {
		return nil, nil, false
	}
	for _, i := range bits.ones(0, 4*len(bits), 0) {
		cells = append(cells, polyomino.Cell{X: i % numbers[count], Y: i / numbers[count]})
	}
	return numbers[:count], cells, true
}

func (id idParts) packing(limits puzzle.Limits) (puzzle.Puzzle, error) {
	if bad := strings.TrimLeft(id.cells, "01"); bad != "" {
		return puzzle.Puzzle{}, badPart(bad)
	}
	bare, err := id.grid().Packing(puzzle.Options{Limits: limits})
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p := polyomino.Puzzle{Shape: bare.Packing.Shape}
	for _, part := range id.rules {
		if err := addPackingPart(&p, part, limits); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	return puzzle.OfPacking(p), nil
}

func addPackingPart(p *polyomino.Puzzle, part string, limits puzzle.Limits) error {
	drawn := len(part) > 1 && isDigit(part[1])
	switch {
	case part == "flip" && !p.Flip:
		p.Flip = true
	case part == "loose" && !p.Loose:
		p.Loose = true
	case drawn && part[0] == 'p':
		numbers, cells, ok := readDrawn(part, 1)
		if !ok || numbers[0] == 0 {
			return badPart(part)
		}
		if err := limits.CheckPiece(len(p.Pieces)+numbers[0], len(cells)); err != nil {
			return err
		}
		piece, err := polyomino.NewPiece(cells)
		if err != nil {
			return badPart(part)
		}
		p.Pieces = append(p.Pieces, slices.Repeat([]polyomino.Piece{piece}, numbers[0])...)
	case IsPlacement(part):
		numbers, cells, ok := readDrawn(part, 3)
		if !ok {
			return badPart(part)
		}
		for i, c := range cells {
			cells[i] = polyomino.Cell{X: c.X + numbers[1], Y: c.Y + numbers[2]}
		}
		if p.Placed = append(p.Placed, polyomino.Placement{Piece: numbers[0], Cells: cells}); p.Validate() != nil {
			return badPart(part)
		}
	default:
		sets := polyomino.Sets()
		i := slices.IndexFunc(sets, func(set polyomino.Set) bool { return setPart(set) == part })
		if i < 0 || p.Pieces != nil {
			return badPart(part)
		}
		p.Pieces = sets[i].Pieces
		return limits.CheckPieces(p.Pieces)
	}
	return nil
}

// IsPlacement reports whether a part of a packing id, between two dashes, lays a piece down.
func IsPlacement(part string) bool { return len(part) > 1 && part[0] == 'a' && isDigit(part[1]) }
