package main

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"time"

	"hirameki/model/boardimage"
	"hirameki/model/kinds"
	"hirameki/model/puzzle"
	"hirameki/resources/words"
	"hirameki/solver/samegame"
)

// scans are what a job has read from pictures: a BOARD, a target, or both.
type scans struct {
	readings []boardimage.Reading
	colors   int  // their number, if a flag gave it
	aimed    bool // a flag gave the goal
}

// caveats are what an answer to a picture depends on.
type caveats struct {
	Doubtful  [][2]int `json:"doubtful,omitzero" help:"The cells of a picture that may be misread, as [x,y] from 0 at the top left."`
	Unsettled []string `json:"unsettled,omitzero" help:"What a picture does not show: goal (which colour is 0), order (of the other colours), or set (of pieces)."`
}

func (s scans) caveats() (c caveats) {
	var goal, order, set bool
	for _, r := range s.readings {
		for _, cell := range r.Doubtful() {
			c.Doubtful = append(c.Doubtful, [2]int{cell.X, cell.Y})
		}
		set = set || len(r.Sets) > 1
		goal = goal || r.GoalUnsettled && !s.aimed
		order = order || r.OrderUnsettled || r.Game == puzzle.Lights && s.colors > max(2, len(r.Colors))
	}
	if goal {
		c.Unsettled = append(c.Unsettled, "goal")
	}
	if order {
		c.Unsettled = append(c.Unsettled, "order")
	}
	if set {
		c.Unsettled = append(c.Unsettled, "set")
	}
	return c
}

// headline returns an answer's first sentence in bold, after any caveats.
func (j *job) headline(text string) string {
	c := j.scans.caveats()
	conditions := map[string]string{
		"goal": "the colour shown as 0 is the goal", "order": "presses step the colours as numbered", "set": "the pieces are those assumed",
	}
	if len(c.Unsettled) > 0 {
		for i, what := range c.Unsettled {
			c.Unsettled[i] = conditions[what]
		}
		text = "Only if " + strings.Join(c.Unsettled, ", and ") + ". " + text
	}
	if len(c.Doubtful) > 0 {
		text = "From a doubtful reading of the picture. " + text
	}
	return j.styled(bold, text)
}

// look reads the board in a picture. That takes none of a search's time.
func (j *job) look(data []byte, hints boardimage.Hints) (boardimage.Reading, error) {
	defer func(began time.Time) { j.start = j.start.Add(time.Since(began)) }(time.Now())
	ctx, release := j.interruptible()
	defer release()
	picture, err := boardimage.Decode(data, boardimage.CommandBytes)
	if err != nil {
		return boardimage.Reading{}, err
	}
	r, err := picture.Read(ctx, hints)
	if ctx.Err() != nil {
		return r, j.stopped(ctx.Err(), "the picture was read")
	} else if errors.Is(err, words.M(boardimage.NoBoard)) {
		return r, fmt.Errorf(`%w Crop it, or give "hirameki-cli read" the board's --corners`, err)
	}
	j.scans.readings = append(j.scans.readings, r)
	return r, err
}

// parsePicture reads a BOARD that is a picture.
func (j *job) parsePicture(data []byte, o puzzle.Options) (puzzle.Puzzle, error) {
	hints := boardimage.Hints{Game: &o.Kind, Colors: j.scans.colors}
	if o.Kind == puzzle.Packing {
		var err error
		if hints.Set, err = traySet(o); err != nil {
			return puzzle.Puzzle{}, err
		}
	}
	r, err := j.look(data, hints)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return j.scans.puzzleOf(r, o)
}

// puzzleOf builds the puzzle of a reading, with notes on what may be wrong with it.
func (s scans) puzzleOf(r boardimage.Reading, o puzzle.Options) (p puzzle.Puzzle, err error) {
	rows, notes := s.rowsOf(r)
	for _, row := range rows {
		for x := range row {
			row[x] += o.First
		}
	}
	grid := puzzle.GridOf(rows)
	if r.Game == puzzle.SameGame {
		if r.HasEmptyColumn() && o.Given&puzzle.Moves == 0 && o.Rules.Close != samegame.None {
			if o.Rules == (samegame.Variant{}) {
				o.Rules = samegame.Standard()
			}
			o.Rules.Close = samegame.None
			notes = append(notes, "An empty column stands between tiles, so columns were taken not to close.")
		} else if o.Rules.Close != samegame.None {
			grid = r.Grid()
		}
	}
	if doubts := len(r.Doubtful()); r.Doubt != "" {
		notes = append(notes, r.Doubt.Message().Error())
	} else if doubts > 0 {
		notes = append(notes, "The picture has "+counted(doubts, "doubtful cell")+`, which "hirameki-cli read" lists.`)
	}
	if len(r.Sets) > 1 {
		notes = append(notes, fmt.Sprintf("The picture does not settle the set: it was read as %s, and could be %s. Give --set.", r.Sets[0], r.Sets[1]))
	}
	o.Limits, o.Lit = puzzle.CommandLimits(), 0
	if r.Game == puzzle.Packing {
		p, err = trayOf(r, o)
	} else {
		p, err = kinds.Build(grid, o)
	}
	for _, note := range notes {
		p.Notes = append(p.Notes, words.Plain(note))
	}
	return p, err
}

// rowsOf numbers a reading's cells. Lights that are all alike are lit, as a solved
// board needs no answer, unless they are a dark target.
func (s scans) rowsOf(r boardimage.Reading) (rows [][]int, notes []string) {
	const dark = 80
	if r.Game != puzzle.Lights || len(r.Colors) > 1 || s.aimed && color.GrayModel.Convert(r.Colors[0].RGBA).(color.Gray).Y < dark {
		return r.Rows(), nil
	}
	for _, row := range r.Cells {
		rows = append(rows, slices.Repeat([]int{1}, len(row)))
	}
	return rows, []string{"The picture shows one colour, which was taken as lit."}
}
