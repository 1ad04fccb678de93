package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hirameki/model/boardimage"
	"hirameki/model/drawing"
	"hirameki/model/kinds"
	"hirameki/model/lights/diagnosis"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/lights"
)

// pressFlags say what a press does.
type pressFlags struct {
	Wrap    bool    `help:"Join opposite edges."`
	Pattern pattern `placeholder:"plus" help:"What a press steps: ${patterns}; or a drawing centred on the button, such as ###/#.#/###."`
}

type lightsSolve struct {
	Board  string   `arg:"" help:"A file, - for standard input, or a puzzle id."`
	Colors positive `placeholder:"K" aliases:"colours" help:"The number of colours, 2 to 10 (default: the largest value plus one)."`
	pressFlags
	Reversible bool    `help:"A button can also be worked backwards, for one move."`
	Stops      bool    `help:"A light never wraps round: a press that would take one past either end is not allowed."`
	LitOnly    bool    `help:"Only a light that is not 0 can be pressed."`
	Target     *string `placeholder:"C|any|BOARD" help:"The colour or the picture to reach, or any for all the same colour (default: all the first)."`
	First      *int    `enum:"0,1" placeholder:"0|1" help:"The number of the first colour, in the board, the target and the result."`
	Lit        symbol  `placeholder:"SYMBOL" help:"In a drawing of any two symbols, the lit one."`
	batchFlag
}

const lightsFields = `
  - board: Rows of colours, with null for a hole. Or id, a puzzle id.
  - colors, wrap, pattern, target, reversible, stops, lit_only: As the flags, which win.
  - buttons: For each button apart from the lights, those that it moves by 1, numbered by rows from 0.
  - steps: In place of buttons, a row for each button: how far it moves each light, backwards if negative.
  - attached: With steps, each light is its own button.
  - face: How the app and a drawing show the lights: lamps, arrows or numbers.`

func (*lightsSolve) Help() string {
	return `A press adds 1, modulo the number of colours, to its own cell and to those of the pattern. Write a row of digits on each line, with _ for a hole.

Example:

    echo 20211/12121/20212/02002/12200 | hirameki-cli lights solve -`
}

func (c *lightsSolve) Run(j *job) error {
	p, err := c.read(j)
	if err != nil {
		return err
	}
	board := p.Lights
	j.printing = time.Duration(len(board.Cells)) * 30 * time.Nanosecond
	s := j.beginSearch("setting up")
	result, err := solveLights(j, s, board)
	s.end()
	if err != nil {
		return j.stopped(err, "any solution was found")
	}
	result.puzzle, result.caveats = p, j.scans.caveats()
	result.print(j)
	j.drawLater(func() drawing.Figure {
		a := result.answer
		a.Optimal = a.Optimal && result.caveats.Doubtful == nil
		f := drawing.LightsAnswer(board, a)
		f.Rules = kinds.Rules(p)
		return f
	})
	if !result.answer.Solvable {
		return stop{status: noSolution}
	}
	return nil
}

// solveLights solves a board, or diagnoses it for as long as the search lasts.
func solveLights(j *job, s *search, b lights.Board) (lightsResult, error) {
	r := lightsResult{board: b}
	solver, err := j.lightsSolver(s, b.Rules)
	if err != nil {
		return r, err
	}
	r.answer, err = solver.Solve(s, b, lights.Options{Threads: j.threads(), Progress: func(p lights.Progress) {
		s.report(fmt.Sprintf("best found: %s, proof %.0f%% done", counted(p.Best.Moves, "move"), 100*p.Done))
	}})
	if err != nil || r.answer.Solvable || len(b.Cells) > diagnosis.MaxCells {
		return r, err
	}
	s.report("no solution; looking for the cause")
	r.diagnosis, err = diagnosis.Of(s, solver, b, lights.Options{Threads: j.threads()})
	if r.diagnosed = err == nil; !r.diagnosed {
		j.notes = append(j.notes, "The search stopped before it had looked for typing slips.")
	}
	return r, nil
}

