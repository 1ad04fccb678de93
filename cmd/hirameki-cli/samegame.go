package main

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/samegame"
)

// tileFlags say which board to play, and by which rules.
type tileFlags struct {
	Board string `arg:"" help:"A file, - for standard input, or a puzzle id. Rows of digits or letters, with . for empty."`
	ruleFlags
}

func (f tileFlags) read(j *job) (puzzle.Puzzle, error) {
	typed, err := f.apply(samegame.Standard())
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	p, err := j.readBoard(f.Board, puzzle.Options{Kind: puzzle.SameGame, Rules: typed, Given: f.given()})
	if err != nil {
		return p, err
	}
	return f.override(j, p)
}

const movesHelp = "A move names any tile of its group as x,y, from 0 at the bottom left, on the board as it then stands. " +
	"Unless the id or a flag says otherwise, a group of n scores (n-2)^2, and a cleared board 1000 more."

type sameGameSolve struct {
	tileFlags
	Goal string `default:"score" enum:"score,clear" placeholder:"score|clear" help:"The best score, or a cleared board, and failing that the fewest tiles left."`
	Seed seed   `placeholder:"S" help:"Varies the search (default: 0)."`
	batchFlag
}

func (*sameGameSolve) Help() string {
	return movesHelp + `

Example:

    hirameki-cli samegame generate | hirameki-cli samegame solve - --time 2s`
}

type solvedGame struct {
	Score       int      `json:"score" help:"The game's points, with any bonus."`
	Cleared     bool     `json:"cleared" help:"No tile is left."`
	Optimal     bool     `json:"optimal" help:"No game meets the goal better."`
	Moves       [][2]int `json:"moves" help:"The game, as [x,y] from 0 at the bottom left."`
	Left        int      `json:"left" help:"The tiles that remain."`
	Taps        *int     `json:"taps,omitzero" help:"Under relaxed rules, the number of moves."`
	Unclearable bool     `json:"unclearable,omitzero" help:"With the goal clear, the board is proven impossible to clear."`
	Goal        string   `json:"goal" help:"What optimal is about: score, clear (the fewest tiles left) or taps."`
	Notes       []string `json:"notes,omitzero" help:"How the input was taken."`
	caveats
}

func (c *sameGameSolve) Run(j *job) error {
	p, err := c.read(j)
	if err != nil {
		return err
	}
	if c.Goal == "clear" {
		p.SameGameGoal, p.Assumed = samegame.Clear, p.Assumed&^puzzle.Scoring
	}
	suggestGame(j, p)
	o := samegame.Options{Variant: p.Rules, Goal: p.SameGameGoal, Seed: c.Seed.value, Threads: j.threads()}
	s := j.beginSearch("searching")
	o.Progress = func(a samegame.Answer) {
		s.report(fmt.Sprintf("best found: %s in %s, %s", counted(a.Score, "point"), counted(len(a.Moves), "move"), ending(a.Left)))
	}
	answer, err := samegame.Solve(s, p.SameGame, o)
	interrupted := s.Err()
	s.end()
	if err != nil {
		return j.stopped(err, "any game was found")
	}
	result := solvedGame{
		Score: answer.Score, Cleared: answer.Cleared, Optimal: answer.Optimal, Moves: make([][2]int, len(answer.Moves)),
		Left: answer.Left, Goal: "score", Notes: j.notes, caveats: j.scans.caveats(),
	}
	if p.Rules.Relaxed {
		result.Goal, result.Taps = "taps", new(len(answer.Moves))
	} else if p.SeeksFewestLeft() {
		result.Goal, result.Unclearable = "clear", answer.Unclearable
	}
	for i, m := range answer.Moves {
		result.Moves[i] = [2]int{m.X, m.Y}
	}
	j.drawLater(func() drawing.Figure { return drawing.SameGameAnswer(p, answer) })
	if j.JSON {
		printJSON(j.console, result)
	} else {
		result.print(j, p)
	}
	switch {
	case o.Goal != samegame.Clear || result.Cleared:
		return nil
	case result.Unclearable:
		return stop{status: noSolution}
	}
	return j.stopped(cmp.Or(interrupted, context.DeadlineExceeded), "a way to clear the board was found")
}

