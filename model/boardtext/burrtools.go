package boardtext

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/xml"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/polyomino"
)

// A burrFile is BurrTools' .xmpuzzle: XML, usually gzipped, with a list of
// shapes and the problems that are made of them.
type burrFile struct {
	XMLName xml.Name `xml:"puzzle"`
	Grid    struct {
		Type int `xml:"type,attr"`
	} `xml:"gridType"`
	Shapes   []burrShape   `xml:"shapes>voxel"`
	Problems []burrProblem `xml:"problems>problem"`
}

// A burrShape has a character a cell, x first: _ empty, # filled, or + variable,
// which may stay empty. A number after it is its colour.
type burrShape struct {
	X     int    `xml:"x,attr"`
	Y     int    `xml:"y,attr"`
	Z     int    `xml:"z,attr"`
	Cells string `xml:",chardata"`
}

type burrProblem struct {
	Parts []struct {
		Shape int `xml:"id,attr"`
		Count int `xml:"count,attr"`
		Min   int `xml:"min,attr"`
		Max   int `xml:"max,attr"`
	} `xml:"shapes>shape"`
	Result *struct {
		Shape int `xml:"id,attr"`
	} `xml:"result"`
	Allowed []colorPair `xml:"bitmap>pair"`
}

// A colorPair lets a piece's cell of one colour lie on a cell of another. Here, unlike in a shape, colours count from 0.
type colorPair struct {
	Piece  int `xml:"piece,attr"`
	Result int `xml:"result,attr"`
}

// burrGrids are the grids that BurrTools has besides cubes, by their number.
var burrGrids = map[int]words.Message{
	1: words.M("boardtext.burrPrisms"), 2: words.M("boardtext.burrSpheres"),
	3: words.M("boardtext.burrRhombic"), 4: words.M("boardtext.burrTetrahedra"),
}

const gzipMark = "\x1f\x8b"

var (
	burrStart      = regexp.MustCompile(`^\s*(<\?xml[^>]*>\s*)?(<!--[^>]*-->\s*)*<puzzle[\s>]`)
	errBurrDamaged = words.M("boardtext.burrDamaged")
)

func isBurrFile(data []byte) bool {
	const head = 1024
	return bytes.HasPrefix(data, []byte(gzipMark)) || burrStart.MatchString(decode(data[:min(len(data), head)]))
}

func readBurrFile(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	if bytes.HasPrefix(data, []byte(gzipMark)) {
		packed, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = io.ReadAll(io.LimitReader(packed, int64(o.Limits.Bytes)+1))
		}
		if err != nil {
			return puzzle.Puzzle{}, errBurrDamaged
		}
		if err := o.Limits.CheckBytes(len(data)); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	decoder := xml.NewDecoder(NewDecoder(bytes.NewReader(data)))
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil } // Only comments are not ASCII.
	var file burrFile
	if decoder.Decode(&file) != nil {
		return puzzle.Puzzle{}, errBurrDamaged
	}
	number := max(1, o.Problem)
	switch grid, known := burrGrids[file.Grid.Type]; {
	case known:
		return puzzle.Puzzle{}, words.M("boardtext.burrGrid", words.Nested("Grid", grid))
	case file.Grid.Type != 0:
		return puzzle.Puzzle{}, errBurrDamaged
	case number > len(file.Problems):
		return puzzle.Puzzle{}, words.M("boardtext.burrProblem", words.Int("Number", number), words.Count(len(file.Problems)))
	}
	packing, err := file.packing(file.Problems[number-1], o.Limits)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p := puzzle.OfPacking(packing)
	p.FromID, p.Notes = true, []words.Message{words.M("boardtext.noteTakingApart")}
	if o.Problem == 0 && len(file.Problems) > 1 {
		p.Notes = append(p.Notes, words.M("boardtext.noteProblems", words.Count(len(file.Problems))))
	}
	return p, nil
}

// voxels is a burrShape, read.
type voxels struct {
	filled, variable []polyomino.Cell
	colors           []int // those in use, counted from 0
}

