package solve

import (
	"context"
	"time"

	"hirameki/model"
	"hirameki/model/lights/diagnosis"
	"hirameki/solver/lights"
)

// SolvingTime bounds the search. It is the command line's default.
const SolvingTime = 10 * time.Second

const solveJob model.Job[lights.Board, lights.Progress, Verdict] = "lightsedit.solve"

// Verdict is the solver's answer, with the diagnosis of a board that has no solution.
type Verdict struct {
	lights.Answer
	Diagnosis diagnosis.Diagnosis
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
	v.Diagnosis, err = diagnosis.Of(ctx, s, b, o)
	v.CutShort = err != nil // The proof stands all the same.
	return v, nil
}

// Solve searches the entered board. A solution becomes the answer to check, and
// the proof that there is none stays as Impossible.
func (e *Editor) Solve(done func(Verdict, error)) {
	e.forget()
	e.asked = true
	model.RunJob(e.Solving, solveJob, SolvingTime, e.Entered(), func(p lights.Progress) { e.progress = &p }, func(v Verdict, err error) {
		done(v, e.take(v, err))
	})
}

// Glance takes a quick look at the entered board, and passes on false if that shows that there is no solution.
func (e *Editor) Glance(done func(playable bool)) {
	const quickLook = 200 * time.Millisecond
	e.forget()
	model.RunJob(e.Solving, solveJob, quickLook, e.Entered(), func(lights.Progress) {}, func(v Verdict, err error) {
		done(err != nil || v.Solvable)
	})
}

// TakeBest ends a search that has a solution, and begins to check that.
func (e *Editor) TakeBest() error {
	if e.progress == nil {
		return nil
	}
	return e.take(Verdict{Answer: e.progress.Best}, nil)
}

// take applies the end of a search.
func (e *Editor) take(v Verdict, err error) error {
	e.Dismiss()
	switch {
	case err != nil:
	case !v.Solvable:
		e.impossible, e.asked = newImpossible(e.Entered(), v), true
	case v.Moves > 0:
		err = e.Check(v.Answer)
	}
	return err
}

// Dismiss ends the search, and forgets what it found.
func (e *Editor) Dismiss() {
	e.Solving.Cancel()
	e.forget()
}

func (e *Editor) forget() { e.progress, e.impossible, e.asked = nil, nil, false }

// Progress returns the best solution of the search that is under way, or nil.
func (e *Editor) Progress() *lights.Progress { return e.progress }

// Impossible returns why the entered board has no solution, or nil.
func (e *Editor) Impossible() *Impossible { return e.impossible }

// Interrupted reports whether the app was closed on a search or a proof, which Solve brings back.
func (e *Editor) Interrupted() bool { return e.asked && e.impossible == nil && !e.Solving.Busy() }