// read returns the puzzle with every flag applied.
func (c *lightsSolve) read(j *job) (puzzle.Puzzle, error) {
	limits := puzzle.CommandLimits()
	if c.Colors != 0 {
		if err := checkColors(c.Colors, limits.LightsColors); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	if c.Board == "-" && c.Target != nil && *c.Target == "-" {
		return puzzle.Puzzle{}, errors.New("the board and --target cannot both be standard input")
	}
	o := puzzle.Options{Kind: puzzle.Lights, Limits: limits, Colors: int(c.Colors), Wrap: c.Wrap, Pattern: c.Pattern.value, Drawing: c.Pattern.drawing, Lit: rune(c.Lit)}
	o.Reversible, o.Stops, o.LitOnly = c.Reversible, c.Stops, c.LitOnly
	if c.Pattern.given {
		o.Given = puzzle.Moves
	}
	if c.First != nil {
		o.First = *c.First
	}
	j.scans.colors = o.Colors
	p, err := j.readPuzzle(c.Board, o)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	if p.FromID {
		if err := c.override(j, &p.Lights); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	if c.Target != nil {
		if !p.FromID && p.Lights.Target != nil {
			j.notes = append(j.notes, "--target overrides the JSON field \"target\".")
		}
		if err := c.aim(j, &p, o); err != nil {
			return puzzle.Puzzle{}, fmt.Errorf("--target: %w", err)
		}
	}
	j.keepNotes(p)
	if err := limits.CheckLights(p.Lights.Rules); err != nil {
		return puzzle.Puzzle{}, err
	}
	return p, p.Lights.Validate()
}

// override lets the flags that were given change the rules of an id.
func (c *lightsSolve) override(j *job, b *lights.Board) error {
	wraps, repatterns := c.Wrap && !b.Wrap, c.Pattern.given && (c.Pattern.value != b.Pattern || c.Pattern.drawing != b.Drawing)
	if (wraps || repatterns) && len(b.Custom)+len(b.Buttons)+len(b.Steps) > 0 {
		return errors.New("--wrap and --pattern cannot change this id, whose buttons have patterns of their own")
	}
	if c.Colors != 0 && int(c.Colors) != b.Colors {
		b.Colors = int(c.Colors)
		j.noteOverride("--colors")
	}
	for _, flag := range []struct {
		name  string
		given bool
		rule  *bool
	}{{"--wrap", c.Wrap, &b.Wrap}, {"--reversible", c.Reversible, &b.Reversible}, {"--stops", c.Stops, &b.Stops}, {"--lit-only", c.LitOnly, &b.LitOnly}} {
		if flag.given && !*flag.rule {
			*flag.rule = true
			j.noteOverride(flag.name)
		}
	}
	if repatterns {
		b.Pattern, b.Drawing = c.Pattern.value, c.Pattern.drawing
		j.noteOverride("--pattern")
	}
	if c.First != nil && *c.First != int(b.First) {
		b.First = uint8(*c.First)
		j.noteOverride("--first")
	}
	if c.Target != nil && (b.Target != nil || b.AnyColor && !c.aimsAtAnyColor()) {
		j.noteOverride("--target")
	}
	return nil
}

func (c *lightsSolve) aimsAtAnyColor() bool { return strings.EqualFold(*c.Target, "any") }

// aim applies --target: any colour, one colour for every light, or a picture of
// the board's size.
func (c *lightsSolve) aim(j *job, p *puzzle.Puzzle, o puzzle.Options) error {
	j.scans.aimed = true
	if c.aimsAtAnyColor() {
		p.AimAtAnyColor()
		return nil
	}
	o.First = int(p.Lights.First)
	if color, err := strconv.Atoi(*c.Target); err == nil && (len(*c.Target) == 1 || len(*c.Target) != len(p.Lights.Cells)) {
		return p.AimAtColor(color, o)
	}
	own, o := o, o.ForTarget()
	picture, err := j.readPuzzle(*c.Target, o)
	if both := j.scans.readings; err == nil && len(both) == 2 { // Each may show colours that the other lacks.
		boardimage.ShareColors(&both[0], &both[1])
		if *p, err = j.scans.puzzleOf(both[0], own); err == nil {
			picture, err = j.scans.puzzleOf(both[1], o)
		}
	}
	if err != nil {
		return err
	}
	j.keepNotes(picture)
	return p.AimAtPicture(picture.Lights, o)
}

func checkColors(colors positive, most int) error {
	if colors < 2 || int(colors) > most {
		return fmt.Errorf("--colors: %d is outside the limit of 2 to %d colours", colors, most)
	}
	return nil
}

type lightsGenerate struct {
	Size   size     `default:"5x5" placeholder:"5x5" help:"Columns by rows."`
	Colors positive `default:"4" placeholder:"4" aliases:"colours" help:"The number of colours, 2 to 10."`
	Moves  span     `required:"" placeholder:"N|N-M" help:"The length of the shortest solution. With --count, a range rises through the puzzles."`
	seriesFlags
	pressFlags
}

type generatedLights struct {
	Board  digitRows `json:"board" help:"Rows of colours."`
	Colors int       `json:"colors" help:"The number of colours."`
	Moves  int       `json:"moves" help:"The length of the shortest solution."`
	ID     string    `json:"id" help:"The puzzle's id, which the app opens."`
	Seed   uint64    `json:"seed" help:"The seed that gives it."`
}

func (c *lightsGenerate) Run(j *job) error { return c.each(j, c.generate) }

func (c *lightsGenerate) generate(j *job, seed uint64) error {
	limits := puzzle.CommandLimits()
	rules := lights.Rules{Width: c.Size.width, Height: c.Size.height, Colors: int(c.Colors), Wrap: c.Wrap, Pattern: c.Pattern.value, Drawing: c.Pattern.drawing}
	if err := checkColors(c.Colors, limits.LightsColors); err != nil {
		return err
	}
	if err := limits.CheckLights(rules); err != nil {
		return err
	}
	moves, err := c.Moves.at(j)
	if err != nil {
		return fmt.Errorf("--moves: %w", err)
	}
	s := j.beginSearch("looking for a board")
	solver, err := j.lightsSolver(s, rules)
	var board lights.Board
	var answer lights.Answer
	if err == nil {
		board, answer, err = solver.Generate(s, moves, seed)
	}
	s.end()
	if errors.Is(err, lights.ErrNotFound) {
		return stop{unfinished, fmt.Sprintf("no %v board in %d colours was found whose shortest solution is exactly %s; try fewer moves or another size",
			c.Size, c.Colors, counted(moves, "move"))}
	} else if err != nil {
		return j.stopped(err, "a board was found")
	}
	j.drawLater(func() drawing.Figure { return drawing.Lights(board, answer.Presses, true) })
	id := puzzleid.Lights(board)
	if j.JSON {
		printJSON(j.console, generatedLights{digitRows{width: rules.Width, values: board.Cells}, rules.Colors, answer.Moves, id, seed})
		return nil
	}
	j.printTitle(lightsTitle(board), puzzle.Puzzle{Kind: puzzle.Lights, Lights: board})
	j.draw(lightsPicture(board))
	j.println(fmt.Sprintf("Shortest solution: %s, from seed %d.", counted(answer.Moves, "move"), seed))
	j.println("id: " + id)
	return nil
}

func sizeOf(r lights.Rules) size { return size{r.Width, r.Height} }

// place names a cell as a person counts, from 1 at the top left.
func place(r lights.Rules, cell int) string {
	return fmt.Sprintf("row %d, column %d", cell/r.Width+1, cell%r.Width+1)
}

func lightsTitle(b lights.Board) string {
	return fmt.Sprintf("Lights Out %v, %s", sizeOf(b.Rules), counted(b.Colors, "colour"))
}

func hasTarget(b lights.Board) bool { return len(b.Target) > 0 && slices.Max(b.Target) > 0 }

func lightsPicture(b lights.Board) picture {
	const digits = "0123456789" + string(puzzle.Tenth)
	return picture{size: sizeOf(b.Rules), cell: func(x, y int) (rune, style) {
		switch cell := y*b.Width + x; {
		case b.Holes != nil && b.Holes[cell]:
			return '_', dim
		case b.Cells[cell] == 0:
			return '0' + rune(b.First), darkTile
		default:
			return rune(digits[b.Cells[cell]+b.First]), tile(int(b.Cells[cell]) - 1)
		}
	}}
}
