package main

import (
	"errors"
	"fmt"
	"slices"

	"hirameki/model/drawing"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
	"hirameki/solver/polyomino/challenge"
)

type packGenerate struct {
	packFlags
	Level  *span `xor:"goal" placeholder:"N|N-M" help:"The reasoning needed, 1 to 5 (default: 3). With --count, a range rises through the puzzles."`
	Fewest bool  `xor:"goal" help:"Give as few pieces as can be found within --time, and say whether that is proven."`
	seriesFlags
}

func (*packGenerate) Help() string {
	return `With no board, the pentominoes get 10x6, and another set its own. Pieces that BOARD has placed stay given. The peg square gets as many pegs as it lacks.

A level is that of the hardest step, when the easiest is always taken first. A step finds the one way to cover some cell, or to place some piece:

  - 1: There is no other way.
  - 2: Up to 3 others, each a dead end at once.
  - 3: Up to 4 others, each a dead end within 2 forced pieces.
  - 4: Up to 6 others, each a dead end after any number of forced pieces.
  - 5: None of those, so it takes trial and error.

Examples:

    hirameki-cli pack generate --set beads --level 2 --seed 7
    hirameki-cli pack generate --set pegs --level 1-5 --count 10 --draw pegs.pdf
    hirameki-cli pack generate --size 12x5 --fewest`
}

type generatedChallenge struct {
	ID     string          `json:"id" help:"The puzzle's id, which the app opens."`
	Given  []placementJSON `json:"given" help:"Each given piece's letter and cells, as [x,y]."`
	Pegs   [][]int         `json:"pegs,omitzero" help:"On the peg square, the cells of the pegs."`
	Level  challenge.Level `json:"level" help:"The reasoning that it needs, 1 to 5."`
	Seed   uint64          `json:"seed" help:"The seed that gives it."`
	Proven *bool           `json:"proven,omitzero" help:"With --fewest, whether no fewer pieces will do."`
	Notes  []string        `json:"notes,omitzero" help:"How the input was taken."`
}

func (c *packGenerate) Run(j *job) error {
	set, _, err := c.options()
	switch {
	case err != nil:
		return err
	case len(c.Calendar) > 1:
		return errors.New("a challenge is on one board: give --calendar one date")
	case c.Level == nil:
		c.Level = &span{int(challenge.LookAhead), int(challenge.LookAhead)}
	case c.Level.from < int(challenge.OnlyFit) || c.Level.to > int(challenge.TrialAndError):
		return fmt.Errorf("--level: the levels are %d to %d", challenge.OnlyFit, challenge.TrialAndError)
	}
	shaped := c.Board != "" || c.Size.width > 0 || c.Pyramid > 0 || c.Calendar != nil || c.Grid.Solid()
	if !shaped && c.Pieces == nil && c.Piece == nil && slices.Contains(challenge.Toys(), set.Name) {
		usual := challenge.OnToy(set, 0).Puzzle.Shape
		c.Size.size = size{usual.Width(), usual.Height()}
	}
	boards, err := c.read(j)
	if err != nil {
		return err
	}
	bare, notes := boards[0], j.notes
	if bare.Shape.Grid().Solid() {
		return errors.New("a challenge is on a flat board: in a solid, given pieces could hang in the air")
	}
	request := challenge.Request{Puzzle: bare.Puzzle}
	if set.Pegs > 0 && !bare.Loose {
		request.Pegs = bare.Shape.Area()
		for _, piece := range bare.Pieces {
			request.Pegs = max(request.Pegs-piece.Area(), 0)
		}
	}
	return c.each(j, func(j *job, seed uint64) error {
		j.notes, request.Seed = notes, seed
		return c.generate(j, bare, request, set.Pegs > 0)
	})
}

func (c *packGenerate) generate(j *job, bare packing, r challenge.Request, hasPegs bool) error {
	level, err := c.Level.at(j)
	if err != nil {
		return fmt.Errorf("--level: %w", err)
	}
	var made challenge.Challenge
	var proven *bool
	s := j.beginSearch("looking for a challenge")
	if c.Fewest {
		proven = new(bool)
		made, *proven, err = challenge.Fewest(s, r, polyomino.Options{})
	} else {
		made, err = challenge.Deal(s, r, challenge.Level(level))
	}
	s.end()
	switch {
	case errors.Is(err, challenge.ErrNoTiling):
		return stop{noSolution, "the board has no tiling. " + bare.reason()}
	case errors.Is(err, challenge.ErrNoLevel):
		return stop{unfinished, fmt.Sprintf("no challenge of level %d was found with these pieces on this board; try another level, or --fewest", level)}
	case errors.Is(err, challenge.ErrNotFlat):
		return errors.New("the levels need every cell covered: with --loose, use --fewest")
	case err != nil:
		return j.stopped(err, "a challenge was found")
	}
	p := bare
	p.Puzzle = made.Puzzle
	j.drawLater(func() drawing.Figure { return drawing.Challenge(made) })
	result := generatedChallenge{
		ID: puzzleid.Packing(p.Puzzle), Given: p.placements(polyomino.Assembly{Tiling: p.Placed}), Level: made.Level, Seed: r.Seed, Proven: proven, Notes: j.notes,
	}
	if box, _ := polyomino.Rectangle(p.Shape.Width(), p.Shape.Height()); hasPegs { // It is the size of a shape.
		for _, peg := range box.Without(p.Shape.Cells()...).Cells() {
			result.Pegs = append(result.Pegs, p.coordinates(peg))
		}
	}
	if j.JSON {
		printJSON(j.console, result)
		return nil
	}
	p.show(j, p.Placed, fmt.Sprintf("Level %d.", made.Level), result.summary())
	j.println("id: " + result.ID)
	return nil
}

func (c generatedChallenge) summary() string {
	text := fmt.Sprintf(" One solution, with %s given, from seed %d.", counted(len(c.Given), "piece"), c.Seed)
	switch {
	case c.Proven == nil:
		return text
	case *c.Proven:
		return text + " Proven: no fewer will do."
	}
	return text + " Not proven: fewer may do; allow more with --time."
}
