package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"hirameki/model/boardtext"
	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

// packFlags say what to pack, and with which pieces.
type packFlags struct {
	Board    string   `arg:"" optional:"" help:"A file, which may be a picture of a tray or BurrTools' .xmpuzzle, - for standard input, or a puzzle id. In a shape, # is a cell to cover, . is not, and a letter is a piece, placed."`
	Size     boxSize  `placeholder:"WxH[xD]" help:"A rectangle, or a box of cubes, instead of a board."`
	Pyramid  positive `placeholder:"N" help:"A pyramid of balls on a base of N by N, instead of a board."`
	Calendar dates    `placeholder:"DATE" help:"The calendar with a date left uncovered, instead of a board: MM-DD, YYYY-MM-DD, today, or all for a JSON line a date."`
	Grid     gridName `placeholder:"cubes|pyramid" help:"BOARD is layers, bottom first, with a blank line between them. Each layer of a pyramid sits over the gaps of the one below."`
	Problem  positive `placeholder:"N" help:"Which problem of a BurrTools file (default: the first)."`
	Set      *string  `placeholder:"NAME" help:"pentominoes (the default), one-sided, tetrominoes, calendar, weekday, beads, beads2, pegs, soma or box."`
	Pieces   *string  `placeholder:"LETTERS" help:"Only these pieces of the set, such as FPU."`
	Piece    []string `sep:"none" placeholder:"DRAWING" help:"A piece such as ###/.#., with | between layers, added to the set if one is named. Give it again, or write 3x##, for copies."`
	Flip     *bool    `negatable:"" help:"Whether flat pieces may be turned over (default: yes, but for one-sided and tetrominoes). In space a piece takes every rotation, and is never mirrored."`
	NoRotate bool     `help:"Flat pieces keep the way that they are drawn."`
	Loose    bool     `help:"Place every piece, and let cells stay empty."`
}

const packFields = `
  - board: Rows of a shape. Or layers, a list of those, bottom first. Or id, a puzzle id.
  - grid, set, flip, loose: As the flags, which win. With layers, the grid is cubes unless it is named.
  - pieces: A list of drawings as for --piece, or the letters of --pieces.
  - rotate: false is --no-rotate.`

// boxSize is WxH or WxHxD. Its zero value means that the flag was not given.
type boxSize struct {
	size
	depth int
}

func (b *boxSize) UnmarshalText(text []byte) error {
	sides := strings.ToLower(boardtext.Plain(string(text)))
	last := strings.LastIndex(sides, "x")
	if strings.Count(sides, "x") != 2 {
		return b.size.UnmarshalText(text)
	}
	var isBase, isDepth bool
	b.width, b.height, isBase = boardtext.ParseSize(strings.TrimSpace(sides[:last]))
	if _, b.depth, isDepth = boardtext.ParseSize("1" + sides[last:]); !isBase || !isDepth {
		return fmt.Errorf("%s is not a size: write WxHxD, columns first and layers last, such as 5x4x3", brief(string(text)))
	}
	return nil
}

type gridName struct{ polyomino.Grid }

func (g *gridName) UnmarshalText(text []byte) (err error) {
	g.Grid, err = polyomino.GridNamed(strings.ToLower(string(text)))
	return err
}

// dates are one day, or all those of the year. Year 0, a leap year, stands for any.
type dates []time.Time

const dateLayout = "01-02"

func (d *dates) UnmarshalText(text []byte) error {
	switch *d = nil; string(text) {
	case "all":
		for day := time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC); day.Year() == 0; day = day.AddDate(0, 0, 1) {
			*d = append(*d, day)
		}
		return nil
	case "today":
		*d = dates{time.Now()}
		return nil
	}
	for _, layout := range []string{"1-2", "2006-1-2"} {
		if day, err := time.Parse(layout, string(text)); err == nil {
			*d = dates{day}
			return nil
		}
	}
	return fmt.Errorf("%s is not a date: write MM-DD, month first, such as 10-06, or YYYY-MM-DD, today or all", brief(string(text)))
}

// grid returns the grid that the flags name, which is flat if they name none.
func (f packFlags) grid() (polyomino.Grid, error) {
	var implied polyomino.Grid
	switch {
	case f.Pyramid > 0:
		implied = polyomino.Pyramid
	case f.Size.depth > 0, f.Size.width > 0 && f.Grid.Solid():
		implied = polyomino.Cubes
	}
	if f.Grid.Solid() && implied.Solid() && implied != f.Grid.Grid {
		return implied, errors.New("--grid names another grid: --size is a box of cubes, and --pyramid is of balls")
	}
	return cmp.Or(implied, f.Grid.Grid), nil
}

// pieces returns the set that the flags name, with the drawn pieces added.
func (f packFlags) pieces(grid polyomino.Grid) (set polyomino.Set, err error) {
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
	if all := set.Puzzle(set.Board); f.Pieces != nil {
		var ok bool
		if set.Pieces, ok = puzzle.PiecesNamed(all, *f.Pieces); !ok {
			return set, fmt.Errorf("--pieces %s: name some of %s, each once", brief(*f.Pieces), string(all.Letters()))
		}
	}
	for _, text := range f.Piece {
		if set.Pieces, err = puzzle.CommandLimits().AddDrawn(set.Pieces, text, grid); err != nil {
			return set, fmt.Errorf("--piece %s: %w", brief(text), err)
		}
	}
	return set, puzzle.CheckSetOn(set, grid)
}

// options returns the set, and the rules for a shape, whose Shape is the set's own board.
func (f packFlags) options() (set polyomino.Set, o puzzle.Options, err error) {
	o = puzzle.Options{Kind: puzzle.Packing, Problem: int(f.Problem)}
	if o.Grid, err = f.grid(); err != nil {
		return set, o, err
	}
	if set, err = f.pieces(o.Grid); err != nil {
		return set, o, err
	}
	o.Packing = set.Puzzle(set.Board)
	if o.Packing.Loose, o.Packing.NoRotate = f.Loose, f.NoRotate; f.Flip != nil {
		o.Packing.Flip = *f.Flip
	}
	if f.piecesFlag() != "" || f.Calendar != nil {
		o.Given |= puzzle.Pieces
	}
	if f.Flip != nil || f.Set != nil || f.Calendar != nil {
		o.Given |= puzzle.Moves
	}
	return set, o, nil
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

// checkTurning refuses flags that the puzzle could only ignore.
func (f packFlags) checkTurning(p polyomino.Puzzle) error {
	switch solid := p.Shape.Grid().Solid(); {
	case solid && (f.NoRotate || f.Flip != nil && !*f.Flip):
		return errors.New("--no-rotate and --no-flip are for flat shapes: in space a piece takes every rotation, and is never mirrored")
	case f.NoRotate && f.Flip != nil && *f.Flip:
		return errors.New("with --no-rotate a piece lies as it is drawn, so it cannot --flip")
	}
	return nil
}
