package main

import (
	"errors"
	"fmt"

	"hirameki/model/drawing"
	"hirameki/model/puzzle"
	"hirameki/model/puzzleid"
	"hirameki/solver/polyomino"
)

// A packing is a puzzle of the pack commands, with how to speak of it.
type packing struct {
	polyomino.Puzzle
	assumed puzzle.Aspect
	letters []rune
	title   string // "" for one that describes the puzzle
	date    string // when it is one of many dates
}

func newPacking(p puzzle.Puzzle) packing {
	return packing{Puzzle: p.Packing, assumed: p.Assumed, letters: p.Packing.Letters()}
}

func (p packing) described() puzzle.Puzzle {
	return puzzle.Puzzle{Kind: puzzle.Packing, Packing: p.Puzzle, Assumed: p.assumed}
}

func (p packing) drawLater(j *job, tiling []polyomino.Placement) {
	j.drawLater(func() drawing.Figure {
		figure := drawing.Packing(p.Puzzle, tiling)
		figure.Rules = puzzle.PackingRules(p.described())
		return figure
	})
}

type tilingResult struct {
	Date       string          `json:"date,omitzero" help:"With --calendar all, MM-DD."`
	Solvable   bool            `json:"solvable" help:"Whether there is a tiling."`
	Placements []placementJSON `json:"placements,omitzero" help:"Each piece's letter and cells, as [x,y] or [x,y,z]. In a solid they are in the order of building, and from is a step towards where the piece comes from."`
	Ordered    *bool           `json:"ordered,omitzero" help:"For a solid, whether each piece slides straight in and rests on those before."`
	Tiling     []string        `json:"tiling,omitzero" help:"Rows of letters, with . outside the shape and # for a cell left empty."`
	Layers     [][]string      `json:"layers,omitzero" help:"In place of tiling, a solid's layers, bottom first."`
	Grid       string          `json:"grid,omitzero" help:"A solid's: cubes or pyramid."`
	ID         string          `json:"id,omitzero" help:"The id of the solved board."`
	Reason     string          `json:"reason,omitzero" help:"Why there is no tiling."`
	Notes      []string        `json:"notes,omitzero" help:"How the input was taken."`
	caveats
}

func (p packing) result(a polyomino.Assembly) tilingResult {
	result := tilingResult{Date: p.date, Solvable: true, Placements: p.placements(a)}
	if grid := p.Shape.Grid(); grid.Solid() {
		result.Ordered, result.Layers, result.Grid = &a.Ordered, puzzle.PackingLayers(p.Puzzle, a.Tiling), grid.String()
	} else {
		result.Tiling = puzzle.PackingRows(p.Puzzle, a.Tiling, '#', '.')
	}
	return result
}

func (p packing) solve(j *job) error {
	s := j.beginSearch("looking for a tiling")
	answer, ok, err := polyomino.Build(s, p.Puzzle, polyomino.Options{})
	s.end()
	if err != nil {
		return j.stopped(err, "a tiling was found")
	}
	tiling := answer.Tiling
	p.drawLater(j, tiling)
	result := tilingResult{Date: p.date, Notes: j.notes}
	if !ok {
		result.Reason, err = p.reason(), stop{status: noSolution}
	} else {
		solved := p.Puzzle
		solved.Placed = tiling
		result = p.result(answer)
		result.ID, result.Notes = puzzleid.Packing(solved), j.notes
	}
	switch result.caveats = j.scans.caveats(); {
	case j.JSON:
		printJSON(j.console, result)
	case ok:
		p.show(j, tiling, "Solved with "+counted(len(tiling), "piece")+".", p.buildOrder(answer))
	default:
		p.show(j, p.Placed, "No tiling.", " "+result.Reason)
	}
	return err
}

type countResult struct {
	Date       string   `json:"date,omitzero" help:"With --calendar all, MM-DD."`
	Distinct   int64    `json:"distinct" help:"The tilings, with rotations and reflections as one."`
	Total      int64    `json:"total" help:"All the tilings."`
	Unfinished bool     `json:"unfinished,omitzero" help:"The count was stopped, and there may be more."`
	Reason     string   `json:"reason,omitzero" help:"Why there is no tiling."`
	Notes      []string `json:"notes,omitzero" help:"How the input was taken."`
	caveats
}

func (p packing) count(j *job) error {
	p.drawLater(j, nil)
	s := j.beginSearch("counting")
	o := polyomino.Options{Threads: j.threads()}
	if j.progress {
		o.Progress = func(sofar polyomino.Counts, done float64) {
			s.report(fmt.Sprintf("counting: about %.0f%% done, %d distinct so far", 100*done, sofar.Distinct))
		}
	}
	counts, err := polyomino.Count(s, p.Puzzle, o)
	s.end()
	if errors.Is(err, polyomino.ErrTooMany) {
		err = stop{unfinished, err.Error()}
	}
	result := countResult{Date: p.date, Distinct: counts.Distinct, Total: counts.Total, Notes: j.notes, caveats: j.scans.caveats()}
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
		printJSON(j.console, p.result(p.Assemble(tiling)))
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
