package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

// packFlags say what to pack, and with which pieces.
type packFlags struct {
	Board    string   `arg:"" optional:"" help:"A file, - for standard input, or a puzzle id. In a shape, # is a cell to cover, . is not, and a letter is that piece, placed."`
	Size     size     `placeholder:"WxH" help:"A rectangle, instead of a board."`
	Calendar dates    `placeholder:"MM-DD|all" help:"The calendar with a date left uncovered, instead of a board. all prints a JSON line for each date."`
	Set      *string  `placeholder:"NAME" help:"pentominoes (the default), one-sided, tetrominoes, calendar, beads or box."`
	Pieces   *string  `placeholder:"LETTERS" help:"Only these pieces of the set, such as FPU."`
	Piece    []string `sep:"none" placeholder:"DRAWING" help:"A piece such as ###/.#., added to the set if one is named. Give it again, or write 3x##, for copies."`
	Flip     *bool    `negatable:"" help:"Whether pieces may be turned over (default: yes, but for one-sided and tetrominoes)."`
	Loose    bool     `help:"Place every piece, and let cells stay empty."`
}

// dates are one day of the year, or all of them.
type dates []time.Time

const dateLayout = "01-02"

func (d *dates) UnmarshalText(text []byte) error {
	if *d = nil; string(text) == "all" {
		// Year 0 is a leap year.
		for day := time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC); day.Year() == 0; day = day.AddDate(0, 0, 1) {
			*d = append(*d, day)
		}
		return nil
	}
	day, err := time.Parse("1-2", string(text))
	if err != nil {
		return fmt.Errorf("%s is not a date: write MM-DD, month first, such as 10-06, or all", brief(string(text)))
	}
	*d = dates{day}
	return nil
}

// pieces returns the set that the flags name, with the drawn pieces added.
func (f packFlags) pieces() (set polyomino.Set, err error) {
	switch {
	case f.Set != nil:
		if set, err = polyomino.SetNamed(strings.ToLower(*f.Set)); err != nil {
			return set, fmt.Errorf("--set %s: %w", brief(*f.Set), err)
		}
	case f.Piece != nil && f.Pieces == nil:
		set.Flip = true
	case f.Calendar != nil:
		set, _ = polyomino.SetNamed("calendar") // It is in the table.
	default:
		set = puzzle.Pentominoes()
	}
	if all, ok := set.Puzzle(set.Board), false; f.Pieces != nil {
		if set.Pieces, ok = puzzle.PiecesNamed(all, *f.Pieces); !ok {
			return set, fmt.Errorf("--pieces %s: name some of %s, each once", brief(*f.Pieces), string(all.Letters()))
		}
	}
	for _, text := range f.Piece {
		piece, copies, err := parseCopies(text)
		if err == nil {
			err = puzzle.CommandLimits().CheckPiece(len(set.Pieces)+copies, piece.Area())
		}
		if err != nil {
			return set, fmt.Errorf("--piece %s: %w", brief(text), err)
		}
		set.Pieces = append(set.Pieces, slices.Repeat([]polyomino.Piece{piece}, copies)...)
	}
	return set, nil
}

// parseCopies reads a drawing, which may follow a number and an x.
func parseCopies(text string) (piece polyomino.Piece, copies int, err error) {
	copies = 1
	if number, drawing, ok := strings.Cut(text, "x"); ok && number != "" && strings.Trim(number, "0123456789") == "" {
		if copies, err = wholeNumber(number, 1); err != nil {
			return piece, 0, err
		}
		text = drawing
	}
	piece, err = polyomino.ParsePiece(text)
	return piece, copies, err
}

// read returns one puzzle, or one for each date.
func (f packFlags) read(j *job) ([]packing, error) {
	set, err := f.pieces()
	if err != nil {
		return nil, err
	}
	rules := set.Puzzle(set.Board)
	if rules.Loose = f.Loose; f.Flip != nil {
		rules.Flip = *f.Flip
	}
	switch shaped := f.Board != "" || f.Size != (size{}); {
	case f.Calendar != nil && shaped:
		return nil, errors.New("--calendar has its own board: give no BOARD or --size with it")
	case f.Calendar != nil:
		return f.Calendar.puzzles(rules)
	case !shaped && set.Name == "calendar":
		return nil, errors.New("give the date with --calendar MM-DD, or a BOARD")
	case !shaped && set.Board.Area() > 0:
		return []packing{newPacking(rules)}, nil
	}
	p, err := f.readShape(j, rules)
	if err == nil && p.FromID {
		p.Packing, err = f.override(j, p.Packing, rules)
	}
	if err != nil {
		return nil, err
	}
	return []packing{newPacking(p.Packing)}, nil
}

