package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hirameki/model/boardtext"
	"hirameki/model/puzzle"
	"hirameki/solver/polyomino"
)

// read returns one puzzle, or one for each date.
func (f packFlags) read(j *job) ([]packing, error) {
	set, o, err := f.options()
	if err != nil {
		return nil, err
	}
	shapes := slices.DeleteFunc([]bool{f.Board != "", f.Size.width > 0, f.Pyramid > 0}, func(given bool) bool { return !given })
	p := puzzle.Puzzle{Kind: puzzle.Packing, Packing: o.Packing, Assumed: o.AssumedOfPacking()}
	switch {
	case f.Calendar != nil && (len(shapes) > 0 || o.ShapeGrid().Solid()):
		return nil, errors.New("--calendar has its own board, which is flat: give no BOARD, --size, --pyramid or --grid with it")
	case len(shapes) > 1:
		return nil, errors.New("give a BOARD or --size or --pyramid, not both")
	case f.Problem > 0 && f.Board == "":
		return nil, errors.New("--problem chooses from a BurrTools file: give that as BOARD")
	case f.Calendar != nil:
		if err := f.checkTurning(p.Packing); err != nil {
			return nil, err
		}
		return f.Calendar.puzzles(set, p)
	case f.Board != "":
		p, err = f.readBoard(j, o)
	case len(shapes) > 0:
		p.Packing.Shape, err = f.fullShape(o)
	case set.Labels != nil:
		err = errors.New("give the date with --calendar, or a BOARD")
	case set.Pegs > 0:
		err = fmt.Errorf("give a BOARD of %s with a . for each of the %d pegs", puzzle.BoxText(set.Board, "x"), set.Pegs)
	case set.Beads && o.Grid == polyomino.Pyramid:
		p.Packing.Shape = set.Pyramid
	case set.Board.Area() == 0 || o.ShapeGrid() != set.Board.Grid():
		err = errors.New("give a BOARD (a file, - or a puzzle id) or --size WxH")
	}
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(f.checkTurning(p.Packing), p.Packing.Validate()); err != nil {
		return nil, err
	}
	return []packing{newPacking(p)}, nil
}

// puzzles gives the pieces and rules of p each date's board, of the set if that is a calendar.
func (d dates) puzzles(set polyomino.Set, p puzzle.Puzzle) ([]packing, error) {
	title := "Calendar, 2 January"
	if set.Labels == nil {
		set, _ = polyomino.SetNamed("calendar") // It is in the table.
	} else if set.HasWeekdays() {
		if title = "Calendar, Monday 2 January 2006"; d[0].Year() == 0 {
			return nil, errors.New("the weekday depends on the year: give --calendar YYYY-MM-DD or today")
		}
	}
	var all []packing
	one := newPacking(p)
	for _, day := range d {
		if one.Shape, one.title = set.OnDate(day).Shape, day.Format(title); len(d) > 1 {
			one.date = day.Format(dateLayout)
		}
		all = append(all, one)
	}
	return all, nil
}

// fullShape returns the shape of --size or --pyramid.
func (f packFlags) fullShape(o puzzle.Options) (polyomino.Shape, error) {
	switch err := puzzle.CommandLimits().CheckBox(f.Size.width, f.Size.height, max(f.Size.depth, int(f.Pyramid))); {
	case err != nil:
		return polyomino.Shape{}, err
	case f.Pyramid > 0:
		return polyomino.SquarePyramid(int(f.Pyramid))
	case o.ShapeGrid().Solid():
		return polyomino.Box(f.Size.width, f.Size.height, max(1, f.Size.depth))
	}
	return polyomino.Rectangle(f.Size.width, f.Size.height)
}

// readBoard reads BOARD. Unless that has rules of its own, it takes those given.
func (f packFlags) readBoard(j *job, o puzzle.Options) (puzzle.Puzzle, error) {
	p, err := j.readBoard(f.Board, o)
	switch {
	case errors.Is(err, boardtext.ErrSeveralBlocks):
		err = fmt.Errorf("%w For a solid, give --grid cubes or --grid pyramid", err)
	case err != nil || !p.FromID:
	case o.Grid.Solid() && o.Grid != p.Packing.Shape.Grid():
		err = fmt.Errorf("--grid %v: this puzzle has its own grid, %v", o.Grid, p.Packing.Shape.Grid())
	default:
		p.Packing, err = f.override(j, p.Packing, o.Packing)
	}
	return p, err
}

// override applies the flags that were given to a puzzle that came with rules of its own.
func (f packFlags) override(j *job, p, rules polyomino.Puzzle) (polyomino.Puzzle, error) {
	newPieces := f.piecesFlag() != "" && !puzzle.SamePieces(p.Pieces, rules.Pieces)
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
	if f.NoRotate && !p.NoRotate {
		j.noteOverride("--no-rotate")
		p.NoRotate = true
	}
	if !newPieces {
		return p, nil
	}
	j.noteOverride(f.piecesFlag())
	p.Pieces = rules.Pieces
	unused := slices.Clone(p.Pieces)
	for i, placed := range p.Placed {
		lying, _ := p.Shape.Grid().NewPiece(placed.Cells) // The id was checked.
		piece := slices.IndexFunc(unused, func(q polyomino.Piece) bool { return p.Alike(q, lying) })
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
	return `Where the pieces cover more than the shape, any may stay unused. A solid's pieces come in an order of building, where one is found: each slides straight in, and rests on those before.

Examples:

    hirameki-cli pack solve --calendar today
    hirameki-cli pack solve --set beads --pyramid 5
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
