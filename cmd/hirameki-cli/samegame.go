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
	p, err := j.readBoard(f.Board, puzzle.Options{Kind: puzzle.SameGame, Rules: typed})
	if err != nil {
		return p, err
	}
	return f.override(j, p)
}

const movesHelp = "A move names any tile of its group as x,y, from 0 at the bottom left, on the board as it then stands. " +
	"Unless the id or a flag says otherwise, a group of n scores (n-2)^2, and a cleared board 1000 more."

type sameGameSolve struct {
	tileFlags
	Goal string `default:"score" enum:"score,clear" placeholder:"score|clear" help:"The best score, or just a cleared board."`
	Seed seed   `placeholder:"S" help:"Varies the search (default: 0)."`
	batchFlag
}

func (*sameGameSolve) Help() string {
	return movesHelp + `

Example:

    hirameki-cli samegame generate | hirameki-cli samegame solve - --time 2s`
}

type solvedGame struct {
	Score   int      `json:"score"`
	Cleared bool     `json:"cleared"`
	Optimal bool     `json:"optimal"`
	Moves   [][2]int `json:"moves"`
	Left    int      `json:"left"`
	Goal    string   `json:"goal"` // what Optimal is about: score, clear or taps
	Notes   []string `json:"notes,omitzero"`
}

func (c *sameGameSolve) Run(j *job) error {
	p, err := c.read(j)
	if err != nil {
		return err
	}
	o := samegame.Options{Variant: p.Rules, Seed: c.Seed.value, Threads: j.threads()}
	if c.Goal == "clear" {
		o.Goal = samegame.Clear
	}
	s := j.beginSearch("searching")
	o.Progress = func(a samegame.Answer) {
		s.report(fmt.Sprintf("best found: %s in %s", counted(a.Score, "point"), counted(len(a.Moves), "move")))
	}
	answer, err := samegame.Solve(s, p.SameGame, o)
	interrupted := s.Err()
	s.end()
	if err != nil {
		return j.stopped(err, "any game was found")
	}
	// The score that is printed comes from the plain rules, not from the search.
	outcome, err := p.Rules.Replay(p.SameGame, answer.Moves)
	if err != nil {
		return fmt.Errorf("the solver's game does not replay, which is a bug: %w", err)
	}
	result := solvedGame{outcome.Score, outcome.Cleared, answer.Optimal, make([][2]int, len(answer.Moves)), outcome.Board.Left(), c.Goal, j.notes}
	if p.Rules.Relaxed {
		result.Goal = "taps"
	}
	for i, m := range answer.Moves {
		result.Moves[i] = [2]int{m.X, m.Y}
	}
	j.drawLater(func() drawing.Figure {
		return drawing.SameGame(p.SameGame, p.Rules, answer.Moves, answer.Optimal && o.Goal == samegame.BestScore && !p.Rules.Relaxed)
	})
	if j.JSON {
		printJSON(j.console, result)
	} else {
		result.print(j, p, o)
	}
	switch {
	case o.Goal != samegame.Clear || result.Cleared:
		return nil
	case result.Optimal:
		return stop{status: noSolution}
	}
	return j.stopped(cmp.Or(interrupted, context.DeadlineExceeded), "a way to clear the board was found")
}

func (g solvedGame) print(j *job, p puzzle.Puzzle, o samegame.Options) {
	j.println(j.styled(bold, sameGameTitle(p)))
	j.draw(sameGamePicture(p.SameGame, p.Symbols))
	points, moves, ending := counted(g.Score, "point"), counted(len(g.Moves), "move"), ending(g.Left)
	var headline, detail string
	switch {
	case o.Variant.Relaxed && g.Optimal:
		headline, detail = "Shortest: "+moves, points+", "+ending
	case o.Variant.Relaxed:
		headline, detail = "Best found: "+moves, points+", "+ending
	case o.Goal == samegame.Clear && g.Cleared:
		headline, detail = "Cleared in "+moves, points
	case o.Goal == samegame.Clear && g.Optimal:
		headline, detail = "This board cannot be cleared", "One game: "+points+" in "+moves+", "+ending
	case g.Optimal:
		headline, detail = "Best possible: "+points, moves+", "+ending
	default:
		headline, detail = "Best found: "+points, moves+", "+ending
	}
	j.println(j.styled(bold, headline+".") + " " + detail + ".")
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
	Score   int      `json:"score"`
	Cleared bool     `json:"cleared"`
	Left    int      `json:"left"`
	Notes   []string `json:"notes,omitzero"`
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
	j.drawLater(func() drawing.Figure { return drawing.SameGame(p.SameGame, p.Rules, moves, false) })
	left := outcome.Board.Left()
	if j.JSON {
		printJSON(j.console, replayedGame{outcome.Score, outcome.Cleared, left, j.notes})
		return nil
	}
	j.println(j.styled(bold, sameGameTitle(p)))
	before, after := sameGamePicture(p.SameGame, p.Symbols), sameGamePicture(outcome.Board, p.Symbols)
	before.caption, after.caption = "Before", "After"
	j.drawBeside(before, after)
	j.println(j.styled(bold, "Score: "+strconv.Itoa(outcome.Score)+".") + " " + counted(len(moves), "move") + ", " + ending(left) + ".")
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
	Board [][]int `json:"board"`
	ID    string  `json:"id"`
	Seed  uint64  `json:"seed"`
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
	j.println(j.styled(bold, sameGameTitle(puzzle.Puzzle{SameGame: board, Rules: rules})))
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

func sameGameTitle(p puzzle.Puzzle) string {
	b := p.SameGame
	return fmt.Sprintf("SameGame %v, %s%s", size{b.Width(), b.Height()}, counted(b.Left(), "tile"), describeRules(p.Rules))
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
