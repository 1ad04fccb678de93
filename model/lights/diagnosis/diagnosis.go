// Package diagnosis explains a Lights Out board that has no solution. It
// first tries what a person most likely got wrong, the goal or the wrapping, and
// only then looks for a mistyped light. [Why] spells out the proof.
//
// Like all of model, it is a part of the app and no library.
package diagnosis

import (
	"context"
	"slices"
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
	// nearest. OtherWrap says that Board.Wrap was switched.
	OtherGoal, OtherWrap bool
	// Order, if set, is as for Reordered, and OtherWrap is then false.
	Order []int
	Board lights.Board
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

// OtherOrder returns the lights in the first other cycle of the colours that
// reaches their goal, or else in the first that reaches any one colour, or none.
func OtherOrder(ctx context.Context, s *lights.Solver, b lights.Board, o lights.Options) (_ []Alternative, err error) {
	orders := [][]int{{0}}
	for color := 1; color < b.Colors; color++ {
		var longer [][]int
		for _, order := range orders {
			for at := color; at > 0; at-- {
				longer = append(longer, slices.Insert(slices.Clone(order), at, color))
			}
		}
		orders = longer
	}
	for _, otherGoal := range slices.Compact([]bool{false, aimsAtOneColor(b)}) {
		for _, order := range orders[1:] {
			a := Alternative{OtherGoal: otherGoal, Order: order, Board: Reordered(b, order)}
			if otherGoal {
				a.Board.Target, a.Board.AnyColor = nil, true
			}
			if a.Answer, err = solveBriefly(ctx, s, a.Board, o); err != nil {
				return nil, err
			} else if a.Answer.Moves > 0 {
				return []Alternative{a}, nil
			}
		}
	}
	return nil, nil
}

// Reordered returns the board in another cycle, in which colour i is the one that was from[i].
func Reordered(b lights.Board, from []int) lights.Board {
	cells, target := slices.Clone(b.Cells), make([]uint8, len(b.Cells))
	copy(target, b.Target)
	for i := range cells {
		cells[i], target[i] = uint8(slices.Index(from, int(cells[i]))), uint8(slices.Index(from, int(target[i])))
	}
	if b.Cells, b.Target = cells, nil; !b.AnyColor && slices.Max(target) > 0 {
		b.Target = target
	}
	return b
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
