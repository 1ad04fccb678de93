package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"hirameki/model/boardimage"
	"hirameki/model/kinds"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
)

type readCommand struct {
	Picture string   `arg:"" help:"A PNG, JPEG, WebP, GIF or BMP file, or - for standard input."`
	Game    *string  `enum:"lights,samegame" placeholder:"lights|samegame" help:"The game that it shows (default: a guess)."`
	Corners corners  `placeholder:"\"x,y x,y x,y x,y\"" help:"The board's outer corners in pixels, clockwise from the top left."`
	Size    size     `placeholder:"WxH" help:"The numbers of columns and rows."`
	Colors  positive `placeholder:"K" aliases:"colours" help:"The number of colours."`
}

func (*readCommand) Help() string {
	return `Whatever is not given is worked out. In Lights Out, colour 0 is the one that looks most like a light that is off. A picture can also be given to solve directly.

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
	Game     string    `json:"game"`
	Board    [][]*int  `json:"board"`
	ID       string    `json:"id"`
	Corners  [4][2]int `json:"corners"`
	Doubtful [][2]int  `json:"doubtful"`
	Notes    []string  `json:"notes,omitzero"`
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
	hints := boardimage.Hints{Corners: c.Corners.points, Size: image.Pt(c.Size.width, c.Size.height), Colors: int(c.Colors)}
	if c.Game != nil {
		hints.Game = new(puzzle.Kind(*c.Game))
	}
	r, err := j.look(data, hints)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if c.Game == nil {
		j.notes = append(j.notes, "The game was guessed to be "+string(r.Game)+". If it is not, give --game.")
	}
	o := puzzle.Options{Kind: r.Game, Limits: puzzle.CommandLimits(), Colors: max(2, len(r.Colors), int(c.Colors))}
	rows := j.colorsOf(r)
	p, err := kinds.Build(gridOf(r, rows), o)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	result := readResult{Game: string(r.Game), ID: kinds.ID(p), Doubtful: [][2]int{}, Notes: j.notes}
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
	for _, cell := range r.Doubtful() {
		result.Doubtful = append(result.Doubtful, [2]int{cell.X, cell.Y})
	}
	result.print(j)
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
	j.println("")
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

// look reads the board in a picture. That takes none of a search's time.
func (j *job) look(data []byte, hints boardimage.Hints) (boardimage.Reading, error) {
	defer func(began time.Time) { j.start = j.start.Add(time.Since(began)) }(time.Now())
	picture, err := boardimage.Decode(data, boardimage.CommandBytes)
	if err != nil {
		return boardimage.Reading{}, err
	}
	r, err := picture.Read(j.parent, hints)
	if errors.Is(err, words.M(boardimage.NoBoard)) {
		return r, fmt.Errorf(`%w Crop it, or give "hirameki-cli read" the board's --corners`, err)
	}
	return r, j.stopped(err, "the picture was read")
}

// parsePicture reads a BOARD that is a picture.
func (j *job) parsePicture(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	r, err := j.look(data, boardimage.Hints{Game: &o.Kind})
	if err == nil && o.Colors > 0 && len(r.Colors) > o.Colors {
		r, err = j.look(data, boardimage.Hints{Game: &o.Kind, Colors: o.Colors})
	}
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	rows := j.colorsOf(r)
	for _, row := range rows {
		for x := range row {
			row[x] += o.First
		}
	}
	o.Limits, o.Lit = puzzle.CommandLimits(), 0
	p, err := kinds.Build(gridOf(r, rows), o)
	if doubts := len(r.Doubtful()); doubts > 0 {
		p.Notes = append(p.Notes, words.Plain("The picture has "+counted(doubts, "doubtful cell")+`; "hirameki-cli read" lists them.`))
	}
	return p, err
}

// colorsOf numbers a reading's cells. A second picture, such as a target, takes
// its numbers from the likest colours of the first.
func (j *job) colorsOf(r boardimage.Reading) [][]int {
	numbers := make([]int, len(r.Colors))
	for i, color := range r.Colors {
		numbers[i] = i
		if len(j.seenColors) >= max(2, len(r.Colors)) {
			likest := slices.MinFunc(j.seenColors, func(a, b boardimage.Color) int {
				return cmp.Compare(colorDistance(a, color), colorDistance(b, color))
			})
			numbers[i] = slices.Index(j.seenColors, likest)
		} else if r.Game == puzzle.Lights && len(r.Colors) == 1 {
			numbers[i] = 1
			j.notes = append(j.notes, "The picture shows one colour, which was taken as lit.")
		}
	}
	j.seenColors = r.Colors
	rows := r.Rows()
	for _, row := range rows {
		for x, color := range row {
			if color != boardimage.Empty {
				row[x] = numbers[color]
			}
		}
	}
	return rows
}

func colorDistance(a, b boardimage.Color) float64 {
	apart := func(a, b uint8) float64 { return float64(a) - float64(b) }
	return math.Hypot(math.Hypot(apart(a.RGBA.R, b.RGBA.R), apart(a.RGBA.G, b.RGBA.G)), apart(a.RGBA.B, b.RGBA.B))
}

// gridOf returns the grid of a reading whose colours were numbered as rows.
func gridOf(r boardimage.Reading, rows [][]int) puzzle.Grid {
	if r.Game == puzzle.SameGame {
		return r.Grid()
	}
	return puzzle.GridOf(rows)
}