func (d dates) puzzles(rules polyomino.Puzzle) ([]packing, error) {
	var all []packing
	p := newPacking(rules)
	for _, day := range d {
		dated, err := polyomino.Calendar(day.Month(), day.Day())
		if err != nil {
			return nil, err
		}
		if p.Shape, p.title = dated.Shape, day.Format("Calendar, 2 January"); len(d) > 1 {
			p.date = day.Format(dateLayout)
		}
		all = append(all, p)
	}
	return all, nil
}

// readShape reads a BOARD or makes a rectangle. Unless it is an id, it takes the pieces and rules given.
func (f packFlags) readShape(j *job, rules polyomino.Puzzle) (puzzle.Puzzle, error) {
	board, s := f.Board, f.Size
	switch sized := s != (size{}); {
	case sized && board != "":
		return puzzle.Puzzle{}, errors.New("give a BOARD or --size, not both")
	case board != "":
		return j.readBoard(board, puzzle.Options{Kind: puzzle.Packing, Packing: rules})
	case !sized:
		return puzzle.Puzzle{}, errors.New("give a BOARD (a file, - or a puzzle id) or --size WxH")
	}
	err := puzzle.CheckSides(s.width, s.height, puzzle.CommandLimits().PackingSide)
	if err == nil {
		rules.Shape, err = polyomino.Rectangle(s.width, s.height)
	}
	return puzzle.OfPacking(rules), err
}

// piecesFlag returns a flag that was given and chooses pieces, or "".
func (f packFlags) piecesFlag() string {
	switch {
	case f.Set != nil:
		return "--set"
	case f.Pieces != nil:
		return "--pieces"
	case f.Piece != nil:
		return "--piece"
	}
	return ""
}

// override applies the flags that were given to a puzzle that came with rules of its own.
func (f packFlags) override(j *job, p, rules polyomino.Puzzle) (polyomino.Puzzle, error) {
	newPieces := f.piecesFlag() != "" &&
		!slices.EqualFunc(p.Pieces, rules.Pieces, func(a, b polyomino.Piece) bool { return a.String() == b.String() })
	if f.Flip != nil && !newPieces && p.Flip != rules.Flip {
		j.noteOverride(map[bool]string{true: "--flip", false: "--no-flip"}[rules.Flip])
	}
	if f.Flip != nil || newPieces {
		p.Flip = rules.Flip
	}
	if f.Loose && !p.Loose {
		j.noteOverride("--loose")
		p.Loose = true
	}
	if !newPieces {
		return p, p.Validate()
	}
	j.noteOverride(f.piecesFlag())
	p.Pieces = rules.Pieces
	unused := slices.Clone(p.Pieces)
	for i, placed := range p.Placed {
		lying, _ := polyomino.NewPiece(placed.Cells) // The id was checked.
		piece := slices.IndexFunc(unused, func(q polyomino.Piece) bool { return q.Alike(lying, p.Flip) })
		if piece < 0 {
			return p, fmt.Errorf("%s: the id has the piece %v placed, which is not among those given", f.piecesFlag(), lying)
		}
		p.Placed[i].Piece, unused[piece] = piece, polyomino.Piece{}
	}
	return p, nil
}

// with runs a command on each puzzle. One with no tiling does not stop the rest.
func (f packFlags) with(j *job, command func(packing, *job) error) error {
	puzzles, err := f.read(j)
	if len(puzzles) > 1 {
		j.JSON, j.progress = true, false
	}
	for _, p := range puzzles {
		if next := command(p, j); next != nil {
			err = next
			if s, ok := errors.AsType[stop](err); !ok || s.status != noSolution {
				break
			}
		}
	}
	return err
}

type packSolve struct {
	packFlags
	batchFlag
}

func (*packSolve) Help() string {
	return `Where the pieces cover more than the shape, any may stay unused.

Examples:

    hirameki-cli pack solve --calendar 10-06
    hirameki-cli pack solve --size 4x3 --no-flip --piece '2x###/.#.' --piece '#./#./##'`
}

func (c *packSolve) Run(j *job) error { return c.with(j, packing.solve) }

type packCount struct {
	packFlags
	batchFlag
}

func (*packCount) Help() string {
	return `Swapping alike pieces is no new tiling. The distinct count treats as one the rotations and reflections of the shape that the set of pieces has too.

Example:

    hirameki-cli pack count --set one-sided --size 30x3`
}

func (c *packCount) Run(j *job) error { return c.with(j, packing.count) }

type packList struct {
	packFlags
	listFlags
}

func (c *packList) Run(j *job) error { return c.with(j, c.list) }

type packTrace struct {
	packFlags
	traceFlags
}

func (c *packTrace) Run(j *job) error {
	if len(c.Calendar) > 1 {
		return errors.New("a trace is of one puzzle: give --calendar one date")
	}
	return c.with(j, c.trace)
}