func (file burrFile) voxels(shape int, limits puzzle.Limits) (v voxels, err error) {
	const mostColors = 64
	if shape < 0 || shape >= len(file.Shapes) {
		return v, errBurrDamaged
	}
	s, i := file.Shapes[shape], 0
	if min(s.X, s.Y, s.Z) < 1 || max(s.X, s.Y, s.Z) > len(s.Cells) {
		return v, errBurrDamaged
	}
	for rest := strings.Join(strings.Fields(s.Cells), ""); rest != ""; i++ {
		state, after := rest[0], strings.TrimLeftFunc(rest[1:], unicode.IsDigit)
		if digits := rest[1 : len(rest)-len(after)]; digits != "" && number(digits) > 0 {
			if color := min(number(digits), mostColors) - 1; !slices.Contains(v.colors, color) {
				v.colors = append(v.colors, color)
			}
		}
		// BurrTools' y runs up the page and ours down. Keeping it would mirror every piece.
		c := polyomino.Cell{X: i % s.X, Y: s.Y - 1 - i/s.X%s.Y, Z: i / s.X / s.Y}
		switch rest = after; state {
		case '#':
			v.filled = append(v.filled, c)
		case '+':
			v.variable = append(v.variable, c)
		case '_':
		default:
			return v, errBurrDamaged
		}
		if len(v.filled)+len(v.variable) > limits.SolidCells {
			return v, limits.CheckSolid(polyomino.Cubes, strings.Count(s.Cells, "#")+strings.Count(s.Cells, "+"), 0)
		}
	}
	if i%s.X != 0 || i/s.X%s.Y != 0 || i/s.X/s.Y != s.Z {
		return v, errBurrDamaged
	}
	return v, nil
}

// A burrPart is a piece that is used between least and most times.
type burrPart struct {
	polyomino.Piece
	least, most int
}

func (file burrFile) parts(problem burrProblem, result voxels, limits puzzle.Limits) (parts []burrPart, err error) {
	for _, part := range problem.Parts {
		least, most := max(part.Count, part.Min), max(part.Count, part.Max)
		if min(part.Count, part.Min, most-least) < 0 {
			return nil, errBurrDamaged
		} else if most == 0 {
			continue
		}
		v, err := file.voxels(part.Shape, limits)
		if err == nil {
			err = limits.CheckPiece(len(parts)+1, len(v.filled))
		}
		if err != nil {
			return nil, err
		}
		for _, color := range v.colors {
			if slices.ContainsFunc(result.colors, func(under int) bool { return !slices.Contains(problem.Allowed, colorPair{color, under}) }) {
				return nil, words.M("boardtext.burrColors")
			}
		}
		piece, err := polyomino.NewPiece(v.filled)
		if err != nil || v.variable != nil {
			return nil, words.M("boardtext.burrPiece", words.Int("Number", part.Shape+1))
		}
		parts = append(parts, burrPart{piece, min(least, limits.Pieces+1), most})
	}
	return parts, nil
}

// packing returns the puzzle that has just the problem's assemblies. Ours let
// every cell or none stay empty, and every piece or none stay unused, so some
// problems have no such puzzle.
func (file burrFile) packing(problem burrProblem, limits puzzle.Limits) (polyomino.Puzzle, error) {
	p := polyomino.Puzzle{Flip: true}
	if problem.Result == nil || len(problem.Parts) == 0 {
		return p, words.M("boardtext.burrUnfinished")
	}
	result, err := file.voxels(problem.Result.Shape, limits)
	if err != nil {
		return p, err
	}
	parts, err := file.parts(problem, result, limits)
	if err != nil {
		return p, err
	}
	cells := slices.Concat(result.filled, result.variable)
	needed, smallestNeeded, offered := 0, len(cells)+1, 0
	for _, part := range parts {
		if needed += part.least * part.Area(); part.least > 0 {
			smallestNeeded = min(smallestNeeded, part.Area())
		}
	}
	for _, part := range parts {
		copies := min(part.most, part.least+max(0, len(cells)-needed)/part.Area())
		p.Pieces, offered = append(p.Pieces, slices.Repeat([]polyomino.Piece{part.Piece}, copies)...), offered+copies*part.Area()
	}
	switch {
	case len(cells) == 0 || len(p.Pieces) == 0:
		return p, words.M("boardtext.burrUnfinished")
	case needed > len(cells), result.filled == nil && needed == offered:
		p.Loose = true
	case offered <= len(result.filled):
		cells = result.filled
	case result.variable != nil && needed < len(cells):
		return p, words.M("boardtext.burrVariable")
	case offered-len(cells) >= smallestNeeded:
		return p, words.M("boardtext.burrRanges")
	}
	corner, size := polyomino.Bounds(cells)
	for i, c := range cells {
		cells[i] = polyomino.Cell{X: c.X - corner.X, Y: c.Y - corner.Y, Z: c.Z - corner.Z}
	}
	if err := cmp.Or(limits.CheckBox(size.X, size.Y, size.Z), limits.CheckSolid(polyomino.Cubes, len(cells), len(p.Pieces))); err != nil {
		return p, err
	}
	p.Shape, err = polyomino.Cubes.NewShape(size.X, size.Y, size.Z, cells)
	return p, err
}
