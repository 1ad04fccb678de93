package main

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"

	"hirameki/model/boardimage"
	"hirameki/model/drawing"
	"hirameki/model/kinds"
	"hirameki/model/puzzle"
)

type readCommand struct {
	Picture string   `arg:"" help:"A PNG, JPEG, WebP, GIF or BMP file, or - for standard input."`
	Game    *string  `enum:"lights,pack,samegame" placeholder:"lights|pack|samegame" help:"The game that it shows (default: a guess)."`
	Set     string   `placeholder:"NAME" help:"The pieces in a tray: beads, beads2, pegs, pentominoes, box, one-sided or tetrominoes (default: a guess among the first four)."`
	Corners corners  `placeholder:"\"x,y x,y x,y x,y\"" help:"The board's outer corners in pixels, clockwise from the top left."`
	Size    size     `placeholder:"WxH" help:"The numbers of columns and rows."`
	Colors  positive `placeholder:"K" aliases:"colours" help:"The number of colours."`
}

func (*readCommand) Help() string {
	return `Whatever is not given is worked out. In Lights Out, colour 0 is the one that looks most like a light that is off. In a tray, # is an empty cell, . is a peg, and each piece has its letter. A picture can also be given to solve directly.

Example:

    hirameki-cli read screenshot.png`
}

// corners are four points. They are nil if the flag was not given.
type corners struct{ points *[4]boardimage.Point }

func (c *corners) UnmarshalText(text []byte) error {
	var numbers []float64
	fields := strings.Fields(strings.ReplaceAll(string(text), ",", " "))
	for _, field := range fields {
		if n, err := strconv.ParseFloat(field, 64); err == nil {
			numbers = append(numbers, n)
		}
	}
	if len(fields) != 8 || len(numbers) != 8 {
		return fmt.Errorf(`%s is not four corners, such as "10,10 90,10 90,90 10,90"`, brief(string(text)))
	}
	c.points = new([4]boardimage.Point)
	for i := range c.points {
		c.points[i] = boardimage.Point{X: numbers[2*i], Y: numbers[2*i+1]}
	}
	return nil
}

type readResult struct {
	Game      puzzle.Kind   `json:"game" help:"The game that it was read as."`
	Games     []puzzle.Kind `json:"games,omitzero" help:"Where the picture does not settle the game, those that it could be, likeliest first."`
	Board     [][]*int      `json:"board,omitzero" help:"Rows of colours, top first, with null for an empty cell."`
	Tiling    []string      `json:"tiling,omitzero" help:"In place of board, a tray's rows: # for an empty cell, . for a peg, and a letter for each piece."`
	Set       string        `json:"set,omitzero" help:"The set that a tray was read as."`
	Sets      []string      `json:"sets,omitzero" help:"Where the picture does not settle the set, those that it could be, likeliest first."`
	ID        string        `json:"id" help:"The puzzle's id."`
	Corners   [4][2]int     `json:"corners" help:"The board's corners in pixels, as --corners takes them."`
	Doubtful  [][2]int      `json:"doubtful" help:"The cells that may be misread, as [x,y] from 0 at the top left."`
	Unsettled []string      `json:"unsettled,omitzero" help:"What the picture does not show: goal (which colour is 0), order (of the other colours), or set (of pieces)."`
	Notes     []string      `json:"notes,omitzero" help:"How the picture was taken."`
}

func (c *readCommand) Run(j *job) error {
	in, name, err := j.open(c.Picture)
	if err != nil {
		return cannotRead(name, err)
	}
	defer in.Close()
	data, err := readAll(in)
	if err != nil {
		return cannotRead(name, err)
	}
	hints := boardimage.Hints{Corners: c.Corners.points, Size: image.Pt(c.Size.width, c.Size.height), Colors: int(c.Colors), Set: c.Set}
	if c.Game != nil {
		hints.Game = new(puzzle.Kind(*c.Game))
	}
	r, err := j.look(data, hints)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	j.scans.colors = int(c.Colors)
	p, err := j.scans.puzzleOf(r, puzzle.Options{Kind: r.Game, Colors: max(2, len(r.Colors), int(c.Colors))})
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	caveats := j.scans.caveats()
	result := readResult{Game: r.Game, ID: kinds.ID(p), Doubtful: append([][2]int{}, caveats.Doubtful...), Unsettled: caveats.Unsettled}
	if len(r.Games) > 1 {
		result.Games = r.Games
		j.notes = append(j.notes, fmt.Sprintf("The picture does not settle the game: it was read as %s, and could be %s. Give --game.", r.Game, r.Games[1]))
	} else if c.Game == nil && c.Set == "" {
		j.notes = append(j.notes, "The game was guessed to be "+string(r.Game)+". If it is not, give --game.")
	}
	j.keepNotes(p)
	if r.GoalUnsettled {
		j.notes = append(j.notes, "The picture does not show which colour is the goal. If it is not 0, give solve --target.")
	}
	result.Notes = j.notes
	rows, _ := j.scans.rowsOf(r)
	if r.Game == puzzle.Packing {
		rows, result.Tiling, result.Set = nil, puzzle.PackingRows(p.Packing, p.Packing.Placed, '#', '.'), r.Sets[0]
	}
	if len(r.Sets) > 1 {
		result.Sets = r.Sets
	}
	for _, row := range rows {
		cells := make([]*int, len(row))
		for x := range row {
			if row[x] != boardimage.Empty {
				cells[x] = &row[x]
			}
		}
		result.Board = append(result.Board, cells)
	}
	for i, corner := range r.Corners {
		result.Corners[i] = [2]int{int(math.Round(corner.X)), int(math.Round(corner.Y))}
	}
	result.print(j)
	j.drawLater(func() drawing.Figure { return kinds.Draw(p) })
	return nil
}

// print writes the board so that it can be mended in an editor and read back.
func (r readResult) print(j *job) {
	if j.JSON {
		printJSON(j.console, r)
		return
	}
	for _, row := range r.Board {
		line := []byte(strings.Repeat(".", len(row)))
		for x, color := range row {
			if color != nil {
				line[x] = '0' + byte(*color)
			}
		}
		j.println(string(line))
	}
	for _, row := range r.Tiling {
		j.println(row)
	}
	if j.println(""); r.Set != "" {
		j.println("Set: " + r.Set)
	}
	j.println("Id: " + r.ID)
	j.println("Corners: " + pairs(r.Corners[:]))
	if len(r.Doubtful) > 0 {
		j.println("Doubtful, as x,y from 0 at the top left: " + pairs(r.Doubtful))
	}
	j.printNotes()
}

func pairs(points [][2]int) string {
	texts := make([]string, len(points))
	for i, p := range points {
		texts[i] = fmt.Sprintf("%d,%d", p[0], p[1])
	}
	return strings.Join(texts, " ")
}
