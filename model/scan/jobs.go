package scan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hirameki/model"
	"hirameki/solver/lights"
)

const (
	scanJob   model.Task[scanOrder, scan]   = "picture.scan"
	lightsJob model.Task[question, verdict] = "picture.lights"
)

type question struct {
	Board lights.Board
	// Doubtful lists the lights that may have been misread.
	Doubtful []int
}

// verdict is the cells to tap, as in Deal.Answer, or else what would give the board an answer.
type verdict struct {
	Answer string
	Proven bool
	Remedy *Remedy
}

// Remedy is the likeliest reason why the lights that were read have no solution.
type Remedy struct {
	// Slip, if set, is a doubtful light, and the colour that would mend the board.
	Slip *lights.Correction
	// Goal, if not 0, is another colour that every light can reach.
	Goal uint8
	// Order, if set, lists the colours in another cycle that has a solution, from the goal on.
	Order []int
}

// Found reports whether there is anything to change.
func (r Remedy) Found() bool { return r.Slip != nil || r.Goal > 0 || r.Order != nil }

// Handlers returns the work behind this package's jobs.
func Handlers() model.Handlers {
	return model.Handlers{model.HandleTask(scanJob, scanPicture), model.HandleTask(lightsJob, solveLights)}
}

func solveLights(ctx context.Context, q question) (verdict, error) {
	b := q.Board
	solver, err := lights.NewSolver(ctx, b.Rules)
	if err != nil {
		return verdict{}, err
	}
	answer, err := solver.Solve(ctx, b, lights.Options{})
	if err != nil || answer.Solvable {
		v := verdict{Proven: answer.Optimal}
		for cell, times := range answer.Presses {
			v.Answer += strings.Repeat(fmt.Sprint(cell, " "), int(times))
		}
		return v, err
	}
	slips, err := solver.FindCorrections(ctx, b)
	if err != nil {
		return verdict{}, err
	}
	if i := slices.IndexFunc(slips, func(c lights.Correction) bool { return slices.Contains(q.Doubtful, c.Cell) }); i >= 0 {
		return verdict{Remedy: &Remedy{Slip: &slips[i]}}, nil
	}
	remedy, err := otherRules(ctx, solver, b)
	return verdict{Remedy: &remedy}, err
}

// otherRules looks for a goal that the lights can reach: under the chosen cycle
// of colours, and then under each other one.
func otherRules(ctx context.Context, solver *lights.Solver, b lights.Board) (Remedy, error) {
	order := make([]int, b.Colors)
	for i := range order {
		order[i] = i
	}
	read := b.Cells
	b.Cells, b.AnyColor = make([]uint8, len(read)), true
	for {
		for cell, value := range read {
			b.Cells[cell] = uint8(slices.Index(order, int(value)))
		}
		answer, err := solver.Solve(ctx, b, lights.Options{})
		switch {
		case err != nil:
			return Remedy{}, err
		case answer.Solvable && slices.IsSorted(order):
			return Remedy{Goal: answer.Goal}, nil
		case answer.Solvable:
			return Remedy{Order: slices.Concat(order[answer.Goal:], order[:answer.Goal])}, nil
		}
		if nextPermutation(order[1:]); slices.IsSorted(order) {
			return Remedy{}, nil
		}
	}
}