func (g solvedGame) print(j *job, p puzzle.Puzzle) {
	j.printTitle(sameGameTitle(p.SameGame), p)
	j.draw(sameGamePicture(p.SameGame, p.Symbols))
	points, moves, ending := counted(g.Score, "point"), counted(len(g.Moves), "move"), ending(g.Left)
	var headline, detail string
	switch {
	case g.Taps != nil && g.Optimal:
		headline, detail = "Shortest: "+moves, points+", "+ending
	case g.Taps != nil:
		headline, detail = "Best found: "+moves, points+", "+ending
	case p.SeeksFewestLeft() && g.Cleared:
		headline, detail = "Cleared in "+moves, points
	case p.SeeksFewestLeft() && g.Optimal:
		headline, detail = "This board cannot be cleared", "Best possible: "+ending+", after "+moves
	case g.Unclearable:
		headline, detail = "This board cannot be cleared", "Best found: "+ending+", after "+moves
	case p.SeeksFewestLeft():
		headline, detail = "Best found: "+ending, points+" in "+moves
	case g.Optimal:
		headline, detail = "Best possible: "+points, moves+", "+ending
	default:
		headline, detail = "Best found: "+points, moves+", "+ending
	}
	j.println(j.headline(headline+".") + " " + detail + ".")
	if len(g.Moves) > 0 {
		list := make([]string, len(g.Moves))
		for i, m := range g.Moves {
			list[i] = fmt.Sprintf("%d,%d", m[0], m[1])
		}
		j.println("Moves, as x,y from 0 at the bottom left:")
		j.println(strings.Join(list, " "))
	}
	j.printNotes()
}

type sameGameReplay struct {
	tileFlags
	Moves string `required:"" placeholder:"\"x,y x,y\"" help:"The moves, or the JSON list that solve prints."`
}

func (*sameGameReplay) Help() string { return movesHelp }

type replayedGame struct {
	Score   int      `json:"score" help:"The moves' points, with any bonus."`
	Cleared bool     `json:"cleared" help:"No tile is left."`
	Left    int      `json:"left" help:"The tiles that remain."`
	Taps    *int     `json:"taps,omitzero" help:"Under relaxed rules, the number of moves."`
	Notes   []string `json:"notes,omitzero" help:"How the input was taken."`
}

func (c *sameGameReplay) Run(j *job) error {
	moves, err := parseMoves(c.Moves)
	if err != nil {
		return err
	}
	p, err := c.read(j)
	if err != nil {
		return err
	}
	outcome, err := p.Rules.Replay(p.SameGame, moves)
	if err != nil {
		return err
	}
	j.drawLater(func() drawing.Figure { return drawing.SameGameAnswer(p, samegame.Answer{Moves: moves}) })
	left := outcome.Board.Left()
	if j.JSON {
		result := replayedGame{Score: outcome.Score, Cleared: outcome.Cleared, Left: left, Notes: j.notes}
		if p.Rules.Relaxed {
			result.Taps = new(len(moves))
		}
		printJSON(j.console, result)
		return nil
	}
	j.printTitle(sameGameTitle(p.SameGame), p)
	before, after := sameGamePicture(p.SameGame, p.Symbols), sameGamePicture(outcome.Board, p.Symbols)
	before.caption, after.caption = "Before", "After"
	j.drawBeside(before, after)
	j.println(j.headline("Score: "+strconv.Itoa(outcome.Score)+".") + " " + counted(len(moves), "move") + ", " + ending(left) + ".")
	j.printNotes()
	return nil
}

