package main

import (
	"errors"
	"fmt"

	"hirameki/model/drawing"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

// A packing is a puzzle of the pack commands, with how to speak of it.
type packing struct {
	polyomino.Puzzle
	letters []rune
	title   string // "" for one that describes the puzzle
	date    string // when it is one of many dates
}

func newPacking(p polyomino.Puzzle) packing { return packing{Puzzle: p, letters: p.Letters()} }

func (p packing) drawLater(j *job, tiling []polyomino.Placement) {
	j.drawLater(func() drawing.Figure { return drawing.Packing(p.Puzzle, tiling) })
}

type tilingResult struct {
	Date       string          `json:"date,omitzero"`
	Solvable   bool            `json:"solvable"`
	Placements []placementJSON `json:"placements,omitzero"`
	Tiling     []string        `json:"tiling,omitzero"`
	ID         string          `json:"id,omitzero"`
	Reason     string          `json:"reason,omitzero"`
	Notes      []string        `json:"notes,omitzero"`
}

func (p packing) solve(j *job) error {
	s := j.beginSearch("looking for a tiling")
	tiling, ok, err := polyomino.Solve(s, p.Puzzle, polyomino.Options{})
	s.end()
	if err != nil {
		return j.stopped(err, "a tiling was found")
	}
	p.drawLater(j, tiling)
	result := tilingResult{Date: p.date, Solvable: ok, Notes: j.notes}
	if !ok {
		result.Reason, err = p.reason(), stop{status: noSolution}
	} else {
		solved := p.Puzzle
		solved.Placed = tiling
		result.Placements, result.Tiling, result.ID = p.placements(tiling), p.rows(tiling), puzzleid.Packing(solved)
	}
	switch {
	case j.JSON:
		printJSON(j.console, result)
	case ok:
		p.show(j, tiling, "Solved with "+counted(len(tiling), "piece")+".", "")
	default:
		p.show(j, p.Placed, "No tiling.", " "+result.Reason)
	}
	return err
}

type countResult struct {
	Date       string   `json:"date,omitzero"`
	Distinct   int64    `json:"distinct"`
	Total      int64    `json:"total"`
	Unfinished bool     `json:"unfinished,omitzero"`
	Reason     string   `json:"reason,omitzero"`
	Notes      []string `json:"notes,omitzero"`
}

func (p packing) count(j *job) error {
	p.drawLater(j, nil)
	s := j.beginSearch("counting")
	counts, err := polyomino.Count(s, p.Puzzle, polyomino.Options{Threads: j.threads()})
	s.end()
	if errors.Is(err, polyomino.ErrTooMany) {
		err = stop{unfinished, err.Error()}
	}
	result := countResult{Date: p.date, Distinct: counts.Distinct, Total: counts.Total, Notes: j.notes}
	headline := counted(counts.Distinct, "distinct tiling")
	detail := fmt.Sprintf(", or %d with rotations and reflections.", counts.Total)
	switch err = j.stopped(err, "the count was finished"); {
	case errors.As(err, &stop{}):
		result.Unfinished, headline = true, "Unfinished: at least "+headline
	case err != nil:
		return err
	case counts.Total == 0:
		result.Reason, err = p.reason(), stop{status: noSolution}
		headline, detail = "No tiling.", " "+result.Reason
	}
	if j.JSON {
		printJSON(j.console, result)
	} else {
		p.show(j, p.Placed, headline, detail)
	}
	return err
}

// beginStream is beginSearch for a command whose lines are its progress, and have no room for notes.
func (j *job) beginStream() *search {
	for _, note := range j.notes {
		j.complain("note: " + note)
	}
	j.progress = false
	return j.beginSearch("")
}

type listFlags struct {
	Distinct bool     `help:"List one of each family of tilings that a rotation or reflection maps to each other."`
	Limit    positive `placeholder:"N" help:"Stop after N tilings."`
}

func (f listFlags) list(p packing, j *job) error {
	tilings := polyomino.Tilings
	if f.Distinct {
		tilings = polyomino.DistinctTilings
	}
	s := j.beginStream()
	defer s.end()
	p.drawLater(j, nil)
	listed := 0
	err := tilings(s, p.Puzzle, polyomino.Options{}, func(tiling []polyomino.Placement) bool {
		printJSON(j.console, tilingResult{Date: p.date, Solvable: true, Placements: p.placements(tiling), Tiling: p.rows(tiling)})
		if listed++; listed == 1 {
			p.drawLater(j, tiling)
		}
		// The next tiling may be long in coming. out keeps an error.
		return j.out.Flush() == nil && listed != int(f.Limit)
	})
	if err == nil && listed == 0 {
		return stop{noSolution, "No tiling. " + p.reason()}
	}
	return j.stopped(err, "the list was finished")
}

type traceFlags struct {
	NoPruning bool `help:"Go on past a region that the pieces left cannot fill."`
}

func (f traceFlags) trace(p packing, j *job) error {
	trace, err := polyomino.NewTrace(p.Puzzle, polyomino.TraceOptions{NoPruning: f.NoPruning})
	if err != nil {
		return err
	}
	s := j.beginStream()
	defer s.end()
	p.drawLater(j, nil)
	var line []byte
	for s.Err() == nil {
		frame := trace.Next()
		line = p.appendFrame(line[:0], frame)
		_, failed := j.out.Write(line)
		switch {
		case failed != nil, frame.Op == polyomino.Solved:
			return nil // out keeps the error.
		case frame.Op == polyomino.Exhausted:
			return stop{status: noSolution}
		}
	}
	return j.stopped(s.Err(), "the trace reached its end")
}
