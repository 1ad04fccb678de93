package solve

import (
	"context"
	"slices"
	"time"

	"hirameki/model"
	"hirameki/model/lights/diagnosis"
	"hirameki/model/lights/play"
	"hirameki/solver/lights"
)

// SolvingTime bounds the search. It is the command line's default.
const SolvingTime = 10 * time.Second

const solveJob model.Job[lights.Board, lights.Progress, Verdict] = "lightsedit.solve"

// Verdict is the solver's answer, with the diagnosis of a board that has no solution.
type Verdict struct {
	lights.Answer
	// Fixes are the changes that would give it one, likeliest first.
	Fixes []Fix
	// CutShort says that the diagnosis was stopped, and so may have missed something.
	CutShort bool
}

// Handlers returns the work behind this package's job. A search holds about so many bytes at most, or 0 for the default.
func Handlers(memory int) model.Handlers {
	return model.Handlers{model.HandleJob(solveJob, func(ctx context.Context, b lights.Board, report func(lights.Progress)) (Verdict, error) {
		return solve(ctx, b, lights.Options{Memory: int64(memory), Progress: report})
	})}
}

func solve(ctx context.Context, b lights.Board, o lights.Options) (v Verdict, err error) {
	s, err := lights.NewSolver(ctx, b.Rules)
	if err != nil {
		return v, err
	}
	if v.Answer, err = s.Solve(ctx, b, o); err != nil || v.Solvable {
		return v, err
	}
	d, err := diagnosis.Of(ctx, s, b, o)
	var orders []diagnosis.Alternative
	if err == nil && play.Playable(b) { // The positions of a dial have only one order.
		orders, err = diagnosis.OtherOrder(ctx, s, b, o)
	}
	for _, rules := range slices.Concat(d.Alternatives, orders) {
		v.Fixes = append(v.Fixes, Fix{Rules: &rules})
	}
	for _, slip := range d.Slips {
		v.Fixes = append(v.Fixes, Fix{Slip: slip})
	}
	v.CutShort = err != nil // The proof stands all the same.
	return v, nil
}

// Solve searches the board as it stands. A solution becomes the answer to follow,
// by hints or whole, and the proof that there is none stays as Impossible.
func (e *Editor) Solve(hints bool, done func(Verdict, error)) {
	e.Dismiss()
	e.request = Request{true, hints}
	model.RunJob(e.Solving, solveJob, SolvingTime, e.Board(), func(p lights.Progress) { e.Progress = &p }, func(v Verdict, err error) {
		done(v, e.take(v, err))
	})
}

// ResumeSolve makes the search that is owed: one that the app was closed on, or one for the way on from a slip.
func (e *Editor) ResumeSolve(done func(Verdict, error)) {
	if d := e.State(); e.Impossible == nil && !e.Solving.Busy() && (e.request.Asked || d.Slipped && !d.Board().Solved()) {
		e.Solve(e.WantsHints(), done)
	}
}

// WantsHints reports whether the answer, found or not, is to be shown one move at a time.
func (e *Editor) WantsHints() bool { return e.request.Hints || e.State().Hints }

// TakeBest ends a search that has a solution, and begins to follow that.
func (e *Editor) TakeBest() error {
	if e.Progress == nil {
		return nil
	}
	return e.take(Verdict{Answer: e.Progress.Best}, nil)
}

// take applies the end of a search.
func (e *Editor) take(v Verdict, err error) error {
	request, d := e.request, e.State()
	e.Dismiss()
	switch {
	case err != nil:
	case !v.Solvable && d.Slipped:
		e.Impossible = &Verdict{} // The board was entered rightly, so it needs no fix.
	case !v.Solvable:
		// A light that the picture left in doubt is the likeliest cause.
		doubtful := func(f Fix) bool { return f.Rules == nil && play.At([]byte(e.Deal().Doubtful), f.Slip.Cell) == '?' }
		if i := slices.IndexFunc(v.Fixes, doubtful); i > 0 {
			v.Fixes = slices.Concat(v.Fixes[i:i+1], v.Fixes[:i], v.Fixes[i+1:])
		}
		e.Impossible, e.request = &v, request
	case d.Slipped && d.Counts != nil && d.Left() < v.Moves:
		err = e.Do(Edit{Op: opAnswer, Answer: &Answer{Presses: d.Counts, Solutions: v.Solutions}, Hints: request.Hints})
	case v.Moves > 0:
		err = e.Do(Edit{Op: opAnswer, Answer: answerOf(d.Entered, v.Answer), Hints: request.Hints})
	}
	return err
}

// Dismiss ends the search, and forgets what it found.
func (e *Editor) Dismiss() {
	e.Solving.Cancel()
	e.Progress, e.Impossible, e.request = nil, nil, Request{}
}

// Fix is other rules for the same lights, or if Rules is nil, another colour for one light.
type Fix struct {
	Rules *diagnosis.Alternative
	Slip  lights.Correction
}

// Fix makes one of the changes that Impossible offers, for ResumeSolve to answer.
func (e *Editor) Fix(f Fix) (err error) {
	request := e.request
	if f.Rules != nil {
		err = e.reorder(f.Rules.Board, f.Rules.Order)
	} else {
		err = e.Do(Edit{Op: SetLight, Cell: f.Slip.Cell, Value: f.Slip.Value})
	}
	e.request = request
	return err
}
