// Package diagnosis explains a Lights Out board that has no solution. It
// first tries what a person most likely got wrong, the goal or the wrapping, and
// only then looks for a mistyped light. [Why] spells out the proof.
//
// Like all of model, it is a part of the app and no library.
package diagnosis

import (
	"context"
	"sync/atomic"

	"hirameki/solver/lights"
)

// MaxCells is the largest board worth a diagnosis. Nobody typed a larger one,
// and its list of slips could run to millions.
const MaxCells = 10_000

// A Diagnosis lists what would make a board solvable, likeliest first.
type Diagnosis struct {
	Alternatives []Alternative
	// Slips are all the changes to a single light that make it solvable as it is.
	Slips []lights.Correction
	// SlipsUnknown says that none were looked for: where order matters, each would
	// take a search of its own.
	SlipsUnknown bool
}

// An Alternative is the same lights under rules that have a solution.
type Alternative struct {
	// OtherGoal says that Board's goal is any one colour: Answer.Goal is the
	// nearest. OtherWrap says that Board.Wrap was switched. One or both are set.
	OtherGoal, OtherWrap bool
	Board                lights.Board
	// Answer is Optimal only if a moment's search proved it.
	Answer lights.Answer
}

// Of diagnoses an unsolvable board, given the solver for its rules. It uses the
// options' threads and memory. If ctx ends it returns ctx's error, and the
// alternatives found until then.
func Of(ctx context.Context, s *lights.Solver, b lights.Board, o lights.Options) (Diagnosis, error) {
	d := Diagnosis{SlipsUnknown: b.OrderMatters()}
	err := d.findAlternatives(ctx, s, b, o)
	if err == nil && !d.SlipsUnknown {
		d.Slips, err = s.FindCorrections(ctx, b)
	}
	return d, err
}

// findAlternatives changes the goal, then the wrapping, and both together only
// if neither is enough.
func (d *Diagnosis) findAlternatives(ctx context.Context, s *lights.Solver, b lights.Board, o lights.Options) error {
	try := func(s *lights.Solver, a Alternative) (err error) {
		if a.Board = b; a.OtherGoal {
			a.Board.Target, a.Board.AnyColor = nil, true
		}
		a.Board.Wrap = b.Wrap != a.OtherWrap
		// Lights that already meet a goal were not brought here to reach it.
		if a.Answer, err = solveBriefly(ctx, s, a.Board, o); a.Answer.Moves > 0 {
			d.Alternatives = append(d.Alternatives, a)
		}
		return err
	}
	oneColor := aimsAtOneColor(b)
	if oneColor {
		if err := try(s, Alternative{OtherGoal: true}); err != nil {
			return err
		}
	}
	if len(b.Buttons)+len(b.Steps) > 0 || len(b.Custom) > 0 || b.Pattern == lights.Lines || b.Pattern == lights.Merlin {
		return nil // The reach of these buttons was given whole.
	}
	switched := b.Rules
	switched.Wrap = !b.Wrap
	s, err := lights.NewSolver(ctx, switched)
	if err == nil {
		err = try(s, Alternative{OtherWrap: true})
	}
	if err == nil && oneColor && len(d.Alternatives) == 0 {
		err = try(s, Alternative{OtherGoal: true, OtherWrap: true})
	}
	return err
}

// aimsAtOneColor reports whether the goal names one colour for every light.
func aimsAtOneColor(b lights.Board) bool {
	colors := map[uint8]bool{}
	for cell, color := range b.Target {
		if !b.IsHole(cell) {
			colors[color] = true
		}
	}
	return len(colors) <= 1 && !b.AnyColor
}

// solveBriefly stops at the search's second report, a tenth of a second after
// its first solution: an offer must not wait for a long proof. Where order matters,
// the first solution is the proven one.
func solveBriefly(ctx context.Context, s *lights.Solver, b lights.Board, o lights.Options) (lights.Answer, error) {
	brief := &briefContext{Context: ctx}
	o.Progress = func(lights.Progress) { brief.reports.Add(1) }
	return s.Solve(brief, b, o)
}

// briefContext ends after two reports. Unlike context.WithCancel it passes each
// call of Err on to its parent, which in a browser may draw a frame there.
type briefContext struct {
	context.Context
	reports atomic.Int32
}

func (c *briefContext) Err() error {
	if err := c.Context.Err(); err != nil || c.reports.Load() < 2 {
		return err
	}
	return context.Canceled
}