// parseMoves reads "x,y x,y", also with brackets around the moves, as in
// "[[x,y],[x,y]]" or "(x, y), (x, y)".
func parseMoves(text string) ([]samegame.Move, error) {
	text = regexp.MustCompile(`[\])]\s*,|[][();]`).ReplaceAllString(text, " ")
	text = regexp.MustCompile(`(\d)\s*,\s*(\d+)(?:,(\s|$))?`).ReplaceAllString(text, "$1,$2$3")
	var moves []samegame.Move
	for word := range strings.FieldsSeq(text) {
		xText, yText, _ := strings.Cut(word, ",")
		x, errX := strconv.Atoi(xText)
		y, errY := strconv.Atoi(yText)
		if errX != nil || errY != nil {
			return nil, fmt.Errorf("--moves: move %d, %s, is not x,y", len(moves)+1, brief(word))
		}
		moves = append(moves, samegame.Move{X: x, Y: y})
	}
	return moves, nil
}

type sameGameGenerate struct {
	Size      size     `default:"25x6" placeholder:"25x6" help:"Columns by rows."`
	Colors    positive `default:"4" placeholder:"4" aliases:"colours" help:"The number of colours, 2 to 9."`
	Clearable bool     `help:"Deal only a board that can be cleared."`
	seriesFlags
	ruleFlags
}

type generatedGame struct {
	Board [][]int `json:"board" help:"Rows of colours."`
	ID    string  `json:"id" help:"The puzzle's id, which the app opens."`
	Seed  uint64  `json:"seed" help:"The seed that gives it."`
}

func (c *sameGameGenerate) Run(j *job) error { return c.each(j, c.generate) }

func (c *sameGameGenerate) generate(j *job, seed uint64) error {
	limits := puzzle.CommandLimits()
	if err := checkColors(c.Colors, limits.SameGameColors); err != nil {
		return err
	}
	if err := puzzle.CheckSides(c.Size.width, c.Size.height, limits.SameGameSide); err != nil {
		return err
	}
	rules, err := c.apply(samegame.Standard())
	if err != nil {
		return err
	}
	board, err := c.deal(j, rules, seed)
	if err != nil {
		return j.stopped(err, "a clearable board was found")
	}
	j.drawLater(func() drawing.Figure { return drawing.SameGame(board, rules, nil, false) })
	id := puzzleid.SameGame(board, rules)
	if j.JSON {
		printJSON(j.console, generatedGame{board.Rows(), id, seed})
		return nil
	}
	j.printTitle(sameGameTitle(board), puzzle.Puzzle{Kind: puzzle.SameGame, SameGame: board, Rules: rules})
	j.draw(sameGamePicture(board, ""))
	if c.Clearable {
		j.println("This board can be cleared.")
	}
	j.println(fmt.Sprintf("Dealt from seed %d.", seed))
	j.println("id: " + id)
	return nil
}

func (c *sameGameGenerate) deal(j *job, rules samegame.Variant, seed uint64) (samegame.Board, error) {
	if !c.Clearable {
		return samegame.Deal(c.Size.width, c.Size.height, int(c.Colors), seed)
	}
	s := j.beginSearch("dealing")
	defer s.end()
	return rules.DealClearable(s, c.Size.width, c.Size.height, int(c.Colors), seed)
}

func sameGameTitle(b samegame.Board) string {
	return fmt.Sprintf("SameGame %v, %s", size{b.Width(), b.Height()}, counted(b.Left(), "tile"))
}

func ending(left int) string {
	if left == 0 {
		return "board cleared"
	}
	return counted(left, "tile") + " left"
}

// sameGamePicture shows each colour as it was typed, or else as its digit.
func sameGamePicture(b samegame.Board, symbols string) picture {
	symbols = cmp.Or(symbols, "012345678")
	return picture{size: size{b.Width(), b.Height()}, cell: func(x, y int) (rune, style) {
		color := b.At(x, b.Height()-1-y)
		if color == samegame.Empty {
			return '.', dim
		}
		return rune(symbols[color]), tile(color)
	}}
}
